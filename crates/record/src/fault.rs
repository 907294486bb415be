//! Why a game of a file cannot be read.

use std::{fmt, io};

use damier_rules::{GameKind, Refusal, Rules, SetupError, chess, draughts};

use super::{Language, Limit, TwoReadings};
use crate::by_game::ByGame;
use crate::tree::Ply;

/// What is wrong with one game, and where. The games after it can still be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The game's number in its file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    pub cause: Box<Cause>,
}

/// A move as the file has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub ply: Ply,
    /// Free of control characters, and cut short if it is long.
    pub text: String,
    /// The letters that the game is read in.
    pub language: &'static Language,
    pub in_variation: bool,
    /// The detected encoding, if the game has moves that are not ASCII.
    pub encoding: Option<&'static str>,
}

/// A position of either game.
pub type AnyPosition = ByGame<chess::Position, draughts::Position>;

impl AnyPosition {
    #[inline]
    pub fn of(position: impl Rules) -> AnyPosition {
        let any: &dyn std::any::Any = &position;
        match any.downcast_ref() {
            Some(&chess) => ByGame::Chess(chess),
            None => ByGame::from_any(Box::new(position)),
        }
    }
}

/// What is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The system could not read the file to its end.
    Io(io::ErrorKind),
    /// The file is in this format, such as `xz`, which is not read.
    Format(&'static str),
    /// A compressed file of this format is cut short, or is not what was packed.
    Damaged(&'static str),
    /// A compressed file unpacks to more than the limit.
    CompressionRatio,
    /// A zstd file needs a larger window than this many bytes.
    Window(u64),
    /// A zip archive is encrypted.
    Password,
    /// A zip archive is packed by another method than deflate.
    ZipMethod,
    /// These members of an archive are packed in a way that is not read. The others were read.
    Unread(Vec<String>),
    /// The file is not text.
    Binary,
    /// The file holds no game at all.
    NoGame,
    /// This line opens like a tag, and is not one.
    BadTag(String),
    /// The game is of this other variant.
    Variant(String),
    /// The `FEN` tag sets up no position.
    Setup(GameKind, SetupError),
    /// Moves with no tags above them begin at this move number.
    NoBeginning(u32),
    /// The referee refuses a move, in this position.
    Illegal {
        written: WrittenMove,
        position: Box<AnyPosition>,
        refusal: Box<Refusal>,
        /// Other piece letters that would make the whole game legal.
        legal_in: Option<&'static Language>,
    },
    /// The game is legal in two sets of piece letters, and is not the same game in both.
    TwoReadings(Box<TwoReadings>),
    /// The position gives each side the move, and the moves do not tell which has it.
    TwoTurns,
    /// These closing figures are a legal move, and also a score.
    ScoreOrMove(String),
    /// The star against this move may mark it as forced, or end the game before another.
    Star(String),
    /// The moves stop with no result, short of the `PlyCount` tag.
    CutShort { plies: usize, count: usize },
    /// A move has a piece letter from another language than the rest of the game.
    MixedLetters(WrittenMove),
    /// A player passes while in check.
    NullMove(WrittenMove),
    /// A comment has no closing brace.
    OpenComment,
    /// A variation has no closing parenthesis.
    OpenVariation,
    /// A parenthesis closes no variation.
    StrayClose,
    /// A variation stands where there is no move for it to replace.
    EarlyVariation,
    /// Something is larger than is read.
    Over(Limit),
}

impl Fault {
    /// The fault of a file that cannot be opened.
    pub fn unreadable(error: &io::Error) -> Fault {
        Fault { game: 1, line: 1, cause: Box::new(Cause::Io(error.kind())) }
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AnyPosition::Chess(position) => position.fmt(f),
            AnyPosition::Draughts(position) => position.fmt(f),
        }
    }
}

impl Cause {
    /// Whether it is about the whole file, so that no game or line is to blame.
    pub fn is_of_file(&self) -> bool {
        use Cause::*;
        let is_packing =
            matches!(self, Damaged(_) | CompressionRatio | Window(_) | Password | ZipMethod);
        is_packing || matches!(self, Io(_) | Format(_) | Unread(_) | Binary | NoGame)
    }
}

/// As much of `text` as it takes to find it again, safe to show on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut signs =
        text.trim().chars().map(|sign| super::tags::harmless(sign).unwrap_or('\u{FFFD}'));
    let mut shown: String = signs.by_ref().take(LONGEST).collect();
    shown.extend(signs.next().map(|_| '…'));
    shown
}
