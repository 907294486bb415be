//! Moves in words: those that are typed, and those that are told and typed back.

use damier_rules::{Rules, chess, draughts};

use crate::table::read_typed;
use crate::text::{Lang, moves, referee};

type Chess = chess::Position;
type Draughts = draughts::Position;

fn position<R: Rules>(fen: &str) -> R {
    if fen.is_empty() { R::default() } else { fen.parse().unwrap() }
}

/// Each text is the move that follows it, in notation, or is refused with those words.
#[track_caller]
fn check<R: Rules>(fen: &str, cases: &[(&str, &str)]) {
    let position = position::<R>(fen);
    for &(text, expected) in cases {
        for lang in Lang::ALL {
            match read_typed(&position, text, lang.letters()) {
                Ok(mv) => assert_eq!(position.write_exact(mv), expected, "{text}"),
                Err(_) if lang != Lang::En => assert!(expected.contains(' '), "{text}"),
                Err(refusal) => {
                    let said = referee::refusal(lang, &position, &refusal);
                    assert!(expected.contains(' ') && said.contains(expected), "{text}: {said}");
                }
            }
        }
    }
}

#[test]
fn a_piece_and_a_square_are_a_move_in_either_language_however_they_are_written() {
    let knight = [
        "knight f3",
        "Knight to F3.",
        "KNIGHT G1 F3",
        "knight from g1 to f3",
        "knight to f3 from g1",
        "the knight goes to f 3",
        "g1 to f3",
        "cavalier f3",
        "Cavalier en f3",
        "cavalier à f3",
        "cavalier a f3",
        "le cavalier va de g1 à f3",
        "cavalier f\"",
    ];
    check::<Chess>("", &knight.map(|text| (text, "Nf3")));
    check::<Chess>("", &["pawn e4", "e2 to e4", "pion e4", "e2 à e4"].map(|text| (text, "e4")));
    check::<Chess>("", &[("pawn a 4", "a4"), ("pion a a4", "a4")]);
}

#[test]
fn a_capture_names_its_square_or_its_victim() {
    check::<Chess>(
        "4k3/8/2n5/pB1pP3/8/8/8/R3K3 w - d6",
        &[
            ("rook takes a5", "Rxa5"),
            ("rook a5", "Rxa5"),
            ("tour prend a5", "Rxa5"),
            ("rook takes a pawn", "Rxa5"),
            ("take a5", "Rxa5"),
            ("bishop takes knight", "Bxc6+"),
            ("fou prend le cavalier", "Bxc6+"),
            ("pawn takes d6", "exd6"),
            ("e takes d5", "exd6"),
            ("en passant", "exd6"),
            ("prise en passant", "exd6"),
            ("rook takes a4", "There is no piece on a4."),
            ("rook takes queen", "There is no black queen to take there."),
            ("rook takes knight on a5", "There is no black knight to take there."),
            ("rook takes knight", "A rook moves only in straight lines"),
            ("king takes", "White has no king that could go there."),
            ("take the pawn", "That is not a move."),
        ],
    );
}

#[test]
fn castling_needs_its_side_only_where_both_are_open() {
    let short =
        ["castle kingside", "castles short", "castle king-side", "Petit roque", "roque cote roi"];
    let long =
        ["castle long", "long castling", "castle queen side", "GRAND ROQUE", "roque côté dame"];
    let both = "4k3/8/8/8/8/8/8/R3K2R w KQ";
    check::<Chess>(both, &short.map(|text| (text, "O-O")));
    check::<Chess>(both, &long.map(|text| (text, "O-O-O")));
    check::<Chess>(both, &[("castle", "castle kingside or castle queenside?"), ("king h1", "O-O")]);
    check::<Chess>("4k3/8/8/8/8/8/8/R3KB1R w KQ", &[("castle", "O-O-O"), ("roque", "O-O-O")]);
    check::<Chess>("3rk3/8/8/8/8/8/8/R3KB1R w KQ", &[("castle", "would cross d1")]);
    check::<Chess>("", &[("castle", "You cannot castle yet"), ("petit grand roque", "not a move")]);
    check::<Draughts>("", &[("castle", "not a move")]);
}

#[test]
fn a_promotion_names_the_new_piece() {
    check::<Chess>(
        "3r4/4P3/8/8/8/k7/8/7K w",
        &[
            ("e8 queen", "e8=Q"),
            ("pawn to e8 promotes to a knight", "e8=N"),
            ("pion e8 dame", "e8=Q"),
            ("pawn takes rook queen", "exd8=Q"),
            ("pion prend d8 et devient une tour", "exd8=R"),
            ("pawn e8", "Add queen, rook, bishop or knight"),
            ("pawn takes rook", "The pawn is promoted on d8."),
            ("e8 king", "Add queen, rook, bishop or knight"),
        ],
    );
}

#[test]
fn an_ambiguous_or_illegal_move_gets_the_referees_explanation() {
    check::<Chess>(
        "4k3/4r3/8/8/8/8/4N3/R2K3R w",
        &[
            ("rook c1", "Rc1"),
            ("knight e4", "A knight moves in an L"),
            ("queen d4", "White has no queen."),
            ("rook e7 to e6", "is not yours"),
            ("rook", "not a move"),
            ("rook knight c1", "not a move"),
            ("rook to c1 please", "not a move"),
        ],
    );
    check::<Chess>(
        "4k3/4r3/8/8/8/8/4N2K/R6R w",
        &[
            ("rook d1", "rook from a1 to d1 or rook from h1 to d1?"),
            ("tour a d1", "more than one move"),
            ("rook a to d1", "Rad1"),
            ("rook h d1", "Rhd1"),
        ],
    );
    check::<Chess>("4k3/4r3/8/8/8/8/4N3/4K3 w", &[("knight c3", "is pinned")]);
}

#[test]
fn a_draughts_capture_names_its_victims_or_its_landings() {
    let step = ["32 to 28", "32 à 28", "de 32 a 28", "man from 32 to 28", "\"é à é_"];
    check::<Draughts>("", &step.map(|text| (text, "32-28")));
    check::<Draughts>(
        "",
        &[
            ("man to 26", "31-26"),
            ("man to 28", "32 to 28 or 33 to 28?"),
            ("32 takes 28", "There is no piece on 28."),
            ("32 to 23", "too far"),
            ("king 32 to 28", "White has no king."),
        ],
    );
    check::<Draughts>(
        "W:W32:B28",
        &["32 takes 23", "32 prend 23", "32 takes 28"].map(|it| (it, "32x23x28")),
    );
    let double =
        ["28 takes 23", "28 takes 23 and 14", "28 prend 10", "28 to 19 to 10", "man takes"];
    check::<Draughts>("W:W28,45:B14,23,40", &double.map(|text| (text, "28x10x14x23")));
    check::<Draughts>(
        "W:W28,45:B14,23,40",
        &[
            ("45 takes 40", "28 takes 23, then 14, landing on 10"),
            ("28 takes 19", "cannot stop on 19"),
        ],
    );
    check::<Draughts>(
        "W:WK46:B14",
        &[("46 takes 14", "more than one move"), ("46 takes 14 and lands on 5", "46x5x14")],
    );
}

#[test]
fn unfinished_notation_is_not_read_as_words() {
    check::<Draughts>("", &["26-", "-26", "32-x"].map(|text| (text, "not a move")));
    check::<Chess>("", &[("knight f3-", "not a move")]);
}

#[test]
fn a_capture_is_told_in_the_order_of_its_path() {
    let position = position::<Draughts>("W:W48:B43,33,22,12");
    let mv = position.moves()[0];
    let path = "43, then 33, then 22, then 12";
    assert_eq!(moves::told(Lang::En, &position, mv), format!("48 takes {path}, landing on 8"));
    assert_eq!(
        moves::played(Lang::En, &position, mv),
        format!("White's man on 48 takes 4 pieces: {path}, and lands on 8.")
    );
}

#[test]
fn whatever_is_told_of_a_move_is_read_back_as_that_move() {
    fn play<R: Rules>(fens: &[&str], rng: &mut fastrand::Rng) {
        for fen in fens.iter().cycle().take(3 * fens.len()) {
            let mut now = position::<R>(fen);
            for _ in 0..60 {
                for (&mv, lang) in now.moves().iter().flat_map(|mv| Lang::ALL.map(|it| (mv, it))) {
                    for text in [moves::told(lang, &now, mv), moves::announced(lang, &now, mv)] {
                        assert_eq!(
                            read_typed(&now, &text, lang.letters()),
                            Ok(mv),
                            "{text} in {now}"
                        );
                    }
                }
                let Some(&mv) = rng.choice(now.moves().iter()) else { break };
                now = now.after(mv);
            }
        }
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let special = "r3k2r/1P4P1/8/2PpP3/8/2N3N1/1p4p1/R3K2R w KQkq d6";
    play::<Chess>(&["", special], &mut rng);
    let traps = ["W:WK25:B20,21,28,31", "W:W42:B10,27,28,37,38", "W:WK12:B17,27,34,42"];
    let kings = "W:WK46,K47,K49,31,33,40:BK2,K4,K5,12,14,18,20,24";
    play::<Draughts>(&[&["", kings, "W:W7:B12,22,23,32,33"], &traps[..]].concat(), &mut rng);
}
