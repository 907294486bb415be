//! Cutting a file into games, with the same memory whatever its size.

use std::io::Read;

use damier_rules::GameKind;

use super::fault::excerpt;
use super::heading::{is_heading, titles_next_game};
use super::sheet::Mark;
use super::source::Source;
use super::token::{self, SIGHT, Token};
use super::{AnyRecord, Cause, Fault, Limit, Outcome, Sheet, Tags};

/// Reads the games of a PGN or PDN file one after another. As an iterator it gives each one's
/// record or fault, and a file with no game gives one fault.
pub struct Reader<I> {
    source: Source<I>,
    sheet: Sheet,
    line: usize,
    /// The line ends between the last token and the next: 0 on one line, 2 across a blank one.
    breaks: usize,
    /// Whether the last game was given up before its end.
    is_lost: bool,
}

/// A place between two games, from which a file can be read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    offset: u64,
    line: usize,
    games: usize,
    kind: GameKind,
}

/// The tags of a file's first game, and which game it is, without playing a move.
pub fn first_tags(input: impl Read) -> Result<(GameKind, Tags), Fault> {
    let mut reader = Reader::new(input);
    reader.gather(true);
    reader.sheet.flaw().map_or_else(|| Ok((reader.sheet.kind(), reader.sheet.tags())), Err)
}

/// A cause that leaves no way to find the end of the game, on the line where it was met.
type Lost = (usize, Cause);

impl<I: Read> Reader<I> {
    pub fn new(input: I) -> Self {
        let sheet = Sheet::after(0, GameKind::Chess);
        Reader { source: Source::new(input), sheet, line: 1, breaks: 1, is_lost: false }
    }

    /// Reads on from a bookmark. `input` is the same file, from its start.
    pub fn resume(input: I, bookmark: Bookmark) -> Self {
        let Bookmark { offset, line, games, kind } = bookmark;
        let mut reader = Reader { line, sheet: Sheet::after(games, kind), ..Reader::new(input) };
        reader.source.skip_to(offset);
        reader
    }

    /// Where the next game will be read from.
    pub fn bookmark(&mut self) -> Bookmark {
        self.recover();
        let (games, kind) = (self.sheet.number(), self.sheet.kind());
        Bookmark { offset: self.source.offset(), line: self.line, games, kind }
    }

    /// The next game as it is written, none of its moves played yet.
    pub fn next_sheet(&mut self) -> Option<&Sheet> {
        self.gather(false).then_some(&self.sheet)
    }

    /// Fills the sheet with the next game, if there is one.
    fn gather(&mut self, only_tags: bool) -> bool {
        self.recover();
        self.sheet.turn_over();
        let read = self.pass_headings().and_then(|()| self.read_game(only_tags));
        if let Err((line, cause)) = read {
            self.sheet.spoil(line, cause);
            self.is_lost = true;
        }
        if self.source.ahead(1).is_empty() {
            if let Some(cause) = self.source.failure.take() {
                self.sheet.spoil(self.line, cause);
            } else if self.sheet.is_blank() && self.sheet.number() == 1 {
                self.sheet.spoil(1, Cause::NoGame);
            }
        }
        !self.sheet.is_blank()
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

    /// Passes over what stands above a game. Comments there are the game's if it has no tags.
    fn pass_headings(&mut self) -> Result<(), Lost> {
        let (start, line) = (self.source.offset(), self.line);
        while self.reach_token() {
            if self.source.offset() - start > Limit::Heading.most() as u64 && self.breaks < 1000 {
                return Err((line, Cause::Over(Limit::Heading)));
            }
            let text = self.source.ahead(SIGHT);
            match text.as_bytes()[0] {
                b'{' => self.read_braced()?,
                b';' => self.read_line_comment()?,
                b'%' => self.pass_line(),
                _ if is_heading(text) => self.pass_heading()?,
                b'[' => {
                    self.sheet.forget_comments();
                    break;
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// Passes over a line of prose, up to a tag if one was joined to it.
    fn pass_heading(&mut self) -> Result<(), Lost> {
        let line = token::first_line(self.source.ahead(SIGHT));
        if line.len() >= SIGHT {
            return Err((self.line, Cause::Over(Limit::Word)));
        }
        let joined = line.find('[').filter(|&at| at > 0 && token::is_tag_line(&line[at..]));
        let length = joined.unwrap_or(line.len());
        self.source.advance(length);
        self.breaks = 0;
        Ok(())
    }

    fn read_game(&mut self, only_tags: bool) -> Result<(), Lost> {
        while !(only_tags && self.sheet.has_moves()) && self.reach_token() {
            let (line, breaks, sheet) = (self.line, self.breaks, &mut self.sheet);
            let text = self.source.ahead(SIGHT);
            if let (length @ 1.., lines) = sheet.add_stretch(line, text) {
                self.source.advance(length);
                (self.line, self.breaks) = (line + lines, 0);
                continue;
            }
            let (token, length) = token::scan(text);
            let is_apart = breaks > 1 && sheet.has_moves() && matches!(token, Token::Word(_));
            if sheet.ends_before(token, breaks) || is_apart && titles_next_game(text) {
                break;
            }
            let kept = match token {
                Token::Word(word) if sheet.is_double_forfeit(word) => sheet.end(Outcome::Unknown),
                Token::Word(word) => sheet.add_move(line, word),
                Token::Number { number, .. } => sheet.add_number(line, number),
                Token::Tag { name, value } => sheet.add_tag(line, name, &token::unescape(value)),
                Token::BadTag(text) => sheet.add_bad_tag(line, text.len() >= SIGHT, excerpt(text)),
                Token::Null => sheet.add_null(line),
                Token::Nag(nag) => sheet.add(line, Mark::Nag(nag), ""),
                Token::Open => sheet.open(line),
                Token::Close => sheet.close(line),
                Token::Result(outcome) => sheet.end(outcome),
                Token::Filler => Ok(()),
                Token::Percent if breaks == 0 && sheet.kind() == GameKind::Chess => {
                    sheet.add_move(line, "%")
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
            if self.sheet.is_ended() {
                return self.read_last_comments();
            }
        }
        self.sheet.end_without_result();
        Ok(())
    }

    /// Reads the comments that follow a result with no blank line between.
    fn read_last_comments(&mut self) -> Result<(), Lost> {
        while self.reach_token() && self.breaks < 2 && self.source.ahead(1).starts_with(['{', ';'])
        {
            self.read_aside()?;
        }
        Ok(())
    }

    /// Reads a comment of either kind, or passes over a hidden line.
    fn read_aside(&mut self) -> Result<(), Lost> {
        match self.source.ahead(1).as_bytes()[0] {
            b'{' => return self.read_braced(),
            b';' => return self.read_line_comment(),
            _ => self.pass_line(),
        }
        Ok(())
    }

    fn read_braced(&mut self) -> Result<(), Lost> {
        let line = self.line;
        let end = comment_end(self.source.ahead(SIGHT))
            .or_else(|_| comment_end(self.source.ahead(Limit::Comment.most() + 2)))
            .map_err(|cause| (line, cause))?;
        let comment = &self.source.ahead(end)[1..end];
        self.sheet.add_comment(line, comment).map_err(|limit| (line, Cause::Over(limit)))?;
        self.line += memchr::memchr_iter(b'\n', comment.as_bytes()).count();
        self.source.advance(end + 1);
        self.breaks = 0;
        Ok(())
    }

    fn read_line_comment(&mut self) -> Result<(), Lost> {
        let is_short = token::first_line(self.source.ahead(SIGHT)).len() < SIGHT;
        let sight = if is_short { SIGHT } else { Limit::Comment.most() + 2 };
        let comment = &token::first_line(self.source.ahead(sight))[1..];
        self.sheet
            .add_comment(self.line, comment)
            .map_err(|limit| (self.line, Cause::Over(limit)))?;
        self.pass_line();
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
            if (is_past_tags || text.starts_with("[Event ")) && token::is_tag_line(text) {
                return;
            }
            is_past_tags |= !text.starts_with('[');
            self.pass_line();
        }
    }
}

impl<I: Read> Iterator for Reader<I> {
    type Item = Result<AnyRecord, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_sheet().map(Sheet::record)
    }
}

/// Where the comment that `text` opens is closed. A brace that is only found past the tags of
/// another game, and past another opening brace, is that game's.
fn comment_end(text: &str) -> Result<usize, Cause> {
    let holds_tags = |part: &str| part.lines().skip(1).any(token::is_tag_line);
    let mut start = 0;
    for at in memchr::memchr2_iter(b'{', b'}', text.as_bytes()).skip(1) {
        if text.as_bytes()[at] == b'}' {
            return Ok(at);
        } else if holds_tags(&text[start..at]) {
            return Err(Cause::OpenComment);
        }
        start = at;
    }
    let is_long = text.len() > Limit::Comment.most() && !holds_tags(&text[start..]);
    Err(if is_long { Cause::Over(Limit::Comment) } else { Cause::OpenComment })
}
