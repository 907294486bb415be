//! Writing an edit into a file, so that every other byte stays as its author typed it.
//!
//! The game is written in the standard way before and after the edit. The fragments in which the
//! two differ are then taken out of the author's text, or put into it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use damier_rules::{Letters, Rules};
use encoding_rs::UTF_8;
use similar::{Algorithm, DiffOp, capture_diff_slices_deadline};

use crate::token::{self, Token, first_line};
use crate::tree::Tree;
use crate::writer::WIDTH;
use crate::{Language, Outcome, RawGame, Reader, Record, plain_comment, tag_line};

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
    for moves_last_comments in [false, true] {
        let text =
            AuthorText { text: &text, language, line_end }.patched(old, new, moves_last_comments);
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
    let kind = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    let joint = memchr::memmem::find(text, b"[Event ").filter(|_| text.get(kind) != Some(&b'['));
    start + joint.unwrap_or(kind)
}

/// What is read of every game but one.
fn others(file: &[u8], number: usize) -> impl Iterator<Item = Option<String>> {
    let games = Reader::new(file).zip(1..).filter(move |&(_, other)| other != number);
    games.map(|(game, _)| game.ok().map(|record| record.to_string()))
}

/// After this time, the diff settles for a result that may not be the smallest.
const DIFF_TIMEOUT: Duration = Duration::from_secs(2);

/// What a fragment of a game's text means, however it is spelled.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Meaning {
    /// A name in lower case, and how many tags before this one have it.
    Tag(String, usize),
    Move {
        plies: usize,
        opens_variation: bool,
        standard: String,
    },
    Comment(String),
    Glyph(u32),
    Open,
    Close,
    Result,
    /// A `%` line, or anything else that is no part of the game.
    Other,
}

struct Fragment<'a> {
    meaning: Meaning,
    /// The blanks before it.
    gap: &'a str,
    text: &'a str,
}

impl Fragment<'_> {
    fn is_tag(&self) -> bool {
        matches!(self.meaning, Meaning::Tag(..))
    }

    /// Whether it is known by its place among the moves, and not by a name.
    fn is_in_line(&self) -> bool {
        !matches!(self.meaning, Meaning::Tag(..) | Meaning::Result | Meaning::Other)
    }
}

/// A game as its file has it.
struct AuthorText<'a> {
    pub text: &'a str,
    pub language: &'static Language,
    pub line_end: &'static str,
}

impl AuthorText<'_> {
    /// The text of `new`, if this is that of `old`. Comments that follow the result belong to the
    /// last move, so they must move up to it if anything is added after them.
    fn patched<R: Rules>(
        &self,
        old: &Record<R>,
        new: &Record<R>,
        moves_last_comments: bool,
    ) -> String {
        let own = fragments(self.text, &old.tree);
        // A result that only the board gave is not in the text, and does not follow a new ending.
        let ending = |record: &Record<R>| record.tree.position(record.tree.end()).status().ending();
        let is_said = own.iter().any(|it| it.meaning == Meaning::Result && it.text != "*");
        let old_text = match is_said || ending(old) == ending(new) {
            true => old.to_string(),
            false => Record { outcome: Outcome::Unknown, ..old.clone() }.to_string(),
        };
        let new_text = new.to_string();
        let (old, new) = (fragments(&old_text, &old.tree), fragments(&new_text, &new.tree));
        let find =
            |fragments: &[Fragment], it: &Meaning| fragments.iter().position(|p| p.meaning == *it);
        let first_tag = own.iter().position(Fragment::is_tag).unwrap_or(0);
        let first_move = own.iter().rposition(Fragment::is_tag).map_or(0, |at| at + 1);
        let result = find(&own, &Meaning::Result).unwrap_or(own.len()).max(first_move);
        // Which of the author's fragments go, and what comes before each of them or after the last.
        let (mut is_cut, mut added) = (vec![false; own.len()], vec![Vec::new(); own.len() + 1]);

        for fragment in old.iter().filter(|it| it.is_tag() && find(&new, &it.meaning).is_none()) {
            find(&own, &fragment.meaning).inspect(|&at| is_cut[at] = true);
        }
        let mut rename =
            |index: usize, twin: Option<usize>, place: usize, added: &mut Vec<Vec<_>>| {
                let fragment @ Fragment { meaning, text, .. } = &new[index];
                if find(&old, meaning).is_none_or(|at| old[at].text != *text) {
                    twin.inspect(|&at| is_cut[at] = true);
                    added[twin.map_or(place, |at| at + 1)].push(fragment);
                }
            };
        let mut place = first_tag;
        for (index, tag) in new.iter().enumerate().filter(|(_, fragment)| fragment.is_tag()) {
            let twin = find(&own, &tag.meaning);
            rename(index, twin, place, &mut added);
            place = twin.map_or(place, |at| place.max(at + 1));
        }
        let mut last = vec![Vec::new(); own.len() + 1];
        if let Some(at) = find(&new, &Meaning::Result) {
            rename(at, find(&own, &Meaning::Result), result, &mut last);
        }

        let twins: HashMap<_, _> = common(&old, &own).into_iter().collect();
        let stays = |old| twins.get(&old).is_none_or(|&at| at < result || !moves_last_comments);
        let kept = common(&old, &new).into_iter().filter(|&(old, _)| stays(old));
        let kept: HashMap<_, _> = kept.map(|(old, new)| (new, twins.get(&old).copied())).collect();
        twins.values().for_each(|&at| is_cut[at] = true);
        let mut place = first_move;
        for (index, fragment) in
            new.iter().enumerate().filter(|(_, fragment)| fragment.is_in_line())
        {
            match kept.get(&index) {
                Some(&Some(at)) => {
                    (is_cut[at], place) = (false, (at + 1).clamp(first_move, result))
                }
                Some(None) => {}
                None => added[place].push(fragment),
            }
        }
        added.iter_mut().zip(last).for_each(|(added, last)| added.extend(last));
        self.join(&own, &is_cut, &added)
    }

    /// Sets the fragments side by side. What is added takes the place of what is cut, or of the first
    /// tag or move, and a comment that only moves keeps its spelling.
    fn join(&self, own: &[Fragment], is_cut: &[bool], added: &[Vec<&Fragment>]) -> String {
        let braced = own.iter().filter(|fragment| fragment.text.starts_with('{'));
        let spellings: HashMap<_, _> =
            braced.map(|fragment| (&fragment.meaning, fragment.text)).collect();
        let lines = |gap: &&str| gap.matches(self.line_end).count();
        let (mut text, mut last, mut is_seam) = (String::new(), None::<&Fragment>, false);
        let mut free: Option<&str> = None;
        for (at, added) in added.iter().enumerate() {
            let next = own.get(at);
            let (mut gap, opens_part) = (next.map(|it| it.gap), last.is_none_or(Fragment::is_tag));
            for &fragment in added {
                let spelled = match (&fragment.meaning, spellings.get(&fragment.meaning)) {
                    (Meaning::Move { .. }, _) => self.language.spell(fragment.text),
                    (_, Some(&own)) => own.into(),
                    _ => fragment.text.replace('\n', self.line_end),
                };
                let is_first =
                    opens_part && next.is_some_and(|it| it.is_tag() == fragment.is_tag());
                let is_replaced = is_cut.get(at) == Some(&true) && !fragment.is_tag();
                let left = free.take().or_else(|| gap.take_if(|_| is_first || is_replaced));
                let column = text.rsplit(['\n', '\r']).next().unwrap_or_default().chars().count();
                let is_full = column + 1 + first_line(&spelled).chars().count() > WIDTH;
                text += &self.gap(last, left, fragment, is_full);
                text += &spelled;
                (last, is_seam) = (Some(fragment), true);
            }
            let Some(fragment) = next else { break };
            if is_cut[at] {
                (free, is_seam) = (free.or(gap), true);
                continue;
            }
            let keeps_gap = !is_seam || free.is_none() && gap.is_some_and(|gap| !gap.is_empty());
            let left = free.take().into_iter().chain(gap).max_by_key(lines);
            text += &if keeps_gap {
                fragment.gap.into()
            } else {
                self.gap(last, left, fragment, false)
            };
            is_seam = false;
            text += fragment.text;
            last = Some(fragment);
        }
        text
    }

    /// The blanks between two fragments that were not neighbours: those `left` by a cut, if they fit.
    fn gap(
        &self,
        last: Option<&Fragment>,
        left: Option<&str>,
        next: &Fragment,
        is_full: bool,
    ) -> String {
        let Some(last) = last else { return String::new() };
        let is_apart = last.text.starts_with([';', '%']) || next.text.starts_with('%');
        match left.filter(|gap| !gap.is_empty()) {
            Some(gap) if is_apart && gap.contains(['\n', '\r']) => gap.into(),
            _ if is_apart => self.line_end.into(),
            _ if last.meaning == Meaning::Open || next.meaning == Meaning::Close => String::new(),
            Some(gap) => gap.into(),
            None if last.is_tag() && !next.is_tag() => self.line_end.repeat(2),
            None if next.is_tag() || is_full => self.line_end.into(),
            None => " ".into(),
        }
    }
}

/// The places in `one` and in `other` of the moves and notes that they share.
fn common(one: &[Fragment], other: &[Fragment]) -> Vec<(usize, usize)> {
    let [(places, meanings), (other_places, other_meanings)] = [one, other].map(|fragments| {
        let in_line = fragments.iter().enumerate().filter(|(_, fragment)| fragment.is_in_line());
        in_line.map(|(at, fragment)| (at, fragment.meaning.clone())).collect::<(Vec<_>, Vec<_>)>()
    });
    let deadline = Some(Instant::now() + DIFF_TIMEOUT);
    let steps =
        capture_diff_slices_deadline(Algorithm::Myers, &meanings, &other_meanings, deadline);
    let same = steps.iter().filter(|step| matches!(step, DiffOp::Equal { .. }));
    let pairs = same.flat_map(|step| step.old_range().zip(step.new_range()));
    pairs.map(|(at, other)| (places[at], other_places[other])).collect()
}

/// Cuts up the text of a game whose moves are those of `tree`. A move has its number and its check
/// sign with it, and its parentheses if it is a reply.
fn fragments<'a, R: Rules>(text: &'a str, tree: &Tree<R>) -> Vec<Fragment<'a>> {
    // The scanner knows one line end, and every fragment must stay in its place.
    let scanned = text.replace("\r\n", " \n").replace('\r', "\n");
    let (mut found, mut moves) = (Vec::<(Meaning, usize, usize)>::new(), tree.moves().peekable());
    let (mut end, mut number, mut numbered, mut score) = (0, 0, None, None);
    let (mut depth, mut in_reply) = (0_usize, false);
    loop {
        let at = end + token::blanks(&scanned[end..]).0;
        let rest = &scanned[at..];
        if rest.is_empty() {
            break;
        }
        let (token, length) = match token::scan_in_game(rest, number, false) {
            (Token::Brace, _) => {
                (Token::Brace, token::comment_end(rest).map_or(rest.len(), |at| at + 1))
            }
            (line @ (Token::Semicolon | Token::Percent), _) => {
                (line, first_line(rest).trim_end().len())
            }
            other => other,
        };
        let (word, last) = (&rest[..length], found.last().map(|(meaning, ..)| meaning));
        let (follows_move, follows_open) =
            (matches!(last, Some(Meaning::Move { .. })), last == Some(&Meaning::Open));
        let said = |text| match plain_comment(text) {
            text if text.is_empty() => Meaning::Other,
            text => Meaning::Comment(text),
        };
        end = at + length;
        let mut start = numbered.take().unwrap_or(at);
        let meaning = match token {
            Token::Number { number: next, .. } => {
                (number, numbered) = (next, Some(start));
                continue;
            }
            Token::Tag { name, value } => {
                let name = tag_line::joined(name).to_lowercase();
                score = if name == "result" { Some(value) } else { score };
                let is_same = |it: &Meaning| matches!(it, Meaning::Tag(other, _) if *other == name);
                let earlier = found.iter().filter(|(meaning, ..)| is_same(meaning)).count();
                Meaning::Tag(name, earlier)
            }
            Token::Filler | Token::Close
                if follows_move && (in_reply || token == Token::Filler) =>
            {
                in_reply &= token == Token::Filler;
                found.last_mut().into_iter().for_each(|last| last.2 = end);
                continue;
            }
            Token::Word(_) | Token::Null if moves.peek().is_some() => {
                let Some(id) = moves.next() else { break };
                let opens_variation = tree.opens_variation(id);
                if follows_open && !opens_variation {
                    (in_reply, depth) = (true, depth - 1);
                    start = found.pop().map_or(start, |(_, start, _)| start);
                }
                let standard = tree.write_move(id, Letters::English);
                Meaning::Move { plies: tree.plies(id), opens_variation, standard }
            }
            Token::Result(_) if depth > 0 => said(word),
            Token::Result(_) | Token::Word(_) => Meaning::Result,
            Token::Nag(_) if moves.peek().is_none() && score == Some(word) => Meaning::Result,
            Token::Nag(nag) => Meaning::Glyph(nag),
            Token::Brace => said(word[1..].strip_suffix('}').unwrap_or_default()),
            Token::Semicolon => said(&word[1..]),
            Token::Open => {
                depth += 1;
                Meaning::Open
            }
            Token::Close if !std::mem::take(&mut in_reply) => {
                depth = depth.saturating_sub(1);
                Meaning::Close
            }
            _ => Meaning::Other,
        };
        // A number that stands before anything but a move is a fragment of its own.
        if start < at && !matches!(meaning, Meaning::Move { .. }) {
            found.push((Meaning::Other, start, start + scanned[start..at].trim_end().len()));
            start = at;
        }
        found.push((meaning, start, end));
    }
    found.extend(numbered.map(|start| (Meaning::Other, start, end)));
    let mut last_end = 0;
    let fragment = |(meaning, start, end)| {
        let gap = &text[std::mem::replace(&mut last_end, end)..start];
        Fragment { meaning, gap, text: &text[start..end] }
    };
    found.into_iter().map(fragment).collect()
}
