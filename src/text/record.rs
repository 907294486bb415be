//! Why a game of a PGN or PDN file cannot be read.

use std::path::Path;

use super::{Lang, referee, say, setup, system};
use crate::record::{AnyPosition, Cause, Fault, Limit, WrittenMove};

/// The file, the line, the game and the cause, on one line.
pub fn fault(lang: Lang, file: &Path, fault: &Fault) -> String {
    let (file, cause) = (system::path(file), cause(lang, &fault.cause));
    if fault.cause.is_of_file() {
        say!(lang, "record-file-fault", file = file, cause = cause)
    } else {
        say!(lang, "record-fault", file = file, line = fault.line, game = fault.game, cause = cause)
    }
}

/// "FILE has no game 7: it holds 3."
pub fn no_such_game(lang: Lang, file: &Path, number: usize, count: usize) -> String {
    say!(lang, "record-no-such-game", file = system::path(file), game = number, count = count)
}

/// What is wrong, in whole sentences.
pub fn cause(lang: Lang, cause: &Cause) -> String {
    match cause {
        Cause::Io(kind) => say!(lang, "record-io", cause = system::cause(lang, &(*kind).into())),
        Cause::Format(name) => say!(lang, "record-format", name = *name),
        Cause::Binary => say!(lang, "record-binary"),
        Cause::NoGame => say!(lang, "record-no-game"),
        Cause::BadTag(text) => say!(lang, "record-bad-tag", text = text),
        Cause::Variant(name) => say!(lang, "record-variant", name = name),
        Cause::Setup(game, error) => {
            say!(lang, "record-setup", cause = setup::error(lang, *game, error))
        }
        Cause::NoBeginning(number) => say!(lang, "record-no-beginning", number = *number),
        Cause::Illegal { written, position, refusal } => {
            let words = match position {
                AnyPosition::Chess(position) => referee::refusal(lang, position, refusal),
                AnyPosition::Draughts(position) => referee::refusal(lang, position, refusal),
            };
            of_move(lang, written, say!(lang, "record-illegal", words = words, rule = refusal.id()))
        }
        Cause::MixedLetters(written) => of_move(lang, written, say!(lang, "record-mixed-letters")),
        Cause::NullMove(written) if written.in_variation => {
            of_move(lang, written, say!(lang, "record-null-in-check"))
        }
        Cause::NullMove(written) => of_move(lang, written, say!(lang, "record-null-move")),
        Cause::OpenComment => say!(lang, "record-open-comment"),
        Cause::OpenVariation => say!(lang, "record-open-variation"),
        Cause::StrayClose => say!(lang, "record-stray-close"),
        Cause::EarlyVariation => say!(lang, "record-early-variation"),
        Cause::Over(limit) => over(lang, *limit),
    }
}

fn of_move(lang: Lang, written: &WrittenMove, cause: String) -> String {
    let id = if written.in_variation { "record-variation-move" } else { "record-move" };
    say!(lang, id, move = format!("{} {}", written.ply, written.text), cause = cause)
}

fn over(lang: Lang, limit: Limit) -> String {
    let id = match limit {
        Limit::Word => "record-over-word",
        Limit::TagValue => "record-over-tag-value",
        Limit::Tags => "record-over-tags",
        Limit::Comment => "record-over-comment",
        Limit::Nesting => "record-over-nesting",
        Limit::Plies => "record-over-plies",
        Limit::Items => "record-over-items",
        Limit::Text => "record-over-text",
        Limit::Heading => "record-over-heading",
    };
    say!(lang, id, most = limit.most())
}
