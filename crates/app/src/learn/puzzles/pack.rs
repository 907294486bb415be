//! The packed form of a set of puzzles, in which one can be chosen without unpacking any.
//!
//! A puzzle is a head of twenty bytes, then a body. Numbers have their low byte first.
//!
//! | Bytes | What they hold |
//! | --- | --- |
//! | 1 | The length of the body |
//! | 2 | The rating |
//! | 1 | The solver's moves if it is for beginners, and otherwise 0 |
//! | 8 | A bit for each topic that it is about: its motifs, and the piece that moves first |
//! | 8 | A bit for each that it needs |
//! | 1 | Who makes the opponent's move: 0 is White |
//! | 8 | A bit for each square that has a piece before that move |
//! | ½ a piece | Its place among the game's kinds, times two, plus one if it is Black's |
//! | 1 a move | The opponent's move and the solution, each as its place among the sorted legal moves |

use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_rules::{GameKind, Side};

use super::{Puzzle, Rating, Remarks, Topics, short_id};

/// One puzzle of a pack.
#[derive(Clone, Copy)]
pub struct Packed<'a> {
    pub rating: Rating,
    pub subjects: Topics,
    pub needs: Topics,
    game: GameKind,
    beginners_moves: u8,
    body: &'a [u8],
}

pub fn entries(game: GameKind, mut pack: &[u8]) -> impl Iterator<Item = Packed<'_>> {
    std::iter::from_fn(move || {
        let (&[length, low, high, beginners_moves], rest) = pack.split_first_chunk()?;
        let (subjects, rest) = rest.split_first_chunk()?;
        let (needs, rest) = rest.split_first_chunk()?;
        let body;
        (body, pack) = rest.split_at_checked(length.into())?;
        let [subjects, needs] = [subjects, needs].map(|&it| Topics(u64::from_le_bytes(it)));
        let rating = Rating::from_le_bytes([low, high]);
        Some(Packed { rating, subjects, needs, game, beginners_moves, body })
    })
}

impl Packed<'_> {
    /// It depends on the position and the moves alone.
    pub fn id(&self) -> String {
        short_id(self.body)
    }

    pub fn is_for_beginners(&self) -> bool {
        self.beginners_moves > 0
    }

    pub fn is_first_step(&self) -> bool {
        self.beginners_moves == 1
    }

    pub fn pattern(&self) -> Option<Motif> {
        self.subjects.pattern(self.game)
    }

    pub fn has(&self, motif: Motif) -> bool {
        self.subjects.has(motif)
    }

    pub fn unpack<R: Playable>(&self) -> Option<Puzzle<R>> {
        let (&[turn, ref taken @ ..], rest) = self.body.split_first_chunk::<9>()?;
        let taken = u64::from_le_bytes(*taken);
        let (codes, moves) = rest.split_at_checked(taken.count_ones().div_ceil(2) as usize)?;
        let codes = codes.iter().flat_map(|byte| [byte & 15, byte >> 4].map(usize::from));
        let squares = R::GAME.squares().iter().zip(0..).filter(|(_, bit)| taken >> bit & 1 == 1);
        let pieces = squares.zip(codes).map(|((at, _), code)| {
            Some((at, R::GAME.kinds().get(code / 2)?.of(Side::BOTH[code % 2])))
        });
        let pieces: Vec<_> = pieces.collect::<Option<_>>()?;
        let before = R::from_pieces(*Side::BOTH.get(usize::from(turn))?, &pieces).ok()?;

        let (mut position, mut line) = (before, Vec::new());
        for &place in moves {
            let mv = *sorted_moves(&position).get(usize::from(place))?;
            position = position.after(mv);
            line.push(mv);
        }
        let (&last, solution) = line.split_first()?;
        Some(Puzzle {
            id: self.id(),
            last_move: Some((before, last)),
            start: before.after(last),
            solution: solution.to_vec(),
            rating: self.rating,
            motifs: Motif::of(R::GAME).iter().copied().filter(|&motif| self.has(motif)).collect(),
            remarks: Remarks::default(),
        })
    }
}

/// The bytes of a puzzle, if it has a last move. Of the position before that move only the pieces
/// and the turn are kept.
pub fn packed<R: Playable>(puzzle: &Puzzle<R>) -> Option<Vec<u8>> {
    let (before, last) = puzzle.last_move?;
    let (mut taken, mut codes) = (0_u64, Vec::new());
    for (at, bit) in R::GAME.squares().iter().zip(0..) {
        if let Some(piece) = before.piece_at(at) {
            let kind = R::GAME.kinds().iter().position(|&kind| kind == piece.kind)?;
            taken |= 1 << bit;
            codes.push(2 * kind as u8 + piece.side as u8);
        }
    }
    let mut body = vec![before.turn() as u8];
    body.extend(taken.to_le_bytes());
    body.extend(codes.chunks(2).map(|pair| pair[0] | pair.get(1).map_or(0, |code| code << 4)));
    for (position, mv) in [(before, last)].into_iter().chain(puzzle.steps()) {
        body.push(sorted_moves(&position).iter().position(|&other| other == mv)?.try_into().ok()?);
    }
    let mover = puzzle.start.piece_at(R::ends(*puzzle.solution.first()?).0)?.kind;
    let subjects = puzzle.motifs.iter().copied().collect::<Topics>() | Topics::from_iter([mover]);
    let moves = if puzzle.is_for_beginners() { puzzle.moves() as u8 } else { 0 };
    let [low, high] = puzzle.rating.to_le_bytes();
    let head = [body.len().try_into().ok()?, low, high, moves];
    let topics = [subjects, Topics::needed_by(puzzle)].map(|it| it.0.to_le_bytes());
    Some([&head[..], topics.as_flattened(), &body].concat())
}

/// The legal moves, in an order that owes nothing to the way they are generated.
fn sorted_moves<R: Playable>(position: &R) -> Vec<R::Move> {
    let mut moves = position.moves().to_vec();
    moves.sort_by(|&a, &b| {
        let key = |mv| (R::ends(mv), position.becomes(mv));
        key(a).cmp(&key(b)).then_with(|| position.taken(a).iter().cmp(position.taken(b).iter()))
    });
    moves
}
