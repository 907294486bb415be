//! The home screen with each next step that it can offer.

use damier_app::control::path::{CoachedGame, Step};
use damier_app::learn::course::Course;
use damier_engine::{Level, SmallGame};

use super::*;
use crate::tui::shell::testing::Harness;

/// A menu that stays as it is made.
struct Still(Menu);

impl Screen for Still {
    fn update(&mut self, _: Event, _: &mut Context) -> Go {
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.0.draw(frame);
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        self.0.buttons(cx)
    }
}

fn steps(game: GameKind) -> impl Iterator<Item = Step> {
    let lessons = (0..Course::of(game).lessons.len()).map(move |index| Step::Lesson(game, index));
    let small = SmallGame::all(game).map(|small| (Some(small), Level::MIN));
    let games = small.chain(Level::ALL.map(|level| (None, level)));
    let games = games.map(move |(small, level)| Step::Game(CoachedGame { game, small, level }));
    lessons.chain(games).chain([Step::Begin, Step::Drills(game), Step::Puzzles(game)])
}

#[test]
fn every_next_step_is_whole_among_at_most_seven_choices() {
    for lang in Lang::ALL {
        for step in GameKind::BOTH.into_iter().flat_map(steps) {
            let mut screen = Harness::new(lang, |cx| {
                let mut greeting = Greeting::new(cx.learner(), cx);
                greeting.step = step;
                let (list, greeting) = (List { selected: 1 }, Some(greeting));
                let menu = Menu { list, greeting, offers_continue: true, ..Menu::default() };
                assert!(menu.choices().len() <= 7);
                Box::new(Still(menu))
            });
            screen.assert_whole();
        }
    }
}
