//! Why a move is good, in words.

use damier_engine::Playable;
use damier_engine::advice::{Combination, Placed, Purpose, Reason};
use damier_rules::GameKind;

use super::combination::{Tense, prize};
use super::{about_move, outcome};
use crate::text::{Lang, msg, names, say};

/// Why `mv` is good in `position`.
pub fn reason<R: Playable>(lang: Lang, position: &R, mv: R::Move, reason: &Reason<R>) -> String {
    let on = |piece: &Placed| names::piece_on(lang, position, piece.at);
    // A threat is played with the turn passed.
    let threat = |sentence, position: &R, combination: &Combination<R>| {
        let passed = position.pass().unwrap_or(*position);
        let first = about_move(lang, sentence, &passed, combination.first());
        format!("{first} {}", prize(lang, &passed, &combination.prize, Tense::Would))
    };
    match reason {
        Reason::Wins(combination) => outcome(lang, position, combination),
        Reason::ReachesGoal { moves } => say!(lang, "small-reaches-goal", moves = *moves),
        Reason::StopsGoal => say!(lang, "small-stops-goal"),
        Reason::NearsGoal => say!(lang, "small-nears-goal"),
        Reason::OnlyMove => say!(lang, "reason-only-move"),
        Reason::Draws => say!(lang, "reason-draws"),
        Reason::TakesBack(piece) => {
            say!(lang, "reason-takes-back", piece = names::the(lang, piece.kind))
        }
        Reason::Trades => say!(lang, "reason-trades"),
        Reason::LeavesCheck => say!(lang, "reason-leaves-check"),
        Reason::Escapes(piece) => {
            say!(lang, "reason-escapes", piece = names::the(lang, piece.kind))
        }
        Reason::Protects(piece) => say!(lang, "reason-protects", piece = on(piece)),
        Reason::Parries(combination) => threat(msg!("reason-parries"), position, combination),
        Reason::Threatens(combination) => {
            threat(msg!("reason-threatens"), &position.after(mv), combination)
        }
        Reason::Quiet(it) => purpose(lang, R::GAME, *it),
    }
}

pub fn purpose(lang: Lang, game: GameKind, purpose: Purpose) -> String {
    let on = |Placed { kind, at }| names::placed(lang, game, kind, at);
    let game = game.id();
    match purpose {
        Purpose::Promotes(kind) => {
            say!(lang, "purpose-promotes", game = game, piece = names::a(lang, kind))
        }
        Purpose::Castles => say!(lang, "purpose-castles"),
        Purpose::Develops => say!(lang, "purpose-develops"),
        Purpose::TakesCentre => say!(lang, "purpose-takes-centre"),
        Purpose::Runs => say!(lang, "purpose-runs", game = game),
        Purpose::OpenFile => say!(lang, "purpose-open-file"),
        Purpose::GivesAir => say!(lang, "purpose-gives-air"),
        Purpose::KingJoins => say!(lang, "purpose-king-joins"),
        Purpose::Attacks(piece) => say!(lang, "purpose-attacks", piece = on(piece)),
        Purpose::Supports(piece) => say!(lang, "purpose-supports", game = game, piece = on(piece)),
        Purpose::MakesRoom(piece) => say!(lang, "purpose-makes-room", piece = on(piece)),
        Purpose::Checks => say!(lang, "purpose-checks"),
        Purpose::Confines => say!(lang, "purpose-confines"),
        Purpose::Activates { before, after } => {
            say!(lang, "purpose-activates", before = before, after = after)
        }
        Purpose::LongDiagonal => say!(lang, "purpose-long-diagonal"),
        Purpose::BringsUp => say!(lang, "purpose-brings-up"),
        Purpose::GainsGround => say!(lang, "purpose-gains-ground"),
        Purpose::Centralises => say!(lang, "purpose-centralises"),
    }
}
