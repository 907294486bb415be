//! Who the people at the table are, and what their logs get of the game.

use damier_engine::Playable;
use damier_rules::{Refusal, Side};

use super::GameControl;
use crate::control::Learner;
use crate::learn::puzzles::unsolved;
use crate::people::played;
use crate::store::events::{Deed, Habits};
use crate::table::Odds;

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
        let was_seated = std::mem::replace(&mut self.are_seated, true);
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

    pub(super) fn player(&self, side: Side) -> Option<Learner> {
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
    pub(super) fn remember(&mut self) {
        let players = Side::BOTH.map(|side| self.player(side));
        let rating = |it: &Learner| (it.id, it.card().of(R::GAME).rating);
        let before = players.each_ref().map(|it| it.as_ref().map(rating));
        for (side, player) in Side::BOTH.into_iter().zip(&players) {
            let Some(player) = player else { continue };
            if let Some(habits) =
                self.habits(side).filter(|it| player.card().habits() != Some((R::GAME, it)))
            {
                player.note(R::GAME, Deed::Habits(habits));
            }
            let (saves, rival) = (self.keeper.saver.game(), before[!side as usize]);
            if let Some(game) = played(&self.table, side, saves, rival) {
                player.note(R::GAME, Deed::Played(game.into()));
            }
        }
        self.next_odds = self.fair_odds();
    }

    /// The terms to offer next time. There are none from a game that was swapped, taken up halfway
    /// or played against oneself.
    fn habits(&self, side: Side) -> Option<Habits> {
        let (setup, sides) = (&self.table.setup, [side, !side]);
        let white = Odds::of(self.table.tree().start()).unwrap_or_default();
        let partner = setup.people[!side as usize].filter(|_| setup.small.is_none());
        (!setup.is_unrated && setup.people[0] != setup.people[1]).then(|| Habits {
            white: side == Side::White,
            coach: setup.is_coached(side),
            level: setup.character().map(|it| it.level.get()),
            partner: partner.map(|id| (id, setup.is_coached(!side))),
            clocks: setup.time.map(|time| sides.map(|side| time[side as usize].tag())),
            odds: side.pick(white, -white).step(),
            fair: setup.is_fair,
        })
    }

    /// Once a fair game is over, the odds for the player who began it with White.
    fn fair_odds(&self) -> Option<Odds> {
        let setup =
            Some(&self.table.setup).filter(|it| it.is_fair && self.table.verdict().is_some())?;
        let [white, black] = setup.people;
        let odds = self.services.people.pair(R::GAME, [white?, black?])?.fair_odds()?;
        Some(if setup.has_swapped { -odds } else { odds })
    }

    /// Leaves to the background whatever of the game has not been looked back on.
    pub(super) fn hand_over(&self) {
        let mut players = Side::BOTH.into_iter().filter_map(|side| self.player(side));
        if let Some(player) = players.find(|it| it.card().of(R::GAME).awaits_review) {
            self.services.reviewer.start(&player, &self.services);
        }
    }
}
