//! A good move for a player who asks, with a reason where a true one can be given.

use damier_rules::{Game, Kind, Remark, Square};

use super::budget::{Budget, Stop, THRIFT};
use super::coach::threatened;
use super::playable::{Playable, worth};
use super::proof::{draws_at_once, quickest_win, winning_move};
use super::score::{UNIT, moves_to_win};
use super::search::{Line, Search};
use super::tactics::{lead, secures};

const NODES: u64 = 120_000 / THRIFT;

/// A move to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint<R: Playable> {
    pub mv: R::Move,
    pub reason: Option<Reason>,
}

/// Why a move is good. Squares are those of the position before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins the game by force, within so many of the player's moves, this one included.
    Wins { moves: u32 },
    /// No other move is legal.
    OnlyMove,
    /// It ends the game in a draw, and no move does better.
    Draws,
    /// It starts a series of compulsory captures that takes more pieces than it gives.
    Combination { takes: usize, gives: usize },
    /// It takes a piece, and less than a pawn or a man can be had in return.
    WinsPiece { at: Square },
    /// It attacks two pieces at once, and material is won.
    Forks { targets: [Kind; 2] },
    /// It promotes or crowns.
    Promotes { kind: Kind },
    /// It wins material whatever the reply.
    WinsMaterial,
    /// The other side threatened to win at once, and no longer does.
    StopsWin,
    /// A piece was at risk, and no longer is.
    Saves { at: Square },
    /// It gets the king out of check.
    LeavesCheck,
    /// It castles.
    Castles,
}

/// The move to suggest, or `None` if there is no legal move or `stop` was raised. The same game
/// always gets the same hint.
pub fn hint<R: Playable>(game: &Game<R>, stop: &Stop) -> Option<Hint<R>> {
    let hint = match quickest_win(game, &mut Budget::nodes(NODES / 4, stop)) {
        Some((mv, moves)) => Hint { mv, reason: Some(Reason::Wins { moves }) },
        None => {
            let line = Search::new(game, Budget::nodes(NODES, stop)).best_line()?;
            Hint { mv: line.first, reason: reason(game, &line) }
        }
    };
    (!stop.is_raised()).then_some(hint)
}

/// The same for a player who must move the piece on `from`.
pub fn hint_from<R: Playable>(game: &Game<R>, from: Square, stop: &Stop) -> Option<Hint<R>> {
    let moves = game.position().moves();
    let own = moves.iter().copied().filter(|&mv| R::ends(mv).0 == from);
    let line = Search::new(game, Budget::nodes(NODES, stop)).best_among(own)?;
    (!stop.is_raised()).then(|| Hint { mv: line.first, reason: reason(game, &line) })
}

/// The weightiest true thing that can be said for the first move of `line`.
pub(super) fn reason<R: Playable>(game: &Game<R>, line: &Line<R>) -> Option<Reason> {
    let (position, mv) = (game.position(), line.first);
    let castles = matches!(position.remark(mv), Some(Remark::Castling { .. }));
    (moves_to_win(line.score).map(|moves| Reason::Wins { moves }))
        .or_else(|| (position.moves().len() == 1).then_some(Reason::OnlyMove))
        .or_else(|| draws_at_once(game, mv).then_some(Reason::Draws))
        .or_else(|| gain(position, line))
        .or_else(|| defence(position, mv))
        .or_else(|| position.becomes(mv).map(|kind| Reason::Promotes { kind }))
        .or_else(|| castles.then_some(Reason::Castles))
}

/// How the move wins material, if it does against every reply.
fn gain<R: Playable>(position: &R, line: &Line<R>) -> Option<Reason> {
    let mv = line.first;
    let holds = |amount| (2..=4).any(|plies| secures(position, mv, amount, plies));
    // The deeper search must agree, or the gain may be a trap.
    if line.score < position.material() + UNIT / 2 || !holds(UNIT) {
        return None;
    }
    let (takes, gives) = forced_captures(position, line);
    if takes > gives.max(1) && holds((takes - gives) as i32 * UNIT) {
        return Some(Reason::Combination { takes, gives });
    }
    let victims =
        position.taken(mv).iter().filter_map(|at| Some((position.piece_at(at)?.kind, at)));
    let won = victims.max().filter(|&(kind, _)| holds(worth(kind)));
    let end = line.rest.iter().fold(position.after(mv), |now, &mv| now.after(mv));
    let lasts = lead(&end, position.turn()) > position.material();
    // The pawn that a fork picks up on its way is the lesser point.
    let fork =
        fork(position, mv).filter(|_| lasts && won.is_none_or(|(kind, _)| kind == Kind::Pawn));
    fork.or(won.map(|(_, at)| Reason::WinsPiece { at }))
        .or(position.becomes(mv).map(|kind| Reason::Promotes { kind }))
        .or(lasts.then_some(Reason::WinsMaterial))
}

/// The pieces taken and given in `line`, for as long as the other side has to capture.
fn forced_captures<R: Playable>(position: &R, line: &Line<R>) -> (usize, usize) {
    let (mut now, mut takes, mut gives) = (*position, 0, 0);
    for &mv in std::iter::once(&line.first).chain(&line.rest) {
        let taken = now.taken(mv).len();
        if now.turn() == position.turn() {
            takes += taken;
        } else if R::MUST_CAPTURE && taken > 0 {
            gives += taken;
        } else {
            break;
        }
        now = now.after(mv);
    }
    (takes, gives)
}

/// The two greatest pieces that the moved piece puts at risk, a king in check included.
fn fork<R: Playable>(position: &R, mv: R::Move) -> Option<Reason> {
    let (next, side) = (position.after(mv), position.turn());
    let at_risk = threatened(&next, !side);
    let mut targets: Vec<Kind> = next
        .pieces()
        .filter(|&(at, piece)| at_risk.contains(at) || piece == Kind::King.of(!side))
        .filter(|&(at, _)| next.attackers(at, side).contains(R::ends(mv).1))
        .map(|(_, piece)| piece.kind)
        .collect();
    targets.sort_by(|a, b| b.cmp(a));
    targets.first_chunk().filter(|_| !R::MUST_CAPTURE).map(|&targets| Reason::Forks { targets })
}

/// The danger that the move ends.
fn defence<R: Playable>(position: &R, mv: R::Move) -> Option<Reason> {
    let Some(passed) = position.pass() else { return Some(Reason::LeavesCheck) };
    let (next, side) = (position.after(mv), position.turn());
    if winning_move(&passed).is_some() && winning_move(&next).is_none() {
        return Some(Reason::StopsWin);
    }
    let (from, to) = R::ends(mv);
    let replies = next.moves();
    let is_given =
        |at| next.is_forced() && replies.iter().any(|&reply| next.taken(reply).contains(at));
    let still = threatened(&next, side);
    let is_saved = |&at: &Square| {
        let now = if at == from { to } else { at };
        // A piece that takes and is taken back has been traded, not saved.
        let is_traded =
            at == from && position.gain(mv) > 0 && !next.attackers(to, !side).is_empty();
        !(still.contains(now) || is_given(now) || is_traded)
    };
    let saved = threatened(position, side).iter().filter(is_saved);
    let (_, at) = saved.filter_map(|at| Some((position.piece_at(at)?.kind, at))).max()?;
    Some(Reason::Saves { at })
}
