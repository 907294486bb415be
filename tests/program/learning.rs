//! The course, from the command line to the stars on disk.

use crate::support::{ENTER, ESC, Home};

#[test]
fn a_chess_lesson_finished_by_keys_keeps_its_stars_after_a_restart() {
    let home = Home::new();
    let mut terminal = home.start(&["learn", "chess", "skewer"]);
    terminal.wait_for("The skewer").send(ENTER);
    for moves in ["Rd1 Rxd8", "Bg2 Bxa8", "Rh2 Rxa2", "Qa1 Qxh8", "h8=Q Qxa1"] {
        terminal.play(moves).wait_for("Perfect!").send(ENTER).wait_until_gone("Perfect!");
    }
    terminal.wait_for("15 stars out of 15").send(ESC).wait_for("★ 15 ").quit();

    let mut terminal = home.start(&["learn"]);
    terminal.wait_for("★ 15 ").wait_for("Discovered attack: 0 of").quit();
}

#[test]
fn a_draughts_lesson_finished_by_mouse_keeps_its_stars_after_a_restart() {
    let home = Home::new();
    let mut terminal = home.start(&["learn", "dames", "touch-move", "--lang", "fr"]);
    terminal.click_text("continuer").wait_for("Tu as touché");
    terminal.click_squares("32 28").wait_for("tu dois le").click_squares("33 28");
    terminal.wait_for("Bien joué").click_text("continuer");
    for answer in ["J'adoube", "Oui", "il faut prendre"] {
        terminal
            .wait_until_gone("★★")
            .click_text(answer)
            .wait_for("Parfait")
            .click_text("continuer");
    }
    terminal.wait_for("11 étoiles sur 12").quit();

    home.start(&["learn"]).wait_for("[Draughts]").wait_for("★ 11 ").quit();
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
    let expected = [
        "cannot go to b6",
        "one piece attacks two",
        "Try again",
        "Black's king goes from e8 to d7.",
    ];
    for sentence in expected.into_iter().chain(["2 stars out of 3", "Task 3 of"]) {
        assert!(said.contains(sentence), "no {sentence:?} in\n{said}");
    }
    home.start(&["learn"]).wait_for("★ 2 ").quit();
}

#[test]
fn line_mode_tells_a_pages_moves_again_and_takes_a_square_for_the_only_piece() {
    let home = Home::new();
    let said = home.run(&["learn", "chess", "rook"], "again\ne5\nd7\nquit\n").succeeded();
    assert_eq!(said.matches("White's rook goes from d4 to d8.").count(), 2, "{said}");
    assert!(said.contains("cannot go to e5") && said.contains("Task 2 of"), "{said}");
}

#[test]
fn an_ending_in_a_pipe_says_at_once_that_the_win_is_gone() {
    let home = Home::new();
    let said = home.run(&["learn", "chess", "pawn-ending"], "Kg2\nquit\n").succeeded();
    assert!(said.contains("you can no longer force the win"), "{said}");
}

#[test]
fn a_page_plays_its_moves_by_itself_and_a_click_on_a_star_is_understood() {
    let home = Home::new();
    let mut terminal = home.start(&["learn", "draughts", "step", "--lang", "fr"]);
    terminal.wait_for("revoir").click_text("continuer").wait_for("Va sur l'étoile");
    assert!(!terminal.text().contains("46"), "the first lessons have no numbers");
    let star = terminal.find("▟▃▙").unwrap();
    terminal.click(star).wait_for("d'abord ta pièce");
    terminal.click_squares("33 28").wait_for("Parfait").quit();
}
