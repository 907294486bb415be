//! The opening book: well-known lines, each played about as often as people play it.

use fastrand::Rng;

use crate::playable::Playable;
use crate::protocol::read_move;

/// A move of the book in `position`, however it was reached, if one of the first `plies` has any.
pub fn choose<R: Playable>(position: &R, plies: usize, rng: &mut Rng) -> Option<R::Move> {
    let played = position.move_number().saturating_sub(1) as usize * 2 + position.turn() as usize;
    if played >= plies {
        return None;
    }
    let next = |(weight, moves): (u32, Vec<(R, R::Move)>)| {
        moves
            .get(played)
            .filter(|(before, _)| before.repeats(position))
            .map(|&(_, mv)| (weight, mv))
    };
    let choices: Vec<(u32, R::Move)> = lines(played + 1).filter_map(next).collect();
    let mut lot = rng.choice(0..choices.iter().map(|choice| choice.0).sum())?;
    let is_drawn =
        |&&(weight, _): &&(u32, R::Move)| lot.checked_sub(weight).map(|rest| lot = rest).is_none();
    choices.iter().find(is_drawn).map(|choice| choice.1)
}

/// Each line's weight and its first `plies` moves, with the positions that they are played in.
fn lines<R: Playable>(plies: usize) -> impl Iterator<Item = (u32, Vec<(R, R::Move)>)> {
    R::BOOK.lines().filter_map(move |line| {
        let mut words = line.split_whitespace();
        let weight = words.next()?.parse().ok()?;
        let play = |position: &mut R, word| {
            let (before, mv) = (*position, read_move(position, word)?);
            *position = before.after(mv);
            Some((before, mv))
        };
        Some((weight, words.take(plies).scan(R::default(), play).collect()))
    })
}

#[cfg(test)]
mod tests {
    use damier_rules::{chess, draughts};

    use super::*;

    fn is_legal_to_the_end<R: Playable>() {
        let texts = R::BOOK.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let texts: Vec<&str> = texts.collect();
        let lengths: Vec<usize> = lines::<R>(usize::MAX).map(|(_, moves)| moves.len()).collect();
        assert_eq!(texts.len(), lengths.len());
        let is_cut =
            |&(text, length): &(&str, usize)| text.split_whitespace().count() != length + 1;
        assert_eq!(texts.into_iter().zip(lengths).filter(is_cut).collect::<Vec<_>>(), []);
    }

    #[test]
    fn every_line_is_legal_to_its_end() {
        is_legal_to_the_end::<chess::Position>();
        is_legal_to_the_end::<draughts::Position>();
    }
}
