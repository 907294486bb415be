//! What our side threatens: their pieces, and their king.

use damier_rules::Kind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use damier_rules::Side;
use damier_rules::chess::attacks;

use super::board::{Board, KINDS, beside};
use super::pieces::{Reach, reached, ring};
use super::weights as w;
use crate::computer::bits::{count, indices};
use crate::computer::taper::Taper;

const THIRD_RANK: u64 = 0xFF << 16;
/// By file, the side of the board that a king there lives on.
const WINGS: [u64; 8] = [0x07, 0x0F, 0x0F, 0x3C, 0x3C, 0xF0, 0xF0, 0xE0];
/// Multiplies files into their squares on the five ranks nearest to them.
const THEIR_CAMP: u64 = 0x0101_0101_0100_0000;

/// What our threats are worth, given what each side attacks.
pub fn score(board: &Board, reach: &Reach, their_reach: &Reach) -> Taper {
    on_pieces(board, reach, their_reach) + on_king(board, reach, their_reach).squared()
}

fn on_pieces(board: &Board, reach: &Reach, their_reach: &Reach) -> Taper {
    let Board { ours, theirs, .. } = board;
    let [pawns, knights, bishops, rooks, _, king] = reach.kinds;
    let their_pawns = their_reach.kinds[Pawn as usize];
    let firm = their_pawns | their_reach.twice & !reach.twice;
    let weak = theirs.all & !theirs[King] & !firm & reach.all;
    let turn = usize::from(board.is_our_turn);

    let mut score = Taper::default();
    let targets =
        [pawns, (knights | bishops) & (weak | theirs.officers()), rooks & (weak | theirs[Queen])];
    for (squares, weights) in targets.into_iter().zip(&w::ATTACK[turn]) {
        for (&kind, &weight) in KINDS.iter().zip(weights) {
            score += weight * i32::from(squares & theirs[kind] != 0);
        }
    }
    let step = ours[Pawn] << 8 & !board.occupied();
    let pushes = step | (step & THIRD_RANK) << 8 & !board.occupied();
    let safe_pushes = pushes & !their_pawns & (reach.all | !their_reach.all);
    let loose = weak & !their_reach.all;
    score
        + w::LOOSE_PAWN[turn] * i32::from(loose & theirs[Pawn] != 0)
        + w::LOOSE_PIECE[turn] * i32::from(loose & !theirs[Pawn] != 0)
        + w::WEAK_TARGET * count(weak)
        + w::ATTACK_BY_KING * i32::from(weak & king != 0)
        + w::PUSH_THREAT * count(beside(safe_pushes) << 8 & theirs.officers())
        + w::CONTESTED * count(their_reach.all & !firm & reach.all)
        + on_queen(board, reach, their_reach)
        + pins(board)
}

/// The safe moves that would attack their queen.
fn on_queen(board: &Board, reach: &Reach, their_reach: &Reach) -> Taper {
    let Some(queen) = indices(board.theirs[Queen]).next() else { return Taper::default() };
    let safe = !(board.ours.all | their_reach.kinds[Pawn as usize] | their_reach.twice);
    let from = |kind: Kind| reached(board, kind, queen) & reach.kinds[kind as usize] & safe;
    w::QUEEN_CHASE[0] * i32::from(from(Knight) != 0)
        + w::QUEEN_CHASE[1] * i32::from((from(Bishop) | from(Rook)) & reach.twice != 0)
}

/// Their pieces that cannot leave the line to their king, and ours that would uncover a check.
fn pins(board: &Board) -> Taper {
    let Board { ours, theirs, .. } = board;
    let mut score = Taper::default();
    for kind in [Bishop, Rook] {
        let lines = attacks(kind.of(Side::White), theirs.king(), 0);
        for at in indices(lines & (ours[kind] | ours[Queen])) {
            let shield = reached(board, kind, at) & reached(board, kind, theirs.king());
            score += w::PINNED * i32::from(shield & theirs.officers() != 0)
                + w::UNCOVERS * i32::from(shield & ours.officers() != 0);
        }
    }
    score
}

/// The pressure on their king.
fn on_king(board: &Board, reach: &Reach, their_reach: &Reach) -> Taper {
    let king = board.theirs.king();
    let [.., their_queens, their_king] = their_reach.kinds;
    let weak = reach.all & !their_reach.twice & (!their_reach.all | their_king | their_queens);
    let wing = WINGS[usize::from(king % 8)] * THEIR_CAMP;
    let mut pressure = reach.pressure
        + w::PRESSURE[usize::from(board.is_our_turn)]
        + w::NO_QUEEN * i32::from(board.ours[Queen] == 0)
        + w::WEAK_SQUARE * count(weak & ring(board))
        + w::WING_ATTACK * (count(wing & reach.all) + count(wing & reach.twice))
        + w::WING_DEFENCE * count(wing & their_reach.all)
        + w::KNIGHT_GUARD * i32::from(their_reach.kinds[Knight as usize] & their_king != 0);

    let safe = !their_reach.all | weak & reach.twice;
    let [leaps, diagonals, lines] = [Knight, Bishop, Rook].map(|kind| reached(board, kind, king));
    pressure += w::EXPOSED * count((diagonals | lines) & !board.theirs.all);
    let checks = [(Knight, leaps), (Bishop, diagonals), (Rook, lines), (Queen, diagonals | lines)];
    for (index, (kind, squares)) in checks.into_iter().enumerate() {
        let squares = squares & reach.kinds[kind as usize] & !board.ours.all;
        pressure += w::SAFE_CHECK[index] * i32::from(squares & safe != 0)
            + w::RISKY_CHECK[index] * i32::from(squares & !safe != 0);
    }
    pressure
}
