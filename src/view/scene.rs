//! What there is to draw: the pieces, and the marks on their squares.

use damier_rules::{GameKind, Piece, Rules, Side, Square, Squares};

use super::SignalColour;

/// One picture of a board.
#[derive(Clone, Debug)]
pub struct Scene {
    pub game: GameKind,
    /// The pieces at rest. A floating piece is not among them.
    pub pieces: Vec<(Square, Piece)>,
    pub marks: Marks,
    pub floating: Option<Floating>,
}

impl Scene {
    /// A position with nothing marked.
    pub fn of<R: Rules>(position: &R) -> Scene {
        Scene {
            game: R::GAME,
            pieces: position.pieces().collect(),
            marks: Marks::default(),
            floating: None,
        }
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|(at, _)| *at == square).map(|&(_, piece)| piece)
    }
}

/// A piece on its way or in the hand, drawn over the others.
#[derive(Clone, Copy, Debug)]
pub struct Floating {
    pub piece: Piece,
    pub place: Place,
    /// How high it is held: from 0, on the board, to 1.
    pub lift: f32,
}

/// A place on the board. The middles of squares have whole files and ranks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub file: f32,
    pub rank: f32,
}

impl From<Square> for Place {
    fn from(square: Square) -> Place {
        Place { file: square.file().into(), rank: square.rank().into() }
    }
}

impl Place {
    /// The place that is seen at `(column, row)`, counted in squares from the top left one.
    pub fn seen_at(game: GameKind, bottom: Side, (column, row): (f32, f32)) -> Place {
        // Turning the board is its own inverse.
        let (file, rank) = Place { file: column, rank: row }.seen(game, bottom);
        Place { file, rank }
    }

    /// The column and the row in which it is seen, kept within the board.
    pub fn seen(self, game: GameKind, bottom: Side) -> (f32, f32) {
        let last = f32::from(game.size() - 1);
        let [file, rank] = [self.file, self.rank].map(|part| part.clamp(0.0, last));
        bottom.pick((file, last - rank), (last - file, rank))
    }

    /// The place that is `progress` of the way to `end`, from 0 to 1.
    pub fn towards(self, end: Place, progress: f32) -> Place {
        let between = |from: f32, to: f32| from + (to - from) * progress;
        Place { file: between(self.file, end.file), rank: between(self.rank, end.rank) }
    }
}

/// An arrow from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub meaning: Meaning,
}

impl Arrow {
    /// The squares that it goes by: a knight's turns a corner, after its long leg.
    pub fn route(self) -> Vec<Square> {
        let Arrow { from, to, .. } = self;
        let corner = match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
            (1, 2) => Square::new(from.file(), to.rank()),
            (2, 1) => Square::new(to.file(), from.rank()),
            _ => None,
        };
        [Some(from), corner, Some(to)].into_iter().flatten().collect()
    }
}

/// What an arrow says of a move, which gives it its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A move that is only shown.
    Move,
    /// A move to play.
    Hint,
    /// An attack, a threat or a mistake.
    Danger,
}

impl Meaning {
    pub fn arrow(self, (from, to): (Square, Square)) -> Arrow {
        Arrow { from, to, meaning: self }
    }

    pub fn signal(self) -> SignalColour {
        match self {
            Meaning::Move => SignalColour::Gold,
            Meaning::Hint => SignalColour::Advice,
            Meaning::Danger => SignalColour::Danger,
        }
    }
}

/// What is pointed out on the board. Any of these may share a square.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub cursor: Option<Square>,
    pub picked: Option<Square>,
    /// Where the picked piece may go without taking.
    pub moves: Squares,
    /// Where it may go by taking: an occupied square in chess, a landing in draughts.
    pub captures: Squares,
    /// The squares of the last move.
    pub last: Squares,
    /// A king in check.
    pub check: Squares,
    pub attackers: Squares,
    /// The pieces that must capture.
    pub obliged: Squares,
    /// The pieces that a capture takes, or the squares that it took them from.
    pub victims: Squares,
    /// The squares that a refusal points at.
    pub fault: Squares,
    /// The pieces that the coach warns about.
    pub threatened: Squares,
    pub hint: Squares,
    /// The stars to collect in a lesson.
    pub stars: Squares,
    /// The stars that cheer a win.
    pub sparkles: Squares,
    /// The squares that a learner has ticked.
    pub chosen: Squares,
    /// The start of a capture, then each landing.
    pub path: Vec<Square>,
    /// The same for the last move, which is over and so has no numbers.
    pub trail: Vec<Square>,
    pub arrows: Vec<Arrow>,
    /// Leaves out the coordinates and the numbers of the squares.
    pub hides_names: bool,
}

impl Marks {
    /// Whether anything points at `square`.
    pub fn include(&self, square: Square) -> bool {
        let of_moves = self.moves | self.captures | self.last | self.victims | self.obliged;
        let of_danger = self.check | self.attackers | self.fault | self.threatened;
        (of_moves | of_danger | self.hint | self.stars | self.chosen).contains(square)
            || [self.cursor, self.picked].contains(&Some(square))
            || self.path.contains(&square)
            || self.arrows.iter().any(|arrow| arrow.from == square || arrow.to == square)
    }
}

/// The square seen in `column` and `row`, both counted from the top left and within the board.
pub fn square_in(game: GameKind, bottom: Side, column: u8, row: u8) -> Square {
    let last = game.size() - 1;
    let (file, rank) = bottom.pick((column, last - row), (last - column, row));
    Square::new(file, rank).expect("both boards fit the grid")
}
