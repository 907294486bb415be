//! What a line of play wins, as players count it.

use damier_rules::{Kind, Side};

use crate::Playable;
use crate::playable::worth;
use crate::score::{Score, UNIT};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prize {
    /// The game, within so many of the winner's moves.
    Game {
        moves: u32,
    },
    Material(MaterialGain),
}

/// The pieces that change hands between two positions, the greatest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MaterialGain {
    pub takes: Vec<Kind>,
    pub gives: Vec<Kind>,
    /// What the winner's pawns or men become.
    pub promotions: Vec<Kind>,
}

impl MaterialGain {
    /// What `side` makes of going from one position to the other, unless its opponent promotes. In
    /// chess, even trades are left out. In draughts, players count every piece given and taken.
    pub(super) fn between<R: Playable>(before: &R, after: &R, side: Side) -> Option<MaterialGain> {
        let ((mut gives, promotions), (mut takes, theirs)) =
            (changes(before, after, side), changes(before, after, !side));
        if !R::MUST_CAPTURE {
            gives.retain(|given| {
                let same = takes.iter().position(|taken| taken == given);
                let like = || takes.iter().position(|taken| taken.value() == given.value());
                same.or_else(like).map(|index| takes.remove(index)).is_none()
            });
        }
        theirs.is_empty().then_some(MaterialGain { takes, gives, promotions })
    }

    /// What it adds to the balance of material.
    pub fn worth(&self) -> Score {
        let total = |kinds: &[Kind]| kinds.iter().map(|&kind| worth(kind)).sum::<Score>();
        total(&self.takes) - total(&self.gives) + total(&self.promotions)
            - UNIT * self.promotions.len() as Score
    }
}

/// The pieces that a side has lost, and those that it has gained by promotion.
fn changes<R: Playable>(before: &R, after: &R, side: Side) -> (Vec<Kind>, Vec<Kind>) {
    let (mut lost, mut gained) = (Vec::new(), Vec::new());
    for &kind in R::GAME.kinds().iter().rev() {
        let count = |position: &R| position.pieces().filter(|it| it.1 == kind.of(side)).count();
        let (had, has) = (count(before), count(after));
        lost.extend(std::iter::repeat_n(kind, had.saturating_sub(has)));
        gained.extend(std::iter::repeat_n(kind, has.saturating_sub(had)));
    }
    // The pawns, which come last, were promoted and not lost.
    lost.truncate(lost.len().saturating_sub(gained.len()));
    (lost, gained)
}
