//! Endings that theory knows, with any number of pieces: the chase of a bare king, and leads that do
//! not win.

use damier_rules::Kind::{Bishop, King, Knight, Pawn, Queen, Rook};
use damier_rules::Side;
use damier_rules::bits::{count, indices};
use damier_rules::chess::Position;

use super::board::{Army, Board, DARK, FILE_A, FILE_H, centrality, distance};
use crate::playable::worth;
use crate::score::{Score, UNIT};

/// Whether any of these endings can apply: a side has only pawns, or no pawn.
#[inline]
pub fn are_near(position: &Position) -> bool {
    let armies = Side::BOTH.map(|side| Army::of(position, side));
    armies.iter().any(|army| army.officers() == 0 || army[Pawn] == 0)
}

/// The side that has a rook or a queen against a bare king.
#[inline]
pub fn sure_winner(position: &Position) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| {
        let (ours, theirs) = (Army::of(position, side), Army::of(position, !side));
        theirs.all == theirs[King] && theirs.all != 0 && ours[Rook] | ours[Queen] != 0
    })
}

/// Corrects `score`, which is the lead of `board.ours`.
pub fn worth_of_lead(board: &Board, score: Score) -> Score {
    let Board { ours, theirs } = board;
    if ours[King] == 0 || theirs[King] == 0 {
        return score;
    }
    let is_bare = theirs.officers() == 0;
    let (our_force, their_force) = (force(ours), force(theirs));
    let has_two_knights = ours.officers() == ours[Knight] && our_force == 2 * worth(Knight);
    let is_slight = our_force - their_force <= worth(Bishop) && our_force <= worth(Queen);
    if ours[Pawn] == 0 && (is_slight || has_two_knights) {
        return score / if our_force < worth(Rook) || is_bare { 32 } else { 6 };
    }
    let can_mate = our_force >= worth(Rook);
    if is_bare && !can_mate && is_held(board) {
        return score / 16;
    }
    if is_bare && our_force > 0 && theirs[Pawn] == 0 {
        // The network was trained on few such positions, so its score counts for little here.
        let pawns = indices(ours[Pawn]).map(|at| UNIT + 10 * Score::from(at / 8));
        let chase = if can_mate { chase(board) } else { 0 };
        return our_force + pawns.sum::<Score>() + score / 4 + chase;
    }
    score
}

fn force(army: &Army) -> Score {
    [Knight, Bishop, Rook, Queen].into_iter().map(|kind| worth(kind) * count(army[kind])).sum()
}

/// Rewards driving their king to the edge, and bringing ours up.
fn chase(board: &Board) -> Score {
    let Board { ours, theirs } = board;
    let (hunter, prey) = (ours.king(), theirs.king());
    let steps = i32::from((hunter % 8).abs_diff(prey % 8) + (hunter / 8).abs_diff(prey / 8));
    2 * UNIT + 20 * (6 - centrality(prey)) + 12 * (14 - steps)
}

/// Whether their king stops our pawns for good: rook's pawns with no bishop for the corner.
fn is_held(board: &Board) -> bool {
    let Board { ours, theirs } = board;
    let holds_corner = |(file, corner, colour): (u64, u8, u64)| {
        ours[Pawn] & !file == 0
            && ours.officers() & !(ours[Bishop] & !colour) == 0
            && distance(theirs.king(), corner) <= 1
    };
    [(FILE_A, 56, !DARK), (FILE_H, 63, DARK)].into_iter().any(holds_corner)
}
