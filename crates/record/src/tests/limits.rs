//! Each limit lets through what it states, refuses one more, and spares the next game.

use std::io::{self, Read};

use super::{cause, outline, read};
use crate::{Cause, Limit, Reader};

/// A game with `size` of what `limit` counts.
fn game_of(limit: Limit, size: usize) -> String {
    let shuffle = ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "].into_iter().cycle();
    let comments = |bytes: usize| {
        let comment = |bytes| format!("{{{}}}", "a".repeat(bytes));
        comment(100_000).repeat(bytes / 100_000) + &comment(bytes % 100_000)
    };
    match limit {
        Limit::Word => format!("1. e2{}e4", "-".repeat(size - 4)),
        Limit::TagValue => format!("[Site \"{}\"] e4", "\\\"".repeat(size)),
        Limit::Tags => (0..size).map(|n| format!("[T{n} \"\"]\n")).collect::<String>() + "e4",
        Limit::Comment => format!("e4 {{{}}}", "a".repeat(size)),
        Limit::Nesting => format!("e4 {}{}", "(d4 ".repeat(size), ")".repeat(size)),
        Limit::Plies => shuffle.take(size).collect(),
        Limit::Items => format!("e4{}", " $1".repeat(size - 1)),
        Limit::Text => format!("e4 {}", comments(size - 2)),
        Limit::Heading => {
            format!("{}{}e4", "Some more words\n".repeat(size / 16), " ".repeat(size % 16))
        }
    }
}

#[test]
fn each_limit_is_exact() {
    use Limit::*;
    for limit in [Word, TagValue, Tags, Comment, Nesting, Plies, Items, Text, Heading] {
        let within = read(game_of(limit, limit.most())).remove(0);
        assert_eq!(within.err(), None, "{limit:?}");
        let file = game_of(limit, limit.most() + 1) + " *\n[Event \"B\"]\n1. d4 *";
        assert_eq!(cause(&file), Cause::Over(limit));
        assert_eq!(outline(&file)[1..], ["1. d4 *"], "{limit:?}");
    }
}

#[test]
fn an_endless_input_is_refused_without_being_read_to_its_end() {
    for (start, filler, limit) in [
        ("", b'a', Limit::Word),
        ("1. e4 ", b'7', Limit::Word),
        ("1. e4 ", b'(', Limit::Nesting),
        ("1. e4 {", b'a', Limit::Comment),
        ("1. e4 ;", b'a', Limit::Comment),
        ("[Event \"", b'a', Limit::TagValue),
    ] {
        let fault = Reader::new(start.as_bytes().chain(io::repeat(filler))).next();
        assert_eq!(*fault.unwrap().unwrap_err().cause, Cause::Over(limit), "{start}");
    }
}
