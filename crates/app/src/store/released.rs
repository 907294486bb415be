//! Reads the three files in which earlier releases kept people by name: `progress.toml`,
//! `players.toml` and `puzzles.jsonl`. They are never written.

use std::collections::BTreeMap;
use std::path::Path;

use damier_rules::GameKind;
use jiff::civil::Date;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml_edit::{Document, Item};

use super::FileFault;
use super::config::line_at;
use super::events::{Deed, Habits};
use super::log::{lines, read_text};
use super::progress::GameProgress;

/// What a file says of someone. The empty name is whoever gave none.
pub enum Fact {
    Known(String),
    /// They were at the keyboard last.
    Last(String),
    Did {
        name: String,
        game: GameKind,
        day: Option<Date>,
        deed: Deed,
    },
    /// All that was done under the first name so far belongs to the second.
    Renamed(String, String),
}

pub fn progress(path: &Path) -> Result<Vec<Fact>, FileFault> {
    #[derive(Default, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        #[serde(rename = "version")]
        _version: u32,
        #[serde(default)]
        last: String,
        #[serde(default)]
        learners: BTreeMap<String, BTreeMap<String, GameProgress>>,
    }
    let (File { last, learners, .. }, mut facts) = (read_toml(path)?, Vec::new());
    for (name, mut games) in learners {
        facts.push(Fact::Known(name.clone()));
        // Chess comes last, to be the game of someone who has begun both.
        for game in GameKind::BOTH.into_iter().rev() {
            let did = |deed| Fact::Did { name: name.clone(), game, day: None, deed };
            facts.extend(games.remove(game.id()).map(Deed::Progress).map(did));
        }
    }
    facts.push(Fact::Last(last));
    Ok(facts)
}

pub fn players(path: &Path) -> Result<Vec<Fact>, FileFault> {
    #[derive(Default, Deserialize)]
    struct File {
        #[serde(default)]
        players: BTreeMap<String, Player>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "kebab-case")]
    struct Player {
        game: Option<String>,
        side: Option<String>,
        coach: Option<bool>,
        /// 0 is a person.
        level: Option<u8>,
        beaten_at_chess: Option<u8>,
        beaten_at_draughts: Option<u8>,
        played_after: Option<String>,
    }
    let mut facts = Vec::new();
    for (name, player) in read_toml::<File>(path)?.players {
        let did = |game, deed| Fact::Did { name: name.clone(), game, day: None, deed };
        let beaten = [player.beaten_at_chess, player.beaten_at_draughts];
        for (game, beaten) in GameKind::BOTH.into_iter().zip(beaten) {
            facts.push(did(game, Deed::Ladder { beaten, after: player.played_after.clone() }));
        }
        let habits = Habits {
            white: player.side.as_deref() != Some("black"),
            coach: player.coach.unwrap_or_default(),
            level: player.level.filter(|&level| level > 0),
            ..Habits::default()
        };
        let game = player.game.as_deref().and_then(game_of);
        facts.extend(game.map(|game| did(game, Deed::Habits(habits))));
    }
    Ok(facts)
}

/// A line that is not understood is passed over, as it always was.
pub fn puzzles(path: &Path) -> Result<Vec<Fact>, FileFault> {
    #[derive(Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Line {
        Did { learner: String, game: String, day: Date, what: Deed },
        Renamed { from: String, to: String },
    }
    let fact = |line| {
        Some(match serde_json::from_str(line).ok()? {
            Line::Did { learner, game, day, what } => {
                Fact::Did { name: learner, game: game_of(&game)?, day: Some(day), deed: what }
            }
            Line::Renamed { from, to } => Fact::Renamed(from, to),
        })
    };
    let text = read_text(path)?;
    Ok(lines(&text).filter_map(fact).collect())
}

fn game_of(id: &str) -> Option<GameKind> {
    GameKind::BOTH.into_iter().find(|game| game.id() == id)
}

fn read_toml<T: Default + DeserializeOwned>(path: &Path) -> Result<T, FileFault> {
    let text = read_text(path)?;
    let damaged = |at: Option<usize>| FileFault::Damaged {
        line: line_at(text.as_bytes(), at.unwrap_or_default()),
    };
    if let Some(undecoded) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(damaged(Some(undecoded)));
    }
    let document = Document::parse(&*text).map_err(|why| damaged(why.span().map(|it| it.start)))?;
    // A later version may have entries that this one would call damage.
    if document.get("version").and_then(Item::as_integer) > Some(1) {
        return Err(FileFault::Newer);
    } else if document.is_empty() {
        return Ok(T::default());
    }
    T::deserialize(toml_edit::de::Deserializer::from(document))
        .map_err(|why| damaged(why.span().map(|it| it.start)))
}
