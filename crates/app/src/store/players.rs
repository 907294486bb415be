//! `players.toml`: how each person likes to play, and how far up the ladder they have come.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use damier_engine::Level;
use damier_rules::{GameKind, Side};
use serde::{Deserialize, Serialize};

use super::toml_file::{FileContents, FileFault, MOST_LEARNERS, States, TomlFile};

/// What is remembered of one person. The empty name is whoever gave none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub name: String,
    /// How the last game was played, if there was one.
    pub habits: Option<Habits>,
    /// The strongest level that was beaten, by game.
    pub beaten: [Option<Level>; 2],
    /// The lesson that was worked on last when the last game ended.
    pub played_after: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    pub game: GameKind,
    pub side: Side,
    pub coach: bool,
    /// The computer's, unless the opponent was a person.
    pub level: Option<Level>,
}

/// Something to remember of a player.
#[derive(Clone, Debug)]
pub enum Change {
    Habits(Habits),
    Beat(GameKind, Level),
    PlayedAfter(String),
    /// What was remembered without a name is now this player's.
    Named,
}

#[derive(Clone)]
pub struct Players {
    path: PathBuf,
}

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct StoredPlayers {
    #[serde(default)]
    players: BTreeMap<String, StoredProfile>,
}

/// A [`Profile`] as the file spells it. Level 0 is a person.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
struct StoredProfile {
    game: Option<String>,
    side: Option<String>,
    coach: Option<bool>,
    level: Option<u8>,
    beaten_at_chess: Option<u8>,
    beaten_at_draughts: Option<u8>,
    played_after: Option<String>,
}

impl Profile {
    /// The level to beat next.
    pub fn next_level(&self, game: GameKind) -> Level {
        self.beaten[game as usize].map_or(Level::MIN, |level| level.next().unwrap_or(level))
    }
}

impl Players {
    pub fn at(path: PathBuf) -> Players {
        Players { path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn names(&self) -> Vec<String> {
        self.file().contents().players.keys().cloned().collect()
    }

    pub fn get(&self, name: &str) -> Profile {
        let file = self.file();
        let name = file.contents().spelling(name);
        let stored = file.contents().players.get(&name).cloned().unwrap_or_default();
        let game = GameKind::BOTH.into_iter().find(|it| Some(it.id()) == stored.game.as_deref());
        let habits = game.map(|game| Habits {
            game,
            side: if stored.side.as_deref() == Some("black") { Side::Black } else { Side::White },
            coach: stored.coach.unwrap_or(false),
            level: stored.level.and_then(Level::new),
        });
        let beaten = [stored.beaten_at_chess, stored.beaten_at_draughts];
        let beaten = beaten.map(|level| level.and_then(Level::new));
        Profile { name, habits, beaten, played_after: stored.played_after }
    }

    /// Why the file could not be read or written. It is left as it is.
    pub fn fault(&self) -> Option<Arc<FileFault>> {
        self.file().fault().cloned()
    }

    /// Makes a change and has it saved, unless it changes nothing.
    pub fn record(&self, name: &str, change: Change) {
        let mut file = self.file();
        let mut changed = file.contents().clone();
        changed.apply(name, &change);
        if changed != *file.contents() {
            file.record(name, change);
        }
    }

    fn file(&self) -> TomlFile<StoredPlayers> {
        TomlFile::open(self.path.clone())
    }
}

impl StoredPlayers {
    /// The name as the file has it. Names that differ only in letter case are one player.
    fn spelling(&self, name: &str) -> String {
        let wanted = name.to_lowercase();
        let known = self.players.keys().find(|known| known.to_lowercase() == wanted);
        known.map_or(name, String::as_str).to_owned()
    }
}

impl FileContents for StoredPlayers {
    type Change = Change;

    fn has_room(&self, name: &str, _change: &Change) -> bool {
        self.players.len() < MOST_LEARNERS || self.players.contains_key(&self.spelling(name))
    }

    fn apply(&mut self, name: &str, change: &Change) {
        let name = self.spelling(name);
        let takes_over = matches!(change, Change::Named) && !self.players.contains_key(&name);
        let nameless = takes_over.then(|| self.players.remove("")).flatten();
        let player = self.players.entry(name).or_insert(nameless.unwrap_or_default());
        match change {
            Change::Habits(habits) => {
                player.game = Some(habits.game.id().into());
                player.side = Some(habits.side.pick("white", "black").into());
                player.coach = Some(habits.coach);
                player.level = Some(habits.level.map_or(0, Level::get));
            }
            Change::Beat(game, level) => {
                let beaten = match game {
                    GameKind::Chess => &mut player.beaten_at_chess,
                    GameKind::Draughts => &mut player.beaten_at_draughts,
                };
                *beaten = beaten.and_then(Level::new).max(Some(*level)).map(Level::get);
            }
            Change::PlayedAfter(lesson) => player.played_after = Some(lesson.clone()),
            Change::Named => {}
        }
    }

    fn states() -> &'static States<StoredPlayers> {
        static STATES: States<StoredPlayers> = States::new(BTreeMap::new());
        &STATES
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::store::background;

    const SAMPLE: &str = include_str!("../../../../tests/fixtures/players-1.toml");

    fn players(text: &str) -> (tempfile::TempDir, Players) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("players.toml");
        fs::write(&path, text).unwrap();
        (folder, Players::at(path))
    }

    fn written(players: &Players) -> String {
        background::settle();
        fs::read_to_string(players.path()).unwrap()
    }

    #[test]
    fn the_first_format_opens_whole() {
        let habits = Habits {
            game: GameKind::Draughts,
            side: Side::Black,
            coach: true,
            level: Level::new(2),
        };
        let (_folder, players) = players(SAMPLE);
        let zoe = Profile {
            name: "Zoé".into(),
            habits: Some(habits),
            beaten: [None, Level::new(1)],
            played_after: Some("capture".into()),
        };
        assert_eq!((players.get("ZOÉ"), players.names().len()), (zoe, 2));
    }

    #[test]
    fn a_change_keeps_comments_and_never_lowers_the_ladder() {
        let (_folder, players) = players(SAMPLE);
        players.record("zoé", Change::Beat(GameKind::Draughts, Level::ALL[2]));
        players.record("zoé", Change::Beat(GameKind::Draughts, Level::ALL[1]));
        players.record("a.\"b\"", Change::PlayedAfter("rook".into()));
        assert!(written(&players).contains("beaten-at-draughts = 3 # At last!"));
        let again = Players::at(players.path().into());
        assert_eq!(again.get("Zoé").next_level(GameKind::Draughts), Level::ALL[3]);
        assert_eq!(again.get("a.\"b\"").played_after.as_deref(), Some("rook"));
    }

    #[test]
    fn a_damaged_or_newer_file_is_left_alone() {
        for text in ["[players\n", "version = 2\n"] {
            let (_folder, players) = players(text);
            players.record("Ada", Change::Beat(GameKind::Chess, Level::MAX));
            assert_eq!(written(&players), text);
            assert!(players.fault().is_some() && players.get("Ada").beaten[0].is_some());
        }
    }
}
