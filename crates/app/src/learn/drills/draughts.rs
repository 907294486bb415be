//! The moves that beginners try in draughts, rule by rule.

use damier_engine::Playable;
use damier_rules::Kind::Man;
use damier_rules::{Letters, Refusal, Remark, Square};

use super::playout::{Playout, advance};
use super::recipe::{Recipe, any_move, beyond, captures, is_empty, is_own, leaps, moves};
use crate::learn::Tried;

const STEPS: [(i8, i8); 2] = [(-1, 1), (1, 1)];
const JUMPS: [(i8, i8); 4] = [(-2, 2), (2, 2), (-2, -2), (2, -2)];

pub fn recipes<R: Playable>() -> Vec<Recipe<R>> {
    let step = ["not-diagonal", "occupied"];
    let jump = ["jump-own-piece", "occupied"];
    let slipping = || Playout::ordinary().with_slips();
    vec![
        Recipe::new("light-square", ["occupied", "man-backward"], straight_steps, any_move),
        Recipe::new("not-diagonal", ["occupied", "man-backward"], straight_leaps, any_move),
        Recipe::new("occupied", ["not-diagonal", "man-backward"], steps, any_move),
        Recipe::new("man-backward", step, retreats, backward_captures).played(slipping()),
        Recipe::new("man-too-far", step, forward_jumps, captures),
        Recipe::new("jump-own-piece", step, forward_jumps, captures),
        Recipe::new("jump-two-pieces", jump, long_jumps, long_captures).played(slipping()),
        Recipe::new("must-capture", ["man-backward", "occupied"], shirking, steps_in_contact),
        Recipe::new("capture-unfinished", jump, stopping_short, long_captures).played(slipping()),
        Recipe::new("must-capture-most", jump, small_captures, best_captures).played(slipping()),
        Recipe::new("jump-twice", step, jumping_back, long_captures).played(slipping()),
        Recipe::new("ambiguous", ["unreadable", "must-capture-most"], brief, brief)
            .played(breakthrough()),
    ]
}

/// Careless games, in which men break through to the far row while the board is still full.
pub fn breakthrough<R: Playable>() -> Playout<R> {
    Playout { from: 20..50, until: 110, routs: true, ..Playout::ordinary() }
        .with_slips()
        .lured(|position, mv| 2 * advance(position, R::ends(mv).1))
}

/// How many pieces the side to move must take.
pub fn most<R: Playable>(position: &R) -> usize {
    position.moves().first().map_or(0, |&mv| position.taken(mv).len())
}

/// Whole captures of one piece, where another capture takes more.
pub fn small_captures<R: Playable>(position: &R) -> Vec<Tried> {
    if most(position) < 2 {
        return Vec::new();
    }
    leaps(position, &[Man], &JUMPS, |from, to| {
        let is_jump = from.between(to).all(|at| !is_empty(position, at) && !is_own(position, at));
        let verdict = || position.read_move(&brief_text::<R>(from, to), Letters::English);
        is_jump && verdict().as_ref().map_err(Refusal::id) == Err("must-capture-most")
    })
}

fn best_captures<R: Playable>(position: &R) -> Vec<Tried> {
    if small_captures(position).is_empty() { Vec::new() } else { any_move(position) }
}

/// The men's `shapes`, in positions with no capture to distract from them.
fn calm<R: Playable>(position: &R, shapes: &[(i8, i8)], must_be_empty: bool) -> Vec<Tried> {
    if most(position) > 0 {
        return Vec::new();
    }
    leaps(position, &[Man], shapes, |_, to| is_empty(position, to) == must_be_empty)
}

fn straight_steps<R: Playable>(position: &R) -> Vec<Tried> {
    calm(position, &[(0, 1), (-1, 0), (1, 0)], true)
}

fn straight_leaps<R: Playable>(position: &R) -> Vec<Tried> {
    calm(position, &[(0, 2), (-2, 0), (2, 0)], true)
}

fn steps<R: Playable>(position: &R) -> Vec<Tried> {
    calm(position, &STEPS, false)
}

fn retreats<R: Playable>(position: &R) -> Vec<Tried> {
    calm(position, &[(-1, -1), (1, -1)], true)
}

fn forward_jumps<R: Playable>(position: &R) -> Vec<Tried> {
    calm(position, &JUMPS[..2], true)
}

fn long_jumps<R: Playable>(position: &R) -> Vec<Tried> {
    let mut tries = calm(position, &[(-3, 3), (3, 3)], true);
    let is_enemy = |at| !is_empty(position, at) && !is_own(position, at);
    tries.retain(|tried| matches!(*tried.route(), [from, to] if from.between(to).all(is_enemy)));
    tries
}

fn backward_captures<R: Playable>(position: &R) -> Vec<Tried> {
    moves(position, |mv| position.remark(mv) == Some(Remark::BackwardCapture))
}

fn long_captures<R: Playable>(position: &R) -> Vec<Tried> {
    if most(position) < 2 { Vec::new() } else { any_move(position) }
}

fn shirking<R: Playable>(position: &R) -> Vec<Tried> {
    if most(position) == 0 {
        return Vec::new();
    }
    leaps(position, &[Man], &STEPS, |_, to| is_empty(position, to))
}

/// Plain moves, where a man touches an enemy that it cannot take.
fn steps_in_contact<R: Playable>(position: &R) -> Vec<Tried> {
    let is_enemy = |at| !is_empty(position, at) && !is_own(position, at);
    let touches =
        |from| STEPS.iter().filter_map(|&step| beyond(position, from, step)).any(is_enemy);
    let is_in_contact = position.pieces().any(|(at, _)| is_own(position, at) && touches(at));
    if is_in_contact { calm(position, &STEPS, true) } else { Vec::new() }
}

/// The route of each capture of several pieces, once `change` has spoilt it.
fn spoilt<R: Playable>(position: &R, change: fn(&mut Vec<Square>)) -> Vec<Tried> {
    if most(position) < 2 {
        return Vec::new();
    }
    let spoil = |&mv| {
        let mut route = position.route(mv);
        change(&mut route);
        Tried::Pointed(route)
    };
    position.moves().iter().map(spoil).collect()
}

fn stopping_short<R: Playable>(position: &R) -> Vec<Tried> {
    spoilt(position, |route| route.truncate(route.len() - 1))
}

fn jumping_back<R: Playable>(position: &R) -> Vec<Tried> {
    spoilt(position, |route| route.push(route[route.len() - 2]))
}

/// Captures of several pieces, typed as their two ends alone.
fn brief<R: Playable>(position: &R) -> Vec<Tried> {
    if most(position) < 2 {
        return Vec::new();
    }
    let moves = position.moves();
    let ends = moves.iter().map(|&mv| R::ends(mv));
    ends.map(|(from, to)| Tried::Typed(brief_text::<R>(from, to))).collect()
}

fn brief_text<R: Playable>(from: Square, to: Square) -> String {
    format!("{}x{}", R::GAME.square_name(from), R::GAME.square_name(to))
}
