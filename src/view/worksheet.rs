//! Puzzles as one HTML file to print: six to a page, and the answers on the last.

use damier_app::learn::puzzles::Puzzle;
use damier_app::settings::Numbers;
use damier_app::text::puzzles::{ask, explanation, quoted, solution, variations};
use damier_app::text::{Lang, say};
use damier_engine::Playable;

use super::drawing::{Colours, Drawing, Look};
use super::{Scene, shorten};

const PER_PAGE: usize = 6;
const STYLE: &str = include_str!("worksheet.css");
/// What fits under a diagram, in letters.
const LONGEST_NOTE: u16 = 105;

/// The file in parts, each drawn only when it is asked for, since a page can take half a megabyte.
pub fn worksheet<R: Playable>(
    lang: Lang,
    title: &str,
    puzzles: &[Puzzle<R>],
) -> impl Iterator<Item = String> + Clone {
    let (title, name) = (escape(title), escape(&say!(lang, "worksheet-name")));
    let head = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n",
        lang.id(),
    );
    let page = move |(puzzles, first): (&[Puzzle<R>], usize)| {
        let figures: String =
            puzzles.iter().zip(first..).map(|(it, number)| figure(lang, number, it)).collect();
        format!(
            "<section>\n<header><h1>{title}</h1><span class=\"name\">{name}</span></header>\n\
             <div class=\"puzzles\">\n{figures}</div>\n</section>\n"
        )
    };
    let answers: String = puzzles.iter().map(|puzzle| answer(lang, puzzle)).collect();
    let foot = format!(
        "<section>\n<header><h1>{}</h1></header>\n<ol>\n{answers}</ol>\n</section>\n\
         </body>\n</html>\n",
        escape(&say!(lang, "worksheet-answers")),
    );
    let pages = puzzles.chunks(PER_PAGE).zip((1..).step_by(PER_PAGE)).map(page);
    [head].into_iter().chain(pages).chain([foot])
}

/// The solver's side is at the bottom.
fn figure<R: Playable>(lang: Lang, number: usize, puzzle: &Puzzle<R>) -> String {
    let look = Look { colours: &Colours::PAPER, numbers: Numbers::Empty };
    let svg = Drawing::diagram(&Scene::of(&puzzle.start), puzzle.start.turn(), look).svg();
    let last = puzzle.last_move.map(|(before, mv)| {
        say!(lang, "worksheet-last-move", mv = before.write_move(mv, lang.letters()))
    });
    let notes = [quoted(&puzzle.remarks.title), quoted(&puzzle.remarks.question), last];
    let note = shorten(&notes.into_iter().flatten().collect::<Vec<_>>().join(" · "), LONGEST_NOTE);
    format!(
        "<figure>\n{svg}<figcaption><b>{number})</b> {}<small>{}</small></figcaption>\n\
         <div class=\"answer\"></div>\n</figure>\n",
        escape(&ask(lang, puzzle)),
        escape(&note),
    )
}

fn answer<R: Playable>(lang: Lang, puzzle: &Puzzle<R>) -> String {
    let notes = explanation(lang, puzzle).into_iter().chain(variations(lang, puzzle));
    let notes: String = notes.map(|note| format!("<small>{}</small>", escape(&note))).collect();
    format!("<li>{}{notes}</li>\n", escape(&solution(lang, puzzle)))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
