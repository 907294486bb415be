//! The tables of endings in the search.
//!
//! The tables give the outcome, and the search still looks at a won ending, with [`WON`] added to
//! what it finds. So it sees real mates, and of two ways to win it takes the one that keeps its pieces.

use damier_rules::Game;

use super::Search;
use super::node::Window;
use crate::analysis::Line;
use crate::endings::{Outcome, Value, fresh_outcome, value_of_move};
use crate::playable::Playable;
use crate::score::{INFINITE, Score, UNIT, WON, is_decided};

/// What a move loses for not being the quickest win, or the longest defence.
const SLOWER: Score = 9 * UNIT / 10;
/// The same once a position has come back, which outweighs any material.
const SLOWER_AGAIN: Score = WON / 2;
/// Moves that draw are searched this deep at most, and score within this of a draw.
const DRAWN_DEPTH: i32 = 6;
const DRAWN_MARGIN: Score = UNIT / 5;

/// What the tables say of a position, or of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Draw,
    /// A win or a loss, with what to add to the score that the search finds.
    Decisive(Score),
}

impl Verdict {
    fn of(outcome: Outcome, penalty: Score) -> Verdict {
        match outcome {
            Outcome::Draw => Verdict::Draw,
            _ => Verdict::Decisive(WON * Score::from(outcome.sign()) - penalty),
        }
    }

    /// The score, if the search by itself gives `score`.
    pub fn applied_to(self, score: Score) -> Score {
        match self {
            // Among draws it still keeps its pieces, and leaves the other side room to go wrong.
            Verdict::Draw => (score / 32).clamp(-DRAWN_MARGIN, DRAWN_MARGIN),
            Verdict::Decisive(_) if is_decided(score) => score,
            Verdict::Decisive(bonus) => bonus + score,
        }
    }

    /// The window in which the search by itself settles `window`.
    fn window(self, (alpha, beta): Window) -> Window {
        let Verdict::Decisive(bonus) = self else { return (-INFINITE, INFINITE) };
        // Only a forced end of the game passes a bound that is this far out.
        let without_bonus =
            |bound: Score| if bound.abs() > 3 * WON { bound } else { bound - bonus };
        let alpha = without_bonus(alpha);
        (alpha, without_bonus(beta).max(alpha + 1))
    }
}

/// The verdict on each legal move, if the tables have the position on the board. A move that wins
/// here does so before any count runs out, so whichever is played, the win is still there.
pub fn verdicts<R: Playable>(game: &Game<R>) -> Option<Vec<(R::Move, Verdict)>> {
    let position = game.position();
    fresh_outcome(position)?;
    let is_third = |next: &R| game.positions().iter().filter(|it| it.repeats(next)).count() >= 2;
    let value = |&mv: &R::Move| {
        let (value, next) = (value_of_move(position, mv)?, position.after(mv));
        let is_open_to_repetition = next.moves().iter().any(|&reply| is_third(&next.after(reply)));
        let draws = is_third(&next) || value > Value::DRAW && is_open_to_repetition;
        Some((mv, if draws { Value::DRAW } else { value }))
    };
    let values: Vec<_> = position.moves().iter().map(value).collect::<Option<_>>()?;
    let best = values.iter().map(|&(_, value)| value).max()?;
    let slower = if has_repeated(game) { SLOWER_AGAIN } else { SLOWER };
    let verdict = |value: Value| Verdict::of(value.outcome(), slower * Score::from(value < best));
    Some(values.into_iter().map(|(mv, value)| (mv, verdict(value))).collect())
}

/// Whether a position has stood twice since the count was last set back.
fn has_repeated<R: Playable>(game: &Game<R>) -> bool {
    let plies = usize::from(game.position().count().plies);
    let recent = &game.positions()[game.moves().len().saturating_sub(plies)..];
    (0..recent.len()).any(|n| recent[..n].iter().any(|earlier| earlier.repeats(&recent[n])))
}

impl<R: Playable> Search<'_, R> {
    /// The same search, but one that knows no tables.
    pub fn without_tables(self) -> Self {
        Search { probes: false, ..self }
    }

    /// The verdict for the side to move, if a capture or a crowning has just led into the tables.
    #[inline]
    pub(super) fn probe(&self, position: &R) -> Option<Verdict> {
        let has_entered = self.probes && position.has_few_pieces() && position.count().plies == 0;
        has_entered.then(|| fresh_outcome(position))?.map(|outcome| Verdict::of(outcome, 0))
    }

    /// What a sure win outside the tables adds, so that no piece is given away to get into them.
    #[inline]
    pub(super) fn sure_win(&self, position: &R) -> Score {
        let winner = position.sure_winner().filter(|_| self.probes);
        winner.map_or(0, |winner| if winner == position.turn() { WON } else { -WON })
    }

    /// The score of what has this `verdict`, and which `search` searches to a depth in a window.
    pub(super) fn judged(
        &mut self,
        verdict: Verdict,
        depth: i32,
        window: Window,
        search: impl FnOnce(&mut Self, i32, Window) -> Score,
    ) -> Score {
        let depth = if verdict == Verdict::Draw { depth.min(DRAWN_DEPTH) } else { depth };
        let probes = std::mem::replace(&mut self.probes, false);
        let score = search(self, depth, verdict.window(window));
        self.probes = probes;
        verdict.applied_to(score)
    }

    /// Makes a line agree with the tables once it is in them. It is cut at a move that changes the
    /// outcome, and then takes whatever can be taken with no such change.
    pub(super) fn mend(&self, line: &mut Line<R>) {
        if !self.probes || is_decided(line.score) {
            return;
        }
        let mut position = self.game.position().after(line.first);
        let keeps = |position: &R, mv| {
            let outcomes = fresh_outcome(position).zip(fresh_outcome(&position.after(mv)));
            outcomes.is_none_or(|(before, after)| before == !after)
        };
        let mut moves = std::mem::take(&mut line.rest).into_iter();
        while let Some(mv) = moves.next().filter(|&mv| keeps(&position, mv)) {
            line.rest.push(mv);
            position = position.after(mv);
        }
        while fresh_outcome(&position).is_some() && position.status().ending().is_none() {
            let mut moves = position.moves().to_vec();
            moves.retain(|&mv| line.rest.is_empty() || !position.taken(mv).is_empty());
            moves.retain(|&mv| keeps(&position, mv));
            let Some(mv) = moves.into_iter().max_by_key(|&mv| position.gain(mv)) else { break };
            line.rest.push(mv);
            position = position.after(mv);
        }
    }
}
