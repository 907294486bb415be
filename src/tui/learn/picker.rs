//! Asks who is learning, and takes a new learner's name.

use damier_rules::GameKind;
use ratatui::layout::Rect;

use super::Learner;
use crate::store::progress;
use crate::text::{Lang, course, say};
use crate::tui::widgets::{Answer, Dialog, Field, below, centred, shorten};
use crate::tui::{Command, Context, Event, Frame, Key};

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
    pub fn new(lang: Lang, learner: &Learner) -> Picker {
        let everyone = learner.everyone();
        let others = everyone.names().filter(|&name| name != learner.name());
        let names = [learner.name()].into_iter().chain(others);
        let mut answers: Vec<_> =
            names.map(|name| (Pick::Known(name.into()), course::learner(lang, name))).collect();
        let has_stars = GameKind::BOTH.iter().any(|&game| learner.of(game).lesson.is_some());
        if learner.name().is_empty() && has_stars {
            answers.push((Pick::New { renames: true }, say!(lang, "learn-give-name")));
        }
        answers.push((Pick::New { renames: false }, say!(lang, "learn-someone-new")));
        Picker::Choosing(Dialog::new(say!(lang, "learn-who"), String::new(), answers))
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
                Answer::Pending => None,
                Answer::Dismissed => Some(learner.clone()),
                Answer::Given(Pick::Known(name)) => Some(arrive(learner.called(&name), cx)),
                Answer::Given(Pick::New { renames }) => {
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

    pub fn commands(&self, lang: Lang) -> Vec<Command> {
        match self {
            Picker::Choosing(dialog) => dialog.commands(lang),
            Picker::Typing { .. } => vec![
                Command::new(Key::Enter, say!(lang, "do-done")),
                Command::new(Key::Esc, say!(lang, "do-back")),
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
    learner.record(progress::Event::Arrived, cx);
    learner
}

fn rename(learner: &Learner, name: &str, cx: &mut Context) -> Option<Learner> {
    if learner.everyone().known(name).is_some() {
        cx.notice = Some(say!(cx.lang, "learn-name-taken", name = shorten(name, 30)));
        return None;
    }
    learner.record(progress::Event::Named(name.into()), cx);
    Some(learner.called(name))
}
