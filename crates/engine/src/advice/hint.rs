//! A good move for a player who asks, and a true reason for it.

use damier_rules::{Game, Kind, Square, Squares};

use super::adviser::{Adviser, continued, others};
use super::claim::{LONGEST, last_taker, outcome};
use super::fault::{is_hopeless, shortfall};
use super::motif::PlayedLine;
use super::outlook::Outlook;
use super::purpose::{Purpose, purpose};
use super::{Combination, Effort, Placed, Prize};
use crate::material::undoing;
use crate::proof::draws_at_once;
use crate::score::{DECIDED, SURE, UNIT};
use crate::{Line, Playable, Stop};

/// The most plies of a puzzle's solution that is worked out.
const LONGEST_SOLUTION: usize = 15;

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
    /// Every other move is clearly worse, for a reason that is too deep to show.
    OnlyGoodMove,
    /// It ends the game in a draw, and no move does better.
    Draws,
    /// It takes the piece that has just taken.
    TakesBack(Placed),
    /// Each side takes as much as the other in these moves.
    Trades(Vec<R::Move>),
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

impl<R: Playable> Reason<R> {
    /// The moves that show it, from the move itself on, if it takes more than that one.
    pub fn line(&self) -> Option<&[R::Move]> {
        match self {
            Reason::Wins(combination) => Some(&combination.line),
            Reason::Trades(line) => Some(line),
            _ => None,
        }
    }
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
    let mut adviser = Adviser::new(effort, stop);
    let outlook = adviser.analyse(game, moves)?;
    let hint = Hint { mv: outlook.best.first, reason: adviser.reason(game, &outlook) };
    adviser.unless_stopped(Some(hint))
}

/// The best of `moves`, and the line by which it wins something, if it does. That line is for a
/// puzzle, and may be longer than a hint's.
pub fn solution<R: Playable>(
    game: &Game<R>,
    moves: &[R::Move],
    effort: Effort,
    stop: &Stop,
) -> Option<(R::Move, Option<Combination<R>>)> {
    let mut adviser = Adviser::new(effort, stop);
    let best = adviser.best_or_win(game, moves, effort.analysis)?;
    let wins = adviser.gain(game, &best, LONGEST_SOLUTION);
    adviser.unless_stopped(Some((best.first, wins)))
}

impl Adviser {
    /// The most important reason for the best move.
    pub fn reason<R: Playable>(
        &mut self,
        game: &Game<R>,
        Outlook { best: line, wins }: &Outlook<R>,
    ) -> Option<Reason<R>> {
        let (position, mv) = (game.position(), line.first);
        if position.moves().len() == 1 && line.score < DECIDED {
            return Some(Reason::OnlyMove);
        }
        let flees = self.flees(position, mv);
        // A pawn that falls later is not why a piece flees.
        let is_the_point = |it: &Combination<R>| {
            !it.takes_back && (!flees || position.gain(mv) > 0 || it.wins(R::BLUNDER))
        };
        let plain = (wins.clone().filter(is_the_point).map(Reason::Wins))
            .or_else(|| draws_at_once(game, mv).then_some(Reason::Draws))
            .or_else(|| capture(game, line));
        if position.check().is_some() && matches!(plain, None | Some(Reason::Trades(_))) {
            // A way out of check that seems to give something away has a deeper reason.
            return position.see_at_least(mv, 0).then_some(Reason::LeavesCheck);
        }
        // Nothing is saved or prepared in a game that is lost by force, or by a piece that can be
        // taken at once.
        let next = position.after(mv);
        let takes_it = |&reply: &R::Move| next.taken(reply).contains(R::ends(mv).1);
        let is_taken = match R::MUST_CAPTURE {
            true => next.is_forced(),
            false => line.rest.first().is_some_and(takes_it) || !position.see_at_least(mv, -UNIT),
        };
        match plain {
            // An exchange that is made to stop a threat is told as that.
            Some(Reason::Trades(moves)) => {
                let parry = self.threat(game).and_then(|threat| match moves.len() % 2 {
                    1 => self.parry(game, line, &moves, threat),
                    _ => (position.taken(mv).contains(R::ends(threat.first()).0)
                        && threat.wins(R::BLUNDER))
                    .then_some(Reason::Parries(threat)),
                });
                return parry.or(Some(Reason::Trades(moves)));
            }
            _ if plain.is_some() || line.score <= -SURE => return plain,
            _ => {}
        }
        let keeps_all = !is_taken && outcome(position, line) > -R::BLUNDER;
        let is_quiet = position.taken(mv).is_empty() || position.becomes(mv).is_some();
        let threat = self.threat(game);
        let is_calm = threat.as_ref().is_none_or(|it| !it.wins(R::BLUNDER))
            && (outcome(position, line) < R::BLUNDER || position.becomes(mv).is_some());
        let quiet = purpose(position, mv).filter(|_| keeps_all && is_quiet && is_calm && !flees);
        // What is saved on the way to a piece or to a mate is beside the point.
        let defends = !is_taken && outcome(position, line) < R::BLUNDER && line.score < DECIDED;
        let may_attack = keeps_all && !flees && position.gain(mv) < R::BLUNDER;
        (threat.filter(|_| defends).and_then(|it| self.defence(game, line, it)))
            .or_else(|| may_attack.then(|| self.attack(game, line)).flatten())
            .or_else(|| self.deeper_reason(game, line, quiet))
    }

    /// `quiet`, unless the move is needed for something that could not be shown.
    fn deeper_reason<R: Playable>(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
        quiet: Option<Purpose>,
    ) -> Option<Reason<R>> {
        let (position, nodes) = (game.position(), self.effort.coach / 2);
        let margin = line.score.abs().min(SURE) / 4;
        if matches!(quiet, Some(Purpose::Promotes(_) | Purpose::Runs)) {
            return quiet.map(Reason::Quiet);
        }
        let rival = self.best_among(game, others(position, line.first), nodes)?;
        let lead = shortfall(line.score, rival.score);
        let is_far_below = |it: &Line<R>| shortfall(line.score, it.score) >= R::BLUNDER + margin;
        // The others get a second search, since the best move had a longer one.
        let mut again = || self.best_among(game, others(position, line.first), 2 * nodes);
        if is_far_below(&rival) && again().is_some_and(|it| is_far_below(&it)) {
            return (!is_hopeless::<R>(line.score)).then_some(Reason::OnlyGoodMove);
        }
        let is_needed =
            lead.max(self.cost_of_passing(game, line)) >= (R::BLUNDER + margin) / 2 + UNIT / 8;
        quiet.filter(|_| !is_needed).map(Reason::Quiet)
    }

    /// Whether a chess piece moves from where it could be won.
    fn flees<R: Playable>(&self, position: &R, mv: R::Move) -> bool {
        let from = R::ends(mv).0;
        !R::MUST_CAPTURE
            && position.piece_at(from).is_some_and(|it| it.kind != Kind::Pawn)
            && self.threatened(position, position.turn()).contains(from)
    }

    /// The danger that the move ends.
    fn defence<R: Playable>(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
        threat: Combination<R>,
    ) -> Option<Reason<R>> {
        let (position, mv) = (game.position(), line.first);
        let after = continued(game, &[mv]);
        let (next, side) = (after.position(), position.turn());
        let (passed, (from, to)) = (position.pass()?, R::ends(mv));
        let (before, still) = (self.threatened(position, side), self.threatened(next, side));
        let is_simple =
            matches!(threat.prize, Prize::Material(_)) && passed.taken(threat.first()).len() == 1;
        // A piece that flees does so for its own sake, whatever else was threatened.
        let flees = self.flees(position, mv);
        if is_simple || flees && threat.worth().is_some() {
            let play = PlayedLine::new(position, &line.moves().take(2).collect::<Vec<_>>());
            let is_safe = |&at: &Square| {
                let is_clear = if at == from {
                    !still.contains(to)
                } else {
                    !still.contains(at) && !next.is_forced()
                };
                is_clear && !play.falls(at, 0)
            };
            let is_victim = |&at: &Square| {
                is_simple && passed.taken(threat.first()).contains(at) || flees && at == from
            };
            let saved = before
                .iter()
                .filter(is_victim)
                .filter(is_safe)
                .filter_map(|at| Placed::on(position, at));
            if let Some(piece) = saved.max_by_key(|piece| piece.worth()) {
                return Some(if piece.at == from {
                    Reason::Escapes(piece)
                } else {
                    Reason::Protects(piece)
                });
            }
        }
        self.parry(game, line, &[mv], threat)
    }

    /// That `threat` no longer works after `moves`, with which `line` starts.
    fn parry<R: Playable>(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
        moves: &[R::Move],
        threat: Combination<R>,
    ) -> Option<Reason<R>> {
        let after = continued(game, moves);
        // A check or a forced capture only puts the threat off.
        let is_lost_anyway = threat.worth().is_some_and(|worth| {
            outcome(game.position(), line) <= -worth.min(R::BLUNDER)
                || self.cost_of_passing(game, line) < worth / 4
        });
        let victims = game.position().pass()?.taken(threat.first());
        let has_victim = |squares: Squares| !(squares & victims).is_empty();
        let reply = line.rest.get(moves.len() - 1);
        let still_falls = threat.worth().is_some()
            && has_victim(self.threatened(after.position(), game.position().turn()))
            || reply.is_some_and(|&reply| has_victim(after.position().taken(reply)));
        if after.position().is_forced() || is_lost_anyway || still_falls {
            return None;
        }
        let again = self.best_among(&after, [threat.first()], self.effort.defence);
        let still_works = again.is_some_and(|it| self.gain(&after, &it, LONGEST).is_some());
        // Nor may as much be lost in another way.
        let least = game.position().material() + 1 - threat.worth().unwrap_or(SURE).min(R::BLUNDER);
        let mut budget = self.counting_budget();
        let is_safe = !still_works && undoing(after.position(), least, 3, &mut budget).is_none();
        is_safe.then_some(Reason::Parries(threat))
    }

    /// The threat that the move makes, if it is new, plain and the only one, and the reply does not
    /// just take the piece.
    fn attack<R: Playable>(&self, game: &Game<R>, line: &Line<R>) -> Option<Reason<R>> {
        let (position, after) = (game.position(), continued(game, &[line.first]));
        let threat = self.threat(&after)?;
        let by = R::ends(threat.first()).0;
        if line.rest.first().is_some_and(|&reply| after.position().taken(reply).contains(by)) {
            return None;
        }
        let (passed, them) = (after.position().pass()?, !position.turn());
        let (victims, before) = (passed.taken(threat.first()), self.threatened(position, them));
        let is_old = position.moves().contains(&threat.first()) && (victims - before).is_empty();
        let is_plain = passed.gain(threat.first()) > 0 || passed.after(threat.first()).is_forced();
        let is_piece = |at| passed.piece_at(at).is_some_and(|it| it.kind != Kind::Pawn);
        let is_double = !victims.is_empty()
            && (self.threatened(&passed, them) - before - victims).iter().any(is_piece);
        (threat.worth().is_none() || !is_old && is_plain && !is_double)
            .then_some(Reason::Threatens(threat))
    }
}

/// The reason for a recapture or an even trade.
fn capture<R: Playable>(game: &Game<R>, line: &Line<R>) -> Option<Reason<R>> {
    let mut moves: Vec<R::Move> = line.moves().collect();
    let play = PlayedLine::new(game.position(), &moves);
    let first = play.step(0)?;
    if let Some(victim) = first.victims().find(|it| Some(it.at) == last_taker(game)) {
        return Some(Reason::TakesBack(victim));
    }
    let plies = 1 + play.steps(1).take_while(|step| step.takes() > 0).count();
    let is_offered = match R::MUST_CAPTURE {
        true => first.takes() > 0 || first.before.pass().is_some_and(|it| !it.is_forced()),
        false => first.takes() > 0 && play.step(1)?.victims().any(|it| it.at == first.to),
    };
    let is_even = (2..=LONGEST).contains(&plies)
        && play.won(plies) == 0
        && outcome(game.position(), line).abs() < R::BLUNDER
        && line.score < game.position().evaluate() + R::BLUNDER;
    moves.truncate(plies);
    (is_offered && is_even).then_some(Reason::Trades(moves))
}
