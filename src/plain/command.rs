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

        let is_question = words.len() == 1 && line.ends_with('?') || is("what");
        let commands = [
            ("board", Some(Command::Board(side))),
            ("ranks", Some(Command::Ranks(rank))),
            ("diagram", Some(Command::Diagram)),
            ("moves", Some(Command::Moves(square))),
            ("history", Some(Command::History)),
            ("fen", Some(Command::Fen)),
            ("undo", Some(Command::Undo)),
            ("redo", Some(Command::Redo)),
            ("hint", Some(Command::Hint)),
            ("draw", Some(Command::Draw)),
            ("accept", Some(Command::Accept)),
            ("decline", Some(Command::Decline)),
            ("claim", Some(Command::Claim)),
            ("touch", square.map(Command::Touch)),
            ("adjust", Some(Command::Adjust)),
            ("clock", Some(Command::Clock)),
            ("pause", Some(Command::Pause)),
            ("resign", Some(Command::Resign)),
            ("help", Some(Command::Help)),
            ("quit", Some(Command::Quit)),
        ];
        (commands.into_iter().find_map(|(name, command)| command.filter(|_| is(name))))
            .or(square.filter(|_| is_question).map(Command::What))
            .or(side.filter(|_| words.len() == 1).map(|side| Command::Board(Some(side))))
    }
}

/// The words of a text, in lower case and without accents.
fn words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase();
    plain.split([' ', '\t', '?', ',']).filter(|word| !word.is_empty()).map(String::from).collect()
}
