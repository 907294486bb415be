//! Writes a look back into a game's tree: scores, marks, sentences and variations.

use damier_engine::Playable;
use damier_engine::advice::{Assessment, Review, Severity, Standing};
use damier_engine::score::{UNIT, WIN, is_decided};
use damier_record::tree::{Glyph, NodeId, Notes, Tree};
use damier_rules::Game;

use super::{better, finding};
use crate::text::Lang;

/// Adds `review` to the moves of `game`, which end the main line of `tree`. What the tree holds
/// already is kept, its own scores too, and nothing is added twice.
pub fn annotate<R: Playable>(lang: Lang, tree: &mut Tree<R>, game: &Game<R>, review: &Review<R>) {
    let path = tree.path(tree.end());
    let played = &path[path.len().saturating_sub(game.moves().len())..];
    for (ply, (&id, assessment)) in played.iter().zip(&review.assessments).enumerate() {
        let is_scored = tree.said_of(id).values("eval").next().is_some();
        let notes = tree.notes_mut(id);
        if !notes.glyphs.iter().any(|glyph| Glyph::OF_A_MOVE.contains(glyph)) {
            notes.glyphs.extend(glyph(assessment));
        }
        comment(notes, finding(lang, game, review, ply));
        let score = eval(review.standings[ply + 1]).filter(|_| !is_scored);
        notes.comments.extend(score.map(|score| format!("[%eval {score}]")));
        let Some(mistake) = assessment.mistake() else { continue };
        let before = tree.parent(id).unwrap_or(NodeId::ROOT);
        if let Some(&first) =
            tree.add_variation(before, mistake.better_line.iter().copied()).first()
        {
            comment(tree.notes_mut(first), Some(better(lang, &game.positions()[ply], mistake)));
        }
        tree.add_variation(id, mistake.punishment().iter().copied());
    }
}

pub(super) fn glyph<R: Playable>(assessment: &Assessment<R>) -> Option<Glyph> {
    match assessment.severity() {
        Some(Severity::Blunder) => Some(Glyph::BLUNDER),
        Some(Severity::Mistake) => Some(Glyph::MISTAKE),
        Some(Severity::Inaccuracy) => Some(Glyph::DUBIOUS),
        None => assessment.is_good().then_some(Glyph::GOOD),
    }
}

fn comment(notes: &mut Notes, sentence: Option<String>) {
    // A comment that was read from a file may have been cut into lines.
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_new = |new: &String| !notes.comments.iter().any(|old| words(old).contains(&words(new)));
    let sentence = sentence.filter(is_new);
    notes.comments.extend(sentence);
}

/// The value of `[%eval]`: `0.35`, or `#-3`. A game that is won has none.
fn eval(Standing { score, .. }: Standing) -> Option<String> {
    Some(match WIN - score.abs() {
        0 => return None,
        plies if is_decided(score) => format!("#{}", score.signum() * ((plies + 1) / 2)),
        _ => format!("{:.2}", f64::from(score) / f64::from(UNIT)),
    })
}
