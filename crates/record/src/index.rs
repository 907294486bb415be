//! The list of a file's games, in memory that hardly grows with their number.
//!
//! Rows are kept deflated, a page at a time. Once [`KEPT`] bytes of them are, a page is only a
//! bookmark, and its rows are read from the file again whenever they are wanted. All of this may
//! take long, so each function takes `is_stopped`, and belongs on a thread of its own.

use std::io::{Read, Write};
use std::ops::Range;
use std::sync::Arc;

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::{Bookmark, Cause, Fault, GameFile, RawGame, Reader, Reading, occasion};

/// How many bytes of deflated rows are kept.
const KEPT: usize = 16 << 20;
/// A page ends at this many games, or once its rows have this many bytes.
const PAGE: (usize, usize) = (256, 64 << 10);
/// How many characters of a column a [`Row`] has. A search sees all of them.
const COLUMN: usize = 100;

/// The pages that have been listed so far. Games count from 0.
#[derive(Clone)]
pub struct Index {
    pub file: GameFile,
    pages: Vec<Arc<Page>>,
}

/// Some games that follow one another.
pub struct Page {
    bookmark: Bookmark,
    games: Range<usize>,
    /// A line for each game, deflated: its columns, then `!` if it has a fault.
    lines: Option<Box<[u8]>>,
}

/// What the list shows of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// White, Black, the score and the occasion.
    pub columns: [String; 4],
    pub is_faulty: bool,
}

impl Index {
    pub fn new(file: GameFile) -> Index {
        Index { file, pages: Vec::new() }
    }

    /// How many games have been listed.
    pub fn count(&self) -> usize {
        self.pages.last().map_or(0, |page| page.games.end)
    }

    pub fn extend(&mut self, pages: impl Iterator<Item = Page>) {
        self.pages.extend(pages.map(Arc::new));
    }

    /// Reads the whole file, and hands over each page. The error is what cut the file short.
    pub fn list(&self, is_stopped: &dyn Fn() -> bool, add: &dyn Fn(Page)) -> Result<(), Fault> {
        self.list_within(KEPT, is_stopped, add)
    }

    pub(crate) fn list_within(
        &self,
        mut room: usize,
        is_stopped: &dyn Fn() -> bool,
        add: &dyn Fn(Page),
    ) -> Result<(), Fault> {
        let (mut reader, mut start, mut fault) = (self.file.reader(is_stopped)?, 0, None);
        while !is_stopped() {
            let (bookmark, mut text, mut end) = (reader.bookmark(), String::new(), start);
            while end - start < PAGE.0
                && text.len() < PAGE.1
                && let Some(raw) = reader.next_raw()
            {
                fault = raw.file_fault();
                if room > 0 {
                    write_line(raw, &mut text);
                }
                end += 1;
            }
            if end == start {
                break;
            }
            let lines = (room > 0).then(|| deflate(&text)).flatten();
            room = room.saturating_sub(lines.as_ref().map_or(0, |lines| lines.len()));
            add(Page { bookmark, games: start..end, lines });
            start = end;
        }
        fault.map_or(Ok(()), Err)
    }

    /// The rows of `games`, which are in rising order.
    pub fn rows(&self, games: &[usize], is_stopped: &dyn Fn() -> bool) -> Vec<(usize, Row)> {
        let (mut pages, mut rows) = (Pages::of(self, is_stopped), Vec::new());
        let mut rest = games;
        while let Some(page) = rest.first().and_then(|&game| self.page_of(game)) {
            let wanted;
            (wanted, rest) = rest.split_at(rest.partition_point(|game| page.games.contains(game)));
            let text = pages.text(page);
            let lines: Vec<&str> = text.lines().collect();
            let row = |game: usize| lines.get(game - page.games.start).map(|line| Row::of(line));
            rows.extend(wanted.iter().map(|&game| (game, row(game).unwrap_or_default())));
        }
        rows
    }

    /// Hands over, a page at a time, the games from `start` on whose rows hold each of `words`,
    /// whatever their case and accents.
    pub fn search(
        &self,
        words: &[String],
        start: usize,
        is_stopped: &dyn Fn() -> bool,
        found: &dyn Fn(Vec<u32>),
    ) {
        let words: Vec<_> = words.iter().map(|word| search_key(word)).collect();
        let mut pages = Pages::of(self, is_stopped);
        let later = self.pages.iter().skip_while(|page| page.games.end <= start);
        for page in later.take_while(|_| !is_stopped()) {
            let text = search_key(&pages.text(page));
            let fits = |line: &str| {
                let columns = line.rsplit_once('\t').map_or(line, |(columns, _)| columns);
                words.iter().all(|word| columns.contains(word))
            };
            let games = page.games.clone().zip(text.lines());
            let games = games.filter(|&(game, line)| game >= start && fits(line));
            let games: Vec<u32> = games.filter_map(|(game, _)| game.try_into().ok()).collect();
            if !games.is_empty() {
                found(games);
            }
        }
    }

    /// A game that has been listed, as far as it can be played.
    pub fn game(&self, game: usize, is_stopped: &dyn Fn() -> bool) -> Result<Reading, Fault> {
        let gone = || Fault { game: game + 1, line: 1, cause: Cause::NoGame.into() };
        let page = self.page_of(game).ok_or_else(gone)?;
        let mut reader = self.file.reader(is_stopped)?.resume(&page.bookmark);
        for _ in page.games.start..game {
            reader.next_raw();
        }
        reader.next_raw().ok_or_else(gone)?.read()
    }

    fn page_of(&self, game: usize) -> Option<&Page> {
        self.pages.get(self.pages.partition_point(|page| page.games.end <= game)).map(Arc::as_ref)
    }
}

/// Gives the lines of pages in rising order, with one pass through the file at most.
struct Pages<'a> {
    file: &'a GameFile,
    is_stopped: &'a dyn Fn() -> bool,
    reader: Option<Reader<'a>>,
}

impl<'a> Pages<'a> {
    fn of(index: &'a Index, is_stopped: &'a dyn Fn() -> bool) -> Self {
        Pages { file: &index.file, is_stopped, reader: None }
    }

    /// A file that has since been cut or removed gives fewer lines.
    fn text(&mut self, page: &Page) -> String {
        let mut text = String::new();
        if let Some(lines) = &page.lines {
            let _ = DeflateDecoder::new(&lines[..]).read_to_string(&mut text);
        } else if let Some(reader) =
            self.reader.take().or_else(|| self.file.reader(self.is_stopped).ok())
        {
            let reader = self.reader.insert(reader.resume(&page.bookmark));
            for _ in page.games.clone() {
                reader.next_raw().inspect(|raw| write_line(raw, &mut text));
            }
        }
        text
    }
}

impl Row {
    fn of(line: &str) -> Row {
        let mut fields = line.split('\t');
        let columns = [(); 4].map(|()| fields.next().unwrap_or("").chars().take(COLUMN).collect());
        Row { columns, is_faulty: fields.next() == Some("!") }
    }
}

/// `text` as it is searched: in lower case, and in the plain letters of any keyboard.
pub fn search_key(text: &str) -> String {
    let mut key = String::with_capacity(text.len());
    for sign in text.chars() {
        if sign.is_ascii() {
            key.push(sign);
            continue;
        }
        for sign in sign.to_lowercase() {
            match deunicode::deunicode_char(sign).filter(|plain| !plain.contains(['\t', '\n'])) {
                Some(plain) => key.push_str(plain),
                None => key.push(sign),
            }
        }
    }
    key.make_ascii_lowercase();
    key
}

/// No tag holds a tab or a line end.
fn write_line(raw: &RawGame, text: &mut String) {
    let tag = |name: &str| raw.known_tag(name);
    let score = tag("Result").filter(|tag| tag.len() <= 7);
    let score = score.unwrap_or_else(|| raw.outcome().unwrap_or_default().score(raw.kind()));
    let [white, black] = ["White", "Black"].map(|side| tag(side).unwrap_or_default());
    for column in [white, black, score, &occasion(tag)] {
        text.extend([column, "\t"]);
    }
    text.push_str(if raw.summary().is_ok() { "\n" } else { "!\n" });
}

fn deflate(text: &str) -> Option<Box<[u8]>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(2));
    encoder.write_all(text.as_bytes()).ok()?;
    Some(encoder.finish().ok()?.as_slice().into())
}
