//! The Universal Chess Interface.

use std::str::FromStr;

use damier_rules::{Game, Letters, Rules};

use crate::score::{DECIDED, Score, WIN, is_decided, lost_at, moves_to_win};

/// A move by its squares: `e2e4`, `e1g1`, `e7e8q`.
pub fn write_move<R: Rules>(position: &R, mv: R::Move) -> String {
    let (from, to) = R::ends(mv);
    let mut text = R::GAME.square_name(from) + &R::GAME.square_name(to);
    text.extend(position.becomes(mv).map(|kind| Letters::English.of(kind).to_ascii_lowercase()));
    text
}

/// The command that sets up a game.
pub fn write_game<R: Rules>(game: &Game<R>) -> String {
    let (start, moves) = super::history(game, write_move);
    let start = if start == R::default() { "startpos".into() } else { format!("fen {start}") };
    format!("position {start}{}{moves}", if moves.is_empty() { "" } else { " moves " })
}

/// `cp 25`, or `mate -3` for the side that is mated in three moves.
pub fn write_score(score: Score) -> String {
    match moves_to_win(score) {
        Some(moves) => format!("mate {moves}"),
        None if is_decided(score) => format!("mate {}", -(WIN + score) / 2),
        None => format!("cp {score}"),
    }
}

/// A line of the protocol, in which a value follows its name.
pub struct Message<'a>(pub Vec<&'a str>);

impl<'a> Message<'a> {
    pub fn of(line: &'a str) -> Message<'a> {
        Message(line.split_whitespace().collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&name)
    }

    /// All the words after `name`.
    pub fn after(&self, name: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().copied().skip_while(move |&word| word != name).skip(1)
    }

    pub fn value<T: FromStr>(&self, name: &str) -> Option<T> {
        self.after(name).next()?.parse().ok()
    }

    /// The score of an `info` line.
    pub fn score(&self) -> Option<Score> {
        const LONGEST: i64 = 400;
        let mate = self.value::<i64>("mate").map(|moves| match moves.clamp(-LONGEST, LONGEST) {
            moves @ 1.. => -lost_at(2 * moves as usize - 1),
            moves => lost_at(2 * moves.unsigned_abs() as usize),
        });
        let most = i64::from(DECIDED - 1);
        mate.or_else(|| Some(self.value::<i64>("cp")?.clamp(-most, most) as Score))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_reads_back_as_it_was_written() {
        let cases =
            [(-35, "cp -35"), (WIN - 1, "mate 1"), (WIN - 5, "mate 3"), (4 - WIN, "mate -2")];
        for (score, text) in cases {
            assert_eq!(write_score(score), text);
            assert_eq!(Message::of(text).score(), Some(score));
        }
        assert_eq!(Message::of("cp 99999999999").score(), Some(DECIDED - 1));
    }
}
