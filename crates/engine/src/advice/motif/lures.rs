//! The chess tactics that remove or move a defender, and those that change the material.

use damier_rules::Kind;

use super::sight::is_undefended;
use super::{Placed, Play, Tactic};
use crate::Playable;
use crate::score::UNIT;

pub fn capturing_defender<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let ([step, reply, capture], side) = (play.exchange(ply)?, !play.side());
    let (defender, ward) = (step.victim()?, capture.victim()?);
    let holds = ![step.to, reply.to].contains(&ward.at)
        && ward.kind != Kind::Pawn
        && capture.from != step.to
        && step.before.attackers(ward.at, side).contains(defender.at)
        && is_undefended(capture.before, ward.at, side);
    holds.then_some(Tactic::CapturingDefender { defender, ward })
}

pub fn deflection<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let ([step, reply, combination], side) = (play.exchange(ply)?, !play.side());
    let defender = Placed::on(reply.before, reply.from)?;
    let is_mate = ply + 3 == play.plies() && play.victory().is_some();
    let holds = (reply.to == step.to || step.after.is_forced())
        && (combination.takes() > 0
            || combination.promotes()
            || is_mate && defender.kind != Kind::King)
        && ![step.to, reply.to].contains(&combination.to)
        && reply.before.attackers(combination.to, side).contains(reply.from)
        && !combination.after.attackers(combination.to, side).contains(reply.to);
    holds.then_some(Tactic::Deflection { defender, from: combination.to })
}

pub fn attraction<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let [bait, reply, attack] = play.exchange(ply)?;
    let piece = Placed::on(reply.before, reply.from).filter(|piece| piece.worth() >= 5)?;
    let holds = reply.to == bait.to
        && attack.after.attackers(bait.to, play.side()).contains(attack.to)
        && (piece.kind == Kind::King || play.step(ply + 4).is_some_and(|it| it.to == bait.to));
    holds.then_some(Tactic::Attraction { piece, to: bait.to })
}

pub fn sacrifice<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let [_, reply, _] = play.exchange(ply)?;
    let is_poorer = play.won(ply + 3) <= -2 * UNIT && play.won(ply + 3) < play.won(ply);
    reply.victim().filter(|_| is_poorer).map(|piece| Tactic::Sacrifice { piece })
}

pub fn promotion<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    play.step(ply)?.promotes().then_some(Tactic::Promotion)
}
