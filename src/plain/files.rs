//! The library of games: the saved games, the choice of a file, and the list of a file's games.

use std::io;

use damier_app::flow::Route;
use damier_app::flow::library::{self, FileChoice, GameAction, GameList, Polled, SavedGames};
use damier_app::text::{Lang, Msg, msg, reading, saves, say};
use damier_record::Outcome;

use super::choosing::Choices;
use super::{Console, menu, open};

/// How many of a folder's names are read out.
const NAMES: usize = 10;

#[derive(Clone, Copy)]
enum Extra {
    File,
    Study,
    /// Asks which game this is to be done with.
    Act(GameAction),
    /// Ends the search that the list was opened with.
    All,
}

/// The entries after the saved games.
const EXTRAS: [(Extra, Msg); 6] = [
    (Extra::File, msg!("browser-title")),
    (Extra::Study, msg!("games-study-title")),
    (Extra::Act(GameAction::Replay), msg!("plain-replay-game")),
    (Extra::Act(GameAction::Export), msg!("plain-export-game")),
    (Extra::Act(GameAction::Delete), msg!("plain-delete-game")),
    (Extra::All, msg!("search-all")),
];

#[derive(Clone, Copy)]
struct Saves<'a> {
    lang: Lang,
    games: &'a SavedGames,
    extras: &'a [(Extra, Msg)],
}

impl Choices for Saves<'_> {
    fn count(&self) -> usize {
        self.games.files().len() + self.extras.len()
    }

    fn labels(&self, rows: &[usize]) -> Vec<String> {
        let (Saves { lang, extras, .. }, files) = (*self, self.games.files());
        let label = |&row: &usize| match self.games.read_heading(row) {
            Some(Ok(heading)) => {
                let players = saves::named_players(lang, &heading).unwrap_or_default();
                clauses([
                    &heading.date,
                    &players,
                    &saves::progress(lang, &heading).replace(" ·", ","),
                ])
            }
            Some(Err(why)) => saves::unusable(lang, &files[row], &why),
            None => say!(lang, extras[row - files.len()].1),
        };
        rows.iter().map(label).collect()
    }

    fn find(&self, text: &str) -> Vec<usize> {
        let label = |&(extra, id): &(Extra, Msg)| (extra, say!(self.lang, id));
        let extras = Vec::from_iter(self.extras.iter().map(label)).find(text);
        let extras = extras.into_iter().map(|extra| self.games.files().len() + extra);
        self.games.find(text, self.lang).into_iter().chain(extras).collect()
    }
}

/// The parts that say something, with commas between them.
fn clauses<'a>(parts: impl IntoIterator<Item = &'a String>) -> String {
    let parts = parts.into_iter().filter(|part| !["", "*"].contains(&part.as_str()));
    parts.map(String::as_str).collect::<Vec<_>>().join(", ")
}

/// The list of the saved games that `words` ask for, or of all, until it is left.
pub(super) fn saved_games(console: &mut Console, words: &str) -> io::Result<()> {
    let (lang, mut games) = (console.lang, SavedGames::new(&console.services));
    games.search(words, lang);
    loop {
        games.reload();
        wait_while(console, &mut games, SavedGames::is_finding)?;
        if console.is_leaving() {
            return Ok(());
        }
        let files = games.files();
        console.say(games.why_empty(lang))?;
        if files.len() > 1 {
            console.say_once(msg!("search-how"))?;
        }
        let is_offered = |(extra, _): &(Extra, Msg)| match extra {
            Extra::File | Extra::Study => true,
            Extra::Act(_) => !files.is_empty(),
            Extra::All => games.is_narrowed(),
        };
        let extras: &[_] = &Vec::from_iter(EXTRAS.into_iter().filter(is_offered));
        let saves = Saves { lang, games: &games, extras };
        let Some(row) = console.choose(&games.title(lang), &saves)? else {
            return Ok(());
        };
        match row.checked_sub(files.len()).map(|extra| extras[extra]) {
            None => act(console, &mut games, row, GameAction::Open)?,
            Some((Extra::All, _)) => games.search("", lang),
            Some((Extra::File, _)) => open(console, Route::Browser)?,
            Some((Extra::Study, _)) => {
                if let Some(game) = menu::which_game(console)? {
                    open(console, library::new_study(game))?;
                }
            }
            Some((Extra::Act(action), title)) => {
                let saves = Saves { extras: &[], ..saves };
                if let Some(row) = console.choose(&say!(lang, title), &saves)? {
                    act(console, &mut games, row, action)?;
                }
            }
        }
    }
}

fn act(
    console: &mut Console,
    games: &mut SavedGames,
    row: usize,
    action: GameAction,
) -> io::Result<()> {
    games.select(row);
    let answers = SavedGames::delete_answers(console.lang).into();
    if action == GameAction::Delete
        && let Some((title, text)) = games.delete_question(console.lang)
        && console.pick(&format!("{title} {text}"), answers)? != Some(true)
    {
        return Ok(());
    }
    let Some(route) = games.act(action) else {
        return wait_while(console, games, SavedGames::is_writing);
    };
    console.say(games.score(console.lang))?;
    open(console, route)
}

fn wait_while(
    console: &mut Console,
    games: &mut SavedGames,
    is_busy: fn(&SavedGames) -> bool,
) -> io::Result<()> {
    let (lang, mut notices) = (console.lang, Vec::new());
    console.wait_until(|| {
        notices.extend(games.poll(lang));
        (!is_busy(games)).then_some(())
    });
    console.say_all(notices)
}

/// Asks for a path until it is a file's. The names of each folder that is entered are read out.
pub(super) fn choose_file(console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    let mut choice = FileChoice::open(&console.services, lang);
    while let Some(Polled { notice, route }) =
        console.wait_until(|| Some(choice.poll(lang)).filter(|_| !choice.is_opening()))
    {
        if let Some(route) = route {
            return open(console, route);
        }
        console.say(notice.or_else(|| folder_contents(&choice, lang)))?;
        let Some(line) = console.ask(&say!(lang, "plain-which-file"))? else { break };
        choice.typed = line;
        choice.choose(None, lang);
    }
    Ok(())
}

fn folder_contents(choice: &FileChoice, lang: Lang) -> Option<String> {
    let entries = choice.rows().into_iter().filter(|entry| !entry.is_above());
    let mut names: Vec<_> =
        entries.map(|entry| entry.name() + if entry.is_folder { "/" } else { "" }).collect();
    let more = names.drain(NAMES.min(names.len())..).count();
    (!names.is_empty()).then(|| say!(lang, "plain-folder", names = names.join(", "), more = more))
}

struct FileGames<'a> {
    lang: Lang,
    games: &'a GameList,
}

impl Choices for FileGames<'_> {
    fn count(&self) -> usize {
        self.games.row_count()
    }

    fn labels(&self, rows: &[usize]) -> Vec<String> {
        let rows = self.games.index().rows(rows, &|| false);
        // A voice would read a score as a subtraction.
        let told = |column: &String| match Outcome::read(column) {
            Some(outcome) => reading::outcome(self.lang, outcome).unwrap_or_default(),
            None => column.clone(),
        };
        rows.iter().map(|(_, row)| clauses(&row.columns.each_ref().map(told))).collect()
    }

    fn find(&self, text: &str) -> Vec<usize> {
        self.games.find(text, self.lang)
    }
}

/// The list of a file's games, once all of them are known, until it is left.
pub(super) fn game_list(console: &mut Console, mut games: GameList) -> io::Result<()> {
    let lang = console.lang;
    let is_busy = |games: &GameList| games.is_listing() || games.is_opening();
    while let Some(Polled { notice, route }) = console.wait_until(|| {
        Some(games.poll(lang))
            .filter(|it| it.notice.is_some() || it.route.is_some() || !is_busy(&games))
    }) {
        console.say(notice)?;
        if let Some(route) = route {
            open(console, route)?;
        } else if !is_busy(&games) {
            let title = format!("{}, {}", games.title(), games.status(lang));
            let Some(row) = console.choose(&title, &FileGames { lang, games: &games })? else {
                break;
            };
            games.selected = row;
            games.choose();
        }
    }
    Ok(())
}
