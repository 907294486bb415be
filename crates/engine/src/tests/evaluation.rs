//! What each game tells the search agrees with the rules, and with common sense.

use damier_rules::{Kind, Rules, Side, Square};

use crate::chess::network::{Evaluator, Network};
use crate::testing::{Chess, Draughts, read, wander};
use crate::{Playable, Vectors};

fn agrees_with_the_rules<R: Playable>() {
    for position in (0..8).flat_map(wander::<R>) {
        let is_forced = position.check().is_some() || !position.obliged().is_empty();
        assert_eq!(position.is_forced(), is_forced, "{position}");
        for &mv in position.moves().iter() {
            let gain = -position.after(mv).material() - position.material();
            assert_eq!(position.gain(mv), gain, "{mv:?} in {position}");
        }
    }
}

#[test]
fn gains_and_forced_moves_agree_with_the_rules() {
    agrees_with_the_rules::<Chess>();
    agrees_with_the_rules::<Draughts>();
}

#[test]
fn every_width_of_vector_gives_the_same_scores() {
    let positions: Vec<Chess> = (0..8).flat_map(wander).collect();
    let expected: Vec<_> = positions.iter().map(|it| Evaluator::default().positional(it)).collect();
    for vectors in Vectors::available() {
        let mut evaluator = Evaluator::on(vectors, Network::default());
        let scores: Vec<_> = positions.iter().map(|it| evaluator.positional(it)).collect();
        assert_eq!(scores, expected, "{vectors:?}");
    }
}

fn is_colour_blind<R: Playable>(mirror: impl Fn(Square) -> Option<Square>) {
    for position in (0..8).flat_map(wander::<R>) {
        let swapped =
            position.pieces().map(|(at, piece)| (mirror(at).unwrap(), piece.kind.of(!piece.side)));
        let swapped = R::from_pieces(!position.turn(), &swapped.collect::<Vec<_>>()).unwrap();
        assert_eq!(position.evaluate(), swapped.evaluate(), "{position}");
    }
}

#[test]
fn a_position_is_worth_the_same_with_the_colours_swapped() {
    is_colour_blind::<Chess>(|at| Square::new(at.file(), 7 - at.rank()));
    is_colour_blind::<Draughts>(|at| Square::new(9 - at.file(), 9 - at.rank()));
}

#[test]
fn a_lead_that_cannot_win_counts_for_little() {
    let chess = |fen: &str| fen.parse::<Chess>().unwrap().evaluate();
    assert!(chess("4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1") < 50, "two knights");
    assert!(chess("k7/8/8/8/P7/8/8/2B1K3 w - - 0 1") < 50, "the wrong bishop");
    assert!(chess("k7/8/8/8/P7/8/8/4KB2 w - - 0 1") > 300, "the right bishop");
    let draughts = |fen: &str| fen.parse::<Draughts>().unwrap().evaluate();
    assert!(draughts("W:WK47,K48,K49:BK5") < 50, "three kings against one");
    assert!(draughts("W:WK47,K48,K49,K50:BK5") > 300, "four kings against one");
}

#[test]
fn an_exchange_counts_the_pieces_behind_the_first() {
    let outcome = |fen: &str| {
        let position: Chess = fen.parse().unwrap();
        let mv = read(&position, "Rxd5");
        (-900..900).rfind(|&least| position.see_at_least(mv, least)).unwrap()
    };
    assert_eq!(outcome("3rk3/8/8/3p4/8/8/3R4/4K3 w - - 0 1"), -400);
    assert_eq!(outcome("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1"), 100);
}

#[test]
fn a_diagram_without_kings_can_be_judged() {
    let position = Chess::diagram("8/8/8/3p4/8/8/8/R7 w - - 0 1").unwrap();
    assert_eq!(position.bitboard(Kind::King.of(Side::White)), 0);
    assert!(position.evaluate() > 0);
}
