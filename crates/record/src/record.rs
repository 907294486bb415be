//! A recorded game as a tree of moves, comments and variations.

use std::fmt;

use damier_rules::{Game, HouseRules, Rules};

use crate::tags::{HOUSE_RULES, SHUFFLE_DRAW, house_rules};
use crate::tree::Tree;
use crate::{Outcome, Tags, by_game, with_game};

/// One game. [`Display`](fmt::Display) writes it as standard PGN or PDN, in which the `FEN`,
/// `SetUp`, `GameType` and `Result` tags follow `tree` and `outcome`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<R: Rules> {
    pub tags: Tags,
    pub tree: Tree<R>,
    pub outcome: Outcome,
}

by_game! {
    /// A record of either game.
    AnyRecord = Record
}

impl<R: Rules> Record<R> {
    /// House rules go into the tag `HouseRules`, and the outcome is left unknown.
    pub fn from_tree(tree: Tree<R>, house: HouseRules) -> Self {
        let mut tags = Tags::default();
        if house.shuffle_draw {
            tags.set(HOUSE_RULES, SHUFFLE_DRAW);
        }
        Record { tags, tree, outcome: Outcome::Unknown }
    }

    /// The house rules that the tags list.
    pub fn house(&self) -> HouseRules {
        house_rules(self.tags.get(HOUSE_RULES))
    }

    /// The main line, played under the house rules of the tags.
    pub fn game(&self) -> Game<R> {
        self.tree.game(self.tree.end(), self.house())
    }
}

impl AnyRecord {
    pub fn tags(&self) -> &Tags {
        with_game!(self, record => &record.tags)
    }
}

impl fmt::Display for AnyRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_game!(self, record => record.fmt(f))
    }
}
