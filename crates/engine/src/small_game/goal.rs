//! Small games: a few pieces that move by the usual rules, and a goal that is soon reached.

use SmallGoal::{DownTo, Promote};
use damier_rules::GameKind::{Chess, Draughts};
use damier_rules::{Ending, GameKind, Kind, Rules, Status};

#[derive(Debug, PartialEq, Eq)]
pub struct SmallGame {
    pub id: &'static str,
    pub game: GameKind,
    /// The start. In chess it may lack the kings.
    fen: &'static str,
    /// White's, then Black's.
    pub goals: [SmallGoal; 2],
    /// The lesson after which it can be played.
    pub lesson: &'static str,
}

/// A way to win. Taking the other side's last piece always is one, and so are the usual ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SmallGoal {
    /// Promote a pawn, or crown a man.
    Promote,
    /// Leave the other side this many pieces at most.
    DownTo(usize),
}

const fn row(
    game: GameKind,
    id: &'static str,
    lesson: &'static str,
    fen: &'static str,
    goals: [SmallGoal; 2],
) -> SmallGame {
    SmallGame { id, game, fen, goals, lesson }
}

/// In the order of the course. Saved games name them by id, so none is ever changed or taken out.
#[rustfmt::skip]
static ALL: [SmallGame; 12] = [
    row(Chess, "first-capture", "rook", "6rr/8/8/8/8/8/8/RR6 w", [DownTo(1); 2]),
    row(Chess, "four-against-four", "knight", "1n2qb1r/8/8/8/8/8/8/R1BQ2N1 w", [DownTo(1); 2]),
    row(Chess, "pawn-war", "pawn", "8/pppppppp/8/8/8/8/PPPPPPPP/8 w", [Promote; 2]),
    row(Chess, "queen-and-pawns", "setup", "8/pppppppp/8/8/8/8/8/3Q4 w", [DownTo(2), Promote]),
    row(Chess, "rook-and-pawns", "capture", "8/ppppp3/8/8/8/8/8/7R w", [DownTo(2), Promote]),
    row(Chess, "bishop-and-pawns", "protect", "8/ppp5/8/8/8/8/8/5B2 w", [DownTo(1), Promote]),
    row(Chess, "take-five", "values", "rnbq1bnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQ1BNR w", [DownTo(10); 2]),
    row(Chess, "kings-and-pawns", "flee", "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w", [Promote; 2]),
    row(Draughts, "first-capture", "capture", "W:W36-45:B6-15", [DownTo(9); 2]),
    row(Draughts, "five-against-five", "compulsory", "W:W36-40:B11-15", [DownTo(2); 2]),
    row(Draughts, "first-to-crown", "crowning", "W:W36-45:B6-15", [Promote; 2]),
    row(Draughts, "king-and-men", "king-capture", "W:WK48:B1-4", [DownTo(0), Promote]),
];

impl SmallGame {
    pub fn all(game: GameKind) -> impl Iterator<Item = &'static SmallGame> + Clone {
        ALL.iter().filter(move |small| small.game == game)
    }

    pub fn find(game: GameKind, id: &str) -> Option<&'static SmallGame> {
        SmallGame::all(game).find(|small| small.id == id)
    }

    /// `R` is the rules of its game.
    pub fn start<R: Rules>(&self) -> R {
        R::diagram(self.fen).unwrap_or_default()
    }

    /// Whether `mv` reaches the goal of the side that plays it.
    pub fn is_won_by<R: Rules>(&self, before: &R, mv: R::Move) -> bool {
        let (side, taken) = (before.turn(), before.taken(mv).len());
        let leaves = |most: usize| {
            taken > 0
                && before.pieces().filter(|(_, piece)| piece.side != side).count() - taken <= most
        };
        match self.goals[side as usize] {
            Promote => before.becomes(mv).is_some() || leaves(0),
            DownTo(most) => leaves(most),
        }
    }

    /// The usual ending that `status` brings to a small game. Insufficient material does not end
    /// one that has no kings.
    pub fn ending<R: Rules>(position: &R, status: Status) -> Option<Ending> {
        let has_king = || position.pieces().any(|(_, piece)| piece.kind == Kind::King);
        status.ending().filter(|&ending| ending != Ending::InsufficientMaterial || has_king())
    }
}
