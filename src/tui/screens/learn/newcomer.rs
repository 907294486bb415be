//! The question of what a newcomer knows, and the tasks that place them.

use damier_app::flow::Menu;
use damier_app::flow::newcomer::{NewcomerMenu, Placing};
use damier_app::learn::placement::Experience;
use damier_app::text::{Msg, course, msg, say};
use damier_engine::Playable;
use damier_record::with_rules;
use damier_rules::{GameKind, Side};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::map::draw_tabs;
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{BoardLayout, DrawMenu, List, Reaction, TaskView};
use crate::view::{Scene, shorten};

impl DrawMenu for NewcomerMenu {
    const ENTER: Msg = msg!("do-choose");

    fn draw(&self, list: &List, frame: &mut Frame<'_>) {
        let (lang, rows) = (frame.cx.lang, self.rows());
        let Some(layout) = BoardLayout::fit(frame, self.game(), Side::White) else { return };
        frame.diagram(&with_rules!(self.game(), R => Scene::of(&R::default())), layout.board);
        let inside = frame.boxed(layout.panel, &self.title(lang));
        draw_tabs(self.game(), frame, Rect { height: 1, ..inside });
        let area = below(layout.panel.inner(Margin::new(1, 1)), 2);
        let label =
            |row| shorten(&self.label(rows[row], lang), area.width.saturating_sub(3)).into();
        list.draw(frame, area, rows.len(), label);
        let note = below(inside, rows.len() as u16 + 4);
        frame.divider(layout.panel, note.y - 1, "");
        let about = self.about(self.highlighted(list), lang).unwrap_or_default();
        frame.paragraph(note, &about, Style::new());
    }
}

pub fn placing(game: GameKind, experience: Experience, cx: &Context) -> Box<dyn Screen> {
    let flow = Placing::new(game, experience, &cx.services);
    with_rules!(game, R => Box::new(PlacingScreen::<R> { task: view(&flow, cx), flow }))
}

struct PlacingScreen<R: Playable> {
    flow: Placing,
    /// There is none once all are answered.
    task: Option<TaskView<R>>,
}

fn view<R: Playable>(flow: &Placing, cx: &Context) -> Option<TaskView<R>> {
    let (lesson, source) = flow.task()?;
    let task = source.task::<R>().ok()?;
    let words = course::words(cx.lang, lesson, source, &task);
    Some(TaskView::new(task, words, cx))
}

impl<R: Playable> Screen for PlacingScreen<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let Some(task) = &mut self.task else {
            return match event {
                Event::Key(Key::Enter | Key::Char(' ')) => {
                    Go::replace(self.flow.next_step().route(&cx.services, &mut cx.rng))
                }
                Event::Key(Key::Esc) => Go::Back,
                _ => Go::Stay,
            };
        };
        match (task.update(&event, cx), event) {
            (Reaction::Next, _) | (Reaction::Ignored, Event::Key(Key::Tab)) => {
                self.flow.answer(task.exercise().stars());
                self.task = view(&self.flow, cx);
            }
            (Reaction::Ignored, Event::Key(Key::Esc)) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let title = say!(lang, "newcomer-title");
        if let Some(task) = &self.task {
            let (number, all) = (self.flow.results.len() + 1, self.flow.tasks.len());
            let count = Span::styled(
                say!(lang, "newcomer-position", number = number, all = all),
                theme.dim,
            );
            return task.draw(frame, &title, |frame, row| frame.line(row, count));
        }
        let Some(layout) = BoardLayout::fit(frame, R::GAME, Side::White) else { return };
        frame.diagram(&Scene::of(&R::default()), layout.board);
        let (inside, step) = (below(frame.boxed(layout.panel, &title), 1), self.flow.next_step());
        let rest = frame.paragraph(inside, &self.flow.verdict(lang), theme.good.bold());
        let rest = frame.paragraph(below(rest, 1), &say!(lang, "newcomer-start"), Style::new());
        let rest = frame.paragraph(below(rest, 1), &step.label(lang), theme.accent.bold());
        frame.button(below(rest, 1), Key::Enter, &say!(lang, "learn-do-continue"));
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let Some(task) = &self.task else {
            let keys = [(Key::Enter, msg!("learn-do-continue")), (Key::Esc, msg!("do-back"))];
            return Button::all(cx.lang, keys);
        };
        let pass = (Key::Tab, msg!("newcomer-do-pass"), task.exercise().stars().is_none());
        task.buttons(cx, Button::those_wanted(cx.lang, [pass]))
    }

    fn is_typing(&self) -> bool {
        self.task.as_ref().is_some_and(TaskView::is_typing)
    }

    fn is_waiting(&self) -> bool {
        self.task.as_ref().is_some_and(TaskView::is_waiting)
    }

    fn wake_at(&self, cx: &Context) -> Option<std::time::Instant> {
        self.task.as_ref()?.wake_at(cx)
    }
}
