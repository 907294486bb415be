//! What stands above a game: titles, the header of a table, or a line of a list of positions.

use super::{Lost, Reader};
use crate::heading::is_heading;
use crate::list::{self, Columns, Listed};
use crate::tag_line::is_tag_line;
use crate::token::{self, SIGHT};
use crate::{Cause, Limit};

impl Reader<'_> {
    /// Passes over what stands above a game. Comments there are the game's.
    /// It stops at a line of a list of positions, and gives that.
    #[inline]
    pub(super) fn pass_headings(&mut self) -> Result<Option<Listed>, Lost> {
        let (start, line) = (self.source.offset(), self.line);
        while self.reach_token() {
            if self.source.offset() - start > Limit::Heading.most() as u64 && self.breaks < 1000 {
                return Err((line, Cause::Over(Limit::Heading)));
            }
            let text = self.source.ahead(SIGHT);
            match text.as_bytes()[0] {
                b'{' | b'%' => self.read_aside()?,
                // A spreadsheet's row may start with an empty cell.
                b';' if self.columns.is_none() && !is_empty_row(text) => self.read_aside()?,
                b'[' if !text.starts_with("[Event \"") && is_heading(text) => {
                    self.pass_heading()?
                }
                b'[' => {
                    self.columns = None;
                    break;
                }
                _ => match Columns::of(token::first_line(text)) {
                    Some(columns) => {
                        self.columns = Some(columns.into());
                        self.pass_line();
                    }
                    None => match listed(text, self.columns.as_deref()) {
                        None if is_heading(text) => self.pass_heading()?,
                        listed => return Ok(listed),
                    },
                },
            }
        }
        Ok(None)
    }

    /// Reads a line of a list. The moves of a position that stands alone may follow it.
    pub(super) fn read_listed(&mut self, listed: &Listed, only_tags: bool) -> Result<(), Lost> {
        if let Err(limit) = self.raw.add_listed(self.line, listed) {
            self.raw.spoil(self.line, Cause::Over(limit));
        }
        self.pass_line();
        for _ in 0..listed.breaks {
            self.source.advance(1);
            self.line += 1;
            self.pass_line();
        }
        if self.columns.is_some() || self.raw.has_moves() || !self.reach_token() {
            return Ok(());
        }
        let text = self.source.ahead(SIGHT);
        let is_other = text.starts_with(['[', ';', '%', '{'])
            || list::line(token::first_line(text)).is_some()
            || is_heading(text);
        if is_other { Ok(()) } else { self.read_game(only_tags) }
    }

    /// Passes over a line of prose, up to a tag if one was joined to it.
    fn pass_heading(&mut self) -> Result<(), Lost> {
        let line = token::first_line(self.source.ahead(SIGHT));
        if line.len() >= SIGHT {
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
fn listed(text: &str, columns: Option<&Columns>) -> Option<Listed> {
    let line = token::first_line(text);
    let is_title = |it: &Listed| it.is_labelled && is_tag_line(text[line.len()..].trim_start());
    let row = columns.and_then(|columns| columns.row(text));
    row.or_else(|| list::line(line).filter(|it| !is_title(it))).filter(|_| line.len() < SIGHT)
}

fn is_empty_row(text: &str) -> bool {
    token::first_line(text).bytes().all(|sign| sign == b';')
}
