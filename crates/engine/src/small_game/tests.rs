//! The small games are fair, and the computer plays and advises for their goals.

use damier_rules::{Game, GameKind, HouseRules, Letters, Rules, Side, chess, draughts};

use super::*;
use crate::advice::{Effort, Reason, Warning};
use crate::score::is_decided;
use crate::{Level, Pace, Player, Stop};

fn pawn_war(fen: &str) -> (&'static SmallGame, chess::Position) {
    (SmallGame::find(GameKind::Chess, "pawn-war").unwrap(), chess::Position::diagram(fen).unwrap())
}

#[test]
fn no_side_wins_by_force_within_two_moves() {
    fn check<R: crate::Playable>() {
        for small in SmallGame::all(R::GAME) {
            let (start, mut search) =
                (small.start::<R>(), GoalSearch::new(small, u64::MAX, &Stop::default()));
            assert_ne!(start, R::default(), "{}", small.id);
            assert!(
                !is_decided(search.lines(&start, &start.moves(), 4, 0)[0].score),
                "{}",
                small.id
            );
        }
    }
    check::<chess::Position>();
    check::<draughts::Position>();
}

#[test]
fn a_hint_finds_the_breakthrough_of_three_pawns() {
    let (small, position) = pawn_war("8/ppp5/8/PPP5/8/8/8/8 w");
    let hint =
        hint(small, &position, &position.moves(), Effort::default(), &Stop::default()).unwrap();
    assert_eq!(position.write_exact(hint.mv), "b6");
    assert!(matches!(hint.reason, Some(Reason::ReachesGoal { .. })));
}

#[test]
fn the_coach_warns_of_a_lost_race_and_of_nothing_when_all_is_lost() {
    let warned = |fen, text| {
        let (small, position) = pawn_war(fen);
        let mv = position.read_move(text, Letters::English).unwrap();
        warning(small, &position, mv, Effort::default(), &Stop::default())
    };
    let race = "8/8/8/8/8/p7/1P5P/8 w";
    assert!(matches!(warned(race, "h4"), Some(Warning::InSmallGame { is_lost: true, .. })));
    assert_eq!(warned(race, "bxa3"), None);
    assert_eq!(warned("8/8/8/8/8/8/p6P/8 w", "h4"), None);
}

#[test]
fn only_a_pawn_that_would_be_lost_is_threatened() {
    let (small, position) = pawn_war("8/8/8/1p4p1/P6P/6P1/8/8 w");
    let pieces = threats(small, &position).pieces;
    assert_eq!(pieces, GameKind::Chess.square("a4").unwrap().into());
}

#[test]
fn level_one_brings_up_its_hindmost_pawn_but_never_passes_over_a_win() {
    let small = SmallGame::find(GameKind::Chess, "queen-and-pawns").unwrap();
    let chosen = |fen, seed| {
        let game = Game::new(chess::Position::diagram(fen).unwrap(), HouseRules::default());
        let mut player = SmallGamePlayer { small, level: Level::MIN, seed };
        let mv = player.choose(&game, Pace::Untimed, &Stop::default()).unwrap().unwrap();
        game.position().write_exact(mv)
    };
    for seed in 0..20 {
        assert_eq!(chosen("8/7p/8/8/p7/8/8/4Q3 b", seed), "h6");
        assert!(chosen("8/7p/8/8/8/8/p7/4Q3 b", seed).starts_with("a1="));
    }
}

/// The beginner plays as level 4 on one turn in four, and as level 1 on the rest.
#[test]
fn a_careless_beginner_with_a_lone_piece_mostly_beats_level_one() {
    for id in ["queen-and-pawns", "rook-and-pawns", "bishop-and-pawns"] {
        let small = SmallGame::find(GameKind::Chess, id).unwrap();
        let wins = |&seed: &u64| {
            let mut game = Game::new(small.start::<chess::Position>(), HouseRules::default());
            let mut rng = fastrand::Rng::with_seed(seed);
            loop {
                let (position, side) = (*game.position(), game.position().turn());
                let level = Level::ALL[if side == Side::White && rng.u8(..4) == 0 { 3 } else { 0 }];
                let mut player = SmallGamePlayer { small, level, seed };
                let chosen = player.choose(&game, Pace::Untimed, &Stop::default()).unwrap();
                let Some(mv) = chosen else { return false };
                if small.is_won_by(&position, mv) {
                    return side == Side::White;
                }
                game = Game::new(position.after(mv), HouseRules::default());
            }
        };
        let won = (0..100).filter(wins).count();
        assert!((50..95).contains(&won), "{id}: {won}");
    }
}
