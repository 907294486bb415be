//! What our side threatens: their pieces, and their king.

use damier_rules::Kind::{Bishop, King, Knight, Pawn, Queen, Rook};

use super::board::Board;
use super::pieces::{Reach, reached};
use super::weights as w;
use crate::computer::bits::count;
use crate::computer::taper::Taper;

/// No attack is rated above this before it has won something.
const GREATEST_DANGER: i32 = 600;

/// What our threats are worth, given what each side attacks.
pub fn score(board: &Board, reach: &Reach, their_reach: &Reach) -> Taper {
    on_pieces(board, reach, their_reach) + on_king(board, reach, their_reach)
}

fn on_pieces(board: &Board, reach: &Reach, their_reach: &Reach) -> Taper {
    let theirs = &board.theirs;
    let [pawns, knights, bishops, rooks, ..] = reach.kinds;
    let by_lesser = (knights | bishops) & (theirs[Rook] | theirs[Queen]) | rooks & theirs[Queen];
    let loose = theirs.all & !theirs[King] & reach.all & !their_reach.all;
    let turn = usize::from(board.is_our_turn);
    w::ATTACK_BY_PAWN[turn] * i32::from(pawns & theirs.officers() != 0)
        + w::ATTACK_BY_LESSER[turn] * i32::from(by_lesser != 0)
        + w::ATTACK_ON_LOOSE[turn] * count(loose)
}

fn on_king(board: &Board, reach: &Reach, their_reach: &Reach) -> Taper {
    let king = board.theirs.king();
    let guarded =
        their_reach.kinds[Pawn as usize..King as usize].iter().fold(0, |all, set| all | set);
    let weak = their_reach.kinds[King as usize] & reach.all & !guarded;
    let mut pressure = reach.pressure + w::WEAK_SQUARE * count(weak);

    let safe = !(their_reach.all | board.ours.all);
    let [leaps, diagonals, lines] = [Knight, Bishop, Rook].map(|kind| reached(board, kind, king));
    let checks = [(Knight, leaps), (Bishop, diagonals), (Rook, lines), (Queen, diagonals | lines)];
    for (kind, squares) in checks {
        let can_check = squares & safe & reach.kinds[kind as usize] != 0;
        pressure += w::SAFE_CHECK[kind as usize] * i32::from(can_check);
    }
    let pressure = (pressure + w::NO_QUEEN * i32::from(board.ours[Queen] == 0)).max(0);
    let danger = (pressure * pressure / 96).min(GREATEST_DANGER);
    Taper(danger, danger / 8)
}
