//! Asks who is learning, and takes a new learner's name.

use damier_app::store::players::Change;
use damier_app::store::progress;
use damier_app::text::{Lang, course, msg, say};
use damier_rules::GameKind;
use ratatui::layout::Rect;

use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Learner, below};
use crate::tui::widgets::{Dialog, Field, Response, centred};
use crate::view::shorten;

pub enum Picker {
    Choosing(Dialog<Pick>),
    /// With `renames`, the name is for the stars that were earned without one.
    Typing {
        field: Field,
        renames: bool,
    },
}

#[derive(Clone)]
pub enum Pick {
    Known(String),
    New { renames: bool },
}

impl Picker {
    /// The present learner comes first, so that Enter changes nothing.
    pub fn new(learner: &Learner, cx: &Context) -> Picker {
        let (lang, family) = (cx.lang, learner.family(&cx.services.players));
        // Whoever gave no name is a learner only by having earned stars.
        let guest = (learner.called("").stars() > 0).then_some("");
        let others =
            family.iter().map(String::as_str).chain(guest).filter(|&name| name != learner.name());
        let names = [learner.name()].into_iter().chain(others);
        let mut answers: Vec<_> =
            names.map(|name| (Pick::Known(name.into()), course::learner(lang, name))).collect();
        let has_stars = GameKind::BOTH.iter().any(|&game| learner.of(game).lesson.is_some());
        if learner.name().is_empty() && has_stars {
            answers.push((Pick::New { renames: true }, say!(lang, "learn-give-name")));
        }
        // The first name that is given takes over the little that was kept without one.
        let renames = learner.name().is_empty() && !has_stars && family.is_empty();
        let label = if renames { msg!("learn-first-name") } else { msg!("learn-someone-new") };
        answers.push((Pick::New { renames }, say!(lang, label)));
        Picker::Choosing(Dialog::new(say!(lang, "learn-who"), String::new(), answers))
    }

    /// There is none unless someone else has been learning too.
    pub fn if_shared(learner: &Learner, cx: &Context) -> Option<Picker> {
        let family = learner.family(&cx.services.players);
        family.iter().any(|name| name != learner.name()).then(|| Picker::new(learner, cx))
    }

    pub fn is_typing(&self) -> bool {
        matches!(self, Picker::Typing { .. })
    }

    /// Gives who is learning, once that is settled.
    pub fn update(
        &mut self,
        event: &Event,
        learner: &Learner,
        cx: &mut Context,
    ) -> Option<Learner> {
        match self {
            Picker::Choosing(dialog) => match dialog.update(event) {
                Response::Pending => None,
                Response::Dismissed => Some(learner.clone()),
                Response::Given(Pick::Known(name)) => Some(arrive(learner.called(&name), cx)),
                Response::Given(Pick::New { renames }) => {
                    *self = Picker::Typing { field: Field::default(), renames };
                    None
                }
            },
            Picker::Typing { field, renames } => match (event, field.text().trim()) {
                (Event::Key(Key::Esc), _) | (Event::Key(Key::Enter), "") => Some(learner.clone()),
                (Event::Key(Key::Enter), name) if *renames => rename(learner, name, cx),
                (Event::Key(Key::Enter), name) => Some(arrive(learner.called(name), cx)),
                _ => {
                    field.update(event);
                    None
                }
            },
        }
    }

    pub fn buttons(&self, lang: Lang) -> Vec<Button> {
        match self {
            Picker::Choosing(dialog) => dialog.buttons(lang),
            Picker::Typing { .. } => vec![
                Button::new(Key::Enter, say!(lang, "do-done")),
                Button::new(Key::Esc, say!(lang, "do-back")),
            ],
        }
    }

    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        match self {
            Picker::Choosing(dialog) => dialog.draw(frame, area),
            Picker::Typing { field, .. } => {
                frame.modal();
                let inside =
                    frame.boxed(centred(area, 34, 5), &say!(frame.cx.lang, "learn-your-name"));
                field.draw(frame, below(inside, 1));
            }
        }
    }
}

fn arrive(learner: Learner, cx: &mut Context) -> Learner {
    cx.record(&learner, progress::Event::Arrived);
    learner
}

fn rename(learner: &Learner, name: &str, cx: &mut Context) -> Option<Learner> {
    if learner.everyone().known(name).is_some() {
        cx.notice = Some(say!(cx.lang, "learn-name-taken", name = shorten(name, 30)));
        return None;
    }
    cx.record(learner, progress::Event::Named(name.into()));
    cx.services.players.record(name, Change::Named);
    damier_app::control::puzzles::rename(&cx.home, learner.name(), name);
    Some(learner.called(name))
}
