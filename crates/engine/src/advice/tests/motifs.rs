//! The motif finder, on one small position for each motif.

use damier_rules::GameKind;

use crate::Playable;
use crate::advice::{Motif, Placed, Tactic, first_steps, motifs, tactics, working_tactics};
use crate::testing::{Chess, Draughts, game};

/// A position, a line, and all of its motifs.
type Case = (&'static str, &'static str, &'static str);

const CHESS: &[Case] = &[
    ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#", "mate-in-1 back-rank-mate"),
    ("6k1/8/6K1/8/8/8/8/R7 w - - 0 1", "Ra8#", "mate-in-1"),
    ("4k3/8/8/3n4/8/8/8/3RK3 w - - 0 1", "Rxd5", "hanging-piece"),
    ("4k3/8/4p3/3q4/8/8/8/3RK3 w - - 0 1", "Rxd5 exd5", ""),
    ("r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8", "fork"),
    ("4k3/8/3p4/4n3/8/8/5P2/4RK2 w - - 0 1", "f4 Kd7 fxe5", ""),
    ("4k3/8/8/4q3/8/8/8/R4K2 w - - 0 1", "Re1 Qxe1+ Kxe1", "pin"),
    ("3qk3/4p3/5n2/6B1/4P3/8/8/4K3 w - - 0 1", "e5 Kf7 exf6", ""),
    ("3qk3/6p1/5n2/6B1/3PP3/8/8/4K3 w - - 0 1", "e5 Kf7 exf6", "pin"),
    ("8/8/8/2k3q1/8/8/8/R3K3 w - - 0 1", "Ra5+ Kd4 Rxg5", "skewer"),
    ("3q2k1/5pp1/8/8/8/3B4/8/3RK3 w - - 0 1", "Bh7+ Kxh7 Rxd8", "discovered-attack"),
    ("4k3/8/8/8/4N3/8/7P/4RK2 w - - 0 1", "Nf6+", "discovered-attack double-check"),
    ("4k3/8/8/8/8/1P6/b1P5/3RK3 w - - 0 1", "Ra1 Bxb3 cxb3", "trapped-piece"),
    ("6k1/5pp1/5n2/3b2B1/8/8/8/3RK3 w - - 0 1", "Bxf6 gxf6 Rxd5", "capturing-defender"),
    ("3qk3/5p2/8/8/2B5/8/8/3QK3 w - - 0 1", "Bxf7+ Kxf7 Qxd8", "deflection"),
    ("6k1/5p2/8/4N3/8/8/8/4K2R w - - 0 1", "Rh8+ Kxh8 Nxf7+", "deflection attraction sacrifice"),
    ("8/P6k/8/8/8/8/8/4K3 w - - 0 1", "a8=Q", "promotion"),
    ("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", "Qg8+ Rxg8 Nf7#", "mate-in-2 sacrifice smothered-mate"),
    ("8/6k1/R7/1R6/8/8/8/4K3 w - - 0 1", "Rb7+ Kg8 Kd2 Kh8 Ra8#", "mate-in-3"),
];

const DRAUGHTS: &[Case] = &[
    ("W:W33,38,42,46,50:B1,2,5,14,22,24", "33-28 22x33 38x9", "shot big-capture"),
    ("W:W33,38,42,50:B1,2,22", "33-28 22x33 38x29", ""),
    ("W:W23,50:B1,28", "23x32", "backward-capture"),
    ("W:W33,50:B1,23,32", "33-28 32-37 28x19", "fork"),
    ("W:W19,20:B9,26", "19-14 9-13 14-10 13-19 10-5", "breakthrough"),
    ("W:W27,33,39:B1,9,17,18", "27-22 17x28 33x4", "shot big-capture king-shot"),
    ("W:W33,37,41:B6,K5", "33-28 5x32 37x28", "shot trapped-king"),
    // A man captures, and the king that is then taken never has.
    ("W:W33,38,42,50:B4,5,22,K24", "33-28 22x33 38x20", "shot"),
    // Two are taken, and only then is one lost.
    ("W:W33,50:B1,8,2,18,28", "33x13 8x19", ""),
    ("W:WK44:B45", "44-50", "blockade"),
    ("W:W21,24,29,40,45:B1,14,16", "24-19 14x34 40x29", "majority-rule"),
    ("W:W21,37,38:B1,16", "37-32 16x27 32x21", "free-move"),
];

fn check<R: Playable>(cases: &[Case]) {
    let found = |&(fen, line, _): &Case| {
        let game = game::<R>(fen, line);
        let ids: Vec<_> =
            motifs(&game.positions()[0], game.moves()).into_iter().map(Motif::id).collect();
        (fen, line, ids.join(" "))
    };
    let wrong: Vec<_> = cases.iter().filter(|case| found(case).2 != case.2).map(found).collect();
    assert_eq!(wrong, []);
    let is_shown =
        |motif: &&Motif| cases.iter().any(|case| case.2.split(' ').any(|id| id == motif.id()));
    let is_first_step = |motif: &&Motif| FIRST_STEPS.iter().any(|it| it.2.contains(motif.id()));
    assert_eq!(Motif::of(R::GAME).iter().find(|it| !is_shown(it) && !is_first_step(it)), None);
}

#[test]
fn each_chess_motif_is_found_where_it_is_and_not_elsewhere() {
    check::<Chess>(CHESS);
}

#[test]
fn each_draughts_motif_is_found_where_it_is_and_not_elsewhere() {
    check::<Draughts>(DRAUGHTS);
}

#[test]
fn a_breakthrough_names_the_man_that_gets_through() {
    let game = game::<Draughts>("W:W19,20:B9,26", "19-14 9-13 20-15 26-31 15-10 31-36 10-5");
    let found = tactics(&game.positions()[0], game.moves());
    let man = Placed::on(&game.positions()[0], GameKind::Draughts.square("20").unwrap()).unwrap();
    assert_eq!(found[0].tactic, Tactic::Breakthrough { man });
}

#[test]
fn a_recapture_is_no_sacrifice() {
    let fen = "3r2k1/3r1ppp/8/8/8/8/4QPPP/3R2K1 w - - 0 1";
    let game = game::<Chess>(fen, "h3 Rxd1+ Qxd1 Rxd1+ Kh2");
    let found = tactics(&game.positions()[0], game.moves());
    assert!(!found.iter().any(|it| it.ply == 2 && matches!(it.tactic, Tactic::Sacrifice { .. })));
}

#[test]
fn an_empty_line_has_no_motif() {
    assert_eq!(motifs(&Chess::default(), &[]), []);
    assert_eq!(motifs(&Draughts::default(), &[]), []);
}

const FIRST_STEPS: [Case; 12] = [
    ("7k/8/2n1r3/3P4/8/8/8/K7 w", "dxe6", "bigger-piece"),
    ("7k/8/4r3/3P4/8/8/8/K7 w", "dxe6", ""),
    ("7k/6b1/8/8/3R4/8/7P/7K w", "Rd7", "save-piece"),
    ("7k/8/7b/8/3R4/8/7P/7K w", "Rd7", ""),
    ("7k/8/8/8/8/8/6P1/r6K w", "Kh2", "out-of-check"),
    ("W:W32:B1,28", "32x23", "capture"),
    ("W:W23:B1,28", "23x32", ""),
    ("W:W32:B1,19,28", "32x14", "double-capture"),
    ("W:W32:B1,19,27,28", "32x14", "double-capture longest-capture"),
    ("W:W7:B25", "7-1", "crowning"),
    ("W:W32:B17,22,23", "32-27", ""),
    ("W:W32:B19,23", "32-27", "safe-step"),
];

#[test]
fn each_first_step_is_found_where_it_is_and_not_elsewhere() {
    fn found<R: Playable>(fen: &str, mv: &str) -> Vec<&'static str> {
        let game = game::<R>(fen, mv);
        first_steps(&game.positions()[0], game.moves()[0]).into_iter().map(Motif::id).collect()
    }
    for (fen, mv, ids) in FIRST_STEPS {
        let found =
            if fen.contains(':') { found::<Draughts>(fen, mv) } else { found::<Chess>(fen, mv) };
        assert_eq!(found.join(" "), ids, "{fen}");
    }
}

#[test]
fn a_tactic_that_has_no_part_in_the_win_does_not_work() {
    let idle = game::<Chess>("r3k3/7p/8/3N4/8/8/8/4K2R w", "Nc7+ Kd8 Rxh7");
    let game = game::<Chess>("r5k1/5ppp/8/8/8/8/4R3/4R1K1 w", "Re8+ Rxe8 Rxe8#");
    let working = working_tactics(&game.positions()[0], game.moves());
    let ids: Vec<_> = working.iter().filter_map(|it| it.tactic.motif()).map(Motif::id).collect();
    assert_eq!(ids, ["mate-in-2", "back-rank-mate"]);
    let (start, line) = (&idle.positions()[0], idle.moves());
    assert!(motifs(start, line).contains(&Motif::Fork));
    assert_eq!(working_tactics(start, line), []);
}
