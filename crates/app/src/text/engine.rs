//! What is said of an engine that gives no answer.

use damier_engine::Fault;

use super::{Lang, clean, say, system};

pub fn fault(lang: Lang, fault: &Fault) -> String {
    match fault {
        Fault::Launch(path, kind) => {
            let cause = system::cause(lang, &(*kind).into());
            say!(lang, "engine-launch", engine = system::path(path), cause = cause)
        }
        Fault::Protocol => say!(lang, "engine-protocol"),
        Fault::Timeout => say!(lang, "engine-timeout"),
        Fault::Exited => say!(lang, "engine-exited"),
        Fault::IllegalMove(text) => say!(lang, "engine-illegal-move", mv = clean(text)),
    }
}

/// Why a game cannot go on: its engine has failed, or has not been named since it was saved.
pub fn absence(lang: Lang, cause: Option<&Fault>) -> String {
    let cause = cause.map_or_else(|| say!(lang, "engine-unnamed"), |cause| fault(lang, cause));
    format!("{cause} {}", say!(lang, "engine-game-kept"))
}
