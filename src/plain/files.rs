//! The saved games and the games of a file, and the way from one of them to its board.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use damier_app::store::games::studies::Source;
use damier_app::store::games::{self, Heading};
use damier_app::text::{self, Lang, record, saves, say, system};
use damier_record::tree::Tree;
use damier_record::{GameFile, Given, Index, Outcome, Reading, Record, with_game, with_rules};
use damier_rules::{HouseRules, Side};

use super::choosing::Choices;
use super::command::Command;
use super::{Talk, menu, resume, study};

enum Entry {
    Saved,
    File,
    Study,
}

pub(super) fn menu(talk: &mut Talk) -> io::Result<()> {
    let lang = talk.lang;
    loop {
        let entries = vec![
            (Entry::Saved, say!(lang, "plain-my-games")),
            (Entry::File, say!(lang, "browser-title")),
            (Entry::Study, say!(lang, "games-study-title")),
        ];
        match talk.pick(&say!(lang, "menu-games"), entries)? {
            Some(Entry::Saved) => saved_games(talk)?,
            Some(Entry::File) => ask_for_file(talk)?,
            Some(Entry::Study) => {
                if let Some(game) = menu::which_game(talk, None)? {
                    let house = HouseRules::default();
                    with_rules!(game, R => {
                        study(talk, Record::<R>::from_tree(Tree::default(), house), None)?
                    });
                }
            }
            None => return Ok(()),
        }
    }
}

struct Saves(Lang, Vec<PathBuf>);

impl Choices for Saves {
    fn count(&self) -> usize {
        self.1.len()
    }

    fn labels(&self, rows: &[usize]) -> Vec<String> {
        let Saves(lang, files) = self;
        let label = |&row: &usize| match Heading::read(&files[row]) {
            Ok(heading) => {
                let is_named =
                    |&side: &Side| text::table::name(*lang, &heading.players, side).is_some();
                let players = Side::BOTH
                    .iter()
                    .any(is_named)
                    .then(|| text::table::players(*lang, &heading.players));
                let state = saves::progress(*lang, &heading).replace(" ·", ",");
                clauses([&heading.date, &players.unwrap_or_default(), &state])
            }
            Err(why) => saves::unusable(*lang, &files[row], &why),
        };
        rows.iter().map(label).collect()
    }
}

/// Those that say something, with commas between them.
fn clauses<'a>(parts: impl IntoIterator<Item = &'a String>) -> String {
    let parts = parts.into_iter().filter(|part| !["", "*"].contains(&part.as_str()));
    parts.map(String::as_str).collect::<Vec<_>>().join(", ")
}

/// The list of saved games, until it is left.
pub fn saved_games(talk: &mut Talk) -> io::Result<()> {
    let (lang, home) = (talk.lang, talk.services.home.clone());
    loop {
        let saves = match games::list(&home) {
            Ok(files) if files.is_empty() => return talk.say(say!(lang, "games-none")),
            Ok(files) => Saves(lang, files),
            Err(error) => return talk.say(system::unreadable(lang, &home.games(), &error)),
        };
        let title = say!(lang, "games-title", count = saves.count());
        let Some(row) = talk.choose(&title, &saves)? else { return Ok(()) };
        open_saved(talk, &saves.1[row])?;
    }
}

/// An unfinished game goes on, and any other is studied.
pub(super) fn open_saved(talk: &mut Talk, path: &Path) -> io::Result<()> {
    let opened = match games::read(path) {
        Ok(saved) if saved.heading.outcome != Outcome::Unknown || saved.heading.is_study => {
            let source = Some(Source::saved(path));
            return with_game!(saved.record, record => study(talk, record, source));
        }
        _ => games::open(&talk.services.home, path),
    };
    match opened {
        Ok(opened) => resume(talk, opened),
        Err(why) => talk.say(saves::unusable(talk.lang, path, &why)),
    }
}

fn ask_for_file(talk: &mut Talk) -> io::Result<()> {
    let lang = talk.lang;
    talk.say(say!(lang, "plain-which-file"))?;
    while let Some(line) = talk.line() {
        let path = GameFile::typed_path(&line);
        match Command::alone(&line) {
            _ if path.is_file() => {
                let file = GameFile::at(path, Given::default());
                match file.only_game() {
                    Ok(only) => return open(talk, file, only, None),
                    Err(fault) => talk.say(record::fault(lang, file.short_name(), &fault))?,
                }
            }
            Some(Command::Help | Command::Again) => {
                talk.say_all([say!(lang, "plain-which-file"), say!(lang, "plain-help-leaving")])?;
            }
            _ => talk.say(say!(lang, "browser-no-file", file = system::path(&path)))?,
        }
    }
    Ok(())
}

impl Choices for Index {
    fn count(&self) -> usize {
        Index::count(self)
    }

    fn labels(&self, rows: &[usize]) -> Vec<String> {
        self.rows(rows, &|| false).iter().map(|(_, row)| clauses(&row.columns)).collect()
    }

    fn find(&self, text: &str) -> Vec<usize> {
        let words: Vec<_> = text.split_whitespace().map(String::from).collect();
        let (add, found) = mpsc::channel();
        self.search(&words, 0, &|| false, &|games| _ = add.send(games));
        found.try_iter().flatten().map(|game| game as usize).collect()
    }
}

/// The `only` game of a file, or else its list, after `first` if a game has been chosen.
pub fn open(
    talk: &mut Talk,
    file: GameFile,
    only: Option<Reading>,
    first: Option<Reading>,
) -> io::Result<()> {
    if let Some(only) = only {
        return show(talk, &file, only);
    }
    first.map_or(Ok(()), |first| show(talk, &file, first))?;
    let (lang, name) = (talk.lang, file.short_name().to_owned());
    let mut index = Index::new(file);
    let listing = talk.services.jobs.start(move |stop| {
        let (add, pages) = mpsc::channel();
        let end = index.list(&|| stop.is_raised(), &|page| _ = add.send(page));
        index.extend(pages.try_iter());
        (index, end)
    });
    let Some((index, end)) = talk.wait_until(|| listing.take()) else { return Ok(()) };
    talk.say(end.err().map(|fault| record::fault(lang, &name, &fault)))?;
    let count = say!(lang, "viewer-count", count = index.count());
    while let Some(row) = talk.choose(&format!("{}, {count}", system::path(&name)), &index)? {
        match index.game(row, &|| false) {
            Ok(game) => show(talk, &index.file, game)?,
            Err(fault) => talk.say(record::fault(lang, &name, &fault))?,
        }
    }
    Ok(())
}

fn show(talk: &mut Talk, file: &GameFile, game: Reading) -> io::Result<()> {
    talk.say(record::caveats(talk.lang, file.short_name(), &game))?;
    let source = Some(Source::of(file, &game));
    with_game!(game.record, record => study(talk, record, source))
}
