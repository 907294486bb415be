//! One page by itself: the rule that a game or a drill has just brought up.

use std::time::Instant;

use damier_app::flow::Route;
use damier_app::learn::drills::{Plan, Topic};
use damier_app::learn::rulebook::RulePage;
use damier_app::text::say;
use damier_record::with_rules;
use damier_rules::{GameKind, Rules, Side};

use super::reader::{Beyond, Reader};
use crate::tui::event::{Event, Key};
use crate::tui::keymap::RULE;
use crate::tui::shell::{Button, Context, Frame, Go, Learner, Screen};

/// Opens `page`. For a `learner`, it leads on to a short drill, which takes its place: Esc from
/// either goes straight back.
pub fn single_page(
    game: GameKind,
    page: &'static RulePage,
    learner: Option<(Learner, Side)>,
) -> Box<dyn Screen> {
    let drill = Topic::of_rule(game, &page.id).zip(learner);
    with_rules!(game, R => Box::new(SinglePage::<R> { reader: Reader::new(page), drill }))
}

struct SinglePage<R: Rules> {
    reader: Reader<R>,
    drill: Option<(Topic, (Learner, Side))>,
}

impl<R: Rules> Screen for SinglePage<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let goes_on = match event {
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(RULE) => true,
            _ => self.reader.update(&event, cx) == Some(Beyond::End),
        };
        match self.drill.clone() {
            _ if !goes_on => Go::Stay,
            Some((topic, (learner, side))) => {
                Go::replace(Route::DrillRound(R::GAME, Plan::Short(topic, side), learner))
            }
            None => Go::Back,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.reader.draw(frame);
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let mut buttons = self.reader.buttons(cx, self.drill.is_some());
        buttons.push(Button::new(Key::Esc, say!(cx.lang, "do-back")));
        buttons
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.reader.wake_at(cx)
    }
}
