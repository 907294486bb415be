//! The one trait that both games implement.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Deref, DerefMut};
use std::str::FromStr;

use smallvec::SmallVec;

use crate::{
    Check, Claim, Count, Entry, GameKind, HouseRules, Kind, Letters, Piece, Refusal, SetupError,
    Side, Square, Squares, Status,
};

/// What the rest of the crate needs from a position. Being private, it also seals [`Rules`].
pub trait Internals<M>: Sized {
    /// Why pointing at `squares`, two or more from a piece of the mover's, makes no legal move.
    fn why_not(&self, squares: &[Square]) -> Refusal;

    /// Why no move can involve `square`, whatever the position.
    fn unplayable(_square: Square) -> Option<Refusal> {
        None
    }

    /// Plays a move in place, which saves a copy when a game is replayed.
    fn advance(&mut self, mv: M);

    /// The position as its FEN would set it up.
    fn as_set_up(&self) -> Self;

    /// How this position stands, having been reached from `earlier` ones by `moves`.
    fn judge(&self, earlier: &[Self], moves: &[M], house: HouseRules) -> Status;

    /// The draws that can be claimed here, after the `earlier` positions.
    fn claims(&self, _earlier: &[Self]) -> Vec<Claim> {
        Vec::new()
    }
}

/// A position of chess or of draughts. [`Default`] is the start, and [`FromStr`] and [`Display`]
/// are FEN.
///
/// A method that takes a move expects one of this position's own. Any other move gives a
/// meaningless result, but no panic.
///
/// ```
/// use damier_rules::{Letters, Rules, chess, draughts};
///
/// fn first_moves<R: Rules>() -> Vec<String> {
///     let start = R::default();
///     start.moves().iter().map(|&mv| start.write_move(mv, Letters::English)).collect()
/// }
/// assert!(first_moves::<chess::Position>().contains(&"Nf3".into()));
/// assert!(first_moves::<draughts::Position>().contains(&"32-28".into()));
/// ```
pub trait Rules:
    Internals<Self::Move>
    + Copy
    + Default
    + Eq
    + Debug
    + Display
    + FromStr<Err = SetupError>
    + Send
    + Sync
    + 'static
{
    /// The game that this is a position of.
    const GAME: GameKind;

    /// A move, as the position generates it.
    type Move: Copy + Eq + Hash + Debug + Send + Sync + 'static;

    /// Sets up `pieces`. A chess king and rook on their home squares may castle.
    fn from_pieces(turn: Side, pieces: &[(Square, Piece)]) -> Result<Self, SetupError>;

    /// Reads a FEN that may lack its kings, as a teaching diagram does.
    fn diagram(fen: &str) -> Result<Self, SetupError> {
        fen.parse()
    }

    /// Whose turn it is.
    fn turn(&self) -> Side;

    /// The number of the move being played. It starts at 1 and rises once Black has moved.
    fn move_number(&self) -> u32;

    /// What stands on a square.
    fn piece_at(&self, at: Square) -> Option<Piece>;

    /// Every piece, with its square.
    fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Self::GAME.squares().iter().filter_map(|at| Some((at, self.piece_at(at)?)))
    }

    /// The legal moves, judged by the board alone: a drawn position still has them.
    fn moves(&self) -> MoveList<Self::Move>;

    /// The position after a move.
    #[must_use]
    fn after(&self, mv: Self::Move) -> Self;

    /// The same board with the other side to move, unless the side to move is in check.
    fn pass(&self) -> Option<Self>;

    /// The position after a null move in a record. It is [`pass`](Rules::pass), and counts as a
    /// ply in the move number and in chess's count of fifty moves.
    fn after_null(&self) -> Option<Self>;

    /// Where a move starts and where it ends.
    fn ends(mv: Self::Move) -> (Square, Square);

    /// The squares of the pieces that a move takes.
    fn taken(&self, mv: Self::Move) -> Squares;

    /// What the moving piece becomes, if it is promoted or crowned.
    fn becomes(&self, mv: Self::Move) -> Option<Kind>;

    /// Every series of squares that enters a move, each from the start square. The first is the
    /// way that the piece goes.
    fn routes(&self, mv: Self::Move) -> Vec<Vec<Square>>;

    /// The way that the piece goes: its start, then each landing.
    fn route(&self, mv: Self::Move) -> Vec<Square> {
        self.routes(mv).into_iter().next().unwrap_or_default()
    }

    /// What may surprise a beginner about a legal move.
    fn remark(&self, mv: Self::Move) -> Option<Remark>;

    /// Answers the squares that a player has pointed at so far.
    fn enter(&self, squares: &[Square]) -> Entry<Self::Move> {
        crate::entry::enter(self, squares)
    }

    /// Reads a move as people type it, or says which rule it breaks.
    fn read_move(&self, text: &str, letters: Letters) -> Result<Self::Move, Refusal>;

    /// Writes a move as a score sheet does: `Nf3`, `28x19`.
    fn write_move(&self, mv: Self::Move, letters: Letters) -> String;

    /// Writes a move for programs: English SAN, or the Hub protocol's `28x19x23`.
    fn write_exact(&self, mv: Self::Move) -> String;

    /// The pieces of `by` that attack `at`. In draughts: that could take the piece there, were
    /// it their turn.
    fn attackers(&self, at: Square, by: Side) -> Squares;

    /// The pieces among which the player must choose, because capturing is compulsory.
    fn obliged(&self) -> Squares {
        Squares::NONE
    }

    /// The check that the side to move is in, with the ways out.
    fn check(&self) -> Option<Check> {
        None
    }

    /// How the position stands by itself. Repetition needs a [`Game`](crate::Game).
    fn status(&self) -> Status {
        self.judge(&[], &[], HouseRules::default())
    }

    /// The move count, such as the 75-move rule's, that is nearest to drawing the game.
    fn count(&self) -> Count;

    /// Whether `side` would win if the other's time ran out. In chess it needs the material to
    /// mate, and a way through any locked pawns. Nothing is searched, so the answer is yes unless a
    /// win is provably impossible.
    fn can_win(&self, side: Side) -> bool;

    /// Whether the two count as the same position for repetition.
    fn repeats(&self, other: &Self) -> bool;

    /// A hash of what [`repeats`](Rules::repeats) compares.
    fn key(&self) -> u64;

    /// The number of series of `depth` legal moves.
    fn perft(&self, depth: u32) -> u64;
}

/// Something about a legal move that surprises beginners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A pawn takes another that has just passed it.
    EnPassant,
    /// The king castles, and a rook moves too.
    Castling {
        /// The rook's corner.
        rook_from: Square,
        /// The square that the king crosses.
        rook_to: Square,
    },
    /// A man captures toward its own side.
    BackwardCapture,
    /// A man lands on the far row in mid-capture, and stays a man.
    PassedFarRow,
}

/// How many times `position` has stood, counting itself, among the last `reach` of `earlier`.
pub(crate) fn occurrences<R: Rules>(position: &R, earlier: &[R], reach: u16) -> usize {
    let recent = earlier.iter().rev().take(usize::from(reach));
    1 + recent.filter(|other| position.repeats(other)).count()
}

/// More moves than any position of a real game has. A composed one may spill onto the heap.
const INLINE: usize = 128;

/// The legal moves of a position, held on the stack. It dereferences to a slice.
#[derive(Clone, Debug)]
pub struct MoveList<M>(pub(crate) SmallVec<[M; INLINE]>);

impl<M> MoveList<M> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        MoveList(SmallVec::new())
    }
}

impl<M> Deref for MoveList<M> {
    type Target = [M];

    #[inline(always)]
    fn deref(&self) -> &[M] {
        &self.0
    }
}

impl<M> DerefMut for MoveList<M> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [M] {
        &mut self.0
    }
}
