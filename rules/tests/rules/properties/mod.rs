//! What holds in every position, tried on seeded random ones.

mod attempts;
mod blockade;
mod cozy;
mod history;
mod naive;
mod rough;

use damier_rules::{Game, HouseRules, Rules, Side, Square};
use fastrand::Rng;

/// Defines one test for each game, from each function that is generic over the game.
macro_rules! for_both_games {
    ($($property:ident),+ $(,)?) => {
        mod chess {
            $(#[test] fn $property() { super::$property::<damier_rules::chess::Position>() })+
        }
        mod draughts {
            $(#[test] fn $property() { super::$property::<damier_rules::draughts::Position>() })+
        }
    };
}
use for_both_games;

/// Up to `plies` moves drawn by lot.
fn random_game<R: Rules>(chance: &mut Rng, start: R, plies: usize) -> Game<R> {
    let mut game = Game::new(start, HouseRules::default());
    for _ in 0..plies {
        let Some(&mv) = chance.choice(&*game.position().moves()) else { break };
        game.play(mv).unwrap();
    }
    game
}

/// Pieces thrown on the board, which makes the pins and long captures that games seldom reach.
fn scattered<R: Rules>(chance: &mut Rng) -> R {
    let (&king, others) = R::GAME.kinds().split_last().unwrap();
    let mut squares: Vec<Square> = R::GAME.squares().iter().collect();
    loop {
        chance.shuffle(&mut squares);
        let mut pieces = vec![king.of(Side::White), king.of(Side::Black)];
        let (turn, odds) = (Side::BOTH[chance.usize(..2)], chance.u8(2..6));
        for _ in 0..chance.usize(1..20) {
            let side = if chance.u8(..odds) == 0 { turn } else { !turn };
            pieces.push(chance.choice(others).unwrap().of(side));
        }
        let placed: Vec<_> = squares.iter().copied().zip(pieces).collect();
        if let Ok(position) = R::from_pieces(turn, &placed) {
            return position;
        }
    }
}

/// Every position of `games` whole games, and of many more short ones from scattered pieces.
fn positions<R: Rules>(seed: u64, games: usize) -> Vec<R> {
    let chance = &mut Rng::with_seed(seed);
    let mut positions = Vec::new();
    for _ in 0..games {
        positions.extend(random_game(chance, R::default(), 160).positions());
        for _ in 0..40 {
            let start: R = scattered(chance);
            positions.extend(random_game(chance, start, 3).positions());
        }
    }
    positions
}
