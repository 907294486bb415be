//! The rulebook read aloud: each diagram is told in words.

use std::io;

use damier_app::learn::rulebook::RulePage;
use damier_app::text::course;
use damier_app::text::rulebook::Edition;
use damier_record::with_rules;
use damier_rules::{GameKind, Rules};

use super::Console;
use crate::view::rulebook::marks;

/// The list of a book's pages, until it is left.
pub(super) fn contents(console: &mut Console, game: GameKind) -> io::Result<()> {
    let edition = Edition { lang: console.lang, game };
    let pages = || edition.book().pages().map(|page| (page, edition.title(page))).collect();
    while let Some(page) = console.pick(&edition.name(), pages())? {
        with_rules!(game, R => read_rule::<R>(console, page))?;
    }
    Ok(())
}

pub fn read_rule<R: Rules>(console: &mut Console, page: &RulePage) -> io::Result<()> {
    let (lang, mut known) = (console.lang, None);
    let edition = Edition { lang, game: R::GAME };
    console.say_all([edition.title(page), edition.text(page)])?;
    for (step, frame) in page.frames::<R>().iter().enumerate() {
        let end = *frame.game.position();
        let start = frame.moves().next().map_or(end, |(before, _)| *before);
        console.say(String::new())?;
        if known.replace(end) != Some(start) {
            console.describe(&start)?;
        }
        console.say_all(frame.moves().map(|(before, mv)| course::shown_move(lang, before, mv)))?;
        console.point_out::<R>(&marks(frame))?;
        console.say_all([edition.caption(page, step)].into_iter().chain(edition.verdict(frame)))?;
    }
    Ok(())
}
