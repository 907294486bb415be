//! Finding people by their names.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use damier_record::search_key;
use unicode_normalization::UnicodeNormalization;

use super::Card;
use crate::store::games::{Heading, Unusable};
use crate::table::{PersonId, Setup};
use crate::text::clean;

/// A name as it is kept: one line, with single spaces and composed accents.
pub fn tidy(name: &str) -> String {
    clean(name).split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Names with the same key are one person's: they differ in case, or in how an accent is typed.
pub fn key(name: &str) -> String {
    tidy(&name.to_lowercase())
}

/// Everyone at one moment, in the order of the alphabet.
#[derive(Clone, Default)]
pub struct Roster {
    pub cards: Vec<Arc<Card>>,
    /// Where each card stands, by the key of its name, by those of its earlier names, and by id.
    by_name: HashMap<String, usize>,
    by_alias: HashMap<String, usize>,
    by_id: HashMap<PersonId, usize>,
}

impl Roster {
    pub(super) fn new(mut cards: Vec<Arc<Card>>) -> Roster {
        cards.sort_by_cached_key(|card| (search_key(&card.name), card.name.clone(), card.id));
        let mut roster = Roster::default();
        for (at, card) in cards.iter().enumerate() {
            roster.by_name.entry(key(&card.name)).or_insert(at);
            roster.by_id.entry(card.id).or_insert(at);
            for (id, name) in &card.aliases {
                roster.by_alias.insert(key(name), at);
                roster.by_id.entry(*id).or_insert(at);
            }
        }
        Roster { cards, ..roster }
    }

    pub fn named(&self, name: &str) -> Option<&Arc<Card>> {
        self.by_name.get(&key(name)).map(|&at| &self.cards[at])
    }

    pub fn with_id(&self, id: PersonId) -> Option<&Arc<Card>> {
        self.by_id.get(&id).map(|&at| &self.cards[at])
    }

    /// Who has, or else once had, a name that was written down.
    pub(super) fn ever_named(&self, name: &str) -> Option<&Arc<Card>> {
        self.named(name).or_else(|| self.by_alias.get(&key(name)).map(|&at| &self.cards[at]))
    }

    /// Gives the players of a saved game the ids and the names that they have now.
    pub fn relabel(&self, players: &mut Setup) {
        for (id, name) in players.people.iter_mut().zip(&mut players.names) {
            let card = id.map_or_else(|| self.ever_named(name), |id| self.with_id(id));
            if let Some(card) = card.filter(|_| !name.is_empty()) {
                (*id, *name) = (Some(card.id), card.name.clone());
            }
        }
    }

    /// The heading of a saved game, with today's names.
    pub fn heading(&self, path: &Path) -> Result<Heading, Unusable> {
        let mut heading = Heading::read(path)?;
        self.relabel(&mut heading.players);
        Ok(heading)
    }

    /// Those whose names hold `typed`, accents aside, with those that begin so first.
    pub fn matching(&self, typed: &str) -> Vec<&Arc<Card>> {
        let typed = search_key(&tidy(typed));
        let is_within = |card: &Card| Some(search_key(&card.name).find(&typed)? > 0);
        let mut found: Vec<_> =
            self.cards.iter().filter_map(|it| Some((is_within(it)?, it))).collect();
        found.sort_by_key(|&(is_within, _)| is_within);
        found.into_iter().map(|(_, card)| card).collect()
    }

    /// Those who may be meant by a name that is nobody's, the likeliest first: it is theirs but for
    /// accents or a slip, it is how theirs begins, or it once was theirs.
    pub fn close_to(&self, name: &str) -> Vec<&Arc<Card>> {
        let typed = search_key(&tidy(name));
        if typed.is_empty() || self.named(name).is_some() {
            return Vec::new();
        }
        let slips = [0, 0, 0, 1, 1, 1, 1].get(typed.len()).copied().unwrap_or(2);
        let distance = |card: &Card| {
            let own = search_key(&card.name);
            let distance = strsim::damerau_levenshtein(&typed, &own);
            let was_theirs = card.aliases.iter().any(|(_, name)| search_key(name) == typed);
            (distance <= slips || own.starts_with(&typed) || was_theirs).then_some(distance)
        };
        let mut close: Vec<_> =
            self.cards.iter().filter_map(|it| Some((distance(it)?, it))).collect();
        close.sort_by_key(|&(distance, _)| distance);
        close.into_iter().map(|(_, card)| card).collect()
    }

    /// Two logs that are one person's, by a name or an id that they share.
    pub(super) fn twins(&self) -> Option<(PersonId, PersonId)> {
        self.cards.iter().find_map(|card| {
            let ids = card.aliases.iter().map(|&(id, _)| id).chain([card.id]);
            let mut same = ids.filter_map(|id| self.with_id(id)).chain(self.named(&card.name));
            same.find(|other| other.id != card.id).map(|other| (card.id, other.id))
        })
    }

    /// Whom someone has been merged into.
    pub(super) fn heir_of(&self, id: PersonId) -> Option<PersonId> {
        self.cards.iter().find(|card| card.id != id && card.has_id(id)).map(|card| card.id)
    }
}
