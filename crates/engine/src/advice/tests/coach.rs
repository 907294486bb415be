//! The coach's warnings, and the threats that it shows.

use damier_rules::{Game, GameKind, HouseRules, Rules, Squares};

use crate::advice::{Effort, Motif, Prize, Threats, Warning, hint, threats, warning};
use crate::testing::{Chess, Draughts, game, read, squares, wander, written};
use crate::{Playable, Stop};

/// The first move of the punishment and its motif, or nothing.
fn said<R: Playable>(game: &Game<R>, text: &str, effort: Effort) -> String {
    let mv = read(game.position(), text);
    let name = |reply| written(&game.position().after(mv), reply);
    let before = |other| written(game.position(), other);
    match warning(game, mv, effort, &Stop::default()) {
        None | Some(Warning::InSmallGame { .. }) => String::new(),
        Some(Warning::Draws(ending)) => format!("{ending:?}"),
        Some(Warning::Loses { reply }) => format!("{} loses", name(reply)),
        Some(Warning::Worsens { reply }) => format!("{} worsens", reply.map_or("it".into(), name)),
        Some(Warning::AllowsClaim) => "claim".into(),
        Some(Warning::Misses(it)) => format!("misses {}", before(it.first())),
        Some(Warning::MissesRescue { better, allowed }) => {
            format!("misses {}, {}", before(better), name(allowed.first()))
        }
        Some(Warning::MissesCapture { better } | Warning::MissesWin { better }) => {
            format!("{} is better", before(better))
        }
        Some(Warning::Allows(combination)) => {
            let motif = combination.tactic.and_then(|it| it.tactic.motif()).map_or("", Motif::id);
            format!("{} {motif}", name(combination.first())).trim().into()
        }
    }
}

fn chess(fen: &str, moves: &str, text: &str) -> String {
    said(&game::<Chess>(fen, moves), text, Effort::QUICK)
}

fn draughts(fen: &str, moves: &str, text: &str) -> String {
    said(&game::<Draughts>(fen, moves), text, Effort::QUICK)
}

#[test]
fn a_piece_put_or_left_where_it_is_lost_is_warned_of() {
    assert_eq!(chess("", "e4 e5 Nf3", "Qh4"), "Nxh4 hanging-piece");
    assert_eq!(chess("", "e4 e5 Nf3 Nc6", "Nxe5"), "Nxe5 hanging-piece");
    assert_eq!(chess("", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5", "h3"), "bxa4 hanging-piece");
}

#[test]
fn the_shipped_coach_sees_a_fork_and_a_shot_that_start_with_no_capture() {
    let shipped = Effort::default();
    assert_eq!(said(&game::<Chess>("", "d4 Nf6 Bg5 c6"), "e3", shipped), "Qa5+ fork");
    assert_eq!(said(&game::<Draughts>("", "32-28 18-23"), "37-32", shipped), "23-29 shot");
}

#[test]
fn the_shipped_coach_lets_a_fair_trade_a_gambit_and_a_sound_sacrifice_pass() {
    let chess = |moves, text| said(&game::<Chess>("", moves), text, Effort::default());
    assert_eq!(chess("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6"), "");
    assert_eq!(chess("e4 e5", "f4"), "");
    assert_eq!(chess("e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4", "Nxe4"), "");
    assert_eq!(chess("e4 e5 Nf3 Nc6 Bc4 d6 Nc3 Bg4 h3 Bh5", "Nxe5"), "", "Légal's trap");
}

#[test]
fn a_queen_given_for_mate_passes() {
    assert_eq!(chess("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", "", "Qg8+"), "");
}

#[test]
fn nothing_is_said_when_every_move_is_as_bad() {
    assert_eq!(chess("r3k3/p1N4p/8/8/8/8/P6P/4K3 b - - 0 1", "", "Kd7"), "");
    assert_eq!(chess("7k/p4K2/8/8/8/8/8/6R1 b - - 0 1", "", "a6"), "");
}

#[test]
fn a_mate_in_one_and_a_stalemate_are_warned_of() {
    assert_eq!(chess("", "e4 e5 Bc4 Nc6 Qh5", "Nf6"), "Qxf7#");
    assert_eq!(chess("7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "", "Qg6"), "Stalemate");
    assert_eq!(chess("k7/P7/8/1K6/8/8/8/8 w - - 0 1", "", "Ka6"), "", "it was never won");
}

#[test]
fn the_coach_lets_the_hint_be_played() {
    fn check<R: Playable>(game: &Game<R>, effort: Effort) {
        let Some(hint) = hint(game, effort, &Stop::default()) else { return };
        assert_eq!(warning(game, hint.mv, effort, &Stop::default()), None, "{}", game.position());
    }
    let fen = "3q1r1k/7p/p3R2p/5p2/Pp2b3/1Ppp1P2/6PP/4RK2 w - - 0 1";
    check(&game::<Chess>(fen, ""), Effort::default());
    for position in wander::<Draughts>(1).into_iter().step_by(9) {
        check(&Game::new(position, HouseRules::default()), Effort::QUICK);
    }
}

#[test]
fn a_missed_piece_gets_a_second_look_and_outweighs_a_lost_pawn() {
    let free_queen = "r1b1kb1r/pp3ppp/2p5/4p3/2q5/1QN2p2/PP3PPP/R1B1K2R w KQkq - 0 1";
    assert_eq!(chess(free_queen, "", "Qc2"), "misses Qxc4");
    assert_eq!(chess("", "e4 e5 Nf3 Qh4", "Nc3"), "misses Nxh4");
    assert_eq!(chess("", "f3 e5 g4", "d5"), "misses Qh4#");
}

#[test]
fn a_player_who_takes_the_wrong_way_is_not_told_of_the_piece_that_they_are_taking() {
    let fen = "r2qr1k1/p1p1Bppp/1p6/3n4/2B2P2/7P/P1P2PP1/R2Q1RK1 b - - 0 16";
    assert_eq!(chess(fen, "", "Rxe7"), "Nxe7 is better");
}

#[test]
fn a_mate_is_still_shown_where_a_missed_capture_would_have_stopped_it() {
    let fen = "r4rk1/pp3ppp/3p1q2/2pP2n1/2N5/2P1QbP1/PP3P1P/RNB2RK1 w - - 4 16";
    assert_eq!(chess(fen, "", "Nxd6"), "misses Qxg5, Nh3#");
}

#[test]
fn nothing_is_said_when_all_is_lost() {
    assert_eq!(chess("6k1/8/8/8/8/8/R7/1R4K1 b - - 0 1", "", "Kh8"), "");
    assert_eq!(chess("4k3/8/2n5/8/8/8/PPP5/RQ2K2R b - - 0 1", "", "Nb4"), "");
}

#[test]
fn a_third_repetition_in_a_won_game_is_warned_of() {
    let (fen, checks) = ("6k1/5pp1/7p/8/8/8/5PPP/3Q2K1 w - - 0 1", "Qd8+ Kh7 Qd3+ Kg8 ");
    assert_eq!(chess(fen, &checks.repeat(2), "Qd8+"), "claim");
}

#[test]
fn a_man_given_away_on_a_full_board_is_warned_of() {
    let fen = "W:W28,30,31,34,35,37,41-50:B1,3-10,12,14-17,19,24";
    assert_eq!(said(&game::<Draughts>(fen, ""), "28-23", Effort::default()), "19x28");
}

#[test]
fn the_punishment_goes_as_far_as_the_prize() {
    let game = game::<Chess>("", "d4 Nf6 Bg5 c6");
    let mv = read(game.position(), "e3");
    let warning = warning(&game, mv, Effort::QUICK, &Stop::default()).unwrap();
    let ends: Vec<_> =
        warning.punishment().iter().map(|&mv| format!("{:?}", Chess::ends(mv).1)).collect();
    assert_eq!((ends.len(), &*ends[0], &*ends[2]), (3, "a5", "g5"));
}

#[test]
fn giving_more_draughts_than_come_back_is_warned_of() {
    assert_eq!(draughts("", "32-28", "19-23"), "", "one for one");
    assert_eq!(draughts("W:W33,45,46,50:B1,4,5,22", "", "33-28"), "22x33");
    assert_eq!(draughts("W:W33:B1,22", "", "33-28"), "22x33");
}

#[test]
fn a_draughts_combination_passes() {
    assert_eq!(draughts("", "32-28 18-23 37-32", "23-29"), "");
    assert_eq!(draughts("W:W33,38,42,50:B1,22,24", "", "33-28"), "");
}

#[test]
fn a_board_full_of_kings_is_judged_within_the_budget_and_a_stop_silences_the_coach() {
    let (kings, stop) = (game::<Draughts>("W:WK31-50:BK1-20", ""), Stop::default());
    let mv = read(kings.position(), "33-24");
    let judged = warning(&kings, mv, Effort::QUICK, &stop);
    assert_eq!(warning(&kings, mv, Effort::QUICK, &stop), judged);

    stop.raise();
    let hung = game::<Chess>("", "e4 e5 Nf3");
    let endless = Effort { analysis: u64::MAX / 8, ..Effort::QUICK };
    assert_eq!(warning(&hung, read(hung.position(), "Qh4"), endless, &stop), None);
}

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

#[test]
fn a_sacrifice_that_stays_far_ahead_is_not_called_much_worse() {
    let game = game::<Chess>("r4rk1/1p3ppp/p2p4/2p4n/P1N1P1b1/2P3q1/1P1P2P1/R1B3KR b - - 1 23", "");
    let mv = read(game.position(), "Bf3");
    assert_eq!(warning(&game, mv, Effort::default(), &Stop::default()), None);
}

#[test]
fn a_capture_that_the_best_move_allows_too_is_not_blamed() {
    let fen = "W:W17,25,34,35,36,37,41,45,47,48,49,50:B2,3,4,5,6,11,14,20,26,28";
    assert_eq!(said(&game::<Draughts>(fen, ""), "36-31", Effort::default()), "it worsens");
}

#[test]
fn a_piece_that_is_taken_after_a_check_is_not_missed() {
    let fen = "2Q5/5kpp/8/p3r3/P5n1/8/6PP/2R3K1 w - - 1 36";
    assert_eq!(said(&game::<Chess>(fen, ""), "Rc7+", Effort::default()), "");
}
