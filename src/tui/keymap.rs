//! Which letter does what, by a preset and the player's own changes.

use crate::tui::event::{Key, Shortcut};

/// From a move to its rule or its lesson, and from a rule to its practice.
pub const RULE: Key = Key::Char('x');
/// Who plays: the learner, or the side.
pub const WHO: Key = Key::Char('w');
/// Starts the game that is offered.
pub const MATCH: Key = Key::Char('m');

/// A ready-made set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    #[default]
    Arrows,
    /// `h j k l` move too. A move that starts with one of them is typed after `:`.
    Vim,
}

impl Preset {
    pub const ALL: [Preset; 2] = [Preset::Arrows, Preset::Vim];

    pub fn id(self) -> &'static str {
        match self {
            Preset::Arrows => "arrows",
            Preset::Vim => "vim",
        }
    }
}

/// Something that a letter can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    /// Its name in the settings file.
    pub id: &'static str,
    key: Key,
    /// Its letter in each preset.
    letters: [Option<char>; Preset::ALL.len()],
}

impl Binding {
    pub const ALL: [Binding; 12] = [
        Binding::new("undo", Key::Do(Shortcut::Undo), Some('u'), 'u'),
        Binding::new("redo", Key::Do(Shortcut::Redo), Some('y'), 'y'),
        Binding::new("flip", Key::Do(Shortcut::Flip), Some('v'), 'v'),
        Binding::new("hint", Key::Do(Shortcut::Hint), Some('i'), 'i'),
        Binding::new("help", Key::Do(Shortcut::Help), Some('?'), '?'),
        Binding::new("draw", Key::Do(Shortcut::Draw), Some('='), '='),
        Binding::new("adjust", Key::Do(Shortcut::Adjust), Some('j'), 'J'),
        Binding::new("pause", Key::Do(Shortcut::Pause), Some('s'), 's'),
        Binding::new("left", Key::Left, None, 'h'),
        Binding::new("down", Key::Down, None, 'j'),
        Binding::new("up", Key::Up, None, 'k'),
        Binding::new("right", Key::Right, None, 'l'),
    ];

    /// The signs that a player may bind: no move starts with one. A screen that has its own use for
    /// one is left with the button.
    pub const FREE: &str = "ijlsuvyzIJLMSUVWYZ?=!,.;*+<>[]@#$%^~";

    const fn new(id: &'static str, key: Key, arrows: Option<char>, vim: char) -> Binding {
        Binding { id, key, letters: [arrows, Some(vim)] }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    pub preset: Preset,
    own: Vec<(Binding, char)>,
}

impl Keymap {
    pub fn bind(&mut self, binding: Binding, letter: char) {
        self.own.push((binding, letter));
    }

    /// Undoes one of the player's bindings whose letter does something else too, and gives it.
    pub fn drop_a_clash(&mut self) -> Option<Binding> {
        let is_shared = |&(_, letter): &(Binding, char)| {
            self.bound().filter(|&(_, other)| other == letter).count() > 1
        };
        Some(self.own.remove(self.own.iter().rposition(is_shared)?).0)
    }

    /// What `letter` does while nothing is being typed.
    pub fn key(&self, letter: char) -> Key {
        self.bound().find(|&(_, bound)| bound == letter).map_or(Key::Char(letter), |(key, _)| key)
    }

    /// The letter that does `shortcut`, unless another binding has taken it.
    pub fn letter(&self, shortcut: Shortcut) -> Option<char> {
        let (key, letter) = self.bound().find(|&(key, _)| key == Key::Do(shortcut))?;
        (self.key(letter) == key).then_some(letter)
    }

    /// The player's own bindings, then those of the preset that they leave.
    fn bound(&self) -> impl Iterator<Item = (Key, char)> {
        let is_kept = |binding: &Binding| self.own.iter().all(|(own, _)| own != binding);
        let preset = Binding::ALL.into_iter().filter(is_kept);
        let preset = preset
            .filter_map(|binding| Some((binding.key, binding.letters[self.preset as usize]?)));
        self.own.iter().map(|&(binding, letter)| (binding.key, letter)).chain(preset)
    }
}
