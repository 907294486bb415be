//! How good a position is for the side to move.

use damier_rules::{Ending, Status};

/// Hundredths of a pawn or of a man. Beyond [`DECIDED`], a forced end of the game.
pub type Score = i32;

/// One pawn, or one man.
pub const UNIT: Score = 100;
pub const DRAW: Score = 0;
/// An ending that the tables know to be won, where no mate has been seen. The evaluation is added.
pub const WON: Score = 60 * UNIT;
/// From this score on a game is surely won, whether or not its end has been seen.
pub const SURE: Score = 50 * UNIT;
/// A game won on the board. A win that is `n` plies away scores `WIN - n`.
pub const WIN: Score = 30_000;
/// No evaluation reaches this, and every forced win passes it.
pub const DECIDED: Score = WIN - 1_000;
pub const INFINITE: Score = WIN + 1;

/// The score of having lost, `ply` plies from the root.
pub const fn lost_at(ply: usize) -> Score {
    ply as Score - WIN
}

/// The score of a game that goes no further, `ply` plies from the root: lost, or else drawn.
pub fn final_score(status: Status, ply: usize) -> Score {
    if status.ending().is_some_and(Ending::is_loss) { lost_at(ply) } else { DRAW }
}

/// Whether the score stands for a forced win or loss.
pub const fn is_decided(score: Score) -> bool {
    score.abs() >= DECIDED
}

/// The score of the move that leads to a position with this score.
pub fn a_ply_earlier(score: Score) -> Score {
    if is_decided(score) { score.signum() - score } else { -score }
}

/// How many of its own moves the side to move needs to win, if the score is a forced win.
pub fn moves_to_win(score: Score) -> Option<u32> {
    (score >= DECIDED).then(|| (WIN - score).unsigned_abs().div_ceil(2))
}
