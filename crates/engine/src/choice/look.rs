//! The cues that mean the same in both games: what a person notices of a position, and of each move.

use std::ops::Range;

use damier_rules::{Game, Side, Square, Squares};

use super::threats::{Threat, Threats, exchange};
use crate::cues::{Cues, grade};
use crate::playable::{Playable, centrality, relative_rank};
use crate::score::{Score, UNIT};

/// The numbers of the cues of a position and of a move, then of those that only one game has.
const POSITION: Range<usize> = 0..104;
const MOVE: Range<usize> = POSITION.end..POSITION.end + 974;
const OWN_POSITION: Range<usize> = MOVE.end..MOVE.end + 773;
const OWN_MOVE: Range<usize> = OWN_POSITION.end..OWN_POSITION.end + 2_370;
/// How many cues there are.
pub const CUES: usize = OWN_MOVE.end;

const RATINGS: [i32; 7] = [850, 1000, 1150, 1300, 1450, 1600, 1750];
/// The steps by which a move's score falls short of the best one.
const LOSSES: [Score; 19] =
    [1, 8, 16, 25, 35, 48, 62, 80, 100, 130, 170, 220, 280, 360, 460, 600, 800, 1200, 5000];
const LEADS: [Score; 12] = [-5000, -900, -500, -250, -120, -40, 40, 120, 250, 500, 900, 5000];

/// A move's score before any reply, and once the captures that follow it are over.
#[derive(Clone, Copy)]
pub struct Glance<R: Playable> {
    pub mv: R::Move,
    pub at_once: Score,
    pub after_captures: Score,
}

/// Who looks at a position.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub rating: u16,
    /// Whether the cues that only this game has apply. They do not to a small game.
    pub knows_game: bool,
    /// Whether the moves that led to the position count, if the game has any.
    pub saw_moves: bool,
}

/// The cues that hold in a position, and for each of its moves.
pub struct Look {
    cues: Vec<u16>,
    /// Where the position's end, and then each move's.
    ends: Vec<u32>,
}

impl Look {
    pub fn at<R: Playable>(game: &Game<R>, glances: &[Glance<R>], viewer: Viewer) -> Look {
        let (scene, position) = (Scene::new(game, glances, viewer), game.position());
        let mut cues = Vec::with_capacity(64 * (glances.len() + 1));
        scene.note_position(&mut Cues::new(&mut cues, POSITION));
        if scene.viewer.knows_game {
            position.position_cues(&mut Cues::new(&mut cues, OWN_POSITION));
        }
        let mut ends = vec![cues.len() as u32];
        for glance in glances {
            scene.note_move(glance, &mut Cues::new(&mut cues, MOVE));
            if scene.viewer.knows_game {
                position.move_cues(glance.mv, &mut Cues::new(&mut cues, OWN_MOVE));
            }
            ends.push(cues.len() as u32);
        }
        cues.shrink_to_fit();
        Look { cues, ends }
    }

    pub fn position(&self) -> &[u16] {
        &self.cues[..self.ends[0] as usize]
    }

    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        self.ends.windows(2).map(|ends| &self.cues[ends[0] as usize..ends[1] as usize])
    }
}

/// A move of the game so far.
#[derive(Clone, Copy)]
struct Past {
    from: Square,
    to: Square,
    gain: Score,
}

/// What is worked out once for all the moves.
struct Scene<'a, R: Playable> {
    position: &'a R,
    side: Side,
    viewer: Viewer,
    glances: &'a [Glance<R>],
    /// The best scores at once, at once but for the material, and after the captures.
    best: [Score; 3],
    ours: Threats,
    theirs: Threats,
    /// The other side's last move, and our own.
    last: Option<Past>,
    own_last: Option<Past>,
    /// The positions that could come back.
    earlier: &'a [R],
}

impl<'a, R: Playable> Scene<'a, R> {
    fn new(game: &'a Game<R>, glances: &'a [Glance<R>], viewer: Viewer) -> Self {
        let position = game.position();
        let played = if viewer.saw_moves { game.moves().len() } else { 0 };
        let past = |plies_ago| {
            let ply = played.checked_sub(plies_ago)?;
            let (from, to) = R::ends(game.moves()[ply]);
            Some(Past { from, to, gain: game.positions()[ply].gain(game.moves()[ply]) })
        };
        let best = |index: usize| glances.iter().map(|it| scores(position, it)[index]).max();
        Scene {
            position,
            side: position.turn(),
            viewer: Viewer { knows_game: viewer.knows_game && R::HAS_OWN_CUES, ..viewer },
            glances,
            best: [0, 1, 2].map(|index| best(index).unwrap_or(0)),
            ours: Threats::of(position),
            theirs: Threats::of_other(position).unwrap_or_default(),
            last: past(1),
            own_last: past(2),
            earlier: &game.positions()
                [played.saturating_sub(position.count().plies.into())..played],
        }
    }

    fn note_position(&self, cues: &mut Cues) {
        let position = self.position;
        // Each step of rating adds a cue to those below it, so that neighbours share most weights.
        cues.note_each([8], (0..=grade(self.viewer.rating.into(), &RATINGS)).map(|step| [step]));
        cues.note([2], [self.viewer.knows_game.into()]);
        cues.note([13], [grade(in_pawns::<R>(position.material()), &LEADS)]);
        cues.note([13], [grade(in_pawns::<R>(self.best[2]), &LEADS)]);
        cues.note([13], [grade(in_pawns::<R>(position.material() + self.ours.gain()), &LEADS)]);
        cues.note(
            [11],
            [position.pieces().count() as i32 * 10 / R::default().pieces().count() as i32],
        );
        cues.note([10], [grade(position.move_number() as i32, &[2, 3, 4, 6, 8, 11, 15, 22, 35])]);
        cues.note([2], [position.is_forced().into()]);
        cues.note([6], [size::<R>(self.ours.gain())]);
        cues.note([6, 2], [size::<R>(self.theirs.gain()), self.theirs.wins_at_once.into()]);
        cues.note([7], [self.last.map_or(6, |last| size::<R>(last.gain))]);
        cues.note([7], [self.own_last.map_or(6, |last| size::<R>(last.gain))]);
    }

    fn note_move(&self, glance: &Glance<R>, cues: &mut Cues) {
        let (mv, next) = (glance.mv, self.position.after(glance.mv));
        let (replies, threats) = (Threats::of(&next), Threats::of_other(&next));
        self.note_scores(glance, cues);
        self.note_shape(mv, cues);
        self.note_exchange(mv, &next, cues);
        self.note_safety(mv, &replies, cues);
        self.note_attack(mv, &replies, threats, cues);
        self.note_history(mv, &next, threats, cues);
    }

    fn note_scores(&self, glance: &Glance<R>, cues: &mut Cues) {
        for (score, best) in scores(self.position, glance).into_iter().zip(self.best) {
            cues.note([20], [grade(in_pawns::<R>(best - score), &LOSSES)]);
        }
        let better = self.glances.iter().filter(|it| it.after_captures > glance.after_captures);
        cues.note([9], [grade(better.count() as i32, &[1, 2, 3, 4, 6, 9, 13, 20])]);
        cues.note([13], [grade(in_pawns::<R>(glance.after_captures), &LEADS)]);
        cues.note([13], [grade(in_pawns::<R>(glance.after_captures - glance.at_once), &LEADS)]);
    }

    /// Which piece goes how far, which way, and where.
    fn note_shape(&self, mv: R::Move, cues: &mut Cues) {
        let ((from, to), piece) = (R::ends(mv), self.piece(mv));
        let victim = self.position.taken(mv).iter().min_by_key(|&at| from.distance(at));
        let [length, way, _] = path::<R>(from, victim.unwrap_or(to), self.side);
        cues.note([5, 6, 3, 2], [piece, length, way, victim.is_some().into()]);
        let rank = |at| i32::from(relative_rank::<R>(at, self.side) * 7 / (R::GAME.size() - 1));
        cues.note([5, 8], [piece, rank(from)]);
        cues.note([5, 8], [piece, rank(to)]);
        let inward = i32::from(centrality::<R>(to)) - i32::from(centrality::<R>(from));
        cues.note([5, 7], [piece, inward + 3]);
    }

    /// What the move takes, and what stands around its two squares.
    fn note_exchange(&self, mv: R::Move, next: &R, cues: &mut Cues) {
        let ((from, to), piece, position) = (R::ends(mv), self.piece(mv), self.position);
        let (gain, net) = (position.gain(mv), exchange(position, mv));
        let outcome = net.signum() + 1;
        cues.note([5, 6, 3], [piece, size::<R>(gain), outcome]);
        cues.note([11, 2], [5 + net.signum() * size::<R>(net.abs()), (gain > 0).into()]);
        cues.note([6, 2], [size::<R>(self.ours.gain() - net.max(0)), (gain > 0).into()]);
        let is_check = !R::MUST_CAPTURE && next.is_forced();
        cues.note_each([5, 3], is_check.then_some([piece, outcome]));
        for (position, at) in [(position, from), (next, to)] {
            // In draughts no piece guards another, and the exchange already tells what is attacked.
            let count = |side| if R::MUST_CAPTURE { 0 } else { position.attackers(at, side).len() };
            cues.note([5, 3, 3], [piece, count(!self.side) as i32, count(self.side) as i32]);
        }
    }

    /// What the move saves or leaves hanging, and how hard that is to see.
    fn note_safety(&self, mv: R::Move, replies: &Threats, cues: &mut Cues) {
        let ((from, to), before) = (R::ends(mv), &self.theirs);
        cues.note([6, 6], [size::<R>(before.gain()), size::<R>(replies.gain())]);
        let peril =
            i32::from(before.attacked.contains(from)) + i32::from(before.hanging.contains(from));
        let is_worst = before.worst.is_some_and(|threat| threat.at == from);
        cues.note([5, 4], [self.piece(mv), peril + i32::from(is_worst)]);
        let cause = |threat: Threat| match threat.at {
            at if at == to => 0,
            at if before.hanging.contains(at) => 1,
            at if before.attacked.contains(at) => 2,
            _ => 3,
        };
        let left = replies.worst;
        cues.note_each([6, 4], left.map(|it| [size::<R>(it.gain), cause(it)]));
        cues.note_each([6, 3, 3], left.map(|it| path::<R>(it.from, it.at, !self.side)));
        let has_just_moved = |it: Threat| self.last.map_or(2, |last| (last.to == it.from).into());
        cues.note_each([4, 3], left.map(|it| [cause(it), has_just_moved(it)]));
        cues.note([3, 3], [before.hanging.len() as i32, replies.hanging.len() as i32]);
        cues.note([2, 2], [before.wins_at_once.into(), replies.wins_at_once.into()]);
        cues.note([3, 3], [before.checks, replies.checks]);
        let takes_attacker =
            before.worst.is_some_and(|it| self.position.taken(mv).contains(it.from));
        cues.note([2], [takes_attacker.into()]);
    }

    /// What the move threatens, and how much room it leaves each side.
    fn note_attack(&self, mv: R::Move, replies: &Threats, after: Option<Threats>, cues: &mut Cues) {
        let (before, to) = (&self.ours, R::ends(mv).1);
        let new = |after: Squares, before: Squares| (after - before).len() as i32;
        let worst = after.and_then(|it| it.worst);
        cues.note_each(
            [6, 2, 2],
            worst.map(|it| {
                let is_old = before.hanging.contains(it.at);
                [size::<R>(it.gain), (it.from == to).into(), is_old.into()]
            }),
        );
        cues.note_each(
            [3, 3],
            after.map(|it| [new(it.hanging, before.hanging), new(it.attacked, before.attacked)]),
        );
        cues.note_each(
            [2, 2],
            after.map(|it| [before.wins_at_once.into(), it.wins_at_once.into()]),
        );
        cues.note_each([3, 3], after.map(|it| [before.checks, it.checks]));
        let room = |it: Threats| [grade(it.moves - before.moves, &[-6, -3, -1, 0, 1, 3, 5, 8])];
        // A compulsory capture leaves few moves, which says nothing of the room.
        cues.note_each([9], after.filter(|_| !R::MUST_CAPTURE).map(room));
        let answers = if R::MUST_CAPTURE && replies.moves > 0 { i32::MAX } else { replies.moves };
        cues.note([6], [grade(answers, &[1, 2, 3, 5, 9])]);
    }

    /// How the move bears on the last two.
    fn note_history(&self, mv: R::Move, next: &R, after: Option<Threats>, cues: &mut Cues) {
        let ((from, to), taken) = (R::ends(mv), self.position.taken(mv));
        let apart = |a: Square, b| i32::from(a.distance(b));
        cues.note_each([6, 6], self.last.map(|it| [apart(from, it.to), apart(to, it.to)]));
        cues.note_each([4], self.last.map(|it| [apart(to, it.from)]));
        let retaken = self.last.filter(|it| taken.contains(it.to));
        cues.note_each([6, 5], retaken.map(|it| [size::<R>(it.gain), self.piece(mv)]));
        let answers = |last: Past| {
            let flees = self.position.attackers(from, !self.side).contains(last.to);
            let chases = |it: Threats| {
                i32::from(it.attacked.contains(last.to)) + i32::from(it.hanging.contains(last.to))
            };
            [flees.into(), after.map_or(0, chases)]
        };
        cues.note_each([2, 3], self.last.map(answers));
        cues.note_each([5, 5], self.own_last.map(|it| [apart(from, it.to), apart(to, it.to)]));
        let follows_up = |last: Past| {
            let is_prepared = !R::MUST_CAPTURE && next.attackers(to, self.side).contains(last.to);
            [
                (from == last.to).into(),
                (to == last.from).into(),
                is_prepared.into(),
                (!taken.is_empty()).into(),
            ]
        };
        cues.note_each([2, 2, 2, 2], self.own_last.map(follows_up));
        let is_opened = |last: Past| from.between(to).any(|at| at == last.from);
        cues.note([2, 2], [self.last, self.own_last].map(|it| it.is_some_and(is_opened).into()));
        cues.note([3], [self.earlier.iter().filter(|it| it.repeats(next)).count() as i32]);
    }

    /// The moving piece by its worth, from a chess king at 0 to a queen at 4.
    fn piece(&self, mv: R::Move) -> i32 {
        let piece = self.position.piece_at(R::ends(mv).0);
        grade(piece.map_or(0, |piece| piece.kind.value().into()), &[1, 3, 5, 9])
    }
}

fn scores<R: Playable>(position: &R, glance: &Glance<R>) -> [Score; 3] {
    [glance.at_once, glance.at_once - position.gain(glance.mv), glance.after_captures]
}

/// A score as it would feel in chess. Losing a man is as plain a blunder as losing two pawns.
fn in_pawns<R: Playable>(score: Score) -> Score {
    score * (2 * UNIT / R::BLUNDER)
}

/// An amount of material, from nothing at 0 to about a queen at 5.
fn size<R: Playable>(material: Score) -> i32 {
    grade(in_pawns::<R>(material) / UNIT, &[1, 2, 3, 4, 7])
}

/// The length of a path less one; whether it goes back, sideways or forward for `side`; and whether
/// it is straight, diagonal or neither.
fn path<R: Playable>(from: Square, to: Square, side: Side) -> [i32; 3] {
    let rise = i32::from(relative_rank::<R>(to, side)) - i32::from(relative_rank::<R>(from, side));
    let shape = match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
        (0, _) | (_, 0) => 0,
        (files, ranks) if files == ranks => 1,
        _ => 2,
    };
    [i32::from(from.distance(to)) - 1, rise.signum() + 1, shape]
}
