//! The other move generators: cozy-chess is linked, and `dame` is run from outside.

use std::hint::black_box;
use std::process::Command;

use cozy_chess::Board;

use crate::race::{Lap, time};

/// Makes the benchmark run [`cozy`] alone, and print its lap.
pub const COZY_FLAG: &str = "--cozy";

pub fn cozy(fen: &str, depth: u32) -> Lap {
    let board: Board = fen.parse().expect("a legal position");
    time(|| cozy_leaves(black_box(&board), depth))
}

/// Like Damier's, this perft counts the last ply in bulk and has no hash table.
fn cozy_leaves(board: &Board, depth: u32) -> u64 {
    let mut leaves = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            leaves += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                leaves += cozy_leaves(&next, depth - 1);
            }
            false
        });
    }
    leaves
}

/// Runs [`cozy`] in a second build of this benchmark, made for this very processor.
pub fn native_cozy(fen: &str, depth: u32) -> Lap {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["bench", "--quiet", "--package", "damier-rules", "--bench", "speed"]);
    cargo.args(["--target-dir", concat!(env!("CARGO_TARGET_TMPDIR"), "/native")]);
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        cargo.args(["--features", "cozy-chess/pext"]);
    }
    cargo.env("RUSTFLAGS", "-C target-cpu=native");
    let output = cargo.args(["--", COZY_FLAG, fen, &depth.to_string()]).output().expect("cargo");
    let printed = String::from_utf8_lossy(&output.stdout);
    let lap = printed.trim().split_once(' ').and_then(|(count, seconds)| {
        Some(Lap { count: count.parse().ok()?, seconds: seconds.parse().ok()? })
    });
    lap.unwrap_or_else(|| panic!("no native build: {}", String::from_utf8_lossy(&output.stderr)))
}

/// Runs `dame perft` on the start position, if it is installed.
pub fn dame(depth: u32) -> Option<Lap> {
    let lap = time(|| {
        let output = Command::new("dame").args(["perft", &depth.to_string()]).output();
        output.ok().and_then(|output| leaves(&String::from_utf8_lossy(&output.stdout))).unwrap_or(0)
    });
    (lap.count > 0).then_some(lap)
}

fn leaves(printed: &str) -> Option<u64> {
    printed.lines().last()?.split_whitespace().find_map(|word| word.parse().ok())
}
