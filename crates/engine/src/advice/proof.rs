//! Proves what a line wins, by playing it out against the best defence.
//!
//! A search's line is only sure near its start, so each of the victim's moves is searched afresh.
//! The prize is then held to every other defence, by a count of material.

use damier_rules::{Game, Kind};

use super::adviser::{Adviser, continued, others};
use super::claim::{Claim, LONGEST, last_taker, outcome, retakes};
use super::combination::{Combination, tactic_of_win};
use super::motif::{PlayedLine, PlayedMove};
use super::prize::Prize;
use crate::material::{loses, secures, undoing};
use crate::score::{DECIDED, Score, UNIT, moves_to_win};
use crate::{Line, Playable};

/// A defence that scores this much below the best is still as good, for all that a search can tell.
const AS_GOOD: Score = 3 * UNIT / 4;
/// With this score beside the prize, a game is won without it.
const WON_ANYWAY: Score = 4 * UNIT;

impl Adviser {
    /// The proof of a claim that starts with the first move of `line`, if there is one to show.
    pub fn prove<R: Playable>(
        &mut self,
        claim: &Claim<R>,
        line: &Line<R>,
    ) -> Option<Combination<R>> {
        match moves_to_win(line.score).filter(|&moves| 2 * moves as usize <= claim.plies + 1) {
            Some(moves) => self.prove_win(claim.game, line, moves),
            None => None,
        }
        .or_else(|| {
            let start = claim.game.position();
            // What falls on the way to something far greater is beside the point, unless it falls soon.
            let is_the_point = |it: &Combination<R>| {
                let most = match line.score - it.worth().unwrap_or(0) {
                    _ if claim.plies > LONGEST => claim.plies,
                    _ if line.score >= DECIDED => 2 * usize::from(it.wins(R::BLUNDER)),
                    _ if !it.wins(R::BLUNDER) && outcome(start, line) > R::BLUNDER => 0,
                    rest if rest >= WON_ANYWAY => 3,
                    _ => claim.plies,
                };
                it.line.len() <= most
            };
            self.prove_gain(claim, line).filter(is_the_point)
        })
    }

    /// The line to the end of a game that the search has found won in so many `moves`.
    fn prove_win<R: Playable>(
        &mut self,
        game: &Game<R>,
        found: &Line<R>,
        moves: u32,
    ) -> Option<Combination<R>> {
        let (start, plies) = (game.position(), 2 * moves as usize - 1);
        let wins = |line: &[R::Move]| PlayedLine::new(start, line).victory().is_some();
        let mut line: Vec<R::Move> = found.moves().take(plies).collect();
        if !wins(&line) {
            line.truncate(1);
        }
        while !wins(&line) && line.len() < plies {
            line.push(self.best(&continued(game, &line), self.effort.defence)?.first);
        }
        let answers = last_taker(game).is_some_and(|at| start.taken(found.first).contains(at));
        let tactic = tactic_of_win(start, &line, answers);
        let prize = Prize::Game { moves };
        wins(&line).then_some(Combination { line, prize, tactic, takes_back: false })
    }

    /// The shortest line that wins a piece for good, or else a pawn. If another reply to its first
    /// move undoes the prize, it is the line of that reply.
    fn prove_gain<R: Playable>(
        &mut self,
        claim: &Claim<R>,
        found: &Line<R>,
    ) -> Option<Combination<R>> {
        let mut won = self.play_out(claim, found)?;
        if self.hides_a_piece(claim, &won) {
            won = self.with_the_piece(claim, found.first)?;
        }
        let Some(reply) = self.undoing(claim, &won, found) else { return Some(won) };
        let reply =
            Some(reply).filter(|&reply| won.line.len() <= 2 && won.line.get(1) != Some(&reply))?;
        let answer =
            self.best(&continued(claim.game, &[found.first, reply]), self.effort.defence)?;
        let rest = [reply].into_iter().chain(answer.moves()).collect();
        let line = Line { rest, ..found.clone() };
        let lesser = claim.settled(&line.moves().collect::<Vec<_>>(), 3);
        let lesser = lesser.or_else(|| claim.settled(&line.moves().collect::<Vec<_>>(), 2))?;
        self.undoing(claim, &lesser, &line).is_none().then_some(lesser)
    }

    fn play_out<R: Playable>(
        &mut self,
        claim: &Claim<R>,
        found: &Line<R>,
    ) -> Option<Combination<R>> {
        let (mut line, mut expected) = (vec![found.first], found.rest.clone());
        let mut small: Option<Combination<R>> = None;
        while line.len() <= claim.plies {
            let now = continued(claim.game, &line);
            let Some(defence) = self.best_defence(&now) else { break };
            // The deeper search knows better how to go on, as long as the defence is the one it saw.
            if expected.first() != defence.first() || expected.len() < defence.len() {
                expected = defence;
            }
            let whole = [&line[..], &expected].concat();
            for won in [0, 1].into_iter().filter_map(|it| claim.settled(&whole, line.len() + it)) {
                // A second pawn is not worth a longer line.
                let is_large =
                    won.wins(R::BLUNDER + small.as_ref().and_then(Combination::worth).unwrap_or(0));
                if (is_large || small.is_none()) && self.is_forced(claim, &won) {
                    if is_large {
                        return Some(won);
                    }
                    small = Some(won);
                }
            }
            if expected.len() < 2 {
                let then = continued(&now, &expected);
                let Some(more) = self.best(&then, self.effort.defence) else { break };
                expected.extend(more.moves());
            }
            line.extend(expected.drain(..2));
        }
        small
    }

    /// Whether a move that takes a pawn also wins a piece by force, which the search is in no hurry to take.
    fn hides_a_piece<R: Playable>(&self, claim: &Claim<R>, won: &Combination<R>) -> bool {
        let next = claim.game.position().after(won.first());
        let least = claim.lead_with(won, false) + R::BLUNDER;
        claim.plies <= LONGEST
            && !R::MUST_CAPTURE
            && !won.wins(R::BLUNDER)
            && secures(&next, least, 1, &mut self.counting_budget())
    }

    /// The line in which that piece is taken on the move after `first`.
    fn with_the_piece<R: Playable>(
        &mut self,
        claim: &Claim<R>,
        first: R::Move,
    ) -> Option<Combination<R>> {
        let reply = *self.best_defence(&continued(claim.game, &[first]))?.first()?;
        let then = continued(claim.game, &[first, reply]);
        let mut captures = then.position().moves().to_vec();
        captures.retain(|&mv| then.position().gain(mv) >= R::BLUNDER);
        let rest = self.best_among(&then, captures, self.effort.defence)?;
        let line: Vec<R::Move> = [first, reply].into_iter().chain(rest.moves()).collect();
        [3, 4].into_iter().find_map(|plies| claim.settled(&line, plies))
    }

    /// A reply to the claimant's last move that takes the prize back: in the line that the deeper
    /// search has `found`, or by a count of material. The count follows furthest the best reply,
    /// and those that attack a piece.
    fn undoing<R: Playable>(
        &mut self,
        claim: &Claim<R>,
        won: &Combination<R>,
        found: &Line<R>,
    ) -> Option<R::Move> {
        (claim.plies <= LONGEST).then_some(())?;
        let (start, plies) = (claim.game.position(), won.line.len() - 1 + won.line.len() % 2);
        let deeper: Vec<R::Move> = found.moves().collect();
        let play = PlayedLine::new(start, &deeper);
        if deeper.starts_with(&won.line[..plies]) && !claim.stays_won(&play, plies, won.worth()?) {
            return deeper.get(plies).copied();
        }
        let end = continued(claim.game, &won.line[..plies]);
        let count = if R::MUST_CAPTURE { 5 } else { 3 };
        // A pawn may come back by a series of captures that is too long for the count.
        let is_small = !won.wins(R::BLUNDER);
        let nodes = if is_small { self.effort.coach / 2 } else { self.effort.defence };
        let answer = self.best(&end, nodes)?;
        let best = answer.first;
        let whole: Vec<R::Move> = won.line[..plies].iter().copied().chain(answer.moves()).collect();
        if is_small && !claim.stays_won(&PlayedLine::new(start, &whole), plies, won.worth()?) {
            return Some(best);
        }
        let takes_back = |&reply: &R::Move| {
            let next = end.position().after(reply);
            let is_piece = |at| next.piece_at(at).is_some_and(|it| it.kind != Kind::Pawn);
            let attacks = self.threatened(&next, next.turn()).iter().any(is_piece);
            // No pawn is spared where it is a piece that goes.
            let least = claim.lead_with(won, !attacks || end.position().gain(reply) == UNIT);
            (attacks || reply == best)
                && loses(&next, least, count + u8::from(reply == best), &mut self.counting_budget())
        };
        let likely = others(end.position(), best).into_iter().chain([best]).find(takes_back);
        let least = claim.lead_with(won, true);
        likely.or_else(|| undoing(end.position(), least, count, &mut self.counting_budget()))
    }

    /// Whether no defence at all keeps the prize. The search's own choice may part with it for
    /// reasons that nobody could be shown.
    fn is_forced<R: Playable>(&self, claim: &Claim<R>, won: &Combination<R>) -> bool {
        let (start, plies) = (claim.game.position(), won.line.len());
        if plies <= 2 || claim.plies > LONGEST {
            return true;
        }
        // With a pawn to spare, a mere knight would pass for a queen won for a rook.
        let is_clean = matches!(&won.prize, Prize::Material(gain) if gain.gives.is_empty());
        let least = claim.lead_with(won, is_clean);
        let mut budget = self.counting_budget();
        // The last capture needs no ply of its own. Another move may need two more than the line's.
        let play = PlayedLine::new(start, &won.line);
        let is_counted = |it: &PlayedMove<R>| !(R::MUST_CAPTURE && it.before.is_forced());
        let plies = play.steps(1).take((plies - 3) | 1).filter(is_counted).count() as u8;
        let next = start.after(won.first());
        [plies, plies + 2].into_iter().any(|plies| secures(&next, least, plies, &mut budget))
    }

    /// The best play for the side to move. Of two that are as good, it is the one that takes back at
    /// once, or gives up less.
    fn best_defence<R: Playable>(&mut self, game: &Game<R>) -> Option<Vec<R::Move>> {
        let (position, nodes) = (game.position(), self.effort.defence);
        game.status().ending().is_none().then_some(())?;
        let best = self.best(game, nodes)?;
        let least = best.score - AS_GOOD - best.score.abs() / 8;
        let answers = last_taker(game).map(|at| retakes(position, at)).unwrap_or_default();
        if !answers.is_empty() && !answers.contains(&best.first) {
            let answer = self.best_among(game, answers, nodes / 2);
            if let Some(answer) = answer.filter(|it| it.score >= least) {
                return Some(answer.moves().collect());
            }
        }
        Some(self.thriftiest(game, &position.moves(), best, least, nodes / 2).moves().collect())
    }
}
