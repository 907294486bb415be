//! A person as everything that teaches or plays has them: their card, and the way to their log.

use std::sync::Arc;

use damier_rules::GameKind;
use jiff::civil::Date;

use crate::learn::course::Course;
use crate::learn::drills::Weak;
use crate::learn::puzzles::{History, Topic, Topics};
use crate::people::{Card, People, Record};
use crate::store::events::{Deed, Event};
use crate::table::PersonId;

#[derive(Clone)]
pub struct Learner {
    pub id: PersonId,
    pub(super) people: People,
    pub(super) today: fn() -> Date,
    pub(super) is_by_ear: bool,
}

impl Learner {
    pub fn card(&self) -> Arc<Card> {
        self.people.card(self.id)
    }

    pub fn record(&self) -> Arc<Record> {
        self.people.record(self.id)
    }

    /// Their answers to one game's puzzles.
    pub fn history(&self, game: GameKind) -> Arc<History> {
        self.record().puzzles(game).clone()
    }

    /// What they have been taught in a game, or have shown that they know: by solving a puzzle that
    /// needs it, or for the rules, by playing a whole game.
    pub fn topics(&self, game: GameKind) -> Topics {
        let card = self.card();
        let is_taught = |topic: &Topic| topic.lesson(game).is_some_and(|it| card.knows(game, it));
        let is_rule = |it: &Topic| matches!(it, Topic::Piece(_)) || Topic::rules(game).contains(it);
        let has_played = card.of(game).finished > 0;
        let known = Topic::all(game).filter(|it| has_played && is_rule(it) || is_taught(it));
        (known.collect::<Topics>() | self.history(game).shown).implied()
    }

    /// It is empty for the guest.
    pub fn name(&self) -> String {
        self.card().name.clone()
    }

    pub fn today(&self) -> Date {
        (self.today)()
    }

    /// The index of the lesson that the course opens with. By ear nothing can be pointed at, so the
    /// names of the squares come first.
    pub fn opening_lesson(&self, game: GameKind) -> usize {
        if self.is_by_ear { Course::of(game).board() } else { 0 }
    }

    /// The index of the lesson to go on with. There is none once they know them all.
    pub fn next_lesson(&self, game: GameKind) -> Option<usize> {
        let card = self.card();
        let next = card.next_lesson(game, None)?;
        let is_new = next == 0 && !card.of(game).progress.has_stars();
        Some(if is_new { self.opening_lesson(game) } else { next })
    }

    pub fn weak_rules(&self, game: GameKind) -> Weak {
        Weak::of(&self.card().of(game).progress, game, self.today())
    }

    /// Notes what they have done today.
    pub fn note(&self, game: GameKind, deed: Deed) {
        self.people.add(self.id, Event::did(game, deed), Some(self.today()));
    }
}
