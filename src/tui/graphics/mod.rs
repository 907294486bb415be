//! Pictures on a terminal: whether it shows them, how they are sent, and which parts to send.

mod cell_size;
mod mosaics;
mod protocol;
mod support;
mod tiles;

pub use protocol::{DELETE_ALL, Protocol};
use ratatui::layout::Size;
pub use support::{ACK_QUERY, CAPABILITY_QUERIES, QueryReply, SIZE_QUERIES, Support};
pub use tiles::{Picture, ShownTiles};

/// How a terminal is sent pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// The size of a cell, in pixels.
    pub cell: Size,
    /// Whether the terminal has said that it shows pictures. If not, the settings force them.
    pub is_confirmed: bool,
}

impl Graphics {
    /// The width and the height of so many `cells`, in pixels.
    pub fn pixels(self, cells: Size) -> (u32, u32) {
        let times = |count: u16, side: u16| u32::from(count) * u32::from(side);
        (times(cells.width, self.cell.width), times(cells.height, self.cell.height))
    }
}
