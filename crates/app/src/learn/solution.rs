//! The whole answer to a task, found without playing it.

use damier_engine::proof::Prover;
use damier_engine::{Budget, Playable, Stop};
use damier_rules::Squares;

use super::solve::{self, PROOF_NODES};
use super::{Challenge, Task};

#[derive(Clone, Debug)]
pub enum Solution<R: Playable> {
    /// The index of the right option.
    Option(usize),
    Squares(Squares),
    /// A shortest way while the other side stands still. Each move has the position before it.
    Way(Vec<(R, R::Move)>),
    /// The moves of both sides, and the other first moves that are proved to work.
    Line(Vec<(R, R::Move)>, Vec<R::Move>),
}

impl<R: Playable> Solution<R> {
    /// There is none where the engine must judge each move. It blocks while it searches.
    pub fn of(task: &Task<R>) -> Option<Solution<R>> {
        let start = task.position();
        Some(match task.challenge {
            Challenge::PlayOut { .. } | Challenge::Puzzle(_) => return None,
            Challenge::Judge { .. } | Challenge::Choose { .. } => {
                Solution::Option(task.right_option()?)
            }
            Challenge::Point(at) => Solution::Squares(at.into()),
            Challenge::Mark { squares, .. } => Solution::Squares(squares),
            Challenge::Solo { goal, guarded, .. } => {
                let way = solve::shortest(start, goal, guarded)?;
                Solution::Way(steps(start, &way, |after| after.pass().unwrap_or(after)))
            }
            Challenge::Line { goal, moves, ref line } => {
                let mut budget = Budget::nodes(PROOF_NODES, &Stop::default());
                let mut prover = Prover::new(goal.objective(start), &mut budget);
                let mut others = start.moves().to_vec();
                others.retain(|&mv| prover.forces(&mut task.game.clone(), mv, moves as u32));
                let line = if line.is_empty() { others.get(..1)?.to_vec() } else { line.clone() };
                others.retain(|&mv| mv != line[0]);
                Solution::Line(steps(start, &line, |after| after), others)
            }
        })
    }
}

/// `next` gives the position that is played on from, once a move is made.
fn steps<R: Playable>(start: &R, moves: &[R::Move], next: fn(R) -> R) -> Vec<(R, R::Move)> {
    let step = |now: &mut R, &mv| Some((std::mem::replace(now, next(now.after(mv))), mv));
    moves.iter().scan(*start, step).collect()
}

#[cfg(test)]
mod tests {
    use damier_rules::{chess, draughts};

    use super::*;
    use crate::control::exercise::{Exercise, Intent, Phase};
    use crate::learn::course::Course;

    fn each_is_accepted<R: Playable>() {
        for lesson in &Course::of(R::GAME).lessons {
            for source in &lesson.tasks {
                let (task, name) = (source.task::<R>().unwrap(), (&lesson.id, &source.id));
                let mut exercise = Exercise::alone(&task);
                let Some(solution) = Solution::of(&task) else {
                    assert!(exercise.is_played_out(), "{name:?}");
                    continue;
                };
                let answers: Vec<_> = match solution {
                    Solution::Option(index) => vec![Intent::Choose(index)],
                    Solution::Squares(squares) => squares.iter().map(Intent::Point).collect(),
                    Solution::Way(way) => way.iter().map(|step| Intent::Play(step.1)).collect(),
                    Solution::Line(line, others) => {
                        for mv in others {
                            let phase = Exercise::alone(&task).answer(Intent::Play(mv)).phase();
                            assert_ne!(phase, Phase::Failed, "{name:?}");
                        }
                        line.iter().step_by(2).map(|step| Intent::Play(step.1)).collect()
                    }
                };
                answers.into_iter().for_each(|answer| _ = exercise.answer(answer));
                assert_eq!(exercise.stars(), Some(3), "{name:?}");
            }
        }
    }

    #[test]
    fn the_solution_of_every_task_but_a_play_out_wins_three_stars() {
        each_is_accepted::<chess::Position>();
        each_is_accepted::<draughts::Position>();
    }
}
