//! What attacks a square and what defends it, in words.

use damier_rules::{GameKind, Kind, Rules, Side, Square, Squares};

use super::names::{self, side_id};
use super::squares::beside;
use super::{Lang, Msg, msg, say, sentences};

/// The pieces that could take the one on `at`. For an empty square, it is those of each side that
/// could take a piece that stood there.
pub fn attackers<R: Rules>(lang: Lang, position: &R, at: Square) -> String {
    let Some(piece) = position.piece_at(at) else {
        return sentences(Side::BOTH.map(|side| {
            let by = with_victim(position, at, !side).attackers(at, side);
            let (square, pieces) = (R::GAME.square_name(at), names::pieces_on(lang, position, by));
            let side = side_id(side);
            Some(say!(
                lang,
                "attack-empty",
                side = side,
                square = square,
                count = by.len(),
                by = pieces
            ))
        }));
    };
    about(lang, msg!("attack-piece"), position, at, position.attackers(at, !piece.side))
}

/// The pieces that could take back on `at`. In draughts, also those that leave no room to land.
pub fn defenders<R: Rules>(lang: Lang, position: &R, at: Square) -> String {
    let Some(piece) = position.piece_at(at) else { return attackers(lang, position, at) };
    if R::GAME == GameKind::Chess {
        return about(lang, msg!("defend-piece"), position, at, position.attackers(at, piece.side));
    }
    let around = [(1, 1), (1, -1), (-1, -1), (-1, 1)].map(|step| beside(R::GAME, at, step));
    if around.contains(&None) {
        return about(lang, msg!("defend-edge"), position, at, Squares::NONE);
    }
    let is_own = |&next: &Square| position.piece_at(next).is_some_and(|it| it.side == piece.side);
    let behind = around.into_iter().flatten().filter(is_own).collect();
    let attacker = if position.turn() == piece.side { position.pass() } else { Some(*position) };
    let avengers: Squares = attacker
        .iter()
        .flat_map(|before| {
            let mut captures = before.moves().to_vec();
            captures.retain(|&mv| before.taken(mv).contains(at));
            captures
                .into_iter()
                .flat_map(|mv| before.after(mv).attackers(R::ends(mv).1, piece.side).iter())
        })
        .collect();
    sentences([
        Some(about(lang, msg!("defend-backed"), position, at, behind)),
        (!avengers.is_empty()).then(|| about(lang, msg!("defend-avenged"), position, at, avengers)),
    ])
}

/// A sentence on the piece on `at` and the pieces `by`.
fn about<R: Rules>(lang: Lang, id: Msg, position: &R, at: Square, by: Squares) -> String {
    say!(
        lang,
        id,
        piece = names::piece_on(lang, position, at),
        gender = names::gender_on(lang, position, at),
        count = by.len(),
        by = names::pieces_on(lang, position, by),
    )
}

/// In draughts only a piece can be attacked, so one of `side` is put on the empty square. It is a
/// king, which may stand on any row.
fn with_victim<R: Rules>(position: &R, at: Square, side: Side) -> R {
    if R::GAME == GameKind::Chess {
        return *position;
    }
    let pieces: Vec<_> = position.pieces().chain([(at, Kind::FlyingKing.of(side))]).collect();
    R::from_pieces(position.turn(), &pieces).unwrap_or(*position)
}
