//! Draughts positions, from games of the patterns against themselves.
//!
//! The games are played by a plain alpha-beta search and not by the program's, so that tuning that
//! one does not change the weights.

use damier_engine::Playable;
use damier_engine::draughts::patterns::Patterns;
use damier_engine::endings::fresh_outcome;
use damier_engine::score::{INFINITE, Score, UNIT};
use damier_rules::draughts::{Move, Position};
use damier_rules::{Kind, Rules, Side};
use fastrand::Rng;

/// The lead that multiplies the odds of winning by e. At this one, a man comes to be worth a `UNIT`.
pub const SPREAD: f32 = 110.0;
/// How much of a position's label comes from the label of the next: the λ of temporal differences.
const LAMBDA: f32 = 0.88;
const WON: Score = 20 * UNIT;
/// A game is given up at this lead.
const HOPELESS: Score = 6 * UNIT;
/// It also ends after so many moves of kings in a row, with half the score that it has then.
const SHUFFLING: u16 = 12;

/// A position, and the result that the side to move may expect, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub expected: f32,
}

pub fn expected(score: Score) -> f32 {
    1.0 / (1.0 + libm::expf(-score as f32 / SPREAD))
}

/// Plays until there are `count` quiet positions, looking `depth` plies ahead.
pub fn play(patterns: Patterns, count: usize, depth: i32, rng: &mut Rng) -> Vec<Sample> {
    let mut search = AlphaBeta { patterns, history: vec![0; 10_000], moves: Vec::new() };
    let mut samples = Vec::new();
    while samples.len() < count {
        let (turns, last) = game(&mut search, depth, rng);
        let mut result = expected(last);
        for Turn { position, score, is_random } in turns.into_iter().rev() {
            // What follows a random move says nothing of the position before it.
            let share = if is_random { 0.0 } else { LAMBDA };
            result = share * (1.0 - result) + (1.0 - share) * expected(score);
            if !position.is_forced() && !position.is_threatened() {
                samples.push(Sample { position, expected: result });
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
    // One game in eight has a blunder, or else the weights would never meet an uneven one.
    let blunder = rng.u32(..8 * 70) as usize;
    loop {
        if let Some(outcome) = fresh_outcome(&position) {
            return (turns, WON * Score::from(outcome.sign()));
        }
        // Kings have so many moves that a ply less takes as long.
        let has_kings =
            Side::BOTH.iter().any(|&side| position.bitboard(Kind::FlyingKing.of(side)) != 0);
        let depth = (depth - i32::from(has_kings)).max(1);
        let (score, best) = search.best(&position, depth, (-INFINITE, INFINITE));
        let Some(best) = best.filter(|_| score.abs() < HOPELESS) else { return (turns, score) };
        if position.count().plies >= SHUFFLING {
            return (turns, score / 2);
        }
        // Any other random move is played only if it does not give the game away at once.
        let wanders = rng.u8(..100) < if turns.len() < 12 { 65 } else { 4 };
        let other = rng.choice(position.moves().iter().copied()).filter(|&mv| {
            let bar = score - UNIT / 2;
            turns.len() == blunder
                || wanders && -search.best(&position.after(mv), 1, (-bar - 1, -bar)).0 > bar
        });
        turns.push(Turn { position, score, is_random: other.is_some_and(|mv| mv != best) });
        position = position.after(other.unwrap_or(best));
    }
}

struct AlphaBeta<'a> {
    patterns: Patterns<'a>,
    /// By the squares of a move, how often it has been best lately.
    history: Vec<u16>,
    /// The moves of each node of the line being searched, with their slots in the history.
    moves: Vec<(usize, Move)>,
}

impl AlphaBeta<'_> {
    /// The score and the best move. A capture costs no depth, and a threat is answered once.
    fn best(
        &mut self,
        position: &Position,
        depth: i32,
        (mut alpha, beta): (Score, Score),
    ) -> (Score, Option<Move>) {
        let is_forced = position.is_forced();
        if !is_forced && (depth < 0 || depth == 0 && !position.is_threatened()) {
            let own = |kind: Kind| position.bitboard(kind.of(position.turn()));
            let score = position.material() + self.patterns.positional(position);
            let has_pieces = own(Kind::Man) | own(Kind::FlyingKing) != 0;
            return (if has_pieces { position.in_known_endings(score) } else { -WON }, None);
        }
        let (first, mut best) = (self.moves.len(), (-WON, None));
        self.moves.extend(position.moves().iter().map(|&mv| (slot(mv), mv)));
        for place in first..self.moves.len() {
            let likeliest =
                (place..self.moves.len()).max_by_key(|&it| self.history[self.moves[it].0]);
            self.moves.swap(place, likeliest.unwrap_or(place));
            let ((slot, mv), depth) = (self.moves[place], depth - i32::from(!is_forced));
            let score = -self.best(&position.after(mv), depth, (-beta, -alpha)).0;
            if !is_forced && score > alpha {
                self.history[slot] += (u16::MAX - self.history[slot]) / 16;
                for &(failed, _) in &self.moves[first..place] {
                    self.history[failed] -= self.history[failed] / 16;
                }
            }
            if score > best.0 {
                best = (score, Some(mv));
            }
            alpha = alpha.max(score);
            if score >= beta {
                break;
            }
        }
        self.moves.truncate(first);
        best
    }
}

fn slot(mv: Move) -> usize {
    let (from, to) = Position::ends(mv);
    let [from, to] = [from, to].map(|at| usize::from(at.rank() * 10 + at.file()));
    from * 100 + to
}
