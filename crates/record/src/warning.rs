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
    /// Some bytes are not valid in the file's encoding, of this name, and were replaced.
    Malformed(&'static str),
    /// A position that is typed or pasted gives each side the move. This, the second, was taken.
    TwoTurns(Side),
    /// The first reading was taken, since it is the standard's.
    TwoReadings(Box<TwoReadings>),
    /// The game has its result, and fewer plies than its `PlyCount` tag says.
    FewPlies { plies: usize, count: usize },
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
