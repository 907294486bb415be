//! Which game Continue offers: the unfinished one that was played last.
//!
//! The folder is the truth, since other programs and people fill it too. A bookmark beside it names
//! the likely answer, which can be shown before a large folder has been looked through.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use damier_record::{Fault, Outcome};

use super::{Heading, Saved, Unusable, list};
use crate::store::{Home, write_hint};
use crate::table::{PersonId, Setup};

/// A folder with no more entries than this is looked through in less time than a frame takes.
const FEW: usize = 32;

/// What a look through the folder found.
#[derive(Default)]
pub struct Latest {
    pub game: Option<(PathBuf, Saved)>,
    /// The more recent files that cannot be used, and why.
    pub unusable: Vec<(PathBuf, Unusable)>,
}

/// What the bookmark alone says of the game to continue.
pub enum Likely {
    Game(PathBuf, Box<Saved>),
    NoGame,
    /// There is no bookmark: the folder was filled by hand, or by the first release.
    Unknown,
}

impl Latest {
    /// Looks through the folder for a game whose players `suit`, for as long as the answer is wanted.
    pub fn find(
        home: &Home,
        suit: impl Fn(&Setup) -> bool,
        is_wanted: impl Fn() -> bool,
    ) -> Latest {
        let mut latest = Latest::default();
        let files = list(home).unwrap_or_else(|error| {
            latest.unusable.push((home.games(), Unusable::Fault(Fault::unreadable(&error))));
            Vec::new()
        });
        let (mut passed, mut later) = (Vec::<PathBuf>::new(), Vec::new());
        for path in files.into_iter().take_while(|_| is_wanted()) {
            match unfinished(&path) {
                Ok(Some(saved)) if suit(&saved.heading.players) => {
                    later.extend(passed.drain(..).filter_map(|path| Heading::read(&path).ok()));
                    if !later.iter().any(|other| other.concludes(&saved.heading)) {
                        return Latest { game: Some((path, saved)), ..latest };
                    }
                }
                Ok(_) => passed.push(path),
                Err(why) => latest.unusable.push((path, why)),
            }
        }
        latest
    }

    /// Whether [`find`](Self::find) is quick enough to call before the first frame.
    pub fn is_quick(home: &Home) -> bool {
        home.games().read_dir().map_or(true, |mut entries| entries.nth(FEW).is_none())
    }

    pub fn likely(home: &Home, person: PersonId) -> Likely {
        let Some(name) = bookmark(home, person) else { return Likely::Unknown };
        let path = home.games().join(name);
        match path.is_file().then(|| unfinished(&path)) {
            Some(Ok(Some(saved))) => Likely::Game(path, Box::new(saved)),
            _ => Likely::NoGame,
        }
    }
}

/// The name of the file that is bookmarked, which is empty if there is no game to continue.
pub(super) fn bookmark(home: &Home, person: PersonId) -> Option<String> {
    const LONGEST_NAME: u64 = 1024;
    let mut name = String::new();
    File::open(home.bookmark(person)).ok()?.take(LONGEST_NAME).read_to_string(&mut name).ok()?;
    Some(name).filter(|name| !name.contains(std::path::is_separator))
}

/// Bookmarks a game, or that there is none.
pub fn set_bookmark(home: &Home, person: PersonId, game: Option<&Path>) {
    let name = game.and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    if bookmark(home, person).as_deref() != Some(&name) {
        write_hint(&home.bookmark(person), name.as_bytes());
    }
}

/// The game of a file, if it is a save of Damier's that is still being played.
fn unfinished(path: &Path) -> Result<Option<Saved>, Unusable> {
    // The result at the end of the file tells a finished game without reading its tags.
    let last_word = last_word(path);
    let outcome = last_word.as_deref().and_then(Outcome::read);
    if outcome.is_some_and(|outcome| outcome != Outcome::Unknown) {
        return Ok(None);
    }
    let heading = Heading::read(path)?;
    let is_open = heading.is_ours && heading.outcome == Outcome::Unknown;
    // A file with no closing result may be a save that was cut short before Damier's own tags.
    let is_worth_reading = is_open || outcome.is_none();
    let saved = is_worth_reading.then(|| super::read_with_heading(heading, path)).transpose()?;
    Ok(saved.filter(|_| is_open))
}

fn last_word(path: &Path) -> Option<String> {
    let (mut file, mut tail) = (File::open(path).ok()?, [0; 10]);
    file.seek(SeekFrom::End(-(tail.len() as i64))).ok()?;
    file.read_exact(&mut tail).ok()?;
    Some(String::from_utf8_lossy(&tail).split_whitespace().next_back()?.to_owned())
}

/// Whether `bytes` open as every save does, and end among their tags. A position from elsewhere may
/// have no moves either, but then it has other tags, or a blank line after them.
pub(super) fn is_cut_in_its_tags(bytes: &[u8]) -> bool {
    const FIRST: [&str; 7] =
        ["[Event ", "[Site ", "[Date ", "[Round ", "[White ", "[Black ", "[Result "];
    let text = String::from_utf8_lossy(bytes);
    let fits = |(line, tag): (&str, &str)| line.starts_with(tag) || tag.starts_with(line);
    text.lines().all(|line| line.starts_with('[')) && text.lines().zip(FIRST).all(fits)
}
