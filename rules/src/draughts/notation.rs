//! MoveOrRefusal a move as people type it and programs write it, and writing one for either.

use smallvec::SmallVec;

use super::position::Board;
use super::refusals::{self, Given};
use super::{Move, Position, index, mask, routes, square, squares};
use crate::bits::{bit, indices};
use crate::board::{number, numbered};
use crate::entry::check_squares;
use crate::{Refusal, Square};

type MoveOrRefusal = Result<Move, Refusal>;

pub(super) fn read(position: &Position, text: &str) -> MoveOrRefusal {
    let text = text.trim().trim_end_matches(['!', '?', '*', '+', '#']);
    let mut written = SmallVec::new();
    let reading = if text.bytes().all(|sign| sign.is_ascii_digit()) {
        read_run_together(position, text.as_bytes())
    } else if parse(text, &mut written).is_some() {
        resolve(position, &written)
    } else {
        Err(Refusal::Unreadable)
    };
    let is_over = || position.board.count_moves() == 0;
    reading.map_err(|refusal| if is_over() { Refusal::GameOver } else { refusal })
}

/// Collects the squares. Any separator will do, so `-` and `x` mean the same.
fn parse(text: &str, written: &mut SmallVec<[Square; 16]>) -> Option<()> {
    let is_separator = |sign: char| {
        matches!(sign, '-' | 'x' | 'X' | 'х' | 'Х' | ':' | '×' | '–' | '—' | '‑')
            || sign.is_whitespace()
    };
    for digits in text.split(is_separator).filter(|digits| !digits.is_empty()) {
        written.push(parse_square(digits.as_bytes())?);
    }
    Some(())
}

fn parse_square(digits: &[u8]) -> Option<Square> {
    match *digits {
        [units @ b'0'..=b'9'] => numbered(units - b'0'),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => numbered((tens - b'0') * 10 + (units - b'0')),
        _ => None,
    }
}

/// Reads `3228` two digits at a time. Three digits can be cut in two ways, and the board decides.
fn read_run_together(position: &Position, digits: &[u8]) -> MoveOrRefusal {
    let read = |numbers: &[&[u8]]| {
        let written: Option<Vec<Square>> =
            numbers.iter().map(|digits| parse_square(digits)).collect();
        resolve(position, &written.ok_or(Refusal::Unreadable)?)
    };
    if digits.len().is_multiple_of(2) {
        return read(&digits.chunks(2).collect::<Vec<_>>());
    } else if digits.len() != 3 {
        return Err(Refusal::Unreadable);
    }
    let nearness = |reading: &MoveOrRefusal| match reading {
        Err(Refusal::Unreadable) => 0,
        Err(Refusal::EmptySquare(_) | Refusal::NotYourPiece(_)) => 1,
        Err(Refusal::Draughts(_)) => 2,
        Ok(_) => 3,
        Err(_) => 4,
    };
    match [1, 2].map(|cut| read(&[&digits[..cut], &digits[cut..]])) {
        [Ok(a), Ok(b)] => Err(ambiguous(&position.board, &[a, b])),
        [a, b] if nearness(&a) > nearness(&b) => a,
        [_, b] => b,
    }
}

fn resolve(position: &Position, written: &[Square]) -> MoveOrRefusal {
    let board = &position.board;
    let &[from, second, ref rest @ ..] = written else { return Err(Refusal::Unreadable) };
    check_squares(position, &[from])?;

    // Squares after the second are the pieces taken if they all hold one, and otherwise landings.
    let named = rest.iter().fold(0, |set, &at| set | mask(at));
    let ends = Given::Ends { to: second, taken: (named != 0).then_some(named) };
    let (attempt, to, taken) = if named & !board.theirs == 0 {
        (ends, second, named)
    } else {
        let Some(taken) = refusals::follow(board, written).ok().flatten() else {
            return Err(refusals::explain(board, from, Given::Landings(written)));
        };
        (Given::Landings(written), written[written.len() - 1], taken)
    };

    let (start, end) = (index(from), index(to));
    let fits = |mv: &&Move| (mv.from, mv.to) == (start, end) && (taken == 0 || mv.taken == taken);
    let moves = board.legal_moves();
    let mut fitting = moves.iter().filter(fits);
    match (fitting.next(), fitting.next()) {
        (Some(&mv), None) => Ok(mv),
        (Some(_), Some(_)) => {
            Err(ambiguous(board, &moves.iter().filter(fits).copied().collect::<Vec<_>>()))
        }
        (None, _) => Err(match refusals::explain(board, from, attempt) {
            // If no capture takes those pieces, the squares may be landings, one of them occupied.
            Refusal::Unreadable if !rest.is_empty() => {
                refusals::explain(board, from, Given::Landings(written))
            }
            refusal => refusal,
        }),
    }
}

fn ambiguous(board: &Board, moves: &[Move]) -> Refusal {
    let involved = moves.iter().map(|mv| mv.taken | bit(mv.from));
    let by_any = involved.clone().fold(0, |any, set| any | set);
    let by_all = involved.fold(by_any, |all, set| all & set);
    let candidates = moves.iter().map(|&mv| write(board, mv)).collect();
    Refusal::Ambiguous { candidates, squares: squares(by_any & !by_all) }
}

/// `32-28` or `28x19`, with every landing where two captures would read alike.
pub(super) fn write(board: &Board, mv: Move) -> String {
    let reads_alike = |&other: &Move| other != mv && (other.from, other.to) == (mv.from, mv.to);
    if mv.taken != 0 && board.legal_moves().iter().any(reads_alike) {
        join(mv, routes::first_of(board, mv))
    } else {
        join(mv, [mv.from, mv.to].map(square))
    }
}

/// The start, the end, then the squares of the pieces taken in rising order.
pub(super) fn write_hub(mv: Move) -> String {
    join(mv, [mv.from, mv.to].into_iter().chain(indices(mv.taken)).map(square))
}

fn join(mv: Move, squares: impl IntoIterator<Item = Square>) -> String {
    let numbers: Vec<String> = squares.into_iter().map(|at| number(at).to_string()).collect();
    numbers.join(if mv.taken == 0 { "-" } else { "x" })
}
