//! Judges the answers to a lesson's task or a drill, and counts the stars.

use damier_engine::Playable;
use damier_rules::{Game, Letters, Refusal, Square, Squares};

use super::{Exercise, Feedback, Phase, SearchResult};
use crate::learn::exchange::{greediest, quick_win};
use crate::learn::solve::{self, Defence, Remaining};
use crate::learn::{Challenge, Choice, Escape, Goal, refusal_of};

impl<R: Playable> Exercise<R> {
    /// One to three stars, once the task is solved. The first step of a hint is free.
    pub fn stars(&self) -> Option<u8> {
        let extra = |aim: usize, leeway| self.moves_used().saturating_sub(aim).div_ceil(leeway);
        let for_length = match self.task.challenge {
            Challenge::Solo { fewest, .. } => extra(fewest, 2),
            Challenge::PlayOut { par, .. } => extra(par, par.max(1)),
            _ => 0,
        };
        let for_hints = usize::from(self.helped.saturating_sub(1));
        let lost = for_length + self.mistakes.div_ceil(2) + for_hints;
        (self.phase() == Phase::Solved).then_some(3 - lost.min(2) as u8)
    }

    /// The stars that are still on the board.
    pub fn stars_left(&self) -> Squares {
        if let Some(Goal::Stars(stars)) = self.goal() { stars } else { Squares::NONE }
    }

    /// The squares that have been rightly pointed at.
    pub fn found(&self) -> Squares {
        self.found
    }

    /// Whether the option with this index has been ruled out, by a wrong answer or by a hint.
    pub fn is_struck(&self, option: usize) -> bool {
        self.struck.contains(&option)
    }

    /// The way in which the last move got out of check.
    pub fn escaped_by(&self) -> Option<Escape> {
        self.last_move().and_then(|(before, mv)| Escape::of(before, mv))
    }

    /// What a square that is `typed` alone means in a task where no pawn could go there: the move
    /// of the only piece that can, or else why a lone piece cannot.
    pub fn move_to(&self, typed: &str) -> Option<Result<R::Move, Refusal>> {
        let position = self.position();
        let read = position.read_move(typed, Letters::English);
        let is_bare = matches!(read, Err(Refusal::NoSuchPiece(_) | Refusal::Unreadable));
        let is_task = self.task.challenge.takes_moves() && self.puzzle().is_none();
        let to = R::GAME.square(typed).filter(|_| is_bare && is_task)?;
        let mut moves = position.moves().to_vec();
        moves.retain(|&mv| R::ends(mv).1 == to);
        let mut own = position.pieces().filter(|(_, piece)| piece.side == position.turn());
        match (&moves[..], own.next(), own.next()) {
            (&[mv], ..) => Some(Ok(mv)),
            ([], Some((from, _)), None) if from != to => refusal_of(position, &[from, to]).map(Err),
            _ => None,
        }
    }

    pub(super) fn point(&mut self, at: Square) {
        let (wanted, piece) = match self.task.challenge {
            Challenge::Point(square) => (square.into(), None),
            Challenge::Mark { squares, piece } => (squares, piece),
            _ => return,
        };
        if wanted.contains(at) {
            (self.found, self.feedback) = (self.found | at, None);
            self.ask();
            if self.found == wanted {
                self.coming = Phase::Solved;
            }
        } else if piece != Some(at) {
            let refusal = piece.and_then(|from| refusal_of(self.position(), &[from, at]));
            self.count_mistake(refusal.map_or(Feedback::WrongSquare(at), Feedback::Refused));
        }
    }

    pub(super) fn choose(&mut self, option: usize) {
        if self.task.right_option() == Some(option) {
            (self.coming, self.feedback) = (Phase::Solved, None);
        } else if option < self.task.options().len() && !self.is_struck(option) {
            self.struck.push(option);
            self.count_mistake(Feedback::WrongOption(option));
        }
    }

    pub(super) fn try_judged(&mut self, tried: Result<R::Move, Refusal>) {
        let Some(route) = self.task.challenge.route() else { return };
        let is_judged = match tried {
            Ok(mv) => self.position().routes(mv).iter().any(|way| way == route),
            Err(refusal) => self.task.refusal() == Some(refusal),
        };
        let legal = self.task.options().iter().position(|option| *option == Choice::Legal);
        if let Some(option) = legal.filter(|_| is_judged) {
            self.choose(option);
        }
    }

    /// Judges `mv`, which has just been played in `before` with `goal` still to reach.
    pub(super) fn judge_task_move(&mut self, before: &Game<R>, mv: R::Move, goal: Goal) {
        let is_met = goal.is_met(before, mv, self.task.position().material());
        if let Challenge::Solo { guarded, .. } = self.task.challenge {
            return self.judge_solo(goal.after(&before.position().route(mv)), is_met, guarded);
        }
        let game = self.game();
        // A line is played to its end, even where the gain is already certain.
        match (self.line_move(), self.remaining(), self.game_over()) {
            (Some(reply), ..) => self.reply(reply),
            _ if is_met => self.coming = Phase::Solved,
            (_, Some(Remaining { moves: 0, .. }), _) => self.fail(self.miss(goal, None)),
            (_, None, Some(ending)) => self.fail(ending),
            (_, remaining, _) => {
                self.coming = Phase::Judging;
                self.think(move |stop| {
                    SearchResult::Defence(match remaining {
                        Some(remaining) => remaining.defence(game, stop),
                        None => solve::ending_defence(&game, stop),
                    })
                });
            }
        }
    }

    pub(super) fn take_defence(&mut self, defence: Option<Defence<R::Move>>) {
        match (defence, self.goal()) {
            (Some(Defence::Resists(mv)), _) => self.reply(mv),
            (Some(Defence::Saves(Some(mv))), _) if self.is_played_out() => {
                self.fail(Feedback::Thrown(mv));
            }
            (Some(Defence::Saves(mv)), Some(goal)) => self.fail(self.miss(goal, mv)),
            _ => self.go_back(self.asked),
        }
    }

    fn judge_solo(&mut self, left: Goal, is_met: bool, guarded: bool) {
        if guarded && let Some(capture) = solve::punishment(self.position()) {
            return self.fail(Feedback::Taken(capture));
        }
        if is_met {
            self.coming = Phase::Solved;
            return;
        }
        // A learner who has passed a star by is told so, unless promoting is the task's own way.
        let promotes = |from: &R, goal| {
            solve::shortest(from, goal, guarded).map(|way| solve::promotes(from, &way))
        };
        let may_promote = || {
            let start = self.task.challenge.goal().filter(|goal| matches!(goal, Goal::Stars(_)));
            start.is_none_or(|goal| promotes(self.task.position(), goal) == Some(true))
        };
        let way_on = self.position().pass().and_then(|next| promotes(&next, left));
        if way_on.is_none_or(|promotes| promotes && !may_promote()) {
            return self.fail(Feedback::DeadEnd);
        }
        let pass = self.tree.find_or_add(self.tree.cursor(), None);
        self.tree.go_to(pass);
        self.ask();
    }

    /// Why the last move misses `goal`. With moves to spare, the prover has found a `defence`.
    fn miss(&self, goal: Goal, defence: Option<R::Move>) -> Feedback<R> {
        let position = self.position();
        let refutation = match goal {
            Goal::Win | Goal::Gain(_) | Goal::Safe | Goal::Promote(_) => {
                if let Some(ending) = self.game_over() {
                    return ending;
                }
                let escapes_mate = goal == Goal::Win && position.check().is_some();
                let is_telling = |&reply: &R::Move| {
                    escapes_mate
                        || !position.taken(reply).is_empty()
                        || quick_win(position).is_some()
                };
                defence.or_else(|| greediest(position).filter(is_telling))
            }
            Goal::Check if position.check().is_some() => greediest(position),
            Goal::Escape(way) if self.escaped_by() == Some(way) => greediest(position),
            Goal::End(_) => defence,
            _ => None,
        };
        Feedback::Missed { refutation }
    }

    /// The ending or the claim that stops the game. A diagram without kings has none.
    pub(super) fn game_over(&self) -> Option<Feedback<R>> {
        self.position().to_string().parse::<R>().ok()?;
        let game = self.game();
        let claim = || game.claims().first().copied().map(Feedback::Claimed);
        game.status().ending().map(Feedback::Ended).or_else(claim)
    }

    /// Whether the game is drawn only by how long it has gone on.
    pub(super) fn is_drawn_by_length(&self) -> bool {
        let (position, learner) = (self.position(), self.task.position().turn());
        self.game_over().is_some() && position.perft(1) > 0 && position.can_win(learner)
    }

    /// Whether the task sends a piece to this square, or over it.
    pub(super) fn is_target(&self, at: Square) -> bool {
        let is_guided = self.guide().zip(self.advice).is_some_and(|(_, mv)| R::ends(mv).1 == at);
        match self.goal() {
            Some(Goal::Stars(stars)) => stars.contains(at) || is_guided,
            Some(Goal::CaptureAll) => self.position().piece_at(at).is_some() || is_guided,
            Some(Goal::Arrow(..)) => self.task.arrows.iter().any(|arrow| arrow.1 == at),
            _ => is_guided,
        }
    }

    /// What is left of the task's goal.
    pub(super) fn goal(&self) -> Option<Goal> {
        let after = |goal: Goal, (before, mv): (&R, R::Move)| goal.after(&before.route(mv));
        Some(
            self.played().into_iter().step_by(2).flatten().fold(self.task.challenge.goal()?, after),
        )
    }

    /// The same with the moves that are left, where the task limits them.
    pub(super) fn remaining(&self) -> Option<Remaining<R>> {
        let Challenge::Line { moves, .. } = self.task.challenge else { return None };
        let moves = moves.saturating_sub(self.moves_used()) as u32;
        Some(Remaining { goal: self.goal()?, moves, start: *self.task.position() })
    }

    /// The next move of the task's line, if play has followed it so far.
    pub(super) fn line_move(&self) -> Option<R::Move> {
        let Challenge::Line { line, .. } = &self.task.challenge else { return None };
        let played: Vec<_> = self.played().into_iter().flatten().map(|(_, mv)| mv).collect();
        line.strip_prefix(&played[..])?.first().copied()
    }

    /// Each ply since the task's position, with the position before it. A null move is `None`.
    fn played(&self) -> Vec<Option<(&R, R::Move)>> {
        let path = self.tree.path(self.tree.cursor()).into_iter();
        path.skip(self.task.game.moves().len()).map(|id| self.tree.last_move(id)).collect()
    }
}
