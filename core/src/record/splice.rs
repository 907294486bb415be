//! Replacing one game among the bytes of a file, and none of the bytes around it.

use std::ops::Range;

use damier_rules::Rules;
use encoding_rs::WINDOWS_1252;

use super::{Reader, Record};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unspliced {
    /// The file no longer holds the old game in that place.
    Changed,
    /// The file is not plain text in which the game has lines of its own.
    Form,
}

/// `file` with `new` in the place of game `number`, which must be `old`. The result is read again,
/// and is given only if it holds the new game and all the others as they were.
pub fn splice<R: Rules>(
    file: &[u8],
    number: usize,
    old: &Record<R>,
    new: &Record<R>,
) -> Result<Vec<u8>, Unspliced> {
    let lines = lines_of(file, number, &old.to_string()).ok_or(Unspliced::Changed)?;
    let (start, next) = (place_in(file, lines.start), place_in(file, lines.end));
    let end = start + file.get(start..next).ok_or(Unspliced::Form)?.trim_ascii_end().len();

    // A row of a list of positions is no place for a game.
    if !matches!(file[start..end].trim_ascii_start(), [b'[' | b'{' | b';', ..] | [b'1', b'.', ..]) {
        return Err(Unspliced::Form);
    }
    let text = new.to_string();
    let first_end = file.iter().position(|byte| b"\r\n".contains(byte)).map(|at| &file[at..]);
    let line_end = match first_end {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    };
    let native = text.trim_end().replace('\n', line_end);
    let (legacy, _, is_lossy) = WINDOWS_1252.encode(&native);
    let legacy = (str::from_utf8(file).is_err() && !is_lossy).then_some(&*legacy);
    let spliced = |game: &[u8]| [&file[..start], game, &file[end..]].concat();
    let is_sound = |spliced: &Vec<u8>| {
        let is_plain = |bytes: &[u8]| !bytes.contains(&0);
        is_plain(file)
            && lines_of(spliced, number, &text).is_some()
            && others(spliced, number).eq(others(file, number))
    };
    legacy.into_iter().chain([native.as_bytes()]).map(spliced).find(is_sound).ok_or(Unspliced::Form)
}

/// The first line of a game, to that of whatever follows it, if the game is written as `text`.
fn lines_of(file: &[u8], number: usize, text: &str) -> Option<Range<usize>> {
    let mut reader = Reader::new(file);
    for _ in 1..number {
        reader.next_raw()?;
    }
    let raw = reader.next_raw()?;
    let first = raw.first_line()?;
    raw.record().ok().filter(|record| record.to_string() == text)?;
    Some(first..reader.line_ahead().unwrap_or(usize::MAX))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::AnyRecord;
    use crate::tree::NodeId;

    const NEW: &str = "[Event \"B\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n\
        [Black \"?\"]\n[Result \"*\"]\n\n{é} 1. d4 *";

    /// Writes a comment in the game whose only move is d4.
    fn commented(file: &[u8], number: usize) -> Result<Vec<u8>, Unspliced> {
        let Some(Ok(AnyRecord::Chess(old))) = Reader::new(&b"[Event \"B\"] d4"[..]).next() else {
            panic!()
        };
        let mut new = old.clone();
        new.tree.notes_mut(NodeId::ROOT).set_prose("é");
        splice(file, number, &old, &new)
    }

    #[test]
    fn only_the_bytes_of_one_game_change() {
        for (before, after, number) in [
            ("", "", 1),
            ("\u{FEFF}", "\n\n\n", 1),
            ("Title\n\n", "\n\nRound two\n\n[Event \"C\"]\n1.c4   1-0", 1),
            ("[Event \"A\"]\n1.e4 Ke3 0-1\n\n{Above.}\n", "\n[Event \"C\"]\n1.c4", 2),
            ("[Event \"A\"]\n1.e4 0-1", "[Event \"C\"]\n1.c4", 2),
        ] {
            for end in ["\n", "\r\n", "\r"] {
                let file = |game| format!("{before}{game}{after}").replace('\n', end).into_bytes();
                assert_eq!(
                    commented(&file("[Event \"B\"]\n1.d4\n*"), number),
                    Ok(file(NEW)),
                    "{before:?}"
                );
            }
        }
    }

    #[test]
    fn a_file_in_windows_1252_stays_in_it() {
        let file =
            |game| WINDOWS_1252.encode(&format!("[White \"Zoé\"] e4 *\n{game}\n")).0.into_owned();
        assert_eq!(commented(&file("[Event \"B\"] d4 *"), 2), Ok(file(NEW)));
    }

    #[test]
    fn a_file_that_has_changed_or_cannot_be_cut_is_refused() {
        assert_eq!(commented(b"[Event \"B\"] d4 d5 *", 1), Err(Unspliced::Changed));
        assert_eq!(commented(b"[Event \"B\"] d4 *", 2), Err(Unspliced::Changed));
        assert_eq!(commented(b"[Event \"A\"] e4 * [Event \"B\"] d4 *", 2), Err(Unspliced::Form));
        let wide: Vec<u8> =
            "[Event \"B\"]\nd4 *".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(commented(&wide, 1), Err(Unspliced::Form));
    }
}
