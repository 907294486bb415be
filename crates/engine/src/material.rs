//! Proves that material is won, by trying every defence and counting nothing else.

use std::cmp::Reverse;

use damier_rules::{Ending, Side};

use crate::Playable;
use crate::budget::Budget;
use crate::score::Score;

/// How many checks and captures the defender may throw in, without using up the attacker's moves.
const DELAYS: u8 = 2;

/// Whether the side that has just moved in `position` gets a lead of `least` within so many more
/// `plies` and the captures that follow them, or wins the game. Once the budget is out, nothing is
/// proved.
pub fn secures<R: Playable>(position: &R, least: Score, plies: u8, budget: &mut Budget) -> bool {
    let mut count = Count { attacker: !position.turn(), budget };
    !count.reaches(position, 1 - least, plies, DELAYS)
}

struct Count<'a> {
    attacker: Side,
    budget: &'a mut Budget,
}

impl Count<'_> {
    /// Whether the side to move ends with a lead of `least`.
    fn reaches<R: Playable>(&mut self, position: &R, least: Score, plies: u8, delays: u8) -> bool {
        let (defends, lead) = (position.turn() != self.attacker, position.material());
        if !self.budget.spend() {
            return defends;
        }
        let (is_forced, mut moves) = (position.is_forced(), position.moves());
        if moves.is_empty() {
            return defends && !position.status().ending().is_some_and(Ending::is_loss);
        }
        if !is_forced && lead >= least && (!defends || plies == 0) {
            return true;
        }
        let forces = position.forcing();
        moves.sort_by_cached_key(|&mv| Reverse((position.gain(mv), forces(mv))));
        let is_tried = |&mv: &R::Move| plies > 0 || is_forced || lead + position.gain(mv) >= least;
        moves.iter().copied().filter(is_tried).any(|mv| {
            let is_delay = defends && !is_forced && (forces(mv) || position.gain(mv) > 0);
            let (plies, delays) = match is_delay && plies > 0 && delays > 0 {
                true => (plies + 1, delays - 1),
                false => (plies.saturating_sub(1), delays),
            };
            !self.reaches(&position.after(mv), 1 - least, plies, delays)
        })
    }
}
