//! Moves as people type them and as programs spell them.

use damier_rules::draughts::Position;
use damier_rules::{Letters, Refusal, Rules};

use super::fen;
use crate::support::{legal, moves, reading, refusal, set};

/// Asserts that each of the comma-separated `texts` is read as `meaning`, a move or a rule id.
#[track_caller]
fn assert_read(position: &Position, texts: &str, meaning: &str) {
    for text in texts.split(',') {
        assert_eq!(reading(position, text, Letters::English), meaning, "{text:?}");
    }
}

#[track_caller]
fn candidates(position: &Position, text: &str) -> Vec<String> {
    let Refusal::Ambiguous { mut candidates, .. } = refusal(position, text) else { panic!() };
    candidates.sort();
    candidates
}

#[test]
fn only_the_squares_count_and_not_what_joins_them() {
    let texts = "32-28,32 28,3228,32x28,32X28,32:28,32×28,32–28, 32 - 28 ,32-28!?,3228*";
    assert_read(&Position::default(), texts, "32-28");
}

#[test]
fn a_capture_is_read_by_its_ends_its_landings_or_the_pieces_that_it_takes() {
    let position = fen("W:W28:B14,23");
    assert_read(&position, "28x10,28-10,28x19x10,28 19 10,281910,28x10x14x23,28x10x23x14", "28x10");
    assert_eq!(position.write_exact(legal(&position, "28x10")), "28x10x14x23");
    assert_eq!(format!("{:?}", legal(&position, "28x10")), "28x10x14x23");
    assert_read(&position, "28x19x23", "capture-unfinished");
    assert_read(&position, "28x10x14", "jump-two-pieces");
}

#[test]
fn a_square_below_ten_is_read_with_or_without_its_zero() {
    let position = fen("B:W46:B1,14");
    assert_read(&position, "1-7,01-07,0107,107", "1-7");
}

#[test]
fn three_digits_are_cut_where_they_make_a_move() {
    assert_read(&fen("W:W12:B45"), "127", "12-7");
    assert_read(&fen("W:WK1:B25"), "123", "1-23");
    assert_read(&fen("W:W12:B1"), "129", "not-diagonal");
    assert_read(&fen("W:WK1:B12,18"), "129", "jump-two-pieces");
    assert_read(&fen("W:W46:B1"), "150", "not-your-piece");
    let both = fen("W:WK1,K11:B25");
    assert_eq!(candidates(&fen("W:WK2,K21:B25"), "213"), ["2-13", "21-3"]);
    assert_read(&both, "112", "ambiguous");
    assert_eq!(refusal(&both, "112").squares(), set("1 11"));
}

#[test]
fn captures_that_would_read_alike_are_written_with_their_landings() {
    let position = fen("W:WK12:B17,27,34,42");
    assert_eq!(candidates(&position, "12x30"), ["12x21x43x30", "12x26x48x30"]);
    assert_eq!(refusal(&position, "12x30").squares(), set("27 42"));
    assert!(moves(&position).contains(&"12x21x43x30".into()));
    assert_read(&position, "12x30x17x27x34", "12x21x43x30");
}

#[test]
fn what_is_not_a_move_is_not_guessed_at() {
    let texts = ",32,32-,x,0-28,32-51,32-284,32-2a,+32-28,32.28,32281,e4,३२-२८,99-28,28-99";
    assert_read(&Position::default(), texts, "unreadable");
}

#[test]
fn an_ambiguous_capture_shows_the_pieces_that_not_every_candidate_takes() {
    let position = fen("W:WK15:B5,14,17,27,29,37");
    assert_eq!(candidates(&position, "15x25").len(), 3);
    assert_eq!(refusal(&position, "15x25").squares(), set("17 27 37"));
}
