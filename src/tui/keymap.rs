//! The letters that mean the same on several screens, and those that the player's settings bind.

use damier_app::settings::{KeyAction, Keymap};

use crate::tui::event::Key;

/// From a move to its rule or its lesson, and from a rule to its practice.
pub const RULE: Key = Key::Char('x');
/// Who plays: the learner, or the side.
pub const WHO: Key = Key::Char('w');
/// Someone's progress.
pub const PROGRESS: Key = Key::Char('p');
/// Plays the only legal move.
pub const ONLY_MOVE: Key = Key::Tab;
/// Starts the game that is offered.
pub const MATCH: Key = Key::Char('m');

/// What `letter` does while nothing is being typed.
pub fn key(keys: &Keymap, letter: char) -> Key {
    match keys.bound_to(letter) {
        Some(KeyAction::Do(shortcut)) => Key::Do(shortcut),
        Some(KeyAction::Left) => Key::Left,
        Some(KeyAction::Down) => Key::Down,
        Some(KeyAction::Up) => Key::Up,
        Some(KeyAction::Right) => Key::Right,
        None => Key::Char(letter),
    }
}
