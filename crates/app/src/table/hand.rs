//! The piece in a player's hand, and the squares that it has been taken to so far.

use damier_rules::{Entry, Refusal, Rules, Square, Squares, chess, draughts};

/// What pointing at a square leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pointed<M> {
    Picked(Square),
    /// No move yet: a landing is noted, a choice is open, or the piece is put back.
    Pending,
    Move(M),
    /// The piece stays in hand, to be tried elsewhere.
    Refused(Refusal),
}

#[derive(Clone, Debug)]
pub struct Hand<R: Rules> {
    /// Where the piece stands, then each landing.
    squares: Vec<Square>,
    choices: Vec<R::Move>,
    /// After a refusal, a click on the held piece picks it up afresh and does not put it down.
    was_refused: bool,
}

impl<R: Rules> Default for Hand<R> {
    fn default() -> Self {
        Hand { squares: Vec::new(), choices: Vec::new(), was_refused: false }
    }
}

impl<R: Rules> Hand<R> {
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The square of the piece in hand.
    pub fn held(&self) -> Option<Square> {
        self.squares.first().copied()
    }

    /// Where the piece in hand has got to.
    pub fn last(&self) -> Option<Square> {
        self.squares.last().copied()
    }

    /// The moves to choose among, when the squares make several.
    pub fn choices(&self) -> &[R::Move] {
        &self.choices
    }

    /// The squares that can come next, and the moves that are still possible.
    pub fn onward(&self, position: &R) -> (Squares, Vec<R::Move>) {
        match position.enter(&self.squares) {
            Entry::Continue { next, moves } if self.held().is_some() => (next, moves),
            _ => Default::default(),
        }
    }

    /// Whether the piece in hand can go on to `square`.
    pub fn leads_to(&self, square: Square, position: &R) -> bool {
        let (next, moves) = self.onward(position);
        next.contains(square) || moves.iter().any(|&mv| R::ends(mv).1 == square)
    }

    /// Closes the choice, or takes back the last landing, or puts the piece back.
    pub fn step_back(&mut self) {
        if std::mem::take(&mut self.choices).is_empty() {
            self.squares.pop();
        }
    }

    /// Points at a square. Another piece of the player's is picked up instead of the one in hand.
    pub fn point(&mut self, square: Square, position: &R) -> Pointed<R::Move> {
        if std::mem::take(&mut self.was_refused) && self.held() == Some(square) {
            self.squares.clear();
        }
        let is_own = position.piece_at(square).is_some_and(|piece| piece.side == position.turn());
        match self.drop_on(square, position) {
            Pointed::Refused(_) if self.last() == Some(square) => {
                self.step_back();
                self.was_refused = false;
                Pointed::Pending
            }
            Pointed::Refused(
                Refusal::Chess(chess::Foul::OwnPiece { .. })
                | Refusal::Draughts(draughts::Foul::Occupied { .. }),
            ) if is_own => {
                self.squares.clear();
                self.drop_on(square, position)
            }
            pointed => pointed,
        }
    }

    /// Takes the piece in hand to a square, whatever stands there.
    pub fn drop_on(&mut self, square: Square, position: &R) -> Pointed<R::Move> {
        let squares = [&self.squares[..], &[square]].concat();
        let entry = position.enter(&squares);
        self.was_refused = matches!(entry, Entry::Refused(_));
        match entry {
            Entry::Continue { .. } => {
                self.squares = squares;
                if self.squares.len() == 1 { Pointed::Picked(square) } else { Pointed::Pending }
            }
            Entry::Choose(moves) => {
                self.choices = moves;
                Pointed::Pending
            }
            Entry::Done(mv) => {
                *self = Hand::default();
                Pointed::Move(mv)
            }
            Entry::Refused(refusal) => Pointed::Refused(refusal),
        }
    }
}
