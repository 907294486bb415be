//! The text of `progress.toml`, cut into a part for each learner.
//!
//! Parsed TOML takes many times the room of its text, so parts are parsed one at a time and kept as
//! text. A write changes only the values that differ, so comments and layout stay.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, Table, TomlError, value};

use super::learners::{ByGameId, GameProgress, Learners, RuleProgress, StoredLearner};
use super::{ProgressFault, merge};

const VERSION: u32 = 1;
/// Far more than the most learners can fill. A file past this size is something else.
const LARGEST: u64 = 256 << 20;

/// A stretch of the file that is TOML by itself, and holds all there is of some learners.
#[derive(Debug, Default)]
pub(super) struct Part {
    text: Box<str>,
    names: Vec<String>,
}

/// What a part says. Only the first has a version, and who came last.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: Option<u32>,
    last: Option<String>,
    #[serde(default)]
    learners: BTreeMap<String, ByGameId>,
}

impl Part {
    /// What it holds of the learner that it calls `name`.
    pub fn games(&self, name: &str) -> Option<ByGameId> {
        toml::from_str::<Contents>(&self.text).ok()?.learners.remove(name)
    }
}

/// Reads and checks the file. The parts that are `known` already are not checked again.
pub(super) fn read(path: &Path, known: &Learners) -> Result<Learners, ProgressFault> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST).read_to_end(&mut bytes)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(ProgressFault::Io(error)),
        Ok(length) if length as u64 == LARGEST => Err(ProgressFault::damaged(&bytes, length)),
        _ => {
            let text = str::from_utf8(&bytes)
                .map_err(|bad| ProgressFault::damaged(&bytes, bad.valid_up_to()))?;
            // A file that was laid out by hand may have to be taken whole.
            let whole = || Ok(gather(text, &[0, text.len()], known)?.unwrap_or_default());
            gather(text, &cuts(text), known)?.map_or_else(whole, Ok)
        }
    }
}

/// Where the text starts, where the tables of each learner do with the comments above them, and
/// where it ends.
fn cuts(text: &str) -> Vec<usize> {
    let (mut cuts, mut owner, mut at, mut last_entry_end) = (vec![0], None, 0, 0);
    for line in text.split_inclusive('\n') {
        if let Some(key) = line.strip_prefix("[learners.") {
            let name = match key.chars().next() {
                Some(quote @ ('"' | '\'')) => key[1..].split(quote).next(),
                _ => key.split(['.', ']']).next(),
            };
            cuts.extend((std::mem::replace(&mut owner, name) != name).then_some(last_entry_end));
        }
        at += line.len();
        if line.trim_start().starts_with(|sign| sign != '#') {
            last_entry_end = at;
        }
    }
    cuts.push(at);
    cuts
}

/// The learners of the parts between `cuts`, or `None` if those parts do not stand by themselves.
fn gather(text: &str, cuts: &[usize], known: &Learners) -> Result<Option<Learners>, ProgressFault> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
    }
    // A later version may have entries that this one would call damage.
    if parse::<Header>(text, 0, cuts[1])?.version > Some(VERSION) {
        return Err(ProgressFault::Newer);
    }
    let head: Contents = parse(text, 0, cuts[1])?;
    let is_cut = cuts.len() > 2;
    if head.version.is_none() && (is_cut || !head.learners.is_empty()) {
        return Err(ProgressFault::Damaged { line: 1 });
    } else if is_cut && !head.learners.is_empty() {
        return Ok(None);
    }

    let known: HashMap<_, _> = known.parts.iter().skip(1).map(|part| (&*part.text, part)).collect();
    let mut learners = Learners { last: head.last.unwrap_or_default(), ..Learners::default() };
    for (&start, &end) in cuts.iter().zip(&cuts[1..]) {
        let part = match known.get(&text[start..end]) {
            Some(&part) => Arc::clone(part),
            None => {
                let names = parse::<Contents>(text, start, end)?.learners.into_keys().collect();
                Arc::new(Part { text: text[start..end].into(), names })
            }
        };
        for name in &part.names {
            let learner = StoredLearner::stored(learners.parts.len(), name);
            if learners.by_name.insert(name.clone(), learner).is_some() {
                return Ok(None);
            }
        }
        learners.parts.push(part);
    }
    Ok(Some(learners))
}

fn parse<T: DeserializeOwned>(text: &str, start: usize, end: usize) -> Result<T, ProgressFault> {
    toml::from_str(&text[start..end]).map_err(|error| {
        ProgressFault::damaged(text.as_bytes(), start + error.span().map_or(0, |span| span.start))
    })
}

/// The text that `learners` were read from, with what has changed since.
pub(super) fn write(learners: &Learners) -> Result<String, TomlError> {
    let is_whole = learners.parts.first().is_some_and(|head| !head.names.is_empty());
    let newcomers = if is_whole { 0 } else { learners.parts.len() };
    let mut changes = HashMap::from([(0, (Table::new(), Vec::new()))]);
    for (name, learner) in &learners.by_name {
        let Some(games) = learner.games.get() else { continue };
        let part = learner.stored.as_ref().map_or(newcomers, |&(part, _)| part);
        let (changed, renamings) = changes.entry(part).or_default();
        changed.insert(name, table(games, game_table));
        let old = learner.stored.iter().map(|(_, old)| old).filter(|&old| old != name);
        renamings.extend(old.map(|old| (old, name)));
    }

    let mut text = String::new();
    for (index, old) in learners.parts.iter().map(|part| &*part.text).chain([""]).enumerate() {
        let Some((changed, renamings)) = changes.remove(&index) else {
            text.push_str(old);
            continue;
        };
        let mut document: DocumentMut = old.parse()?;
        if let Some(table) = document.get_mut("learners").and_then(|all| all.as_table_like_mut()) {
            merge::rename(table, &renamings);
        }
        let mut contents = Table::new();
        if index == 0 {
            contents["version"] = value(i64::from(VERSION));
            contents["last"] = value(&learners.last);
        }
        if !changed.is_empty() {
            contents["learners"] = changed.into();
        }
        merge::merge(&mut document, &contents);
        text.push_str(&document.to_string());
    }
    Ok(text)
}

fn game_table(GameProgress { lesson, stars, rules }: &GameProgress) -> Item {
    let mut game = Table::new();
    if let Some(lesson) = lesson {
        game["lesson"] = value(lesson);
    }
    if !stars.is_empty() {
        game["stars"] = table(stars, |tasks| table(tasks, |&stars| value(i64::from(stars))));
    }
    if !rules.is_empty() {
        game["rules"] = table(rules, rule_table);
    }
    game.into()
}

fn rule_table(&RuleProgress { refusals, right, wrong, streak, due }: &RuleProgress) -> Item {
    let mut rule = Table::new();
    for (key, count) in
        [("refusals", refusals), ("right", right), ("wrong", wrong), ("streak", streak)]
    {
        rule[key] = value(i64::from(count));
    }
    if let Some(due) = due {
        rule["due"] = value(due.to_string());
    }
    rule.into()
}

fn table<T>(entries: &BTreeMap<String, T>, item: fn(&T) -> Item) -> Item {
    Item::Table(entries.iter().map(|(key, entry)| (key, item(entry))).collect())
}
