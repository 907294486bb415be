//! Which letter does what, by a preset and the player's own changes.

/// What has the same key on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    Flip,
    Hint,
    Help,
    Draw,
    Adjust,
    Pause,
}

/// What a bound letter stands for: a shortcut, or an arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    Do(Shortcut),
    Left,
    Down,
    Up,
    Right,
}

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
    key: KeyAction,
    /// Its letter in each preset.
    letters: [Option<char>; Preset::ALL.len()],
}

impl Binding {
    pub const ALL: [Binding; 12] = [
        Binding::new("undo", KeyAction::Do(Shortcut::Undo), Some('u'), 'u'),
        Binding::new("redo", KeyAction::Do(Shortcut::Redo), Some('y'), 'y'),
        Binding::new("flip", KeyAction::Do(Shortcut::Flip), Some('v'), 'v'),
        Binding::new("hint", KeyAction::Do(Shortcut::Hint), Some('i'), 'i'),
        Binding::new("help", KeyAction::Do(Shortcut::Help), Some('?'), '?'),
        Binding::new("draw", KeyAction::Do(Shortcut::Draw), Some('='), '='),
        Binding::new("adjust", KeyAction::Do(Shortcut::Adjust), Some('j'), 'J'),
        Binding::new("pause", KeyAction::Do(Shortcut::Pause), Some('s'), 's'),
        Binding::new("left", KeyAction::Left, None, 'h'),
        Binding::new("down", KeyAction::Down, None, 'j'),
        Binding::new("up", KeyAction::Up, None, 'k'),
        Binding::new("right", KeyAction::Right, None, 'l'),
    ];

    /// The characters that a player may bind: no move starts with one. If a screen has its own use
    /// for one, that action remains available as a button.
    pub const FREE: &str = "ijlsuvyzIJLMSUVWYZ?=!,.;*+<>[]@#$%^~";

    const fn new(id: &'static str, key: KeyAction, arrows: Option<char>, vim: char) -> Binding {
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

    /// What `letter` is bound to.
    pub fn bound_to(&self, letter: char) -> Option<KeyAction> {
        self.bound().find(|&(_, bound)| bound == letter).map(|(key, _)| key)
    }

    /// The letter that does `shortcut`, unless another binding has taken it.
    pub fn letter(&self, shortcut: Shortcut) -> Option<char> {
        let (key, letter) = self.bound().find(|&(key, _)| key == KeyAction::Do(shortcut))?;
        (self.bound_to(letter) == Some(key)).then_some(letter)
    }

    /// The player's own bindings, then those of the preset that they leave.
    fn bound(&self) -> impl Iterator<Item = (KeyAction, char)> {
        let is_kept = |binding: &Binding| self.own.iter().all(|(own, _)| own != binding);
        let preset = Binding::ALL.into_iter().filter(is_kept);
        let preset = preset
            .filter_map(|binding| Some((binding.key, binding.letters[self.preset as usize]?)));
        self.own.iter().map(|&(binding, letter)| (binding.key, letter)).chain(preset)
    }
}
