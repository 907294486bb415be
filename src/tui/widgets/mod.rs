//! The parts that screens are built from.

mod board_input;
mod board_layout;
pub mod copying;
mod dialog;
mod exercise;
mod field;
mod finder;
mod form;
pub mod graph;
mod key_hold;
mod list;
mod menu;
mod move_list;
mod picker;
pub mod stars;
mod task;

pub use board_input::{BoardAction, BoardInput, Cursor, Mode};
pub use board_layout::BoardLayout;
pub use dialog::{Dialog, Response};
pub use exercise::{ExerciseView, Reaction};
pub use field::Field;
pub use finder::Finder;
pub use form::{Form, FormEdit, FormRow};
pub use key_hold::KeyHold;
pub use list::List;
pub use menu::{DrawMenu, MenuScreen, other_game_button};
pub use move_list::{MoveList, motion};
pub use picker::Picker;
use ratatui::layout::Rect;
pub use stars::Celebration;
pub use task::TaskView;

/// A `width` by `height` area in the middle of `area`, or as much of it as fits.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The value `step` places from `current` among `values`, wrapping at the ends. `values` is not
/// empty.
pub fn turned<T: Clone + PartialEq>(values: &[T], current: &T, step: isize) -> T {
    let at = values.iter().position(|value| value == current).unwrap_or_default();
    values[(at as isize + step).rem_euclid(values.len() as isize) as usize].clone()
}

/// The first `columns` of `area`, and the rest.
pub fn split(area: Rect, columns: u16) -> (Rect, Rect) {
    let width = columns.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}
