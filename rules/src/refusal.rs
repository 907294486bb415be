//! Why a move is refused, and the ids by which programs know the rules.

use crate::{GameKind, Kind, Square, Squares, chess, draughts};

/// The rule that an attempted move breaks, with the squares that show it.
///
/// ```
/// use damier_rules::{GameKind, Letters, Rules, draughts};
///
/// let position: draughts::Position = "W:W28,45:B23".parse()?;
/// let refusal = position.read_move("45-40", Letters::English).unwrap_err();
/// assert_eq!(refusal.id(), "must-capture");
/// assert!(refusal.squares().contains(GameKind::Draughts.square("28").unwrap()));
/// # Ok::<(), damier_rules::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.id())]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// What was entered is not a move at all.
    Unreadable,
    /// Nothing stands on the start square.
    EmptySquare(Square),
    /// A written move names no start square, and the player has no piece that it could mean.
    NoSuchPiece(Kind),
    /// A move says that it takes a piece of this kind, and there is none to take there.
    NoSuchVictim(Kind),
    /// The piece on this square is the other player's.
    NotYourPiece(Square),
    /// Several legal moves fit.
    Ambiguous {
        /// Each of them, written so that it reads back as itself.
        candidates: Vec<String>,
        /// The squares that tell them apart.
        squares: Squares,
    },
    /// The piece on this square was touched, and must be the one to move.
    TouchMove(Square),
    /// A rule of chess.
    Chess(chess::Foul),
    /// A rule of draughts.
    Draughts(draughts::Foul),
}

rule_ids! {
    pub fn Refusal: id(self: &Self) {
        Refusal::GameOver => "game-over",
        Refusal::Unreadable => "unreadable",
        Refusal::EmptySquare(_) | Refusal::NoSuchPiece(_) | Refusal::NoSuchVictim(_) => "empty-square",
        Refusal::NotYourPiece(_) => "not-your-piece",
        Refusal::Ambiguous { .. } => "ambiguous",
        Refusal::TouchMove(_) => "touch-move",
    } else {
        Refusal::Chess(foul) => foul.id(),
        Refusal::Draughts(foul) => foul.id(),
    }
}

impl Refusal {
    /// The squares to point at.
    pub fn squares(&self) -> Squares {
        match self {
            Refusal::GameOver | Refusal::Unreadable => Squares::NONE,
            Refusal::NoSuchPiece(_) | Refusal::NoSuchVictim(_) => Squares::NONE,
            Refusal::EmptySquare(at) | Refusal::NotYourPiece(at) | Refusal::TouchMove(at) => {
                Squares::from(*at)
            }
            Refusal::Ambiguous { squares, .. } => *squares,
            Refusal::Chess(foul) => foul.squares(),
            Refusal::Draughts(foul) => foul.squares(),
        }
    }
}

impl From<chess::Foul> for Refusal {
    fn from(foul: chess::Foul) -> Refusal {
        Refusal::Chess(foul)
    }
}

impl From<draughts::Foul> for Refusal {
    fn from(foul: draughts::Foul) -> Refusal {
        Refusal::Draughts(foul)
    }
}

/// Defines a type's method `id` and its list `IDS` from one table, so that the list cannot miss a
/// variant. The arms after `else` delegate to another type, and are not listed.
macro_rules! rule_ids {
    (
        $vis:vis fn $name:ty: id($this:ident: $receiver:ty) { $($value:pat => $id:literal,)* }
        $(else { $($other:pat => $asked:expr,)* })?
    ) => {
        impl $name {
            /// The ids of this type's own variants.
            $vis const IDS: &[&str] = &[$($id),*];

            /// The rule id.
            $vis const fn id($this: $receiver) -> &'static str {
                match $this {
                    $($value => $id,)*
                    $($($other => $asked,)*)?
                }
            }
        }
    };
}
pub(crate) use rule_ids;

impl GameKind {
    /// The id of every [`Refusal`] that this game can give.
    ///
    /// ```
    /// assert!(damier_rules::GameKind::Chess.refusal_ids().any(|id| id == "pinned"));
    /// ```
    pub fn refusal_ids(self) -> impl Iterator<Item = &'static str> {
        let own = match self {
            GameKind::Chess => chess::Foul::IDS,
            GameKind::Draughts => draughts::Foul::IDS,
        };
        Refusal::IDS.iter().chain(own).copied()
    }
}
