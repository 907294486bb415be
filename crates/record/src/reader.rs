//! Cutting a file into games, with the same memory whatever its size.

use std::io::{Read, Seek};
use std::sync::Arc;

use damier_rules::{GameKind, Letters, Rules, Side, draughts};

use crate::fault::excerpt;
use crate::heading::{is_heading, titles_next_game};
use crate::language::Languages;
use crate::list::{self, Columns, ListedGame};
use crate::raw::ItemKind;
use crate::source::TextWindow;
use crate::tag_line::{self, is_tag_line};
use crate::token::{self, LOOKAHEAD, Token};
use crate::unpack::Storage;
use crate::{AnyRecord, Cause, Doubt, Encoding, Fault, Language, Limit, Outcome, RawGame, Tags};

/// How much text is read ahead for the piece letters of a file.
const SAMPLE: usize = 256 << 10;

/// Reads the games of a file one after another. As an iterator it gives each one's record or
/// fault, and a file with no game gives one fault.
pub struct Reader<'a> {
    source: TextWindow<'a>,
    raw: RawGame,
    /// The header that the lines to come are rows of.
    columns: Option<Arc<Columns>>,
    line: usize,
    /// The line ends between the last token and the next: 0 on one line, 2 across a blank one.
    breaks: usize,
    /// Whether the last game was given up before its end.
    is_aborted: bool,
    /// Whether the games ahead have been sampled for their piece letters.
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

/// The line and the cause of a fault after which the end of the game cannot be found.
type Abort = (usize, Cause);

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Reader::with(input, Given::default())
    }

    pub fn with(input: impl Read + 'a, given: Given) -> Self {
        Reader::of(Storage::Stream(Box::new(input)), given)
    }

    /// The same for an input that can seek, so that a zip archive need not be copied first.
    pub fn seeking(input: impl Read + Seek + 'static, given: Given) -> Self {
        Reader::of(Storage::Seekable(Box::new(input)), given)
    }

    /// Makes reading fail as soon as `is_stopped`.
    pub(crate) fn until(mut self, is_stopped: &'a dyn Fn() -> bool) -> Self {
        self.source.is_stopped = is_stopped;
        self
    }

    fn of(input: Storage<'a>, given: Given) -> Self {
        let source = TextWindow::new(input, given.encoding);
        let raw = RawGame::after(0, GameKind::Chess, given.language);
        Reader {
            source,
            raw,
            columns: None,
            line: 1,
            breaks: 1,
            is_aborted: false,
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
    pub(crate) fn line_ahead(&mut self) -> Option<usize> {
        self.reach_token().then_some(self.line)
    }

    /// The encoding that has been detected so far, unless it is UTF-8.
    pub(crate) fn detected_encoding(&self) -> Option<&'static Encoding> {
        self.source.detected
    }

    /// The next game as it is written, none of its moves played yet.
    pub fn next_raw(&mut self) -> Option<&RawGame> {
        self.gather(false).then_some(&self.raw)
    }

    /// Gathers the next game, if there is one.
    fn gather(&mut self, only_tags: bool) -> bool {
        self.recover();
        self.raw.clear_for_next();
        let read = match self.skip_headings() {
            Ok(Some(listed)) => self.read_listed(&listed, only_tags),
            Ok(None) => self.read_game(only_tags),
            Err(lost) => Err(lost),
        };
        if let Err((line, cause)) = read {
            self.raw.set_flaw(line, cause);
            self.is_aborted = true;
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
                self.raw.set_flaw(self.line, cause);
            } else if self.raw.is_blank() && self.raw.number() == 1 {
                self.raw.set_flaw(1, Cause::NoGame);
            }
        }
        self.raw.settle_kind();
        self.settle_languages();
        !self.raw.is_blank()
    }

    /// Keeps, of the languages that the file's piece letters may be in, those that fit this game. If
    /// none does, the file has changed language. The first time that several remain, the games
    /// ahead are sampled too.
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

    /// Skips blanks, and says whether a token follows.
    #[inline(always)]
    fn reach_token(&mut self) -> bool {
        loop {
            let text = self.source.ahead(LOOKAHEAD);
            let ((length, lines), seen) = (token::blanks(text), text.len());
            self.source.advance(length);
            self.line += lines;
            self.breaks += lines;
            if length < seen || seen == 0 {
                return seen > 0;
            }
        }
    }

    fn read_game(&mut self, only_tags: bool) -> Result<(), Abort> {
        let mut follows_number = false;
        while !(only_tags && self.raw.has_moves()) && self.reach_token() {
            let (line, breaks, raw) = (self.line, self.breaks, &mut self.raw);
            let text = self.source.ahead(LOOKAHEAD);
            // After a blank line, a word may be the title of another game.
            if breaks < 2
                && !text.starts_with('[')
                && let (length @ 1.., last_line) = raw.add_standard_moves(line, text)
            {
                self.source.advance(length);
                (self.line, self.breaks, follows_number) = (last_line, 0, false);
                continue;
            }
            let (mut token, mut length) =
                token::scan_in_game(text, raw.move_number(), raw.has_moves());
            // What follows a move number is a move, whatever the `Result` tag says.
            if !follows_number
                && !matches!(token, Token::Result(_))
                && let Some((outcome, end)) = raw.repeats_result(text)
            {
                (token, length) = (Token::Result(outcome), end);
            }
            follows_number = matches!(token, Token::Number { .. });
            if starts_next_game(raw, token, text, breaks) {
                break;
            }
            let added = match token {
                Token::Word(word) if raw.is_double_forfeit(word) => {
                    raw.end(line, Outcome::Unknown, word)
                }
                Token::Word(word) => {
                    if length > word.len() && opens_draughts(&text[length..]) {
                        raw.check_star(line, excerpt(word));
                    }
                    raw.add_move(line, word)
                }
                Token::Number { number, .. } => {
                    raw.add_number(line, number);
                    Ok(())
                }
                Token::Tag { name, value } => {
                    raw.add_tag(line, &tag_line::joined(name), &tag_line::unescape(value))
                }
                Token::Setup(fen) => raw.add_setup(line, &token::printable(fen)),
                Token::BadTag(text) if text.len() >= LOOKAHEAD => Err(Limit::TagValue),
                Token::BadTag(text) => {
                    raw.set_flaw(line, Cause::BadTag(excerpt(text)));
                    Ok(())
                }
                Token::Null => raw.add_null(line),
                Token::Nag(nag) => raw.add(line, ItemKind::Nag(nag), ""),
                Token::Open => raw.open(line, numbered_side(&text[length..])),
                Token::Close => raw.close(line),
                Token::Result(outcome) => raw.end(line, outcome, &text[..length]),
                Token::Filler => Ok(()),
                Token::Percent if breaks == 0 && raw.kind_so_far() == GameKind::Chess => {
                    raw.add_move(line, "%")
                }
                Token::Brace | Token::Semicolon | Token::Percent => {
                    self.read_comment()?;
                    continue;
                }
            };
            added.map_err(|limit| (line, Cause::Over(limit)))?;
            if matches!(token, Token::Word(_) | Token::Result(_)) {
                self.line +=
                    text.as_bytes()[..length].iter().filter(|&&byte| byte == b'\n').count();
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

    /// Skips the rest of the line, however long, and stops at its end.
    fn skip_line(&mut self) {
        self.breaks = 0;
        while let length @ 1.. = token::first_line(self.source.ahead(1)).len() {
            self.source.advance(length);
        }
    }

    /// After a game that was given up, skips to the first tag of the next.
    fn recover(&mut self) {
        if !std::mem::take(&mut self.is_aborted) {
            return;
        }
        let mut is_past_tags = false;
        while self.reach_token() {
            let text = self.source.ahead(LOOKAHEAD);
            if (is_past_tags || text.starts_with("[Event ")) && is_tag_line(text) {
                return;
            }
            is_past_tags |= !text.starts_with('[');
            self.skip_line();
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<AnyRecord, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_raw().map(RawGame::record)
    }
}

/// Whether `token`, which `text` starts with after `breaks` line ends, belongs to another game
/// although this one has had no result.
#[inline]
fn starts_next_game(raw: &RawGame, token: Token, text: &str, breaks: usize) -> bool {
    match token {
        Token::Tag { name, .. } => raw.ends_before_tag(name, breaks),
        Token::Number { number: 1, is_white: true } => raw.ends_before_move_one(breaks),
        Token::Word(word) if breaks > 0 && raw.has_moves() => {
            let may_be_position =
                word.len() > 50 || word.bytes().any(|it| matches!(it, b'/' | b':'));
            breaks > 1 && titles_next_game(text)
                || may_be_position && list::line(token::first_line(text)).is_some()
        }
        _ => false,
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

/// What stands above a game: titles, the header of a table, or a line of a list of positions.
impl Reader<'_> {
    /// Skips what stands above a game. Comments there are the game's.
    /// It stops at a line of a list of positions, and gives that.
    #[inline]
    fn skip_headings(&mut self) -> Result<Option<ListedGame>, Abort> {
        let (start, line) = (self.source.offset(), self.line);
        while self.reach_token() {
            if self.source.offset() - start > Limit::Heading.most() as u64 && self.breaks < 1000 {
                return Err((line, Cause::Over(Limit::Heading)));
            }
            let text = self.source.ahead(LOOKAHEAD);
            match text.as_bytes()[0] {
                b'{' | b'%' => self.read_comment()?,
                // A spreadsheet's row may start with an empty cell.
                b';' if self.columns.is_none() && !is_empty_row(text) => self.read_comment()?,
                b'[' if !text.starts_with("[Event \"") && is_heading(text) => {
                    self.skip_heading()?
                }
                b'[' => {
                    self.columns = None;
                    break;
                }
                _ => match Columns::of(token::first_line(text)) {
                    Some(columns) => {
                        self.columns = Some(columns.into());
                        self.skip_line();
                    }
                    None => match listed(text, self.columns.as_deref()) {
                        None if is_heading(text) => self.skip_heading()?,
                        listed => return Ok(listed),
                    },
                },
            }
        }
        Ok(None)
    }

    /// Reads a line of a list. The moves of a position that stands alone may follow it.
    fn read_listed(&mut self, listed: &ListedGame, only_tags: bool) -> Result<(), Abort> {
        if let Err(limit) = self.raw.add_listed(self.line, listed) {
            self.raw.set_flaw(self.line, Cause::Over(limit));
        }
        self.skip_line();
        for _ in 0..listed.breaks {
            self.source.advance(1);
            self.line += 1;
            self.skip_line();
        }
        if self.columns.is_some() || self.raw.has_moves() || !self.reach_token() {
            return Ok(());
        }
        let text = self.source.ahead(LOOKAHEAD);
        let is_other = text.starts_with(['[', ';', '%', '{'])
            || list::line(token::first_line(text)).is_some()
            || is_heading(text);
        if is_other { Ok(()) } else { self.read_game(only_tags) }
    }

    /// Skips a line of prose, up to a tag if one was joined to it.
    fn skip_heading(&mut self) -> Result<(), Abort> {
        let line = token::first_line(self.source.ahead(LOOKAHEAD));
        if line.len() >= LOOKAHEAD {
            return Err((self.line, Cause::Over(Limit::Word)));
        }
        let joined = line.find('[').filter(|&at| at > 0 && is_tag_line(&line[at..]));
        let length = joined.unwrap_or(line.len());
        self.source.advance(length);
        self.breaks = 0;
        Ok(())
    }
}

/// The game of the line of a list that `text` starts with. A position with words before it and
/// tags under it is a title.
fn listed(text: &str, columns: Option<&Columns>) -> Option<ListedGame> {
    let line = token::first_line(text);
    let is_title = |it: &ListedGame| it.is_labelled && is_tag_line(text[line.len()..].trim_start());
    let row = columns.and_then(|columns| columns.row(text));
    row.or_else(|| list::line(line).filter(|it| !is_title(it))).filter(|_| line.len() < LOOKAHEAD)
}

fn is_empty_row(text: &str) -> bool {
    token::first_line(text).bytes().all(|sign| sign == b';')
}

/// Comments, which may be longer than any token.
impl Reader<'_> {
    /// Reads the comments that follow a result. One that has a blank line before it and none after
    /// it belongs to the next game.
    #[inline]
    fn read_last_comments(&mut self) -> Result<(), Abort> {
        while self.reach_token() && self.source.ahead(1).starts_with(['{', ';', '%']) {
            if self.breaks > 1 {
                let rest = token::after_comments(self.source.ahead(LOOKAHEAD));
                if matches!(token::blanks(rest), (gap, ..2) if gap < rest.len()) {
                    break;
                }
            }
            self.read_comment()?;
        }
        Ok(())
    }

    /// Reads a `{…}` or `;` comment, or a `%` line.
    fn read_comment(&mut self) -> Result<(), Abort> {
        if self.source.ahead(1).starts_with('{') { self.read_braced() } else { self.read_line() }
    }

    fn read_braced(&mut self) -> Result<(), Abort> {
        let line = self.line;
        let end = token::comment_end(self.source.ahead(LOOKAHEAD))
            .or_else(|_| token::comment_end(self.source.ahead(Limit::Comment.most() + 2)))
            .map_err(|cause| (line, cause))?;
        let comment = &self.source.ahead(end)[1..end];
        self.raw.add_comment(line, comment).map_err(|limit| (line, Cause::Over(limit)))?;
        self.line += memchr::memchr_iter(b'\n', comment.as_bytes()).count();
        self.source.advance(end + 1);
        self.breaks = 0;
        Ok(())
    }

    fn read_line(&mut self) -> Result<(), Abort> {
        let is_short = token::first_line(self.source.ahead(LOOKAHEAD)).len() < LOOKAHEAD;
        let sight = if is_short { LOOKAHEAD } else { Limit::Comment.most() + 2 };
        let added = match token::first_line(self.source.ahead(sight)).split_at(1) {
            (";", comment) => self.raw.add_comment(self.line, comment),
            (_, hidden) => self.raw.add_escaped(self.line, hidden),
        };
        added.map_err(|limit| (self.line, Cause::Over(limit)))?;
        self.skip_line();
        Ok(())
    }
}
