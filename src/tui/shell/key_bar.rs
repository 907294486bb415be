//! The bottom row: the keys that apply just now, each of them clickable.

use damier_app::text::say;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Button, Context, Frame};
use crate::tui::Place;
use crate::tui::event::{Event, Key, Shortcut};
use crate::view::width;

const GAP: u16 = 2;
/// The width of an icon at the right end: the note that reads the screen aloud, or the help key.
const ICON: u16 = 2;
const HELP: Key = Key::Do(Shortcut::Help);

/// The help of a screen that has none of its own: its keys, and those that work everywhere.
pub(super) fn help(buttons: Vec<Button>, cx: &Context) -> Place {
    let everywhere = Button::new(Key::Speak, say!(cx.lang, "keys-speak"));
    let line = |button: Button| {
        say!(cx.lang, "keys-line", key = cx.key_name(button.key), label = button.label)
    };
    let keys: Vec<_> = buttons.into_iter().chain([everywhere]).map(line).collect();
    let text = format!(
        "{}\n\n{}\n{}",
        keys.join("\n"),
        say!(cx.lang, "keys-clickable"),
        say!(cx.lang, "keys-leaving")
    );
    Place::Keys { title: say!(cx.lang, "keys-title"), text }
}

pub(super) fn draw(frame: &mut Frame<'_>, mut row: Rect, buttons: Vec<Button>) {
    let cx = frame.cx;
    let help = buttons.iter().all(|button| button.key != HELP).then(|| (HELP, cx.key_name(HELP)));
    for (key, icon) in [(Key::Speak, "♪".into())].into_iter().chain(help) {
        row.width = row.width.saturating_sub(ICON);
        let corner = Rect { x: row.right(), width: ICON, ..row };
        frame.line(corner, Line::styled(icon, cx.theme.accent));
        frame.clickable(corner, Event::Key(key));
    }
    row.width = row.width.saturating_sub(1);
    let length = |button: &Button| width(&cx.key_name(button.key)) + width(&button.label) + 3;
    let is_vital = |button: &Button| matches!(button.key, Key::Esc | HELP);
    let (vital, others): (Vec<_>, Vec<_>) = buttons.into_iter().partition(is_vital);

    let reserved: u16 = vital.iter().map(|button| length(button) + GAP).sum();
    let mut room = (row.width + GAP).saturating_sub(reserved);
    let fitting = others.into_iter().filter(|button| {
        room.checked_sub(length(button) + GAP).inspect(|&left| room = left).is_some()
    });
    let shown: Vec<Button> = fitting.chain(vital).collect();

    let total: u16 = shown.iter().map(|button| length(button) + GAP).sum();
    let mut x = row.x + (row.width + GAP).saturating_sub(total) / 2;
    for Button { key, label } in shown {
        x += frame.button(Rect { x, width: row.right().saturating_sub(x), ..row }, key, &label)
            + GAP;
    }
}
