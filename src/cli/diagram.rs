//! `diagram`: a position as an SVG or PNG file.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::store::output::{self, OutputFault};
use damier_app::text::{Lang, say, system};
use damier_rules::{GameKind, Rules, Side};

use super::{Session, position, values};
use crate::view::Scene;
use crate::view::drawing::{Drawing, ImageFormat, Look};

#[derive(Args)]
pub struct Diagram {
    #[arg(value_parser = values::game())]
    pub game: GameKind,
    #[arg(long)]
    fen: Option<String>,
    #[arg(long)]
    flip: bool,
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
}

pub fn run<R: Rules>(session: &Session, args: &Diagram) -> Result<()> {
    let (lang, file) = (session.lang, &args.output);
    let format = ImageFormat::of(file)
        .ok_or_else(|| anyhow!(say!(lang, "diagram-ending", file = system::path(file))))?;
    let scene = Scene::of(&position::<R>(lang, args.fen.as_deref())?);
    let bottom = if args.flip { Side::Black } else { Side::White };
    let drawing = Drawing::diagram(&scene, bottom, Look::of(&session.settings));
    output::write(file, args.force, [&drawing.file(format)].into_iter())
        .map_err(|why| unwritten(lang, file, &why))
}

pub(super) fn unwritten(lang: Lang, file: &Path, why: &OutputFault) -> anyhow::Error {
    anyhow!(match why {
        OutputFault::NotOwn => say!(lang, "output-not-own", file = system::path(file)),
        OutputFault::ReadOnly => say!(lang, "output-read-only", file = system::path(file)),
        OutputFault::Io(error) => system::unwritable(lang, file, error),
    })
}
