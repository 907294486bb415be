//! The losses, repetition, the three counts and the house rule.

use damier_rules::draughts::Position;
use damier_rules::{Ending, Game, HouseRules, Kind, Rules, Side, Status};

use super::{diagram, fen};
use crate::support::{after, game, play};

/// Moves kings for `plies`, offering no capture and repeating no position, while the game goes on.
#[track_caller]
fn wander(game: &mut Game<Position>, plies: u16) {
    for _ in 0..plies {
        assert_eq!(game.status(), Status::Ongoing);
        let position = *game.position();
        let is_idle = |&mv: &_| {
            let next = position.after(mv);
            position.piece_at(Position::ends(mv).0).unwrap().kind == Kind::FlyingKing
                && next.obliged().is_empty()
                && next.pass().unwrap().obliged().is_empty()
                && !game.positions().iter().any(|earlier| earlier.repeats(&next))
        };
        let mv = position.moves().iter().copied().find(is_idle).expect("an idle move");
        game.play(mv).unwrap();
    }
}

fn wandered(start: Position, plies: u16) -> Game<Position> {
    let mut game = game(start, "");
    wander(&mut game, plies);
    game
}

/// The count that is running, and its plies.
fn count(position: Position) -> (Ending, u16) {
    (position.count().ending, position.count().plies)
}

#[test]
fn a_player_with_no_piece_loses() {
    let status = after(fen("W:W28:B23"), "28x19").status();
    assert_eq!((status.id(), status.ending().unwrap().is_loss()), ("no-pieces", true));
}

#[test]
fn a_player_with_no_move_loses() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   .   .   .
        26  .   .   .   .   .
        31    .   .   .   .   .
        36  .   b   .   .   .
        41    b   .   .   .   .
        46  w   .   .   .   .",
    );
    let status = position.status();
    assert_eq!((status.id(), status.ending().unwrap().is_loss()), ("blocked", true));
}

#[test]
fn any_material_wins_when_the_other_flag_falls() {
    assert!(fen("W:W45:BK1,K2,K3").can_win(Side::White));
}

fn two_kings_each() -> Position {
    diagram(
        Side::White,
        "
         1    .   B   B   .   .
         6  b   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   .   .   .
        26  .   .   .   .   .
        31    .   .   .   .   .
        36  .   .   .   .   .
        41    .   .   .   .   w
        46  .   W   W   .   .",
    )
}

#[test]
fn the_third_occurrence_draws_at_once() {
    let there_and_back = "47-41 2-7 41-47 7-2 ";
    let mut game = game(two_kings_each(), &there_and_back.repeat(2));
    assert_eq!((game.status().id(), game.claims()), ("threefold", vec![]));
    game.undo();
    assert_eq!((game.status(), game.claims()), (Status::Ongoing, vec![]));
}

#[test]
fn twenty_five_moves_each_by_kings_alone_draw() {
    assert_eq!(wandered(two_kings_each(), 50).status().id(), "twenty-five-moves");
}

#[test]
fn a_mans_move_a_crowning_or_a_capture_starts_the_twenty_five_again() {
    let start = fen("W:WK47,K48,7,45:BK4,K3,6");
    assert_eq!(count(after(start, "47-42 3-9")), (Ending::TwentyFiveMoves, 2));
    for last in ["45-40", "7-1"] {
        assert_eq!(after(start, &format!("47-42 3-9 {last}")).count().plies, 0);
    }
    assert_eq!(after(two_kings_each(), "47-41 3-14 41x5").count().plies, 0);
}

#[test]
fn a_lone_king_against_three_pieces_draws_in_sixteen_moves() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   B
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   .   .   .
        26  .   .   .   .   .
        31    .   .   .   .   .
        36  w   .   .   .   .
        41    .   .   .   .   w
        46  .   W   .   .   .",
    );
    assert_eq!(wandered(position, 32).status().id(), "sixteen-moves");
    assert_eq!(count(position.pass().unwrap()), (Ending::SixteenMoves, 0));
}

#[test]
fn a_lone_king_against_one_or_two_pieces_draws_in_five_moves() {
    for start in ["W:WK47,45:BK3", "W:WK47:BK3", "W:WK47:BK3,K4"] {
        assert_eq!(wandered(fen(start), 10).status().id(), "five-moves", "{start}");
    }
}

#[test]
fn the_short_counts_need_a_lone_king_and_a_king_against_it() {
    for start in ["W:W44,45:BK3", "W:WK47:B3", "W:WK47,45:BK3,6", "W:WK47,43,44,45:BK3"] {
        assert_eq!(fen(start).count().ending, Ending::TwentyFiveMoves, "{start}");
    }
}

#[test]
fn a_first_crowning_starts_a_count_and_later_ones_are_counted_like_any_ply() {
    let start = fen("W:W6,15,36:BK49");
    assert_eq!(count(after(start, "6-1")), (Ending::SixteenMoves, 0));
    assert_eq!(count(after(start, "6-1 49-35 15-10 35-49 10-5")), (Ending::SixteenMoves, 4));
}

#[test]
fn a_capture_from_three_pieces_to_two_starts_a_whole_five() {
    assert_eq!(count(after(fen("W:WK47,36,28:BK5"), "47-15 5x46")), (Ending::FiveMoves, 0));
}

#[test]
fn a_capture_from_two_pieces_to_one_leaves_the_five_running() {
    assert_eq!(count(after(fen("W:WK47,28:BK5"), "47-15 5x46")), (Ending::FiveMoves, 2));
}

#[test]
fn a_side_that_loses_its_only_king_leaves_just_the_twenty_five() {
    assert_eq!(count(after(fen("W:WK47,45:BK5"), "47-41 5x46")), (Ending::TwentyFiveMoves, 0));
}

#[test]
fn a_ply_that_wins_is_a_win_even_when_it_completes_a_count() {
    let mut game = game(fen("W:WK47:BK3"), "47-42 3-9 42-48 9-4 48-43 4-15 43-49 15-4 49-27");
    assert_eq!(game.position().count().left(), 1);
    play(&mut game, "4x36");
    assert_eq!(game.status(), Status::Over(Ending::NoPieces));
}

#[test]
fn of_two_draws_at_once_repetition_is_named_and_then_the_twenty_five() {
    let repeated = format!("47-42 3-9 {}", "42-48 9-4 48-42 4-9 ".repeat(2));
    assert_eq!(game(fen("W:WK47:BK3"), &repeated).status(), Status::Over(Ending::Threefold));

    let past_both = game(fen("W:WK47:BK3"), &"47-42 3-9 42-47 9-3 ".repeat(13));
    assert_eq!(past_both.position().status(), Status::Over(Ending::TwentyFiveMoves));
}

fn with_shuffle_draw(start: Position, moves: &str) -> &'static str {
    let house = HouseRules { shuffle_draw: true };
    let mut game = Game::new(start, house);
    assert_eq!(game.house(), house);
    play(&mut game, moves);
    game.status().id()
}

#[test]
fn under_the_house_rule_a_kings_second_arrival_on_a_square_draws() {
    let twice_on_41 = "47-41 2-7 41-47 7-16 47-41";
    assert_eq!(with_shuffle_draw(two_kings_each(), twice_on_41), "shuffle");
    assert_eq!(game(two_kings_each(), twice_on_41).status(), Status::Ongoing);
}

#[test]
fn the_square_that_a_king_started_from_is_no_arrival() {
    assert_eq!(with_shuffle_draw(two_kings_each(), "47-41 2-7 41-47"), "ongoing");
    assert_eq!(with_shuffle_draw(fen("W:W7,K48:BK3,K4"), "7-1 3-9 1-6 9-3 6-1"), "ongoing");
}

#[test]
fn it_must_be_the_same_king_that_arrives_again() {
    assert_eq!(with_shuffle_draw(two_kings_each(), "47-42 2-7 42-15 7-16 48-42"), "ongoing");
    let other_king_between = "47-41 2-7 41-36 7-16 48-42 16-2 36-41";
    assert_eq!(with_shuffle_draw(two_kings_each(), other_king_between), "shuffle");
}

#[test]
fn a_mans_move_in_between_clears_the_arrivals_but_a_kings_capture_is_one() {
    assert_eq!(with_shuffle_draw(two_kings_each(), "47-41 6-11 41-47 2-8 47-41"), "ongoing");
    let start = fen("W:WK47,K48:B41,K2,K3");
    assert_eq!(with_shuffle_draw(start, "47x36 2-7 36-47 7-16 47-36"), "shuffle");
}
