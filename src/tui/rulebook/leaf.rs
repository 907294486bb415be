//! One page by itself: the rule that a game or a drill has just brought up.

use std::time::Instant;

use damier_rules::{GameKind, Rules};

use super::reader::{Beyond, Reader};
use crate::learn::drills::Topic;
use crate::learn::rulebook::Page;
use crate::text::say;
use crate::tui::drills::{Plan, round};
use crate::tui::learn::Learner;
use crate::tui::{Command, Context, Event, Frame, Go, Key, Screen};

/// Opens `page`. For a `learner`, it leads on to a short drill, which takes its place: Esc from
/// either goes straight back.
pub fn leaf(game: GameKind, page: &'static Page, learner: Option<Learner>) -> Box<dyn Screen> {
    let drill = Topic::of_rule(game, &page.id).zip(learner);
    with_rules!(game, R => Box::new(Leaf::<R> { reader: Reader::new(page), drill }))
}

struct Leaf<R: Rules> {
    reader: Reader<R>,
    drill: Option<(Topic, Learner)>,
}

impl<R: Rules> Screen for Leaf<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let goes_on = match event {
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(Key::Tab) => true,
            _ => self.reader.update(&event, cx) == Some(Beyond::End),
        };
        match self.drill.clone() {
            _ if !goes_on => Go::Stay,
            Some((topic, learner)) => Go::Replace(round(R::GAME, Plan::Short(topic), learner, cx)),
            None => Go::Back,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.reader.draw(frame);
    }

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let mut commands = self.reader.commands(cx, self.drill.is_some());
        commands.push(Command::new(Key::Esc, say!(cx.lang, "do-back")));
        commands
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.reader.wake_at(cx)
    }
}
