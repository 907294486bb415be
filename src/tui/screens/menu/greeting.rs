//! Who is at the keyboard, and their next step.

use damier_app::control::Learner;
use damier_app::control::path::{CoachedGame, Step};
use damier_app::learn::course::Course;
use damier_app::learn::drills::Weak;
use damier_app::text::{Lang, clean, course, say, small_games};
use damier_record::with_rules;
use damier_rules::GameKind;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::start;
use crate::tui::Route;
use crate::tui::event::Event;
use crate::tui::keymap::WHO;
use crate::tui::shell::{Context, Frame};
use crate::tui::widgets::stars;
use crate::view::course::picture;
use crate::view::{Scene, shorten, width};

pub(super) struct Greeting {
    pub learner: Learner,
    stars: u32,
    pub step: Step,
}

impl Greeting {
    pub fn new(learner: Learner, cx: &mut Context) -> Greeting {
        let players = &cx.services.players;
        let fault =
            players.fault().map(|fault| course::file_fault(cx.lang, players.path(), &fault));
        cx.notice = cx.notice.take().or(fault);
        Greeting { stars: learner.stars(), step: Step::of(&learner, &cx.services), learner }
    }

    /// The next step's line in the menu, and the sentence about it. A title that fills the line's
    /// `columns` goes without the word for its kind.
    pub fn words(&self, lang: Lang, columns: u16) -> (String, String) {
        let fitted = |line: String, title| if width(&line) <= columns { line } else { title };
        match self.step {
            Step::Begin => (say!(lang, "home-begin"), say!(lang, "home-begin-about")),
            Step::Lesson(game, index) => {
                let title = course::title(lang, game, &Course::of(game).lessons[index]);
                let about = say!(lang, "home-lesson-about", title = title.as_str());
                (fitted(say!(lang, "home-lesson", title = title.as_str()), title), about)
            }
            Step::Game(CoachedGame { small: Some(small), .. }) => {
                let title = small_games::title(lang, small);
                let line = say!(lang, "home-small-game", title = title.as_str());
                (fitted(line, title), small_games::goal(lang, small))
            }
            Step::Game(CoachedGame { level, .. }) => (
                say!(lang, "home-game", level = level.get()),
                say!(lang, "home-game-about", level = level.get()),
            ),
            Step::Puzzles(_) => (say!(lang, "home-puzzles"), say!(lang, "home-puzzles-about")),
            Step::Drills(_) => (say!(lang, "home-drills"), say!(lang, "home-drills-about")),
        }
    }

    pub fn scene(&self) -> Scene {
        match self.step {
            Step::Lesson(game, index) => {
                picture(game, &Course::of(game).lessons[index], 0).unwrap_or_else(|| start(game))
            }
            Step::Game(CoachedGame { game, small: Some(small), .. }) => {
                with_rules!(game, R => Scene::of(&small.start::<R>()))
            }
            Step::Game(CoachedGame { game, .. }) | Step::Drills(game) | Step::Puzzles(game) => {
                start(game)
            }
            Step::Begin => start(GameKind::Chess),
        }
    }

    pub fn route(&self, cx: &mut Context) -> Route {
        let learner = self.learner.clone();
        match self.step {
            // The map lets a beginner choose the game.
            Step::Begin => Route::Course(Some(GameKind::Chess), Some(learner)),
            Step::Lesson(game, index) => {
                Route::Lesson { game, index, learner: Some(learner), to_map: false }
            }
            Step::Game(coached) => Route::Play(coached.table(learner.name(), cx.rng.u64(..)), None),
            Step::Puzzles(game) => Route::Puzzles(Some((game, learner))),
            Step::Drills(game) => {
                let plan = Weak::of(&learner.of(game), game, (cx.services.today)()).plan();
                Route::DrillRound(game, plan, learner)
            }
        }
    }

    /// The name, which a click changes, and the stars.
    pub fn draw(&self, frame: &mut Frame<'_>, row: Rect) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let hello = match self.learner.name() {
            "" => say!(lang, "home-hello-nobody"),
            name => say!(lang, "home-hello", name = shorten(&clean(name), 11)),
        };
        let mut line = Line::from(Span::styled(hello, theme.title.underlined()));
        if self.stars > 0 {
            line.extend([
                Span::raw("  "),
                stars::filled(theme),
                Span::raw(format!(" {}", self.stars)),
            ]);
        }
        frame.line(row, line.centered());
        frame.clickable(Rect { height: 1, ..row }, Event::Key(WHO));
    }
}
