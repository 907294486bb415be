//! Rewriting a raw game that is not in the standard's shape.

use damier_rules::GameKind;

use super::{Item, Key, Mark, RawGame};
use crate::score::Score;
use crate::{Doubt, Limit, Outcome};

/// A last move that has the shape of a score.
#[derive(Clone, Copy)]
pub(crate) struct ClosingScore {
    /// Its place among the items.
    pub index: usize,
    /// Whether the `Result` tag says the same.
    pub is_tagged: bool,
}

impl RawGame {
    /// In draughts `8-2` is a move, and also a way to share ten points.
    #[inline]
    pub(crate) fn closing_score(&self, game: GameKind) -> Option<ClosingScore> {
        let index = self.items.iter().rposition(|item| item.mark != Mark::Text)?;
        let item = Some(&self.items[index]).filter(|item| item.mark == Mark::Move);
        let text = self.text(item.filter(|_| game == GameKind::Draughts)?);
        let score = Score::read(text).filter(|_| self.open.is_empty())?;
        let is_tagged = self.tag(Key::Result).and_then(|(_, tag)| Score::read(tag)) == Some(score);
        (is_tagged || score.is_out_of_ten()).then_some(ClosingScore { index, is_tagged })
    }

    /// The game with the move at `index` as its closing score.
    pub(crate) fn with_score(&self, index: usize) -> RawGame {
        let mut mended = self.clone();
        let score = mended.items.remove(index);
        mended.closing = Some((self.closing_outcome().unwrap_or(Outcome::Unknown), score));
        mended
    }

    /// The game with the move at `index` written as `word`.
    pub(crate) fn with_move(&self, index: usize, word: &str) -> RawGame {
        let mut mended = self.clone();
        mended.text.push_str(word);
        let item = &mut mended.items[index];
        (item.start, item.end) = (self.text.len() as u32, mended.text.len() as u32);
        mended
    }

    /// Takes in PDN's `/FEN "…"/`. A tree has one start, so the game starts again here, and a
    /// variation that sets up a position is kept as words.
    pub(crate) fn add_setup(&mut self, line: usize, fen: &str) -> Result<(), Limit> {
        let in_variation = !self.open.is_empty();
        if in_variation || self.has_moves() {
            self.doubt(line, Doubt::LateSetup { in_variation });
        }
        if let Some(opening) = self.open.last_mut() {
            opening.holds_setup = true;
            return self.add_comment(line, fen);
        }
        if self.has_moves() {
            let start = self.tag(Key::Fen).map(|(_, fen)| fen.to_owned()).unwrap_or_default();
            self.set_aside(0, start)?;
            self.plies_set_aside += std::mem::take(&mut self.plies);
        }
        self.add_tag(line, "FEN", fen)
    }

    /// Turns the items from `index` on into one comment, which opens with `words`.
    pub(super) fn set_aside(&mut self, index: usize, mut words: String) -> Result<(), Limit> {
        let Some(&Item { line, .. }) = self.items.get(index) else { return Ok(()) };
        for item in self.items.split_off(index) {
            match item.mark {
                Mark::Nag(nag) => words += &format!(" ${nag}"),
                Mark::Open(_) => words += " (",
                Mark::Close => words += " )",
                Mark::Move | Mark::Null | Mark::Text => words.extend([" ", self.text(&item)]),
            }
        }
        self.add_comment(line, &words)
    }
}
