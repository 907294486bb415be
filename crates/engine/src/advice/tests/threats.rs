//! What the other side threatens.

use damier_rules::{GameKind, Squares};

use crate::advice::{Effort, Prize, Threats, threats};
use crate::testing::{Chess, Draughts, game, squares};
use crate::{Playable, Stop};

fn against<R: Playable>(fen: &str, moves: &str) -> Threats<R> {
    threats(&game::<R>(fen, moves), Effort::QUICK, &Stop::default())
}

#[test]
fn only_pieces_worth_taking_are_marked() {
    let at_risk = |moves| against::<Chess>("", moves).pieces;
    assert_eq!(at_risk("e4 e5 Nf3"), squares::<Chess>("e5"));
    assert_eq!(at_risk("e4 e5 Nf3 Nc6 a3"), Squares::NONE);
    assert_eq!(at_risk("e4 d5 exd5 Qxd5 Nc3"), squares::<Chess>("d5"));
    assert_eq!(
        against::<Chess>("r3k3/2N5/8/8/8/8/7P/4K3 b - - 0 1", "").pieces,
        squares::<Chess>("a8")
    );

    assert_eq!(against::<Draughts>("W:W28,50:B17,22", "").pieces, squares::<Draughts>("28"));
    assert_eq!(against::<Draughts>("W:W28,39,44:B17,22", "").pieces, Squares::NONE);
}

#[test]
fn a_threat_of_mate_has_an_arrow_and_a_quiet_position_has_none() {
    let scholar = against::<Chess>("", "e4 e5 Bc4 Nc6 Qh5");
    let square = |name| GameKind::Chess.square(name).unwrap();
    assert_eq!(scholar.arrow(), Some((square("h5"), square("f7"))));
    assert_eq!(scholar.worst.unwrap().prize, Prize::Game { moves: 1 });
    assert_eq!(against::<Chess>("", "e4 e5"), Threats::default());
    assert_eq!(against::<Draughts>("", "32-28"), Threats::default());
}

#[test]
fn a_board_full_of_kings_is_counted_out_within_the_budget() {
    let kings = game::<Draughts>("W:WK31-50:BK1-20", "33-24");
    let own: Squares = squares::<Draughts>(&(1..=20).map(|n| format!("{n} ")).collect::<String>());
    assert!((threats(&kings, Effort::default(), &Stop::default()).pieces - own).is_empty());
}
