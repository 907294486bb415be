//! Positions survive being written down, and games survive being undone.

use std::collections::HashMap;

use damier_rules::{Game, Rules};
use fastrand::Rng;

use super::{for_both_games, positions, random_game};

for_both_games!(
    every_fen_reads_back,
    keys_are_equal_exactly_when_positions_repeat,
    undo_and_redo_restore_everything,
);

fn every_fen_reads_back<R: Rules>() {
    for position in positions::<R>(10, 5) {
        let fen = position.to_string();
        let read: R = fen.parse().unwrap();
        assert!(read.repeats(&position), "{fen}");
        assert_eq!(read.to_string(), fen);
        assert_eq!(*read.moves(), *position.moves(), "{fen}");
    }
}

fn keys_are_equal_exactly_when_positions_repeat<R: Rules>() {
    let mut seen = HashMap::new();
    for position in positions::<R>(11, 10) {
        let reread: R = position.to_string().parse().unwrap();
        assert_eq!(reread.key(), position.key(), "{position}");
        for position in position.pass().into_iter().chain([position]) {
            let first: &R = seen.entry(position.key()).or_insert(position);
            assert!(first.repeats(&position), "{first} and {position}");
        }
    }
}

fn undo_and_redo_restore_everything<R: Rules>() {
    let all_of = |game: &Game<R>| {
        let position = *game.position();
        (position, position.count(), game.status(), game.claims(), game.moves().to_vec())
    };
    let chance = &mut Rng::with_seed(12);
    for _ in 0..5 {
        let whole = random_game(chance, R::default(), 300);
        let (mut game, mut states) = (Game::default(), Vec::new());
        for &mv in whole.moves() {
            states.push(all_of(&game));
            game.play(mv).unwrap();
        }
        for state in states.iter().rev() {
            game.undo();
            assert_eq!(all_of(&game), *state);
        }
        while game.redo().is_some() {}
        assert_eq!(game, whole);
    }
}
