//! A program in the system's pseudo-terminal.

#[cfg(windows)]
mod conpty;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::Pty;
#[cfg(windows)]
pub use windows::Pty;
