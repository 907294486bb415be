//! Who plays, and on what terms.

use damier_engine::{Level, SmallGame};
use damier_rules::Side;

use super::{HalfPoints, TimeControl};

/// Each pair is White's, then Black's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// A name is empty where none was given.
    pub names: [String; 2],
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
}

/// The computer as a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub side: Side,
    pub level: Level,
    pub seed: u64,
}

impl Setup {
    pub fn is_computer(&self, side: Side) -> bool {
        self.computer.is_some_and(|computer| computer.side == side)
    }

    /// The name of the person who plays `side`, if one was given.
    pub fn name(&self, side: Side) -> Option<&str> {
        Some(self.names[side as usize].as_str())
            .filter(|name| !name.is_empty() && !self.is_computer(side))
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
            touch_move: self.touch_move,
            time: self.time.map(swap),
            computer: self.computer.map(|computer| Opponent {
                side: !computer.side,
                seed,
                ..computer
            }),
            engine: self.engine.clone(),
            coach: swap(self.coach),
            strict: self.strict,
            small: self.small,
            earlier_games: self.earlier_games.map(swap),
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
