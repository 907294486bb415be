//! Hints, and the truth of their reasons.

use damier_rules::{GameKind, Kind};

use super::{Chess, Draughts, game, written};
use crate::computer::{Playable, Reason, Stop, hint};

fn hinted<R: Playable>(fen: &str, moves: &str) -> (String, Option<Reason>) {
    let game = game::<R>(fen, moves);
    let hint = hint(&game, &Stop::default()).unwrap();
    (written(game.position(), hint.mv), hint.reason)
}

#[test]
fn a_mate_is_given_with_its_length() {
    let wins = |mv: &str, moves| (mv.to_owned(), Some(Reason::Wins { moves }));
    assert_eq!(hinted::<Chess>("", "f3 e5 g4"), wins("Qh4#", 1));
    assert_eq!(hinted::<Chess>("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", ""), wins("Ra6", 2));
}

#[test]
fn a_free_piece_is_won_but_a_trade_is_not_called_a_win() {
    let at = GameKind::Chess.square("h4").unwrap();
    assert_eq!(hinted::<Chess>("", "e4 e5 Nf3 Qh4").1, Some(Reason::WinsPiece { at }));
    let trade = hinted::<Chess>("3rk3/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w - - 0 1", "").1;
    assert!(!matches!(trade, Some(Reason::WinsPiece { .. } | Reason::WinsMaterial)), "{trade:?}");
}

#[test]
fn a_fork_names_both_targets() {
    let fork = Some(Reason::Forks { targets: [Kind::King, Kind::Rook] });
    assert_eq!(hinted::<Chess>("r3k3/7p/8/3N4/8/8/6PP/4K3 w - - 0 1", ""), ("Nc7+".into(), fork));
}

#[test]
fn a_fork_that_takes_a_pawn_on_its_way_is_still_a_fork() {
    let fen = "r1bq1b1r/pppkpppp/2nN1n2/8/8/8/PPPPPPPP/RNBQKB1R w KQ - 1 5";
    let fork = Some(Reason::Forks { targets: [Kind::Queen, Kind::Rook] });
    assert_eq!(hinted::<Chess>(fen, ""), ("Nxf7".into(), fork));
}

#[test]
fn a_defence_says_what_it_defends_against() {
    let at = GameKind::Chess.square("d5").unwrap();
    assert_eq!(hinted::<Chess>("", "e4 d5 exd5 Qxd5 Nc3").1, Some(Reason::Saves { at }));
    assert_eq!(hinted::<Chess>("", "e4 e5 Bc4 Nc6 Qh5").1, Some(Reason::StopsWin));
}

#[test]
fn a_draughts_combination_is_counted() {
    let shot = Some(Reason::Combination { takes: 3, gives: 1 });
    let fen = "W:W33,38,42,46,50:B1,2,5,14,22,24";
    assert_eq!(hinted::<Draughts>(fen, ""), ("33-28".into(), shot));
    assert_eq!(hinted::<Draughts>("", "32-28 19-23").1, Some(Reason::OnlyMove));
}

#[test]
fn a_quiet_position_gets_a_move_and_no_reason() {
    assert_eq!(hinted::<Draughts>("", "").1, None);
}
