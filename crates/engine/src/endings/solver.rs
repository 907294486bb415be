//! The retrograde solver, for both games.
//!
//! Each position first takes the best of its captures and pawn moves, which lead to positions that
//! are solved already. Wins and losses then spread backward along the reversible moves, the nearest
//! first, until the count of moves would draw the game. What they do not reach is drawn.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::marker::PhantomData;

use damier_rules::bits::indices;
use damier_rules::{Kind, Piece, Remark, Side};

use super::Tabled;
use super::layout::{CELLS, Layout, Material, Placing, each, seen_by};
use super::value::{Outcome, Value};

#[derive(Clone, Copy)]
pub struct Entry {
    /// While solving, the best value of the moves that are known.
    pub value: Value,
    /// The outcome of the best capture. There is none if the position is illegal or has only
    /// captures, and it is a loss if it has none.
    pub by_capture: Option<Outcome>,
    /// Whether its captures and the moves that reset the count give its distance by themselves.
    pub is_settled: bool,
    /// The reversible moves whose value is not known, times the position's weight. A position that
    /// they lead to takes off its own weight for each way back, which comes to the same sum.
    open: u16,
}

/// The solved positions of one material.
pub struct Solution {
    pub layout: Layout,
    pub entries: Vec<Entry>,
}

impl Solution {
    /// The distance of the furthest win.
    pub fn longest_win(&self) -> Option<u8> {
        let values = self.entries.iter().map(|entry| entry.value);
        values.filter(|value| value.outcome() == Outcome::Win).min().map(Value::distance)
    }
}

/// The `materials`, each after all that it can lead to.
pub fn in_order<R: Tabled>(mut materials: Vec<Vec<Piece>>) -> Vec<Vec<Piece>> {
    let pawns = |pieces: &[Piece]| pieces.iter().filter(|piece| piece.kind == R::PAWN).count();
    materials.sort_by_key(|pieces| (pieces.len(), pawns(pieces)));
    materials
}

/// A position: its table, and its index there.
type Place = (u32, u32);

#[derive(Default)]
pub struct Solver<R> {
    solutions: Vec<Solution>,
    by_material: BTreeMap<Material, usize>,
    game: PhantomData<R>,
}

impl<R: Tabled> Solver<R> {
    /// Solves `pieces` with either side to move, and gives both tables, or the one if the sides have
    /// the same pieces. What captures and promotions lead to must have been solved.
    pub fn solve(&mut self, pieces: &[Piece]) -> &[Solution] {
        let first = self.solutions.len();
        for side in Side::BOTH {
            self.add(pieces.iter().map(|&piece| seen_by(side, piece)).collect());
        }
        // The further the pawns have gone, the sooner a position is solved.
        let mut stages = BTreeMap::<_, Vec<Place>>::new();
        for (table, Solution { layout, .. }) in self.solutions.iter().enumerate().skip(first) {
            for block in 0..layout.blocks() {
                for index in each(layout.cells(block)).map(|cell| block * CELLS + cell) {
                    let stage = Reverse(advance::<R>(&layout.pieces, &layout.placing(index)));
                    stages.entry(stage).or_default().push((table as u32, index as u32));
                }
            }
        }
        stages.values().for_each(|stage| self.solve_stage(stage, first));
        &self.solutions[first..]
    }

    /// The value of a position that has been solved, with the count at zero.
    pub fn value(&self, position: &R) -> Value {
        let Some(&table) = self.by_material.get(&Material::on_board(position)) else {
            assert!(position.moves().is_empty(), "{position} has not been solved");
            return Value::WORST;
        };
        let Solution { layout, entries } = &self.solutions[table];
        // The index knows nothing of a capture en passant.
        let has_pawn = |side| position.placed(Kind::Pawn.of(side)) != 0;
        let is_en_passant = |&mv: &R::Move| position.remark(mv) == Some(Remark::EnPassant);
        if Side::BOTH.into_iter().all(has_pawn) && position.moves().iter().any(is_en_passant) {
            let moves = position.moves();
            return moves
                .iter()
                .map(|&mv| self.leading_to(&position.after(mv)))
                .fold(Value::WORST, Value::max);
        }
        entries[layout.index_of(position)].value
    }

    /// The value of the move that leads to `next`.
    fn leading_to(&self, next: &R) -> Value {
        let value = self.value(next);
        if next.count().plies == 0 {
            Value::new(!value.outcome(), 1)
        } else {
            value.a_ply_earlier()
        }
    }

    fn add(&mut self, mut pieces: Vec<Piece>) {
        let (material, all) = (Material::of(&pieces), pieces.clone());
        if self.by_material.contains_key(&material) {
            return;
        }
        // Like pieces go in the head, where the blocks of their other orders are saved.
        let number = |piece: Piece| all.iter().filter(|&&other| other == piece).count();
        pieces.sort_by_key(|&piece| Reverse((number(piece), piece.kind, piece.side)));
        let layout = Layout::new::<R>(pieces);
        let unknown = Entry { value: Value::DRAW, by_capture: None, is_settled: true, open: 0 };
        self.by_material.insert(material, self.solutions.len());
        self.solutions.push(Solution { entries: vec![unknown; layout.blocks() * CELLS], layout });
    }

    /// Solves positions that lead to each other by reversible moves. They are in the tables from
    /// `first` on.
    fn solve_stage(&mut self, stage: &[Place], first: usize) {
        // By distance, the wins and losses that have yet to be passed back.
        let (mut queues, mut limit) = (vec![Vec::new(); 128], 0);
        for &(table, index) in stage {
            let layout = &self.solutions[table as usize].layout;
            let placing = layout.placing(index as usize);
            let weight = layout.weight(&placing);
            let Some(position) = layout.position::<R>(&placing).filter(|_| weight > 0) else {
                continue;
            };
            limit = position.plies_to_draw();
            let entry = self.first_entry(&position, weight);
            if entry.is_decided() {
                queues[usize::from(entry.value.distance())].push((table, index));
            }
            self.solutions[table as usize].entries[index as usize] = entry;
        }
        let last = self.solutions.len() - 1;
        let mirrors = [(first, last), (last, first)].map(|(table, twin)| {
            let pieces = self.solutions[table].layout.pieces.iter();
            let swapped: Vec<_> = pieces.map(|&piece| seen_by(Side::Black, piece)).collect();
            (twin, self.solutions[twin].layout.places_in(&swapped))
        });
        for distance in 0..limit as u8 {
            for (table, index) in std::mem::take(&mut queues[usize::from(distance)]) {
                let Solution { layout, entries } = &self.solutions[table as usize];
                let value = entries[index as usize].value;
                // A win is queued again when a nearer one is found.
                if value.distance() == distance {
                    let (twin, places) = &mirrors[table as usize - first];
                    let (placing, mut swapped) =
                        (layout.placing(index as usize), Placing::default());
                    for (square, &place) in swapped.iter_mut().zip(places) {
                        *square = R::flipped(placing[place]);
                    }
                    let weight = layout.weight(&placing);
                    self.pass_back(*twin, swapped, value.a_ply_earlier(), weight, &mut queues);
                }
            }
        }
        for &(table, index) in stage {
            let entry = &mut self.solutions[table as usize].entries[index as usize];
            if !entry.is_decided() {
                entry.value = Value::DRAW;
            }
        }
    }

    /// What the moves that cannot be taken back say of a position.
    fn first_entry(&self, position: &R, weight: u16) -> Entry {
        let moves = position.moves();
        let (mut value, mut by_capture, mut open) = (Value::WORST, Outcome::Loss, 0);
        let (mut captures, mut resets, mut wins_by_reset) = (0, 0, false);
        if moves.is_empty() {
            value = Value::new(Outcome::at_the_end(position), 0);
        }
        for &mv in moves.iter() {
            if position.is_reversible(mv) {
                open += weight;
                continue;
            }
            let next = position.after(mv);
            let found = self.leading_to(&next).within(position.plies_to_draw());
            value = value.max(found);
            if !position.taken(mv).is_empty() {
                (captures, by_capture) = (captures + 1, by_capture.max(found.outcome()));
            }
            if next.count().plies == 0 {
                resets += 1;
                wins_by_reset |= found.outcome() == Outcome::Win;
            }
        }
        let by_capture = (captures < moves.len()).then_some(by_capture);
        Entry { value, by_capture, is_settled: wins_by_reset || resets == moves.len(), open }
    }

    /// Gives `value` to each reversible move of White's that leads to `placing`.
    fn pass_back(
        &mut self,
        table: usize,
        placing: Placing,
        value: Value,
        weight: u16,
        queues: &mut [Vec<Place>],
    ) {
        let Solution { layout, entries } = &mut self.solutions[table];
        let occupied = placing[..layout.pieces.len()].iter().fold(0, |set, at| set | 1 << at);
        for (place, &piece) in layout.pieces.iter().enumerate() {
            if piece.side == Side::Black || piece.kind == R::PAWN {
                continue;
            }
            let mut before = placing;
            for origin in indices(R::origins(piece, placing[place], occupied)) {
                before[place] = origin;
                let index = layout.index(&before);
                let entry = &mut entries[index];
                // With nothing open, the position is illegal or must capture.
                if entry.open == 0 {
                    continue;
                }
                let is_news = value > entry.value || entry.value.outcome() == Outcome::Loss;
                (entry.value, entry.open) = (entry.value.max(value), entry.open - weight);
                if is_news && entry.is_decided() {
                    queues[usize::from(entry.value.distance())].push((table as u32, index as u32));
                }
            }
        }
    }
}

impl Entry {
    fn is_decided(&self) -> bool {
        match self.value.outcome() {
            Outcome::Win => true,
            Outcome::Draw => false,
            Outcome::Loss => self.open == 0,
        }
    }
}

/// How many ranks the pawns stand from their own edges, in all.
fn advance<R: Tabled>(pieces: &[Piece], placing: &Placing) -> u8 {
    let pawns = pieces.iter().zip(placing).filter(|(piece, _)| piece.kind == R::PAWN);
    pawns.map(|(piece, &at)| R::square(piece.side.pick(at, R::flipped(at))).rank()).sum()
}
