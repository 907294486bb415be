//! Choosing among the moves that the same squares make: promotions, or routes of a capture.

use damier_app::text::{names, say};
use damier_rules::{Kind, Rules};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{BoardAction, BoardInput};
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Context, Frame, below};
use crate::tui::widgets::{BoardLayout, centred};
use crate::view::{height, shorten};

/// The least and greatest width of a promotion choice. The least holds any piece's name.
const NAME_WIDTHS: (u16, u16) = (8, 10);

impl<R: Rules> BoardInput<R> {
    /// The highlighted choice.
    pub(super) fn choice(&self) -> Option<R::Move> {
        self.hand.choices().get(self.chooser.selected).copied()
    }

    pub(super) fn choose(
        &mut self,
        event: &Event,
        position: &R,
        cx: &Context,
    ) -> BoardAction<R::Move> {
        let choices = self.hand.choices();
        let chosen = match *event {
            Event::Key(Key::Esc | Key::Backspace) => {
                self.hand.step_back();
                return BoardAction::Handled;
            }
            Event::Key(Key::Left) => self.chooser.update(&Event::Key(Key::Up), choices.len()),
            Event::Key(Key::Right) => self.chooser.update(&Event::Key(Key::Down), choices.len()),
            Event::Key(Key::Char(ch)) if ch != ' ' => {
                let letter = |kind| cx.lang.letters().of(kind).eq_ignore_ascii_case(&ch);
                let named = promotions(position, choices)
                    .and_then(|kinds| kinds.into_iter().position(letter));
                named.or(ch.to_digit(10).and_then(|digit| (digit as usize).checked_sub(1)))
            }
            // A route is shown by a first click, and played by a second.
            Event::Item(row)
                if row != self.chooser.selected && promotions(position, choices).is_none() =>
            {
                self.chooser.update(event, choices.len());
                None
            }
            Event::Tick | Event::Key(Key::Do(_)) => return BoardAction::Ignored,
            _ => self.chooser.update(event, choices.len()),
        };
        let Some(&mv) = chosen.and_then(|row| choices.get(row)) else {
            return BoardAction::Handled;
        };
        self.put_down();
        BoardAction::Move(mv)
    }

    pub(super) fn draw_chooser(&self, frame: &mut Frame<'_>, layout: &BoardLayout, position: &R) {
        let choices = self.hand.choices();
        if !choices.is_empty() {
            frame.modal();
            match promotions(position, choices) {
                Some(kinds) => self.draw_promotions(frame, layout, position, &kinds),
                None => self.draw_routes(frame, layout.panel, position),
            }
        }
    }

    fn draw_promotions(
        &self,
        frame: &mut Frame<'_>,
        layout: &BoardLayout,
        position: &R,
        kinds: &[Kind],
    ) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let square = layout.board.rect_of(self.cursor.square);
        let (board, count) = (layout.board.area(), kinds.len() as u16);
        let share = board.width.saturating_sub(4) / count;
        let pitch = share.clamp(NAME_WIDTHS.0, NAME_WIDTHS.1).max(square.width + 1);
        let width = pitch * count + 4;
        let area =
            centred(Rect { width: board.width.max(width), ..board }, width, square.height + 4);
        let question = say!(lang, "choose-promotion");
        let inside = below(frame.boxed(area, &question), 1);
        frame.read_aloud(&question);
        for (index, &kind) in kinds.iter().enumerate() {
            let cell = Rect { x: inside.x + pitch * index as u16, width: pitch, ..inside };
            let picture =
                centred(Rect { height: square.height, ..cell }, square.width, square.height);
            frame.piece(kind.of(position.turn()), picture, index % 2 == 0);
            let style = if index == self.chooser.selected { theme.selected } else { Style::new() };
            let name = Line::styled(names::kind(lang, kind), style).centered();
            if index == self.chooser.selected {
                frame.read_aloud(&name.to_string());
            }
            frame.line(below(cell, square.height), name);
            frame.clickable(cell, Event::Item(index));
        }
    }

    fn draw_routes(&self, frame: &mut Frame<'_>, panel: Rect, position: &R) {
        let (lang, choices) = (frame.cx.lang, self.hand.choices());
        let text = say!(lang, "choose-route-text");
        let text_rows = height(&text, panel.width.saturating_sub(4)) + 1;
        let area =
            centred(panel, panel.width, (text_rows + 2).saturating_add(choices.len() as u16));
        let inside = frame.boxed(area, &say!(lang, "choose-route"));
        frame.paragraph(inside, &text, Style::new());
        self.chooser.draw(frame, below(inside, text_rows), choices.len(), |row| {
            let route = position.write_move(choices[row], lang.letters());
            Line::from(shorten(&route, inside.width.saturating_sub(3)))
        });
    }
}

/// What the piece becomes in each choice, if that is how they differ.
fn promotions<R: Rules>(position: &R, choices: &[R::Move]) -> Option<Vec<Kind>> {
    let kinds: Vec<Kind> = choices.iter().map(|&mv| position.becomes(mv)).collect::<Option<_>>()?;
    (kinds.first() != kinds.last()).then_some(kinds)
}
