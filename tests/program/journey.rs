//! One family's days, lived through the screens and through line mode, leave the same files.

use std::collections::BTreeMap;

use crate::support::{ENTER, ESC, Home};

/// Every stored file by its name, less what the clock and the dice put in a saved game.
fn stored(home: &Home) -> BTreeMap<String, String> {
    const CHANCE: [&str; 4] = ["[Time ", "[DamierGame ", "[DamierCheck ", "[ComputerSeed "];
    let lasting = |save: String| {
        let lines = save.lines().filter(|line| !CHANCE.iter().any(|tag| line.starts_with(tag)));
        lines.collect::<Vec<_>>().join("\n")
    };
    let mut saves: Vec<_> = home.saves().into_iter().map(lasting).collect();
    saves.sort();
    let read = |name: &str| (name.into(), std::fs::read_to_string(home.path().join(name)).unwrap());
    let saves = saves.into_iter().enumerate().map(|(index, save)| (format!("game {index}"), save));
    ["progress.toml", "players.toml", "puzzles.jsonl"].map(read).into_iter().chain(saves).collect()
}

fn through_the_screens() -> Home {
    let home = Home::new();
    home.write("config.toml", "animation = false\n");
    let mut day = home.start(&[]);
    day.send("w").click_text("Give my name").send("Ada").send(ENTER).wait_for("Hello, Ada");
    day.click_text("My first lesson").wait_for("Learner: Ada").send(ENTER).wait_for("continue");
    day.send("\t").play("Rd7").wait_for("Perfect").quit();

    let mut day = home.start(&[]);
    day.click_text("Lesson: The rook").play("Rg2 Rg6").wait_for("Perfect").send(ESC);
    day.wait_for("Hello, Ada").click_text("  Chess").click_text("Player 2").send("Bob");
    day.click_text("Start the game").wait_for("White to move").play("f3 e5 g4 Qh4");
    day.wait_for("Black wins").quit();

    let mut day = home.start(&["learn", "chess"]);
    day.wait_for("Who is learning?").click_text("Bob").wait_for("Learner: Bob").send(ENTER);
    day.wait_for("continue").send("\t").play("Rd7").wait_for("Perfect").send(ESC);
    day.click_text("Small games")
        .wait_for("First to capture")
        .send(ENTER)
        .wait_for("White to move");
    day.play("Rg1").wait_for("Are you sure?").click_text("Play it anyway");
    day.wait_for("Black wins").quit();

    let mut day = home.start(&["puzzles"]);
    day.click_text("Ada").wait_for("Learner: Ada").click_text("Puzzle of the day");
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
            ("main menu", "player"), ("Who is learning?", "my name"), ("your name?", "Ada"),
            ("Hello, Ada", "first lesson"), ("Learner: Ada", "start"), ("Task 1 of", "Rd7"),
            ("Task 2 of", "quit"),
        ]),
        (&[], &[
            ("Lesson: The rook", "rook"), ("Task 2 of", "Rg2\rRg6"), ("Task 3 of", "back"),
            ("main menu", "chess"), ("new game", "player 2"), ("Type the name", "Bob"),
            ("Player 2: Bob", "1"), ("White to move", "f3\re5\rg4\rQh4"), ("Black wins", "quit"),
        ]),
        (&["learn", "chess"], &[
            ("Who is learning?", "Bob"), ("Learner: Bob", "1"), ("Task 1 of", "Rd7"),
            ("Task 2 of", "back\rsmall games"), ("First to capture", "1"), ("White to move", "Rg1"),
            ("Are you sure?", "Rg1"), ("Black wins", "quit"),
        ]),
        (&["puzzles"], &[
            ("Who is learning?", "Ada"), ("Learner: Ada", "of the day"), ("Puzzle 1", "solution"),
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
    let progress = &lines["progress.toml"];
    assert!(progress.contains("corner = 3") && progress.contains("[learners.Bob"), "{progress}");
    assert_eq!(lines.values().filter(|text| text.contains("[WhiteCoach ")).count(), 1);
    assert_eq!(lines.len(), 5, "{lines:#?}");
}
