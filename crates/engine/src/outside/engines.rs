//! The outside engines that the user has named.

use damier_rules::GameKind;

use super::Program;

/// One for each game, from the settings or the command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Engines([Option<Program>; 2]);

impl Engines {
    pub fn get(&self, game: GameKind) -> Option<&Program> {
        self.0[game as usize].as_ref()
    }

    pub fn set(&mut self, game: GameKind, program: Option<Program>) {
        self.0[game as usize] = program;
    }
}
