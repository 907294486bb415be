//! Who plays, and on what terms.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use damier_engine::{Level, SmallGame};
use damier_rules::Side;
use serde::{Deserialize, Serialize};

use super::{HalfPoints, TimeControl};

/// Each pair is White's, then Black's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// A name is empty where none was given.
    pub names: [String; 2],
    /// Whose names they are, once that has been looked up.
    pub people: [Option<PersonId>; 2],
    pub touch_move: bool,
    pub time: Option<[TimeControl; 2]>,
    pub computer: Option<Opponent>,
    /// The name of the outside engine that plays for the computer. It is only ever shown.
    pub engine: Option<String>,
    pub coach: [bool; 2],
    /// No hint, coach, evaluation or undo until the game is over.
    pub strict: bool,
    /// The small game, if it is not a whole one.
    pub small: Option<&'static SmallGame>,
    /// In a rematch, the score of the games before it.
    pub earlier_games: Option<HalfPoints>,
    /// Whether the players did not make all of their own moves, so that the result says nothing of
    /// their strength.
    pub is_unrated: bool,
    /// Whether each player now has the side that the other began with.
    pub has_swapped: bool,
    /// Whether the odds follow the players' results.
    pub is_fair: bool,
}

/// What a person is known by, whatever becomes of their name.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct PersonId(u64);

impl PersonId {
    /// Whoever has given no name.
    pub const GUEST: PersonId = PersonId(0);

    pub fn random() -> PersonId {
        PersonId(fastrand::u64(1..))
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for PersonId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<PersonId, ParseIntError> {
        u64::from_str_radix(text, 16).map(PersonId)
    }
}

impl From<PersonId> for String {
    fn from(id: PersonId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for PersonId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<PersonId, ParseIntError> {
        text.parse()
    }
}

/// The computer as a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub side: Side,
    pub level: Level,
    pub seed: u64,
}

impl Setup {
    /// The computer, unless an outside engine plays for it.
    pub fn character(&self) -> Option<Opponent> {
        self.computer.filter(|_| self.engine.is_none())
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.computer.is_some_and(|computer| computer.side == side)
    }

    /// The name of the person who plays `side`, if one was given.
    pub fn name(&self, side: Side) -> Option<&str> {
        Some(self.names[side as usize].as_str())
            .filter(|name| !name.is_empty() && !self.is_computer(side))
    }

    /// The name under which what `side` does is remembered. It is the guest's against the computer,
    /// but two who gave none cannot be told apart.
    pub fn seated(&self, side: Side) -> Option<&str> {
        self.name(side).or(self.is_computer(!side).then_some(""))
    }

    pub fn is_coached(&self, side: Side) -> bool {
        self.coach[side as usize] && !self.strict && !self.is_computer(side)
    }

    /// Each player on the other side, with their own time and coach. The computer gets `seed`.
    pub fn swapped(&self, seed: u64) -> Setup {
        fn swap<T>([white, black]: [T; 2]) -> [T; 2] {
            [black, white]
        }
        Setup {
            names: swap(self.names.clone()),
            people: swap(self.people),
            time: self.time.map(swap),
            computer: self.computer.map(|computer| Opponent {
                side: !computer.side,
                seed,
                ..computer
            }),
            coach: swap(self.coach),
            earlier_games: self.earlier_games.map(swap),
            ..self.clone()
        }
    }

    /// Draws lots for White, and says whether they swapped the players.
    pub fn draw_lots(&mut self, rng: &mut fastrand::Rng) -> bool {
        let swaps = rng.bool();
        if swaps {
            *self = self.swapped(self.computer.map_or(0, |computer| computer.seed));
        }
        swaps
    }
}
