//! A person as everything that teaches or plays has them: their card, and the way to their log.

use std::sync::Arc;

use damier_rules::GameKind;
use jiff::civil::Date;

use crate::learn::drills::Weak;
use crate::learn::puzzles::History;
use crate::people::{Card, People, Record};
use crate::store::events::{Deed, Event};
use crate::table::PersonId;

#[derive(Clone)]
pub struct Learner {
    pub id: PersonId,
    pub(super) people: People,
    pub(super) today: fn() -> Date,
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

    /// It is empty for the guest.
    pub fn name(&self) -> String {
        self.card().name.clone()
    }

    pub fn today(&self) -> Date {
        (self.today)()
    }

    pub fn weak_rules(&self, game: GameKind) -> Weak {
        Weak::of(&self.card().of(game).progress, game, self.today())
    }

    /// Notes what they have done today.
    pub fn note(&self, game: GameKind, deed: Deed) {
        self.people.add(self.id, Event::did(game, deed), Some(self.today()));
    }
}
