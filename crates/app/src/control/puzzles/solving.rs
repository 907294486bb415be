//! One puzzle being solved. The solution grows as the main line of a tree, and each wrong move
//! stays beside it as a variation, with its refutation.

use std::collections::VecDeque;

use damier_engine::Playable;
use damier_record::tree::{Motion, NodeId, Tree};
use damier_rules::{HouseRules, Refusal};

use crate::control::{Job, Services};
use crate::learn::puzzles::{Aim, Puzzle, Refutation, Variation, Verdict, is_lost, judge};
use crate::store::puzzles::AnswerOutcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Moves are being played for the solver to watch.
    Watching,
    Asking,
    /// A move that is not the solution's is being looked into.
    Judging,
    /// Such a move is on the board, and has to be taken back.
    Astray,
    Solved,
    /// The solver gave up, and has seen the solution.
    Shown,
}

/// The stages of help with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Idea,
    Piece,
    Move,
}

/// The latest thing that there is to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark<R: Playable> {
    Refused(Refusal),
    /// The move was right, and more are needed.
    KeepGoing,
    AlsoGood,
    /// The refutation starts in this position.
    Refuted(R, Refutation<R>),
    Hint(Hint),
    /// The last move was not the solution's, but as good.
    Equal,
}

pub struct Solving<R: Playable> {
    pub puzzle: Puzzle<R>,
    pub aim: Aim,
    tree: Tree<R>,
    /// Where the solver last had to move, and how many plies of the solution lead there.
    asked: NodeId,
    plies: usize,
    /// The moves to be watched, and the phase that follows them.
    script: VecDeque<R::Move>,
    then: Phase,
    judgement: Option<Job<Verdict<R>>>,
    remark: Option<Remark<R>>,
    /// What the author has written on the move just played, if that is not the solution's.
    variation: Option<Variation<R::Move>>,
    /// The last hint for the move in hand.
    hint: Option<Hint>,
    was_helped: bool,
    was_missed: bool,
}

impl<R: Playable> Solving<R> {
    pub(super) fn new(puzzle: Puzzle<R>) -> Self {
        Solving {
            aim: puzzle.aim(),
            tree: Tree::new(puzzle.last_move.map_or(puzzle.start, |(before, _)| before)),
            asked: NodeId::ROOT,
            plies: 0,
            script: puzzle.last_move.map(|(_, mv)| mv).into_iter().collect(),
            then: Phase::Asking,
            judgement: None,
            remark: None,
            variation: None,
            hint: None,
            was_helped: false,
            was_missed: false,
            puzzle,
        }
    }

    pub fn phase(&self) -> Phase {
        if self.script.is_empty() { self.then } else { Phase::Watching }
    }

    /// The phase once all has been watched.
    pub fn coming_phase(&self) -> Phase {
        self.then
    }

    pub fn tree(&self) -> &Tree<R> {
        &self.tree
    }

    pub fn position(&self) -> &R {
        self.tree.position(self.tree.cursor())
    }

    pub fn remark(&self) -> Option<&Remark<R>> {
        self.remark.as_ref()
    }

    /// The author's words on the move that has just been refuted.
    pub fn note(&self) -> Option<&str> {
        self.variation.as_ref().map(|it| it.note.as_str())
    }

    /// The solution's move, while it is asked for.
    pub fn expected(&self) -> Option<R::Move> {
        self.puzzle.solution.get(self.plies).copied().filter(|_| self.phase() == Phase::Asking)
    }

    /// How it has gone, once that is settled.
    pub fn outcome(&self) -> Option<AnswerOutcome> {
        match self.then {
            _ if self.was_missed => Some(AnswerOutcome::Missed),
            Phase::Solved if self.was_helped => Some(AnswerOutcome::Helped),
            Phase::Solved => Some(AnswerOutcome::Solved),
            _ => None,
        }
    }

    pub(super) fn play(&mut self, mv: R::Move, services: &Services) {
        (self.asked, self.remark) = (self.tree.cursor(), None);
        if let Err(refusal) = self.tree.play(mv) {
            return self.refuse(refusal);
        }
        let left = self.puzzle.solution[self.plies..].to_vec();
        self.variation = self.puzzle.variations(self.plies).into_iter().find(|it| it.line[0] == mv);
        if left[0] == mv {
            self.go_on();
        } else if is_lost(self.position()) {
            self.accept_equal();
        } else {
            let (game, aim) = (self.tree.game(self.asked, HouseRules::default()), self.aim);
            let (effort, written) = (services.effort, self.variation.clone());
            let work =
                move |stop: &_| judge(&game, (aim, &left), (mv, written.as_ref()), effort, stop);
            (self.judgement, self.then) = (Some(services.jobs.start(work)), Phase::Judging);
        }
    }

    pub(super) fn poll(&mut self) {
        let Some(verdict) = self.judgement.as_ref().and_then(Job::take) else { return };
        (self.judgement, self.then) = (None, Phase::Astray);
        let played = self.tree.mv(self.tree.cursor());
        let is_old_mistake = self.plies == 0 && played == self.puzzle.remarks.played;
        match verdict {
            Verdict::Equal if !is_old_mistake => self.accept_equal(),
            Verdict::Equal | Verdict::AlsoGood => self.remark = Some(Remark::AlsoGood),
            Verdict::Wrong(refutation) => {
                self.script.extend(refutation.moves());
                self.remark = Some(Remark::Refuted(*self.position(), refutation));
                self.was_missed = true;
            }
        }
    }

    /// Follows the solution, whose move has been played.
    fn go_on(&mut self) {
        let left = &self.puzzle.solution[self.plies..];
        self.tree.make_main_line(self.tree.cursor());
        self.script.extend(left.get(1));
        self.plies += 2;
        self.hint = self.hint.and(Some(Hint::Idea));
        let goes_on = left.len() > 2;
        self.then = if goes_on { Phase::Asking } else { Phase::Solved };
        self.remark = goes_on.then_some(Remark::KeepGoing);
    }

    /// A move that the author has written makes their line for it the solution.
    fn accept_equal(&mut self) {
        if let Some(Variation { line, note, .. }) = self.variation.take() {
            self.puzzle.solution.splice(self.plies.., line);
            self.puzzle.remarks.comment = note;
            return self.go_on();
        }
        self.tree.make_main_line(self.tree.cursor());
        (self.then, self.remark) = (Phase::Solved, Some(Remark::Equal));
    }

    pub(super) fn step(&mut self) -> Option<(R, R::Move)> {
        let (before, mv) = (*self.position(), self.script.pop_front()?);
        let node = self.tree.play(mv).ok()?;
        if self.then != Phase::Astray {
            self.tree.make_main_line(node);
        }
        Some((before, mv))
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.remark = Some(Remark::Refused(refusal));
    }

    pub(super) fn forget_refusal(&mut self) {
        self.remark.take_if(|remark| matches!(remark, Remark::Refused(_)));
    }

    pub(super) fn hint(&mut self) {
        let hint = match self.hint {
            None if self.plies == 0 => Hint::Idea,
            None | Some(Hint::Idea) => Hint::Piece,
            Some(Hint::Piece | Hint::Move) => Hint::Move,
        };
        (self.hint, self.remark, self.was_helped) = (Some(hint), Some(Remark::Hint(hint)), true);
    }

    pub(super) fn retry(&mut self) {
        self.tree.go_to(self.asked);
        (self.then, self.remark) = (Phase::Asking, None);
    }

    pub(super) fn give_up(&mut self) {
        if self.then == Phase::Astray {
            self.retry();
        }
        self.script.extend(&self.puzzle.solution[self.plies..]);
        (self.then, self.remark, self.was_missed) = (Phase::Shown, None, true);
    }

    pub(super) fn look(&mut self, motion: Motion) {
        self.tree.go(motion);
    }
}
