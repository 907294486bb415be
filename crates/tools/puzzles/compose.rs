//! Sets up the first steps, and the first shots of draughts. Games seldom have boards so bare, so a few pieces are put down at random
//! until one move stands out.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use damier_app::learn::puzzles::{FEW_PIECES, Puzzle, Rating, settled};
use damier_engine::advice::Motif;
use damier_engine::score::UNIT;
use damier_engine::{Playable, relative_rank};
use damier_rules::{Kind, Piece, Remark, Side, Square};
use fastrand::Rng;

use crate::finds::{self, Find};
use crate::solver::{Solver, wins};

/// Puzzles of one move and of two are rated below these, and counted in bands of so many points.
const HARDEST: [Rating; 2] = [700, 850];
const BAND: Rating = 50;
/// The most of one pattern in a band: in the two lowest, where a child stays longest, and above.
const LOWEST_SHARE: usize = 30;
const SHARE: usize = 12;
/// How many positions are searched for a rival of the move.
const CHECK: u64 = 24_000;

#[derive(clap::Args)]
pub struct Compose {
    /// The file of finds to write
    file: PathBuf,
    /// How many boards are set up
    #[arg(long)]
    boards: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The puzzles of one pattern in one band.
type Cell = (Rating, Motif);

impl Compose {
    pub fn run<R: Playable>(&self) -> Result<()> {
        let (mut rng, mut solver) = (Rng::with_seed(self.seed), Solver::new(CHECK));
        let (mut glance, mut text, mut seen) =
            (Solver::new(CHECK / 20), String::new(), HashSet::new());
        let mut cells: HashMap<Cell, Vec<Manner>> = HashMap::new();
        for number in 0..self.boards {
            let Some(find) = board::<R>(&mut rng).and_then(|it| candidate(it, &mut rng)) else {
                continue;
            };
            let is_shot = R::MUST_CAPTURE && find.start().after(find.solution[0]).is_forced();
            let find = if is_shot { glance.solve(find.before, find.last) } else { Some(find) };
            let Some(find) = find.filter(|it| it.moves() == 1 + usize::from(is_shot)) else {
                continue;
            };
            let puzzle = find.graded();
            let Some(pattern) =
                puzzle.pattern().filter(|_| puzzle.rating < HARDEST[find.moves() - 1])
            else {
                continue;
            };
            let (band, manner) = (puzzle.rating / BAND, Manner::of(&puzzle));
            let room = if band < 2 { LOWEST_SHARE } else { SHARE };
            let cell = cells.entry((band, pattern)).or_default();
            let is_wanted = cell.len() < room && manner.has_room(pattern, cell, room);
            let mut is_sound = || match is_shot {
                true => {
                    let again = solver.solve(find.before, find.last);
                    again.is_some_and(|it| it.solution == find.solution) && solver.is_advised(&find)
                }
                false => glance.stands_out(&find) && solver.stands_out(&find),
            };
            if is_wanted && is_sound() && seen.insert(puzzle.start.key()) {
                cell.push(manner);
                text += &finds::line(number, &find);
            }
        }
        Ok(fs::write(&self.file, text)?)
    }
}

/// How a first step is made, within its pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Manner {
    side: Side,
    mover: Option<Kind>,
    takes: bool,
}

impl Manner {
    fn of<R: Playable>(puzzle: &Puzzle<R>) -> Manner {
        let (start, mv) = (&puzzle.start, puzzle.solution[0]);
        let mover = start.piece_at(R::ends(mv).0).map(|piece| piece.kind);
        Manner { side: start.turn(), mover, takes: !start.taken(mv).is_empty() }
    }

    /// Whether neither a colour nor a kind of piece would take over a cell of so much `room`.
    fn has_room(self, pattern: Motif, cell: &[Manner], room: usize) -> bool {
        let alike = cell.iter().filter(|it| (it.mover, it.takes) == (self.mover, self.takes));
        let most = match (pattern, self.mover) {
            // The question would hide the point, or there would be none.
            (Motif::Pin, _) => 0,
            (Motif::Blockade, _) if self.takes => 0,
            (_, Some(Kind::FlyingKing)) => room / 6,
            (Motif::Promotion | Motif::Crowning, _) => room * 2 / 3,
            (_, Some(Kind::Man)) => room,
            _ => room / 3,
        };
        alike.count() < most && cell.iter().filter(|it| it.side == self.side).count() < room / 2
    }
}

/// A few pieces, with the opponent to move.
fn board<R: Playable>(rng: &mut Rng) -> Option<R> {
    // The barest boards are wanted most, and seldom have one best move.
    let most = if rng.bool() { 5 } else { FEW_PIECES };
    let count = rng.usize(4..=most) - usize::from(R::MUST_CAPTURE && rng.bool());
    let turn = Side::BOTH[rng.usize(..2)];
    let squares: Vec<Square> = R::GAME.squares().iter().collect();
    let middle = squares[rng.usize(..squares.len())];
    let mut pieces: Vec<(Square, Piece)> = Vec::new();
    for (kind, side) in kinds::<R>(count, rng).into_iter().zip([turn, !turn].into_iter().cycle()) {
        let may_advance = rng.u8(..5) == 0;
        let suits = |&at: &Square| {
            let row = relative_rank::<R>(at, side);
            pieces.iter().all(|&(other, _)| other != at)
                && match kind {
                    Kind::King => row <= if may_advance { 4 } else { 1 },
                    Kind::Pawn => (1..=if may_advance { 6 } else { 3 }).contains(&row),
                    // Men that stand far apart have nothing to do with each other.
                    Kind::Man => {
                        row <= if may_advance { 8 } else { 5 }
                            && at.distance(middle) <= 2 + count as u8 / 4
                    }
                    _ => true,
                }
        };
        let at = (0..100).map(|_| squares[rng.usize(..squares.len())]).find(suits)?;
        pieces.push((at, kind.of(side)));
    }
    pieces.iter().all(|it| could_arise(it, &pieces)).then_some(())?;
    R::from_pieces(turn, &pieces).ok().filter(|it| it.check().is_none())
}

/// Whether a side would have this piece beside its others, with no promotion.
fn could_arise(&(at, piece): &(Square, Piece), pieces: &[(Square, Piece)]) -> bool {
    let alike = pieces.iter().filter(|it| it.1 == piece);
    let shade = |at: Square| (at.file() + at.rank()) % 2;
    match piece.kind {
        Kind::Queen => alike.count() == 1,
        Kind::Bishop => alike.filter(|it| shade(it.0) == shade(at)).count() == 1,
        Kind::Rook | Kind::Knight => alike.count() <= 2,
        _ => true,
    }
}

/// In chess, a board has only some kinds of piece, so that there are puzzles for whoever knows few.
fn kinds<R: Playable>(count: usize, rng: &mut Rng) -> Vec<Kind> {
    use Kind::*;
    if R::MUST_CAPTURE {
        let kings = if rng.u8(..8) == 0 { rng.usize(1..=2) } else { 0 };
        return (0..count)
            .map(|place| if (1..=kings).contains(&place) { FlyingKing } else { Man })
            .collect();
    }
    let officers = [Rook, Bishop, Queen, Knight];
    let mut some: Vec<Kind> = officers.into_iter().filter(|_| rng.bool()).collect();
    some.extend(vec![
        Pawn;
        if some.is_empty() || rng.u8(..3) > 0 { some.len() + count / 4 } else { 0 }
    ]);
    let mut all = vec![King, King, officers[rng.usize(..4)]];
    all.extend((3..count).map(|_| some[rng.usize(..some.len())]));
    all
}

/// A move of the opponent's, and the answer that a count of material prefers to all others.
fn candidate<R: Playable>(before: R, rng: &mut Rng) -> Option<Find<R>> {
    let last = rng.choice(before.moves().iter().copied()).filter(|&mv| before.gain(mv) == 0)?;
    let start = Some(before.after(last)).filter(|it| it.status().ending().is_none())?;
    let moves = start.moves();
    let find = |mv| Some(Find { before, last, solution: vec![mv] });
    if let Some(&mate) = moves.iter().find(|&&mv| !R::MUST_CAPTURE && wins(&start, mv)) {
        return find(mate).filter(|_| start.material().abs() <= 10 * UNIT);
    }
    let mut worths: Vec<_> = moves.iter().map(|&mv| (settled(&start.after(mv)), mv)).collect();
    worths.sort_by_key(|&(theirs, _)| theirs);
    let (theirs, mv) = worths[0];
    let next = start.after(mv);
    let is_clear = worths.get(1).is_none_or(|second| second.0 - theirs >= R::BLUNDER);
    if R::MUST_CAPTURE && next.is_forced() {
        return find(mv).filter(|_| is_clear && !start.is_forced() && -theirs > start.material());
    }
    // Nothing is taken back, and the game is not drawn by it.
    let is_over = theirs == next.material() || wins(&start, mv);
    let goes_on = wins(&start, mv) || next.status().ending().is_none();
    find(mv)
        .filter(|_| is_clear && is_over && goes_on && start.remark(mv) != Some(Remark::EnPassant))
}
