//! The ways in which an outside engine lets its user down.

use std::io;
use std::path::PathBuf;

/// Why a [`Player`](super::Player) or an [`Analyst`](super::Analyst) gave no answer. The built-in
/// ones never fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// This program could not be started.
    Launch(PathBuf, io::ErrorKind),
    /// It runs, but does not speak this game's protocol.
    Protocol,
    /// It did not answer in time.
    Timeout,
    /// It ended before it had answered.
    Exited,
    /// It answered with text that starts so, which is no legal move.
    IllegalMove(String),
}
