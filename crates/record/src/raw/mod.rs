//! One game as it is written, before its moves are played.
//!
//! A game is gathered whole because its piece letters can only be told from all of its moves.
//! It is flat and is used again for the next game, so gathering allocates nothing.

mod filling;
mod solution;

use std::ops::Range;

use damier_rules::{GameKind, Side};

use crate::language::Languages;
use crate::outcome::TournamentScore;
use crate::tags::HOUSE_RULES;
use crate::{Cause, Doubt, Fault, Language, Outcome, Tags, Warning};

/// The tags and the move text of one game.
#[derive(Clone)]
pub struct RawGame {
    number: usize,
    /// A game that does not show its kind keeps that of the game before.
    kind: GameKind,
    /// The language of the piece letters, if the user has named it.
    language: Option<&'static Language>,
    /// The languages that the piece letters of the file may be in, judging by its games so far.
    pub(crate) file_languages: Languages,
    text: String,
    tags: Vec<[Item; 2]>,
    /// The trimmed value of the last tag of each [`KeyTag`], unless it is empty.
    keyed: [Option<Item>; KeyTag::COUNT],
    items: Vec<Item>,
    /// The `%` lines, which PGN calls escaped.
    escaped: Vec<Item>,
    /// The ASCII letters that its moves start with, as a set of [`letter_bit`].
    first_letters: u64,
    /// The moves of the main line.
    plies: usize,
    /// The moves before a `/FEN "…"/`, which are now a comment.
    plies_set_aside: usize,
    /// The last move number that was met.
    move_number: u32,
    /// The variations that are open, the innermost last.
    open: Vec<OpenVariation>,
    /// The score after the moves.
    closing: Option<(Outcome, Item)>,
    doubts: Vec<(usize, Doubt)>,
    /// What made the rest of the game unreadable, and on which line.
    flaw: Option<(usize, Cause)>,
}

/// A piece of the game's text, and the line that it came from.
#[derive(Clone, Copy)]
pub(crate) struct Item {
    pub kind: ItemKind,
    pub line: usize,
    start: u32,
    end: u32,
}

impl Item {
    #[inline]
    fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ItemKind {
    Move,
    Null,
    Text,
    Nag(u32),
    /// A parenthesis, and whose move the number after it announces, if there is one.
    Open(Option<Side>),
    Close,
}

/// Where a variation opens.
#[derive(Clone, Copy)]
struct OpenVariation {
    line: usize,
    /// The index of its parenthesis among the items.
    index: usize,
    holds_setup: bool,
}

/// The tags that decide how a game is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyTag {
    Fen,
    Result,
    Variant,
    GameType,
    PlyCount,
    HouseRules,
}

impl KeyTag {
    const COUNT: usize = KeyTag::HouseRules as usize + 1;

    #[inline(always)]
    fn of(name: &[u8]) -> Option<KeyTag> {
        let is = |standard: &str| name.eq_ignore_ascii_case(standard.as_bytes());
        match name {
            _ if is("FEN") => Some(KeyTag::Fen),
            _ if is("Result") => Some(KeyTag::Result),
            _ if is("Variant") => Some(KeyTag::Variant),
            _ if is("GameType") => Some(KeyTag::GameType),
            _ if is("PlyCount") => Some(KeyTag::PlyCount),
            _ => is(HOUSE_RULES).then_some(KeyTag::HouseRules),
        }
    }
}

/// The bit of an ASCII letter in a set of letters.
#[inline(always)]
pub(crate) const fn letter_bit(letter: u8) -> u64 {
    1 << (letter % 64)
}

impl RawGame {
    /// The game's number in its file, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Which game it is, by its content.
    pub fn kind(&self) -> GameKind {
        self.kind
    }

    /// The tags. A closing score that only a tag can keep, such as `6-4`, becomes the `Result`.
    pub fn tags(&self) -> Tags {
        let mut tags = Tags::default();
        for [name, value] in &self.tags {
            tags.add(self.text(name), self.text(value));
        }
        self.escaped.iter().for_each(|line| tags.add_escaped(self.text(line)));
        if let Some((_, score)) = &self.closing
            && !Outcome::is_standard(self.text(score))
            && tags.known("Result").is_none_or(|tag| tag == "*")
        {
            tags.set("Result", self.text(score));
        }
        tags
    }

    /// The value of a tag, unless it is one of the ways to say "unknown".
    pub fn known_tag(&self, name: &str) -> Option<&str> {
        crate::tags::known(self.text(&self.find_tag(name)?[1]))
    }

    /// The `Result` tag where it gives one, or else the score after the moves.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_score =
            |(_, tag)| Outcome::of_tag(tag).is_some() || TournamentScore::read(tag).is_some();
        let is_written = self.is_ended() || self.tag(KeyTag::Result).is_some_and(is_score);
        is_written.then(|| self.known_outcome().map_or(Outcome::Unknown, |(_, outcome)| outcome))
    }

    /// The same where it is a win or a draw, with its line.
    #[inline]
    pub(crate) fn known_outcome(&self) -> Option<(usize, Outcome)> {
        let tagged =
            self.tag(KeyTag::Result).and_then(|(line, tag)| Some((line, Outcome::of_tag(tag)?)));
        let closing = self.closing.map(|(outcome, score)| (score.line, outcome));
        tagged.into_iter().chain(closing).find(|&(_, outcome)| outcome != Outcome::Unknown)
    }

    /// The score after the moves, where it is a win or a draw.
    pub(crate) fn closing_outcome(&self) -> Option<Outcome> {
        self.closing.map(|(outcome, _)| outcome).filter(|&outcome| outcome != Outcome::Unknown)
    }

    /// Why the file as a whole cannot be read, if that is all there is to find here.
    pub fn file_fault(&self) -> Option<Fault> {
        self.flaw().filter(|flaw| flaw.cause.is_of_file())
    }
}

/// What replaying reads.
impl RawGame {
    /// The line on which it starts.
    pub(crate) fn first_line(&self) -> Option<usize> {
        let firsts = self.tags.first().map(|[name, _]| name).into_iter().chain(self.items.first());
        firsts.map(|item| item.line).min()
    }

    pub(crate) fn items(&self) -> &[Item] {
        &self.items
    }

    pub(crate) fn language(&self) -> Option<&'static Language> {
        self.language
    }

    pub(crate) fn plies(&self) -> usize {
        self.plies
    }

    pub(crate) fn plies_set_aside(&self) -> usize {
        self.plies_set_aside
    }

    #[inline]
    pub(crate) fn text(&self, item: &Item) -> &str {
        &self.text[item.span()]
    }

    #[inline]
    fn bytes(&self, item: &Item) -> &[u8] {
        &self.text.as_bytes()[item.span()]
    }

    /// Every move as it is written, those of variations too.
    pub(crate) fn moves(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter(|item| item.kind == ItemKind::Move).map(|item| self.text(item))
    }

    /// Whether a move starts with one of these ASCII letters.
    #[inline(always)]
    pub(crate) fn has_initial(&self, letters: &[u8]) -> bool {
        self.first_letters & letters.iter().fold(0, |set, &letter| set | letter_bit(letter)) != 0
    }

    /// The languages that have every capital that starts one of its moves. `R` alone says nothing.
    #[inline]
    pub(crate) fn languages(&self) -> Option<Languages> {
        let shown = Languages::with(self.first_letters);
        shown.filter(|_| self.first_letters & Languages::CAPITALS != letter_bit(b'R'))
    }

    /// The line and the value of a tag, unless it is empty.
    #[inline]
    pub(crate) fn tag(&self, key: KeyTag) -> Option<(usize, &str)> {
        self.keyed[key as usize].as_ref().map(|value| (value.line, self.text(value)))
    }

    fn find_tag(&self, name: &str) -> Option<&[Item; 2]> {
        self.tags.iter().rfind(|[other, _]| self.bytes(other).eq_ignore_ascii_case(name.as_bytes()))
    }

    pub(crate) fn fault(&self, line: usize, cause: Cause) -> Fault {
        Fault { game: self.number, line, cause: Box::new(cause) }
    }

    #[inline]
    pub(crate) fn flaw(&self) -> Option<Fault> {
        self.flaw.as_ref().map(|(line, cause)| self.fault(*line, cause.clone()))
    }

    pub(crate) fn warning(&self, line: usize, doubt: Doubt) -> Warning {
        Warning { game: self.number, line, doubt }
    }

    /// The name of the detected encoding, if how a move reads depends on it.
    pub(crate) fn encoding_of_moves(&self) -> Option<&'static str> {
        self.doubts.iter().find_map(|(_, doubt)| match doubt {
            Doubt::Encoding(name) if !self.moves().all(str::is_ascii) => Some(*name),
            _ => None,
        })
    }

    /// The doubts that came up while it was gathered.
    #[inline]
    pub(crate) fn warnings(&self) -> Vec<Warning> {
        self.doubts.iter().map(|(line, doubt)| self.warning(*line, doubt.clone())).collect()
    }
}
