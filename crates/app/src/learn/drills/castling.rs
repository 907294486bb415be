//! Positions in which castling is open, or barred in exactly one way.

use damier_engine::Playable;
use damier_rules::{Game, Kind, Remark, Square};

use super::playout::Playout;
use super::recipe::{Recipe, is_empty, mover};
use crate::learn::Tried;

pub const LOST: &str = "castle-right-lost";
const BLOCKED: &str = "castle-blocked";
const IN_CHECK: &str = "castle-in-check";
const THROUGH: &str = "castle-through-check";
const INTO: &str = "castle-into-check";

/// The ids of the five rules that can forbid castling.
pub const BARS: [&str; 5] = [LOST, BLOCKED, IN_CHECK, THROUGH, INTO];

/// What the board does not show about a king and a rook on their home squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Past {
    Unmoved,
    KingMoved,
    RookMoved,
}

impl Past {
    /// The past of the `king`, and of the rook that he castles with by going `to` a square.
    pub fn of<R: Playable>(game: &Game<R>, king: Square, to: Square) -> Past {
        let has_left = |at| game.moves().iter().any(|&mv| Some(R::ends(mv).0) == at);
        let corner = Square::new(if to.file() > king.file() { 7 } else { 0 }, king.rank());
        let was_taken = game.moves().iter().any(|&mv| Some(R::ends(mv).1) == corner);
        if has_left(Some(king)) {
            Past::KingMoved
        } else if has_left(corner) || was_taken {
            Past::RookMoved
        } else {
            Past::Unmoved
        }
    }
}

pub fn recipes<R: Playable>() -> Vec<Recipe<R>> {
    let waiting = || Playout { from: 6..24, until: 50, ..Playout::ordinary() }.lured(stay_home);
    let attacked = |rule, decoys| {
        Recipe::new(rule, decoys, barred_once, unbarred).played(waiting().with_slips())
    };
    vec![
        Recipe::new(LOST, [BLOCKED, THROUGH], unbarred, unbarred).played(waiting().lured(dither)),
        Recipe::new(BLOCKED, [LOST, IN_CHECK], barred_once, unbarred).played(waiting()),
        attacked(IN_CHECK, [THROUGH, INTO]),
        attacked(THROUGH, [IN_CHECK, INTO]),
        attacked(INTO, [IN_CHECK, THROUGH]),
    ]
}

/// Favours the moves that clear the back rank and open lines, with king and rooks at home.
fn stay_home<R: Playable>(position: &R, mv: R::Move) -> i32 {
    let (from, to) = R::ends(mv);
    let home = position.turn().pick(0, 7);
    match mover(position, mv) {
        Some(Kind::King | Kind::Rook) => -25,
        Some(Kind::Pawn) if !position.taken(mv).is_empty() => 4,
        _ if to.rank() == home => -5,
        _ if from.rank() == home => 5,
        _ => 0,
    }
}

/// Favours taking the king or a rook away from home and back again.
fn dither<R: Playable>(position: &R, mv: R::Move) -> i32 {
    let (from, to) = R::ends(mv);
    let is_home = |at| R::default().piece_at(at) == position.piece_at(from);
    match mover(position, mv) {
        _ if matches!(position.remark(mv), Some(Remark::Castling { .. })) => -25,
        Some(Kind::King | Kind::Rook) if is_home(to) => 25,
        Some(Kind::King) if is_home(from) && position.move_number() > 6 => 12,
        Some(Kind::Rook) if is_home(from) && position.move_number() > 6 => 4,
        _ => stay_home(position, mv),
    }
}

fn unbarred<R: Playable>(position: &R) -> Vec<Tried> {
    castlings(position, 0)
}

fn barred_once<R: Playable>(position: &R) -> Vec<Tried> {
    castlings(position, 1)
}

/// The castlings with king and rook at home, that break so many rules (`bars`) on the board.
fn castlings<R: Playable>(position: &R, bars: usize) -> Vec<Tried> {
    let us = position.turn();
    let at = |file| Square::new(file, us.pick(0, 7));
    let home = |file, kind: Kind| at(file).filter(|&at| position.piece_at(at) == Some(kind.of(us)));
    let Some(king) = home(4, Kind::King) else { return Vec::new() };
    let castling = |(corner, crossed, landing)| {
        let (rook, crossed, to) = (home(corner, Kind::Rook)?, at(crossed)?, at(landing)?);
        let pieces = king.between(rook).filter(|&at| !is_empty(position, at)).count();
        let is_attacked = |&at: &Square| !position.attackers(at, !us).is_empty();
        let attacks = || [king, crossed, to].iter().filter(|at| is_attacked(at)).count();
        (pieces <= bars && pieces + attacks() == bars).then(|| Tried::Pointed(vec![king, to]))
    };
    [(7, 5, 6), (0, 3, 2)].into_iter().filter_map(castling).collect()
}
