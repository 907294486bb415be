//! What had to be guessed to read a game, or does not add up in it.

use damier_rules::{GameKind, Side};

use super::{Language, Outcome, WrittenMove};

/// A doubt about a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The game's number in its file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    pub doubt: Doubt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The text is not UTF-8, and was taken to be in the encoding of this name.
    Encoding(&'static str),
    /// A position gives each side the move, and this one, the second, was taken.
    TwoTurns(Side),
    /// The first reading was taken, since it is the standard's.
    TwoReadings(Box<TwoReadings>),
    /// The letters could be English, but only these make the game legal.
    OtherLetters(&'static Language),
    /// These closing figures were taken for the score, and could be meant as a move.
    TakenForScore(String),
    /// This last move was played, and could be meant as the score.
    TakenForMove(String),
    /// The star against this move was taken to mark it as forced, and could end the game.
    Star(String),
    /// A position is set up after the start. The moves that a tree cannot hold with it are kept
    /// as a comment: those before it in the main line, or the variation that it is in.
    LateSetup { in_variation: bool },
    /// The `Result` tag was taken, and the score after the moves is another.
    TwoResults { game: GameKind, tag: Outcome, closing: Outcome },
    /// The result was kept, although the game ended otherwise on the board.
    WrongResult { game: GameKind, written: Outcome, on_board: Outcome },
}

/// Two sets of piece letters in which a whole game is legal, and the first move that they differ on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwoReadings {
    pub written: WrittenMove,
    /// Each language, with the move in it as English SAN.
    pub readings: [(&'static Language, String); 2],
}
