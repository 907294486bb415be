//! What a puzzle needs its solver to know: how some pieces move, and some motifs.

use std::ops::{BitOr, BitOrAssign, Sub};

use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_rules::{GameKind, Kind, Square};

use super::{Puzzle, is_lost};
use crate::learn::course::{Course, Lesson};

/// Something that a lesson teaches, and a puzzle may need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Piece(Kind),
    Motif(Motif),
}

/// The pieces that have a lesson, with its id.
const PIECES: [(Kind, &str); 7] = [
    (Kind::Rook, "rook"),
    (Kind::Bishop, "bishop"),
    (Kind::Queen, "queen"),
    (Kind::King, "king"),
    (Kind::Knight, "knight"),
    (Kind::Pawn, "pawn"),
    (Kind::FlyingKing, "king-capture"),
];

impl Topic {
    pub fn all(game: GameKind) -> impl Iterator<Item = Topic> + Clone {
        let pieces = PIECES.into_iter().filter(move |(kind, _)| game.kinds().contains(kind));
        let motifs = Motif::of(game).iter().copied().map(Topic::Motif);
        pieces.map(|(kind, _)| Topic::Piece(kind)).chain(motifs)
    }

    /// The rules that easy puzzles can bring in, one at a time and in this order. Whoever has shown
    /// these is deemed to know all the rules but the flying king.
    pub const fn rules(game: GameKind) -> &'static [Topic] {
        use Topic::{Motif as M, Piece as P};
        match game {
            GameKind::Chess => &[
                P(Kind::Rook),
                P(Kind::Queen),
                P(Kind::Knight),
                P(Kind::Pawn),
                M(Motif::OutOfCheck),
                M(Motif::MateIn1),
                M(Motif::Promotion),
                P(Kind::Bishop),
                P(Kind::King),
            ],
            GameKind::Draughts => &[
                M(Motif::Capture),
                M(Motif::BackwardCapture),
                M(Motif::DoubleCapture),
                M(Motif::LongestCapture),
                M(Motif::Crowning),
            ],
        }
    }

    /// Its name in a log, by which the course also finds its lesson.
    pub fn id(self) -> &'static str {
        match self {
            Topic::Piece(kind) => PIECES.iter().find(|it| it.0 == kind).map_or("", |it| it.1),
            Topic::Motif(motif) => motif.id(),
        }
    }

    /// The index of the lesson that teaches it.
    pub fn lesson(self, game: GameKind) -> Option<usize> {
        Course::of(game).find(self.id())
    }

    const fn bit(self) -> u64 {
        match self {
            Topic::Piece(kind) => 1 << kind as u8,
            Topic::Motif(motif) => 1 << (8 + motif as u8),
        }
    }
}

/// A set of topics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Topics(pub(super) u64);

impl Topics {
    pub const NONE: Topics = Topics(0);

    /// Those of a game that have these ids.
    pub fn named(game: GameKind, ids: &[String]) -> Topics {
        Topic::all(game).filter(|topic| ids.iter().any(|id| id == topic.id())).collect()
    }

    /// What a lesson's own puzzles are about.
    pub fn of_lesson(game: GameKind, lesson: &Lesson) -> Topics {
        let taught = || [std::slice::from_ref(&lesson.id), &lesson.motifs].concat();
        Topics::named(game, &lesson.puzzles.clone().map_or_else(taught, |id| vec![id]))
    }

    /// What the solver of a puzzle must know.
    pub fn needed_by<R: Playable>(puzzle: &Puzzle<R>) -> Topics {
        let own = if R::MUST_CAPTURE { in_draughts(puzzle) } else { in_chess(puzzle) };
        // The question itself tells all that there is to a hanging piece.
        let pattern = puzzle.pattern().filter(|&motif| motif != Motif::HangingPiece);
        own | pattern.into_iter().collect()
    }

    /// The same, with what follows from knowing them: a queen moves as a rook and as a bishop.
    pub fn implied(self) -> Topics {
        let if_has = |topic, kinds: &[Kind]| -> Topics {
            kinds.iter().copied().filter(|_| self.has(topic)).collect()
        };
        self | if_has(Topic::Piece(Kind::Queen), &[Kind::Rook, Kind::Bishop])
            | if_has(Topic::Motif(Motif::OutOfCheck), &[Kind::King])
    }

    pub fn has(self, topic: impl Into<Topic>) -> bool {
        self.0 & topic.into().bit() != 0
    }

    pub fn meets(self, other: Topics) -> bool {
        self.0 & other.0 != 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self, game: GameKind) -> impl Iterator<Item = Topic> {
        Topic::all(game).filter(move |&topic| self.has(topic))
    }

    /// The most advanced of its motifs.
    pub fn pattern(self, game: GameKind) -> Option<Motif> {
        Motif::of(game).iter().copied().rfind(|&motif| self.has(motif))
    }
}

/// In a first step, a piece that is only there to be taken need not be known, nor a king at rest.
fn in_chess<R: Playable>(puzzle: &Puzzle<R>) -> Topics {
    let (start, is_simple) = (&puzzle.start, puzzle.is_first_step());
    let mate = puzzle.steps().last().is_some_and(|(now, mv)| is_lost(&now.after(mv)));
    let has_check = !is_simple || mate || start.check().is_some();
    let acts = |&(at, kind): &(_, Kind)| match kind {
        Kind::King => !has_check && at == R::ends(puzzle.solution[0]).0,
        _ => has_check || !start.taken(puzzle.solution[0]).contains(at),
    };
    let pieces = start.pieces().map(|(at, piece)| (at, piece.kind)).filter(acts);
    let promotes = puzzle.steps().any(|(now, mv)| now.becomes(mv).is_some());
    pieces.map(|(_, kind)| kind).collect::<Topics>()
        | those([
            (Motif::OutOfCheck, has_check),
            (Motif::MateIn1, mate),
            (Motif::Promotion, promotes),
        ])
}

/// Any kind of capture may come into a calculation, so only a first step needs less than all.
fn in_draughts<R: Playable>(puzzle: &Puzzle<R>) -> Topics {
    let (start, mv, is_simple) = (&puzzle.start, puzzle.solution[0], puzzle.is_first_step());
    let has_king = |position: &R| position.pieces().any(|(_, it)| it.kind == Kind::FlyingKing);
    let route = start.route(mv);
    let goes_back = |leg: &[Square]| {
        start.turn().pick(leg[1].rank() < leg[0].rank(), leg[1].rank() > leg[0].rank())
    };
    let is_choice = start.moves().len() > 1;
    let is_simple = is_simple && !(is_choice && start.is_forced());
    let rules = those([
        (Motif::Capture, true),
        (Motif::BackwardCapture, !is_simple || is_choice || route.windows(2).any(goes_back)),
        (Motif::DoubleCapture, !is_simple || start.taken(mv).len() > 1),
        (Motif::LongestCapture, !is_simple || puzzle.motifs.contains(&Motif::LongestCapture)),
        (Motif::Crowning, puzzle.steps().any(|(now, mv)| now.becomes(mv).is_some())),
        (Motif::Shot, puzzle.steps().skip(1).step_by(2).any(|(now, _)| now.is_forced())),
    ]);
    let flies = puzzle.steps().any(|(now, _)| has_king(&now));
    rules | flies.then_some(Kind::FlyingKing).into_iter().collect()
}

fn those<const N: usize>(motifs: [(Motif, bool); N]) -> Topics {
    motifs.into_iter().filter(|&(_, holds)| holds).map(|(motif, _)| motif).collect()
}

impl From<Kind> for Topic {
    fn from(kind: Kind) -> Topic {
        Topic::Piece(kind)
    }
}

impl From<Motif> for Topic {
    fn from(motif: Motif) -> Topic {
        Topic::Motif(motif)
    }
}

impl<T: Into<Topic>> FromIterator<T> for Topics {
    fn from_iter<I: IntoIterator<Item = T>>(topics: I) -> Topics {
        Topics(topics.into_iter().fold(0, |bits, topic| bits | topic.into().bit()))
    }
}

impl BitOr for Topics {
    type Output = Topics;

    fn bitor(self, other: Topics) -> Topics {
        Topics(self.0 | other.0)
    }
}

impl BitOrAssign for Topics {
    fn bitor_assign(&mut self, other: Topics) {
        self.0 |= other.0;
    }
}

impl Sub for Topics {
    type Output = Topics;

    fn sub(self, other: Topics) -> Topics {
        Topics(self.0 & !other.0)
    }
}
