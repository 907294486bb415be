//! How a reader fills a raw game, within the limits, and how it knows that the game has ended.

use damier_rules::{GameKind, Side};

use super::{Item, Key, Mark, Opening, RawGame, letter_bit};
use crate::language::Languages;
use crate::list::Listed;
use crate::token::{Token, printable};
use crate::word::{is_move_like, opens_game};
use crate::{Cause, Doubt, Language, Limit, Outcome, comment, dialect};

impl RawGame {
    /// An empty one that follows `games` others, the last of them of `kind`.
    pub(crate) fn after(
        games: usize,
        kind: GameKind,
        language: Option<&'static Language>,
    ) -> RawGame {
        RawGame {
            number: games,
            kind,
            language,
            file_languages: Languages::ALL,
            text: String::new(),
            tags: Vec::new(),
            keyed: [None; Key::COUNT],
            items: Vec::new(),
            escaped: Vec::new(),
            first_letters: 0,
            plies: 0,
            plies_set_aside: 0,
            move_number: 0,
            open: Vec::new(),
            closing: None,
            doubts: Vec::new(),
            flaw: None,
        }
    }

    /// Clears it for the next game.
    pub(crate) fn turn_over(&mut self) {
        self.number += 1;
        (self.plies, self.plies_set_aside, self.move_number) = (0, 0, 0);
        (self.keyed, self.closing, self.flaw) = ([None; Key::COUNT], None, None);
        self.text.clear();
        self.items.clear();
        self.escaped.clear();
        self.first_letters = 0;
        self.tags.clear();
        self.open.clear();
        self.doubts.clear();
    }

    pub(crate) fn kind_so_far(&self) -> GameKind {
        dialect::kind(self).unwrap_or(self.kind)
    }

    /// Decides which game it is, once all of it is there.
    pub(crate) fn settle_kind(&mut self) {
        self.kind = self.kind_so_far();
    }

    pub(crate) fn move_number(&self) -> u32 {
        self.move_number
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.plies > 0
    }

    pub(crate) fn is_ended(&self) -> bool {
        self.closing.is_some()
    }

    /// Whether it holds no game. Comments alone are none.
    pub(crate) fn is_blank(&self) -> bool {
        self.tags.is_empty() && !self.has_moves() && !self.is_ended() && self.flaw.is_none()
    }

    /// Whether `token`, after `breaks` line ends, opens another game although this one has had
    /// no result.
    #[inline]
    pub(crate) fn ends_before(&self, token: Token, breaks: usize) -> bool {
        match token {
            Token::Tag { name, .. } => {
                // Stray words among the tags spoil one game, and do not cut it in two.
                self.moves().take(8).any(is_move_like) || self.has_had(name, breaks)
            }
            Token::Number { number: 1, is_white: true } => {
                self.has_moves() && self.open.is_empty() && breaks > 0 && self.plies + breaks > 2
            }
            _ => false,
        }
    }

    /// Whether the tag `name` comes again in a place where it starts a game.
    fn has_had(&self, name: &str, breaks: usize) -> bool {
        let is_first = self.tags.first().is_some_and(|[first, _]| self.text(first) == name);
        is_first && self.tags.len() > 1
            || (breaks > 1 || matches!(name, "Event" | "FEN")) && self.find_tag(name).is_some()
    }

    /// `0-0` is castling in chess, and in draughts a result with no point for either side.
    #[inline]
    pub(crate) fn is_double_forfeit(&self, word: &str) -> bool {
        word == "0-0" && dialect::kind(self) != Some(GameKind::Chess)
    }

    /// The outcome and the length of the `Result` tag's own words, where `text` ends the game with
    /// them. Elsewhere `0-0` is castling, `+/-` an assessment and `8-2` a move.
    pub(crate) fn repeats_result(&self, text: &str) -> Option<(Outcome, usize)> {
        let (_, tag) = self.tag(Key::Result).filter(|_| self.open.is_empty())?;
        let is_lost_by_both = || tag != "*" && Outcome::of_tag(tag) == Some(Outcome::Unknown);
        let rest = text.strip_prefix(tag);
        let rest = rest.or_else(|| text.strip_prefix("0-0").filter(|_| is_lost_by_both()))?;
        opens_game(comment::past(rest))
            .then(|| (Outcome::of_tag(tag).unwrap_or_default(), text.len() - rest.len()))
    }

    /// Takes in a move with a star against it, before what could be the first move of another game.
    /// That game would have tags or numbers, if this one has.
    pub(crate) fn weigh_star(&mut self, line: usize, word: String) {
        if self.tags.is_empty() && self.move_number == 0 {
            self.spoil(line, Cause::Star(word));
        }
    }

    /// Notes the first thing that makes the game unreadable. Nothing is added after it.
    pub(crate) fn spoil(&mut self, line: usize, cause: Cause) {
        if self.flaw.is_none() || cause.is_of_file() {
            self.flaw = Some((line, cause));
        }
    }

    /// Notes a doubt, unless the game has that one already.
    pub(crate) fn doubt(&mut self, line: usize, doubt: Doubt) {
        let kind = std::mem::discriminant::<Doubt>;
        if self.doubts.iter().all(|(_, other)| kind(other) != kind(&doubt)) {
            self.doubts.push((line, doubt));
        }
    }

    /// Notes a doubt at the first text that has a character of which `is_doubted` holds.
    pub(crate) fn doubt_text(&mut self, is_doubted: fn(char) -> bool, doubt: Doubt) {
        if self.text.is_ascii() {
            return;
        }
        let mut texts = self.tags.iter().flatten().chain(&self.items);
        if let Some(&Item { line, .. }) = texts.find(|item| self.text(item).contains(is_doubted)) {
            self.doubt(line, doubt);
        }
    }

    #[inline]
    fn keep(&mut self, line: usize, mark: Mark, text: &str) -> Result<Item, Limit> {
        within(Limit::Text, self.text.len() + text.len())?;
        let start = self.text.len() as u32;
        self.text.push_str(text);
        Ok(Item { mark, line, start, end: self.text.len() as u32 })
    }

    #[inline]
    pub(crate) fn add(&mut self, line: usize, mark: Mark, text: &str) -> Result<(), Limit> {
        if self.flaw.is_none() {
            within(Limit::Items, self.items.len() + 1)?;
            let item = self.keep(line, mark, text)?;
            self.items.push(item);
        }
        Ok(())
    }

    pub(crate) fn add_tag(&mut self, line: usize, name: &str, value: &str) -> Result<(), Limit> {
        within(Limit::Tags, self.tags.len() + 1)?;
        within(Limit::TagValue, value.len())?;
        let tag = [self.keep(line, Mark::Text, name)?, self.keep(line, Mark::Text, value)?];
        if let Some(key) = Key::of(name.as_bytes()) {
            self.keyed[key as usize] = Some(tag[1]);
        }
        self.tags.push(tag);
        Ok(())
    }

    /// Adds what a line of a list of positions holds.
    pub(crate) fn add_listed(&mut self, line: usize, it: &Listed) -> Result<(), Limit> {
        self.doubts.extend(it.doubt.clone().map(|doubt| (line, doubt)));
        it.tags.iter().try_for_each(|(name, value)| self.add_tag(line, name, &printable(value)))?;
        it.tags.iter().for_each(|(name, value)| self.note_letters(name, value));
        self.add_comment(line, &it.comment)?;
        self.add_cell(line, &it.moves)
    }

    pub(crate) fn add_bad_tag(
        &mut self,
        line: usize,
        is_long: bool,
        text: String,
    ) -> Result<(), Limit> {
        if is_long {
            return Err(Limit::TagValue);
        }
        self.spoil(line, Cause::BadTag(text));
        Ok(())
    }

    /// Numbers are often wrong, and so count for nothing. But bare moves that begin past the
    /// first are the end of some game, and would be misread from the start position.
    #[inline]
    pub(crate) fn add_number(&mut self, line: usize, number: u32) -> Result<(), Limit> {
        if !self.has_moves() && self.tags.is_empty() && number > 1 {
            self.spoil(line, Cause::NoBeginning(number));
        }
        self.move_number = number;
        Ok(())
    }

    #[inline]
    pub(crate) fn add_move(&mut self, line: usize, word: &str) -> Result<(), Limit> {
        within(Limit::Word, word.len())?;
        let first = word.bytes().next().filter(u8::is_ascii_alphabetic);
        self.first_letters |= first.map_or(0, letter_bit);
        self.add_ply(line, Mark::Move, word)
    }

    pub(crate) fn add_null(&mut self, line: usize) -> Result<(), Limit> {
        self.add_ply(line, Mark::Null, "--")
    }

    #[inline]
    fn add_ply(&mut self, line: usize, mark: Mark, word: &str) -> Result<(), Limit> {
        self.plies += usize::from(self.open.is_empty());
        within(Limit::Plies, self.plies)?;
        self.add(line, mark, word)
    }

    pub(crate) fn add_comment(&mut self, line: usize, comment: &str) -> Result<(), Limit> {
        within(Limit::Comment, comment.len())?;
        self.add(line, Mark::Text, comment)
    }

    pub(crate) fn add_escaped(&mut self, line: usize, text: &str) -> Result<(), Limit> {
        within(Limit::Comment, text.len())?;
        within(Limit::Items, self.escaped.len() + 1)?;
        self.keep(line, Mark::Text, text).map(|item| self.escaped.push(item))
    }

    pub(crate) fn open(&mut self, line: usize, side: Option<Side>) -> Result<(), Limit> {
        within(Limit::Nesting, self.open.len() + 1)?;
        self.open.push(Opening { line, index: self.items.len(), holds_setup: false });
        self.add(line, Mark::Open(side), "")
    }

    pub(crate) fn close(&mut self, line: usize) -> Result<(), Limit> {
        let opening = self.open.pop();
        if opening.is_none() {
            self.spoil(line, Cause::StrayClose);
        }
        self.add(line, Mark::Close, "")?;
        let unplayable = opening.filter(|opening| opening.holds_setup);
        unplayable.map_or(Ok(()), |opening| self.set_aside(opening.index, String::new()))
    }

    /// Ends the game, unless the score only says how a variation would end: that is a comment.
    pub(crate) fn end(&mut self, line: usize, outcome: Outcome, score: &str) -> Result<(), Limit> {
        if self.open.is_empty() {
            let start = self.text.len() as u32;
            self.text.push_str(score);
            let score = Item { mark: Mark::Text, line, start, end: self.text.len() as u32 };
            self.closing = Some((outcome, score));
        } else if outcome != Outcome::Unknown {
            self.add_comment(line, score)?;
        }
        Ok(())
    }

    /// Ends a game at the next one, or at the end of the file.
    pub(crate) fn end_without_result(&mut self) {
        if let Some(&Opening { line, .. }) = self.open.first() {
            // What follows the parenthesis would be judged in the wrong position.
            self.items.retain(|item| item.line < line);
            self.spoil(line, Cause::OpenVariation);
        }
    }
}

#[inline]
fn within(limit: Limit, size: usize) -> Result<(), Limit> {
    if size <= limit.most() { Ok(()) } else { Err(limit) }
}
