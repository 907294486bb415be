//! Replacing a move, and the moves that cannot be played until a slip is mended.
//!
//! Those wait on the last move before them, as `{[%unplayed Ke3 Nc6 ( d6 ) Bb5]}`. Their comments
//! stand between such commands, so that any program keeps all of it.

use std::fmt;
use std::ops::Range;

use damier_rules::{Letters, Rules};

use super::{Glyph, NodeId, Notes, Tree, Visit};

const OPENING: &str = "[%unplayed ";
/// So many words go into one command, which is never cut into lines.
const WORDS_A_COMMAND: usize = 8;

/// A part of a game's text that has no place in the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    /// In English letters. A null move is `--`.
    Move(String),
    Comment(String),
    Glyph(Glyph),
    Open,
    Close,
    /// The result, which holds once the moves before it are played.
    Score(String),
}

impl Word {
    fn read(text: &str) -> Word {
        let glyph = text.strip_prefix('$').and_then(|number| number.parse().ok());
        match (text, text.strip_prefix('='), glyph) {
            ("(", ..) => Word::Open,
            (")", ..) => Word::Close,
            (_, Some(score), _) => Word::Score(score.into()),
            (.., Some(number)) => Word::Glyph(Glyph(number)),
            _ => Word::Move(text.into()),
        }
    }

    /// How many of `words` belong to the line that they start in.
    pub fn line_length(words: &[Word]) -> usize {
        let mut depth = 0;
        let end = words.iter().position(|word| {
            depth += i32::from(*word == Word::Open) - i32::from(*word == Word::Close);
            depth < 0
        });
        end.unwrap_or(words.len())
    }

    /// The index of the first move of that line.
    fn first_move(words: &[Word]) -> Option<usize> {
        let mut depth = 0;
        words.iter().position(|word| {
            depth += i32::from(*word == Word::Open) - i32::from(*word == Word::Close);
            depth == 0 && matches!(word, Word::Move(_))
        })
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Word::Move(text) => f.write_str(&text.replace([' ', '[', ']', '{', '}'], "")),
            Word::Comment(text) => f.write_str(text),
            Word::Glyph(Glyph(number)) => write!(f, "${number}"),
            Word::Open => f.write_str("("),
            Word::Close => f.write_str(")"),
            Word::Score(score) => write!(f, "={score}"),
        }
    }
}

fn words_in(comment: &str) -> Option<impl Iterator<Item = Word>> {
    Some(comment.strip_prefix(OPENING)?.strip_suffix(']')?.split_whitespace().map(Word::read))
}

impl Notes {
    /// Which of the comments hold what is unplayed.
    pub(super) fn unplayed_range(&self) -> Range<usize> {
        let is_command = |comment: &String| words_in(comment).is_some();
        let first = self.comments.iter().position(is_command).unwrap_or(0);
        first..self.comments.iter().rposition(is_command).map_or(0, |last| last + 1)
    }

    fn unplayed(&self) -> Vec<Word> {
        let words = |comment: &String| {
            words_in(comment).map_or_else(|| vec![Word::Comment(comment.clone())], Vec::from_iter)
        };
        self.comments[self.unplayed_range()].iter().flat_map(words).collect()
    }

    /// Keeps `words`, which cannot be played after this move.
    pub fn add_unplayed(&mut self, words: &[Word]) {
        let is_comment = |word: &Word| matches!(word, Word::Comment(_));
        // A command at either end tells their comments from the move's own.
        let bound = |end: Option<&Word>| end.is_some_and(is_comment).then(|| format!("{OPENING}]"));
        let runs = words.chunk_by(|one, next| !is_comment(one) && !is_comment(next));
        let comments = runs.flat_map(|run| run.chunks(WORDS_A_COMMAND)).map(|run| match run {
            [Word::Comment(text)] => text.clone(),
            _ => format!("{OPENING}{}]", joined(run)),
        });
        self.comments
            .extend(bound(words.first()).into_iter().chain(comments).chain(bound(words.last())));
    }
}

fn joined(words: &[Word]) -> String {
    words.iter().map(Word::to_string).collect::<Vec<_>>().join(" ")
}

/// A line that is being played out of words.
#[derive(Clone, Copy)]
struct OpenLine {
    last: NodeId,
    /// The latest variation on that move.
    variation: Option<NodeId>,
}

impl<R: Rules> Tree<R> {
    /// The move that should follow a node and cannot be played, as it is written.
    pub fn slip(&self, id: NodeId) -> Option<String> {
        let words = self.unplayed(id);
        Some(words[Word::first_move(&words)?].to_string())
    }

    fn unplayed(&self, id: NodeId) -> Vec<Word> {
        if self.next(id).is_some() { Vec::new() } else { self.notes(id).unplayed() }
    }

    /// Plays a legal move in the place of the slip that follows the cursor, and then what was
    /// unplayed. It gives the game's score if that is reached.
    pub fn mend(&mut self, mv: R::Move) -> Option<String> {
        let here = self.cursor;
        let mut words = self.unplayed(here);
        let slip = Word::first_move(&words)?;
        words[slip] = Word::Move(self.position(here).write_exact(mv));
        self.forget_unplayed(here);
        let score = self.graft(here, &words);
        self.cursor = self.next(here).unwrap_or(here);
        score
    }

    /// Puts a legal move in the place of another, whose notes it takes, and moves the cursor to
    /// it. What followed is played again as it is written. It gives the game's score if that was
    /// unplayed and is reached.
    pub fn replace(&mut self, old: NodeId, mv: R::Move) -> Option<String> {
        let (parent, words) = (self.parent(old)?, self.words_after(old));
        let new = self.add(parent, Some(mv));
        let siblings = &mut self.node_mut(parent).children;
        let place = siblings.iter().position(|&id| id == old)?;
        siblings.swap_remove(place);
        let (notes, nesting) = (self.node(old).notes.clone(), self.node(old).nesting);
        (self.node_mut(new).notes, self.node_mut(new).nesting) = (notes, nesting);
        if self.next(old).is_none() {
            self.forget_unplayed(new);
        }
        (self.node_mut(old).parent, self.cursor) = (None, new);
        self.graft(new, &words)
    }

    fn forget_unplayed(&mut self, id: NodeId) {
        let range = self.notes(id).unplayed_range();
        self.notes_mut(id).comments.drain(range);
    }

    /// All that follows a node, played or not.
    fn words_after(&self, start: NodeId) -> Vec<Word> {
        let said =
            |comments: &[String]| Vec::from_iter(comments.iter().cloned().map(Word::Comment));
        let unplayed = |first| self.unplayed(self.ahead(first).last().unwrap_or(first));
        let mut words = Vec::new();
        for visit in self.visits_after(start) {
            match visit {
                Visit::Open(id) => {
                    words.push(Word::Open);
                    words.extend(said(&self.notes(id).before));
                }
                Visit::Move(id) => {
                    let (notes, mv) = (self.notes(id), self.last_move(id));
                    let written = mv.map(|(before, mv)| before.write_exact(mv));
                    words.push(Word::Move(written.unwrap_or("--".into())));
                    words.extend(notes.glyphs.iter().copied().map(Word::Glyph));
                    let mut comments = said(&notes.comments);
                    if self.next(id).is_none() {
                        comments.drain(notes.unplayed_range());
                    }
                    words.extend(comments);
                }
                Visit::Close(id) => {
                    words.extend(unplayed(id));
                    words.push(Word::Close);
                    words.extend(said(&self.notes(id).after));
                }
            }
        }
        words.extend(unplayed(start));
        words
    }

    /// Plays `words` after a node. Each line goes as far as it is legal, and the rest of it is kept.
    fn graft(&mut self, start: NodeId, mut words: &[Word]) -> Option<String> {
        let (mut line, mut outer) = (OpenLine { last: start, variation: None }, Vec::new());
        let mut score = None;
        while let [word, rest @ ..] = words {
            let from_here = std::mem::replace(&mut words, rest);
            match word {
                Word::Move(text) => match self.read(line.last, text) {
                    Some(mv) => line = OpenLine { last: self.add(line.last, mv), variation: None },
                    None => {
                        let unplayed;
                        (unplayed, words) = from_here.split_at(Word::line_length(from_here));
                        self.notes_mut(line.last).add_unplayed(unplayed);
                    }
                },
                Word::Open => match self.open_variation(line.last, rest) {
                    Some((first, used)) => {
                        outer.push(OpenLine { variation: Some(first), ..line });
                        (line, words) = (OpenLine { last: first, variation: None }, &rest[used..]);
                    }
                    // Its first move is illegal, so the whole variation becomes a comment.
                    None => {
                        let (variation, after) = rest.split_at(Word::line_length(rest));
                        self.comments_of(line).push(format!("({})", joined(variation)));
                        words = after.get(1..).unwrap_or_default();
                    }
                },
                Word::Close => line = outer.pop().unwrap_or(line),
                Word::Comment(text) => self.comments_of(line).push(text.clone()),
                Word::Glyph(glyph) => self.notes_mut(line.last).glyphs.push(*glyph),
                Word::Score(text) => score = Some(text.clone()),
            }
        }
        score
    }

    /// Adds the first move of `words` instead of another, and says how many of them that took.
    fn open_variation(&mut self, instead: NodeId, words: &[Word]) -> Option<(NodeId, usize)> {
        let comments = words.iter().take_while(|word| matches!(word, Word::Comment(_)));
        let before: Vec<_> = comments.map(Word::to_string).collect();
        let Word::Move(text) = words.get(before.len())? else { return None };
        let mv = self.read(self.parent(instead)?, text)?;
        let (first, used) = (self.add_instead(instead, mv), before.len() + 1);
        if !before.is_empty() {
            self.notes_mut(first).before = before;
        }
        Some((first, used))
    }

    /// Where a comment goes that is met at this point of a line.
    fn comments_of(&mut self, line: OpenLine) -> &mut Vec<String> {
        match line.variation {
            Some(first) => &mut self.notes_mut(first).after,
            None => &mut self.notes_mut(line.last).comments,
        }
    }

    /// The move, or the null move, that `text` names after a node, if it is legal.
    fn read(&self, id: NodeId, text: &str) -> Option<Option<R::Move>> {
        match (text, self.position(id)) {
            ("--", position) => position.after_null().map(|_| None),
            (_, position) => position.read_move(text, Letters::English).ok().map(Some),
        }
    }
}
