//! Matches between the levels at odds: what each step is worth, and whether the odds that follow
//! the results make even games.

use anyhow::{Context, Result};
use damier_app::table::Odds;
use damier_app::text::{self, Lang};
use damier_engine::Playable;
use damier_rules::{Game, GameKind, Side};
use fastrand::Rng;

use crate::contest::{MatchScore, play, winner};

/// Levels 1 to this one play.
const STRONGEST: usize = 6;

/// Each level gives each step to each level.
#[derive(clap::Args)]
pub struct Steps {
    #[arg(value_parser = game)]
    pub game: GameKind,
    /// For each step and each two levels
    games: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// Each two levels up to three apart play a series.
#[derive(clap::Args)]
pub struct Fair {
    #[arg(value_parser = game)]
    pub game: GameKind,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Start from even odds, and not from the two ratings
    #[arg(long)]
    even: bool,
    /// The first games, which do not count
    #[arg(long, default_value_t = 8)]
    settle: usize,
    /// The games that count
    #[arg(long, default_value_t = 40)]
    games: usize,
}

impl Steps {
    /// Prints each step's worth, and the giver's score against an equal.
    pub fn run<R: Playable>(&self) -> Result<()> {
        let mut rng = Rng::with_seed(self.seed);
        let pairs = (1..=STRONGEST).flat_map(|giver| (1..=STRONGEST).map(move |it| [giver, it]));
        for odds in Odds::all(R::GAME).filter(|&odds| odds > Odds::EVEN) {
            let [mut all, mut equals] = [MatchScore::default(); 2];
            for levels in pairs.clone() {
                for round in 0..self.games {
                    let won = wins::<R>(levels, odds, round, &mut rng)?;
                    all.add(won);
                    if levels[0] == levels[1] {
                        equals.add(won);
                    }
                }
            }
            // The loss of rating at which the givers would be expected to score what they did.
            let expected = |worth: i32| -> f64 {
                let lead = |levels| f64::from(gap::<R>(levels) - worth);
                pairs.clone().map(|it| 1.0 / (1.0 + 10f64.powf(-lead(it) / 400.0))).sum()
            };
            let scored = all.points() / self.games as f64;
            let worth = (-500..4000).step_by(5).take_while(|&it| expected(it) >= scored).last();
            let (step, words) = (odds.step(), text::odds::odds(Lang::En, R::GAME, odds));
            println!("{step}, {words}: worth {}; equals {equals}", worth.unwrap_or_default());
        }
        Ok(())
    }
}

impl Fair {
    /// Prints the weaker level's score in each series, and the steps that it received.
    pub fn run<R: Playable>(&self) -> Result<()> {
        let mut rng = Rng::with_seed(self.seed);
        for weaker in 1..STRONGEST {
            for stronger in weaker + 1..=STRONGEST.min(weaker + 3) {
                let levels = [weaker, stronger];
                let first = Odds::for_gap(R::GAME, if self.even { 0 } else { gap::<R>(levels) });
                let (mut odds, mut history) = (first, Vec::new());
                for round in 0..self.settle + self.games {
                    history.push((odds, wins::<R>(levels, odds, round, &mut rng)?));
                    odds = Odds::next(R::GAME, &history);
                }
                let (mut score, mut steps) = (MatchScore::default(), Vec::new());
                for &(odds, won) in &history[self.settle..] {
                    score.add(won);
                    steps.push(-odds.step());
                }
                steps.sort_unstable();
                let (first, median) = (-first.step(), steps.get(steps.len() / 2).unwrap_or(&0));
                println!("{weaker} against {stronger}: {score}; first {first}, median {median}");
            }
        }
        Ok(())
    }
}

fn game(id: &str) -> Result<GameKind> {
    GameKind::BOTH.into_iter().find(|game| game.id() == id).context("it is chess or draughts")
}

/// By how many points the first level is rated above the second.
fn gap<R: Playable>(levels: [usize; 2]) -> i32 {
    let [first, second] = levels.map(|level| R::RATINGS[level - 1]);
    i32::from(first) - i32::from(second)
}

/// Whether the first level wins a game at its `odds`, unless it is drawn. Colours alternate.
fn wins<R: Playable>(
    levels: [usize; 2],
    odds: Odds,
    round: usize,
    rng: &mut Rng,
) -> Result<Option<bool>> {
    let (first, second) = (levels[0].to_string().parse()?, levels[1].to_string().parse()?);
    let side = Side::BOTH[round % 2];
    let game = Game::new(odds.start::<R>(side), Default::default());
    let game = play(game, side.pick([&first, &second], [&second, &first]), rng.u64(..))?;
    Ok(winner(&game).map(|winner| winner == side))
}
