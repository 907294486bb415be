//! Which game a raw game is of.

use damier_rules::GameKind;

use super::raw::Key;
use super::{Outcome, RawGame, position};

/// The kind of game, from the surest sign that it has.
pub(super) fn kind(raw: &RawGame) -> Option<GameKind> {
    let of = |is_draughts| if is_draughts { GameKind::Draughts } else { GameKind::Chess };
    let by_type = || game_type(raw).map(|(_, number, _)| of(number != 0));
    let by_fen = || raw.tag(Key::Fen).map(|(_, fen)| position::game_of(fen));
    let by_move = || {
        let digits = raw.moves().next()?.trim_start_matches('0');
        Some(of(digits.starts_with(|sign: char| sign.is_ascii_digit())))
    };
    let by_score = || {
        let (_, score) = raw.tag(Key::Result)?;
        let outcome = Outcome::read(score).filter(|&outcome| outcome != Outcome::Unknown)?;
        (outcome.score(GameKind::Draughts) == score).then_some(GameKind::Draughts)
    };
    by_type().or_else(by_fen).or_else(by_move).or_else(by_score)
}

/// The line, the number and the whole value of a `GameType` tag.
pub(super) fn game_type(raw: &RawGame) -> Option<(usize, u32, &str)> {
    let (line, value) = raw.tag(Key::GameType)?;
    Some((line, value.split(',').next()?.trim().parse().ok()?, value))
}
