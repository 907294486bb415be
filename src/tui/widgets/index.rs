//! What the lists of one game's lessons, drills, puzzles and rules have in common.

use damier_app::text::{Lang, Msg, names, say};
use damier_rules::GameKind;

use super::{List, Picker, turned};
use crate::tui::event::{Event, Key};
use crate::tui::shell::Button;

/// The game that Tab turns to.
pub fn other_game(game: GameKind) -> GameKind {
    turned(&GameKind::BOTH, &game, 1)
}

pub fn other_game_button(lang: Lang, game: GameKind) -> Button {
    Button::new(Key::Tab, names::game(lang, other_game(game)).to_lowercase())
}

/// The keys of such a list. `enter` names the sentence for what Enter does.
pub fn index_buttons(
    lang: Lang,
    game: GameKind,
    picker: Option<&Picker>,
    enter: Msg,
) -> Vec<Button> {
    picker.map(|picker| picker.buttons(lang)).unwrap_or_else(|| {
        vec![
            Button::new(Key::Enter, say!(lang, enter)),
            Button::new(Key::Down, say!(lang, "do-next")),
            other_game_button(lang, game),
            Button::new(Key::Esc, say!(lang, "do-back")),
        ]
    })
}

/// Updates a list whose highlight steps over headings, and gives the row that is chosen. Neither
/// the first row nor the last is a heading.
pub fn choose_under_headings<T: Copy>(
    list: &mut List,
    event: &Event,
    rows: &[T],
    is_heading: fn(T) -> bool,
) -> Option<T> {
    let before = list.selected;
    let (chosen, at) = (list.update(event, rows.len()), list.selected);
    if is_heading(rows[at]) {
        list.selected = if at < before && chosen.is_none() { at - 1 } else { at + 1 };
    }
    chosen.map(|row| rows[row])
}
