//! Turns what the look back has found in a game into puzzles.

use damier_engine::Playable;
use damier_engine::advice::{Reason, Review, Severity};
use damier_rules::{Game, Letters, Side};

use super::{Puzzle, Remarks, short_id, steps};
use crate::store::puzzles::KeptMistake;

/// A longer combination is set as its first move alone.
const LONGEST: usize = 5;

/// The worst mistakes that `side` made, each with the better play.
pub fn mistakes<R: Playable>(game: &Game<R>, review: &Review<R>, side: Side) -> Vec<KeptMistake> {
    let keep = |ply: usize| {
        let found = review.assessments.get(ply)?.mistake()?;
        let (position, played) = (game.positions().get(ply)?, *game.moves().get(ply)?);
        let solution = match &found.better.reason {
            Some(Reason::Wins(combination)) if combination.line.len() <= LONGEST => {
                &combination.line[..]
            }
            _ => std::slice::from_ref(&found.better.mv),
        };
        let last = ply.checked_sub(1).map(|ply| (game.positions()[ply], game.moves()[ply]));
        (found.severity >= Some(Severity::Mistake)).then(|| KeptMistake {
            id: short_id(position.to_string().as_bytes()),
            fen: last.map_or(*position, |(before, _)| before).to_string(),
            last: last.map(|(before, mv)| before.write_exact(mv)),
            played: position.write_exact(played),
            solution: steps(position, solution).map(|(now, mv)| now.write_exact(mv)).collect(),
        })
    };
    review.highlights(&[side]).into_iter().filter_map(keep).collect()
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
