//! Judging the learner's moves, and playing the other side's.

use damier_rules::{Game, HouseRules, Refusal, Rules, Square};

use super::{Attempt, Phase, WrongAnswer};
use crate::learn::ending::Defence;
use crate::learn::solve::{self, Duel};
use crate::learn::task::refusal_of;
use crate::learn::{Challenge, Escape, Goal, material};

impl<R: Rules> Attempt<R> {
    /// Answers with a legal move.
    pub fn play(&mut self, mv: R::Move) {
        let (Phase::Asking, Some(goal)) = (self.phase, self.play.goal) else { return };
        if let Goal::Touched(at) = goal
            && R::ends(mv).0 != at
        {
            return self.refuse(Refusal::TouchMove(at));
        }
        let before = self.play.clone();
        if let Err(refusal) = self.push(mv) {
            return self.refuse(refusal);
        }
        let goal = goal.after(&before.game.position().route(mv));
        (self.play.goal, self.play.used) = (Some(goal), before.used + 1);
        (self.mistake, self.advice, self.hint_step) = (None, None, 0);
        self.fallback = before;
        let verdict = match self.task.challenge {
            Challenge::Solo { guarded, .. } => self.judge_solo(goal, guarded),
            // A line is played to its end, even where the gain is already certain.
            _ if self.line_move().is_some() => Ok(Phase::Replying),
            _ if goal.is_met(self.game(), self.lead()) => Ok(Phase::Solved),
            Challenge::Line { .. } => self.judge_line(goal),
            _ => self.unfinished().map(|()| Phase::Replying),
        };
        self.settle(verdict);
    }

    /// What a square alone means where the side to move has no pawn that could go there: the move
    /// of the only piece that can, or else why a lone piece cannot.
    pub fn move_to(&self, to: Square) -> Option<Result<R::Move, Refusal>> {
        let position = self.position();
        let mut moves = position.moves().to_vec();
        moves.retain(|&mv| R::ends(mv).1 == to);
        let mut own = position.pieces().filter(|(_, piece)| piece.side == position.turn());
        match (&moves[..], own.next(), own.next()) {
            (&[mv], ..) => Some(Ok(mv)),
            ([], Some((from, _)), None) if from != to => refusal_of(position, &[from, to]).map(Err),
            _ => None,
        }
    }

    /// Whether replies and advice must come from the computer.
    pub fn needs_computer(&self) -> bool {
        matches!(self.task.challenge, Challenge::PlayOut { .. })
    }

    /// The other side's move, unless it is for the computer to find.
    pub fn planned_reply(&self) -> Option<R::Move> {
        let goal = self.play.goal.filter(|_| self.phase == Phase::Replying)?;
        let search = || self.duel(goal).defence(&mut self.game().clone(), self.moves_left()?);
        self.line_move().or_else(search)
    }

    /// Plays the other side's move.
    pub fn reply(&mut self, mv: R::Move) {
        if self.phase == Phase::Replying && self.push(mv).is_ok() {
            let verdict = if self.needs_computer() { self.unfinished() } else { Ok(()) };
            self.settle(verdict.map(|()| Phase::Asking));
        }
    }

    /// Plays the computer's defence, or shows it if it saves the game.
    pub fn defend(&mut self, defence: Defence<R::Move>) {
        match defence {
            Defence::Resists(mv) => self.reply(mv),
            Defence::Saves(mv) if self.phase == Phase::Replying => {
                self.settle(Err(WrongAnswer::Thrown(mv)));
            }
            Defence::Saves(_) => {}
        }
    }

    /// A move that leads to the goal by the shortest way.
    pub(super) fn good_move(&self) -> Option<R::Move> {
        let goal = self.play.goal?;
        if let Challenge::Solo { guarded, .. } = self.task.challenge {
            return solve::shortest(self.position(), goal, guarded)?.first().copied();
        }
        let search = || self.duel(goal).quickest(&mut self.game().clone(), self.moves_left()?);
        self.line_move().or_else(|| Some(search()?.0))
    }

    fn push(&mut self, mv: R::Move) -> Result<(), Refusal> {
        let before = *self.position();
        self.play.game.play(mv)?;
        self.play.last = Some((before, mv));
        Ok(())
    }

    fn settle(&mut self, verdict: Result<Phase, WrongAnswer<R::Move>>) {
        match verdict {
            Ok(Phase::Asking) => self.ask(),
            Ok(phase) => self.phase = phase,
            Err(mistake) => {
                if self.needs_computer() && self.is_out_of_moves() {
                    self.fallback = Attempt::new(self.task.clone()).play;
                }
                self.phase = Phase::Failed;
                self.slip(mistake);
            }
        }
    }

    /// Whether the game is drawn by how long it has gone on, which no single move can mend.
    fn is_out_of_moves(&self) -> bool {
        let (game, position) = (self.game(), self.position());
        let is_drawn = game.status().ending().is_some() || !game.claims().is_empty();
        is_drawn && position.perft(1) > 0 && position.can_win(self.task.position().turn())
    }

    fn judge_solo(&mut self, goal: Goal, guarded: bool) -> Result<Phase, WrongAnswer<R::Move>> {
        if guarded && let Some(capture) = solve::punishment(self.position()) {
            return Err(WrongAnswer::Taken(capture));
        }
        if goal.is_met(self.game(), self.lead()) {
            return Ok(Phase::Solved);
        }
        let next = self.position().pass();
        // A learner who has passed a star by is told so, unless promoting is the task's own way.
        let promotes = |from: &R, goal| {
            solve::shortest(from, goal, guarded).map(|way| solve::promotes(from, &way))
        };
        let may_promote = || {
            let start = self.task.challenge.goal().filter(|goal| matches!(goal, Goal::Stars(_)));
            start.is_none_or(|goal| promotes(self.task.position(), goal) == Some(true))
        };
        let next =
            next.filter(|next| promotes(next, goal).is_some_and(|does| !does || may_promote()));
        self.play.game = Game::new(next.ok_or(WrongAnswer::DeadEnd)?, HouseRules::default());
        Ok(Phase::Asking)
    }

    fn judge_line(&self, goal: Goal) -> Result<Phase, WrongAnswer<R::Move>> {
        let (mut game, left) = (self.game().clone(), self.moves_left().unwrap_or(0));
        if self.duel(goal).holds(&mut game, left) {
            return Ok(Phase::Replying);
        }
        let position = self.position();
        let refutation = match goal {
            Goal::Win | Goal::Gain(_) | Goal::Safe | Goal::Promote(_) => {
                self.unfinished()?;
                let escapes_mate = goal == Goal::Win && position.check().is_some();
                let greedy = material::greediest(position).filter(|&reply| {
                    escapes_mate
                        || !position.taken(reply).is_empty()
                        || material::quick_win(position).is_some()
                });
                if left > 0 { self.duel(goal).defence(&mut game, left) } else { greedy }
            }
            Goal::Check if position.check().is_some() => material::greediest(position),
            Goal::Escape(way) if self.escaped_by() == Some(way) => material::greediest(position),
            Goal::End(_) if left > 0 => self.duel(goal).defence(&mut game, left),
            _ => None,
        };
        Err(WrongAnswer::Missed { refutation })
    }

    /// The way in which the last move got out of check.
    pub fn escaped_by(&self) -> Option<Escape> {
        self.last_move().and_then(|(before, mv)| Escape::of(&before, mv))
    }

    /// Checks that the game goes on. A diagram without kings always does.
    fn unfinished(&self) -> Result<(), WrongAnswer<R::Move>> {
        let is_diagram = self.position().to_string().parse::<R>().is_err();
        match (self.game().status().ending(), self.game().claims().first()) {
            _ if is_diagram => Ok(()),
            (Some(ending), _) => Err(WrongAnswer::Ended(ending)),
            (None, Some(&claim)) => Err(WrongAnswer::Claimed(claim)),
            (None, None) => Ok(()),
        }
    }

    /// The next move of the task's line, if play has followed it so far.
    fn line_move(&self) -> Option<R::Move> {
        let Challenge::Line { line, .. } = &self.task.challenge else { return None };
        let played = self.game().moves().get(self.task.game.moves().len()..)?;
        line.strip_prefix(played)?.first().copied()
    }

    fn moves_left(&self) -> Option<usize> {
        let Challenge::Line { moves, .. } = self.task.challenge else { return None };
        moves.checked_sub(self.play.used)
    }

    fn lead(&self) -> i32 {
        material::lead(self.task.position())
    }

    fn duel(&self, goal: Goal) -> Duel {
        Duel { goal, lead: self.lead() }
    }
}
