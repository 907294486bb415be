//! Words for files and for what the system refuses.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::{Lang, clean, msg, say};

/// A path, safe to show.
pub fn path(path: &Path) -> String {
    clean(&path.to_string_lossy())
}

/// The cause of a failed read or write, as a clause: "the disk is full".
pub fn cause(lang: Lang, error: &io::Error) -> String {
    let id = match error.kind() {
        ErrorKind::NotFound => msg!("cause-not-found"),
        ErrorKind::PermissionDenied => msg!("cause-permission-denied"),
        ErrorKind::ReadOnlyFilesystem => msg!("cause-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            msg!("cause-full")
        }
        ErrorKind::TimedOut => msg!("cause-too-slow"),
        ErrorKind::ResourceBusy => msg!("cause-busy"),
        ErrorKind::IsADirectory => msg!("cause-is-a-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => msg!("cause-not-a-folder"),
        _ => return clean(&error.to_string()),
    };
    say!(lang, id)
}

/// "FILE cannot be read: the cause."
pub fn unreadable(lang: Lang, file: &Path, error: &io::Error) -> String {
    say!(lang, "file-unreadable", file = path(file), cause = cause(lang, error))
}

/// "FILE cannot be written: the cause."
pub fn unwritable(lang: Lang, file: &Path, error: &io::Error) -> String {
    say!(lang, "file-unwritable", file = path(file), cause = cause(lang, error))
}
