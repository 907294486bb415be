//! Who the people at the table are, and what their logs get of the game.

use damier_engine::Playable;
use damier_rules::{Refusal, Side};

use super::GameControl;
use crate::control::Learner;
use crate::learn::puzzles::unsolved;
use crate::people::played;
use crate::store::events::{Deed, Habits};

impl<R: Playable> GameControl<R> {
    /// The person at the keyboard. With no name, it is taken to be the learner.
    pub fn learner(&mut self) -> Learner {
        self.seat_players();
        let speaker = self.table.speaker();
        let named = self.table.setup.name(speaker).and_then(|_| self.player(speaker));
        named.unwrap_or_else(|| self.services.learner())
    }

    /// Finds who the names are, adding those who are new. That waits until something has happened,
    /// so that a game that is never begun adds nobody.
    pub(super) fn seat_players(&mut self) {
        let (setup, services) = (&mut self.table.setup, &self.services);
        let was_seated = setup.people != [None; 2];
        setup.people = Side::BOTH.map(|side| {
            let name = setup.seated(side)?;
            let known = setup.people[side as usize].and_then(|id| services.people.follow(id));
            Some(known.unwrap_or_else(|| services.admit(name).id))
        });
        for (name, id) in setup.names.iter_mut().zip(setup.people).filter(|_| !was_seated) {
            id.into_iter().for_each(|id| *name = services.person(id).name());
        }
        // The home screen then greets one of those who have played.
        let named = Side::BOTH.into_iter().filter(|&side| setup.name(side).is_some());
        let named: Vec<_> = named.filter_map(|side| setup.people[side as usize]).collect();
        if let Some(&first) = named.first().filter(|_| !was_seated)
            && !named.contains(&services.people.current())
        {
            services.welcome(first);
        }
    }

    fn player(&self, side: Side) -> Option<Learner> {
        self.table.setup.people[side as usize].map(|id| self.services.person(id))
    }

    /// A refusal is counted for its player, so that its rule comes back as practice. A player with
    /// no name is not taken for a named learner.
    pub(super) fn note_refusal(&mut self, refusal: &Refusal) {
        let learner = self.learner();
        if learner.card().is_guest() || self.table.setup.name(self.table.speaker()).is_some() {
            learner.note(R::GAME, Deed::Refused { rule: refusal.id().to_owned() });
        }
    }

    /// A move that the coach has doubted becomes a puzzle, whether or not it is played.
    pub(super) fn note_doubt(&mut self, mv: R::Move) {
        let help = self.table.speakers_help();
        help.warnings = help.warnings.saturating_add(1);
        self.seat_players();
        let (game, is_whole) = (self.table.game(), self.table.setup.small.is_none());
        if let Some(player) = self.player(self.table.turn()).filter(|_| is_whole) {
            player.note(R::GAME, Deed::Stopped(unsolved(game, game.moves().len(), mv)));
        }
    }

    /// Call it after each change of the game. What is known already is not written again.
    pub(super) fn remember(&self) {
        let (setup, players) = (&self.table.setup, Side::BOTH.map(|side| self.player(side)));
        let before = players.each_ref().map(|it| Some((it.as_ref()?.id, it.as_ref()?.card())));
        let level = setup.computer.filter(|_| setup.engine.is_none()).map(|it| it.level.get());
        for (side, player) in Side::BOTH.into_iter().zip(&players) {
            let Some(player) = player else { continue };
            let habits =
                Habits { white: side == Side::White, coach: setup.is_coached(side), level };
            // Someone who plays both sides has no habit of either.
            let is_alone = setup.people[0] == setup.people[1];
            if player.card().habits() != Some((R::GAME, &habits)) && !is_alone {
                player.note(R::GAME, Deed::Habits(habits));
            }
            let rival = before[!side as usize].as_ref();
            let rival = rival.map(|(id, card)| (*id, card.of(R::GAME).rating));
            if let Some(game) = played(&self.table, side, self.keeper.saver.game(), rival) {
                player.note(R::GAME, Deed::Played(game.into()));
            }
        }
        if let Some(first) =
            players.iter().flatten().next().filter(|_| self.table.verdict().is_some())
        {
            self.services.reviewer.start(first, &self.services);
        }
    }
}
