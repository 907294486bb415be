//! Sets up each game of a PGN file, plays its main line, and counts the games and the faults.

use std::fs::File;
use std::io;
use std::ops::ControlFlow;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

struct Checker;

impl Visitor for Checker {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    /// Whether the game is sound.
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool, Option<Chess>> {
        ControlFlow::Continue(None)
    }

    fn tag(&mut self, start: &mut Option<Chess>, name: &[u8], value: RawTag) -> ControlFlow<bool> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).ok();
            *start = fen.and_then(|fen| fen.into_position(CastlingMode::Standard).ok());
            if start.is_none() {
                return ControlFlow::Break(false);
            }
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Option<Chess>) -> ControlFlow<bool, Chess> {
        ControlFlow::Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<bool> {
        let Ok(mv) = written.san.to_move(position) else { return ControlFlow::Break(false) };
        position.play_unchecked(mv);
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) -> bool {
        std::hint::black_box(position);
        true
    }
}

fn main() -> io::Result<()> {
    let path = std::env::args_os().nth(1).ok_or(io::ErrorKind::InvalidInput)?;
    let (mut reader, mut games, mut faults) = (Reader::new(File::open(path)?), 0, 0);
    while let Some(is_sound) = reader.read_game(&mut Checker)? {
        (games, faults) = (games + 1, faults + u32::from(!is_sound));
    }
    println!("{games} games checked, {faults} faults.");
    Ok(())
}
