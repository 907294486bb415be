//! Going on with a saved game, or with a copy of one that another window holds.

use std::path::Path;

use super::play::Play;
use super::widgets::{Answer, Dialog};
use super::{Command, Context, Event, Frame, Go, Screen};
use crate::store::games::{self, Opened};
use crate::text::{saves, say};

/// Opens the game over the present screen, or says in a notice why it cannot.
pub fn open(path: &Path, cx: &mut Context) -> Go {
    match games::open(&cx.home, path) {
        Ok(opened) => Go::Push(screen(opened, cx)),
        Err(why) => {
            cx.notice = Some(saves::unusable(cx.lang, path, &why));
            Go::Stay
        }
    }
}

pub fn screen(opened: Opened, cx: &Context) -> Box<dyn Screen> {
    let Opened { table, slot, is_busy } = opened;
    let play: Box<dyn Screen> =
        with_table!(table, table => Box::new(Play::saved_in(table, slot, cx)));
    if !is_busy {
        return play;
    }
    let answers =
        vec![(false, say!(cx.lang, "save-cancel")), (true, say!(cx.lang, "save-play-copy"))];
    let dialog = Dialog::new(say!(cx.lang, "save-busy"), say!(cx.lang, "save-busy-text"), answers);
    Box::new(Busy { dialog, copy: Some(play) })
}

/// The offer of a copy.
struct Busy {
    dialog: Dialog<bool>,
    copy: Option<Box<dyn Screen>>,
}

impl Screen for Busy {
    fn update(&mut self, event: Event, _cx: &mut Context) -> Go {
        match self.dialog.update(&event) {
            Answer::Pending => Go::Stay,
            Answer::Given(true) => self.copy.take().map_or(Go::Back, Go::Replace),
            Answer::Given(false) | Answer::Dismissed => Go::Back,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.dialog.draw(frame, frame.area);
    }

    fn commands(&self, cx: &Context) -> Vec<Command> {
        self.dialog.commands(cx.lang)
    }
}
