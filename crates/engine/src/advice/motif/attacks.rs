//! The chess tactics that attack pieces: where they stand, two at once, or through one another.

use damier_rules::{Kind, Remark, Side};

use super::sight::{army, is_between, is_loose, is_undefended, prey, screen, slides};
use super::{Placed, Play, Tactic};
use crate::Playable;

pub fn hanging_piece<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let step = play.step(ply).filter(|_| ply == 0)?;
    let piece = step.victim().filter(|piece| piece.kind != Kind::Pawn)?;
    let is_kept = play.plies() < 3 || play.won(3) >= play.won(1);
    (is_undefended(step.before, piece.at, !play.side()) && is_kept)
        .then_some(Tactic::HangingPiece { piece })
}

pub fn fork<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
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
    let mut targets: Vec<Placed> = prey(now, by.at, side).filter(is_target).collect();
    targets.sort_by_key(|piece| std::cmp::Reverse(piece.worth()));
    targets.first_chunk().map(|&targets| Tactic::Fork { by, targets })
}

pub fn skewer<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let [step, flight, capture] = play.exchange(ply)?;
    let (front, behind) = (Placed::on(step.after, flight.from)?, capture.victim()?);
    let holds = is_between(capture.from, front.at, capture.to)
        && flight.to != capture.to
        && front.worth() > behind.worth()
        && is_loose(capture.before, behind, !play.side())
        && !capture.after.moves().is_empty();
    holds.then_some(Tactic::Skewer { front, behind })
}

pub fn double_check<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let check = play.step(ply)?.after.check()?;
    (check.attackers.len() > 1).then_some(Tactic::DoubleCheck)
}

pub fn discovered_attack<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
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
        let is_opened = is_between(capture.from, step.from, capture.to);
        let is_other = ![step.to, reply.to].contains(&capture.to) && capture.from != step.to;
        (capture.takes() > 0 && is_opened && is_other).then_some((capture.from, capture.to))
    };
    let (by, target) = check.or_else(capture)?;
    let (by, target) = (Placed::on(step.after, by)?, Placed::on(step.after, target)?);
    Some(Tactic::DiscoveredAttack { by, target })
}

pub fn pin<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let (now, side) = (play.step(ply)?.after, play.side());
    let tells = |pin: &Pinning| match pin.behind.kind {
        Kind::King => pin.stops_capture(now, side) || pin.stops_flight(now, side),
        _ => pin.wins_the_pinned(play, ply),
    };
    let Pinning { pinned, behind, .. } = pins(now, side).find(tells)?;
    Some(Tactic::Pin { pinned, behind })
}

/// Three pieces on one line.
struct Pinning {
    by: Placed,
    pinned: Placed,
    behind: Placed,
}

/// The pins that `side` holds against the king or the queen.
fn pins<R: Playable>(position: &R, side: Side) -> impl Iterator<Item = Pinning> {
    let great = army(position, !side).filter(|it| matches!(it.kind, Kind::King | Kind::Queen));
    great.flat_map(move |behind| {
        army(position, side).filter(move |by| by.worth() < behind.worth()).filter_map(move |by| {
            let pinned = screen(position, by, behind.at)?;
            let is_theirs = position.piece_at(pinned.at)?.side != side;
            (is_theirs && pinned.worth() < behind.worth()).then_some(Pinning { by, pinned, behind })
        })
    })
}

impl Pinning {
    /// Whether the pinned piece would gain by taking something off the line.
    fn stops_capture<R: Playable>(&self, position: &R, side: Side) -> bool {
        prey(position, self.pinned.at, !side).any(|piece| {
            let pays =
                piece.worth() > self.pinned.worth() || is_undefended(position, piece.at, side);
            piece != self.by && piece.kind != Kind::King && pays
        })
    }

    /// Whether the pinned piece is lost to the piece that pins it, for want of running away.
    fn stops_flight<R: Playable>(&self, position: &R, side: Side) -> bool {
        let is_helpless = is_undefended(position, self.pinned.at, !side)
            && !slides(self.pinned, self.by.at)
            && self.pinned.kind != Kind::Pawn;
        self.pinned.worth() > self.by.worth() || is_helpless
    }

    /// Whether the move at `ply` attacks the pinned piece, which is taken where it stands.
    fn wins_the_pinned<R: Playable>(&self, play: &Play<R>, ply: usize) -> bool {
        play.exchange(ply).is_some_and(|[step, reply, capture]| {
            step.after.attackers(self.pinned.at, play.side()).contains(step.to)
                && !step.after.is_forced()
                && self.pinned.kind != Kind::Pawn
                && reply.from != self.pinned.at
                && capture.to == self.pinned.at
        })
    }
}

pub fn trapped_piece<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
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
