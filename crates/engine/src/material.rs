//! Proves that material is won, by trying every defence and counting nothing else.

use std::cmp::Reverse;

use damier_rules::Side;

use crate::Playable;
use crate::budget::Budget;
use crate::score::Score;

/// How many checks and captures the defender may throw in, without using up the attacker's moves.
const DELAYS: u8 = 2;

/// Whether the side that has just moved in `position` wins the game, or gets a lead of `least`
/// within so many more `plies` and the captures that follow. Compulsory captures use up no ply. Once
/// the budget is out, nothing is proved.
pub fn secures<R: Playable>(position: &R, least: Score, plies: u8, budget: &mut Budget) -> bool {
    let mut count = Count { attacker: !position.turn(), may_rest: true, budget };
    !count.reaches(position, 1 - least, plies, DELAYS)
}

/// A reply after which that side is proved not to have such a lead once the `plies` are over.
pub fn undoing<R: Playable>(
    position: &R,
    least: Score,
    plies: u8,
    budget: &mut Budget,
) -> Option<R::Move> {
    let mut count = Count { attacker: !position.turn(), may_rest: false, budget };
    // The plainest comes first, since the budget may not reach to the others.
    let mut depths = (1..=plies).step_by(2);
    let reply =
        depths.find_map(|plies| count.move_that_reaches(position, 1 - least, plies, DELAYS));
    reply.filter(|_| !budget.is_out())
}

/// Whether the side to move is proved to fall below a lead of `least` within so many `plies`.
pub fn loses<R: Playable>(position: &R, least: Score, plies: u8, budget: &mut Budget) -> bool {
    let mut count = Count { attacker: position.turn(), may_rest: false, budget };
    let mut depths = (2..=plies).step_by(2);
    depths.any(|plies| !count.reaches(position, least, plies, DELAYS)) && !budget.is_out()
}

struct Count<'a> {
    attacker: Side,
    /// Whether it is enough for the attacker to have the lead at some moment.
    may_rest: bool,
    budget: &'a mut Budget,
}

impl Count<'_> {
    /// Whether the side to move ends with a lead of `least`.
    fn reaches<R: Playable>(&mut self, position: &R, least: Score, plies: u8, delays: u8) -> bool {
        let (defends, lead) = (position.turn() != self.attacker, position.material());
        if !self.budget.spend() {
            return defends;
        }
        let has_it = !position.is_forced() && lead >= least;
        has_it && (plies == 0 || self.may_rest && !defends)
            || self.move_that_reaches(position, least, plies, delays).is_some()
            || defends && plies > 0 && position.status().ending().is_some_and(|it| !it.is_loss())
    }

    fn move_that_reaches<R: Playable>(
        &mut self,
        position: &R,
        least: Score,
        plies: u8,
        delays: u8,
    ) -> Option<R::Move> {
        let (defends, lead) = (position.turn() != self.attacker, position.material());
        let (is_forced, forces, mut moves) =
            (position.is_forced(), position.forcing(), position.moves());
        moves.sort_by_cached_key(|&mv| Reverse((position.gain(mv), forces(mv))));
        let is_tried = |&mv: &R::Move| plies > 0 || is_forced || lead + position.gain(mv) >= least;
        moves.iter().copied().filter(is_tried).find(|&mv| {
            // Nor can the attacker's checks put a loss off until the plies are over.
            let is_delay = defends
                && if is_forced { !self.may_rest } else { forces(mv) || position.gain(mv) > 0 };
            let (plies, delays) = match plies {
                _ if R::MUST_CAPTURE && is_forced => (plies, delays),
                1.. if is_delay && delays > 0 => (plies + 1, delays - 1),
                _ => (plies.saturating_sub(1), delays),
            };
            !self.reaches(&position.after(mv), 1 - least, plies, delays)
        })
    }
}
