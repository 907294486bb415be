//! A lesson: its pages, its tasks one after the other, and the stars that it earned.

use std::time::Instant;

use damier_app::flow::lesson::{LessonFlow, Stage};
use damier_app::flow::{CoachedGame, NextStep};
use damier_app::text::{Msg, course, msg, names, say};
use damier_engine::Playable;
use damier_record::with_rules;
use damier_rules::{GameKind, Side};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::page::PageView;
use crate::tui::event::{Event, Key, Target};
use crate::tui::keymap::{MATCH, RULE};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{BoardLayout, Celebration, Reaction, TaskView, stars};
use crate::view::course::picture;
use crate::view::{Marks, shorten, width};

/// Opens the lesson at `index` in the course of `game`.
pub fn lesson(game: GameKind, index: usize, cx: &Context) -> Box<dyn Screen> {
    with_rules!(game, R => Box::new(LessonScreen::<R>::new(index, cx)))
}

struct LessonScreen<R: Playable> {
    flow: LessonFlow,
    /// The stars at the end of a finished lesson.
    ending: Option<Celebration>,
    page: Option<PageView<R>>,
    task: Option<TaskView<R>>,
}

impl<R: Playable> LessonScreen<R> {
    fn new(index: usize, cx: &Context) -> Self {
        let flow = LessonFlow::open(R::GAME, index, &cx.services);
        let mut screen = LessonScreen { flow, ending: None, page: None, task: None };
        screen.turn_to(screen.flow.step(), cx);
        screen
    }

    fn turn_to(&mut self, step: usize, cx: &Context) {
        self.flow.turn_to(step);
        (self.ending, self.page, self.task) = (None, None, None);
        let lesson = self.flow.lesson;
        match self.flow.stage() {
            Stage::Page(index) => {
                self.page = lesson.pages[index].demo().ok().map(|demo| PageView::new(demo, cx));
            }
            Stage::Task(index) => {
                self.task = lesson.tasks[index].task::<R>().ok().map(|task| {
                    let words = course::words(cx.lang, lesson, &lesson.tasks[index], &task);
                    TaskView::new(task, words, cx)
                });
            }
            Stage::Summary if self.flow.is_finished() => {
                self.ending = Some(Celebration::new(cx));
            }
            Stage::Summary => {}
        }
    }

    fn go_on(&mut self, cx: &mut Context) -> Go {
        if self.flow.stage() == Stage::Summary {
            return self.take(self.flow.next_steps().first().copied(), cx);
        }
        self.turn_to(self.flow.step() + 1, cx);
        Go::Stay
    }

    fn take(&mut self, step: Option<NextStep>, cx: &mut Context) -> Go {
        match step {
            Some(NextStep::Lesson(_, index)) => *self = LessonScreen::new(index, cx),
            Some(step) => return Go::push(step.route(&cx.services, &mut cx.rng)),
            None => return Go::Back,
        }
        Go::Stay
    }

    /// A sign for each step, which a click turns to: a dot for a page, a star for a task.
    fn draw_steps(&self, frame: &mut Frame<'_>, row: Rect) {
        let theme = &frame.cx.theme;
        let pages = self.flow.lesson.pages.iter().map(|_| Span::styled("•", theme.dim));
        let tasks = self.flow.earned().into_iter().map(|earned| match earned {
            0 => stars::hollow(theme),
            _ => stars::filled(theme),
        });
        let row = Rect { x: row.x - 1, width: row.width + 2, ..row };
        let pitch = if 3 * self.flow.steps() <= row.width.into() { 3 } else { 2 };
        for ((step, sign), x) in pages.chain(tasks).enumerate().zip((row.x..).step_by(pitch.into()))
        {
            let cell = Rect { x, width: pitch, ..row }.intersection(row);
            frame.line(cell, vec![Span::raw(" "), sign]);
            frame.clickable(cell, Event::Click(Target::Step(step)));
        }
        if self.flow.step() < self.flow.steps() {
            let current = Rect { x: row.x + pitch * self.flow.step() as u16, width: 3, ..row };
            frame.buf.set_style(current.intersection(row), theme.selected);
        }
    }

    fn draw_summary(&self, frame: &mut Frame<'_>, area: Rect) {
        let (lang, theme, earned) = (frame.cx.lang, &frame.cx.theme, self.flow.earned());
        let is_done = self.flow.is_finished();
        let (verdict, style) = if is_done {
            (msg!("learn-lesson-done"), theme.good)
        } else {
            (msg!("learn-lesson-open"), Style::new())
        };
        let rest = below(frame.paragraph(area, &say!(lang, verdict), style.bold()), 1);
        frame.line(rest, Line::from_iter(stars::spans(stars::of_lesson(&earned), theme)));
        let count = course::lesson_stars(lang, &earned);
        let rest = below(frame.paragraph(below(rest, 1), &count, Style::new()), 1);
        let mut rest = match self.flow.finished_chapter() {
            Some(chapter) => {
                let cheer = say!(
                    lang,
                    "learn-chapter-done",
                    chapter = course::chapter(lang, R::GAME, chapter)
                );
                below(frame.paragraph(rest, &cheer, theme.good.bold()), 1)
            }
            None => rest,
        };
        if is_done && self.flow.next_lesson().is_none() {
            rest = below(frame.paragraph(rest, &say!(lang, "learn-course-done"), theme.accent), 1);
        }
        for (place, step) in self.flow.next_steps().into_iter().enumerate().filter(|_| is_done) {
            let (words, key) = match step {
                NextStep::Game(_) => (msg!("learn-play-now"), MATCH),
                NextStep::Practice(..) => (msg!("learn-practise"), RULE),
                _ => (msg!("learn-up-next"), Key::Tab),
            };
            let title = match step {
                NextStep::Game(CoachedGame { small: None, level, .. }) => {
                    names::character(lang, level)
                }
                _ => step.title(lang).unwrap_or_else(|| step.label(lang)),
            };
            let key = if place == 0 { Key::Enter } else { key };
            let room = rest.width.saturating_sub(width(&frame.cx.key_name(key)) + 3);
            rest = frame.paragraph(rest, &say!(lang, words), Style::new());
            frame.button(rest, key, &shorten(&title, room));
            rest = below(rest, 2);
        }
    }
}

impl<R: Playable> Screen for LessonScreen<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        match self.task.as_mut().map_or(Reaction::Ignored, |task| task.update(&event, cx)) {
            Reaction::Ignored => {}
            Reaction::Handled => return Go::Stay,
            Reaction::Next => return self.go_on(cx),
            Reaction::Solved(stars) => {
                self.flow.solve(stars);
                return Go::Stay;
            }
        }
        if self.page.as_mut().is_some_and(|page| page.update(&event, cx)) {
            return Go::Stay;
        }
        let is_reading = self.task.is_none();
        match event {
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(MATCH) if self.ending.is_some() && self.flow.coached_game().is_some() => {
                return self.take(self.flow.coached_game().map(NextStep::Game), cx);
            }
            Event::Key(RULE) if self.ending.is_some() && self.flow.practice().is_some() => {
                return self.take(self.flow.practice(), cx);
            }
            Event::Key(Key::Tab | Key::PageDown) if self.ending.is_some() => {
                let lesson = self.flow.next_lesson().map(|index| NextStep::Lesson(R::GAME, index));
                return self.take(lesson, cx);
            }
            Event::Key(Key::Tab | Key::PageDown) => return self.go_on(cx),
            Event::Key(Key::Enter | Key::Char(' ') | Key::Right) | Event::Press(_)
                if is_reading =>
            {
                return self.go_on(cx);
            }
            Event::Key(Key::BackTab | Key::PageUp) => {
                self.turn_to(self.flow.step().saturating_sub(1), cx)
            }
            Event::Key(Key::Left) if is_reading => {
                self.turn_to(self.flow.step().saturating_sub(1), cx)
            }
            Event::Click(Target::Step(step)) => self.turn_to(step, cx),
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        frame.teach_notation();
        let lang = frame.cx.lang;
        let title = course::title(lang, R::GAME, self.flow.lesson);
        if let Some(task) = &self.task {
            return task.draw(frame, &title, |frame, row| self.draw_steps(frame, row));
        }
        let Some(layout) = BoardLayout::fit(frame, R::GAME, Side::White) else { return };
        if let Some(page) = &self.page {
            page.draw(frame);
        } else if let Some(mut scene) = picture(R::GAME, self.flow.lesson, 0) {
            if let Some(celebration) = self.ending {
                let sparkles =
                    celebration.stars(R::GAME, |at| scene.piece_at(at).is_none(), frame.cx);
                scene.marks = Marks { sparkles, ..Marks::default() };
            }
            frame.board(&scene, layout.board);
        }
        let inside = frame.boxed(layout.panel, &title);
        self.draw_steps(frame, Rect { height: 1, ..inside });
        let body = below(Rect { height: inside.height.saturating_sub(1), ..inside }, 2);
        if let Some(page) = &self.page {
            if let Some(Button { key, label }) = page.button(frame.cx) {
                frame.button(below(inside, inside.height.saturating_sub(3)), key, &label);
            }
            let text = course::page(lang, R::GAME, self.flow.lesson, self.flow.step());
            frame.paragraph(body, &text, Style::new());
        } else {
            self.draw_summary(frame, body);
        }
        let foot = below(inside, inside.height.saturating_sub(1));
        if self.ending.is_none() {
            frame.button(foot, Key::Enter, &say!(lang, "learn-do-continue"));
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let button = |key, id: Msg| Button::new(key, say!(cx.lang, id));
        let previous = (self.flow.step() > 0).then(|| button(Key::BackTab, msg!("do-previous")));
        match &self.task {
            Some(task) => {
                let skip = task
                    .exercise()
                    .stars()
                    .is_none()
                    .then(|| button(Key::Tab, msg!("learn-do-skip")));
                task.buttons(cx, skip.into_iter().chain(previous).collect())
            }
            None => [button(Key::Enter, msg!("learn-do-continue"))]
                .into_iter()
                .chain(self.page.as_ref().and_then(|page| page.button(cx)))
                .chain(previous)
                .chain([button(Key::Esc, msg!("do-back"))])
                .collect(),
        }
    }

    fn is_typing(&self) -> bool {
        self.task.as_ref().is_some_and(TaskView::is_typing)
    }

    fn is_waiting(&self) -> bool {
        self.task.as_ref().is_some_and(TaskView::is_waiting)
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        match &self.page {
            Some(page) => page.wake_at(cx),
            None => {
                self.task.as_ref().map_or_else(|| self.ending?.wake_at(cx), |task| task.wake_at(cx))
            }
        }
    }
}
