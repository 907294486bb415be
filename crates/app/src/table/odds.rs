//! Odds: the stronger player starts without some pieces, and how many follows the results.
//! `docs/maintaining/odds.md` says how the steps were measured.

use std::cmp::Reverse;
use std::ops::Neg;

use damier_rules::{GameKind, Kind, Rules, Side, Square};

const CHESS_KINDS: [Kind; 5] = [Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight, Kind::Pawn];

/// For each step, how many of each of `CHESS_KINDS` are given, and its worth in rating points.
const CHESS: [([u8; 5], i32); 24] = [
    ([0, 0, 0, 0, 0], 0),
    ([0, 0, 0, 0, 1], 25),
    ([0, 0, 0, 0, 2], 90),
    ([0, 0, 0, 1, 0], 170),
    ([0, 0, 0, 1, 1], 240),
    ([0, 1, 0, 0, 0], 325),
    ([0, 1, 0, 0, 1], 360),
    ([0, 1, 0, 1, 0], 450),
    ([1, 0, 0, 0, 0], 540),
    ([1, 0, 0, 0, 1], 600),
    ([1, 0, 0, 1, 0], 670),
    ([1, 1, 0, 0, 0], 760),
    ([1, 1, 0, 1, 0], 790),
    ([1, 2, 0, 0, 0], 820),
    ([1, 2, 1, 0, 0], 865),
    ([1, 2, 2, 0, 0], 890),
    ([1, 2, 2, 1, 0], 920),
    ([1, 2, 2, 2, 0], 990),
    ([1, 2, 2, 2, 2], 1025),
    ([1, 2, 2, 2, 3], 1130),
    ([1, 2, 2, 2, 4], 1165),
    ([1, 2, 2, 2, 5], 1235),
    ([1, 2, 2, 2, 6], 1280),
    ([1, 2, 2, 2, 7], 1350),
];

/// The worth of each step, which is one more man.
const DRAUGHTS: [i32; 18] =
    [0, 95, 185, 280, 350, 390, 540, 640, 750, 930, 1055, 1200, 1275, 1475, 1645, 1780, 1955, 2130];

/// By how many steps a pair's first results move their odds.
const FIRST_STRIDE: i8 = 4;

/// A step on a game's ladder, as one player sees it: above zero they give, and below it they receive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Odds(i8);

impl Odds {
    pub const EVEN: Odds = Odds(0);

    /// That step, or the end of the ladder if it lies beyond.
    pub fn new(game: GameKind, step: i8) -> Odds {
        let top = Odds::top(game).0;
        Odds(step.clamp(-top, top))
    }

    /// The most that a player can give.
    pub fn top(game: GameKind) -> Odds {
        let steps = match game {
            GameKind::Chess => CHESS.len(),
            GameKind::Draughts => DRAUGHTS.len(),
        };
        Odds(steps as i8 - 1)
    }

    /// The whole ladder, from receiving the most to giving the most.
    pub fn all(game: GameKind) -> impl DoubleEndedIterator<Item = Odds> {
        let top = Odds::top(game).0;
        (-top..=top).map(Odds)
    }

    pub fn step(self) -> i8 {
        self.0
    }

    /// How many of each kind the giver goes without, the greatest kind first.
    pub fn given(self, game: GameKind) -> Vec<(Kind, u8)> {
        let row = self.row(game);
        match game {
            GameKind::Chess => CHESS_KINDS.into_iter().zip(CHESS[row].0).collect(),
            GameKind::Draughts => vec![(Kind::Man, row as u8)],
        }
    }

    /// The lead in rating points that these odds make up for.
    pub fn worth(self, game: GameKind) -> i32 {
        let points = match game {
            GameKind::Chess => CHESS[self.row(game)].1,
            GameKind::Draughts => DRAUGHTS[self.row(game)],
        };
        points * i32::from(self.0.signum())
    }

    /// The odds for a player who is rated so many points above the other.
    pub fn for_gap(game: GameKind, points: i32) -> Odds {
        let miss = |odds: &Odds| (odds.worth(game).abs_diff(points), odds.0.abs());
        Odds::all(game).min_by_key(miss).unwrap_or_default()
    }

    /// A player's odds in a pair's next game. `history` has their games, the oldest first: the odds
    /// at which each was played, and whether this player won it, unless it was drawn.
    pub fn next(game: GameKind, history: &[(Odds, Option<bool>)]) -> Odds {
        let mut fair = history.first().map_or(Odds::EVEN, |&(played, _)| played);
        let (mut next, mut stride, mut last) = (fair, FIRST_STRIDE, None);
        for (played, won) in history.iter().filter_map(|&(played, won)| Some((played, won?))) {
            if last.replace(won) == Some(!won) {
                stride = (stride / 2).max(1);
            }
            // A win counts for more at harder odds than the fair ones, and for less at easier ones.
            let way = if won { 1 } else { -1 };
            let steps = (stride + way * (played.0 - fair.0) / 4).max(0);
            fair = Odds::new(game, fair.0 + way * steps);
            // The winner is never better off than in that game, or than they were to be.
            next = if won { fair.max(played).max(next) } else { fair.min(played).min(next) };
        }
        next
    }

    /// The start when this player has `side`. The giver goes without the pieces farthest from the
    /// king, by custom those on the queen's side, and in draughts without the front rows.
    pub fn start<R: Rules>(self, side: Side) -> R {
        let giver = if self < Odds::EVEN { !side } else { side };
        let order = |at: Square| match R::GAME {
            GameKind::Chess => at.file().abs_diff(4),
            GameKind::Draughts => giver.pick(at.rank(), R::GAME.size() - at.rank()),
        };
        let mut pieces: Vec<_> = R::default().pieces().collect();
        pieces.sort_by_key(|&(at, _)| (Reverse(order(at)), at.file()));
        for (kind, count) in self.given(R::GAME) {
            let mut counted = 0..count;
            pieces.retain(|&(_, piece)| piece != kind.of(giver) || counted.next().is_none());
        }
        R::from_pieces(Side::White, &pieces).unwrap_or_default()
    }

    /// The odds that White gives in `start`, if it is on the ladder.
    pub fn of<R: Rules>(start: &R) -> Option<Odds> {
        Odds::all(R::GAME).find(|odds| odds.start::<R>(Side::White).repeats(start))
    }

    /// The start of the next game of a match, in which the same player gives the same odds.
    pub fn handed_over<R: Rules>(start: R) -> R {
        let odds = Odds::of(&start).filter(|&odds| odds != Odds::EVEN);
        odds.map_or(start, |odds| odds.start(Side::Black))
    }

    fn row(self, game: GameKind) -> usize {
        Odds::new(game, self.0).0.unsigned_abs().into()
    }
}

/// The same odds, as the other player sees them.
impl Neg for Odds {
    type Output = Odds;

    fn neg(self) -> Odds {
        Odds(-self.0)
    }
}

#[cfg(test)]
mod tests;
