//! The choice of a motif, each with an example and what to look for.

use std::sync::Arc;

use damier_app::flow::Route;
use damier_app::flow::puzzles::{lesson_on, motifs, round_on};
use damier_app::learn::puzzles::History;
use damier_app::text::{advice, msg, puzzles, say};
use damier_engine::advice::Motif;
use damier_rules::{GameKind, Side};
use ratatui::layout::Margin;
use ratatui::style::Style;
use ratatui::text::Line;

use super::preview;
use crate::tui::event::{Event, Key};
use crate::tui::keymap::RULE;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{BoardLayout, List};
use crate::view::Scene;

/// The rows at the foot of the panel, which tell of the highlighted motif.
const NOTE_ROWS: u16 = 6;

pub struct Motifs {
    game: GameKind,
    history: Arc<History>,
    /// Those that have puzzles, each with its easiest.
    motifs: Vec<(Motif, (Scene, Side))>,
    list: List,
}

impl Motifs {
    pub fn new(game: GameKind, cx: &mut Context) -> Motifs {
        let example = |(motif, puzzle)| (motif, preview(game, Some(puzzle)));
        let motifs = motifs(game).map(example).collect();
        Motifs { game, history: cx.services.learner().history(game), motifs, list: List::default() }
    }

    fn lesson(&self) -> Option<Route> {
        lesson_on(self.game, self.motifs.get(self.list.selected)?.0)
    }
}

impl Screen for Motifs {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        match (self.list.update(&event, self.motifs.len()), event) {
            (Some(row), _) => Go::push(round_on(self.game, Some(self.motifs[row].0), &mut cx.rng)),
            (_, Event::Key(RULE)) => self.lesson().map_or(Go::Stay, Go::push),
            (_, Event::Key(Key::Esc)) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let Some((motif, (scene, bottom))) = self.motifs.get(self.list.selected) else { return };
        let Some(layout) = BoardLayout::for_reading(frame, self.game, *bottom) else { return };
        frame.diagram(scene, layout.board);
        let inside = frame.boxed(layout.panel, &say!(lang, "puzzle-motifs"));
        let note = below(inside, inside.height.saturating_sub(NOTE_ROWS));
        frame.divider(layout.panel, note.y - 1, "");
        let rest = frame.paragraph(note, &puzzles::idea(lang, *motif), Style::new());
        let tally = self.history.tally(*motif);
        if tally.tried > 0 {
            let text =
                say!(lang, "puzzle-tally-long", solved = tally.solved(), tried = tally.tried);
            frame.paragraph(rest, &text, theme.dim);
        }
        let mut list = layout.panel.inner(Margin::new(1, 1));
        list.height = list.height.saturating_sub(NOTE_ROWS + 1);
        let name = |row: usize| Line::from(advice::motif(lang, self.game, self.motifs[row].0));
        self.list.draw(frame, list, self.motifs.len(), name);
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let keys = [
            (Key::Enter, msg!("puzzle-do-start"), true),
            (Key::Down, msg!("do-next"), true),
            (RULE, msg!("puzzle-do-lesson"), self.lesson().is_some()),
            (Key::Esc, msg!("do-back"), true),
        ];
        Button::those_wanted(cx.lang, keys)
    }

    fn shown(&mut self, cx: &mut Context) {
        self.history = cx.services.learner().history(self.game);
    }
}
