//! Moves in words. No sentence holds notation, since a beginner cannot read it and a voice cannot say
//! it. Whatever is told here can be typed back as the move.

use damier_rules::{GameKind, Kind, Remark, Rules, Square, Status};

use super::names::{self, side_id};
use super::{Lang, msg, say, sentences, squares};

/// The most pieces of one capture that are each called by name.
const NAMED: usize = 2;

/// "knight to f3", "rook from a1 takes pawn on a5", "28 takes 23, then 14, landing on 10".
pub fn told<R: Rules>(lang: Lang, before: &R, mv: R::Move) -> String {
    let ((from, to), victims) = (R::ends(mv), victims(before, mv));
    let (start, end) = (R::GAME.square_name(from), R::GAME.square_name(to));
    if R::GAME == GameKind::Draughts {
        let victims = in_turn(lang, victims.iter().map(|&at| R::GAME.square_name(at)));
        let id = if victims.is_empty() { msg!("move-between") } else { msg!("move-jump") };
        return say!(lang, id, from = start, to = end, victims = victims);
    }
    let name = |at| names::kind(lang, kind_on(before, at));
    let is_twin = |&other: &R::Move| {
        let (origin, target) = R::ends(other);
        origin != from && target == to && before.piece_at(origin) == before.piece_at(from)
    };
    let start = match before.moves().iter().any(is_twin) {
        true => say!(lang, "move-from", piece = name(from), from = start),
        false => name(from),
    };
    let words = match (before.remark(mv), victims.first()) {
        (Some(Remark::Castling { .. }), _) => say!(lang, "move-castle", wing = wing(from, to)),
        (Some(Remark::EnPassant), _) => say!(lang, "move-en-passant", start = start, to = end),
        (_, Some(&at)) => say!(lang, "move-capture", start = start, victim = name(at), to = end),
        (_, None) => say!(lang, "move-step", start = start, to = end),
    };
    match before.becomes(mv) {
        Some(kind) => say!(lang, "move-promotion", mv = words, piece = names::kind(lang, kind)),
        None => words,
    }
}

/// "White's knight goes from g1 to f3."
pub fn played<R: Rules>(lang: Lang, before: &R, mv: R::Move) -> String {
    let ((from, to), victims) = (R::ends(mv), victims(before, mv));
    let id = match before.remark(mv) {
        Some(Remark::Castling { .. }) => msg!("played-castle"),
        _ if victims.is_empty() => msg!("played-step"),
        _ if victims == [to] => msg!("played-capture"),
        _ => msg!("played-jump"),
    };
    let victims = if victims.len() <= NAMED {
        in_turn(lang, victims.iter().map(|&at| names::piece_on(lang, before, at)))
    } else {
        let squares = in_turn(lang, victims.iter().map(|&at| R::GAME.square_name(at)));
        say!(lang, "played-victims", count = victims.len(), squares = squares)
    };
    let sentence = say!(
        lang,
        id,
        side = side_id(before.turn()),
        piece = names::kind(lang, kind_on(before, from)),
        gender = names::gender_on(lang, before, from),
        from = R::GAME.square_name(from),
        to = R::GAME.square_name(to),
        victims = victims,
        wing = wing(from, to),
    );
    match before.becomes(mv) {
        Some(kind) => {
            let (mv, piece) = (sentence.trim_end_matches('.'), names::a(lang, kind));
            say!(lang, "played-promotion", mv = mv, piece = piece)
        }
        None => sentence,
    }
}

/// The same with its check, where no referee follows to announce that.
pub fn announced<R: Rules>(lang: Lang, before: &R, mv: R::Move) -> String {
    let is_check = before.after(mv).status() == Status::Check;
    sentences([Some(played(lang, before, mv)), is_check.then(|| say!(lang, "plain-check"))])
}

/// Several moves of one position, or of a line, each with the position that it is played in.
pub fn list<R: Rules>(lang: Lang, moves: impl IntoIterator<Item = (R, R::Move)>) -> String {
    let told: Vec<_> = moves.into_iter().map(|(before, mv)| told(lang, &before, mv)).collect();
    told.join(&say!(lang, "ways-joint"))
}

/// "28 to 19, then to 10": the squares of an arrow, or of a move that may not be legal.
pub fn path(lang: Lang, game: GameKind, route: &[Square]) -> String {
    // A light square of the draughts board has no name, so it is told by the way to it.
    let name = |(index, &at): (usize, &Square)| match route[..index].last() {
        _ if game.is_playable(at) => (index, game.square_name(at)),
        Some(&from) => (index, say!(lang, "move-unnamed", way = squares::way(lang, from, at))),
        None => (index, say!(lang, "move-light-square")),
    };
    let legs = route.iter().enumerate().map(name).reduce(|(_, first), (index, next)| {
        let id = if index == 1 { msg!("move-between") } else { msg!("move-path") };
        (index, say!(lang, id, from = first, to = next, first = first, next = next))
    });
    legs.map(|(_, words)| words).unwrap_or_default()
}

/// The pieces that a move takes, in the order in which it comes to them.
fn victims<R: Rules>(before: &R, mv: R::Move) -> Vec<Square> {
    let (taken, route) = (before.taken(mv), before.route(mv));
    if taken.len() < 2 {
        return taken.iter().collect();
    }
    let jumped = route.windows(2).flat_map(|leap| leap[0].between(leap[1]));
    jumped.filter(|&at| taken.contains(at)).collect()
}

/// "23, then 14".
fn in_turn(lang: Lang, items: impl Iterator<Item = String>) -> String {
    items
        .reduce(|first, next| say!(lang, "move-then", first = first, next = next))
        .unwrap_or_default()
}

fn kind_on<R: Rules>(position: &R, at: Square) -> Kind {
    position.piece_at(at).map_or(Kind::Pawn, |piece| piece.kind)
}

/// The side on which a king castles.
fn wing(from: Square, to: Square) -> &'static str {
    if to.file() > from.file() { "short" } else { "long" }
}
