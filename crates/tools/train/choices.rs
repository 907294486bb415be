//! Fits the model of people's choices to their games, by the likelihood of the moves that they played.

use std::ops::Range;

use damier_engine::Vectors;
use damier_engine::choice::{
    CUES, Layers, Look, Model, Row, Viewer, WEIGHT_ONE, WIDTH, add_scaled, chances, dot, glances,
};
use fastrand::Rng;

use crate::adam::Adam;
use crate::rated_games::RatedGame;

/// Only the moves of players so rated are learnt.
const RATINGS: Range<u16> = 0..2000;
/// The last game in so many is not learnt, and shows how well the model does on new ones.
const HELD_OUT: usize = 25;
/// The share of positions that are shown with no earlier move, as a FEN is.
const WITHOUT_MOVES: f32 = 0.35;
/// The share that are shown with only the cues that draughts has too.
const WITHOUT_CHESS: f32 = 0.12;
const PASSES: usize = 5;
const BATCH: usize = 512;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.15;
/// A move that is less likely than this, and was not played, is not worth the time of its gradient.
const NEGLIGIBLE: f32 = 0.002;

/// A position, and which of its moves was played.
struct Sample {
    look: Look,
    played: usize,
}

/// The weights as the program reads them.
pub fn fit(games: &[RatedGame], rng: &mut Rng) -> Vec<u8> {
    let (learnt, held_out) = games.split_at(games.len() - games.len() / HELD_OUT);
    let (mut learnt, held_out) = (samples(learnt, rng), samples(held_out, rng));
    eprintln!("{} positions, and {} held out", learnt.len(), held_out.len());
    let mut model = Model { rows: vec![[0.0; WIDTH]; Model::ROWS] };
    model.rows[..CUES].as_flattened_mut().fill_with(|| (rng.f32() - 0.5) / 20.0);
    model.rows[CUES..].as_flattened_mut().fill_with(|| (rng.f32() - 0.5) / 3.0);
    let steps = PASSES * learnt.len().div_ceil(BATCH);
    let mut adam = Adam::new(Model::ROWS * WIDTH, steps, RATE, DECAY);
    let mut gradient = vec![[0.0; WIDTH]; Model::ROWS];
    for pass in 1..=PASSES {
        rng.shuffle(&mut learnt);
        for batch in learnt.chunks(BATCH) {
            gradient.fill([0.0; WIDTH]);
            Vectors::widest().run(
                #[inline(always)]
                |vectors| {
                    for sample in batch {
                        descend(vectors, &model, sample, &mut gradient);
                    }
                    adam.step(model.rows.as_flattened_mut(), gradient.as_flattened());
                },
            );
        }
        let seen = &learnt[..held_out.len().min(learnt.len())];
        eprintln!("pass {pass}: {}; held out, {}", report(&model, seen), report(&model, &held_out));
    }
    let byte = |weight: &f32| (libm::roundf(weight * WEIGHT_ONE) as i8).cast_unsigned();
    model.rows.as_flattened().iter().map(byte).collect()
}

fn samples(games: &[RatedGame], rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    for game in games {
        game.replay(|game, mv, rating| {
            if !RATINGS.contains(&rating) {
                return;
            }
            let (knows_game, saw_moves) = (rng.f32() >= WITHOUT_CHESS, rng.f32() >= WITHOUT_MOVES);
            let glances = glances(game);
            let played = glances.iter().position(|it| it.mv == mv).filter(|_| glances.len() > 1);
            let look = || Look::at(game, &glances, Viewer { rating, knows_game, saw_moves });
            samples.extend(played.map(|played| Sample { look: look(), played }));
        });
    }
    samples
}

/// Adds a sample's part to `gradient`.
#[inline(always)]
fn descend(vectors: Vectors, model: &Model, sample: &Sample, gradient: &mut [Row]) {
    let (moves, mut shared) = (model.layers(vectors, &sample.look), [0.0; WIDTH]);
    let mut chances = chances(&moves.iter().map(|layers| layers.logit).collect::<Vec<_>>());
    for (index, chance) in chances.iter_mut().enumerate() {
        *chance = if *chance < NEGLIGIBLE && index != sample.played { 0.0 } else { *chance };
    }
    // The slopes must still add up to zero, or all the logits would drift together.
    let total: f32 = chances.iter().sum();
    for (index, (cues, chance)) in sample.look.moves().zip(chances).enumerate() {
        let slope = chance / total - f32::from(index == sample.played);
        if slope != 0.0 {
            let back = back_propagate(model, &moves[index], slope, gradient);
            add_scaled(&mut shared, &back, 1.0);
            spread(&back, cues, gradient);
        }
    }
    spread(&shared, sample.look.position(), gradient);
}

/// Takes the `slope` of a logit through both layers, and gives that of the first one's sums.
#[inline(always)]
fn back_propagate(model: &Model, layers: &Layers, slope: f32, gradient: &mut [Row]) -> Row {
    add_scaled(&mut gradient[Model::OUTPUTS], &layers.first, slope);
    add_scaled(&mut gradient[Model::OUTPUTS + 1], &layers.second, slope);
    let (outputs, mut first, mut second) =
        (&model.rows[Model::OUTPUTS..], [0.0; WIDTH], [0.0; WIDTH]);
    for ((back, weight), &unit) in second.iter_mut().zip(&outputs[1]).zip(&layers.second) {
        *back = if unit > 0.0 { slope * weight } else { 0.0 };
    }
    add_scaled(&mut gradient[Model::BIASES], &second, 1.0);
    for (index, &unit) in layers.first.iter().enumerate() {
        if unit > 0.0 {
            add_scaled(&mut gradient[Model::LINKS + index], &second, unit);
            first[index] =
                slope * outputs[0][index] + dot(&model.rows[Model::LINKS + index], &second);
        }
    }
    first
}

#[inline(always)]
fn spread(back: &Row, cues: &[u16], gradient: &mut [Row]) {
    for &cue in cues {
        add_scaled(&mut gradient[usize::from(cue)], back, 1.0);
    }
}

/// The cross-entropy, and how often the likeliest move is the one that was played.
fn report(model: &Model, samples: &[Sample]) -> String {
    let (mut loss, mut matched) = (0.0, 0.0);
    for sample in samples {
        let chances = chances(&model.logits(&sample.look));
        loss -= f64::from(chances[sample.played]).ln();
        matched += f64::from(chances.iter().all(|&chance| chance <= chances[sample.played]));
    }
    let count = samples.len().max(1) as f64;
    format!("loss {:.3} and {:.1}% matched", loss / count, 100.0 * matched / count)
}
