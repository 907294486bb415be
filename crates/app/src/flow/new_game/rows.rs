//! The rows of the new-game form, and what each can be set to.

use damier_engine::{Level, Playable};
use damier_rules::Game;

use super::NewGameForm;
use crate::table::{Odds, TimeControl};

/// A row of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Start,
    Opponent,
    /// The name in the first seat, or in the second.
    Name(usize),
    White,
    Odds,
    Clock,
    SecondClock,
    Coach,
    SmallGames,
    Ladder,
    /// Brings out the options of a club, in its own place.
    More,
    TouchMove,
    Strict,
    Shuffle,
    Position,
}

/// What a row is set to. A number is a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A level, or else a person.
    Opponent(Option<Level>),
    /// The engine of the settings.
    Engine,
    /// With no seat, lots are drawn.
    White(Option<usize>),
    /// Those that the first seat gives.
    Odds(Odds),
    /// The odds that the two players' results call for.
    Fair,
    Clock(Option<TimeControl>),
    SecondClock(Option<TimeControl>),
    Coach([bool; 2]),
    TouchMove(bool),
    Strict(bool),
    Shuffle(bool),
}

impl<R: Playable> NewGameForm<R> {
    pub fn items(&self) -> Vec<Item> {
        use Item::*;
        let is_from_start = self.start == Game::default();
        let is_shown = |item: &Item| match item {
            Name(1) => self.level.is_none(),
            Odds | SmallGames => is_from_start,
            Ladder => is_from_start && self.level.is_some(),
            SecondClock => self.clock.is_some(),
            More => !self.shows_all,
            TouchMove | Strict | Position => self.shows_all,
            Shuffle => self.shows_all && Self::IS_DRAUGHTS,
            Start | Opponent | Name(_) | White | Clock | Coach => true,
        };
        let players = [Start, Opponent, Name(0), Name(1), White, Odds];
        let options = [Clock, SecondClock, Coach, SmallGames, Ladder, More];
        let club = [TouchMove, Strict, Shuffle, Position];
        players.into_iter().chain(options).chain(club).filter(is_shown).collect()
    }

    /// What a row is set to, unless it is a name or a button.
    pub fn value(&self, item: Item) -> Option<Value> {
        Some(match item {
            Item::Opponent if self.chosen_engine().is_some() => Value::Engine,
            Item::Opponent => Value::Opponent(self.level),
            Item::White => Value::White(self.white),
            Item::Odds if self.is_fair() => Value::Fair,
            Item::Odds => Value::Odds(self.odds),
            Item::Clock => Value::Clock(self.clock),
            Item::SecondClock => Value::SecondClock(self.second_clock),
            Item::Coach => Value::Coach(self.coach.map(|is_on| is_on && !self.strict)),
            Item::TouchMove => Value::TouchMove(self.touch_move),
            Item::Strict => Value::Strict(self.strict),
            Item::Shuffle => Value::Shuffle(self.house.shuffle_draw),
            Item::Start
            | Item::Name(_)
            | Item::SmallGames
            | Item::Ladder
            | Item::More
            | Item::Position => {
                return None;
            }
        })
    }

    /// All that a row can be set to.
    pub fn values(&self, item: Item) -> Vec<Value> {
        fn or_none<T>(all: impl IntoIterator<Item = T>, of: fn(Option<T>) -> Value) -> Vec<Value> {
            [None].into_iter().chain(all.into_iter().map(Some)).map(of).collect()
        }
        match item {
            Item::Opponent => {
                let mut values = or_none(Level::ALL, Value::Opponent);
                values.extend(self.engine.as_ref().map(|_| Value::Engine));
                values
            }
            Item::White => or_none([0, 1], Value::White),
            Item::Odds => {
                // From either end of the row, the smallest odds come first.
                let ladder = || Odds::all(R::GAME).rev();
                let (received, given) = (
                    ladder().filter(|&it| it < Odds::EVEN),
                    ladder().filter(|&it| it > Odds::EVEN),
                );
                let fair = self.are_two_people().then_some(Value::Fair);
                let set = received.chain(given).map(Value::Odds);
                [Value::Odds(Odds::EVEN)].into_iter().chain(fair).chain(set).collect()
            }
            Item::Clock => or_none(TimeControl::presets(), Value::Clock),
            Item::SecondClock => or_none(TimeControl::presets(), Value::SecondClock),
            Item::Coach => {
                let all = [[false, false], [true, false], [false, true], [true, true]].into_iter();
                all.filter(|[_, second]| !second || self.level.is_none())
                    .map(Value::Coach)
                    .collect()
            }
            Item::TouchMove => [false, true].map(Value::TouchMove).into(),
            Item::Strict => [false, true].map(Value::Strict).into(),
            Item::Shuffle => [false, true].map(Value::Shuffle).into(),
            Item::Start
            | Item::Name(_)
            | Item::SmallGames
            | Item::Ladder
            | Item::More
            | Item::Position => Vec::new(),
        }
    }

    pub fn set(&mut self, value: Value) {
        match value {
            Value::Opponent(level) => (self.level, self.engine_plays) = (level, false),
            Value::Engine => (self.level, self.engine_plays) = (Some(Level::MAX), true),
            Value::White(seat) => self.white = seat,
            Value::Odds(odds) => (self.odds, self.wants_fair) = (odds, false),
            Value::Fair => (self.odds, self.wants_fair) = (Odds::EVEN, true),
            Value::Clock(clock) => self.clock = clock,
            Value::SecondClock(clock) => self.second_clock = clock,
            Value::Coach(coach) => (self.coach, self.strict) = (coach, false),
            Value::TouchMove(is_on) => self.touch_move = is_on,
            Value::Strict(is_on) => self.strict = is_on,
            Value::Shuffle(is_on) => self.house.shuffle_draw = is_on,
        }
        self.coach[1] &= self.level.is_none();
    }
}
