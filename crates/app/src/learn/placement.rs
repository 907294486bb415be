//! Where a newcomer starts: what they say of themselves, checked by a few tasks of the course.

use damier_rules::GameKind;

use super::course::{Course, Lesson, LessonTask};
use crate::store::events::Placement;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experience {
    NeverPlayed,
    KnowsMoves,
    Plays,
}

/// A task, by the ids of its lesson and its own, and the lesson at which someone who misses it
/// starts. They come in the order of the course.
type Checkpoint = (&'static str, &'static str, &'static str);

impl Experience {
    pub const ALL: [Experience; 3] =
        [Experience::NeverPlayed, Experience::KnowsMoves, Experience::Plays];

    /// Its checkpoints, and the lesson for someone who misses none.
    fn checkpoints(self, game: GameKind) -> (&'static [Checkpoint], &'static str) {
        match (game, self) {
            (_, Experience::NeverPlayed) => (&[], &Course::of(game).lessons[0].id),
            (GameKind::Chess, Experience::KnowsMoves) => (
                &[
                    ("hanging-piece", "behind", "capture"),
                    ("take", "which", "check"),
                    ("mate", "helper", "mate"),
                    ("castling", "game", "promotion"),
                    ("en-passant", "which", "en-passant"),
                ],
                "opening",
            ),
            (GameKind::Chess, Experience::Plays) => (
                &[
                    ("mate", "bishops", "mate"),
                    ("back-rank-mate", "window", "opening"),
                    ("fork", "royal", "fork"),
                    ("pin", "bishop", "pin"),
                    ("mate-in-2", "chase", "mate-in-2"),
                ],
                "material",
            ),
            (GameKind::Draughts, Experience::KnowsMoves) => (
                &[
                    ("backward", "legal", "capture"),
                    ("multiple", "turn", "compulsory"),
                    ("majority", "two", "crowning"),
                    ("king-capture", "three", "king"),
                    ("safety", "step", "safety"),
                ],
                "exchange",
            ),
            (GameKind::Draughts, Experience::Plays) => (
                &[
                    ("majority", "fork", "majority"),
                    ("safety", "crowd", "safety"),
                    ("lunette", "middle", "lunette"),
                    ("coup-direct", "crowd", "coup-direct"),
                    ("coup-de-mazette", "pierce", "coup-de-mazette"),
                ],
                "majority-shot",
            ),
        }
    }

    /// The tasks to set.
    pub fn tasks(self, game: GameKind) -> Vec<(&'static Lesson, &'static LessonTask)> {
        let find = |&(lesson, task, _): &Checkpoint| {
            let lesson = &Course::of(game).lessons[Course::of(game).find(lesson)?];
            Some((lesson, lesson.tasks.iter().find(|it| it.id == task)?))
        };
        self.checkpoints(game).0.iter().filter_map(find).collect()
    }

    /// `results` says of each task whether it was solved unaided, at the first try. The ratings
    /// are first guesses, which a few games or puzzles outweigh.
    pub fn place(self, game: GameKind, results: &[bool]) -> Placement {
        let (checkpoints, beyond) = self.checkpoints(game);
        let missed = checkpoints.iter().zip(results).find(|(_, is_solved)| !**is_solved);
        let solved = results.iter().filter(|&&is_solved| is_solved).count() as u16;
        let (rating, solving) = match self {
            Experience::NeverPlayed => (300, 200),
            Experience::KnowsMoves => (350 + 70 * solved, 450 + 90 * solved),
            Experience::Plays => (500 + 130 * solved, 800 + 100 * solved),
        };
        Placement { lesson: missed.map_or(beyond, |(it, _)| it.2).into(), rating, solving }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_further_task_that_is_solved_places_a_newcomer_further_on() {
        for game in GameKind::BOTH {
            let course = Course::of(game);
            assert_eq!(course.find(&Experience::NeverPlayed.place(game, &[]).lesson), Some(0));
            for experience in [Experience::KnowsMoves, Experience::Plays] {
                assert_eq!(experience.tasks(game).len(), 5);
                let place = |solved| {
                    let placed = experience.place(game, &[0, 1, 2, 3, 4].map(|task| task < solved));
                    (course.find(&placed.lesson).unwrap(), placed.rating)
                };
                let places = [0, 1, 2, 3, 4, 5].map(place);
                assert!(places.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{places:?}");
            }
        }
    }
}
