//! `worksheet`: puzzles or a lesson's tasks to print.

use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use damier_app::control::puzzles::file;
use damier_app::learn::course::Course;
use damier_app::learn::puzzles::{Criteria, Puzzle, Rating, UNWANTED};
use damier_app::store;
use damier_app::text::{Lang, advice, clean, course, say, system};
use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_rules::GameKind;

use super::diagram::unwritten;
use super::puzzles::Source;
use super::{Session, people, values};
use crate::view::Sheet;

/// How many puzzles a worksheet has by default, by default from a file, and at most.
const USUAL: u16 = 12;
const LONGEST_FILE: u16 = 60;
const MOST: u16 = 600;
/// Puzzles are picked at random from a pool this many times larger, so that two sheets differ.
const SPREAD: usize = 8;
/// The rating of a sheet for nobody in particular.
const FOR_ANYONE: Rating = 600;
/// The options that choose puzzles.
const OF_PUZZLES: [&str; 8] =
    ["motif", "file", "from", "letters", "encoding", "seed", "count", "rating"];

#[derive(Args)]
pub struct Worksheet {
    #[arg(value_parser = values::game())]
    pub game: GameKind,
    #[command(flatten)]
    source: Source,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MOST)))]
    count: Option<u16>,
    #[arg(long, value_name = "N", conflicts_with = "file")]
    rating: Option<Rating>,
    #[arg(long, value_name = "NAME")]
    learner: Option<String>,
    #[arg(long, value_name = "ID", conflicts_with_all = OF_PUZZLES)]
    lesson: Option<String>,
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
}

pub fn run<R: Playable>(session: &Session, args: &Worksheet) -> Result<ExitCode> {
    let (lang, output) = (session.lang, &args.output);
    let learner = args.learner.as_deref().map(|name| people::known(session, name)).transpose()?;
    learner.into_iter().for_each(|id| session.people.set_current(id));
    let (mut sheet, status) = match &args.lesson {
        Some(id) => (of_lesson::<R>(lang, id)?, ExitCode::SUCCESS),
        None => of_puzzles::<R>(session, args)?,
    };
    sheet.name = learner.map(|id| clean(&session.people.card(id).name));
    store::output::write(output, args.force, sheet.html())
        .map_err(|why| unwritten(lang, output, &why))?;
    Ok(status)
}

fn of_lesson<R: Playable>(lang: Lang, id: &str) -> Result<Sheet> {
    let (course, game) = (Course::of(R::GAME), R::GAME.id());
    let missing = || say!(lang, "learn-no-lesson", id = clean(id), game = game);
    let lesson = &course.lessons[course.find(id).with_context(missing)?];
    Sheet::of_lesson::<R>(lang, lesson).with_context(|| {
        let title = course::title(lang, R::GAME, lesson);
        say!(lang, "paper-none", lesson = title, game = game, id = lesson.id)
    })
}

/// The status is a failure if a game of the file could not be used.
fn of_puzzles<R: Playable>(session: &Session, args: &Worksheet) -> Result<(Sheet, ExitCode)> {
    let (lang, output) = (session.lang, &args.output);
    let motif = args.source.motif(lang, &[R::GAME])?;
    let (mut puzzles, mut status) = (Vec::<Puzzle<R>>::new(), ExitCode::SUCCESS);
    if let Some(path) = &args.source.file {
        let file = system::path(path);
        let is_same =
            fs::canonicalize(output).is_ok_and(|it| fs::canonicalize(path).ok() == Some(it));
        ensure!(!is_same, say!(lang, "puzzle-same-file", file = file.as_str()));
        status = args.source.each_game(lang, path, |raw| {
            puzzles.extend(file::puzzle(raw, motif)?);
            let is_full = puzzles.len() == usize::from(args.count.unwrap_or(LONGEST_FILE));
            Ok(if is_full { ControlFlow::Break(Ok(())) } else { ControlFlow::Continue(()) })
        })?;
        ensure!(!puzzles.is_empty(), say!(lang, "puzzle-none-in-file", file = file));
    } else {
        puzzles = shipped(session, args, motif);
        ensure!(!puzzles.is_empty(), say!(lang, "puzzle-none"));
    }
    let theme = motif.map(|motif| format!(" · {}", advice::motif(lang, R::GAME, motif)));
    let title = say!(lang, "worksheet-title", game = R::GAME.id()) + &theme.unwrap_or_default();
    Ok((Sheet::of_puzzles(lang, title, &puzzles), status))
}

/// The easiest first. Someone who is named gets none that they have solved.
fn shipped<R: Playable>(
    session: &Session,
    args: &Worksheet,
    motif: Option<Motif>,
) -> Vec<Puzzle<R>> {
    let learner = session.services().learner();
    let (history, about) = (learner.history(R::GAME), motif.into_iter().collect());
    let is_known = args.learner.is_some() || history.answers > 0;
    let criteria = match args.rating {
        None if is_known => Criteria::on_paper(&history, learner.topics(R::GAME), about),
        rating => Criteria::new(R::GAME, rating.unwrap_or(FOR_ANYONE), about),
    };
    let count = usize::from(args.count.unwrap_or(USUAL));
    let spread = if motif.is_some() { 2 * count } else { SPREAD * count };
    let is_solved = |id: &str| args.learner.is_some() && history.has_solved(id);
    let mut near =
        criteria.nearest(spread, |id| u32::from(is_solved(id)) * UNWANTED, &mut args.source.rng());
    near.truncate(count);
    near.sort_by_key(|packed| packed.rating);
    near.iter().filter_map(|packed| packed.unpack()).collect()
}
