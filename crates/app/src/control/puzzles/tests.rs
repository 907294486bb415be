use damier_engine::advice::{Effort, review};
use damier_engine::{Engine, Stop};
use damier_rules::{Game, GameKind, Kind, Letters, Rules, Side, chess, draughts};
use jiff::civil::Date;
use tempfile::TempDir;

use super::*;
use crate::control::exercise::{Hint, Intent};
use crate::control::reviewer::keep_mistakes;
use crate::flow::NextStep;
use crate::flow::lesson::LessonFlow;
use crate::learn::puzzles::{History, Puzzle};
use crate::store::Home;

type Chess = chess::Position;

struct Desk {
    services: Services,
    now: Instant,
    _folder: TempDir,
}

impl Desk {
    fn new() -> Desk {
        let folder = tempfile::tempdir().unwrap();
        let services = Services::new(&Home::at(folder.path()), || {});
        let services =
            Services { effort: Effort::QUICK, today: || Date::constant(2026, 3, 1), ..services };
        Desk { services, now: Instant::now(), _folder: folder }
    }

    fn sit<R: Playable>(&self, plan: Plan) -> PuzzleRound<R> {
        let learner = self.services.learner();
        let mut round = PuzzleRound::new(plan, &learner, &self.services, Rng::with_seed(1));
        self.settle(&mut round);
        round
    }

    fn settle<R: Playable>(&self, round: &mut PuzzleRound<R>) {
        loop {
            round.poll(self.now);
            let has_stepped = round.in_hand().is_some_and(|it| it.step().is_some());
            let is_thinking = round.exercise().is_some_and(Exercise::is_thinking);
            if !has_stepped && !is_thinking && round.state() != RoundState::Waiting {
                return;
            }
            self.services.jobs.wait();
        }
    }

    fn act<R: Playable>(&self, round: &mut PuzzleRound<R>, intent: Intent<R::Move>) {
        round.poll(self.now);
        round.in_hand().into_iter().for_each(|exercise| exercise.act(intent.clone()));
        self.settle(round);
    }

    fn go_on<R: Playable>(&self, round: &mut PuzzleRound<R>) {
        round.go_on();
        self.settle(round);
    }

    fn play<R: Playable>(&self, round: &mut PuzzleRound<R>, text: &str) -> Phase {
        let mv = round.exercise().unwrap().position().read_move(text, Letters::English).unwrap();
        self.act(round, Intent::Play(mv));
        round.exercise().unwrap().phase()
    }

    /// Solves the puzzle in hand or gives it up, goes on, and gives it.
    fn finish<R: Playable>(&self, round: &mut PuzzleRound<R>, solves: bool) -> Puzzle<R> {
        let puzzle = round.exercise().unwrap().puzzle().unwrap().clone();
        for &mv in puzzle.solution.iter().step_by(2) {
            self.act(round, if solves { Intent::Play(mv) } else { Intent::GiveUp });
        }
        self.go_on(round);
        puzzle
    }

    fn history(&self, name: &str, game: GameKind) -> History {
        History::clone(&self.services.admit(name).history(game))
    }
}

fn file(text: &str) -> Plan {
    Plan::File(GameFile::in_memory("a.pgn".into(), text.into(), Default::default()), None, 1)
}

#[test]
fn a_wrong_move_is_refuted_kept_as_a_miss_at_once_and_taken_back() {
    let desk = Desk::new();
    let mut round = desk
        .sit::<Chess>(file("[FEN \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"]\n1. Nc7+ Kd7 2. Nxa8 *"));
    assert_eq!(desk.play(&mut round, "h3"), Phase::Failed);
    let tree = round.exercise().unwrap().tree();
    assert!(tree.plies(tree.cursor()) >= 2, "the refutation is on the board");
    assert_eq!(desk.history("", GameKind::Chess).tally(Motif::Fork).tried, 1);

    desk.act(&mut round, Intent::Retry);
    assert_eq!(desk.play(&mut round, "Nc7"), Phase::Asking);
    assert_eq!(desk.play(&mut round, "Nxa8"), Phase::Solved);
    let exercise = round.exercise().unwrap();
    assert_eq!(
        (exercise.outcome(), exercise.tree().main_line().count()),
        (Some(AnswerOutcome::Missed), 3)
    );
}

#[test]
fn hints_come_in_stages_and_halve_the_gain() {
    let [alone, helped] = [0, 3].map(|hints| {
        let desk = Desk::new();
        let mut round = desk.sit::<draughts::Position>(Plan::Level(None));
        let mv = round.exercise().unwrap().puzzle().unwrap().solution[0];
        let piece = draughts::Position::ends(mv).0;
        for stage in [Hint::Idea, Hint::Piece(piece), Hint::Move(mv)].into_iter().take(hints) {
            desk.act(&mut round, Intent::Hint);
            assert_eq!(round.exercise().unwrap().hint(), Some(stage));
        }
        assert!(desk.finish(&mut round, true).is_first_step());
        desk.history("", GameKind::Draughts).rating()
    });
    assert!(alone > 200 && helped < alone, "{alone} {helped}");
}

#[test]
fn a_missed_puzzle_comes_back_the_next_day_and_no_other_twice() {
    let mut desk = Desk::new();
    let mut round = desk.sit::<Chess>(Plan::Level(None));
    let first: Vec<_> = (0..6).map(|turn| desk.finish(&mut round, turn > 0).id).collect();
    assert_ne!(NextStep::of(&desk.services.learner()), NextStep::Puzzles(GameKind::Chess));
    desk.services.today = || Date::constant(2026, 3, 2);
    assert_eq!(NextStep::of(&desk.services.learner()), NextStep::Puzzles(GameKind::Chess));
    let mut round = desk.sit::<Chess>(Plan::Level(None));
    let mut again: Vec<_> = (0..6).map(|_| desk.finish(&mut round, true).id).collect();
    again.retain(|id| first.contains(id));
    assert_eq!(again, first[..1]);
}

#[test]
fn whoever_is_stuck_is_shown_the_move() {
    let desk = Desk::new();
    let mut round = desk.sit::<Chess>(Plan::Level(None));
    for _ in 0..STUCK {
        assert_eq!(round.exercise().unwrap().guide(), None);
        desk.finish(&mut round, false);
    }
    let exercise = round.exercise().unwrap();
    assert_eq!(exercise.guide(), Some(Hint::Move(exercise.puzzle().unwrap().solution[0])));
    desk.finish(&mut round, true);
    assert_eq!((round.solved(), round.exercise().unwrap().guide()), (0, None));
}

#[test]
fn a_new_rule_is_told_until_a_puzzle_on_it_is_solved() {
    let desk = Desk::new();
    let mut round = desk.sit::<Chess>(Plan::Level(None));
    for solves in [false, true] {
        assert_eq!(round.novelty(), Some(Topic::Piece(Kind::Rook)));
        desk.finish(&mut round, solves);
    }
    assert!(desk.services.learner().topics(GameKind::Chess).has(Kind::Rook));
    assert_ne!(round.novelty(), Some(Topic::Piece(Kind::Rook)));
}

/// Goes through a course, and gives the lessons that end without puzzles.
fn lessons_without_puzzles<R: Playable>() -> Vec<&'static str> {
    let (desk, mut without) = (Desk::new(), Vec::new());
    for (index, lesson) in Course::of(R::GAME).lessons.iter().enumerate() {
        let mut flow = LessonFlow::open(R::GAME, index, &desk.services);
        for step in 0..flow.steps() {
            flow.turn_to(step);
            flow.solve(3);
        }
        if !flow.next_steps().contains(&NextStep::Practice(R::GAME, index)) {
            without.push(&*lesson.id);
            continue;
        }
        let (mut round, about) =
            (desk.sit::<R>(Plan::Lesson(index)), Topics::of_lesson(R::GAME, lesson));
        let mut ids = HashSet::new();
        while round.state() == RoundState::Solving {
            assert!(round.untaught.count() <= 1, "{}: {:?}", lesson.id, round.untaught);
            let puzzle = desk.finish(&mut round, ids.len() % 3 < 2);
            let packed = stock(R::GAME).find(|it| it.id() == puzzle.id).unwrap();
            assert!(about == Topics::NONE || packed.subjects.meets(about), "{}", lesson.id);
            ids.insert(puzzle.id);
        }
        assert_eq!(ids.len(), AFTER_LESSON, "{}", lesson.id);
    }
    without
}

#[test]
fn each_lesson_offers_five_puzzles_of_its_own() {
    assert_eq!(lessons_without_puzzles::<Chess>(), [""; 0]);
    assert_eq!(lessons_without_puzzles::<draughts::Position>(), ["step"], "nothing is taken yet");
}

#[test]
fn a_duel_gives_each_their_own_level_and_their_own_rating() {
    let desk = Desk::new();
    let ada = desk.services.admit("Ada");
    for id in 0..30 {
        let (id, outcome) = (id.to_string(), AnswerOutcome::Solved);
        ada.note(
            GameKind::Chess,
            Deed::Answer(Answer {
                id,
                rating: Some(1500),
                motifs: Vec::new(),
                outcome,
                shows: None,
            }),
        );
    }
    let (mut round, before) = (desk.sit::<Chess>(Plan::Duel(ada.id)), ada.history(GameKind::Chess));
    let ratings: Vec<_> =
        (0..2 * DUEL).map(|turn| desk.finish(&mut round, turn % 2 == 0).rating).collect();
    assert!(ratings[1] > ratings[0] + 400, "{ratings:?}");
    assert_eq!(round.state(), RoundState::Over);
    assert_eq!(round.scores().map(|(_, own)| points(&own)).collect::<Vec<_>>(), [DUEL, 0]);
    assert!(desk.history("Ada", GameKind::Chess).rating() < before.rating());
    assert_eq!(desk.history("", GameKind::Chess).solved(), DUEL);
}

#[test]
fn a_run_counts_only_thinking_time_and_leaves_the_rating_alone() {
    let mut desk = Desk::new();
    let mut round = desk.sit::<Chess>(Plan::Run);
    desk.now += RUN / 2;
    desk.finish(&mut round, true);
    desk.act(&mut round, Intent::GiveUp);
    desk.now += RUN;
    desk.go_on(&mut round);
    assert_eq!(round.time_left(), Some(RUN / 2));
    desk.now += RUN / 2;
    let late = round.exercise().unwrap().puzzle().unwrap().solution[0];
    desk.act(&mut round, Intent::Play(late));
    let history = desk.history("", GameKind::Chess);
    assert_eq!(
        (round.state(), history.best_run, history.rating()),
        (RoundState::Over, Some(1), 800)
    );
}

#[test]
fn a_file_is_gone_through_in_order_past_its_flaws() {
    let game = |name| {
        format!("[id \"{name}\"]\n[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Ra8# *\n\n")
    };
    let text: String =
        (0..9).map(|n| if n == 4 { game(n).replace("Ra8", "Rb8") } else { game(n) }).collect();
    let desk = Desk::new();
    let mut round = desk.sit::<Chess>(file(&text));
    let ids: String = (0..8).map(|_| desk.finish(&mut round, true).id).collect();
    assert_eq!(
        (&*ids, round.state(), round.flaws().unwrap().count),
        ("01235678", RoundState::Over, 1)
    );
}

#[test]
fn a_mistake_from_a_game_becomes_a_puzzle_once() {
    let (desk, mut game) = (Desk::new(), Game::<Chess>::default());
    for text in "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7".split(' ') {
        game.play_text(text, Letters::English).unwrap();
    }
    let found =
        review(&game, Some(Side::Black), &mut Engine::default(), Effort::QUICK, &Stop::default());
    let found = found.unwrap().unwrap();
    (0..2).for_each(|_| keep_mistakes(&desk.services.learner(), Side::Black, &game, &found));
    let today = (desk.services.today)();
    assert_eq!(desk.history("", GameKind::Chess).open_mistakes(today).count(), 1);

    let mut round = desk.sit::<Chess>(Plan::Mistakes);
    assert_eq!(desk.play(&mut round, "Nf6"), Phase::Failed);
    assert!(round.exercise().unwrap().position().moves().is_empty(), "the mate is played again");
    desk.act(&mut round, Intent::Retry);
    assert_eq!(desk.play(&mut round, "g6"), Phase::Solved);
}
