//! Which game a sheet holds, in which piece letters, and whether it is some other variant.

use std::cmp::Ordering;

use damier_rules::{GameKind, Letters};

use super::fault::excerpt;
use super::{Outcome, Sheet};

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

/// The kind of game, from the surest sign that the sheet has.
pub(super) fn kind(sheet: &Sheet) -> Option<GameKind> {
    let of = |is_draughts| if is_draughts { GameKind::Draughts } else { GameKind::Chess };
    let by_type = || game_type(sheet).map(|(_, number, _)| of(number != 0));
    let by_fen = || sheet.tag("FEN").map(|(_, fen)| of(fen.contains(':') && !fen.contains('/')));
    let by_move = || {
        let digits = sheet.moves().next()?.trim_start_matches('0');
        Some(of(digits.starts_with(|sign: char| sign.is_ascii_digit())))
    };
    let by_score = || {
        let (_, score) = sheet.tag("Result")?;
        let outcome = Outcome::read(score).filter(|&outcome| outcome != Outcome::Unknown)?;
        (outcome.score(GameKind::Draughts) == score).then_some(GameKind::Draughts)
    };
    by_type().or_else(by_fen).or_else(by_move).or_else(by_score)
}

/// The line, the number and the whole value of a `GameType` tag.
fn game_type(sheet: &Sheet) -> Option<(usize, u32, &str)> {
    let (line, value) = sheet.tag("GameType")?;
    Some((line, value.split(',').next()?.trim().parse().ok()?, value))
}

/// The name of the variant that the tags declare or give away, and the line that does.
pub(super) fn variant(sheet: &Sheet) -> Option<(usize, String)> {
    let by_name = || {
        let (line, name) = sheet.tag("Variant")?;
        let letters = name.chars().filter(|sign| sign.is_alphanumeric());
        let id: String = letters.map(|sign| sign.to_ascii_lowercase()).collect();
        (!ORDINARY.contains(&id.as_str())).then(|| (line, excerpt(name)))
    };
    let by_fen = || {
        let (line, fen) = sheet.tag("FEN")?;
        Some((line, variant_of_fen(fen)?.to_owned()))
    };
    by_name().or_else(|| variant_of_type(sheet)).or_else(by_fen)
}

fn variant_of_type(sheet: &Sheet) -> Option<(usize, String)> {
    let Some((line, number, value)) = game_type(sheet) else {
        // Chess programs use this tag for the pace of a game, so only a known name counts.
        let (line, value) = sheet.tag("GameType")?;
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

fn variant_of_fen(fen: &str) -> Option<&'static str> {
    let mut fields = fen.split_ascii_whitespace();
    let (Some(board), Some(rights)) = (fields.next(), fields.nth(1)) else {
        let is_small = |list| fen.split(':').any(|field| field.trim_end_matches('.') == list);
        return (is_small("W21-32") && is_small("B1-12")).then_some(CHECKERS);
    };
    let is_shuffled = board.split_at_checked(8).is_some_and(|(first, rest)| {
        let last = rest.strip_prefix("/pppppppp/8/8/8/8/PPPPPPPP/");
        last.is_some_and(|last| last.eq_ignore_ascii_case(first))
            && !matches!(first.as_bytes(), [b'r', _, _, _, b'k', _, _, b'r'])
    });
    let names_files = rights.chars().all(|sign| "ABCDEFGHKQabcdefghkq".contains(sign))
        && !rights.chars().all(|sign| "KQkq".contains(sign));
    (board.contains('/') && (names_files || is_shuffled && rights != "-")).then_some("Chess960")
}

/// The variant that opens with `word`, a first move that neither of our games has.
pub(super) fn variant_of_opening(word: &str) -> Option<&'static str> {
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

/// The piece letters that most of the game's moves use, or none where both sets fit as well.
pub(super) fn letters(sheet: &Sheet) -> Option<Letters> {
    let count = |letters| sheet.moves().filter(|word| gives_away(letters, word)).count();
    match count(Letters::English).cmp(&count(Letters::French)) {
        Ordering::Less => Some(Letters::French),
        Ordering::Equal if sheet.moves().any(|word| word.contains('R')) => None,
        _ => Some(Letters::English),
    }
}

/// Whether a move has a capital that only this set has. `R` is in both, and `B4` is a square.
pub(super) fn gives_away(letters: Letters, word: &str) -> bool {
    let own = if letters == Letters::French { ['D', 'T', 'F', 'C'] } else { ['K', 'Q', 'B', 'N'] };
    word.len() > 2 && word.contains(own)
}
