//! One game as it is written, before its moves are played.
//!
//! A game is gathered whole because its piece letters can only be told from all of its moves.
//! The sheet is flat and is used again for the next game, so gathering allocates nothing.

use damier_rules::{Claim, Game, GameKind, Rules, Status};

use super::replay::{Builder, replay};
use super::token::Token;
use super::{AnyPosition, AnyRecord, Cause, Fault, Limit, Outcome, Record, Tags, dialect, stretch};

/// The tags and the move text of one game.
pub struct Sheet {
    number: usize,
    /// The kind of the game before, which one with no sign of its own is taken to share.
    usual_kind: GameKind,
    text: String,
    tags: Vec<[Item; 2]>,
    items: Vec<Item>,
    /// The moves of the main line.
    plies: usize,
    /// The line of each variation that is still open.
    open: Vec<usize>,
    result: Option<Outcome>,
    /// What made the rest of the game unreadable, and on which line.
    flaw: Option<(usize, Cause)>,
}

/// A piece of the sheet's text, and the line that it came from.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub mark: Mark,
    pub line: usize,
    start: u32,
    end: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Move,
    Null,
    Text,
    Nag(u8),
    Open,
    Close,
}

/// Where a game's main line ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub plies: usize,
    pub position: AnyPosition,
    pub status: Status,
    pub claims: Vec<Claim>,
}

impl Sheet {
    /// The game's number in its file, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Which game it is, by its content.
    pub fn kind(&self) -> GameKind {
        dialect::kind(self).unwrap_or(self.usual_kind)
    }

    pub fn tags(&self) -> Tags {
        let mut tags = Tags::default();
        for [name, value] in &self.tags {
            tags.set(self.text(name), self.text(value));
        }
        tags
    }

    /// The `Result` tag where it gives one, or else the score after the moves.
    pub fn outcome(&self) -> Option<Outcome> {
        let tagged = self.tag("Result").and_then(|(_, score)| Outcome::read(score));
        tagged.filter(|&outcome| outcome != Outcome::Unknown).or(self.result).or(tagged)
    }

    /// Why the file as a whole cannot be read, if that is all there is to find here.
    pub fn file_fault(&self) -> Option<Fault> {
        self.flaw().filter(|flaw| flaw.cause.is_of_file())
    }

    /// Plays every move, those of variations too, and builds nothing.
    pub fn summary(&self) -> Result<Summary, Fault> {
        match self.kind() {
            GameKind::Chess => self.summary_of(AnyPosition::Chess),
            GameKind::Draughts => self.summary_of(AnyPosition::Draughts),
        }
    }

    /// Plays every move, and builds the tree.
    pub fn record(&self) -> Result<AnyRecord, Fault> {
        match self.kind() {
            GameKind::Chess => self.record_of(AnyPosition::Chess).map(AnyRecord::Chess),
            GameKind::Draughts => self.record_of(AnyPosition::Draughts).map(AnyRecord::Draughts),
        }
    }

    fn summary_of<R: Rules>(&self, any: fn(R) -> AnyPosition) -> Result<Summary, Fault> {
        let (game, ()): (Game<R>, _) = replay(self, any)?;
        let (plies, position) = (game.moves().len(), any(*game.position()));
        Ok(Summary { plies, position, status: game.status(), claims: game.claims() })
    }

    fn record_of<R: Rules>(&self, any: fn(R) -> AnyPosition) -> Result<Record<R>, Fault> {
        let (game, builder): (_, Builder<R>) = replay(self, any)?;
        let (start, line) = (game.positions()[0], builder.finish());
        let outcome = self.outcome().unwrap_or_else(|| match game.status().ending() {
            Some(ending) if ending.is_loss() => Outcome::Win(!game.position().turn()),
            Some(_) => Outcome::Draw,
            None => Outcome::Unknown,
        });
        Ok(Record { tags: self.tags(), start, line, outcome })
    }
}

/// What replaying reads.
impl Sheet {
    pub(super) fn items(&self) -> &[Item] {
        &self.items
    }

    #[inline]
    pub(super) fn text(&self, item: &Item) -> &str {
        &self.text[item.start as usize..item.end as usize]
    }

    /// Every move as it is written, those of variations too.
    pub(super) fn moves(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter(|item| item.mark == Mark::Move).map(|item| self.text(item))
    }

    /// The line and the value of the last tag of this name, unless it is empty.
    pub(super) fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let [_, value] = self.find_tag(name)?;
        Some((value.line, self.text(value).trim())).filter(|(_, value)| !value.is_empty())
    }

    fn find_tag(&self, name: &str) -> Option<&[Item; 2]> {
        self.tags.iter().rfind(|[other, _]| {
            (other.end - other.start) as usize == name.len()
                && self.text(other).eq_ignore_ascii_case(name)
        })
    }

    pub(super) fn fault(&self, line: usize, cause: Cause) -> Fault {
        Fault { game: self.number, line, cause: Box::new(cause) }
    }

    pub(super) fn flaw(&self) -> Option<Fault> {
        self.flaw.clone().map(|(line, cause)| self.fault(line, cause))
    }
}

/// What the reader writes.
impl Sheet {
    /// An empty sheet that follows `games` others, the last of them of `kind`.
    pub(super) fn after(games: usize, kind: GameKind) -> Sheet {
        Sheet {
            number: games,
            usual_kind: kind,
            text: String::new(),
            tags: Vec::new(),
            items: Vec::new(),
            plies: 0,
            open: Vec::new(),
            result: None,
            flaw: None,
        }
    }

    /// Clears the sheet for the next game.
    pub(super) fn turn_over(&mut self) {
        (self.number, self.usual_kind) = (self.number + 1, self.kind());
        (self.plies, self.result, self.flaw) = (0, None, None);
        self.forget_comments();
        self.tags.clear();
        self.open.clear();
    }

    pub(super) fn forget_comments(&mut self) {
        self.text.clear();
        self.items.clear();
    }

    pub(super) fn has_moves(&self) -> bool {
        self.plies > 0
    }

    pub(super) fn is_ended(&self) -> bool {
        self.result.is_some()
    }

    /// Whether it holds no game. Comments alone are none.
    pub(super) fn is_blank(&self) -> bool {
        self.tags.is_empty() && !self.has_moves() && !self.is_ended() && self.flaw.is_none()
    }

    /// Whether `token`, after `breaks` line ends, opens another game although this one has had
    /// no result.
    #[inline]
    pub(super) fn ends_before(&self, token: Token, breaks: usize) -> bool {
        match token {
            Token::Tag { name, .. } => self.has_moves() || self.has_had(name, breaks),
            Token::Number { number: 1, is_white: true } => {
                self.has_moves() && self.open.is_empty() && breaks > 0 && self.plies + breaks > 2
            }
            _ => false,
        }
    }

    /// Whether the tag `name` comes again in a place where it starts a game.
    fn has_had(&self, name: &str, breaks: usize) -> bool {
        let is_first = self.tags.first().is_some_and(|[first, _]| self.text(first) == name);
        is_first || (breaks > 1 || matches!(name, "Event" | "FEN")) && self.find_tag(name).is_some()
    }

    /// `0-0` is castling in chess, and in draughts a result with no point for either side.
    #[inline]
    pub(super) fn is_double_forfeit(&self, word: &str) -> bool {
        word == "0-0" && dialect::kind(self) != Some(GameKind::Chess)
    }

    /// Notes the first thing that makes the game unreadable. Nothing is added after it.
    pub(super) fn spoil(&mut self, line: usize, cause: Cause) {
        if self.flaw.is_none() || cause.is_of_file() {
            self.flaw = Some((line, cause));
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
    pub(super) fn add(&mut self, line: usize, mark: Mark, text: &str) -> Result<(), Limit> {
        if self.flaw.is_none() {
            within(Limit::Items, self.items.len() + 1)?;
            let item = self.keep(line, mark, text)?;
            self.items.push(item);
        }
        Ok(())
    }

    /// Adds the ordinary moves and comments that `text` starts with, where no limit is near.
    /// Gives their length, and how many lines end in it.
    #[inline]
    pub(super) fn add_stretch(&mut self, line: usize, text: &str) -> (usize, usize) {
        let has_room = |limit, size| within(limit, size + stretch::LONGEST).is_ok();
        if !(self.has_moves()
            && self.flaw.is_none()
            && has_room(Limit::Plies, self.plies)
            && has_room(Limit::Items, self.items.len())
            && has_room(Limit::Text, self.text.len()))
        {
            return (0, 0);
        }
        let (base, mut moves) = (self.text.len(), 0);
        let (length, lines) = stretch::read(text, |mark, span, lines| {
            let (start, end) = ((base + span.start) as u32, (base + span.end) as u32);
            self.items.push(Item { mark, line: line + lines, start, end });
            moves += usize::from(mark == Mark::Move);
        });
        self.text.push_str(&text[..length]);
        self.plies += if self.open.is_empty() { moves } else { 0 };
        (length, lines)
    }

    pub(super) fn add_tag(&mut self, line: usize, name: &str, value: &str) -> Result<(), Limit> {
        within(Limit::Tags, self.tags.len() + 1)?;
        within(Limit::TagValue, value.len())?;
        let tag = [self.keep(line, Mark::Text, name)?, self.keep(line, Mark::Text, value)?];
        self.tags.push(tag);
        Ok(())
    }

    pub(super) fn add_bad_tag(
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
    pub(super) fn add_number(&mut self, line: usize, number: u32) -> Result<(), Limit> {
        if !self.has_moves() && self.tags.is_empty() && number > 1 {
            self.spoil(line, Cause::NoBeginning(number));
        }
        Ok(())
    }

    #[inline]
    pub(super) fn add_move(&mut self, line: usize, word: &str) -> Result<(), Limit> {
        within(Limit::Word, word.len())?;
        self.add_ply(line, Mark::Move, word)
    }

    pub(super) fn add_null(&mut self, line: usize) -> Result<(), Limit> {
        self.add_ply(line, Mark::Null, "--")
    }

    #[inline]
    fn add_ply(&mut self, line: usize, mark: Mark, word: &str) -> Result<(), Limit> {
        self.plies += usize::from(self.open.is_empty());
        within(Limit::Plies, self.plies)?;
        self.add(line, mark, word)
    }

    pub(super) fn add_comment(&mut self, line: usize, comment: &str) -> Result<(), Limit> {
        within(Limit::Comment, comment.len())?;
        self.add(line, Mark::Text, comment)
    }

    pub(super) fn open(&mut self, line: usize) -> Result<(), Limit> {
        within(Limit::Nesting, self.open.len() + 1)?;
        self.open.push(line);
        self.add(line, Mark::Open, "")
    }

    pub(super) fn close(&mut self, line: usize) -> Result<(), Limit> {
        if self.open.pop().is_none() {
            self.spoil(line, Cause::StrayClose);
        }
        self.add(line, Mark::Close, "")
    }

    /// Ends the game, unless the score only says how a variation would end.
    pub(super) fn end(&mut self, outcome: Outcome) -> Result<(), Limit> {
        self.result = self.open.is_empty().then_some(outcome);
        Ok(())
    }

    /// Ends a game at the next one, or at the end of the file.
    pub(super) fn end_without_result(&mut self) {
        if let Some(&line) = self.open.first() {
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
