//! The panel beside the board: the players, the evaluation, the moves, the comment and the controls.

use std::cmp::Ordering;

use damier_app::learn::openings::Opening;
use damier_app::text::{self, msg, names, record, say};
use damier_engine::Playable;
use damier_record::Outcome;
use damier_record::tree::NodeId;
use damier_rules::Side;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Study;
use crate::tui::event::{Event, Key, Target};
use crate::tui::shell::{Frame, below};
use crate::tui::widgets::MoveList;
use crate::view::{notes, shorten, width, wrap};

/// The rows under the moves: a rule, the slider and the buttons.
const FOOT_ROWS: u16 = 3;
/// With fewer rows than this left, the slider and its rule give way.
const ROOMY: u16 = 14;
/// The moves keep at least this many rows, however long the comment.
const FEWEST_MOVE_ROWS: u16 = 4;

impl<R: Playable> Study<R> {
    pub(super) fn draw_panel(&self, frame: &mut Frame<'_>, panel: Rect) {
        let (lang, record) = (frame.cx.lang, self.control.record());
        let title = Some(record::occasion(&record.tags)).filter(|title| !title.is_empty());
        let inside = frame.boxed(panel, &title.unwrap_or_else(|| say!(lang, "study-title")));
        for (side, row) in Side::BOTH.into_iter().zip(inside.rows()) {
            self.draw_player(frame, row, side);
        }
        let rest = self.draw_evaluation(frame, panel, below(inside, 2));
        let score = Some(record.score()).filter(|_| record.outcome != Outcome::Unknown);
        let title = [say!(lang, "study-moves")].into_iter().chain(score.map(String::from));
        frame.divider(panel, rest.y, &title.collect::<Vec<_>>().join(" · "));

        let rest = below(rest, 1);
        let foot = if rest.height >= ROOMY { FOOT_ROWS } else { 1 };
        let body = Rect { height: rest.height.saturating_sub(foot), ..rest };
        self.draw_moves(frame, panel, body);
        let row = |back: u16| Rect { y: inside.bottom() - back, height: 1, ..inside };
        if foot == FOOT_ROWS {
            frame.divider(panel, body.bottom(), "");
            self.draw_slider(frame, row(2));
        }
        draw_buttons(frame, row(1), self.autoplay.is_some());
        self.draw_saved(frame, panel);
    }

    /// Says on the panel's lower edge that the study is among the saved games.
    pub(super) fn draw_saved(&self, frame: &mut Frame<'_>, panel: Rect) {
        if self.control.is_saved() {
            let edge = Rect::new(panel.x + 1, panel.bottom() - 1, panel.width - 2, 1);
            let saved = format!(" {} ", say!(frame.cx.lang, "study-saved"));
            frame.line(edge, Line::from(Span::styled(saved, frame.cx.theme.dim)).right_aligned());
        }
    }

    /// The moves, and under them as much of the comment as fits, with the opening if there is room.
    fn draw_moves(&self, frame: &mut Frame<'_>, panel: Rect, area: Rect) {
        let (lang, theme, tree) = (frame.cx.lang, &frame.cx.theme, self.control.tree());
        let styled = |text: &str, style| {
            wrap(text, area.width).into_iter().map(move |line| Span::styled(line, style))
        };
        let most = usize::from(area.height.saturating_sub(FEWEST_MOVE_ROWS + 1));
        let commentary = text::study::commentary(lang, &self.control);
        frame.read_aloud(&commentary);
        let mut lines: Vec<_> = styled(&commentary, Style::new()).collect();
        let opening = Opening::at(tree, tree.cursor()).map(|opening| names::opening(lang, opening));
        let opening: Vec<_> = styled(&opening.unwrap_or_default(), theme.dim).collect();
        if lines.len() + opening.len() <= most {
            lines.splice(..0, opening);
        }
        let rows = lines.len().min(most) as u16;
        let moves = Rect { height: area.height - rows - rows.min(1), ..area };
        if self.control.has_moves() {
            MoveList::whole(tree).draw(frame, moves);
        } else if wrap(&say!(lang, "study-empty"), moves.width).len() <= moves.height.into() {
            frame.paragraph(moves, &say!(lang, "study-empty"), theme.dim);
        }
        if rows == 0 {
            return;
        }
        frame.divider(panel, moves.bottom(), &self.heading(lang));
        let (area, is_cut) = (below(area, moves.height + 1), lines.len() > most);
        let shown = Rect { height: rows - u16::from(is_cut), ..area };
        lines.into_iter().zip(shown.rows()).for_each(|(line, row)| frame.line(row, line));
        if is_cut {
            frame.button(below(area, shown.height), Key::Tab, &say!(lang, "study-do-read-on"));
        }
    }

    fn draw_player(&self, frame: &mut Frame<'_>, row: Rect, side: Side) {
        let (lang, theme, tree) = (frame.cx.lang, &frame.cx.theme, self.control.tree());
        let clock = &notes::clock(tree, side).unwrap_or_default();
        let label = Side::BOTH.map(|side| names::side(lang, side));
        let columns = usize::from(width(&label[0]).max(width(&label[1])));
        let badge = format!(" {:columns$} ", label[side as usize]);
        let room = row.width.saturating_sub(width(&badge) + 1 + width(clock) + width(clock).min(1));
        let name = self.control.record().tags.known(side.pick("White", "Black"));
        let name = shorten(name.unwrap_or_default(), room);
        frame.line(row, Line::from(Span::styled(clock, theme.dim)).right_aligned());
        frame.line(row, vec![Span::styled(badge, theme.side(side)), Span::raw(format!(" {name}"))]);
    }

    /// How far the main line has gone. A click on it goes there.
    fn draw_slider(&self, frame: &mut Frame<'_>, row: Rect) {
        let (theme, tree) = (&frame.cx.theme, self.control.tree());
        let main: Vec<_> = tree.ahead(NodeId::ROOT).collect();
        let (plies, span) = (main.len() - 1, usize::from(row.width.max(2) - 1));
        let knob =
            (tree.plies(tree.main_ancestor(tree.cursor())) * span + plies / 2) / plies.max(1);
        for (index, cell) in row.columns().enumerate() {
            let sign = match index.cmp(&knob) {
                Ordering::Less => Span::styled("━", theme.accent),
                Ordering::Equal => Span::styled("●", theme.accent),
                Ordering::Greater => Span::styled("─", theme.dim),
            };
            frame.line(cell, sign);
            frame.clickable(
                cell,
                Event::Click(Target::Node(main[(index * plies + span / 2) / span])),
            );
        }
    }
}

fn draw_buttons(frame: &mut Frame<'_>, row: Rect, is_playing: bool) {
    let id = if is_playing { msg!("study-button-pause") } else { msg!("study-button-autoplay") };
    let autoplay = say!(frame.cx.lang, id);
    let buttons = [
        ("|←", Key::Home),
        ("←", Key::Left),
        (&autoplay, Key::Char(' ')),
        ("→", Key::Right),
        ("→|", Key::End),
    ];
    // The middle button takes the columns that are left over.
    let (side, mut x) = (row.width.saturating_sub(4) / 5, row.x);
    for (label, key) in buttons {
        let width =
            if key == Key::Char(' ') { row.width.saturating_sub(4 * side + 4) } else { side };
        let area = Rect { x, width, ..row };
        x += width + 1;
        frame.line(area, Line::styled(label, frame.cx.theme.key).centered());
        frame.clickable(area, Event::Key(key));
    }
}
