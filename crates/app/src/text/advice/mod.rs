//! What the adviser says: hints, threats and the coach's warnings. It names pieces and squares, so
//! that nobody has to read notation to follow it.

mod combination;
mod remark;

use combination::Tense;
pub use combination::tactic;
use damier_engine::Playable;
use damier_engine::advice::{Combination, Hint, Motif, Placed, Purpose, Reason, Threats, Warning};
use damier_rules::{Ending, GameKind, Rules, Status};
pub use remark::{Remark, RemarkKind};

use super::{Lang, Msg, capitalised, msg, names, say, sentences};
use crate::learn::puzzles::steps;

/// "Fork": a title.
pub fn motif(lang: Lang, game: GameKind, motif: Motif) -> String {
    say!(lang, "motif-name", motif = motif.id(), game = game.id())
}

/// The first step of a hint: which piece to look at.
pub fn hint_piece<R: Playable>(lang: Lang, position: &R, hint: &Hint<R>) -> String {
    say!(lang, "advice-piece", piece = names::piece_on(lang, position, R::ends(hint.mv).0))
}

/// The second step of a hint: the move, and its reason if it has one.
pub fn hint_move<R: Playable>(lang: Lang, position: &R, hint: &Hint<R>) -> String {
    let advice = say!(lang, "advice-move", mv = super::moves::told(lang, position, hint.mv));
    sentences([Some(advice), hint.reason.as_ref().map(|why| reason(lang, position, hint.mv, why))])
}

/// What is wrong with playing `mv` in `position`. The "are you sure?" is the caller's.
pub fn warning<R: Playable>(lang: Lang, position: &R, mv: R::Move, warning: &Warning<R>) -> String {
    let next = position.after(mv);
    let allows = |reply| about_move(lang, msg!("warn-allows"), &next, reply);
    match warning {
        Warning::Allows(it) => format!("{} {}", allows(it.first()), outcome(lang, &next, it)),
        Warning::Loses { reply } => format!("{} {}", allows(*reply), say!(lang, "warn-loses")),
        Warning::Worsens { reply } => {
            sentences([reply.map(allows), Some(say!(lang, "warn-worsens"))])
        }
        Warning::Misses(it) => combination::missed(lang, it),
        Warning::MissesRescue { allowed, .. } => {
            let (first, prize) = (allows(allowed.first()), prize(lang, &next, allowed));
            format!("{first} {prize} {}", say!(lang, "warn-misses-capture"))
        }
        Warning::MissesCapture { .. } => say!(lang, "warn-misses-capture"),
        Warning::MissesWin { .. } => say!(lang, "warn-misses-win"),
        Warning::AllowsClaim => say!(lang, "warn-allows-claim"),
        Warning::InSmallGame { punishment, is_lost } => {
            let end = match punishment[..] {
                _ if !is_lost => msg!("small-costly"),
                [_] => msg!("small-lost-at-once"),
                _ => msg!("small-lost"),
            };
            sentences([punishment.first().map(|&reply| allows(reply)), Some(say!(lang, end))])
        }
        Warning::Draws(Ending::Stalemate) => say!(lang, "warn-stalemates"),
        Warning::Draws(_) => say!(lang, "warn-draws"),
    }
}

/// The worst threat against the side to move in `position`, if there is one.
pub fn threat<R: Playable>(lang: Lang, position: &R, threats: &Threats<R>) -> Option<String> {
    let (worst, passed) = (threats.worst.as_ref()?, position.pass()?);
    let wish = about_move(lang, msg!("warn-threat"), &passed, worst.first());
    Some(format!("{wish} {}", combination::told(lang, &passed, worst, Tense::Would)))
}

/// The tactic of a combination that starts in `position`, and what it wins.
pub fn outcome<R: Playable>(lang: Lang, position: &R, combination: &Combination<R>) -> String {
    combination::told(lang, position, combination, Tense::Does)
}

/// What a combination that starts in `position` wins.
pub fn prize<R: Playable>(lang: Lang, position: &R, combination: &Combination<R>) -> String {
    combination::prize(lang, position, combination, Tense::Does)
}

/// The tactic of a combination, if it is the move at `ply` that begins it.
pub fn tactic_at<R: Playable>(
    lang: Lang,
    combination: &Combination<R>,
    ply: usize,
) -> Option<String> {
    let found = combination.tactic.filter(|found| found.ply == ply)?;
    Some(say!(lang, "tactic-now", tactic = combination::tactic(lang, R::GAME, found.tactic)?))
}

/// "The knight on f3 takes the queen on h4.": one move of a line, as it is played on the board.
pub fn played<R: Rules>(lang: Lang, position: &R, mv: R::Move) -> String {
    let piece = capitalised(&names::piece_on(lang, position, R::ends(mv).0));
    say!(
        lang,
        "action-played",
        piece = piece,
        action = action(lang, position, mv, VerbForm::Finite)
    )
}

/// A line from `position`, move by move, for a player who has no board. A single move needs none.
pub fn line<R: Rules>(lang: Lang, position: &R, moves: &[R::Move]) -> Option<String> {
    let steps = steps(position, moves).map(|(at, mv)| Some(super::moves::announced(lang, &at, mv)));
    (moves.len() > 1).then(|| say!(lang, "warn-line", moves = sentences(steps)))
}

/// A sentence that takes a move's `$piece`, and its `$action` as an infinitive.
pub(super) fn about_move<R: Rules>(lang: Lang, sentence: Msg, position: &R, mv: R::Move) -> String {
    let piece = names::piece_on(lang, position, R::ends(mv).0);
    say!(lang, sentence, piece = piece, action = action(lang, position, mv, VerbForm::Infinitive))
}

#[derive(Clone, Copy)]
enum VerbForm {
    /// "take the queen".
    Infinitive,
    /// "takes the queen".
    Finite,
}

fn action<R: Rules>(lang: Lang, position: &R, mv: R::Move, form: VerbForm) -> String {
    let form = match form {
        VerbForm::Infinitive => "to",
        VerbForm::Finite => "does",
    };
    let taken = position.taken(mv);
    let action = if let Some(at) = taken.iter().next() {
        let piece = names::piece_on(lang, position, at);
        say!(lang, "action-takes", form = form, piece = piece, count = taken.len())
    } else if matches!(position.remark(mv), Some(damier_rules::Remark::Castling { .. })) {
        say!(lang, "action-castles", form = form)
    } else {
        say!(lang, "action-goes", form = form, square = R::GAME.square_name(R::ends(mv).1))
    };
    match position.after(mv).status() {
        Status::Check => say!(lang, "action-checks", action = action),
        _ => action,
    }
}

/// Why `mv` is good in `position`.
pub fn reason<R: Playable>(lang: Lang, position: &R, mv: R::Move, reason: &Reason<R>) -> String {
    let on = |piece: &Placed| names::piece_on(lang, position, piece.at);
    // The line of a threat starts from the position after a pass.
    let threat = |sentence, position: &R, combination: &Combination<R>| {
        let passed = position.pass().unwrap_or(*position);
        let first = about_move(lang, sentence, &passed, combination.first());
        format!("{first} {}", combination::prize(lang, &passed, combination, Tense::Would))
    };
    match reason {
        Reason::Wins(combination) => outcome(lang, position, combination),
        Reason::ReachesGoal { moves } => say!(lang, "small-reaches-goal", moves = *moves),
        Reason::StopsGoal => say!(lang, "small-stops-goal"),
        Reason::NearsGoal => say!(lang, "small-nears-goal"),
        Reason::OnlyMove => say!(lang, "reason-only-move"),
        Reason::OnlyGoodMove => say!(lang, "reason-only-good-move"),
        Reason::Draws => say!(lang, "reason-draws"),
        Reason::TakesBack(piece) => {
            say!(lang, "reason-takes-back", piece = names::the(lang, piece.kind))
        }
        Reason::Trades(_) => say!(lang, "reason-trades", game = R::GAME.id()),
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

fn purpose(lang: Lang, game: GameKind, purpose: Purpose) -> String {
    let on = |Placed { kind, at }| names::placed(lang, game, kind, at);
    let (name, game) = (|at| game.square_name(at), game.id());
    match purpose {
        Purpose::Promotes(kind) => {
            say!(lang, "purpose-promotes", game = game, piece = names::a(lang, kind))
        }
        Purpose::Castles => say!(lang, "purpose-castles"),
        Purpose::Develops => say!(lang, "purpose-develops"),
        Purpose::TakesCentre => say!(lang, "purpose-takes-centre", game = game),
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
        Purpose::Formation(row) => {
            say!(lang, "purpose-formation", squares = names::all_of(lang, row.map(name)))
        }
        Purpose::LeavesEdge => say!(lang, "purpose-leaves-edge"),
        Purpose::KeepsBackRow(men) => say!(lang, "purpose-keeps-back-row", men = men),
        Purpose::BringsUp => say!(lang, "purpose-brings-up"),
        Purpose::Centralises => say!(lang, "purpose-centralises"),
    }
}

#[cfg(test)]
mod tests;
