//! The built-in analyst.

use damier_rules::{Game, Rules};

use crate::testing::{Chess, Draughts, game, read, written};
use crate::{Engine, Limits, Stop};

#[test]
fn several_lines_come_best_first_each_with_its_own_move() {
    let game = game::<Chess>("", "e4 e5 Nf3 Qh4");
    let limits = Limits::nodes(8_000).with_lines(3);
    let found = Engine::default().search(&game, &limits, &Stop::default());
    let [best, second, third] = &found.lines[..] else { panic!("{found:?}") };
    assert_eq!(written(game.position(), best.first), "Nxh4");
    assert!(best.score > second.score + 500 && second.score >= third.score);
    assert_ne!(second.first, third.first);
    assert!(found.nodes <= 8_000);
}

#[test]
fn each_depth_is_reported_up_to_the_limit() {
    let (limits, mut depths) = (Limits::until_stopped().to_depth(4), Vec::new());
    let game = Game::<Draughts>::default();
    Engine::default()
        .search_reporting(&game, &limits, &Stop::default(), &mut |found| depths.push(found.depth));
    assert_eq!(depths, [1, 2, 3, 4]);
}

#[test]
fn only_the_given_moves_start_a_line() {
    let game = game::<Chess>("", "e4 e5 Nf3 Qh4");
    let search = |moves: &[<Chess as Rules>::Move]| {
        let limits = Limits::nodes(2_000).among(moves.iter().copied());
        Engine::default().search(&game, &limits, &Stop::default()).best().map(|line| line.first)
    };
    let quiet = read(game.position(), "a3");
    assert_eq!(search(&[quiet]), Some(quiet));
    assert_eq!(search(&[]), None);
}

#[test]
fn a_second_search_profits_from_the_first() {
    let (game, mut engine) = (game::<Chess>("", "d4 d5 c4"), Engine::default());
    let limits = Limits::nodes(200_000).to_depth(6);
    let [first, second] = [(); 2].map(|()| engine.search(&game, &limits, &Stop::default()).nodes);
    assert!(second < first, "{second} nodes after {first}");
}
