//! Moves as people type them, and as a score sheet writes them.

use damier_rules::Letters::{self, English, French};
use damier_rules::chess::Position;
use damier_rules::{Refusal, Rules, Side};

use super::{diagram, fen};
use crate::support::{after, legal, moves, reading, refusal};

/// Asserts that each of the comma-separated `texts` is read as `meaning`, a move or a rule id.
#[track_caller]
fn assert_read(position: &Position, letters: Letters, texts: &str, meaning: &str) {
    for text in texts.split(',') {
        assert_eq!(reading(position, text, letters), meaning, "{text:?}");
    }
}

#[test]
fn a_move_is_read_in_any_case_with_any_separators() {
    let start = Position::default();
    assert_read(&start, English, "e4,E4, e4\t,e2e4,E2E4,E2e4,e2-e4,e2 e4,Pe4,♙e4,e4!?", "e4");
    assert_read(&start, English, "Nf3,nf3,NF3,nF3,g1f3,g1-f3,g1–f3,Ng1f3,Ng1-f3,Ngf3,N1f3", "Nf3");
    assert_read(&start, English, "♘f3,♞f3,Nf3+,Nf3#,Nxf3", "Nf3");
}

#[test]
fn each_figurine_names_its_piece_in_both_languages() {
    let open = after(Position::default(), "e4 e5 h4 h5");
    for (letters, written) in [(English, "Ke2 Qe2 Rh2 Be2 Ne2"), (French, "Re2 De2 Th2 Fe2 Ce2")] {
        let texts = ["♔e2,♚e2", "♕e2,♛e2", "♖h2,♜h2", "♗e2,♝e2", "♘e2,♞e2"];
        for (texts, meaning) in texts.into_iter().zip(written.split(' ')) {
            assert_read(&open, letters, texts, meaning);
        }
    }
}

#[test]
fn a_pawns_capture_is_read_with_or_without_its_x() {
    let position = after(Position::default(), "e4 d5");
    assert_read(&position, English, "exd5,ed5,e:d5,e×d5,EXD5,Exd5,e4d5,e4xd5,xd5,Pxd5", "exd5");
    assert_read(&position, English, "d5,Pd5", "wrong-shape");
    let passed = after(position, "e5 f5");
    assert_read(&passed, English, "exf6,ef6,exf6 e.p.,exf6ep,EXF6EP,e5f6ep", "exf6");
}

#[test]
fn castling_is_read_with_letters_or_zeros() {
    let position = fen("4k3/8/8/8/8/8/8/R3K2R w KQ");
    assert_read(&position, English, "O-O,0-0,o-o,OO,00,O-O+", "O-O");
    assert_read(&position, French, "O-O-O,0-0-0,ooo", "O-O-O");
    assert_read(&position, English, "O,O-O-O-O,1-0,0-1,e1g1q", "unreadable");
}

#[test]
fn a_promotion_is_read_with_or_without_its_equals_sign() {
    let position = fen("2r5/1P1PP3/7k/8/8/8/8/K7 w");
    assert_read(&position, English, "e8=Q,e8Q,e8q,E8Q,e7e8q,e8(Q),e8/Q,e8♕", "e8=Q");
    assert_read(&position, English, "b8B,b8b,B8B,b7b8b", "b8=B");
    assert_read(&position, English, "bxc8=N,bc8n,BXC8N", "bxc8=N");
    assert_read(&position, French, "e8=D,e8d,e7e8q", "e8=D");
    assert_read(&position, French, "e8=R,e8,bxc8", "promotion-needed");
    assert_read(&position, English, "Ka2=Q,e8=Z", "unreadable");
    for (text, expected) in [("xc8", ["bxc8=Q", "dxc8=Q"]), ("xc8N", ["bxc8=N", "dxc8=N"])] {
        let Refusal::Ambiguous { candidates, .. } = refusal(&position, text) else { panic!() };
        assert_eq!(candidates, expected);
    }
}

#[test]
fn the_language_decides_whether_r_is_the_rook_or_the_king() {
    let position = fen("7k/8/8/8/8/8/8/R3K1N1 w");
    assert_read(&position, English, "Rd1,rd1", "Rd1");
    assert_eq!(position.read_move("Rd1", French), Ok(legal(&position, "Kd1")));
    assert_read(&position, French, "Td1,td1,TD1", "Td1");
    assert_read(&position, French, "Cf3,cf3,CF3,Nf3", "Cf3");
    assert_read(&position, English, "Cf3,Td1", "unreadable");
}

fn pawn_and_bishop_can_take() -> Position {
    diagram(
        Side::White,
        "
        . . . . . . k .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . n . . . . .
        . P . B . . . .
        . . . . . . . K",
    )
}

#[test]
fn a_small_b_is_the_pawn_and_a_capital_the_bishop() {
    let position = pawn_and_bishop_can_take();
    assert_read(&position, English, "bxc3,bc3", "bxc3");
    assert_read(&position, English, "Bxc3,Bc3", "Bxc3");
    assert_read(&position, English, "be3,BE3", "Be3");
}

#[test]
fn caps_lock_cannot_tell_the_pawn_from_the_bishop() {
    let refusal = refusal(&pawn_and_bishop_can_take(), "BXC3");
    let Refusal::Ambiguous { candidates, .. } = refusal else { panic!("{refusal:?}") };
    assert_eq!(candidates, ["bxc3", "Bxc3"]);
}

#[test]
fn a_small_b_is_the_bishop_where_no_pawn_could_be_meant() {
    assert_read(&fen("6k1/8/8/8/8/2n5/3B4/7K w"), English, "bxc3,bc3,BXC3", "Bxc3");
    assert_read(&after(Position::default(), "b3 a6 e3 a5"), English, "bc4", "Bc4");
    assert_read(&Position::default(), English, "bc4,bb5", "path-blocked");
    assert_read(&Position::default(), English, "bc3", "pawn-needs-capture");
}

#[test]
fn a_pawns_mistake_never_moves_another_piece() {
    let pinned = fen("1r5k/8/8/8/8/2p5/1P1B4/1K6 w");
    assert_read(&pinned, English, "bxc3", "pinned");
    let nothing_to_take = fen("7k/8/8/8/8/8/1P1B4/7K w");
    assert_read(&nothing_to_take, English, "bxc3", "pawn-needs-capture");
    let too_late = fen("7k/8/8/2Pp4/4N3/8/8/7K w");
    assert_read(&too_late, French, "cxd6", "en-passant-expired");
}

#[test]
fn coordinates_are_never_a_piece_and_a_rank() {
    let knight_on_e2 = after(Position::default(), "e4 e5 Ne2 d6 Na3 d5");
    assert_read(&knight_on_e2, French, "c2c3,C2C3", "c3");
    assert_read(&knight_on_e2, French, "C2c3", "Cc3");
    assert_read(&fen("7k/8/8/8/8/8/8/4B2K w"), English, "b1c3,B1C3", "empty-square");
}

#[test]
fn a_piece_letter_of_either_language_is_never_a_pawns_file() {
    let position = fen("7k/8/8/8/2npn3/1PPP4/8/7K w");
    assert_read(&position, English, "Cxd4,Dxe4", "unreadable");
    assert_read(&position, English, "Bxc4", "empty-square");
}

#[test]
fn a_small_french_letter_lists_the_pieces_that_it_could_mean() {
    assert_read(&fen("7k/8/8/8/8/5N2/2P5/1N2K3 w"), French, "cd2", "ambiguous");
}

#[test]
fn what_is_not_a_move_is_not_guessed_at() {
    let texts = ",--,Z0,e,e9,i4,ee4,exe4,dxd4,axh3,2e4,Nf,Nf3Nf6,e2e4e5,N1gf3,é4,e4\0,e2e4e2e4e2";
    assert_read(&Position::default(), English, texts, "unreadable");
}

#[test]
fn twins_are_told_apart_by_file_then_rank_then_both() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . .
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        Q . . . . . . .
        . . . . . . . .
        . . . . . . . .
        Q . . Q . . . K",
    );
    let to_d4: Vec<String> = moves(&position).into_iter().filter(|mv| mv.ends_with("d4")).collect();
    assert_eq!(to_d4, ["Q4d4", "Qa1d4", "Qdd4"]);
}

#[test]
fn a_pinned_twin_needs_no_telling_apart() {
    let position = fen("4r2k/8/8/8/8/8/4N3/1N2K3 w");
    assert_read(&position, English, "Nc3,Nbc3", "Nc3");
}

#[test]
fn check_and_mate_are_marked_and_programs_get_english() {
    let position = fen("6k1/5ppp/8/3N4/8/8/8/R3K3 w");
    assert_read(&position, French, "Ce7", "Ce7+");
    assert_read(&position, French, "Ta8", "Ta8#");
    assert_eq!(position.write_exact(legal(&position, "Ra8")), "Ra8#");
    assert_eq!(format!("{:?}", legal(&position, "Ra8")), "a1a8 (Rook)");
}

#[test]
fn a_move_is_read_back_in_the_letters_of_every_language() {
    let position: Position = "r3k3/1P6/8/2p2p2/3N4/2B5/3Q4/R3K2R w KQq - 0 1".parse().unwrap();
    for letters in Letters::ALL {
        for &mv in position.moves().iter() {
            let text = position.write_move(mv, letters);
            assert_eq!(position.read_move(&text, letters), Ok(mv), "{text} in {letters:?}");
        }
    }
    assert_eq!(Letters::from_code("sv").unwrap().spell("Nxe8=Q+"), "Sxe8=D+");
    assert_eq!(Letters::Russian.spell("Ke2"), "Крe2");
}
