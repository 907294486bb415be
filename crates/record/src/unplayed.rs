//! Keeping the text of a game from its illegal move on, so that it can be mended.

use damier_rules::GameKind;

use super::raw::{Item, Mark};
use super::{Language, Outcome, RawGame, plain_comment};
use crate::tree::{Glyph, Word};

impl RawGame {
    /// The items from `index` on, in English letters, and then the result.
    #[cold]
    pub(super) fn words_from(
        &self,
        index: usize,
        language: &Language,
        game: GameKind,
    ) -> Vec<Word> {
        let word = |item: &Item| {
            let text = self.text(item);
            Some(match item.mark {
                Mark::Move => {
                    Word::Move(plain_comment(&language.translate(text).unwrap_or(text.into())))
                }
                Mark::Null => Word::Move("--".into()),
                Mark::Text => Word::Comment(Some(plain_comment(text)).filter(|it| !it.is_empty())?),
                Mark::Nag(number) => Word::Glyph(Glyph(number)),
                Mark::Open { .. } => Word::Open,
                Mark::Close => Word::Close,
            })
        };
        let outcome = self.outcome().filter(|&outcome| outcome != Outcome::Unknown);
        let score = outcome.map(|outcome| Word::Score(outcome.score(game).into()));
        self.items()[index..].iter().filter_map(word).chain(score).collect()
    }
}
