//! The rulebook of each game: its chapters, its pages and their diagrams.

mod diagram;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use damier_rules::GameKind;
pub use diagram::DiagramStep;
use serde::Deserialize;

static CHESS: LazyLock<Book> = LazyLock::new(|| Book::read(include_str!("chess.toml")));
static DRAUGHTS: LazyLock<Book> = LazyLock::new(|| Book::read(include_str!("draughts.toml")));

/// The complete rules of one game.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    #[serde(rename = "chapter")]
    pub chapters: Vec<Chapter>,
}

/// The pages on one subject.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub id: String,
    #[serde(rename = "page")]
    pub pages: Vec<RulePage>,
}

/// One rule, with a diagram of one step or more.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct RulePage {
    /// The rule id.
    pub id: String,
    /// Whether both games have the same title and text for it.
    #[serde(default)]
    pub shared: bool,
    /// Whether the diagram is played under that house rule.
    #[serde(default)]
    shuffle_draw: bool,
    steps: Vec<diagram::WrittenStep>,
}

impl Book {
    pub fn of(game: GameKind) -> &'static Book {
        match game {
            GameKind::Chess => &CHESS,
            GameKind::Draughts => &DRAUGHTS,
        }
    }

    /// Every page, in reading order.
    pub fn pages(&self) -> impl Iterator<Item = &RulePage> {
        self.chapters.iter().flat_map(|chapter| &chapter.pages)
    }

    /// The page of a rule id, in either letter case.
    pub fn page(&self, id: &str) -> Option<&RulePage> {
        self.pages().find(|page| page.id.eq_ignore_ascii_case(id))
    }

    fn read(source: &str) -> Book {
        toml_edit::de::from_str(source).expect("a test reads both rulebooks")
    }
}

impl RulePage {
    /// How many steps its diagram has.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }
}
