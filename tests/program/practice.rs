//! From a refused move in a game to its rule and its drill, and back.

use crate::support::{ENTER, ESC, Home, Terminal};

/// Plays the move that the last hint gives, and goes on.
fn answer_by_hints(terminal: &mut Terminal) {
    terminal.wait_for("Only one arrow").send("iii").wait_for("Here is the move");
    let text = terminal.screen().contents();
    let after = text.split("Here is the move:").nth(1).unwrap();
    // The words may run on to the next row of the panel.
    let rows =
        after.lines().enumerate().map(|(row, it)| it.split('│').nth(row.min(1)).unwrap_or(""));
    let words = rows.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    let mv = words.split('.').next().unwrap();
    terminal.send(&format!(":{mv}\r")).wait_for("★").click_text("continue").wait_until_gone("★");
}

#[test]
fn a_refusal_leads_to_its_page_and_drill_and_esc_returns_to_the_paused_game() {
    let home = Home::new();
    let mut terminal = home.start(&["chess", "--white", "Ada", "--clock", "5+0"]);
    terminal.play("e4 e5 Be3").wait_for("is in the way").send("x");
    terminal.wait_for("No jumping").send("x").wait_for("Only one arrow");
    terminal.send(ESC).wait_for("is in the way").wait_for("paused");
    terminal.play("Bc4").wait_for("2. Bc4").quit();

    let mut terminal = home.start(&[]);
    terminal.wait_for("Hello, Ada!").click_text("Learn").click_text("Practise");
    terminal.wait_for("One rule is waiting").click_text("Practise my weak rules");
    (0..4).for_each(|_| answer_by_hints(&mut terminal));
    terminal.wait_for("Right first time").quit();
    let count =
        |deed| home.logs().concat().matches(&format!(r#""{deed}":{{"rule":"path-b"#)).count();
    assert_eq!((count("refused"), count("drilled")), (1, 4));
}

#[test]
fn the_mouse_alone_goes_from_a_refusal_to_practice_and_back() {
    let home = Home::new();
    let mut terminal = home.start(&["draughts", "--fen", "W:W33,45:B8,28"]);
    terminal.click_squares("45 40").click_text("learn this rule").wait_for("You must capture");
    terminal.click_text("practise").wait_for("Your move.").click_text("Esc");
    terminal.wait_for("Capturing is compulsory").quit();
}

#[test]
fn help_in_a_game_leads_to_that_games_rulebook() {
    let home = Home::new();
    let mut terminal = home.start(&["draughts"]);
    terminal.send("?").wait_for("open the rulebook").send(ENTER).wait_for("The rules of draughts");
    terminal.send(ESC).wait_for("White to move").quit();
}
