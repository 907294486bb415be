//! The tactics of draughts. Most rest on the rule that a capture must be made.

use damier_rules::{Ending, Kind, Side, Square};

use super::line::PlayedMove;
use super::pieces::{attacked_by, pieces_of};
use super::{Placed, PlayedLine, Tactic};
use crate::{Playable, relative_rank};

/// A series of moves in which every reply is a capture, and so is forced.
struct ForcedSeries {
    gives: usize,
    /// The pieces that are taken once something has been given.
    takes: usize,
    /// The ply after its last move.
    end: usize,
}

impl ForcedSeries {
    /// The one that starts at `ply`, unless that is in the middle of another.
    fn at<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<ForcedSeries> {
        if ply > 0 && play.step(ply - 1)?.takes() > 0 {
            return None;
        }
        let mut found = ForcedSeries { gives: 0, takes: 0, end: ply };
        for step in play.steps(ply) {
            match (step.before.turn() == play.side(), step.takes()) {
                (true, _) if found.gives == 0 => {}
                (true, takes) => found.takes += takes,
                (false, 0) => break,
                (false, gives) => found.gives += gives,
            }
            found.end += 1;
        }
        (found.gives > 0).then_some(found)
    }

    /// The moves of the side that plays it.
    fn own_moves<'a, R: Playable>(
        &self,
        play: &'a PlayedLine<R>,
        ply: usize,
    ) -> impl Iterator<Item = PlayedMove<'a, R>> {
        play.steps(ply).take(self.end - ply).step_by(2)
    }
}

pub fn shot<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let found @ ForcedSeries { gives, takes, end } = ForcedSeries::at(play, ply)?;
    let takes_king = |step: PlayedMove<'_, R>| step.victims().any(|piece| is_king(&piece));
    let is_more = takes > gives || found.own_moves(play, ply).skip(1).any(takes_king);
    (is_more && play.won(end) > play.won(ply + 1)).then_some(Tactic::Shot { gives, takes })
}

pub fn king_shot<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let found @ ForcedSeries { gives, takes, .. } = ForcedSeries::at(play, ply)?;
    let crowns = |(index, step): (usize, PlayedMove<'_, R>)| {
        step.promotes() && step.takes() > 0 && !play.falls(step.to, ply + 2 * index + 1)
    };
    let holds = found.own_moves(play, ply).enumerate().skip(1).any(crowns);
    holds.then_some(Tactic::KingShot { gives, takes })
}

pub fn trapped_king<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let found = ForcedSeries::at(play, ply)?;
    let kings = |plies, side| pieces_of(play.position(plies), side).filter(is_king).count();
    let is_lured = |reply: usize| {
        play.step(reply).zip(play.step(reply + 1)).is_some_and(|(lured, next)| {
            lured.mover().is_some_and(|it| is_king(&it))
                && !lured.promotes()
                && next.before.taken(next.mv).contains(lured.to)
        })
    };
    let holds = (ply + 1..found.end).step_by(2).any(is_lured)
        && kings(found.end, !play.side()) < kings(ply, !play.side());
    holds.then_some(Tactic::TrappedKing)
}

fn is_king(piece: &Placed) -> bool {
    piece.kind == Kind::FlyingKing
}

/// One piece threatens two captures, and makes one of them.
pub fn fork<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let [step, reply, capture] = play.exchange(ply)?;
    if step.takes() + reply.takes() > 0 || capture.from != step.to || capture.takes() == 0 {
        return None;
    }
    let (by, again) = (step.mover()?, step.after.pass()?);
    let mut firsts: Vec<Placed> = attacked_by(step.after, by.at, play.side()).collect();
    firsts.retain(|piece| jumps(&again, by).any(|over| over == piece.at));
    firsts.first_chunk().map(|&targets| Tactic::Fork { by, targets })
}

pub fn breakthrough<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let side = play.side();
    let runner =
        |position: &R| pieces_of(position, side).find(|&man| is_through(position, man, side));
    if ply > 0 || runner(play.position(0)).is_some() {
        return None;
    }
    let walks_in = |ply: usize| {
        let step = play.step(ply).filter(|step| step.promotes() && step.takes() == 0)?;
        (!play.falls(step.to, ply + 1)).then_some((step.from, ply))
    };
    let is_calm = !play.end().is_forced() && play.victory().is_none();
    let runs = || runner(play.end()).filter(|_| is_calm).map(|man| (man.at, play.plies()));
    let (at, plies) = play.own_plies(2).find_map(walks_in).or_else(runs)?;
    Placed::on(play.position(1), play.traced_back(at, plies, 1))
        .map(|man| Tactic::Breakthrough { man })
}

/// Whether a man is in the far half, with no piece left that could come into its way.
fn is_through<R: Playable>(position: &R, man: Placed, side: Side) -> bool {
    let row = |at: Square| i32::from(relative_rank::<R>(at, side));
    let can_stop = |guard: Placed| {
        let (ahead, aside) = (row(guard.at) - row(man.at), guard.at.file().abs_diff(man.at.file()));
        is_king(&guard) || ahead >= -1 && i32::from(aside) <= ahead + 2
    };
    man.kind == Kind::Man && row(man.at) >= 5 && !pieces_of(position, !side).any(can_stop)
}

pub fn blockade<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    (ply + 1 == play.plies() && play.victory() == Some(Ending::Blocked)).then_some(Tactic::Blockade)
}

/// The other side has a smaller capture too, which the majority rule forbids.
pub fn majority_rule<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let [_, reply, _] = play.exchange(ply).filter(|[_, reply, _]| reply.takes() > 1)?;
    bars_a_capture(reply.before).then_some(Tactic::MajorityRule)
}

/// Whether the side to move has a capture that is too short to be played.
pub fn bars_a_capture<R: Playable>(now: &R) -> bool {
    let legal = now.moves();
    let is_barred = |piece: Placed, over| {
        !legal.iter().any(|&mv| R::ends(mv).0 == piece.at && now.taken(mv).contains(over))
    };
    pieces_of(now, now.turn()).any(|it| jumps(now, it).any(|over| is_barred(it, over)))
}

pub fn free_move<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let [step, reply, capture] = play.exchange(ply)?;
    let waiting = step.before.pass()?.moves();
    let holds = step.takes() == 0 && reply.takes() > 0 && capture.takes() > 0;
    (holds && waiting.contains(&reply.mv)).then_some(Tactic::FreeMove)
}

pub fn big_capture<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let takes = play.step(ply)?.takes();
    (takes >= 3).then_some(Tactic::BigCapture { takes })
}

pub fn backward_capture<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let step = play.step(ply).filter(|step| step.takes() > 0)?;
    let (from, landing) = (step.from.rank(), step.before.route(step.mv).get(1)?.rank());
    let is_man = step.before.piece_at(step.from)?.kind == Kind::Man;
    (is_man && play.side().pick(landing < from, landing > from)).then_some(Tactic::BackwardCapture)
}

/// The pieces that a piece of the side to move could jump first, were it free to choose.
fn jumps<R: Playable>(position: &R, piece: Placed) -> impl Iterator<Item = Square> {
    let reach = if is_king(&piece) { R::GAME.size() as i8 } else { 1 };
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter_map(move |(files, ranks): (i8, i8)| {
        let along = |steps: i8| {
            let file = piece.at.file().checked_add_signed(files * steps)?;
            Square::new(file, piece.at.rank().checked_add_signed(ranks * steps)?)
        };
        let stands = |steps| position.piece_at(along(steps)?);
        let (steps, met) = (1..=reach).find_map(|steps| Some((steps, stands(steps)?)))?;
        let is_free = position.piece_at(along(steps + 1)?).is_none();
        along(steps).filter(|_| is_free && met.side != position.turn())
    })
}
