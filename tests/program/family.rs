//! Small games, the ladder, what is remembered of each player, and reading aloud.

use crate::support::{ENTER, ESC, Home};

/// White's pawn runs through, while Black's marks time.
const RACE: &str = "a4\nh6\na5\nh5\na6\nh4\naxb7\nh3\nb8=Q\n";

/// A folder in which Ada is one move from beating `level`.
fn about_to_beat(level: u8) -> Home {
    let home = Home::new();
    let tags = "[White \"Ada\"][DamierFormat \"1\"][PlyCount \"4\"][ComputerSide \"black\"]";
    home.write(
        "games/a.pgn",
        format!("{tags}[ComputerLevel \"{level}\"]\n\n1. e4 f6 2. d4 g5 *\n"),
    );
    home
}

#[test]
fn a_small_game_states_its_goal_and_is_saved_resumed_and_won() {
    let home = Home::new();
    let listed = home.run(&["mini", "chess", "--list"], "").succeeded();
    assert!(
        listed.lines().count() >= 6 && listed.lines().any(|line| line.starts_with("pawn-war "))
    );
    let (first, rest) = RACE.split_at(RACE.find("a6").unwrap());
    let begun = home
        .run(&["mini", "chess", "pawn-war", "--white", "Ada"], format!("fen\nKe2\n{first}"))
        .succeeded();
    assert!(
        begun.contains("far side wins") && begun.contains("8/pppppppp/8/8/8/8/PPPPPPPP/8 w"),
        "{begun}"
    );
    let ended = home.run(&["resume"], format!("{rest}undo\nredo\n")).succeeded();
    assert_eq!(ended.matches("Well done, Ada!\nWhite wins").count(), 2, "{ended}");
    let file = home.path().join("games").read_dir().unwrap().flatten().next().unwrap().path();
    let checked = home.run(&["check", file.to_str().unwrap()], "");
    assert_eq!((checked.status, checked.stderr.as_str()), (0, ""));
    assert_eq!(home.run(&["mini", "chess", "nonsense"], "").status, 1);
}

#[test]
fn the_coach_and_the_computer_play_for_the_goal() {
    let coached = Home::new()
        .run(&["mini", "chess", "first-capture", "--coach", "white"], "Rg1\n")
        .succeeded();
    assert!(coached.contains("Are you sure?"), "{coached}");
    let played = Home::new()
        .run(&["mini", "chess", "first-capture", "--computer", "1"], "Rg1\n")
        .succeeded();
    assert!(played.contains("Black wins (Pip the chick)"), "{played}");
}

#[test]
fn a_win_is_celebrated_recorded_and_offers_the_next_opponent() {
    let home = about_to_beat(1);
    let mut terminal = home.start(&["resume"]);
    terminal.play("Qh5").wait_for("Well done, Ada!").click_text("play Nib the mouse");
    terminal.wait_for("Nib · Black").quit();

    let mut terminal = home.start(&[]);
    terminal.wait_for("Hello, Ada!").send(ENTER).wait_for("Nib the mouse, level 2");
    terminal.click_text("Start the game").wait_for("Ada · White");
    terminal.send(ESC).click_text("Leave the game").wait_for("Hello, Ada!").quit();
}

#[test]
fn a_win_leads_to_the_ladder_and_a_click_there_to_any_character() {
    let home = about_to_beat(3);
    let mut terminal = home.start(&["resume"]);
    terminal.play("Qh5").wait_for("Hop: “My ears").send("l");
    terminal.wait_for("Ada has beaten 1 of the 8.").wait_for("Rusty: “I know a trick");
    terminal.wait_for("Beaten").wait_for("Up next").click_text("Otto the owl");
    terminal.wait_for("White to move").wait_for("Otto: “Hoo!").quit();
}

#[test]
fn line_mode_has_the_ladder_and_the_words_of_the_characters() {
    let lines = about_to_beat(3).run(&["resume", "--lang", "fr"], "Dh5\néchelle\n6\nabandonner\n");
    let lines = lines.succeeded();
    let mut rest = lines.as_str();
    for wanted in [
        "Hop : « J'en ai les oreilles",
        "2. Mimi la souris\n3. Hop le lapin. Battu\n4. Roux le renard. À défier\n",
        "Luna : « Aouh ! Mes pièces",
        "Luna : « Tous les loups",
    ] {
        rest = rest.split_once(wanted).unwrap_or_else(|| panic!("no {wanted:?} in\n{lines}")).1;
    }
}

#[test]
fn a_small_game_that_was_won_against_the_computer_is_ticked() {
    let home = Home::new();
    let (begun, last) = RACE.split_at(RACE.find("b8").unwrap());
    home.run(&["mini", "chess", "pawn-war", "--white", "Ada"], begun).succeeded();
    // The computer takes Black's seat for the last move.
    let file = home.path().join("games").read_dir().unwrap().flatten();
    let file =
        file.map(|it| it.path()).find(|it| it.extension().is_some_and(|it| it == "pgn")).unwrap();
    let seat = "[ComputerSide \"black\"]\n[ComputerLevel \"1\"]\n[White ";
    std::fs::write(file, home.saves()[0].replace("[White ", seat)).unwrap();
    home.run(&["resume"], last).succeeded();

    let lines = home.run(&["--plain"], "learn\nsmall games\n").succeeded();
    assert!(lines.contains("Pawn war. Won\n") && lines.matches(". Won").count() == 1, "{lines}");
    let mut terminal = home.start(&["learn", "chess"]);
    terminal.click_text("Small games").wait_for("Pawn war").wait_for("✓");
    assert_eq!(terminal.find("✓").unwrap().1, terminal.find("Pawn war").unwrap().1);
    terminal.quit();
}

#[test]
fn a_game_with_no_names_makes_no_learner() {
    let home = Home::new();
    home.write("progress.toml", "version = 1\nlast = \"Ada\"\n\n[learners.Ada]\n");
    home.run(&["chess"], "Bc4\ne4\nresign\n").succeeded();
    assert_eq!(home.logs().concat().lines().count(), 1, "only her name");
}

#[test]
fn odds_are_one_click_on_the_form() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal.send(ENTER).wait_for("Odds").click_text("Odds").wait_for("Player 2: without a pawn");
    terminal
        .click_text("Start the game")
        .wait_for("White to move")
        .play("e4")
        .wait_for("Black to move")
        .quit();
    assert!(home.saves()[0].contains("rnbqkbnr/1ppppppp"), "{:?}", home.saves());
}

#[test]
#[cfg(unix)]
fn the_panel_is_read_aloud_as_data_or_a_voice_is_asked_for() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let folder = home.path().to_str().unwrap().to_owned();
    let home = home.env("PATH", &folder);
    let mut terminal = home.start(&["chess", "--white", "$(touch x)"]);
    terminal.click_text("♪").wait_for("No voice was found");
    let script = "#!/bin/sh\nread -r words\necho \"$* $words\" >> \"$DAMIER_HOME/heard\"\n";
    let voice = home.write("spd-say", script);
    std::fs::set_permissions(voice, std::fs::Permissions::from_mode(0o755)).unwrap();
    terminal.play("e4").wait_for("Black to move").send("\x1bOQ");
    let heard = || std::fs::read_to_string(home.path().join("heard")).unwrap_or_default();
    terminal
        .wait_until("the voice", |_| heard().starts_with("-l en -w -e White's pawn goes"))
        .quit();
}
