//! A claim with its proof: a line, what it wins, and the tactic that explains it.

use super::motif::{FoundTactic, PlayedLine, PlayedMove, Tactic, tactics};
use super::prize::Prize;
use crate::Playable;
use crate::playable::worth;
use crate::score::{Score, UNIT};

/// A line that wins something against the best defence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination<R: Playable> {
    /// Its moves, up to the last that changes the prize. There is at least one.
    pub line: Vec<R::Move>,
    /// What is won over the line, net. For a punishment, the move that is punished counts too.
    pub prize: Prize,
    /// The tactic that explains it, if one does.
    pub tactic: Option<FoundTactic>,
    /// Whether it mostly regains what the exchange that is under way has cost.
    pub takes_back: bool,
}

impl<R: Playable> Combination<R> {
    pub fn first(&self) -> R::Move {
        self.line[0]
    }

    /// The material that it wins, unless it wins the game.
    pub fn worth(&self) -> Option<Score> {
        match &self.prize {
            Prize::Game { .. } => None,
            Prize::Material(gain) => Some(gain.worth()),
        }
    }

    /// Whether it wins the game, or at least so much material.
    pub fn wins(&self, least: Score) -> bool {
        self.worth().is_none_or(|worth| worth >= least)
    }

    /// A later capture of its line that could be made at once, and wins a piece by itself.
    pub(super) fn ready_capture(&self, start: &R) -> Option<R::Move> {
        let least = R::BLUNDER.max(self.worth().filter(|_| !R::MUST_CAPTURE)? * 3 / 4);
        let is_ready = |mv: &R::Move| start.moves().contains(mv) && start.see_at_least(*mv, least);
        self.line.iter().copied().step_by(2).skip(1).find(is_ready)
    }
}

/// The pattern in which a line ends the game, or else the tactic that leads there. `answers` is
/// whether its first move takes a piece that has just taken.
pub fn tactic_of_win<R: Playable>(
    start: &R,
    line: &[R::Move],
    answers: bool,
) -> Option<FoundTactic> {
    use Tactic::*;
    let (play, seen) = (PlayedLine::new(start, line), tactics(start, line));
    let is_pattern =
        |it: &&FoundTactic| matches!(it.tactic, BackRankMate | SmotheredMate | Blockade);
    let leads_to_it = |it: &&FoundTactic| match it.tactic {
        Sacrifice { .. } if answers && it.ply == 0 => false,
        DoubleCheck | Deflection { .. } | Attraction { .. } | Sacrifice { .. } | Shot { .. } => {
            is_made_by_its_move(&play, **it)
        }
        _ => false,
    };
    seen.iter().find(is_pattern).or(seen.iter().find(leads_to_it)).copied()
}

/// The first tactic of a line that has a part in the material that it wins.
pub fn tactic_of_gain<R: Playable>(start: &R, line: &[R::Move]) -> Option<FoundTactic> {
    let play = PlayedLine::new(start, line);
    // A capture that wins as much by itself needs no tactic to follow it.
    let least = (play.won(line.len()) - UNIT).max(R::BLUNDER);
    let is_plain =
        !R::MUST_CAPTURE && line.first().is_some_and(|&mv| start.see_at_least(mv, least));
    let is_needed = |it: FoundTactic| match it.tactic {
        // It does not explain a prize that is far greater.
        Tactic::HangingPiece { piece } => play.won(line.len()) < worth(piece.kind) + R::BLUNDER,
        Tactic::Promotion => true,
        // A later one rests on an attack that the victim need not make.
        Tactic::FreeMove if it.ply > 0 => false,
        _ => !is_plain,
    };
    let works =
        |&it: &FoundTactic| is_needed(it) && pays(&play, it) && is_made_by_its_move(&play, it);
    tactics(start, line).into_iter().find(works)
}

/// The tactics of a line that have a part in what it wins, and not those that merely occur in it.
pub fn working_tactics<R: Playable>(start: &R, line: &[R::Move]) -> Vec<FoundTactic> {
    use Tactic::*;
    let play = PlayedLine::new(start, line);
    let is_mate = play.victory().is_some() && !R::MUST_CAPTURE;
    let works = |&it: &FoundTactic| match it.tactic {
        Mate { .. } | BackRankMate | SmotheredMate | Blockade => true,
        BackwardCapture | BigCapture { .. } | Sacrifice { .. } => true,
        DoubleCheck | Deflection { .. } | Attraction { .. } | Promotion if is_mate => true,
        _ => !is_mate && pays(&play, it),
    };
    tactics(start, line)
        .into_iter()
        .filter(works)
        .filter(|&it| is_made_by_its_move(&play, it))
        .collect()
}

/// Whether a tactic has a part in the material that its line wins.
fn pays<R: Playable>(play: &PlayedLine<R>, FoundTactic { ply, tactic }: FoundTactic) -> bool {
    let cannot_take_back = |step: PlayedMove<'_, R>| {
        matches!(tactic, Tactic::Pin { pinned, .. }
                if step.takes() > 0 && step.after.attackers(step.to, !play.side()).contains(pinned.at))
            && !play.falls(step.to, ply + 1)
    };
    let targets = tactic.targets();
    match tactic {
        _ if ply > 0 && play.won(play.plies()) <= play.won(ply) => false,
        Tactic::Mate { .. } | Tactic::BackwardCapture | Tactic::BigCapture { .. } => false,
        // What is given comes back within the line, so the prize tells of it.
        Tactic::Sacrifice { .. } => false,
        Tactic::HangingPiece { piece } => {
            let costs_pawns = play.steps(1).step_by(2).all(|it| it.before.gain(it.mv) <= UNIT);
            play.won(play.plies()) >= worth(piece.kind) - if costs_pawns { UNIT } else { 0 }
        }
        // Its count must be that of the prize.
        Tactic::Shot { gives, takes } | Tactic::KingShot { gives, takes } => {
            let count = |parity| -> usize {
                play.steps(ply + parity).step_by(2).map(|step| step.takes()).sum()
            };
            (gives, takes) == (count(1), count(0))
        }
        Tactic::Promotion => play.step(ply).is_some_and(|it| !play.falls(it.to, ply + 1)),
        Tactic::Breakthrough { .. } => play.steps(0).step_by(2).any(|step| step.promotes()),
        _ => {
            targets.is_empty()
                || targets.iter().any(|piece| play.falls(piece.at, ply + 1))
                || play.step(ply).is_some_and(cannot_take_back)
        }
    }
}

/// Whether the move on which a tactic is announced is the one that a player would point at.
fn is_made_by_its_move<R: Playable>(play: &PlayedLine<R>, found: FoundTactic) -> bool {
    let Some(step) = play.step(found.ply) else { return false };
    match found.tactic {
        Tactic::Shot { .. } | Tactic::KingShot { .. } => step.takes() == 0,
        Tactic::Pin { pinned, .. } => {
            step.after.attackers(pinned.at, play.side()).contains(step.to)
                || step.after.attackers(step.to, !play.side()).contains(pinned.at)
        }
        Tactic::Sacrifice { piece } => piece.at == step.to,
        Tactic::Breakthrough { man } => man.at == step.to || step.after.is_forced(),
        _ => true,
    }
}
