//! The board as plain ASCII text, for a pipe or a screen reader.

use damier_rules::{GameKind, Kind, Side, Square};

use super::Scene;
use super::geometry::square_in;
use super::signs::signs;
use crate::tui::theme;

/// A diagram of `scene`, one line a rank, each ending in a newline.
///
/// Chess pieces are letters, capitals for White. Draughts squares show their number, then `w` or
/// `b` for a man and `W` or `B` for a king. Marked squares are in brackets, and a star is `*`.
pub fn plain(scene: &Scene, bottom: Side, letter: impl Fn(Kind) -> char) -> String {
    let game = scene.game;
    let row = |row: u8| (0..game.size()).map(move |column| square_in(game, bottom, column, row));
    let mut lines = Vec::new();
    for y in 0..game.size() {
        let squares: String = row(y).map(|square| square_text(scene, square, &letter)).collect();
        lines.push(match game {
            GameKind::Chess => format!("{} {squares}", square_in(game, bottom, 0, y).rank() + 1),
            GameKind::Draughts => squares,
        });
    }
    if game == GameKind::Chess {
        let files = row(0).map(|square| format!(" {} ", char::from(b'a' + square.file())));
        lines.push(format!("  {}", files.collect::<String>()));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn square_text(scene: &Scene, square: Square, letter: impl Fn(Kind) -> char) -> String {
    let (marks, piece) = (&scene.marks, scene.piece_at(square));
    let content = match piece {
        Some(piece) if piece.kind == Kind::Man => piece.side.pick('w', 'b'),
        Some(piece) if piece.kind == Kind::FlyingKing => piece.side.pick('W', 'B'),
        Some(piece) => theme::letter(piece, letter),
        None if marks.stars.contains(square) => '*',
        None if scene.game == GameKind::Draughts => ' ',
        None => '.',
    };
    let content = match scene.game {
        GameKind::Chess => content.to_string(),
        GameKind::Draughts if !square.is_dark() => "   ".to_owned(),
        GameKind::Draughts => format!("{:>2}{content}", scene.game.square_name(square)),
    };
    let marked = !signs(marks, square, piece.is_some()).is_empty()
        || marks.cursor == Some(square)
        || marks.arrows.iter().any(|&(from, to)| from == square || to == square);
    if marked { format!("[{content}]") } else { format!(" {content} ") }
}
