//! Who plays a small game.

use damier_engine::{Level, SmallGame};
use damier_record::with_rules;
use damier_rules::{GameKind, Side};
use fastrand::Rng;

use super::Route;
use crate::control::Services;
use crate::table::{Opponent, Setup, Table};
use crate::text::{Lang, names, say};

#[derive(Clone, Debug)]
pub struct Seating {
    pub names: [String; 2],
    /// The computer, if it takes the second player's place. The first player then has the coach.
    pub level: Option<Level>,
    /// The first player's side.
    pub side: Side,
}

impl Seating {
    /// The first player has White.
    pub fn new(names: [String; 2], level: Option<Level>) -> Seating {
        Seating { names, level, side: Side::White }
    }

    /// A person, and then each level.
    pub fn opponents() -> Vec<Option<Level>> {
        [None].into_iter().chain(Level::ALL.map(Some)).collect()
    }

    pub fn opponent_name(level: Option<Level>, lang: Lang) -> String {
        level.map_or_else(|| say!(lang, "new-a-person"), |level| names::character(lang, level))
    }

    /// The small games that the first player has won against the computer.
    pub fn won(&self, game: GameKind, services: &Services) -> Vec<&'static SmallGame> {
        let card = services.people.card_named(&services.people.roster(), &self.names[0]);
        SmallGame::all(game).filter(|small| card.of(game).has_won(small)).collect()
    }

    /// Sits down to `small`, or else to a whole game.
    pub fn play(&self, game: GameKind, small: Option<&'static SmallGame>, rng: &mut Rng) -> Route {
        let seed = rng.u64(..);
        let setup = Setup {
            names: self.names.clone(),
            computer: self.level.map(|level| Opponent { side: Side::Black, level, seed }),
            coach: [self.level.is_some(), false],
            small,
            ..Setup::default()
        };
        let setup = if self.side == Side::White { setup } else { setup.swapped(seed) };
        Route::Play(with_rules!(game, R => Table::<R>::at_start(setup).into()), None)
    }
}
