//! `rules`: the rulebook, on the screen or as plain text.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::flow::Route;
use damier_app::learn::rulebook::RulePage;
use damier_app::text::rulebook::Edition;
use damier_app::text::{clean, names, say};
use damier_record::with_rules;
use damier_rules::{GameKind, Rules, Side};

use super::{Session, values};
use crate::charset::Prose;
use crate::view::{ascii_diagram, rulebook, shorten, width, wrap};

/// The width of the plain text.
const COLUMNS: u16 = 76;

#[derive(Args)]
pub struct Read {
    #[arg(value_parser = values::game())]
    game: Option<GameKind>,
    rule: Option<String>,
}

pub fn read(session: &Session, args: &Read) -> Result<()> {
    let edition = |game| Edition { lang: session.lang, game };
    let first = edition(args.game.unwrap_or(GameKind::Chess));
    let page = args.rule.as_deref().map(|id| find(first, id)).transpose()?;
    if !session.is_piped() {
        return session.open(Route::Rulebook(first.game, page));
    }
    let mut out = BufWriter::new(Prose::new(io::stdout().lock()));
    for game in GameKind::BOTH.into_iter().filter(|&game| args.game.is_none_or(|it| it == game)) {
        with_rules!(game, R => match page {
            Some(page) => print_page::<R>(&mut out, edition(game), page)?,
            None => print_book::<R>(&mut out, edition(game))?,
        });
        print_text(&mut out, &say!(session.lang, "book-legend", game = game.id()))?;
    }
    Ok(out.flush()?)
}

fn find(edition: Edition, id: &str) -> Result<&'static RulePage> {
    edition.book().page(id.trim()).ok_or_else(|| {
        let (lang, game) = (edition.lang, edition.game.id());
        let near: Vec<String> = edition.near(id).iter().map(|page| page.id.clone()).collect();
        let (count, near) = (near.len(), names::one_of(lang, near));
        let id = shorten(&clean(id), COLUMNS);
        anyhow!(say!(lang, "book-no-such-rule", id = id, game = game, count = count, near = near))
    })
}

fn print_book<R: Rules>(out: &mut impl Write, edition: Edition) -> io::Result<()> {
    print_heading(out, &edition.name(), "#")?;
    for chapter in &edition.book().chapters {
        writeln!(out, "{}", edition.chapter(chapter))?;
        for page in &chapter.pages {
            writeln!(out, "  {:<24}{}", page.id, edition.title(page))?;
        }
    }
    writeln!(out)?;
    for chapter in &edition.book().chapters {
        print_heading(out, &edition.chapter(chapter), "=")?;
        chapter.pages.iter().try_for_each(|page| print_page::<R>(out, edition, page))?;
    }
    Ok(())
}

fn print_page<R: Rules>(out: &mut impl Write, edition: Edition, page: &RulePage) -> io::Result<()> {
    print_heading(out, &format!("{} ({})", edition.title(page), page.id), "-")?;
    print_text(out, &edition.text(page))?;
    for (step, frame) in page.frames::<R>().iter().enumerate() {
        let words = [Some(edition.caption(page, step)), edition.verdict(frame)];
        let mut words = words.into_iter().flatten().collect::<Vec<_>>().join(" ");
        if frame.moves().next().is_some() {
            words += &format!("\n({})", edition.moves(frame));
        }
        print_text(out, &words)?;
        let scene = rulebook::scene(frame);
        let diagram = ascii_diagram(&scene, Side::White, edition.lang.letters());
        diagram.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
        writeln!(out)?;
    }
    Ok(())
}

fn print_heading(out: &mut impl Write, title: &str, rule: &str) -> io::Result<()> {
    writeln!(out, "{title}\n{}\n", rule.repeat(width(title).into()))
}

fn print_text(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "{}\n", wrap(text, COLUMNS).join("\n"))
}
