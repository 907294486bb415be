//! Why a position cannot be set up.

use damier_record::Unplayable;
use damier_rules::{GameKind, SetupError};

use super::names::side_id;
use super::{Lang, Msg, clean, msg, say};

/// Why a text sets up no position.
pub fn unplayable(lang: Lang, why: &Unplayable) -> String {
    match why {
        Unplayable::Setup(game, why) => error(lang, *game, why),
        Unplayable::Variant(name) => say!(lang, "record-variant", name = *name),
    }
}

/// What is wrong with a FEN or with pieces put on the board, as one sentence.
pub fn error(lang: Lang, game: GameKind, error: &SetupError) -> String {
    let about_side = |id: Msg, side| say!(lang, id, side = side_id(side));
    let about_square = |id: Msg, at| say!(lang, id, square = game.square_name(at));
    match *error {
        SetupError::Unexpected(ref text) => {
            say!(lang, "setup-unexpected", text = clean(text), game = game.id())
        }
        SetupError::NoTurn => say!(lang, "setup-no-turn", game = game.id()),
        SetupError::NoList(side) => about_side(msg!("setup-no-list"), side),
        SetupError::RankCount(count) => say!(lang, "setup-rank-count", count = count),
        SetupError::RankLength(rank) => say!(lang, "setup-rank-length", rank = rank),
        SetupError::NoSuchSquare(ref name) => {
            say!(lang, "setup-no-such-square", square = clean(name), game = game.id())
        }
        SetupError::Doubled(at) => about_square(msg!("setup-doubled"), at),
        SetupError::NoKing(side) => about_side(msg!("setup-no-king"), side),
        SetupError::SeveralKings(side) => about_side(msg!("setup-several-kings"), side),
        SetupError::PawnOnEdge(at) => about_square(msg!("setup-pawn-on-edge"), at),
        SetupError::Uncrowned(at) => about_square(msg!("setup-uncrowned"), at),
        SetupError::WaitingInCheck(side) => about_side(msg!("setup-waiting-in-check"), side),
        SetupError::Misplaced(_) => say!(lang, "setup-misplaced"),
    }
}
