//! The viewer: a recorded game to step through, and the list of a file's games.

mod drawing;
mod index;
mod listing;
mod notes;
mod page;
mod replay;
mod score;
mod walk;

#[cfg(test)]
mod tests;

pub use index::Origin;

use super::{Context, Go, Screen};
use crate::record::{AnyRecord, Fault};
use crate::text::{record, say};
use listing::Listing;
use replay::Replay;

/// The viewer on one game, at its start.
pub fn of(record: AnyRecord) -> Box<dyn Screen> {
    match record {
        AnyRecord::Chess(record) => Box::new(Replay::new(record)),
        AnyRecord::Draughts(record) => Box::new(Replay::new(record)),
    }
}

/// The viewer on a file's only game, or the list of its games with `first` opened over it.
pub fn open(origin: Origin, first: Option<AnyRecord>) -> Result<Box<dyn Screen>, Fault> {
    Ok(match origin.only_game()? {
        Some(record) => of(record),
        None => Box::new(Listing::new(origin, first.map(of))),
    })
}

/// Opens pasted text: games in the viewer, a FEN as a new game. Otherwise it says what is wrong.
pub fn pasted(text: &str, cx: &mut Context) -> Go {
    let text = text.trim();
    let is_fen = looks_like_fen(text);
    let game = if is_fen { format!("[FEN \"{}\"]", text.trim_matches('"')) } else { text.into() };
    let origin = Origin::text(say!(cx.lang, "viewer-pasted"), game.into_bytes());
    let opened = match origin.only_game() {
        Ok(Some(AnyRecord::Chess(record))) if is_fen => Ok(replay::play_from(record.start, cx)),
        Ok(Some(AnyRecord::Draughts(record))) if is_fen => Ok(replay::play_from(record.start, cx)),
        _ => open(origin, None),
    };
    opened.map(Go::Push).unwrap_or_else(|fault| {
        cx.notice = Some(record::pasted_fault(cx.lang, &fault));
        Go::Stay
    })
}

/// Whether `text` is one line that opens with ranks, or with the side to move and a colon.
fn looks_like_fen(text: &str) -> bool {
    let first = text.trim_start_matches('"').split_whitespace().next().unwrap_or_default();
    let has_ranks = first.matches('/').count() >= 4 && !first.contains([':', '.']);
    let has_turn = matches!(first.as_bytes(), [b'W' | b'B' | b'w' | b'b', b':', ..]);
    (has_ranks || has_turn) && !text.contains(['\n', '\r'])
}
