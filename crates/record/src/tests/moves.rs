//! The ways in which moves, numbers, marks and results are written.

use super::{moves, only, outline};

#[track_caller]
fn all_read_as(standard: &str, spellings: &[&str]) {
    for spelling in spellings {
        assert_eq!(moves(spelling), standard, "{spelling}");
    }
}

#[test]
fn move_numbers_take_any_form_or_none() {
    all_read_as(
        "1. e4 e5 2. Nf3 *",
        &[
            "1.e4 e5 2.Nf3",
            "1.e4 1...e5 2.Nf3 *",
            "1. e4\n1. ... e5\n2. Nf3 ...",
            "1. e4 1… e5 2 . Nf3",
            "1 e4 e5 2 Nf3",
            "e4 e5 Nf3",
            "1) e4 e5 2) Nf3",
            "1. e4 e5 7.\nNf3",
            "1. e4, e5, 2. Nf3.",
        ],
    );
}

#[test]
fn a_chess_move_is_read_in_every_notation() {
    all_read_as(
        "1. e4 d5 2. Nf3 dxe4 3. Bb5+ c6 4. O-O *",
        &[
            "e2e4 d7d5 g1f3 d5e4 f1b5 c7c6 e1g1",
            "1. e2-e4 d7-d5 2. Ng1-f3 d5xe4 3. Bf1-b5+ c7–c6 4. 0-0",
            "1. e2 - e4 d5 2. N f3 d x e4 3. Bb5 + c6 4. O - O",
            "1. e4 d5 2. ♘f3 d×e4 3. ♝ b5† c6 4. 0–0",
            "1. e4 d5 2. Cf3 dx e4 3. Fb5+ c6 4. o-o",
            "1.\u{a0}e4\u{a0}d5 2.\tNf3 d:e4 3. Bb5 c6 4. 0 - 0",
        ],
    );
}

#[test]
fn promotion_and_en_passant_have_several_spellings() {
    let from = |moves: &str| format!("[FEN \"7k/P2p4/8/4P3/8/8/8/K7 b - - 0 9\"]\n{moves}");
    for spelling in [
        "d5 exd6 e.p. Kg7 a8Q",
        "d5 exd6e.p. Kg7 a8(Q)",
        "d5 exd6 ep Kg7 a8 = Q",
        "d5 exd6 Rg7 a8=D",
        "d5 exd6 Kg7 a7a8q",
        "d5 exd6 Kg7 a8/Q",
    ] {
        assert_eq!(moves(&from(spelling)), "9... d5 10. exd6 Kg7 11. a8=Q *", "{spelling}");
    }
}

#[test]
fn piece_letters_are_decided_for_the_whole_game() {
    // Both the king and the rook can go to f1, so only the last move tells which one did.
    let game = |last: &str| format!("[FEN \"1n2k3/8/8/8/8/8/8/4K2R w - - 0 1\"]\n1. Rf1 {last}");
    assert_eq!(moves(&game("Nc6")), "1. Rf1 Nc6 *");
    assert_eq!(moves(&game("Cc6")), "1. Kf1 Nc6 *");
    assert_eq!(moves(&game("Re7 2. Th2")), "1. Kf1 Ke7 2. Rh2 *");
    assert_eq!(moves(&game("")), "1. Rf1 *");
}

#[test]
fn marks_become_numeric_glyphs() {
    all_read_as(
        "1. e4 $5 e5 $4 $16 2. Nf3 $18 *",
        &["1. e4!? e5?? +/- 2. Nf3+-", "1. e4 !? e5??± 2. Nf3 +−", "1. e4(!?) e5$4$16 2. Nf3 $18"],
    );
}

#[test]
fn comments_and_variations_keep_their_places() {
    let text = "{a} 1. e4 {b} {c} ({d} 1. d4 d5 (1... -- 2. c4) {e}) {f} (1. c4) 1... e5 *";
    assert_eq!(moves(text), text);
    assert_eq!(moves("1. e4 ; so {it} goes\ne5"), "1. e4 {so (it) goes} 1... e5 *");
    assert_eq!(moves("1. e4 {two\n  lines; 1-0 (} e5"), "1. e4 {two lines; 1-0 (} 1... e5 *");
    assert_eq!(moves("1. e4 () ({alone}) {} e5"), "1. e4 {alone} 1... e5 *");
    assert_eq!(moves("1. e4 (1. d4 Z0 1-0) e5"), "1. e4 (1. d4 -- {1-0}) 1... e5 *");
    assert_eq!(moves("1. e4 ($142 1. d4)"), "1. e4 (1. d4 $142) *");
    assert_eq!(moves("1. e4\n% 1... c5\ne5 0-1 {on time}"), "1. e4 e5 {on time} 0-1");
}

#[test]
fn a_draughts_move_may_hold_spaces_and_leading_zeros() {
    all_read_as(
        "1. 32-28 17-22 2. 28x17 12x21 3. 37-32 7-12 4. 41-37 1-7 *",
        &[
            "1.32-28 17-22 2.28x17 12x21 3.37-32 07-12 4.41-37 01-07",
            "1. 32 - 28 17-22 2. 28 x 17 12x 21 3. 37-32  7-12 4. 41-37  1- 7",
            "32–28 17-22 28×17* 12:21 37-32 7-12 41-37 1-\n7 5. ...",
            "1 32-28 17-22 2 28-17 12x21 % wrong sign\n3 37x32 7-12 4 41-37 1-7",
        ],
    );
}

#[test]
fn a_score_is_not_taken_for_a_move() {
    let game = |end: &str| moves(&format!("[FEN \"W:WK1:B45\"]\n{end}"));
    assert_eq!(game("1. 1-6 1-0"), "1. 1-6 2-0");
    assert_eq!(game("1-6"), "1. 1-6 *");
    assert_eq!(game("1-0"), "2-0");
    assert_eq!(game("1. 1-12 1-1"), "1. 1-12 1-1");
    assert_eq!(game("1. 1- 6 0 - 2"), "1. 1-6 0-2");
    assert_eq!(game("1. 1-6 0-0"), "1. 1-6 0-0");
    all_read_as("1. e4 1/2-1/2", &["e4 ½-½", "e4 1/2 - 1/2", "e4 0.5-0.5", "e4 1/2"]);
}

#[test]
fn the_result_tag_outweighs_the_score_after_the_moves() {
    assert_eq!(moves("[Result \"0-1\"] 1. e4 1-0"), "1. e4 0-1");
    assert_eq!(moves("[Result \"*\"] 1. e4 1-0"), "1. e4 1-0");
    assert_eq!(moves("[Result \"1-0\"] 1. 32-28"), "1. 32-28 1-0");
    assert_eq!(moves("f3 e5 g4 N 2... Qh4 mate"), "1. f3 e5 2. g4 $146 Qh4# 0-1");
    assert_eq!(moves("f3 e5 g4 Qh4"), "1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!(moves("[Result \"0-0\"] 0-0"), "*");
}

#[test]
fn tags_are_read_although_programs_forget_to_escape() {
    let record = only(concat!(
        r#"[Event "The \"Big\" one"] [ Site  "C:\games\" ]"#,
        "\n",
        r#"[White "Ada "Rook" L."][Black “Zoé”] [Annotator "a\\b"]"#,
    ));
    let tags: Vec<_> = record.tags().iter().map(|(_, value)| value).collect();
    assert_eq!(tags, [r#"The "Big" one"#, r"C:\games\", r#"Ada "Rook" L."#, "Zoé", r"a\b"]);
}

#[test]
fn the_short_way_reads_what_the_long_way_does() {
    let text = "1. e4 e5 2.Nf3 {a} 2... Nc6 3. Bb5 a6\n4. Bb5 xc6 d7 - c6 (4... b7 X c6) 5. O-O {b\nc} \
        Bg4 6. h3 Bxf3 7. Qxf3 Bc5 8. Qxf7+ Kxf7+- 9. d3 {d {e} Ke8 10. Ke3 Kf7 11. a3 a5 12. a4";
    // A no-break space at each gap keeps the reader off the short way.
    let slow = |text: &str| text.replace(' ', " \u{A0}").replace('\n', "\n\u{A0}");
    let sound = text.replace("Ke3", "Kh1");
    assert_eq!(only(&sound), only(slow(&sound)));
    assert_eq!([outline(text), outline(slow(text))], [["game 1 fails on line 3"]; 2]);
}

#[test]
fn the_short_way_reads_marks_promotions_and_long_comments_as_the_long_way_does() {
    let text = "1. e4!? d5?? 2. exd5 $14 c6 {[%eval 0.24] [%clk 0:05:00]} 3. dxc6! {a → b|c}\n\
        3... Nf6 {A comment that is longer than any clock and any score} 4. cxb7 Bd7 \
        5. bxa8=Q (5. bxa8=N!!! Qa5) 5... e6 6. Qxb8 Bb4 7. Qxd8+! Kxd8 8. c3 Re8 9. cxb4 h6 *";
    assert_eq!(only(text), only(text.replace(' ', " \u{A0}")));
    for part in ["1. e4 $5 d5 $4 2. exd5 $14", "(5. bxa8=N $3 Qa5)", "7. Qxd8+ $1 Kxd8"] {
        assert!(moves(text).contains(part), "{part}");
    }
}

#[test]
fn a_game_is_read_past_an_automatic_draw() {
    assert!(moves(&"Nf3 Nf6 Ng1 Ng8 ".repeat(6)).ends_with("12. Ng1 Ng8 1/2-1/2"));
}

#[test]
fn the_short_way_reads_tags_as_the_long_way_does() {
    let text = "[White \"A\"]\n[Site \"é\"]\n[Event \"B\"]\n[White \"C\"]\n[FEN \"W:W31:B1\"]\n\
        [fen \"W:W32:B1\"]\n[FEN \"W:W33:B1\"]\n33-29 *\n[Event \"a\\\\b\"]\n[Round \"\"]\n\n1. e5 *";
    // The short way stops some way before the end of a file.
    let text = &format!("{text}{}", "\n".repeat(100));
    assert_eq!(super::read(text), super::read(text.replace('\n', " \n")));
    assert_eq!(outline(text), ["*", "*", "1. 33-29 *", "game 4 fails on line 12"]);
}
