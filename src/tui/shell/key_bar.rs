//! The bottom row: the keys of the moment, each of them clickable.

use ratatui::layout::Rect;

use super::{Command, Frame, Key, Shortcut};
use crate::tui::widgets::width;

const GAP: u16 = 2;

pub(super) fn draw(frame: &mut Frame<'_>, row: Rect, commands: Vec<Command>) {
    let cx = frame.cx;
    let length = |command: &Command| width(&cx.key_name(command.key)) + width(&command.label) + 3;
    let is_vital = |command: &Command| matches!(command.key, Key::Esc | Key::Do(Shortcut::Help));
    let (vital, others): (Vec<_>, Vec<_>) = commands.into_iter().partition(is_vital);

    let reserved: u16 = vital.iter().map(|command| length(command) + GAP).sum();
    let mut room = (row.width + GAP).saturating_sub(reserved);
    let fitting = others.into_iter().filter(|command| {
        room.checked_sub(length(command) + GAP).inspect(|&left| room = left).is_some()
    });
    let shown: Vec<Command> = fitting.chain(vital).collect();

    let total: u16 = shown.iter().map(|command| length(command) + GAP).sum();
    let mut x = row.x + (row.width + GAP).saturating_sub(total) / 2;
    for Command { key, label } in shown {
        x += frame.button(Rect { x, width: row.right().saturating_sub(x), ..row }, key, &label)
            + GAP;
    }
}
