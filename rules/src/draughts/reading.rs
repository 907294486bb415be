//! Reading a move as people type it and programs write it.

use smallvec::SmallVec;

use super::refusals::{self, Attempt};
use super::{Move, Position, index, mask, notation, routes, squares};
use crate::board::numbered;
use crate::entry::check_squares;
use crate::{Refusal, Square};

type Written = SmallVec<[Square; 8]>;

pub(super) fn read(position: &Position, text: &str) -> Result<Move, Refusal> {
    let text = text.trim().trim_end_matches(['!', '?', '*', '+', '#']);
    let is_run_together = text.len() > 2 && text.bytes().all(|sign| sign.is_ascii_digit());
    let result = if is_run_together {
        read_run_together(position, text)
    } else {
        resolve(position, parse(text.split(is_separator).filter(|part| !part.is_empty())))
    };
    result.map_err(
        |refusal| if position.board.count_moves() == 0 { Refusal::GameOver } else { refusal },
    )
}

/// Only the squares count, not what joins them.
fn is_separator(sign: char) -> bool {
    matches!(sign, '-' | 'x' | 'X' | ':' | '×' | '–' | '—' | '‑') || sign.is_whitespace()
}

fn parse<'a>(numbers: impl IntoIterator<Item = &'a str>) -> Option<Written> {
    let square = |digits: &str| numbered(digits.parse().ok().filter(|_| !digits.starts_with('+'))?);
    numbers.into_iter().map(square).collect()
}

/// Reads `3228` two digits at a time. Three digits can be cut in two ways, and the board decides.
fn read_run_together(position: &Position, digits: &str) -> Result<Move, Refusal> {
    if digits.len() != 3 {
        let pairs =
            (0..digits.len()).step_by(2).map(|at| digits.get(at..at + 2).unwrap_or_default());
        return resolve(position, parse(pairs));
    }
    match [1, 2].map(|cut| resolve(position, parse([&digits[..cut], &digits[cut..]]))) {
        [Ok(a), Ok(b)] if a != b => Err(ambiguous(position, &[a, b])),
        [Ok(mv), _] | [_, Ok(mv)] => Ok(mv),
        [Err(Refusal::Unreadable | Refusal::EmptySquare(_)), Err(other)]
            if other != Refusal::Unreadable =>
        {
            Err(other)
        }
        [refused, _] => refused,
    }
}

fn resolve(position: &Position, written: Option<Written>) -> Result<Move, Refusal> {
    let board = &position.board;
    let written = written.unwrap_or_default();
    let &[from, to, ref rest @ ..] = &written[..] else { return Err(Refusal::Unreadable) };
    check_squares(position, &[from])?;

    let named = rest.iter().fold(0, |set, &at| set | mask(at));
    let attempt = if named & !board.theirs == 0 {
        Attempt::Ends { to, taken: (named != 0).then_some(named) }
    } else {
        Attempt::Landings(&written)
    };
    let fits = |&mv: &Move| match attempt {
        _ if mv.from != index(from) => false,
        Attempt::Ends { taken, .. } => {
            mv.to == index(to) && taken.is_none_or(|set| set == mv.taken)
        }
        Attempt::Landings(landings) => {
            routes::of_move(board, mv).iter().any(|route| route == landings)
        }
    };
    let fitting: SmallVec<[Move; 2]> = board.legal_moves().iter().copied().filter(fits).collect();
    match fitting[..] {
        [mv] => Ok(mv),
        [] => Err(refusals::explain(board, from, attempt)),
        _ => Err(ambiguous(position, &fitting)),
    }
}

fn ambiguous(position: &Position, moves: &[Move]) -> Refusal {
    let by_any = moves.iter().fold(0, |set, mv| set | mv.taken);
    let by_all = moves.iter().fold(by_any, |set, mv| set & mv.taken);
    let candidates = moves.iter().map(|&mv| notation::write(&position.board, mv)).collect();
    Refusal::Ambiguous { candidates, squares: squares(by_any & !by_all) }
}
