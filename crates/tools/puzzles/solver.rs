//! Decides whether a position is a puzzle: each move of the solution must be the only one that wins.

use damier_engine::advice::{Effort, solution};
use damier_engine::score::{Score, UNIT, is_decided};
use damier_engine::{Engine, Limits, Line, Playable, Stop};
use damier_rules::{Game, HouseRules};

use crate::finds::Find;

/// What a puzzle must show, in hundredths of a pawn or of a man.
pub struct Thresholds {
    /// The least score of a move that clearly wins.
    pub winning: Score,
    /// Any other move scores no more than `rival`, and at least `gap` less.
    rival: Score,
    gap: Score,
    /// The least material that is won, and how much of it must last.
    gain: Score,
    kept: Score,
    /// The most moves that the solver makes.
    moves: usize,
}

impl Thresholds {
    pub fn of<R: Playable>() -> Thresholds {
        if R::MUST_CAPTURE {
            Thresholds { winning: 130, rival: 60, gap: 110, gain: UNIT, kept: UNIT, moves: 6 }
        } else {
            Thresholds { winning: 220, rival: 180, gap: 200, gain: 2 * UNIT, kept: UNIT, moves: 4 }
        }
    }
}

/// An engine, and how many positions it may look at for one question.
pub struct Solver {
    engine: Engine,
    nodes: u64,
}

impl Solver {
    pub fn new(nodes: u64) -> Solver {
        Solver { engine: Engine::default(), nodes }
    }

    pub fn best<R: Playable>(&mut self, position: &R) -> Option<Line<R>> {
        self.search(position, Limits::nodes(self.nodes))
    }

    fn search<R: Playable>(&mut self, position: &R, limits: Limits<R>) -> Option<Line<R>> {
        let game = Game::new(*position, HouseRules::default());
        self.engine.search(&game, &limits, &Stop::default()).best()
    }

    /// The puzzle that `last` sets, if it sets one.
    pub fn solve<R: Playable>(&mut self, before: R, last: R::Move) -> Option<Find<R>> {
        let (thresholds, mut position) = (Thresholds::of::<R>(), before.after(last));
        let choices = position.moves().iter().filter(|&&mv| !wins(&position, mv)).count();
        if position.moves().len() < 2 || choices == 0 || position.status().ending().is_some() {
            return None;
        }
        // Taking back what has just been taken wins nothing.
        let level = position.material().max(-before.material());
        let (mut solution, mut ends_in_mate) = (Vec::new(), None);
        while solution.len() < 2 * thresholds.moves {
            let best = self.search(&position, Limits::nodes(self.nodes / 3))?;
            let mates = !R::MUST_CAPTURE && is_decided(best.score);
            if best.score < thresholds.winning || *ends_in_mate.get_or_insert(mates) != mates {
                return None;
            }
            let next = position.after(best.first);
            let reply = self.search(&next, Limits::nodes(self.nodes / 3));
            let is_last = reply.as_ref().is_none_or(|reply| {
                !mates
                    && position.gain(best.first) > 0
                    && holds_prize(&next, reply, level, &thresholds)
            });
            let is_borne_out =
                reply.as_ref().is_none_or(|reply| -reply.score >= thresholds.winning);
            let may_have_equals = is_last && !solution.is_empty();
            if !is_borne_out || !may_have_equals && self.has_rival(&position, &best, &thresholds) {
                return None;
            }
            solution.push(best.first);
            if is_last {
                return Some(Find { before, last, solution });
            }
            let reply = reply?.first;
            solution.push(reply);
            position = next.after(reply);
        }
        None
    }

    /// Whether the one move of a first step leaves the game open, and is far better than any other.
    pub fn stands_out<R: Playable>(&mut self, find: &Find<R>) -> bool {
        let (start, mv, thresholds) = (find.start(), find.solution[0], Thresholds::of::<R>());
        if wins(&start, mv) && (!R::MUST_CAPTURE || start.moves().len() == 1) {
            return true;
        }
        let best = self.search(&start, Limits::nodes(self.nodes / 3).among([mv]));
        best.is_some_and(|best| {
            best.score > -R::BLUNDER / 4 && !self.has_rival(&start, &best, &thresholds)
        })
    }

    /// Whether the adviser finds the same first move, and proves that it wins something.
    pub fn is_advised<R: Playable>(&self, find: &Find<R>) -> bool {
        let (game, mv) = (Game::new(find.start(), HouseRules::default()), find.solution[0]);
        let effort =
            Effort { analysis: self.nodes / 2, defence: self.nodes / 20, ..Effort::default() };
        let advice = solution(&game, &game.position().moves(), effort, &Stop::default());
        wins(game.position(), mv) || advice.is_some_and(|(best, won)| best == mv && won.is_some())
    }

    /// Whether another move does well too. One that wins the game at once does not count, since it
    /// is accepted as a solution.
    fn has_rival<R: Playable>(
        &mut self,
        position: &R,
        best: &Line<R>,
        thresholds: &Thresholds,
    ) -> bool {
        let (most, best) = (thresholds.rival.min(best.score - thresholds.gap), best.first);
        let wins = |mv| wins(position, mv);
        let moves = position.moves();
        let others = moves.iter().copied().filter(|&mv| mv != best && !(wins(best) && wins(mv)));
        let rival = self.search(position, Limits::nodes(self.nodes).among(others));
        rival.is_some_and(|rival| rival.score > most)
    }
}

/// Whether the side that has just moved is ahead of `level`, and stays so through `defence`.
fn holds_prize<R: Playable>(
    position: &R,
    defence: &Line<R>,
    level: Score,
    thresholds: &Thresholds,
) -> bool {
    let mut now = position.after(defence.first);
    let goes_on = R::MUST_CAPTURE && position.is_forced() && now.is_forced();
    !goes_on
        && now.material() - level >= thresholds.gain
        && defence.rest.iter().take(5).all(|&mv| {
            now = now.after(mv);
            now.turn() != position.turn() || -now.material() - level >= thresholds.kept
        })
}

pub fn wins<R: Playable>(position: &R, mv: R::Move) -> bool {
    position.after(mv).status().ending().is_some_and(|ending| ending.is_loss())
}
