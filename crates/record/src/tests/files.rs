//! Encodings, line ends, titles, and where one game ends and the next begins.

use std::io::{self, Read};

use damier_rules::GameKind;

use super::{only, outline, read};
use crate::{Cause, Reader, first_tags};

const FILE: &str = "[Event \"Noël – 5 €\"]\n[White \"Zoé\"]\n\n1. e4 {très\nbien} e5\n2. Nf3 1-0\n\n\
    [Event \"B\"]\n\n1. 32-28 19-23\n2. 28-22 *\n\n[Event \"C\"]\n\n1. 33-28 ; fin\n1-1\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_games_and_lines() {
    assert_eq!(outline(FILE)[1], "game 2 fails on line 11");
    for line_end in ["\n", "\r\n", "\r", " \t\n"] {
        let text = FILE.replace('\n', line_end);
        let marked = format!("\u{FEFF}{text}");
        for bytes in [
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            format!("{text}\x1A\0\0").into_bytes(),
            marked.into_bytes(),
        ] {
            assert_eq!(read(bytes), read(FILE));
        }
    }
}

#[test]
fn nothing_is_cut_where_two_reads_meet() {
    let text = FILE.replace('\n', "\r\n");
    for shift in 0..text.len() {
        let padded = " ".repeat((64 << 10) - shift) + &text;
        assert_eq!(read(padded), read(FILE), "{shift}");
    }
}

#[test]
fn a_title_above_a_game_is_passed_over() {
    for title in [
        "Club games",
        "Tournoi de Noël (2024)\n=====\n",
        "# Round 2",
        "[Club night]",
        "1. e4 for beginners",
        "1. Runde",
        "10x10 draughts",
        "12.03.2024",
        "Ada - Zoé 1-0",
        "```pgn",
    ] {
        let game = "[Event \"A\"]\n1. d4 *\n";
        assert_eq!(outline(format!("{title}\n{game}\n{title}\n{game}")), ["1. d4 *"; 2], "{title}");
    }
    assert_eq!(outline("1. e4\n\nRound 2\n\n[Event \"B\"] d4"), ["1. e4 *", "1. d4 *"]);
    assert_eq!(
        outline("1. e4 e5\n\nPartie1 contre Paul\n[Event \"B\"] d4"),
        ["1. e4 e5 *", "1. d4 *"]
    );
    assert_eq!(outline("Game 1\n1. e4 e5\n\nGame 2\n1. d4"), ["1. e4 e5 *", "1. d4 *"]);
    assert_eq!(outline("My best game\n\n1. e4 e5 1-0 White resigns"), ["1. e4 e5 1-0"]);
}

#[test]
fn a_comment_between_games_goes_with_the_one_that_it_touches() {
    for (between, first, second) in [
        ("\n{a}\n", "1. e4 {a} 1-0", "{b} 1. d4 *"),
        ("\n\n{a}\n\n", "1. e4 {a} 1-0", "{b} 1. d4 *"),
        ("\n\n{a}\n; c\n", "1. e4 1-0", "{a} {c} {b} 1. d4 *"),
        ("\n\n; a\n\n{c}\n", "1. e4 {a} 1-0", "{c} {b} 1. d4 *"),
    ] {
        let file = format!("[Event \"A\"]\n1. e4 1-0{between}[Event \"B\"]\n{{b}} 1. d4 *");
        assert_eq!(outline(file), [first, second]);
    }
    assert_eq!(outline("{a}\n\n[Event \"A\"]\n1. e4 *\n\n{b}\n"), ["{a} 1. e4 {b} *"]);
}

#[test]
fn games_are_told_apart_without_results_or_blank_lines() {
    assert_eq!(outline("[White \"A\"]\n1. e4\n[Black \"B\"]\n1. d4"), ["1. e4 *", "1. d4 *"]);
    assert_eq!(outline("[Event \"A\"]\n[Event \"B\"]\n1. d4"), ["*", "1. d4 *"]);
    assert_eq!(outline("1. e4 e5\n1. d4\n\n1. c4"), ["1. e4 e5 *", "1. d4 *", "1. c4 *"]);
    assert_eq!(
        outline("e4 1-0 32-28 0-2\u{FEFF}[Round \"3\"] *"),
        ["1. e4 1-0", "1. 32-28 0-2", "*"]
    );
    assert_eq!(only("[White \"A\"]\n\n[Black \"B\"]\n\n1. e4\n\ne5").tags().iter().count(), 2);
}

#[test]
fn a_game_with_no_sign_of_its_own_is_of_the_same_kind_as_the_last() {
    let kinds = |file: &str| {
        let mut reader = Reader::new(file.as_bytes());
        std::iter::from_fn(|| Some(reader.next_raw()?.kind())).collect::<Vec<_>>()
    };
    assert_eq!(kinds("32-28 * [Event \"B\"] *"), [GameKind::Draughts; 2]);
    assert_eq!(kinds("[Event \"B\"] * [Result \"1-1\"] *"), GameKind::BOTH);
}

#[test]
fn a_percent_sign_within_a_line_is_judged_by_the_game_that_it_is_in() {
    let file = "[Event \"A\"] e4 *\n[Event \"B\"] 32-28 % note\n*\n[Event \"C\"] e4 % note\n*";
    assert_eq!(outline(file), ["1. e4 *", "1. 32-28 *", "game 3 fails on line 4"]);
}

#[test]
fn the_first_tags_are_read_without_playing_a_move() {
    let (kind, tags) = first_tags(&b"[White \"Ada\"]\n1. 50-1 {"[..]).unwrap();
    assert_eq!((kind, tags.get("white")), (GameKind::Draughts, Some("Ada")));
    assert_eq!(*first_tags(&b""[..]).unwrap_err().cause, Cause::NoGame);
}

#[test]
fn reading_resumes_at_any_bookmark() {
    let file = utf16(&format!("\u{FEFF}{FILE}{FILE}"), u16::to_le_bytes);
    let (mut reader, games) = (Reader::new(&file[..]), read(&file));
    for skipped in 0..games.len() {
        let rest: Vec<_> = Reader::new(&file[..]).resume(&reader.bookmark()).collect();
        assert_eq!(rest, games[skipped..]);
        reader.next_raw();
    }
}

#[test]
fn a_failed_read_is_a_fault_and_not_a_shorter_game() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let start = format!("1. e4 e5{}", " ".repeat(100_000));
    let games: Vec<_> = Reader::new(start.as_bytes().chain(Broken)).collect();
    let [Err(fault)] = &games[..] else { panic!("{games:?}") };
    assert_eq!(*fault.cause, Cause::Io(io::ErrorKind::TimedOut));
}
