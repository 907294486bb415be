//! Games and moves from their text, for tests.

use damier_rules::{Game, HouseRules, Letters, Rules, Squares};

pub type Chess = damier_rules::chess::Position;
pub type Draughts = damier_rules::draughts::Position;

/// The game that starts at `fen`, or at the usual start if that is empty, with `moves` played.
pub fn game<R: Rules>(fen: &str, moves: &str) -> Game<R> {
    let start = if fen.is_empty() { R::default() } else { fen.parse().unwrap() };
    let mut game = Game::new(start, HouseRules::default());
    for text in moves.split_whitespace() {
        game.play_text(text, Letters::English).unwrap();
    }
    game
}

pub fn read<R: Rules>(position: &R, text: &str) -> R::Move {
    position.read_move(text, Letters::English).unwrap()
}

pub fn written<R: Rules>(position: &R, mv: R::Move) -> String {
    position.write_move(mv, Letters::English)
}

pub fn squares<R: Rules>(names: &str) -> Squares {
    names.split_whitespace().map(|name| R::GAME.square(name).unwrap()).collect()
}

/// The positions of a game of random moves.
pub fn wander<R: Rules>(seed: u64) -> Vec<R> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let next = |position: &R| rng.choice(position.moves().iter()).map(|&mv| position.after(mv));
    std::iter::successors(Some(R::default()), next).take(300).collect()
}
