//! Draws the study: the board and the line under it, and what lies over the panel.

use damier_app::text::{self, Lang, msg, referee, saves, say};
use damier_engine::Playable;
use damier_record::tree::NodeId;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Overlay, Study, Tool};
use crate::tui::shell::{Frame, below};
use crate::view::{Marks, height, notes, position_marks, refusal_marks, shorten};

impl<R: Playable> Study<R> {
    pub(super) fn draw_all(&self, frame: &mut Frame<'_>) {
        let Some(layout) = self.board.layout(frame) else { return };
        self.tell_place(frame);
        match self.control.look_back() {
            Some(look_back) => self.draw_look_back(frame, layout.panel, look_back),
            None => self.draw_panel(frame, layout.panel),
        }
        self.draw_referee(frame, layout.panel);
        let status = self.status_line(frame);
        self.board.draw(frame, &layout, self.control.position(), self.marks(), status);
        match &self.overlay {
            Some(Overlay::Dialog(dialog)) => dialog.draw(frame, frame.area),
            Some(Overlay::TextBox(text_box)) => text_box.draw(frame, layout.panel),
            None => {}
        }
    }

    /// Gives the voice the move that has led here, and whose turn it is.
    fn tell_place(&self, frame: &mut Frame<'_>) {
        let (lang, tree) = (frame.cx.lang, self.control.tree());
        let played = tree.last_move(tree.cursor());
        let played = played.map(|(before, mv)| text::moves::played(lang, before, mv));
        frame.read_aloud(&played.unwrap_or_else(|| self.heading(lang)));
        frame.read_aloud(&text::study::status(lang, &self.control).0);
    }

    pub(super) fn marks(&self) -> Marks {
        let (tree, here) = (self.control.tree(), self.control.cursor());
        let mut marks = position_marks(tree.position(here), tree.last_move(here));
        notes::mark(R::GAME, &tree.said_of(here), &mut marks);
        self.mark_finding(&mut marks);
        if let Tool::Pen(Some(from)) = self.tool {
            marks.chosen = from.into();
        }
        if let Some(refusal) = &self.refusal {
            refusal_marks(refusal, &mut marks);
        }
        marks
    }

    /// The move that led here, as `12... Nf6`.
    pub(super) fn heading(&self, lang: Lang) -> String {
        self.name_of(lang, self.control.cursor())
    }

    fn name_of(&self, lang: Lang, id: NodeId) -> String {
        let tree = self.control.tree();
        match id {
            NodeId::ROOT => say!(lang, "study-start"),
            id => format!("{} {}", tree.ply(id), notes::signed_move(tree, id, lang.letters())),
        }
    }

    /// A refusal, what the pen waits for, a failed save or a capture that goes on, over the foot of
    /// the panel.
    fn draw_referee(&self, frame: &mut Frame<'_>, panel: Rect) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let (title, text, style) = match (&self.refusal, self.tool, self.control.failure()) {
            (Some(_), Tool::Pen(_), _) | (None, Tool::Pen(None), _) => {
                (msg!("study-pen-title"), say!(lang, "study-pen-from"), theme.base)
            }
            (None, Tool::Pen(Some(_)), _) => {
                (msg!("study-pen-title"), say!(lang, "study-pen-to"), theme.base)
            }
            (Some(refusal), ..) => (
                msg!("play-referee"),
                referee::refusal(lang, self.control.position(), refusal),
                theme.bad,
            ),
            (.., Some(error)) => {
                (msg!("study-unsaved"), saves::failure(lang, &error), theme.warning)
            }
            _ => match (self.board.encouragement(lang), self.replaced) {
                (Some(text), _) => (msg!("play-referee"), text, theme.good),
                (None, Some(old)) => {
                    let text = say!(lang, "study-replace-text", mv = self.name_of(lang, old));
                    (msg!("study-replace"), text, theme.base)
                }
                (None, None) => return,
            },
        };
        let rows = height(&text, panel.width.saturating_sub(4)) + 2;
        let inside =
            frame.boxed(below(panel, panel.height.saturating_sub(rows)), &say!(lang, title));
        frame.paragraph(inside, &text, style);
    }

    fn status_line(&self, frame: &Frame<'_>) -> Line<'static> {
        let (lang, theme, record) = (frame.cx.lang, &frame.cx.theme, self.control.record());
        let (standing, side) = text::study::status(lang, &self.control);
        let badge = side.map_or(theme.selected, |side| theme.side(side));
        let mut line = Line::from(vec![" ".into(), Span::styled(format!(" {standing} "), badge)]);
        line.push_span(format!("  {}", shorten(&self.heading(lang), 18)));
        if record.tree.variation_of(self.control.cursor()).is_some() && !self.board.is_typing() {
            line.push_span(Span::styled(
                format!("  {}", say!(lang, "study-in-variation")),
                theme.dim,
            ));
        }
        line
    }
}
