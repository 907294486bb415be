//! Tests of the computer. Each is bounded by nodes, never by time.

mod analysis;
mod choice;
mod endings;
mod evaluation;
#[cfg(unix)]
mod outside;
mod play;
