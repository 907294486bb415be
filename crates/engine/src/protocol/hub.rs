//! The Hub protocol, which draughts engines speak.

use std::str::FromStr;

use damier_rules::{Game, Kind, Piece, Rules, Side, Square};

use crate::score::{Score, UNIT, WIN, is_decided};

/// A game won on the board, in hundredths of a man. A win is worth one less for each ply.
const HUB_WIN: Score = 10_000;
const HUB_DECIDED: Score = 9_000;

const LETTERS: [(char, Piece); 4] = [
    ('w', Kind::Man.of(Side::White)),
    ('b', Kind::Man.of(Side::Black)),
    ('W', Kind::FlyingKing.of(Side::White)),
    ('B', Kind::FlyingKing.of(Side::Black)),
];

fn squares<R: Rules>() -> impl Iterator<Item = Square> {
    (1..=50).filter_map(|number| R::GAME.square(&number.to_string()))
}

/// The side to move, then a letter for each of the fifty squares.
pub fn write_position<R: Rules>(position: &R) -> String {
    let letter = |at| LETTERS.iter().find(|(_, piece)| position.piece_at(at) == Some(*piece));
    let letters = squares::<R>().map(|at| letter(at).map_or('e', |&(letter, _)| letter));
    std::iter::once(position.turn().pick('W', 'B')).chain(letters).collect()
}

pub fn read_position<R: Rules>(text: &str) -> Option<R> {
    let turn = Side::BOTH.into_iter().find(|side| text.starts_with(side.pick('W', 'B')))?;
    let letters = Some(&text[1..]).filter(|letters| letters.len() == squares::<R>().count())?;
    let placed = squares::<R>().zip(letters.chars()).filter(|&(_, letter)| letter != 'e');
    let piece = |letter| LETTERS.iter().find(|known| known.0 == letter).map(|known| known.1);
    let pieces: Option<Vec<_>> = placed.map(|(at, letter)| Some((at, piece(letter)?))).collect();
    R::from_pieces(turn, &pieces?).ok()
}

/// The command that sets up a game.
pub fn write_game<R: Rules>(game: &Game<R>) -> String {
    let (start, moves) = super::history(game, R::write_exact);
    let moves = if moves.is_empty() { moves } else { format!(" moves=\"{moves}\"") };
    format!("pos pos={}{moves}", write_position(&start))
}

/// A score in men.
pub fn write_score(score: Score) -> String {
    let score = match is_decided(score) {
        true => score - (WIN - HUB_WIN) * score.signum(),
        false => score.clamp(-HUB_DECIDED, HUB_DECIDED),
    };
    format!("{:.2}", f64::from(score) / f64::from(UNIT))
}

/// Some engines give no distance with a win, which is then the `plies` of its line.
pub fn read_score(men: f64, plies: usize) -> Score {
    let score = ((men * f64::from(UNIT)).round() as Score).clamp(-HUB_WIN, HUB_WIN);
    match HUB_WIN - score.abs() {
        0 => (WIN - plies.min(500) as Score) * score.signum(),
        distance if score.abs() > HUB_DECIDED => (WIN - distance) * score.signum(),
        _ => score,
    }
}

/// A line of the protocol: a command, then `name=value` pairs and bare names.
pub struct Message<'a> {
    pub command: &'a str,
    pairs: Vec<(&'a str, &'a str)>,
}

impl<'a> Message<'a> {
    pub fn of(line: &'a str) -> Message<'a> {
        let word = |text: &'a str| text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (command, mut rest) = word(line.trim());
        let mut pairs = Vec::new();
        while let text = rest.trim_start()
            && !text.is_empty()
        {
            let (name, after) = text.split_at(text.find(['=', ' ', '\t']).unwrap_or(text.len()));
            let value;
            (value, rest) = match after.strip_prefix('=') {
                None => ("", after),
                Some(after) => match after.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => word(after),
                },
            };
            pairs.push((name, value));
        }
        Message { command, pairs }
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1)
    }

    pub fn value<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::draughts::Position;

    use super::*;

    #[test]
    fn a_message_has_quoted_values_and_bare_names() {
        let message = Message::of(" info depth=3  infinite pv=\"32-28 19-23\" = open=\"a b");
        assert_eq!((message.command, message.value("depth")), ("info", Some(3)));
        let texts = ["infinite", "pv", "open", "nodes"].map(|name| message.text(name));
        assert_eq!(texts, [Some(""), Some("32-28 19-23"), Some("a b"), None]);
    }

    #[test]
    fn positions_and_scores_read_back_as_they_were_written() {
        let position: Position = "B:WK3,50:B1,K47".parse().unwrap();
        let text = write_position(&position);
        assert_eq!((&text[..5], read_position(&text)), ("BbeWe", Some(position)));
        assert_eq!(read_position::<Position>(&text.replacen("ee", "é", 1)), None);
        for (score, text) in [(-29, "-0.29"), (WIN - 3, "99.97"), (8 - WIN, "-99.92")] {
            assert_eq!(write_score(score), text);
            assert_eq!(read_score(text.parse().unwrap(), 1), score);
        }
        assert_eq!(read_score(100.0, 7), WIN - 7);
    }
}
