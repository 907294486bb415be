//! Damier: chess and international draughts for two people at one terminal.

/// Evaluates `$body` with `$rules` naming the position type of a `GameKind`. This is how a
/// game chosen at run time becomes a type.
macro_rules! with_rules {
    ($game:expr, $rules:ident => $body:expr) => {
        match $game {
            damier_rules::GameKind::Chess => {
                type $rules = damier_rules::chess::Position;
                $body
            }
            damier_rules::GameKind::Draughts => {
                type $rules = damier_rules::draughts::Position;
                $body
            }
        }
    };
}

/// Evaluates `$body` with `$table` bound to the table of either game in an `AnyTable`.
macro_rules! with_table {
    ($any:expr, $table:ident => $body:expr) => {
        match $any {
            $crate::table::AnyTable::Chess($table) => $body,
            $crate::table::AnyTable::Draughts($table) => $body,
        }
    };
}

mod cli;
mod computer;
mod learn;
mod plain;
mod play_time;
mod record;
mod signals;
mod store;
mod table;
mod text;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
