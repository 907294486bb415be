//! What makes a solution hard for a person to see. Nothing is searched, and the computer's own
//! evaluation has no part, so a rating does not change when the computer does.

use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_engine::score::{Score, UNIT};
use damier_rules::{Kind, Square};

use crate::learn::puzzles::{is_lost, steps};

pub const COUNT: usize = 59;

/// How a move strikes a person who has not looked ahead.
#[derive(Clone, Copy)]
struct Glance {
    /// What it takes or promotes to, in pawns or men.
    gain: f32,
    /// The same, less the piece itself if that can then be taken.
    profit: f32,
    forces: bool,
    is_safe: bool,
}

impl Glance {
    fn at<R: Playable>(position: &R, mv: R::Move) -> Glance {
        let gain = position.gain(mv);
        let kept = |&least: &Score| position.see_at_least(mv, least * UNIT);
        let profit = [9, 5, 3, 2, 1, 0, -2].into_iter().find(kept).unwrap_or(-4);
        let forces = position.after(mv).is_forced();
        Glance { gain: (gain / UNIT) as f32, profit: profit as f32, forces, is_safe: profit >= 0 }
    }

    /// How obvious it looks.
    fn appeal(self) -> f32 {
        let flag = |holds| f32::from(u8::from(holds));
        2.5 * flag(self.forces) + 1.2 * flag(self.gain > 0.0) + 0.1 * self.gain + 0.35 * self.profit
    }
}

/// One of the solver's turns.
struct Turn {
    played: Glance,
    others: Vec<Glance>,
    kind: Option<Kind>,
    to: Square,
    length: f32,
    is_backward: bool,
    /// How many replies it leaves.
    replies: usize,
}

impl Turn {
    fn new<R: Playable>(position: &R, mv: R::Move) -> Turn {
        let ((from, to), moves) = (R::ends(mv), position.moves());
        let others = moves.iter().filter(|&&other| other != mv);
        Turn {
            played: Glance::at(position, mv),
            others: others.map(|&other| Glance::at(position, other)).collect(),
            kind: position.piece_at(from).map(|piece| piece.kind),
            to,
            length: distance(from, to),
            is_backward: position.turn().pick(to.rank() < from.rank(), to.rank() > from.rank()),
            replies: position.after(mv).moves().len(),
        }
    }

    /// How unlikely the move is to be tried first.
    fn surprise(&self) -> f32 {
        let own = self.played.appeal();
        log(self.others.iter().map(|other| (other.appeal() - own).exp()).sum())
    }

    fn rivals(&self, is_one: impl Fn(&Glance) -> bool) -> f32 {
        log(self.others.iter().filter(|other| is_one(other)).count() as f32)
    }

    fn is_quiet(&self) -> bool {
        !self.played.forces && self.played.gain == 0.0
    }
}

/// The logarithm of one more than `count`.
fn log(count: f32) -> f32 {
    count.ln_1p()
}

fn distance(a: Square, b: Square) -> f32 {
    a.distance(b).into()
}

/// The most that the side to move can take and keep.
fn best_profit<R: Playable>(position: &R) -> f32 {
    let moves = position.moves();
    let takes = moves.iter().filter(|&&mv| position.gain(mv) > 0);
    takes.map(|&mv| Glance::at(position, mv).profit).fold(0.0, f32::max)
}

/// Each feature by name. `solution` is not empty.
pub fn features<R: Playable>(
    start: &R,
    solution: &[R::Move],
    motifs: &[Motif],
) -> [(&'static str, f32); COUNT] {
    let steps: Vec<(R, R::Move)> = steps(start, solution).collect();
    let turns: Vec<Turn> = steps.iter().step_by(2).map(|(now, mv)| Turn::new(now, *mv)).collect();
    let (first, last, moves) = (&turns[0], &turns[turns.len() - 1], turns.len() as f32);
    let end = solution.iter().fold(*start, |position, &mv| position.after(mv));
    let lead = if end.turn() == start.turn() { end.material() } else { -end.material() };

    let flag = |holds: bool| f32::from(u8::from(holds));
    let count =
        |is_one: &dyn Fn(&Turn) -> bool| log(turns.iter().filter(|it| is_one(it)).count() as f32);
    let has = |motif| flag(motifs.contains(&motif));
    let (mate, material) = (flag(is_lost(&end)), flag(!is_lost(&end)));
    let switches =
        steps.windows(3).step_by(2).filter(|it| R::ends(it[0].1).1 != R::ends(it[2].1).0);
    let replies = || steps.iter().skip(1).step_by(2);
    let free_replies = replies().filter(|(now, mv)| now.gain(*mv) == 0 && !now.is_forced());
    let later: f32 = turns[1..].iter().map(Turn::surprise).sum();
    let later_rivals =
        |is_one: &dyn Fn(&Glance) -> bool| turns[1..].iter().map(|turn| turn.rivals(is_one)).sum();
    let leaps: Vec<f32> = turns.windows(2).map(|pair| distance(pair[0].to, pair[1].to)).collect();
    let threat = start.pass().map_or(0.0, |passed| best_profit(&passed));
    [
        ("moves", log(moves.min(8.0))),
        ("one move", flag(turns.len() == 1)),
        ("three moves or more", flag(turns.len() >= 3)),
        ("wins the game", mate),
        ("moves to win the game", mate * log(moves)),
        ("material won", material * log(((lead - start.material()) / UNIT).max(0) as f32)),
        ("material at the end", material * (lead / UNIT).clamp(-3, 8) as f32),
        ("material at the start", (start.material() / UNIT).clamp(-9, 9) as f32),
        ("pieces", start.pieces().count().min(32) as f32),
        ("starts under force", flag(start.is_forced())),
        ("threat against the solver", log(threat)),
        ("first move's surprise", first.surprise()),
        ("later moves' surprise", log(later)),
        ("greatest surprise", turns.iter().map(Turn::surprise).fold(0.0, f32::max)),
        ("first move forces", flag(first.played.forces)),
        ("first move takes", flag(first.played.gain > 0.0)),
        ("first move's gain", first.played.gain),
        ("first move's profit", first.played.profit),
        ("first move is quiet", flag(first.is_quiet())),
        ("first move is unsafe", flag(!first.played.is_safe)),
        ("first move's length", first.length),
        ("first move goes back", flag(first.is_backward)),
        ("first move is a knight's", flag(first.kind == Some(Kind::Knight))),
        ("first move is a queen's", flag(first.kind == Some(Kind::Queen))),
        ("first move is a rook's", flag(first.kind == Some(Kind::Rook))),
        ("first move is a king's", flag(first.kind == Some(Kind::King))),
        ("other first moves", first.rivals(|_| true)),
        ("other forcing moves", first.rivals(|it| it.forces)),
        ("other safe forcing moves", first.rivals(|it| it.forces && it.is_safe)),
        ("other captures", first.rivals(|it| it.gain > 0.0)),
        ("other good captures", first.rivals(|it| it.profit >= 2.0)),
        ("later forcing moves", later_rivals(&|it| it.forces)),
        ("later safe forcing moves", later_rivals(&|it| it.forces && it.is_safe)),
        ("later good captures", later_rivals(&|it| it.profit >= 2.0)),
        ("replies to the first move", log(first.replies as f32)),
        ("replies to the last move", log(last.replies as f32)),
        ("free replies", log(free_replies.count() as f32)),
        ("left to be taken", log(steps.get(1).map_or(0.0, |(now, _)| best_profit(now)))),
        ("quiet moves", count(&Turn::is_quiet)),
        ("unsafe moves", count(&|it| !it.played.is_safe)),
        ("forcing moves", count(&|it| it.played.forces)),
        ("captures", count(&|it| it.played.gain > 0.0)),
        ("moves that go back", count(&|it| it.is_backward)),
        ("changes of piece", log(switches.count() as f32)),
        ("last move's profit", material * last.played.profit),
        ("last move's length", mate * last.length),
        ("replies that take", log(replies().filter(|(now, mv)| now.gain(*mv) > 0).count() as f32)),
        ("distance between moves", log(leaps.iter().sum())),
        ("same square again", flag(leaps.contains(&0.0))),
        ("back-rank mate", has(Motif::BackRankMate)),
        ("hanging piece", has(Motif::HangingPiece)),
        ("fork", has(Motif::Fork)),
        ("pin", has(Motif::Pin)),
        ("skewer", has(Motif::Skewer)),
        ("discovered attack", has(Motif::DiscoveredAttack)),
        ("deflection", has(Motif::Deflection)),
        ("attraction", has(Motif::Attraction)),
        ("sacrifice", has(Motif::Sacrifice)),
        ("promotion", has(Motif::Promotion)),
    ]
}
