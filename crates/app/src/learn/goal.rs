//! The goals that a move can reach, and whether one has.

use damier_rules::{Claim, Ending, Game, Kind, Remark, Rules, Square, Squares};

use super::material;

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
    pub(super) fn after(self, route: &[Square]) -> Goal {
        match self {
            Goal::Stars(stars) => {
                Goal::Stars(stars - route.iter().skip(1).copied().collect::<Squares>())
            }
            other => other,
        }
    }

    /// Whether the last move of `game` meets what is left of the goal. `lead` is the mover's lead
    /// in material when the task began.
    pub(super) fn is_met<R: Rules>(self, game: &Game<R>, lead: i32) -> bool {
        let (Some(&mv), [.., before, after]) = (game.moves().last(), game.positions()) else {
            return false;
        };
        let ending = || game.status().ending();
        let wins = || ending().is_some_and(Ending::is_loss);
        let keeps = |points: i32| -material::settled(after) >= points;
        let is_safe = || keeps(lead) && material::quick_win(after).is_none();
        match self {
            Goal::Stars(left) => left.is_empty(),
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
                    && keeps(i32::max(lead + 1, -material::lead(after)))
                    && ending().is_none_or(Ending::is_loss)
            }
            Goal::Safe => is_safe(),
            Goal::Gain(points) => {
                let gains = !before.taken(mv).is_empty() && keeps(lead + i32::from(points));
                gains && ending().is_none() && material::quick_win(after).is_none() || wins()
            }
            Goal::Win => wins(),
            Goal::End(wanted) => ending() == Some(wanted),
            Goal::Claim(claim) => game.claims().contains(&claim),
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
