//! Measures the small games: whether a side wins by force at once, and how level 1 fares against a
//! beginner. `docs/maintaining/figures.md` gives the command.

use std::time::Instant;

use damier_app::table::{Setup, Table};
use damier_engine::score::is_decided;
use damier_engine::small_game::{GoalSearch, SmallGamePlayer};
use damier_engine::{Level, Pace, Playable, Player, SmallGame, Stop};
use damier_record::with_rules;
use damier_rules::{Game, GameKind, HouseRules, Side};

/// The games that are played from each side.
const GAMES: u64 = 100;
/// The positions that the search for a forced win may look at, at each depth.
const NODES: u64 = 3_000_000;
/// On what share of turns a beginner plays as level 4, which looks at the reply, and not as level 1.
const CARELESS: f32 = 0.25;
const CAREFUL: f32 = 1.0;

fn main() {
    println!(
        "| Game | No forced win within | Wins as White | Wins as Black | Wins as White, with care | Median moves |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for small in GameKind::BOTH.into_iter().flat_map(SmallGame::all) {
        with_rules!(small.game, R => measure::<R>(small));
    }
}

fn measure<R: Playable>(small: &'static SmallGame) {
    let start = small.start::<R>();
    let is_open = |&moves: &i32| {
        let mut search = GoalSearch::new(small, NODES, &Stop::default());
        !is_decided(search.lines(&start, &start.moves(), 2 * moves, 0)[0].score) && !search.is_out()
    };
    let proved = (1..=6).take_while(is_open).count();

    let (mut wins, mut lengths) = ([0; 2], Vec::new());
    for (side, seed) in
        Side::BOTH.into_iter().flat_map(|side| (0..GAMES).map(move |seed| (side, seed)))
    {
        let table = play::<R>(small, (CARELESS, side), seed);
        wins[side as usize] += u32::from(is_won(&table, side));
        lengths.push(table.game().moves().len().div_ceil(2));
    }
    let careful = (0..GAMES)
        .filter(|&seed| is_won(&play::<R>(small, (CAREFUL, Side::White), seed), Side::White))
        .count();
    lengths.sort_unstable();
    let ([white, black], median) = (wins, lengths[lengths.len() / 2]);
    println!(
        "| {} `{}` | {proved} moves | {white} | {black} | {careful} | {median} |",
        small.game.id(),
        small.id
    );
}

fn is_won<R: Playable>(table: &Table<R>, side: Side) -> bool {
    table.verdict().and_then(|verdict| verdict.winner()) == Some(side)
}

/// A game between level 1 and a beginner with so much `care`, who plays `side`.
fn play<R: Playable>(small: &'static SmallGame, (care, side): (f32, Side), seed: u64) -> Table<R> {
    let setup = Setup { small: Some(small), ..Setup::default() };
    let mut table = Table::new(Game::new(small.start::<R>(), HouseRules::default()), setup);
    let mut rng = fastrand::Rng::with_seed(seed);
    loop {
        let level = Level::ALL[if table.turn() == side && rng.f32() < care { 3 } else { 0 }];
        let chosen = SmallGamePlayer { small, level, seed }.choose(
            table.game(),
            Pace::Untimed,
            &Stop::default(),
        );
        if chosen.ok().flatten().is_none_or(|mv| table.play(mv, Instant::now()).is_err()) {
            return table;
        }
    }
}
