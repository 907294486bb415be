//! A side that is said never to mate through locked pawns never does.

use std::collections::HashSet;

use damier_rules::chess::Position;
use damier_rules::{Ending, Kind, Rules, Side, Square};
use fastrand::Rng;

/// A wall of pawns that may have a gap, with the kings and a few more pieces anywhere.
fn walled(chance: &mut Rng) -> Option<Position> {
    let (mut placed, mut rank) = (Vec::new(), chance.u8(1..6));
    let mut file = chance.u8(..2);
    while file < 8 {
        placed.push((Square::new(file, rank)?, Kind::Pawn.of(Side::White)));
        placed.push((Square::new(file, rank + 1)?, Kind::Pawn.of(Side::Black)));
        let step = *chance.choice(&[1, 2, 2, 2, 3])?;
        if step == 1 {
            rank = if rank == 1 || rank < 5 && chance.bool() { rank + 1 } else { rank - 1 };
        }
        file += step;
    }
    let mut pieces = vec![Kind::King.of(Side::White), Kind::King.of(Side::Black)];
    for _ in 0..chance.usize(..4) {
        let kinds = [Kind::Pawn, Kind::Pawn, Kind::Bishop, Kind::Bishop, Kind::Knight, Kind::Rook];
        pieces.push(chance.choice(kinds)?.of(chance.choice(Side::BOTH)?));
    }
    for piece in pieces {
        let square = Square::new(chance.u8(..8), chance.u8(..8))?;
        placed.retain(|&(other, _)| other != square);
        placed.push((square, piece));
    }
    Position::from_pieces(chance.choice(Side::BOTH)?, &placed).ok()
}

#[test]
fn no_series_of_moves_mates_where_locked_pawns_are_said_to_bar_it() {
    let (chance, mut barred) = (&mut Rng::with_seed(7), 0);
    while barred < 200 {
        let (Some(start), Some(side)) = (walled(chance), chance.choice(Side::BOTH)) else {
            continue;
        };
        if start.can_win(side) {
            continue;
        }
        barred += 1;
        let (mut seen, mut to_try) = (HashSet::new(), vec![start]);
        while let Some(position) = to_try.pop().filter(|_| seen.len() < 5_000) {
            let is_mate = position.status().ending() == Some(Ending::Checkmate);
            assert!(!is_mate || position.turn() == side, "{start} leads to {position}");
            assert!(!position.can_win(side), "{start} leads to {position}");
            let moves = position.moves();
            to_try.extend(
                moves.iter().map(|&mv| position.after(mv)).filter(|next| seen.insert(next.key())),
            );
        }
    }
}
