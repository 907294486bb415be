//! How a game at the table has ended.

use std::collections::HashSet;

use damier_engine::SmallGame;
use damier_rules::{Claim, Ending, Game, GameKind, Rules, Side};

/// How many positions are tried, to see whether they leave a side any way to win.
const MOST_POSITIONS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The rules ended it, with this side to move.
    Rules(Ending, Side),
    /// This side has reached the goal of a small game.
    Goal(Side),
    Resigned(Side),
    /// This side resigned, but the other could never have won.
    ResignedDraw(Side),
    Agreed,
    Claimed(Claim),
    /// This side ran out of time, and loses.
    Flag(Side),
    /// This side ran out of time, but the other could never have won.
    FlagDraw(Side),
}

impl Verdict {
    /// How the moves alone have ended a game, which may be a small one.
    pub fn by_rules<R: Rules>(game: &Game<R>, small: Option<&SmallGame>) -> Option<Verdict> {
        let (position, last) =
            (game.position(), game.positions().iter().zip(game.moves()).next_back());
        let ending = match (small, last) {
            (Some(small), Some((before, &mv))) if small.is_won_by(before, mv) => {
                return Some(Verdict::Goal(before.turn()));
            }
            (Some(_), _) => SmallGame::ending(position, game.status()),
            (None, _) => game.status().ending(),
        };
        Some(Verdict::Rules(ending?, position.turn()))
    }

    /// What it means that `side` has run out of time in `position`.
    pub fn flag<R: Rules>(position: &R, side: Side) -> Verdict {
        if could_win(position, !side) { Verdict::Flag(side) } else { Verdict::FlagDraw(side) }
    }

    /// What it means that `side` resigns in `position`.
    pub fn resignation<R: Rules>(position: &R, side: Side) -> Verdict {
        if could_win(position, !side) {
            Verdict::Resigned(side)
        } else {
            Verdict::ResignedDraw(side)
        }
    }

    /// The winner. A draw has none.
    pub fn winner(self) -> Option<Side> {
        match self {
            Verdict::Rules(ending, side) => ending.is_loss().then_some(!side),
            Verdict::Goal(side) => Some(side),
            Verdict::Resigned(side) | Verdict::Flag(side) => Some(!side),
            Verdict::Agreed
            | Verdict::Claimed(_)
            | Verdict::ResignedDraw(_)
            | Verdict::FlagDraw(_) => None,
        }
    }

    /// Whether it came from the players or their clocks, rather than from the last move.
    pub fn is_decision(self) -> bool {
        !matches!(self, Verdict::Rules(..) | Verdict::Goal(_))
    }

    /// Its name in a saved game.
    pub fn id(self) -> &'static str {
        match self {
            Verdict::Rules(ending, _) => ending.id(),
            Verdict::Claimed(claim) => claim.id(),
            Verdict::Resigned(_) | Verdict::ResignedDraw(_) => "resignation",
            Verdict::Goal(_) => "goal",
            Verdict::Agreed => "agreement",
            Verdict::Flag(_) | Verdict::FlagDraw(_) => "time",
        }
    }
}

/// Whether some series of legal moves could end with `side` giving mate. It could, unless every
/// series has been seen to fail. In draughts a win is always taken to be possible.
fn could_win<R: Rules>(position: &R, side: Side) -> bool {
    if R::GAME == GameKind::Draughts {
        return true;
    }
    let (mut seen, mut to_try) = (HashSet::from([position.key()]), vec![*position]);
    while let Some(position) = to_try.pop() {
        let is_mate = position.status().ending() == Some(Ending::Checkmate);
        if is_mate && position.turn() != side || seen.len() > MOST_POSITIONS {
            return true;
        }
        if position.can_win(side) {
            let moves = position.moves();
            let next = moves.iter().map(|&mv| position.after(mv));
            to_try.extend(next.filter(|next| seen.insert(next.key())));
        }
    }
    false
}
