//! The commands and the options that hold everywhere.
//!
//! Help is not written here: `help.rs` takes it from the language files.

use clap::{Parser, Subcommand};

use super::{ask, best, check, export, values};
use crate::text::Lang;

#[derive(Parser)]
#[command(name = "damier", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true, value_name = "en|fr", value_parser = values::lang(), overrides_with = "lang")]
    pub lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Command {
    Moves(ask::Moves),
    Why(ask::Why),
    Check(check::Check),
    Export(export::Selection),
    Perft(ask::Perft),
    Best(best::Best),
}
