//! Solves the small endings of a game, and writes the tables that the engine ships.

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use damier_engine::endings::{Packed, make};
use damier_rules::{GameKind, Side};

#[derive(Parser)]
enum Tables {
    /// Write crates/engine/src/chess/tables.bin
    Chess,
    /// Write crates/engine/src/draughts/tables.bin
    Draughts,
}

fn main() -> Result<()> {
    let (game, folder) = match Tables::parse() {
        Tables::Chess => (GameKind::Chess, "chess"),
        Tables::Draughts => (GameKind::Draughts, "draughts"),
    };
    println!("to move\tagainst\tlongest win, in plies\tbytes of outcomes\tbytes of distances");
    let file = make(game, &mut |Packed { pieces, longest_win, sizes: [outcomes, distances] }| {
        let [white, black] = Side::BOTH.map(|side| {
            let own = pieces.iter().filter(|piece| piece.side == side);
            own.map(|piece| format!("{:?}", piece.kind)).collect::<Vec<_>>().join(" ")
        });
        println!("{white}\t{black}\t{}\t{outcomes}\t{distances}", longest_win.unwrap_or(0));
    });
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/src");
    std::fs::write(source.join(folder).join("tables.bin"), &file)?;
    println!("{} bytes in all", file.len());
    Ok(())
}
