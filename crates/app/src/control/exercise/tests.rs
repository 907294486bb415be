//! Attempts at each kind of task, right and wrong.

use damier_engine::Playable;
use damier_rules::{Ending, Game, GameKind, Letters, Refusal, Rules, Square, chess, draughts};

use super::{Exercise, Feedback, Hint, Intent, Phase};
use crate::learn::{Challenge, Choice, Goal, Task};

type Chess = Exercise<chess::Position>;
type Draughts = Exercise<draughts::Position>;

fn at(name: &str) -> Square {
    GameKind::BOTH.iter().find_map(|game| game.square(name)).unwrap()
}

fn start<R: Playable>(fen: &str, challenge: Challenge<R>) -> Exercise<R> {
    Exercise::alone(&Task::after(
        Game::new(R::diagram(fen).unwrap(), Default::default()),
        challenge,
    ))
}

fn read<R: Playable>(attempt: &Exercise<R>, text: &str) -> R::Move {
    attempt.position().read_move(text, Letters::English).unwrap()
}

fn play<R: Playable>(attempt: &mut Exercise<R>, moves: &str) {
    for text in moves.split(' ') {
        attempt.answer(Intent::Play(read(attempt, text)));
    }
}

fn stars<R: Playable>(names: &[&str], fewest: usize) -> Challenge<R> {
    let goal = Goal::Stars(names.iter().map(|name| at(name)).collect());
    Challenge::Solo { goal, fewest, guarded: false }
}

#[test]
fn a_longer_way_to_the_stars_is_accepted_for_fewer_stars() {
    for (moves, earned) in [("Ra5 Re5", 3), ("Ra3 Ra5 Re5", 2), ("Ra2 Ra3 Ra4 Ra5 Re5", 1)] {
        let mut attempt: Chess = start("8/8/8/8/8/8/8/R7 w", stars(&["a5", "e5"], 2));
        play(&mut attempt, moves);
        assert_eq!(attempt.stars(), Some(earned), "{moves}");
    }
}

#[test]
fn walking_past_a_star_for_good_is_taken_back() {
    let mut attempt: Draughts = start("W:W32:B", stars(&["1"], 6));
    play(&mut attempt, "32-28");
    assert_eq!(attempt.phase(), Phase::Asking);
    let mut attempt: Chess = start("8/8/8/8/8/2p5/1P6/8 w", stars(&["c3"], 1));
    play(&mut attempt, "b3");
    assert_eq!(attempt.feedback(), Some(&Feedback::DeadEnd), "only a queen could still get there");
    let mut attempt: Chess = start("8/8/8/1p6/8/2p5/1P6/8 w", stars(&["c3"], 1));
    play(&mut attempt, "b3");
    assert_eq!(attempt.feedback(), Some(&Feedback::DeadEnd));
    attempt.answer(Intent::Retry);
    play(&mut attempt, "bxc3");
    assert_eq!(attempt.stars(), Some(2));
}

#[test]
fn a_star_that_a_man_has_passed_by_is_a_dead_end_though_a_king_could_come_back() {
    let star = damier_rules::GameKind::Draughts.square("37").unwrap();
    let challenge = Challenge::Solo { goal: Goal::Stars(star.into()), fewest: 2, guarded: false };
    let mut attempt: Exercise<damier_rules::draughts::Position> = start("W:W47:B", challenge);
    play(&mut attempt, "47-41");
    play(&mut attempt, "41-36");
    assert_eq!(attempt.feedback(), Some(&Feedback::DeadEnd));
}

#[test]
fn a_guarded_piece_takes_back() {
    let challenge = Challenge::Solo { goal: Goal::CaptureAll, fewest: 3, guarded: true };
    let mut attempt: Chess = start("8/8/2p5/3p4/8/8/8/3R4 w", challenge);
    play(&mut attempt, "Rxd5");
    assert_eq!(attempt.feedback(), Some(&Feedback::Taken(read(&attempt, "cxd5"))));
}

#[test]
fn every_mate_is_accepted_and_a_mere_check_is_refuted() {
    let task = || -> Chess { start("6k1/5ppp/8/8/8/8/8/RQ2K3 w", Challenge::in_one(Goal::Win)) };
    for mate in ["Ra8", "Qb8"] {
        let mut attempt = task();
        play(&mut attempt, mate);
        assert_eq!(attempt.stars(), Some(3));
    }
    let mut attempt = task();
    play(&mut attempt, "Qxh7");
    let refutation = Some(read(&attempt, "Kxh7"));
    assert_eq!(attempt.feedback(), Some(&Feedback::Missed { refutation }));
}

#[test]
fn stalemate_is_named_where_mate_was_asked_for() {
    let mut attempt: Chess = start("7k/8/6K1/8/8/8/8/5Q2 w", Challenge::in_one(Goal::Win));
    play(&mut attempt, "Qf7");
    assert_eq!(attempt.feedback(), Some(&Feedback::Ended(Ending::Stalemate)));
}

#[test]
fn a_fork_is_played_to_its_end_and_hinted_in_three_steps() {
    let challenge = Challenge::Line { goal: Goal::Gain(5), moves: 2, line: Vec::new() };
    let mut attempt: Chess = start("r3k3/7p/8/3N4/8/8/7P/4K3 w", challenge);
    let steps = [Hint::Idea, Hint::Piece(at("d5")), Hint::Move(read(&attempt, "Nc7"))];
    for step in steps {
        attempt.answer(Intent::Hint);
        assert_eq!(attempt.hint(), Some(step));
    }
    play(&mut attempt, "Nc7");
    assert_eq!((attempt.phase(), attempt.hint()), (Phase::Asking, None));
    play(&mut attempt, "Nxa8");
    assert_eq!(attempt.stars(), Some(1));
    attempt.answer(Intent::Restart);
    play(&mut attempt, "Nc7 Nxa8");
    assert_eq!(attempt.stars(), Some(3));
}

#[test]
fn a_wrong_mark_gets_the_referees_reason() {
    let position = draughts::Position::diagram("W:W32:B").unwrap();
    let mut attempt: Draughts = start("W:W32:B", Challenge::reach(&position, at("32")));
    attempt.answer(Intent::Point(at("37")));
    assert!(matches!(attempt.feedback(), Some(Feedback::Refused(it)) if it.id() == "man-backward"));
    attempt.answer(Intent::Point(at("27")));
    assert_eq!(attempt.stars(), None);
    attempt.answer(Intent::Point(at("28")));
    assert_eq!(attempt.stars(), Some(2));
}

#[test]
fn stopping_in_mid_capture_is_judged_illegal() {
    let challenge = Challenge::judge(vec![at("28"), at("19")], &["capture-unfinished"]);
    let mut attempt: Draughts = start("W:W28:B14,23", challenge);
    attempt.answer(Intent::Choose(0));
    assert!(attempt.is_struck(0));
    assert_eq!(attempt.task().options()[1], Choice::Breaks("capture-unfinished".into()));
    attempt.answer(Intent::Choose(1));
    assert_eq!(attempt.stars(), Some(2));
}

#[test]
fn a_slip_of_the_hand_costs_no_star() {
    let mut attempt: Chess = start("8/8/8/8/8/8/8/R7 w", stars(&["a5"], 1));
    attempt.answer(Intent::Refuse(Refusal::EmptySquare(at("b1"))));
    play(&mut attempt, "Ra5");
    assert_eq!(attempt.stars(), Some(3));
}

#[test]
fn losing_the_queen_ends_a_game_against_the_computer() {
    let challenge = Challenge::PlayOut { goal: Goal::Win, par: 10 };
    let mut attempt: Chess = start("4k3/8/8/8/8/8/8/3QK3 w", challenge);
    attempt.act(Intent::Play(read(&attempt, "Qd7")));
    assert_eq!(attempt.phase(), Phase::Judging);
    attempt.impose_reply(read(&attempt, "Kxd7"));
    assert_eq!(attempt.feedback(), Some(&Feedback::Ended(Ending::InsufficientMaterial)));
    attempt.answer(Intent::Retry);
    assert_eq!(attempt.position(), attempt.task().position());
}

#[test]
fn a_check_that_gives_the_piece_away_is_refuted() {
    let mut attempt: Chess = start("8/8/4k3/p7/P2P4/8/8/6K1 w", Challenge::in_one(Goal::Check));
    play(&mut attempt, "d5");
    let refutation = Some(read(&attempt, "Kxd5"));
    assert_eq!(attempt.feedback(), Some(&Feedback::Missed { refutation }));
}

#[test]
fn a_move_that_only_puts_off_mate_by_one_is_not_safe() {
    let mut attempt: Chess = start("3r2k1/5ppp/8/8/8/8/R4PPP/6K1 w", Challenge::in_one(Goal::Safe));
    play(&mut attempt, "Re2");
    let refutation = Some(read(&attempt, "Rd1"));
    assert_eq!(attempt.feedback(), Some(&Feedback::Missed { refutation }));
}

#[test]
fn a_move_with_more_to_follow_is_proved_in_a_job_which_a_restart_drops() {
    let challenge = Challenge::Line { goal: Goal::Gain(5), moves: 2, line: Vec::new() };
    let mut attempt: Chess = start("r3k3/7p/8/3N4/8/8/7P/4K3 w", challenge);
    attempt.act(Intent::Play(read(&attempt, "h3")));
    assert!(attempt.is_thinking() && attempt.phase() == Phase::Judging);
    attempt.answer(Intent::Restart);
    assert_eq!((attempt.phase(), attempt.feedback()), (Phase::Asking, None));
    play(&mut attempt, "h3");
    assert!(matches!(attempt.feedback(), Some(Feedback::Missed { refutation: Some(_) })));
}
