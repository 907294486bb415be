//! What a move costs beside the best one. The coach and the look back both judge by this.

use damier_rules::Game;

use super::Combination;
use super::adviser::{Adviser, continued};
use super::claim::{Claim, SKIRMISH, outcome, won_after};
use super::outlook::Outlook;
use crate::material::undoing;
use crate::score::{SURE, Score, UNIT, WIN, a_ply_earlier, moves_to_win};
use crate::{Line, Playable};

/// What a sure win or loss counts for, beside a score that is an estimate.
const OVERWHELMING: Score = 12 * UNIT;

/// A fault that can be shown on the board.
pub enum Fault<R: Playable> {
    /// The other side has this combination after the move.
    Allows(Combination<R>),
    /// The best move had this one.
    Misses(Combination<R>),
}

impl<R: Playable> Fault<R> {
    /// The one thing to say of a move: the greater of what it allows and what it misses.
    pub fn greater(
        allowed: Option<Combination<R>>,
        missed: Option<Combination<R>>,
    ) -> Option<Self> {
        let weight = |it: &Combination<R>| it.worth().unwrap_or(WIN);
        match (allowed, missed) {
            (Some(allowed), Some(missed)) if weight(&missed) > weight(&allowed) => {
                Some(Fault::Misses(missed))
            }
            (allowed, missed) => allowed.map(Fault::Allows).or(missed.map(Fault::Misses)),
        }
    }
}

/// How much a move that scores `played` gives up. All sure wins are alike, and so are all sure losses.
pub fn shortfall(best: Score, played: Score) -> Score {
    if played >= SURE || best <= -SURE {
        return 0;
    }
    let top = if best >= SURE { OVERWHELMING.max(played) } else { best };
    top - if played <= -SURE { (-OVERWHELMING).min(top) } else { played }
}

/// The same between two lines from `position`. In draughts the evaluation often sees compensation that a
/// beginner cannot use, so a move that is worse and a man down is charged more: most if it goes at once.
pub fn cost<R: Playable>(position: &R, best: &Line<R>, played: &Line<R>) -> Score {
    let by_score = shortfall(best.score, played.score);
    let is_down = |plies| won_after(position, played, plies) < won_after(position, best, plies);
    if !R::MUST_CAPTURE || by_score <= 0 {
        by_score
    } else if is_down(1) && (is_down(SKIRMISH) || outcome(position, played) < 0) {
        by_score + 2 * UNIT / 5
    } else {
        by_score + if outcome(position, played) < outcome(position, best) { UNIT / 4 } else { 0 }
    }
}

/// Whether a side with this score has nothing left to save.
pub fn is_hopeless<R: Playable>(score: Score) -> bool {
    score <= -7 * R::BLUNDER / 2
}

impl<R: Playable> Outlook<R> {
    /// What the best move wins, if `played` wins nothing like as much.
    pub fn missed_by(&self, position: &R, played: &Line<R>) -> Option<Combination<R>> {
        let is_missed = |it: &Combination<R>| match it.worth() {
            None => played.score < SURE || self.best.score == WIN - 1 && played.score < WIN - 1,
            Some(worth) => {
                cost(position, &self.best, played) >= worth / 3 && outcome(position, played) < worth
            }
        };
        self.wins.clone().filter(is_missed)
    }
}

impl Adviser {
    /// What `played` is proved to allow, if that is why it is worse than `best`.
    pub fn allowed<R: Playable>(
        &mut self,
        game: &Game<R>,
        best: &Line<R>,
        played: &Line<R>,
    ) -> Option<Combination<R>> {
        let (position, after) = (game.position(), continued(game, &[played.first]));
        let reply = self.reply(&after, played)?;
        let proved = self.prove(&Claim::punishes(&after, position), &reply)?;
        let Some(worth) = proved.worth() else { return Some(proved) };
        let loss = cost(position, best, played);
        // Material that the best move would lose too is not blamed on this one.
        let kept = outcome(position, best).max(won_after(position, best, proved.line.len() + 1));
        let (least, mut budget) = (position.material() - worth / 2, self.counting_budget());
        let is_spared =
            kept > -worth && undoing(&position.after(best.first), least, 3, &mut budget).is_none();
        let is_its_doing = loss >= worth || loss >= worth / 3 && is_spared;
        // A pawn does not explain the loss of much more, unless it was all that there was to win with.
        let is_the_reason = worth >= R::BLUNDER
            || loss <= 3 * worth
            || best.score >= SURE && played.score.abs() < UNIT;
        (is_its_doing && is_the_reason).then_some(proved)
    }

    /// The other side's best play in `after`, which the first move of `played` has led to.
    pub fn reply<R: Playable>(&mut self, after: &Game<R>, played: &Line<R>) -> Option<Line<R>> {
        after.status().ending().is_none().then_some(())?;
        let Some((&first, rest)) = played.rest.split_first() else {
            return self.best(after, self.effort.defence);
        };
        let score = i32::from(moves_to_win(-played.score).is_some()) - played.score;
        Some(Line { first, rest: rest.to_vec(), score })
    }

    /// `mv` and the best play after it, by a search of the position that it leads to.
    pub fn played_out<R: Playable>(
        &mut self,
        after: &Game<R>,
        mv: R::Move,
        nodes: u64,
    ) -> Option<Line<R>> {
        let reply = self.best(after, nodes)?;
        Some(Line { first: mv, rest: reply.moves().collect(), score: a_ply_earlier(reply.score) })
    }
}
