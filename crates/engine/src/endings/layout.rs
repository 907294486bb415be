//! Where a position stands in its table.
//!
//! White is to move in every table, so a position with Black to move is looked up with the colours
//! swapped. The squares of the last two pieces choose a cell of a block, and those of the others,
//! the head, choose the block. Of the positions that are alike by symmetry, only the lowest is kept.

use damier_rules::bits::{count, indices};
use damier_rules::{Piece, Side};

use super::Tabled;

/// The cells of a block: a row for each square of one piece, a column for each square of another.
pub const CELLS: usize = 64 * 64;
const MOST_PIECES: usize = 5;

/// The square of each piece of a layout.
pub type Placing = [u8; MOST_PIECES];
/// Some cells of a block, as a bitboard for each row.
pub type Cells = [u64; 64];

/// How many there are of each piece, in four bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material(u64);

impl Material {
    pub fn of(pieces: &[Piece]) -> Material {
        Material(pieces.iter().map(|&piece| Material::unit(piece)).sum())
    }

    /// That of a position with few pieces, with the side to move as White.
    pub fn on_board<R: Tabled>(position: &R) -> Material {
        let number = |piece| count(position.placed(seen_by(position.turn(), piece))) as u64;
        let pieces = R::GAME.kinds().iter().flat_map(|kind| Side::BOTH.map(|side| kind.of(side)));
        Material(pieces.map(|piece| number(piece) * Material::unit(piece)).sum())
    }

    fn unit(piece: Piece) -> u64 {
        1 << (32 * piece.side as u32 + 4 * piece.kind as u32)
    }
}

/// The piece with the colours swapped, if `side` is Black.
pub fn seen_by(side: Side, piece: Piece) -> Piece {
    piece.kind.of(side.pick(piece.side, !piece.side))
}

/// The numbering of the positions of one material.
pub struct Layout {
    /// Pieces that are alike stand together.
    pub pieces: Vec<Piece>,
    symmetries: Vec<[u8; 64]>,
    /// For each square, its lowest image, and the set of symmetries that give it.
    lowest: [(u8, u8); 64],
    /// How many pieces are like the first.
    leaders: usize,
    /// For each piece, the squares that it may stand on.
    squares: Vec<u64>,
    /// By block, the squares of its head, in six bits each.
    heads: Vec<u32>,
    /// By head, its block.
    blocks: Vec<u16>,
}

impl Layout {
    pub fn new<R: Tabled>(pieces: Vec<Piece>) -> Layout {
        let symmetries = R::symmetries(pieces.iter().any(|piece| piece.kind == R::PAWN));
        let lowest = std::array::from_fn(|at| {
            let lowest = symmetries.iter().map(|images| images[at]).min().unwrap_or(0);
            let giving = symmetries.iter().enumerate().filter(|(_, images)| images[at] == lowest);
            (lowest, giving.map(|(index, _)| 1 << index).sum())
        });
        let squares_of = |piece: &Piece| {
            let is_open = |&at: &u8| {
                let rank = R::square(at).rank();
                piece.kind != R::PAWN || rank != piece.side.pick(R::GAME.size() - 1, 0)
            };
            indices(R::BOARD).filter(is_open).map(|at| 1 << at).sum()
        };
        let length = pieces.len() - 2;
        let mut layout = Layout {
            leaders: pieces.iter().take_while(|&&piece| piece == pieces[0]).count(),
            squares: pieces.iter().map(squares_of).collect(),
            heads: Vec::new(),
            blocks: vec![0; 1 << (6 * length)],
            pieces,
            symmetries,
            lowest,
        };
        let mut heads = vec![0];
        for placed in 0..length {
            let longer = |head: u32| {
                let free = layout.free(&unpacked(head, placed)[..placed]);
                indices(free).map(move |at| head << 6 | u32::from(at))
            };
            heads = heads.into_iter().flat_map(longer).collect();
        }
        heads.retain(|&head| {
            length == 0 || layout.fold(&unpacked(head, length)[..length]).0 == head
        });
        for (block, &head) in heads.iter().enumerate() {
            layout.blocks[head as usize] = block as u16;
        }
        Layout { heads, ..layout }
    }

    pub fn blocks(&self) -> usize {
        self.heads.len()
    }

    /// The index of a position that has this material.
    pub fn index_of<R: Tabled>(&self, position: &R) -> usize {
        let (mut placing, mut seen, turn) = (Placing::default(), 0, position.turn());
        for (square, &piece) in placing.iter_mut().zip(&self.pieces) {
            let at = (position.placed(seen_by(turn, piece)) & !seen).trailing_zeros() as u8;
            seen |= 1 << at;
            *square = turn.pick(at, R::flipped(at));
        }
        self.index(&placing)
    }

    #[inline]
    pub fn index(&self, placing: &Placing) -> usize {
        let lowest = self.fold(&placing[..self.pieces.len()]).0 as usize;
        usize::from(self.blocks[lowest / CELLS]) * CELLS + lowest % CELLS
    }

    pub fn placing(&self, index: usize) -> Placing {
        unpacked(self.heads[index / CELLS] << 12 | (index % CELLS) as u32, self.pieces.len())
    }

    /// How many positions `placing` stands for by symmetry. It is none if a lower one does.
    pub fn weight(&self, placing: &Placing) -> u16 {
        let squares = &placing[..self.pieces.len()];
        let (lowest, ways) = self.fold(squares);
        if lowest == packed(squares) { self.symmetries.len() as u16 / ways } else { 0 }
    }

    pub fn position<R: Tabled>(&self, placing: &Placing) -> Option<R> {
        let piece = |n: usize| self.pieces[n.min(self.pieces.len() - 1)];
        let pieces: [_; MOST_PIECES] = std::array::from_fn(|n| (R::square(placing[n]), piece(n)));
        R::set_up(&pieces[..self.pieces.len()])
    }

    /// The cells of a block that put each piece on a square of its own, and like pieces in order.
    pub fn cells(&self, block: usize) -> Cells {
        let (mut placing, length) = (self.placing(block * CELLS), self.pieces.len() - 2);
        let mut cells = [0; 64];
        for row in indices(self.free(&placing[..length])) {
            placing[length] = row;
            cells[usize::from(row)] = self.free(&placing[..=length]);
        }
        cells
    }

    /// For each of these pieces, its place among `others`, which are the same in another order.
    pub fn places_in(&self, others: &[Piece]) -> Vec<usize> {
        let mut places = Vec::new();
        for piece in &self.pieces {
            let is_it = |place: &usize| others[*place] == *piece && !places.contains(place);
            places.extend((0..others.len()).find(is_it));
        }
        places
    }

    /// The squares for the piece that comes after those that are `placed`.
    fn free(&self, placed: &[u8]) -> u64 {
        let next = placed.len();
        let free = placed.iter().fold(self.squares[next], |free, at| free & !(1 << at));
        match placed.last() {
            Some(last) if self.pieces[next - 1] == self.pieces[next] => free & u64::MAX << last,
            _ => free,
        }
    }

    /// The lowest image of the first pieces' squares, and how many symmetries give it.
    #[inline]
    fn fold(&self, squares: &[u8]) -> (u32, u16) {
        // Only the symmetries that bring the first piece lowest can give it.
        let (mut first, mut worth_trying) = (u8::MAX, 0);
        for &at in squares.iter().take(self.leaders) {
            let (image, symmetries) = self.lowest[usize::from(at)];
            if image <= first {
                worth_trying = symmetries | if image == first { worth_trying } else { 0 };
                first = image;
            }
        }
        let (mut lowest, mut ways) = (u32::MAX, 0);
        for symmetry in indices(worth_trying.into()) {
            let (images, mut sorted) =
                (&self.symmetries[usize::from(symmetry)], Placing::default());
            for (mut place, &at) in squares.iter().enumerate() {
                let image = images[usize::from(at)];
                while place > 0
                    && self.pieces[place - 1] == self.pieces[place]
                    && sorted[place - 1] > image
                {
                    sorted[place] = sorted[place - 1];
                    place -= 1;
                }
                sorted[place] = image;
            }
            let image = packed(&sorted[..squares.len()]);
            if image <= lowest {
                ways = if image == lowest { ways + 1 } else { 1 };
                lowest = image;
            }
        }
        (lowest, ways)
    }
}

/// Each of `cells`, by its place in the block.
pub fn each(cells: Cells) -> impl Iterator<Item = usize> {
    (0..64).flat_map(move |row| indices(cells[row]).map(move |at| 64 * row + usize::from(at)))
}

#[inline]
fn packed(squares: &[u8]) -> u32 {
    squares.iter().fold(0, |packed, &at| packed << 6 | u32::from(at))
}

#[inline]
fn unpacked(packed: u32, length: usize) -> Placing {
    let aligned = packed << (6 * (MOST_PIECES - length));
    std::array::from_fn(|n| (aligned >> (6 * (MOST_PIECES - 1 - n)) & 63) as u8)
}
