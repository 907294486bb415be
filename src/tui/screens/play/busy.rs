//! The offer of a copy of a saved game that another window holds.

use damier_app::flow::Route;
use damier_app::store::games::Opened;
use damier_app::text::say;

use crate::tui::event::Event;
use crate::tui::shell::{Button, Context, Frame, Go, Screen};
use crate::tui::widgets::{Dialog, Response};

pub struct Busy {
    dialog: Dialog<bool>,
    copy: Option<Opened>,
}

impl Busy {
    pub fn new(opened: Opened, cx: &Context) -> Busy {
        let lang = cx.lang;
        let answers =
            vec![(false, say!(lang, "save-cancel")), (true, say!(lang, "save-play-copy"))];
        let dialog = Dialog::new(say!(lang, "save-busy"), say!(lang, "save-busy-text"), answers);
        Busy { dialog, copy: Some(Opened { is_busy: false, ..opened }) }
    }
}

impl Screen for Busy {
    fn update(&mut self, event: Event, _cx: &mut Context) -> Go {
        match self.dialog.update(&event) {
            Response::Pending => Go::Stay,
            Response::Given(true) => {
                self.copy.take().map(Route::Opened).map_or(Go::Back, Go::replace)
            }
            Response::Given(false) | Response::Dismissed => Go::Back,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.dialog.draw(frame, frame.area);
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        self.dialog.buttons(cx.lang)
    }
}
