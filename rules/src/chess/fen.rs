//! Reading and writing FEN, and refusing positions that cannot be played.

use std::fmt::{self, Write};
use std::hint::select_unpredictable;
use std::str::FromStr;

use super::attacks::{RANK_1, RANK_8, forward};
use super::castling::{Castle, Rights};
use super::{Position, index, square};
use crate::bits::{bit, first, several};
use crate::{GameKind, Kind, Letters, Piece, SetupError, Side, Square};

const EMPTY: Position = Position {
    kinds: [0; 6],
    sides: [0; 2],
    turn: Side::White,
    rights: Rights(0),
    en_passant: None,
    quiet: 0,
    number: 1,
};

/// The letters of each side's pieces, by `Kind`.
const PIECES: [[u8; 6]; 2] = [*b"PNBRQK", *b"pnbrqk"];

/// What one character of a FEN's first field does.
#[derive(Clone, Copy)]
struct Token {
    /// A bit for each file that it may stand on. A slash stands on the ninth.
    files: u16,
    /// How many squares it fills.
    width: u8,
}

/// The token of each byte. A table avoids branches on the characters, which would be mispredicted.
static TOKENS: [Token; 256] = {
    let mut tokens = [Token { files: 0, width: 0 }; 256];
    tokens[b'/' as usize].files = 1 << 8;
    let (mut width, mut pieces) = (1, PIECES.as_flattened());
    while width <= 9 {
        tokens[(b'0' + width) as usize] = Token { files: 0xFF, width };
        width += 1;
    }
    while let [piece, rest @ ..] = pieces {
        tokens[*piece as usize] = Token { files: 0xFF, width: 1 };
        pieces = rest;
    }
    tokens
};

impl FromStr for Position {
    type Err = SetupError;

    /// Reads a FEN. What follows the side to move may be left out. Castling rights and an en
    /// passant square that the board contradicts are dropped, since other programs write them.
    #[inline]
    fn from_str(fen: &str) -> Result<Position, SetupError> {
        with_kings(read(fen)?)
    }
}

pub(super) fn from_pieces(turn: Side, pieces: &[(Square, Piece)]) -> Result<Position, SetupError> {
    let position = place(turn, pieces)?;
    with_kings(Position { rights: rights(&position, |_| true), ..position })
}

/// Reads a FEN, with or without kings.
pub(super) fn read(fen: &str) -> Result<Position, SetupError> {
    let (board, rest) = read_board(fen.trim_start())?;
    // Splitting at ASCII whitespace is much faster, so any other whitespace is replaced first.
    let is_plain = rest.bytes().all(|sign| matches!(sign, b' '..=b'~'));
    let spaced = (!is_plain).then(|| rest.replace(char::is_whitespace, " "));
    let mut fields = spaced.as_deref().unwrap_or(rest).split_ascii_whitespace();
    let turn = match fields.next().ok_or(SetupError::NoTurn)? {
        "w" | "W" => Side::White,
        "b" | "B" => Side::Black,
        other => return Err(SetupError::unexpected(other)),
    };
    let mut position = playable(Position { turn, ..board })?;

    let letters = fields.next().unwrap_or("-");
    if letters != "-" {
        if !letters.bytes().all(|letter| b"KQkqHAha-".contains(&letter)) {
            return Err(SetupError::unexpected(letters));
        }
        position.rights = rights(&position, |castle| letters.contains(castle.letters()));
    }

    if let Some(name) = fields.next().filter(|&name| name != "-") {
        let crossed = GameKind::Chess.square(name).and_then(index);
        let crossed = crossed.ok_or_else(|| SetupError::NoSuchSquare(SetupError::excerpt(name)))?;
        position.en_passant = was_just_crossed(&position, crossed).then_some(crossed);
    }

    let number = |field| match field {
        None | Some("-") => Ok(0),
        Some(digits) => str::parse::<u16>(digits).map_err(|_| SetupError::unexpected(digits)),
    };
    position.quiet = number(fields.next())?;
    position.number = number(fields.next())?.max(1);
    fields.next().map_or(Ok(position), |extra| Err(SetupError::unexpected(extra)))
}

/// The pieces of the field that `fen` starts with, and what follows that field.
fn read_board(fen: &str) -> Result<(Position, &str), SetupError> {
    // A bitboard for each character. Bits are in the order of the text, so the ranks are flipped
    // below.
    let (mut sets, mut square, mut file, mut end) = ([0_u64; 128], 0, 0, 0);
    for sign in fen.bytes().map(usize::from) {
        let Token { files, width } = TOKENS[sign];
        if u32::from(files) >> file & 1 == 0 || square == 64 {
            break;
        }
        sets[sign % 128] |= bit(square);
        (square, end) = (square + width, end + 1);
        file = select_unpredictable(width == 0, 0, file + width);
    }
    let of = |side: usize, kind: usize| sets[usize::from(PIECES[side][kind])].swap_bytes();
    let kinds = std::array::from_fn(|kind| of(0, kind) | of(1, kind));
    let sides = std::array::from_fn(|side| (0..6).fold(0, |all, kind| all | of(side, kind)));
    let (position, rank) = (Position { kinds, sides, ..EMPTY }, 7 - (square - file) / 8);
    let rest = fen[end..].strip_prefix('/').unwrap_or(&fen[end..]);
    if (rank, file) == (0, 8) && rest.chars().next().is_none_or(char::is_whitespace) {
        return Ok((position, rest));
    }
    let ranks = fen.split_whitespace().next().unwrap_or_default().split_terminator('/').count();
    Err(match fen[end..].chars().next() {
        _ if ranks != 8 => SetupError::RankCount(ranks),
        Some(sign) if file < 8 && sign != '/' && !sign.is_whitespace() => {
            SetupError::Unexpected(sign.into())
        }
        _ => SetupError::RankLength(rank + 1),
    })
}

fn place(turn: Side, pieces: &[(Square, Piece)]) -> Result<Position, SetupError> {
    let mut position = Position { turn, ..EMPTY };
    for &(at, piece) in pieces {
        let square = bit(index(at).ok_or(SetupError::Misplaced(at))?);
        if position.occupied() & square != 0 {
            return Err(SetupError::Doubled(at));
        }
        *position.kinds.get_mut(piece.kind as usize).ok_or(SetupError::Misplaced(at))? |= square;
        position.sides[piece.side as usize] |= square;
    }
    playable(position)
}

#[inline(always)]
fn playable(position: Position) -> Result<Position, SetupError> {
    let turn = position.turn;
    let has_several_kings = |&side: &Side| several(position.bitboard(Kind::King.of(side)));
    let edge_pawns = position.kind(Kind::Pawn) & (RANK_1 | RANK_8);
    if let Some(side) = Side::BOTH.into_iter().find(has_several_kings) {
        Err(SetupError::SeveralKings(side))
    } else if edge_pawns != 0 {
        Err(SetupError::PawnOnEdge(square(first(edge_pawns))))
    } else if position.checkers(!turn) != 0 {
        Err(SetupError::WaitingInCheck(!turn))
    } else {
        Ok(position)
    }
}

#[inline]
fn with_kings(position: Position) -> Result<Position, SetupError> {
    let kingless = Side::BOTH.into_iter().find(|&side| position.king(side).is_none());
    kingless.map_or(Ok(position), |side| Err(SetupError::NoKing(side)))
}

/// The `claimed` rights whose king and rook are at home.
fn rights(position: &Position, claimed: impl Fn(&Castle) -> bool) -> Rights {
    let at_home = |castle: &Castle| {
        position.king(castle.side) == Some(castle.king)
            && position.piece_on(castle.rook) == Some(Kind::Rook.of(castle.side))
    };
    Castle::ALL.into_iter().filter(claimed).filter(at_home).collect()
}

/// Whether the last move can have been a double step over `crossed`.
fn was_just_crossed(position: &Position, crossed: u8) -> bool {
    let (us, crossed) = (position.turn, bit(crossed));
    crossed & us.pick(RANK_8 >> 16, RANK_1 << 16) != 0
        && forward(!us, crossed) & position.bitboard(Kind::Pawn.of(!us)) != 0
        && (crossed | forward(us, crossed)) & position.occupied() == 0
}

/// Writes the FEN. It names an en passant square only when the capture is legal.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            let row: [Option<Piece>; 8] =
                std::array::from_fn(|n| self.piece_on(rank * 8 + n as u8));
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => f.write_char(Letters::English.of_piece(piece))?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        f.write_str(self.turn.pick("w ", "b "))?;
        for castle in Castle::ALL.into_iter().filter(|&castle| self.rights.allow(castle)) {
            f.write_char(castle.letter)?;
        }
        f.write_str(if self.rights == Rights(0) { "- " } else { " " })?;
        match self.legal_en_passant() {
            Some(crossed) => write!(f, "{:?}", square(crossed))?,
            None => f.write_char('-')?,
        }
        write!(f, " {} {}", self.quiet, self.number)
    }
}
