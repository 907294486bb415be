//! A game's history: play, undo and redo.

use damier_rules::{Game, HouseRules, Letters, Refusal, Rules, Side, chess, draughts};

use crate::support::{after, at, game, legal, play, set};

fn opening() -> Game<chess::Position> {
    game(chess::Position::default(), "e4 e5 Nf3")
}

#[test]
fn a_game_keeps_each_move_and_each_position() {
    let game = opening();
    assert_eq!((game.moves().len(), game.positions().len()), (3, 4));
    assert_eq!(game.positions()[0], chess::Position::default());
    assert_eq!(game.positions().last(), Some(game.position()));
}

#[test]
fn the_move_number_rises_once_black_has_moved() {
    fn turns<R: Rules>(game: Game<R>) -> Vec<(u32, Side)> {
        game.positions().iter().map(|position| (position.move_number(), position.turn())).collect()
    }
    let expected = [(1, Side::White), (1, Side::Black), (2, Side::White), (2, Side::Black)];
    assert_eq!(turns(opening()), expected);
    assert_eq!(turns(game(draughts::Position::default(), "32-28 17-21 37-32")), expected);
}

#[test]
fn what_was_undone_can_be_redone_in_order() {
    let (mut game, whole) = (opening(), opening());
    let &[_, e5, nf3] = whole.moves() else { panic!("three moves") };
    assert_eq!([game.undo(), game.undo()], [Some(nf3), Some(e5)]);
    assert_eq!(game.undone(), [e5, nf3]);
    assert_eq!([game.redo(), game.redo(), game.redo()], [Some(e5), Some(nf3), None]);
    assert_eq!(game, whole);
}

#[test]
fn a_new_move_forgets_what_was_undone() {
    let mut changed = opening();
    changed.undo();
    changed.undo();
    play(&mut changed, "c5");
    assert_eq!(changed.redo(), None);
    assert_eq!(changed, game(chess::Position::default(), "e4 c5"));
}

#[test]
fn there_is_nothing_to_undo_at_the_start() {
    assert_eq!(Game::<draughts::Position>::default().undo(), None);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = opening();
    let from_elsewhere = legal(&chess::Position::default(), "d4");
    assert_eq!(game.play(from_elsewhere), Err(Refusal::Unreadable));
    assert_eq!(game.play_text("Qd5", Letters::English).unwrap_err().to_string(), "path-blocked");
    assert_eq!(game, opening());
}

#[test]
fn nothing_is_played_after_mate() {
    let mut game = game(chess::Position::default(), "f3 e5 g4 Qh4");
    assert_eq!(game.play(legal(&chess::Position::default(), "d4")), Err(Refusal::GameOver));
}

#[test]
fn a_game_starts_as_its_fen_would_set_it_up() {
    let kings: draughts::Position = "W:WK46,K47:BK4,K15".parse().unwrap();
    let midway = after(kings, "46-5 4-36");
    assert_eq!(midway.count().plies, 2);
    assert_eq!(Game::new(midway, HouseRules::default()).position().count().plies, 0);
}

#[test]
fn touch_move_shows_the_piece_that_was_touched() {
    let refusal = Refusal::TouchMove(at("g1"));
    assert_eq!((refusal.id(), refusal.squares()), ("touch-move", set("g1")));
}

#[test]
fn a_list_of_moves_can_be_reordered_in_place() {
    let mut moves = chess::Position::default().moves();
    let first = moves[0];
    moves.reverse();
    assert_eq!(moves.last(), Some(&first));
}
