//! The list of saved games, and what their tags alone tell.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, io};

use damier_record::{Outcome, Tags, first_tags};
use damier_rules::GameKind;

use super::{Unusable, format, is_game, latest, open_file};
use crate::store::Home;
use crate::table::{PersonId, Setup};

/// Some disks keep dates to two seconds.
const LEEWAY: Duration = Duration::from_secs(2);

/// The saved games' files, the last played first. None of them is opened.
///
/// A file dated in the future was written under a wrong clock, so it comes last. The exception is
/// the bookmarked one, which counts as written when the system last saw it change.
pub fn list(home: &Home) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(home.games()) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let bookmark = latest::bookmark(home, PersonId::GUEST).unwrap_or_default();
    let games = entries.flatten().filter(|entry| is_game(entry.file_name().as_ref()));
    let mut files: Vec<_> = games
        .filter_map(|entry| {
            let about = entry.metadata().ok()?;
            let about = if about.is_symlink() { fs::metadata(entry.path()).ok()? } else { about };
            let (date, latest) = (about.modified().unwrap_or(UNIX_EPOCH), latest_date(&about));
            let rank = match entry.file_name() == *bookmark {
                true => (true, date.min(latest), true),
                false => (date <= latest + LEEWAY, date, false),
            };
            about.is_file().then(|| Reverse((rank, entry.path())))
        })
        .collect();
    files.sort_unstable();
    Ok(files.into_iter().map(|Reverse((_, path))| path).collect())
}

/// The latest that a file can have been written: now, or when the system last saw it change.
#[cfg(unix)]
fn latest_date(about: &fs::Metadata) -> SystemTime {
    use std::os::unix::fs::MetadataExt;

    // Some disks keep no such date, and give zero.
    let seconds = u64::try_from(about.ctime()).ok().filter(|&seconds| seconds > 0);
    let since = seconds.map(|seconds| Duration::new(seconds, about.ctime_nsec() as u32));
    let (changed, now) = (since.and_then(|since| UNIX_EPOCH.checked_add(since)), SystemTime::now());
    changed.map_or(now, |changed| changed.min(now))
}

#[cfg(not(unix))]
fn latest_date(_: &fs::Metadata) -> SystemTime {
    SystemTime::now()
}

/// What the tags of a saved game say.
#[derive(Clone, Debug)]
pub struct Heading {
    pub game: GameKind,
    /// Only the people, the computer and strictness are filled in.
    pub players: Setup,
    /// As `2026-12-25`, or empty.
    pub date: String,
    pub plies: Option<usize>,
    pub outcome: Outcome,
    pub is_study: bool,
    /// What the files of one game share. A save that names none is a game by itself.
    pub id: String,
    /// How many times the game had gone on in a new file.
    pub sequel: u32,
    pub is_ours: bool,
}

/// The day that a save's name starts with. A study of no known game has no other date.
fn day_begun(path: &Path) -> Option<&str> {
    let day = path.file_name()?.to_str()?.get(.."2000-01-01".len())?;
    day.parse::<jiff::civil::Date>().ok().and(Some(day))
}

impl Heading {
    pub fn read(path: &Path) -> Result<Heading, Unusable> {
        let (game, tags) = first_tags(open_file(path)?).map_err(Unusable::Fault)?;
        format::check_version(&tags)?;
        let names = format::NAMES.map(|tag| tags.known(tag).unwrap_or_default().to_owned());
        // In any other file, tags of the same names are the user's.
        let none = Tags::default();
        let own = if tags.get(format::FORMAT).is_some() { &tags } else { &none };
        let number = |name| tags.get(name).and_then(|text| text.parse::<usize>().ok());
        let undone = own.get(format::UNDONE).and(number(format::UNDONE)).unwrap_or(0);
        Ok(Heading {
            game,
            players: Setup {
                names,
                people: format::read_people(own),
                computer: format::read_computer(own)?,
                engine: format::read_engine(own),
                small: format::read_small_game(&tags, game)?,
                strict: tags.get(format::STRICT).is_some(),
                ..Setup::default()
            },
            date: tags.known("Date").or(day_begun(path)).unwrap_or_default().replace('.', "-"),
            plies: number(format::PLIES).map(|plies| plies.saturating_sub(undone)),
            outcome: tags.get("Result").and_then(Outcome::read).unwrap_or_default(),
            id: tags.get(format::GAME).map_or_else(
                || path.file_stem().unwrap_or_default().display().to_string(),
                String::from,
            ),
            is_study: tags.get(super::studies::STUDY).is_some(),
            sequel: tags.get(format::SEQUEL).and_then(|text| text.parse().ok()).unwrap_or(0),
            is_ours: tags.get(format::FORMAT).is_some(),
        })
    }

    /// Whether this is a copy of `original` that has been played to its end.
    pub(super) fn concludes(&self, original: &Heading) -> bool {
        self.id == original.id && self.sequel >= original.sequel && self.outcome != Outcome::Unknown
    }
}
