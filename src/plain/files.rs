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
use super::game::resume;
use super::study::study;
use super::{Console, menu};

enum Entry {
    Saved,
    File,
    Study,
}

pub(super) fn menu(console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    loop {
        let entries = vec![
            (Entry::Saved, say!(lang, "plain-my-games")),
            (Entry::File, say!(lang, "browser-title")),
            (Entry::Study, say!(lang, "games-study-title")),
        ];
        match console.pick(&say!(lang, "menu-games"), entries)? {
            Some(Entry::Saved) => saved_games(console)?,
            Some(Entry::File) => ask_for_file(console)?,
            Some(Entry::Study) => {
                if let Some(game) = menu::which_game(console)? {
                    let house = HouseRules::default();
                    with_rules!(game, R => {
                        study(console, Record::<R>::from_tree(Tree::default(), house), None)?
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
pub fn saved_games(console: &mut Console) -> io::Result<()> {
    let (lang, home) = (console.lang, console.services.home.clone());
    loop {
        let saves = match games::list(&home) {
            Ok(files) if files.is_empty() => return console.say(say!(lang, "games-none")),
            Ok(files) => Saves(lang, files),
            Err(error) => return console.say(system::unreadable(lang, &home.games(), &error)),
        };
        let title = say!(lang, "games-title", count = saves.count());
        let Some(row) = console.choose(&title, &saves)? else { return Ok(()) };
        open_saved(console, &saves.1[row])?;
    }
}

/// An unfinished game goes on, and any other is studied.
pub(super) fn open_saved(console: &mut Console, path: &Path) -> io::Result<()> {
    let opened = match games::read(path) {
        Ok(saved) if saved.heading.outcome != Outcome::Unknown || saved.heading.is_study => {
            let source = Some(Source::saved(path));
            return with_game!(saved.record, record => study(console, record, source));
        }
        _ => games::open(&console.services.home, path),
    };
    match opened {
        Ok(opened) => resume(console, opened),
        Err(why) => console.say(saves::unusable(console.lang, path, &why)),
    }
}

pub(super) fn ask_for_file(console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    console.say(say!(lang, "plain-which-file"))?;
    while let Some(line) = console.line() {
        let path = GameFile::typed_path(&line);
        match Command::alone(&line) {
            _ if path.is_file() => {
                let file = GameFile::at(path, Given::default());
                match file.only_game() {
                    Ok(only) => return open(console, file, only, None),
                    Err(fault) => console.say(record::fault(lang, file.short_name(), &fault))?,
                }
            }
            Some(Command::Help | Command::Again) => {
                console
                    .say_all([say!(lang, "plain-which-file"), say!(lang, "plain-help-leaving")])?;
            }
            _ => console.say(say!(lang, "browser-no-file", file = system::path(&path)))?,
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
    console: &mut Console,
    file: GameFile,
    only: Option<Reading>,
    first: Option<Reading>,
) -> io::Result<()> {
    if let Some(only) = only {
        return show(console, &file, only);
    }
    first.map_or(Ok(()), |first| show(console, &file, first))?;
    let (lang, name) = (console.lang, file.short_name().to_owned());
    let mut index = Index::new(file);
    let listing = console.services.jobs.start(move |stop| {
        let (add, pages) = mpsc::channel();
        let end = index.list(&|| stop.is_raised(), &|page| _ = add.send(page));
        index.extend(pages.try_iter());
        (index, end)
    });
    let Some((index, end)) = console.wait_until(|| listing.take()) else { return Ok(()) };
    console.say(end.err().map(|fault| record::fault(lang, &name, &fault)))?;
    let count = say!(lang, "browser-count", count = index.count());
    while let Some(row) = console.choose(&format!("{}, {count}", system::path(&name)), &index)? {
        match index.game(row, &|| false) {
            Ok(game) => show(console, &index.file, game)?,
            Err(fault) => console.say(record::fault(lang, &name, &fault))?,
        }
    }
    Ok(())
}

fn show(console: &mut Console, file: &GameFile, game: Reading) -> io::Result<()> {
    console.say(record::caveats(console.lang, file.short_name(), &game))?;
    let source = Some(Source::of(file, &game));
    with_game!(game.record, record => study(console, record, source))
}
