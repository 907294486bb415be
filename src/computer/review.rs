//! The look back at a game: who stood better after each move, and the moves that lost the most.

use damier_rules::{Game, Side};

use super::budget::{Budget, Stop, THRIFT};
use super::hint::{Hint, reason};
use super::playable::Playable;
use super::proof::wins_at_once;
use super::score::{DRAW, Score, WIN, is_decided, moves_to_win};
use super::search::{Line, Search};
use super::tactics::{lead, secures};

/// For the first look at each position. A very long game shares out `WHOLE_GAME` instead.
const GLANCE: u64 = 20_000 / THRIFT;
const WHOLE_GAME: u64 = 4_000_000;
/// For each search that confirms a suspect move.
const STUDY: u64 = 60_000 / THRIFT;
/// How many moves of each side are studied, and how many of them are kept.
const SUSPECTS: usize = 5;
const KEPT: usize = 3;
/// The least loss of [`Standing::chance`] that makes a mistake.
const MISTAKE: f32 = 0.1;
/// The most plies of a punishment that are shown.
const LONGEST_PUNISHMENT: usize = 15;

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// White's lead in pawns or men. It is infinite where a side wins by force.
    pub lead: f32,
    /// White's share of the point, from 0 to 1, as far as the lead tells.
    pub chance: f32,
}

impl Standing {
    fn new<R: Playable>(score: Score, side: Side) -> Standing {
        let score = side.pick(score, -score);
        let lead = score as f32 * if is_decided(score) { f32::INFINITY } else { 0.01 };
        // A man up is as good as two pawns up.
        let scale = 1.4 * R::BLUNDER as f32 / 100.0;
        Standing { lead, chance: 1.0 / (1.0 + libm::expf(-lead / scale)) }
    }

    /// How much worse `later` is for `side`.
    fn drop_to(self, later: Standing, side: Side) -> f32 {
        (self.chance - later.chance) * side.pick(1.0, -1.0)
    }
}

/// What a mistake cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The other side can now win by force, within so many moves.
    AllowsWin { moves: u32 },
    /// It ended the game in a draw.
    Draws,
    /// A forced win was let go.
    MissesWin,
    /// The other side wins material by force.
    LosesMaterial,
    /// Material could have been won.
    MissesMaterial,
    /// None of those can be shown, but the position is much worse.
    Ground,
}

/// A move that lost much.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<R: Playable> {
    /// How many moves were played before it.
    pub ply: usize,
    pub cost: Cost,
    /// The share of the point that it lost.
    pub loss: f32,
    pub better: Hint<R>,
    /// The best reply, and what follows for as long as it is forced or takes something.
    pub punishment: Vec<R::Move>,
}

/// What the computer makes of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review<R: Playable> {
    /// For the start, then after each move.
    pub standings: Vec<Standing>,
    /// In the order of play.
    pub mistakes: Vec<Mistake<R>>,
}

/// Looks back at the moves played, or gives `None` if `stop` was raised. `progress` is told the
/// share of the work that is done, from 0 to 1.
pub fn review<R: Playable>(
    game: &Game<R>,
    stop: &Stop,
    mut progress: impl FnMut(f32),
) -> Option<Review<R>> {
    let plies = game.moves().len();
    let nodes = (WHOLE_GAME / (plies as u64 + 1)).clamp(GLANCE / 10, GLANCE);
    let (mut standings, mut firsts) = (Vec::new(), Vec::new());
    for ply in 0..=plies {
        let then = until(game, ply);
        let line = Search::new(&then, Budget::nodes(nodes, stop)).best_line();
        let score = match (&line, then.status().ending()) {
            (_, Some(ending)) if ending.is_loss() => -WIN,
            (Some(line), None) => line.score,
            _ => DRAW,
        };
        standings.push(Standing::new::<R>(score, then.position().turn()));
        firsts.push(line.map(|line| line.first));
        progress(0.7 * (ply + 1) as f32 / (plies + 1) as f32);
        if stop.is_raised() {
            return None;
        }
    }

    let side_at = |ply: usize| game.positions()[ply].turn();
    let suspect = |ply: usize| {
        let first = firsts[ply].filter(|&first| first != game.moves()[ply])?;
        let drop = standings[ply].drop_to(standings[ply + 1], side_at(ply));
        Some((ply, loss(&game.positions()[ply], first, drop)))
            .filter(|&(_, loss)| loss >= MISTAKE * 0.7)
    };
    let suspects = worst((0..plies).filter_map(suspect).collect(), SUSPECTS, |&(ply, loss)| {
        (side_at(ply), loss)
    });
    let mut mistakes = Vec::new();
    for (done, &(ply, _)) in suspects.iter().enumerate() {
        mistakes.extend(study(game, ply, stop));
        progress(0.7 + 0.3 * (done + 1) as f32 / suspects.len() as f32);
    }
    let mut mistakes = worst(mistakes, KEPT, |mistake| (side_at(mistake.ply), mistake.loss));
    mistakes.sort_by_key(|mistake| mistake.ply);
    (!stop.is_raised()).then_some(Review { standings, mistakes })
}

/// The game as it stood after `ply` moves.
pub fn until<R: Playable>(game: &Game<R>, ply: usize) -> Game<R> {
    let mut game = game.clone();
    while game.moves().len() > ply {
        game.undo();
    }
    game
}

/// Of each side's items, the `count` with the greatest loss.
fn worst<T>(mut items: Vec<T>, count: usize, blame: impl Fn(&T) -> (Side, f32)) -> Vec<T> {
    items.sort_by(|a, b| blame(b).1.total_cmp(&blame(a).1));
    let mut kept = [0; 2];
    items.retain(|item| {
        let kept = &mut kept[blame(item).0 as usize];
        *kept += 1;
        *kept <= count
    });
    items
}

/// A win in one move that was passed over is worth showing, however far ahead the player stays.
fn loss<R: Playable>(position: &R, better: R::Move, drop: f32) -> f32 {
    if wins_at_once(position, better) { drop.max(MISTAKE) } else { drop }
}

/// Searches the move played at `ply` and the others apart, and describes it if it is a mistake.
fn study<R: Playable>(game: &Game<R>, ply: usize, stop: &Stop) -> Option<Mistake<R>> {
    let (then, mv) = (until(game, ply), game.moves()[ply]);
    let (position, side) = (then.position(), then.position().turn());
    let search = || Search::new(&then, Budget::nodes(STUDY, stop));
    let moves = position.moves();
    let played = search().best_among([mv])?;
    let better = search().best_among(moves.iter().copied().filter(|&other| other != mv))?;
    let drop = Standing::new::<R>(better.score, side)
        .drop_to(Standing::new::<R>(played.score, side), side);
    let loss = loss(position, better.first, drop);
    if loss < MISTAKE || played.score >= better.score {
        return None;
    }
    let after = until(game, ply + 1);
    let mut punishment = punishment(*after.position(), &played);
    let end = punishment.iter().fold(*after.position(), |now, &mv| now.after(mv));
    let cost = cost(position, &after, [&played, &better], lead(&end, side) - position.material());
    if !matches!(cost, Cost::AllowsWin { .. } | Cost::LosesMaterial) {
        punishment.truncate(1);
    }
    let better = Hint { mv: better.first, reason: reason(&then, &better) };
    Some(Mistake { ply, cost, loss, better, punishment })
}

/// What the move played in `position` cost. `change` is in material, by the end of its punishment.
fn cost<R: Playable>(
    position: &R,
    after: &Game<R>,
    [played, better]: [&Line<R>; 2],
    change: Score,
) -> Cost {
    let keeps_all = || (0..=4).all(|plies| secures(position, played.first, 0, plies));
    // The other side's first move is one ply further from the end than ours was.
    if let Some(moves) = moves_to_win(1 - played.score) {
        Cost::AllowsWin { moves }
    } else if after.status().ending().is_some() {
        Cost::Draws
    } else if moves_to_win(better.score).is_some() {
        Cost::MissesWin
    } else if change < 0 && (R::MUST_CAPTURE || !keeps_all()) {
        Cost::LosesMaterial
    } else if change <= 0 && secures(position, better.first, R::BLUNDER, 3) {
        Cost::MissesMaterial
    } else {
        Cost::Ground
    }
}

/// The part of `played` that shows its fault: all of a short forced win, or else up to the end of
/// the first series of captures that leaves the player poorer. Failing that, the reply alone.
fn punishment<R: Playable>(start: R, played: &Line<R>) -> Vec<R::Move> {
    let line = &played.rest;
    if is_decided(played.score) && played.score < 0 && line.len() <= LONGEST_PUNISHMENT {
        return line.clone();
    }
    let mut now = start;
    for (index, &mv) in line.iter().enumerate().take(LONGEST_PUNISHMENT) {
        now = now.after(mv);
        let is_settled = line.get(index + 1).is_none_or(|&next| now.gain(next) == 0);
        if is_settled && lead(&now, start.turn()) > start.material() {
            return line[..=index].to_vec();
        }
    }
    line.iter().copied().take(1).collect()
}
