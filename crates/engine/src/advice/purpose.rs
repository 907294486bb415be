//! What a quiet move does. A purpose is a fact about the board: it does not say that the move is
//! best.

use damier_rules::{Kind, Remark, Side, Square};

use super::motif::{Placed, attacked_by, is_loose, pieces_of};
use crate::playable::{Playable, centrality, relative_rank};

/// The fewest men that guard the back row.
const GUARDS: usize = 3;
/// The fewest moves that a piece must gain, for that to be a reason.
const FREER: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Promotes(Kind),
    Castles,
    /// A knight or a bishop leaves its first rank.
    Develops,
    /// A pawn or a man steps into the middle.
    TakesCentre,
    /// A pawn or a man that nothing stands in the way of goes on.
    Runs,
    /// A rook goes to a file with no pawn of its own.
    OpenFile,
    /// A pawn leaves a square in front of its castled king.
    GivesAir,
    /// With few pieces left, the king comes toward the middle or the other king.
    KingJoins,
    /// It attacks a piece that it did not: in chess, a greater or an undefended one.
    Attacks(Placed),
    /// It guards a piece that had more attackers than defenders, or stands behind a man.
    Supports(Placed),
    /// A pawn opens the way for a bishop or a queen that is still at home.
    MakesRoom(Placed),
    Checks,
    /// The other king is left with fewer squares.
    Confines,
    /// The piece has more moves from its new square.
    Activates {
        before: usize,
        after: usize,
    },
    /// A draughts king takes the longest diagonal.
    LongDiagonal,
    /// A man completes a row of three on a diagonal. The squares run from the back to the front.
    Formation([Square; 3]),
    /// A man leaves the side of the board.
    LeavesEdge,
    /// A man from the rear comes forward.
    BringsUp,
    /// A man plays while so many stay on the back row.
    KeepsBackRow(usize),
    /// A piece comes nearer to the middle.
    Centralises,
}

/// The most useful thing to say about `mv`.
pub fn purpose<R: Playable>(position: &R, mv: R::Move) -> Option<Purpose> {
    let (from, to) = R::ends(mv);
    let kind = position.piece_at(from)?.kind;
    let quiet = Quiet {
        before: *position,
        after: position.after(mv),
        side: position.turn(),
        kind,
        from,
        to,
    };
    if matches!(position.remark(mv), Some(Remark::Castling { .. })) {
        return Some(Purpose::Castles);
    }
    let own = match kind {
        Kind::Man => quiet.of_man(),
        Kind::Pawn => quiet.of_pawn(),
        _ => quiet.of_piece(),
    };
    // A piece that flees or retreats has another reason, wherever it lands.
    let nears_middle = centrality::<R>(to) > centrality::<R>(from)
        && quiet.row(to) >= quiet.row(from)
        && position.attackers(from, !quiet.side).is_empty();
    (position.becomes(mv).map(Purpose::Promotes))
        .or(own)
        .or_else(|| quiet.makes_room().filter(|_| kind == Kind::Pawn))
        .or((nears_middle && !matches!(kind, Kind::Man | Kind::Pawn | Kind::Rook))
            .then_some(Purpose::Centralises))
}

/// A move that takes nothing.
struct Quiet<R> {
    before: R,
    after: R,
    side: Side,
    kind: Kind,
    from: Square,
    to: Square,
}

impl<R: Playable> Quiet<R> {
    fn of_pawn(&self) -> Option<Purpose> {
        let stops = |pawn: Placed| {
            pawn.kind == Kind::Pawn
                && self.is_ahead(pawn.at)
                && pawn.at.file().abs_diff(self.to.file()) <= 1
        };
        let shelters = |king: Placed| {
            let is_castled = king.kind == Kind::King
                && self.row(king.at) == 0
                && !(3..=4).contains(&king.at.file());
            is_castled && self.row(self.from) == 1 && king.at.file().abs_diff(self.from.file()) <= 1
        };
        let is_central = (3..=4).contains(&self.to.file()) && (3..=4).contains(&self.to.rank());
        let gives_air = self.row(self.to) == 2
            && !self.is_ending()
            && pieces_of(&self.before, self.side).any(shelters);
        (self.checks())
            .or((!pieces_of(&self.after, !self.side).any(stops)).then_some(Purpose::Runs))
            .or(is_central.then_some(Purpose::TakesCentre))
            .or_else(|| self.attacks())
            .or_else(|| self.supports())
            .or(gives_air.then_some(Purpose::GivesAir))
    }

    fn of_piece(&self) -> Option<Purpose> {
        let is_minor = matches!(self.kind, Kind::Knight | Kind::Bishop);
        let develops = is_minor && self.row(self.from) == 0 && !self.is_ending();
        let is_blocked = |at: Square| {
            pieces_of(&self.after, self.side)
                .any(|pawn| pawn.kind == Kind::Pawn && pawn.at.file() == at.file())
        };
        let takes_file = self.kind == Kind::Rook
            && is_blocked(self.from)
            && !is_blocked(self.to)
            && !self.is_ending();
        let is_long = |at: Square| at.file() == at.rank();
        let takes_diagonal =
            self.kind == Kind::FlyingKing && is_long(self.to) && !is_long(self.from);
        (self.checks())
            .or(develops.then_some(Purpose::Develops))
            .or(takes_file.then_some(Purpose::OpenFile))
            .or(takes_diagonal.then_some(Purpose::LongDiagonal))
            .or_else(|| self.confines())
            .or_else(|| self.supports())
            .or_else(|| self.king_joins())
            .or_else(|| self.attacks())
            .or_else(|| self.activates())
    }

    fn of_man(&self) -> Option<Purpose> {
        // A man on the same row can still get in the way, since it captures backward.
        let stops = |piece: Placed| {
            piece.kind == Kind::FlyingKing
                || self.row(piece.at) >= self.row(self.to)
                    && piece.at.file().abs_diff(self.to.file())
                        <= piece.at.rank().abs_diff(self.to.rank()) + 2
        };
        let is_central = (3..=6).contains(&self.to.file()) && (4..=5).contains(&self.to.rank());
        let last = R::GAME.size() - 1;
        let is_edge = |at: Square| at.file() == 0 || at.file() == last;
        let off_middle = |at: Square| (2 * at.file()).abs_diff(last);
        let goes_inward = (off_middle(self.to) < off_middle(self.from) && self.row(self.to) <= 5)
            || (off_middle(self.to) <= 3 && self.row(self.to) <= 3);
        let is_guard = |man: &Placed| man.kind == Kind::Man && self.row(man.at) == 0;
        let is_breached = pieces_of(&self.after, !self.side).any(|it| it.kind == Kind::FlyingKing);
        let guards = pieces_of(&self.after, self.side).filter(is_guard).count();
        let keeps_row = guards >= GUARDS && !is_breached && !is_edge(self.to);
        let is_in_front = |man: &Placed| {
            // A man on the edge cannot be jumped, and needs no backing.
            man.kind == Kind::Man
                && !is_edge(man.at)
                && self.row(man.at) == self.row(self.to) + 1
                && man.at.file().abs_diff(self.to.file()) == 1
        };
        let backed = pieces_of(&self.after, self.side)
            .filter(is_in_front)
            .max_by_key(|man| centrality::<R>(man.at));
        ((!pieces_of(&self.after, !self.side).any(stops)).then_some(Purpose::Runs))
            .or_else(|| self.would_capture())
            .or(is_central.then_some(Purpose::TakesCentre))
            .or_else(|| self.formation())
            .or(backed.map(Purpose::Supports))
            .or((self.row(self.from) <= 1).then_some(Purpose::BringsUp))
            .or(is_edge(self.from).then_some(Purpose::LeavesEdge))
            .or(goes_inward.then_some(Purpose::Centralises))
            .or(keeps_row.then_some(Purpose::KeepsBackRow(guards)))
    }

    /// The nearest piece of a capture that would be compulsory, were the other side to pass.
    fn would_capture(&self) -> Option<Purpose> {
        let again = self.after.pass()?;
        let taken = again.moves().iter().flat_map(|&mv| again.taken(mv).iter()).collect::<Vec<_>>();
        let nearest = taken.into_iter().min_by_key(|at| at.distance(self.to))?;
        Placed::on(&again, nearest).map(Purpose::Attacks)
    }

    /// The row of three men that the move completes, unless it breaks up as many.
    fn formation(&self) -> Option<Purpose> {
        let rows = |position: &R, through: Square| -> Vec<[Square; 3]> {
            let is_man = |at| position.piece_at(at) == Some(Kind::Man.of(self.side));
            let ahead = |at: Square, files: i8| {
                let rank = at.rank().checked_add_signed(self.side.pick(1, -1))?;
                Square::new(at.file().checked_add_signed(files)?, rank).filter(|&at| is_man(at))
            };
            let row = |back: Square, files| {
                let middle = ahead(back, files)?;
                Some([back, middle, ahead(middle, files)?])
            };
            let backs = R::GAME.squares().iter().filter(|&at| is_man(at));
            let all = backs.flat_map(|back| [-1, 1].map(|files| row(back, files))).flatten();
            all.filter(|row| row.contains(&through)).collect()
        };
        let made = rows(&self.after, self.to);
        let front = made.iter().max_by_key(|row| (self.row(row[2]), centrality::<R>(row[2])))?;
        // The men of the starting position stand in such rows too, far from the play.
        let is_useful =
            self.row(front[2]) >= 3 && made.len() >= rows(&self.before, self.from).len();
        is_useful.then_some(Purpose::Formation(*front))
    }

    fn checks(&self) -> Option<Purpose> {
        self.after.check().map(|_| Purpose::Checks)
    }

    fn attacks(&self) -> Option<Purpose> {
        let is_new =
            |piece: &Placed| !self.before.attackers(piece.at, self.side).contains(self.from);
        // An attack on a lesser piece that is defended troubles nobody.
        let matters = |&piece: &Placed| is_loose(&self.after, piece, !self.side);
        let targets = attacked_by(&self.after, self.to, self.side).filter(is_new).filter(matters);
        targets.max_by_key(|piece| piece.worth()).map(Purpose::Attacks)
    }

    fn supports(&self) -> Option<Purpose> {
        let is_helped = |piece: &Placed| {
            self.after.attackers(piece.at, self.side).contains(self.to)
                && !self.before.attackers(piece.at, self.side).contains(self.from)
                && self.before.attackers(piece.at, !self.side).len()
                    > self.before.attackers(piece.at, self.side).len()
        };
        let defended = pieces_of(&self.after, self.side).filter(is_helped);
        defended.max_by_key(|piece| piece.worth()).map(Purpose::Supports)
    }

    fn king_joins(&self) -> Option<Purpose> {
        let theirs = self.their_king()?;
        let comes = centrality::<R>(self.to) > centrality::<R>(self.from)
            || self.to.distance(theirs) < self.from.distance(theirs);
        (self.kind == Kind::King && self.is_ending() && comes).then_some(Purpose::KingJoins)
    }

    fn confines(&self) -> Option<Purpose> {
        let king = self.their_king().filter(|_| self.is_ending())?;
        (reach(&self.after, king) < reach(&self.before.pass()?, king)).then_some(Purpose::Confines)
    }

    fn activates(&self) -> Option<Purpose> {
        let (before, after) = (reach(&self.before, self.from), reach(&self.again()?, self.to));
        (after >= before + FREER && self.kind != Kind::King)
            .then_some(Purpose::Activates { before, after })
    }

    fn makes_room(&self) -> Option<Purpose> {
        let again = self.again()?;
        let gain =
            |piece: &Placed| reach(&again, piece.at).saturating_sub(reach(&self.before, piece.at));
        let others = pieces_of(&self.before, self.side)
            .filter(|it| matches!(it.kind, Kind::Bishop | Kind::Queen) && self.row(it.at) == 0);
        // Of two that gain as much, the lesser is named: a bishop is developed before the queen.
        let freed =
            others.filter(|it| gain(it) > 1).max_by_key(|it| (gain(it), u8::MAX - it.worth()));
        freed.map(Purpose::MakesRoom)
    }

    /// The position after the move, with the same side to move, unless a capture is then forced.
    fn again(&self) -> Option<R> {
        self.after.pass().filter(|again| !again.is_forced())
    }

    fn their_king(&self) -> Option<Square> {
        pieces_of(&self.after, !self.side)
            .find(|piece| piece.kind == Kind::King)
            .map(|king| king.at)
    }

    /// Whether the other side has no more than a rook and a minor piece, or a queen.
    fn is_ending(&self) -> bool {
        let officers = pieces_of(&self.after, !self.side).filter(|piece| piece.kind != Kind::Pawn);
        officers.map(|piece| u32::from(piece.kind.value())).sum::<u32>() <= 9
    }

    fn is_ahead(&self, at: Square) -> bool {
        self.row(at) > self.row(self.to)
    }

    fn row(&self, at: Square) -> u8 {
        relative_rank::<R>(at, self.side)
    }
}

/// How many moves the piece on a square has.
fn reach<R: Playable>(position: &R, from: Square) -> usize {
    position.moves().iter().filter(|&&mv| R::ends(mv).0 == from).count()
}
