//! What there is to draw: the pieces, and the marks on their squares.

use damier_rules::{GameKind, Piece, Rules, Side, Square};

use super::{Marks, SignalColour};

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
    /// Pieces with nothing marked.
    pub fn new(game: GameKind, pieces: Vec<(Square, Piece)>) -> Scene {
        Scene { game, pieces, marks: Marks::default(), floating: None }
    }

    pub fn of<R: Rules>(position: &R) -> Scene {
        Scene::new(R::GAME, position.pieces().collect())
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|(at, _)| *at == square).map(|&(_, piece)| piece)
    }
}

/// A piece that is sliding or being dragged, drawn over the others.
#[derive(Clone, Copy, Debug)]
pub struct Floating {
    pub piece: Piece,
    pub place: BoardPoint,
    /// How high it is held: from 0, on the board, to 1.
    pub lift: f32,
}

/// A point on the board. The middles of squares have whole files and ranks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardPoint {
    pub file: f32,
    pub rank: f32,
}

impl From<Square> for BoardPoint {
    fn from(square: Square) -> BoardPoint {
        BoardPoint { file: square.file().into(), rank: square.rank().into() }
    }
}

impl BoardPoint {
    /// The point that is seen at `(column, row)`, counted in squares from the top left one.
    pub fn seen_at(game: GameKind, bottom: Side, (column, row): (f32, f32)) -> BoardPoint {
        // Turning the board is its own inverse.
        let (file, rank) = BoardPoint { file: column, rank: row }.seen(game, bottom);
        BoardPoint { file, rank }
    }

    /// The column and the row in which it is seen, kept within the board.
    pub fn seen(self, game: GameKind, bottom: Side) -> (f32, f32) {
        let last = f32::from(game.size() - 1);
        let [file, rank] = [self.file, self.rank].map(|part| part.clamp(0.0, last));
        bottom.pick((file, last - rank), (last - file, rank))
    }

    /// The point that is `progress` of the way to `end`, from 0 to 1.
    pub fn towards(self, end: BoardPoint, progress: f32) -> BoardPoint {
        let between = |from: f32, to: f32| from + (to - from) * progress;
        BoardPoint { file: between(self.file, end.file), rank: between(self.rank, end.rank) }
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
    /// Its two ends, and between them the corner of a knight's move, which follows the long leg.
    pub fn route(self) -> Vec<Square> {
        let Arrow { from, to, .. } = self;
        let corner = match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
            (1, 2) => Square::new(from.file(), to.rank()),
            (2, 1) => Square::new(to.file(), from.rank()),
            _ => None,
        };
        [Some(from), corner, Some(to)].into_iter().flatten().collect()
    }

    /// Every square that it crosses, with both its ends.
    pub fn squares(self) -> Vec<Square> {
        let route = self.route();
        let legs = route.windows(2).flat_map(|leg| leg[0].between(leg[1]).chain([leg[1]]));
        [self.from].into_iter().chain(legs).collect()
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

/// The square seen in `column` and `row`, both counted from the top left and within the board.
pub fn square_in(game: GameKind, bottom: Side, column: u8, row: u8) -> Square {
    let last = game.size() - 1;
    let (file, rank) = bottom.pick((column, last - row), (last - column, row));
    Square::new(file, rank).expect("both boards fit the grid")
}
