//! What is said of an engine that gives no answer.

use damier_engine::EngineFault;

use super::{Lang, clean, say, system};

pub fn fault(lang: Lang, fault: &EngineFault) -> String {
    match fault {
        EngineFault::Launch(path, kind) => {
            let cause = system::cause(lang, &(*kind).into());
            say!(lang, "engine-launch", engine = system::path(path), cause = cause)
        }
        EngineFault::Protocol => say!(lang, "engine-protocol"),
        EngineFault::Timeout => say!(lang, "engine-timeout"),
        EngineFault::Exited => say!(lang, "engine-exited"),
        EngineFault::IllegalMove(text) => say!(lang, "engine-illegal-move", mv = clean(text)),
    }
}

/// Why a game cannot go on: its engine has failed, or has not been named since it was saved.
pub fn absence(lang: Lang, cause: Option<&EngineFault>) -> String {
    let cause = cause.map_or_else(|| say!(lang, "engine-unnamed"), |cause| fault(lang, cause));
    format!("{cause} {}", say!(lang, "engine-game-kept"))
}
