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
    /// Move the piece on this square, which has been touched.
    Touched(Square),
    Check,
    /// Get out of check in this way.
    Escape(Escape),
    Castle,
    EnPassant,
    /// Promote or crown, to this piece if one is named, and lose nothing for it.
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
        match self {
            Goal::Stars(left) => left.is_empty(),
            Goal::CaptureAll => after.pieces().all(|(_, piece)| piece.side == before.turn()),
            Goal::AnyMove => true,
            Goal::Move(from, to) => R::ends(mv) == (from, to),
            Goal::Touched(at) => R::ends(mv).0 == at,
            Goal::Check => after.check().is_some(),
            Goal::Escape(way) => Escape::of(before, mv) == Some(way),
            Goal::Castle => matches!(before.remark(mv), Some(Remark::Castling { .. })),
            Goal::EnPassant => before.remark(mv) == Some(Remark::EnPassant),
            Goal::Promote(wanted) => {
                let becomes = before.becomes(mv);
                becomes.is_some_and(|kind| wanted.is_none_or(|wanted| wanted == kind))
                    && keeps(-material::lead(after))
                    && ending() != Some(Ending::Stalemate)
            }
            Goal::Safe => keeps(lead) && material::winning_move(after).is_none(),
            Goal::Gain(points) => {
                let gains = !before.taken(mv).is_empty() && keeps(lead + i32::from(points));
                gains && material::winning_move(after).is_none() || wins()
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
