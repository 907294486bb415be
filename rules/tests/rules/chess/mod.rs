//! Chess, rule by rule.

mod castling;
mod checks;
mod endings;
mod moves;
mod reading;
mod refusals;
mod setup;

use damier_rules::chess::Position;
use damier_rules::{GameKind, Letters, Rules, Side, Square};

/// The position that is drawn, with White's pieces in capitals. A king and a rook that stand at
/// home may castle.
#[track_caller]
fn diagram(turn: Side, drawing: &str) -> Position {
    let signs: Vec<char> = drawing.chars().filter(|sign| !sign.is_whitespace()).collect();
    assert_eq!(signs.len(), 64);
    let pieces = (0..).zip(signs).filter_map(|(n, sign)| {
        let is_named = |&&kind: &&_| Letters::English.of(kind) == sign.to_ascii_uppercase();
        let kind = GameKind::Chess.kinds().iter().find(is_named)?;
        let side = if sign.is_uppercase() { Side::White } else { Side::Black };
        Some((Square::new(n % 8, 7 - n / 8)?, kind.of(side)))
    });
    Position::from_pieces(turn, &pieces.collect::<Vec<_>>()).unwrap()
}

#[track_caller]
fn fen(text: &str) -> Position {
    text.parse().unwrap()
}
