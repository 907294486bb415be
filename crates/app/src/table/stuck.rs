//! Why a piece has no move at all.

use damier_rules::{Entry, Kind, Refusal, Rules, Side, Square, Squares, chess, draughts};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stuck {
    /// It has somewhere to go, and this rule keeps it from going.
    Barred(Refusal),
    /// These pieces stand wherever it could go.
    Blocked(Squares),
}

impl Stuck {
    /// What holds the mover's piece on `from`, if it cannot move.
    pub fn of<R: Rules>(position: &R, from: Square) -> Option<Stuck> {
        use chess::Foul::{KingIntoCheck, OwnPiece, PawnBlocked, Pinned, StillInCheck};
        use draughts::Foul::{MustCapture, MustCaptureMost, Occupied};

        let piece = position.piece_at(from).filter(|piece| piece.side == position.turn())?;
        if position.moves().iter().any(|&mv| R::ends(mv).0 == from) {
            return None;
        }
        let would_reach = |to: Square| {
            let step = (to.file().abs_diff(from.file()), to.rank().abs_diff(from.rank()));
            let is_forward = (to.rank() > from.rank()) == (piece.side == Side::White);
            match piece.kind {
                Kind::Pawn => step == (0, 1) && is_forward,
                Kind::Man => step == (1, 1) && is_forward,
                Kind::FlyingKing => step == (1, 1),
                _ => position.attackers(to, piece.side).contains(from),
            }
        };
        let (mut blockers, mut rule) = (Squares::NONE, None);
        for to in R::GAME.squares().iter().filter(|&to| to != from) {
            let Entry::Refused(refusal) = position.enter(&[from, to]) else { continue };
            match refusal {
                // "A longer capture exists" is more useful than "you must capture".
                Refusal::Draughts(MustCaptureMost { .. }) => return Some(Stuck::Barred(refusal)),
                Refusal::Chess(Pinned { .. } | StillInCheck { .. } | KingIntoCheck { .. })
                | Refusal::Draughts(MustCapture { .. }) => _ = rule.get_or_insert(refusal),
                Refusal::Chess(PawnBlocked { by, .. }) => blockers |= by,
                Refusal::Chess(OwnPiece { .. }) | Refusal::Draughts(Occupied { .. })
                    if would_reach(to) =>
                {
                    blockers |= to
                }
                _ => {}
            }
        }
        rule.map(Stuck::Barred).or((!blockers.is_empty()).then_some(Stuck::Blocked(blockers)))
    }
}
