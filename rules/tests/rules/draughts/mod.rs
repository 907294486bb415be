//! International draughts, rule by rule.

mod endings;
mod entry;
mod moves;
mod reading;
mod refusals;
mod setup;

use damier_rules::draughts::Position;
use damier_rules::{Kind, Rules, Side};

use crate::support::at;

/// The position whose fifty dark squares are drawn: `w` and `b` are men, `W` and `B` kings.
/// The numbers in the margin are those of each row's first square.
#[track_caller]
fn diagram(turn: Side, drawing: &str) -> Position {
    let signs: Vec<char> = drawing.chars().filter(|&sign| ".wbWB".contains(sign)).collect();
    assert_eq!(signs.len(), 50);
    let pieces = (1..=50).zip(signs).filter(|&(_, sign)| sign != '.').map(|(number, sign)| {
        let kind = if sign.is_uppercase() { Kind::FlyingKing } else { Kind::Man };
        let side = if sign.eq_ignore_ascii_case(&'w') { Side::White } else { Side::Black };
        (at(&number.to_string()), kind.of(side))
    });
    Position::from_pieces(turn, &pieces.collect::<Vec<_>>()).unwrap()
}

#[track_caller]
fn fen(text: &str) -> Position {
    text.parse().unwrap()
}
