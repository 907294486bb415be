//! How a game stands: a check and its ways out, the endings, and the draws that can be claimed.

use crate::refusal::rule_ids;
use crate::{Square, Squares};

/// How the last position of a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Play goes on.
    Ongoing,
    /// Play goes on, and the side to move is in check.
    Check,
    /// The rules have ended the game.
    Over(Ending),
}

impl Status {
    /// The rule id: `ongoing`, `check`, or the ending's own.
    pub const fn id(self) -> &'static str {
        match self {
            Status::Ongoing => "ongoing",
            Status::Check => "check",
            Status::Over(ending) => ending.id(),
        }
    }

    /// The ending, if the game has one.
    pub const fn ending(self) -> Option<Ending> {
        match self {
            Status::Over(ending) => Some(ending),
            Status::Ongoing | Status::Check => None,
        }
    }
}

/// An end that the rules bring about by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Chess: the side to move is in check and has no move.
    Checkmate,
    /// Chess: the side to move is not in check and has no move.
    Stalemate,
    /// Chess: nobody can mate with what is left.
    InsufficientMaterial,
    /// Chess: the same position for the fifth time.
    Fivefold,
    /// Chess: 75 moves each with no capture and no pawn move.
    SeventyFiveMoves,
    /// Draughts: the side to move has no piece.
    NoPieces,
    /// Draughts: the side to move has pieces and no move.
    Blocked,
    /// Draughts: the same position for the third time.
    Threefold,
    /// Draughts: 25 moves each with no capture and no move of a man.
    TwentyFiveMoves,
    /// Draughts: 16 moves each of a lone king against three pieces.
    SixteenMoves,
    /// Draughts: 5 moves each of a lone king against one or two pieces.
    FiveMoves,
    /// Draughts, as a house rule: a king has arrived on the same square twice.
    Shuffle,
}

rule_ids! {
    pub fn Ending: id(self: Self) {
        Ending::Checkmate => "checkmate",
        Ending::Stalemate => "stalemate",
        Ending::InsufficientMaterial => "insufficient-material",
        Ending::Fivefold => "fivefold",
        Ending::SeventyFiveMoves => "seventy-five-moves",
        Ending::NoPieces => "no-pieces",
        Ending::Blocked => "blocked",
        Ending::Threefold => "threefold",
        Ending::TwentyFiveMoves => "twenty-five-moves",
        Ending::SixteenMoves => "sixteen-moves",
        Ending::FiveMoves => "five-moves",
        Ending::Shuffle => "shuffle",
    }
}

impl Ending {
    /// Whether the side to move has lost. Every other ending is a draw.
    pub const fn is_loss(self) -> bool {
        matches!(self, Ending::Checkmate | Ending::NoPieces | Ending::Blocked)
    }
}

/// A draw that either chess player may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// The same position for the third time.
    Threefold,
    /// A threefold repetition in which one side gave check with every move.
    PerpetualCheck,
    /// 50 moves each with no capture and no pawn move.
    FiftyMoves,
}

rule_ids! {
    pub fn Claim: id(self: Self) {
        Claim::Threefold => "threefold",
        Claim::PerpetualCheck => "perpetual-check",
        Claim::FiftyMoves => "fifty-moves",
    }
}

/// A count of plies that ends in a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The draw that it leads to.
    pub ending: Ending,
    /// The plies counted so far.
    pub plies: u16,
    /// The plies after which the game is drawn.
    pub limit: u16,
}

impl Count {
    /// The plies that may still be played.
    pub const fn left(self) -> u16 {
        self.limit.saturating_sub(self.plies)
    }
}

/// Rules that players may add to the official ones. The default adds none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    /// Draughts is drawn when one king arrives on the same square for the second time, with no
    /// capture or move of a man in between.
    pub shuffle_draw: bool,
}

/// A king under attack, and what can be done about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    /// Where the king stands.
    pub king: Square,
    /// The pieces that attack it.
    pub attackers: Squares,
    /// Moving the king, other than onto an attacker. If open, it holds the safe squares.
    pub flee: Way,
    /// Putting a piece in between. If open, it holds the pieces that can.
    pub block: Way,
    /// Taking the attacker. If open, it holds the pieces that can.
    pub take: Way,
}

/// Whether one way out of check is open, or what closes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// It works, with these squares.
    Open(Squares),
    /// Every square around the king is occupied or attacked.
    Surrounded,
    /// Two pieces give check, and one move cannot stop both.
    DoubleCheck,
    /// There is no square between the attacker and the king.
    NoGap,
    /// No piece can get there.
    OutOfReach,
    /// This piece could get there, were it not pinned.
    Pinned(Square),
    /// Only the king could take, and this piece protects the attacker.
    Protected(Square),
}
