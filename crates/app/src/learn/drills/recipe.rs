//! How to find a move that breaks one rule, and a legal move that looks like it.

use damier_engine::Playable;
use damier_rules::{GameKind, Kind, Letters, Square};

use super::playout::Playout;
use super::{chess, draughts};
use crate::learn::Tried;

/// Moves that a beginner might try in a position. The referee then sorts them.
pub type Tries<R> = fn(&R) -> Vec<Tried>;

/// What it takes to ask "is this legal, and why not?" about one rule.
pub struct Recipe<R: Playable> {
    pub rule: &'static str,
    /// Rules to offer beside it, which none of its faulty moves breaks.
    pub decoys: [&'static str; 2],
    pub faulty: Tries<R>,
    pub legal: Tries<R>,
    pub playout: Playout<R>,
}

impl<R: Playable> Recipe<R> {
    pub fn new(
        rule: &'static str,
        decoys: [&'static str; 2],
        faulty: Tries<R>,
        legal: Tries<R>,
    ) -> Self {
        Recipe { rule, decoys, faulty, legal, playout: Playout::ordinary() }
    }

    pub fn played(self, playout: Playout<R>) -> Self {
        Recipe { playout, ..self }
    }

    pub fn of(rule: &str) -> Option<Recipe<R>> {
        Recipe::all().into_iter().find(|recipe| recipe.rule == rule)
    }

    /// One for every refusal of the game.
    pub fn all() -> Vec<Recipe<R>> {
        let mut recipes = match R::GAME {
            GameKind::Chess => chess::recipes(),
            GameKind::Draughts => draughts::recipes(),
        };
        recipes.extend([
            Recipe::new("not-your-piece", ["empty-square", "game-over"], out_of_turn, any_move),
            Recipe::new("empty-square", ["not-your-piece", "game-over"], from_nowhere, any_move),
            Recipe::new("touch-move", ["not-your-piece", "empty-square"], touching, touching),
            Recipe::new("unreadable", ["ambiguous", "not-your-piece"], off_the_board, typed),
            Recipe::new("game-over", ["not-your-piece", "empty-square"], too_late, last_resort)
                .played(Playout::to_the_end()),
        ]);
        recipes
    }
}

/// The square so many files to the right of `at` and ranks ahead of it, for the side to move.
pub fn beyond<R: Playable>(position: &R, at: Square, (right, ahead): (i8, i8)) -> Option<Square> {
    let sign = position.turn().pick(1, -1);
    let file = at.file().checked_add_signed(right * sign)?;
    let rank = at.rank().checked_add_signed(ahead * sign)?;
    Square::new(file, rank).filter(|_| file.max(rank) < R::GAME.size())
}

/// The squares of the mover's pieces of these `kinds`.
pub fn own<R: Playable>(position: &R, kinds: &[Kind]) -> Vec<Square> {
    let is_wanted = |side, kind| side == position.turn() && kinds.contains(&kind);
    position.pieces().filter(|(_, it)| is_wanted(it.side, it.kind)).map(|(at, _)| at).collect()
}

/// Each of the mover's pieces of these `kinds` making each of `leaps`, where `keep` agrees.
pub fn leaps<R: Playable>(
    position: &R,
    kinds: &[Kind],
    leaps: &[(i8, i8)],
    keep: impl Fn(Square, Square) -> bool,
) -> Vec<Tried> {
    let mut tries = Vec::new();
    for from in own(position, kinds) {
        let targets = leaps.iter().filter_map(|&leap| beyond(position, from, leap));
        tries.extend(targets.filter(|&to| keep(from, to)).map(|to| Tried::Pointed(vec![from, to])));
    }
    tries
}

/// The legal moves that `keep` accepts, as a player points at them.
pub fn moves<R: Playable>(position: &R, keep: impl Fn(R::Move) -> bool) -> Vec<Tried> {
    let moves = position.moves();
    moves.iter().filter(|&&mv| keep(mv)).map(|&mv| Tried::Pointed(position.route(mv))).collect()
}

/// What kind of piece makes a move.
pub fn mover<R: Playable>(position: &R, mv: R::Move) -> Option<Kind> {
    position.piece_at(R::ends(mv).0).map(|piece| piece.kind)
}

pub fn is_empty<R: Playable>(position: &R, at: Square) -> bool {
    position.piece_at(at).is_none()
}

pub fn is_own<R: Playable>(position: &R, at: Square) -> bool {
    position.piece_at(at).is_some_and(|piece| piece.side == position.turn())
}

pub fn any_move<R: Playable>(position: &R) -> Vec<Tried> {
    moves(position, |_| true)
}

pub fn captures<R: Playable>(position: &R) -> Vec<Tried> {
    moves(position, |mv| !position.taken(mv).is_empty())
}

/// The eight squares around one.
pub const AROUND: [(i8, i8); 8] =
    [(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)];

fn out_of_turn<R: Playable>(position: &R) -> Vec<Tried> {
    position.pass().as_ref().map(any_move).unwrap_or_default()
}

/// A legal move, begun from where it should end.
fn from_nowhere<R: Playable>(position: &R) -> Vec<Tried> {
    let onward = |&mv: &R::Move| {
        let (from, to) = R::ends(mv);
        let file = (2 * to.file()).checked_sub(from.file())?;
        let next = Square::new(file, (2 * to.rank()).checked_sub(from.rank())?)?;
        (R::GAME.is_playable(next) && is_empty(position, next))
            .then(|| Tried::Pointed(vec![to, next]))
    };
    position.moves().iter().filter_map(onward).collect()
}

/// Each piece is touched, then a legal move is played: with it, or with another.
fn touching<R: Playable>(position: &R) -> Vec<Tried> {
    let moves = position.moves();
    let pieces = own(position, R::GAME.kinds()).into_iter().zip(moves.iter().rev());
    let touch = |piece, mv| Tried::Touched { piece, route: position.route(mv) };
    pieces.flat_map(|(piece, &mv)| [touch(piece, mv), touch(R::ends(mv).0, mv)]).collect()
}

fn typed<R: Playable>(position: &R) -> Vec<Tried> {
    let write = |&mv| Tried::Typed(position.write_move(mv, Letters::English));
    position.moves().iter().map(write).collect()
}

/// A legal move, with its last square replaced by one that the board lacks.
fn off_the_board<R: Playable>(position: &R) -> Vec<Tried> {
    let mut tries = Vec::new();
    for &mv in position.moves().iter() {
        let text = position.write_move(mv, Letters::English);
        let name = R::GAME.square_name(R::ends(mv).1);
        let (Some(head), Some((first, rest))) =
            (text.strip_suffix(&name), name.split_at_checked(1))
        else {
            continue;
        };
        let absent = match R::GAME {
            GameKind::Chess => [format!("{first}9"), format!("j{rest}")],
            GameKind::Draughts => [format!("5{rest}"), format!("6{rest}")],
        };
        tries.extend(absent.map(|name| Tried::Typed(format!("{head}{name}"))));
    }
    tries
}

/// A step by a player who has no move left.
fn too_late<R: Playable>(position: &R) -> Vec<Tried> {
    if position.perft(1) > 0 {
        return Vec::new();
    }
    let is_free = |_, to| R::GAME.is_playable(to) && is_empty(position, to);
    leaps(position, &[Kind::King, Kind::Man, Kind::FlyingKing], &AROUND, is_free)
}

/// The only move of a player who is nearly beaten.
fn last_resort<R: Playable>(position: &R) -> Vec<Tried> {
    let is_cornered = position.perft(1) == 1 && position.obliged().is_empty();
    if is_cornered { any_move(position) } else { Vec::new() }
}
