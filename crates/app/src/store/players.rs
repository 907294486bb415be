//! `players.toml`: how each person likes to play, and how far up the ladder they have come.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use damier_engine::Level;
use damier_rules::{GameKind, Side};
use toml_edit::{DocumentMut, Item, TableLike, value};

use super::background;
use super::progress::{MOST_LEARNERS, ProgressFault};
use super::toml_file::assign;
use super::write::{take_turn, write_atomically};
use crate::lock;

const VERSION: i64 = 1;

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

/// Everyone, read when first asked for. Clones share them.
#[derive(Clone)]
pub struct Players {
    path: PathBuf,
    known: Arc<Mutex<Option<Known>>>,
}

struct Known {
    document: DocumentMut,
    fault: Option<Arc<ProgressFault>>,
}

impl Profile {
    /// The level to beat next.
    pub fn next_level(&self, game: GameKind) -> Level {
        self.beaten[game as usize].map_or(Level::MIN, |level| level.next().unwrap_or(level))
    }

    fn read(name: &str, entry: &dyn TableLike) -> Profile {
        let text = |key| entry.get(key).and_then(Item::as_str);
        let level = |key: &str| Level::new(entry.get(key)?.as_integer()?.try_into().ok()?);
        let game = GameKind::BOTH.into_iter().find(|game| Some(game.id()) == text("game"));
        let habits = game.map(|game| Habits {
            game,
            side: if text("side") == Some("black") { Side::Black } else { Side::White },
            coach: entry.get("coach").and_then(Item::as_bool).unwrap_or(false),
            level: level("level"),
        });
        Profile {
            name: name.to_owned(),
            habits,
            beaten: GameKind::BOTH.map(|game| level(&beaten_key(game))),
            played_after: text("played-after").map(String::from),
        }
    }
}

fn beaten_key(game: GameKind) -> String {
    format!("beaten-at-{}", game.id())
}

impl Players {
    pub fn at(path: PathBuf) -> Players {
        Players { path, known: Arc::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn names(&self) -> Vec<String> {
        self.with(|known| entries(&known.document).map(|player| player.name).collect())
    }

    pub fn get(&self, name: &str) -> Profile {
        self.with(|known| find(&known.document, name))
            .unwrap_or_else(|| Profile { name: name.into(), ..Profile::default() })
    }

    /// Why the file could not be read or written. It is left as it is.
    pub fn fault(&self) -> Option<Arc<ProgressFault>> {
        self.with(|known| known.fault.clone())
    }

    /// Notes a change at once. In the background it is made again to what the file then holds, so
    /// that another instance's changes and the user's comments stay.
    pub fn record(&self, name: &str, change: Change) {
        if !self.with(|known| apply(&mut known.document, name, &change)) {
            return;
        }
        let (players, name) = (self.clone(), name.to_owned());
        background::later(move || {
            let fault = save(&players.path, &name, &change).err().map(Arc::new);
            players.with(|known| known.fault = fault);
        });
    }

    fn with<T>(&self, look: impl FnOnce(&mut Known) -> T) -> T {
        look(lock(&self.known).get_or_insert_with(|| match read(&self.path) {
            Ok(document) => Known { document, fault: None },
            Err(fault) => Known { document: DocumentMut::new(), fault: Some(Arc::new(fault)) },
        }))
    }
}

fn entries(document: &DocumentMut) -> impl Iterator<Item = Profile> {
    let players =
        document.get("players").and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter);
    players.filter_map(|(name, entry)| Some(Profile::read(name, entry.as_table_like()?)))
}

fn find(document: &DocumentMut, name: &str) -> Option<Profile> {
    let wanted = name.to_lowercase();
    entries(document).find(|player| player.name.to_lowercase() == wanted)
}

/// Makes a change, and says whether it was one.
fn apply(document: &mut DocumentMut, name: &str, change: &Change) -> bool {
    let before = find(document, name);
    if before.is_none() && entries(document).count() >= MOST_LEARNERS {
        return false;
    }
    let name = before.as_ref().map_or(name, |player| &player.name);
    document.entry("version").or_insert(value(VERSION));
    let mut implicit = toml_edit::Table::new();
    implicit.set_implicit(true);
    let Some(players) =
        document.entry("players").or_insert(Item::Table(implicit)).as_table_like_mut()
    else {
        return false;
    };
    let nameless =
        matches!(change, Change::Named if before.is_none()).then(|| players.remove("")).flatten();
    let Some(entry) = players
        .entry(name)
        .or_insert(nameless.unwrap_or_else(toml_edit::table))
        .as_table_like_mut()
    else {
        return false;
    };
    let mut set =
        |key: &str, new: toml_edit::Value| match entry.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => assign(old, new),
            None => _ = entry.insert(key, Item::Value(new)),
        };
    let number = |level: Option<Level>| i64::from(level.map_or(0, Level::get)).into();
    match change {
        Change::Habits(habits) => {
            set("game", habits.game.id().into());
            set("side", habits.side.pick("white", "black").into());
            set("coach", habits.coach.into());
            set("level", number(habits.level));
        }
        Change::Beat(game, level) => {
            let known = before.as_ref().and_then(|player| player.beaten[*game as usize]);
            set(&beaten_key(*game), number(known.max(Some(*level))));
        }
        Change::PlayedAfter(lesson) => set("played-after", lesson.into()),
        Change::Named => {}
    }
    find(document, name) != before
}

fn read(path: &Path) -> Result<DocumentMut, ProgressFault> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes.map_err(ProgressFault::Io)?,
    };
    let damaged = |offset| ProgressFault::damaged(&bytes, offset);
    let text = str::from_utf8(&bytes).map_err(|error| damaged(error.valid_up_to()))?;
    let document = text
        .parse::<DocumentMut>()
        .map_err(|error| damaged(error.span().map_or(0, |span| span.start)))?;
    match document.get("version").and_then(Item::as_integer) {
        Some(version) if version > VERSION => Err(ProgressFault::Newer),
        _ => Ok(document),
    }
}

fn save(path: &Path, name: &str, change: &Change) -> Result<(), ProgressFault> {
    let _turn = take_turn(path).map_err(ProgressFault::Io)?;
    let mut document = read(path)?;
    apply(&mut document, name, change);
    write_atomically(path, document.to_string().as_bytes()).map_err(ProgressFault::Io)
}

#[cfg(test)]
mod tests {
    use super::*;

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
