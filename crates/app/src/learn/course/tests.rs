//! Proves every task of both courses.

use std::collections::HashSet;

use damier_engine::advice::Motif;
use damier_engine::proof::Prover;
use damier_engine::{Budget, Playable, Stop};
use damier_record::with_rules;
use damier_rules::{GameKind, Letters, Rules, Side, chess, draughts};

use super::Course;
use crate::control::exercise::{Exercise, Feedback, Intent, Phase};
use crate::learn::rulebook::Book;
use crate::learn::solve::{self, PROOF_NODES};
use crate::learn::{Challenge, Choice, Goal, Task};
use crate::people::People;
use crate::store::Home;
use crate::text::task::Words;
use crate::text::{Lang, course, task};

/// Every task of a course, with its name.
pub(super) fn tasks<R: Playable>() -> impl Iterator<Item = (String, Task<R>)> {
    Course::of(R::GAME).lessons.iter().flat_map(|lesson| {
        lesson.tasks.iter().map(|exercise| {
            let name = format!("{} {} {}", R::GAME.id(), lesson.id, exercise.id);
            let task = exercise.task::<R>().unwrap_or_else(|fault| panic!("{name}: {fault}"));
            for lang in Lang::ALL {
                let words = course::words(lang, lesson, exercise, &task);
                let explains_itself = !matches!(task.challenge, Challenge::Choose { .. })
                    || matches!(task.options()[0], Choice::Status(_));
                assert!(explains_itself || words.why.is_some(), "{name} does not say why");
                // A move is asked for, and a choice is asked about.
                let is_question = words.ask.ends_with('?');
                match task.challenge.goal() {
                    Some(_) => assert!(!is_question, "{name}: {}", words.ask),
                    None => assert!(is_question || task.options().is_empty(), "{name}"),
                }
                let options = task.options().iter().map(|it| task::choice::<R>(lang, it));
                for text in options.chain([words.ask, words.idea]) {
                    assert!(!text.is_empty() && !text.contains(&name.replace(' ', "-")), "{name}");
                }
            }
            (name, task)
        })
    })
}

/// Checks the stated number of moves, and that each move of a line wins against any defence.
fn prove_claims<R: Playable>(name: &str, task: &Task<R>) {
    let mut game = task.game.clone();
    match task.challenge {
        Challenge::Solo { goal, fewest, guarded } => {
            let shortest = solve::shortest(task.position(), goal, guarded);
            assert_eq!(shortest.map(|moves| moves.len()), Some(fewest), "{name}");
        }
        Challenge::Line { goal, moves, ref line } => {
            let (moves, mut budget) = (moves as u32, Budget::nodes(PROOF_NODES, &Stop::default()));
            let mut prover = Prover::new(goal.objective(task.position()), &mut budget);
            let quickest = prover.quickest(&mut game, moves).map(|it| it.1);
            // A gain may be certain before its last capture is on the board.
            let is_gain = matches!(goal, Goal::Gain(_));
            assert!(quickest.is_some_and(|it| is_gain || it == moves), "{name}: {quickest:?}");
            for (ply, &mv) in (0..).zip(line) {
                assert!(ply % 2 == 1 || prover.forces(&mut game, mv, moves - ply / 2), "{name}");
                game.play(mv).unwrap();
            }
            // No first move may get the benefit of the doubt.
            for &mv in task.position().moves().iter() {
                prover.forces(&mut task.game.clone(), mv, moves);
            }
            assert!(!prover.has_given_up(), "{name}");
        }
        Challenge::Choose { ref options, right } => {
            if let Choice::Status(status) = options[right] {
                assert_eq!(game.status(), status, "{name}");
            }
        }
        _ => {}
    }
}

fn prove<R: Playable>(against_computer: bool) {
    for (name, task) in tasks::<R>() {
        let mut attempt = Exercise::alone(&task);
        if attempt.is_played_out() != against_computer {
            continue;
        }
        prove_claims(&name, &task);
        while attempt.phase() == Phase::Asking {
            let answer = attempt.hinted_answer();
            attempt.answer(answer);
            assert_eq!(attempt.feedback(), None, "{name}");
        }
        assert_eq!(attempt.phase(), Phase::Solved, "{name}");
        if let Challenge::PlayOut { par, .. } = task.challenge {
            assert!(attempt.moves_used() <= par, "{name} takes {}", attempt.moves_used());
        }
    }
}

#[test]
fn every_task_is_solved_by_its_hints_in_the_fewest_moves_and_has_its_words() {
    prove::<chess::Position>(false);
    prove::<draughts::Position>(false);
}

#[test]
fn every_chess_ending_is_won_by_its_hints_against_the_computer() {
    prove::<chess::Position>(true);
}

#[test]
fn every_draughts_ending_is_won_by_its_hints_against_the_computer() {
    prove::<draughts::Position>(true);
}

#[test]
fn every_wrong_first_move_is_explained() {
    fn explain<R: Playable>() {
        for (name, task) in tasks::<R>() {
            let words = Words::default();
            if !matches!(task.challenge, Challenge::Line { .. }) {
                continue;
            }
            for &mv in task.position().moves().iter() {
                let mut attempt = Exercise::alone(&task);
                attempt.answer(Intent::Play(mv));
                let is_wrong = attempt.phase() == Phase::Failed || attempt.moves_used() == 0;
                for lang in Lang::ALL {
                    assert_eq!(
                        task::feedback(lang, &attempt, &words).is_some(),
                        is_wrong,
                        "{name} {mv:?}"
                    );
                }
            }
        }
    }
    explain::<chess::Position>();
    explain::<draughts::Position>();
}

/// A search with no way to the goal ends only once it has seen every position, so a solo task must
/// have few of them wherever the learner wanders.
#[test]
fn wandering_in_a_solo_task_always_leaves_a_way_on() {
    fn wander<R: Playable>(rng: &mut fastrand::Rng) {
        for (name, task) in tasks::<R>() {
            let mut attempt = Exercise::alone(&task);
            let is_solo = matches!(attempt.task().challenge, Challenge::Solo { .. });
            for _ in 0..if is_solo { 12 } else { 0 } {
                attempt
                    .answer(Intent::Play(*rng.choice(attempt.position().moves().iter()).unwrap()));
                attempt.answer(if attempt.is_over() { Intent::Restart } else { Intent::Retry });
                assert!(matches!(attempt.hinted_answer(), Intent::Play(_)), "{name}");
            }
        }
    }
    let mut rng = fastrand::Rng::with_seed(1);
    wander::<chess::Position>(&mut rng);
    wander::<draughts::Position>(&mut rng);
}

#[test]
fn ids_are_unique_and_the_courses_are_whole() {
    for (game, least) in [(GameKind::Chess, (45, 250)), (GameKind::Draughts, (35, 200))] {
        let lessons = &Course::of(game).lessons;
        let tasks = lessons.iter().flat_map(|it| it.tasks.iter().map(|task| (&it.id, &task.id)));
        let (count, distinct) = (tasks.clone().count(), tasks.collect::<HashSet<_>>().len());
        assert_eq!(count, distinct);
        assert_eq!(lessons.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), lessons.len());
        assert!(lessons.len() >= least.0 && count >= least.1);
    }
}

#[test]
fn every_rule_leads_to_a_lesson_and_every_rule_taught_has_its_page() {
    for game in GameKind::BOTH {
        let (course, book) = (Course::of(game), Book::of(game));
        for id in game.refusal_ids().chain(book.pages().map(|page| page.id.as_str())) {
            assert!(course.find(id).is_some(), "{game:?} {id}");
        }
        for id in course.lessons.iter().flat_map(|lesson| &lesson.rules) {
            assert!(book.page(id).is_some(), "{game:?} {id}");
        }
    }
}

/// Where the learner's moves lead in an ending, with the computer's defence to the last.
fn play_out<R: Playable>(name: &str, moves: &str) -> Exercise<R> {
    let mut attempt = Exercise::alone(&tasks::<R>().find(|it| it.0 == name).unwrap().1);
    let plies = moves.split(' ').count();
    for (ply, text) in moves.split(' ').enumerate() {
        let mv = attempt.position().read_move(text, Letters::English).unwrap();
        match ply % 2 {
            0 if ply + 1 == plies => _ = attempt.answer(Intent::Play(mv)),
            0 => attempt.act(Intent::Play(mv)),
            _ => attempt.impose_reply(mv),
        }
    }
    attempt
}

#[test]
fn an_ending_says_at_once_that_the_win_is_gone_and_takes_back_that_move() {
    fn check<R: Playable>(name: &str, moves: &str) {
        let mut attempt = play_out::<R>(name, moves);
        assert!(matches!(attempt.feedback(), Some(Feedback::Thrown(_))), "{name} {moves}");
        attempt.answer(Intent::Retry);
        assert_eq!(attempt.moves_used(), moves.split(' ').count() / 2, "{name} {moves}");
    }
    for moves in ["Kg1", "Kg2", "a5 Ke6 Kg2"] {
        check::<chess::Position>("chess pawn-ending race", moves);
    }
    check::<chess::Position>("chess pawn-ending sixth", "Kf5");
    check::<chess::Position>("chess queen-mate play", "Qd5");
    check::<draughts::Position>("draughts opposition far", "43-39");
    let one_rook_left = play_out::<chess::Position>("chess two-rooks play", "Ra4 Kd5 Rd4");
    assert_eq!(one_rook_left.feedback(), None);
}

#[test]
fn promoting_into_a_draw_earns_nothing() {
    for piece in ["B", "N"] {
        let moves = format!("a5 Ke6 a6 Kf7 a7 Kg7 a8={piece}");
        let attempt = play_out::<chess::Position>("chess pawn-ending race", &moves);
        assert!(matches!(attempt.feedback(), Some(Feedback::Ended(_))), "{piece}");
    }
}

/// The stars of a learner who had finished the course as it was first released.
fn released() -> impl Fn(GameKind, &str, &str) -> u8 {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.toml");
    let stars = include_str!("../../../../../tests/fixtures/progress-v1-whole-course.toml");
    std::fs::write(&path, stars).unwrap();
    let ada = People::at(&Home::at(folder.path())).roster().named("Ada").unwrap().clone();
    move |game, lesson, task| ada.of(game).progress.stars(lesson, task)
}

#[test]
fn every_star_of_the_release_is_kept_and_its_lessons_stay_finished() {
    let stars = released();
    for (game, lessons, tasks) in [(GameKind::Chess, 33, 199), (GameKind::Draughts, 23, 141)] {
        let earned = Course::of(game).lessons.iter().map(|it| it.earned(|a, b| stars(game, a, b)));
        let finished: Vec<_> = earned.filter(|earned| !earned.contains(&0)).collect();
        assert_eq!((finished.len(), finished.concat()), (lessons, vec![3; tasks]));
    }
}

#[test]
fn a_third_of_the_newer_tasks_are_played_as_black() {
    fn check<R: Playable>() {
        let (stars, lessons) = (released(), Course::of(R::GAME).lessons.iter());
        let newer = lessons.filter(|it| stars(R::GAME, &it.id, &it.tasks[0].id) == 0);
        let sides: Vec<_> =
            newer.flat_map(|it| &it.tasks).map(|it| it.task::<R>().unwrap().bottom()).collect();
        let black = sides.iter().filter(|&&side| side == Side::Black).count();
        assert!(3 * black >= sides.len(), "{black} of {}", sides.len());
    }
    GameKind::BOTH.into_iter().for_each(|game| with_rules!(game, R => check::<R>()));
}

#[test]
fn the_first_two_chapters_are_answered_on_the_board() {
    fn check<R: Playable>() {
        let chapters = Course::of(R::GAME).lessons.chunk_by(|a, b| a.chapter == b.chapter);
        for lesson in chapters.take(2).flatten() {
            for exercise in &lesson.tasks {
                let task = exercise.task::<R>().unwrap();
                let names_a_square = matches!(task.challenge, Challenge::Point(_))
                    || matches!(task.challenge.goal(), Some(Goal::Move(..)));
                assert!(task.options().is_empty() && !names_a_square, "{}", exercise.id);
            }
        }
    }
    GameKind::BOTH.into_iter().for_each(|game| with_rules!(game, R => check::<R>()));
}

#[test]
fn playing_comes_before_the_fine_points() {
    let is_capture = |task: Task<draughts::Position>| !task.position().obliged().is_empty();
    assert!(tasks().take(10).any(|(_, task)| is_capture(task)));
    for (game, order) in [
        (GameKind::Chess, "mate opening fork pawn-ending board notation fifty-moves"),
        (GameKind::Draughts, "winning crowning majority far-row turkish board draws"),
    ] {
        let places = order.split(' ').map(|id| Course::of(game).find(id).unwrap());
        assert!(places.is_sorted(), "{order}");
    }
    let mut early = tasks::<draughts::Position>().take_while(|it| !it.0.contains("crowning"));
    assert!(early.all(|(_, task)| !task.position().to_string().contains('K')));
}

#[test]
fn every_page_plays_legal_moves() {
    for game in GameKind::BOTH {
        for lesson in &Course::of(game).lessons {
            for page in &lesson.pages {
                let fault = with_rules!(game, R => page.demo::<R>().err());
                assert!(fault.is_none(), "{}: {fault:?}", lesson.id);
            }
        }
    }
}

#[test]
fn every_motif_leads_to_a_lesson() {
    for game in GameKind::BOTH {
        for motif in Motif::of(game) {
            assert!(Course::of(game).find(motif.id()).is_some(), "{game:?} {motif:?}");
        }
    }
}
