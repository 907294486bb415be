//! A game at the table: move entry, touch-move, offers and clocks. Nothing here draws or words.

mod hand;
mod typed;

pub use hand::{Hand, Pointed};
pub use typed::{as_digits, read_typed};
