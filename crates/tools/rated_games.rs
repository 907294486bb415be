//! People's rated games of chess, which the trainer and the measurer both read.

use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use damier_engine::protocol::read_game;
use damier_record::{AnyRecord, Given, Reader};
use damier_rules::chess::{Move, Position};
use damier_rules::{Game, Rules};

/// Quicker games are left out, since their mistakes come from the clock.
const LEAST_SECONDS: u32 = 180;

pub struct RatedGame {
    /// White's, then Black's.
    ratings: [u16; 2],
    seconds: u32,
    game: Game<Position>,
}

impl RatedGame {
    /// Calls `visit` with the game before each move, that move, and the rating of its player.
    pub fn replay(&self, mut visit: impl FnMut(&Game<Position>, Move, u16)) {
        let mut game = self.game.clone();
        while let Some(mv) = game.undo() {
            visit(&game, mv, self.ratings[game.position().turn() as usize]);
        }
    }
}

/// The usable games among the `count` that follow the first `skip` of a file. It is a download from
/// Lichess, packed or not, or else a `.tsv` with both ratings, the base time, the result and the moves.
pub fn read(path: &Path, skip: usize, count: usize) -> Result<Vec<RatedGame>> {
    let file =
        damier_record::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut games: Vec<_> = if path.extension().is_some_and(|it| it == "tsv") {
        let lines = BufReader::new(file).lines().skip(skip).take(count);
        lines.collect::<Result<Vec<_>, _>>()?.iter().filter_map(|line| from_row(line)).collect()
    } else {
        let records = Reader::seeking(file, Given::default()).skip(skip).take(count);
        records.filter_map(|record| from_record(&record.ok()?)).collect()
    };
    games.retain(|game| game.seconds >= LEAST_SECONDS);
    anyhow::ensure!(!games.is_empty(), "{} has no rated game of chess there", path.display());
    Ok(games)
}

fn from_row(line: &str) -> Option<RatedGame> {
    let [white, black, seconds, _, moves] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
    Some(RatedGame {
        ratings: [white.parse().ok()?, black.parse().ok()?],
        seconds: seconds.parse().ok()?,
        game: read_game(Position::default(), moves.split_whitespace()).ok()?,
    })
}

/// A game between two people from the usual start. One by correspondence has no base time.
fn from_record(record: &AnyRecord) -> Option<RatedGame> {
    let (AnyRecord::Chess(chess), tags) = (record, record.tags()) else { return None };
    let rating = |side| {
        let is_person = tags.get(&format!("{side}Title")) != Some("BOT");
        tags.get(&format!("{side}Elo")).filter(|_| is_person)?.parse().ok()
    };
    let base = tags.get("TimeControl").and_then(|it| it.split('+').next()?.parse().ok());
    Some(RatedGame {
        ratings: [rating("White")?, rating("Black")?],
        seconds: base.unwrap_or(u32::MAX),
        game: Some(chess.game()).filter(|game| game.positions()[0] == Position::default())?,
    })
}
