//! The moves of a tree: a line in two columns, with any variations flowing under their move.

mod layout;

use damier_record::tree::{Motion, NodeId, Tree};
use damier_rules::{Letters, Rules};
use layout::{DEEPEST_INDENT, Layout, Place};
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

/// The motion that a key, the wheel or a click asks for, where a tree is looked through.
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
        let layout = Layout::new(self, area.width, frame.cx.lang.letters());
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
            draw_scroll_arrows(frame, area, top > 0, top < lowest);
        }
    }

    /// What stands to the left of a row's first move.
    fn margin(&self, layout: &Layout, first: &Place) -> String {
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

    fn draw_move(&self, frame: &mut Frame<'_>, row: Rect, place: &Place) {
        let (theme, &Place { id, x, number, .. }) = (&frame.cx.theme, place);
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
        let text = self.text(id, frame.cx.lang.letters());
        let text = abridged(text, place.room.min(from(x).width));
        frame.clickable(Rect { width: width(&text), ..from(x) }, Event::Click(Target::Node(id)));
        frame.line(from(x), Span::styled(text, if has_prose { style.underlined() } else { style }));
    }

    fn text(&self, id: NodeId, letters: Letters) -> String {
        notes::signed_move(self.tree, id, letters)
    }
}

fn draw_scroll_arrows(frame: &mut Frame<'_>, area: Rect, has_above: bool, has_below: bool) {
    let page = area.height as isize;
    let arrows =
        [(has_above, area.y, "▲", -page), (has_below, area.bottom().saturating_sub(1), "▼", page)];
    for (_, y, arrow, rows) in arrows.into_iter().filter(|&(is_more, ..)| is_more) {
        let corner = Rect::new(area.right().saturating_sub(1), y, 1, 1);
        frame.line(corner, Span::styled(arrow, frame.cx.theme.dim));
        frame.clickable(corner, Event::Scroll(rows));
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
