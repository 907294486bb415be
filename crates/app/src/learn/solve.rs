//! The searches that judge an answer and find a hint. They are exact, so tasks must be small.

use std::collections::{HashSet, VecDeque};

use damier_rules::{Game, HouseRules, Rules, Squares};

use super::{Goal, material};

/// The capture with which the side to move punishes a careless move in a guarded task.
pub(super) fn punishment<R: Rules>(position: &R) -> Option<R::Move> {
    position.moves().iter().copied().find(|&mv| !position.taken(mv).is_empty())
}

/// A shortest series of moves to `goal` while the other side stands still.
pub(super) fn shortest<R: Rules>(start: &R, goal: Goal, guarded: bool) -> Option<Vec<R::Move>> {
    let lead = material::lead(start);
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(*start, goal, Vec::new())]);
    while let Some((position, goal, path)) = queue.pop_front() {
        let mut game = Game::new(position, HouseRules::default());
        for &mv in position.moves().iter() {
            let (after, left) = (position.after(mv), goal.after(&position.route(mv)));
            let stars = if let Goal::Stars(stars) = left { stars } else { Squares::NONE };
            if !seen.insert((after.key(), stars)) || guarded && punishment(&after).is_some() {
                continue;
            }
            let path = [path.as_slice(), &[mv]].concat();
            if trying(&mut game, mv, |game| left.is_met(game, lead)) {
                return Some(path);
            }
            queue.extend(after.pass().map(|next| (next, left, path)));
        }
    }
    None
}

/// Whether a series of moves, with the other side standing still, promotes or crowns.
pub(super) fn promotes<R: Rules>(start: &R, way: &[R::Move]) -> bool {
    let Some((&mv, rest)) = way.split_first() else { return false };
    start.becomes(mv).is_some() || start.after(mv).pass().is_some_and(|next| promotes(&next, rest))
}

/// A goal to be reached against every defence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Duel {
    pub goal: Goal,
    /// The learner's lead in material when the task began.
    pub lead: i32,
}

impl Duel {
    /// A move that reaches the goal soonest, and how many it takes, if `moves` are enough.
    pub fn quickest<R: Rules>(self, game: &mut Game<R>, moves: usize) -> Option<(R::Move, usize)> {
        (1..=moves).find_map(|moves| Some((self.forcing(game, moves)?, moves)))
    }

    /// Whether the goal is met by the move just played, or will be within `moves` more.
    pub fn holds<R: Rules>(self, game: &mut Game<R>, moves: usize) -> bool {
        self.goal.is_met(game, self.lead)
            || moves > 0 && game.status().ending().is_none() && self.escape(game, moves).is_none()
    }

    /// The reply that holds out longest. Of those that escape, it is the greediest.
    pub fn defence<R: Rules>(self, game: &mut Game<R>, moves: usize) -> Option<R::Move> {
        let position = *game.position();
        let mut replies = position.moves().to_vec();
        // The last of equals is chosen.
        replies.extend(material::greediest(&position));
        replies.into_iter().max_by_key(|&reply| {
            trying(game, reply, |game| self.quickest(game, moves).map_or(usize::MAX, |it| it.1))
        })
    }

    fn forcing<R: Rules>(self, game: &mut Game<R>, moves: usize) -> Option<R::Move> {
        let tries = game.position().moves();
        tries.iter().copied().find(|&mv| trying(game, mv, |game| self.holds(game, moves - 1)))
    }

    fn escape<R: Rules>(self, game: &mut Game<R>, moves: usize) -> Option<R::Move> {
        let replies = game.position().moves();
        let mut replies = replies.iter().copied();
        replies.find(|&reply| trying(game, reply, |game| self.forcing(game, moves).is_none()))
    }
}

/// Looks at `game` with the legal move `mv` played, and takes it back.
fn trying<R: Rules, T>(game: &mut Game<R>, mv: R::Move, look: impl FnOnce(&mut Game<R>) -> T) -> T {
    let played = game.play(mv).is_ok();
    let seen = look(game);
    if played {
        game.undo();
    }
    seen
}
