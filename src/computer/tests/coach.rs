//! The coach speaks when it should, and only then.

use damier_rules::{Game, Side};

use super::{Chess, Draughts, game, read, squares, written};
use crate::computer::Playable;
use crate::computer::coach::{Warning, threatened, warning};

/// The warning in short, or nothing.
fn said<R: Playable>(game: &Game<R>, text: &str) -> String {
    let mv = read(game.position(), text);
    let next = game.position().after(mv);
    let Some(warning) = warning(game, mv) else { return String::new() };
    let reply = warning.reply().map(|reply| written(&next, reply)).unwrap_or_default();
    match warning {
        Warning::AllowsWin { .. } => format!("loses to {reply}"),
        Warning::Stalemates => "stalemate".into(),
        Warning::Hangs { at, .. } => format!("hangs {} to {reply}", R::GAME.square_name(at)),
        Warning::GivesAway { gives, takes, .. } => format!("{gives} for {takes} after {reply}"),
    }
}

fn chess(fen: &str, moves: &str, text: &str) -> String {
    said(&game::<Chess>(fen, moves), text)
}

fn draughts(fen: &str, moves: &str, text: &str) -> String {
    said(&game::<Draughts>(fen, moves), text)
}

#[test]
fn a_piece_put_or_left_where_it_is_lost_is_warned_of() {
    assert_eq!(chess("", "e4 e5 Nf3", "Qh4"), "hangs h4 to Nxh4");
    assert_eq!(chess("", "e4 e5 Nf3 Nc6", "Nxe5"), "hangs e5 to Nxe5");
    assert_eq!(chess("", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5", "h3"), "hangs a4 to bxa4");
}

#[test]
fn a_fair_trade_a_gambit_and_a_sound_sacrifice_pass() {
    assert_eq!(chess("", "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6"), "");
    assert_eq!(chess("", "e4 e5", "f4"), "");
    assert_eq!(chess("", "e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4", "Nxe4"), "");
    assert_eq!(chess("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", "", "Qg8+"), "");
}

#[test]
fn nothing_is_said_when_every_move_is_as_bad() {
    assert_eq!(chess("r3k3/p1N4p/8/8/8/8/P6P/4K3 b - - 0 1", "", "Kd7"), "");
    assert_eq!(chess("7k/p4K2/8/8/8/8/8/6R1 b - - 0 1", "", "a6"), "");
}

#[test]
fn a_mate_in_one_and_a_stalemate_are_warned_of() {
    assert_eq!(chess("", "e4 e5 Bc4 Nc6 Qh5", "Nf6"), "loses to Qxf7#");
    assert_eq!(chess("7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "", "Qg6"), "stalemate");
    assert_eq!(chess("k7/P7/8/1K6/8/8/8/8 w - - 0 1", "", "Ka6"), "", "it was never won");
}

#[test]
fn giving_more_draughts_than_come_back_is_warned_of() {
    assert_eq!(draughts("", "32-28 18-23", "37-32"), "");
    assert_eq!(draughts("", "32-28", "19-23"), "", "one for one");
    assert_eq!(draughts("W:W33,46,50:B1,5,22", "", "33-28"), "1 for 0 after 22x33");
    assert_eq!(draughts("W:W33:B1,22", "", "33-28"), "loses to 22x33");
}

#[test]
fn a_draughts_combination_passes() {
    assert_eq!(draughts("W:W27,32,38,43,50:B1,12,17,18", "", "50-45"), "");
    assert_eq!(draughts("W:W33,38,42,50:B1,13,22,23", "", "33-29"), "1 for 0 after 23x34");
    assert_eq!(draughts("W:W33,38,42,50:B1,22,24", "", "33-28"), "");
}

#[test]
fn only_pieces_worth_taking_are_threatened() {
    let at_risk = |moves, side| threatened(game::<Chess>("", moves).position(), side);
    assert_eq!(at_risk("e4 e5 Nf3", Side::Black), squares::<Chess>("e5"));
    assert_eq!(at_risk("e4 e5 Nf3 Nc6", Side::Black), squares::<Chess>(""));
    assert_eq!(at_risk("e4 d5 exd5 Qxd5 Nc3", Side::Black), squares::<Chess>("d5"));

    let forked = game::<Chess>("r3k3/2N5/8/8/8/8/8/4K3 b - - 0 1", "");
    assert_eq!(threatened(forked.position(), Side::Black), squares::<Chess>("a8"));

    let at_risk = |fen: &str| threatened(&fen.parse::<Draughts>().unwrap(), Side::White);
    assert_eq!(at_risk("W:W28,50:B17,22"), squares::<Draughts>("28"));
    assert_eq!(at_risk("W:W28,39,44:B17,22"), squares::<Draughts>(""));
}
