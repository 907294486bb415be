//! Judges the moves of a puzzle.

use damier_engine::Playable;
use damier_record::tree::{Motion, NodeId};
use damier_rules::{Game, HouseRules};

use super::{Exercise, Feedback, Phase, SearchResult};
use crate::control::Services;
use crate::learn::puzzles::{Judgement, Puzzle, Variation, is_lost, judge};
use crate::learn::{Challenge, Task};
use crate::store::events::AnswerOutcome;

impl<R: Playable> Exercise<R> {
    /// A puzzle opens with the opponent's last move, which is played for the solver to watch.
    pub fn of_puzzle(puzzle: Puzzle<R>, is_timed: bool, services: &Services) -> Self {
        let first = puzzle.last_move.map_or(puzzle.start, |(before, _)| before);
        let mut game = Game::new(first, HouseRules::default());
        let last_move = puzzle.last_move.map(|(_, mv)| mv).filter(|&mv| game.play(mv).is_ok());
        let task = Task::after(game, Challenge::Puzzle(Box::new(puzzle)));
        let mut exercise =
            Exercise { is_timed, effort: services.effort, ..Exercise::new(task, &services.jobs) };
        exercise.tree.go(Motion::START);
        exercise.script.extend(last_move);
        exercise
    }

    /// Keeps the move on show, for someone who is stuck. It counts as help.
    pub fn show_the_way(&mut self) {
        (self.task.guided, self.helped, self.hint_step) = (true, 3, 3);
    }

    pub fn puzzle(&self) -> Option<&Puzzle<R>> {
        if let Challenge::Puzzle(puzzle) = &self.task.challenge { Some(puzzle) } else { None }
    }

    /// How a puzzle has gone, once that is settled.
    pub fn outcome(&self) -> Option<AnswerOutcome> {
        match self.coming {
            _ if self.mistakes > 0 => Some(AnswerOutcome::Missed),
            Phase::Solved if self.helped > 0 => Some(AnswerOutcome::Helped),
            Phase::Solved => Some(AnswerOutcome::Solved),
            _ => None,
        }
    }

    /// The rest of the solution from a node that is on it.
    pub(super) fn solution_from(&self, node: NodeId) -> &[R::Move] {
        self.puzzle().and_then(|it| it.solution.get(self.plies(node)..)).unwrap_or_default()
    }

    /// Judges `mv`, which has just been played in `before`.
    pub(super) fn judge_puzzle_move(&mut self, before: Game<R>, mv: R::Move) {
        let Some(aim) = self.puzzle().map(Puzzle::aim) else { return };
        let (left, written) = (self.solution_from(self.asked).to_vec(), self.variation());
        if left.first() == Some(&mv) {
            self.follow_solution();
        } else if is_lost(self.position()) {
            self.accept_equal();
        } else {
            let effort = self.effort;
            self.coming = Phase::Judging;
            self.think(move |stop| {
                SearchResult::Judgement(judge(
                    &before,
                    (aim, &left),
                    (mv, written.as_ref()),
                    effort,
                    stop,
                ))
            });
        }
    }

    pub(super) fn take_verdict(&mut self, verdict: Judgement<R>) {
        let in_the_game = self.puzzle().and_then(|puzzle| puzzle.remarks.played);
        let is_old_mistake =
            self.plies(self.asked) == 0 && self.tree.mv(self.tree.cursor()) == in_the_game;
        match verdict {
            Judgement::Equal if !is_old_mistake => self.accept_equal(),
            Judgement::Equal | Judgement::AlsoGood => {
                (self.coming, self.feedback) = (Phase::Failed, Some(Feedback::AlsoGood));
            }
            Judgement::Wrong(refutation) => {
                self.script.extend(refutation.moves());
                let note = self.variation().map(|it| it.note).unwrap_or_default();
                self.fail(Feedback::Refuted { from: *self.position(), refutation, note });
            }
        }
    }

    pub(super) fn give_up(&mut self) {
        if self.coming == Phase::Failed {
            self.tree.go_to(self.asked);
        }
        self.script = self.solution_from(self.tree.cursor()).iter().copied().collect();
        (self.coming, self.feedback) = (Phase::Shown, None);
        self.mistakes += 1;
    }

    /// What the author has written on the move just played, if that is not the solution's.
    fn variation(&self) -> Option<Variation<R::Move>> {
        let mv = self.tree.mv(self.tree.cursor())?;
        self.puzzle()?.variations(self.plies(self.asked)).into_iter().find(|it| it.line[0] == mv)
    }

    /// Goes on after the solution's move. The idea is not hinted at again.
    fn follow_solution(&mut self) {
        let left = self.solution_from(self.asked);
        let (reply, goes_on) = (left.get(1).copied(), left.len() > 2);
        self.tree.make_main_line(self.tree.cursor());
        self.script.extend(reply);
        self.coming = if goes_on { Phase::Asking } else { Phase::Solved };
        (self.feedback, self.hint_step) = (goes_on.then_some(Feedback::KeepGoing), 1);
    }

    /// If the author has written a line for the move, that line becomes the solution.
    fn accept_equal(&mut self) {
        let (written, plies) = (self.variation(), self.plies(self.asked));
        if let (Some(written), Challenge::Puzzle(puzzle)) = (written, &mut self.task.challenge) {
            puzzle.solution.splice(plies.., written.line);
            puzzle.remarks.comment = written.note;
            return self.follow_solution();
        }
        self.tree.make_main_line(self.tree.cursor());
        (self.coming, self.feedback) = (Phase::Solved, Some(Feedback::Equal));
    }
}
