//! Touch-move: a piece of one's own that is touched must be moved, and an enemy piece taken.

use damier_rules::{Entry, Refusal, Rules, Square};

use super::Table;

/// The pieces that the player to move is bound to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touched {
    pub own: Option<Square>,
    pub enemy: Option<Square>,
}

impl Touched {
    /// The piece that was touched first. An enemy piece binds only if it comes before one's own.
    pub fn first(self) -> Option<Square> {
        self.enemy.or(self.own)
    }

    /// The legal moves that keep to these pieces.
    pub fn moves<R: Rules>(self, position: &R) -> Vec<R::Move> {
        position.moves().iter().copied().filter(|&mv| self.breach(position, mv).is_none()).collect()
    }

    /// The touched piece that `mv` leaves alone.
    fn breach<R: Rules>(self, position: &R, mv: R::Move) -> Option<Square> {
        let spared = self.enemy.filter(|&at| !position.taken(mv).contains(at));
        spared.or(self.own.filter(|&at| at != R::ends(mv).0))
    }
}

impl<R: Rules> Table<R> {
    /// Notes that a piece of either side has been touched, which touch-move may bar or make
    /// binding. An enemy piece that does not have to be taken is refused as not the player's.
    pub fn touch(&mut self, square: Square) -> Result<(), Refusal> {
        if self.verdict().is_some() {
            return Err(Refusal::GameOver);
        }
        let (position, before) = (*self.position(), self.state.touched);
        let refusal = match position.enter(&[square]) {
            Entry::Refused(refusal @ Refusal::NotYourPiece(_)) => Some(refusal),
            Entry::Refused(refusal) => return Err(refusal),
            _ => None,
        };
        let touched = match refusal {
            _ if std::mem::take(&mut self.is_adjusting) || !self.setup.touch_move => None,
            // Where capturing is compulsory, that rule alone says what is taken.
            Some(_) if before.first().is_some() || !position.obliged().is_empty() => None,
            Some(_) => Some(Touched { enemy: Some(square), own: None }),
            None => Some(Touched { own: before.own.or(Some(square)), ..before }),
        };
        let binding = touched.filter(|touched| !touched.moves(&position).is_empty());
        self.state.touched = binding.unwrap_or(before);
        match self.state.touched {
            Touched { own, enemy } if own == Some(square) || enemy == Some(square) => Ok(()),
            Touched { own, enemy } => {
                refusal.or(own.or(enemy).map(Refusal::TouchMove)).map_or(Ok(()), Err)
            }
        }
    }

    /// "I adjust": the next piece may be touched freely. It comes too late for one already touched.
    pub fn adjust(&mut self) {
        self.is_adjusting = self.state.touched.first().is_none();
    }

    /// Whether the game goes on, and touch-move leaves `mv`.
    pub fn check_move(&self, mv: R::Move) -> Result<(), Refusal> {
        match self.state.touched.breach(self.position(), mv) {
            _ if self.verdict().is_some() => Err(Refusal::GameOver),
            Some(touched) => Err(Refusal::TouchMove(touched)),
            None => Ok(()),
        }
    }

    /// The legal moves that touch-move leaves.
    pub fn allowed_moves(&self) -> Vec<R::Move> {
        self.state.touched.moves(self.position())
    }
}
