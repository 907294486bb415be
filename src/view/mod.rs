//! What every output shares: the scene and its marks, the vector drawing, the ASCII diagram,
//! and the wrapping of text.

mod ascii;
pub mod course;
pub mod drawing;
pub mod exercise;
mod marks;
pub mod notes;
pub mod rulebook;
#[cfg(test)]
pub mod samples;
mod scene;
mod worksheet;
mod wrapping;

pub use ascii::ascii_diagram;
pub use marks::{
    Marks, Sign, SignalColour, Tint, arrows, mark_route, move_marks, position_marks, refusal_marks,
};
pub use scene::{Arrow, BoardPoint, Floating, Meaning, Scene, square_in};
pub use worksheet::Sheet;
pub use wrapping::{height, padded, shorten, width, wrap};
