//! Two people who play each other: their score, and the odds that make their game even.

use std::sync::Arc;

use damier_rules::GameKind;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Card, People};
use crate::store::events::{Habits, Rival};
use crate::table::{Odds, PersonId};

/// What a card holds of one opponent in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Rivalry {
    /// Losses, draws and wins.
    pub results: [usize; 3],
    /// When they last sat down together, and how.
    pub last: i64,
    pub terms: Habits,
}

/// Everything is as the first of the two sees it.
#[derive(Clone)]
pub struct Pair {
    pub game: GameKind,
    pub cards: [Arc<Card>; 2],
    people: People,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PairScore {
    pub wins: [usize; 2],
    pub draws: usize,
}

/// A game of theirs that began on the ladder of odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairGame {
    pub day: Date,
    pub odds: Odds,
    /// Whether the first won, unless it was drawn.
    pub won: Option<bool>,
    is_fair: bool,
}

impl People {
    /// There is none with the guest, or with oneself.
    pub fn pair(&self, game: GameKind, ids: [PersonId; 2]) -> Option<Pair> {
        let [first, second] = ids.map(|id| self.follow(id).filter(|&id| id != PersonId::GUEST));
        let cards = [self.card(first?), self.card(second?)];
        (first != second).then(|| Pair { game, cards, people: self.clone() })
    }

    /// Someone and whoever they last played. No log is read.
    pub fn last_pair(&self, card: &Card) -> Option<Pair> {
        let rivals = |game| card.of(game).rivals.iter().map(move |(&id, it)| (it.last, game, id));
        let mut rivals: Vec<_> = GameKind::BOTH.into_iter().flat_map(rivals).collect();
        rivals.sort_by_key(|&(last, ..)| last);
        rivals.into_iter().rev().find_map(|(_, game, id)| self.pair(game, [card.id, id]))
    }
}

impl Pair {
    /// The first's record against each id of the second, who has several after a merge.
    fn rivalries(&self) -> impl Iterator<Item = &Rivalry> {
        let rivals = self.cards[0].of(self.game).rivals.iter();
        rivals.filter(|&(&id, _)| self.cards[1].has_id(id)).map(|(_, rivalry)| rivalry)
    }

    pub fn score(&self) -> PairScore {
        let count = |points: usize| self.rivalries().map(|it| it.results[points]).sum();
        PairScore { wins: [count(2), count(0)], draws: count(1) }
    }

    /// How their last game was set up.
    pub fn terms(&self) -> Option<&Habits> {
        self.rivalries().max_by_key(|it| it.last).map(|it| &it.terms)
    }

    /// The oldest first.
    pub fn games(&self) -> Vec<PairGame> {
        let record = self.people.record(self.cards[0].id);
        let games = record.games(self.game).all().iter().filter(|it| {
            let is_theirs =
                matches!(it.played.against, Rival::Person { id, .. } if self.cards[1].has_id(id));
            is_theirs && !it.played.unrated
        });
        let game = |it: &super::PastGame| {
            let (won, is_fair) = (it.played.won(), it.played.fair);
            Some(PairGame { day: it.day, odds: it.odds?, won, is_fair })
        };
        games.filter_map(game).collect()
    }

    /// The odds that their results call for or, before they have played at odds, their ratings.
    /// There are none if nothing is known of one of them.
    pub fn fair_odds(&self) -> Option<Odds> {
        let games = self.games().into_iter().skip_while(|it| !it.is_fair && it.odds == Odds::EVEN);
        let history: Vec<_> = games.map(|it| (it.odds, it.won)).collect();
        if !history.is_empty() {
            return Some(Odds::next(self.game, &history));
        } else if let Some(unfinished) = self.terms().filter(|terms| terms.fair) {
            return Some(Odds::new(self.game, unfinished.odds));
        }
        let [first, second] = self.cards.each_ref().map(|card| card.of(self.game).rating);
        Some(Odds::for_gap(self.game, i32::from(first?) - i32::from(second?)))
    }
}
