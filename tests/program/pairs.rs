//! Two people: their next game, fair odds, swapping sides, and the end of a game.

use crate::support::{ENTER, ESC, Home};

const PAIR: [&str; 4] = ["--white", "Papa", "--black", "Zoé"];

fn play(home: &Home, game: &str, options: &[&str], lines: &str) -> String {
    home.run(&[&[game], &PAIR[..], options].concat(), lines).succeeded()
}

#[test]
fn fair_odds_follow_the_results_whoever_has_white_and_smaller_ones_are_praised() {
    let home = Home::new();
    let first = play(&home, "draughts", &["--fair"], "32-28\nresign\nrematch\nfen\n");
    for said in ["no odds this time", "White wins (Papa)", "At odds: Papa plays with 16 men."] {
        assert!(first.contains(said), "{said}: {first}");
    }
    let args = ["draughts", "--fair", "--white", "Zoé", "--black", "Papa"];
    let second = home.run(&args, "32-28\nresign\n").succeeded();
    assert!(
        second.contains("Zoé has earned smaller odds! Next time, Papa plays with 18 men."),
        "{second}"
    );
    assert!(play(&home, "draughts", &["--fair"], "").contains("Papa plays with 18 men"));
    assert!(play(&home, "chess", &["--fair"], "").contains("no odds"), "each game has its own");
    assert!(!play(&home, "draughts", &[], "").contains("odds"));
    assert_eq!(home.run(&["chess", "--fair", "--white", "Papa"], "").status, 1);
}

#[test]
fn the_first_odds_come_from_one_question_and_the_pair_is_one_click_the_next_day() {
    let home = Home::new();
    let mut day = home.start(&[]);
    day.send(ENTER).click_text("Player 1   ").send("Papa").click_text("Player 2   ").send("Zoé");
    day.click_text("Odds")
        .wait_for("Fair")
        .click_text("Clock")
        .wait_for("1 min")
        .click_text("Coach")
        .wait_for("Papa ›");
    day.click_text("Start the game").click_text("Papa, by far").wait_for("At odds: Papa");
    day.play("e4")
        .wait_for("Black to move")
        .send(ESC)
        .click_text("Resign")
        .click_text("Black resigns");
    day.wait_for("Next time").quit();

    let mut day = home.start(&[]);
    day.click_text("Papa 1 – 0 Zoé")
        .wait_for("Zoé · White")
        .play("e4")
        .wait_for("Black to move")
        .quit();
    let saves = home.saves();
    let save = saves.iter().find(|save| save.contains("[White \"Zoé\"]")).unwrap();
    for tag in ["[FairOdds ", "[BlackCoach ", "[TimeControl ", "[FEN \"4k1n1/"] {
        assert!(save.contains(tag), "{tag}: {save}");
    }
    let lines = home.run(&["--plain"], "player\npapa and\n").succeeded();
    assert!(
        lines.contains("Papa 1, 0 Zoé") && lines.contains("Papa won. Papa plays with"),
        "{lines}"
    );
    // With a game to continue too, there are still seven choices.
    home.start(&[]).wait_for("Continue").click_text("games").wait_for("Saved games: 2").quit();
}

#[test]
fn a_swapped_game_is_saved_and_counts_for_no_rating_or_score() {
    let home = Home::new();
    let clocks = ["--clock", "5+0", "--black-clock", "30+0"];
    let lines =
        play(&home, "chess", &clocks, "e4\ne5\nNf3\nQh4\nNxh4\na6\nswap\nno\nswap\nyes\nclock\n");
    for said in
        ["White is far ahead", "You keep your sides", "Zoé now has White", "Black 4 minutes 5"]
    {
        assert!(lines.contains(said), "{said}: {lines}");
    }
    let end = home.run(&["resume"], "d4\nresign\nrematch\n").succeeded();
    assert!(end.contains("White wins (Zoé)") && end.contains("Zoé 0, Papa 0"), "{end}");
    let people = home.run(&["people", "--json"], "").succeeded();
    assert_eq!(people.matches("\"games\":1,\"rating\":null").count(), 2, "{people}");
}

#[test]
fn each_player_is_shown_a_best_moment_and_a_lesson_and_a_hinted_move_is_not_praised() {
    let moves = |hint| format!("e4\nd5\nNf3\ndxe4\nNg5\nQd3\n{hint}cxd3\nresign\nmoments\n");
    let lines = play(&Home::new(), "chess", &[], &moves(""));
    for said in [
        "Zoé: your best moment. At move 2, you played: pawn takes pawn on e4.",
        "Zoé: one thing to learn. At move 3, you played: queen to d3.",
        "Papa: your best moment. At move 4, you played: pawn takes queen on d3.",
        "Papa: one thing to learn.",
    ] {
        assert!(lines.contains(said), "{said}: {lines}");
    }
    let hinted = play(&Home::new(), "chess", &[], &(moves("hint\n") + "review\n"));
    assert!(!hinted.contains("At move 4, you") && !hinted.contains("at move 4. White"), "{hinted}");

    let home = Home::new();
    let mut terminal = home.start(&[&["chess"], &PAIR[..]].concat());
    terminal.play("f3 e5 g4 Qh4").click_text("best moments").wait_for("Papa: one thing to learn");
    terminal
        .send(ENTER)
        .wait_for("Zoé: your best moment")
        .send(ENTER)
        .wait_for("Black wins")
        .quit();
}

#[test]
fn a_compulsory_capture_is_not_a_best_moment() {
    let moves = "32-28\n19-23\n28x19\n14x23\n37-32\n10-14\n41-37\n5-10\n46-41\nresign\nmoments\n";
    let lines = play(&Home::new(), "draughts", &[], moves);
    assert!(lines.contains("your best moment") && !lines.contains("Well seen"), "{lines}");
}

#[test]
fn a_child_who_loses_to_the_computer_is_offered_an_easier_game() {
    let args = ["chess", "--white", "Zoé", "--computer", "2"];
    let lines = Home::new().run(&args, "e4\nresign\neasier\ne4\nresign\neasier\n").succeeded();
    assert!(lines.contains("Good try, Zoé!"), "{lines}");
    assert!(lines.contains("At odds: Pip the chick plays without the queen."), "{lines}");
    let home = Home::new();
    let mut terminal = home.start(&args);
    terminal.send(ESC).click_text("Resign").click_text("White resigns").wait_for("try again");
    terminal.click_text("play Pip the chick").wait_for("Pip · Black").quit();
}
