//! Reading a move from a keyboard, whatever its layout and language.

use damier_rules::{Letters, Refusal, Rules};

use super::worded;
use crate::text::Lang;

/// The top row of an AZERTY keyboard without Shift, from 0 to 9.
const AZERTY: [char; 10] = ['à', '&', 'é', '"', '\'', '(', '-', 'è', '_', 'ç'];
/// Each dash doubles the readings. A real move has fewer.
const MOST_DASHES: usize = 8;

/// `text` with the signs of AZERTY's top row as their digits, unless it has real digits. A dash
/// stays, since it may be a 6 or a dash, and so do the words of a move, such as `à`.
pub fn as_digits(text: &str) -> String {
    if has_digits(text) {
        return text.to_owned();
    }
    let digit = |sign| AZERTY.iter().position(|&key| key == sign && key != '-');
    let convert = |sign| digit(sign).map_or(sign, |digit| char::from(b'0' + digit as u8));
    let parts = text.split(' ').map(|part| match worded::is_word(part) {
        true => part.to_owned(),
        false => part.chars().map(convert).collect(),
    });
    parts.collect::<Vec<_>>().join(" ")
}

fn has_digits(text: &str) -> bool {
    text.chars().any(|sign| matches!(sign, '1'..='9'))
}

/// Reads a move in the notation of `letters` and no other, or in words.
pub fn read_move<R: Rules>(position: &R, text: &str, letters: Letters) -> Result<R::Move, Refusal> {
    match position.read_move(text, letters) {
        Err(Refusal::Unreadable) => worded::read(position, text, letters),
        read => read,
    }
}

/// Reads a typed move, in notation or in words. The player's own `letters` decide, and the other
/// languages' are tried when those make nothing of it.
pub fn read_typed<R: Rules>(
    position: &R,
    text: &str,
    letters: Letters,
) -> Result<R::Move, Refusal> {
    let read = |text: &str| {
        let sets = [letters].into_iter().chain(Lang::ALL.map(Lang::letters));
        let mut readings = sets.map(|letters| position.read_move(text, letters));
        let written = readings.find(|read| *read != Err(Refusal::Unreadable));
        written.unwrap_or_else(|| worded::read(position, text, letters))
    };
    let (mut moves, mut refusal) = (Vec::new(), Refusal::Unreadable);
    for reading in readings(text) {
        match read(&reading) {
            Ok(mv) if !moves.contains(&mv) => moves.push(mv),
            Err(other) if is_vague(&refusal) && other != Refusal::Unreadable => refusal = other,
            _ => {}
        }
    }
    match moves[..] {
        [] => Err(refusal),
        [mv] => Ok(mv),
        _ => Err(ambiguous(position, &moves, letters)),
    }
}

pub(super) fn ambiguous<R: Rules>(position: &R, moves: &[R::Move], letters: Letters) -> Refusal {
    Refusal::Ambiguous {
        candidates: moves.iter().map(|&mv| position.write_move(mv, letters)).collect(),
        squares: moves.iter().map(|&mv| R::ends(mv).0).collect(),
    }
}

/// Whether a refusal suggests that the text was misread.
fn is_vague(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::Unreadable | Refusal::EmptySquare(_) | Refusal::NotYourPiece(_))
}

/// The text as it is, or every way to read its dashes if it comes from AZERTY's top row.
fn readings(text: &str) -> Vec<String> {
    let digits = as_digits(text);
    let mut parts = digits.split('-');
    let first = vec![parts.next().unwrap_or_default().to_owned()];
    if has_digits(text) || parts.clone().count() > MOST_DASHES {
        return vec![digits];
    }
    parts.fold(first, |starts, part| {
        starts
            .iter()
            .flat_map(|start| ['-', '6'].map(|sign| format!("{start}{sign}{part}")))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use damier_rules::{chess, draughts};

    use super::*;

    fn read<R: Rules>(fen: &str, text: &str, letters: Letters) -> Result<String, &'static str> {
        let position = if fen.is_empty() { R::default() } else { fen.parse().unwrap() };
        read_typed(&position, text, letters)
            .map(|mv| position.write_exact(mv))
            .map_err(|no| no.id())
    }

    #[test]
    fn the_top_row_of_azerty_is_read_as_digits() {
        let draughts = |fen, text| read::<draughts::Position>(fen, text, Letters::French);
        assert_eq!(draughts("", "\"é-é_").unwrap(), "32-28");
        assert_eq!(draughts("", "\"&-é-").unwrap(), "31-26");
        assert_eq!(draughts("W:W36:B1", "\"--\"&").unwrap(), "36-31");
        assert_eq!(draughts("", "\"é-éé"), Err("not-diagonal"));
        let chess =
            |text| read::<chess::Position>("4k3/4p3/8/8/8/8/8/4K3 b", text, Letters::French);
        assert_eq!(chess("e-").unwrap(), "e6");
    }

    #[test]
    fn a_dash_beside_real_digits_is_a_dash() {
        assert_eq!(
            read::<draughts::Position>("W:W36:B1", "3-31", Letters::French),
            Err("empty-square")
        );
    }

    #[test]
    fn the_language_decides_what_r_is_and_the_other_letters_are_welcome() {
        let chess = |text, letters| {
            read::<chess::Position>("4k3/8/8/8/8/8/8/R3K1N1 w", text, letters).unwrap()
        };
        assert_eq!(chess("Rd1", Letters::English), "Rd1");
        assert_eq!(chess("Rd1", Letters::French), "Kd1");
        assert_eq!(chess("Nf3", Letters::French), "Nf3");
        assert_eq!(chess("Cf3", Letters::English), "Nf3");
    }
}
