//! What is refused, where, and that the next game is still read.

use damier_rules::{GameKind, SetupError, Side};

use super::{cause, moves, outline};
use crate::Cause;

/// The refused move as a fault shows it, and the rule that it breaks.
#[track_caller]
fn refused(file: &str) -> String {
    match cause(file) {
        Cause::Illegal { written, refusal, .. } => {
            format!("{} {} {}", written.ply, written.text, refusal.id())
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_illegal_move_is_named_with_its_number_and_rule() {
    assert_eq!(refused("1. e4 e5 2. Nf3 Qd4"), "2... Qd4 path-blocked");
    assert_eq!(refused("1. e4 e5 2. Cf4 Cc6"), "2. Cf4 wrong-shape");
    assert_eq!(refused("1. e4 e5 2. Re2 Nc6"), "2. Re2 wrong-shape");
    assert_eq!(refused("1. e4 e5 (1... c5 2. Ke3) 2. Nf3"), "2. Ke3 wrong-shape");
    assert_eq!(refused("1. e4 e5 2. d4 exd4 3. dxd4"), "3. dxd4 unreadable");
    assert_eq!(refused("1. 32-28 19-23 2. 33-29"), "2. 33-29 must-capture");
}

#[test]
fn what_is_not_a_move_is_never_passed_over() {
    assert_eq!(refused("1. Zz9 *"), "1. Zz9 unreadable");
    assert_eq!(refused("1. e4 e5 2. Nf"), "2. Nf unreadable");
    assert_eq!(refused("1. e4 e5 % 2. Nf3"), "2. % unreadable");
    assert_eq!(refused("1. e4 e5 } 2. Nf3"), "2. } unreadable");
    assert_eq!(refused("1. e4 e5 $"), "2. $ unreadable");
    assert_eq!(refused("1. e4 e5 2. Yf3"), "2. Yf3 unreadable");
    assert_eq!(refused("[GameType \"20\"] 1. 32 28 19 23"), "1. 32 unreadable");
    assert_eq!(refused("1. e4 e5 2. N\x07f3"), "2. N\u{FFFD}f3 unreadable");
}

#[test]
fn each_fault_leaves_the_next_game_whole() {
    for (broken, expected) in [
        ("1. e4 {never closed\n1... e5 1-0", Cause::OpenComment),
        ("1. e4 (1. d4\n1... e5 1-0", Cause::OpenVariation),
        ("1. e4 ) e5\n1-0", Cause::StrayClose),
        ("(1. d4) 1. e4\n1-0", Cause::EarlyVariation),
        ("[White \"Ada]\n1. e4 1-0", Cause::BadTag("[White \"Ada]".into())),
        ("[Site \"a\nb\"]\n[Round \"1\"] 1. e4 *", Cause::BadTag("[Site \"a".into())),
        ("[FEN \"W:W1\"]\n*", Cause::Setup(GameKind::Draughts, SetupError::NoList(Side::Black))),
    ] {
        let file = format!("[Event \"A\"]\n{broken}\n\n[Event \"B\"]\n1. d4 {{fine}} *");
        assert_eq!(cause(&file), expected);
        assert_eq!(outline(&file), ["game 1 fails on line 2", "1. d4 {fine} *"], "{broken}");
    }
}

#[test]
fn a_comment_may_quote_a_tag() {
    assert_eq!(moves("1. e4 {see\n[Event \"B\"]\n} *"), "1. e4 {see [Event \"B\"]} *");
}

#[test]
fn nobody_passes_while_in_check() {
    assert!(matches!(cause("1. e4 f5 2. Qh5+ --"), Cause::NullMove(at) if !at.in_variation));
    let in_check = "1. e4 f5 2. d4 (2. Qh5+ --)";
    assert!(matches!(cause(in_check), Cause::NullMove(at) if at.in_variation));
}

#[test]
fn two_sets_of_letters_are_not_mixed() {
    assert!(matches!(cause("1. Nf3 Cf6 2. Nc3"), Cause::MixedLetters(at) if at.text == "Cf6"));
    assert!(
        matches!(cause("1. Cf3 Nf6 2. e3 e6 3. Fe2"), Cause::MixedLetters(at) if at.text == "Nf6")
    );
}

#[test]
fn moves_after_a_result_are_not_a_game_from_the_start() {
    assert_eq!(outline("1. e4 e5 1-0\n2. Nf3 Nc6"), ["1. e4 e5 1-0", "game 2 fails on line 2"]);
}

#[test]
fn another_variant_is_refused_by_name() {
    let shuffled = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w";
    for (file, name) in [
        ("[Variant \"Chess960\"] 1. e4", "Chess960"),
        ("[Variant \"Crazyhouse\"] 1. e4", "Crazyhouse"),
        (&format!("[FEN \"{shuffled} HFhf - 0 1\"] 1. e4"), "Chess960"),
        (&format!("[FEN \"{shuffled} KQkq - 0 1\"] 1. e4"), "Chess960"),
        ("[GameType \"40\"] 1. 32-28", "Frisian"),
        ("[Variant \"Frisian\"] [GameType \"20\"] 1. 32-28", "Frisian"),
        ("[GameType \"21,B,8,8,N1,0\"] 1. 11-15", "English checkers 8x8"),
        ("[GameType \"20,W,8,8,N1,0\"] 1. 22-18", "GameType 20,W,8,8,N1,0"),
        ("[GameType \"\x0220,W,11,10\"] 1. 32-28", "GameType 20,W,11,10"),
        ("[GameType \"96\"] 1. 32-28", "GameType 96"),
        ("1. 11-15 23-19", "checkers 8x8"),
        ("1. c3-d4 f6-g5", "checkers 8x8"),
    ] {
        assert_eq!(cause(file), Cause::Variant(name.into()), "{file}");
    }
    assert_eq!(moves("[Variant \"From Position\"] [GameType \"Blitz\"] e4"), "1. e4 *");
}

#[test]
fn a_file_that_is_no_record_says_what_it_is() {
    assert_eq!(cause(b"\xFD7zXZ\0"), Cause::Format("xz"));
    assert_eq!(cause([0; 300]), Cause::Binary);
    assert_eq!(cause(b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03"), Cause::Binary);
    assert_eq!(cause("Dear Ada,\nsee you on Monday."), Cause::NoGame);
    assert_eq!(cause(" \n"), Cause::NoGame);
}
