//! Puzzles or a lesson's tasks as one HTML file to print, with the answers on the last page.

use damier_app::control::Jobs;
use damier_app::control::exercise::Exercise;
use damier_app::learn::Task;
use damier_app::learn::course::Lesson;
use damier_app::learn::puzzles::Puzzle;
use damier_app::settings::Numbers;
use damier_app::text::paper::{Printed, printed};
use damier_app::text::puzzles::{ask, explanation, quoted, solution, variations};
use damier_app::text::{Lang, course, names, say};
use damier_engine::Playable;
use damier_rules::Side;

use super::drawing::{Colours, Drawing, Look};
use super::{Marks, Scene, exercise, shorten};

const STYLE: &str = include_str!("worksheet.css");
/// What fits under a puzzle's diagram, in letters.
const LONGEST_NOTE: u16 = 105;

pub struct Sheet {
    lang: Lang,
    title: String,
    /// Whose sheet it is, if that is known.
    pub name: Option<String>,
    grid: Grid,
    figures: Vec<Figure>,
}

/// How a page is filled. The class is one of the style sheet's.
#[derive(Clone, Copy)]
struct Grid {
    class: &'static str,
    per_page: usize,
}

const PUZZLES: Grid = Grid { class: "puzzles", per_page: 6 };
/// A task has more words, and is answered on its diagram.
const TASKS: Grid = Grid { class: "tasks", per_page: 4 };

struct Figure {
    scene: Scene,
    bottom: Side,
    words: Printed,
}

impl Sheet {
    pub fn of_puzzles<R: Playable>(lang: Lang, title: String, puzzles: &[Puzzle<R>]) -> Sheet {
        let figures = puzzles.iter().map(|puzzle| Figure::of_puzzle(lang, puzzle)).collect();
        Sheet { lang, title, name: None, grid: PUZZLES, figures }
    }

    /// The tasks that can be done on paper, if there is any.
    pub fn of_lesson<R: Playable>(lang: Lang, lesson: &Lesson) -> Option<Sheet> {
        let figures = Vec::from_iter(lesson.tasks.iter().filter_map(|source| {
            // A guide would draw the answer.
            let task = Task { guided: false, ..source.task::<R>().ok()? };
            let (bottom, start) = (task.bottom(), Exercise::new(task, &Jobs::default()));
            let marks = Marks { hides_names: false, ..exercise::marks(&start) };
            let scene = Scene { marks, ..Scene::of(start.position()) };
            Some(Figure { scene, bottom, words: printed(lang, lesson, source, &start)? })
        }));
        let (game, lesson) = (names::game(lang, R::GAME), course::title(lang, R::GAME, lesson));
        let title = say!(lang, "paper-title", game = game, lesson = lesson);
        (!figures.is_empty()).then_some(Sheet { lang, title, name: None, grid: TASKS, figures })
    }

    /// The file in parts, each drawn only when it is asked for, since a page can take half a megabyte.
    pub fn html(&self) -> impl Iterator<Item = String> + Clone {
        let Sheet { lang, grid: Grid { class, per_page }, .. } = *self;
        let name =
            self.name.iter().fold(say!(lang, "worksheet-name"), |label, it| label + " " + it);
        let (title, name) = (escape(&self.title), escape(&name));
        let head = format!(
            "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n",
            lang.id(),
        );
        let page = move |(figures, first): (&[Figure], usize)| {
            let figures: String =
                figures.iter().zip(first..).map(|(it, number)| it.question(number)).collect();
            format!(
                "<section>\n<header><h1>{title}</h1><span class=\"name\">{name}</span></header>\n\
                 <div class=\"{class}\">\n{figures}</div>\n</section>\n"
            )
        };
        let answers: String = self.figures.iter().map(Figure::answer).collect();
        let foot = format!(
            "<section>\n<header><h1>{}</h1></header>\n<ol>\n{answers}</ol>\n</section>\n\
             </body>\n</html>\n",
            escape(&say!(lang, "worksheet-answers")),
        );
        let pages = self.figures.chunks(per_page).zip((1..).step_by(per_page)).map(page);
        [head].into_iter().chain(pages).chain([foot])
    }
}

impl Figure {
    /// The solver's side is at the bottom.
    fn of_puzzle<R: Playable>(lang: Lang, puzzle: &Puzzle<R>) -> Figure {
        let last = puzzle.last_move.map(|(before, mv)| {
            say!(lang, "worksheet-last-move", mv = before.write_move(mv, lang.letters()))
        });
        let notes = [quoted(&puzzle.remarks.title), quoted(&puzzle.remarks.question), last];
        let note =
            shorten(&notes.into_iter().flatten().collect::<Vec<_>>().join(" · "), LONGEST_NOTE);
        let words = Printed {
            ask: ask(lang, puzzle),
            note,
            options: Vec::new(),
            answer: solution(lang, puzzle),
            remarks: explanation(lang, puzzle)
                .into_iter()
                .chain(variations(lang, puzzle))
                .collect(),
        };
        Figure { scene: Scene::of(&puzzle.start), bottom: puzzle.start.turn(), words }
    }

    /// The diagram and its words, over the boxes to tick or else a line to write on.
    fn question(&self, number: usize) -> String {
        let look = Look { colours: &Colours::PAPER, numbers: Numbers::Empty };
        let svg = Drawing::diagram(&self.scene, self.bottom, look).svg();
        let Printed { ask, note, options, .. } = &self.words;
        let class = if options.is_empty() { "answer" } else { "options" };
        format!(
            "<figure>\n{svg}<figcaption><b>{number})</b> {}<small>{}</small></figcaption>\n\
             <div class=\"{class}\">{}</div>\n</figure>\n",
            escape(ask),
            escape(note),
            elements("p", options),
        )
    }

    fn answer(&self) -> String {
        let Printed { answer, remarks, .. } = &self.words;
        format!("<li>{}{}</li>\n", escape(answer), elements("small", remarks))
    }
}

fn elements(tag: &str, texts: &[String]) -> String {
    texts.iter().map(|text| format!("<{tag}>{}</{tag}>", escape(text))).collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
