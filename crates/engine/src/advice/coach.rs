//! The coach: which moves deserve an "are you sure?".

use damier_rules::{Ending, Game};

use super::adviser::{Adviser, chance, continued};
use super::claim::{SKIRMISH, outcome};
use super::fault::{Fault, cost, is_hopeless};
use super::motif::PlayedLine;
use super::outlook::Outlook;
use super::{Combination, Effort, Prize};
use crate::score::{SURE, Score, UNIT};
use crate::{Line, Playable, Stop};

/// From this score on, a game counts as won.
const WON: Score = 3 * UNIT;
/// A losing move that lowers the expected result by this much gets a warning even if no combination
/// can be shown.
const DECISIVE_LOSS: f32 = 0.25;
/// The most plies of a missed combination that starts with no capture, for a beginner to find it.
const FINDABLE: usize = 3;

/// What is wrong with a move. A punishment starts from the position after it, and what is missed
/// from the position before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning<R: Playable> {
    /// The other side wins material or the game.
    Allows(Combination<R>),
    /// No prize can be shown, but the game is lost after this reply.
    Loses { reply: R::Move },
    /// No prize can be shown, but the position is far worse, by this reply if one shows it.
    Worsens { reply: Option<R::Move> },
    /// Another move wins material or the game.
    Misses(Combination<R>),
    /// The other side wins the game, and a capture that wins a piece would have stopped it.
    MissesRescue { better: R::Move, allowed: Combination<R> },
    /// This capture is far better, though no prize can be shown.
    MissesCapture { better: R::Move },
    /// This other move wins by force, too slowly to be shown.
    MissesWin { better: R::Move },
    /// It ends a won game in a draw.
    Draws(Ending),
    /// It lets the other side claim a draw in a won game.
    AllowsClaim,
    /// In a small game, these moves win a piece, or the game.
    InSmallGame { punishment: Vec<R::Move>, is_lost: bool },
}

impl<R: Playable> Warning<R> {
    /// The moves that punish.
    pub fn punishment(&self) -> &[R::Move] {
        match self {
            Warning::Allows(allowed) | Warning::MissesRescue { allowed, .. } => &allowed.line,
            Warning::Loses { reply } => std::slice::from_ref(reply),
            Warning::Worsens { reply } => reply.as_slice(),
            Warning::InSmallGame { punishment, .. } => punishment,
            _ => &[],
        }
    }

    /// The play that was passed over, if that is the fault. The player is left to find it.
    pub fn missed(&self) -> Option<&[R::Move]> {
        match self {
            Warning::Misses(it) => Some(&it.line),
            Warning::MissesCapture { better }
            | Warning::MissesRescue { better, .. }
            | Warning::MissesWin { better } => Some(std::slice::from_ref(better)),
            _ => None,
        }
    }
}

/// What is wrong with playing `mv`, if it is plainly worse than the hint. There is no warning once
/// `stop` is raised.
pub fn warning<R: Playable>(
    game: &Game<R>,
    mv: R::Move,
    effort: Effort,
    stop: &Stop,
) -> Option<Warning<R>> {
    let mut adviser = Adviser::new(effort, stop);
    let outlook = adviser.alternative(game, mv)?;
    let warning = adviser.warning(game, &outlook, mv);
    adviser.unless_stopped(warning)
}

/// The combination that punishes `mv`, whatever else the move may miss.
pub fn punishment<R: Playable>(
    game: &Game<R>,
    mv: R::Move,
    effort: Effort,
    stop: &Stop,
) -> Option<Combination<R>> {
    let mut adviser = Adviser::new(effort, stop);
    let best = adviser.alternative(game, mv)?.best;
    let played = adviser.inferior(game, &best, mv)?;
    let allowed = adviser.allowed(game, &best, &played);
    adviser.unless_stopped(allowed)
}

impl Adviser {
    /// The analysis of the position, unless `mv` is its choice.
    fn alternative<R: Playable>(&mut self, game: &Game<R>, mv: R::Move) -> Option<Outlook<R>> {
        let moves = Some(game.position().moves()).filter(|moves| moves.len() > 1)?;
        self.analyse(game, &moves).filter(|outlook| outlook.best.first != mv)
    }

    /// The play that follows `mv`, if it is clearly worse than `best`. Then it is searched twice,
    /// since it may be a sound sacrifice.
    fn inferior<R: Playable>(
        &mut self,
        game: &Game<R>,
        best: &Line<R>,
        mv: R::Move,
    ) -> Option<Line<R>> {
        let after = &continued(game, &[mv]);
        after.status().ending().is_none().then_some(())?;
        let nodes = self.effort.coach / 2;
        let is_worse = |played: &Line<R>| loss(game.position(), best, played) >= R::BLUNDER / 2;
        self.played_out(after, mv, nodes).filter(is_worse)?;
        self.played_out(after, mv, nodes).filter(is_worse)
    }

    fn warning<R: Playable>(
        &mut self,
        game: &Game<R>,
        outlook: &Outlook<R>,
        mv: R::Move,
    ) -> Option<Warning<R>> {
        let (position, after, best) = (game.position(), continued(game, &[mv]), &outlook.best);
        if let Some(ending) = after.status().ending() {
            return (!ending.is_loss() && best.score >= WON).then_some(Warning::Draws(ending));
        }
        if best.score >= WON && game.claims().is_empty() && !after.claims().is_empty() {
            return Some(Warning::AllowsClaim);
        }
        if is_hopeless::<R>(best.score) {
            return None;
        }
        let played = self.inferior(game, best, mv)?;
        let loss = loss(position, best, &played);
        let allowed = self
            .allowed(game, best, &played)
            .filter(|it| it.wins(R::BLUNDER) || loss >= R::BLUNDER);
        let missed = outlook.missed_by(position, &played).filter(|it| is_findable(position, it));
        let (better, takes) = (best.first, position.gain(best.first));
        let overlooks = loss >= R::BLUNDER * 3 / 4 && overlooks(position, best, &played);
        match Fault::greater(allowed, missed) {
            Some(Fault::Allows(allowed)) => Some(match allowed.worth() {
                None if overlooks => Warning::MissesRescue { better, allowed },
                Some(worth) if overlooks && worth < takes => Warning::MissesCapture { better },
                _ => Warning::Allows(allowed),
            }),
            // A player who is taking as much has seen the piece, and only takes it the wrong way.
            Some(Fault::Misses(it))
                if it.worth().is_some() && (1..=position.gain(mv)).contains(&takes) =>
            {
                Some(Warning::MissesCapture { better })
            }
            Some(Fault::Misses(it)) if it.worth().is_some_and(|it| it <= position.gain(mv)) => {
                Some(worsens(position, best, &played))
            }
            Some(Fault::Misses(combination)) => Some(Warning::Misses(combination)),
            None if overlooks && takes > -outcome(position, &played) => {
                Some(Warning::MissesCapture { better })
            }
            None => unproved(position, best, &played),
        }
    }
}

/// Whether the best move takes a piece that is there for the taking, and the one played takes less.
fn overlooks<R: Playable>(position: &R, best: &Line<R>, played: &Line<R>) -> bool {
    let (could, takes) = (outcome(position, best), position.gain(best.first));
    let is_free = could >= R::BLUNDER && outcome(position, played) < could
        || !R::MUST_CAPTURE
            && position.see_at_least(best.first, R::BLUNDER)
            && position.gain(played.first) < takes;
    // A check or a trade may come first, with the piece still taken after it.
    let is_put_off = !R::MUST_CAPTURE && outcome(position, played) >= takes && {
        let soon: Vec<R::Move> = played.moves().take(SKIRMISH + 1).collect();
        PlayedLine::new(position, &soon).falls(R::ends(best.first).1, 0)
    };
    takes >= R::BLUNDER && !position.taken(best.first).is_empty() && is_free && !is_put_off
}

/// Whether a combination is worth a second look, and plain enough to be found by one.
fn is_findable<R: Playable>(position: &R, combination: &Combination<R>) -> bool {
    let is_short = combination.line.len() <= FINDABLE;
    match combination.prize {
        Prize::Game { .. } => is_short,
        Prize::Material(_) => {
            combination.wins(R::BLUNDER) && (is_short || position.gain(combination.first()) > 0)
        }
    }
}

/// What the scores alone allow to be said, where no prize can be shown.
fn unproved<R: Playable>(position: &R, best: &Line<R>, played: &Line<R>) -> Option<Warning<R>> {
    let (better, reply) = (best.first, *played.rest.first()?);
    let is_large = loss(position, best, played) >= R::BLUNDER * 3 / 4;
    let is_decisive = chance::<R>(best.score) - chance::<R>(played.score) >= DECISIVE_LOSS;
    let (could, did) = (outcome(position, best), outcome(position, played));
    let is_lost = played.score <= -SURE || is_decisive && played.score <= -2 * R::BLUNDER;
    if is_lost && best.score > -2 * R::BLUNDER {
        Some(Warning::Loses { reply })
    } else if best.score >= SURE && played.score < R::BLUNDER / 2 {
        Some(Warning::MissesWin { better })
    } else {
        let costs = is_lost
            || is_decisive && played.score <= -R::BLUNDER
            || is_large && did <= -R::BLUNDER && did < could && played.score < 2 * WON
            || loss(position, best, played) >= 2 * UNIT && played.score < 2 * R::BLUNDER;
        costs.then(|| worsens(position, best, played))
    }
}

/// A reply is seldom the point if it is quiet, or if the best move allows it too.
fn worsens<R: Playable>(position: &R, best: &Line<R>, played: &Line<R>) -> Warning<R> {
    let (next, other) = (position.after(played.first), position.after(best.first));
    let is_telling = |&reply: &R::Move| {
        let is_common = best.rest.first() == Some(&reply) && other.gain(reply) == next.gain(reply);
        (next.gain(reply) > 0 || next.after(reply).is_forced()) && !is_common
    };
    Warning::Worsens { reply: played.rest.first().copied().filter(is_telling) }
}

/// The cost of a move. Scores are less exact the further the game is from level, so it is
/// discounted there.
fn loss<R: Playable>(position: &R, best: &Line<R>, played: &Line<R>) -> Score {
    let lead = played.score.max(-best.score).max(0);
    cost(position, best, played) - lead / if R::MUST_CAPTURE { 12 } else { 4 }
}
