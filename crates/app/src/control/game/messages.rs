//! What goes into a game, and what comes out of it.

use damier_engine::{EngineFault, Playable};
use damier_rules::{Refusal, Side, Square};

use crate::table::Stuck;

/// What a player wants, whichever key, click or word asks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent<M> {
    Move(M),
    /// What was entered makes no legal move.
    Refused(Refusal),
    /// A piece of either side is taken hold of.
    Touch(Square),
    Adjust,
    Undo,
    Redo,
    /// First the piece, then the move.
    Hint,
    /// Stops the clocks, or starts them again.
    Pause,
    /// Yes or no, to the question that is open or else to the offer of a draw.
    Answer(bool),
    OfferDraw(Side),
    /// Claims a draw as the game stands, or with the move that brings it about.
    Claim(Option<M>),
    Resign(Side),
    ToggleCoach(Side),
    /// Offers to turn the board, so that each player goes on with the other's position.
    Swap,
    /// After the end, shows the next of the game's moments.
    NextMoment,
    /// Plays the move if there is only one.
    OnlyMove,
    /// Shows the position after so many plies, or the game as it stands if it has no more. Nothing
    /// is undone, and the clocks run on. Any other intent comes back to the game.
    Look(usize),
}

/// What has come about.
#[derive(Clone, Debug)]
pub enum Effect<R: Playable> {
    Played {
        before: R,
        mv: R::Move,
        by_computer: bool,
    },
    Undone,
    Redone,
    /// The players or a clock have ended the game, or a draw has been offered.
    Changed,
    OfferDeclined,
    Swapped,
    /// The moments of the game have been found.
    Reviewed,
    /// The clocks have been stopped or started.
    Paused,
    /// The piece on this square has been picked up, and can move.
    Picked(Square),
    /// It cannot.
    Stuck(Square, Stuck),
    /// This enemy piece has been touched, and must be taken.
    MustTake(Square),
    Refused(Refusal),
    /// There is a new [`Question`](super::Question) to answer.
    Asked,
    /// The hint has been found, or has gone on to its second step.
    Hinted,
    /// The coach has found a threat against the player to move.
    Threatened,
    /// Another position is on show.
    Looked,
    LowTime(Side),
    Notice(Notice),
    /// An outside engine has not answered the offer of a draw.
    Failed(EngineFault),
}

/// An answer that changes nothing on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NothingToUndo,
    NothingToRedo,
    /// The other player has not agreed to an undo.
    MoveStands,
    /// A strict game allows no help.
    Strict,
    SeveralMoves,
    NoSwap,
    SidesKept,
    NoClock,
    NoOffer,
    NoClaim,
    /// A draw can be claimed only with a move, and the next one is taken as that.
    ClaimNeedsMove,
    ComputerPlaysOn,
    /// The game waits for an outside engine that has failed.
    EngineWaits,
    /// "I adjust" has been said.
    Adjusting,
}
