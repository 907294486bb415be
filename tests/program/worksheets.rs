//! Worksheets that set the tasks of a lesson.

use std::fs;

use crate::support::Home;

/// The questions and the answers, without the diagrams, or else the error.
fn sheet(home: &Home, lang: &str, game: &str, lesson: &str) -> Result<(String, String), String> {
    let run =
        home.run(&["worksheet", game, "--lesson", lesson, "-o", "a.html", "--lang", lang], "");
    if run.status != 0 {
        return Err(run.stderr);
    }
    let html = fs::read_to_string(home.path().join("a.html")).unwrap();
    let (questions, answers) = html.rsplit_once("<section>").unwrap();
    let captions =
        questions.split("</svg>").skip(1).map(|it| it.split_once("</figure>").unwrap().0);
    Ok((captions.collect(), answers.into()))
}

#[test]
fn every_lesson_has_a_sheet_in_each_language_in_words_that_suit_paper() {
    let (home, mut refused) = (Home::new(), Vec::new());
    for (lang, game) in [("en", "chess"), ("fr", "chess"), ("en", "draughts"), ("fr", "draughts")] {
        for line in home.run(&["learn", game, "--list"], "").succeeded().lines() {
            let lesson = line.split(' ').next().unwrap();
            let Ok((questions, answers)) = sheet(&home, lang, game, lesson) else {
                refused.push(format!("{game} {lesson}"));
                continue;
            };
            let count = questions.matches("<figcaption>").count();
            assert!(count > 0 && count == answers.matches("<li>").count(), "{lesson}");
            assert!(!answers.contains("<li><"), "{lesson} has an empty answer");
            for word in ["Point at", "Click", "computer", "Montre ", "Clique", "ordinateur"] {
                assert!(!questions.contains(word), "{game} {lesson}: {word}");
            }
        }
    }
    assert_eq!(refused, ["chess pawn-ending"; 2]);
}

#[test]
fn a_task_has_its_options_and_what_led_to_it_and_only_the_last_page_has_its_answer() {
    let home = Home::new();
    let (questions, answers) = sheet(&home, "en", "chess", "castling").unwrap();
    assert!(questions.contains("<p>a) Yes, it is legal</p><p>b) No"), "{questions}");
    assert!(questions.contains("Last move: Bc5.") && !questions.contains("O-O"), "{questions}");
    assert!(answers.contains("<li>b) No") && answers.contains("<li>O-O-O"), "{answers}");
    assert!(answers.contains("1. Nf3 Kd7 2. O-O") && answers.contains("Nh3"), "{answers}");

    let (questions, answers) = sheet(&home, "fr", "chess", "club").unwrap();
    assert!(questions.contains("1. Tb4 Tc5 2. Th4") && answers.contains("<li>Cf6"), "{questions}");
    let (questions, _) = sheet(&home, "en", "draughts", "draws").unwrap();
    assert!(questions.contains("Moves so far"), "{questions}");
    let (_, answers) = sheet(&home, "en", "draughts", "multiple").unwrap();
    assert!(answers.contains("<li>37x28x19"), "{answers}");
}

#[test]
fn play_outs_are_left_out_and_a_lesson_with_nothing_else_writes_no_file() {
    let home = Home::new();
    let error = |lesson| sheet(&home, "en", "chess", lesson).unwrap_err();
    assert!(error("pawn-ending").contains("none can be done on paper"));
    assert!(error("nothing").contains("there is no lesson"));
    let both = ["worksheet", "chess", "--lesson", "rook", "--count", "3", "-o", "a.html"];
    assert_eq!(home.run(&both, "").status, 2);
    assert!(!home.path().join("a.html").exists());
    assert_eq!(sheet(&home, "en", "chess", "rook-mate").unwrap().1.matches("<li>").count(), 3);
}
