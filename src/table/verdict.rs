//! How a game at the table has ended.

use damier_rules::{Claim, Ending, Game, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The rules ended it, with this side to move.
    Rules(Ending, Side),
    Resigned(Side),
    Agreed,
    Claimed(Claim),
    /// This side ran out of time, and loses.
    Flag(Side),
    /// This side ran out of time, but the other could never have won.
    FlagDraw(Side),
}

impl Verdict {
    pub(super) fn by_rules<R: Rules>(game: &Game<R>) -> Option<Verdict> {
        Some(Verdict::Rules(game.status().ending()?, game.position().turn()))
    }

    /// What it means that `side` has run out of time in `position`.
    pub fn flag<R: Rules>(position: &R, side: Side) -> Verdict {
        if position.can_win(!side) { Verdict::Flag(side) } else { Verdict::FlagDraw(side) }
    }

    /// The winner. A draw has none.
    pub fn winner(self) -> Option<Side> {
        match self {
            Verdict::Rules(ending, side) => ending.is_loss().then_some(!side),
            Verdict::Resigned(side) | Verdict::Flag(side) => Some(!side),
            Verdict::Agreed | Verdict::Claimed(_) | Verdict::FlagDraw(_) => None,
        }
    }

    /// Whether it came from the players or their clocks, rather than from the last move.
    pub fn is_decision(self) -> bool {
        !matches!(self, Verdict::Rules(..))
    }

    /// Its name in a saved game.
    pub fn id(self) -> &'static str {
        match self {
            Verdict::Rules(ending, _) => ending.id(),
            Verdict::Claimed(claim) => claim.id(),
            Verdict::Resigned(_) => "resignation",
            Verdict::Agreed => "agreement",
            Verdict::Flag(_) | Verdict::FlagDraw(_) => "time",
        }
    }
}
