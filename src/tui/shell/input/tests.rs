//! Keys stay keys and replies stay replies, however the bytes are cut or garbled.

use crossterm::event::{Event, KeyModifiers};

use super::Incoming;
use super::decoder::InputDecoder;

/// What `bytes` come to, in a word each. It must be the same when they come one by one.
fn decoded(bytes: impl AsRef<[u8]>) -> String {
    let [whole, dribbled] = [usize::MAX, 1].map(|size| {
        let mut decoder = InputDecoder::default();
        let fed: Vec<_> = bytes.as_ref().chunks(size).flat_map(|part| decoder.feed(part)).collect();
        [fed, decoder.give_up()].concat()
    });
    assert_eq!(whole, dribbled);
    let word = |incoming| match incoming {
        Incoming::Event(Event::Key(key)) => {
            let control = if key.modifiers.contains(KeyModifiers::CONTROL) { "^" } else { "" };
            key.code
                .as_char()
                .map_or(format!("{control}{:?}", key.code), |it| format!("{control}{it}"))
        }
        Incoming::Event(Event::Mouse(it)) => format!("{:?}@{},{}", it.kind, it.column, it.row),
        Incoming::Event(event) => format!("{event:?}"),
        Incoming::Reply(reply) => format!("{reply:?}"),
    };
    whole.into_iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn keys_are_read_in_each_of_their_spellings() {
    assert_eq!(decoded("é4将\r\t\x7f\x03\n"), "é 4 将 Enter Tab Backspace ^c ^j");
    assert_eq!(
        decoded("\x1b[A\x1bOB\x1b[1;5C\x1b[Z\x1b[3~\x1b[6~"),
        "Up Down ^Right BackTab Delete PageDown"
    );
    assert_eq!(decoded("\x1b[H\x1b[1~\x1b[7~\x1bOF\x1b[4~"), "Home Home Home End End");
    assert_eq!(decoded("\x1bOP\x1b[11~\x1b[[A\x1b[27u\x1b[99;5u"), "F(1) F(1) F(1) Esc ^c");
}

#[test]
fn esc_does_not_swallow_what_is_typed_after_it() {
    assert_eq!(decoded("\x1be4\x1b\x1b[A\x1b"), "Esc e 4 Esc Up Esc");
    assert_eq!(decoded("\x1bO-O\x1bPa\x1b\x1b]"), "Esc O - O Esc P a Esc Esc ]");
}

#[test]
fn the_mouse_is_read_in_its_three_encodings() {
    assert_eq!(
        decoded("\x1b[<0;5;7M\x1b[<32;6;7M\x1b[<35;6;7M\x1b[<16;0;0m\x1b[<65;1;1M\x1b[<2;1;1M"),
        "Down(Left)@4,6 Drag(Left)@5,6 Up(Left)@0,0 ScrollDown@0,0"
    );
    assert_eq!(decoded(b"\x1b[M \xa1\"\x1b[35;2;3M"), "Down(Left)@128,1 Up(Left)@1,2");
}

#[test]
fn a_paste_is_one_text_whatever_it_holds() {
    assert_eq!(decoded("\x1b[200~e4\r\x1b[0n\x1b[201~a"), r#"Paste("e4\r\u{1b}[0n") a"#);
}

#[test]
fn replies_among_keys_are_not_keys() {
    assert_eq!(
        decoded(
            "N\x1bP>|foot(1.2)\x1b\\f\x1b_Gi=31;OK\x1b\\3\x1b[6;19;10t\x1b[?1;0;256S\x1b[0n\x1b[?62;4;22c\r"
        ),
        "N Name(\"foot(1.2)\") f Kitty 3 Cell(Size { width: 10, height: 19 }) SixelColours(256) \
         Ack Attributes { has_sixel: true } Enter"
    );
    assert_eq!(
        decoded("\x1b[4;408;600te\x1b[?2;0;1200;816S"),
        "TextArea(Size { width: 600, height: 408 }) e SixelArea(Size { width: 1200, height: 816 })"
    );
    assert_eq!(decoded("\x1b[>65;7006;1c"), "Model { model: 65, firmware: 7006 }");
    assert_eq!(decoded("\x1b[?4;6c\x1b[?64;44c"), ["Attributes { has_sixel: false }"; 2].join(" "));
}

#[test]
fn wrong_replies_are_dropped_and_cost_no_key() {
    let long = format!("\x1b_G{}\x1b\\", "x".repeat(5000));
    for wrong in [
        "\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\",
        "\x1b]11;rgb:0/0/0\x07",
        "\x1bP1$r0m\x1b\\",
        "\x1b[?1;3;0S",
        "\x1b[5;99999999;t",
        "\x1b[>0c",
        "\x1b[?62;",
        &long,
    ] {
        assert_eq!(decoded(format!("a{wrong}e4")), "a e 4", "{wrong:?}");
    }
    assert_eq!(decoded("\x1b_Gi=3\x03\x1bP>|x\x1b[A\x1b[6;\x03"), "^c Up ^c");
}

#[test]
fn ctrl_c_gets_through_any_noise() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..2000 {
        let noise = (0..24)
            .map(|_| *rng.choice(b"\x1b\x1b\x1b[[OP_]GM<?;:014~ut\\\x07\xc3\xa9\xff").unwrap());
        // An old mouse report may take three of them.
        assert!(decoded(noise.chain([3; 4]).collect::<Vec<_>>()).ends_with("^c"));
    }
}
