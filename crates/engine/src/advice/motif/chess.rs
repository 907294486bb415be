//! The tactics of chess: mates, attacks on pieces, and attacks on their defenders.

use damier_rules::{Check, Kind, Remark, Side, Square};

use super::pieces::{
    attacked_by, is_between, is_loose, is_undefended, pieces_of, slides, sole_blocker,
};
use super::{Placed, PlayedLine, Tactic};
use crate::score::UNIT;
use crate::{Playable, relative_rank};

pub fn mate<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let moves = play.plies().div_ceil(2) as u32;
    (ply == 0 && play.victory().is_some()).then_some(Tactic::Mate { moves })
}

pub fn back_rank_mate<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let (Check { king, attackers, .. }, end) = (mating_check(play, ply)?, play.end());
    let is_wall = |at| is_own(end, at) && end.attackers(at, play.side()).is_empty();
    let holds = relative_rank::<R>(king, end.turn()) == 0
        && attackers.iter().any(|at| at.rank() == king.rank())
        && around::<R>(king).filter(|at| at.rank() != king.rank()).all(is_wall);
    holds.then_some(Tactic::BackRankMate)
}

pub fn smothered_mate<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let (Check { king, attackers, .. }, end) = (mating_check(play, ply)?, play.end());
    let is_knight = |at| end.piece_at(at).is_some_and(|piece| piece.kind == Kind::Knight);
    let holds = attackers.iter().any(is_knight) && around::<R>(king).all(|at| is_own(end, at));
    holds.then_some(Tactic::SmotheredMate)
}

/// The check that the move at `ply` gives, if it is mate.
fn mating_check<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Check> {
    (ply + 1 == play.plies() && play.victory().is_some()).then(|| play.end().check()).flatten()
}

fn is_own<R: Playable>(position: &R, at: Square) -> bool {
    position.piece_at(at).is_some_and(|piece| piece.side == position.turn())
}

/// The squares next to a king.
fn around<R: Playable>(king: Square) -> impl Iterator<Item = Square> {
    R::GAME.squares().iter().filter(move |&at| at.distance(king) == 1)
}

pub fn hanging_piece<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let step = play.step(ply).filter(|_| ply == 0)?;
    let piece = step.victim().filter(|piece| piece.kind != Kind::Pawn)?;
    let is_kept = play.plies() < 3 || play.won(3) >= play.won(1);
    (is_undefended(step.before, piece.at, !play.side()) && is_kept)
        .then_some(Tactic::HangingPiece { piece })
}

pub fn fork<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let ([step, ..], side) = (play.exchange(ply)?, play.side());
    let (by, now) = (step.mover()?, step.after);
    if is_loose(now, by, side) || by.kind == Kind::King && play.victory().is_some() {
        return None;
    }
    let takers = now.attackers(by.at, !side);
    let is_target = |piece: &Placed| {
        let is_free = is_undefended(now, piece.at, !side) && !takers.contains(piece.at);
        piece.kind != Kind::Pawn && (piece.worth() > by.worth() || is_free)
    };
    let mut targets: Vec<Placed> = attacked_by(now, by.at, side).filter(is_target).collect();
    targets.sort_by_key(|piece| std::cmp::Reverse(piece.worth()));
    targets.first_chunk().map(|&targets| Tactic::Fork { by, targets })
}

pub fn skewer<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let [step, flight, capture] = play.exchange(ply)?;
    let (front, behind) = (Placed::on(step.after, flight.from)?, capture.victim()?);
    let holds = is_between(capture.from, front.at, capture.to)
        && step.after.attackers(front.at, play.side()).contains(capture.from)
        && flight.to != capture.to
        && front.worth() > behind.worth()
        && is_loose(capture.before, behind, !play.side())
        && !capture.after.moves().is_empty();
    holds.then_some(Tactic::Skewer { front, behind })
}

pub fn double_check<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let check = play.step(ply)?.after.check()?;
    (check.attackers.len() > 1).then_some(Tactic::DoubleCheck)
}

pub fn discovered_attack<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let step = play.step(ply)?;
    if matches!(step.before.remark(step.mv), Some(Remark::Castling { .. })) {
        return None;
    }
    let check = step.after.check().and_then(|check| {
        let by = (check.attackers - step.to).iter().next()?;
        Some((by, check.king))
    });
    let capture = || {
        let [_, reply, capture] = play.exchange(ply)?;
        let is_opened = is_between(capture.from, step.from, capture.to)
            && step.after.attackers(capture.to, play.side()).contains(capture.from);
        let is_other = ![step.to, reply.to].contains(&capture.to) && capture.from != step.to;
        (capture.takes() > 0 && is_opened && is_other).then_some((capture.from, capture.to))
    };
    let (by, target) = check.or_else(capture)?;
    let (by, target) = (Placed::on(step.after, by)?, Placed::on(step.after, target)?);
    Some(Tactic::DiscoveredAttack { by, target })
}

pub fn pin<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let (now, side) = (play.step(ply)?.after, play.side());
    let matters = |pin: &Pin| match pin.behind.kind {
        Kind::King => pin.stops_capture(now, side) || pin.stops_flight(now, side),
        _ => pin.wins_the_pinned(play, ply),
    };
    let Pin { pinned, behind, .. } = pins(now, side).find(matters)?;
    Some(Tactic::Pin { pinned, behind })
}

/// Three pieces on one line.
struct Pin {
    by: Placed,
    pinned: Placed,
    behind: Placed,
}

/// The pins that `side` holds against the king or the queen.
fn pins<R: Playable>(position: &R, side: Side) -> impl Iterator<Item = Pin> {
    let great = pieces_of(position, !side).filter(|it| matches!(it.kind, Kind::King | Kind::Queen));
    great.flat_map(move |behind| {
        pieces_of(position, side).filter(move |by| by.worth() < behind.worth()).filter_map(
            move |by| {
                let pinned = sole_blocker(position, by, behind.at)?;
                let is_theirs = position.piece_at(pinned.at)?.side != side;
                (is_theirs && pinned.worth() < behind.worth()).then_some(Pin { by, pinned, behind })
            },
        )
    })
}

impl Pin {
    /// Whether the pinned piece would gain by taking something off the line.
    fn stops_capture<R: Playable>(&self, position: &R, side: Side) -> bool {
        attacked_by(position, self.pinned.at, !side).any(|piece| {
            let pays =
                piece.worth() > self.pinned.worth() || is_undefended(position, piece.at, side);
            piece != self.by && piece.kind != Kind::King && pays
        })
    }

    /// Whether the pinning piece wins the pinned one, which cannot run away.
    fn stops_flight<R: Playable>(&self, position: &R, side: Side) -> bool {
        let is_helpless = is_undefended(position, self.pinned.at, !side)
            && !slides(self.pinned, self.by.at)
            && self.pinned.kind != Kind::Pawn;
        self.pinned.worth() > self.by.worth() || is_helpless
    }

    /// Whether the move at `ply` attacks the pinned piece, which is taken where it stands.
    fn wins_the_pinned<R: Playable>(&self, play: &PlayedLine<R>, ply: usize) -> bool {
        play.exchange(ply).is_some_and(|[step, reply, capture]| {
            step.after.attackers(self.pinned.at, play.side()).contains(step.to)
                && !step.after.is_forced()
                && self.pinned.kind != Kind::Pawn
                && reply.from != self.pinned.at
                && capture.to == self.pinned.at
        })
    }
}

pub fn trapped_piece<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let ([step, reply, capture], side) = (play.exchange(ply)?, !play.side());
    let (now, at) = (step.after, if reply.to == capture.to { reply.from } else { capture.to });
    let piece = Placed::on(now, at).filter(|it| it.kind != Kind::Pawn && capture.takes() > 0)?;
    let is_way_out = |&mv: &R::Move| {
        let (next, to) = (now.after(mv), R::ends(mv).1);
        let is_traded = Placed::on(now, to).is_some_and(|it| it.worth() >= piece.worth());
        is_traded || !is_loose(&next, Placed { at: to, ..piece }, side)
    };
    let is_pinned = pins(now, !side).any(|pin| pin.pinned == piece);
    let is_trapped = !now.is_forced()
        && !is_pinned
        && is_loose(now, piece, side)
        && !now.moves().iter().filter(|&&mv| R::ends(mv).0 == at).any(is_way_out);
    is_trapped.then_some(Tactic::TrappedPiece { piece })
}

pub fn capturing_defender<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let ([step, reply, capture], side) = (play.exchange(ply)?, !play.side());
    let (defender, defended) = (step.victim()?, capture.victim()?);
    let holds = ![step.to, reply.to].contains(&defended.at)
        && defended.kind != Kind::Pawn
        && capture.from != step.to
        && step.before.attackers(defended.at, side).contains(defender.at)
        && is_undefended(capture.before, defended.at, side);
    holds.then_some(Tactic::CapturingDefender { defender, defended })
}

pub fn deflection<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let ([step, reply, follow_up], side) = (play.exchange(ply)?, !play.side());
    let defender = Placed::on(reply.before, reply.from)?;
    let is_mate = ply + 3 == play.plies() && play.victory().is_some();
    let holds = (reply.to == step.to || step.after.is_forced())
        && (follow_up.takes() > 0
            || follow_up.promotes()
            || is_mate && defender.kind != Kind::King)
        && ![step.to, reply.to].contains(&follow_up.to)
        && reply.before.attackers(follow_up.to, side).contains(reply.from)
        && !follow_up.after.attackers(follow_up.to, side).contains(reply.to);
    holds.then_some(Tactic::Deflection { defender, from: follow_up.to })
}

pub fn attraction<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let [bait, reply, attack] = play.exchange(ply)?;
    let piece = Placed::on(reply.before, reply.from).filter(|piece| piece.worth() >= 5)?;
    let holds = reply.to == bait.to
        && attack.after.attackers(bait.to, play.side()).contains(attack.to)
        && (piece.kind == Kind::King || play.step(ply + 4).is_some_and(|it| it.to == bait.to));
    holds.then_some(Tactic::Attraction { piece, to: bait.to })
}

pub fn sacrifice<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    let [step, reply, _] = play.exchange(ply)?;
    let is_poorer = play.won(ply + 3) <= -2 * UNIT && play.won(ply + 3) < play.won(ply);
    let last = ply.checked_sub(1).and_then(|ply| play.step(ply));
    let takes_back = last.is_some_and(|last| last.takes() > 0 && last.to == step.to);
    let is_given = play.won(ply + 2) < play.won(ply) && !takes_back && !step.promotes();
    reply.victim().filter(|_| is_poorer && is_given).map(|piece| Tactic::Sacrifice { piece })
}

pub fn promotion<R: Playable>(play: &PlayedLine<R>, ply: usize) -> Option<Tactic> {
    play.step(ply)?.promotes().then_some(Tactic::Promotion)
}
