//! What Damier knows of games beyond their rules: records, the table and the computer.
//!
//! This crate is internal, and any release may change all of it. It holds no sentence and touches
//! no terminal. It is built for speed, where the program above it is built for size.

#[macro_use]
pub mod by_game;
pub mod computer;
pub mod record;
pub mod sort;
pub mod table;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod threads;
pub mod tree;
