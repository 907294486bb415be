//! What a reader reports: a fault, which stops a game, or a warning, which does not.

use std::io;

use damier_rules::{GameKind, Refusal, SetupError, Side};

use crate::tree::Ply;
use crate::{AnyPosition, Language, Outcome};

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

/// What is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The system could not read the file to its end.
    Io(io::ErrorKind),
    /// The file is in this format, such as `xz`, which is not read.
    Format(&'static str),
    /// A compressed file of this format is cut short or corrupt.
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
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut signs =
        text.trim().chars().map(|sign| crate::tags::safe_char(sign).unwrap_or('\u{FFFD}'));
    let mut shown: String = signs.by_ref().take(LONGEST).collect();
    shown.extend(signs.next().map(|_| '…'));
    shown
}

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

/// A bound on one game, far above real use, that keeps a reader's memory small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Bytes in a move or any other word.
    Word,
    /// Bytes in a tag's value.
    TagValue,
    /// Tags in a game.
    Tags,
    /// Bytes in a comment.
    Comment,
    /// Variations inside one another.
    Nesting,
    /// Plies in the main line. No game that ends by the rules can be this long.
    Plies,
    /// Moves, comments, glyphs and parentheses in a game.
    Items,
    /// Bytes in all of a game's tags, moves and comments.
    Text,
    /// Bytes of other text above a game.
    Heading,
}

impl Limit {
    /// The most that is read.
    pub const fn most(self) -> usize {
        match self {
            Limit::Word => 255,
            Limit::TagValue => 4 << 10,
            Limit::Tags => 500,
            Limit::Comment => 256 << 10,
            Limit::Nesting => 200,
            Limit::Plies => 20_000,
            Limit::Items => 200_000,
            Limit::Text => 8 << 20,
            Limit::Heading => 1 << 20,
        }
    }
}
