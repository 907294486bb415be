//! Where a game that is chosen at run time becomes a type, and back.

use std::any::Any;
use std::fmt;

use damier_rules::{Rules, chess, draughts};

/// Evaluates `$body` with `$rules` naming the position type of a `GameKind`.
#[macro_export]
macro_rules! with_rules {
    ($game:expr, $rules:ident => $body:expr) => {
        match $game {
            damier_rules::GameKind::Chess => {
                type $rules = damier_rules::chess::Position;
                $body
            }
            damier_rules::GameKind::Draughts => {
                type $rules = damier_rules::draughts::Position;
                $body
            }
        }
    };
}

/// Evaluates `$body` with `$value` bound to what a [`ByGame`] holds.
#[macro_export]
macro_rules! with_game {
    ($any:expr, $value:ident => $body:expr) => {
        match $any {
            $crate::ByGame::Chess($value) => $body,
            $crate::ByGame::Draughts($value) => $body,
        }
    };
}

/// A position, a record or a table, of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByGame<C, D> {
    Chess(C),
    Draughts(D),
}

/// Declares `$name` as the [`ByGame`] of `$generic`, with the conversion that generic code needs.
#[macro_export]
macro_rules! by_game {
    ($(#[$doc:meta])* $name:ident = $generic:ident) => {
        $(#[$doc])*
        pub type $name = $crate::ByGame<
            $generic<damier_rules::chess::Position>,
            $generic<damier_rules::draughts::Position>,
        >;

        impl<R: damier_rules::Rules> From<$generic<R>> for $name {
            fn from(value: $generic<R>) -> $name {
                $crate::ByGame::from_any(Box::new(value))
            }
        }
    };
}

impl<C: Any, D: Any> ByGame<C, D> {
    /// What it holds, if that is a `T`.
    pub fn of_type<T: Any>(self) -> Option<T> {
        let value: Box<dyn Any> = with_game!(self, value => Box::new(value));
        value.downcast().ok().map(|value| *value)
    }

    /// Panics unless `value` is a `C` or a `D`, which the signature of each caller ensures.
    pub fn from_any(value: Box<dyn Any>) -> Self {
        match value.downcast() {
            Ok(chess) => ByGame::Chess(*chess),
            Err(other) => ByGame::Draughts(*other.downcast().expect("`Rules` is sealed")),
        }
    }
}

/// A position of either game.
pub type AnyPosition = ByGame<chess::Position, draughts::Position>;

impl AnyPosition {
    pub fn of(position: impl Rules) -> AnyPosition {
        ByGame::from_any(Box::new(position))
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_game!(self, position => position.fmt(f))
    }
}
