//! The coach: which moves deserve an "are you sure?".

use damier_rules::{Ending, Game};

use super::adviser::{Adviser, chance, continued, others};
use super::{Combination, Effort, Prize};
use crate::score::{DECIDED, Score, UNIT};
use crate::{Line, Playable, Stop};

/// From this score on, a game counts as won.
const WON: Score = 3 * UNIT;
/// A losing move that lowers the expected result by this much gets a warning even if no combination
/// can be shown.
const DECISIVE_LOSS: f32 = 0.25;

/// What is wrong with a move. Every move and square in it belongs to the position after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning<R: Playable> {
    /// The other side wins material or the game.
    Allows(Combination<R>),
    /// Nothing is taken soon, but the game is lost after this reply.
    Loses { reply: R::Move },
    /// It ends a won game in a draw.
    Draws(Ending),
    /// In a small game, these moves win a piece, or the game.
    InSmallGame { punishment: Vec<R::Move>, is_lost: bool },
}

impl<R: Playable> Warning<R> {
    /// The moves that punish.
    pub fn punishment(&self) -> &[R::Move] {
        match self {
            Warning::Allows(combination) => &combination.line,
            Warning::Loses { reply } => std::slice::from_ref(reply),
            Warning::Draws(_) => &[],
            Warning::InSmallGame { punishment, .. } => punishment,
        }
    }
}

/// What is wrong with playing `mv`, if it is plainly worse than another move. There is no warning
/// once `stop` is raised.
pub fn warning<R: Playable>(
    game: &Game<R>,
    mv: R::Move,
    effort: Effort,
    stop: &Stop,
) -> Option<Warning<R>> {
    let mut adviser = Adviser::new(stop);
    let warning = adviser.warning(game, mv, effort.coach / 10);
    adviser.unless_stopped(warning)
}

impl Adviser {
    /// It searches `10 * share` nodes at most.
    fn warning<R: Playable>(
        &mut self,
        game: &Game<R>,
        mv: R::Move,
        share: u64,
    ) -> Option<Warning<R>> {
        let (after, others) = (continued(game, &[mv]), others(game.position(), mv));
        if let Some(ending) = after.status().ending() {
            let is_waste = !ending.is_loss() && self.best_among(game, others, share)?.score >= WON;
            return is_waste.then_some(Warning::Draws(ending));
        }
        if others.is_empty() {
            return None;
        }
        let reply = self.best(&after, 7 * share / 2)?;
        let other = self.best_among(game, others.clone(), 3 * share / 2)?;
        if loss::<R>(&reply, &other) < R::BLUNDER / 2 {
            return None;
        }
        // Both are searched again: the move may be a sound sacrifice, or the other may be no
        // better.
        let reply = self.best(&after, 3 * share)?;
        let other = self.best_among(game, others, 2 * share)?;
        let loss = loss::<R>(&reply, &other);
        if loss < R::BLUNDER / 2 {
            return None;
        }
        let (kept, possible) = (chance::<R>(-reply.score), chance::<R>(other.score));
        let is_decisive = possible - kept >= DECISIVE_LOSS;
        let is_worth_showing = |combination: &Combination<R>| match combination.prize {
            Prize::Game { .. } => true,
            Prize::Material(_) => combination.wins(R::BLUNDER) || loss >= R::BLUNDER,
        };
        match self.combination(&after, &reply).filter(is_worth_showing) {
            Some(combination) => Some(Warning::Allows(combination)),
            None => (is_decisive && reply.score >= R::BLUNDER)
                .then_some(Warning::Loses { reply: reply.first }),
        }
    }
}

/// How much better the `other` move is than one that meets `reply`. Scores are less exact the
/// further the game is from level, so the difference is discounted there.
fn loss<R: Playable>(reply: &Line<R>, other: &Line<R>) -> Score {
    let (played, other) = (-reply.score, other.score);
    if played >= DECIDED || other <= -DECIDED {
        return 0;
    }
    other - played - played.max(-other).max(0) / 4
}
