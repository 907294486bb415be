//! What is said of people, and of the files that keep them.

use std::path::Path;

use damier_rules::GameKind;

use super::{Lang, clean, course, names, say, sentences, system};
use crate::learn::course::Course;
use crate::people::{Card, Fault, Roster, Unmoved};
use crate::store::FileFault;
use crate::store::parcel::Refused;

/// A name, safe to show.
pub fn name(lang: Lang, card: &Card) -> String {
    if card.is_guest() { say!(lang, "learn-guest") } else { clean(&card.name) }
}

/// That nobody has this `name`, and who may be meant, or else who is known.
pub fn nobody(lang: Lang, name: &str, roster: &Roster) -> String {
    let known: Vec<_> = roster.cards.iter().map(|card| clean(&card.name)).collect();
    let others = match roster.close_to(name).first() {
        Some(card) => Some(say!(lang, "people-perhaps", name = clean(&card.name))),
        None => (!known.is_empty()).then(|| say!(lang, "people-known", names = known.join(", "))),
    };
    sentences([Some(say!(lang, "who-unknown", name = clean(name))), others])
}

/// The lesson that someone has come to, if they follow the course.
pub fn lesson(lang: Lang, card: &Card, game: GameKind) -> Option<String> {
    card.of(game).is_on_course().then(|| match card.next_lesson(game, None) {
        Some(index) => course::title(lang, game, &Course::of(game).lessons[index]),
        None => say!(lang, "people-course-done"),
    })
}

/// The headings of [`columns`].
pub fn headings(lang: Lang) -> [String; 5] {
    [
        say!(lang, "people-column-lesson"),
        say!(lang, "people-column-stars"),
        say!(lang, "people-column-games"),
        say!(lang, "people-column-rating"),
        say!(lang, "people-column-puzzles"),
    ]
}

/// Someone's lesson, stars, games and two ratings in one game. What they do not have is left out.
pub fn columns(lang: Lang, card: &Card, game: GameKind) -> [Option<String>; 5] {
    let (own, count) = (card.of(game), |count: usize| (count > 0).then(|| count.to_string()));
    let [rating, puzzles] = [own.rating, own.puzzle_rating].map(|it| Some(it?.to_string()));
    let stars = count(card.stars(game) as usize);
    [lesson(lang, card, game), stars, count(own.finished), rating, puzzles]
}

/// The same for both games, to be read aloud.
pub fn summary(lang: Lang, card: &Card) -> String {
    let of = |game| {
        let facts = headings(lang).into_iter().zip(columns(lang, card, game));
        let facts = facts.filter_map(|(what, it)| Some(format!("{} {}", what.to_lowercase(), it?)));
        let (facts, game) = (facts.collect::<Vec<_>>().join(", "), names::game(lang, game));
        (!facts.is_empty()).then(|| say!(lang, "plain-setting", label = game, value = facts) + ".")
    };
    let last = card.last_day.map(|day| say!(lang, "people-last-day", day = day.to_string()));
    let [chess, draughts] = GameKind::BOTH.map(of);
    sentences([Some(name(lang, card) + "."), chess, draughts, last])
}

pub fn exported(lang: Lang, card: &Card, file: &Path) -> String {
    say!(lang, "people-exported", name = name(lang, card), file = system::path(file))
}

pub fn unmoved(lang: Lang, why: &Unmoved) -> String {
    match why {
        Unmoved::NameTaken(name) => say!(lang, "people-name-taken", name = clean(name)),
        Unmoved::NoName => say!(lang, "people-no-name"),
        Unmoved::SamePerson => say!(lang, "people-same"),
        Unmoved::Unwritable(path, error) => system::unwritable(lang, path, error),
        Unmoved::Refused(path, why) => {
            let file = system::path(path);
            match why {
                Refused::NotAPerson => say!(lang, "people-not-a-person", file = file),
                Refused::Newer => say!(lang, "people-newer", file = file),
                Refused::Damaged => say!(lang, "people-damaged", file = file),
                Refused::Io(error) => system::unreadable(lang, path, error),
            }
        }
    }
}

pub fn fault(lang: Lang, (path, fault): &Fault) -> String {
    let file = system::path(path);
    match &**fault {
        FileFault::Damaged { line } => say!(lang, "progress-damaged", file = file, line = *line),
        FileFault::Newer => say!(lang, "progress-newer", file = file),
        FileFault::Io(error) => {
            say!(lang, "progress-unusable", file = file, cause = system::cause(lang, error))
        }
    }
}
