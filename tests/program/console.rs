//! The screens in a Windows pseudo-console. Keys that come at once are a paste there, so each step
//! waits for the last.

use windows_sys::Win32::System::Console::{
    ENABLE_LINE_INPUT, ENABLE_PROCESSED_INPUT, ENABLE_VIRTUAL_TERMINAL_INPUT,
};

use crate::support::{DOWN, ENTER, Home, LEFT, Pictures, Protocol, RIGHT, Seen, Terminal, UP};

fn save(home: &Home) -> String {
    home.saves().concat().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What Windows Terminal answers from 1.22. It gives no name, and knows no other question.
fn windows_terminal() -> Pictures {
    Pictures::new(Protocol::Sixel, (10, 20))
        .answering("\x1b[>c", "\x1b[>0;10;1c")
        .answering("\x1b[14t", "\x1b[4;480;800t")
        .answering("\x1b[c", "\x1b[?61;4;6;7;14;21;22;23;24;28;32;42c")
}

fn type_moves(terminal: &mut Terminal, moves: &str) {
    for (mv, next) in moves.split(' ').zip(["Black to move", "White to move"].iter().cycle()) {
        terminal.play(mv).wait_for(next);
    }
}

#[test]
fn a_whole_game_is_typed_and_saved() {
    let home = Home::new();
    let mut terminal = home.start(&["chess"]);
    type_moves(&mut terminal, "e4 e5 Bc4 Nc6 Qh5 Nf6");
    terminal.play("Qxf7").wait_for("Checkmate! White wins").quit();
    assert!(save(&home).ends_with("3. Qh5 Nf6 4. Qxf7# 1-0"), "{}", save(&home));
}

#[test]
fn arrows_backspace_a_lone_esc_and_accents_are_keys() {
    let home = Home::new();
    let mut terminal = home.start(&["chess"]);
    terminal.send("Nf").wait_for("> Nf_").send("\x7f").wait_for("> N_");
    terminal.send("\x1b").wait_until_gone("> N_");
    let to_e2 = LEFT.repeat(7) + &DOWN.repeat(7) + &RIGHT.repeat(4) + UP;
    terminal.send(&[&to_e2, ENTER, UP, UP, ENTER].concat()).wait_for("1. e4");

    // On an AZERTY keyboard, these are the keys of 32-28.
    let mut terminal = home.start(&["dames", "--lang", "fr"]);
    terminal.send("\"é").wait_for("> 32_").send("é_\r").wait_for("32-28");
}

#[test]
fn the_mouse_clicks_and_drags() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal.click_text("Chess ").click_text("Start the game").wait_for("White to move");
    assert_ne!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    terminal.click_squares("e2 e4").wait_for("Black to move");
    let (from, to) = (terminal.square("g8"), terminal.square("f6"));
    terminal.drag(from, to).wait_for("Nf6");
}

#[test]
fn a_paste_is_one_text_with_or_without_brackets() {
    for (start, end) in [("\x1b[200~", "\x1b[201~"), ("", "")] {
        let home = Home::new();
        let mut terminal = home.start(&[]);
        // The last letter of the name takes two of UTF-16's units.
        terminal.send(&format!("{start}[White \"Zoé𠮷\"]\r1. d4 {{Solid.}}{end}"));
        terminal.wait_for("Zoé𠮷").send(RIGHT).wait_for("Solid.");
    }
}

#[test]
fn the_screen_follows_the_window() {
    let home = Home::new();
    let mut terminal = home.start(&["chess"]);
    terminal.resize(60, 15).wait_for("60x15");
    terminal.resize(120, 30).wait_until("the key bar on the last row", |screen| {
        screen.rows(0, 120).last().is_some_and(|row| row.contains("flip"))
    });
    terminal.click_squares("e2 e4").wait_for("1. e4");
}

#[test]
fn ctrl_c_saves_and_gives_the_console_back() {
    let home = Home::new();
    let mut terminal = home.start(&["draughts"]);
    terminal.play("32-28").wait_for("Black to move");
    let (raw, cooked) = (ENABLE_VIRTUAL_TERMINAL_INPUT, ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT);
    assert_eq!(terminal.console_mode() & (raw | cooked), raw);
    terminal.quit();
    assert_eq!(terminal.console_mode() & (raw | cooked), cooked);
    terminal.wait_until("the shell's screen", |screen| {
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    });
    assert!(save(&home).contains("1. 32-28"));
}

#[test]
fn windows_terminal_gets_the_picture_however_late_it_answers() {
    let home = Home::new();
    let mut terminal = home.start_with(windows_terminal().late(), &["chess"]);
    terminal.send("e").wait_for("> e_");
    assert!(terminal.seen().is_empty());
    terminal.pictures().holds_answers = false;
    terminal.wait_for_picture("a picture", |seen| !seen.is_empty());
    let before = terminal.seen();
    terminal.play("4").wait_for("1. e4").wait_for_picture("the move", |seen| *seen != before);
    terminal.send("?").wait_for_picture("the help alone", Seen::is_empty).quit();
}

#[test]
fn a_console_without_sixel_gets_cells() {
    let older = Pictures::new(Protocol::Sixel, (10, 20))
        .answering("\x1b[c", "\x1b[?61;6;7;14;21;22;23;24;28;32;42c");
    let home = Home::new();
    let mut terminal = home.start_with(older, &["chess"]);
    type_moves(&mut terminal, "e4 e5");
    assert!(terminal.seen().is_empty() && terminal.text().contains('█'));
}
