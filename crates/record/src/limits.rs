//! How large the parts of one game may be. A file may hold any number of games.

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
