//! Writing a move in standard algebraic notation.

use super::{Move, Position};
use crate::bits::{bit, indices};
use crate::{Kind, Letters};

fn file(index: u8) -> char {
    char::from(b'a' + index % 8)
}

fn rank(index: u8) -> char {
    char::from(b'1' + index / 8)
}

pub(super) fn write(position: &Position, mv: Move, letters: Letters) -> String {
    let mut text = String::with_capacity(8);
    if let Some(castle) = mv.castle() {
        text += if castle.is_short() { "O-O" } else { "O-O-O" };
    } else {
        let captures = position.victim(mv) != 0;
        let start = if mv.kind == Kind::Pawn {
            [captures.then(|| file(mv.from)), None]
        } else {
            text.push(letters.of(mv.kind));
            start(position, mv)
        };
        for sign in [start[0], start[1], captures.then_some('x')].into_iter().flatten() {
            text.push(sign);
        }
        text.push(file(mv.to));
        text.push(rank(mv.to));
        if mv.becomes != mv.kind {
            text.extend(['=', letters.of(mv.becomes)]);
        }
    }
    let next = position.play(mv);
    if next.in_check() {
        text.push(if next.count_moves() == 0 { '#' } else { '+' });
    }
    text
}

/// As much of the start square as tells the piece from its twins: the file, else the rank, else both.
fn start(position: &Position, mv: Move) -> [Option<char>; 2] {
    let own = position.kind(mv.kind) & position.side(position.turn) & !bit(mv.from);
    if own == 0 {
        return [None; 2];
    }
    let others = own & position.attackers_of(mv.to, position.turn, position.occupied());
    let is_free = |&from: &u8| position.exposes(Move::new(mv.kind, from, mv.to)) == 0;
    let twins = || indices(others).filter(is_free);
    let shares = |line: fn(u8) -> char| twins().any(|twin| line(twin) == line(mv.from));
    let needs_rank = shares(file);
    let needs_file = if needs_rank { shares(rank) } else { twins().next().is_some() };
    [needs_file.then(|| file(mv.from)), needs_rank.then(|| rank(mv.from))]
}
