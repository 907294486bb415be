//! The look back finds the moves that decided a game.

use damier_rules::{Game, Rules};

use super::{Chess, Draughts, game, written};
use crate::computer::review::{Cost, Mistake, review};
use crate::computer::{Playable, Stop};

fn mistakes<R: Playable>(game: &Game<R>) -> Vec<Mistake<R>> {
    review(game, &Stop::default(), |_| ()).unwrap().mistakes
}

#[test]
fn the_move_that_allows_mate_is_found_with_the_mate() {
    let game = game::<Chess>("", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    let mut reports = Vec::new();
    let review = review(&game, &Stop::default(), |done| reports.push(done)).unwrap();
    let [Mistake { ply: 5, cost, ref punishment, .. }] = review.mistakes[..] else {
        panic!("{review:?}")
    };
    assert_eq!((cost, &punishment[..]), (Cost::AllowsWin { moves: 1 }, &game.moves()[6..]));
    assert!((0.4..0.6).contains(&review.standings[0].chance));
    assert_eq!(review.standings[7].chance, 1.0);
    assert!(reports.is_sorted() && reports.last() == Some(&1.0), "{reports:?}");
}

#[test]
fn a_hung_queen_and_the_failure_to_take_it_are_both_mistakes() {
    let game = game::<Chess>("", "e4 e5 Nf3 Qh4 Nc3");
    let found = mistakes(&game);
    let costs: Vec<_> = found.iter().map(|mistake| (mistake.ply, mistake.cost)).collect();
    assert_eq!(costs, [(3, Cost::LosesMaterial), (4, Cost::MissesMaterial)]);
    assert_eq!(written(&game.positions()[4], found[0].punishment[0]), "Nxh4");
    assert_eq!(written(&game.positions()[4], found[1].better.mv), "Nxh4");
}

#[test]
fn a_stalemate_throws_the_win_away() {
    let found = mistakes(&game::<Chess>("7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "Qg6"));
    assert_eq!((found[0].cost, found[0].punishment.len()), (Cost::Draws, 0));
}

#[test]
fn a_draughts_shot_is_shown_to_its_last_capture() {
    let game = game::<Draughts>("", "33-28 18-22 39-33");
    let found = mistakes(&game);
    assert_eq!((found[0].ply, found[0].cost), (2, Cost::LosesMaterial));
    let end = found[0].punishment.iter().fold(*game.position(), |now, &mv| now.after(mv));
    assert_eq!(written(game.position(), found[0].punishment[0]), "22-27");
    assert!(!end.is_forced() && end.pieces().count() < 34, "{end}");
}

#[test]
fn a_game_with_no_move_has_no_mistake_and_a_stopped_review_gives_nothing() {
    assert_eq!(mistakes(&Game::<Draughts>::default()), []);
    let stop = Stop::default();
    assert_eq!(review(&game::<Chess>("", "e4 e5"), &stop, |_| stop.raise()), None);
}
