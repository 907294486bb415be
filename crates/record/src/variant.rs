//! Telling which game a raw game is of: chess, draughts, or a variant to refuse by name.

use damier_rules::GameKind;

use crate::fault::excerpt;
use crate::raw::KeyTag;
use crate::{Outcome, RawGame, position};

/// The kind of game, from the surest sign that it has.
pub(crate) fn kind(raw: &RawGame) -> Option<GameKind> {
    let of = |is_draughts| if is_draughts { GameKind::Draughts } else { GameKind::Chess };
    let by_type = || game_type(raw).map(|(_, number, _)| of(number != 0));
    let by_fen = || raw.tag(KeyTag::Fen).map(|(_, fen)| position::game_of(fen));
    let by_move = || {
        let digits = raw.moves().next()?.trim_start_matches('0');
        Some(of(digits.starts_with(|sign: char| sign.is_ascii_digit())))
    };
    let by_score = || {
        let (_, score) = raw.tag(KeyTag::Result)?;
        let outcome = Outcome::read(score).filter(|&outcome| outcome != Outcome::Unknown)?;
        (outcome.score(GameKind::Draughts) == score).then_some(GameKind::Draughts)
    };
    by_type().or_else(by_fen).or_else(by_move).or_else(by_score)
}

/// The line, the number and the whole value of a `GameType` tag.
fn game_type(raw: &RawGame) -> Option<(usize, u32, &str)> {
    let (line, value) = raw.tag(KeyTag::GameType)?;
    Some((line, value.split(',').next()?.trim().parse().ok()?, value))
}

/// The values of `Variant` that mean the ordinary rules, in lower case and letters only.
const ORDINARY: [&str; 13] = [
    "",
    "standard",
    "normal",
    "chess",
    "standardchess",
    "classic",
    "classical",
    "orthodox",
    "fromposition",
    "draughts",
    "international",
    "internationaldraughts",
    "10x10",
];

/// The games that PDN's `GameType` numbers, other than chess (0) and international draughts (20).
const GAME_TYPES: [(u32, &str); 15] = [
    (1, "Xiangqi"),
    (21, "English checkers 8x8"),
    (22, "Italian 8x8"),
    (23, "American pool checkers 8x8"),
    (24, "Spanish 8x8"),
    (25, "Russian 8x8"),
    (26, "Brazilian 8x8"),
    (27, "Canadian 12x12"),
    (28, "Portuguese 8x8"),
    (29, "Czech 8x8"),
    (30, "Turkish 8x8"),
    (31, "Thai 8x8"),
    (40, "Frisian"),
    (41, "Spantsiretti 10x8"),
    (50, "Othello"),
];

const CHECKERS: &str = "checkers 8x8";

/// The name of the variant that the tags declare, and the line that does.
pub(crate) fn of_tags(raw: &RawGame) -> Option<(usize, String)> {
    let by_name = || {
        let (line, name) = raw.tag(KeyTag::Variant)?;
        let letters = name.chars().filter(|sign| sign.is_alphanumeric());
        let is_named = |id: &&str| letters.clone().map(|it| it.to_ascii_lowercase()).eq(id.chars());
        (!ORDINARY.iter().any(is_named)).then(|| (line, excerpt(name)))
    };
    by_name().or_else(|| of_type(raw))
}

fn of_type(raw: &RawGame) -> Option<(usize, String)> {
    let Some((line, number, value)) = game_type(raw) else {
        // Chess programs use this tag for the pace of a game, so only a known name counts.
        let (line, value) = raw.tag(KeyTag::GameType)?;
        let names = GAME_TYPES.iter().filter_map(|(_, name)| name.split(' ').next());
        let lower = value.to_lowercase();
        let mut names = names.chain(["checkers", "960"]);
        return names
            .any(|name| lower.contains(&name.to_lowercase()))
            .then(|| (line, excerpt(value)));
    };
    let has_usual_board = value.split(',').skip(2).take(2).all(|size| size.trim() == "10");
    match GAME_TYPES.iter().find(|&&(other, _)| other == number) {
        Some(&(_, name)) => Some((line, name.to_owned())),
        None if number == 0 || number == 20 && has_usual_board => None,
        None => Some((line, format!("GameType {}", excerpt(value)))),
    }
}

/// The variant that a FEN gives away.
pub(crate) fn of_fen(fen: &str) -> Option<&'static str> {
    let Some(end) = memchr::memchr(b' ', fen.as_bytes()).filter(|&end| end > 14) else {
        return is_checkers(fen).then_some(CHECKERS);
    };
    let (board, rest) = fen.split_at(end);
    let rights = match rest.as_bytes() {
        [b' ', b'w' | b'b', b' ', b'-', b' ', ..] => return None,
        _ => rest.split_ascii_whitespace().nth(1)?,
    };
    is_chess960(board.as_bytes(), rights.as_bytes()).then_some("Chess960")
}

fn is_checkers(fen: &str) -> bool {
    let has = |list| fen.split(':').any(|field| field.trim_end_matches('.') == list);
    has("W21-32") && has("B1-12")
}

/// Whether the castling rights name files, or are those of kings that start elsewhere. Rights
/// that a careless program left on a castled king fit no rook.
fn is_chess960(board: &[u8], rights: &[u8]) -> bool {
    let mut ranks = board.split(|&sign| sign == b'/');
    let (Some(black), Some(white)) = (ranks.next(), ranks.next_back()) else { return false };
    let is_among = |signs: &[u8]| rights.iter().all(|sign| signs.contains(sign));
    // The two wings of the home rank of the side that a right is for.
    let wings = |right: u8| {
        let (rank, king) = if right.is_ascii_uppercase() { (white, b'K') } else { (black, b'k') };
        rank.iter().position(|&sign| sign == king).map(|at| (&rank[..at], &rank[at + 1..]))
    };
    let width = |sign: &u8| usize::from(if sign.is_ascii_digit() { sign - b'0' } else { 1 });
    let king_file = |right| wings(right).map(|(left, _)| left.iter().map(width).sum::<usize>());
    let is_usual = |&right: &u8| king_file(right) == Some(4);
    let has_rook = |&right: &u8| {
        let (left, other) = wings(right).unwrap_or_default();
        let rook = if right.is_ascii_uppercase() { b'R' } else { b'r' };
        if right.eq_ignore_ascii_case(&b'k') { other } else { left }.contains(&rook)
    };
    if !rights.iter().all(|sign| matches!(sign, b'K' | b'Q' | b'k' | b'q')) {
        let is_ordinary = is_among(b"KQkqHAha") && rights.iter().all(is_usual);
        return is_among(b"ABCDEFGHKQabcdefghkq") && !is_ordinary;
    }
    let is_shuffled = black.len() == 8
        && !matches!(black, [b'r', _, _, _, b'k', _, _, b'r'])
        && white.eq_ignore_ascii_case(black)
        && board[8..].starts_with(b"/pppppppp/8/8/8/8/PPPPPPPP/");
    let start_elsewhere = !is_usual(&b'K')
        && king_file(b'K') == king_file(b'k')
        && !(is_among(b"KQ") || is_among(b"kq"))
        && rights.iter().all(has_rook);
    is_shuffled || start_elsewhere
}

/// The variant that opens with `word`, a first move that neither of our games has.
pub(crate) fn of_opening(word: &str) -> Option<&'static str> {
    let (from, to) = word.split_once('-')?;
    let is_checkers = match (from.trim().parse::<u8>(), to.trim().parse::<u8>()) {
        (Ok(from), Ok(to)) => matches!((from, to), (9..=12, 13..=16) | (21..=24, 17..=20)),
        _ => matches!(
            (from.as_bytes(), to.as_bytes()),
            ([b'a' | b'c' | b'e' | b'g', b'3'], [b'b' | b'd' | b'f' | b'h', b'4'])
        ),
    };
    is_checkers.then_some(CHECKERS)
}
