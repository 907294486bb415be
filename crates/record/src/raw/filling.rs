//! Filling a raw game within the limits, telling where it ends, and mending a loose one.

use damier_rules::{GameKind, Side};

use super::{Item, ItemKind, KeyTag, OpenVariation, RawGame, letter_bit};
use crate::language::Languages;
use crate::list::ListedGame;
use crate::outcome::TournamentScore;
use crate::token::{self, printable};
use crate::word::{is_move_like, later_move_number, opens_game, standard_move};
use crate::{Cause, Doubt, Language, Limit, Outcome, variant};

impl RawGame {
    /// An empty game that follows `games` others, the last of them of `kind`.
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
            keyed: [None; KeyTag::COUNT],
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
    pub(crate) fn clear_for_next(&mut self) {
        self.number += 1;
        (self.plies, self.plies_set_aside, self.move_number) = (0, 0, 0);
        (self.keyed, self.closing, self.flaw) = ([None; KeyTag::COUNT], None, None);
        self.text.clear();
        self.items.clear();
        self.escaped.clear();
        self.first_letters = 0;
        self.tags.clear();
        self.open.clear();
        self.doubts.clear();
    }

    pub(crate) fn kind_so_far(&self) -> GameKind {
        variant::kind(self).unwrap_or(self.kind)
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

    /// Whether the tag `name`, after `breaks` line ends, starts another game: it follows moves, or
    /// repeats the first tag, or repeats any tag after a blank line.
    pub(crate) fn ends_before_tag(&self, name: &str, breaks: usize) -> bool {
        let is_first = |[first, _]: &[Item; 2]| self.bytes(first) == name.as_bytes();
        // Stray words among the tags are a fault of this game, and do not end it.
        self.has_moves() && self.moves().take(8).any(is_move_like)
            || self.tags.len() > 1 && is_first(&self.tags[0])
            || (breaks > 1 || matches!(name, "Event" | "FEN")) && self.find_tag(name).is_some()
    }

    /// Whether a `1.`, after `breaks` line ends, starts another game.
    pub(crate) fn ends_before_move_one(&self, breaks: usize) -> bool {
        self.has_moves() && self.open.is_empty() && breaks > 0 && self.plies + breaks > 2
    }

    /// `0-0` is castling in chess, and in draughts a result with no point for either side.
    #[inline]
    pub(crate) fn is_double_forfeit(&self, word: &str) -> bool {
        word == "0-0" && variant::kind(self) != Some(GameKind::Chess)
    }

    /// The outcome and the length of the result, if `text` repeats the `Result` tag at the end of
    /// the game. Elsewhere `0-0` is castling, `+/-` an assessment and `8-2` a move.
    #[inline]
    pub(crate) fn repeats_result(&self, text: &str) -> Option<(Outcome, usize)> {
        let tag = self.keyed[KeyTag::Result as usize].as_ref()?;
        if !text.starts_with('0') && text.as_bytes().first() != self.bytes(tag).first()
            || !self.open.is_empty()
        {
            return None;
        }
        let (_, tag) = self.tag(KeyTag::Result)?;
        let is_lost_by_both = || tag != "*" && Outcome::of_tag(tag) == Some(Outcome::Unknown);
        let rest = text.strip_prefix(tag);
        let rest = rest.or_else(|| text.strip_prefix("0-0").filter(|_| is_lost_by_both()))?;
        opens_game(token::after_comments(rest))
            .then(|| (Outcome::of_tag(tag).unwrap_or_default(), text.len() - rest.len()))
    }

    /// Judges a star after a move, where what follows could open another game. With no tag and no
    /// move number, nothing tells whether the star ends this game or marks a forced move.
    pub(crate) fn check_star(&mut self, line: usize, word: String) {
        if self.tags.is_empty() && self.move_number == 0 {
            self.set_flaw(line, Cause::Star(word));
        }
    }

    /// Notes the first thing that makes the game unreadable. Nothing is added after it.
    pub(crate) fn set_flaw(&mut self, line: usize, cause: Cause) {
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
    fn keep(&mut self, line: usize, kind: ItemKind, text: &str) -> Result<Item, Limit> {
        within(Limit::Text, self.text.len() + text.len())?;
        let start = self.text.len() as u32;
        self.text.push_str(text);
        Ok(Item { kind, line, start, end: self.text.len() as u32 })
    }

    #[inline]
    pub(crate) fn add(&mut self, line: usize, kind: ItemKind, text: &str) -> Result<(), Limit> {
        if self.flaw.is_none() {
            within(Limit::Items, self.items.len() + 1)?;
            let item = self.keep(line, kind, text)?;
            self.items.push(item);
        }
        Ok(())
    }

    pub(crate) fn add_tag(&mut self, line: usize, name: &str, value: &str) -> Result<(), Limit> {
        within(Limit::Tags, self.tags.len() + 1)?;
        within(Limit::TagValue, value.len())?;
        let tag = [self.keep(line, ItemKind::Text, name)?, self.keep(line, ItemKind::Text, value)?];
        if let Some(key) = KeyTag::of(name.as_bytes()) {
            let start = tag[1].end - value.trim_start().len() as u32;
            let trimmed = Item { start, end: start + value.trim().len() as u32, ..tag[1] };
            self.keyed[key as usize] = Some(trimmed).filter(|it| it.start < it.end);
        }
        self.tags.push(tag);
        Ok(())
    }

    /// Adds what a line of a list of positions holds.
    pub(crate) fn add_listed(&mut self, line: usize, it: &ListedGame) -> Result<(), Limit> {
        self.doubts.extend(it.doubt.clone().map(|doubt| (line, doubt)));
        it.tags.iter().try_for_each(|(name, value)| self.add_tag(line, name, &printable(value)))?;
        it.tags.iter().for_each(|(name, value)| self.note_letters(name, value));
        self.add_comment(line, &it.comment)?;
        self.add_cell(line, &it.moves)
    }

    /// Move numbers are often wrong, so they are not checked. But moves with no tags that begin
    /// after move 1 are the end of some game, and would be misread from the start position.
    #[inline]
    pub(crate) fn add_number(&mut self, line: usize, number: u32) {
        if !self.has_moves() && self.tags.is_empty() && number > 1 {
            self.set_flaw(line, Cause::NoBeginning(number));
        }
        self.move_number = number;
    }

    #[inline]
    pub(crate) fn add_move(&mut self, line: usize, word: &str) -> Result<(), Limit> {
        within(Limit::Word, word.len())?;
        let first = word.bytes().next().filter(u8::is_ascii_alphabetic);
        self.first_letters |= first.map_or(0, letter_bit);
        self.add_ply(line, ItemKind::Move, word)
    }

    /// Adds the run of standard chess moves and their numbers that `text` starts with, and gives
    /// its length and its last line. Most of a database is such runs, and taking them token by token
    /// would be slower than pgn-reader. It stops short of a limit, for [`Self::add_move`] to report.
    #[inline(never)]
    pub(crate) fn add_standard_moves(&mut self, mut line: usize, text: &str) -> (usize, usize) {
        let (bytes, base, first) = (text.as_bytes(), self.text.len(), self.items.len());
        let (mut at, mut run) = (0, (0, line));
        if self.flaw.is_some() || base + text.len() > Limit::Text.most() {
            return run;
        }
        let most = Limit::Items.most().min(first + Limit::Plies.most() - self.plies);
        while self.items.len() < most
            && let Some((length, end)) = standard_move(&bytes[at..])
        {
            let start = (base + at) as u32;
            self.items.push(Item { kind: ItemKind::Move, line, start, end: start + length as u32 });
            self.first_letters |= letter_bit(bytes[at]);
            run = (at + end, line);
            line += usize::from(bytes[at + end] == b'\n');
            at += end + 1;
            if let Some(length) = later_move_number(&bytes[at..]) {
                let next = bytes.get(at + length);
                line += usize::from(next == Some(&b'\n'));
                at += length + usize::from(matches!(next, Some(b' ' | b'\n')));
            }
        }
        if run.0 > 0 {
            self.text.push_str(&text[..run.0]);
            self.plies += if self.open.is_empty() { self.items.len() - first } else { 0 };
        }
        run
    }

    pub(crate) fn add_null(&mut self, line: usize) -> Result<(), Limit> {
        self.add_ply(line, ItemKind::Null, "--")
    }

    #[inline]
    fn add_ply(&mut self, line: usize, kind: ItemKind, word: &str) -> Result<(), Limit> {
        self.plies += usize::from(self.open.is_empty());
        within(Limit::Plies, self.plies)?;
        self.add(line, kind, word)
    }

    pub(crate) fn add_comment(&mut self, line: usize, comment: &str) -> Result<(), Limit> {
        within(Limit::Comment, comment.len())?;
        self.add(line, ItemKind::Text, comment)
    }

    pub(crate) fn add_escaped(&mut self, line: usize, text: &str) -> Result<(), Limit> {
        within(Limit::Comment, text.len())?;
        within(Limit::Items, self.escaped.len() + 1)?;
        self.keep(line, ItemKind::Text, text).map(|item| self.escaped.push(item))
    }

    pub(crate) fn open(&mut self, line: usize, side: Option<Side>) -> Result<(), Limit> {
        within(Limit::Nesting, self.open.len() + 1)?;
        self.open.push(OpenVariation { line, index: self.items.len(), holds_setup: false });
        self.add(line, ItemKind::Open(side), "")
    }

    pub(crate) fn close(&mut self, line: usize) -> Result<(), Limit> {
        let opening = self.open.pop();
        if opening.is_none() {
            self.set_flaw(line, Cause::StrayClose);
        }
        self.add(line, ItemKind::Close, "")?;
        let unplayable = opening.filter(|opening| opening.holds_setup);
        unplayable.map_or(Ok(()), |opening| self.set_aside(opening.index, String::new()))
    }

    /// Ends the game, unless the score only says how a variation would end: that is a comment.
    pub(crate) fn end(&mut self, line: usize, outcome: Outcome, score: &str) -> Result<(), Limit> {
        if self.open.is_empty() {
            let start = self.text.len() as u32;
            self.text.push_str(score);
            let score = Item { kind: ItemKind::Text, line, start, end: self.text.len() as u32 };
            self.closing = Some((outcome, score));
        } else if outcome != Outcome::Unknown {
            self.add_comment(line, score)?;
        }
        Ok(())
    }

    /// Ends a game at the next one, or at the end of the file.
    pub(crate) fn end_without_result(&mut self) {
        if let Some(&OpenVariation { line, .. }) = self.open.first() {
            // What follows the parenthesis would be judged in the wrong position.
            self.items.retain(|item| item.line < line);
            self.set_flaw(line, Cause::OpenVariation);
        }
    }
}

#[inline]
fn within(limit: Limit, size: usize) -> Result<(), Limit> {
    if size <= limit.most() { Ok(()) } else { Err(limit) }
}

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
        let index = self.items.iter().rposition(|item| item.kind != ItemKind::Text)?;
        let item = Some(&self.items[index]).filter(|item| item.kind == ItemKind::Move);
        let text = self.text(item.filter(|_| game == GameKind::Draughts)?);
        let score = TournamentScore::read(text).filter(|_| self.open.is_empty())?;
        let is_tagged =
            self.tag(KeyTag::Result).and_then(|(_, tag)| TournamentScore::read(tag)) == Some(score);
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
            let start = self.tag(KeyTag::Fen).map(|(_, fen)| fen.to_owned()).unwrap_or_default();
            self.set_aside(0, start)?;
            self.plies_set_aside += std::mem::take(&mut self.plies);
        }
        self.add_tag(line, "FEN", fen)
    }

    /// Turns the items from `index` on into one comment, which opens with `words`.
    pub(super) fn set_aside(&mut self, index: usize, mut words: String) -> Result<(), Limit> {
        let Some(&Item { line, .. }) = self.items.get(index) else { return Ok(()) };
        for item in self.items.split_off(index) {
            match item.kind {
                ItemKind::Nag(nag) => words += &format!(" ${nag}"),
                ItemKind::Open(_) => words += " (",
                ItemKind::Close => words += " )",
                ItemKind::Move | ItemKind::Null | ItemKind::Text => {
                    words.extend([" ", self.text(&item)])
                }
            }
        }
        self.add_comment(line, &words)
    }
}
