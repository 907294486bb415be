//! The goals that a move can reach, and whether one has.

use damier_engine::Playable;
use damier_engine::proof::{Objective, wins_at_once};
use damier_engine::score::{Score, UNIT};
use damier_rules::{Claim, Ending, Game, Kind, Remark, Rules, Square, Squares};

use super::exchange::{quick_win, settled};

/// What the learner's moves must bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Land on each of these squares.
    Stars(Squares),
    /// Take every piece of the other side.
    CaptureAll,
    /// Play any legal move. It is a task where few are: in check, or with a capture on.
    AnyMove,
    /// Play the move from the first square to the second.
    Move(Square, Square),
    /// Play this move, the only legal one of the task's arrows.
    Arrow(Square, Square),
    /// Move one of the pieces on the first squares to one of the second.
    Bring(Squares, Squares),
    /// Move the piece on this square, which has been touched.
    Touched(Square),
    /// Give check, and lose nothing for it.
    Check,
    /// Get out of check in this way, and lose nothing for it.
    Escape(Escape),
    Castle,
    EnPassant,
    /// Promote or crown, to this piece if one is named, keep the new piece, and be the better for it.
    Promote(Option<Kind>),
    /// Leave the other side nothing to win.
    Safe,
    /// Capture, and be this many points better off than at the start once all is taken back.
    Gain(u8),
    /// Win the game.
    Win,
    /// Bring about this ending.
    End(Ending),
    /// Reach a position where this draw can be claimed.
    Claim(Claim),
}

/// A way out of check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    Flee,
    Block,
    Take,
}

impl Goal {
    /// What is left of the goal once a piece has gone along `route`.
    pub(crate) fn after(self, route: &[Square]) -> Goal {
        match self {
            Goal::Stars(stars) => {
                Goal::Stars(stars - route.iter().skip(1).copied().collect::<Squares>())
            }
            other => other,
        }
    }

    /// The goal as the prover takes it, in a task that began at `start`.
    pub(crate) fn objective<R: Playable>(self, start: &R) -> impl Objective<R> + use<R> {
        let lead = start.material();
        move |game: &Game<R>, mv: R::Move| self.is_met(game, mv, lead)
    }

    /// A move that meets the goal at once, in a task that began at `start`.
    pub(crate) fn move_that_meets<R: Playable>(self, game: &Game<R>, start: &R) -> Option<R::Move> {
        game.position().moves().iter().copied().find(|&mv| self.is_met(game, mv, start.material()))
    }

    /// Whether playing `mv` meets the goal. `lead` is the mover's material when the task began.
    pub(crate) fn is_met<R: Playable>(self, game: &Game<R>, mv: R::Move, lead: Score) -> bool {
        let (before, after) = (game.position(), &game.position().after(mv));
        let played = || {
            let mut game = game.clone();
            game.play(mv).ok().map(|()| game)
        };
        let ending = || played()?.status().ending();
        let wins = || wins_at_once(before, mv);
        let keeps = |lead: Score| -settled(after) >= lead;
        let is_safe = || keeps(lead) && quick_win(after).is_none();
        match self {
            Goal::Stars(_) => self.after(&before.route(mv)) == Goal::Stars(Squares::NONE),
            Goal::CaptureAll => after.pieces().all(|(_, piece)| piece.side == before.turn()),
            Goal::AnyMove => true,
            Goal::Move(from, to) | Goal::Arrow(from, to) => R::ends(mv) == (from, to),
            Goal::Bring(from, to) => from.contains(R::ends(mv).0) && to.contains(R::ends(mv).1),
            Goal::Touched(at) => R::ends(mv).0 == at,
            Goal::Check => after.check().is_some() && is_safe(),
            Goal::Escape(way) => Escape::of(before, mv) == Some(way) && is_safe(),
            Goal::Castle => matches!(before.remark(mv), Some(Remark::Castling { .. })),
            Goal::EnPassant => before.remark(mv) == Some(Remark::EnPassant),
            Goal::Promote(wanted) => {
                let becomes = before.becomes(mv);
                becomes.is_some_and(|kind| wanted.is_none_or(|wanted| wanted == kind))
                    && keeps(Score::max(lead + UNIT, -after.material()))
                    && ending().is_none_or(Ending::is_loss)
            }
            Goal::Safe => is_safe(),
            Goal::Gain(points) => {
                let gains =
                    !before.taken(mv).is_empty() && keeps(lead + UNIT * Score::from(points));
                gains && ending().is_none() && quick_win(after).is_none() || wins()
            }
            Goal::Win => wins(),
            Goal::End(wanted) => ending() == Some(wanted),
            Goal::Claim(claim) => played().is_some_and(|game| game.claims().contains(&claim)),
        }
    }
}

impl Escape {
    /// The way in which `mv` gets out of check, if `position` is one.
    pub fn of<R: Rules>(position: &R, mv: R::Move) -> Option<Escape> {
        let check = position.check()?;
        Some(if !(position.taken(mv) & check.attackers).is_empty() {
            Escape::Take
        } else if R::ends(mv).0 == check.king {
            Escape::Flee
        } else {
            Escape::Block
        })
    }
}
