//! Moves as people write them in one cell of a table, in one tag, or after a position.

use crate::raw::ItemKind;
use crate::token::{Token, is_blank, scan};
use crate::tree::Glyph;
use crate::word::is_move_like;

/// What stands between two solutions.
const OR: [&str; 5] = ["or", "ou", "oder", "of", "/"];

/// The moves, marks, comments and parentheses of a cell.
#[derive(Clone, Default)]
pub(crate) struct CellMoves {
    pub items: Vec<(ItemKind, String)>,
    /// Whether words follow the moves with nothing to set them apart.
    ends_in_prose: bool,
}

impl CellMoves {
    /// Reads `1. Nc7+ Kd7 2. Nxa8 1-0`, `Nc7+, Kd7`, `Ra8# or Rb8#`, `Nc7+ (a fork)` and
    /// `Nc7+ wins the rook`. Any other word is taken for a move, so that it is named as a fault.
    pub fn read(text: &str) -> CellMoves {
        let (mut cell, mut rest) = CellMoves::line(text);
        while let Some(text) = rest {
            let other;
            (other, rest) = CellMoves::line(text);
            // With no number, it takes the place of as many of the last moves as it has.
            let is_from_start = text.trim_start().starts_with("1.");
            let kept = if is_from_start { 0 } else { cell.plies().saturating_sub(other.plies()) };
            cell.vary(kept, other.marked(Glyph::GOOD));
        }
        cell
    }

    /// The first line of play, and the text of the next if there is one.
    fn line(text: &str) -> (CellMoves, Option<&str>) {
        let (mut cell, mut rest, mut depth) = (CellMoves::default(), text, 0_usize);
        loop {
            rest = rest.trim_start_matches(is_blank);
            if rest.is_empty() {
                return (cell, None);
            }
            let (token, length) = scan(rest);
            let (written, mut after) = rest.split_at(length);
            let may_end = depth == 0 && !cell.items.is_empty();
            match token {
                Token::Word(word) if word.len() < 4 && word.parse::<u16>().is_ok() => {}
                Token::Word(word) if may_end && OR.contains(&word) && opens_with_move(after) => {
                    return (cell, Some(after));
                }
                Token::Word(word) if may_end && is_prose(word, after) => {
                    cell.push(ItemKind::Text, rest);
                    return (CellMoves { ends_in_prose: true, ..cell }, None);
                }
                Token::Word(word) => cell.push(ItemKind::Move, word),
                Token::Open if opens_with_move(after) && after.contains(')') => {
                    depth += 1;
                    cell.push(ItemKind::Open(None), "");
                }
                Token::Brace | Token::Open => {
                    let (end, comment);
                    end = if token == Token::Brace { '}' } else { ')' };
                    (comment, after) = after.split_once(end).unwrap_or((after, ""));
                    cell.push(ItemKind::Text, comment);
                }
                Token::Close if depth > 0 => {
                    depth -= 1;
                    cell.push(ItemKind::Close, "");
                }
                Token::Nag(nag) => cell.push(ItemKind::Nag(nag), ""),
                Token::Null => cell.push(ItemKind::Null, ""),
                Token::Number { .. } | Token::Result(_) | Token::Filler => {}
                Token::Close | Token::Semicolon => {}
                _ => cell.push(ItemKind::Move, written),
            }
            rest = after;
        }
    }

    /// The cell that `text` is, if it is moves and not words that begin with one.
    pub fn of_moves(text: &str) -> Option<CellMoves> {
        let cell = opens_with_move(text).then(|| CellMoves::read(text))?;
        // A mistyped move still has the digit of its square.
        let is_meant = |word: &str| {
            is_move_like(word)
                || word.contains(char::is_numeric) && !word.chars().all(char::is_numeric)
        };
        let mut moves = cell.items.iter().filter(|(kind, _)| *kind == ItemKind::Move);
        (!cell.ends_in_prose && moves.all(|(_, word)| is_meant(word))).then_some(cell)
    }

    pub fn push(&mut self, kind: ItemKind, text: &str) {
        self.items.push((kind, text.into()));
    }

    /// Where each move of the main line stands among the items.
    fn main_line(&self) -> impl Iterator<Item = usize> {
        let mut depth = 0;
        self.items.iter().enumerate().filter_map(move |(index, (kind, _))| {
            depth +=
                i32::from(matches!(kind, ItemKind::Open(_))) - i32::from(*kind == ItemKind::Close);
            (depth == 0 && matches!(kind, ItemKind::Move | ItemKind::Null)).then_some(index)
        })
    }

    pub fn plies(&self) -> usize {
        self.main_line().count()
    }

    /// Each of its moves as a cell of its own.
    pub fn each_move(&self) -> impl Iterator<Item = CellMoves> {
        self.main_line()
            .map(|at| CellMoves { items: vec![self.items[at].clone()], ..CellMoves::default() })
    }

    /// With `glyph` on its first move.
    pub fn marked(mut self, glyph: Glyph) -> CellMoves {
        let first = self.main_line().next();
        first
            .into_iter()
            .for_each(|at| self.items.insert(at + 1, (ItemKind::Nag(glyph.0), "".into())));
        self
    }

    /// Adds `other` as a variation that follows so many `plies`. The first becomes the main line.
    pub fn vary(&mut self, plies: usize, other: CellMoves) {
        if self.plies() == 0 {
            return self.items.extend(other.items);
        }
        let at = self.main_line().nth(plies + 1).unwrap_or(self.items.len());
        let [open, close] =
            [ItemKind::Open(None), ItemKind::Close].map(|kind| [(kind, String::new())]);
        self.items.splice(at..at, open.into_iter().chain(other.items).chain(close));
    }
}

fn opens_with_move(text: &str) -> bool {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(is_blank);
        match (!rest.is_empty()).then(|| scan(rest)) {
            Some((Token::Number { .. } | Token::Filler, length)) => rest = &rest[length..],
            Some((Token::Word(word), _)) => return is_move_like(word) || word.starts_with("0-0"),
            _ => return false,
        }
    }
}

/// Whether `word` begins a remark, in the `rest` of which squares may be named but no move.
fn is_prose(word: &str, rest: &str) -> bool {
    // `ed` and `exd` are captures.
    let is_word = !word.contains(char::is_numeric)
        && !is_move_like(word)
        && !word.chars().all(|sign| matches!(sign, 'a'..='h' | 'x'));
    let mut words = rest.split(|sign: char| !sign.is_alphanumeric() && sign != '-');
    is_word && !words.any(|word| word.len() > 2 && is_move_like(word))
}
