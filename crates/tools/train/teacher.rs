//! The evaluation that the chess network learns to imitate: the large network of Stockfish 15.1.
//!
//! Stockfish exports its weights and they are computed here, since asking it for each position
//! would be twenty times as slow. Every run first checks a few results against its own.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use damier_engine::chess::network::{Planes, orientation, planes};
use damier_engine::score::{Score, UNIT};
use damier_rules::bits::indices;
use damier_rules::chess::Position;
use damier_rules::{Rules, Side};

/// Another version has another network.
const VERSION: &str = "Stockfish 15.1";
/// The first layer's size, as one side sees the board.
const WIDTH: usize = 1_024;
/// For each square of the king on its half of the board: ten kinds of piece, and either king.
const INPUTS: usize = 32 * 11 * 64;
/// There are so many sets of upper layers. The number of pieces chooses one.
const STAGES: usize = 8;
/// The output that Stockfish shows as one pawn.
const PAWN: i32 = 361;

pub struct Teacher {
    weights: Vec<[i16; WIDTH]>,
    /// What each input adds straight to the output, by stage.
    shortcuts: Vec<[i32; STAGES]>,
    stacks: Vec<Stack>,
    /// By side and by the square of its king.
    views: Vec<View>,
}

/// The first layer for the position that was seen last.
#[derive(Clone)]
struct View {
    layer: [i16; WIDTH],
    shortcut: [i32; STAGES],
    planes: Planes,
}

struct Stack {
    first: Dense<WIDTH, 16>,
    second: Dense<32, 32>,
    last: Dense<32, 1>,
}

struct Dense<const IN: usize, const OUT: usize> {
    biases: [i32; OUT],
    weights: [[i16; IN]; OUT],
}

impl Teacher {
    /// Has `stockfish` write its network to `path`, and reads it.
    pub fn export(path: &Path) -> Result<Teacher> {
        ask(&format!("export_net {}", path.display()))?;
        let mut teacher = Teacher::read(&std::fs::read(path)?).context("the network is cut")?;
        for fen in [
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 0 1",
            "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
            "2kr4/pp3ppp/2n5/8/8/1Q6/P4PPP/6K1 w - - 0 1",
        ] {
            let position: Position = fen.parse()?;
            let answer = ask(&format!("position fen {fen}\neval"))?;
            let (_, rest) = answer.split_once("\nNNUE evaluation").context("no evaluation")?;
            let pawns: f32 = rest.split_whitespace().next().unwrap_or_default().parse()?;
            let ours = (teacher.output(&position) * position.turn().pick(1, -1)) as f32;
            ensure!((ours / PAWN as f32 - pawns).abs() < 0.01, "{fen} is misjudged");
        }
        Ok(teacher)
    }

    fn read(bytes: &[u8]) -> Option<Teacher> {
        let mut file = Reader(bytes);
        let [_version, _checksum, description] = file.row(u32::from_le_bytes)?;
        file.0 = file.0.get(description as usize + 4..)?;
        let biases = file.row(i16::from_le_bytes)?;
        Some(Teacher {
            weights: (0..INPUTS).map(|_| file.row(i16::from_le_bytes)).collect::<Option<_>>()?,
            shortcuts: (0..INPUTS).map(|_| file.row(i32::from_le_bytes)).collect::<Option<_>>()?,
            stacks: (0..STAGES).map(|_| file.stack()).collect::<Option<_>>()?,
            views: vec![View { layer: biases, shortcut: [0; STAGES], planes: [0; 12] }; 2 * 64],
        })
    }

    /// The score of the side to move. As in Stockfish, it counts for more with more pieces left.
    pub fn score(&mut self, position: &Position) -> Score {
        let officers = planes(position)[2..10].iter().map(|set| set.count_ones()).sum::<u32>();
        self.output(position) * (1_076 + 22 * officers as i32) / 1_024 * UNIT / PAWN
    }

    fn output(&mut self, position: &Position) -> i32 {
        let planes = planes(position);
        let stage = (planes.iter().map(|set| set.count_ones()).sum::<u32>() as usize - 1) / 4;
        let (mut paired, mut shortcuts) = ([0; WIDTH], [0; 2]);
        for (half, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let view = self.view(position, side);
            let (left, right) = view.layer.split_at(WIDTH / 2);
            for ((pair, a), b) in paired[half * WIDTH / 2..].iter_mut().zip(left).zip(right) {
                *pair = ((*a).clamp(0, 127) * (*b).clamp(0, 127)) >> 7;
            }
            shortcuts[half] = view.shortcut[stage];
        }
        ((shortcuts[0] - shortcuts[1]) / 2 + self.stacks[stage].output(&paired)) / 16
    }

    fn view(&mut self, position: &Position, side: Side) -> &View {
        let (planes, orientation) = (planes(position), orientation(position, side));
        let king = planes[10 + side as usize].trailing_zeros() as u8;
        let seen = usize::from(king ^ orientation);
        let first = (31 - (seen / 8 * 4 + seen % 4)) * 11 * 64;
        let view = &mut self.views[side as usize * 64 + usize::from(king)];
        for (plane, (old, new)) in view.planes.into_iter().zip(planes).enumerate() {
            for at in indices(old ^ new) {
                let kind = (plane ^ side as usize).min(10);
                let input = first + kind * 64 + usize::from(at ^ orientation);
                let sign = if new >> at & 1 == 1 { 1 } else { -1 };
                for (sum, weight) in view.layer.iter_mut().zip(&self.weights[input]) {
                    *sum = sum.wrapping_add(sign * weight);
                }
                for (sum, weight) in view.shortcut.iter_mut().zip(self.shortcuts[input]) {
                    *sum += i32::from(sign) * weight;
                }
            }
        }
        view.planes = planes;
        view
    }
}

impl Stack {
    /// Fifteen outputs of the first layer feed the next, both squared and as they are. The
    /// sixteenth is added straight to the result.
    fn output(&self, inputs: &[i16; WIDTH]) -> i32 {
        let clipped = |sum: i32| (sum >> 6).clamp(0, 127) as i16;
        let [units @ .., skip] = self.first.sums(inputs);
        let mut both = [0; 32];
        for (unit, sum) in units.into_iter().enumerate() {
            both[unit] = (i64::from(sum).pow(2) >> 19).min(127) as i16;
            both[units.len() + unit] = clipped(sum);
        }
        let [sum] = self.last.sums(&self.second.sums(&both).map(clipped));
        sum + skip * (600 * 16) / (127 * 64)
    }
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    fn sums(&self, inputs: &[i16; IN]) -> [i32; OUT] {
        std::array::from_fn(|unit| {
            let products = self.weights[unit].iter().zip(inputs);
            self.biases[unit] + products.map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>()
        })
    }
}

/// What is left to read of the file.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn row<T, const SIZE: usize, const N: usize>(
        &mut self,
        decode: impl Fn([u8; SIZE]) -> T,
    ) -> Option<[T; N]> {
        let (numbers, _) = self.0.split_off(..SIZE * N)?.as_chunks();
        Some(std::array::from_fn(|index| decode(numbers[index])))
    }

    fn stack(&mut self) -> Option<Stack> {
        let [_checksum] = self.row(u32::from_le_bytes)?;
        Some(Stack { first: self.dense()?, second: self.dense()?, last: self.dense()? })
    }

    fn dense<const IN: usize, const OUT: usize>(&mut self) -> Option<Dense<IN, OUT>> {
        let mut dense = Dense { biases: self.row(i32::from_le_bytes)?, weights: [[0; IN]; OUT] };
        for weights in &mut dense.weights {
            *weights = self.row(|byte| i8::from_le_bytes(byte).into())?;
        }
        Some(dense)
    }
}

/// All that Stockfish says to `commands`.
fn ask(commands: &str) -> Result<String> {
    let child = Command::new("stockfish").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.context("cannot run stockfish")?;
    writeln!(child.stdin.take().context("no input")?, "{commands}")?;
    let answer = String::from_utf8(child.wait_with_output()?.stdout)?;
    let banner = answer.lines().next().unwrap_or_default();
    ensure!(banner.starts_with(VERSION), "{VERSION} is needed, not {banner}");
    Ok(answer)
}
