//! The rulebook read aloud: each diagram is told in words.

use std::io;

use damier_app::learn::rulebook::RulePage;
use damier_app::text::course;
use damier_app::text::rulebook::Edition;
use damier_record::with_rules;
use damier_rules::{GameKind, Rules};

use super::{Talk, menu};
use crate::view::rulebook::marks;

/// The list of a book's pages, until it is left.
pub fn rulebook(talk: &mut Talk, game: Option<GameKind>) -> io::Result<()> {
    let Some(game) = menu::which_game(talk, game)? else { return Ok(()) };
    let edition = Edition { lang: talk.lang, game };
    let pages = || edition.book().pages().map(|page| (page, edition.title(page))).collect();
    while let Some(page) = talk.pick(&edition.name(), pages())? {
        with_rules!(game, R => read_rule::<R>(talk, page))?;
    }
    Ok(())
}

pub fn read_rule<R: Rules>(talk: &mut Talk, page: &RulePage) -> io::Result<()> {
    let (lang, mut known) = (talk.lang, None);
    let edition = Edition { lang, game: R::GAME };
    talk.say_all([edition.title(page), edition.text(page)])?;
    for (step, frame) in page.frames::<R>().iter().enumerate() {
        let end = *frame.game.position();
        let start = frame.moves().next().map_or(end, |(before, _)| *before);
        talk.say(String::new())?;
        if known.replace(end) != Some(start) {
            talk.describe(&start)?;
        }
        talk.say_all(frame.moves().map(|(before, mv)| course::shown_move(lang, before, mv)))?;
        talk.point_out::<R>(&marks(frame))?;
        talk.say_all([edition.caption(page, step)].into_iter().chain(edition.verdict(frame)))?;
    }
    Ok(())
}
