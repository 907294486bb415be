//! The coach: which pieces are at risk, and which moves deserve an "are you sure?".
//!
//! Both answer within a few milliseconds, so they need no worker thread.

use damier_rules::{Ending, Game, Kind, Piece, Side, Square, Squares, Status};

use super::budget::{Budget, Stop};
use super::playable::Playable;
use super::proof::{winning_move, wins_at_once};
use super::score::{DECIDED, Score, UNIT};
use super::search::{Line, Search};
use super::tactics::{secures, trade};

/// For each of the searches that confirm a warning.
const NODES: u64 = 5_000;
/// From this score on, a game counts as won.
const WON: Score = 3 * UNIT;

/// What is wrong with a move. A reply, and every square, belongs to the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning<R: Playable> {
    /// The reply wins the game at once.
    AllowsWin { reply: R::Move },
    /// The move stalemates, in a game that was won.
    Stalemates,
    /// The reply takes the piece `at`, and too little comes back for it.
    Hangs { at: Square, reply: R::Move },
    /// The captures that start with the reply cost `gives` pieces, and bring only `takes`.
    GivesAway { gives: usize, takes: usize, reply: R::Move },
}

impl<R: Playable> Warning<R> {
    /// The move that punishes, in the position after the move warned of.
    pub fn reply(&self) -> Option<R::Move> {
        match *self {
            Warning::AllowsWin { reply }
            | Warning::Hangs { reply, .. }
            | Warning::GivesAway { reply, .. } => Some(reply),
            Warning::Stalemates => None,
        }
    }
}

/// The pieces of `side` that the other side would gain by taking, were it to move.
pub fn threatened<R: Playable>(position: &R, side: Side) -> Squares {
    let theirs = if position.turn() == side { position.pass() } else { Some(*position) };
    let Some(theirs) = theirs else {
        // Nobody can pass in check, so the attackers and the defenders are compared instead.
        let at_risk = |&(at, piece): &_| is_outgunned(position, at, piece) && piece.side == side;
        return position.pieces().filter(at_risk).map(|(at, _)| at).collect();
    };
    let moves = theirs.moves();
    let gainful = moves.iter().filter(|&&mv| theirs.gain(mv) > 0 && trade(&theirs, mv) > 0);
    gainful.fold(Squares::NONE, |squares, &mv| squares | theirs.taken(mv))
}

/// Whether a piece other than the king is attacked with no defender, or by a cheaper piece.
fn is_outgunned<R: Playable>(position: &R, at: Square, piece: Piece) -> bool {
    let is_alone = position.attackers(at, piece.side).is_empty();
    let is_cheaper = |kind: Kind| kind != Kind::King && kind.value() < piece.kind.value();
    let attackers = position.attackers(at, !piece.side);
    let mut attackers = attackers.iter().filter_map(|from| position.piece_at(from));
    piece.kind != Kind::King && attackers.any(|attacker| is_alone || is_cheaper(attacker.kind))
}

/// What is wrong with playing `mv`, if it is plainly worse than another move.
pub fn warning<R: Playable>(game: &Game<R>, mv: R::Move) -> Option<Warning<R>> {
    let position = game.position();
    let next = position.after(mv);
    let moves = position.moves();
    let others = || moves.iter().copied().filter(|&other| other != mv);

    if let Status::Over(ending) = next.status() {
        let is_waste = ending == Ending::Stalemate && search(game, others())?.score >= WON;
        return is_waste.then_some(Warning::Stalemates);
    }
    if let Some(reply) = winning_move(&next) {
        let is_safe =
            |other| wins_at_once(position, other) || winning_move(&position.after(other)).is_none();
        return others().any(is_safe).then_some(Warning::AllowsWin { reply });
    }
    if secures(position, mv, 1 - R::BLUNDER, 0) {
        return None;
    }
    // Material goes. A search tells whether it comes back, and whether it could have been kept.
    let (played, best) = (search(game, [mv])?, search(game, others())?);
    if played.score >= DECIDED
        || best.score <= -DECIDED
        || best.score - played.score < R::BLUNDER / 2
    {
        return None;
    }
    loss(position, mv)
}

fn search<R: Playable>(
    game: &Game<R>,
    moves: impl IntoIterator<Item = R::Move>,
) -> Option<Line<R>> {
    Search::new(game, Budget::nodes(NODES, &Stop::default())).best_among(moves)
}

/// The capture that costs most after `mv`, as a warning.
fn loss<R: Playable>(position: &R, mv: R::Move) -> Option<Warning<R>> {
    let next = position.after(mv);
    let reply = best_capture(&next)?;
    if R::MUST_CAPTURE {
        let (mut counts, mut now) = ([position.taken(mv).len(), 0], next);
        while let Some(capture) = best_capture(&now) {
            counts[usize::from(now.turn() != position.turn())] += now.taken(capture).len();
            now = now.after(capture);
        }
        let [takes, gives] = counts;
        if gives > takes {
            return Some(Warning::GivesAway { gives, takes, reply });
        }
    }
    let victims = next.taken(reply).iter().filter_map(|at| Some((next.piece_at(at)?.kind, at)));
    let (kind, at) = victims.max()?;
    (kind.value() > 1).then_some(Warning::Hangs { at, reply })
}

/// The capture that nets the most.
fn best_capture<R: Playable>(position: &R) -> Option<R::Move> {
    let moves = position.moves();
    let captures = moves.iter().copied().filter(|&mv| !position.taken(mv).is_empty());
    captures.max_by_key(|&mv| (trade(position, mv), position.gain(mv)))
}
