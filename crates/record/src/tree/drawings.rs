//! The arrows and the coloured squares of a node, as `[%cal Ge2e4]` and `[%csl Rd5]` spell them.

use damier_rules::{GameKind, Square};

use super::Notes;

const ARROWS: &str = "cal";
const SQUARES: &str = "csl";

/// An arrow, or a coloured square if it starts and ends on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marking {
    /// The initial of its colour: `G`, `R`, `B` or `Y`.
    pub colour: char,
    pub from: Square,
    pub to: Square,
}

impl Marking {
    fn read(game: GameKind, text: &str) -> Option<Marking> {
        let mut signs = text.trim().chars();
        let colour = signs.next()?;
        let (from, to) = signs.as_str().split_at_checked(2)?;
        let to = if to.is_empty() { from } else { to };
        Some(Marking { colour, from: game.square(from)?, to: game.square(to)? })
    }
}

impl Notes {
    pub fn drawings(&self, game: GameKind) -> impl Iterator<Item = Marking> {
        let lists = self.values(ARROWS).chain(self.values(SQUARES));
        lists.flat_map(|list| list.split(',')).filter_map(move |text| Marking::read(game, text))
    }

    /// Draws in green, or rubs out what is there already in any colour.
    pub fn toggle_drawing(&mut self, game: GameKind, from: Square, to: Square) {
        let name = |square| format!("{:0>2}", game.square_name(square));
        let (command, new) = match from == to {
            true => (SQUARES, format!("G{}", name(from))),
            false => (ARROWS, format!("G{}{}", name(from), name(to))),
        };
        let is_it = |text: &&str| {
            Marking::read(game, text).is_some_and(|it| (it.from, it.to) == (from, to))
        };
        let (same, mut others): (Vec<_>, Vec<_>) =
            self.values(command).flat_map(|list| list.split(',')).partition(is_it);
        others.extend(same.is_empty().then_some(new.as_str()));
        let list = others.join(",");
        self.set_value(command, list.trim());
    }

    pub fn clear_drawings(&mut self) {
        self.set_value(ARROWS, "");
        self.set_value(SQUARES, "");
    }
}
