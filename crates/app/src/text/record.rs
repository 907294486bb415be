//! Words for the games of PGN and PDN files, and for why one cannot be read.

use std::path::Path;

use damier_record::{
    AnyPosition, Cause, Doubt, ENGLISH, Fault, Language, Limit, MAX_RATIO, RATIO_ALLOWANCE,
    Reading, Tags, TwoReadings, Warning, WrittenMove,
};
use damier_rules::{Rules, Side};

use super::names::side_id;
use super::{Lang, msg, names, referee, say, sentences, setup, system};

/// "Club night, 2024.03.12".
pub fn occasion(tags: &Tags) -> String {
    damier_record::occasion(|name| tags.known(name))
}

/// "Ada - Zoé (Club night)".
pub fn title(lang: Lang, tags: &Tags) -> String {
    let [white, black] = Side::BOTH.map(|side| {
        tags.known(side.pick("White", "Black"))
            .map_or_else(|| names::side(lang, side), String::from)
    });
    match occasion(tags).as_str() {
        "" => format!("{white} - {black}"),
        occasion => format!("{white} - {black} ({occasion})"),
    }
}

/// Each tag that says something, then the FEN of `position`, one a line.
pub fn details(lang: Lang, tags: &Tags, position: &impl Rules) -> String {
    let line = |name: &str, value: &str| say!(lang, "browser-tag", name = name, value = value);
    let known = tags.iter().filter(|(name, _)| tags.known(name).is_some());
    let known = known.map(|(name, value)| line(name, value) + "\n");
    let position = line(&say!(lang, "browser-position"), &format!("\n{position}"));
    format!("{}\n{position}", known.collect::<String>()).trim().to_owned()
}

/// Why pasted text cannot be opened.
pub fn pasted_fault(lang: Lang, fault: &Fault) -> String {
    if fault.cause.is_of_file() {
        return say!(lang, "browser-paste-nothing");
    }
    let cause = cause(lang, &fault.cause);
    say!(lang, "browser-paste-fault", cause = cause)
}

/// The file, the line, the game and the cause, on one line.
pub fn fault(lang: Lang, file: &Path, fault: &Fault) -> String {
    let (file, cause) = (system::path(file), cause(lang, &fault.cause));
    if fault.cause.is_of_file() {
        say!(lang, "record-file-fault", file = file, cause = cause)
    } else {
        say!(lang, "record-fault", file = file, line = fault.line, game = fault.game, cause = cause)
    }
}

/// The file, the line, the game and the doubt, on one line.
pub fn warning(lang: Lang, file: &Path, Warning { game, line, doubt }: &Warning) -> String {
    let (file, doubt) = (system::path(file), self::doubt(lang, doubt));
    say!(lang, "record-warning", file = file, line = *line, game = *game, doubt = doubt)
}

/// What must be said over a game that is shown: why it stops short, and what was guessed.
pub fn caveats(lang: Lang, file: &Path, reading: &Reading) -> Option<String> {
    let fault = reading.fault.iter().map(|it| fault(lang, file, it));
    let doubts = reading.warnings.iter().map(|warning| doubt(lang, &warning.doubt));
    Some(fault.chain(doubts).collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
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
        Cause::Damaged(name) => say!(lang, "record-damaged", name = *name),
        Cause::CompressionRatio => {
            let free = (RATIO_ALLOWANCE >> 20) as usize;
            say!(lang, "record-ratio", times = MAX_RATIO as usize, free = free)
        }
        Cause::Window(most) => say!(lang, "record-window", most = (most >> 20) as usize),
        Cause::Password => say!(lang, "record-password"),
        Cause::ZipMethod => say!(lang, "record-zip-method"),
        Cause::Unread(names) => say!(lang, "record-unread", names = names.join(", ")),
        Cause::Binary => say!(lang, "record-binary"),
        Cause::NoGame => say!(lang, "record-no-game"),
        Cause::BadTag(text) => say!(lang, "record-bad-tag", text = text),
        Cause::Variant(name) => say!(lang, "record-variant", name = name),
        Cause::Setup(game, error) => {
            say!(lang, "record-setup", cause = setup::error(lang, *game, error))
        }
        Cause::NoBeginning(number) => say!(lang, "record-no-beginning", number = *number),
        Cause::Illegal { written, position, refusal, legal_in } => {
            let words = match &**position {
                AnyPosition::Chess(position) => referee::refusal(lang, position, refusal),
                AnyPosition::Draughts(position) => referee::refusal(lang, position, refusal),
            };
            let refusal = say!(lang, "record-illegal", words = words, rule = refusal.id());
            let about =
                |id, it: &Language| say!(lang, id, letters = it.initials(), code = it.code());
            let read_in = Some(written.language).filter(|&language| language != ENGLISH);
            let notes = [
                Some(refusal),
                read_in.map(|language| about(msg!("record-read-in"), language)),
                legal_in.map(|language| about(msg!("record-legal-in"), language)),
            ];
            of_move(lang, written, sentences(notes))
        }
        Cause::TwoReadings(both) => two_readings(lang, both),
        Cause::TwoTurns => say!(lang, "record-two-turns"),
        Cause::ScoreOrMove(text) => say!(lang, "record-score-or-move", text = text),
        Cause::Star(text) => say!(lang, "record-star", text = text),
        Cause::CutShort { plies, count } => {
            say!(lang, "record-cut-short", plies = *plies, count = *count)
        }
        Cause::MixedLetters(written) => {
            let letters = written.language.initials();
            of_move(lang, written, say!(lang, "record-mixed-letters", letters = letters))
        }
        Cause::NullMove(written) => of_move(lang, written, say!(lang, "record-null-in-check")),
        Cause::OpenComment => say!(lang, "record-open-comment"),
        Cause::OpenVariation => say!(lang, "record-open-variation"),
        Cause::StrayClose => say!(lang, "record-stray-close"),
        Cause::EarlyVariation => say!(lang, "record-early-variation"),
        Cause::Over(limit) => over(lang, *limit),
    }
}

/// What was guessed or does not add up, in whole sentences.
pub fn doubt(lang: Lang, doubt: &Doubt) -> String {
    match doubt {
        Doubt::Encoding(name) => say!(lang, "doubt-encoding", name = *name),
        Doubt::Malformed(name) => say!(lang, "doubt-malformed", name = *name),
        Doubt::TwoTurns(side) => say!(lang, "doubt-two-turns", side = side_id(*side)),
        Doubt::TwoReadings(both) => {
            say!(lang, "doubt-two-readings", both = two_readings(lang, both))
        }
        Doubt::FewPlies { plies, count } => {
            say!(lang, "doubt-plies", plies = *plies, count = *count)
        }
        Doubt::LateSetup { in_variation: false } => say!(lang, "doubt-setup"),
        Doubt::LateSetup { in_variation: true } => say!(lang, "doubt-setup-in-variation"),
        Doubt::TwoResults { game, tag, closing } => {
            say!(lang, "doubt-two-results", tag = tag.score(*game), closing = closing.score(*game))
        }
        Doubt::WrongResult { game, written, on_board } => {
            let (written, board) = (written.score(*game), on_board.score(*game));
            say!(lang, "doubt-result", written = written, board = board)
        }
    }
}

fn two_readings(lang: Lang, TwoReadings { written, readings }: &TwoReadings) -> String {
    let [one, other] = readings.each_ref().map(|(language, meant)| {
        let (letters, code) = (language.initials(), language.code());
        say!(lang, "record-one-reading", move = meant, letters = letters, code = code)
    });
    let written = format!("{} {}", written.ply, written.text);
    say!(lang, "record-two-readings", move = written, one = one, other = other)
}

fn of_move(lang: Lang, written: &WrittenMove, cause: String) -> String {
    let id = if written.in_variation { msg!("record-variation-move") } else { msg!("record-move") };
    let encoding = written.encoding.map(|name| say!(lang, "record-move-encoding", name = name));
    let cause = sentences([Some(cause), encoding]);
    say!(lang, id, move = format!("{} {}", written.ply, written.text), cause = cause)
}

fn over(lang: Lang, limit: Limit) -> String {
    let id = match limit {
        Limit::Word => msg!("record-over-word"),
        Limit::TagValue => msg!("record-over-tag-value"),
        Limit::Tags => msg!("record-over-tags"),
        Limit::Comment => msg!("record-over-comment"),
        Limit::Nesting => msg!("record-over-nesting"),
        Limit::Plies => msg!("record-over-plies"),
        Limit::Items => msg!("record-over-items"),
        Limit::Text => msg!("record-over-text"),
        Limit::Heading => msg!("record-over-heading"),
    };
    say!(lang, id, most = limit.most())
}
