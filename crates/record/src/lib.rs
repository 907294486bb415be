//! A game with its variations and notes, and its files. This crate is internal to Damier.
//!
//! One streaming reader serves PGN and PDN. Bytes are decompressed in `unpack`, decoded in
//! `encoding`, buffered in `source` and cut into tokens in `token`. A [`Reader`] gathers one game
//! at a time as a [`RawGame`], from tokens or from a line of a `list` of positions. `reading`
//! chooses what an ambiguous game means and replays it: into a [`Summary`], which builds nothing,
//! or into a [`Record`], whose [`tree`] is shown, edited and written out again. `splice` puts an
//! edit back into its file.

mod builder;
mod by_game;
mod cell;
mod encoding;
mod fault;
mod game_file;
mod heading;
mod index;
mod language;
mod letters;
mod list;
mod outcome;
mod position;
mod raw;
mod reader;
mod reading;
mod record;
mod replay;
mod source;
mod splice;
mod tag_line;
mod tags;
mod token;
pub mod tree;
mod unpack;
mod variant;
mod word;
mod writer;

#[cfg(test)]
mod tests;

pub use by_game::{AnyPosition, ByGame};
pub use encoding::Encoding;
pub use fault::{Cause, Doubt, Fault, Limit, TwoReadings, Warning, WrittenMove};
pub use game_file::{GameFile, open};
pub use index::{Index, Page, Row, Searched, Sought, search_key};
pub use language::{ENGLISH, LANGUAGES, Language};
pub use outcome::Outcome;
pub use position::{Unplayable, game_of, pasted_game, read_diagram, read_position};
pub use raw::RawGame;
pub use reader::{Bookmark, Given, Reader, first_tags};
pub use reading::{Reading, Summary};
pub use record::{AnyRecord, Record};
pub use splice::{Unspliced, splice};
pub use tags::safe_char;
pub use tags::{SMALL_GAME, Tags, occasion, plain_comment};
pub use unpack::{MAX_RATIO, RATIO_ALLOWANCE};
