//! Taking moves and results back, playing moves again, and counting the help that players have had.

use std::time::Instant;

use damier_record::tree::{Tree, Visit};
use damier_rules::{Refusal, Rules, Side};

use super::{Table, Verdict};

/// Undone moves are variations, and may nest this deep: half the limit of a file.
const DEEPEST_TAKEBACK: usize = 100;

impl<R: Rules> Table<R> {
    /// Drops the variations if they lie too deep inside one another to be saved, and says so.
    pub fn shed_takebacks(&mut self) -> bool {
        let mut depths = self.tree.visits().scan(0, |depth, visit| {
            match visit {
                Visit::Open(_) => *depth += 1,
                Visit::Close(_) => *depth -= 1,
                Visit::Move(_) => {}
            }
            Some(*depth)
        });
        let is_too_deep = depths.any(|depth| depth > DEEPEST_TAKEBACK);
        drop(depths);
        if is_too_deep {
            self.tree = Tree::from(&self.game);
        }
        is_too_deep
    }

    /// Whether there is a move of a person's, or a decision, to take back.
    pub fn can_undo(&self) -> bool {
        let before = &self.game.positions()[..self.game.moves().len()];
        let is_persons = |position: &R| !self.setup.is_computer(position.turn());
        self.verdict().is_some_and(Verdict::is_decision) || before.iter().take(2).any(is_persons)
    }

    /// The player who must agree to an undo, which under touch-move is not free.
    pub fn undo_needs(&self) -> Option<Side> {
        let winner =
            self.verdict().filter(|verdict| verdict.is_decision()).and_then(Verdict::winner);
        (self.setup.touch_move && self.setup.computer.is_none())
            .then(|| winner.unwrap_or(self.turn()))
    }

    /// Takes back a resignation or the like, or else the last move, with the computer's reply.
    /// The clocks go back to the start of that turn.
    pub fn undo(&mut self, now: Instant) {
        if !self.verdict().is_some_and(Verdict::is_decision) {
            while let Some(before) = self.tree.parent(self.tree.cursor()) {
                self.tree.go_to(before);
                self.game.undo();
                if !self.setup.is_computer(self.turn()) {
                    break;
                }
            }
        }
        self.rewind(now);
    }

    pub fn can_redo(&self) -> bool {
        self.tree.next(self.tree.cursor()).is_some() && self.state.verdict.is_none()
    }

    /// Plays the undone move again, with the computer's reply, unless touch-move bars it.
    pub fn redo(&mut self, now: Instant) -> Result<(), Refusal> {
        while let Some(next) = self.tree.next(self.tree.cursor())
            && let Some(mv) = self.tree.mv(next)
        {
            self.check_move(mv)?;
            self.game.play(mv)?;
            self.tree.go_to(next);
            self.arrive(None);
            if self.computer_to_move().is_none() {
                break;
            }
        }
        self.rewind(now);
        Ok(())
    }

    fn rewind(&mut self, now: Instant) {
        let was_running = self.is_running();
        if let Some(clocks) = &mut self.clocks {
            clocks.rewind(self.game.moves().len());
        }
        self.arrive(None);
        if was_running {
            self.resume(now);
        }
    }
}

/// The help that a player has had in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpCount {
    pub hints: u16,
    /// Moves that were taken back, and not put back by a redo.
    pub undos: u16,
    /// Moves that the coach doubted, and that were not played.
    pub warnings: u16,
}

impl HelpCount {
    pub fn total(self) -> u16 {
        self.hints.saturating_add(self.undos).saturating_add(self.warnings)
    }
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
