//! What a line may be said to win. Nothing here is searched.

use damier_rules::{Game, Kind, Square};

use super::combination::{Combination, tactic_of_gain};
use super::motif::PlayedLine;
use super::prize::{MaterialGain, Prize};
use crate::score::{Score, UNIT};
use crate::{Line, Playable};

/// The most plies that a beginner is asked to follow.
pub const LONGEST: usize = 8;
/// How many of them may be quiet and unforced: for a large gain, and for a small one.
const FREE_PLIES: usize = 4;
const FREE_PLIES_FOR_A_PAWN: usize = 2;
/// For how many further plies the gain must be kept.
const LASTS: usize = 6;
/// The fewest plies after which the material of a line is counted.
pub const SKIRMISH: usize = 4;

/// That the side to move in a game wins something.
pub struct Claim<'a, R: Playable> {
    pub game: &'a Game<R>,
    /// The position from which the prize is counted.
    origin: &'a R,
    /// The most plies that the proof may take.
    pub plies: usize,
}

impl<'a, R: Playable> Claim<'a, R> {
    pub fn wins(game: &'a Game<R>, plies: usize) -> Self {
        Claim { game, origin: game.position(), plies }
    }

    /// That it punishes the last move, which was played in `before` and is shown too.
    pub fn punishes(game: &'a Game<R>, before: &'a R) -> Self {
        Claim { game, origin: before, plies: LONGEST - 1 }
    }

    /// What the claimant has gained since `earlier`, before the line starts.
    fn won_since(&self, earlier: &R) -> Score {
        let position = self.game.position();
        let sign = if earlier.turn() == position.turn() { 1 } else { -1 };
        position.material() - sign * earlier.material()
    }

    /// The combination of the first `plies` of `moves`, if they win material that the rest keeps.
    pub fn settled(&self, moves: &[R::Move], plies: usize) -> Option<Combination<R>> {
        let (start, before) = (self.game.position(), self.won_since(self.origin));
        let play = PlayedLine::new(start, moves);
        let (last, won) = (play.step(plies - 1)?, before + play.won(plies));
        if plies > self.plies || won < UNIT || last.before.gain(last.mv) == 0 {
            return None;
        }
        // A beginner sees the recapture, so a prize is not counted while there is one to make.
        let end = play.position(plies);
        let pays = |&mv: &R::Move| end.see_at_least(mv, UNIT);
        let is_open = plies % 2 == 1 && retakes(end, last.to).iter().any(pays);
        // Nor does it count what the victim hands over, or the claimant once ahead.
        let is_gift =
            |ply: usize| gives_away(&play, ply) && (ply % 2 == 1 || before + play.won(ply) >= UNIT);
        // A pawn that takes a melee to win is too small to follow.
        let is_melee =
            won < R::BLUNDER && (1..plies).step_by(2).any(|ply| strikes_elsewhere(&play, ply));
        // What is lost after a free move of the claimant's might have been saved.
        let is_conceded = plies.is_multiple_of(2)
            && play.step(plies - 2).is_some_and(|it| it.before.gain(it.mv) == 0);
        if self.plies <= LONGEST
            && (is_open || is_melee || is_conceded || (1..plies - 1).any(is_gift))
        {
            return None;
        }
        let pause = play.pauses(plies).next().filter(|&pause| pause <= plies + LASTS)?;
        // Captures elsewhere on the board need not be waited for, if they take nothing back.
        // But a piece that is about to fall belongs to the prize, unless it is handed over.
        let more = play.won(pause) - play.won(plies);
        let is_whole = more < R::BLUNDER
            || self.plies > LONGEST
            || (plies | 1..pause).step_by(2).any(|ply| gives_away(&play, ply));
        let is_over = pause == plies
            || !R::MUST_CAPTURE && !play.falls(last.to, plies) && more >= 0 && is_whole;
        let free = play.steps(0).take(plies).filter(|it| it.takes() == 0 && !it.before.is_forced());
        let allowed = if won >= R::BLUNDER { FREE_PLIES } else { FREE_PLIES_FOR_A_PAWN };
        if !is_over || !self.stays_won(&play, plies, won) || free.count() > allowed {
            return None;
        }
        let mut gain = MaterialGain::between(self.origin, play.position(plies), play.side())?;
        // A knight and a bishop cancel out, so the one to name is the one that was not traded, or
        // else the first, since the trade that follows is the victim's choice.
        if let [kind] = &mut gain.takes[..] {
            let first = play.step(0).and_then(|it| it.victim()).map(|it| it.kind);
            let mut named = outright(&play, plies).chain(first);
            *kind = named.find(|it| it.value() == kind.value()).unwrap_or(*kind);
        }
        let net = self.won_since(self.exchange_start(&play)) + play.won(plies);
        Some(Combination {
            line: moves[..plies].to_vec(),
            prize: Prize::Material(gain),
            tactic: tactic_of_gain(start, &moves[..plies]),
            takes_back: self.origin == start && 2 * net < won,
        })
    }

    /// Whether what is `won` after so many `plies` lasts through the pauses that follow.
    pub fn stays_won(&self, play: &PlayedLine<R>, plies: usize, won: Score) -> bool {
        // What the claimant later chooses to invest does not undo the prize.
        let invests = play.own_plies(plies + plies % 2).find(|&ply| gives_away(play, ply));
        let horizon = invests.unwrap_or(usize::MAX).min(plies + LASTS);
        let least = |then: usize| {
            let mut replies = play.steps(0).take(then).skip(plies | 1).step_by(2);
            match won {
                // A puzzle's solution names no prize, and only has to stay ahead.
                _ if self.plies > LONGEST => UNIT,
                _ if R::MUST_CAPTURE || won <= R::BLUNDER => won,
                // In chess, a piece is still won if only a pawn or two go later.
                _ if replies.any(|it| it.before.gain(it.mv) > UNIT) => won,
                _ => won * 3 / 5,
            }
        };
        let mut pauses = play.pauses(plies).take_while(|&then| then <= horizon);
        pauses.all(|then| self.won_since(self.origin) + play.won(then) >= least(then))
    }

    /// The claimant's lead with a prize in hand. A chess piece may still count if a pawn goes for
    /// it, unless the prize names a pawn too.
    pub fn lead_with(&self, won: &Combination<R>, spares_pawn: bool) -> Score {
        let worth = won.worth().unwrap_or(0);
        let is_pieces =
            matches!(&won.prize, Prize::Material(it) if !it.takes.contains(&Kind::Pawn));
        let is_spared = spares_pawn && is_pieces && worth > R::BLUNDER && !R::MUST_CAPTURE;
        let change = if is_spared { UNIT } else { 0 };
        self.game.position().material() - self.won_since(self.origin) + worth - change
    }

    /// The position before the first capture of the exchange that `play` goes on with, if any.
    fn exchange_start(&self, play: &PlayedLine<R>) -> &'a R {
        let (positions, moves) = (self.game.positions(), self.game.moves());
        let is_answered = |ply: usize| {
            let to = R::ends(moves[ply]).1;
            match moves.get(ply + 1) {
                Some(&reply) => R::MUST_CAPTURE || positions[ply + 1].taken(reply).contains(to),
                None => R::MUST_CAPTURE && self.game.position().is_forced() || play.falls(to, 0),
            }
        };
        let goes_on =
            |&ply: &usize| !positions[ply].taken(moves[ply]).is_empty() && is_answered(ply);
        &positions[(0..moves.len()).rev().take_while(goes_on).last().unwrap_or(moves.len())]
    }
}

/// The material that the first mover of `line` has gained once its first skirmish is over. A loss
/// that comes back, or that only comes late, does not count.
pub fn outcome<R: Playable>(start: &R, line: &Line<R>) -> Score {
    won_after(start, line, SKIRMISH).max(won_after(start, line, LONGEST))
}

/// What it has gained at the first moment, from so many `plies` on, at which nothing hangs.
pub fn won_after<R: Playable>(start: &R, line: &Line<R>, plies: usize) -> Score {
    let play = PlayedLine::new(start, &line.moves().collect::<Vec<_>>());
    let is_calm = |&plies: &usize| !play.position(plies).is_threatened();
    let last = || play.pauses(1).last();
    play.won(play.pauses(plies).find(is_calm).or_else(last).unwrap_or(play.plies()))
}

/// Whether the move at `ply` is a free choice that offers more than it takes, and is answered by a
/// capture.
fn gives_away<R: Playable>(play: &PlayedLine<R>, ply: usize) -> bool {
    play.step(ply).zip(play.step(ply + 1)).is_some_and(|(offer, answer)| {
        let taken = answer.before.taken(answer.mv);
        let is_offered = match R::MUST_CAPTURE {
            true => offer.before.pass().is_some_and(|passed| !passed.is_forced()),
            false => taken.contains(offer.to),
        };
        // A piece that is lost anyway may as well be sold.
        let is_sold = offer.takes() > 0
            && offer.before.pass().is_some_and(|passed| {
                let from = R::ends(offer.mv).0;
                retakes(&passed, from).iter().any(|&mv| passed.see_at_least(mv, UNIT))
            });
        let is_dear = answer.before.gain(answer.mv) > offer.before.gain(offer.mv);
        !offer.before.is_forced() && is_offered && !is_sold && is_dear
    })
}

/// What the first mover takes in so many `plies`, neither taking back nor being taken back.
fn outright<R: Playable>(play: &PlayedLine<R>, plies: usize) -> impl Iterator<Item = Kind> {
    let is_answer = |ply: usize| {
        ply > 0 && play.step(ply).is_some_and(|it| it.takes() > 0) && !strikes_elsewhere(play, ply)
    };
    let is_outright = move |&ply: &usize| {
        let takes_back = is_answer(ply) && play.step(ply - 1).is_some_and(|it| it.takes() > 0);
        !takes_back && !is_answer(ply + 1)
    };
    let own = (0..plies).step_by(2).filter(is_outright);
    own.filter_map(|ply| Some(play.step(ply)?.victim()?.kind))
}

/// Whether the move at `ply` takes another piece than the one that has just moved.
fn strikes_elsewhere<R: Playable>(play: &PlayedLine<R>, ply: usize) -> bool {
    play.step(ply - 1).zip(play.step(ply)).is_some_and(|(last, step)| {
        step.takes() > 0 && !step.before.taken(step.mv).contains(last.to)
    })
}

/// The captures of the piece on a square, in a game where they are not compulsory.
pub fn retakes<R: Playable>(position: &R, at: Square) -> Vec<R::Move> {
    let takes = |&mv: &R::Move| !R::MUST_CAPTURE && position.taken(mv).contains(at);
    position.moves().iter().copied().filter(takes).collect()
}

/// Where the piece stands that has just taken, if one has.
pub fn last_taker<R: Playable>(game: &Game<R>) -> Option<Square> {
    let (&mv, before) = game.moves().last().zip(game.positions().iter().rev().nth(1))?;
    (!before.taken(mv).is_empty()).then(|| R::ends(mv).1)
}
