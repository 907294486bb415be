//! A good move for a player who asks, and a true reason for it.

use damier_rules::{Game, Square};

use super::adviser::{Adviser, continued};
use super::motif::PlayedLine;
use super::purpose::{Purpose, purpose};
use super::{Combination, Effort, Placed, Prize};
use crate::budget::Budget;
use crate::proof::{draws_at_once, quickest_win};
use crate::score::{DECIDED, Score, WIN};
use crate::{Line, Playable, Stop};

/// A move to suggest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint<R: Playable> {
    pub mv: R::Move,
    pub reason: Option<Reason<R>>,
}

/// Why a move is good. Pieces stand where they do before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason<R: Playable> {
    /// It starts a line that wins material or the game.
    Wins(Combination<R>),
    /// No other move is legal.
    OnlyMove,
    /// It ends the game in a draw, and no move does better.
    Draws,
    /// It takes the piece that has just taken.
    TakesBack(Placed),
    /// It takes, and as much is taken back.
    Trades,
    /// It gets the king out of check.
    LeavesCheck,
    /// It moves a piece out of danger.
    Escapes(Placed),
    /// It ends the danger that another piece was in.
    Protects(Placed),
    /// The other side had this combination, with the turn passed, and no longer does.
    Parries(Combination<R>),
    /// This combination would follow, were the other side to pass.
    Threatens(Combination<R>),
    /// Nothing is won or saved, but it does something useful.
    Quiet(Purpose),
    /// It reaches the goal of a small game by force, within so many moves.
    ReachesGoal { moves: u32 },
    /// It stops the other side from reaching its goal at once.
    StopsGoal,
    /// A pawn or a man gets nearer to the far row, which is its goal.
    NearsGoal,
}

/// The move to suggest, or `None` if there is no legal move or `stop` was raised. The same game
/// always gets the same hint.
pub fn hint<R: Playable>(game: &Game<R>, effort: Effort, stop: &Stop) -> Option<Hint<R>> {
    hint_among(game, &game.position().moves(), effort, stop)
}

/// The same for a player who must play one of `moves`.
pub fn hint_among<R: Playable>(
    game: &Game<R>,
    moves: &[R::Move],
    effort: Effort,
    stop: &Stop,
) -> Option<Hint<R>> {
    let mut adviser = Adviser::new(stop);
    // The search prunes, and so can pass over a short win that begins with an odd-looking move.
    let proof = quickest_win(game, &mut Budget::nodes(effort.hint / 16, stop));
    let line = match proof.filter(|(mv, _)| moves.contains(mv)) {
        Some((first, moves)) => {
            Line { first, rest: Vec::new(), score: WIN + 1 - 2 * moves as Score }
        }
        None => adviser.best_among(game, moves.iter().copied(), effort.hint)?,
    };
    let hint = Hint { mv: line.first, reason: adviser.reason(game, &line, effort.threats) };
    adviser.unless_stopped(Some(hint))
}

impl Adviser {
    /// The most important reason for the first move of `line`. Each search for a threat takes
    /// `nodes`.
    pub fn reason<R: Playable>(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
        nodes: u64,
    ) -> Option<Reason<R>> {
        let (position, mv) = (game.position(), line.first);
        if position.moves().len() == 1 && line.score < DECIDED {
            return Some(Reason::OnlyMove);
        }
        (self.gainful_combination(game, line).map(Reason::Wins))
            .or_else(|| draws_at_once(game, mv).then_some(Reason::Draws))
            .or_else(|| capture(game, line))
            .or_else(|| position.check().map(|_| Reason::LeavesCheck))
            .or_else(|| self.defence(game, line, nodes))
            .or_else(|| self.attack(game, mv, nodes))
            .or_else(|| purpose(position, mv).map(Reason::Quiet))
    }

    /// The danger that the move ends.
    fn defence<R: Playable>(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
        nodes: u64,
    ) -> Option<Reason<R>> {
        let (position, mv) = (game.position(), line.first);
        let (after, threat) = (continued(game, &[mv]), self.threat(game, nodes)?);
        let (next, side) = (after.position(), position.turn());
        let passed = position.pass()?;
        let is_simple =
            matches!(threat.prize, Prize::Material(_)) && !passed.taken(threat.first()).is_empty();
        if is_simple {
            let (from, to) = R::ends(mv);
            let still = self.threatened(next, side);
            let play = PlayedLine::new(position, &line.moves().take(2).collect::<Vec<_>>());
            let is_safe = |&at: &Square| {
                let is_clear = if at == from {
                    !still.contains(to)
                } else {
                    !still.contains(at) && !next.is_forced()
                };
                is_clear && !play.falls(at, 0)
            };
            let victims = passed.taken(threat.first()) & self.threatened(position, side);
            let saved = victims.iter().filter(is_safe).filter_map(|at| Placed::on(position, at));
            if let Some(piece) = saved.max_by_key(|piece| piece.worth()) {
                return Some(if piece.at == from {
                    Reason::Escapes(piece)
                } else {
                    Reason::Protects(piece)
                });
            }
        }
        // A check or a forced capture only puts the threat off.
        if next.is_forced() || line.score <= -DECIDED {
            return None;
        }
        let reply = self.best(&after, nodes)?;
        self.gainful_combination(&after, &reply).is_none().then_some(Reason::Parries(threat))
    }

    /// The threat that the move makes, if it is new.
    fn attack<R: Playable>(
        &mut self,
        game: &Game<R>,
        mv: R::Move,
        nodes: u64,
    ) -> Option<Reason<R>> {
        let after = continued(game, &[mv]);
        if after.position().is_forced() {
            return None;
        }
        self.threat(&after, nodes).map(Reason::Threatens)
    }
}

/// The reason for a recapture or an even trade.
fn capture<R: Playable>(game: &Game<R>, line: &Line<R>) -> Option<Reason<R>> {
    let moves: Vec<R::Move> = line.moves().collect();
    let play = PlayedLine::new(game.position(), &moves);
    let first = play.step(0)?;
    let captures = play.steps(1).take_while(|step| step.takes() > 0).count();
    let is_even = captures > 0 && play.won(1 + captures) == 0;
    let Some(victim) = first.victim() else {
        return (R::MUST_CAPTURE && is_even).then_some(Reason::Trades);
    };
    let last = game.moves().last().zip(game.positions().iter().rev().nth(1));
    let has_taken =
        |(&mv, before): (&R::Move, &R)| !before.taken(mv).is_empty() && R::ends(mv).1 == victim.at;
    match last.is_some_and(has_taken) {
        true => Some(Reason::TakesBack(victim)),
        false => is_even.then_some(Reason::Trades),
    }
}
