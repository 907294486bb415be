//! Holds every answer that a task accepts against the engine's verdict.
//!
//! Only wide margins count, so that a change of weights does not change a verdict. The endings that
//! are played out need none of this: the tables judge their moves as they are played.

use damier_engine::score::{DRAW, Score, UNIT, WIN};
use damier_engine::{Engine, Limits, Playable, Stop};
use damier_rules::{Ending, Game, HouseRules, Letters, chess, draughts};

use super::tests::tasks;
use crate::control::exercise::{Exercise, Intent, Phase};
use crate::learn::{Challenge, Goal, Task};

const NODES: u64 = 12_000;
/// A lead that wins, and one that is too small to speak of.
const CLEAR: Score = 5 * UNIT / 2;
const SLIGHT: Score = UNIT / 2;

/// How the side to move stands.
fn standing<R: Playable>(engine: &mut Engine, position: &R) -> Score {
    let (game, stop) = (Game::new(*position, HouseRules::default()), Stop::default());
    if let Some(ending) = game.status().ending() {
        return if Ending::is_loss(ending) { -WIN } else { DRAW };
    }
    engine.search(&game, &Limits::nodes(NODES), &stop).best().unwrap().score
}

/// What is untrue about the answers that `task` accepts once the learner's moves have been `played`.
fn faults<R: Playable>(engine: &mut Engine, task: &Task<R>, played: &[R::Move]) -> Vec<String> {
    let replay = |moves: &[R::Move]| {
        let mut exercise = Exercise::alone(task);
        moves.iter().for_each(|&mv| _ = exercise.answer(Intent::Play(mv)));
        exercise
    };
    let (position, mut found) = (&replay(played).position().clone(), Vec::new());
    let is_a_win = matches!(task.challenge.goal(), Some(Goal::Gain(2..) | Goal::Promote(_)));
    let before = standing(engine, position);
    for &mv in position.moves().iter() {
        let played = [played, &[mv]].concat();
        let next = replay(&played);
        if next.feedback().is_some() {
            continue;
        }
        let after = -standing(engine, &position.after(mv));
        let text = position.write_move(mv, Letters::English);
        if before >= CLEAR && after <= SLIGHT || before >= -SLIGHT && after <= -CLEAR {
            found.push(format!("{text} throws the game away in {position}: {before} to {after}"));
        } else if is_a_win && next.phase() == Phase::Solved && after <= SLIGHT {
            found.push(format!("{text} is praised and does not win in {position}: {after}"));
        } else if next.phase() == Phase::Asking {
            found.extend(faults(engine, task, &played));
        }
    }
    found
}

/// Whether the task is played against a defence, in a position that a game could have.
fn is_a_game<R: Playable>(task: &Task<R>) -> bool {
    let position = task.position();
    // A claim ends the game, so what would follow it does not count.
    matches!(task.challenge, Challenge::Line { goal, .. } if !matches!(goal, Goal::Claim(_)))
        && position.to_string().parse::<R>().is_ok()
        && position.pieces().any(|(_, piece)| piece.side != position.turn())
}

fn check_course<R: Playable>() {
    let (mut engine, mut found) = (Engine::default(), Vec::new());
    for (name, task) in tasks::<R>().filter(|(_, task)| is_a_game(task)) {
        let faults = faults(&mut engine, &task, &[]);
        found.extend(faults.into_iter().map(|fault| format!("{name}: {fault}")));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn no_chess_answer_throws_the_game_away_or_is_a_draw_praised_as_a_win() {
    check_course::<chess::Position>();
}

#[test]
fn no_draughts_answer_throws_the_game_away_or_is_a_draw_praised_as_a_win() {
    check_course::<draughts::Position>();
}

#[test]
fn an_untrue_task_is_caught() {
    fn first_fault<R: Playable>(fen: &str, goal: Goal, moves: usize) -> String {
        let game = Game::new(R::diagram(fen).unwrap(), HouseRules::default());
        let task = Task::after(game, Challenge::Line { goal, moves, line: Vec::new() });
        faults(&mut Engine::default(), &task, &[]).into_iter().next().unwrap_or_default()
    }
    let stalemate = Goal::End(Ending::Stalemate);
    let fault = first_fault::<chess::Position>("4k3/4P3/8/4K3/8/8/8/8 w", stalemate, 1);
    assert!(fault.starts_with("Ke6 throws"), "{fault}");
    let fault = first_fault::<chess::Position>("k7/8/8/8/8/8/P7/Kr6 w", Goal::Gain(5), 1);
    assert!(fault.starts_with("Kxb1 is praised"), "{fault}");
    let fault = first_fault::<draughts::Position>("W:W33:B18", Goal::AnyMove, 1);
    assert!(fault.starts_with("33-29 throws"), "{fault}");
}
