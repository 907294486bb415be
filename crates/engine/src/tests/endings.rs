//! The search and the levels, where the tables have the ending.

use damier_rules::{Game, Rules, Side};

use crate::endings::{Outcome, outcome, value_of_move};
use crate::score::{Score, WON, is_decided, moves_to_win};
use crate::testing::{Chess, Draughts, game, read, written};
use crate::{Engine, Level, LevelPlayer, Limits, Line, Pace, Playable, Player, Stop};

const QUEEN_AGAINST_ROOK: &str = "8/8/2k5/1r6/8/8/8/2KQ4 b";

fn best<R: Playable>(game: &Game<R>, limits: Limits<R>) -> Line<R> {
    Engine::default().search(game, &limits, &Stop::default()).best().unwrap()
}

fn score<R: Playable>(fen: &str) -> Score {
    best(&game::<R>(fen, ""), Limits::nodes(20_000)).score
}

fn is_won(score: Score) -> bool {
    score > WON / 3 && !is_decided(score)
}

/// Whether White, at `level`, beats the longest defence.
fn wins<R: Playable>(fen: &str, level: u8) -> bool {
    let (mut game, mut player) =
        (game::<R>(fen, ""), LevelPlayer::new(Level::new(level).unwrap(), 0));
    while game.status().ending().is_none() && game.claims().is_empty() {
        let position = game.position();
        let mv = match position.turn() {
            Side::White => player.choose(&game, Pace::Nodes(2_000), &Stop::default()).unwrap(),
            Side::Black => {
                position.moves().iter().copied().max_by_key(|&mv| value_of_move(position, mv))
            }
        };
        game.play(mv.unwrap()).unwrap();
    }
    game.position().turn() == Side::Black && outcome(&game) == Some(Outcome::Loss)
}

#[test]
fn full_strength_wins_the_hardest_endings_and_level_four_does_not() {
    assert!(wins::<Chess>(QUEEN_AGAINST_ROOK, 8));
    assert!(wins::<Chess>("8/8/8/8/8/7B/8/Nk5K w - - 35 60", 8), "with not a move to spare");
    assert!(wins::<Draughts>("W:WK47,K48,K49,K50:BK5", 8));
    assert!(!wins::<Chess>(QUEEN_AGAINST_ROOK, 4));
}

#[test]
fn a_win_is_no_mate_until_the_mate_is_seen() {
    assert!(is_won(-score::<Chess>(QUEEN_AGAINST_ROOK)));
    assert_eq!(moves_to_win(score::<Chess>("7k/8/5K2/8/8/8/R7/8 w")), Some(2));
    assert!(score::<Chess>("6k1/8/B7/7P/8/8/8/2K5 w").abs() < 50);
    assert!(score::<Chess>("8/8/8/8/8/7B/8/Nk5K w - - 36 60").abs() < 50);
}

#[test]
fn a_move_is_judged_by_itself_and_even_with_no_search() {
    let game = game::<Chess>("4k3/8/4K3/4P3/8/8/8/8 w", "");
    for nodes in [0, 5_000] {
        let of =
            |text| best(&game, Limits::nodes(nodes).among([read(game.position(), text)])).score;
        assert!(is_won(of("Kd6")) && of("Kd5").abs() < 50);
        assert!(is_won(best(&game, Limits::nodes(nodes)).score));
    }
}

#[test]
fn an_exchange_is_judged_by_the_ending_that_it_leaves() {
    let trade = |fen| {
        let game = game::<Chess>(fen, "");
        best(&game, Limits::nodes(20_000).among([read(game.position(), "Rxd8+")]))
    };
    let (won, drawn) = (trade("3rk3/8/8/8/8/4K3/4P3/3R4 w"), trade("3rk3/8/8/8/4P3/8/8/3RK3 w"));
    assert!(is_won(won.score), "{won:?}");
    assert_eq!((drawn.score, drawn.rest.len()), (0, 1));
}

#[test]
fn no_piece_is_given_away_to_reach_the_tables() {
    let game = game::<Chess>("8/8/8/4k3/8/8/PP6/K2Q4 w", "");
    let mut position = *game.position();
    for mv in best(&game, Limits::nodes(50_000)).moves() {
        assert_eq!(position.gain(mv), 0, "{}", written(&position, mv));
        position = position.after(mv);
    }
}

#[test]
fn two_kings_hold_against_three_or_four_and_not_against_five() {
    assert!(score::<Draughts>("W:WK47,K48,K49:BK1,K5").abs() < 50);
    assert!(score::<Draughts>("W:WK47,K48,K49,K50:BK1,K5").abs() < 50);
    assert!(score::<Draughts>("W:WK36,K47,K48,K49,K50:BK1,K5") >= 300);
    assert!(score::<Draughts>("W:WK36,K47,K48,K49,K50:BK5") >= 300);
}
