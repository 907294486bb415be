//! Turns what the look back has found in a game into puzzles.

use damier_engine::advice::{self, Cost, Effort, Hint, Reason, Review, Severity};
use damier_engine::{Playable, Stop};
use damier_rules::{Game, HouseRules, Letters, Side};

use super::{Puzzle, Remarks, short_id, steps};
use crate::store::events::KeptMistake;

/// A longer combination is set as its first move alone.
const LONGEST: usize = 5;
/// How many missed pieces of one game are kept, besides its worst mistakes.
const MISSED: usize = 3;

/// The worst mistakes that `side` made, and the first pieces that it missed, each with the better
/// play.
pub fn mistakes<R: Playable>(game: &Game<R>, review: &Review<R>, side: Side) -> Vec<KeptMistake> {
    let found = |ply: usize| Some((ply, review.assessments.get(ply)?.mistake()?));
    let worst = review.highlights(&[side]).into_iter().filter_map(found);
    let mut kept: Vec<_> = worst.filter(|(_, it)| it.severity >= Some(Severity::Mistake)).collect();
    let own = (0..review.assessments.len()).filter(|&ply| review.assessments[ply].side == side);
    let missed = own.filter_map(found).filter(|(_, it)| it.cost == Cost::Misses);
    let mut pieces: Vec<_> = missed.filter(|(_, it)| it.missed().is_some()).collect();
    // The same piece may have been there to take for several moves.
    pieces.dedup_by_key(|(_, it)| it.better.mv);
    kept.extend(pieces.into_iter().take(MISSED));
    kept.sort_by_key(|&(ply, _)| ply);
    kept.dedup_by_key(|&mut (ply, _)| ply);
    let keep = |(ply, mistake): (usize, &advice::Mistake<R>)| KeptMistake {
        solution: solution(&game.positions()[ply], &mistake.better),
        ..unsolved(game, ply, game.moves()[ply])
    };
    kept.into_iter().map(keep).collect()
}

/// The mistake of playing `mv` after so many plies of `game`, with no solution yet.
pub fn unsolved<R: Playable>(game: &Game<R>, ply: usize, mv: R::Move) -> KeptMistake {
    let position = game.positions()[ply];
    let last = ply.checked_sub(1).map(|ply| (game.positions()[ply], game.moves()[ply]));
    KeptMistake {
        id: short_id(position.to_string().as_bytes()),
        fen: last.map_or(position, |(before, _)| before).to_string(),
        last: last.map(|(before, mv)| before.write_exact(mv)),
        played: position.write_exact(mv),
        solution: Vec::new(),
    }
}

/// Such a mistake with the best of the other moves, unless it is damaged or the search is stopped.
pub fn solved<R: Playable>(kept: &KeptMistake, effort: Effort, stop: &Stop) -> Option<KeptMistake> {
    let mut game = Game::<R>::new(kept.fen.parse().ok()?, HouseRules::default());
    kept.last.iter().try_for_each(|mv| game.play_text(mv, Letters::English).map(drop)).ok()?;
    let mut others = game.position().moves().to_vec();
    others.retain(|&mv| game.position().write_exact(mv) != kept.played);
    let better = advice::hint_among(&game, &others, effort, stop)?;
    Some(KeptMistake { solution: solution(game.position(), &better), ..kept.clone() })
}

fn solution<R: Playable>(position: &R, better: &Hint<R>) -> Vec<String> {
    let line = match &better.reason {
        Some(Reason::Wins(combination)) if combination.line.len() <= LONGEST => &combination.line,
        _ => std::slice::from_ref(&better.mv),
    };
    steps(position, line).map(|(now, mv)| now.write_exact(mv)).collect()
}

/// The puzzle of a mistake that was kept, unless that has been damaged.
pub fn from_mistake<R: Playable>(mistake: &KeptMistake) -> Option<Puzzle<R>> {
    let read = |position: &R, text: &str| position.read_move(text, Letters::English).ok();
    let before: R = mistake.fen.parse().ok()?;
    let last = mistake.last.as_ref().map_or(Some(None), |text| read(&before, text).map(Some))?;
    let start = last.map_or(before, |mv| before.after(mv));
    let (mut position, mut solution) = (start, Vec::new());
    for text in &mistake.solution {
        let mv = read(&position, text)?;
        position = position.after(mv);
        solution.push(mv);
    }
    let remarks = Remarks { played: Some(read(&start, &mistake.played)?), ..Remarks::default() };
    (!solution.is_empty()).then(|| Puzzle {
        last_move: last.map(|mv| (before, mv)),
        remarks,
        ..Puzzle::graded(mistake.id.clone(), start, solution)
    })
}
