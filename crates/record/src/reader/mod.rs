//! Cutting a file into games, with the same memory whatever its size.

mod above;
mod comments;

use std::io::{Read, Seek};
use std::sync::Arc;

use damier_rules::{GameKind, Letters, Rules, Side, draughts};

use super::fault::excerpt;
use super::heading::titles_next_game;
use super::language::Languages;
use super::list::{self, Columns};
use super::raw::Mark;
use super::source::Source;
use super::tag_line::{self, is_tag_line};
use super::token::{self, SIGHT, Token};
use super::unpack::Input;
use super::{AnyRecord, Cause, Doubt, Encoding, Fault, Language, Outcome, RawGame, Tags, word};

/// How much text is read ahead for the piece letters of a file.
const SAMPLE: usize = 256 << 10;

/// Reads the games of a file one after another. As an iterator it gives each one's record or
/// fault, and a file with no game gives one fault.
pub struct Reader<'a> {
    source: Source<'a>,
    raw: RawGame,
    /// The header that the lines to come are rows of.
    columns: Option<Arc<Columns>>,
    line: usize,
    /// The line ends between the last token and the next: 0 on one line, 2 across a blank one.
    breaks: usize,
    /// Whether the last game was given up before its end.
    is_lost: bool,
    /// Whether the games to come have been asked for their piece letters.
    has_sampled: bool,
}

/// What the user says of a file, and so need not be guessed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given {
    pub language: Option<&'static Language>,
    pub encoding: Option<&'static Encoding>,
}

/// A place between two games, from which a file can be read again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    offset: u64,
    line: usize,
    games: usize,
    kind: GameKind,
    languages: Languages,
    has_sampled: bool,
    columns: Option<Arc<Columns>>,
}

/// The tags of a file's first game, and which game it is, without playing a move.
pub fn first_tags(input: impl Read) -> Result<(GameKind, Tags), Fault> {
    let mut reader = Reader { has_sampled: true, ..Reader::new(input) };
    reader.gather(true);
    reader.raw.flaw().map_or_else(|| Ok((reader.raw.kind(), reader.raw.tags())), Err)
}

/// A cause that leaves no way to find the end of the game, on the line where it was met.
type Lost = (usize, Cause);

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Reader::with(input, Given::default())
    }

    pub fn with(input: impl Read + 'a, given: Given) -> Self {
        Reader::of(Input::Stream(Box::new(input)), given)
    }

    /// The same for an input that can seek, so that a zip archive need not be copied first.
    pub fn seeking(input: impl Read + Seek + 'static, given: Given) -> Self {
        Reader::of(Input::Seekable(Box::new(input)), given)
    }

    /// Makes reading fail as soon as `is_stopped`.
    pub(super) fn until(mut self, is_stopped: &'a dyn Fn() -> bool) -> Self {
        self.source.is_stopped = is_stopped;
        self
    }

    fn of(input: Input<'a>, given: Given) -> Self {
        let source = Source::new(input, given.encoding);
        let raw = RawGame::after(0, GameKind::Chess, given.language);
        Reader {
            source,
            raw,
            columns: None,
            line: 1,
            breaks: 1,
            is_lost: false,
            has_sampled: false,
        }
    }

    /// Goes on to the bookmark of an earlier reading of the same file.
    #[must_use]
    pub fn resume(mut self, bookmark: &Bookmark) -> Self {
        self.source.skip_to(bookmark.offset);
        let Bookmark { games, kind, line, has_sampled, .. } = *bookmark;
        let mut raw = RawGame::after(games, kind, self.raw.language());
        raw.file_languages = bookmark.languages;
        Reader { raw, line, has_sampled, columns: bookmark.columns.clone(), ..self }
    }

    /// Where the next game will be read from.
    pub fn bookmark(&mut self) -> Bookmark {
        self.recover();
        let (games, kind, columns) = (self.raw.number(), self.raw.kind(), self.columns.clone());
        let (offset, languages) = (self.source.offset(), self.raw.file_languages);
        let has_sampled = self.has_sampled;
        Bookmark { offset, line: self.line, games, kind, languages, has_sampled, columns }
    }

    /// The line of whatever follows the last game, if anything does.
    pub(super) fn line_ahead(&mut self) -> Option<usize> {
        self.reach_token().then_some(self.line)
    }

    /// The encoding that has been detected so far, unless it is UTF-8.
    pub(super) fn detected_encoding(&self) -> Option<&'static Encoding> {
        self.source.detected
    }

    /// The next game as it is written, none of its moves played yet.
    pub fn next_raw(&mut self) -> Option<&RawGame> {
        self.gather(false).then_some(&self.raw)
    }

    /// Gathers the next game, if there is one.
    fn gather(&mut self, only_tags: bool) -> bool {
        self.recover();
        self.raw.turn_over();
        let read = match self.pass_headings() {
            Ok(Some(listed)) => self.read_listed(&listed, only_tags),
            Ok(None) => self.read_game(only_tags),
            Err(lost) => Err(lost),
        };
        if let Err((line, cause)) = read {
            self.raw.spoil(line, cause);
            self.is_lost = true;
        }
        if let Some(encoding) = self.source.detected {
            self.raw.doubt_text(|sign| !sign.is_ascii(), Doubt::Encoding(encoding.name()));
        } else if let Some(encoding) = self.source.malformed {
            self.raw.doubt_text(|sign| sign == '\u{FFFD}', Doubt::Malformed(encoding.name()));
        }
        if self.source.ahead(1).is_empty() {
            // A game that has its result was whole, and the failure is left for the next call.
            let is_due = |cause: &mut Cause| match cause {
                Cause::Unread(_) => self.raw.is_blank(),
                _ => !self.raw.is_ended(),
            };
            if let Some(cause) = self.source.failure.take_if(is_due) {
                self.raw.spoil(self.line, cause);
            } else if self.raw.is_blank() && self.raw.number() == 1 {
                self.raw.spoil(1, Cause::NoGame);
            }
        }
        self.raw.settle_kind();
        self.settle_languages();
        !self.raw.is_blank()
    }

    /// Narrows the languages of the file by this game. One that fits none of them starts a part of
    /// the file in another. The first game that leaves a doubt has those after it looked at.
    #[inline]
    fn settle_languages(&mut self) {
        let (mut file, own) = (self.raw.file_languages, self.raw.languages());
        if let Some(own) = own {
            file = file.and(own).unwrap_or(own);
        }
        if !self.has_sampled && !file.is_settled() && (own.is_some() || self.raw.has_initial(b"R"))
        {
            self.has_sampled = true;
            let text = self.source.ahead(SAMPLE).as_bytes();
            let given = Given { language: None, encoding: Some(encoding_rs::UTF_8) };
            let mut later = Reader::with(&text[..text.len().min(SAMPLE)], given);
            later.has_sampled = true;
            while let Some(raw) = later.next_raw().filter(|_| !file.is_settled()) {
                let Some(both) = file.and(raw.languages().unwrap_or(file)) else { break };
                file = both;
            }
        }
        self.raw.file_languages = file;
    }

    /// Passes over blanks, and says whether a token follows.
    #[inline(always)]
    fn reach_token(&mut self) -> bool {
        loop {
            let text = self.source.ahead(SIGHT);
            let ((length, lines), seen) = (token::blanks(text), text.len());
            self.source.advance(length);
            self.line += lines;
            self.breaks += lines;
            if length < seen || seen == 0 {
                return seen > 0;
            }
        }
    }

    fn read_game(&mut self, only_tags: bool) -> Result<(), Lost> {
        let mut is_numbered = false;
        while !(only_tags && self.raw.has_moves()) && self.reach_token() {
            let (line, breaks, raw) = (self.line, self.breaks, &mut self.raw);
            let text = self.source.ahead(SIGHT);
            if let (length @ 1.., lines) = raw.add_plain(line, breaks, text) {
                self.source.advance(length);
                (self.line, self.breaks) = (line + lines, 0);
                is_numbered = false;
                continue;
            }
            let (token, length) = match next_token(raw, text) {
                (Token::Result(outcome), length) => (Token::Result(outcome), length),
                // What follows a move number is a move.
                other => (raw.repeats_result(text).filter(|_| !is_numbered))
                    .map_or(other, |(outcome, length)| (Token::Result(outcome), length)),
            };
            is_numbered = matches!(token, Token::Number { .. });
            let is_of_next_game = |word: &str| {
                let may_be_position = word.contains(['/', ':']) || word.len() > 50;
                breaks > 1 && titles_next_game(text)
                    || may_be_position && list::line(token::first_line(text)).is_some()
            };
            if raw.ends_before(token, breaks)
                || breaks > 0
                    && matches!(token, Token::Word(it) if raw.has_moves() && is_of_next_game(it))
            {
                break;
            }
            let kept = match token {
                Token::Word(word) if raw.is_double_forfeit(word) => {
                    raw.end(line, Outcome::Unknown, word)
                }
                Token::Word(word) => {
                    if text[..length].ends_with('*') && opens_draughts(&text[length..]) {
                        raw.weigh_star(line, excerpt(word));
                    }
                    raw.add_move(line, word)
                }
                Token::Number { number, .. } => raw.add_number(line, number),
                Token::Tag { name, value } => {
                    raw.add_tag(line, &tag_line::joined(name), &tag_line::unescape(value))
                }
                Token::Setup(fen) => raw.add_setup(line, &token::printable(fen)),
                Token::BadTag(text) => raw.add_bad_tag(line, text.len() >= SIGHT, excerpt(text)),
                Token::Null => raw.add_null(line),
                Token::Nag(nag) => raw.add(line, Mark::Nag(nag), ""),
                Token::Open => raw.open(line, numbered_side(&text[length..])),
                Token::Close => raw.close(line),
                Token::Result(outcome) => raw.end(line, outcome, &text[..length]),
                Token::Filler => Ok(()),
                Token::Percent if breaks == 0 && raw.kind_so_far() == GameKind::Chess => {
                    raw.add_move(line, "%")
                }
                Token::Brace | Token::Semicolon | Token::Percent => {
                    self.read_aside()?;
                    continue;
                }
            };
            kept.map_err(|limit| (line, Cause::Over(limit)))?;
            if matches!(token, Token::Word(_) | Token::Result(_)) {
                self.line += text[..length].bytes().filter(|&sign| sign == b'\n').count();
            }
            self.source.advance(length);
            self.breaks = 0;
            if self.raw.is_ended() {
                return self.read_last_comments();
            }
        }
        self.raw.end_without_result();
        Ok(())
    }

    /// Passes over the rest of the line, however long, and stops at its end.
    fn pass_line(&mut self) {
        self.breaks = 0;
        while let length @ 1.. = token::first_line(self.source.ahead(1)).len() {
            self.source.advance(length);
        }
    }

    /// After a game that was given up, passes on to the first tag of the next.
    fn recover(&mut self) {
        if !std::mem::take(&mut self.is_lost) {
            return;
        }
        let mut is_past_tags = false;
        while self.reach_token() {
            let text = self.source.ahead(SIGHT);
            if (is_past_tags || text.starts_with("[Event ")) && is_tag_line(text) {
                return;
            }
            is_past_tags |= !text.starts_with('[');
            self.pass_line();
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<AnyRecord, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_raw().map(RawGame::record)
    }
}

/// The token that `text` starts with and its length, in the light of the game so far.
#[inline]
fn next_token<'a>(raw: &RawGame, text: &'a str) -> (Token<'a>, usize) {
    match token::scan(text) {
        (Token::Word(word), length) if text[length..].starts_with('.') => {
            let cut = word::without_number(word, &text[length..], raw.move_number());
            (Token::Word(cut), if cut == word { length } else { cut.len() })
        }
        bad @ (Token::BadTag(_), _) if !raw.has_moves() => tag_line::unquoted(text).unwrap_or(bad),
        scanned => scanned,
    }
}

/// Whose move the number that `text` starts with announces.
fn numbered_side(text: &str) -> Option<Side> {
    let text = text.trim_ascii_start();
    match text.starts_with(|sign: char| sign.is_ascii_digit()).then(|| token::scan(text))? {
        (Token::Number { is_white: true, .. }, _) => Some(Side::White),
        (Token::Number { .. }, length) if text[..length].contains(['.', '…']) => {
            Some(Side::Black)
        }
        _ => None,
    }
}

/// Whether `text` starts with a move that a game of draughts could open with.
fn opens_draughts(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    draughts::Position::default().read_move(word, Letters::English).is_ok()
}
