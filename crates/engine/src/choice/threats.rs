//! What the side to move could take or check, judged by the exchange alone.

use damier_rules::{Square, Squares};

use crate::playable::Playable;
use crate::proof::wins_at_once;
use crate::score::{Score, UNIT};

/// A capture or a promotion that gains material.
#[derive(Clone, Copy)]
pub struct Threat {
    pub from: Square,
    /// Where the nearest victim stands, or the pawn promotes.
    pub at: Square,
    pub gain: Score,
}

#[derive(Clone, Copy, Default)]
pub struct Threats {
    pub worst: Option<Threat>,
    /// The pieces that can be taken, and those that can be taken with profit.
    pub attacked: Squares,
    pub hanging: Squares,
    /// The checks that lose nothing.
    pub checks: i32,
    pub wins_at_once: bool,
    pub moves: i32,
}

impl Threats {
    pub fn of<R: Playable>(position: &R) -> Threats {
        let (moves, is_forcing) = (position.moves(), position.forcing());
        let mut found = Threats { moves: moves.len() as i32, ..Threats::default() };
        for &mv in moves.iter() {
            if !R::MUST_CAPTURE && is_forcing(mv) && position.see_at_least(mv, 0) {
                found.checks += 1;
                found.wins_at_once |= wins_at_once(position, mv);
            }
            if position.gain(mv) == 0 {
                continue;
            }
            let (taken, gain, (from, to)) =
                (position.taken(mv), exchange(position, mv), R::ends(mv));
            found.attacked |= taken;
            if gain > 0 {
                found.hanging |= taken;
            }
            if gain > found.gain() {
                let at = taken.iter().min_by_key(|&at| from.distance(at)).unwrap_or(to);
                found.worst = Some(Threat { from, at, gain });
            }
        }
        found
    }

    /// Those of the side that has just moved, unless it gave check.
    pub fn of_other<R: Playable>(position: &R) -> Option<Threats> {
        position.pass().map(|passed| Threats::of(&passed))
    }

    pub fn gain(&self) -> Score {
        self.worst.map_or(0, |threat| threat.gain)
    }
}

/// The material that a move nets once the recaptures are over.
pub fn exchange<R: Playable>(position: &R, mv: R::Move) -> Score {
    let gain = position.gain(mv);
    if !R::MUST_CAPTURE {
        let mut nets = (-8..=gain / UNIT).rev().map(|units| units * UNIT);
        return nets.find(|&net| position.see_at_least(mv, net)).unwrap_or(-9 * UNIT);
    }
    let next = position.after(mv);
    let best_reply = || next.moves().iter().map(|&reply| exchange(&next, reply)).max();
    gain - next.is_forced().then(best_reply).flatten().unwrap_or(0)
}
