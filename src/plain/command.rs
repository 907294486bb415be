//! The words of line mode, in either language, with or without accents.

use std::sync::LazyLock;

use damier_app::text::{Lang, Msg, msg, reading, say};
use damier_rules::{GameKind, Kind, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Ask(Query),
    Help,
    /// Says the prompt's question once more.
    Again,
    Back,
    Menu,
    Quit,
    Previous,
    Next,
    Start,
    End,
    History,
    Export,
    Undo,
    Redo,
    Hint,
    Review,
    /// A finding of the look back, counted from 1, or else the next.
    Finding(Option<usize>),
    TryAgain,
    OnlyMove,
    Rematch,
    NextOpponent,
    Ladder,
    Swap,
    Moments,
    Draw,
    Accept,
    Decline,
    Claim,
    Touch(Square),
    Adjust,
    Clock,
    Taken,
    Pause,
    Resign,
    Coach,
    Practise,
    Restart,
    Skip,
    Solution,
    Progress,
    Variation,
    OutOfVariation,
    Evaluate,
    Comment,
    Promote,
    Delete,
}

/// A question that any board answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Query {
    Board,
    /// Where the pieces of one side are, or of one kind, or both.
    Where(Option<Side>, Option<Kind>),
    /// Every rank, or one, counted from 0.
    Ranks(Option<u8>),
    /// Every file, or one, counted from 0.
    Files(Option<u8>),
    /// The diagonals through a square, or the one that it shares with a second.
    Diagonals(Square, Option<Square>),
    What(Square),
    Neighbours(Square),
    Colour(Square),
    Attackers(Square),
    Defenders(Square),
    /// The legal moves, or those of one piece.
    Moves(Option<Square>),
    LastMove,
    Diagram,
    Fen,
}

/// The commands that take nothing after them, by the name of their words in the language files.
const ALONE: &[(Msg, Command)] = &[
    (msg!("word-board"), Command::Ask(Query::Board)),
    (msg!("word-ranks"), Command::Ask(Query::Ranks(None))),
    (msg!("word-files"), Command::Ask(Query::Files(None))),
    (msg!("word-moves"), Command::Ask(Query::Moves(None))),
    (msg!("word-last"), Command::Ask(Query::LastMove)),
    (msg!("word-diagram"), Command::Ask(Query::Diagram)),
    (msg!("word-fen"), Command::Ask(Query::Fen)),
    (msg!("word-help"), Command::Help),
    (msg!("word-again"), Command::Again),
    (msg!("word-back"), Command::Back),
    (msg!("word-menu"), Command::Menu),
    (msg!("word-quit"), Command::Quit),
    (msg!("word-previous"), Command::Previous),
    (msg!("word-next"), Command::Next),
    (msg!("word-start"), Command::Start),
    (msg!("word-end"), Command::End),
    (msg!("word-history"), Command::History),
    (msg!("word-export"), Command::Export),
    (msg!("word-undo"), Command::Undo),
    (msg!("word-redo"), Command::Redo),
    (msg!("word-hint"), Command::Hint),
    (msg!("word-review"), Command::Review),
    (msg!("word-finding"), Command::Finding(None)),
    (msg!("word-try-again"), Command::TryAgain),
    (msg!("word-only-move"), Command::OnlyMove),
    (msg!("word-rematch"), Command::Rematch),
    (msg!("word-next-opponent"), Command::NextOpponent),
    (msg!("word-easier"), Command::NextOpponent),
    (msg!("word-ladder"), Command::Ladder),
    (msg!("word-swap"), Command::Swap),
    (msg!("word-moments"), Command::Moments),
    (msg!("word-draw"), Command::Draw),
    (msg!("word-accept"), Command::Accept),
    (msg!("word-decline"), Command::Decline),
    (msg!("word-claim"), Command::Claim),
    (msg!("word-adjust"), Command::Adjust),
    (msg!("word-clock"), Command::Clock),
    (msg!("word-taken"), Command::Taken),
    (msg!("word-pause"), Command::Pause),
    (msg!("word-resign"), Command::Resign),
    (msg!("word-coach"), Command::Coach),
    (msg!("word-practise"), Command::Practise),
    (msg!("word-restart"), Command::Restart),
    (msg!("word-skip"), Command::Skip),
    (msg!("word-solution"), Command::Solution),
    (msg!("word-progress"), Command::Progress),
    (msg!("word-variation"), Command::Variation),
    (msg!("word-out"), Command::OutOfVariation),
    (msg!("word-evaluate"), Command::Evaluate),
    (msg!("word-comment"), Command::Comment),
    (msg!("word-promote"), Command::Promote),
    (msg!("word-delete"), Command::Delete),
];

static PHRASES: LazyLock<Vec<(Vec<String>, Command)>> = LazyLock::new(|| {
    let each = |(name, command)| phrases(name).map(move |phrase| (phrase, command));
    ALONE.iter().copied().flat_map(each).collect()
});

impl Command {
    /// The command of a line that names no square and no piece.
    pub fn alone(line: &str) -> Option<Command> {
        if line == "?" {
            return Some(Command::Help);
        }
        let words = words(line);
        let &(_, command) = PHRASES.iter().find(|(phrase, _)| *phrase == words)?;
        // `resign?` asks about the command, and must not give the game up.
        (!line.ends_with('?') || matches!(command, Command::Ask(_) | Command::Help))
            .then_some(command)
    }

    /// The command of a line at a board of `game`.
    pub fn read(line: &str, game: GameKind) -> Option<Command> {
        let finding = || after(msg!("word-finding"), line)?.trim_end_matches('.').parse().ok();
        Command::alone(line)
            .or_else(|| Some(Command::Finding(Some(finding()?))))
            .or_else(|| about_the_layout(line, game).map(Command::Ask))
            .or_else(|| about_the_board(line, game))
    }
}

/// A question that is known by one of its words, wherever that stands: `what colour is e4`, `e file`.
fn about_the_layout(line: &str, game: GameKind) -> Option<Query> {
    let words = words(&line.replace(['-', '.', '\''], " "));
    let has = |name| phrases(name).any(|it| words.windows(it.len()).any(|window| window == it));
    let squares: Vec<_> = words.iter().filter_map(|word| game.square(word)).collect();
    if has(msg!("word-files")) {
        // An earlier `a` may be an article.
        return words
            .iter()
            .rev()
            .find_map(|word| file(game, word))
            .map(|it| Query::Files(Some(it)));
    }
    Some(match squares[..] {
        [at] if has(msg!("word-diagonal")) => Query::Diagonals(at, None),
        [at, other] if has(msg!("word-diagonal")) => Query::Diagonals(at, Some(other)),
        [at] if has(msg!("word-neighbours")) => Query::Neighbours(at),
        [at] if has(msg!("word-colour")) => Query::Colour(at),
        [at] if has(msg!("word-attackers")) => Query::Attackers(at),
        [at] if has(msg!("word-defenders")) => Query::Defenders(at),
        _ => return None,
    })
}

/// The file that a word names: by its letter, or by its number from the left.
fn file(game: GameKind, word: &str) -> Option<u8> {
    let file = match *word.as_bytes() {
        [letter @ b'a'..=b'z'] => letter - b'a',
        _ => word.parse::<u8>().ok()?.checked_sub(1)?,
    };
    (file < game.size()).then_some(file)
}

fn about_the_board(line: &str, game: GameKind) -> Option<Command> {
    let words = words(line);
    let opens_with = |name| phrases(name).any(|phrase| words.starts_with(&phrase));
    let holds = |phrase: Vec<String>| phrase.iter().all(|word| words.contains(word));
    let last = words.last()?;
    let square = game.square(last);
    let rank = last.parse::<u8>().ok().and_then(|rank| rank.checked_sub(1));
    let side = Side::BOTH
        .into_iter()
        .find(|side| phrases(side.pick(msg!("word-white"), msg!("word-black"))).any(holds));
    let is_named = |&kind: &Kind| {
        let names = Lang::ALL.map(|lang| [1, 2].map(|count| reading::pieces(lang, kind, count)));
        names.iter().flatten().any(|name| holds(self::words(name)))
    };
    let query = match words.len() {
        1 if line.ends_with('?') && square.is_some() => Query::What(square?),
        1 => Query::Where(Some(side?), None),
        _ if opens_with(msg!("word-what")) => Query::What(square?),
        _ if opens_with(msg!("word-where")) => {
            let kind = game.kinds().iter().copied().find(is_named);
            (side.is_some() || kind.is_some()).then_some(Query::Where(side, kind))?
        }
        2 if opens_with(msg!("word-board")) => Query::Where(Some(side?), None),
        2 if opens_with(msg!("word-ranks")) => {
            Query::Ranks(Some(rank.filter(|&rank| rank < game.size())?))
        }
        2 if opens_with(msg!("word-moves")) => Query::Moves(Some(square?)),
        2 if opens_with(msg!("word-touch")) => return square.map(Command::Touch),
        _ => return None,
    };
    Some(Command::Ask(query))
}

/// What follows the word `name` in a line such as `claim Ng8`.
pub(super) fn after(name: Msg, line: &str) -> Option<&str> {
    let (first, rest) = line.split_once(' ')?;
    phrases(name).any(|phrase| phrase == words(first)).then_some(rest.trim())
}

/// The ways to say one command, which the language files part with commas.
fn phrases(name: Msg) -> impl Iterator<Item = Vec<String>> {
    let of = move |lang: Lang| say!(lang, name).split(',').map(words).collect::<Vec<_>>();
    Lang::ALL.into_iter().flat_map(of)
}

/// The words of a text, in lower case and without accents.
pub(super) fn words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase();
    plain.split([' ', '\t', '?', ',']).filter(|word| !word.is_empty()).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_has_two_meanings_in_any_language() {
        for (phrase, command) in PHRASES.iter() {
            assert_eq!(Command::alone(&phrase.join(" ")), Some(*command), "{phrase:?}");
        }
    }

    #[test]
    fn pieces_are_asked_for_by_side_and_by_kind() {
        let (chess, draughts) = (GameKind::Chess, GameKind::Draughts);
        for (line, game, side, kind) in [
            ("Where are the knights?", chess, None, Some(Kind::Knight)),
            ("où est la dame blanche ?", chess, Some(Side::White), Some(Kind::Queen)),
            ("ou dames", draughts, None, Some(Kind::FlyingKing)),
            ("where black men", draughts, Some(Side::Black), Some(Kind::Man)),
            ("noirs", chess, Some(Side::Black), None),
        ] {
            let asked = Some(Command::Ask(Query::Where(side, kind)));
            assert_eq!(Command::read(line, game), asked, "{line}");
        }
        assert_eq!(Command::read("where rooks", draughts), None);
    }
}
