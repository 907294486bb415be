//! Judges a move that is not the solution's. It is searched, so that a good one is never refuted.

use damier_engine::advice::{Combination, Effort, punishment};
use damier_engine::score::{DECIDED, Score, UNIT};
use damier_engine::{Engine, Limits, Line, Playable, Stop};
use damier_rules::{Ending, Game};

use super::{Aim, Annotation, Variation, is_lost};

/// Scores are compared up to this, so that a mate far off is like any other easy win.
const OVERWHELMING: Score = 12 * UNIT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement<R: Playable> {
    /// It solves the puzzle as well.
    Equal,
    /// It is good, but the puzzle asks for another.
    AlsoGood,
    Wrong(Refutation<R>),
}

/// Why a move fails. Its moves start from the position after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation<R: Playable> {
    /// The other side wins something.
    Punished(Combination<R>),
    /// The other side has a defence: this move, with the captures that it forces.
    Parried(Vec<R::Move>),
    /// It ends the game without winning it.
    Ends(Ending),
    /// The puzzle's author says that it fails, and may give these moves.
    Written(Vec<R::Move>),
}

impl<R: Playable> Refutation<R> {
    pub fn moves(&self) -> &[R::Move] {
        match self {
            Refutation::Punished(combination) => &combination.line,
            Refutation::Parried(line) | Refutation::Written(line) => line,
            Refutation::Ends(_) => &[],
        }
    }
}

/// What to say of `mv`, played where the solution goes on with the moves that are `left`.
/// Where the author has `written` it, their mark decides, and with no mark any good move solves.
pub fn judge<R: Playable>(
    game: &Game<R>,
    task: (Aim, &[R::Move]),
    (mv, written): (R::Move, Option<&Variation<R::Move>>),
    effort: Effort,
    stop: &Stop,
) -> Judgement<R> {
    let Some(Variation { line, mark, .. }) = written else {
        return search(game, task, (mv, 0), effort, stop);
    };
    let searched = |allowance| search(game, task, (mv, allowance), effort, stop);
    match mark {
        Annotation::Right => Judgement::Equal,
        Annotation::Unmarked => match searched(R::BLUNDER / 2) {
            Judgement::AlsoGood => Judgement::Equal,
            verdict => verdict,
        },
        Annotation::Wrong if line.len() > 1 => {
            Judgement::Wrong(Refutation::Written(line[1..].to_vec()))
        }
        Annotation::Wrong => match searched(0) {
            Judgement::Equal | Judgement::AlsoGood => {
                Judgement::Wrong(Refutation::Written(Vec::new()))
            }
            wrong => wrong,
        },
    }
}

/// The engine's verdict on a move, which may score less than usual by an `allowance`.
fn search<R: Playable>(
    game: &Game<R>,
    (aim, left): (Aim, &[R::Move]),
    (mv, allowance): (R::Move, Score),
    effort: Effort,
    stop: &Stop,
) -> Judgement<R> {
    let next = game.position().after(mv);
    if is_lost(&next) {
        return Judgement::Equal;
    }
    let mut engine = Engine::default();
    let mut answer = |mv| {
        let mut then = game.clone();
        then.play(mv).ok()?;
        engine.search(&then, &Limits::nodes(effort.coach), stop).best()
    };
    let Some(reply) = answer(mv).filter(|_| next.status().ending().is_none()) else {
        return Judgement::Wrong(Refutation::Ends(
            next.status().ending().unwrap_or(Ending::Stalemate),
        ));
    };
    let best = left.first().and_then(|&mv| answer(mv)).map_or(DECIDED, |line| -line.score);
    let [played, best] = [-reply.score, best].map(|it| it.clamp(-OVERWHELMING, OVERWHELMING));
    let leeway = if aim == Aim::BestMove { R::BLUNDER / 2 } else { R::BLUNDER / 4 };
    let is_as_good = played >= best - leeway - allowance - best.max(0) / 12;
    let is_last = left.len() <= 2;
    match aim {
        // However far ahead the solver stays, a mate that is let slip has been missed.
        Aim::Game(_) if -reply.score >= DECIDED && !is_last => Judgement::AlsoGood,
        Aim::Game(_) if !R::MUST_CAPTURE && is_last => {
            Judgement::Wrong(refutation(game, mv, &reply, effort, stop))
        }
        Aim::Material(_) | Aim::BestMove if is_as_good && is_last => Judgement::Equal,
        _ if is_as_good || aim != Aim::BestMove && played >= 2 * R::BLUNDER => Judgement::AlsoGood,
        _ => Judgement::Wrong(refutation(game, mv, &reply, effort, stop)),
    }
}

fn refutation<R: Playable>(
    game: &Game<R>,
    mv: R::Move,
    reply: &Line<R>,
    effort: Effort,
    stop: &Stop,
) -> Refutation<R> {
    if let Some(combination) = punishment(game, mv, effort, stop) {
        return Refutation::Punished(combination);
    }
    let mut position = game.position().after(mv).after(reply.first);
    let is_forced = |&mv: &R::Move| {
        let before = position;
        position = position.after(mv);
        R::MUST_CAPTURE && before.is_forced()
    };
    let forced = reply.rest.iter().copied().take_while(is_forced);
    Refutation::Parried([reply.first].into_iter().chain(forced).collect())
}
