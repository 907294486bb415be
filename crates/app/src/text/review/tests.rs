//! What is said of a whole game, and what is written into it.

use damier_engine::advice::{Effort, review};
use damier_engine::testing::{Chess, game};
use damier_engine::{Engine, Stop};
use damier_record::tree::{Glyph, Tree};

use super::*;

fn reviewed(game: &Game<Chess>, loser: Option<Side>) -> Review<Chess> {
    review(game, loser, &mut Engine::default(), Effort::QUICK, &Stop::default()).unwrap().unwrap()
}

fn summed_up(moves: &str, loser: Option<Side>) -> String {
    let (game, players) =
        (game("", moves), [(Side::White, "Ada".into()), (Side::Black, "Bob".into())]);
    summary(Lang::En, &game, &reviewed(&game, loser), &players)
}

#[test]
fn only_a_side_that_played_well_is_told_so() {
    assert_eq!(
        summed_up("e4 e5 Nf3 Qh4 Nxh4", None),
        "Ada made no mistake. Well played! The game turned at 2… Qh4."
    );
    assert_eq!(summed_up("e4 e5", None), "No big mistake was found.");
    assert_eq!(summed_up("e4 e5 Nf3 Qh4 Nc3", None), "");
    assert!(
        summed_up("e4 e5", Some(Side::Black))
            .ends_with("not lost on the board when the game ended.")
    );
}

#[test]
fn findings_become_marks_and_variations_once_and_what_was_there_stays() {
    let game = game("", "e4 e5 Nf3 Qh4");
    let (review, mut tree) = (reviewed(&game, None), Tree::from(&game));
    let (first, last) = (tree.path(tree.end())[0], tree.end());
    tree.notes_mut(first).comments.push("Best by test [%eval 9.99]".into());
    annotate(Lang::En, &mut tree, &game, &review);

    assert_eq!((tree.end(), &tree.notes(last).glyphs[..]), (last, &[Glyph(4)][..]));
    assert!(tree.notes(last).prose().ends_with("White wins a queen."));
    assert_eq!(tree.children(tree.parent(last).unwrap()).len(), 3, "played, better and punished");
    assert_eq!(tree.notes(first).prose(), "Best by test");
    assert_eq!(tree.notes(first).values("eval").collect::<Vec<_>>(), ["9.99"]);

    let once = tree.clone();
    annotate(Lang::En, &mut tree, &game, &review);
    assert_eq!(tree, once);
}
