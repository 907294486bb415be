//! The starts of both ladders, and how the odds follow the results.

use damier_engine::proof::{Prover, wins_at_once};
use damier_engine::score::Score;
use damier_engine::{Budget, Playable, Stop};
use damier_rules::GameKind::{Chess, Draughts};
use damier_rules::{Game, chess, draughts};
use fastrand::Rng;

use super::*;

#[test]
fn the_same_player_gives_the_odds_after_a_change_of_colours() {
    let no_rook: chess::Position = Odds(5).start(Side::Black);
    assert_eq!(no_rook.to_string(), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
    assert_eq!(
        Odds::handed_over(no_rook).to_string(),
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1"
    );
    for fen in [chess::Position::default().to_string().as_str(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"] {
        let start: chess::Position = fen.parse().unwrap();
        assert_eq!(Odds::handed_over(start), start);
    }
}

#[test]
fn the_odds_in_older_saved_games_are_on_the_ladder() {
    for (fen, step) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1", 3),
        ("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", -3),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1", 5),
        ("1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1", -5),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1", 8),
        ("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", -8),
    ] {
        assert_eq!(Odds::of::<chess::Position>(&fen.parse().unwrap()), Some(Odds(step)), "{fen}");
    }
    for (fen, step) in [
        ("W:W32-50:B1-20", 1),
        ("W:W31-50:B1-15,17-20", -1),
        ("W:W34-50:B1-20", 3),
        ("W:W31-50:B1-15,19,20", -3),
        ("W:W36-50:B1-20", 5),
        ("W:W31-50:B1-15", -5),
    ] {
        assert_eq!(
            Odds::of::<draughts::Position>(&fen.parse().unwrap()),
            Some(Odds(step)),
            "{fen}"
        );
    }
}

fn climbs<R: Playable>() {
    let ladder: Vec<Odds> = Odds::all(R::GAME).collect();
    for &odds in &ladder {
        let start: R = odds.start(Side::White);
        assert!(start.turn() == Side::White && start.status().ending().is_none(), "{start}");
        assert_eq!(start.to_string().parse().ok(), Some(start));
        assert_eq!(Odds::of(&start), Some(odds));
        assert_eq!((-odds).start::<R>(Side::Black), start);
        assert_eq!(Odds::of(&Odds::handed_over(start)), Some(-odds));
        assert_eq!(Odds::for_gap(R::GAME, odds.worth(R::GAME)), odds);
    }
    let given = |odds: Odds| -odds.start::<R>(Side::White).material();
    assert!(ladder.is_sorted_by(|&low, &high| given(low) < given(high)));
    assert!(ladder.is_sorted_by(|low, high| low.worth(R::GAME) < high.worth(R::GAME)));
}

#[test]
fn each_step_is_a_legal_start_that_gives_more_than_the_one_below() {
    climbs::<chess::Position>();
    climbs::<draughts::Position>();
}

#[test]
fn the_ladder_has_two_ends() {
    for game in GameKind::BOTH {
        let top = Odds::top(game);
        assert_eq!([i8::MIN, i8::MAX].map(|step| Odds::new(game, step)), [-top, top]);
        assert_eq!([i32::MIN, i32::MAX].map(|gap| Odds::for_gap(game, gap)), [-top, top]);
        assert_eq!(Odds::next(game, &[(top, Some(true))]), top);
    }
}

/// The lead in material of the side to move once the captures are over, between two bounds.
fn after_captures<R: Playable>(position: &R, mut low: Score, high: Score) -> Score {
    if !(R::MUST_CAPTURE && position.is_forced()) {
        low = low.max(position.material());
    }
    for &mv in position.moves().iter().filter(|&&mv| !position.taken(mv).is_empty()) {
        if low < high {
            low = low.max(-after_captures(&position.after(mv), -high, -low));
        }
    }
    low
}

/// Whether either side can force a mate, or a capture that gains material, in its first `moves`.
fn has_forced_win<R: Playable>(start: R, moves: u32) -> bool {
    let gains = |game: &Game<R>, mv| {
        let position = game.position();
        let other = position.turn().pick(-start.material(), start.material());
        wins_at_once(position, mv)
            || !position.taken(mv).is_empty()
                && after_captures(&position.after(mv), other - 1, other) < other
    };
    let mut budget = Budget::nodes(u64::MAX, &Stop::default());
    let mut prover = Prover::new(gains, &mut budget);
    let mut wins =
        |position| prover.quickest(&mut Game::new(position, Default::default()), moves).is_some();
    wins(start) || start.moves().iter().all(|&mv| wins(start.after(mv)))
}

fn unsound<R: Playable>(moves: u32) -> Vec<Odds> {
    Odds::all(R::GAME).filter(|odds| has_forced_win(odds.start::<R>(Side::White), moves)).collect()
}

#[test]
fn no_start_has_a_forced_win_in_its_first_moves() {
    assert_eq!(unsound::<chess::Position>(3), []);
    assert_eq!(unsound::<draughts::Position>(4), []);
    // The queen wins a pawn in each of these, so such wins are found.
    for fen in ["4k3/p6p/8/8/8/8/8/3QK3 w - - 0 1", "3qk3/8/8/8/8/8/P6P/4K3 w - - 0 1"] {
        assert!(has_forced_win::<chess::Position>(fen.parse().unwrap(), 3), "{fen}");
    }
}

/// The steps that are advised after each result of `results`, when the advice is followed.
fn followed(game: GameKind, first: i8, results: &str) -> Vec<i8> {
    let (mut odds, mut history) = (Odds(first), Vec::new());
    let play = |result| {
        history.push((odds, (result != '=').then_some(result == '+')));
        odds = Odds::next(game, &history);
        odds.0
    };
    results.chars().map(play).collect()
}

#[test]
fn the_odds_move_quickly_at_first_and_then_by_one_step() {
    assert_eq!(Odds::next(Chess, &[]), Odds::EVEN);
    assert_eq!(followed(Chess, 0, "+++-+=++-"), [4, 8, 12, 10, 11, 11, 12, 13, 12]);
    assert_eq!(followed(Draughts, 3, "=-+--"), [3, -1, 1, 0, -1]);
}

#[test]
fn one_game_at_other_odds_does_not_undo_the_others() {
    let settled = [(13, false), (9, true), (11, false), (10, true), (11, true)];
    let after = |games: &[(i8, bool)]| {
        let all = settled.iter().chain(games).map(|&(step, won)| (Odds(step), Some(won)));
        Odds::next(Chess, &all.collect::<Vec<_>>()).0
    };
    assert_eq!(after(&[]), 12);
    assert_eq!(after(&[(0, true)]), 12);
    assert_eq!(after(&[(20, false)]), 12);
    assert_eq!(after(&[(0, false)]), 0);
    assert_eq!(after(&[(0, false), (0, true)]), 8);
}

#[test]
fn a_win_never_makes_the_next_game_easier_and_both_players_agree() {
    let mut rng = Rng::with_seed(1);
    for game in GameKind::BOTH.repeat(100) {
        let (top, mut history) = (Odds::top(game).0, Vec::new());
        let mut advised = Odds(rng.i8(-top..=top));
        for round in 0..20 {
            let played = if round == 0 || rng.bool() { advised } else { Odds(rng.i8(-top..=top)) };
            let won = [Some(true), Some(false), None][rng.usize(..3)];
            history.push((played, won));
            let next = Odds::next(game, &history);
            let is_right = match won {
                Some(true) => next >= played.max(advised),
                Some(false) => next <= played.min(advised),
                None => next == advised,
            };
            assert!(is_right && next.0.abs() <= top, "{next:?} after {history:?}");
            let other: Vec<_> = history.iter().map(|it| (-it.0, it.1.map(|won| !won))).collect();
            assert_eq!(Odds::next(game, &other), -next);
            advised = next;
        }
    }
}
