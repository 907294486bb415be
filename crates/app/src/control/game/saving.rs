//! A game's file. That of a finished game is never changed: looking back through it writes nothing,
//! and playing on begins a new file.

use std::io;
use std::sync::Arc;

use damier_engine::Playable;
use damier_record::tree::NodeId;
use damier_rules::Rules;

use super::GameControl;
use crate::store::games::Saver;
use crate::table::{Table, Verdict};

pub(super) struct Keeper {
    pub saver: Saver,
    /// Where and how the game in the file has ended, if it has.
    ending: Option<(NodeId, Verdict)>,
}

impl Keeper {
    pub fn new<R: Rules>(saver: Saver, table: &Table<R>) -> Keeper {
        Keeper { saver, ending: ending(table) }
    }

    pub fn begin_sequel(&mut self) {
        self.saver.begin_sequel();
        self.ending = None;
    }

    fn save<R: Rules>(&mut self, table: &Table<R>) {
        let (end, ending) = (table.tree().end(), ending(table));
        let is_looking_back =
            self.ending.is_some_and(|kept| kept.0 == end && ending.is_none_or(|now| now == kept));
        // A game with no move has no file, and one that is decided before its first changes none.
        let is_empty = ending.map_or(end, |(last, _)| last) == NodeId::ROOT;
        if is_looking_back || is_empty {
            return;
        }
        if self.ending.is_some() {
            self.begin_sequel();
        }
        self.ending = ending;
        self.saver.save(table.clone());
    }
}

fn ending<R: Rules>(table: &Table<R>) -> Option<(NodeId, Verdict)> {
    Some((table.tree().cursor(), table.verdict()?))
}

impl<R: Playable> GameControl<R> {
    pub(super) fn save(&mut self) {
        self.keeper.save(&self.table);
    }

    /// Waits, briefly, until at most `in_flight` saves are still to be written.
    pub fn catch_up(&self, in_flight: usize) {
        self.keeper.saver.catch_up(in_flight);
    }

    /// Why the last save failed, if it did.
    pub fn failure(&self) -> Option<Arc<io::Error>> {
        self.keeper.saver.failure()
    }
}

impl<R: Playable> Drop for GameControl<R> {
    /// A resignation that was taken back is saved as an unfinished game, to be resumed.
    fn drop(&mut self) {
        let here = self.table.tree().cursor();
        if self.table.verdict().is_none() && self.keeper.ending.is_some_and(|(end, _)| end == here)
        {
            self.keeper.begin_sequel();
            self.save();
        }
        self.hand_over();
    }
}
