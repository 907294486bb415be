//! Reading comments, which may be longer than any token.

use super::{Lost, Reader};
use crate::token::{self, SIGHT};
use crate::{Cause, Limit, comment};

impl Reader<'_> {
    /// Reads the comments that follow a result, but for those that a blank line parts from this
    /// game and none from the next.
    #[inline]
    pub(super) fn read_last_comments(&mut self) -> Result<(), Lost> {
        while self.reach_token() && self.source.ahead(1).starts_with(['{', ';', '%']) {
            if self.breaks > 1 {
                let rest = comment::past(self.source.ahead(SIGHT));
                if matches!(token::blanks(rest), (gap, ..2) if gap < rest.len()) {
                    break;
                }
            }
            self.read_aside()?;
        }
        Ok(())
    }

    /// Reads a comment of either kind, or a line that a `%` hides.
    pub(super) fn read_aside(&mut self) -> Result<(), Lost> {
        if self.source.ahead(1).starts_with('{') { self.read_braced() } else { self.read_line() }
    }

    fn read_braced(&mut self) -> Result<(), Lost> {
        let line = self.line;
        let end = comment::end(self.source.ahead(SIGHT))
            .or_else(|_| comment::end(self.source.ahead(Limit::Comment.most() + 2)))
            .map_err(|cause| (line, cause))?;
        let comment = &self.source.ahead(end)[1..end];
        self.raw.add_comment(line, comment).map_err(|limit| (line, Cause::Over(limit)))?;
        self.line += memchr::memchr_iter(b'\n', comment.as_bytes()).count();
        self.source.advance(end + 1);
        self.breaks = 0;
        Ok(())
    }

    fn read_line(&mut self) -> Result<(), Lost> {
        let is_short = token::first_line(self.source.ahead(SIGHT)).len() < SIGHT;
        let sight = if is_short { SIGHT } else { Limit::Comment.most() + 2 };
        let added = match token::first_line(self.source.ahead(sight)).split_at(1) {
            (";", comment) => self.raw.add_comment(self.line, comment),
            (_, hidden) => self.raw.add_escaped(self.line, hidden),
        };
        added.map_err(|limit| (self.line, Cause::Over(limit)))?;
        self.pass_line();
        Ok(())
    }
}
