//! What terminals do to a program: signals, sizes, bursts, few colours, and a settings file.

use crate::support::{CTRL_C, ENTER, ESC, Home, RIGHT, Terminal};

fn wait_until_restored(terminal: &mut Terminal) {
    terminal.wait_until("the terminal to be restored", |screen| {
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    });
}

#[test]
fn every_signal_that_ends_the_program_leaves_it_saved_and_restored() {
    for signal in ["TERM", "HUP", "INT"] {
        let home = Home::new();
        let mut terminal = home.start(&["chess"]);
        terminal.play("e4").wait_for("Black to move").signal(signal).wait_for_exit();
        wait_until_restored(&mut terminal);
        assert!(home.saves()[0].contains("1. e4"), "{signal}");
    }
}

#[test]
fn ctrl_z_stops_the_whole_job_and_the_game_returns() {
    let home = Home::new();
    let script = r#"set -m; sh -c '"$0" chess; true' "$0"; echo At the prompt; read -r; fg"#;
    let mut terminal = home.start_script(script);
    terminal.play("e4").wait_for("Black to move").send("\x1a").wait_for("At the prompt");
    wait_until_restored(&mut terminal);
    terminal.send(ENTER).wait_for("Black to move").play("e5").wait_for("White to move").quit();
    wait_until_restored(&mut terminal);
}

#[test]
fn ctrl_z_stops_nothing_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    let mut terminal = home.start(&["chess"]);
    terminal.play("e4").wait_for("Black to move").send("\x1a").play("e5").wait_for("White to move");
    assert!(terminal.screen().alternate_screen() && !terminal.is_cooked());
}

#[test]
fn ctrl_c_and_sigterm_end_a_program_that_is_stuck_on_the_disk() {
    for uses_key in [true, false] {
        let home = Home::new();
        // Opening a pipe that has no writer never returns.
        let mut terminal =
            home.start_script(r#"mkdir people; mkfifo people/current; exec "$0" chess"#);
        // The first refusal asks who was there last.
        terminal.play("e5");
        if uses_key { terminal.send(CTRL_C) } else { terminal.signal("TERM") }.wait_for_exit();
        wait_until_restored(&mut terminal);
        assert!(terminal.is_cooked());
    }
}

#[test]
fn sigterm_ends_a_program_whose_terminal_takes_no_output() {
    let home = Home::new();
    let mut terminal = home.start(&["chess"]);
    terminal.stalled(|terminal| {
        // Each Ctrl-L draws the whole window again.
        for _ in 0..60 {
            terminal.send("\x0c");
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        terminal.signal("TERM").wait_for_exit();
        assert!(terminal.is_cooked());
    });
    wait_until_restored(&mut terminal);
}

#[test]
fn sigterm_ends_line_mode_when_nobody_reads_it() {
    let home = Home::new();
    let mut terminal = home.start(&["chess", "--plain"]);
    terminal.stalled(|terminal| {
        terminal.send(&"help\r".repeat(500));
        std::thread::sleep(std::time::Duration::from_millis(300));
        terminal.signal("TERM").wait_for_exit();
    });
}

#[test]
fn a_terminal_that_draws_blocks_two_cells_wide_gets_ascii() {
    for (column, has_blocks) in [(2, true), (3, false)] {
        let home = Home::new().env("LANG", "ja_JP.UTF-8");
        // The answer about the cursor is sent ahead, and waits in the terminal.
        let script = r#"stty raw -echo; echo ready; sleep 0.5; exec "$0" chess --white 太郎"#;
        let mut terminal = home.start_script(script);
        terminal.send(&format!("\x1b[1;{column}R")).wait_for("White to move").wait_for("太");
        let text = terminal.screen().contents().replace("太郎", "");
        assert_eq!(!text.is_ascii(), has_blocks, "{text}");
    }
}

#[test]
fn the_game_waits_through_any_size_of_window() {
    let home = Home::new();
    let mut terminal = home.start(&["draughts", "--white", "\u{202e}שלום\x1b[31m عليكم"]);
    terminal
        .play("32-28")
        .wait_for("Black to move")
        .resize(2, 2)
        .resize(40, 10)
        .wait_for("too small");
    terminal
        .resize(200, 60)
        .wait_for("Black to move")
        .play("19-23")
        .wait_for("White must capture.");
}

#[test]
fn a_burst_of_ten_kilobytes_loses_no_key() {
    let home = Home::new();
    let mut terminal = home.start(&["chess"]);
    terminal.send(&"Nf3\ru".repeat(2000)).play("d4 d5").wait_for("1. d4").wait_for("White to move");
}

#[test]
fn no_colour_is_set_under_no_color_and_an_ascii_locale_gets_ascii() {
    let home = Home::new().env("NO_COLOR", "1").env("LANG", "C");
    let mut terminal = home.start(&["chess", "--lang", "fr"]);
    let screen = terminal.play("Cf3").wait_for("Trait aux Noirs").wait_for("Echap").screen();
    assert!(screen.contents().is_ascii(), "{}", screen.contents());
    let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let colours =
        |(row, column)| screen.cell(row, column).map(|cell| (cell.fgcolor(), cell.bgcolor()));
    assert!(cells.all(|at| colours(at) == Some(Default::default())));
}

#[test]
fn a_setting_is_kept_beside_the_users_comments() {
    let home = Home::new();
    let file = home.write("config.toml", "# ours\nbell = true # loud\n");
    let mut terminal = home.start(&[]);
    terminal.click_text("settings").wait_for("Language").send(RIGHT).send(RIGHT).wait_for("Langue");
    terminal.send(ESC).wait_for("quitter").quit();
    assert_eq!(
        std::fs::read_to_string(file).unwrap(),
        "# ours\nbell = true # loud\nlanguage = \"fr\"\n"
    );
    assert!(home.run(&["chess"], "").succeeded().contains("Trait aux Blancs"));
    assert!(home.run(&["chess", "--lang", "en"], "").succeeded().contains("White to move"));
}

#[test]
fn a_mistake_in_the_settings_is_named_and_the_game_starts() {
    let home = Home::new();
    let text = "white = \"Ada\"\n\ntheme = \"pink\"\n[keys]\nundo = \"e\"\n";
    let file = home.write("config.toml", text);
    let output = home.run(&["chess"], "");
    assert!(output.stderr.contains("line 3: theme can be \"wood\", "), "{}", output.stderr);
    assert!(output.stderr.contains("line 5: keys.undo can be"), "{}", output.stderr);
    home.start(&["chess"]).wait_for("line 3").play("e4").wait_for("Black to move").wait_for("Ada");
    assert_eq!(std::fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_line_that_is_not_toml_and_a_key_used_twice_cost_only_themselves() {
    let home = Home::new();
    home.write(
        "config.toml",
        "theme = wood\nwhite = \"Ada\"\n[keys]\nundo = \"v\"\nhint = \"y\"\nredo = \"i\"\n",
    );
    let output = home.run(&["chess"], "");
    let mistakes: Vec<&str> = output.stderr.lines().collect();
    assert!(
        matches!(mistakes[..], [a, b] if a.contains("line 1 is skipped") && b.contains("line 4: the key")),
        "{mistakes:?}"
    );
    assert!(output.stdout.contains("White: Ada."));
}

#[test]
fn line_mode_saves_its_clock_on_a_signal() {
    let home = Home::new();
    let mut terminal = home.start(&["chess", "--plain", "--clock", "1"]);
    terminal.play("e4").wait_for("from e2 to e4");
    terminal.play("clock").wait_for(" seconds.");
    assert_eq!(terminal.signal("TERM").wait_for_exit(), 0);
    assert!(!home.saves()[0].contains("BlackTimeLeft \"0:01:00\""));
}

#[test]
fn the_first_format_of_the_settings_opens_whole() {
    let home = Home::new();
    home.write("config.toml", include_str!("../fixtures/config-1.toml"));
    assert_eq!(home.run(&["chess"], "").stderr, "");
    let mut terminal = home.start(&["chess"]);
    terminal.wait_for("Trait aux Blancs  Zoé").send(ENTER).send("kk").send(ENTER).wait_for("1. e4");
    terminal.play(":h5").wait_for("h5").send("z").wait_for("Trait aux Noirs  Papa");
}

#[test]
fn the_manual_and_the_completions_know_every_option() {
    let home = Home::new();
    assert!(home.run(&["man"], "").succeeded().contains("shuffle\\-draw"));
    assert!(home.run(&["completions", "bash"], "").succeeded().contains("--black-clock"));
}

#[test]
fn a_locale_that_is_not_utf8_gives_a_terminal_ascii_and_a_pipe_utf8() {
    let home = Home::new().env("LANG", "fr_FR.ISO-8859-1");
    let in_utf8 = Home::new().run(&["chess", "--lang", "fr"], "e4\néchiquier\n").succeeded();
    assert!(!in_utf8.is_ascii());
    assert_eq!(home.run(&["chess"], "e4\néchiquier\n").succeeded(), in_utf8);
    if cfg!(unix) {
        home.start(&["check", "-h"]).wait_for("designe");
    }
}
