//! The moves of a tree: a line in two columns, with any variations flowing under their move.

use damier_record::tree::{Motion, NodeId, Tree, Visit};
use damier_rules::{Letters, Rules, Side};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::event::{Event, Key, Target};
use crate::tui::shell::Frame;
use crate::view::{notes, shorten, width};

/// How many plies Page Up and Page Down go.
const LEAP: isize = 10;

/// A click on a move sends [`Target::Node`].
pub struct MoveList<'a, R: Rules> {
    tree: &'a Tree<R>,
    extent: Extent,
}

#[derive(Clone, Copy)]
enum Extent {
    Whole,
    Line { shown: NodeId, scroll: usize },
}

/// The motion through a tree that a key, the wheel or a click asks for.
pub fn motion(event: &Event) -> Option<Motion> {
    Some(match *event {
        Event::Key(Key::Right) => Motion::Along(1),
        Event::Key(Key::Left) => Motion::Along(-1),
        Event::Key(Key::PageDown) => Motion::Along(LEAP),
        Event::Key(Key::PageUp) => Motion::Along(-LEAP),
        Event::Key(Key::Home) => Motion::START,
        Event::Key(Key::End) => Motion::END,
        Event::Key(Key::Down) => Motion::NextVariation,
        Event::Key(Key::Up) => Motion::OutOfVariation,
        Event::Scroll(plies) => Motion::Along(plies),
        Event::Click(Target::Node(id)) => Motion::To(id),
        _ => return None,
    })
}

impl<'a, R: Rules> MoveList<'a, R> {
    /// Every line, with the cursor in the middle.
    pub fn whole(tree: &'a Tree<R>) -> Self {
        MoveList { tree, extent: Extent::Whole }
    }

    /// Only the moves that lead to the cursor, scrolled back by `scroll` rows from the one that is
    /// `shown`. Its arrows send [`Event::Scroll`].
    pub fn line(tree: &'a Tree<R>, shown: NodeId, scroll: usize) -> Self {
        MoveList { tree, extent: Extent::Line { shown, scroll } }
    }

    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        let layout = MoveLayout::new(self, area.width, frame.cx.lang.letters());
        let height = usize::from(area.height);
        let lowest = layout.rows().saturating_sub(height);
        let top = match self.extent {
            Extent::Whole => {
                layout.row_of(self.tree.cursor()).saturating_sub(height / 2).min(lowest)
            }
            Extent::Line { shown, scroll } => {
                lowest.min(layout.row_of(shown)).saturating_sub(scroll)
            }
        };
        let rows = layout.places.chunk_by(|a, b| a.row == b.row).skip(top);
        for (places, row) in rows.zip(area.rows()) {
            frame.line(row, Span::styled(self.margin(&layout, &places[0]), frame.cx.theme.dim));
            places.iter().for_each(|place| self.draw_move(frame, row, place));
        }
        if let Extent::Line { .. } = self.extent {
            let (page, dim) = (area.height.max(1) as isize, frame.cx.theme.dim);
            if top > 0 {
                frame.scroll_arrow(area, -page, dim);
            }
            if top < lowest {
                frame.scroll_arrow(area, page, dim);
            }
        }
    }

    /// What stands to the left of a row's first move.
    fn margin(&self, layout: &MoveLayout, first: &PlacedMove) -> String {
        if first.depth > 0 {
            let outer = "│".repeat(first.depth.min(DEEPEST_INDENT) - 1);
            return format!(
                " {outer}{}",
                if self.tree.opens_variation(first.id) { '├' } else { '│' }
            );
        }
        let (ply, digits) = (self.tree.ply(first.id), usize::from(layout.digits));
        format!("{:>digits$}.{}", ply.number, ply.side.pick("", " …"))
    }

    fn draw_move(&self, frame: &mut Frame<'_>, row: Rect, place: &PlacedMove) {
        let (theme, &PlacedMove { id, x, number, .. }) = (&frame.cx.theme, place);
        let from = |x: u16| Rect { x: row.x + x, width: row.width.saturating_sub(x), ..row };
        if number > 0 {
            frame.line(from(x - number), Span::styled(self.tree.ply(id).to_string(), theme.dim));
        }
        let style = match self.extent {
            Extent::Line { shown, .. } if id == shown && id == self.tree.cursor() => theme.title,
            Extent::Line { shown, .. } if id == shown => theme.selected,
            Extent::Line { .. } => Style::new(),
            Extent::Whole if id == self.tree.cursor() => theme.selected,
            Extent::Whole if place.depth == 0 => Style::new().bold(),
            Extent::Whole => Style::new(),
        };
        let has_prose = !self.tree.said_of(id).prose().is_empty();
        let text = notes::signed_move(self.tree, id, frame.cx.lang.letters());
        let text = abridged(text, place.room.min(from(x).width));
        frame.clickable(Rect { width: width(&text), ..from(x) }, Event::Click(Target::Node(id)));
        frame.line(from(x), Span::styled(text, if has_prose { style.underlined() } else { style }));
    }
}

/// A move without its middle if it is too long, since where it ends matters most.
fn abridged(written: String, columns: u16) -> String {
    match written.rsplit_once('x').filter(|_| width(&written) > columns) {
        Some((way, end)) => {
            format!("{}x{end}", shorten(way, columns.saturating_sub(width(end) + 1)))
        }
        None => shorten(&written, columns),
    }
}

/// The most that a column of the main line takes.
const COLUMN: u16 = 12;
/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 4;

/// The row and the column of each move.
struct MoveLayout {
    /// In the order of the text.
    places: Vec<PlacedMove>,
    /// The width of the main line's move numbers.
    digits: u16,
}

struct PlacedMove {
    id: NodeId,
    /// How many variations it is inside.
    depth: usize,
    row: usize,
    x: u16,
    /// The columns that the move may fill.
    room: u16,
    /// The width of the number that is written before it, if any.
    number: u16,
}

impl MoveLayout {
    fn new<R: Rules>(list: &MoveList<'_, R>, columns: u16, letters: Letters) -> MoveLayout {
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

        let mut places: Vec<PlacedMove> = Vec::new();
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
            // A main-line move without glyphs is shortened to fit its column, so it need not be
            // written out to be measured. That keeps a long game fast.
            let room = match depth {
                0 if is_bare => column.saturating_sub(1),
                _ => width(&notes::signed_move(tree, id, letters)),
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
            places.push(PlacedMove { id, depth, row, x, room, number });
        }
        MoveLayout { places, digits }
    }

    fn rows(&self) -> usize {
        self.places.last().map_or(0, |place| place.row + 1)
    }

    /// The row of a move. The start is in the first.
    fn row_of(&self, id: NodeId) -> usize {
        self.places.iter().find(|place| place.id == id).map_or(0, |place| place.row)
    }
}

fn digits_of(number: u32) -> u16 {
    number.max(1).ilog10() as u16 + 1
}
