//! What is said of saved games.

use std::io;
use std::path::{Path, PathBuf};

use damier_record::Outcome;
use damier_rules::Side;

use super::{Lang, clean, names, record, say, small_games, system, table};
use crate::people::PairScore;
use crate::store::games::{Heading, Unsaved, Unusable};

/// Names the file, and says why it is left alone.
pub fn unusable(lang: Lang, path: &Path, why: &Unusable) -> String {
    let cause = match why {
        Unusable::Fault(fault) if fault.cause.is_of_file() => record::cause(lang, &fault.cause),
        Unusable::Fault(fault) => {
            say!(lang, "save-line", line = fault.line, cause = record::cause(lang, &fault.cause))
        }
        Unusable::Newer(format) => say!(lang, "save-newer", format = clean(format)),
        Unusable::CutShort => say!(lang, "save-cut-short"),
        Unusable::Tag(tag) => say!(lang, "save-tag", tag = *tag),
    };
    say!(lang, "save-unusable", file = file_name(path), cause = cause)
}

pub fn file_name(path: &Path) -> String {
    system::path(path.file_name().map_or(path, Path::new))
}

/// Where an export into `folder` has gone, or why it has failed.
pub fn exported(lang: Lang, folder: &Path, copy: &io::Result<PathBuf>) -> String {
    match copy {
        Ok(copy) => say!(lang, "games-exported", file = system::path(copy)),
        Err(error) => system::unwritable(lang, folder, error),
    }
}

/// Both players, unless neither has a name.
pub fn named_players(lang: Lang, Heading { players, .. }: &Heading) -> Option<String> {
    let is_named = |&side: &Side| table::name(lang, players, side).is_some();
    Side::BOTH.iter().any(is_named).then(|| table::players(lang, players))
}

/// The warning that a save has failed.
pub fn failure(lang: Lang, error: &io::Error) -> String {
    say!(lang, "save-failed", cause = system::cause(lang, error))
}

/// A whole game, to be printed when the program ends and the disk has refused it.
pub fn farewell(lang: Lang, Unsaved { cause, text }: &Unsaved) -> String {
    format!("{}\n\n{text}", say!(lang, "save-farewell", cause = system::cause(lang, cause)))
}

/// The score, or that the game is unfinished.
pub fn result(lang: Lang, heading: &Heading) -> String {
    match heading.outcome {
        _ if heading.is_study => say!(lang, "study-in-list"),
        Outcome::Unknown => say!(lang, "save-unfinished"),
        outcome => outcome.score(heading.game).replace("1/2", "½"),
    }
}

/// "Chess, move 12", or the game and its result.
pub fn progress(lang: Lang, heading: &Heading) -> String {
    let (plies, game) = (heading.plies.unwrap_or_default(), kind(lang, heading));
    match heading.outcome {
        _ if heading.is_study => format!("{game} · {}", say!(lang, "study-title")),
        Outcome::Unknown => say!(lang, "save-progress", game = game, number = plies / 2 + 1),
        Outcome::Draw => format!("{game} · {}", say!(lang, "status-draw")),
        Outcome::Win(side) => {
            format!("{game} · {}", say!(lang, "status-wins", side = names::side_id(side)))
        }
    }
}

/// "Ada 3, Bob 1, 2 draws".
pub fn score(lang: Lang, heading: &Heading, score: PairScore) -> String {
    let [first, second] = Side::BOTH.map(|side| table::player(lang, &heading.players, side));
    let PairScore { wins: [a, b], draws } = score;
    say!(lang, "save-score", first = first, second = second, a = a, b = b, draws = draws)
}

/// "Chess", or the name of the small game.
pub fn kind(lang: Lang, heading: &Heading) -> String {
    small_games::title_or_game(lang, heading.game, heading.players.small)
}
