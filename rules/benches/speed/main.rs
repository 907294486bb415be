//! The speed of the rules, as ratios to peers that are measured in the same run.
//!
//! `cargo bench -p damier-rules [-- chess|native|draughts|replay]`. It fails if a count is wrong
//! or a ratio falls short of its target.

mod peers;
mod race;

use std::hint::black_box;
use std::process::ExitCode;

use damier_rules::{Game, Letters, Rules, chess, draughts};
use race::{Lap, best_laps, time};

const CHESS_TARGET: f64 = 2.0;
const DRAUGHTS_TARGET: f64 = 17.0;
const DRAUGHTS_DEPTH: u32 = 9;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const CHESS_WORK: [(&str, &str, u32); 2] = [("start", START, 6), ("Kiwipete", KIWIPETE, 5)];

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, fen, depth] = &words[..]
        && flag == peers::COZY_FLAG
    {
        let Lap { count, seconds } = peers::cozy(fen, depth.parse().expect("a depth"));
        println!("{count} {seconds}");
        return ExitCode::SUCCESS;
    }

    let wanted = |part: &str| words.is_empty() || words.iter().any(|word| word == part);
    let mut holds = true;
    if wanted("chess") {
        holds &= chess_perft("cozy-chess", peers::cozy, Some(CHESS_TARGET));
    }
    if wanted("native") {
        chess_perft("native cozy-chess", peers::native_cozy, None);
    }
    if wanted("draughts") {
        holds &= draughts_perft();
    }
    if wanted("replay") {
        replay::<chess::Position>();
        replay::<draughts::Position>();
    }
    if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn chess_perft(name: &str, peer: fn(&str, u32) -> Lap, target: Option<f64>) -> bool {
    let held = CHESS_WORK.map(|(work, fen, depth)| {
        let position: chess::Position = fen.parse().expect("a legal position");
        let ours = || time(|| black_box(&position).perft(depth));
        let laps = best_laps(9, [&ours, &|| peer(fen, depth)]);
        report(&format!("chess perft, {work}, depth {depth}"), name, laps, target)
    });
    !held.contains(&false)
}

fn draughts_perft() -> bool {
    let work = format!("draughts perft, start, depth {DRAUGHTS_DEPTH}");
    if peers::dame(1).is_none() {
        println!("{work}: skipped, since `dame` is not installed (pip install dame-rs)");
        return true;
    }
    let dame = |depth| peers::dame(depth).expect("dame has already run");
    let ours = || time(|| black_box(draughts::Position::default()).perft(DRAUGHTS_DEPTH));
    let [ours, whole, start_up] = best_laps(5, [&ours, &|| dame(DRAUGHTS_DEPTH), &|| dame(1)]);
    let theirs = Lap { seconds: whole.seconds - start_up.seconds, ..whole };
    report(&work, "dame", [ours, theirs], Some(DRAUGHTS_TARGET))
}

/// Prints one comparison, and tells whether it meets its target.
fn report(work: &str, peer: &str, [ours, theirs]: [Lap; 2], target: Option<f64>) -> bool {
    assert_eq!(ours.count, theirs.count, "{work}: {peer} counts other leaves");
    let ratio = ours.millions() / theirs.millions();
    let holds = target.is_none_or(|target| ratio >= target);
    let verdict = if holds { "met" } else { "MISSED" };
    println!(
        "{work}: {:.0} million leaves/s, {peer} {:.0}, ratio {ratio:.2}{}",
        ours.millions(),
        theirs.millions(),
        target.map(|target| format!(" (target {target}: {verdict})")).unwrap_or_default(),
    );
    holds
}

/// Reads and plays the written moves of seeded random games, as checking a record does.
fn replay<R: Rules>() {
    let mut chance = fastrand::Rng::with_seed(1);
    let records: Vec<String> = (0..10_000).map(|_| random_record::<R>(&mut chance)).collect();
    let records: Vec<Vec<&str>> = records.iter().map(|text| text.split(' ').collect()).collect();
    let plies = |record: &Vec<&str>| {
        let mut game = Game::<R>::default();
        for text in record {
            game.play_text(text, Letters::English).expect("a move that was just written");
        }
        black_box(&game).moves().len() as u64
    };
    let [lap] = best_laps(9, [&|| time(|| records.iter().map(plies).sum())]);
    println!("{} replay: {:.1} million plies/s", R::GAME.id(), lap.millions());
}

fn random_record<R: Rules>(chance: &mut fastrand::Rng) -> String {
    let mut position = R::default();
    let texts = std::iter::from_fn(|| {
        let &mv = chance.choice(&*position.moves())?;
        let text = position.write_move(mv, Letters::English);
        position = position.after(mv);
        Some(text)
    });
    texts.take(80).collect::<Vec<_>>().join(" ")
}
