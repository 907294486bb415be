//! The solved endings: every one of up to four pieces, and five kings in draughts.
//! `docs/maintaining/computer.md` says how the tables are made and what they leave out.

mod coder;
mod file;
mod layout;
mod model;
mod packer;
mod solver;
mod tabled;
#[cfg(test)]
mod tests;
mod value;

use damier_rules::bits::indices;
use damier_rules::{Game, GameKind, Kind, Piece, chess, draughts};
use fastrand::Rng;
pub use file::Tables;
pub use packer::Packed;
pub use tabled::Tabled;
pub(crate) use tabled::selections;
pub use value::{Outcome, Value};

/// How `game` ends for the side to move, if the tables have its position. A win that a count of
/// moves would cut short is a draw, and so is a position where a draw can be claimed.
pub fn outcome<R: Tabled>(game: &Game<R>) -> Option<Outcome> {
    let position = game.position();
    let fresh = fresh_outcome(position)?;
    if game.status().ending().is_some_and(|ending| !ending.is_loss()) || !game.claims().is_empty() {
        return Some(Outcome::Draw);
    }
    if position.count().plies == 0 {
        return Some(fresh);
    }
    Some(fresh_value(position)?.within(position.plies_to_draw()).outcome())
}

/// The value of playing `mv`, with the counts applied, if the tables have the position after it.
pub fn value_of_move<R: Tabled>(position: &R, mv: R::Move) -> Option<Value> {
    Some(leading_to(&position.after(mv))?.within(position.plies_to_draw()))
}

/// A legal position of `pieces` with White to move, drawn by chance.
pub fn random_position<R: Tabled>(pieces: &[Piece], rng: &mut Rng) -> R {
    let mut squares: Vec<_> = indices(R::BOARD).map(R::square).collect();
    loop {
        rng.shuffle(&mut squares);
        let placed: Vec<_> = squares.iter().copied().zip(pieces.iter().copied()).collect();
        if let Some(position) = R::set_up(&placed) {
            return position;
        }
    }
}

/// Solves every ending of a game, and gives the file of its tables.
pub fn make(game: GameKind, report: &mut dyn FnMut(Packed)) -> Vec<u8> {
    match game {
        GameKind::Chess => packer::pack::<chess::Position>(chess::Position::materials(), report),
        GameKind::Draughts => {
            packer::pack::<draughts::Position>(draughts::Position::materials(), report)
        }
    }
}

/// The outcome of a position if its count stood at zero. It reads no distance, and so is quick.
pub fn fresh_outcome<R: Tabled>(position: &R) -> Option<Outcome> {
    let Some(table) = R::tables().of(position) else {
        let is_gone = |kind: &Kind| position.placed(kind.of(position.turn())) == 0;
        return R::GAME.kinds().iter().all(is_gone).then(|| Outcome::at_the_end(position));
    };
    let moves = position.moves();
    if moves.is_empty() {
        return Some(Outcome::at_the_end(position));
    }
    let (mut best, mut has_quiet_move) = (Outcome::Loss, false);
    for &mv in moves.iter() {
        if position.taken(mv).is_empty() {
            has_quiet_move = true;
        } else if best < Outcome::Win {
            best = best.max(!fresh_outcome(&position.after(mv))?);
        }
    }
    Some(if has_quiet_move && best < Outcome::Win {
        best.max(table.outcome(position))
    } else {
        best
    })
}

/// The same with its distance.
fn fresh_value<R: Tabled>(position: &R) -> Option<Value> {
    let (outcome, moves) = (fresh_outcome(position)?, position.moves());
    if outcome == Outcome::Draw || moves.is_empty() {
        return Some(Value::new(outcome, 0));
    }
    let table = R::tables().of(position)?;
    let (mut best, mut is_stored) = (Value::WORST, false);
    for &mv in moves.iter() {
        let next = position.after(mv);
        if table.has_distances() && next.count().plies > 0 && position.taken(mv).is_empty() {
            is_stored = true;
        } else if !fresh_outcome(&next)? == outcome {
            best = best.max(leading_to(&next)?);
        }
        if best == Value::new(Outcome::Win, 1) {
            return Some(best);
        }
    }
    Some(if is_stored { best.max(Value::new(outcome, table.distance(position))) } else { best })
}

/// The value of the move that leads to `next`.
fn leading_to<R: Tabled>(next: &R) -> Option<Value> {
    Some(match next.count().plies {
        0 => Value::new(!fresh_outcome(next)?, 1),
        _ => fresh_value(next)?.a_ply_earlier(),
    })
}
