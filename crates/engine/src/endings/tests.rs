//! The shipped tables agree with the rules, with the solver and with what is known.

use damier_rules::{Game, HouseRules, Kind, Piece, Rules, Side};
use fastrand::Rng;

use super::solver::Solver;
use super::{Outcome, Tabled, Value, fresh_value, outcome, random_position, value_of_move};
use crate::testing::{Chess, Draughts, game, written};

fn outcome_of<R: Tabled>(fen: &str, moves: &str) -> Option<Outcome> {
    outcome(&game::<R>(fen, moves))
}

/// The moves that keep the win.
fn keeping<R: Tabled>(fen: &str) -> String {
    let position: R = fen.parse().unwrap();
    let mut moves = position.moves().to_vec();
    moves.retain(|&mv| value_of_move(&position, mv).unwrap().outcome() == Outcome::Win);
    let mut names: Vec<_> = moves.iter().map(|&mv| written(&position, mv)).collect();
    names.sort();
    names.join(" ")
}

fn agrees_with_its_moves<R: Tabled>() {
    let mut rng = Rng::with_seed(1);
    for pieces in R::materials() {
        for _ in 0..12 {
            let position: R = random_position(&pieces, &mut rng);
            let best =
                position.moves().iter().map(|&mv| value_of_move(&position, mv).unwrap()).max();
            let over = || Value::new(Outcome::at_the_end(&position), 0);
            assert_eq!(fresh_value(&position), Some(best.unwrap_or_else(over)), "{position}");
        }
    }
}

#[test]
fn a_chess_position_is_worth_its_best_move() {
    agrees_with_its_moves::<Chess>();
}

#[test]
fn a_draughts_position_is_worth_its_best_move() {
    agrees_with_its_moves::<Draughts>();
}

/// Solves the smallest materials again, and gives the longest win of `wanted`, in plies.
fn solve_again<R: Tabled>(most: usize, wanted: &[Piece]) -> Option<u8> {
    let mut materials = R::materials();
    materials.retain(|pieces| pieces.len() <= most);
    let (mut solver, mut rng, mut longest) = (Solver::<R>::default(), Rng::with_seed(2), None);
    for pieces in super::solver::in_order::<R>(materials) {
        for solution in solver.solve(&pieces).iter().filter(|it| it.layout.pieces == wanted) {
            longest = solution.longest_win();
        }
        for _ in 0..300 {
            let position: R = random_position(&pieces, &mut rng);
            assert_eq!(fresh_value(&position), Some(solver.value(&position)), "{position}");
        }
    }
    longest
}

#[test]
fn the_files_hold_what_the_solver_finds() {
    let [white, black] = Side::BOTH;
    let rook = [Kind::King.of(black), Kind::King.of(white), Kind::Rook.of(white)];
    assert_eq!(solve_again::<Chess>(3, &rook), Some(31), "the rook mates in 16 at most");
    let kings = [white, white, black].map(|side| Kind::FlyingKing.of(side));
    assert!(solve_again::<Draughts>(3, &kings).is_some_and(|plies| plies <= 10));
}

#[test]
fn the_longest_wins_are_as_long_as_is_known() {
    let plies = |fen: &str| fresh_value(&fen.parse::<Chess>().unwrap()).map(Value::distance);
    assert_eq!(plies("8/8/8/8/8/7B/8/Nk5K w"), Some(65), "bishop and knight mate in 33");
    assert_eq!(plies("8/8/2k5/1r6/8/8/8/2KQ4 b"), Some(62), "the queen takes the rook in 31");
}

#[test]
fn a_pawn_or_a_man_wins_only_by_the_right_moves() {
    assert_eq!(keeping::<Chess>("8/8/8/5k2/P7/8/8/7K w"), "a5");
    assert_eq!(keeping::<Chess>("4k3/8/4K3/4P3/8/8/8/8 w"), "Kd6 Kf6");
    assert_eq!(keeping::<Chess>("k7/8/K7/P7/8/8/8/8 w"), "");
    assert_eq!(keeping::<Chess>("8/k1P5/2K5/8/8/8/8/8 w"), "Kd6 Kd7 c8=R");
    assert_eq!(keeping::<Draughts>("W:W33:B18"), "33-28");
    assert_eq!(keeping::<Draughts>("W:W33:B12"), "");
}

#[test]
fn the_wrong_bishop_draws_and_a_capture_en_passant_counts() {
    assert_eq!(outcome_of::<Chess>("6k1/8/B7/7P/8/8/8/2K5 w", ""), Some(Outcome::Draw));
    assert_eq!(outcome_of::<Chess>("6k1/8/8/B6P/8/8/8/2K5 w", ""), Some(Outcome::Win));
    assert_eq!(outcome_of::<Chess>("7k/8/8/8/Pp6/8/8/7K b - a3", ""), Some(Outcome::Win));
    assert_eq!(outcome_of::<Chess>("", ""), None);
    assert_eq!(
        outcome(&Game::new(Chess::diagram("8/8/8/3p4/8/8/8/R7 w").unwrap(), HouseRules::default())),
        None
    );
}

#[test]
fn a_win_that_the_fifty_moves_cut_short_is_a_draw() {
    let after = |plies| outcome_of::<Chess>(&format!("8/8/8/8/8/7B/8/Nk5K w - - {plies} 60"), "");
    assert_eq!([35, 36].map(after), [Some(Outcome::Win), Some(Outcome::Draw)]);
}

/// Whether the side to move wins, by trying every move until the count draws the game.
fn wins(position: &Draughts) -> bool {
    let loses = |next: Draughts| {
        let replies = next.moves();
        replies.is_empty()
            || next.count().left() > 0 && replies.iter().all(|&mv| wins(&next.after(mv)))
    };
    position.count().left() > 0 && position.moves().iter().any(|&mv| loses(position.after(mv)))
}

#[test]
fn the_five_moves_against_a_lone_king_are_counted() {
    let (mut rng, mut cut_short) = (Rng::with_seed(3), 0);
    let kings = [Side::White, Side::White, Side::Black].map(|side| Kind::FlyingKing.of(side));
    for _ in 0..2_000 {
        let mut game =
            Game::new(random_position::<Draughts>(&kings, &mut rng), HouseRules::default());
        for _ in 0..8 {
            let position = *game.position();
            let is_quiet = |&&mv: &&_| position.after(mv).obliged().is_empty();
            let moves = position.moves();
            let quiet: Vec<_> = moves.iter().filter(is_quiet).collect();
            rng.choice(quiet).into_iter().for_each(|&mv| game.play(mv).unwrap());
        }
        let position = game.position();
        if game.moves().len() == 8 && game.status().ending().is_none() {
            assert_eq!(outcome(&game) == Some(Outcome::Win), wins(position), "{position}");
            let is_won_afresh = super::fresh_outcome(position) == Some(Outcome::Win);
            cut_short += usize::from(is_won_afresh && !wins(position));
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn it_takes_four_kings_to_catch_one() {
    assert_eq!(outcome_of::<Draughts>("W:WK47,K48,K49:BK5", ""), Some(Outcome::Draw));
    assert_eq!(outcome_of::<Draughts>("W:WK47,K48,K49,K50:BK5", ""), Some(Outcome::Win));
    assert_eq!(outcome_of::<Draughts>("W:WK47,K48,K49:BK1,K5", ""), Some(Outcome::Draw));
}
