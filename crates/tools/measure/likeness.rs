//! How like people the chess levels are, in the positions of those people's games.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use damier_engine::score::{Score, UNIT};
use damier_engine::{Engine, Limits, Playable, Stop};
use damier_rules::chess::{Move, Position};
use damier_rules::{Game, HouseRules, Kind, Rules, Square};
use fastrand::Rng;

use crate::players::Entrant;
use crate::rated_games;

/// Each level, and the ratings of the people that it is held to.
const BANDS: [(u8, Range<u16>); 4] =
    [(2, 600..1000), (3, 1000..1300), (4, 1300..1600), (5, 1600..2000)];
/// The first plies are left out, since they are known by heart.
const OPENING: usize = 10;
/// How many positions a move is judged by.
const JUDGE_NODES: u64 = 2_000;
/// A lead counts up to this, so that a slower win is no blunder.
const AMPLE: Score = 6 * UNIT;

#[derive(clap::Args)]
pub struct Likeness {
    /// Rated games, as the trainer reads them
    file: PathBuf,
    /// The games at its start to leave out, because the model was fitted on them
    #[arg(long, default_value_t = 0)]
    skip: usize,
    #[arg(long, default_value_t = 2_000)]
    games: usize,
    /// For each level
    #[arg(long, default_value_t = 5_000)]
    positions: usize,
    /// Show each position with no earlier move
    #[arg(long)]
    bare: bool,
}

/// How often something was done when it could be, by people and by the level.
#[derive(Clone, Copy, Default)]
struct Tally {
    cases: u32,
    done: [u32; 2],
}

impl Tally {
    fn add(&mut self, done: [bool; 2]) {
        self.cases += 1;
        self.done = [0, 1].map(|who| self.done[who] + u32::from(done[who]));
    }

    fn shares(self) -> [f64; 2] {
        self.done.map(|it| 100.0 * f64::from(it) / f64::from(self.cases.max(1)))
    }

    fn print(self, what: &str) {
        let [people, level] = self.shares();
        println!("  {what}: {level:.1}%, people {people:.1}%, of {}", self.cases);
    }
}

impl Likeness {
    pub fn run(&self) -> Result<()> {
        let games = rated_games::read(&self.file, self.skip, self.games)?;
        for (level, ratings) in BANDS {
            let mut cases = Vec::new();
            for game in &games {
                game.replay(|game, mv, rating| {
                    if ratings.contains(&rating) && game.moves().len() >= OPENING {
                        cases.push((game.clone(), mv, rating));
                    }
                });
            }
            Rng::with_seed(1).shuffle(&mut cases);
            cases.truncate(self.positions);
            let total: usize = cases.iter().map(|case| usize::from(case.2)).sum();
            println!("level {level}, people rated {} on average", total / cases.len().max(1));
            self.compare(&level.to_string().parse()?, &cases)?;
        }
        Ok(())
    }

    fn compare(&self, level: &Entrant, cases: &[(Game<Position>, Move, u16)]) -> Result<()> {
        let [mut same, mut retakes, mut queens, mut blunders] = [Tally::default(); 4];
        let mut judge = Engine::default();
        for (seed, (game, theirs, _)) in (0..).zip(cases) {
            let (position, bare) =
                (game.position(), Game::new(*game.position(), HouseRules::default()));
            let moves =
                [*theirs, level.opponent(seed).choose(if self.bare { &bare } else { game })?];
            same.add(moves.map(|mv| mv == *theirs));
            queens.add(moves.map(|mv| gives_queen(position, mv)));
            if let Some(at) = free_recapture(game) {
                retakes.add(moves.map(|mv| Position::ends(mv).1 == at));
            }
            let mut score = |mv: Option<Move>| {
                let limits = Limits { moves: mv.map(|mv| vec![mv]), ..Limits::nodes(JUDGE_NODES) };
                let found = judge.search(game, &limits, &Stop::default());
                found.best().map(|line| line.score.clamp(-AMPLE, AMPLE)).context("there is no move")
            };
            let (bar, theirs) = (score(None)? - Position::BLUNDER, score(Some(moves[0]))?);
            let ours = if moves[0] == moves[1] { theirs } else { score(Some(moves[1]))? };
            blunders.add([theirs <= bar, ours <= bar]);
        }
        println!("  plays their move: {:.1}%, of {}", same.shares()[1], same.cases);
        retakes.print("takes back");
        queens.print("gives its queen");
        blunders.print("loses two pawns' worth");
        Ok(())
    }
}

/// Where a piece has just taken more than a pawn, if it is worth more than one itself and is free.
fn free_recapture(game: &Game<Position>) -> Option<Square> {
    let (position, (&last, earlier)) = (game.position(), game.moves().split_last()?);
    let at = Position::ends(last).1;
    let is_piece =
        |position: &Position| position.piece_at(at).is_some_and(|it| it.kind.value() >= 3);
    let is_free = position.attackers(at, !position.turn()).is_empty() && can_take(position, at);
    (is_piece(&game.positions()[earlier.len()]) && is_piece(position) && is_free).then_some(at)
}

/// Whether the queen takes less than a rook, on a square where she can be taken.
fn gives_queen(position: &Position, mv: Move) -> bool {
    let can_be_taken = || can_take(&position.after(mv), Position::ends(mv).1);
    mv.kind() == Kind::Queen && position.gain(mv) < 5 * UNIT && can_be_taken()
}

fn can_take(position: &Position, at: Square) -> bool {
    position.moves().iter().any(|&mv| position.taken(mv).contains(at))
}
