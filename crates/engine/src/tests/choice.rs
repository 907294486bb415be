//! The model of people's choices.

use damier_rules::{Game, HouseRules, Rules};

use crate::choice::{Look, Model, Viewer, chances, glances};
use crate::testing::{Chess, Draughts, game, read, wander};
use crate::{Playable, Vectors};

fn look<R: Playable>(game: &Game<R>, rating: u16) -> Look {
    Look::at(game, &glances(game), Viewer { rating, knows_game: true, saw_moves: true })
}

/// How likely someone of this rating is to play a move.
fn chance(game: &Game<Chess>, rating: u16, text: &str) -> f32 {
    let mv = read(game.position(), text);
    let index = game.position().moves().iter().position(|&it| it == mv).unwrap();
    chances(&Model::shipped().logits(&look(game, rating)))[index]
}

#[test]
fn the_shipped_file_has_a_row_for_every_cue() {
    assert_eq!(Model::shipped().rows.len(), Model::ROWS);
}

fn is_the_same_at_any_width<R: Playable>() {
    for position in (0..3).flat_map(wander::<R>) {
        let look = look(&Game::new(position, HouseRules::default()), 1200);
        let bits = |vectors| {
            let layers = Model::shipped().layers(vectors, &look);
            layers.iter().map(|it| it.logit.to_bits()).collect::<Vec<_>>()
        };
        let widest = bits(Vectors::widest());
        assert_eq!(widest.len(), position.moves().len());
        assert!(Vectors::available().all(|vectors| bits(vectors) == widest), "{position}");
    }
}

#[test]
fn every_width_of_vector_gives_the_same_logits() {
    is_the_same_at_any_width::<Chess>();
    is_the_same_at_any_width::<Draughts>();
}

#[test]
fn a_beginner_walks_into_the_scholars_mate_more_often() {
    let game = game::<Chess>("", "e4 e5 Bc4 Nc6 Qh5");
    let [beginner, club] = [700, 1800].map(|rating| chance(&game, rating, "Nf6"));
    assert!(beginner > 1.5 * club, "{beginner} {club}");
}

#[test]
fn a_capture_down_a_long_backward_diagonal_is_missed_more_often() {
    let near = game::<Chess>("r4rk1/2p2ppp/3p4/1n6/B7/8/P1P2PPP/R4RK1 w - - 3 20", "");
    let far = game::<Chess>("r4rk1/1Bp2ppp/3p4/8/8/5n2/P1P2P1P/R4R1K w - - 3 20", "");
    let (near, far) = (chance(&near, 900, "Bxb5"), chance(&far, 900, "Bxf3"));
    assert!(near > far, "{near} {far}");
}
