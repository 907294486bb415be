//! The short form of what is known of someone. It is kept beside their log, so that the home screen
//! and the list of people read no log.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use damier_engine::{Level, Playable, SmallGame};
use damier_record::with_rules;
use damier_rules::{GameKind, Side};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::names;
use super::pair::Rivalry;
use crate::learn::course::{Course, Lesson};
use crate::learn::puzzles::Rating;
use crate::store::events::{Habits, Placement};
use crate::store::log::Stamp;
use crate::store::progress::GameProgress;
use crate::store::{Home, write_hint};
use crate::table::{PersonId, Setup};

/// Cards that were kept under another number are made again. Raise it when a log is to add up to
/// something else.
const EDITION: u32 = 3;
/// A lead of so many rating points wins three games in five.
const EVEN_ENOUGH: i32 = 70;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: PersonId,
    /// It is empty for the guest.
    pub name: String,
    /// Every id and every name that they have had.
    pub(super) aliases: Vec<(PersonId, String)>,
    pub last_day: Option<Date>,
    /// The game that they were last busy with, and the one that they last played.
    pub(super) latest: usize,
    pub(super) last_played: usize,
    pub(super) games: [GameCard; 2],
}

/// The part of a card that is about one of the two games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameCard {
    pub progress: GameProgress,
    pub placement: Option<Placement>,
    /// How the last game was set up.
    pub habits: Option<Habits>,
    /// The levels that were beaten.
    pub(super) beaten: BTreeSet<u8>,
    /// The ids of the small games that were won against the computer.
    pub(super) small_wins: BTreeSet<String>,
    /// The lesson that was worked on last when the last game ended.
    pub played_after: Option<String>,
    /// How many whole games have been finished.
    pub finished: usize,
    pub rating: Option<Rating>,
    /// Whether their last whole game against a level was won, unless it was drawn.
    pub(super) won_last: Option<bool>,
    /// How many puzzles have been answered.
    pub answers: usize,
    pub puzzle_rating: Option<Rating>,
    pub last_answer: Option<Date>,
    /// The first day on which a mistake waits to be solved, and whether one has come since the last
    /// answer.
    pub mistakes_from: Option<Date>,
    pub has_new_mistakes: bool,
    /// Whether a game, or a move that the coach stopped, is still to be looked back on.
    pub awaits_review: bool,
    pub(super) rivals: BTreeMap<PersonId, Rivalry>,
}

impl Card {
    pub fn of(&self, game: GameKind) -> &GameCard {
        &self.games[game as usize]
    }

    pub fn is_guest(&self) -> bool {
        self.id == PersonId::GUEST
    }

    /// Whether they have done anything at all.
    pub fn is_begun(&self) -> bool {
        self.games.iter().any(GameCard::is_begun)
    }

    /// The game that they were last busy with.
    pub fn game(&self) -> GameKind {
        GameKind::BOTH[self.latest % 2]
    }

    /// How their last game was set up, and which it was.
    pub fn habits(&self) -> Option<(GameKind, &Habits)> {
        let game = GameKind::BOTH[self.last_played % 2];
        Some((game, self.of(game).habits.as_ref()?))
    }

    pub fn has_id(&self, id: PersonId) -> bool {
        self.id == id || self.aliases.iter().any(|&(other, _)| other == id)
    }

    /// Whether a saved game is theirs, or nobody's. The guest may go on with any.
    pub fn may_continue(&self, players: &Setup) -> bool {
        let is_own = |side: Side| {
            let name = names::key(players.name(side)?);
            let was_named = || self.aliases.iter().any(|(_, alias)| names::key(alias) == name);
            Some(players.people[side as usize].map_or_else(was_named, |id| self.has_id(id)))
        };
        let seats = Side::BOTH.map(is_own);
        self.is_guest() || seats == [None; 2] || seats.contains(&Some(true))
    }

    /// The stars of each task of a lesson.
    pub fn earned(&self, game: GameKind, lesson: &Lesson) -> Vec<u8> {
        lesson.earned(|lesson, task| self.of(game).progress.stars(lesson, task))
    }

    pub fn stars(&self, game: GameKind) -> u32 {
        // A course that has not been begun need not be read.
        let lessons = self.of(game).progress.has_stars().then(|| &Course::of(game).lessons);
        lessons
            .into_iter()
            .flatten()
            .flat_map(|lesson| self.earned(game, lesson))
            .map(u32::from)
            .sum()
    }

    pub fn has_finished(&self, game: GameKind, lesson: &Lesson) -> bool {
        !self.earned(game, lesson).contains(&0)
    }

    /// The index of the lesson at which they were placed.
    fn first_lesson(&self, game: GameKind) -> usize {
        let placed = self.of(game).placement.as_ref();
        placed.and_then(|placed| Course::of(game).find(&placed.lesson)).unwrap_or(0)
    }

    /// Whether they have finished the lesson at `index`, or were placed beyond it.
    pub fn knows(&self, game: GameKind, index: usize) -> bool {
        index < self.first_lesson(game) || self.has_finished(game, &Course::of(game).lessons[index])
    }

    /// The index of the lesson to go on with, looking from `lesson` or else from the last that was
    /// worked on, and then from the start. There is none once they know them all.
    pub fn next_lesson(&self, game: GameKind, lesson: Option<&str>) -> Option<usize> {
        let course = Course::of(game);
        let from = lesson.or(self.of(game).progress.lesson.as_deref());
        let from = from.and_then(|id| course.find(id)).unwrap_or(self.first_lesson(game));
        // Whoever has taken the lesson on the board ahead of its turn goes on from the start.
        let is_ahead =
            from == course.board() && self.knows(game, from) && !self.knows(game, from - 1);
        let from = if is_ahead { self.first_lesson(game) } else { from };
        // Whoever has gone back to an earlier lesson goes on from there.
        let later = from..course.lessons.len();
        let mut order = later.chain(self.first_lesson(game)..from);
        order.find(|&index| !self.has_finished(game, &course.lessons[index]))
    }

    /// The level to play next: one above the strongest beaten, or else what the rating calls for.
    pub fn next_level(&self, game: GameKind) -> Level {
        let (card, ratings) = (self.of(game), with_rules!(game, R => R::RATINGS));
        let climbed = card.beaten().map(|level| level.next().unwrap_or(level));
        let mut levels = Level::ALL.into_iter().zip(ratings);
        let equal = levels.rfind(|&(_, rating)| Some(rating) <= card.rating).map(|(it, _)| it);
        climbed.max(equal).unwrap_or(Level::MIN)
    }

    /// The level at which they should win about half their games, once they have a rating. Well
    /// between two levels, it is the stronger after a win and the weaker after a loss.
    pub fn even_level(&self, game: GameKind) -> Option<Level> {
        let own = i32::from(self.of(game).rating?);
        let lead = |level: &Level| i32::from(with_rules!(game, R => R::rating(*level))) - own;
        let nearest = Level::ALL.into_iter().min_by_key(|level| lead(level).abs())?;
        let other = match self.of(game).won_last.filter(|_| lead(&nearest).abs() > EVEN_ENOUGH) {
            Some(true) => Level::ALL.into_iter().find(|level| lead(level) > 0),
            Some(false) => Level::ALL.into_iter().rfind(|level| lead(level) < 0),
            None => None,
        };
        other.or(Some(nearest))
    }

    /// The card that was kept, if the log has not changed since.
    pub(super) fn cached(home: &Home, id: PersonId, stamp: Stamp) -> Option<Card> {
        let bytes = fs::read(home.cache(&format!("{id}.json"))).ok()?;
        let (edition, then, card): (u32, Stamp, Card) = serde_json::from_slice(&bytes).ok()?;
        ((edition, then, card.id) == (EDITION, stamp, id)).then_some(card)
    }

    pub(super) fn cache(&self, home: &Home, stamp: Stamp) {
        if let Ok(bytes) = serde_json::to_vec(&(EDITION, stamp, self)) {
            write_hint(&home.cache(&format!("{}.json", self.id)), &bytes);
        }
    }
}

impl GameCard {
    /// The strongest level that was beaten.
    pub fn beaten(&self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| self.has_beaten(level))
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.beaten.contains(&level.get())
    }

    pub fn has_won(&self, small: &SmallGame) -> bool {
        self.small_wins.contains(small.id)
    }

    pub fn is_on_course(&self) -> bool {
        self.progress.has_stars() || self.placement.is_some()
    }

    pub fn is_begun(&self) -> bool {
        self.is_on_course() || self.finished > 0 || self.answers > 0
    }
}
