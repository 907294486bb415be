//! What the other side would do, were it to move again.

use damier_rules::{Game, Kind, Side, Square, Squares};

use super::adviser::Adviser;
use super::motif::{is_loose, pieces_of};
use super::{Combination, Effort, Prize};
use crate::budget::Budget;
use crate::score::{SURE, Score};
use crate::{Playable, Stop};

/// The most nodes for playing out exchanges. A position of a real game needs far fewer.
const TRADES: u64 = 2_000;
/// The most plies of a threat.
const DIRECT: usize = 6;

/// The dangers that the side to move is in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threats<R: Playable> {
    /// The pieces that the other side would gain by taking.
    pub pieces: Squares,
    /// The worst that it could do soon. Its line starts from the position with the turn passed.
    pub worst: Option<Combination<R>>,
}

impl<R: Playable> Threats<R> {
    /// The first move of the worst threat.
    pub fn arrow(&self) -> Option<(Square, Square)> {
        self.worst.as_ref().map(|combination| R::ends(combination.first()))
    }
}

/// The threats against the side to move. There are none once `stop` is raised.
pub fn threats<R: Playable>(game: &Game<R>, effort: Effort, stop: &Stop) -> Threats<R> {
    if game.status().ending().is_some() {
        return Threats::default();
    }
    let (mut adviser, position) = (Adviser::new(effort, stop), game.position());
    // Material is beside the point once the analysis shows how the game ends.
    let worst = adviser.threat(game).filter(|threat| {
        let mut best = || adviser.best_play(game, &position.moves());
        threat.worth().is_none() || best().is_some_and(|it| it.score.abs() < SURE)
    });
    let threats = Threats { pieces: adviser.threatened(position, position.turn()), worst };
    adviser.unless_stopped(Some(threats)).unwrap_or_default()
}

impl Adviser {
    /// The combination that the other side could play after a pass, if it is short and direct. It has
    /// tables of its own, so that the threat is the same whoever asks.
    pub fn threat<R: Playable>(&self, game: &Game<R>) -> Option<Combination<R>> {
        let position = Some(game.position()).filter(|position| !position.is_forced())?;
        let passed = Game::new(position.pass()?, game.house());
        let mut adviser = Adviser::new(self.effort, &self.stop);
        let line = adviser.best_or_win(&passed, &passed.position().moves(), self.effort.threats)?;
        let combination = adviser.gain(&passed, &line, DIRECT)?;
        let at_once = combination.ready_capture(passed.position()).and_then(|capture| {
            let line = adviser.best_among(&passed, [capture], self.effort.defence)?;
            adviser.gain(&passed, &line, DIRECT)
        });
        let combination = at_once.unwrap_or(combination);
        let is_near = match combination.prize {
            Prize::Game { .. } => true,
            Prize::Material(_) => is_direct(passed.position(), &combination),
        };
        is_near.then_some(combination)
    }

    /// The pieces of `side` that the other side would gain by taking, were it to move.
    pub fn threatened<R: Playable>(&self, position: &R, side: Side) -> Squares {
        let theirs = if position.turn() == side { position.pass() } else { Some(*position) };
        let Some(theirs) = theirs else {
            // Nobody can pass in check, so the attackers and the defenders are compared instead.
            let pieces = pieces_of(position, side).filter(|piece| piece.kind != Kind::King);
            return pieces.filter(|&it| is_loose(position, it, side)).map(|it| it.at).collect();
        };
        let mut budget = Budget::nodes(TRADES, &self.stop);
        let mut pays =
            |mv| theirs.gain(mv) > 0 && trade(&theirs, mv, &mut budget) > 0 && !budget.is_out();
        let moves = theirs.moves();
        moves.iter().filter(|&&mv| pays(mv)).fold(Squares::NONE, |set, &mv| set | theirs.taken(mv))
    }
}

/// Whether at most one move and its reply come between the captures and the checks of a combination.
fn is_direct<R: Playable>(start: &R, combination: &Combination<R>) -> bool {
    let (mut now, mut quiet) = (*start, 0);
    for &mv in &combination.line {
        let next = now.after(mv);
        quiet += usize::from(now.gain(mv) == 0 && !now.is_forced() && !next.is_forced());
        now = next;
    }
    quiet <= 2 && (quiet == 0 || combination.wins(R::BLUNDER))
}

/// What `mv` nets once both sides have made every recapture that they must or that pays. Once the
/// budget is out, the answer means nothing.
fn trade<R: Playable>(position: &R, mv: R::Move, budget: &mut Budget) -> Score {
    if !budget.spend() {
        return 0;
    }
    let next = position.after(mv);
    let replies = next.moves();
    let replies = replies.iter().copied();
    let lost = if R::MUST_CAPTURE {
        replies.filter(|_| next.is_forced()).map(|reply| trade(&next, reply, budget)).max()
    } else {
        let taker = |&reply: &R::Move| next.piece_at(R::ends(reply).0).map(|piece| piece.kind);
        let recaptures = replies.filter(|&reply| next.taken(reply).contains(R::ends(mv).1));
        recaptures.min_by_key(taker).map(|reply| trade(&next, reply, budget).max(0))
    };
    position.gain(mv) - lost.unwrap_or(0)
}
