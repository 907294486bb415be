//! The words of the rulebook, and the search through them.

use damier_rules::{GameKind, Rules};

use super::{Lang, look_up, referee, say};
use crate::learn::Tried;
use crate::learn::rulebook::{Book, Chapter, DiagramStep, RulePage};

/// How alike two ids must be, from 0 to 1, for one to be offered in place of the other.
const ALIKE: f64 = 0.6;
/// How many ids are offered in place of an unknown one.
const OFFERED: usize = 4;

/// One game's rulebook in one language.
#[derive(Clone, Copy, Debug)]
pub struct Edition {
    pub lang: Lang,
    pub game: GameKind,
}

impl Edition {
    pub fn book(self) -> &'static Book {
        Book::of(self.game)
    }

    /// "The rules of chess".
    pub fn name(self) -> String {
        say!(self.lang, "book-name", game = self.game.id())
    }

    pub fn chapter(self, chapter: &Chapter) -> String {
        look_up!(self.lang, format!("book-{}-chapter-{}", self.game.id(), chapter.id))
    }

    pub fn title(self, page: &RulePage) -> String {
        look_up!(self.lang, self.key(page))
    }

    /// The rule itself.
    pub fn text(self, page: &RulePage) -> String {
        look_up!(self.lang, format!("{}-text", self.key(page)))
    }

    /// What a step of the page's diagram shows. Steps count from 0.
    pub fn caption(self, page: &RulePage, step: usize) -> String {
        look_up!(self.lang, format!("book-{}-{}-{}", self.game.id(), page.id, step + 1))
    }

    /// What the referee answers to the move that a frame tries.
    pub fn verdict<R: Rules>(self, frame: &DiagramStep<R>) -> Option<String> {
        let position = frame.game.position();
        let (tried, letters) = (frame.tried.as_ref()?, self.lang.letters());
        let reason = referee::refusal(self.lang, position, &tried.refusal(position, letters)?);
        let Tried::Typed(text) = tried else { return Some(reason) };
        Some(say!(self.lang, "book-typed", text = letters.spell(text), reason = reason))
    }

    /// The moves that a step plays, as a score sheet has them.
    pub fn moves<R: Rules>(self, frame: &DiagramStep<R>) -> String {
        let written = frame.moves().map(|(before, mv)| before.write_move(mv, self.lang.letters()));
        written.collect::<Vec<_>>().join(" ")
    }

    /// The pages in which each word of `query` begins a word, whatever the accents and case.
    /// Those that have them in the title or the id come first, then those that have them in the rule.
    pub fn search(self, query: &str) -> Vec<&'static RulePage> {
        let wanted = words(query);
        let rank = |page: &RulePage| {
            let captions: Vec<_> = (0..page.steps()).map(|step| self.caption(page, step)).collect();
            let mut seen = Vec::new();
            [self.title(page), page.id.clone(), self.text(page), captions.join(" ")]
                .iter()
                .position(|part| {
                    seen.extend(words(part));
                    wanted.iter().all(|start| seen.iter().any(|word| word.starts_with(start)))
                })
        };
        let mut found: Vec<_> =
            self.book().pages().filter_map(|page| Some((rank(page)?, page))).collect();
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, page)| page).collect()
    }

    /// The pages that an unknown id may have meant: those whose id, or a word of whose title in
    /// any language, is spelt most like it, then those that a search finds.
    pub fn near(self, id: &str) -> Vec<&'static RulePage> {
        let wanted = words(id).join("-");
        let likeness = |page: &RulePage| {
            let titles = Lang::ALL.map(|lang| words(&Edition { lang, ..self }.title(page)));
            let names = titles.into_iter().flatten().chain([page.id.clone()]);
            names
                .map(|name| strsim::normalized_damerau_levenshtein(&wanted, &name))
                .fold(0.0, f64::max)
        };
        let best = self.book().pages().map(likeness).fold(ALIKE, f64::max);
        let mut near: Vec<_> = self.book().pages().filter(|page| likeness(page) >= best).collect();
        let mut found = if wanted.is_empty() { Vec::new() } else { self.search(id) };
        found.retain(|page| likeness(page) < best);
        near.extend(found);
        near.truncate(OFFERED);
        near
    }

    fn key(self, page: &RulePage) -> String {
        format!("book-{}-{}", if page.shared { "both" } else { self.game.id() }, page.id)
    }
}

/// The words of a text, in lower case and without accents.
fn words(text: &str) -> Vec<String> {
    let bare = deunicode::deunicode(text);
    let words = bare.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRENCH_CHESS: Edition = Edition { lang: Lang::Fr, game: GameKind::Chess };
    const ENGLISH_CHESS: Edition = Edition { lang: Lang::En, game: GameKind::Chess };

    fn ids(pages: Vec<&RulePage>) -> Vec<&str> {
        pages.into_iter().map(|page| page.id.as_str()).collect()
    }

    #[test]
    fn every_page_has_its_words_in_both_languages_and_no_caption_too_many() {
        for (lang, game) in Lang::ALL.into_iter().flat_map(|l| GameKind::BOTH.map(|g| (l, g))) {
            let edition = Edition { lang, game };
            for chapter in &edition.book().chapters {
                assert!(!edition.chapter(chapter).starts_with("book-"));
            }
            for page in edition.book().pages() {
                let captions = (0..page.steps()).map(|step| edition.caption(page, step));
                for words in captions.chain([edition.title(page), edition.text(page)]) {
                    assert!(!words.starts_with("book-"), "{words}");
                }
                let extra = format!("book-{}-{}-{}", game.id(), page.id, page.steps() + 1);
                assert!(!lang.has(&extra), "{extra}");
            }
        }
    }

    #[test]
    fn search_ignores_accents_and_case_and_puts_titles_first() {
        for query in ["perpétuel", "PERPETUEL", "echec perpe\u{301}t"] {
            assert_eq!(ids(FRENCH_CHESS.search(query)), ["perpetual-check"], "{query}");
        }
        assert_eq!(ids(FRENCH_CHESS.search("pat")).first(), Some(&"stalemate"));
        assert_eq!(ids(FRENCH_CHESS.search("reine")), ["queen"]);
        assert_eq!(ids(FRENCH_CHESS.search("zèbre")), [""; 0]);
    }

    #[test]
    fn an_unknown_id_is_answered_with_the_near_ones() {
        assert_eq!(ids(ENGLISH_CHESS.near("pined")), ["pinned"]);
        assert_eq!(
            ids(ENGLISH_CHESS.near("en_passant"))[..2],
            ["en-passant", "en-passant-expired"]
        );
        assert_eq!(ids(ENGLISH_CHESS.near("roque")).first(), Some(&"castling"));
        assert_eq!(ids(ENGLISH_CHESS.near("knigt")), ["knight"]);
        assert_eq!(ids(ENGLISH_CHESS.near("--")), [""; 0]);
    }
}
