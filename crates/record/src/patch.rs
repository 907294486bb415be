//! Making an edit in a game's own text, so that all else stays as its author typed it.
//!
//! The game is written in the standard way before and after the edit. The pieces in which those two
//! differ are then taken out of the author's text, or put into it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use damier_rules::{Letters, Rules};
use similar::{Algorithm, DiffOp, capture_diff_slices_deadline};

use super::token::{self, Token, first_line};
use super::writer::WIDTH;
use super::{Language, Outcome, Record, comment, plain_comment, tag_line, word};
use crate::tree::Tree;

/// Past this time, the difference that is found may be larger than it need be.
const PATIENCE: Duration = Duration::from_secs(2);

/// What a piece of a game's text means, however it is spelled.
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
    Aside,
}

struct Piece<'a> {
    meaning: Meaning,
    /// The blanks before it.
    gap: &'a str,
    text: &'a str,
}

impl Piece<'_> {
    fn is_tag(&self) -> bool {
        matches!(self.meaning, Meaning::Tag(..))
    }

    /// Whether it is known by its place among the moves, and not by a name.
    fn is_in_line(&self) -> bool {
        !matches!(self.meaning, Meaning::Tag(..) | Meaning::Result | Meaning::Aside)
    }
}

/// A game as its file has it.
pub(super) struct Written<'a> {
    pub text: &'a str,
    pub language: &'static Language,
    pub line_end: &'static str,
}

impl Written<'_> {
    /// The text of `new`, if this is that of `old`. Comments that follow the result belong to the
    /// last move, and so must be taken along if more is to come after them.
    pub fn patched<R: Rules>(&self, old: &Record<R>, new: &Record<R>, takes_along: bool) -> String {
        let own = pieces(self.text, &old.tree);
        // A result that only the board gave is not in the text, and does not follow a new ending.
        let ending = |record: &Record<R>| record.tree.position(record.tree.end()).status().ending();
        let is_said = own.iter().any(|it| it.meaning == Meaning::Result && it.text != "*");
        let old_text = match is_said || ending(old) == ending(new) {
            true => old.to_string(),
            false => Record { outcome: Outcome::Unknown, ..old.clone() }.to_string(),
        };
        let new_text = new.to_string();
        let (old, new) = (pieces(&old_text, &old.tree), pieces(&new_text, &new.tree));
        let find = |pieces: &[Piece], it: &Meaning| pieces.iter().position(|p| p.meaning == *it);
        let first_tag = own.iter().position(Piece::is_tag).unwrap_or(0);
        let first_move = own.iter().rposition(Piece::is_tag).map_or(0, |at| at + 1);
        let result = find(&own, &Meaning::Result).unwrap_or(own.len()).max(first_move);
        // Which of the author's pieces go, and what comes before each of them or after the last.
        let (mut is_cut, mut added) = (vec![false; own.len()], vec![Vec::new(); own.len() + 1]);

        for piece in old.iter().filter(|it| it.is_tag() && find(&new, &it.meaning).is_none()) {
            find(&own, &piece.meaning).inspect(|&at| is_cut[at] = true);
        }
        let mut rename =
            |index: usize, twin: Option<usize>, place: usize, added: &mut Vec<Vec<_>>| {
                let piece @ Piece { meaning, text, .. } = &new[index];
                if find(&old, meaning).is_none_or(|at| old[at].text != *text) {
                    twin.inspect(|&at| is_cut[at] = true);
                    added[twin.map_or(place, |at| at + 1)].push(piece);
                }
            };
        let mut place = first_tag;
        for (index, tag) in new.iter().enumerate().filter(|(_, piece)| piece.is_tag()) {
            let twin = find(&own, &tag.meaning);
            rename(index, twin, place, &mut added);
            place = twin.map_or(place, |at| place.max(at + 1));
        }
        let mut last = vec![Vec::new(); own.len() + 1];
        if let Some(at) = find(&new, &Meaning::Result) {
            rename(at, find(&own, &Meaning::Result), result, &mut last);
        }

        let twins: HashMap<_, _> = common(&old, &own).into_iter().collect();
        let stays = |old| twins.get(&old).is_none_or(|&at| at < result || !takes_along);
        let kept = common(&old, &new).into_iter().filter(|&(old, _)| stays(old));
        let kept: HashMap<_, _> = kept.map(|(old, new)| (new, twins.get(&old).copied())).collect();
        twins.values().for_each(|&at| is_cut[at] = true);
        let mut place = first_move;
        for (index, piece) in new.iter().enumerate().filter(|(_, piece)| piece.is_in_line()) {
            match kept.get(&index) {
                Some(&Some(at)) => {
                    (is_cut[at], place) = (false, (at + 1).clamp(first_move, result))
                }
                Some(None) => {}
                None => added[place].push(piece),
            }
        }
        added.iter_mut().zip(last).for_each(|(added, last)| added.extend(last));
        self.join(&own, &is_cut, &added)
    }

    /// Sets the pieces side by side. What is added takes the place of what is cut, or of the first
    /// tag or move, and a comment that only moves keeps its spelling.
    fn join(&self, own: &[Piece], is_cut: &[bool], added: &[Vec<&Piece>]) -> String {
        let braced = own.iter().filter(|piece| piece.text.starts_with('{'));
        let spellings: HashMap<_, _> = braced.map(|piece| (&piece.meaning, piece.text)).collect();
        let lines = |gap: &&str| gap.matches(self.line_end).count();
        let (mut text, mut last, mut is_seam) = (String::new(), None::<&Piece>, false);
        let mut free: Option<&str> = None;
        for (at, added) in added.iter().enumerate() {
            let next = own.get(at);
            let (mut gap, opens_part) = (next.map(|it| it.gap), last.is_none_or(Piece::is_tag));
            for &piece in added {
                let spelled = match (&piece.meaning, spellings.get(&piece.meaning)) {
                    (Meaning::Move { .. }, _) => self.language.spell(piece.text),
                    (_, Some(&own)) => own.into(),
                    _ => piece.text.replace('\n', self.line_end),
                };
                let is_first = opens_part && next.is_some_and(|it| it.is_tag() == piece.is_tag());
                let is_replaced = is_cut.get(at) == Some(&true) && !piece.is_tag();
                let left = free.take().or_else(|| gap.take_if(|_| is_first || is_replaced));
                let column = text.rsplit(['\n', '\r']).next().unwrap_or_default().chars().count();
                let is_full = column + 1 + first_line(&spelled).chars().count() > WIDTH;
                text += &self.gap(last, left, piece, is_full);
                text += &spelled;
                (last, is_seam) = (Some(piece), true);
            }
            let Some(piece) = next else { break };
            if is_cut[at] {
                (free, is_seam) = (free.or(gap), true);
                continue;
            }
            let keeps_gap = !is_seam || free.is_none() && gap.is_some_and(|gap| !gap.is_empty());
            let left = free.take().into_iter().chain(gap).max_by_key(lines);
            text += &if keeps_gap { piece.gap.into() } else { self.gap(last, left, piece, false) };
            is_seam = false;
            text += piece.text;
            last = Some(piece);
        }
        text
    }

    /// The blanks between two pieces that were not neighbours: those that are `left`, if they will do.
    fn gap(&self, last: Option<&Piece>, left: Option<&str>, next: &Piece, is_full: bool) -> String {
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
fn common(one: &[Piece], other: &[Piece]) -> Vec<(usize, usize)> {
    let [(places, meanings), (other_places, other_meanings)] = [one, other].map(|pieces| {
        let in_line = pieces.iter().enumerate().filter(|(_, piece)| piece.is_in_line());
        in_line.map(|(at, piece)| (at, piece.meaning.clone())).collect::<(Vec<_>, Vec<_>)>()
    });
    let deadline = Some(Instant::now() + PATIENCE);
    let steps =
        capture_diff_slices_deadline(Algorithm::Myers, &meanings, &other_meanings, deadline);
    let same = steps.iter().filter(|step| matches!(step, DiffOp::Equal { .. }));
    let pairs = same.flat_map(|step| step.old_range().zip(step.new_range()));
    pairs.map(|(at, other)| (places[at], other_places[other])).collect()
}

/// Cuts up the text of a game whose moves are those of `tree`. A move has its number and its check
/// sign with it, and its parentheses if it is a reply.
fn pieces<'a, R: Rules>(text: &'a str, tree: &Tree<R>) -> Vec<Piece<'a>> {
    // The scanner knows one line end, and every piece must stay in its place.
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
        let (token, length) = match token::scan(rest) {
            (Token::Word(word), length) if rest[length..].starts_with('.') => {
                let cut = word::without_number(word, &rest[length..], number);
                (Token::Word(cut), if cut == word { length } else { cut.len() })
            }
            bad @ (Token::BadTag(_), _) => tag_line::unquoted(rest).unwrap_or(bad),
            (Token::Brace, _) => (Token::Brace, comment::end(rest).map_or(rest.len(), |at| at + 1)),
            (line @ (Token::Semicolon | Token::Percent), _) => {
                (line, first_line(rest).trim_end().len())
            }
            other => other,
        };
        let (word, last) = (&rest[..length], found.last().map(|(meaning, ..)| meaning));
        let (follows_move, follows_open) =
            (matches!(last, Some(Meaning::Move { .. })), last == Some(&Meaning::Open));
        let said = |text| match plain_comment(text) {
            text if text.is_empty() => Meaning::Aside,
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
            _ => Meaning::Aside,
        };
        // A number that stands before anything but a move is a piece of its own.
        if start < at && !matches!(meaning, Meaning::Move { .. }) {
            found.push((Meaning::Aside, start, start + scanned[start..at].trim_end().len()));
            start = at;
        }
        found.push((meaning, start, end));
    }
    found.extend(numbered.map(|start| (Meaning::Aside, start, end)));
    let mut last_end = 0;
    let piece = |(meaning, start, end)| {
        let gap = &text[std::mem::replace(&mut last_end, end)..start];
        Piece { meaning, gap, text: &text[start..end] }
    };
    found.into_iter().map(piece).collect()
}
