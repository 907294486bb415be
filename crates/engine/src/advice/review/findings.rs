//! From scores to findings: which moves are named, and what is said of each.

use damier_rules::{Game, Side};

use super::survey::{Pass, Survey};
use super::{Assessment, Cost, Finding, Mistake, Review, Severity, Standing};
use crate::advice::adviser::{Adviser, chance, continued};
use crate::advice::fault::{Fault, is_hopeless, shortfall};
use crate::advice::{Combination, Effort, Hint, Reason};
use crate::score::WIN;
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
    /// Whether a hint gives the move. Then nobody is blamed for it.
    pub is_hinted: bool,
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

    /// The rival, if it is better, and the move was neither hinted nor made in a lost game.
    fn blamed_for(&self) -> Option<&Line<R>> {
        self.better().filter(|better| !self.is_hinted && !is_hopeless::<R>(better.score))
    }

    fn severity(&self) -> Option<Severity> {
        let loss = -self.margin();
        let by_loss = SEVERITIES.into_iter().find(|&(least, _)| loss >= least);
        // A win in one move that was passed over is worth showing, however far ahead the player is.
        let missed_win = (self.blamed_for()?.score == WIN - 1).then_some(Severity::Inaccuracy);
        by_loss.map(|(_, severity)| severity).or(missed_win)
    }

    /// Whether it is worse than the rival by most of a piece, however far ahead the player is.
    fn costs_material(&self) -> bool {
        let loss = |better: &Line<R>| shortfall(better.score, self.played.score);
        self.blamed_for().is_some_and(|better| loss(better) >= R::BLUNDER * 3 / 4)
    }

    pub fn is_doubtful(&self) -> bool {
        self.severity().is_some() || self.costs_material()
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

        let effort = Effort { threats: pass.nodes / 4, defence: pass.nodes / 6, ..self.effort };
        let mut adviser = Adviser::new(effort, self.stop);
        // For each side, the ply at which the combination that it was last praised for ends.
        let mut praised_until = [0; 2];
        let mut assessments = Vec::new();
        for (ply, comparison) in comparisons.iter().enumerate() {
            let (side, severity) = (positions[ply].turn(), comparison.severity());
            let finding = if self.stop.is_raised() {
                None
            } else if severity.is_some() || turning_point == Some(ply) {
                praised_until = [0; 2];
                adviser.mistake(self.at(ply), comparison).map(Finding::Bad)
            } else if comparison.costs_material() {
                let mistake = adviser.mistake(self.at(ply), comparison);
                mistake.filter(|it| it.severity.is_some()).map(Finding::Bad)
            } else if ply >= praised_until[side as usize] {
                adviser.merit(self.at(ply), comparison).map(Finding::Good)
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

    /// The loser's costliest move since they were last out of trouble. A game that was lost all along
    /// has none.
    pub fn turning_point(&self, comparisons: &[Comparison<R>]) -> Option<usize> {
        let (loser, positions) = (self.beaten()?, self.game.positions());
        let own = (0..comparisons.len()).filter(|&ply| positions[ply].turn() == loser);
        let is_safe = |&ply: &usize| chance::<R>(comparisons[ply].best().score) >= IN_TROUBLE;
        let has_hope = |&ply: &usize| chance::<R>(comparisons[ply].best().score) >= LOST;
        let last_safe = own.clone().rfind(is_safe).or(own.clone().find(has_hope))?;
        let costliest = |since: usize| {
            let costly =
                own.clone().filter(|&ply| ply >= since && comparisons[ply].blamed_for().is_some());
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
    ) -> Option<Reason<R>> {
        let played = &comparison.played;
        let ends_it = played.score == WIN - 1 && comparison.rival.is_some();
        if comparison.margin() < GOOD && !ends_it {
            return None;
        }
        // A compulsory capture or a plain escape is too easy to be praised.
        let outlook = self.outlook(game, played.clone());
        self.reason(game, &outlook).filter(|reason| match reason {
            Reason::Wins(_) => ends_it || !(R::MUST_CAPTURE && game.position().is_forced()),
            Reason::Parries(_) | Reason::Draws => true,
            _ => false,
        })
    }

    fn mistake<R: Playable>(
        &mut self,
        game: &Game<R>,
        comparison: &Comparison<R>,
    ) -> Option<Mistake<R>> {
        let (better, played) = (comparison.blamed_for()?, &comparison.played);
        let after = continued(game, &[played.first]);
        let outlook = self.outlook(game, better.clone());
        let missed = outlook.missed_by(game.position(), played);
        let reason = missed.clone().map(Reason::Wins).or_else(|| self.reason(game, &outlook));
        let better_line = match reason.as_ref().and_then(Reason::line) {
            Some(line) => line.to_vec(),
            None => better.moves().take(QUIET_LINE).collect(),
        };
        // A pawn that was there to take does not explain the loss of much more.
        let loss = shortfall(better.score, played.score);
        let missed = missed.filter(|it| it.wins(R::BLUNDER.min(loss / 3)));
        let is_piece = |it: &Combination<R>| it.worth().is_some_and(|it| it >= R::BLUNDER);
        let (cost, is_plain) = if after.status().ending().is_some_and(|it| !it.is_loss()) {
            (Cost::Draws, false)
        } else if !after.claims().is_empty() {
            (Cost::AllowsClaim, false)
        } else {
            match Fault::greater(self.allowed(game, better, played), missed) {
                Some(Fault::Allows(it)) => (Cost::Allows(it.clone()), it.wins(R::BLUNDER)),
                Some(Fault::Misses(it)) => (Cost::Misses, is_piece(&it)),
                None => (Cost::Ground, false),
            }
        };
        // A piece that is lost or missed is a mistake, even if the expected result fell little.
        let counts = is_plain && comparison.is_doubtful();
        let severity = comparison.severity().max(counts.then_some(Severity::Mistake));
        let (loss, better) = (better.score - played.score, Hint { mv: better.first, reason });
        Some(Mistake { severity, cost, loss, better, better_line })
    }
}
