//! No text, square or misplaced move makes the rules panic or accept an illegal move.

use damier_rules::{Entry, Letters, Rules, Side, Square};
use fastrand::Rng;

use super::{for_both_games, positions};

for_both_games!(
    a_mangled_move_is_refused_or_legal,
    a_mangled_fen_is_refused_or_playable,
    squares_pointed_at_by_lot_are_refused_or_legal,
    a_move_from_another_position_leaves_one_that_can_be_written,
);

fn mangled(chance: &mut Rng, text: &str) -> String {
    let spare: Vec<char> = "abcdefgh0123456789KQRBNPCDFTOWkqrnpwx-=+:,/. é♞\0".chars().collect();
    let mut signs: Vec<char> = text.chars().collect();
    for _ in 0..chance.usize(1..3) {
        let at = chance.usize(..=signs.len());
        let cut = at..signs.len().min(at + chance.usize(..2));
        let added = chance.choice(&spare).copied().filter(|_| chance.u8(..4) > 0);
        signs.splice(cut, added);
    }
    signs.into_iter().collect()
}

/// Asks a position everything, and gives its FEN.
fn examine<R: Rules>(position: &R) -> String {
    let _ = (position.status(), position.check(), position.obliged(), position.key());
    let _ = (position.perft(2), position.pass(), Side::BOTH.map(|side| position.can_win(side)));
    for &mv in position.moves().iter() {
        let _ = position.read_move(&position.write_move(mv, Letters::French), Letters::English);
    }
    position.to_string()
}

fn a_mangled_move_is_refused_or_legal<R: Rules>() {
    let chance = &mut Rng::with_seed(13);
    for position in positions::<R>(13, 5) {
        let moves = position.moves();
        for &mv in moves.iter() {
            let letters = if chance.bool() { Letters::English } else { Letters::French };
            let text = mangled(chance, &position.write_move(mv, letters));
            let reading = position.read_move(&text, letters);
            assert!(reading.iter().all(|mv| moves.contains(mv)), "{text:?} in {position}");
            // Strict SAN is read by a short way, which a leading space avoids.
            assert_eq!(position.read_move(&format!(" {text}"), letters), reading, "{text:?}");
        }
    }
}

fn a_mangled_fen_is_refused_or_playable<R: Rules>() {
    let chance = &mut Rng::with_seed(14);
    let mut playable = 0;
    for position in positions::<R>(14, 10) {
        let text = mangled(chance, &position.to_string());
        if let Ok(read) = R::diagram(&text) {
            assert_eq!(R::diagram(&examine(&read)), Ok(read), "{text:?}");
            playable += 1;
        }
    }
    assert!(playable > 100, "{playable}");
}

fn squares_pointed_at_by_lot_are_refused_or_legal<R: Rules>() {
    let chance = &mut Rng::with_seed(15);
    for position in positions::<R>(15, 10) {
        let moves = position.moves();
        let Some(&mv) = chance.choice(&*moves) else { continue };
        let mut squares = position.routes(mv).swap_remove(0);
        squares.truncate(chance.usize(..=squares.len()));
        for _ in 0..3 {
            squares.extend(Square::new(chance.u8(..10), chance.u8(..10)));
            if let Entry::Done(mv) = position.enter(&squares) {
                assert!(moves.contains(&mv) && R::ends(mv).0 == squares[0], "{position}");
            }
        }
    }
}

fn a_move_from_another_position_leaves_one_that_can_be_written<R: Rules>() {
    let chance = &mut Rng::with_seed(16);
    let positions = positions::<R>(16, 3);
    for &(mut position) in &positions {
        for _ in 0..2 {
            let elsewhere = chance.choice(&positions).unwrap().moves();
            let Some(&mv) = chance.choice(&*elsewhere) else { continue };
            let _ = (position.taken(mv), position.becomes(mv), position.remark(mv));
            let _ = (position.routes(mv), position.write_move(mv, Letters::English));
            position = position.after(mv);
            assert!(!examine(&position).is_empty());
        }
    }
}
