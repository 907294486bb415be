//! Chess agrees with cozy-chess, which is written apart from it.

use cozy_chess::Board;
use cozy_chess::util::display_san_move;
use damier_rules::chess::Position;
use damier_rules::{Letters, Rules};

use super::positions;

/// Each legal move in SAN, with the pieces, the turn and the castling rights that it leads to.
fn their_moves(board: &Board) -> Vec<(String, String)> {
    let mut moves = Vec::new();
    board.generate_moves(|of_one_piece| {
        for mv in of_one_piece {
            let mut next = board.clone();
            next.play(mv);
            moves.push((display_san_move(board, mv).to_string(), first_fields(&next.to_string())));
        }
        false
    });
    moves.sort();
    moves
}

fn our_moves(position: &Position) -> Vec<(String, String)> {
    let describe = |&mv| {
        (position.write_move(mv, Letters::English), first_fields(&position.after(mv).to_string()))
    };
    let mut moves: Vec<_> = position.moves().iter().map(describe).collect();
    moves.sort();
    moves
}

fn first_fields(fen: &str) -> String {
    fen.split(' ').take(3).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_same_moves_are_legal_read_the_same_and_lead_to_the_same_positions() {
    let mut compared = 0;
    for position in positions::<Position>(1, 6) {
        // cozy-chess refuses what no game reaches, such as a triple check.
        let Ok(board) = position.to_string().parse::<Board>() else { continue };
        assert_eq!(our_moves(&position), their_moves(&board), "{position}");
        assert_eq!(position.in_check(), !board.checkers().is_empty(), "{position}");
        compared += 1;
    }
    assert!(compared > 1_500, "{compared}");
}
