//! What the reader makes of real and of broken files, and what the writer makes of records.

mod faults;
mod files;
mod index;
mod letters;
mod limits;
mod loose;
mod moves;
mod positions;
mod splicing;
mod unpacking;
mod writing;

use super::{AnyRecord, Cause, Doubt, Fault, Reader};

fn read(file: impl AsRef<[u8]>) -> Vec<Result<AnyRecord, Fault>> {
    Reader::new(file.as_ref()).collect()
}

#[track_caller]
fn only(file: impl AsRef<[u8]>) -> AnyRecord {
    let [game] = read(file).try_into().unwrap();
    game.unwrap()
}

/// The standard text of a record's moves, on one line.
fn movetext(record: &AnyRecord) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

/// The standard moves of a file's only game.
#[track_caller]
fn moves(file: &str) -> String {
    movetext(&only(file))
}

/// Each game's standard moves, or the line of its fault.
fn outline(file: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |game: Result<AnyRecord, Fault>| match game {
        Ok(record) => movetext(&record),
        Err(fault) => format!("game {} fails on line {}", fault.game, fault.line),
    };
    read(file).into_iter().map(describe).collect()
}

#[track_caller]
fn cause(file: impl AsRef<[u8]>) -> Cause {
    *read(file).remove(0).unwrap_err().cause
}

/// What is doubted of a file's first game, whether it is checked or built.
#[track_caller]
fn doubts(file: impl AsRef<[u8]>) -> Vec<Doubt> {
    let mut reader = Reader::new(file.as_ref());
    let raw = reader.next_raw().unwrap();
    let warnings = raw.summary().unwrap().warnings;
    assert_eq!(raw.read().unwrap().warnings, warnings);
    warnings.into_iter().map(|warning| warning.doubt).collect()
}
