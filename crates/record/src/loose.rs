//! Moves that files write more loosely than the rules read them.

use damier_rules::{GameKind, Kind, Letters, Refusal, Rules, Square, Squares};

use super::Language;
use super::language::Lettered;

/// Reads a move in the letters of `language`. It is `None` if it has a letter from another.
pub(super) fn read_move<R: Rules>(
    position: &R,
    word: &str,
    language: &Language,
) -> Option<Result<R::Move, Refusal>> {
    let read = |text: &str| position.read_move(text, Letters::English);
    let english = language.translate(word)?;
    let mut fitting = match read(&english) {
        // Under caps lock `CXD4` is the move of a piece, or of the c-pawn.
        reading if Lettered::of(word).may_be_file() && english != word => {
            let Ok(pawn) = read(&word.to_ascii_lowercase()) else { return Some(reading) };
            [pawn].into_iter().chain(reading).collect()
        }
        Ok(mv) => vec![mv],
        Err(refusal) => match abridged(position, word) {
            fitting if fitting.is_empty() => return Some(Err(refusal)),
            fitting => fitting,
        },
    };
    fitting.dedup();
    Some(match fitting[..] {
        [only] => Ok(only),
        _ => Err(Refusal::Ambiguous {
            candidates: fitting
                .iter()
                .map(|&mv| position.write_move(mv, Letters::English))
                .collect(),
            squares: fitting.iter().map(|&mv| R::ends(mv).0).collect::<Squares>(),
        }),
    })
}

/// The moves that fit a capture of which only a part is written.
fn abridged<R: Rules>(position: &R, word: &str) -> Vec<R::Move> {
    let moves = position.moves();
    let moves = moves.iter().copied();
    match R::GAME {
        GameKind::Chess => moves.filter(|&mv| has_files(position, mv, word)).collect(),
        GameKind::Draughts => {
            let names = word.split(|sign: char| !sign.is_ascii_digit());
            let names = names.filter(|name| !name.is_empty());
            let named: Option<Vec<Square>> = names.map(|name| R::GAME.square(name)).collect();
            let named = named.filter(|named| named.len() > 2).unwrap_or_default();
            moves.filter(|&mv| position.routes(mv).iter().any(|way| passes(way, &named))).collect()
        }
    }
}

/// Whether `word` is the two files of a pawn's capture: `ed`, `exd`.
fn has_files<R: Rules>(position: &R, mv: R::Move, word: &str) -> bool {
    let ([first, last] | [first, b'x' | b':', last]) = word.as_bytes() else { return false };
    let (from, to) = R::ends(mv);
    let is_on = |file: &u8, at| R::GAME.square_name(at).as_bytes().first() == Some(file);
    let is_pawn = position.piece_at(from).is_some_and(|piece| piece.kind == Kind::Pawn);
    is_pawn && first != last && is_on(first, from) && is_on(last, to)
}

/// Whether a route has the ends of `named`, and the squares between them in that order.
fn passes(route: &[Square], named: &[Square]) -> bool {
    let mut landings = route.iter();
    (route.first(), route.last()) == (named.first(), named.last())
        && named.iter().all(|square| landings.any(|landing| landing == square))
}
