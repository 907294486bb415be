//! Which rule a draughts move breaks.

use super::position::Board;
use super::routes::{self, Jumps};
use super::{index, mask, square, squares};
use crate::refusal::rule_ids;
use crate::{Refusal, Square, Squares};

/// A rule of draughts that a move breaks. Where several hold, the first listed is given.
///
/// In every variant `from` and `to` are the ends of the attempted move, or of its faulty leap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Foul {
    /// A light square was pointed `at`.
    LightSquare { at: Square },
    /// The target holds another piece.
    Occupied { to: Square },
    /// The capture `takes` so many pieces, and the one along `longest` takes more: its `victims`.
    MustCaptureMost { takes: usize, longest: Vec<Square>, victims: Squares },
    /// The capture stops on `to`, from where it could take any of `next`.
    CaptureUnfinished { to: Square, next: Squares },
    /// A leap crosses `piece`, which this move has already taken.
    JumpTwice { piece: Square },
    /// The squares share no diagonal.
    NotDiagonal { from: Square, to: Square },
    /// The mover's own `piece` stands between the squares.
    JumpOwnPiece { piece: Square },
    /// Two enemy pieces, `first` and `second`, stand between the squares.
    JumpTwoPieces { first: Square, second: Square },
    /// A man goes toward its own side over no piece.
    ManBackward { from: Square, to: Square },
    /// A man goes further than a step, and it is not a jump.
    ManTooFar { from: Square, to: Square },
    /// A plain move is played while each of `pieces` can capture.
    MustCapture { pieces: Squares },
}

rule_ids! {
    pub(crate) fn Foul: id(self: &Self) {
        Foul::LightSquare { .. } => "light-square",
        Foul::Occupied { .. } => "occupied",
        Foul::MustCaptureMost { .. } => "must-capture-most",
        Foul::CaptureUnfinished { .. } => "capture-unfinished",
        Foul::JumpTwice { .. } => "jump-twice",
        Foul::NotDiagonal { .. } => "not-diagonal",
        Foul::JumpOwnPiece { .. } => "jump-own-piece",
        Foul::JumpTwoPieces { .. } => "jump-two-pieces",
        Foul::ManBackward { .. } => "man-backward",
        Foul::ManTooFar { .. } => "man-too-far",
        Foul::MustCapture { .. } => "must-capture",
    }
}

impl Foul {
    pub(crate) fn squares(&self) -> Squares {
        match *self {
            Foul::LightSquare { at }
            | Foul::Occupied { to: at }
            | Foul::JumpTwice { piece: at }
            | Foul::JumpOwnPiece { piece: at } => at.into(),
            Foul::MustCaptureMost { ref longest, victims, .. } => {
                longest.first().map_or(victims, |&start| victims | start)
            }
            Foul::CaptureUnfinished { next: pieces, .. } | Foul::MustCapture { pieces } => pieces,
            Foul::NotDiagonal { from: a, to: b }
            | Foul::JumpTwoPieces { first: a, second: b }
            | Foul::ManBackward { from: a, to: b }
            | Foul::ManTooFar { from: a, to: b } => Squares::from(a) | b,
        }
    }
}

/// How the squares of a move were given.
#[derive(Clone, Copy)]
pub(super) enum Given<'a> {
    /// The end, with the pieces taken if they were named.
    Ends { to: Square, taken: Option<u64> },
    /// The start and two landings or more.
    Landings(&'a [Square]),
}

impl Given<'_> {
    fn fits(&self, route: &Jumps<'_>) -> bool {
        match *self {
            Given::Ends { to, taken } => {
                route.squares.last() == Some(&to) && taken.is_none_or(|taken| taken == route.taken)
            }
            Given::Landings(squares) => route.squares == squares,
        }
    }
}

/// Why an attempt by a piece of the mover's on `from` fits no legal move.
pub(super) fn explain(board: &Board, from: Square, attempt: Given<'_>) -> Refusal {
    let (mut finished, mut unfinished) = (0, None);
    routes::explore(board, index(from), u64::MAX, &mut |route| match route.squares.last() {
        Some(_) if route.next == 0 && attempt.fits(&route) => {
            finished = finished.max(route.taken.count_ones());
        }
        Some(&to) if attempt.fits(&route) => {
            unfinished = Some(Foul::CaptureUnfinished { to, next: squares(route.next) });
        }
        _ => {}
    });
    let foul = take_more(board, from, finished).or(unfinished).or_else(|| match attempt {
        Given::Ends { to, .. } => match leap(board, from, 0, from, to) {
            Ok(0) => must_capture(board),
            judged => judged.err(),
        },
        Given::Landings(squares) => follow(board, squares).err(),
    });
    foul.map_or(Refusal::Unreadable, Refusal::Draughts)
}

/// Why squares that were pointed at one by one lead to no legal move.
pub(super) fn pointed(board: &Board, squares: &[Square]) -> Refusal {
    let &[from, .., to] = squares else { return Refusal::Unreadable };
    let begun = &squares[..squares.len() - 1];

    // A route that leaves the longest capture is refused for taking too few, not as unfinished.
    let (mut most, mut skips_a_landing) = (0, false);
    routes::explore(board, index(from), u64::MAX, &mut |route| {
        if route.squares.starts_with(squares) {
            most = most.max(route.taken.count_ones());
        }
        skips_a_landing |= route.squares.starts_with(begun) && route.squares.last() == Some(&to);
    });
    if let Some(foul) = take_more(board, from, most) {
        foul.into()
    } else if begun.len() == 1 || skips_a_landing {
        explain(board, from, Given::Ends { to, taken: None })
    } else {
        // A plain step in the middle of a capture leaves that capture unfinished.
        match explain(board, from, Given::Landings(squares)) {
            Refusal::Unreadable => explain(board, from, Given::Landings(begun)),
            refusal => refusal,
        }
    }
}

/// Shows a capture that takes more than `takes` pieces, by the piece on `from` if it has one.
fn take_more(board: &Board, from: Square, takes: u32) -> Option<Foul> {
    let moves = board.legal_moves();
    let &best = moves.iter().find(|mv| square(mv.from) == from).or(moves.first())?;
    (1..best.taken.count_ones()).contains(&takes).then(|| Foul::MustCaptureMost {
        takes: takes as usize,
        longest: routes::first_of(board, best),
        victims: squares(best.taken),
    })
}

fn must_capture(board: &Board) -> Option<Foul> {
    let pieces = board.obliged();
    (!pieces.is_empty()).then_some(Foul::MustCapture { pieces })
}

/// Follows a piece from its start over each landing, and gives what it takes. At the first leap
/// that is not a jump it gives that leap's foul, or `None` if the leap is a plain move.
pub(super) fn follow(board: &Board, squares: &[Square]) -> Result<Option<u64>, Foul> {
    let mut taken = 0;
    for pair in squares.windows(2) {
        match leap(board, squares[0], taken, pair[0], pair[1])? {
            0 => return Ok(None),
            victim => taken |= victim,
        }
    }
    Ok(Some(taken))
}

/// Judges one leap of the piece that left `start` and has `taken` some, and gives its victim.
fn leap(board: &Board, start: Square, taken: u64, from: Square, to: Square) -> Result<u64, Foul> {
    let occupied = (board.ours | board.theirs) & !mask(start);
    let (files, ranks) = from.delta(to);
    if occupied & mask(to) != 0 {
        return Err(Foul::Occupied { to });
    }
    if files == 0 || files.abs() != ranks.abs() {
        return Err(Foul::NotDiagonal { from, to });
    }
    let crossed: Vec<Square> = from.between(to).filter(|&at| occupied & mask(at) != 0).collect();
    let crossed_among = |set: u64| crossed.iter().copied().find(|&at| set & mask(at) != 0);
    if let Some(piece) = crossed_among(taken) {
        return Err(Foul::JumpTwice { piece });
    }
    if let Some(piece) = crossed_among(board.ours) {
        return Err(Foul::JumpOwnPiece { piece });
    }
    let is_man = !board.is_king(index(start));
    match crossed[..] {
        [first, second, ..] => Err(Foul::JumpTwoPieces { first, second }),
        [] if is_man && board.turn.pick(ranks, -ranks) < 0 => Err(Foul::ManBackward { from, to }),
        _ if is_man && usize::from(ranks.unsigned_abs()) > 1 + crossed.len() => {
            Err(Foul::ManTooFar { from, to })
        }
        [] => Ok(0),
        [victim] => Ok(mask(victim)),
    }
}
