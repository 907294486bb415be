//! A position however it is spelled: in a tag, in a list, after `--fen` or pasted.

use damier_rules::{GameKind, Rules, SetupError};

use super::epd::is_epd;
use super::spelled::Spelled;
use super::word::is_move_like;
use super::{Doubt, variant};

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

#[inline]
fn read<R: Rules>(text: &str, parse: impl Fn(&str) -> Result<R, SetupError>) -> PositionRead<R> {
    let standard = |fen: &str| match variant::of_fen(fen) {
        Some(name) => Err(Unplayable::Variant(name)),
        None => parse(fen).map_err(|error| Unplayable::Setup(R::GAME, error)),
    };
    standard(text).map(|position| (position, None)).or_else(|error| {
        let Spelled { fen, label, rest, doubt, .. } = Spelled::find(text).ok_or(error.clone())?;
        // What only looks like a position from its second rank or list on is a faulty one.
        let is_part =
            label.ends_with(['/', ':']) && !label.contains(['.', ' ']) && label.len() < 20;
        if is_part && !label.eq_ignore_ascii_case("fen:") {
            return Err(error);
        }
        let fen = if is_annotation(&rest) { fen } else { format!("{fen} {rest}") };
        Ok((standard(&fen)?, doubt))
    })
}

/// Whether what follows a FEN is EPD's operations or a closing sign, and no slip.
fn is_annotation(rest: &str) -> bool {
    rest.starts_with(';') && !rest[1..].starts_with(|sign: char| sign.is_ascii_digit())
        || !rest.contains(char::is_alphanumeric)
        || is_epd(rest)
}

/// The game of a pasted text that is one position and no more, sound or not.
pub fn pasted_game(text: &str) -> Option<GameKind> {
    let text = text.trim();
    let Spelled { game, label, rest, .. } = Spelled::find(text)?;
    let is_alone = label.split_whitespace().count() <= 2 && !label.contains(['{', '(']);
    let is_game = label.split([' ', '.']).chain(rest.split([' ', '.'])).any(is_move_like);
    (is_alone && (is_epd(&rest) || !is_game) && !text.contains(['\n', '\r'])).then_some(game)
}

/// The game that a FEN is meant for.
#[inline]
pub(super) fn game_of(fen: &str) -> GameKind {
    match fen.bytes().take(9).enumerate().find(|(_, sign)| matches!(sign, b'/' | b':')) {
        Some((1, b':')) => GameKind::Draughts,
        Some((_, b'/')) => GameKind::Chess,
        _ => match Spelled::find(fen) {
            Some(spelled) => spelled.game,
            None if fen.contains(':') && !fen.contains('/') => GameKind::Draughts,
            None => GameKind::Chess,
        },
    }
}
