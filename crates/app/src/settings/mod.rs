//! The player's settings: their meaning, their defaults, and how they are read and kept.

mod keys;
mod looks;

use damier_engine::Engines;
use damier_rules::{GameKind, Side};
use keys::Binding;
pub use keys::{KeyAction, Keymap, Preset, Shortcut};
pub use looks::{Numbers, Pieces, ThemeName};

use crate::store::Home;
use crate::store::config::{self, ConfigEntry, ConfigError, Value};
use crate::text::names::{self, side_id};
use crate::text::{Lang, clean, say, system};

const AUTO: &str = "auto";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// With none, the locale decides.
    pub language: Option<Lang>,
    pub theme: ThemeName,
    pub pieces: Pieces,
    pub numbers: Numbers,
    /// Whether the legal moves of a picked piece are marked.
    pub marks: bool,
    /// Whether the board turns to face the player to move.
    pub turn_board: bool,
    pub animation: bool,
    pub bell: bool,
    pub speech: bool,
    /// The names that a new game offers, White's first.
    pub names: [String; 2],
    pub keys: Keymap,
    /// They are set in the file only.
    pub engines: Engines,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: ThemeName::default(),
            pieces: Pieces::Auto,
            numbers: Numbers::default(),
            marks: true,
            turn_board: false,
            animation: true,
            bell: false,
            speech: false,
            names: Default::default(),
            keys: Keymap::default(),
            engines: Engines::default(),
        }
    }
}

/// One entry of the settings file and of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Theme,
    Pieces,
    Numbers,
    Marks,
    TurnBoard,
    Animation,
    Bell,
    Speech,
    Keys,
    Name(Side),
}

impl Setting {
    pub const ALL: [Setting; 12] = [
        Setting::Language,
        Setting::Theme,
        Setting::Pieces,
        Setting::Numbers,
        Setting::Marks,
        Setting::TurnBoard,
        Setting::Animation,
        Setting::Bell,
        Setting::Speech,
        Setting::Keys,
        Setting::Name(Side::White),
        Setting::Name(Side::Black),
    ];

    /// Its key in the file.
    pub fn key(self) -> &'static str {
        match self {
            Setting::Language => "language",
            Setting::Theme => "theme",
            Setting::Pieces => "pieces",
            Setting::Numbers => "numbers",
            Setting::Marks => "marks",
            Setting::TurnBoard => "turn-board",
            Setting::Animation => "animation",
            Setting::Bell => "bell",
            Setting::Speech => "speech",
            Setting::Keys => "keys.preset",
            Setting::Name(side) => side_id(side),
        }
    }

    /// The values that it takes. A name has no list.
    pub fn choices(self) -> Vec<Value> {
        let ids: Vec<&str> = match self {
            Setting::Language => [AUTO].into_iter().chain(Lang::ALL.map(Lang::id)).collect(),
            Setting::Theme => ThemeName::ALL.map(ThemeName::id).into(),
            Setting::Pieces => Pieces::ALL.map(Pieces::id).into(),
            Setting::Numbers => Numbers::ALL.map(Numbers::id).into(),
            Setting::Keys => Preset::ALL.map(Preset::id).into(),
            Setting::Name(_) => Vec::new(),
            _ => return vec![Value::Switch(true), Value::Switch(false)],
        };
        ids.into_iter().map(|id| Value::Text(id.into())).collect()
    }
}

/// Something wrong in the settings file.
#[derive(Debug)]
pub enum SettingFault {
    File(ConfigError),
    /// This line is not TOML.
    Skipped(usize),
    /// This entry gives a key that already does something else.
    Clash(ConfigEntry),
    UnknownKey(ConfigEntry),
    /// The entry, and the values that it could have. There is no list for a name.
    Value(ConfigEntry, Vec<Value>),
}

impl Settings {
    /// The settings of the file, with the default for whatever is missing or wrong in it.
    pub fn load(home: &Home) -> (Settings, Vec<SettingFault>) {
        let mut settings = Settings::default();
        let mistakes = match config::read(&home.config()) {
            Ok((entries, skipped)) => {
                let taken = entries.iter().filter_map(|entry| settings.take(entry.clone()).err());
                let mut mistakes: Vec<_> =
                    skipped.into_iter().map(SettingFault::Skipped).chain(taken).collect();
                while let Some(binding) = settings.keys.drop_a_clash() {
                    let entry = entries
                        .iter()
                        .find(|entry| entry.key.strip_prefix("keys.") == Some(binding.id));
                    mistakes.extend(entry.cloned().map(SettingFault::Clash));
                }
                mistakes
            }
            Err(error) => vec![SettingFault::File(error)],
        };
        (settings, mistakes)
    }

    pub fn lang(&self) -> Lang {
        self.language.unwrap_or_else(Lang::from_locale)
    }

    pub fn get(&self, setting: Setting) -> Value {
        let text = |text: &str| Value::Text(text.into());
        match setting {
            Setting::Language => text(self.language.map_or(AUTO, Lang::id)),
            Setting::Theme => text(self.theme.id()),
            Setting::Pieces => text(self.pieces.id()),
            Setting::Numbers => text(self.numbers.id()),
            Setting::Marks => Value::Switch(self.marks),
            Setting::TurnBoard => Value::Switch(self.turn_board),
            Setting::Animation => Value::Switch(self.animation),
            Setting::Bell => Value::Switch(self.bell),
            Setting::Speech => Value::Switch(self.speech),
            Setting::Keys => text(self.keys.preset.id()),
            Setting::Name(side) => text(&self.names[side as usize]),
        }
    }

    /// Gives `None` for a value that the setting does not take.
    pub fn set(&mut self, setting: Setting, value: &Value) -> Option<()> {
        match (setting, value) {
            (Setting::Language, Value::Text(id)) if id == AUTO => self.language = None,
            (Setting::Language, Value::Text(id)) => self.language = Some(Lang::from_id(id)?),
            (Setting::Theme, Value::Text(id)) => self.theme = ThemeName::from_id(id)?,
            (Setting::Pieces, Value::Text(id)) => self.pieces = Pieces::from_id(id)?,
            (Setting::Numbers, Value::Text(id)) => {
                self.numbers = Numbers::ALL.into_iter().find(|numbers| numbers.id() == id)?;
            }
            (Setting::Marks, &Value::Switch(is_on)) => self.marks = is_on,
            (Setting::TurnBoard, &Value::Switch(is_on)) => self.turn_board = is_on,
            (Setting::Animation, &Value::Switch(is_on)) => self.animation = is_on,
            (Setting::Bell, &Value::Switch(is_on)) => self.bell = is_on,
            (Setting::Speech, &Value::Switch(is_on)) => self.speech = is_on,
            (Setting::Keys, Value::Text(id)) => {
                self.keys.preset = Preset::ALL.into_iter().find(|preset| preset.id() == id)?;
            }
            (Setting::Name(side), Value::Text(name)) => self.names[side as usize] = clean(name),
            _ => return None,
        }
        Some(())
    }

    fn take(&mut self, entry: ConfigEntry) -> Result<(), SettingFault> {
        if let Some(setting) = Setting::ALL.into_iter().find(|setting| setting.key() == entry.key) {
            return self
                .set(setting, &entry.value)
                .ok_or_else(|| SettingFault::Value(entry, setting.choices()));
        }
        if let Some(game) = GameKind::BOTH.into_iter().find(|&game| engine_key(game) == entry.key) {
            let Value::Text(text) = &entry.value else {
                return Err(SettingFault::Value(entry, Vec::new()));
            };
            self.engines.set(game, (!text.trim().is_empty()).then(|| text.as_str().into()));
            return Ok(());
        }
        let is_meant = |binding: &Binding| entry.key.strip_prefix("keys.") == Some(binding.id);
        let Some(binding) = Binding::ALL.into_iter().find(is_meant) else {
            return Err(SettingFault::UnknownKey(entry));
        };
        let as_value = |letter: char| Value::Text(letter.into());
        match Binding::FREE.chars().find(|&letter| as_value(letter) == entry.value) {
            Some(letter) => self.keys.bind(binding, letter),
            None => {
                return Err(SettingFault::Value(
                    entry,
                    Binding::FREE.chars().map(as_value).collect(),
                ));
            }
        }
        Ok(())
    }
}

fn engine_key(game: GameKind) -> String {
    format!("engines.{}", game.id())
}

impl SettingFault {
    /// Names the file, the line and what is allowed there.
    pub fn sentence(&self, lang: Lang, home: &Home) -> String {
        let file = system::path(&home.config());
        match self {
            SettingFault::File(ConfigError::Io(error)) => {
                system::unreadable(lang, &home.config(), error)
            }
            SettingFault::File(ConfigError::Syntax(line)) => {
                say!(lang, "config-syntax", file = file, line = *line)
            }
            SettingFault::Skipped(line) => say!(lang, "config-skipped", file = file, line = *line),
            SettingFault::Clash(ConfigEntry { key, line, .. }) => {
                say!(lang, "config-clash", file = file, line = *line, key = key.as_str())
            }
            SettingFault::UnknownKey(ConfigEntry { key, line, .. }) => {
                let known: Vec<String> = if key.starts_with("keys.") {
                    ["preset"]
                        .into_iter()
                        .chain(Binding::ALL.map(|binding| binding.id))
                        .map(String::from)
                        .collect()
                } else {
                    let settings = Setting::ALL.map(|setting| setting.key().to_owned());
                    settings.into_iter().chain(GameKind::BOTH.map(engine_key)).collect()
                };
                let (key, known) = (clean(key), names::all_of(lang, known));
                say!(
                    lang,
                    "config-unknown-key",
                    file = file,
                    line = *line,
                    key = key,
                    known = known
                )
            }
            SettingFault::Value(ConfigEntry { key, line, .. }, choices) => {
                let written = choices.iter().map(|choice| match choice {
                    Value::Text(text) => format!("\"{text}\""),
                    other => (*other == Value::Switch(true)).to_string(),
                });
                let allowed = if key.starts_with("engines.") {
                    say!(lang, "engine-setting")
                } else if choices.is_empty() {
                    say!(lang, "config-a-name")
                } else {
                    names::one_of(lang, written)
                };
                say!(
                    lang,
                    "config-value",
                    file = file,
                    line = *line,
                    key = clean(key),
                    allowed = allowed
                )
            }
        }
    }
}
