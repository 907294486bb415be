//! An attempt is refused exactly when it is not legal, and what is written reads back.

use damier_rules::{Entry, Letters, Refusal, Rules, Square};

use super::{for_both_games, positions};

for_both_games!(
    two_typed_squares_are_refused_exactly_when_no_move_fits,
    two_squares_pointed_at_are_refused_exactly_when_no_move_fits,
    every_route_is_entered_square_by_square,
    every_written_move_reads_back_in_both_letter_sets,
    no_change_of_case_plays_a_move_that_is_written_differently,
    counting_in_bulk_agrees_with_listing,
);

/// Each piece of the mover's with each square, and the moves that could be meant by the two.
fn attempts<R: Rules>(position: &R) -> Vec<(Square, Square, Vec<R::Move>)> {
    let routes: Vec<_> = position.moves().iter().map(|&mv| (mv, position.routes(mv))).collect();
    let own = position.pieces().filter(|(_, piece)| piece.side == position.turn());
    let pairs = own.flat_map(|(from, _)| R::GAME.squares().iter().map(move |to| (from, to)));
    let with_moves = |(from, to)| {
        let joins = |route: &Vec<Square>| route[0] == from && route[route.len() - 1] == to;
        let fitting = routes.iter().filter(|(_, routes)| routes.iter().any(joins));
        (from, to, fitting.map(|&(mv, _)| mv).collect())
    };
    pairs.map(with_moves).collect()
}

/// A refusal of two squares of the board names a rule, and something to look at.
#[track_caller]
fn assert_explained<R: Rules>(position: &R, refusal: &Refusal) {
    if position.moves().is_empty() {
        assert_eq!(*refusal, Refusal::GameOver);
    } else {
        assert!(
            matches!(refusal, Refusal::Chess(_) | Refusal::Draughts(_)),
            "{position} {refusal}"
        );
        assert!(!refusal.squares().is_empty(), "{position} {refusal}");
    }
}

fn two_typed_squares_are_refused_exactly_when_no_move_fits<R: Rules>() {
    for position in positions::<R>(4, 2).into_iter().step_by(3) {
        for (from, to, fitting) in attempts(&position) {
            let text = format!("{}-{}", R::GAME.square_name(from), R::GAME.square_name(to));
            match (position.read_move(&text, Letters::English), &fitting[..]) {
                (Ok(mv), &[only]) => assert_eq!(mv, only),
                (Err(refusal), []) => assert_explained(&position, &refusal),
                (Err(refusal), [_, _, ..]) => {
                    assert!(["ambiguous", "promotion-needed"].contains(&refusal.id()));
                }
                other => panic!("{text} in {position}: {other:?}"),
            }
        }
    }
}

fn two_squares_pointed_at_are_refused_exactly_when_no_move_fits<R: Rules>() {
    for position in positions::<R>(5, 2).into_iter().step_by(3) {
        let routes: Vec<_> = position.moves().iter().flat_map(|&mv| position.routes(mv)).collect();
        for (from, to, fitting) in attempts(&position) {
            let goes_on = routes.iter().any(|route| route.len() > 2 && route[..2] == [from, to]);
            match (position.enter(&[from, to]), goes_on) {
                (Entry::Continue { next, .. }, true) => assert!(!next.is_empty()),
                (Entry::Done(mv), false) => assert_eq!(fitting, [mv]),
                (Entry::Choose(moves), false) => assert!(moves == fitting && moves.len() > 1),
                (Entry::Refused(refusal), false) if fitting.is_empty() => {
                    assert_explained(&position, &refusal);
                }
                other => panic!("{from:?} {to:?} in {position}: {other:?}"),
            }
        }
    }
}

fn every_route_is_entered_square_by_square<R: Rules>() {
    for position in positions::<R>(6, 2) {
        for &mv in position.moves().iter() {
            for route in position.routes(mv) {
                for so_far in 0..route.len() {
                    let entry = position.enter(&route[..so_far]);
                    let Entry::Continue { next, moves } = entry else { panic!("{position}") };
                    assert!(next.contains(route[so_far]) && moves.contains(&mv), "{position}");
                }
                match position.enter(&route) {
                    Entry::Choose(moves) if position.becomes(mv).is_some() => {
                        assert!(moves.contains(&mv));
                    }
                    entry => assert_eq!(entry, Entry::Done(mv), "{position}"),
                }
            }
        }
    }
}

fn every_written_move_reads_back_in_both_letter_sets<R: Rules>() {
    for position in positions::<R>(7, 5) {
        for &mv in position.moves().iter() {
            let exact = position.write_exact(mv);
            assert_eq!(position.read_move(&exact, Letters::English), Ok(mv), "{position}");
            for letters in [Letters::English, Letters::French] {
                let text = position.write_move(mv, letters);
                assert_eq!(position.read_move(&text, letters), Ok(mv), "{text} in {position}");
            }
        }
    }
}

fn no_change_of_case_plays_a_move_that_is_written_differently<R: Rules>() {
    for position in positions::<R>(8, 3) {
        for letters in [Letters::English, Letters::French] {
            for &mv in position.moves().iter() {
                let text = position.write_move(mv, letters);
                for typed in [text.to_lowercase(), text.to_uppercase()] {
                    // A small letter may be a pawn's file, or begin a piece's coordinates.
                    let Ok(read) = position.read_move(&typed, letters) else { continue };
                    let start = R::GAME.square_name(R::ends(read).0);
                    let written = position.write_move(read, letters).to_lowercase();
                    let is_alike = written.get(..4) == text.to_lowercase().get(..4);
                    assert!(
                        read == mv || is_alike || typed[..2].eq_ignore_ascii_case(&start),
                        "{typed} in {position}"
                    );
                }
            }
        }
    }
}

fn counting_in_bulk_agrees_with_listing<R: Rules>() {
    for position in positions::<R>(9, 10) {
        let moves = position.moves();
        let replies: usize = moves.iter().map(|&mv| position.after(mv).moves().len()).sum();
        assert_eq!(
            [1, 2].map(|depth| position.perft(depth)),
            [moves.len(), replies].map(|n| n as u64),
            "{position}"
        );
    }
}
