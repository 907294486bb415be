//! Any lines as typed moves of either game.
#![no_main]

use damier_rules::{Letters, chess, draughts};

libfuzzer_sys::fuzz_target!(|text: &str| {
    damier_fuzz::moves::<chess::Position>(text, Letters::English);
    damier_fuzz::moves::<chess::Position>(text, Letters::French);
    damier_fuzz::moves::<draughts::Position>(text, Letters::English);
});
