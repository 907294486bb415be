//! Someone's ratings and lost pieces over time, the one thing to work on, and the motifs that cost
//! them most.

use damier_app::flow::progress::{Measure, Progress, Weakness};
use damier_app::flow::{other_game, puzzles::lesson_on};
use damier_app::table::PersonId;
use damier_app::text::{advice, msg, say};
use damier_engine::advice::Motif;
use damier_rules::GameKind;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::event::{Event, Key};
use crate::tui::keymap::RULE;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::graph::{self, Scale};
use crate::tui::widgets::{List, centred, other_game_button};
use crate::view::{padded, shorten};

const LARGEST: (u16, u16) = (116, 40);
/// The columns of a motif's name, and of what it has cost.
const NAME: u16 = 25;
const COST: u16 = 22;

pub struct ProgressPage {
    progress: Progress,
    /// The thing to work on, and then each motif.
    list: List,
}

impl ProgressPage {
    pub fn new(game: Option<GameKind>, id: PersonId, cx: &Context) -> ProgressPage {
        ProgressPage { progress: Progress::open(game, id, &cx.services), list: List::default() }
    }

    fn reopen(&mut self, game: GameKind, cx: &Context) {
        self.progress = Progress::open(Some(game), self.progress.learner.id, &cx.services);
    }

    fn motif(&self) -> Option<Motif> {
        let listed =
            self.list.selected.checked_sub(1).and_then(|row| self.progress.motifs.get(row));
        listed.map(|it| it.motif).or(self.progress.to_work_on())
    }

    fn line(&self, row: usize, columns: u16, cx: &Context) -> Line<'static> {
        let (lang, theme, progress) = (cx.lang, &cx.theme, &self.progress);
        let Some(&Weakness { motif, cost, tally }) =
            row.checked_sub(1).map(|it| &progress.motifs[it])
        else {
            let label = progress.practice_label(progress.to_work_on(), lang);
            return Span::styled(label, theme.accent.bold()).into();
        };
        let cost = (cost > 0).then(|| say!(lang, "progress-cost", points = cost));
        let solved = say!(lang, "progress-solved", solved = tally.solved(), tried = tally.tried);
        let solved = shorten(&solved, columns.saturating_sub(NAME + COST));
        let style = if tally.is_weak() { theme.warning } else { theme.dim };
        Line::from(vec![
            Span::raw(padded(&advice::motif(lang, progress.game, motif), NAME)),
            Span::styled(padded(&cost.unwrap_or_default(), COST), theme.warning),
            Span::styled(if tally.tried > 0 { solved } else { String::new() }, style),
        ])
    }
}

impl Screen for ProgressPage {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let game = self.progress.game;
        match (self.list.update(&event, self.progress.motifs.len() + 1), event) {
            (Some(_), _) => return Go::push(self.progress.practise(self.motif(), &mut cx.rng)),
            (_, Event::Key(Key::Esc)) => return Go::Back,
            (_, Event::Key(RULE)) => {
                return self
                    .motif()
                    .and_then(|it| self.progress.lesson(it))
                    .map_or(Go::Stay, Go::push);
            }
            (_, Event::Key(Key::Tab | Key::BackTab | Key::Left | Key::Right)) => {
                self.list = List::default();
                self.reopen(other_game(game), cx);
            }
            (_, Event::Tick) if self.progress.is_stale() => self.reopen(game, cx),
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (cx, progress) = (frame.cx, &self.progress);
        let area = centred(frame.area, LARGEST.0, LARGEST.1);
        let inside = frame.boxed(area, &progress.title(cx.lang));
        let rest = frame.paragraph(inside, &progress.standing(cx.lang), Style::new().bold());
        let rest = below(rest, u16::from(rest.y < inside.y + 2 || inside.height > 24));
        let (width, height) = (rest.width / 2, rest.height * 3 / 8);
        let gap = u16::from(height > 7);
        for (at, measure) in (0..).zip(Measure::ALL) {
            let (x, y) = (rest.x + at % 2 * (width + 2), rest.y + at / 2 * height);
            let plot = Rect::new(x, y, width - 2, height - gap);
            let scale = if measure.is_rating() { Scale::Rating } else { Scale::Count };
            graph::draw(
                frame,
                plot,
                &progress.heading(measure, cx.lang),
                scale,
                progress.curve(measure),
            );
        }
        let list = below(rest, 2 * height + 1).outer(Margin::new(1, 0));
        let title = match progress.motifs[..] {
            _ if progress.is_reviewing() => say!(cx.lang, "progress-reviewing"),
            [Weakness { cost: 1.., .. }, ..] => say!(cx.lang, "progress-motifs"),
            _ => String::new(),
        };
        frame.divider(area, list.y - 1, &title);
        let line = |row| self.line(row, list.width.saturating_sub(3), cx);
        self.list.draw(frame, list, progress.motifs.len() + 1, line);
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let lesson = self.motif().and_then(|motif| lesson_on(self.progress.game, motif));
        let keys = [
            (Key::Enter, msg!("progress-do-practise"), true),
            (RULE, msg!("puzzle-do-lesson"), lesson.is_some()),
            (Key::Esc, msg!("do-back"), true),
        ];
        let mut buttons = Button::those_wanted(cx.lang, keys);
        buttons.insert(1, other_game_button(cx.lang, self.progress.game));
        buttons
    }

    fn shown(&mut self, cx: &mut Context) {
        if self.progress.is_stale() {
            self.reopen(self.progress.game, cx);
        }
    }
}
