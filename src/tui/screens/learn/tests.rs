//! Goes through both courses at 80x24, by keys and by mouse.

use std::time::Duration;

use damier_app::control::exercise::{Exercise, Intent, Phase};
use damier_app::flow::Route;
use damier_app::learn::course::Course;
use damier_app::learn::{Challenge, Task};
use damier_app::text::task::Words;
use damier_app::text::{Lang, course, say, task};
use damier_engine::Playable;
use damier_rules::{GameKind, Square, chess, draughts};

use crate::tui::event::{Event, Key};
use crate::tui::screens;
use crate::tui::shell::testing::Harness;

fn open(lang: Lang, game: GameKind, id: &str) -> Harness {
    let index = Course::of(game).find(id).unwrap();
    Harness::at(lang, Route::Lesson(game, index))
}

fn map(lang: Lang, game: GameKind) -> Harness {
    Harness::at(lang, Route::Course(Some(game)))
}

fn at(name: &str) -> Square {
    GameKind::BOTH.iter().find_map(|game| game.square(name)).unwrap()
}

/// The wrong first move that takes the most words to explain.
fn wordiest_mistake<R: Playable>(
    lang: Lang,
    attempt: &Exercise<R>,
    words: &Words,
) -> Option<R::Move> {
    let Challenge::Line { moves: 1, .. } = attempt.task().challenge else { return None };
    let length = |mv| {
        let mut attempt = Exercise::alone(attempt.task());
        attempt.answer(Intent::Play(mv));
        Some((task::feedback(lang, &attempt, words)?.len(), mv))
    };
    let moves = attempt.position().moves();
    moves.iter().copied().filter_map(length).max_by_key(|it| it.0).map(|it| it.1)
}

/// Answers the task on screen: wrongly where it can, then as the hints say.
fn answer<R: Playable>(window: &mut Harness, lang: Lang, task: Task<R>, words: &Words) {
    let typed = |position: &R, mv| format!(":{}\n", position.write_move(mv, lang.letters()));
    let mut shadow = Exercise::alone(&task);
    window.keys("i").assert_whole();
    if shadow.is_played_out() {
        window.key(Key::Tab);
        return;
    }
    if let Some(mv) = wordiest_mistake(lang, &shadow, words) {
        window.keys(&typed(shadow.position(), mv)).assert_whole().keys("u");
    }
    let task = shadow.task();
    for wrong in (0..task.options().len()).filter(|&it| Some(it) != task.right_option()) {
        window.send(Event::Item(wrong)).assert_whole();
    }
    if !task.options().is_empty() {
        window.keys("ii").assert_whole();
    }
    while shadow.phase() == Phase::Asking {
        let answer = shadow.hinted_answer();
        match answer {
            Intent::Play(mv) => window
                .keys(&typed(shadow.position(), mv))
                .wait_for_jobs()
                .wait(Duration::from_secs(1)),
            Intent::Point(square) => window.send(Event::Press(square)),
            Intent::Choose(index) => window.send(Event::Item(index)),
            other => panic!("{other:?}"),
        };
        shadow.answer(answer);
    }
    window.assert_whole().assert_shows(&say!(lang, "learn-do-continue")).key(Key::Enter);
}

fn play_through<R: Playable>(lang: Lang) {
    for lesson in &Course::of(R::GAME).lessons {
        let mut window = open(lang, R::GAME, &lesson.id);
        for index in 0..lesson.pages.len() {
            let moves = lesson.pages[index].demo::<R>().unwrap().moves.len();
            (0..moves).for_each(|_| _ = window.key(Key::Right));
            let title = course::title(lang, R::GAME, lesson);
            window.assert_whole().assert_shows(&title).key(Key::Enter);
        }
        for exercise in &lesson.tasks {
            let task = exercise.task().unwrap();
            let words = course::words(lang, lesson, exercise, &task);
            answer::<R>(&mut window, lang, task, &words);
        }
        window.assert_whole().assert_shows(&(3 * lesson.tasks.len()).to_string());
    }
}

#[test]
fn the_chess_course_is_played_through_with_no_text_cut() {
    Lang::ALL.into_iter().for_each(play_through::<chess::Position>);
}

#[test]
fn the_draughts_course_is_played_through_with_no_text_cut() {
    Lang::ALL.into_iter().for_each(play_through::<draughts::Position>);
}

#[test]
fn the_map_shows_every_title_whole() {
    for (lang, game) in Lang::ALL.into_iter().flat_map(|lang| GameKind::BOTH.map(|it| (lang, it))) {
        let mut window = map(lang, game);
        let mut seen = String::new();
        for _ in 0..9 {
            seen += &window.assert_whole().text();
            window.key(Key::PageDown);
        }
        for lesson in &Course::of(game).lessons {
            let title = course::title(lang, game, lesson);
            assert!(seen.contains(&format!(" {title} ")), "{title} in\n{seen}");
        }
    }
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back_by_mouse_alone() {
    let mut window = open(Lang::En, GameKind::Chess, "protect");
    window.click_text("continue").click_text("continue");
    window.click_square(at("d4")).click_square(at("d3"));
    window.assert_shows("Perfect!").click_text("restart");
    window.click_square(at("h1")).click_square(at("g1"));
    window.assert_shows("Careful!").assert_shows("bishop takes rook on d4").click_text("try again");
    window.click_square(at("d4")).click_square(at("d8")).assert_shows("Well done!");
    window.click_text("back").assert_shows("Protecting: 1 of 6").assert_shows("★ 3 ");
}

#[test]
fn the_computer_defends_an_ending_and_gives_its_hints() {
    let mut window = open(Lang::En, GameKind::Draughts, "kings-against-men");
    window.key(Key::Tab).key(Key::Tab).key(Key::Tab).assert_shows("Play it out");
    window.keys("46-5\n").wait_for("> _").assert_shows("Moves: 1");
    window.keys("ii").wait_for("Look at the king on 5.");
}

#[test]
fn a_square_alone_moves_the_only_piece_that_can_go_there() {
    let mut window = map(Lang::En, GameKind::Chess);
    window.keys("\n\nd7\n").key(Key::Esc).assert_shows("★ 3 ");
}

#[test]
fn two_children_keep_their_own_stars() {
    let mut window = map(Lang::En, GameKind::Chess);
    window.assert_shows("Start").keys("\n\nRd7\n").key(Key::Esc).assert_shows("★ 3 ");
    window.key(Key::Esc).keys("w").click_text("Put my name").keys("Ada\n").click_text("Learn");
    window.assert_shows("Learner: Ada").assert_shows("★ 3 ");
    window.click_text("Learner").click_text("Someone new").keys("Luis\n");
    assert!(!window.assert_shows("Learner: Luis").text().contains("★ 3"));
    window.key(Key::Esc).click_text("Hello, Luis!").assert_shows("Who is playing?");
    window
        .click_text("Ada")
        .click_text("Learn")
        .assert_shows("★ 3 ")
        .assert_shows("The rook: 1 of 7");
}

#[test]
fn a_damaged_file_is_named_and_the_course_goes_on() {
    let mut window = Harness::new(Lang::En, |cx| {
        std::fs::write(cx.services.home.released("progress.toml"), "version = [").unwrap();
        screens::open(Route::Course(None).into(), cx).unwrap()
    });
    window.assert_shows("progress.toml is damaged at line 1");
    window.keys("\n\nRd7\n").key(Key::Esc).assert_shows("★ 3 ");
    assert_eq!(
        std::fs::read_to_string(window.cx().services.home.released("progress.toml")).unwrap(),
        "version = ["
    );
}

#[test]
fn a_page_plays_its_moves_and_plays_them_again() {
    let mut window = open(Lang::En, GameKind::Chess, "capture");
    window.cx().services.settings.animation = true;
    window.keys("u");
    let mut boards = vec![window.text()];
    for _ in 0..2 {
        boards.push(window.wait(Duration::from_secs(2)).text());
    }
    assert!(boards[0] != boards[1] && boards[1] != boards[2]);
    assert_eq!(window.click_text("watch again").text(), boards[0]);
}

#[test]
fn with_animation_off_a_page_waits_to_be_asked_for_each_move() {
    let mut window = open(Lang::En, GameKind::Chess, "capture");
    let first = window.text();
    assert_eq!(window.wait(Duration::from_secs(5)).text(), first);
    assert_ne!(window.click_text("next move").text(), first);
    window.click_square(at("a1")).assert_shows("watch again");
}

#[test]
fn a_move_to_judge_can_be_tried_on_the_board_and_the_referee_says_why_not() {
    let mut window = open(Lang::En, GameKind::Chess, "no-castling");
    window.key(Key::Tab).key(Key::Tab).assert_shows("Is this move legal?");
    window.click_square(at("e1")).click_square(at("g1")).assert_shows("Not quite.");
    assert!(!window.text().contains("Yes, it is legal"));
}
