//! Entering a move by pointing at squares, for both games.

use crate::{Refusal, Rules, Square, Squares};

/// What the rules answer to the squares pointed at so far.
///
/// ```
/// use damier_rules::{Entry, GameKind, Rules, chess};
///
/// let square = |name| GameKind::Chess.square(name).unwrap();
/// let start = chess::Position::default();
/// let Entry::Continue { next, .. } = start.enter(&[square("g1")]) else { panic!() };
/// assert_eq!(next, [square("f3"), square("h3")].into_iter().collect());
/// assert!(matches!(start.enter(&[square("g1"), square("f3")]), Entry::Done(_)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry<M> {
    /// The move is not complete. A piece that cannot move may be picked up, and has no `moves`.
    Continue {
        /// The squares that can come next.
        next: Squares,
        /// The legal moves that begin this way. Pointing at where one ends also enters it.
        moves: Vec<M>,
    },
    /// Several moves fit: promotions to different pieces, or captures by different routes.
    Choose(Vec<M>),
    /// The squares make this move.
    Done(M),
    /// The squares make no move.
    Refused(Refusal),
}

pub(crate) fn enter<R: Rules>(position: &R, squares: &[Square]) -> Entry<R::Move> {
    let moves = position.moves();
    if moves.is_empty() {
        return Entry::Refused(Refusal::GameOver);
    }
    let (Some(&from), Some((&last, begun))) = (squares.first(), squares.split_last()) else {
        let next = moves.iter().map(|&mv| R::ends(mv).0).collect();
        return Entry::Continue { next, moves: moves.to_vec() };
    };
    if let Err(refusal) = check_squares(position, squares) {
        return Entry::Refused(refusal);
    }

    let (mut next, mut going, mut complete, mut arriving) = (Squares::NONE, vec![], vec![], vec![]);
    for &mv in moves.iter().filter(|&&mv| R::ends(mv).0 == from) {
        let routes = position.routes(mv);
        let onward: Squares = routes
            .iter()
            .filter_map(|route| route.strip_prefix(squares)?.first().copied())
            .collect();
        if routes.iter().any(|route| route == squares) {
            complete.push(mv);
        } else if !onward.is_empty() {
            next |= onward;
            going.push(mv);
        } else if R::ends(mv).1 == last && routes.iter().any(|route| route.starts_with(begun)) {
            arriving.push(mv);
        }
    }

    // A square that is both a route's next landing and a move's end is taken as the landing.
    if complete.is_empty() && (begun.is_empty() || !going.is_empty()) {
        return Entry::Continue { next, moves: going };
    }
    let fitting = if complete.is_empty() { arriving } else { complete };
    match fitting[..] {
        [] => Entry::Refused(position.why_not(squares)),
        [mv] => Entry::Done(mv),
        _ => Entry::Choose(fitting),
    }
}

/// Checks that the squares are on the board, and that the first holds a piece of the mover's.
pub(crate) fn check_squares<R: Rules>(position: &R, squares: &[Square]) -> Result<(), Refusal> {
    if let Some(refusal) = squares.iter().find_map(|&square| R::unplayable(square)) {
        return Err(refusal);
    }
    let &from = squares.first().ok_or(Refusal::Unreadable)?;
    match position.piece_at(from) {
        None => Err(Refusal::EmptySquare(from)),
        Some(piece) if piece.side != position.turn() => Err(Refusal::NotYourPiece(from)),
        Some(_) => Ok(()),
    }
}
