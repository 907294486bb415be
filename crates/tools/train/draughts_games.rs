//! Draughts positions, from games of a network against itself.
//!
//! The games are played by a plain alpha-beta search and not by the program's, so that tuning that
//! one does not change the weights.

use damier_engine::Playable;
use damier_engine::network::{Evaluator, Features, Network};
use damier_engine::score::{INFINITE, Score, UNIT};
use damier_rules::draughts::{Move, Position};
use damier_rules::{Ending, Rules};
use fastrand::Rng;

use crate::model::{Loss, Sample};

/// How much of a position's label comes from the label of the next: the λ of temporal differences.
const LAMBDA: f32 = 0.8;
const WON: Score = 20 * UNIT;
/// A game is given up at this lead.
const HOPELESS: Score = 6 * UNIT;

/// Plays until there are `count` quiet positions, looking `depth` plies ahead.
pub fn play(
    weights: &[u8],
    count: usize,
    depth: i32,
    loss: Loss,
    rng: &mut Rng,
) -> Vec<Sample<Position>> {
    let mut search = AlphaBeta::new(Network::new(weights));
    let mut samples = Vec::new();
    while samples.len() < count {
        let (turns, last) = game(&mut search, depth, rng);
        let mut expected = loss.expected(last as f32);
        for Turn { position, score, is_random } in turns.into_iter().rev() {
            // What follows a random move says nothing of the position before it.
            let share = if is_random { 0.0 } else { LAMBDA };
            expected = share * (1.0 - expected) + (1.0 - share) * loss.expected(score as f32);
            if !position.is_forced() && !position.is_threatened() {
                samples.push(Sample { position, expected, anchor: 0.0 });
            }
        }
    }
    samples
}

struct Turn {
    position: Position,
    score: Score,
    is_random: bool,
}

/// The turns of a game, and the score of the side that is to move after them.
fn game(search: &mut AlphaBeta, depth: i32, rng: &mut Rng) -> (Vec<Turn>, Score) {
    let (mut position, mut turns) = (Position::default(), Vec::new());
    loop {
        let (score, best) = search.best(&position, depth, (-INFINITE, INFINITE));
        let count = position.count();
        let is_drawn = count.ending != Ending::TwentyFiveMoves && count.plies > 1;
        let Some(best) = best.filter(|_| score.abs() < HOPELESS && !is_drawn && count.plies < 8)
        else {
            return (turns, if is_drawn && score.abs() < HOPELESS { 0 } else { score });
        };
        // A random move is played only if it does not give the game away at once.
        let wanders = rng.u8(..100) < if turns.len() < 12 { 70 } else { 6 };
        let other = rng.choice(position.moves().iter().copied()).filter(|&mv| {
            let bar = score - UNIT / 2;
            wanders && -search.best(&position.after(mv), 1, (-bar - 1, -bar)).0 > bar
        });
        turns.push(Turn { position, score, is_random: other.is_some_and(|mv| mv != best) });
        position = position.after(other.unwrap_or(best));
    }
}

struct AlphaBeta<'a> {
    evaluator: Evaluator<'a>,
    /// By the squares of a move, how often it has been best lately.
    history: Vec<u32>,
}

impl<'a> AlphaBeta<'a> {
    fn new(network: Network<'a>) -> AlphaBeta<'a> {
        AlphaBeta { evaluator: Evaluator::new(network), history: vec![0; 10_000] }
    }

    /// The score and the best move. A capture costs no depth, and a threat is answered once.
    fn best(
        &mut self,
        position: &Position,
        depth: i32,
        (mut alpha, beta): (Score, Score),
    ) -> (Score, Option<Move>) {
        let is_forced = position.is_forced();
        if !is_forced && (depth < 0 || depth == 0 && !position.is_threatened()) {
            let has_pieces = position.planes()[..4]
                .iter()
                .skip(position.turn() as usize)
                .step_by(2)
                .any(|&set| set != 0);
            let score = position.material() + self.evaluator.positional(position);
            return (if has_pieces { score } else { -WON }, None);
        }
        let mut moves = position.moves();
        moves.sort_by_key(|&mv| std::cmp::Reverse(self.history[slot(mv)]));
        let mut best = (-WON, None);
        for &mv in moves.iter() {
            let depth = depth - i32::from(!is_forced);
            let score = -self.best(&position.after(mv), depth, (-beta, -alpha)).0;
            if score > best.0 {
                best = (score, Some(mv));
            }
            if score > alpha {
                alpha = score;
            }
            if score >= beta {
                break;
            }
        }
        for &mv in moves.iter().filter(|_| !is_forced && best.0 >= alpha) {
            let history = &mut self.history[slot(mv)];
            *history = *history - *history / 8 + if best.1 == Some(mv) { 1_024 } else { 0 };
        }
        best
    }
}

fn slot(mv: Move) -> usize {
    let (from, to) = Position::ends(mv);
    let [from, to] = [from, to].map(|at| usize::from(at.rank() * 10 + at.file()));
    from * 100 + to
}
