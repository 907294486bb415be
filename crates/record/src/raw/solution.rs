//! The solution that a game states in its tags: EPD's `pv`, `bm` and `am`, or a table's column.
//!
//! It is played like any other moves, so its letters are told and its slips are named alike.

use super::{Item, ItemKind, KeyTag, RawGame, letter_bit};
use crate::cell::CellMoves;
use crate::list::SOLUTIONS;
use crate::tree::Glyph;
use crate::{AnyRecord, Cause, Fault, Limit};

impl RawGame {
    /// The record with that solution among its moves, and how many plies come before the solver's
    /// first, where the tags say. A best move is marked `!`, and a move to avoid `?`.
    pub fn record_with_solution(&self) -> Result<(AnyRecord, Option<usize>), Fault> {
        let cell = |name| self.known_tag(name).map(CellMoves::read);
        let line = SOLUTIONS.iter().find_map(|name| cell(name));
        if self.tag(KeyTag::Fen).is_none() || self.has_moves() {
            let is_said = |item: &Item| item.kind != ItemKind::Move && !self.text(item).is_empty();
            let is_bare = !self.items.iter().any(is_said);
            let Some(line) = line.filter(|line| is_bare && line.plies() > 0) else {
                return Ok((self.record()?, None));
            };
            // The moves lead up to the solution, or else they repeat it.
            let led_up = self.clone().played(&line).map(|record| (record, Some(self.plies)));
            let unplayed = RawGame { items: Vec::new(), plies: 0, ..self.clone() };
            return led_up.or_else(|fault| Ok((unplayed.played(&line).or(Err(fault))?, None)));
        }
        let (line, best, avoided) = (line.or_else(|| cell("pv")), cell("bm"), cell("am"));
        let lead = (best.is_some() || avoided.is_some()).then_some(0);
        let play = |line: Option<&CellMoves>, best: Option<&CellMoves>| {
            let mut all = line.cloned().unwrap_or_default();
            for (moves, glyph) in [(best, Glyph::GOOD), (avoided.as_ref(), Glyph::MISTAKE)] {
                let moves = moves.into_iter().flat_map(CellMoves::each_move);
                moves.for_each(|mv| all.vary(0, mv.marked(glyph)));
            }
            self.clone().played(&all)
        };
        // Some write a whole line after `bm`.
        let record = play(line.as_ref(), best.as_ref()).or_else(|fault| match (&line, &best) {
            (None, Some(best)) => play(Some(best), None).or(Err(fault)),
            _ => Err(fault),
        });
        Ok((record?, lead))
    }

    /// Counts the piece letters of a solution among those that tell the file's language.
    pub(super) fn note_letters(&mut self, name: &str, value: &str) {
        if SOLUTIONS.iter().chain(&["pv", "bm", "am"]).any(|it| it.eq_ignore_ascii_case(name)) {
            let CellMoves { items, .. } = CellMoves::of_moves(value).unwrap_or_default();
            let moves = items.iter().filter(|(kind, _)| *kind == ItemKind::Move);
            let initials = moves.filter_map(|(_, word)| word.bytes().next());
            initials
                .filter(u8::is_ascii_alphabetic)
                .for_each(|it| self.first_letters |= letter_bit(it));
        }
    }

    fn played(mut self, cell: &CellMoves) -> Result<AnyRecord, Fault> {
        let line = self.tag(KeyTag::Fen).map(|(line, _)| line).or(self.first_line()).unwrap_or(1);
        if let Err(limit) = self.add_cell(line, cell) {
            self.set_flaw(line, Cause::Over(limit));
        }
        self.record()
    }

    pub(super) fn add_cell(&mut self, line: usize, cell: &CellMoves) -> Result<(), Limit> {
        cell.items.iter().try_for_each(|(kind, text)| match *kind {
            ItemKind::Move => self.add_move(line, text),
            ItemKind::Null => self.add_null(line),
            ItemKind::Text => self.add_comment(line, text),
            ItemKind::Open(side) => self.open(line, side),
            ItemKind::Close => self.close(line),
            kind => self.add(line, kind, text),
        })
    }
}
