//! A position as it is read out: `Ke1 Qd1 e4 ke8 e5`, or `K46 31-35 28`.

use damier_app::table::as_digits;
use damier_rules::{GameKind, Letters, Piece, Side, Square};

/// The piece that a letter stands for: White's if it is a capital.
pub fn piece(game: GameKind, letters: Letters, letter: char) -> Option<Piece> {
    let kind = game.kinds().iter().find(|&&kind| letters.of(kind).eq_ignore_ascii_case(&letter))?;
    Some(kind.of(if letter.is_uppercase() { Side::White } else { Side::Black }))
}

/// Each piece that `text` names, or the word that names none. A square without a letter takes the
/// kind of `brush`, and the side of the last letter or else of `brush`.
pub fn read(
    game: GameKind,
    letters: Letters,
    mut brush: Piece,
    text: &str,
) -> Result<Vec<(Square, Piece)>, String> {
    let digits = as_digits(text);
    // On AZERTY's top row, the dash is the 6.
    let digits = if text.contains(|ch: char| ch.is_ascii_digit()) {
        digits
    } else {
        digits.replace('-', "6")
    };
    let mut pieces = Vec::new();
    for word in digits.split([' ', ',', ';']).filter(|word| !word.is_empty()) {
        let lettered = || {
            let mut chars = word.chars();
            Some((piece(game, letters, chars.next()?)?, squares(game, chars.as_str())?))
        };
        let bare = squares(game, word).map(|squares| (brush, squares));
        let (piece, squares) = bare.or_else(lettered).ok_or(word)?;
        brush = brush.kind.of(piece.side);
        pieces.extend(squares.into_iter().map(|square| (square, piece)));
    }
    Ok(pieces)
}

/// One square, or a run of numbered ones.
fn squares(game: GameKind, text: &str) -> Option<Vec<Square>> {
    let Some((first, last)) = text.split_once('-') else { return Some(vec![game.square(text)?]) };
    let run = first.parse::<u8>().ok()?..=last.parse().ok()?;
    let squares: Option<Vec<_>> = run.map(|number| game.square(&number.to_string())).collect();
    squares.filter(|squares| !squares.is_empty())
}

#[cfg(test)]
mod tests {
    use damier_rules::{Rules, chess, draughts};

    use super::*;

    fn fen<R: Rules>(letters: Letters, text: &str) -> Result<String, String> {
        let pieces = read(R::GAME, letters, R::GAME.kinds()[0].of(Side::White), text)?;
        Ok(R::from_pieces(Side::White, &pieces).unwrap().to_string())
    }

    #[test]
    fn letters_name_pieces_and_set_the_side_of_bare_squares() {
        let expected = Ok("4k3/8/8/1p6/1b6/8/1P6/3QK3 w - - 0 1".into());
        assert_eq!(fen::<chess::Position>(Letters::English, "Ke1, Qd1 b2 ke8 bb4 b5"), expected);
        assert_eq!(fen::<chess::Position>(Letters::French, "Re& Dd& bé re_ fb' b("), expected);
    }

    #[test]
    fn numbers_come_alone_or_in_runs() {
        let draughts = |text| fen::<draughts::Position>(Letters::English, text);
        assert_eq!(
            draughts("28 31-33 k5 6").unwrap().parse(),
            "W:W28,31,32,33:BK5,6".parse::<draughts::Position>()
        );
        for wrong in ["51", "0", "35-31", "49-51", "Z3", "K"] {
            assert_eq!(draughts(wrong), Err(wrong.into()));
        }
    }
}
