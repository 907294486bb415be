//! Which side solves a puzzle. A line begins with the solver's move, or with the mistake that the
//! solver is to punish.

use damier_engine::score::{DRAW, Score, UNIT};
use damier_engine::{Engine, Limits, Playable, Stop};
use damier_record::tree::NodeId;
use damier_record::{Outcome, Record};
use damier_rules::{Game, HouseRules};

use super::is_lost;
use super::variations::{Annotation, choices};
use crate::learn::exchange::settled;

/// The nodes of a quick search, and of the longer one that must confirm a first move as a mistake.
const GLANCE: u64 = 10_000;
const SECOND_LOOK: u64 = 150_000;
/// Scores are capped at this, so that all easy wins compare equal.
const OVERWHELMING: Score = 10 * UNIT;
/// Columns that only Lichess's puzzles have.
const LICHESS: [&str; 4] = ["RatingDeviation", "Popularity", "NbPlays", "GameUrl"];

/// Whether the first move only sets the puzzle. The file's marks say so, or else who stands to win.
pub(super) fn opens_with_opponent<R: Playable>(record: &Record<R>) -> bool {
    let Record { tags, tree, .. } = record;
    let (start, written) = (tree.start(), choices(tree, NodeId::ROOT));
    let Some(main) = written.first() else { return tree.next(NodeId::ROOT).is_some() };
    let line = &main.line[..];
    let (end, is_even) = (after(start, line), line.len().is_multiple_of(2));
    match main.mark {
        // Beside a mistake, a win may be written that was missed.
        Annotation::Wrong => {
            let mut others = written.iter().filter(|it| it.mark != Annotation::Wrong);
            let is_punished = line.len() > 1 && gain(start, line) < 0;
            return !others.any(|it| {
                gain(start, &it.line) > 0
                    || line.len() == 1
                    || it.mark == Annotation::Right && !is_punished
            });
        }
        Annotation::Right => return false,
        Annotation::Unmarked if line.len() < 2 => return false,
        Annotation::Unmarked if is_lost(&end) => return is_even,
        Annotation::Unmarked => {}
    }
    if is_even && LICHESS.iter().any(|name| tags.known(name).is_some()) {
        return true;
    }
    let takes_last = line
        .split_last()
        .is_some_and(|(&last, before)| !after(start, before).taken(last).is_empty());
    let gain = gain(start, line);
    // A line may stop one move short of the promotion or the mate that answers it.
    let is_answered = !is_even
        && end.moves().iter().any(|&mv| end.becomes(mv).is_some() || is_lost(&end.after(mv)));
    if !is_even
        && (takes_last && !is_answered && gain > 0 || record.outcome == Outcome::Win(start.turn()))
    {
        return false;
    }
    // Where the engine favours neither side, the result or Lichess's convention decides.
    let is_said = record.outcome == Outcome::Win(!start.turn())
        || is_even && tags.known("PuzzleId").is_some();
    let loses = |nodes| {
        let (margin, sign) = (R::BLUNDER / 2, if is_even { 1 } else { -1 });
        let last = sign * score(&end, nodes);
        if last >= margin && gain > 0 {
            return false;
        }
        let is_thrown_away = score(start, nodes) - last >= R::BLUNDER;
        if last <= -margin {
            is_thrown_away || is_answered || gain < 0 || gain == 0 && is_even || is_said
        } else {
            is_thrown_away && (gain < 0 || is_said) || is_said && last < margin
        }
    };
    // A sacrifice looks like a mistake at a glance.
    loses(GLANCE) && loses(SECOND_LOOK)
}

fn after<R: Playable>(start: &R, line: &[R::Move]) -> R {
    line.iter().fold(*start, |position, &mv| position.after(mv))
}

/// The material that the side to move wins by a line, once the captures are over.
fn gain<R: Playable>(start: &R, line: &[R::Move]) -> Score {
    let end = after(start, line);
    let lead = if end.turn() == start.turn() { settled(&end) } else { -settled(&end) };
    lead - start.material()
}

fn score<R: Playable>(position: &R, nodes: u64) -> Score {
    let game = Game::new(*position, HouseRules::default());
    let best = Engine::default().search(&game, &Limits::nodes(nodes), &Stop::default()).best();
    best.map_or(DRAW, |line| line.score.clamp(-OVERWHELMING, OVERWHELMING))
}
