//! Asks who is there or whom they challenge. Typing narrows the known names, or gives a new one.

use damier_app::flow::who::{Pick, Reply, Who};
use damier_app::text::{Lang, msg, say};

use super::{Dialog, Finder, Response};
use crate::tui::event::Event;
use crate::tui::shell::{Button, Context, Frame, Go};

pub struct Picker {
    who: Who,
    finder: Finder<Pick>,
    /// Set once a name is asked for: whether it is for what was done without one.
    renames: Option<bool>,
    doubt: Option<Dialog<Pick>>,
}

impl Picker {
    pub fn new(who: Who, cx: &Context) -> Picker {
        let picks = who.picks("", &cx.services, cx.lang);
        let finder = Finder::new(who.question(cx.lang), say!(cx.lang, "who-type"), picks);
        Picker { who, finder, renames: None, doubt: None }
    }

    /// One that opens on the question of a new name.
    pub fn for_newcomer(cx: &Context) -> Picker {
        let mut picker = Picker::new(Who::Learner, cx);
        picker.ask_name(false, cx.lang);
        picker
    }

    fn ask_name(&mut self, renames: bool, lang: Lang) {
        let [title, hint] = [msg!("who-your-name"), msg!("who-type")].map(|id| say!(lang, id));
        (self.finder, self.renames) = (Finder::new(title, hint, Vec::new()), Some(renames));
    }

    pub fn is_typing(&self) -> bool {
        self.doubt.is_none()
    }

    /// Says where to go, once the question is answered or dismissed.
    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Option<Go> {
        let (who, renames) = (self.who, self.renames);
        let response = match &mut self.doubt {
            Some(dialog) => dialog.update(event),
            None => self.finder.update(event, |typed| match (renames, typed.trim()) {
                (None, _) => who.picks(typed, &cx.services, cx.lang),
                (Some(_), "") => Vec::new(),
                (Some(renames), name) => {
                    vec![(Pick::Named { name: name.into(), renames, is_sure: false }, name.into())]
                }
            }),
        };
        let pick = match response {
            Response::Pending => return None,
            Response::Dismissed => return self.doubt.take().is_none().then_some(Go::Stay),
            Response::Given(pick) => pick,
        };
        self.doubt = None;
        match who.answer(pick, &cx.services, cx.lang, &mut cx.rng) {
            Reply::Done(route) => return Some(route.map_or(Go::Stay, |route| Go::push(*route))),
            Reply::AskName { renames } => self.ask_name(renames, cx.lang),
            Reply::Ask(question) => self.doubt = Some(question.into()),
            Reply::Refused(sentence) => cx.notice = Some(sentence),
        }
        None
    }

    pub fn buttons(&self, lang: Lang) -> Vec<Button> {
        self.doubt.as_ref().map_or_else(|| self.finder.buttons(lang), |it| it.buttons(lang))
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        match &self.doubt {
            Some(dialog) => dialog.draw(frame, frame.area),
            None => self.finder.draw(frame),
        }
    }
}
