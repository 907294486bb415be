//! What is said of a move.

use damier_rules::Rules;

use super::{NodeId, Tree};

/// A numeric annotation glyph: `$1` is `!`, and `$2` is `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(pub u32);

impl Glyph {
    pub const GOOD: Glyph = Glyph(1);
    pub const MISTAKE: Glyph = Glyph(2);
    pub const BRILLIANT: Glyph = Glyph(3);
    pub const BLUNDER: Glyph = Glyph(4);
    pub const INTERESTING: Glyph = Glyph(5);
    pub const DUBIOUS: Glyph = Glyph(6);

    /// Those that judge a move, the best first.
    pub const OF_A_MOVE: [Glyph; 6] = [
        Glyph::BRILLIANT,
        Glyph::GOOD,
        Glyph::INTERESTING,
        Glyph::DUBIOUS,
        Glyph::MISTAKE,
        Glyph::BLUNDER,
    ];

    /// The sign of a common glyph, to follow a move. Fonts lack most of the book symbols.
    pub fn sign(self) -> Option<&'static str> {
        Some(match self.0 {
            1 => "!",
            2 => "?",
            3 => "!!",
            4 => "??",
            5 => "!?",
            6 => "?!",
            10..=12 => " =",
            13 => " ~",
            14 => " +=",
            15 => " =+",
            16 => " +/-",
            17 => " -/+",
            18 | 20 => " +-",
            19 | 21 => " -+",
            _ => return None,
        })
    }
}

/// The glyphs and comments of a node. The root's comments stand before the first move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub glyphs: Vec<Glyph>,
    pub comments: Vec<String>,
    /// Of a variation's first move: the comments between the opening parenthesis and the move.
    pub before: Vec<String>,
    /// Of a variation's first move: the comments after the closing parenthesis.
    pub after: Vec<String>,
}

static NONE: Notes =
    Notes { glyphs: Vec::new(), comments: Vec::new(), before: Vec::new(), after: Vec::new() };

impl Notes {
    pub fn is_empty(&self) -> bool {
        *self == NONE
    }

    /// Every comment, in the order of the text.
    pub fn all_comments(&self) -> impl Iterator<Item = &str> {
        self.before.iter().chain(&self.comments).chain(&self.after).map(String::as_str)
    }
}

impl<R: Rules> Tree<R> {
    pub fn notes(&self, id: NodeId) -> &Notes {
        self.node(id).notes.as_deref().unwrap_or(&NONE)
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        std::sync::Arc::make_mut(self.node_mut(id).notes.get_or_insert_default())
    }
}
