//! Odds: the stronger player starts without some pieces.

use damier_rules::{GameKind, Kind, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub kind: Kind,
    pub count: usize,
}

impl Odds {
    /// Those that a game offers, the greatest first.
    pub fn all(game: GameKind) -> [Odds; 3] {
        let odds = match game {
            GameKind::Chess => [(Kind::Queen, 1), (Kind::Rook, 1), (Kind::Knight, 1)],
            GameKind::Draughts => [(Kind::Man, 5), (Kind::Man, 3), (Kind::Man, 1)],
        };
        odds.map(|(kind, count)| Odds { kind, count })
    }

    /// The usual start, without the pieces that `giver` goes without: by custom those on the
    /// queen's side, and in draughts those of the front row.
    pub fn start<R: Rules>(self, giver: Side) -> R {
        let mut pieces: Vec<_> = R::default().pieces().collect();
        let mut given: Vec<_> = pieces
            .iter()
            .filter(|&&(_, piece)| piece == self.kind.of(giver))
            .map(|&(at, _)| at)
            .collect();
        given.sort_by_key(|at| (giver.pick(R::GAME.size() - at.rank(), at.rank()), at.file()));
        given.truncate(self.count);
        pieces.retain(|(at, _)| !given.contains(at));
        R::from_pieces(Side::White, &pieces).unwrap_or_default()
    }

    /// The start of the next game of a match, in which the same player gives the same odds.
    pub fn handed_over<R: Rules>(start: R) -> R {
        let given =
            Odds::all(R::GAME).into_iter().flat_map(|odds| Side::BOTH.map(|giver| (odds, giver)));
        let mut given = given.filter(|&(odds, giver)| odds.start::<R>(giver).repeats(&start));
        given.next().map_or(start, |(odds, giver)| odds.start(!giver))
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::{chess, draughts};

    use super::*;

    #[test]
    fn the_same_player_gives_the_odds_after_a_change_of_colours() {
        let no_rook: chess::Position = Odds::all(GameKind::Chess)[1].start(Side::Black);
        assert_eq!(no_rook.to_string(), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
        assert_eq!(
            Odds::handed_over(no_rook).to_string(),
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1"
        );
        let five_fewer: draughts::Position = Odds::all(GameKind::Draughts)[0].start(Side::White);
        assert!(five_fewer.repeats(&"W:W36-50:B1-20".parse().unwrap()));
        assert_eq!(Odds::handed_over(chess::Position::default()), chess::Position::default());
    }
}
