//! The programs that read aloud, played by shell scripts.

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use crate::support::Home;

const F2: &str = "\x1bOQ";

/// A home whose only voice is `program`, which notes its arguments and then runs `script`.
fn with_voice(program: &str, script: &str) -> Home {
    let home = Home::new();
    let script = format!("#!/bin/sh\necho \"$*\" >> \"$DAMIER_HOME/heard\"\n{script}\n");
    let path = home.write(&format!("bin/{program}"), script);
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    home.env("PATH", path.parent().unwrap().to_str().unwrap())
}

#[track_caller]
fn wait_to_hear(home: &Home, arguments: &str) {
    let (start, heard) = (Instant::now(), || std::fs::read_to_string(home.path().join("heard")));
    while !heard().is_ok_and(|heard| heard.contains(arguments)) {
        assert!(start.elapsed().as_secs() < 20, "{:?}", heard());
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_speech_server_falls_silent_when_damier_ends() {
    let home = with_voice("spd-say", r#"[ "$1" = --cancel ] || exec /bin/sleep 60"#);
    let mut terminal = home.start(&["chess"]);
    terminal.play("e4").wait_for("Black to move").send(F2);
    wait_to_hear(&home, "-l en");
    terminal.quit();
    wait_to_hear(&home, "--cancel");
}

#[test]
fn say_reads_french_in_a_french_voice() {
    let home = with_voice("say", "echo 'Alex  en_US  # Hi'; echo 'Thomas  fr_FR  # Bonjour'");
    let mut terminal = home.start(&["chess", "--lang", "fr"]);
    terminal.play("e4").wait_for("Noirs").send(F2);
    wait_to_hear(&home, "-v Thomas -f -");
    terminal.quit();
}

#[test]
fn the_voice_says_moves_in_words_and_spells_those_that_are_taught() {
    let home = with_voice("espeak-ng", r#"/bin/cat >> "$DAMIER_HOME/heard""#);
    let mut terminal = home.start(&["chess"]);
    terminal.play("Na3").wait_for("Black to move").send(F2);
    wait_to_hear(&home, "White's knight goes from b1 to a3.");
    terminal.quit();
    let mut terminal = home.start(&["draughts"]);
    terminal.wait_for("White to move").send(F2);
    wait_to_hear(&home, "type a move like 33 to 28");
    terminal.quit();
    let mut terminal = home.start(&["learn", "chess", "notation"]);
    terminal.wait_for("To write a move").send(F2);
    wait_to_hear(&home, "its new square: N, f3.");
    terminal.quit();
}
