//! The screens of the course: its map, who is learning, lessons and their tasks.

mod learner;
mod lesson;
mod map;
mod picker;
mod stars;
mod task;
#[cfg(test)]
mod tests;

use damier_rules::GameKind;

use super::widgets::turned;
use super::{Command, Key};
use crate::text::{Lang, names, say};
pub use learner::Learner;
pub use lesson::{lesson, picture};
pub use map::Map;
pub use picker::Picker;
pub use task::{Outcome, TaskView, task_marks};

/// The game that Tab turns to.
pub fn other_game(game: GameKind) -> GameKind {
    turned(&GameKind::BOTH, &game, 1)
}

/// The keys of a list of lessons or drills. `enter` names the sentence for what Enter does.
pub fn index_commands(
    lang: Lang,
    game: GameKind,
    picker: Option<&Picker>,
    enter: &str,
) -> Vec<Command> {
    picker.map(|picker| picker.commands(lang)).unwrap_or_else(|| {
        vec![
            Command::new(Key::Enter, say!(lang, enter)),
            Command::new(Key::Down, say!(lang, "do-next")),
            Command::new(Key::Tab, names::game(lang, other_game(game)).to_lowercase()),
            Command::new(Key::Esc, say!(lang, "do-back")),
        ]
    })
}
