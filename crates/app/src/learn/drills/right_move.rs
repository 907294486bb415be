//! Practice after a refusal: the right move is asked for, on a board with few pieces.
//!
//! A position in which a move breaks the rule is found as for any drill. Pieces are then taken off it, for
//! as long as the same move is refused for the same reason.

use damier_engine::Playable;
use damier_rules::{Game, HouseRules, Kind, Letters, Piece, Refusal, Side, Square};
use fastrand::Rng;

use super::castling::LOST;
use super::recipe::Recipe;
use crate::learn::exchange::settled;
use crate::learn::{Challenge, Goal, Task, Tried};

/// The most pieces on the board, by how many questions have gone well.
const SIZES: [usize; 4] = [4, 8, 14, 40];
/// How many positions are tried before the smallest so far is accepted. A few rules need a fifth piece.
const TRIES: usize = 24;
/// The rules that every legal move illustrates, so that no arrow is needed.
const DUTIES: [&str; 5] =
    ["must-capture", "must-capture-most", "capture-unfinished", "jump-twice", "still-in-check"];

/// A task on `rule` for `side`, for a learner who has got so many `right`.
pub(super) fn task<R: Playable>(
    rule: &'static str,
    side: Side,
    right: usize,
    rng: &mut Rng,
) -> Task<R> {
    let most = SIZES[right.min(SIZES.len() - 1)];
    let size = |task: &Task<R>| task.position().pieces().count();
    let mut best = thinned(rule, side, most, rng);
    for _ in 1..TRIES {
        if size(&best) <= most {
            break;
        }
        best = std::cmp::min_by_key(best, thinned(rule, side, most, rng), size);
    }
    best
}

fn thinned<R: Playable>(rule: &'static str, side: Side, most: usize, rng: &mut Rng) -> Task<R> {
    loop {
        let (position, tried) = search::<R>(rule, side, rng);
        let pose = |pieces: &[(Square, Piece)]| pose(arrange(rule, side, pieces)?, rule, &tried);
        let mut pieces: Vec<_> = position.pieces().collect();
        let Some(mut task) = pose(&pieces) else { continue };
        rng.shuffle(&mut pieces);
        // A piece that is needed now may be spared once another has gone.
        for spare in pieces.repeat(2) {
            let fewer: Vec<_> = pieces.iter().copied().filter(|&it| it != spare).collect();
            let is_wanted = pieces.len() > most && fewer.len() < pieces.len();
            if let Some(smaller) = is_wanted.then(|| pose(&fewer)).flatten() {
                (pieces, task) = (fewer, smaller);
            }
        }
        return task;
    }
}

/// A position with `side` to move, and a move that breaks `rule` in it. For a game that is over,
/// it is the position from which `side` ends it.
fn search<R: Playable>(rule: &'static str, side: Side, rng: &mut Rng) -> (R, Tried) {
    let recipe = Recipe::<R>::of(rule).expect("a topic names only the refusals of its own game");
    let is_over = rule == Refusal::GameOver.id();
    let (mut game, tried) = recipe.playout.search(rng, |position, rng| {
        let is_ours = (position.turn() == side) != is_over;
        let mut tries = if is_ours { (recipe.faulty)(position) } else { Vec::new() };
        rng.shuffle(&mut tries);
        tries.into_iter().find(|tried| refusal(position, rule, tried).is_some())
    });
    if is_over {
        game.undo();
    }
    (*game.position(), tried)
}

fn refusal<R: Playable>(position: &R, rule: &str, tried: &Tried) -> Option<Refusal> {
    tried.refusal(position, Letters::English).filter(|refusal| refusal.id() == rule)
}

/// A game that goes on, with these pieces.
fn arrange<R: Playable>(rule: &str, side: Side, pieces: &[(Square, Piece)]) -> Option<R> {
    let mut position = R::from_pieces(side, pieces).ok()?;
    if rule == LOST {
        // A FEN that stops after the turn grants no castling.
        let fen = position.to_string();
        position = fen.split(' ').take(2).collect::<Vec<_>>().join(" ").parse().ok()?;
    }
    let has_rival = pieces.iter().any(|(_, piece)| piece.side != side);
    (has_rival && position.status().ending().is_none()).then_some(position)
}

/// The task that asks for the right move in place of `tried`, if there is one.
fn pose<R: Playable>(position: R, rule: &str, tried: &Tried) -> Option<Task<R>> {
    let mut arrows = Vec::new();
    let goal = match (refusal(&position, rule, tried), tried) {
        _ if rule == Refusal::GameOver.id() => Goal::Win,
        (None, _) => return None,
        _ if DUTIES.contains(&rule) => Goal::AnyMove,
        (_, &Tried::Touched { piece, .. }) => Goal::Touched(piece),
        (Some(refusal), Tried::Typed(_)) => written(&position, &refusal)?,
        (_, Tried::Pointed(route)) => {
            let wrong = (*route.first()?, *route.last()?);
            let (from, to) = rival(&position, wrong)?;
            arrows = vec![wrong.min((from, to)), wrong.max((from, to))];
            Goal::Arrow(from, to)
        }
    };
    let game = Game::new(position, HouseRules::default());
    goal.move_that_meets(&game, &position)?;
    Some(Task { arrows, ..Task::after(game, Challenge::in_one(goal)) })
}

/// What to ask of someone whose typed move was refused.
fn written<R: Playable>(position: &R, refusal: &Refusal) -> Option<Goal> {
    let moves = position.moves();
    let ends: Vec<_> = moves.iter().map(|&mv| R::ends(mv)).collect();
    let named = |&(from, to): &(Square, Square)| Goal::Move(from, to);
    match refusal {
        Refusal::Ambiguous { .. } if !position.obliged().is_empty() => Some(Goal::AnyMove),
        Refusal::Ambiguous { squares, .. } => {
            let twins = || ends.iter().filter(|it| squares.contains(it.0));
            twins().find(|one| twins().any(|other| other.0 != one.0 && other.1 == one.1)).map(named)
        }
        Refusal::Unreadable => ends.first().map(named),
        _ => Some(Goal::Promote(Some(Kind::Queen))),
    }
}

/// A legal move to draw beside the `wrong` one: a sound one, by the same piece if it has any, and
/// with an arrow that stands apart.
fn rival<R: Playable>(position: &R, wrong: (Square, Square)) -> Option<(Square, Square)> {
    let covered = |(from, to): (Square, Square)| from.between(to).chain([to]);
    let is_apart = |ends| !covered(ends).any(|at| covered(wrong).any(|other| other == at));
    let is_plain = |mv| position.becomes(mv).is_none() && position.route(mv).len() == 2;
    let is_sound = |mv| -settled(&position.after(mv)) >= position.material();
    let mut moves = position.moves().to_vec();
    moves.retain(|&mv| is_plain(mv) && is_apart(R::ends(mv)));
    moves.sort_by_key(|&mv| R::ends(mv).0 != wrong.0);
    moves.into_iter().find(|&mv| is_sound(mv)).map(R::ends)
}
