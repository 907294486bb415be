//! The marks that one square bears. Each has a sign as well as a tint, so colour is never needed.

use damier_rules::Square;

use super::Marks;

/// A wash over a whole square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Last,
    Picked,
    Danger,
    Advice,
}

/// The colour of a sign drawn on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignalColour {
    Go,
    Danger,
    Advice,
    Gold,
}

/// One mark on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The landing of a capture that has this number, from 1.
    Step(usize),
    Fault,
    Check,
    /// A piece that a capture takes.
    Victim,
    /// Where one stood.
    Taken,
    Picked,
    Star,
    /// A star that only cheers.
    Sparkle,
    /// A piece that the one in hand may take.
    Prey,
    /// An empty square that it may reach by taking.
    Landing,
    Attacker,
    Obliged,
    Threatened,
    Chosen,
    Hint,
    Move,
    Last,
}

impl Sign {
    pub fn signal(self) -> SignalColour {
        use Sign::*;
        match self {
            Step(_) | Picked | Prey | Landing | Chosen | Move => SignalColour::Go,
            Fault | Check | Victim | Taken | Attacker | Threatened => SignalColour::Danger,
            Hint => SignalColour::Advice,
            Star | Sparkle | Obliged | Last => SignalColour::Gold,
        }
    }

    pub fn tint(self) -> Option<Tint> {
        use Sign::*;
        match self {
            Step(_) | Picked | Prey | Landing => Some(Tint::Picked),
            Fault | Check | Victim | Attacker => Some(Tint::Danger),
            Star | Obliged | Chosen | Hint => Some(Tint::Advice),
            Last => Some(Tint::Last),
            Sparkle | Taken | Threatened | Move => None,
        }
    }
}

impl Marks {
    /// The signs that `square` bears, the most pressing first.
    pub fn signs(&self, square: Square, is_occupied: bool) -> Vec<Sign> {
        // A square that a capture lands on twice shows both numbers, but not while the piece is there.
        let is_reached = self.picked == Some(square) && self.path.first() != Some(&square);
        let steps =
            self.path.iter().enumerate().skip(1).filter(|&(_, &at)| at == square && !is_reached);
        let all = [
            (self.fault.contains(square), Sign::Fault),
            (self.check.contains(square), Sign::Check),
            (self.victims.contains(square), if is_occupied { Sign::Victim } else { Sign::Taken }),
            (self.picked == Some(square) || self.path.first() == Some(&square), Sign::Picked),
            (self.stars.contains(square), Sign::Star),
            (self.captures.contains(square), if is_occupied { Sign::Prey } else { Sign::Landing }),
            (self.attackers.contains(square), Sign::Attacker),
            (self.obliged.contains(square), Sign::Obliged),
            (self.threatened.contains(square), Sign::Threatened),
            (self.chosen.contains(square), Sign::Chosen),
            (self.hint.contains(square), Sign::Hint),
            (self.moves.contains(square), Sign::Move),
            (self.last.contains(square), Sign::Last),
            (self.sparkles.contains(square), Sign::Sparkle),
        ];
        let others = all.into_iter().filter_map(|(is_on, sign)| is_on.then_some(sign));
        steps.map(|(step, _)| Sign::Step(step)).chain(others).collect()
    }
}
