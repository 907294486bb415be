//! A prize is named only if a short line wins it against the best defence.

use damier_rules::{Game, HouseRules, Kind, Rules};

use crate::advice::claim::LONGEST;
use crate::advice::motif::PlayedLine;
use crate::advice::{
    Combination, Effort, Prize, Reason, Tactic, Warning, hint, solution, threats, warning,
};
use crate::material::secures;
use crate::protocol::write_line;
use crate::score::Score;
use crate::testing::{Chess, Draughts, game, read, wander};
use crate::{Budget, Playable, Stop};

#[test]
fn a_prize_that_needs_the_victims_help_is_not_named() {
    let (game, stop) = (game::<Chess>("", "e4 f6"), Stop::default());
    let reason = hint(&game, Effort::default(), &stop).unwrap().reason;
    assert!(matches!(reason, Some(Reason::Quiet(_))), "{reason:?}");
}

/// Checks every claim that is made along a game of random moves, and counts them.
fn claims_hold<R: Playable>(seed: u64) -> usize {
    let (effort, stop, mut count) = (Effort::QUICK, Stop::default(), 0);
    for position in wander::<R>(seed).into_iter().take(70).step_by(3) {
        let (game, mut claims) = (Game::new(position, HouseRules::default()), Vec::new());
        let Some(hint) = hint(&game, effort, &stop) else { continue };
        if let Some(Reason::Wins(it)) = hint.reason {
            claims.push((position, it.line.clone(), 1, it));
        }
        if let Some(it) = threats(&game, effort, &stop).worst {
            claims.push((position.pass().unwrap(), it.line.clone(), 1, it));
        }
        let mv = position.moves()[0];
        if let Some(Warning::Allows(it)) = warning(&game, mv, effort, &stop) {
            claims.push((position, [&[mv], &it.line[..]].concat(), -1, it));
        }
        for (start, line, sign, claim) in claims {
            let play = PlayedLine::new(&start, &line);
            assert!(line.len() <= LONGEST, "{start}");
            match claim.worth() {
                Some(worth) => assert_eq!(sign * play.won(line.len()), worth, "{start}"),
                None => assert!(play.end().moves().is_empty(), "{start}"),
            }
            if let Some(Tactic::Shot { gives, takes }) = claim.tactic.map(|it| it.tactic) {
                assert!(gives > 0 && takes > 0, "{start}");
            }
            count += 1;
        }
    }
    count
}

#[test]
fn a_prize_is_what_its_line_wins_within_eight_plies() {
    assert!(claims_hold::<Chess>(1) >= 10);
    assert!(claims_hold::<Draughts>(1) + claims_hold::<Draughts>(2) >= 10);
}

#[test]
fn a_mate_that_is_too_long_to_show_is_not_announced_but_can_be_a_puzzle() {
    let game = game::<Chess>("8/8/8/3k4/R7/1R6/P7/6K1 w - - 0 1", "");
    let (effort, stop) = (Effort { analysis: 1_000_000, ..Effort::default() }, Stop::default());
    assert!(!matches!(hint(&game, effort, &stop).unwrap().reason, Some(Reason::Wins(_))));
    let mate = solution(&game, &game.position().moves(), effort, &stop).unwrap().1.unwrap();
    assert!(mate.worth().is_none() && mate.line.len() > LONGEST, "{mate:?}");
}

#[test]
fn a_fork_solves_a_puzzle_though_the_knight_is_trapped_afterward() {
    let (game, stop) = (game::<Chess>("r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1", ""), Stop::default());
    let (_, fork) = solution(&game, &game.position().moves(), Effort::default(), &stop).unwrap();
    assert_eq!(fork.unwrap().line.len(), 3);
}

#[test]
fn a_threat_counts_the_recapture_and_starts_with_the_capture_that_matters() {
    let threat = |fen| {
        let game = game::<Chess>(fen, "");
        let worst = threats(&game, Effort::default(), &Stop::default()).worst?;
        Some((game.position().pass()?.write_exact(worst.first()), worst.worth()?))
    };
    let rook_for_pawn = threat("6k1/5pp1/R7/3pp3/5r2/6PP/5P2/6K1 b - - 0 31");
    assert_eq!(rook_for_pawn, Some(("gxf4".into(), 400)));
    let bishop = threat("rn1q1rk1/pp4pp/5p2/2p5/2N3b1/5P2/PPP1PKPP/R2Q1B1R b - - 0 12");
    assert_eq!(bishop, Some(("fxg4".into(), 300)));
}

/// The lines that the hint, the threat and the coach claim a prize for, with that prize.
fn claims<R: Playable>(fen: &str, mv: &str) -> Vec<(String, Option<Score>)> {
    let (game, effort, stop) = (game::<R>(fen, ""), Effort::default(), &Stop::default());
    let (start, mv) = (*game.position(), read(game.position(), mv));
    let told = |start: R, it: Combination<R>| {
        (write_line(&start, it.line.clone(), R::write_exact).join(" "), it.worth())
    };
    let mut all = Vec::new();
    if let Some(Reason::Wins(it)) = hint(&game, effort, stop).unwrap().reason {
        all.push(told(start, it));
    }
    all.extend(threats(&game, effort, stop).worst.map(|it| told(start.pass().unwrap(), it)));
    if let Some(Warning::Allows(it)) = warning(&game, mv, effort, stop) {
        all.push(told(start.after(mv), it));
    }
    all
}

#[test]
fn a_prize_counts_nothing_that_the_victim_throws_away() {
    let fork = claims::<Chess>("5rr1/1b1pk3/pN2pp1p/8/2B1P3/7P/PPP2PP1/3R1RK1 b - - 4 22", "d6");
    assert!(fork.iter().any(|(line, _)| line.starts_with("Rxd7+")), "{fork:?}");
    assert!(fork.iter().all(|(_, worth)| *worth <= Some(400)), "{fork:?}");
    let walks_into_it =
        claims::<Chess>("r1r3k1/3Rppbp/6p1/1Q6/3P4/Bb2P3/5PPP/4K1NR b K - 6 23", "Rab8");
    assert!(walks_into_it.iter().all(|(_, worth)| *worth == Some(300)), "{walks_into_it:?}");
}

#[test]
fn material_is_secured_only_against_every_defence() {
    let secured = |fen, mv, least, plies| {
        let game = game::<Chess>(fen, mv);
        secures(game.position(), least, plies, &mut Budget::nodes(50_000, &Stop::default()))
    };
    let fork = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1";
    assert!(secured(fork, "Nc7+", 300, 1) && !secured(fork, "Nc7+", 400, 1));
    assert!(!secured(fork, "Nb6", 0, 3), "the rook steps aside");
}

#[test]
fn no_move_is_blamed_for_a_piece_that_every_move_loses() {
    let forked = game::<Chess>("8/1kp5/1p3p2/4p1p1/p3PnPp/P1K1NP2/1P2n1P1/6B1 w - - 7 36", "");
    let said =
        warning(&forked, read(forked.position(), "Kc4"), Effort::default(), &Stop::default());
    assert!(!matches!(said, Some(Warning::Allows(_))), "{said:?}");
}

#[test]
fn the_piece_that_is_named_is_the_one_that_the_fork_wins() {
    let fork = game::<Chess>("rnbqk2r/ppp2ppp/5n2/4N1B1/4p3/3P4/PPP1BKPP/RN1Q3R b kq - 0 7", "");
    let reason = hint(&fork, Effort::default(), &Stop::default()).unwrap().reason;
    let Some(Reason::Wins(Combination { prize: Prize::Material(gain), .. })) = reason else {
        panic!("{reason:?}")
    };
    assert_eq!(gain.takes, [Kind::Knight]);
}

#[test]
fn a_prize_does_not_stop_short_of_a_piece_that_is_about_to_fall() {
    let queen = claims::<Chess>("8/p6k/3R3p/1P6/P7/7P/1r3RPK/3qr3 w - - 0 38", "Rxd1");
    assert_eq!(queen[0].1, Some(900), "{queen:?}");
    let fork = claims::<Chess>("r1b1kbnr/ppp2ppp/2n5/3N4/8/4P3/PPP3PP/R1BQK1NR b KQkq - 0 7", "a6");
    assert!(!fork.is_empty() && fork.iter().all(|(_, worth)| *worth > Some(100)), "{fork:?}");
}

#[test]
fn a_prize_that_a_quiet_reply_takes_back_is_not_named() {
    let (effort, stop) = (Effort::default(), &Stop::default());
    // After Bxb7 Nbd7 Bxa8 Qxa8, a rook and a knight are both attacked.
    let fen = "rn1qkb1r/ppp2ppp/5n2/4pb2/3p4/P1NP2P1/1PP1PPBP/R1BQK1NR w KQkq - 0 7";
    let reason = hint(&game::<Chess>(fen, ""), effort, stop).unwrap().reason;
    assert!(!matches!(reason, Some(Reason::Wins(_))), "{reason:?}");
    // After Nd5 Kd8 Rxe7, c6 drives off the rook's only guard.
    let game = game::<Chess>("r3k2r/pppbb1pp/8/4R1p1/4p3/4N3/PPP1PPPP/4KB1R b Kkq - 0 1", "");
    assert_eq!(threats(&game, effort, stop).worst, None);
}

#[test]
fn a_pawn_that_a_series_of_captures_takes_back_is_no_threat() {
    let fen = "r1bqr1k1/1p1n1ppp/2p5/1p1pP3/4n3/2PB1N2/PP1N1PPP/R2Q1RK1 w - - 2 14";
    assert_eq!(threats(&game::<Chess>(fen, ""), Effort::default(), &Stop::default()).worst, None);
}
