//! Puzzles: the shipped set, those of a file or of a learner's own games, how hard each is, and
//! which one a learner should meet next.

mod choice;
pub mod grade;
mod history;
mod import;
mod judge;
mod level;
mod mistakes;
pub mod pack;
mod side;
mod stock;
mod topics;
mod variations;

pub use choice::{Criteria, MET_BEFORE, UNWANTED};
use damier_engine::Playable;
use damier_engine::advice::{FoundTactic, Motif, Tactic, first_steps, tactics, working_tactics};
use damier_rules::Kind;
pub use history::{History, Tally};
pub use import::{NoPuzzle, from_record};
pub use judge::{Judgement, Refutation, judge};
pub use mistakes::{from_mistake, mistakes, solved, unsolved};
pub use stock::{daily, stock};
pub use topics::{Topic, Topics};
pub use variations::{Annotation, Variation, Variations};

pub use super::exchange::{is_lost, settled};

/// How hard a puzzle is, or how good a solver, on the scale of Lichess's puzzles.
pub type Rating = u16;

/// A beginner's puzzle has no more pieces than this, and the solver no more moves than that.
pub const FEW_PIECES: usize = 12;
pub const FEW_MOVES: usize = 2;
/// The lowest rating of a puzzle.
pub const EASIEST: Rating = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<R: Playable> {
    pub id: String,
    /// The opponent's last move, with the position before it.
    pub last_move: Option<(R, R::Move)>,
    /// The solver is to move.
    pub start: R,
    /// The solver's moves and the replies. There is at least one.
    pub solution: Vec<R::Move>,
    pub rating: Rating,
    pub motifs: Vec<Motif>,
    pub remarks: Remarks<R>,
}

/// What a puzzle's source says of it. The words are its author's, and may hold anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remarks<R: Playable> {
    pub title: String,
    /// What is said before the first move.
    pub question: String,
    /// What is said of the solution.
    pub comment: String,
    pub variations: Option<Variations<R>>,
    /// What the learner played here in a game.
    pub played: Option<R::Move>,
}

impl<R: Playable> Default for Remarks<R> {
    fn default() -> Self {
        let [title, question, comment] = Default::default();
        Remarks { title, question, comment, variations: None, played: None }
    }
}

/// What a solution achieves, in so many of the solver's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Checkmate, or in draughts the game.
    Game(usize),
    Material(usize),
    /// Nothing is won, as in a defence.
    BestMove,
}

impl<R: Playable> Puzzle<R> {
    /// A puzzle whose solution the computer has found, with Damier's own rating and motifs.
    pub fn graded(id: String, start: R, solution: Vec<R::Move>) -> Self {
        let solution = with_queens(&start, solution);
        let rating = grade::own_rating(&start, &solution);
        let working = working_tactics(&start, &solution);
        let mut seen: Vec<Motif> = working.iter().filter_map(|it| it.tactic.motif()).collect();
        if solution.len() == 1 && start.pieces().count() <= FEW_PIECES {
            seen.extend(first_steps(&start, solution[0]));
        }
        let motifs = Motif::of(R::GAME).iter().copied().filter(|it| seen.contains(it)).collect();
        Puzzle { id, last_move: None, start, solution, rating, motifs, remarks: Remarks::default() }
    }

    /// How many moves the solver makes.
    pub fn moves(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    pub fn is_for_beginners(&self) -> bool {
        self.moves() <= FEW_MOVES && self.start.pieces().count() <= FEW_PIECES
    }

    /// Whether it is one move, with few pieces.
    pub fn is_first_step(&self) -> bool {
        self.moves() == 1 && self.is_for_beginners()
    }

    /// The most advanced of its motifs, by which sets are kept varied.
    pub fn pattern(&self) -> Option<Motif> {
        self.motifs.iter().copied().collect::<Topics>().pattern(R::GAME)
    }

    /// The motif of a first step of Damier's own, if the question can name it: that is, unless another
    /// capture would answer that question too.
    pub fn first_step(&self) -> Option<Motif> {
        let is_own = self.is_first_step() && self.remarks == Remarks::default();
        let has_rival = R::MUST_CAPTURE && self.start.is_forced() && self.start.moves().len() > 1;
        self.pattern().filter(|&motif| is_own && (!has_rival || motif == Motif::Crowning))
    }

    /// Each move of the solution, with the position before it.
    pub fn steps(&self) -> impl Iterator<Item = (R, R::Move)> {
        steps(&self.start, &self.solution)
    }

    /// What its author has written for the solver after so many `plies`, besides the solution.
    pub fn variations(&self, plies: usize) -> Vec<Variation<R::Move>> {
        let written =
            self.remarks.variations.iter().flat_map(|it| it.after(&self.solution[..plies]));
        written.filter(|it| it.line.first() != self.solution.get(plies)).collect()
    }

    pub fn aim(&self) -> Aim {
        let end = self.solution.iter().fold(self.start, |position, &mv| position.after(mv));
        let is_own = end.turn() == self.start.turn();
        let lead = if is_own { end.material() } else { -end.material() };
        if !is_own && is_lost(&end) {
            Aim::Game(self.moves())
        } else if lead > self.start.material() && self.remarks.played.is_none() {
            Aim::Material(self.moves())
        } else {
            Aim::BestMove
        }
    }

    /// The tactic that explains the solution best. A plain mate does so only where nothing else does.
    pub fn tactic(&self) -> Option<FoundTactic> {
        let is_named =
            |it: &FoundTactic| it.tactic.motif().is_some_and(|m| self.motifs.contains(&m));
        let [working, all] =
            [working_tactics, tactics].map(|find| find(&self.start, &self.solution));
        let seen = working.into_iter().chain(all).filter(is_named);
        let is_mate = matches!(self.aim(), Aim::Game(_)) && !R::MUST_CAPTURE;
        seen.min_by_key(|it| match it.tactic {
            Tactic::BackRankMate | Tactic::SmotheredMate => 0,
            Tactic::Mate { .. } => 2,
            Tactic::HangingPiece { .. } | Tactic::Fork { .. } | Tactic::Skewer { .. }
                if is_mate =>
            {
                3
            }
            _ => 1,
        })
    }

    /// The motif to name, if only one is.
    pub fn main_motif(&self) -> Option<Motif> {
        let tactic = || self.tactic()?.tactic.motif();
        self.first_step().or_else(tactic).or(self.motifs.first().copied())
    }
}

/// Each move of a line, with the position before it.
pub fn steps<R: damier_rules::Rules>(
    start: &R,
    line: &[R::Move],
) -> impl Iterator<Item = (R, R::Move)> {
    line.iter().scan(*start, |now, &mv| Some((std::mem::replace(now, now.after(mv)), mv)))
}

/// The line with a queen in place of each rook or bishop that a pawn becomes to no purpose: one that
/// is taken at once or ends the line, where a queen gives no stalemate.
fn with_queens<R: Playable>(start: &R, mut line: Vec<R::Move>) -> Vec<R::Move> {
    for (ply, (position, mv)) in steps(start, &line.clone()).enumerate() {
        let (ends, reply) = (R::ends(mv), line.get(ply + 1).copied());
        let is_as_good = |&queen: &R::Move| {
            let replies = position.after(queen).moves();
            R::ends(queen) == ends
                && position.becomes(queen) == Some(Kind::Queen)
                && match reply {
                    Some(reply) => R::ends(reply).1 == ends.1 && replies.contains(&reply),
                    None => !replies.is_empty() || is_lost(&position.after(queen)),
                }
        };
        if matches!(position.becomes(mv), Some(Kind::Rook | Kind::Bishop)) {
            line[ply] = position.moves().iter().copied().find(is_as_good).unwrap_or(mv);
        }
    }
    line
}

/// Seven letters and digits that stand for `bytes` in every release: their FNV-1a hash.
fn short_id(bytes: &[u8]) -> String {
    const SIGNS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let hash = crate::store::events::fnv(bytes);
    let hash = hash ^ hash >> 32;
    (0..7).map(|place| char::from(SIGNS[(hash >> (5 * place)) as usize % 32])).collect()
}

#[cfg(test)]
mod tests;
