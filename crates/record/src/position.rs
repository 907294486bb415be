//! Finding and reading a position however it is spelled: FEN, EPD or Hub's letters, in a tag, a
//! list, an option or pasted text.

use damier_rules::{GameKind, Rules, SetupError, Side};

use crate::token::split_outside_quotes;
use crate::word::{is_dash, is_move_like};
use crate::{Doubt, variant};

/// Why a text sets up no position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayable {
    Setup(GameKind, SetupError),
    /// It is a position of this other game.
    Variant(&'static str),
}

/// A position, and what had to be guessed to read it.
type PositionRead<R> = Result<(R, Option<Doubt>), Unplayable>;

/// Reads a FEN in any spelling: inside its tag or a web address, as EPD, as Hub's letters.
pub fn read_position<R: Rules>(text: &str) -> PositionRead<R> {
    read(text, str::parse)
}

/// The same for a position that may lack its kings.
pub fn read_diagram<R: Rules>(text: &str) -> PositionRead<R> {
    read(text, R::diagram)
}

fn read<R: Rules>(text: &str, parse: impl Fn(&str) -> Result<R, SetupError>) -> PositionRead<R> {
    let standard = |fen: &str| match variant::of_fen(fen) {
        Some(name) => Err(Unplayable::Variant(name)),
        None => parse(fen).map_err(|error| Unplayable::Setup(R::GAME, error)),
    };
    standard(text).map(|position| (position, None)).or_else(|error| {
        let FoundPosition { fen, label, rest, doubt, .. } =
            FoundPosition::find(text).ok_or(error.clone())?;
        // A position found in the middle of a faulty FEN does not make that FEN valid.
        let is_part =
            label.ends_with(['/', ':']) && !label.contains(['.', ' ']) && label.len() < 20;
        if is_part && !label.eq_ignore_ascii_case("fen:") {
            return Err(error);
        }
        let fen = if is_annotation(&rest) { fen } else { format!("{fen} {rest}") };
        Ok((standard(&fen)?, doubt))
    })
}

/// Whether what follows a FEN is EPD's operations or punctuation, and not a mistyped field.
fn is_annotation(rest: &str) -> bool {
    rest.starts_with(';') && !rest[1..].starts_with(|sign: char| sign.is_ascii_digit())
        || !rest.contains(char::is_alphanumeric)
        || is_epd(rest)
}

/// The game of a pasted text that is one position and no more, sound or not.
pub fn pasted_game(text: &str) -> Option<GameKind> {
    let text = text.trim();
    let FoundPosition { game, label, rest, .. } = FoundPosition::find(text)?;
    let is_alone = label.split_whitespace().count() <= 2 && !label.contains(['{', '(']);
    let is_game = label.split([' ', '.']).chain(rest.split([' ', '.'])).any(is_move_like);
    (is_alone && (is_epd(&rest) || !is_game) && !text.contains(['\n', '\r'])).then_some(game)
}

/// The game that a FEN is meant for.
pub fn game_of(fen: &str) -> GameKind {
    match fen.bytes().take(9).enumerate().find(|(_, sign)| matches!(sign, b'/' | b':')) {
        Some((1, b':')) => GameKind::Draughts,
        Some((_, b'/')) => GameKind::Chess,
        _ => match FoundPosition::find(fen) {
            Some(spelled) => spelled.game,
            None if fen.contains(':') && !fen.contains('/') => GameKind::Draughts,
            None => GameKind::Chess,
        },
    }
}

/// A position that was found in a line of text.
pub(crate) struct FoundPosition {
    pub game: GameKind,
    /// What stands before it.
    pub label: String,
    /// In the standard spelling, but not yet known to be sound.
    pub fen: String,
    /// What follows it.
    pub rest: String,
    pub doubt: Option<Doubt>,
}

impl FoundPosition {
    pub fn find(text: &str) -> Option<FoundPosition> {
        let text = plain(text);
        let is_edge = |at: usize| !text[..at].ends_with(|sign: char| sign.is_alphanumeric());
        let mut starts = text.char_indices().map(|(at, _)| at).filter(|&at| is_edge(at)).take(99);
        starts.find_map(|at| {
            let (label, text) = text.split_at(at);
            let spelled = chess(text).or_else(|| draughts(text)).or_else(|| hub(text))?;
            Some(FoundPosition { label: label.into(), ..spelled })
        })
    }

    fn new(game: GameKind, fen: String, rest: &str, turns: &[Side]) -> FoundPosition {
        let differ = turns.first() != turns.last();
        let doubt = turns.last().filter(|_| differ).map(|&turn| Doubt::TwoTurns(turn));
        FoundPosition { game, label: String::new(), fen, rest: rest.trim().into(), doubt }
    }
}

/// Undoes what addresses and word processors do to a FEN.
fn plain(text: &str) -> String {
    const ESCAPES: [(&str, &str); 7] = [
        ("%20", " "),
        ("%2F", "/"),
        ("%2f", "/"),
        ("%3A", ":"),
        ("%3a", ":"),
        ("%2C", ","),
        ("%2c", ","),
    ];
    let text = text.trim().replace(is_dash, "-");
    if !text.contains('%') {
        return text;
    }
    ESCAPES.iter().fold(text, |text, (escape, sign)| text.replace(escape, sign))
}

fn side(name: &str) -> Option<Side> {
    match name.trim() {
        "w" | "W" => Some(Side::White),
        "b" | "B" => Some(Side::Black),
        _ => None,
    }
}

/// Splits `text` after the signs that it starts with.
fn leading(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|sign| !belongs(sign)).unwrap_or(text.len()))
}

/// Takes the next field of a chess FEN off `rest`, if it `fits`.
fn field<'a>(rest: &mut &'a str, fits: impl Fn(&str) -> bool) -> Option<&'a str> {
    let text = rest.trim_start_matches(|sign: char| sign.is_whitespace() || "_+".contains(sign));
    let (field, after) = leading(text, |sign| sign.is_ascii_alphanumeric() || sign == '-');
    let is_move_number = after.strip_prefix('.').is_some_and(|after| after.len() > 1);
    (!field.is_empty() && !is_move_number && fits(field)).then(|| *rest = after).map(|()| field)
}

/// The chess position that `text` starts with. A rank may be wrong, so that it can be named.
fn chess(text: &str) -> Option<FoundPosition> {
    let (board, mut rest) = leading(text, |sign| sign.is_ascii_alphanumeric() || sign == '/');
    let is_rank = |rank: &&str| {
        !rank.is_empty() && rank.chars().all(|sign| "pnbrqkPNBRQK123456789".contains(sign))
    };
    let ranks: Vec<&str> = board.split_terminator('/').collect();
    let sound = ranks.iter().copied().filter(is_rank).count();
    let is_whole = ranks.first().is_some_and(is_rank) || ranks.len() == 8;
    if sound < 5 || !is_whole || !board.contains(char::is_alphabetic) && ranks.len() != 8 {
        return None;
    }
    let turn = || field(&mut rest, |name| side(name).is_some()).and_then(side);
    let turns: Vec<Side> = std::iter::from_fn(turn).take(2).collect();
    let Some(turn) = turns.last() else {
        return Some(FoundPosition::new(GameKind::Chess, board.into(), rest, &[]));
    };
    let rights = field(&mut rest, is_rights).unwrap_or("-");
    let is_crossed = |name: &str| matches!(name.as_bytes(), [b'-'] | [b'a'..=b'z', b'0'..=b'9']);
    let crossed = field(&mut rest, is_crossed).unwrap_or("-");
    let is_count = |digits: &str| digits == "-" || digits.bytes().all(|sign| sign.is_ascii_digit());
    let counts = [field(&mut rest, is_count), field(&mut rest, is_count)];
    let operand = |wanted| operations(rest).find(|&(opcode, _)| opcode == wanted);
    let quiet = operand("hmvc").map(|(_, count)| count).or(counts[0]).unwrap_or("0");
    let number = operand("fmvn").map(|(_, count)| count).or(counts[1]).unwrap_or("1");
    let fen = format!("{board} {} {rights} {crossed} {quiet} {number}", turn.pick("w", "b"));
    Some(FoundPosition::new(GameKind::Chess, fen, without_query(rest), &turns))
}

fn is_rights(field: &str) -> bool {
    field.len() <= 4 && field.chars().all(|sign| "KQkq-ABCDEFGHabcdefgh".contains(sign))
}

/// What follows a position, unless it is the rest of an address.
fn without_query(rest: &str) -> &str {
    if rest.starts_with(['?', '&', '#']) && !rest.contains(' ') { "" } else { rest }
}

/// The draughts position that `text` starts with: `W:W31-50:B1-20`.
fn draughts(text: &str) -> Option<FoundPosition> {
    let (mut turns, mut lists) = (Vec::new(), text);
    // In `W:W:B1` the second `W` is an empty list. A side that is given twice has two after it.
    while let Some((name, after)) = lists.split_once(':')
        && let Some(turn) = side(name)
        && (turns.is_empty() || after.split(':').filter(|list| is_list(list)).count() > 1)
    {
        turns.push(turn);
        lists = after;
    }
    let turn = turns.last().filter(|_| is_list(lists))?;
    let mut end = 0;
    for (at, sign) in lists.char_indices() {
        match sign {
            ' ' if lists[..at].ends_with([',', ':', 'W', 'B', 'K']) => {}
            ' ' if lists[at..].trim_start().starts_with([',', ':']) => {}
            '0'..='9' | 'A'..='Z' | 'a'..='z' | ',' | ':' | '-' => end = at + 1,
            _ => break,
        }
    }
    let fen = format!("{}:{}", turn.pick("W", "B"), &lists[..end]);
    Some(FoundPosition::new(GameKind::Draughts, fen, without_query(&lists[end..]), &turns))
}

/// Whether `text` starts with a side's pieces, and not with a name such as `Ben`.
fn is_list(text: &str) -> bool {
    let squares = text.trim_start().strip_prefix(['W', 'B', 'w', 'b']).map(str::trim_start);
    squares.is_some_and(|squares| {
        !squares.trim_start_matches(['K', 'k']).starts_with(char::is_alphabetic)
    })
}

/// The position in the Hub protocol's letters that `text` starts with: the side to move, then
/// `w`, `b`, a capital for a king, or `e`, for each square.
fn hub(text: &str) -> Option<FoundPosition> {
    let (letters, rest) = leading(text, |sign| "wbWBe".contains(sign));
    let (turn, squares) = letters.split_at_checked(1).filter(|(_, squares)| squares.len() == 50)?;
    let list = |man: char| {
        let own = squares.chars().zip(1..).filter(|(sign, _)| sign.eq_ignore_ascii_case(&man));
        let name = |(sign, number)| format!("{}{number}", if sign == man { "" } else { "K" });
        own.map(name).collect::<Vec<_>>().join(",")
    };
    let fen = format!("{turn}:W{}:B{}", list('w'), list('b'));
    Some(FoundPosition::new(GameKind::Draughts, fen, rest, &[]))
}

/// The operations of EPD that are known without the `;` that should end them.
const OPCODES: [&str; 9] = ["bm", "am", "id", "dm", "pv", "ce", "c0", "hmvc", "fmvn"];

/// Whether what follows a FEN is operations of EPD.
pub(crate) fn is_epd(rest: &str) -> bool {
    let is_opcode = |word: &str| {
        word.starts_with(|sign: char| sign.is_ascii_alphabetic())
            && word.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_')
    };
    let is_known = operations(rest).next().is_some_and(|(opcode, _)| OPCODES.contains(&opcode));
    (is_known || rest.ends_with(';')) && operations(rest).all(|(opcode, _)| is_opcode(opcode))
}

/// The opcode and the operands of each operation of EPD: `bm Ra8#; id "back rank";`.
pub(crate) fn operations(text: &str) -> impl Iterator<Item = (&str, &str)> {
    split_outside_quotes(text, ';').map(str::trim).filter(|operation| !operation.is_empty()).map(
        |operation| {
            let (opcode, operands) =
                operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
            let operands = operands.trim();
            let quoted = operands.strip_prefix('"').and_then(|operands| operands.strip_suffix('"'));
            (opcode, quoted.filter(|inside| !inside.contains('"')).unwrap_or(operands))
        },
    )
}
