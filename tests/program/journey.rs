//! One family's days, lived through the screens and through line mode, leave the same files.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::{ENTER, ESC, Home};

/// What each person did, and each saved game, less what the clock and the dice put in them.
fn stored(home: &Home) -> BTreeMap<String, String> {
    const CHANCE: [&str; 3] = ["[Time ", "[Damier", "[ComputerSeed "];
    let lasting = |save: String| {
        let lines = save.lines().filter(|line| !CHANCE.iter().any(|tag| line.starts_with(tag)));
        lines.collect::<Vec<_>>().join("\n")
    };
    let mut saves: Vec<_> = home.saves().into_iter().map(lasting).collect();
    saves.sort();
    let saves = saves.into_iter().enumerate().map(|(index, save)| (format!("game {index}"), save));
    // How far the look back has come is a matter of time.
    let deeds = |log: String| {
        let entries = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let mut entries = entries.map(|entry| entry["what"].to_string());
        let name = entries.next().unwrap().split('"').nth(5).unwrap().to_owned();
        let own = entries.filter(|it| !it.contains("\"mistake\"") && !it.contains("\"reviewed\""));
        let is_id = |word: &&str| word.len() >= 12 && word.chars().all(|it| it.is_ascii_hexdigit());
        (
            name,
            own.map(|it| it.split('"').filter(|word| !is_id(word)).collect::<String>() + "\n")
                .collect(),
        )
    };
    home.logs().into_iter().map(deeds).chain(saves).collect()
}

fn through_the_screens() -> Home {
    let home = Home::new();
    home.write("config.toml", "animation = false\n");
    let mut day = home.start(&[]);
    day.send("w").click_text("Give my name").send("Ada").send(ENTER).wait_for("Hello, Ada");
    day.click_text("Where do I start?").click_text("never played").wait_for("continue");
    day.send("\t").play("Rd7").wait_for("Perfect").quit();

    let mut day = home.start(&[]);
    day.click_text("Lesson: The rook").play("Rg2 Rg6").wait_for("Perfect").send(ESC);
    day.wait_for("Hello, Ada").click_text("  Chess").click_text("Player 2").send("Bob");
    day.click_text("Start the game").wait_for("White to move").play("f3 e5 g4 Qh4");
    day.wait_for("Black wins").quit();

    let mut day = home.start(&["learn", "chess"]);
    day.wait_for("Who is playing?").send("bob\r").wait_for("Learner: Bob").send(ENTER);
    day.wait_for("continue").send("\t").play("Rd7").wait_for("Perfect").send(ESC);
    day.click_text("Small games")
        .wait_for("First to capture")
        .send(ENTER)
        .wait_for("White to move");
    day.play("Rg1").wait_for("Are you sure?").click_text("Play it anyway");
    day.wait_for("Black wins").quit();

    let mut day = home.start(&["puzzles"]);
    day.wait_for("Who is playing?")
        .send("ada\r")
        .wait_for("Learner: Ada")
        .click_text("Puzzle of the day");
    day.click_text("solution").wait_for("Here is the solution").quit();
    home
}

/// What is heard, and what is typed in answer.
type Dialogue<'a> = &'a [(&'a str, &'a str)];

fn through_line_mode() -> Home {
    let home = Home::new();
    let day = |args: &[&str], dialogue: Dialogue| {
        let mut day = home.start(&[args, &["--plain"]].concat());
        for (heard, typed) in dialogue {
            day.wait_for(heard).send(typed).send(ENTER);
        }
        assert_eq!(day.wait_for_exit(), 0);
    };
    #[rustfmt::skip]
    let days: [(&[&str], Dialogue); 4] = [
        (&[], &[
            ("main menu", "player"), ("Who is playing?", "my name"), ("your name?", "Ada"),
            ("Hello, Ada", "start"), ("never played", "1"),
            ("Task 1 of 6", "back\rlearn\rthe rook"), ("Task 1 of 7", "Rd7"), ("Task 2 of", "quit"),
        ]),
        (&[], &[
            ("Lesson: The rook", "rook"), ("Task 2 of", "Rg2\rRg6"), ("Task 3 of", "back"),
            ("main menu", "chess"), ("new game", "player 2"), ("Type the name", "Bob"),
            ("Player 2: Bob", "1"), ("White to move", "f3\re5\rg4\rQh4"), ("Black wins", "quit"),
        ]),
        (&["learn", "chess"], &[
            ("Who is playing?", "Bob"), ("Learner: Bob", "the rook"), ("Task 1 of", "Rd7"),
            ("Task 2 of", "back\rsmall games"), ("First to capture", "1"), ("White to move", "Rg1"),
            ("Are you sure?", "Rg1"), ("Black wins", "quit"),
        ]),
        (&["puzzles"], &[
            ("Who is playing?", "Ada"), ("Learner: Ada", "of the day"), ("Puzzle 1", "solution"),
            ("Here is the solution", "quit"),
        ]),
    ];
    days.into_iter().for_each(|(args, dialogue)| day(args, dialogue));
    home
}

#[test]
fn the_screens_and_line_mode_store_the_same() {
    let (screens, lines) = (stored(&through_the_screens()), stored(&through_line_mode()));
    assert_eq!(screens, lines);
    assert!(lines["Ada"].contains("task:corner") && lines["Bob"].contains("played"), "{lines:#?}");
    assert_eq!(lines.values().filter(|text| text.contains("[WhiteCoach ")).count(), 1);
    assert_eq!(lines.len(), 4, "{lines:#?}");
}
