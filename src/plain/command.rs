//! Tells the commands of line mode from moves.

use damier_rules::{GameKind, Side, Square};

use crate::text::{Lang, names, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Both sides' pieces, or one side's.
    Board(Option<Side>),
    /// Every rank, or one, counted from 0.
    Ranks(Option<u8>),
    Diagram,
    What(Square),
    /// The legal moves, or those of one piece.
    Moves(Option<Square>),
    History,
    Fen,
    Undo,
    Redo,
    Hint,
    Draw,
    Accept,
    Decline,
    Claim,
    Touch(Square),
    Adjust,
    Clock,
    Pause,
    Resign,
    Help,
    Quit,
}

impl Command {
    /// The command of a line, in either language, with or without accents.
    pub fn read(line: &str, game: GameKind) -> Option<Command> {
        let words = words(line);
        let is_among = |text: String, word: &String| self::words(&text).contains(word);
        let is = |name: &str| {
            let first = words.first();
            Lang::ALL.iter().any(|lang| {
                first.is_some_and(|word| is_among(say!(lang, format!("word-{name}")), word))
            })
        };
        let last = words.last()?;
        let square = game.square(last);
        let is_side =
            |&side: &Side| Lang::ALL.iter().any(|&lang| is_among(names::side(lang, side), last));
        let side = Side::BOTH.into_iter().find(is_side);
        let rank = last
            .parse::<u8>()
            .ok()
            .and_then(|rank| rank.checked_sub(1))
            .filter(|&rank| rank < game.size());

        let is_question = line.ends_with('?');
        if is("what") || is_question && words.len() == 1 && square.is_some() {
            return square.map(Command::What);
        }
        let command = match words.len() {
            1 if side.is_some() => return Some(Command::Board(side)),
            // `resign?` asks about the command, and must not give the game up.
            1 if !is_question => ALONE.into_iter().find(|&(name, _)| is(name))?.1,
            2 if is("board") => Command::Board(Some(side?)),
            2 if is("ranks") => Command::Ranks(Some(rank?)),
            2 if is("moves") => Command::Moves(Some(square?)),
            2 if is("touch") => Command::Touch(square?),
            _ => return None,
        };
        Some(command)
    }
}

/// The commands that are one word, by the name of that word in the language files.
const ALONE: [(&str, Command); 19] = [
    ("board", Command::Board(None)),
    ("ranks", Command::Ranks(None)),
    ("diagram", Command::Diagram),
    ("moves", Command::Moves(None)),
    ("history", Command::History),
    ("fen", Command::Fen),
    ("undo", Command::Undo),
    ("redo", Command::Redo),
    ("hint", Command::Hint),
    ("draw", Command::Draw),
    ("accept", Command::Accept),
    ("decline", Command::Decline),
    ("claim", Command::Claim),
    ("adjust", Command::Adjust),
    ("clock", Command::Clock),
    ("pause", Command::Pause),
    ("resign", Command::Resign),
    ("help", Command::Help),
    ("quit", Command::Quit),
];

/// The words of a text, in lower case and without accents.
fn words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase();
    plain.split([' ', '\t', '?', ',']).filter(|word| !word.is_empty()).map(String::from).collect()
}
