//! Reading comments, which may be longer than any token.

use super::{Lost, Reader};
use crate::record::token::{self, SIGHT};
use crate::record::{Cause, Limit, comment};

impl Reader<'_> {
    /// Reads the comments that follow a result with no blank line between.
    #[inline]
    pub(super) fn read_last_comments(&mut self) -> Result<(), Lost> {
        while self.reach_token() && self.breaks < 2 && self.source.ahead(1).starts_with(['{', ';'])
        {
            self.read_aside()?;
        }
        Ok(())
    }

    /// Reads a comment of either kind, or passes over a hidden line.
    pub(super) fn read_aside(&mut self) -> Result<(), Lost> {
        match self.source.ahead(1).as_bytes()[0] {
            b'{' => return self.read_braced(),
            b';' => return self.read_line_comment(),
            _ => self.pass_line(),
        }
        Ok(())
    }

    pub(super) fn read_braced(&mut self) -> Result<(), Lost> {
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

    pub(super) fn read_line_comment(&mut self) -> Result<(), Lost> {
        let is_short = token::first_line(self.source.ahead(SIGHT)).len() < SIGHT;
        let sight = if is_short { SIGHT } else { Limit::Comment.most() + 2 };
        let comment = &token::first_line(self.source.ahead(sight))[1..];
        self.raw
            .add_comment(self.line, comment)
            .map_err(|limit| (self.line, Cause::Over(limit)))?;
        self.pass_line();
        Ok(())
    }
}
