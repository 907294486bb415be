//! Whether a player finishes a game: short mates, the rook against a bare king, and won endings.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use damier_engine::Playable;
use damier_engine::endings::{Outcome, outcome, random_position, value_of_move};
use damier_rules::chess::Position;
use damier_rules::{Game, HouseRules, Kind, Rules, Side};
use fastrand::Rng;

use crate::contest::{play, winner};
use crate::players::Entrant;

/// Takes mates in two and in three from games between levels 3 and 2, at most one of each from a
/// game, and asks `solver` for the first move of each.
pub fn mates(solver: &Entrant, wanted: usize) -> Result<()> {
    for length in [2, 3] {
        let (mut tried, mut found, mut slowest) = (0, 0, Duration::ZERO);
        for seed in 0.. {
            let Some(position) = puzzle(length, seed)? else { continue };
            let start = Instant::now();
            let mv = solver.opponent(seed).choose(&Game::new(position, HouseRules::default()))?;
            slowest = slowest.max(start.elapsed());
            found += usize::from(is_mated(&position.after(mv), length - 1));
            tried += 1;
            if tried >= wanted {
                break;
            }
        }
        println!("mate in {length}: {found} of {tried}, the slowest in {slowest:.1?}");
        ensure!(found == tried, "a mate was missed");
    }
    Ok(())
}

/// The first position of a game in which the quickest mate takes `length` moves.
fn puzzle(length: u32, seed: u64) -> Result<Option<Position>> {
    let game = play(Game::<Position>::default(), [&"3".parse()?, &"2".parse()?], seed)?;
    let mut late = game.positions().iter().skip(game.moves().len().saturating_sub(20)).copied();
    Ok(late.find(|position| mates_in(position, length) && !mates_in(position, length - 1)))
}

/// Whether the side to move mates within `moves`. It shares no code with the computer.
fn mates_in(position: &Position, moves: u32) -> bool {
    moves > 0 && position.moves().iter().any(|&mv| is_mated(&position.after(mv), moves - 1))
}

/// Whether the side to move is mated now, or within `moves` whatever it does.
fn is_mated(position: &Position, moves: u32) -> bool {
    let defences = position.moves();
    (position.in_check() || !defences.is_empty())
        && defences.iter().all(|&mv| mates_in(&position.after(mv), moves))
}

/// Plays king and rook against king from random positions, `player` on both sides.
pub fn rook(player: &Entrant, positions: u64) -> Result<()> {
    let pieces =
        [Kind::King.of(Side::White), Kind::Rook.of(Side::White), Kind::King.of(Side::Black)];
    let mut lengths = Vec::new();
    for seed in 0..positions {
        let start = Game::new(
            random_position::<Position>(&pieces, &mut Rng::with_seed(seed)),
            HouseRules::default(),
        );
        let game = play(start, [player; 2], seed)?;
        if winner(&game) == Some(Side::White) {
            lengths.push(game.moves().len().div_ceil(2));
        }
    }
    let (mated, longest) = (lengths.len(), lengths.iter().max().unwrap_or(&0));
    let mean = lengths.iter().sum::<usize>() as f64 / mated as f64;
    println!(
        "rook: {mated} of {positions} mated, in {mean:.1} moves on average, {longest} at most"
    );
    ensure!(mated as u64 == positions, "a king got away");
    Ok(())
}

/// Has `player` play won positions of every material in the tables, against the longest defence.
/// Of each material it gets so many at random, and the longest win among `DRAWS`.
pub fn won<R: Playable>(player: &Entrant, positions: usize) -> Result<()> {
    const DRAWS: usize = 1_000;
    let (mut played, mut won, mut longest, mut rng) = (0, 0, 0, Rng::with_seed(0));
    for pieces in R::materials() {
        let start = |_| Game::new(random_position::<R>(&pieces, &mut rng), HouseRules::default());
        let mut starts: Vec<_> = (0..DRAWS).map(start).collect();
        starts.retain(|game| outcome(game) == Some(Outcome::Win));
        let value = |game: &&Game<R>| value_of_move(game.position(), by_the_tables(game)?);
        for start in starts.iter().take(positions).chain(starts.iter().min_by_key(value)) {
            let (mut game, mut attacker) = (start.clone(), player.opponent(played));
            while game.status().ending().is_none() && game.claims().is_empty() {
                let defence =
                    by_the_tables(&game).filter(|_| game.position().turn() == Side::Black);
                game.play(defence.map_or_else(|| attacker.choose(&game), Ok)?)?;
            }
            if winner(&game) == Some(Side::White) {
                won += 1;
            } else {
                println!("not won: {}", start.position());
            }
            (played, longest) = (played + 1, longest.max(game.moves().len().div_ceil(2)));
        }
    }
    println!("{}: {won} of {played} won, in {longest} moves at most", R::GAME.id());
    ensure!(won == played, "a win was let slip");
    Ok(())
}

fn by_the_tables<R: Playable>(game: &Game<R>) -> Option<R::Move> {
    let position = game.position();
    position.moves().iter().copied().max_by_key(|&mv| value_of_move(position, mv))
}
