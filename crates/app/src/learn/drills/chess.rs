//! The moves that beginners try in chess, rule by rule.

use damier_engine::Playable;
use damier_rules::Kind::{Bishop, King, Knight, Pawn, Queen, Rook};
use damier_rules::{Kind, Letters, Remark, Square};

use super::castling;
use super::playout::{Playout, advance};
use super::recipe::{
    AROUND, Recipe, any_move, captures, is_empty, is_own, leaps, mover, moves, own,
};
use crate::learn::Tried;

const SLIDERS: [Kind; 3] = [Bishop, Rook, Queen];
const OFFICERS: [Kind; 4] = [Knight, Bishop, Rook, Queen];
const DIAGONALLY: [(i8, i8); 2] = [(-1, 1), (1, 1)];

pub fn recipes<R: Playable>() -> Vec<Recipe<R>> {
    let shape = ["wrong-shape", "path-blocked"];
    let walk = ["pawn-backward", "pawn-blocked"];
    let mut recipes = vec![
        Recipe::new("own-piece", shape, onto_own, captures),
        Recipe::new("wrong-shape", ["path-blocked", "own-piece"], astray, officer_moves),
        Recipe::new("path-blocked", ["wrong-shape", "own-piece"], lines, long_moves),
        Recipe::new("pawn-backward", ["pawn-double-step", "own-piece"], retreats, pawn_moves),
        Recipe::new("pawn-double-step", walk, double_steps, double_steps),
        Recipe::new("pawn-blocked", ["pawn-backward", "pawn-needs-capture"], pushes, pawn_moves),
        Recipe::new("pawn-needs-capture", walk, pawn_diagonals, pawn_diagonals),
        Recipe::new("en-passant-expired", walk, passing_by, passing_by).played(pawn_storm()),
        Recipe::new("promotion-needed", walk, unnamed_promotions, promotions)
            .played(Playout { slips: false, ..Playout::to_the_end() }.lured(pawn_race)),
        Recipe::new("king-into-check", ["wrong-shape", "own-piece"], king_steps, king_steps),
        Recipe::new("still-in-check", shape, ignoring_check, answering_check)
            .played(Playout::ordinary().with_slips()),
        Recipe::new("pinned", shape, shield_moves, shield_moves),
        Recipe::new("ambiguous", ["unreadable", "wrong-shape"], twins, twins),
    ];
    recipes.extend(castling::recipes());
    recipes
}

/// Games in which pawns run far, so that others pass them.
pub fn pawn_storm<R: Playable>() -> Playout<R> {
    Playout { from: 4..30, ..Playout::ordinary() }.with_slips().lured(|position, mv| {
        let is_fifth = advance(position, R::ends(mv).1) == 4;
        if is_fifth && mover(position, mv) == Some(Pawn) { 6 } else { 0 }
    })
}

pub fn is_en_passant<R: Playable>(position: &R, mv: R::Move) -> bool {
    position.remark(mv) == Some(Remark::EnPassant)
}

fn pawn_race<R: Playable>(position: &R, mv: R::Move) -> i32 {
    let is_pawn = mover(position, mv) == Some(Pawn);
    if is_pawn && position.move_number() > 10 { advance(position, R::ends(mv).1) } else { 0 }
}

fn pointed(from: Square, to: Square) -> Tried {
    Tried::Pointed(vec![from, to])
}

/// Whether a piece of this kind could go from one square to the other on an empty board.
fn has_shape(kind: Kind, from: Square, to: Square) -> bool {
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    let (straight, diagonal) = (files * ranks == 0, files == ranks);
    match kind {
        Knight => files * ranks == 2,
        Bishop => diagonal,
        Rook => straight,
        _ => straight || diagonal,
    }
}

/// The mover's pieces of these `kinds` going to any square but their own side's, as `keep` allows.
fn anywhere<R: Playable>(
    position: &R,
    kinds: &[Kind],
    keep: impl Fn(Kind, Square, Square) -> bool,
) -> Vec<Tried> {
    let targets: Vec<Square> =
        R::GAME.squares().iter().filter(|&at| !is_own(position, at)).collect();
    let mut tries = Vec::new();
    for (from, piece) in position.pieces() {
        if piece.side == position.turn() && kinds.contains(&piece.kind) {
            let kept = targets.iter().filter(|&&to| keep(piece.kind, from, to));
            tries.extend(kept.map(|&to| pointed(from, to)));
        }
    }
    tries
}

fn onto_own<R: Playable>(position: &R) -> Vec<Tried> {
    let protectors =
        |to| position.attackers(to, position.turn()).iter().map(move |from| (from, to));
    let pairs = own(position, &[Pawn, Knight, Bishop]).into_iter().flat_map(protectors);
    pairs.map(|(from, to)| pointed(from, to)).collect()
}

/// A short, unobstructed move that only another kind of piece could make.
fn astray<R: Playable>(position: &R) -> Vec<Tried> {
    anywhere(position, &OFFICERS, |kind, from, to| {
        from.distance(to) == 2
            && !has_shape(kind, from, to)
            && from.between(to).all(|at| is_empty(position, at))
    })
}

fn lines<R: Playable>(position: &R) -> Vec<Tried> {
    anywhere(position, &SLIDERS, |kind, from, to| {
        has_shape(kind, from, to)
            && from.between(to).filter(|&at| !is_empty(position, at)).count() == 1
    })
}

fn officer_moves<R: Playable>(position: &R) -> Vec<Tried> {
    moves(position, |mv| mover(position, mv).is_some_and(|kind| OFFICERS.contains(&kind)))
}

fn long_moves<R: Playable>(position: &R) -> Vec<Tried> {
    moves(position, |mv| {
        let (from, to) = R::ends(mv);
        mover(position, mv) == Some(Knight) || from.between(to).count() > 1
    })
}

fn pawn_moves<R: Playable>(position: &R) -> Vec<Tried> {
    moves(position, |mv| mover(position, mv) == Some(Pawn))
}

fn retreats<R: Playable>(position: &R) -> Vec<Tried> {
    leaps(position, &[Pawn], &[(0, -1), (-1, -1), (1, -1)], |from, to| {
        !is_own(position, to) && is_empty(position, to) == (from.file() == to.file())
    })
}

fn double_steps<R: Playable>(position: &R) -> Vec<Tried> {
    let is_open = |from: Square, to| from.between(to).chain([to]).all(|at| is_empty(position, at));
    leaps(position, &[Pawn], &[(0, 2)], is_open)
}

fn pushes<R: Playable>(position: &R) -> Vec<Tried> {
    leaps(position, &[Pawn], &[(0, 1), (0, 2)], |_, _| true)
}

fn pawn_diagonals<R: Playable>(position: &R) -> Vec<Tried> {
    leaps(position, &[Pawn], &DIAGONALLY, |_, _| true)
}

/// A pawn on its fifth rank goes behind the enemy pawn beside it.
fn passing_by<R: Playable>(position: &R) -> Vec<Tried> {
    let (us, mut tries) = (position.turn(), Vec::new());
    let (fifth, sixth) = us.pick((4, 5), (3, 2));
    let holds = |file, side| {
        Square::new(file, fifth).filter(|&at| position.piece_at(at) == Some(Pawn.of(side)))
    };
    for from in (0..8).filter_map(|file| holds(file, us)) {
        let beside = [from.file().wrapping_sub(1), from.file() + 1];
        let passed = beside.into_iter().filter(|&file| holds(file, !us).is_some());
        let targets = passed.filter_map(|file| Square::new(file, sixth));
        tries.extend(targets.filter(|&to| is_empty(position, to)).map(|to| pointed(from, to)));
    }
    tries
}

fn written_promotions<R: Playable>(position: &R) -> Vec<String> {
    let moves = position.moves();
    let promotions = moves.iter().filter(|&&mv| position.becomes(mv).is_some());
    promotions.map(|&mv| position.write_move(mv, Letters::English)).collect()
}

fn promotions<R: Playable>(position: &R) -> Vec<Tried> {
    written_promotions(position).into_iter().map(Tried::Typed).collect()
}

fn unnamed_promotions<R: Playable>(position: &R) -> Vec<Tried> {
    let unnamed = |text: &String| Some(Tried::Typed(text.split_once('=')?.0.to_owned()));
    written_promotions(position).iter().filter_map(unnamed).collect()
}

/// The steps of a king who has an attacked square beside him.
fn king_steps<R: Playable>(position: &R) -> Vec<Tried> {
    let steps = leaps(position, &[King], &AROUND, |_, to| !is_own(position, to));
    let is_attacked = |&to: &Square| !position.attackers(to, !position.turn()).is_empty();
    let is_in_danger = steps.iter().filter_map(|step| step.route().last()).any(is_attacked);
    if is_in_danger { steps } else { Vec::new() }
}

fn ignoring_check<R: Playable>(position: &R) -> Vec<Tried> {
    if position.check().is_none() { Vec::new() } else { anywhere(position, &OFFICERS, has_shape) }
}

fn answering_check<R: Playable>(position: &R) -> Vec<Tried> {
    if position.check().is_none() { Vec::new() } else { any_move(position) }
}

/// The moves of the pieces that stand, alone or with one other, between their king and an enemy.
fn shield_moves<R: Playable>(position: &R) -> Vec<Tried> {
    let Some(&king) = own(position, &[King]).first() else { return Vec::new() };
    let mut shields = Vec::new();
    for (at, piece) in position.pieces() {
        let is_enemy = piece.side != position.turn() && SLIDERS.contains(&piece.kind);
        if is_enemy && has_shape(piece.kind, at, king) {
            let between: Vec<_> = king.between(at).filter(|&at| !is_empty(position, at)).collect();
            if between.len() <= 2 {
                shields.extend(between.into_iter().filter(|&at| is_own(position, at)));
            }
        }
    }
    if shields.is_empty() {
        return Vec::new();
    }
    anywhere(position, &OFFICERS, |kind, from, to| {
        shields.contains(&from) && has_shape(kind, from, to)
    })
}

/// A move by a knight or a rook typed without saying which of the two makes it.
fn twins<R: Playable>(position: &R) -> Vec<Tried> {
    let pairs = [Knight, Rook].map(|kind| Some(kind).filter(|_| own(position, &[kind]).len() > 1));
    let brief = |&mv: &R::Move| {
        let kind = mover(position, mv).filter(|&kind| pairs.contains(&Some(kind)))?;
        let takes = if position.taken(mv).is_empty() { "" } else { "x" };
        let (letter, to) = (Letters::English.of(kind), R::GAME.square_name(R::ends(mv).1));
        Some(Tried::Typed(format!("{letter}{takes}{to}")))
    };
    position.moves().iter().filter_map(brief).collect()
}
