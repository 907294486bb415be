//! Published counts of move sequences.
//!
//! The chess figures are the Chess Programming Wiki's, and the draughts figures are from the
//! World Draughts Forum's perft thread.

use damier_rules::{Rules, chess, draughts};

/// `counts` starts at depth 1.
#[track_caller]
fn assert_counts<R: Rules>(fen: &str, counts: &[u64]) {
    let position: R = fen.parse().unwrap();
    assert_eq!(position.perft(0), 1);
    for (depth, &count) in (1..).zip(counts) {
        assert_eq!(position.perft(depth), count, "{fen} at depth {depth}");
    }
}

#[test]
fn chess_counts_match_the_published_ones() {
    let check = assert_counts::<chess::Position>;
    check(&chess::Position::default().to_string(), &[20, 400, 8_902, 197_281, 4_865_609]);
    check(
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        &[48, 2_039, 97_862, 4_085_603],
    );
    check("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", &[14, 191, 2_812, 43_238, 674_624]);
    check(
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        &[6, 264, 9_467, 422_333],
    );
    check(
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
        &[44, 1_486, 62_379, 2_103_487],
    );
    check(
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        &[46, 2_079, 89_890, 3_894_594],
    );
    check("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", &[218]);
}

#[test]
fn draughts_counts_match_the_published_ones() {
    let check = assert_counts::<draughts::Position>;
    check("W:W31-50:B1-20", &[9, 81, 658, 4_265, 27_117, 167_140, 1_049_442]);
    check(
        "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24",
        &[14, 55, 1_168, 5_432, 87_195, 629_010],
    );
    check(
        "W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26",
        &[6, 12, 30, 73, 215, 590, 1_944, 6_269, 22_369, 88_050, 377_436],
    );
}
