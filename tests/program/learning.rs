//! The course, from the command line to the stars on disk.

use crate::support::{ENTER, ESC, Home};

#[test]
fn a_chess_lesson_finished_by_keys_keeps_its_stars_after_a_restart() {
    let home = Home::new();
    let mut terminal = home.start(&["learn", "chess", "skewer"]);
    terminal.wait_for("The skewer").send(ENTER);
    for moves in ["Rd1 Rxd8", "Bg2 Bxa8", "Rh7 Rxa7", "Qa1 Qxh8", "h8=Q Qxa1"] {
        terminal.play(moves).wait_for("Perfect!").send(ENTER).wait_until_gone("Perfect!");
    }
    terminal.wait_for("15 stars out of 15").send(ESC).wait_for("★ 15/").quit();

    let mut terminal = home.start(&["learn"]);
    terminal.wait_for("★ 15/").wait_for("Mate with two rooks: 0 of").quit();
}

#[test]
fn a_draughts_lesson_finished_by_mouse_keeps_its_stars_after_a_restart() {
    let home = Home::new();
    let mut terminal = home.start(&["learn", "dames", "touch-move", "--lang", "fr"]);
    terminal.click_text("continuer").wait_for("Tu as touché");
    terminal.click_squares("32 28").wait_for("Toucher, c'est jouer :").click_squares("33 28");
    terminal.wait_for("Bien joué").click_text("continuer");
    for answer in ["J'adoube", "Oui", "il faut prendre"] {
        terminal
            .wait_until_gone("★★")
            .click_text(answer)
            .wait_for("Parfait")
            .click_text("continuer");
    }
    terminal.wait_for("11 étoiles sur 12").quit();

    home.start(&["learn"]).wait_for("[Draughts]").wait_for("★ 11/").quit();
}

#[test]
fn the_list_gives_each_lesson_id_first() {
    let home = Home::new();
    let list = home.run(&["learn", "draughts", "--list"], "").succeeded();
    assert!(list.lines().any(|line| line.split_whitespace().eq(["step", "The", "step"])), "{list}");
    let both = home.run(&["learn", "--list"], "").succeeded();
    assert!(both.lines().count() >= list.lines().count() + 24, "{both}");
}

#[test]
fn a_rule_id_opens_its_lesson_and_an_unknown_id_is_named() {
    let home = Home::new();
    home.start(&["learn", "draughts", "must-capture-most"]).wait_for("Take the most").quit();
    let output = home.run(&["learn", "chess", "huffing"], "");
    assert_eq!(output.status, 1);
    assert!(output.stderr.contains("huffing"), "{}", output.stderr);
}

#[test]
fn a_lesson_is_taken_in_a_pipe_with_hints_refusals_and_replies() {
    let home = Home::new();
    let answers = "Nb6\nhint\nNd4\nNc7\nNxa8\nskip\nquit\n";
    let said = home.run(&["learn", "chess", "fork"], answers).succeeded();
    let expected = ["cannot go to b6", "one piece attacks two", "Try again", "Black answers Kd7."];
    for sentence in expected.into_iter().chain(["2 stars out of 3", "Task 3 of"]) {
        assert!(said.contains(sentence), "no {sentence:?} in\n{said}");
    }
    home.start(&["learn"]).wait_for("★ 2/").quit();
}
