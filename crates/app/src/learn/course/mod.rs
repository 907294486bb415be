//! The two courses: chapters of lessons, read from the data files beside this one.

mod source;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth;

use std::sync::OnceLock;

use damier_rules::GameKind;
use serde::Deserialize;
pub use source::{Demo, LessonPage, LessonTask};

macro_rules! chapters {
    ($game:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!($game, "/", $name, ".toml")))),*]
    };
}

/// The id and the data of each chapter, in the order of `GameKind::BOTH`.
const SOURCES: [&[(&str, &str)]; 2] = [
    chapters!("chess":
        "pieces", "taking", "check", "special", "game", "tactics", "endings", "club"),
    chapters!("draughts":
        "men", "taking", "kings", "game", "combinations", "famous", "endings", "club"),
];

/// The chapters of draughts whose words name no square, and whose boards bear no numbers.
const UNNUMBERED: [&str; 2] = ["men", "taking"];

/// The lessons of one game, easiest first.
#[derive(Debug)]
pub struct Course {
    pub lessons: Vec<Lesson>,
}

/// A few pages of teaching, then tasks that grow harder.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Stars are stored under this id, so it never changes.
    pub id: String,
    #[serde(skip)]
    pub chapter: &'static str,
    /// The ids of the rules that it teaches.
    #[serde(default)]
    pub rules: Vec<String>,
    /// The ids of the motifs that it teaches, other than its own id.
    #[serde(default)]
    pub motifs: Vec<String>,
    /// The id of the motif or the piece that its puzzles are about, if it teaches none.
    pub puzzles: Option<String>,
    pub pages: Vec<LessonPage>,
    pub tasks: Vec<LessonTask>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    lesson: Vec<Lesson>,
}

impl Lesson {
    /// The stars of each task, given a look-up by the ids of lesson and task.
    pub fn earned(&self, stars: impl Fn(&str, &str) -> u8) -> Vec<u8> {
        self.tasks.iter().map(|task| stars(&self.id, &task.id)).collect()
    }
}

impl Course {
    pub fn of(game: GameKind) -> &'static Course {
        static COURSES: [OnceLock<Course>; 2] = [OnceLock::new(), OnceLock::new()];
        COURSES[game as usize].get_or_init(|| {
            let lessons = SOURCES[game as usize].iter().flat_map(|&(id, source)| {
                let chapter: Chapter =
                    toml_edit::de::from_str(source).expect("a test reads every chapter");
                let hides_names = game == GameKind::Draughts && UNNUMBERED.contains(&id);
                chapter.lesson.into_iter().map(move |mut lesson| {
                    lesson.pages.iter_mut().for_each(|page| page.hides_names = hides_names);
                    lesson.tasks.iter_mut().for_each(|task| task.hides_names = hides_names);
                    Lesson { chapter: id, ..lesson }
                })
            });
            Course { lessons: lessons.collect() }
        })
    }

    /// The index of the lesson that teaches the names of the squares.
    pub fn board(&self) -> usize {
        self.find("board").unwrap_or_default()
    }

    /// The index of the lesson with this id, or else of the one that teaches this rule or motif.
    pub fn find(&self, id: &str) -> Option<usize> {
        let is_named = |name: &String| name.eq_ignore_ascii_case(id);
        let own = self.lessons.iter().position(|lesson| is_named(&lesson.id));
        let teaches = |lesson: &Lesson| lesson.rules.iter().chain(&lesson.motifs).any(is_named);
        own.or_else(|| self.lessons.iter().position(teaches))
    }
}
