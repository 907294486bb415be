//! Draughts agrees with a slow generator that follows the rulebook square by square.

use std::collections::BTreeSet;

use damier_rules::draughts::Position;
use damier_rules::{Kind, Piece, Rules, Square, Squares};

use super::positions;

/// The start and each landing, then the pieces taken in the order of their squares.
type Route = (Vec<Square>, Vec<Square>);

const DIAGONALS: [(i8, i8); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

/// The squares from `from` to the edge.
fn ray(from: Square, (files, ranks): (i8, i8)) -> impl Iterator<Item = Square> {
    let step = move |at: &Square| {
        Square::new(at.file().checked_add_signed(files)?, at.rank().checked_add_signed(ranks)?)
    };
    std::iter::successors(Some(from), step).skip(1)
}

fn range(piece: Piece) -> usize {
    if piece.kind == Kind::Man { 1 } else { 9 }
}

/// Adds every capture that begins with `route`.
fn capture(position: &Position, piece: Piece, route: &Route, found: &mut Vec<Route>) {
    let (squares, taken) = route;
    let is_free = |at: &Square| *at == squares[0] || position.piece_at(*at).is_none();
    let here = squares[squares.len() - 1];
    for diagonal in DIAGONALS {
        let Some(victim) = ray(here, diagonal).take(range(piece)).find(|at| !is_free(at)) else {
            continue;
        };
        if position.piece_at(victim).unwrap().side == piece.side || taken.contains(&victim) {
            continue;
        }
        for landing in ray(victim, diagonal).take(range(piece)).take_while(is_free) {
            let mut longer = route.clone();
            longer.0.push(landing);
            longer.1.push(victim);
            longer.1.sort();
            capture(position, piece, &longer, found);
            found.push(longer);
        }
    }
}

fn naive_routes(position: &Position) -> BTreeSet<Route> {
    let mut found = Vec::new();
    for (from, piece) in position.pieces().filter(|(_, piece)| piece.side == position.turn()) {
        capture(position, piece, &(vec![from], vec![]), &mut found);
        for diagonal in DIAGONALS {
            if piece.kind == Kind::FlyingKing || diagonal.1 == piece.side.pick(1, -1) {
                let steps = ray(from, diagonal).take(range(piece));
                let steps = steps.take_while(|&to| position.piece_at(to).is_none());
                found.extend(steps.map(|to| (vec![from, to], vec![])));
            }
        }
    }
    let most = found.iter().map(|(_, taken)| taken.len()).max();
    found.into_iter().filter(|(_, taken)| Some(taken.len()) == most).collect()
}

fn naive_after(position: &Position, (from, to): (Square, Square), taken: Squares) -> Position {
    let mut piece = position.piece_at(from).unwrap();
    if to.rank() == piece.side.pick(9, 0) {
        piece.kind = Kind::FlyingKing;
    }
    let others = position.pieces().filter(|&(at, _)| at != from && !taken.contains(at));
    Position::from_pieces(!piece.side, &others.chain([(to, piece)]).collect::<Vec<_>>()).unwrap()
}

#[test]
fn the_same_routes_are_legal_and_those_that_agree_are_one_move() {
    let mut longest = 0;
    for position in positions::<Position>(2, 15) {
        let (moves, expected) = (position.moves(), naive_routes(&position));
        let routes = moves.iter().flat_map(|&mv| {
            let taken: Vec<Square> = position.taken(mv).iter().collect();
            position.routes(mv).into_iter().map(move |squares| (squares, taken.clone()))
        });
        assert_eq!(routes.collect::<BTreeSet<_>>(), expected, "{position}");

        let distinct = expected.iter().map(|(squares, taken)| (squares[0], squares.last(), taken));
        assert_eq!(moves.len(), distinct.collect::<BTreeSet<_>>().len(), "{position}");
        longest = longest.max(expected.first().map_or(0, |(_, taken)| taken.len()));
    }
    assert!(longest >= 7, "the positions hold long captures: {longest}");
}

#[test]
fn each_move_leads_to_the_same_position() {
    for position in positions::<Position>(3, 3) {
        for &mv in position.moves().iter() {
            let expected = naive_after(&position, Position::ends(mv), position.taken(mv));
            assert!(position.after(mv).repeats(&expected), "{mv:?} in {position}");
        }
    }
}
