//! Any text as a position of either game.
#![no_main]

use damier_rules::{chess, draughts};

libfuzzer_sys::fuzz_target!(|text: &str| {
    damier_fuzz::fen::<chess::Position>(text);
    damier_fuzz::fen::<draughts::Position>(text);
});
