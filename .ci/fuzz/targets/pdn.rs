//! Any bytes as the rest of a draughts file.
#![no_main]

libfuzzer_sys::fuzz_target!(|rest: &[u8]| {
    damier_fuzz::records(&[b"[GameType \"20\"]\n", rest].concat());
});
