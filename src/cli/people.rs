//! `people`: everyone in a table, and renaming, merging, removing, exporting and importing them.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, Subcommand};
use damier_app::flow::people::PeoplePage;
use damier_app::flow::{Route, who};
use damier_app::people::Card;
use damier_app::store;
use damier_app::text::{Lang, clean, names, people, say, system};
use damier_rules::GameKind;
use jiff::civil::Date;
use serde::Serialize;

use super::{Session, json, print_table, warn};
use crate::charset::Prose;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct People {
    #[command(subcommand)]
    change: Option<Change>,
    #[arg(long)]
    json: bool,
}

#[derive(Subcommand)]
enum Change {
    Rename {
        old: String,
        new: String,
    },
    Merge {
        from: String,
        into: String,
    },
    Remove {
        name: String,
        #[arg(long, short)]
        yes: bool,
    },
    Export {
        name: String,
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
        #[arg(long)]
        force: bool,
    },
    Import {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
}

#[derive(Serialize)]
struct PersonJson<'a> {
    name: &'a str,
    last: Option<Date>,
    chess: GameJson,
    draughts: GameJson,
}

#[derive(Serialize)]
struct GameJson {
    stars: u32,
    games: usize,
    rating: Option<u16>,
    puzzles: usize,
    puzzle_rating: Option<u16>,
}

pub fn run(session: &Session, args: &People) -> Result<ExitCode> {
    if args.change.is_none() && !args.json && !session.is_piped() {
        return session.open(Route::People).map(|()| ExitCode::SUCCESS);
    }
    let (lang, mut page) = (session.lang, PeoplePage::open(&session.services(), session.lang));
    let find = |name| page.find(name).map_err(anyhow::Error::msg);
    let told = match &args.change {
        None => list(lang, &page, args.json).map(|()| Vec::new())?,
        Some(Change::Rename { old, new }) => vec![find(old).map(|card| page.rename(&card, new))?],
        Some(Change::Merge { from, into }) => {
            let (from, into) = (find(from)?, find(into)?);
            vec![page.merge(&from, &into)]
        }
        Some(Change::Remove { name, yes }) => {
            let card = find(name)?;
            let who::Question { title, text, .. } = page.remove_question(&card);
            ensure!(*yes || agrees(lang, &format!("{title} {text}"))?, say!(lang, "people-kept"));
            vec![page.remove(&card)]
        }
        Some(Change::Export { name, output, force }) => {
            vec![export(session, &*find(name)?, output, *force)]
        }
        Some(Change::Import { files }) => files.iter().map(|file| page.import(file)).collect(),
    };
    let mut status = ExitCode::SUCCESS;
    for outcome in told {
        match outcome {
            Ok(sentence) => writeln!(Prose::new(io::stdout()), "{sentence}")?,
            Err(sentence) => {
                warn(&sentence);
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

/// A row for each game that someone has taken up.
fn list(lang: Lang, page: &PeoplePage, is_json: bool) -> Result<()> {
    let mut named = page.cards.iter().filter(|card| !card.is_guest());
    if is_json {
        return Ok(named.try_for_each(|card| json::print(io::stdout(), &as_json(card)))?);
    }
    let row = |name: String, game, middle: [String; 5], last| {
        [vec![name, game], middle.to_vec(), vec![last]].concat()
    };
    let (name, game) = (say!(lang, "people-column-name"), say!(lang, "people-column-game"));
    let mut rows: Vec<Vec<String>> =
        vec![row(name, game, people::headings(lang), say!(lang, "people-column-last"))];
    let or_dash = |text: Option<String>| text.unwrap_or("-".into());
    for card in named {
        let is_shown =
            |&game: &_| card.of(game).is_begun() || game == card.game() && !card.is_begun();
        for game in GameKind::BOTH.into_iter().filter(is_shown) {
            let kind = or_dash(card.is_begun().then(|| names::game(lang, game)));
            let last = or_dash(card.last_day.map(|day| day.to_string()));
            rows.push(row(
                clean(&card.name),
                kind,
                people::columns(lang, card, game).map(or_dash),
                last,
            ));
        }
    }
    Ok(print_table(&rows)?)
}

fn as_json(card: &Card) -> PersonJson<'_> {
    let [chess, draughts] = GameKind::BOTH.map(|game| GameJson {
        stars: card.stars(game),
        games: card.of(game).finished,
        rating: card.of(game).rating,
        puzzles: card.of(game).answers,
        puzzle_rating: card.of(game).puzzle_rating,
    });
    PersonJson { name: &card.name, last: card.last_day, chess, draughts }
}

/// Unless it is forced, it replaces only an export that holds nothing that the new one lacks.
fn export(session: &Session, card: &Card, path: &Path, is_forced: bool) -> Result<String, String> {
    let lang = session.lang;
    let text = session.people.export(card.id).map_err(|why| people::unmoved(lang, &why))?;
    if !is_forced && path.exists() && !store::parcel::is_outdated_by(path, &text) {
        return Err(say!(lang, "people-output-exists", file = system::path(path)));
    }
    store::write_atomically(path, text.as_bytes())
        .map_err(|why| system::unwritable(lang, path, &why))?;
    Ok(people::exported(lang, card, path))
}

/// Asks on standard error. The end of the input is a no.
fn agrees(lang: Lang, question: &str) -> Result<bool> {
    write!(Prose::new(io::stderr()), "{question} {} ", say!(lang, "people-yes-or-no"))?;
    let line = io::stdin().lock().split(b'\n').next().transpose()?.unwrap_or_default();
    let word = String::from_utf8_lossy(&line).trim().to_lowercase();
    let is_yes =
        |lang: Lang| !word.is_empty() && say!(lang, "option-yes").to_lowercase().starts_with(&word);
    Ok(Lang::ALL.into_iter().any(is_yes))
}

/// The name that an option means. For one that is close to a known name, someone at a terminal is
/// asked. A program is warned, since its input is not for questions.
pub fn meant(session: &Session, name: &str) -> Result<String> {
    let (lang, name) = (session.lang, damier_app::people::names::tidy(name));
    if name.is_empty() {
        return Ok(name);
    }
    let roster = session.people.roster();
    let Some(known) = roster.close_to(&name).first().map(|card| clean(&card.name)) else {
        return Ok(name);
    };
    if !io::stdin().is_terminal() {
        warn(&say!(lang, "who-added", name = name.as_str(), known = known));
        return Ok(name);
    }
    Ok(if agrees(lang, &people::nobody(lang, &name, &roster))? { known } else { name })
}

/// Who has a name, for a command that adds nobody.
pub fn known(session: &Session, name: &str) -> Result<damier_app::table::PersonId> {
    let roster = session.people.roster();
    let id =
        roster.named(name).map(|card| card.id).or(name.trim().is_empty().then(Default::default));
    id.ok_or_else(|| anyhow!(people::nobody(session.lang, name, &roster)))
}
