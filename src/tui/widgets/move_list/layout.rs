//! The row and the column of each move in the list.

use damier_record::tree::{NodeId, Visit};
use damier_rules::{Letters, Rules, Side};

use super::{Extent, MoveList};
use crate::view::width;

/// The most that a column of the main line takes.
const COLUMN: u16 = 12;
/// Deeper variations are indented no further.
pub const DEEPEST_INDENT: usize = 4;

pub struct Layout {
    /// In the order of the text.
    pub places: Vec<Place>,
    /// The width of the main line's move numbers.
    pub digits: u16,
}

pub struct Place {
    pub id: NodeId,
    /// How many variations it is inside.
    pub depth: usize,
    pub row: usize,
    pub x: u16,
    /// The columns that the move may fill.
    pub room: u16,
    /// The width of the number that is written before it, if any.
    pub number: u16,
}

impl Layout {
    pub fn new<R: Rules>(list: &MoveList<'_, R>, columns: u16, letters: Letters) -> Layout {
        let tree = list.tree;
        let (visits, last, fewest_digits): (Vec<_>, _, _) = match list.extent {
            Extent::Whole => (tree.visits().collect(), tree.end(), 3),
            Extent::Line { .. } => {
                (tree.path(tree.cursor()).into_iter().map(Visit::Move).collect(), tree.cursor(), 2)
            }
        };
        let digits = digits_of(tree.ply(last).number + 1).max(fewest_digits);
        let white = digits + 2;
        let margin = if let Extent::Whole = list.extent { white } else { white + 1 };
        let column = (columns.saturating_sub(margin) / 2).min(COLUMN);
        let black = white + column;

        let mut places: Vec<Place> = Vec::new();
        let (mut depth, mut end, mut follows) = (0, 0, false);
        for visit in visits {
            let id = match visit {
                Visit::Move(id) => id,
                Visit::Open(_) | Visit::Close(_) => {
                    depth = if let Visit::Open(_) = visit { depth + 1 } else { depth - 1 };
                    follows = false;
                    continue;
                }
            };
            let (ply, is_bare) = (tree.ply(id), tree.notes(id).glyphs.is_empty());
            let is_white = ply.side == Side::White;
            // A bare move of the main line is made to fit, so only those in view are written.
            let room = match depth {
                0 if is_bare => column.saturating_sub(1),
                _ => width(&list.text(id, letters)),
            };
            let (is_new_row, x, number);
            if depth == 0 {
                is_new_row = is_white || !follows || end >= black || black + room > columns;
                (x, number) = (ply.side.pick(white, black), 0);
            } else {
                let digits = digits_of(ply.number);
                number = if is_white { digits + 1 } else { u16::from(!follows) * (digits + 3) };
                is_new_row = !follows || end + 1 + number + room > columns;
                x = number
                    + if is_new_row { 2 + depth.min(DEEPEST_INDENT) as u16 } else { end + 1 };
            }
            (end, follows) = (x + room, true);
            let row = places.last().map_or(0, |place| place.row + usize::from(is_new_row));
            let x = x.min(columns.saturating_sub(room)).max(number);
            places.push(Place { id, depth, row, x, room, number });
        }
        Layout { places, digits }
    }

    pub fn rows(&self) -> usize {
        self.places.last().map_or(0, |place| place.row + 1)
    }

    /// The row of a move. The start is in the first.
    pub fn row_of(&self, id: NodeId) -> usize {
        self.places.iter().find(|place| place.id == id).map_or(0, |place| place.row)
    }
}

fn digits_of(number: u32) -> u16 {
    number.max(1).ilog10() as u16 + 1
}
