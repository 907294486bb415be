//! The list of a file's games, in memory that hardly grows with their number.
//!
//! Rows are kept deflated, a page at a time. Once [`KEPT`] bytes of them are, a page is only a
//! bookmark, and its rows are read from the file again whenever they are wanted. All of this may
//! take long, so each function takes `is_stopped`, and belongs on a thread of its own.

use std::io::{Read, Write};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::{
    AnyRecord, Bookmark, Cause, Fault, GameFile, Outcome, RawGame, Reader, Reading, occasion,
};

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
    /// A line for each game, deflated: its columns, `!` if it has a fault, and its opening's tags.
    lines: Option<Box<[u8]>>,
    /// The opening of each game by its moves, once a search has needed one of them.
    openings: OnceLock<Vec<Option<u16>>>,
}

/// What the list shows of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// White, Black, the score and the occasion.
    pub columns: [String; 4],
    pub is_faulty: bool,
}

/// What a search sees of a game. Each text is a [`search_key`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Searched<'a> {
    /// White's name, then Black's.
    pub players: [&'a str; 2],
    /// There is none for a study, or for a score that names no winner for certain.
    pub outcome: Option<Outcome>,
    /// The score as it is written, and the event, the date and the like.
    pub details: [&'a str; 2],
    /// The name of the opening in the tags, then its variation and its code.
    pub opening: [&'a str; 2],
}

/// Chooses the games of a search.
pub trait Sought {
    /// A number for the opening that a game's moves reach. An index remembers it for later searches.
    fn opening(record: &AnyRecord) -> Option<u16>;

    /// Whether `game` is wanted. `opening` gives that number, and may have to replay the game.
    fn fits(&self, game: &Searched<'_>, opening: impl FnOnce() -> Option<u16>) -> bool;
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
            add(Page { bookmark, games: start..end, lines, openings: OnceLock::new() });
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

    /// Hands over, a page at a time, the games from `start` on that are `sought`.
    pub fn search<S: Sought>(
        &self,
        sought: &S,
        start: usize,
        is_stopped: &dyn Fn() -> bool,
        found: &dyn Fn(Vec<u32>),
    ) {
        // A page may be read for its lines and then for its moves, and no reader goes back.
        let (mut pages, mut moves) = (Pages::of(self, is_stopped), Pages::of(self, is_stopped));
        let later = self.pages.iter().skip_while(|page| page.games.end <= start);
        for page in later.take_while(|_| !is_stopped()) {
            let text = search_key(&pages.text(page));
            let games = page.games.clone().zip(text.lines()).filter(|&(game, line)| {
                let opening = || moves.openings::<S>(page)?[game - page.games.start];
                game >= start && sought.fits(&Searched::of(line), opening)
            });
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

/// Gives the lines or the openings of pages in rising order, with one pass through the file at most.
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
        } else if let Some(reader) = self.reader_at(page) {
            for _ in page.games.clone() {
                reader.next_raw().inspect(|raw| write_line(raw, &mut text));
            }
        }
        text
    }

    /// One for each game, unless the search is stopped.
    fn openings<'p, S: Sought>(&mut self, page: &'p Page) -> Option<&'p Vec<Option<u16>>> {
        if page.openings.get().is_none() && !(self.is_stopped)() {
            let reader = self.reader_at(page)?;
            let opening = |_| S::opening(&reader.next_raw()?.read().ok()?.record);
            let openings = page.games.clone().map(opening).collect();
            if !(self.is_stopped)() {
                _ = page.openings.set(openings);
            }
        }
        page.openings.get()
    }

    fn reader_at(&mut self, page: &Page) -> Option<&mut Reader<'a>> {
        let reader = self.reader.take().or_else(|| self.file.reader(self.is_stopped).ok())?;
        Some(self.reader.insert(reader.resume(&page.bookmark)))
    }
}

impl Searched<'_> {
    fn of(line: &str) -> Searched<'_> {
        let mut fields = line.split('\t');
        let [white, black, score, occasion, _fault, opening, variation] =
            [(); 7].map(|()| fields.next().unwrap_or(""));
        Searched {
            players: [white, black],
            outcome: Outcome::of_tag(score),
            details: [score, occasion],
            opening: [opening, variation],
        }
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
    let fault = if raw.summary().is_ok() { "" } else { "!" };
    let opening = tag("Opening").or_else(|| tag("OpeningTags")).unwrap_or_default();
    for field in [white, black, score, &occasion(tag), fault, opening] {
        text.extend([field, "\t"]);
    }
    text.extend(["Variation", "ECO"].into_iter().filter_map(tag).flat_map(|value| [value, " "]));
    text.push('\n');
}

fn deflate(text: &str) -> Option<Box<[u8]>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(2));
    encoder.write_all(text.as_bytes()).ok()?;
    Some(encoder.finish().ok()?.as_slice().into())
}
