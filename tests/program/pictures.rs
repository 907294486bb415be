//! The board as a picture: what a terminal ends up showing, and what that costs.

use crate::support::{ENTER, ESC, Home, Image, Pictures, Protocol, RIGHT, Seen, Terminal, UP};

const PROTOCOLS: [Protocol; 3] = [Protocol::Kitty, Protocol::Sixel, Protocol::Iterm2];
/// A square of four cells by two is then as large as a diagram's.
const LARGE: (usize, usize) = (25, 50);
const USUAL: (usize, usize) = (10, 20);
const CTRL_L: &str = "\x0c";
const KITTY_QUESTION: &str = "\x1b_Gi=31,";
const CELL_QUESTION: &str = "\x1b[16t";
const TEXT_AREA_QUESTION: &str = "\x1b[14t";
const SIXEL_AREA_QUESTION: &str = "\x1b[?2;1;0S";

fn start(home: &Home, pictures: Pictures, args: &[&str]) -> Terminal {
    let mut terminal = home.start_with(pictures, args);
    terminal.wait_for_picture("a picture", |seen| !seen.is_empty());
    terminal
}

fn still_home() -> Home {
    let home = Home::new();
    home.write("config.toml", "animation = false");
    home
}

/// The first cell of the square in `column` and `row`, on a framed board.
fn cell_of(seen: &Seen, (column, row): (u16, u16)) -> (u16, u16) {
    let (left, top) = *seen.keys().next().unwrap();
    (left + 2 + 4 * column, top + 1 + 2 * row)
}

/// The squares that are not as `damier diagram` draws them, row by row.
fn unlike(seen: &Seen, diagram: &Image) -> Vec<(u16, u16)> {
    let count = (diagram.width / 100) as u16;
    let is_alike = |&(column, row): &(u16, u16)| {
        let (left, top) = cell_of(seen, (column, row));
        (0..8).map(|cell| (cell % 4, cell / 4)).all(|(x, y)| {
            let corner =
                (usize::from(40 + 100 * column + 25 * x), usize::from(40 + 100 * row + 50 * y));
            seen.get(&(left + x, top + y))
                .is_some_and(|it| it.resembles(&diagram.part(corner, LARGE)))
        })
    };
    let squares = (0..count).flat_map(|row| (0..count).map(move |column| (column, row)));
    squares.filter(|square| !is_alike(square)).collect()
}

fn diagram(home: &Home, game: &str, fen: &str) -> Image {
    home.run(&["diagram", game, "--fen", fen, "--output", "diagram.png"], "").succeeded();
    Image::from_png(&std::fs::read(home.path().join("diagram.png")).unwrap())
}

/// What has been sent piece by piece must be what a whole frame gives.
#[track_caller]
fn assert_as_if_redrawn(terminal: &mut Terminal) {
    let (before, frames) = (terminal.seen(), terminal.pictures().frames);
    terminal.send(CTRL_L).wait_for_frame(frames);
    let after = terminal.seen();
    assert!(before.keys().eq(after.keys()), "{}", terminal.text());
    assert!(before.values().zip(after.values()).all(|(before, after)| before.resembles(after)));
}

#[test]
fn each_protocol_shows_the_position_as_a_game_is_played_by_mouse() {
    let home = Home::new();
    let chess =
        diagram(&home, "chess", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    let draughts = diagram(&home, "draughts", "B:W10:B1");
    for protocol in PROTOCOLS {
        let mut terminal = start(&home, Pictures::new(protocol, LARGE), &["chess"]);
        let [e2, e4] = [(4, 6), (4, 4)].map(|square| cell_of(&terminal.seen(), square));
        terminal.drag(e2, e4).wait_for("Black to move");
        terminal.wait_for_picture("1. e4", |seen| unlike(seen, &chess) == [(4, 4), (4, 6)]);

        let args = ["draughts", "--fen", "W:W28:B1,14,23"];
        let mut terminal = start(&home, Pictures::new(protocol, LARGE), &args);
        let [start, first, second] =
            [(4, 5), (6, 3), (8, 1)].map(|at| cell_of(&terminal.seen(), at));
        terminal.click(start).click(first).wait_for("The capture goes on");
        terminal.click(second).wait_for("Black to move");
        // The trail crosses the corners of the squares beside it too.
        let is_by_the_trail =
            |&(column, row): &(u16, u16)| (column + row).abs_diff(9) <= 1 && column >= 4;
        terminal
            .wait_for_picture("28x10", |seen| unlike(seen, &draughts).iter().all(is_by_the_trail));
    }
}

#[test]
fn a_glide_always_gets_to_its_last_frame() {
    let home = Home::new();
    let castled = diagram(&home, "chess", "4k3/8/8/8/8/8/8/5RK1 b - - 0 1");
    let args = ["chess", "--fen", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"];
    let mut terminal = start(&home, Pictures::new(Protocol::Kitty, LARGE), &args);
    terminal.play("O-O");
    terminal.wait_for_picture("the rook on f1", |seen| unlike(seen, &castled) == [(4, 7), (6, 7)]);
}

#[test]
fn dialogs_help_and_resizing_leave_nothing_behind() {
    for protocol in PROTOCOLS {
        let args = ["chess", "--fen", "7k/P7/8/8/8/8/8/K7 w - - 0 1"];
        let home = still_home();
        let mut terminal = start(&home, Pictures::new(protocol, USUAL), &args);
        let whole = terminal.seen();
        let [a7, a8] = [(0, 1), (0, 0)].map(|square| cell_of(&whole, square));
        terminal.drag(a7, a8).wait_for("knight");
        let (label, seen) = (terminal.find("queen").unwrap(), terminal.seen());
        assert!(!seen.contains_key(&label) && seen.contains_key(&(label.0 + 2, label.1 - 1)));
        assert!(terminal.text().contains("knight  │"), "{}", terminal.text());
        assert_as_if_redrawn(&mut terminal);

        terminal.send(ENTER).wait_for("a8=Q");
        assert!(terminal.seen().keys().eq(whole.keys()));
        assert_as_if_redrawn(&mut terminal);
        terminal.send("?").wait_for_picture("the help alone", Seen::is_empty);
        terminal.send(ESC).wait_for_picture("the board", |seen| seen.keys().eq(whole.keys()));
        // The board, and a king in each player's place.
        let cells = 68 * 34 + 2 * 11 * 5;
        terminal.resize(120, 40).wait_for_picture("a large board", |seen| seen.len() == cells);
        terminal.resize(40, 10).wait_for("too small").wait_for_picture("no board", Seen::is_empty);
    }
}

#[test]
fn suspending_and_every_way_out_remove_the_picture() {
    for (protocol, signal) in PROTOCOLS.into_iter().zip(["TERM", "INT", "HUP"]) {
        let home = Home::new();
        let mut terminal = start(&home, Pictures::new(protocol, USUAL), &["chess"]);
        let whole = terminal.seen();
        // With no job control, the game comes straight back.
        terminal.send("\x1a").play("e4").wait_for("Black to move");
        assert!(terminal.seen().keys().eq(whole.keys()));
        terminal.signal(signal).wait_until("the shell", |screen| !screen.alternate_screen());
        assert_eq!(terminal.pictures().left_behind, [0, 0]);
    }
}

#[test]
fn a_cursor_key_costs_under_twenty_kilobytes() {
    for (protocol, game) in PROTOCOLS.into_iter().flat_map(|it| [(it, "chess"), (it, "draughts")]) {
        let home = Home::new();
        let mut terminal = start(&home, Pictures::new(protocol, USUAL), &[game]);
        for key in [RIGHT, UP, RIGHT] {
            let (bytes, frames) = {
                let it = terminal.pictures();
                (it.bytes, it.frames)
            };
            let cost = terminal.send(key).wait_for_frame(frames).pictures().bytes - bytes;
            assert!((100..20_000).contains(&cost), "{protocol:?}: {cost}");
        }
        assert_as_if_redrawn(&mut terminal);
    }
}

#[test]
fn a_slow_link_loses_frames_and_no_key() {
    let home = Home::new();
    let mut terminal = start(&home, Pictures::new(Protocol::Sixel, USUAL), &["chess"]);
    terminal.pictures().holds_answers = true;
    let (frames, started) = (terminal.pictures().frames, std::time::Instant::now());
    for mv in ["e4", "e5", "Nf3", "Nc6"] {
        terminal.play(mv).wait_until(mv, |_| home.saves().concat().contains(mv));
    }
    // Receipts are given up on after two seconds, which a busy machine may take.
    let sent = terminal.pictures().frames - frames;
    assert!(sent <= 4 || started.elapsed().as_secs() >= 1, "{sent}");
    terminal.pictures().holds_answers = false;
    terminal.wait_for("Nc6");
}

#[test]
fn a_late_answer_brings_the_picture_and_types_nothing() {
    for protocol in PROTOCOLS {
        let late = Pictures::new(protocol, USUAL).late();
        let home = Home::new();
        let mut terminal = home.start_with(late, &["chess"]);
        terminal.send("N").wait_for("> N_");
        assert!(terminal.seen().is_empty() && terminal.text().contains('█'));
        terminal.pictures().holds_answers = false;
        terminal.wait_for_picture("a picture", |seen| !seen.is_empty()).send("f").wait_for("> Nf_");
        assert!(!terminal.text().contains('█'));
    }
}

#[test]
fn a_late_answer_from_vte_brings_its_finer_blocks() {
    let sextants = ("\x1b[>c", "\x1b[>65;7006;1c", '\u{1fb00}'..='\u{1fb3b}');
    let octants = ("\x1b[>q", "\x1bP>|VTE(7800)\x1b\\", '\u{1cd00}'..='\u{1cde5}');
    for (pieces, (question, answer, blocks)) in [("art", sextants), ("auto", octants)] {
        let vte = Pictures::new(Protocol::Sixel, USUAL)
            .answering("\x1b[c", "\x1b[?65;1;9c")
            .answering(question, answer);
        let home = Home::new();
        let mut terminal = home.start_with(vte.late(), &["chess", "--pieces", pieces]);
        let has_blocks =
            |screen: &vt100::Screen| screen.contents().contains(|it| blocks.contains(&it));
        assert!(!has_blocks(&terminal.screen()));
        terminal.pictures().holds_answers = false;
        terminal.wait_until("finer blocks", has_blocks);
    }
}

#[test]
fn a_terminal_that_answers_wrongly_or_never_gets_cells() {
    for answer in [
        "",
        "\x1b_Gi=31;EINVAL:no\x1b\\\x1b[6;0;0t\x1b[?62;4c",
        "\x1b[?1;2c",
        "\x1bP0+r\x1b\\\x1b[?6",
    ] {
        let home = Home::new();
        let mut terminal = home.start(&["chess"]);
        terminal.send(answer).play("e4").wait_for("1. e4");
        assert!(terminal.text().contains('█'), "{answer:?}");
        terminal.quit();
    }
}

/// Plays a move, and checks that each square is whole and in its place.
#[track_caller]
fn assert_shows_a_move(home: &Home, pictures: Pictures, pieces: &str) {
    let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let after = diagram(home, "chess", fen);
    let mut terminal = start(home, pictures, &["chess", "--pieces", pieces]);
    terminal.play("e4").wait_for_picture("1. e4", |seen| {
        !seen.is_empty() && unlike(seen, &after) == [(4, 4), (4, 6)]
    });
    terminal.send("?").wait_for_picture("the help alone", Seen::is_empty);
}

/// Plays a move once the terminal's answers are in, and checks that the board is in cells.
#[track_caller]
fn assert_shows_cells(terminal: &mut Terminal) {
    terminal.play("e4").wait_for("Black to move").play("e5").wait_for("White to move");
    assert!(terminal.seen().is_empty() && terminal.text().contains('█'), "{}", terminal.text());
}

#[test]
fn iterm2_gets_sixels_which_open_no_dialog() {
    for (kitty, pieces) in [("", "auto"), ("\x1b_Gi=31;OK\x1b\\", "auto"), ("", "image")] {
        let iterm2 = Pictures::new(Protocol::Sixel, LARGE)
            .named("iTerm2 3.5.14")
            .measured()
            .answering(KITTY_QUESTION, kitty)
            .answering(CELL_QUESTION, "")
            .answering(TEXT_AREA_QUESTION, "\x1b[4;640;1025t");
        let home = still_home().env("LC_TERMINAL", "iTerm2").env("TERM_PROGRAM", "iTerm.app");
        assert_shows_a_move(&home, iterm2, pieces);
    }
}

#[test]
fn an_inherited_name_brings_no_picture_and_takes_none_away() {
    for (variable, name) in [
        ("LC_TERMINAL", "iTerm2"),
        ("TERM_PROGRAM", "iTerm.app"),
        ("TERM_PROGRAM", "WezTerm"),
        ("TERM_PROGRAM", "rio"),
        ("TERM", "xterm-kitty"),
    ] {
        let home = still_home().env(variable, name);
        let mosh = Pictures::new(Protocol::Sixel, USUAL)
            .measured()
            .answering(CELL_QUESTION, "")
            .answering("\x1b[c", "\x1b[?62c");
        assert_shows_cells(&mut home.start_with(mosh, &["chess"]));
        for protocol in [Protocol::Sixel, Protocol::Kitty] {
            start(&home, Pictures::new(protocol, USUAL), &["chess"]);
        }
    }
}

#[test]
fn inline_images_can_still_be_asked_for() {
    let home = still_home().env("DAMIER_IMAGES", "iterm2");
    let iterm2 = Pictures::new(Protocol::Iterm2, LARGE).named("iTerm2 3.5.14").measured();
    assert_shows_a_move(&home, iterm2, "image");
}

#[test]
fn a_scaled_screen_is_drawn_in_its_physical_pixels() {
    let foot = || {
        Pictures::new(Protocol::Sixel, LARGE)
            .answering(CELL_QUESTION, "\x1b[6;25;12t")
            .answering(TEXT_AREA_QUESTION, "\x1b[4;600;1000t")
    };
    assert_shows_a_move(&still_home(), foot().measured(), "auto");
    let relayed = foot().answering(SIXEL_AREA_QUESTION, "\x1b[?2;0;2000;1200S");
    assert_shows_a_move(&still_home(), relayed, "auto");
}

#[test]
fn a_fractional_cell_gets_cells_until_the_font_changes() {
    for protocol in [Protocol::Sixel, Protocol::Kitty] {
        let (home, fractional) = (still_home(), "\x1b[4;408;600t");
        let browser = Pictures::new(protocol, (8, 17)).answering(TEXT_AREA_QUESTION, fractional);
        let mut terminal = home.start_with(browser, &["chess"]);
        assert_shows_cells(&mut terminal);

        terminal.pictures().quirks = vec![(TEXT_AREA_QUESTION, "\x1b[4;425;720t")];
        terminal.resize(90, 25).wait_for_picture("a picture", |seen| !seen.is_empty());
        terminal.pictures().quirks = vec![(TEXT_AREA_QUESTION, fractional)];
        terminal.resize(80, 24).wait_for("█").wait_for_picture("no picture", Seen::is_empty);
    }
}

#[test]
fn tmux_gets_cells_unless_the_player_insists() {
    let home = Home::new().env("TMUX", "/tmp/tmux-0/default,1,0");
    let mut terminal = home.start_with(Pictures::new(Protocol::Sixel, USUAL), &["chess"]);
    assert!(terminal.play("e4").wait_for("1. e4").seen().is_empty());
    start(&home, Pictures::new(Protocol::Sixel, USUAL), &["chess", "--pieces", "image"]);
}

#[test]
fn insisting_on_a_terminal_without_pictures_leaves_a_board_to_play_on() {
    let home = Home::new();
    let mut terminal = home.start(&["chess", "--pieces", "image"]);
    terminal.click_squares("e2 e4").wait_for("1. e4");
}

#[test]
fn an_answer_on_its_way_is_not_left_for_the_shell() {
    let home = still_home();
    let script = "\"$0\" chess; read -r -p ready line; echo \"typed [$line]\"; sleep 30";
    let mut terminal = home.start_script_with(Pictures::new(Protocol::Kitty, USUAL), script);
    terminal.wait_for_picture("a picture", |seen| !seen.is_empty()).pictures().holds_answers = true;
    let frames = terminal.pictures().frames;
    terminal
        .send(UP)
        .wait_for_frame(frames)
        .send("\x03")
        .wait_until("the shell", |it| !it.alternate_screen());
    terminal.pictures().holds_answers = false;
    terminal.wait_for("ready").play("ls").wait_for("typed [ls]");
}

#[test]
fn the_ladder_is_eight_pictures_and_nothing_of_the_board_before_it() {
    for protocol in PROTOCOLS {
        let home = still_home();
        let mut terminal = start(&home, Pictures::new(protocol, USUAL), &["learn", "chess"]);
        terminal.click_text("The ladder").wait_for("Ember the dragon");
        terminal.wait_for_picture("eight faces", |seen| seen.len() == 8 * 14 * 7);
        assert!(!terminal.text().contains('▄'), "{}", terminal.text());
        terminal.quit();
    }
}
