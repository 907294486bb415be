//! Hints, and the truth of their reasons.

use damier_rules::{Kind, Rules};

use crate::advice::purpose::purpose;
use crate::advice::{
    Combination, Effort, MaterialGain, Placed, Prize, Purpose, Reason, Tactic, hint, hint_among,
    threats,
};
use crate::testing::{Chess, Draughts, game, read, written};
use crate::{Playable, Stop};

fn hinted<R: Playable>(fen: &str, moves: &str) -> (String, Option<Reason<R>>) {
    let game = game::<R>(fen, moves);
    let hint = hint(&game, Effort::QUICK, &Stop::default()).unwrap();
    (written(game.position(), hint.mv), hint.reason)
}

/// The reason that a player gets, with the shipped effort.
fn shipped_reason<R: Playable>(fen: &str) -> Option<Reason<R>> {
    hint(&game::<R>(fen, ""), Effort::default(), &Stop::default()).unwrap().reason
}

fn combination<R: Playable>(fen: &str, moves: &str) -> (String, Combination<R>) {
    match hinted(fen, moves) {
        (mv, Some(Reason::Wins(combination))) => (mv, combination),
        other => panic!("{other:?}"),
    }
}

/// The reason that is given for a move that has to be played.
fn reason_for<R: Playable>(fen: &str, moves: &str, text: &str) -> Option<Reason<R>> {
    let game = game::<R>(fen, moves);
    let moves = [read(game.position(), text)];
    hint_among(&game, &moves, Effort::QUICK, &Stop::default()).unwrap().reason
}

fn on<R: Rules>(kind: Kind, square: &str) -> Placed {
    Placed { kind, at: R::GAME.square(square).unwrap() }
}

fn takes(kinds: &[Kind]) -> Prize {
    Prize::Material(MaterialGain { takes: kinds.into(), ..MaterialGain::default() })
}

#[test]
fn a_mate_is_given_with_its_length_and_its_line() {
    let (mv, mate) = combination::<Chess>("", "f3 e5 g4");
    assert_eq!((&*mv, mate.prize), ("Qh4#", Prize::Game { moves: 1 }));
    let (mv, mate) = combination::<Chess>("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "");
    assert_eq!((&*mv, mate.prize, mate.line.len()), ("Ra6", Prize::Game { moves: 2 }, 3));
}

#[test]
fn a_free_piece_is_won_but_taking_back_and_trading_win_nothing() {
    assert_eq!(combination::<Chess>("", "e4 e5 Nf3 Qh4").1.prize, takes(&[Kind::Queen]));
    let bishop = on::<Chess>(Kind::Bishop, "c6");
    assert_eq!(hinted::<Chess>("", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6").1, Some(Reason::TakesBack(bishop)));
    let rooks = "3rk3/pp3ppp/8/8/8/8/PP3PPP/3RK3 w - - 0 1";
    assert!(
        matches!(reason_for::<Chess>(rooks, "", "Rxd8+"), Some(Reason::Trades(it)) if it.len() == 2)
    );
    assert!(
        matches!(reason_for::<Draughts>("", "32-28", "19-23"), Some(Reason::Trades(it)) if it.len() == 3)
    );
}

#[test]
fn a_fork_names_both_targets_and_what_it_wins() {
    let (mv, fork) = combination::<Chess>("2r3k1/7p/8/3N4/8/8/6PP/4K3 w - - 0 1", "");
    let targets = [on::<Chess>(Kind::King, "g8"), on::<Chess>(Kind::Rook, "c8")];
    let by = on::<Chess>(Kind::Knight, "e7");
    assert_eq!((&*mv, fork.prize), ("Ne7+", takes(&[Kind::Rook])));
    assert_eq!(fork.tactic.unwrap().tactic, Tactic::Fork { by, targets });
}

#[test]
fn a_defence_says_what_it_defends_against() {
    let queen = on::<Chess>(Kind::Queen, "d5");
    assert_eq!(reason_for::<Chess>("", "e4 d5 exd5 Qxd5 Nc3", "Qa5"), Some(Reason::Escapes(queen)));
    let pawn = on::<Chess>(Kind::Pawn, "e5");
    assert_eq!(reason_for::<Chess>("", "e4 e5 Nf3", "Nc6"), Some(Reason::Protects(pawn)));
    let Some(Reason::Parries(threat)) = reason_for::<Chess>("", "e4 e5 Bc4 Nc6 Qh5", "g6") else {
        panic!("the mate is not named")
    };
    assert_eq!(threat.prize, Prize::Game { moves: 1 });
}

#[test]
fn a_draughts_combination_is_counted() {
    let (mv, shot) = combination::<Draughts>("W:W33,38,42,46,50:B1,2,5,14,22,24", "");
    assert_eq!((&*mv, shot.tactic.unwrap().tactic), ("33-28", Tactic::Shot { gives: 1, takes: 3 }));
    assert_eq!(hinted::<Draughts>("", "32-28 19-23").1, Some(Reason::OnlyMove));
}

#[test]
fn a_quiet_move_is_told_by_what_it_does() {
    fn of<R: Playable>(fen: &str, moves: &str, text: &str) -> Purpose {
        let game = game::<R>(fen, moves);
        purpose(game.position(), read(game.position(), text)).unwrap()
    }
    assert_eq!(of::<Chess>("", "", "e4"), Purpose::TakesCentre);
    assert_eq!(of::<Chess>("", "", "Nf3"), Purpose::Develops);
    assert_eq!(of::<Chess>("", "", "b3"), Purpose::MakesRoom(on::<Chess>(Kind::Bishop, "c1")));
    assert_eq!(of::<Chess>("", "e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O"), Purpose::Castles);
    let rooks = "r1r3k1/pp3ppp/8/8/8/8/PP3PPP/R4RK1 w - - 0 1";
    assert_eq!(of::<Chess>(rooks, "", "Rad1"), Purpose::OpenFile);
    assert_eq!(of::<Chess>(rooks, "", "h3"), Purpose::GivesAir);
    let pawns = "6k1/6p1/8/8/P7/8/6P1/6K1 w - - 0 1";
    assert_eq!(of::<Chess>(pawns, "", "a5"), Purpose::Runs);
    assert_eq!(of::<Chess>(pawns, "", "Kf2"), Purpose::KingJoins);
    assert_eq!(of::<Draughts>("", "", "32-28"), Purpose::TakesCentre);
    let front = on::<Draughts>(Kind::Man, "28");
    assert_eq!(of::<Draughts>("W:W28,37:B1,2,3", "", "37-32"), Purpose::Supports(front));
    let row = ["37", "32", "28"].map(|name| on::<Draughts>(Kind::Man, name).at);
    assert_eq!(of::<Draughts>("W:W28,32,42:B1,2,3", "", "42-37"), Purpose::Formation(row));
    assert_eq!(of::<Draughts>("W:W36:B1,2,3", "", "36-31"), Purpose::LeavesEdge);
    assert_eq!(of::<Draughts>("W:W32,47,48,49:B1,2,3", "", "32-27"), Purpose::KeepsBackRow(3));
    assert_eq!(of::<Draughts>("W:WK47:B6,16", "", "47-41"), Purpose::LongDiagonal);
}

#[test]
fn three_hints_in_four_have_a_reason() {
    fn unexplained<R: Playable>() -> usize {
        let mut game = game::<R>("", "");
        let hints = std::iter::from_fn(|| {
            let hint = hint(&game, Effort::QUICK, &Stop::default())?;
            game.play(hint.mv).ok().map(|()| hint)
        });
        hints.take(60).filter(|hint| hint.reason.is_none()).count()
    }
    let counts = [unexplained::<Chess>(), unexplained::<Draughts>()];
    assert!(counts.iter().all(|&count| count <= 15), "{counts:?}");
}

#[test]
fn the_shipped_hint_answers_on_a_board_full_of_kings_and_a_stop_ends_it() {
    let (kings, stop) = (game::<Draughts>("W:WK36-50:BK1-15", ""), Stop::default());
    let mv = hint(&kings, Effort::default(), &stop).unwrap().mv;
    assert!(kings.position().moves().contains(&mv));
    stop.raise();
    assert_eq!(hint(&kings, Effort { analysis: u64::MAX, ..Effort::QUICK }, &stop), None);
}

#[test]
fn a_flight_or_a_way_out_of_check_is_not_told_as_something_calmer() {
    let forked = "r2qk2r/1ppb1p2/p2p4/4p3/1PB1P1pN/P2P1nP1/2PQ1P2/R4RK1 w - - 0 1";
    assert_eq!(reason_for::<Chess>(forked, "", "Nxf3"), Some(Reason::LeavesCheck));
    let attacked = game::<Chess>("1r3rk1/pN3npp/8/8/8/6Pn/PPP4K/R7 b - - 0 1", "");
    assert_eq!(purpose(attacked.position(), read(attacked.position(), "Nhg5")), None);
    let breached = game::<Draughts>("W:W34,46,47,48:B2,3,K49", "");
    assert_eq!(purpose(breached.position(), read(breached.position(), "34-30")), None);
}

#[test]
fn a_true_fact_that_is_not_the_point_is_left_unsaid() {
    for fen in [
        // Re3+ mates, and also takes the rook out of danger.
        "5k1r/pp3pp1/7p/8/3pr1P1/3n1K1P/PPqN3Q/R6R b - - 1 22",
        // Qxe7 wins a rook, and also ends the check.
        "3q3r/pp1kR3/2r2npp/3p1b2/1B1b4/1B6/PP3PPP/RN4K1 b - - 5 20",
    ] {
        let said = shipped_reason::<Chess>(fen);
        assert!(!matches!(said, Some(Reason::Escapes(_) | Reason::LeavesCheck)), "{said:?}");
    }
    let attacked = game::<Chess>("4kb1r/p1Brpppp/1p6/1N6/3P4/P3P3/1P2KPPP/n6R b - - 2 16", "");
    let hint = hint(&attacked, Effort::default(), &Stop::default()).unwrap();
    assert!(!matches!(hint.reason, Some(Reason::Quiet(_))), "{hint:?}");
}

#[test]
fn a_threat_is_the_reason_only_if_it_is_the_whole_point() {
    for fen in [
        // The knight has to flee, and e5 is a fork.
        "r6r/pp2k1pp/8/4p3/8/1N3P2/b5PP/3KR3 w - - 0 24",
        "r1bqk2r/ppp2ppp/2pb1n2/8/3pP3/5N2/PPP2PPP/RNBQK2R w KQkq - 0 7",
    ] {
        let said = shipped_reason::<Chess>(fen);
        assert!(!matches!(said, Some(Reason::Threatens(_))), "{said:?}");
    }
}

#[test]
fn a_man_that_attacks_is_not_said_to_take_the_centre() {
    let game = game::<Draughts>("W:W34,40,45:B1,15,24", "");
    let said = purpose(game.position(), read(game.position(), "34-29"));
    assert!(matches!(said, Some(Purpose::Attacks(_))), "{said:?}");
}

#[test]
fn a_road_is_not_free_while_a_man_beside_it_can_capture_backward() {
    let said = |fen| {
        let game = game::<Draughts>(fen, "");
        purpose(game.position(), read(game.position(), "18-13"))
    };
    assert_ne!(said("W:W18,45:B7,14"), Some(Purpose::Runs));
    assert_eq!(said("W:W18,45:B16,25"), Some(Purpose::Runs));
}

#[test]
fn a_piece_that_can_be_taken_at_once_is_not_put_off() {
    let checks = "rnbqr3/ppp3k1/7p/6p1/P7/1Bb5/1PP3PP/R4R1K w - - 0 21";
    assert_eq!(combination::<Chess>(checks, "").0, "bxc3");
}

#[test]
fn a_hanging_bishop_does_not_explain_a_queen() {
    let fen = "r2q1rk1/pbpp1ppp/1p1b1n2/4p3/1PPnP3/P2P1N2/3BBPPP/RNQ2RK1 b - - 3 10";
    let said = shipped_reason::<Chess>(fen);
    let Some(Reason::Wins(won)) = said else { panic!("{said:?}") };
    assert!(matches!(won.tactic.unwrap().tactic, Tactic::Fork { .. }), "{won:?}");
}

#[test]
fn nothing_is_said_to_be_saved_or_traded_by_a_move_that_leaves_a_piece_to_take() {
    for (fen, mv) in [
        ("rn2kb1r/1p2pppp/1n1p4/2p5/8/B4QP1/3PKP1P/q7 w kq - 0 18", "Qxb7"),
        ("r1b2k1r/p1pp1p2/2p3Bq/6b1/8/2K5/PPP1QP2/4R1R1 b - - 0 22", "Ba6"),
        ("r3r1k1/ppp2pp1/2n2n2/6p1/1P2p2P/q3B2N/2Q2P2/3RK1R1 w - - 0 27", "hxg5"),
    ] {
        let said = reason_for::<Chess>(fen, "", mv);
        assert!(!matches!(said, Some(Reason::Parries(_) | Reason::Trades(_))), "{said:?}");
    }
    let attacked = "W:W21,24,26,30,36,37,38,40,43,47,48,49,50:B1,3,4,5,6,7,12,15,16";
    assert!(!matches!(reason_for::<Draughts>(attacked, "", "37-31"), Some(Reason::Quiet(_))));
}

#[test]
fn of_two_moves_as_good_the_hint_keeps_the_piece() {
    let checked = "rnb1k1nr/pppp1p1p/6p1/4p1Q1/8/1P2P3/P1P2PPP/q3KBNR w Kkq - 0 9";
    assert_eq!(hinted::<Chess>(checked, "").0, "Ke2");
    let ahead = "B:W32,33,34,39,40,42,44,47,48,49:B1,2,3,4,6,8,10,15,16,17,18,24,25,26";
    let ahead = game::<Draughts>(ahead, "");
    let hint = hint(&ahead, Effort::default(), &Stop::default()).unwrap();
    assert_ne!(written(ahead.position(), hint.mv), "24-29");
}

#[test]
fn the_piece_that_is_won_is_the_first_taken_and_not_one_that_may_be_traded_after() {
    let fen = "r5k1/ppp3pp/1b1qN3/4N3/3PPn2/1B6/PP3PPP/R2Q1RK1 w - - 0 17";
    let threat = threats(&game::<Chess>(fen, ""), Effort::default(), &Stop::default()).worst;
    assert_eq!(threat.unwrap().prize, takes(&[Kind::Knight]));
}

#[test]
fn a_small_prize_to_come_is_not_the_reason_for_a_flight_or_a_crowning() {
    let fen = "r4rk1/ppp3pp/1b2q3/4p1N1/1P6/P2P2QP/2n2PP1/R1B2R1K b - - 1 19";
    let said = shipped_reason::<Chess>(fen);
    assert!(!matches!(&said, Some(Reason::Wins(it)) if !it.wins(Chess::BLUNDER)), "{said:?}");
    let fen = "B:W31,32,34,35,36,38,40,41,42,45,47,48,49:B4,5,6,7,8,9,10,11,12,13,15,16,17,26";
    let said = shipped_reason::<Draughts>(fen);
    assert!(!matches!(said, Some(Reason::Threatens(_))), "{said:?}");
}
