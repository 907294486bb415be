//! What goes into a study, and what comes out of it.

use std::io;
use std::path::PathBuf;

use damier_engine::EngineFault;
use damier_record::Cause;
use damier_record::tree::{Motion, NodeId};

use super::{Edit, FindingStep};
use crate::store::original::Unwritten;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent<M> {
    Go(Motion),
    Edit(Edit<M>),
    /// Cancels an edit that was being typed, but keeps it in the history: undo then makes it.
    Abandon(Edit<M>),
    Undo,
    Redo,
    Show(Option<Aid>),
    /// Goes through the look back's findings.
    Step(FindingStep),
    /// Saves the copy although nothing has been edited.
    SaveCopy,
    /// Writes the study to a new file, in the folder that the program was started in.
    Export,
    /// Replaces the game in the file that was opened.
    WriteBack,
}

/// What the computer does beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Evaluation,
    LookBack,
}

#[derive(Debug)]
pub enum Effect {
    Moved {
        from: NodeId,
    },
    /// The edit was not made, since the game could not have been read again.
    Refused(Cause),
    /// Something was abandoned that undo brings back.
    Abandoned,
    /// A strict game is not analysed before it is over.
    Strict,
    /// Nor is a small game, which the engine would judge as a whole one.
    SmallGame,
    NothingToUndo,
    NothingToRedo,
    /// The look back has finished, so it is time for [`annotate`](super::StudyControl::annotate).
    Reviewed,
    /// The analyst has failed, and its aid has been put away.
    Failed(EngineFault),
    /// The new file in `folder`, or why there is none.
    Exported {
        folder: PathBuf,
        copy: io::Result<PathBuf>,
    },
    Written(PathBuf),
    /// The file is as it was. `is_copy_saved` tells whether the disk has taken the copy.
    Unwritten {
        file: PathBuf,
        why: Unwritten,
        is_copy_saved: bool,
    },
}
