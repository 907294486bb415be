//! From scores to findings: which moves are named, and what is said of each.

use damier_rules::{Game, Side};

use super::survey::{Pass, Survey};
use super::{Assessment, Cost, Finding, Mistake, Review, Severity, Standing};
use crate::advice::adviser::{Adviser, chance, continued};
use crate::advice::{Combination, Hint, Prize, Reason};
use crate::score::{DECIDED, WIN, moves_to_win};
use crate::{Line, Playable};

/// The least drop in the expected result for each kind of mistake.
const SEVERITIES: [(f32, Severity); 3] =
    [(0.22, Severity::Blunder), (0.11, Severity::Mistake), (0.06, Severity::Inaccuracy)];
/// A good move beats every other by this much of the expected result.
const GOOD: f32 = 0.11;
/// The expected results below which a side is in trouble, and lost.
pub const IN_TROUBLE: f32 = 0.35;
const LOST: f32 = 0.15;
/// How many plies are shown of a better line that wins nothing.
const QUIET_LINE: usize = 4;

/// A move of the game, beside the best of the others.
pub struct Comparison<R: Playable> {
    pub played: Line<R>,
    /// There is none if the move was the only one.
    pub rival: Option<Line<R>>,
}

impl<R: Playable> Comparison<R> {
    /// The rival, if it is better.
    fn better(&self) -> Option<&Line<R>> {
        self.rival.as_ref().filter(|rival| rival.score > self.played.score)
    }

    pub fn best(&self) -> &Line<R> {
        self.better().unwrap_or(&self.played)
    }

    pub fn margin(&self) -> f32 {
        let played = chance::<R>(self.played.score);
        self.rival.as_ref().map_or(0.0, |rival| played - chance::<R>(rival.score))
    }

    pub fn severity(&self) -> Option<Severity> {
        let loss = -self.margin();
        let by_loss = SEVERITIES.into_iter().find(|&(least, _)| loss >= least);
        // A win in one move that was passed over is worth showing, however far ahead the player is.
        let missed_win = (self.better()?.score == WIN - 1).then_some(Severity::Inaccuracy);
        by_loss.map(|(_, severity)| severity).or(missed_win)
    }

    /// Whether it is worse than the rival by most of a piece, with no forced end in sight.
    fn costs_material(&self) -> bool {
        let is_open = |line: &Line<R>| line.score.abs() < DECIDED;
        self.better().is_some_and(|better| {
            is_open(better)
                && is_open(&self.played)
                && better.score - self.played.score >= R::BLUNDER * 3 / 4
        })
    }

    /// The reply, and what follows it.
    fn reply(&self) -> Option<Line<R>> {
        let (&first, rest) = self.played.rest.split_first()?;
        let nearer = i32::from(moves_to_win(-self.played.score).is_some());
        Some(Line { first, rest: rest.to_vec(), score: nearer - self.played.score })
    }
}

impl<R: Playable> Survey<'_, R> {
    /// The review, from the searches made so far.
    pub fn review(&mut self, pass: Pass) -> Review<R> {
        let (comparisons, positions) = (self.comparisons(), self.game.positions());
        let scores = comparisons.iter().map(|it| it.best().score).chain([self.last_score()]);
        let standing = |(score, position): (_, &R)| Standing::new::<R>(score, position.turn());
        let standings = scores.zip(positions).map(standing).collect();
        let turning_point = self.turning_point(&comparisons);

        let (mut adviser, nodes) = (Adviser::new(self.stop), pass.nodes / 4);
        // For each side, the ply at which the combination that it was last praised for ends.
        let mut praised_until = [0; 2];
        let mut assessments = Vec::new();
        for (ply, comparison) in comparisons.iter().enumerate() {
            let (side, severity) = (positions[ply].turn(), comparison.severity());
            let finding = if self.stop.is_raised() {
                None
            } else if severity.is_some() || turning_point == Some(ply) {
                praised_until = [0; 2];
                adviser.mistake(self.at(ply), comparison, nodes).map(Finding::Bad)
            } else if pass.counts_pieces && comparison.costs_material() {
                let mistake = adviser.mistake(self.at(ply), comparison, nodes);
                mistake.filter(|it| it.allowed().or(it.missed()).is_some()).map(Finding::Bad)
            } else if ply >= praised_until[side as usize] {
                adviser.merit(self.at(ply), comparison, nodes).map(Finding::Good)
            } else {
                None
            };
            if let Some(Finding::Good(Reason::Wins(combination))) = &finding {
                praised_until[side as usize] = ply + combination.line.len();
            }
            let (best, margin) = (comparison.best().first, comparison.margin());
            assessments.push(Assessment { side, best, margin, finding });
        }
        Review {
            standings,
            assessments,
            loser: self.beaten(),
            turning_point,
            is_final: pass.is_last,
        }
    }

    /// Who lost by the result, or else stands lost at the end.
    fn beaten(&self) -> Option<Side> {
        let end = Standing::new::<R>(self.last_score(), self.game.position().turn());
        self.loser.or(Side::BOTH.into_iter().find(|&side| end.chance_of(side) < LOST))
    }

    /// The loser's costliest move since they were last out of trouble.
    pub fn turning_point(&self, comparisons: &[Comparison<R>]) -> Option<usize> {
        let (loser, positions) = (self.beaten()?, self.game.positions());
        let own = (0..comparisons.len()).filter(|&ply| positions[ply].turn() == loser);
        let is_safe = |&ply: &usize| chance::<R>(comparisons[ply].best().score) >= IN_TROUBLE;
        let last_safe = own.clone().rfind(is_safe).unwrap_or(0);
        let costliest = |since: usize| {
            let costly =
                own.clone().filter(|&ply| ply >= since && comparisons[ply].better().is_some());
            costly.min_by(|&a, &b| comparisons[a].margin().total_cmp(&comparisons[b].margin()))
        };
        // If none of those is a clear mistake, the game was lost gradually, and earlier moves are
        // tried.
        let is_plain = |&ply: &usize| comparisons[ply].severity().is_some();
        costliest(last_safe)
            .filter(is_plain)
            .or(costliest(last_safe.saturating_sub(20)))
            .or(costliest(0))
    }
}

impl Adviser {
    /// Why the move deserves praise, if it does.
    fn merit<R: Playable>(
        &mut self,
        game: &Game<R>,
        comparison: &Comparison<R>,
        nodes: u64,
    ) -> Option<Reason<R>> {
        let played = &comparison.played;
        let ends_it = played.score == WIN - 1 && comparison.rival.is_some();
        if comparison.margin() < GOOD && !ends_it {
            return None;
        }
        // A compulsory capture or a plain escape is too easy to be praised.
        self.reason(game, played, nodes).filter(|reason| match reason {
            Reason::Wins(_) => ends_it || !(R::MUST_CAPTURE && game.position().is_forced()),
            Reason::Parries(_) | Reason::Draws => true,
            _ => false,
        })
    }

    fn mistake<R: Playable>(
        &mut self,
        game: &Game<R>,
        comparison: &Comparison<R>,
        nodes: u64,
    ) -> Option<Mistake<R>> {
        let (better, played) = (comparison.better()?, &comparison.played);
        let after = continued(game, &[played.first]);
        let reason = self.reason(game, better, nodes);
        let missed = match &reason {
            Some(Reason::Wins(combination)) => Some(combination),
            _ => None,
        };
        let better_line = match missed {
            Some(combination) => combination.line.clone(),
            None => better.moves().take(QUIET_LINE).collect(),
        };
        // Material that the better move would lose too is not blamed on this move.
        let is_caused_by_it = |combination: &Combination<R>| match &combination.prize {
            Prize::Game { .. } => true,
            Prize::Material(gain) => better.score - played.score >= gain.worth() / 3,
        };
        let allowed = comparison
            .reply()
            .and_then(|reply| self.combination(&after, &reply))
            .filter(is_caused_by_it);
        let outweighs =
            |combination: &Combination<R>| combination.wins(R::BLUNDER) || missed.is_none();
        let cost = match allowed.filter(outweighs) {
            _ if after.status().ending().is_some_and(|ending| !ending.is_loss()) => Cost::Draws,
            Some(combination) => Cost::Allows(combination),
            None if missed.is_some() => Cost::Misses,
            None => Cost::Ground,
        };
        // The loss of a piece is at least a mistake, even if the expected result fell little.
        let is_plain_loss =
            matches!(&cost, Cost::Allows(combination) if combination.wins(R::BLUNDER));
        let least = if is_plain_loss { Severity::Mistake } else { Severity::Inaccuracy };
        let severity = comparison.severity().map(|severity| severity.max(least));
        let (loss, better) = (better.score - played.score, Hint { mv: better.first, reason });
        Some(Mistake { severity, cost, loss, better, better_line })
    }
}
