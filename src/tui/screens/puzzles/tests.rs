use std::time::Duration;

use damier_app::control::puzzles::{Plan, RUN};
use damier_app::learn::puzzles::stock;
use damier_app::store::events::{Answer, AnswerOutcome, Deed};
use damier_app::text::{Lang, puzzles, say};
use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_record::{GameFile, with_rules};
use damier_rules::GameKind;
use fastrand::Rng;

use crate::tui::event::{Key, Shortcut};
use crate::tui::shell::testing::Harness;
use crate::tui::{Route, screens};

const A_WHILE: Duration = Duration::from_secs(1);

fn round(lang: Lang, game: GameKind, plan: Plan) -> Harness {
    let mut screen = Harness::at(lang, Route::PuzzleRound(game, plan, Rng::with_seed(1)));
    screen.wait_for_jobs().wait(A_WHILE);
    screen
}

fn file(text: &str) -> Plan {
    Plan::File(GameFile::in_memory("a.pgn".into(), text.into(), Default::default()), None, 1)
}

/// Clicks through the twenty easiest, with every hint first.
fn solve_the_easiest<R: Playable>() {
    let lang = Lang::Fr;
    for puzzle in stock(R::GAME).take(20).map(|it| it.unpack::<R>().unwrap()) {
        let moves: Vec<_> = puzzle.steps().map(|(position, mv)| position.write_exact(mv)).collect();
        let text = format!("[FEN \"{}\"]\n\n{} *", puzzle.start, moves.join(" "));
        let mut screen = round(lang, R::GAME, file(&text));
        for _ in 0..3 {
            screen.key(Key::Do(Shortcut::Hint)).assert_whole();
        }
        for (position, mv) in puzzle.steps().step_by(2) {
            position.route(mv).into_iter().for_each(|square| _ = screen.click_square(square));
            screen.wait(A_WHILE).assert_whole();
        }
        screen.assert_shows(&say!(lang, "puzzle-solved", outcome = "helped"));
    }
}

#[test]
fn the_easiest_are_solved_by_clicks() {
    GameKind::BOTH.into_iter().for_each(|game| with_rules!(game, R => solve_the_easiest::<R>()));
}

#[test]
fn a_refutation_is_played_and_the_solution_stays_hidden_until_it_is_asked_for() {
    let text =
        "[FEN \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"]\n\n1. Nc7+ {Both at once.} Kd7 2. Nxa8 *";
    let mut screen = round(Lang::En, GameKind::Chess, file(text));
    screen.keys("h3\n").wait_for_jobs();
    (0..8).for_each(|_| _ = screen.wait(A_WHILE));
    let shown =
        screen.assert_shows("Not that one.").assert_shows("try again").assert_whole().prose();
    assert!(!shown.contains("Nc7") && !shown.contains("Both at once"));
    screen.key(Key::Tab).wait(A_WHILE).wait(A_WHILE).wait(A_WHILE);
    screen.assert_shows("Both at once.").assert_shows("Nxa8").assert_whole();
    screen.key(Key::Enter).wait_for_jobs().assert_shows("That was the last one.");
}

#[test]
fn a_run_ends_by_itself() {
    let mut screen = round(Lang::En, GameKind::Draughts, Plan::Run);
    screen.assert_shows("3:00").wait(RUN / 2).assert_shows("1:30").wait(RUN / 2);
    screen.assert_shows("Time is up!").key(Key::Esc).assert_shows("Puzzles · Draughts");
}

#[test]
fn every_motif_has_its_own_idea_and_is_shown_whole() {
    for (lang, game) in
        Lang::ALL.into_iter().flat_map(|lang| GameKind::BOTH.map(|game| (lang, game)))
    {
        let mut ideas: Vec<_> = Motif::of(game).iter().map(|&it| puzzles::idea(lang, it)).collect();
        ideas.sort();
        assert!(ideas.windows(2).all(|pair| pair[0] != pair[1]));
        let mut screen =
            Harness::new(lang, |cx| screens::open(Route::Motifs(game).into(), cx).unwrap());
        ideas.iter().for_each(|_| _ = screen.key(Key::Down).assert_whole());
        let mut screen =
            Harness::new(lang, |cx| screens::open(Route::Puzzles(Some(game)).into(), cx).unwrap());
        (0..8).for_each(|_| _ = screen.key(Key::Down).assert_whole());
    }
}

#[test]
fn a_duel_takes_a_new_name_and_turns() {
    let mut screen = Harness::at(Lang::En, Route::Puzzles(None));
    screen.click_text("Duel").key(Key::Enter).keys("Zoé\n").wait(A_WHILE).key(Key::Tab);
    (0..4).for_each(|_| _ = screen.wait(A_WHILE));
    screen.key(Key::Enter).assert_shows("Your turn, Zoé!").assert_whole();
    assert_eq!(screen.cx().services.learner().name(), "");
}

#[test]
fn the_progress_page_puts_a_weak_motif_first_and_leads_to_its_lesson() {
    let mut screen = Harness::new(Lang::En, |cx| {
        let solver = cx.services.learner();
        for id in 0..10 {
            let (motif, outcome) =
                [("pin", AnswerOutcome::Solved), ("fork", AnswerOutcome::Missed)][id % 2];
            let (id, motifs) = (id.to_string(), vec![motif.into()]);
            solver.note(
                GameKind::Chess,
                Deed::Answer(Answer { id, rating: Some(800), motifs, outcome, shows: None }),
            );
        }
        screens::open(Route::Progress(None, solver.id).into(), cx).unwrap()
    });
    screen.assert_shows("› Work on this lesson: The fork").assert_shows("5 of 5").assert_whole();
    let lesson = screen.key(Key::Enter).text();
    assert!(lesson.contains("The fork") && !lesson.contains("Progress"), "{lesson}");
}

#[test]
fn the_look_back_at_a_game_fills_the_losers_own_mistakes() {
    let mut screen = Harness::at(Lang::En, Route::NewGame(GameKind::Chess));
    screen
        .click_text(&say!(Lang::En, "new-start"))
        .keys("f3\ne5\ng4\nd8h4\n")
        .keys("a")
        .wait_for_jobs();
    let cx = screen.cx();
    let history = cx.services.learner().history(GameKind::Chess);
    assert!(history.open_mistakes((cx.services.today)()).any(|mistake| mistake.played == "g4"));
}

#[test]
fn every_screen_reads_its_words_aloud() {
    let reads = |screen: &mut Harness, words: &str| {
        let spoken = screen.spoken();
        assert!(spoken.contains(words), "{words}: {spoken}");
    };
    let mut screen = Harness::at(Lang::En, Route::Puzzles(None));
    reads(&mut screen, "At my level\nPuzzles chosen for you.");
    reads(screen.click_text("Choose a motif"), "Look for a piece that nothing defends.");
    reads(screen.key(Key::Esc).click_text("Duel"), "Against whom?");

    let text =
        "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w\"]\n\n{Look!} 1. Ra8# {Shut in.} (1. Ra7? {Slow.})";
    let mut screen = round(Lang::En, GameKind::Chess, file(text));
    reads(&mut screen, "Look!\nWhite to play.");
    reads(screen.keys("a1a7\n").wait_for_jobs(), "Not that one. Slow.");
    (0..8).for_each(|_| _ = screen.wait(A_WHILE));
    reads(screen.key(Key::Enter).keys("a1a8\n").wait(A_WHILE), "You found it!\nShut in.");
    reads(screen.key(Key::Enter).wait_for_jobs(), "That was the last one.");
}
