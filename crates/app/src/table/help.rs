//! The help that players have, and when they may have none.

use damier_rules::Rules;

use super::Table;

/// The help that a player has had in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpCount {
    pub hints: u16,
    /// Moves that were taken back, and not put back by a redo.
    pub undos: u16,
}

impl<R: Rules> Table<R> {
    /// Whether hints, the coach and undo are barred just now.
    pub fn is_strict(&self) -> bool {
        self.setup.strict && self.verdict().is_none()
    }

    /// The help of the person whose turn it is, or of the only one.
    pub fn speakers_help(&mut self) -> &mut HelpCount {
        &mut self.help[self.speaker() as usize]
    }
}
