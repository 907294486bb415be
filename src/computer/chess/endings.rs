//! Endings that the usual terms misjudge: the chase of a bare king, and leads that do not win.

use damier_rules::Kind::{Bishop, Knight, Pawn, Queen, Rook};

use super::board::{Army, Board, DARK, FILE_A, FILE_H, centrality, distance};
use super::weights as w;
use crate::computer::bits::count;
use crate::computer::playable::worth;
use crate::computer::score::{Score, UNIT};
use crate::computer::taper::Taper;

/// With more pieces than this on the board, none of these endings is near.
const FEW_OFFICERS: i32 = 6;

/// The [`promise`] of a lead that counts in full.
const WHOLE: Score = 128;
/// What a lead has beyond this counts in full, whatever its promise.
const DOUBTFUL: Score = 3 * UNIT;
const QUEENSIDE: u64 = FILE_A * 0x0F;

/// What a lead of `score`, which is ours, is really worth.
pub fn worth_of_lead(board: &Board, score: Score, phase: i32) -> Score {
    let doubt = score.min(DOUBTFUL) * (WHOLE - promise(board).blend(phase)) / WHOLE;
    in_known_endings(board, score - doubt)
}

/// How much of our lead counts: less with few pawns, on one wing, or with opposite bishops.
fn promise(board: &Board) -> Taper {
    let Board { ours, theirs, .. } = board;
    let (pawns, bishops) = (ours[Pawn] | theirs[Pawn], ours[Bishop] | theirs[Bishop]);
    let officers = ours.officers() | theirs.officers();
    let are_opposite = [(DARK, !DARK), (!DARK, DARK)]
        .into_iter()
        .any(|(a, b)| ours[Bishop] & a == 0 && theirs[Bishop] & b == 0)
        && ours[Bishop] != 0
        && theirs[Bishop] != 0;
    w::PAWNS_LEFT[count(ours[Pawn]).min(8) as usize]
        + w::ONE_WING * i32::from(pawns & QUEENSIDE == 0 || pawns & !QUEENSIDE == 0)
        + w::OPPOSITE_BISHOPS[usize::from(officers == bishops)] * i32::from(are_opposite)
        + w::PAWNS_ONLY * i32::from(officers == 0)
}

/// Our lead of `score`, corrected in the endings whose outcome is known.
fn in_known_endings(board: &Board, score: Score) -> Score {
    let Board { ours, theirs, .. } = board;
    let is_bare = theirs.officers() == 0;
    if !is_bare && count(ours.officers() | theirs.officers()) > FEW_OFFICERS {
        return score;
    }
    let (our_force, their_force) = (force(ours), force(theirs));
    let has_two_knights = ours.officers() == ours[Knight] && our_force == 2 * worth(Knight);
    if ours[Pawn] == 0 && (our_force - their_force <= worth(Bishop) || has_two_knights) {
        return score / if our_force < worth(Rook) || is_bare { 32 } else { 6 };
    }
    if is_bare && our_force >= worth(Rook) || ours[Pawn] | theirs[Pawn] == 0 {
        return score + chase(board);
    }
    if is_bare && is_held(board) { score / 16 } else { score }
}

fn force(army: &Army) -> Score {
    [Knight, Bishop, Rook, Queen].into_iter().map(|kind| worth(kind) * count(army[kind])).sum()
}

/// Rewards driving their king to where it can be mated, and bringing ours up.
fn chase(board: &Board) -> Score {
    let Board { ours, theirs, .. } = board;
    let (hunter, prey) = (ours.king(), theirs.king());
    let steps = i32::from((hunter % 8).abs_diff(prey % 8) + (hunter / 8).abs_diff(prey / 8));
    let cornered = if ours[Rook] | ours[Queen] == 0 && count(ours[Bishop]) == 1 {
        // A bishop and a knight mate only in a corner of the bishop's colour.
        let file = if ours[Bishop] & DARK == 0 { 7 - prey % 8 } else { prey % 8 };
        50 * i32::from((file + prey / 8).abs_diff(7))
    } else {
        20 * (6 - centrality(prey))
    };
    2 * UNIT + cornered + 12 * (14 - steps)
}

/// Whether their king stops our pawns for good: rook's pawns with no bishop for the corner, or a
/// lone pawn whose king is not ahead of it.
fn is_held(board: &Board) -> bool {
    let Board { ours, theirs, .. } = board;
    let holds_corner = |(file, corner, colour): (u64, u8, u64)| {
        ours[Pawn] & !file == 0
            && ours.officers() & !(ours[Bishop] & !colour) == 0
            && distance(theirs.king(), corner) <= 1
    };
    if [(FILE_A, 56, !DARK), (FILE_H, 63, DARK)].into_iter().any(holds_corner) {
        return true;
    }
    let pawn = ours[Pawn].trailing_zeros() as u8;
    ours.officers() == 0
        && count(ours[Pawn]) == 1
        && pawn / 8 < 5
        && ours.king() / 8 <= pawn / 8
        && [pawn + 8, pawn + 16].contains(&theirs.king())
}
