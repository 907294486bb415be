//! Growing the tree of a game while it is replayed.

use damier_rules::{GameKind, Rules};

use crate::raw::{Item, ItemKind};
use crate::replay::Listener;
use crate::tree::{Glyph, NodeId, Tree, Word};
use crate::{Language, Outcome, RawGame, plain_comment};

pub(crate) struct Builder<R: Rules> {
    tree: Tree<R>,
    line: OpenLine,
    /// The lines that `line` is a variation of, the main line first.
    parents: Vec<OpenLine>,
}

/// The main line, or a variation that has not been closed.
#[derive(Default)]
struct OpenLine {
    /// The comments that wait for its first move.
    before: Vec<String>,
    /// The glyphs that do.
    glyphs: Vec<Glyph>,
    first: Option<NodeId>,
    last: Option<NodeId>,
    /// The latest variation on its last move.
    variation: Option<NodeId>,
}

impl<R: Rules> Builder<R> {
    pub fn finish(mut self) -> Tree<R> {
        while !self.parents.is_empty() {
            self.close();
        }
        self.tree
    }

    /// Gives each line that is open its share of `words`, the text that could not be played.
    pub fn leave_unplayed(&mut self, words: &[Word]) {
        let (mut start, mut end) = (0, 0);
        let mut opened = Vec::new();
        for line in self.parents.iter().chain([&self.line]).rev().take(self.parents.len()) {
            end += Word::line_length(&words[end..]);
            let own = end;
            end = words.len().min(end + 1);
            // A variation with no move yet waits in the line around it.
            let Some(last) = line.last else {
                opened.push(Word::Open);
                continue;
            };
            let share = [&std::mem::take(&mut opened), &words[start..own]].concat();
            self.tree.notes_mut(last).add_unplayed(&share);
            start = end;
        }
        let last = self.parents.first().unwrap_or(&self.line).last.unwrap_or(NodeId::ROOT);
        self.tree.notes_mut(last).add_unplayed(&[&opened, &words[start..]].concat());
    }

    /// Where a comment goes that is met now.
    fn comments(&mut self) -> &mut Vec<String> {
        match (self.line.variation, self.line.last) {
            (Some(variation), _) => &mut self.tree.notes_mut(variation).after,
            (None, Some(last)) => &mut self.tree.notes_mut(last).comments,
            _ if self.parents.is_empty() => &mut self.tree.notes_mut(NodeId::ROOT).comments,
            _ => &mut self.line.before,
        }
    }
}

impl<R: Rules> Listener<R> for Builder<R> {
    fn new(start: R) -> Self {
        Builder { tree: Tree::new(start), line: OpenLine::default(), parents: Vec::new() }
    }

    fn play(&mut self, mv: Option<R::Move>) {
        let line = &mut self.line;
        let id = match (line.last, self.parents.last().and_then(|parent| parent.last)) {
            (None, Some(replaced)) => self.tree.add_instead(replaced, mv),
            (last, _) => self.tree.add(last.unwrap_or(NodeId::ROOT), mv),
        };
        if !(line.before.is_empty() && line.glyphs.is_empty()) {
            let notes = self.tree.notes_mut(id);
            notes.before = std::mem::take(&mut line.before);
            notes.glyphs = std::mem::take(&mut line.glyphs);
        }
        (line.first, line.last, line.variation) = (line.first.or(Some(id)), Some(id), None);
    }

    fn comment<'a>(&mut self, text: impl FnOnce() -> &'a str) {
        let comment = plain_comment(text());
        if !comment.is_empty() {
            self.comments().push(comment);
        }
    }

    fn nag(&mut self, nag: u32) {
        match self.line.last {
            Some(last) => self.tree.notes_mut(last).glyphs.push(Glyph(nag)),
            None => self.line.glyphs.push(Glyph(nag)),
        }
    }

    fn open(&mut self) {
        self.parents.push(std::mem::take(&mut self.line));
    }

    fn close(&mut self) {
        let parent = self.parents.pop().unwrap_or_default();
        let mut variation = std::mem::replace(&mut self.line, parent);
        match variation.first {
            Some(first) => self.line.variation = Some(first),
            None => self.comments().append(&mut variation.before),
        }
    }
}

impl RawGame {
    /// The items from `index` on, in English letters, and then the result.
    pub(crate) fn words_from(
        &self,
        index: usize,
        language: &Language,
        game: GameKind,
    ) -> Vec<Word> {
        let word = |item: &Item| {
            let text = self.text(item);
            Some(match item.kind {
                ItemKind::Move => {
                    Word::Move(plain_comment(&language.translate(text).unwrap_or(text.into())))
                }
                ItemKind::Null => Word::Move("--".into()),
                ItemKind::Text => {
                    Word::Comment(Some(plain_comment(text)).filter(|it| !it.is_empty())?)
                }
                ItemKind::Nag(number) => Word::Glyph(Glyph(number)),
                ItemKind::Open { .. } => Word::Open,
                ItemKind::Close => Word::Close,
            })
        };
        let outcome = self.outcome().filter(|&outcome| outcome != Outcome::Unknown);
        let score = outcome.map(|outcome| Word::Score(outcome.score(game).into()));
        self.items()[index..].iter().filter_map(word).chain(score).collect()
    }
}
