//! Makes the file of a game's tables: solves each material, and writes it as small as it can.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use damier_rules::Piece;

use super::Tabled;
use super::file::{all_pieces, cells_with_distance, put_run};
use super::layout::{CELLS, Cells, Layout, Placing, each};
use super::model::{Block, Draft, Model};
use super::solver::{Entry, Solution, Solver, in_order};
use super::value::Outcome;

/// From how many blocks the size of a table is estimated, and its model trained.
const ESTIMATE: usize = 16;
const TRAINING: usize = 160;
const ANY: RangeInclusive<u8> = 0..=u8::MAX;

/// What was written for one material, with one side to move.
pub struct Packed {
    /// White is to move.
    pub pieces: Vec<Piece>,
    /// The distance of its furthest win.
    pub longest_win: Option<u8>,
    /// The bytes of its outcomes, and of its distances.
    pub sizes: [usize; 2],
}

/// The file of these `materials`, among which is all that each of them can lead to.
pub fn pack<R: Tabled>(materials: Vec<Vec<Piece>>, report: &mut dyn FnMut(Packed)) -> Vec<u8> {
    let (mut solver, mut file, all) = (Solver::<R>::default(), Vec::new(), all_pieces::<R>());
    for pieces in in_order::<R>(materials) {
        let solutions = solver.solve(&pieces);
        // Distances are kept for one side to move, and found for the other by trying each move.
        let plans: Vec<_> = solutions.iter().map(best_orders::<R>).collect();
        let keeper = (0..plans.len()).min_by_key(|&n| plans[n][1].0 - plans[n][0].0);
        for (n, (solution, plan)) in solutions.iter().zip(&plans).enumerate() {
            let has_distances = Some(n) == keeper;
            let order = &plan[usize::from(has_distances)].1;
            let layers = Source::new::<R>(solution, order.clone()).write::<R>(has_distances);
            let name = |piece| all.iter().take_while(|&other| other != piece).count() as u8;
            put_run(&mut file, &order.iter().map(name).collect::<Vec<_>>());
            layers.iter().for_each(|layer| put_run(&mut file, layer));
            let longest_win = solution.longest_win();
            report(Packed { pieces: order.clone(), longest_win, sizes: layers.map(|it| it.len()) });
        }
    }
    file
}

/// The estimated size and the order of the pieces that gives it: without distances, and with them.
fn best_orders<R: Tabled>(solution: &Solution) -> [(usize, Vec<Piece>); 2] {
    let groups: Vec<_> = solution.layout.pieces.chunk_by(PartialEq::eq).collect();
    let mut orders = BTreeSet::new();
    for last in 0..groups.len() {
        for before_last in 0..=last {
            let mut order: Vec<usize> = (0..groups.len()).collect();
            order.sort_by_key(|&group| (group == last, group == before_last));
            // A single piece at the end was tried already, with each of the others before it.
            if before_last < last || groups[last].len() > 1 {
                orders.insert(order.iter().flat_map(|&group| groups[group]).copied().collect());
            }
        }
    }
    let estimate = |order: Vec<Piece>| {
        let source = Source::new::<R>(solution, order.clone());
        let (blocks, sample) = (source.layout.blocks(), source.sample::<R>(ESTIMATE));
        let sizes = [0, 1].map(|layer| {
            let model = train::<R>(&sample, layer, 1);
            let mut bytes = Vec::new();
            sample.iter().for_each(|drafts| put_block(&mut bytes, &model, &drafts[layer]));
            bytes.len() * blocks / sample.len()
        });
        [(sizes[0], order.clone()), (sizes[0] + sizes[1], order)]
    };
    let estimates: Vec<_> = orders.into_iter().map(estimate).collect();
    [0, 1].map(|n| estimates.iter().map(|both| both[n].clone()).min().unwrap_or_default())
}

fn train<R: Tabled>(sample: &[[Draft; 2]], layer: usize, rounds: u32) -> Model {
    let drafts = sample.iter().map(|drafts| &drafts[layer]).filter(|draft| !is_uniform(draft));
    Model::trained(R::STEPS, &drafts.collect::<Vec<_>>(), rounds)
}

fn is_uniform(draft: &Draft) -> bool {
    draft.allowed.iter().all(|allowed| allowed.contains(&draft.usual))
}

fn put_block(layer: &mut Vec<u8>, model: &Model, draft: &Draft) {
    layer.push(2 * draft.usual + u8::from(!is_uniform(draft)));
    if !is_uniform(draft) {
        put_run(layer, &model.encode(draft));
    }
}

/// A solution, read with its pieces in another order.
struct Source<'a> {
    solution: &'a Solution,
    layout: Layout,
    places: Vec<usize>,
}

impl Source<'_> {
    fn new<R: Tabled>(solution: &Solution, order: Vec<Piece>) -> Source<'_> {
        let places = solution.layout.places_in(&order);
        Source { solution, layout: Layout::new::<R>(order), places }
    }

    fn write<R: Tabled>(&self, has_distances: bool) -> [Vec<u8>; 2] {
        let (sample, mut layers) = (self.sample::<R>(TRAINING), [Vec::new(), Vec::new()]);
        let kept = 0..=usize::from(has_distances);
        let models: Vec<Model> = kept.map(|layer| train::<R>(&sample, layer, 3)).collect();
        for (layer, model) in layers.iter_mut().zip(&models) {
            put_run(layer, &model.weights());
        }
        for block in 0..self.layout.blocks() {
            let entries = self.entries(block);
            let outcomes = self.outcomes(block, &entries);
            put_block(&mut layers[0], &models[0], &outcomes);
            if let Some(model) = models.get(1) {
                put_block(&mut layers[1], model, &self.distances::<R>(block, &entries, &outcomes));
            }
        }
        layers
    }

    /// The outcomes and the distances of some blocks, drawn from all over the table.
    fn sample<R: Tabled>(&self, size: usize) -> Vec<[Draft; 2]> {
        const PRIME: usize = 100_003;
        let drafts = |n| {
            let block = n * PRIME % self.layout.blocks();
            let entries = self.entries(block);
            let outcomes = self.outcomes(block, &entries);
            let distances = self.distances::<R>(block, &entries, &outcomes);
            [outcomes, distances]
        };
        (1..=size.min(self.layout.blocks())).map(drafts).collect()
    }

    /// The entry of each cell that will ever be read.
    fn entries(&self, block: usize) -> Vec<Option<Entry>> {
        let mut entries = vec![None; CELLS];
        for cell in each(self.layout.cells(block)) {
            let (placing, mut there) =
                (self.layout.placing(block * CELLS + cell), Placing::default());
            for (square, &place) in there.iter_mut().zip(&self.places) {
                *square = placing[place];
            }
            let entry = self.solution.entries[self.solution.layout.index(&there)];
            let is_read = entry.by_capture.is_some() && self.layout.weight(&placing) > 0;
            entries[cell] = is_read.then_some(entry);
        }
        entries
    }

    /// The reader tries the captures, so where one is best, any lower outcome will do.
    fn outcomes(&self, block: usize, entries: &[Option<Entry>]) -> Draft {
        let allowed = |entry: Entry| {
            let outcome = entry.value.outcome();
            (if entry.by_capture == Some(outcome) { 0 } else { outcome as u8 })..=outcome as u8
        };
        draft(self.layout.cells(block), entries.iter().map(|it| it.map_or(ANY, allowed)).collect())
    }

    fn distances<R: Tabled>(
        &self,
        block: usize,
        entries: &[Option<Entry>],
        outcomes: &Draft,
    ) -> Draft {
        let is_needed = |entry: &Entry| !entry.is_settled && entry.value.outcome() != Outcome::Draw;
        let exactly = |entry: Entry| entry.value.distance()..=entry.value.distance();
        let stored: Block = Model::new(R::STEPS, &[]).write_with(outcomes, |_, _| {});
        let allowed = entries.iter().map(|entry| entry.filter(is_needed).map_or(ANY, exactly));
        draft(cells_with_distance::<R>(&self.layout, block, &stored), allowed.collect())
    }
}

fn draft(cells: Cells, allowed: Vec<RangeInclusive<u8>>) -> Draft {
    let mut suited = [0; 128];
    for number in allowed.iter().filter(|&allowed| *allowed != ANY).cloned().flatten() {
        suited[usize::from(number)] += 1;
    }
    let usual = (0..128).rev().max_by_key(|&number| suited[usize::from(number)]).unwrap_or(0);
    Draft { cells, allowed, usual }
}
