//! Reading and writing PDN's FEN, and refusing positions that cannot be played.

use std::fmt;
use std::str::FromStr;

use super::position::{Board, far_row};
use super::{Position, mask, square};
use crate::bits::indices;
use crate::board::{number, numbered};
use crate::{GameKind, Kind, Piece, SetupError, Side, Square};

impl FromStr for Position {
    type Err = SetupError;

    /// Reads a FEN such as `W:W31-50,K3:B1,2`. A side may be empty. The move counters that some
    /// programs add (`:H0:F1`) are passed over.
    fn from_str(fen: &str) -> Result<Position, SetupError> {
        let mut fields = fen.trim_end().trim_end_matches('.').split(':').map(str::trim);
        let turn = match fields.next().unwrap_or_default() {
            "W" | "w" => Side::White,
            "B" | "b" => Side::Black,
            "" => return Err(SetupError::NoTurn),
            other => return Err(SetupError::unexpected(other)),
        };
        let (mut pieces, mut listed) = (Vec::new(), [false; 2]);
        for field in fields {
            let side = match field.split_at_checked(1) {
                Some(("W" | "w", _)) => Side::White,
                Some(("B" | "b", _)) => Side::Black,
                Some(("H" | "F", count)) if count.parse::<u32>().is_ok() => continue,
                _ if field.is_empty() => continue,
                _ => return Err(SetupError::unexpected(field)),
            };
            if std::mem::replace(&mut listed[side as usize], true) {
                return Err(SetupError::unexpected(field));
            }
            for item in field[1..].split(',').map(str::trim).filter(|item| !item.is_empty()) {
                read_item(item, side, &mut pieces)?;
            }
        }
        match Side::BOTH.into_iter().find(|&side| !listed[side as usize]) {
            Some(side) => Err(SetupError::NoList(side)),
            None => from_pieces(turn, &pieces),
        }
    }
}

/// Reads `31`, `K31` or `31-50`.
fn read_item(item: &str, side: Side, pieces: &mut Vec<(Square, Piece)>) -> Result<(), SetupError> {
    let (kind, range) = match item.strip_prefix(['K', 'k']) {
        Some(range) => (Kind::FlyingKing, range),
        None => (Kind::Man, item),
    };
    let read = |name: &str| match GameKind::Draughts.square(name.trim()) {
        Some(square) => Ok(number(square)),
        None if name.parse::<u64>().is_ok() => {
            Err(SetupError::NoSuchSquare(SetupError::excerpt(name)))
        }
        None => Err(SetupError::unexpected(item)),
    };
    let (low, high) = range.split_once('-').unwrap_or((range, range));
    let range = read(low)?..=read(high)?;
    if range.is_empty() {
        return Err(SetupError::unexpected(item));
    }
    for square in range.filter_map(numbered) {
        if pieces.iter().any(|&(other, _)| other == square) {
            return Err(SetupError::Doubled(square));
        }
        pieces.push((square, kind.of(side)));
    }
    Ok(())
}

pub(super) fn from_pieces(turn: Side, pieces: &[(Square, Piece)]) -> Result<Position, SetupError> {
    let mut board = Board { ours: 0, theirs: 0, kings: 0, turn };
    for &(at, piece) in pieces {
        let square = mask(at);
        match piece.kind {
            _ if square == 0 => return Err(SetupError::Misplaced(at)),
            _ if board.empty() & square == 0 => return Err(SetupError::Doubled(at)),
            Kind::Man if far_row(piece.side) & square != 0 => {
                return Err(SetupError::Uncrowned(at));
            }
            Kind::Man => {}
            Kind::FlyingKing => board.kings |= square,
            _ => return Err(SetupError::Misplaced(at)),
        }
        *if piece.side == turn { &mut board.ours } else { &mut board.theirs } |= square;
    }
    Ok(Position::new(board))
}

/// Writes the FEN, square by square: not every program reads ranges.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.board.turn.pick("W", "B"))?;
        for side in Side::BOTH {
            f.write_str(side.pick(":W", ":B"))?;
            for (n, index) in indices(self.board.side(side)).enumerate() {
                let comma = if n == 0 { "" } else { "," };
                let king = if self.board.is_king(index) { "K" } else { "" };
                write!(f, "{comma}{king}{}", number(square(index)))?;
            }
        }
        Ok(())
    }
}
