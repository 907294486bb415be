//! A check, and the three ways out of it.

use crate::{Square, Squares};

/// A king under attack, and what can be done about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    /// Where the king stands.
    pub king: Square,
    /// The pieces that attack it.
    pub attackers: Squares,
    /// Moving the king, other than onto an attacker. Open, it holds the safe squares.
    pub flee: Way,
    /// Putting a piece in between. Open, it holds the pieces that can.
    pub block: Way,
    /// Taking the attacker. Open, it holds the pieces that can.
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
