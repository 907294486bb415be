//! Fits the weights of the rating to people's, by ridge regression on their logarithms.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use damier_app::learn::puzzles::from_record;
use damier_app::learn::puzzles::grade::{COUNT, features};
use damier_engine::advice::motifs;
use damier_record::{self as record, AnyRecord, Reader};
use fastrand::Rng;

const FOLDS: usize = 10;
const SHUFFLES: usize = 5;

#[derive(clap::Args)]
pub struct Fit {
    /// Rows of Lichess's puzzle database
    rows: PathBuf,
    /// The Rust file to write
    output: PathBuf,
    /// How strongly the weights are drawn to zero, in rows
    #[arg(long, default_value_t = 120.0)]
    ridge: f64,
}

#[derive(Clone)]
struct Sample {
    features: [f64; COUNT],
    rating: f64,
}

struct Model {
    base: f64,
    weights: [f64; COUNT],
}

impl Fit {
    pub fn run(&self) -> Result<()> {
        let (mut samples, mut names) = (Vec::new(), [""; COUNT]);
        for record in Reader::new(record::open(&self.rows)?) {
            let Ok(AnyRecord::Chess(record)) = record else { continue };
            let rating = record.tags.get("Rating").context("a row has no rating")?.parse()?;
            let puzzle = from_record(&record, Some(1), 0).map_err(|why| anyhow!("{why:?}"))?;
            let (start, line) = (&puzzle.start, &puzzle.solution);
            let named = features(start, line, &motifs(start, line));
            names = named.map(|(name, _)| name);
            samples.push(Sample { features: named.map(|(_, value)| value.into()), rating });
        }
        let model = Model::fit(&samples, self.ridge);
        let fitted: Vec<_> = samples.iter().map(|it| (model.rate(it), it.rating)).collect();
        println!(
            "{} rows; rank correlation {:.3} on those fitted",
            samples.len(),
            spearman(&fitted)
        );
        let unseen = self.cross_validate(samples);
        let error = mean(unseen.iter().map(|(ours, theirs)| (ours - theirs).abs()));
        println!("{:.3} on those left out, with a mean error of {error:.0}", spearman(&unseen));
        Ok(fs::write(&self.output, model.source(names)?)?)
    }

    /// Our rating and people's for each sample, by models that were fitted without it.
    fn cross_validate(&self, mut samples: Vec<Sample>) -> Vec<(f64, f64)> {
        let (mut rng, mut pairs) = (Rng::with_seed(1), Vec::new());
        let fold = samples.len() / FOLDS;
        for _ in 0..SHUFFLES {
            rng.shuffle(&mut samples);
            for _ in 0..FOLDS {
                let model = Model::fit(&samples[fold..], self.ridge);
                pairs.extend(samples[..fold].iter().map(|it| (model.rate(it), it.rating)));
                samples.rotate_left(fold);
            }
        }
        pairs
    }
}

impl Model {
    /// Solves the normal equations of the centred features by Gauss-Seidel. Each weight is
    /// penalised by the spread of its feature, so that units do not matter.
    fn fit(samples: &[Sample], ridge: f64) -> Model {
        let means: [f64; COUNT] =
            std::array::from_fn(|i| mean(samples.iter().map(|it| it.features[i])));
        let level = mean(samples.iter().map(|it| it.rating.ln()));
        let (mut gram, mut moments) = ([[0.0; COUNT]; COUNT], [0.0; COUNT]);
        for sample in samples {
            let centred: [f64; COUNT] = std::array::from_fn(|i| sample.features[i] - means[i]);
            for i in 0..COUNT {
                moments[i] += centred[i] * (sample.rating.ln() - level);
                for j in 0..COUNT {
                    gram[i][j] += centred[i] * centred[j];
                }
            }
        }
        let mut weights = [0.0; COUNT];
        for i in (0..COUNT).cycle().take(300 * COUNT).filter(|&i| gram[i][i] > 0.0) {
            weights[i] = 0.0;
            let own = gram[i][i] * (1.0 + ridge / samples.len() as f64);
            weights[i] = (moments[i] - dot(&gram[i], &weights)) / own;
        }
        Model { base: level - dot(&means, &weights), weights }
    }

    fn rate(&self, sample: &Sample) -> f64 {
        (self.base + dot(&sample.features, &self.weights)).exp()
    }

    fn source(&self, names: [&str; COUNT]) -> Result<String> {
        let mut text = format!(
            "//! Written by `puzzles fit`, from rows of the Lichess puzzle database (CC0).\n\n\
             pub const BASE: f32 = {:.1};\n\n#[rustfmt::skip]\n\
             pub const WEIGHTS: [f32; {COUNT}] = [\n",
            self.base.exp()
        );
        for (name, weight) in names.into_iter().zip(self.weights) {
            writeln!(text, "    {:6.1}, // {name}", 1000.0 * weight)?;
        }
        Ok(text + "];\n")
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// The correlation of the ranks. Equal values share theirs.
fn spearman(pairs: &[(f64, f64)]) -> f64 {
    let centred_ranks = |values: Vec<f64>| -> Vec<f64> {
        let mut sorted = values.clone();
        sorted.sort_by(f64::total_cmp);
        let twice = |value: f64| {
            sorted.partition_point(|&it| it < value) + sorted.partition_point(|&it| it <= value)
        };
        values.iter().map(|&value| twice(value) as f64 - values.len() as f64).collect()
    };
    let (ours, theirs) = pairs.iter().copied().unzip();
    let (ours, theirs) = (centred_ranks(ours), centred_ranks(theirs));
    dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt()
}
