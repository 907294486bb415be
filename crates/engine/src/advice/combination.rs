//! Reads a line of play: what it wins, by which tactic, and how much of it must be shown.

use damier_rules::Game;

use super::adviser::{Adviser, continued};
use super::motif::{FoundTactic, PlayedLine, PlayedMove, Tactic, tactics};
use super::prize::{MaterialGain, Prize};
use crate::score::{Score, UNIT, moves_to_win};
use crate::{Line, Playable};

/// The most plies that a combination may take.
const LONGEST: usize = 15;
/// How many of them may be quiet and unforced: for a large gain, and for a small one.
const FREE_PLIES: usize = 5;
const FREE_PLIES_FOR_A_PAWN: usize = 2;
/// For how many further plies the gain must be kept.
const LASTS: usize = 6;
/// The nodes of each search that extends a short line, and the most such searches.
const PLAY_ON: (u64, usize) = (1_500, 8);

/// A line that wins something by best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination<R: Playable> {
    /// Its moves, up to the one that takes the prize. There is at least one.
    pub line: Vec<R::Move>,
    pub prize: Prize,
    /// The tactic that explains it, if one does.
    pub tactic: Option<FoundTactic>,
}

impl<R: Playable> Combination<R> {
    pub fn first(&self) -> R::Move {
        self.line[0]
    }

    /// Whether it wins the game, or at least so much material.
    pub fn wins(&self, least: Score) -> bool {
        match &self.prize {
            Prize::Game { .. } => true,
            Prize::Material(gain) => gain.worth() >= least,
        }
    }
}

impl Adviser {
    /// The combination in `line`, if its score confirms that something is won.
    pub fn gainful_combination<R: Playable>(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
    ) -> Option<Combination<R>> {
        let position = game.position();
        let level = position.material().min(position.evaluate());
        (line.score >= level + UNIT / 2).then(|| self.combination(game, line)).flatten()
    }

    /// The combination in `line`, for a caller who knows from the scores that something is won.
    pub fn combination<R: Playable>(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
    ) -> Option<Combination<R>> {
        let given: Vec<R::Move> = line.moves().collect();
        if let Some(moves) = moves_to_win(line.score) {
            return Some(self.winning_combination(game, given, moves));
        }
        // A search that ends in the middle of a depth can leave an outdated line behind its move.
        material_combination(game, &self.played_on(game, given))
            .or_else(|| material_combination(game, &self.played_on(game, vec![line.first])))
    }

    fn winning_combination<R: Playable>(
        &mut self,
        game: &Game<R>,
        mut line: Vec<R::Move>,
        moves: u32,
    ) -> Combination<R> {
        let start = game.position();
        let wins = |line: &[R::Move]| {
            line.len() < 2 * moves as usize && PlayedLine::new(start, line).victory().is_some()
        };
        if !wins(&line) {
            line = self.played_on(game, vec![line[0]]);
        }
        // A distant win is easier to explain by the material that it wins first.
        let is_far = moves > if R::MUST_CAPTURE { 3 } else { 7 };
        if let Some(first) = is_far.then(|| material_combination(game, &line)).flatten() {
            return first;
        }
        if !wins(&line) || line.len() > LONGEST {
            return Combination { line: vec![line[0]], prize: Prize::Game { moves }, tactic: None };
        }
        let seen = tactics(start, &line);
        let is_pattern = |it: &&FoundTactic| {
            matches!(it.tactic, Tactic::BackRankMate | Tactic::SmotheredMate | Tactic::Blockade)
        };
        let leads_to_it = |it: &&FoundTactic| {
            use Tactic::*;
            matches!(
                it.tactic,
                DoubleCheck
                    | Deflection { .. }
                    | Attraction { .. }
                    | Sacrifice { .. }
                    | Shot { .. }
            )
        };
        let tactic = seen.iter().find(is_pattern).or(seen.iter().find(leads_to_it)).copied();
        Combination { line, prize: Prize::Game { moves }, tactic }
    }

    /// `line`, extended by best play until it shows whether a gain is kept.
    fn played_on<R: Playable>(&mut self, game: &Game<R>, mut line: Vec<R::Move>) -> Vec<R::Move> {
        let (nodes, searches) = PLAY_ON;
        for _ in 0..searches {
            let then = continued(game, &line);
            if line.len() >= LONGEST || then.status().ending().is_some() {
                break;
            }
            let Some(more) = self.best(&then, nodes) else { break };
            line.extend(more.moves().take(3));
        }
        line
    }
}

/// The shortest part of `line` that wins material for good.
fn material_combination<R: Playable>(game: &Game<R>, line: &[R::Move]) -> Option<Combination<R>> {
    let play = PlayedLine::new(game.position(), line);
    let origin = origin(game, &play);
    let is_calm = |&plies: &usize| match play.step(plies) {
        Some(next) => next.before.gain(next.mv) == 0 && !next.before.is_forced(),
        None => play.end().moves().is_empty(),
    };
    let lead = |plies| play.won(plies) + game.position().material();
    let was = if origin.turn() == play.side() { origin.material() } else { -origin.material() };
    let calm: Vec<(usize, Score)> =
        (1..=play.plies()).filter(is_calm).map(|plies| (plies, lead(plies) - was)).collect();

    let holds = |&(plies, won): &(usize, Score)| {
        let is_free =
            |ply| play.step(ply).is_some_and(|it| it.takes() == 0 && !it.before.is_forced());
        let allowed = if won >= R::BLUNDER { FREE_PLIES } else { FREE_PLIES_FOR_A_PAWN };
        let mut later = calm.iter().filter(|(then, _)| (plies..=plies + LASTS).contains(then));
        plies <= LONGEST
            && (0..plies).filter(|&ply| is_free(ply)).count() <= allowed
            && later.all(|&(_, kept)| kept >= UNIT.max(won - UNIT))
    };
    let gains: Vec<(usize, Score)> = calm.iter().copied().filter(holds).collect();
    let &(plies, _) = gains.iter().find(|(_, won)| *won >= R::BLUNDER).or(gains.first())?;
    let last = (0..plies).rfind(|&ply| play.position(ply).gain(line[ply]) > 0)?;
    let gain = MaterialGain::between(origin, play.position(plies), play.side())?;
    let line = line[..=last].to_vec();
    let tactic = explanation(game.position(), &line);
    Some(Combination { line, prize: Prize::Material(gain), tactic })
}

/// The position from which gains are counted. Where the line goes on with an exchange, that is the
/// one before its first capture: taking back wins nothing.
fn origin<'a, R: Playable>(game: &'a Game<R>, play: &PlayedLine<R>) -> &'a R {
    let (positions, moves) = (game.positions(), game.moves());
    let is_answered = |ply: usize| {
        let to = R::ends(moves[ply]).1;
        match moves.get(ply + 1) {
            Some(&reply) => R::MUST_CAPTURE || positions[ply + 1].taken(reply).contains(to),
            None => R::MUST_CAPTURE && game.position().is_forced() || play.falls(to, 0),
        }
    };
    let goes_on = |&ply: &usize| !positions[ply].taken(moves[ply]).is_empty() && is_answered(ply);
    &positions[(0..moves.len()).rev().take_while(goes_on).last().unwrap_or(moves.len())]
}

/// The first tactic of a line that wins one of its targets, or that has no target.
fn explanation<R: Playable>(start: &R, line: &[R::Move]) -> Option<FoundTactic> {
    let play = PlayedLine::new(start, line);
    tactics(start, line).into_iter().find(|&FoundTactic { ply, tactic }| {
        let targets = tactic.targets();
        let cannot_take_back = |step: PlayedMove<'_, R>| {
            matches!(tactic, Tactic::Pin { pinned, .. }
                if step.takes() > 0 && step.after.attackers(step.to, !play.side()).contains(pinned.at))
        };
        let is_detail = matches!(tactic, Tactic::Mate { .. } | Tactic::BackwardCapture | Tactic::BigCapture { .. });
        !is_detail
            && (targets.is_empty()
                || targets.iter().any(|piece| play.falls(piece.at, ply + 1))
                || play.step(ply).is_some_and(cannot_take_back))
    })
}
