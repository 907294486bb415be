//! Any bytes as a file of games.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| damier_fuzz::records(file));
