//! A solver's rating over time, and their motifs from the weakest up. Each leads to its puzzles
//! and its lesson.

use damier_app::control::puzzles::{Plan, Solver};
use damier_app::flow::Route;
use damier_app::flow::puzzles::lesson_on;
use damier_app::learn::puzzles::Tally;
use damier_app::text::{advice, msg, names, puzzles, say};
use damier_engine::advice::Motif;
use damier_rules::GameKind;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{graph, solver};
use crate::tui::event::{Event, Key};
use crate::tui::keymap::RULE;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{List, centred};
use crate::view::width;

const LARGEST: (u16, u16) = (96, 36);
/// The columns of a motif's name, and of the bar that shows how often it is solved.
const NAME: u16 = 25;
const BAR: u32 = 8;

pub struct ProgressPage {
    game: GameKind,
    solver: Solver,
    motifs: Vec<(Motif, Tally)>,
    list: List,
}

impl ProgressPage {
    pub fn new(game: GameKind, cx: &mut Context) -> ProgressPage {
        let solver = solver(game, cx);
        let motifs = solver.history.ranked_motifs();
        ProgressPage { game, solver, motifs, list: List::default() }
    }

    fn line(&self, (motif, tally): (Motif, Tally), is_wide: bool, cx: &Context) -> Line<'static> {
        let (lang, theme) = (cx.lang, &cx.theme);
        let name = advice::motif(lang, self.game, motif);
        let gap = " ".repeat(NAME.saturating_sub(width(&name)).into());
        let style = if tally.is_weak() { theme.warning } else { theme.good };
        let bar = if is_wide { BAR } else { 0 };
        let full = (bar * tally.solved()).div_ceil(tally.tried.max(1));
        Line::from(vec![
            Span::raw(name + &gap),
            Span::styled("■".repeat(full as usize), style),
            Span::styled("·".repeat((bar - full) as usize), theme.dim),
            Span::raw(format!("{:>10}  ", puzzles::tally(lang, tally))),
            Span::styled(puzzles::strength(lang, tally).unwrap_or_default(), style),
        ])
    }
}

impl Screen for ProgressPage {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let is_chosen = self.list.update(&event, self.motifs.len()).is_some();
        let motif = self.motifs.get(self.list.selected).map(|&(motif, _)| motif);
        match (event, motif) {
            (Event::Key(Key::Esc), _) => Go::Back,
            (Event::Key(RULE), Some(motif)) => {
                lesson_on(self.game, motif).map_or(Go::Stay, Go::push)
            }
            (event, _) if is_chosen || event == Event::Key(Key::Enter) => {
                Go::push(Route::PuzzleRound(self.game, Plan::Level(motif), cx.rng.fork()))
            }
            _ => Go::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (cx, history) = (frame.cx, &self.solver.history);
        let title = [
            say!(cx.lang, "puzzle-progress"),
            names::game(cx.lang, self.game),
            puzzles::name(cx.lang, &self.solver),
        ];
        let area = centred(frame.area, LARGEST.0, LARGEST.1);
        let inside = frame.boxed(area, &title.join(" · "));
        let rest =
            frame.paragraph(inside, &puzzles::standing(cx.lang, history), Style::new().bold());
        let plot = Rect { height: rest.height * 2 / 5, ..below(rest, 1) };
        graph::draw(frame, plot, &history.curve);
        if self.motifs.is_empty() {
            return;
        }
        let rest = below(rest, plot.height + 2);
        frame.divider(area, rest.y - 1, &say!(cx.lang, "puzzle-progress-motifs"));
        let list = Rect { x: rest.x - 1, width: rest.width + 2, ..rest };
        self.list.draw(frame, list, self.motifs.len(), |row| {
            self.line(self.motifs[row], list.width >= 62, cx)
        });
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let motif = self.motifs.get(self.list.selected);
        let lesson = motif.and_then(|&(motif, _)| lesson_on(self.game, motif));
        let keys = [
            (Key::Enter, msg!("puzzle-do-solve"), true),
            (RULE, msg!("puzzle-do-lesson"), lesson.is_some()),
            (Key::Down, msg!("do-next"), self.motifs.len() > 1),
            (Key::Esc, msg!("do-back"), true),
        ];
        Button::those_wanted(cx.lang, keys)
    }

    fn shown(&mut self, cx: &mut Context) {
        *self = ProgressPage::new(self.game, cx);
    }
}
