//! Damier: chess and international draughts for two people at one terminal.
//!
//! This crate holds input and output only. What the program does is decided in `damier-app`.

mod charset;
mod cli;
mod plain;
mod play_time;
mod signals;
mod tui;
mod view;

fn main() -> std::process::ExitCode {
    cli::run()
}
