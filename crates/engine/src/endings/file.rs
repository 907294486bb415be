//! The file of a game's tables, which is read only as far as it is needed.
//!
//! A *run* is a length, in seven bits a byte, and then that many bytes. A table is three runs: its
//! pieces, its outcomes and its distances. Each of the last two is a run of weights and then the
//! blocks. A block is a byte with twice its usual number. If that byte is odd, not every cell has
//! that number, and a run of coded cells follows.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use damier_rules::{Piece, Side};

use super::Tabled;
use super::layout::{CELLS, Cells, Layout, Material, each};
use super::model::{Block, Model};
use super::value::Outcome;

/// How many decoded blocks of a layer are kept at most: four mebibytes.
const KEPT: usize = 1024;

pub fn put_run(file: &mut Vec<u8>, run: &[u8]) {
    let mut length = run.len();
    while length >= 0x80 {
        file.push(length as u8 | 0x80);
        length >>= 7;
    }
    file.push(length as u8);
    file.extend(run);
}

fn take_run<'a>(file: &mut &'a [u8]) -> &'a [u8] {
    let (digits, rest) = file.split_at(1 + file.iter().take_while(|&&byte| byte >= 0x80).count());
    let length = digits.iter().rfold(0, |length, &byte| length << 7 | usize::from(byte & 0x7F));
    *file = &rest[length..];
    &rest[..length]
}

/// Every piece of a game. The file names one by its place here.
pub fn all_pieces<R: Tabled>() -> Vec<Piece> {
    R::GAME.kinds().iter().flat_map(|kind| Side::BOTH.map(|side| kind.of(side))).collect()
}

/// The cells of a block that have a distance: those of legal positions with a free choice of move,
/// whose stored outcome is no draw.
pub fn cells_with_distance<R: Tabled>(layout: &Layout, block: usize, outcomes: &Block) -> Cells {
    let mut cells = [0; 64];
    for cell in each(layout.cells(block)).filter(|&cell| outcomes[cell] != Outcome::Draw as u8) {
        let position = layout.position::<R>(&layout.placing(block * CELLS + cell));
        cells[cell / 64] |=
            u64::from(position.is_some_and(|it| it.obliged().is_empty())) << (cell % 64);
    }
    cells
}

/// The tables of one game.
pub struct Tables {
    file: &'static [u8],
    tables: OnceLock<BTreeMap<Material, Table>>,
}

impl Tables {
    pub(crate) const fn new(file: &'static [u8]) -> Tables {
        Tables { file, tables: OnceLock::new() }
    }

    pub(super) fn of<R: Tabled>(&self, position: &R) -> Option<&Table> {
        let tables = || self.tables.get_or_init(|| self.list::<R>());
        position.has_few_pieces().then(|| tables().get(&Material::on_board(position)))?
    }

    fn list<R: Tabled>(&self) -> BTreeMap<Material, Table> {
        let (mut file, all, mut tables) = (self.file, all_pieces::<R>(), BTreeMap::new());
        while !file.is_empty() {
            let [names, outcomes, distances] = [(); 3].map(|()| take_run(&mut file));
            let pieces: Vec<Piece> = names.iter().map(|&name| all[usize::from(name)]).collect();
            let material = Material::of(&pieces);
            tables.insert(
                material,
                Table { pieces, layers: [outcomes, distances], open: OnceLock::new() },
            );
        }
        tables
    }
}

/// The table of one material, with one side to move.
pub struct Table {
    pieces: Vec<Piece>,
    layers: [&'static [u8]; 2],
    open: OnceLock<Box<(Layout, [Layer; 2])>>,
}

impl Table {
    /// If it has none, the table with the other side to move has.
    pub fn has_distances(&self) -> bool {
        !self.layers[1].is_empty()
    }

    /// The stored outcome, which may be too low where a capture is the best move.
    pub fn outcome<R: Tabled>(&self, position: &R) -> Outcome {
        let (layout, [outcomes, _]) = self.open::<R>();
        let (block, cell) = split(layout.index_of(position));
        Outcome::ALL[usize::from(outcomes.read(block, || layout.cells(block), |it| it[cell]))]
    }

    /// The stored distance of a win or a loss that the moves which reset the count do not settle.
    pub fn distance<R: Tabled>(&self, position: &R) -> u8 {
        let (layout, [outcomes, distances]) = self.open::<R>();
        let (block, cell) = split(layout.index_of(position));
        let cells = || {
            let outcomes = outcomes.read(block, || layout.cells(block), |it| *it);
            cells_with_distance::<R>(layout, block, &outcomes)
        };
        distances.read(block, cells, |it| it[cell])
    }

    fn open<R: Tabled>(&self) -> &(Layout, [Layer; 2]) {
        self.open.get_or_init(|| {
            let layers = self.layers.map(|bytes| Layer::new(R::STEPS, bytes));
            Box::new((Layout::new::<R>(self.pieces.clone()), layers))
        })
    }
}

fn split(index: usize) -> (usize, usize) {
    (index / CELLS, index % CELLS)
}

/// The outcomes of a table, or its distances.
struct Layer {
    model: Model,
    /// The usual number of each block, and its coded cells if any differ.
    blocks: Vec<(u8, &'static [u8])>,
    decoded: Mutex<BTreeMap<usize, Box<Block>>>,
}

impl Layer {
    fn new(steps: [usize; 3], mut bytes: &'static [u8]) -> Layer {
        let weights = if bytes.is_empty() { bytes } else { take_run(&mut bytes) };
        let mut blocks = Vec::new();
        while let Some(&first) = bytes.split_off_first() {
            blocks.push((first / 2, if first % 2 == 1 { take_run(&mut bytes) } else { &[] }));
        }
        Layer { model: Model::new(steps, weights), blocks, decoded: Mutex::default() }
    }

    fn read<T>(
        &self,
        block: usize,
        cells: impl FnOnce() -> Cells,
        look: impl FnOnce(&Block) -> T,
    ) -> T {
        let (usual, coded) = self.blocks[block];
        if coded.is_empty() {
            return look(&[usual; CELLS]);
        }
        let mut decoded = self.decoded.lock().unwrap_or_else(PoisonError::into_inner);
        if decoded.len() > KEPT {
            decoded.clear();
        }
        look(
            decoded
                .entry(block)
                .or_insert_with(|| self.model.decode(coded, &cells(), usual).into()),
        )
    }
}
