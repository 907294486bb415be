//! The computer: an opponent, hints, a coach and the look back at a game. This crate is internal
//! to Damier.
//!
//! One search serves both games, through [`Playable`]. What takes a [`Stop`] blocks, so it belongs
//! on a worker thread.
//!
//! A module imports only from the rows above its own:
//!
//! | Modules | Job |
//! | --- | --- |
//! | `score`, `budget`, `vectors`, `cues` | What a position is worth, what ends a search, wide arithmetic, the numbering of cues |
//! | `level`, `protocol`, `analysis` | Handicaps, UCI and Hub, the [`Analyst`] trait |
//! | `endings` | The retrograde solver, and the tables that it makes |
//! | `playable`, `player` | The [`Playable`] and [`Player`] traits |
//! | `chess`, `draughts`, `proof`, `material` | Each game's evaluation, forced wins and gains |
//! | `search` | The search, which is the built-in analyst: [`Engine`] |
//! | `choice` | Which move a person would play |
//! | `level_player`, `advice` | The built-in player; the coach, hints and the look back |
//! | `outside`, `small_game` | Other programs as engines; games with a goal of their own |

pub mod advice;
mod analysis;
mod budget;
pub mod chess;
pub mod choice;
mod cues;
pub mod draughts;
pub mod endings;
mod level;
mod level_player;
pub mod material;
mod outside;
mod playable;
mod player;
pub mod proof;
pub mod protocol;
pub mod score;
mod search;
pub mod small_game;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
mod vectors;

pub use analysis::{Analysis, Analyst, EngineFault, Limits, Line};
pub use budget::{Budget, Stop};
pub use level::Level;
pub use level_player::LevelPlayer;
pub use outside::{Engines, Outside, Program, analyst, end_engines, player};
pub use playable::{Playable, relative_rank};
pub use player::{Pace, Player, TimeLeft};
pub use search::Engine;
pub use small_game::{SmallGame, SmallGoal};
pub use vectors::Vectors;

#[cfg(test)]
mod tests;
