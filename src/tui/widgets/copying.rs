//! Copying a position or a game. The text is shown too, since a terminal may ignore the request.

use damier_app::text::say;
use damier_record::Record;
use damier_rules::Rules;

use crate::tui::Place;
use crate::tui::event::Key;
use crate::tui::shell::{Context, Go};

pub const POSITION: Key = Key::Char('z');
pub const GAME: Key = Key::Char('Z');

pub fn position(position: &impl Rules, cx: &mut Context) {
    cx.notice = Some(format!("{}\n{position}", say!(cx.lang, "copied-position")));
    cx.clipboard = Some(position.to_string());
}

pub fn game<R: Rules>(record: &Record<R>, cx: &mut Context) -> Go {
    let text = format!("{}\n\n{record}", say!(cx.lang, "copied-game"));
    cx.clipboard = Some(record.to_string());
    Go::push(Place::Text { title: say!(cx.lang, "copied-title"), text })
}
