//! Pictures on a terminal: whether it shows them, how they are sent, and which parts to send.

mod cell_size;
mod display;
mod protocol;
mod sixel;
mod support;
mod tiles;

pub use display::Display;
pub use protocol::{DELETE_ALL, Protocol};
use ratatui::layout::Size;
pub use support::{Answer, QUESTIONS, RECEIPT_QUESTION, SIZE_QUESTIONS, Support};
pub use tiles::Picture;

/// How a terminal is sent pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// The size of a cell, in pixels.
    pub cell: Size,
    /// Whether the terminal has said that it shows them. If not, the player has insisted.
    pub is_confirmed: bool,
}

impl Graphics {
    /// The width and the height of so many `cells`, in pixels.
    pub fn pixels(self, cells: Size) -> (u32, u32) {
        let times = |count: u16, side: u16| u32::from(count) * u32::from(side);
        (times(cells.width, self.cell.width), times(cells.height, self.cell.height))
    }
}
