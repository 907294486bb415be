//! The board as plain ASCII text, for a pipe or a screen reader.

use damier_rules::{GameKind, Kind, Letters, Side, Square};

use super::{Scene, square_in};

/// A diagram of `scene`, one line a rank, each ending in a newline.
///
/// Chess pieces are letters, capitals for White. Draughts squares show their number, then `w` or
/// `b` for a man and `W` or `B` for a king. Marked squares are in brackets, and a star is `*`.
pub fn ascii_diagram(scene: &Scene, bottom: Side, letters: Letters) -> String {
    let game = scene.game;
    let row = |row: u8| (0..game.size()).map(move |column| square_in(game, bottom, column, row));
    let mut lines = Vec::new();
    for y in 0..game.size() {
        let squares: String = row(y).map(|square| square_text(scene, square, letters)).collect();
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

fn square_text(scene: &Scene, square: Square, letters: Letters) -> String {
    let (marks, piece) = (&scene.marks, scene.piece_at(square));
    let content = match piece {
        Some(piece) if piece.kind == Kind::Man => piece.side.pick('w', 'b'),
        Some(piece) if piece.kind == Kind::FlyingKing => piece.side.pick('W', 'B'),
        Some(piece) => letters.of_piece(piece),
        None if marks.stars.contains(square) => '*',
        None if scene.game == GameKind::Draughts => ' ',
        None => '.',
    };
    let content = match scene.game {
        GameKind::Chess => content.to_string(),
        GameKind::Draughts if !square.is_dark() => "   ".to_owned(),
        GameKind::Draughts => format!("{:>2}{content}", scene.game.square_name(square)),
    };
    if marks.include(square) { format!("[{content}]") } else { format!(" {content} ") }
}
