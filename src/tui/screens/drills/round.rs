//! A round of drills: its questions one after the other, then how it went.

use std::time::Instant;

use damier_app::control::{DrillRound, Learner};
use damier_app::flow::Route;
use damier_app::learn::drills::Plan;
use damier_app::text::rulebook::Edition;
use damier_app::text::{drills, msg, say};
use damier_engine::Playable;
use damier_record::with_rules;
use damier_rules::GameKind;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::event::{Event, Key};
use crate::tui::keymap::RULE;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{BoardLayout, Reaction, TaskView};
use crate::view::{Marks, Scene};

pub fn round(game: GameKind, plan: Plan, learner: Learner, cx: &mut Context) -> Box<dyn Screen> {
    with_rules!(game, R => {
        let round = DrillRound::<R>::new(&plan, &learner, &mut cx.rng);
        Box::new(DrillScreen { view: view(&round, cx), round })
    })
}

struct DrillScreen<R: Playable> {
    round: DrillRound<R>,
    view: TaskView<R>,
}

fn view<R: Playable>(round: &DrillRound<R>, cx: &Context) -> TaskView<R> {
    TaskView::new(round.drill().task.clone(), drills::words(cx.lang, round.drill()), cx)
}

impl<R: Playable> DrillScreen<R> {
    fn go_on(&mut self, cx: &Context) {
        self.round.go_on();
        if !self.round.is_over() {
            self.view = view(&self.round, cx);
        }
    }

    fn after_summary(&mut self, event: &Event, cx: &Context) -> Go {
        match event {
            Event::Key(Key::Enter | Key::Char(' ')) if self.round.is_endless => self.go_on(cx),
            Event::Key(Key::Enter | Key::Char(' ') | Key::Esc) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn title(&self, cx: &Context) -> String {
        if self.round.is_mixed() && self.round.is_over() {
            return say!(cx.lang, "drill-weak");
        }
        drills::name(Edition { lang: cx.lang, game: R::GAME }, self.round.topic())
    }

    /// A sign for each question: right, missed, in hand, or to come.
    fn draw_results(&self, frame: &mut Frame<'_>, row: Rect) {
        let theme = &frame.cx.theme;
        let signs = (0..self.round.length).map(|number| match self.round.results().get(number) {
            Some(true) => Span::styled("✓ ", theme.good),
            Some(false) => Span::styled("× ", theme.warning),
            None if number == self.round.passed() => Span::styled("● ", theme.accent),
            None => Span::styled("· ", theme.dim),
        });
        frame.line(row, signs.collect::<Line<'_>>());
    }

    fn draw_summary(&self, frame: &mut Frame<'_>) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let position = self.view.exercise().position();
        let Some(layout) = BoardLayout::fit(frame, R::GAME, self.view.bottom()) else {
            return;
        };
        frame.board(&Scene { marks: Marks::default(), ..Scene::of(position) }, layout.board);

        let inside = frame.boxed(layout.panel, &self.title(frame.cx));
        self.draw_results(frame, inside);
        let right = self.round.right();
        let missed = self.round.length - right;
        let paragraphs = [
            Some((say!(lang, "drill-round", missed = missed), theme.good.bold())),
            Some((say!(lang, "drill-score", right = right, all = self.round.length), Style::new())),
            (missed > 0).then(|| (say!(lang, "drill-comes-back"), theme.dim)),
        ];
        let mut rest = below(inside, 2);
        for (text, style) in paragraphs.into_iter().flatten() {
            rest = below(frame.paragraph(rest, &text, style), 1);
        }
        let Button { key, label } = self.onward(frame.cx);
        frame.button(below(inside, inside.height.saturating_sub(1)), key, &label);
    }

    fn onward(&self, cx: &Context) -> Button {
        let id = if self.round.is_endless { msg!("drill-do-again") } else { msg!("do-done") };
        Button::new(Key::Enter, say!(cx.lang, id))
    }
}

impl<R: Playable> Screen for DrillScreen<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if self.round.is_over() {
            return self.after_summary(&event, cx);
        }
        if event == Event::Key(RULE) && !self.is_typing() {
            let page = self.round.page();
            return page.map_or(Go::Stay, |page| Go::push(Route::Rule(R::GAME, page, None)));
        }
        match (self.view.update(&event, cx), event) {
            (Reaction::Solved(stars), _) => self.round.solve(stars),
            (Reaction::Next, _) => self.go_on(cx),
            (Reaction::Ignored, Event::Key(Key::Esc)) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        frame.teach_notation();
        if self.round.is_over() {
            return self.draw_summary(frame);
        }
        let title = self.title(frame.cx);
        self.view.draw(frame, &title, |frame, row| self.draw_results(frame, row));
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        if self.round.is_over() {
            return vec![self.onward(cx), Button::new(Key::Esc, say!(cx.lang, "do-back"))];
        }
        let rule = |_| Button::new(RULE, say!(cx.lang, "drill-do-rule"));
        self.view.buttons(cx, self.round.page().map(rule).into_iter().collect())
    }

    fn is_typing(&self) -> bool {
        self.view.is_typing()
    }

    fn is_waiting(&self) -> bool {
        self.view.is_waiting()
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.view.wake_at(cx)
    }
}
