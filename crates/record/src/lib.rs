//! A game with its variations and notes, and its files. This crate is internal to Damier.
//!
//! PGN and PDN: one streaming tokenizer, two dialects.
//!
//! Bytes are unpacked in `unpack`, become text in `source`, and tokens in `token`. A [`Reader`]
//! gathers one game at a time as a [`RawGame`], from tokens or from a line of a `list` of
//! positions. `reading` decides what a loose one means and replays it: into a [`Summary`], which
//! builds nothing, or into a [`Record`], the tree that is shown and written out again. What does
//! not add up comes back as a [`Warning`]. `splice` and `patch` put an edit back into its file.

mod builder;
mod by_game;
mod cell;
mod comment;
mod dialect;
mod encoding;
mod epd;
mod fast_path;
mod fault;
mod game_file;
mod heading;
mod index;
mod language;
mod letters;
mod limits;
mod list;
mod loose;
mod outcome;
mod patch;
mod position;
mod raw;
mod reader;
mod reading;
mod record;
mod replay;
mod score;
mod source;
mod spelled;
mod splice;
mod stride;
mod tag_line;
mod tags;
mod token;
pub mod tree;
mod unpack;
mod unplayed;
mod variant;
mod warning;
mod word;
mod writer;

#[cfg(test)]
mod tests;

pub use by_game::ByGame;
pub use encoding::Encoding;
pub use fault::{AnyPosition, Cause, Fault, WrittenMove};
pub use game_file::{GameFile, open};
pub use index::{Index, Page, Row, search_key};
pub use language::{ENGLISH, LANGUAGES, Language};
pub use limits::Limit;
pub use outcome::Outcome;
pub use position::{Unplayable, pasted_game, read_diagram, read_position};
pub use raw::RawGame;
pub use reader::{Bookmark, Given, Reader, first_tags};
pub use reading::{Reading, Summary};
pub use record::{AnyRecord, Record};
pub use splice::{Unspliced, splice};
pub use tags::{SMALL_GAME, Tags, occasion, plain_comment};
pub use unpack::{MAX_RATIO, RATIO_ALLOWANCE};
pub use warning::{Doubt, TwoReadings, Warning};
