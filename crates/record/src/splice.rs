//! Writing an edit into the bytes of a file, of which all the others stay as they are.

use damier_rules::Rules;
use encoding_rs::UTF_8;

use super::patch::Written;
use super::{RawGame, Reader, Record};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unspliced {
    /// The file no longer holds the old game in that place.
    Changed,
    /// The file is not plain text in which the game has lines of its own, or the edit cannot be
    /// made there without changing something else.
    Form,
    /// The edit has a character that the file's encoding, of this name, has not.
    Encoding(&'static str),
}

/// `file` with game `number`, which must be `old`, edited into `new`. The result is read again, and
/// is given only if it holds the new game and all the others as they were.
pub fn splice<R: Rules>(
    file: &[u8],
    number: usize,
    old: &Record<R>,
    new: &Record<R>,
) -> Result<Vec<u8>, Unspliced> {
    let mut reader = before_game(file, number);
    let raw = reader.next_raw().filter(|raw| holds(raw, old)).ok_or(Unspliced::Changed)?;
    let (first, language) = (raw.first_line().ok_or(Unspliced::Form)?, raw.letters::<R>());
    let (start, next) = (place_in(file, first), reader.line_ahead().unwrap_or(usize::MAX));
    let lines = file.get(start..place_in(file, next)).ok_or(Unspliced::Form)?;
    let start = start + lines.len() - lines.trim_ascii_start().len();
    let game = lines.trim_ascii();

    // The detected encoding may be wrong. That does no harm if the text encodes to the same bytes.
    while reader.detected_encoding().is_none() && reader.next_raw().is_some() {}
    let encoding = reader.detected_encoding().unwrap_or(UTF_8);
    let text = encoding.decode_without_bom_handling(game).0;
    // A row of a list of positions is no place for a game.
    let is_game = matches!(game, [b'[' | b'{' | b';', ..] | [b'1', b'.', ..]);
    if !is_game || file.contains(&0) || encoding.encode(&text).0 != game {
        return Err(Unspliced::Form);
    }
    let line_end = match file.iter().position(|byte| b"\r\n".contains(byte)).map(|at| &file[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    };
    for takes_along in [false, true] {
        let text = Written { text: &text, language, line_end }.patched(old, new, takes_along);
        let (bytes, _, false) = encoding.encode(&text) else {
            return Err(Unspliced::Encoding(encoding.name()));
        };
        let spliced = [&file[..start], &bytes, &file[start + game.len()..]].concat();
        if before_game(&spliced, number).next_raw().is_some_and(|raw| holds(raw, new))
            && others(&spliced, number).eq(others(file, number))
        {
            return Ok(spliced);
        }
    }
    Err(Unspliced::Form)
}

fn before_game(file: &[u8], number: usize) -> Reader<'_> {
    let mut reader = Reader::new(file);
    (1..number).for_each(|_| _ = reader.next_raw());
    reader
}

fn holds<R: Rules>(raw: &RawGame, record: &Record<R>) -> bool {
    raw.record().is_ok_and(|read| read.to_string() == record.to_string())
}

/// Where a line starts. Where two files were joined within it, that is where the second starts.
fn place_in(file: &[u8], line: usize) -> usize {
    let is_end = |&at: &usize| file[at] == b'\n' || file.get(at + 1) != Some(&b'\n');
    let ends = memchr::memchr2_iter(b'\n', b'\r', file).filter(is_end);
    let mut starts = std::iter::once(0).chain(ends.map(|at| at + 1)).skip(line - 1);
    let start = starts.next().unwrap_or(file.len());
    let text = &file[start..starts.next().unwrap_or(file.len())];
    let mark = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    let joint = memchr::memmem::find(text, b"[Event ").filter(|_| text.get(mark) != Some(&b'['));
    start + joint.unwrap_or(mark)
}

/// What is read of every game but one.
fn others(file: &[u8], number: usize) -> impl Iterator<Item = Option<String>> {
    let games = Reader::new(file).zip(1..).filter(move |&(_, other)| other != number);
    games.map(|(game, _)| game.ok().map(|record| record.to_string()))
}
