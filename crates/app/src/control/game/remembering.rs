//! What is remembered of the people who play: their habits, and the levels that they beat.

use damier_engine::Playable;
use damier_rules::Side;

use super::GameControl;
use crate::store::players::{Change, Habits};
use crate::table::Verdict;

impl<R: Playable> GameControl<R> {
    /// The people at the table, by name. Two who gave none cannot be told apart, and are left out.
    fn people(&self) -> Vec<(Side, String)> {
        let setup = &self.table.setup;
        let name = |side| setup.name(side).or(setup.is_computer(!side).then_some(""));
        Side::BOTH.into_iter().filter_map(|side| Some((side, name(side)?.to_owned()))).collect()
    }

    /// Call it after each change of the game. What is known already is not written again.
    pub(super) fn remember(&mut self) {
        let (setup, players) = (self.table.setup.clone(), self.services.players.clone());
        let level =
            setup.computer.filter(|_| setup.engine.is_none()).map(|computer| computer.level);
        for (side, name) in self.people() {
            let habits = Habits { game: R::GAME, side, coach: setup.is_coached(side), level };
            players.record(&name, Change::Habits(habits));
            let Some(verdict) = self.table.verdict() else { continue };
            let is_whole = self.table.tree().start().repeats(&R::default());
            if let Some(level) =
                level.filter(|_| is_whole && Verdict::winner(verdict) == Some(side))
            {
                players.record(&name, Change::Beat(R::GAME, level));
            }
            if let Some(lesson) = self.learner().called(&name).of(R::GAME).lesson.clone() {
                players.record(&name, Change::PlayedAfter(lesson));
            }
        }
    }
}
