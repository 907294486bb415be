//! Quiet chess positions, from quick games of a network against itself.
//!
//! The games are played at one ply and not by the program's search, so that tuning that one does
//! not change the weights.

use damier_engine::Playable;
use damier_engine::chess::network::{Evaluator, Network};
use damier_engine::score::{INFINITE, Score, UNIT};
use damier_rules::Rules;
use damier_rules::chess::Position;
use fastrand::Rng;

/// The most that chance adds to the score of a move.
const NOISE: Score = 25;
/// How many positions off the game's own line are tried at each turn, as a search meets them.
const SIDE_LINES: usize = 5;

/// Plays until `keep` has had at least `count` positions.
pub fn play(weights: &[u8], count: usize, rng: &mut Rng, mut keep: impl FnMut(Position)) {
    let mut player = OnePly(Evaluator::new(Network::new(weights)));
    let mut kept = 0;
    while kept < count {
        // One game in five is played as beginners play, and for longer once it is lopsided.
        let (blunders, persistence) = if rng.u8(..5) == 0 { (6, 4) } else { (1, 1) };
        let mut position = opening(rng);
        while let Some((score, best)) = player.choose(&position, rng) {
            let side_lines = (0..SIDE_LINES).filter_map(|_| side_line(&position, rng));
            for quiet in side_lines.chain([position]).filter(is_quiet) {
                keep(quiet);
                kept += 1;
            }
            let turns_left = match score.abs() {
                ..400 => 1_000,
                400..800 => 16,
                _ => 5,
            };
            let blunder = random_move(&position, rng).filter(|_| rng.u8(..100) < blunders);
            position = blunder.unwrap_or(best);
            let is_dull = position.is_dead() || position.count().plies >= 20;
            if is_dull || rng.u32(..turns_left * persistence) == 0 {
                break;
            }
        }
    }
}

/// A position after a few random moves.
fn opening(rng: &mut Rng) -> Position {
    let plies = rng.usize(2..=7);
    (0..plies).try_fold(Position::default(), |at, _| random_move(&at, rng)).unwrap_or_default()
}

fn random_move(position: &Position, rng: &mut Rng) -> Option<Position> {
    rng.choice(position.moves().iter()).map(|&mv| position.after(mv))
}

/// The position after a random move, and after any capture that plainly answers it.
fn side_line(position: &Position, rng: &mut Rng) -> Option<Position> {
    let next = random_move(position, rng)?;
    let Some(punished) = winning_capture(&next) else { return Some(next) };
    (rng.u8(..4) == 0).then_some(punished)
}

fn winning_capture(position: &Position) -> Option<Position> {
    let moves = position.moves();
    let wins = moves.iter().find(|&&mv| position.see_at_least(mv, UNIT / 2))?;
    Some(position.after(*wins))
}

fn is_quiet(position: &Position) -> bool {
    !position.in_check() && winning_capture(position).is_none()
}

struct OnePly<'a>(Evaluator<'a>);

impl OnePly<'_> {
    /// The best score, and the position after the move that has it.
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Option<(Score, Position)> {
        let mut best = None;
        let moves = position.moves();
        let captures = moves.iter().filter(|&&mv| position.gain(mv) > 0);
        for &mv in captures.chain(moves.iter().filter(|&&mv| position.gain(mv) == 0)) {
            if best.is_some() && !position.see_at_least(mv, 0) {
                continue;
            }
            let (next, noise) = (position.after(mv), rng.i32(0..=NOISE));
            let bar = best.map_or(-INFINITE, |(score, _)| score - noise);
            let score = -self.quiesce(&next, -bar);
            if score > bar {
                best = Some((score + noise, next));
            }
        }
        best
    }

    /// The score after the greatest capture that does not seem to lose, and so on from there.
    fn quiesce(&mut self, position: &Position, beta: Score) -> Score {
        let standing = position.material() + self.0.positional(position);
        if standing >= beta {
            return standing;
        }
        let (mut greatest, mut capture) = (0, None);
        for &mv in position.moves().iter() {
            let gain = position.gain(mv);
            if gain > greatest && position.see_at_least(mv, 0) {
                (greatest, capture) = (gain, Some(mv));
            }
        }
        let after = capture.map(|mv| -self.quiesce(&position.after(mv), -standing));
        after.map_or(standing, |after| after.max(standing))
    }
}
