//! The computer as an opponent.

use std::collections::HashSet;
use std::time::Duration;

use damier_rules::{Ending, Game, HouseRules, Letters, Rules, Side, Status};

use crate::testing::{Chess, Draughts, game, written};
use crate::{Level, LevelPlayer, Pace, Playable, Player, Stop};

fn choose<R: Playable>(
    game: &Game<R>,
    level: Level,
    seed: u64,
    pace: Pace,
    stop: &Stop,
) -> Option<R::Move> {
    LevelPlayer::new(level, seed).choose(game, pace, stop).unwrap()
}

fn accepts_draw<R: Playable>(game: &Game<R>, side: Side) -> bool {
    LevelPlayer::new(Level::MAX, 0).accepts_draw(game, side, &Stop::default()).unwrap()
}

fn at_level<R: Playable>(game: &Game<R>, level: u8, seed: u64) -> R::Move {
    choose(game, Level::new(level).unwrap(), seed, Pace::Untimed, &Stop::default()).unwrap()
}

fn answer<R: Playable>(game: &Game<R>, level: u8) -> String {
    written(game.position(), at_level(game, level, 0))
}

fn play_out<R: Playable>(mut game: Game<R>, [white, black]: [u8; 2], seed: u64) -> Game<R> {
    while game.status().ending().is_none() && game.claims().is_empty() {
        let level = game.position().turn().pick(white, black);
        game.play(at_level(&game, level, seed)).unwrap();
    }
    game
}

fn winner<R: Rules>(game: &Game<R>) -> Option<Side> {
    game.status().ending().filter(|ending| ending.is_loss()).map(|_| !game.position().turn())
}

fn seeds_decide_games<R: Playable>() {
    let play = |seed| play_out(Game::<R>::default(), [1, 4], seed);
    assert_eq!(play(1), play(1));
    assert_ne!(play(1).moves(), play(2).moves());
    assert_eq!(winner(&play(1)), Some(Side::Black));
    let openings: HashSet<_> =
        (0..12).map(|seed| at_level(&Game::<R>::default(), 6, seed)).collect();
    assert!(openings.len() >= 3, "{openings:?}");
}

#[test]
fn the_same_seed_gives_the_same_game_and_another_gives_another() {
    seeds_decide_games::<Chess>();
    seeds_decide_games::<Draughts>();
}

/// Fails if the arithmetic differs on this machine. A new model or evaluation changes the moves.
#[test]
fn a_seed_gives_the_same_moves_on_every_machine() {
    fn opening<R: Playable>() -> String {
        let game = play_out(Game::<R>::default(), [2, 5], 7);
        let moves = game.positions().iter().zip(game.moves()).take(16);
        moves.map(|(position, &mv)| written(position, mv)).collect::<Vec<_>>().join(" ")
    }
    let expected = [
        "e3 d5 a4 e5 f3 Nf6 d3 Nc6 Nd2 Bb4 c3 Bc5 e4 dxe4 dxe4 O-O",
        "35-30 19-23 33-28 17-21 28x19 13x35 31-26 9-13 26x17 12x21 32-27 21x32 38x27 11-17 36-31 8-12",
    ];
    assert_eq!([opening::<Chess>(), opening::<Draughts>()], expected);
}

/// In how many of a hundred games a level plays one of `moves`.
fn share<R: Playable>(game: &Game<R>, level: u8, moves: &str) -> usize {
    let played = (0..100).map(|seed| written(game.position(), at_level(game, level, seed)));
    played.filter(|played| moves.split(' ').any(|mv| mv == played)).count()
}

#[test]
fn the_kings_pawn_is_answered_as_people_answer_it() {
    let game = game::<Chess>("", "e4");
    for level in [2, 4, 6] {
        let shares = ["e5", "c5 e6 c6 d5"].map(|moves| share(&game, level, moves));
        assert!(shares[0] >= 30 && shares[1] >= 10, "{level}: {shares:?}");
        assert!(shares[0] + shares[1] >= 75, "{level}: {shares:?}");
    }
}

#[test]
fn full_strength_varies_its_opening_among_the_usual_moves() {
    let start = Game::<Chess>::default();
    let first = |seed| written(start.position(), at_level(&start, 8, seed));
    let moves: HashSet<String> = (0..16).map(first).collect();
    let is_usual = |mv: &String| ["e4", "d4", "c4", "Nf3", "e3", "g3"].contains(&mv.as_str());
    assert!(moves.len() > 1 && moves.iter().all(is_usual), "{moves:?}");
}

#[test]
fn level_one_often_overlooks_a_free_queen_and_level_five_never_does() {
    let game = game::<Chess>("", "e4 e5 Nf3 Qh4");
    assert!((5..60).contains(&share(&game, 1, "Nxh4")), "{}", share(&game, 1, "Nxh4"));
    assert_eq!(share(&game, 5, "Nxh4"), 100);
}

#[test]
fn level_two_takes_back_even_if_it_is_shown_only_the_position() {
    let played = game::<Chess>("", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
    let bare = game::<Chess>(&played.position().to_string(), "");
    for game in [played, bare] {
        assert!(share(&game, 2, "dxc6 bxc6") >= 95, "{}", share(&game, 2, "dxc6 bxc6"));
    }
}

#[test]
fn at_draughts_each_level_gives_a_man_away_less_often() {
    // 28-22 and 28-23 each lose a man for nothing.
    let game = game::<Draughts>("W:W28,41-50:B1-10,12,13,14,17,18,19", "");
    let gifts = [1, 3, 5].map(|level| share(&game, level, "28-22 28-23"));
    assert!(gifts[0] > gifts[1] && gifts[1] >= gifts[2] && gifts[2] == 0, "{gifts:?}");
}

#[test]
fn full_strength_finds_mates_that_start_with_a_sacrifice_or_a_wait() {
    // The proof comes before the timed search, so a long time costs nothing.
    let mate = |fen| {
        let game = game::<Chess>(fen, "");
        let time = Pace::MoveTime(Duration::from_secs(600));
        written(game.position(), choose(&game, Level::MAX, 0, time, &Stop::default()).unwrap())
    };
    assert_eq!(mate("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), "Ra6");
    assert_eq!(mate("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1"), "Qg8+");
}

#[test]
fn levels_five_and_six_win_the_basic_endings() {
    let chess = [
        "8/8/8/4k3/8/8/8/3QK3 w - - 0 1",
        "8/8/8/4k3/8/8/8/R3K3 w - - 0 1",
        "8/8/8/4k3/8/8/8/2B1KB2 w - - 0 1",
        "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
        "8/8/8/4k3/8/8/P6P/R3K3 w - - 0 1",
    ];
    for level in [5, 6] {
        for fen in chess {
            let game = play_out(game::<Chess>(fen, ""), [level, 7], 0);
            assert_eq!(winner(&game), Some(Side::White), "{level}: {fen}");
        }
        let game = play_out(game::<Draughts>("W:WK47,K48,K49,K50:BK1", ""), [level, 7], 0);
        assert_eq!(winner(&game), Some(Side::White), "{level}");
    }
}

#[test]
fn the_losing_side_takes_a_repetition_and_the_winning_side_avoids_it() {
    let fen = "6k1/8/8/8/8/8/1Q6/K7 w - - 0 1";
    assert_eq!(answer(&game::<Chess>(fen, "Qc2 Kh8 Qb2+ Kg8 Qc2 Kh8 Qb2+"), 5), "Kg8");
    let game = game::<Chess>("7k/8/5K2/8/8/8/8/6R1 b - - 0 1", "Kh7 Rg2 Kh8 Rg1 Kh7 Rg2 Kh8");
    assert_ne!(answer(&game, 5), "Rg1");
}

#[test]
fn the_winning_side_moves_a_pawn_before_the_count_runs_out() {
    let game = game::<Chess>("8/8/3k4/8/8/8/P7/KQ6 w - - 99 80", "");
    assert!(answer(&game, 5).starts_with('a'));
}

#[test]
fn the_losing_side_takes_a_draw_by_the_house_rule() {
    let house = HouseRules { shuffle_draw: true };
    let mut game = Game::<Draughts>::new("B:WK47,K48,K49,K50,45:BK1".parse().unwrap(), house);
    for text in ["1-7", "47-36", "7-2", "48-26"] {
        game.play_text(text, Letters::English).unwrap();
    }
    game.play(at_level(&game, 5, 0)).unwrap();
    assert_eq!(game.status(), Status::Over(Ending::Shuffle));
}

#[test]
fn a_raised_stop_ends_any_thinking_and_a_finished_game_has_no_move() {
    let stop = Stop::default();
    stop.clone().raise();
    for level in Level::ALL {
        assert_eq!(
            choose(&Game::<Chess>::default(), level, 0, Pace::MoveTime(Duration::MAX), &stop),
            None
        );
        assert_eq!(
            choose(&game::<Draughts>("W:W:B1", ""), level, 0, Pace::Untimed, &Stop::default()),
            None
        );
    }
}

#[test]
fn a_draw_is_accepted_when_losing_or_in_a_level_ending() {
    let queen_up = game::<Chess>("", "e4 e5 Nf3 Qh4 Nxh4");
    assert_eq!(Side::BOTH.map(|side| accepts_draw(&queen_up, side)), [false, true]);
    assert!(!accepts_draw(&Game::<Draughts>::default(), Side::Black));
    assert!(accepts_draw(&game::<Draughts>("W:WK47:BK1", ""), Side::Black));
}
