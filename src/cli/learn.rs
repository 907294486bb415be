//! `learn` and `practise`: the course, the list of its lessons, and the drills.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::flow::Route;
use damier_app::learn::course::Course;
use damier_app::learn::drills::{Plan, Topic};
use damier_app::learn::rulebook::Book;
use damier_app::text::{Lang, clean, course, names, say};
use damier_rules::GameKind;

use super::{Session, values};
use crate::charset::Prose;

#[derive(Args)]
pub struct Learn {
    #[arg(value_name = "GAME", value_parser = values::game())]
    game: Option<GameKind>,
    #[arg(value_name = "LESSON", conflicts_with = "list")]
    lesson: Option<String>,
    #[arg(long)]
    list: bool,
}

pub fn run(session: &Session, args: &Learn) -> Result<()> {
    let lang = session.lang;
    let asked = args.game.zip(args.lesson.as_deref());
    let lesson = asked.map(|(game, id)| find(lang, game, id).map(|index| (game, index)));
    match lesson.transpose()? {
        Some((game, index)) => session.open(Route::Lesson(game, index)),
        None if args.list || session.is_piped() => Ok(list(lang, args.game)?),
        None => session.open(Route::Course(args.game)),
    }
}

fn find(lang: Lang, game: GameKind, id: &str) -> Result<usize> {
    let missing = || anyhow!(say!(lang, "learn-no-lesson", id = clean(id), game = game.id()));
    Course::of(game).find(id).ok_or_else(missing)
}

/// One lesson a line: its id, its game where both are listed, and its title.
fn list(lang: Lang, only: Option<GameKind>) -> io::Result<()> {
    let mut out = Prose::new(io::stdout().lock());
    for game in GameKind::BOTH.into_iter().filter(|&game| only.is_none_or(|only| only == game)) {
        let name =
            only.map_or_else(|| format!("{:10}", names::game(lang, game)), |_| String::new());
        for lesson in &Course::of(game).lessons {
            writeln!(out, "{:18} {name}{}", lesson.id, course::title(lang, game, lesson))?;
        }
    }
    Ok(())
}

#[derive(Args)]
pub struct Practise {
    #[arg(value_parser = values::game())]
    game: Option<GameKind>,
    rule: Option<String>,
}

pub fn practise(session: &Session, args: &Practise) -> Result<()> {
    let game = args.game.unwrap_or(GameKind::Chess);
    let topic = args.rule.as_deref().map(|id| find_topic(session.lang, game, id)).transpose()?;
    let services = session.services();
    let round = |plan| Route::DrillRound(game, plan, services.learner());
    let route = match topic {
        Some(topic) => round(Plan::Endless(topic)),
        None if session.is_piped() => round(services.learner().weak_rules(game).plan()),
        None => Route::Drills(args.game),
    };
    session.open_with(route, services, Vec::new())
}

fn find_topic(lang: Lang, game: GameKind, id: &str) -> Result<Topic> {
    Topic::of_rule(game, id).ok_or_else(|| {
        let drilled =
            Book::of(game).pages().filter_map(|page| Topic::of_rule(game, &page.id)?.rule());
        let ids = drilled.collect::<Vec<_>>().join(", ");
        anyhow!(say!(lang, "plain-no-drill", id = clean(id), ids = ids))
    })
}
