//! The cues that only chess has, for the model of people's choices: pieces on their squares, and what
//! a piece meets where it lands.

use damier_rules::Kind::{King, Pawn, Queen};
use damier_rules::bits::{count, indices};
use damier_rules::chess::{Move, Position, attacks};
use damier_rules::{Rules, Side};

use super::board::{Army, Board, FILE_A, KINDS, beside, distance};
use crate::cues::{Cues, grade};
use crate::playable::Playable;
use crate::score::UNIT;

pub fn of_position(position: &Position, cues: &mut Cues) {
    let Board { ours, theirs } = Board::seen_by(position, position.turn());
    for army in [ours, theirs] {
        cues.note_each([6, 64], pieces(&army, u64::MAX).map(|(kind, at)| [kind, at.into()]));
    }
    cues.note([5], [grade(position.count().plies.into(), &[1, 2, 4, 10])]);
}

pub fn of_move(position: &Position, mv: Move, cues: &mut Cues) {
    let (side, moved, kind) = (position.turn(), mv.kind(), mv.kind() as i32);
    let (before, after) =
        (Board::seen_by(position, side), Board::seen_by(&position.after(mv), side));
    let [from, to] = [mv.bits().0, mv.bits().1].map(|at| at ^ side.pick(0, 56));
    cues.note([6, 64], [kind, from.into()]);
    cues.note([6, 64], [kind, to.into()]);
    cues.note_each([6, 5], pieces(&before.theirs, 1 << to).map(|(victim, _)| [kind, victim]));
    // Even a bare FEN hints at a recapture: the count has just been reset, and material is owed.
    let (gain, is_reset) = (position.gain(mv) / UNIT, position.count().plies == 0);
    let lead = grade(position.material() / UNIT + gain, &[-4, -1, 0, 1, 2, 3, 5]);
    let taken = (gain > 0).then(|| [is_reset.into(), grade(gain, &[3, 5, 9]), lead]);
    cues.note_each([2, 4, 8], taken);
    let is_free = gain > 0 && position.see_at_least(mv, gain * UNIT);
    cues.note_each([2, 8], is_free.then_some([is_reset.into(), (to / 8).into()]));
    cues.note_each([2], position.becomes(mv).map(|kind| [(kind == Queen).into()]));
    cues.note_each([2], (moved == King && distance(from, to) > 1).then_some([(to > from).into()]));
    for king in [before.ours.king(), before.theirs.king()] {
        let nearer = distance(from, king) - distance(to, king);
        cues.note([6, 5, 3], [kind, distance(to, king) - 1, nearer + 1]);
    }

    // What the piece bears on from each of its squares, and what it would through one piece.
    for (board, at) in [(&before, from), (&after, to)] {
        let occupied = board.ours.all | board.theirs.all;
        let reach = attacks(moved.of(Side::White), at, occupied);
        let beyond = attacks(moved.of(Side::White), at, occupied & !reach) & !reach;
        for (army, squares) in
            [(&board.ours, reach), (&board.theirs, reach), (&board.theirs, beyond)]
        {
            cues.note_each([6, 6], pieces(army, squares).map(|(other, _)| [kind, other]));
        }
        let court = attacks(King.of(Side::White), board.theirs.king(), 0);
        cues.note([6, 4], [kind, count(reach & court)]);
        cues.note([6, 6], [kind, count(reach & !board.ours.all) / 2]);
        let file = FILE_A << (at % 8);
        let ahead = (file | beside(file)) & u64::MAX << (at | 7) << 1;
        let pawns = [
            board.ours[Pawn] & file & !(1 << at),
            board.theirs[Pawn] & file,
            board.theirs[Pawn] & ahead,
        ];
        let [own, facing, stopping] = pawns.map(|set| i32::from(set != 0));
        cues.note([6, 2, 3], [kind, own, facing + stopping]);
    }

    // The pieces within two steps of where it lands, by their offset.
    let group = match moved {
        Pawn => 0,
        King => 2,
        _ => 1,
    };
    let offset = |at: u8, axis: fn(u8) -> u8| i32::from(axis(at)) - i32::from(axis(to)) + 2;
    let ring = attacks(King.of(Side::White), to, 0);
    let wide = ring | beside(ring);
    let near = (wide | wide << 8 | wide >> 8) & !(1 << to);
    for army in [&after.ours, &after.theirs] {
        let place = |(other, at)| [group, other, offset(at, |at| at % 8), offset(at, |at| at / 8)];
        cues.note_each([3, 6, 5, 5], pieces(army, near).map(place));
    }
}

/// The kind and the square of each piece of `army` on `squares`.
fn pieces(army: &Army, squares: u64) -> impl Iterator<Item = (i32, u8)> {
    KINDS
        .into_iter()
        .flat_map(move |kind| indices(army[kind] & squares).map(move |at| (kind as i32, at)))
}
