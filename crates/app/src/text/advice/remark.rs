//! A remark as programs get it: its sentences, beside the claim that they are made from.

use damier_engine::Playable;
use damier_engine::advice::{Combination, Hint, Motif, Reason, Threats, Warning};
use damier_engine::score::{Score, UNIT};

use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Hint,
    Threat,
    /// The move allows something.
    Loses,
    /// The move passes over something.
    Misses,
}

impl RemarkKind {
    /// Its name for programs.
    pub const fn id(self) -> &'static str {
        match self {
            RemarkKind::Hint => "hint",
            RemarkKind::Threat => "threat",
            RemarkKind::Loses => "loses",
            RemarkKind::Misses => "misses",
        }
    }
}

pub struct Remark<R: Playable> {
    pub kind: RemarkKind,
    pub text: String,
    /// Where the line starts.
    pub start: R,
    /// The moves up to the end of what the text claims.
    pub line: Vec<R::Move>,
    /// The pawns or men that the text says are won over the line, net.
    pub gain: Option<Score>,
    /// The motif that the text names.
    pub motif: Option<Motif>,
}

impl<R: Playable> Remark<R> {
    pub fn of_hint(lang: Lang, position: &R, hint: &Hint<R>) -> Self {
        let text = super::hint_move(lang, position, hint);
        Remark::for_move(RemarkKind::Hint, text, position, hint.mv, hint.reason.as_ref())
    }

    pub fn of_threat(lang: Lang, position: &R, threats: &Threats<R>) -> Option<Self> {
        let (text, worst) = (super::threat(lang, position, threats)?, threats.worst.as_ref()?);
        Some(Remark::new(RemarkKind::Threat, text, &position.pass()?, &worst.line).naming(worst))
    }

    pub fn of_warning(lang: Lang, position: &R, mv: R::Move, warning: &Warning<R>) -> Self {
        let text = super::warning(lang, position, mv, warning);
        let remark = match warning.missed() {
            Some(line) => Remark::new(RemarkKind::Misses, text, position, line),
            None => Remark::against_move(text, position, mv, warning.punishment()),
        };
        match warning {
            Warning::Allows(combination) => remark.naming(combination),
            // The motif would give the move away.
            Warning::Misses(it) => Remark { motif: None, ..remark.naming(it) },
            _ => remark,
        }
    }

    fn new(kind: RemarkKind, text: String, start: &R, line: &[R::Move]) -> Self {
        Remark { kind, text, start: *start, line: line.to_vec(), gain: None, motif: None }
    }

    /// For a `text` that gives the reason for `mv`.
    pub(in crate::text) fn for_move(
        kind: RemarkKind,
        text: String,
        start: &R,
        mv: R::Move,
        reason: Option<&Reason<R>>,
    ) -> Self {
        let remark = Remark::new(kind, text, start, reason.and_then(Reason::line).unwrap_or(&[mv]));
        match reason {
            Some(Reason::Wins(combination)) => remark.naming(combination),
            _ => remark,
        }
    }

    /// For a `text` that tells what follows `mv`.
    pub(in crate::text) fn against_move(
        text: String,
        start: &R,
        mv: R::Move,
        punishment: &[R::Move],
    ) -> Self {
        Remark::new(RemarkKind::Loses, text, start, &[&[mv], punishment].concat())
    }

    /// The same, where the text names the prize and the tactic of a combination.
    pub(in crate::text) fn naming(self, combination: &Combination<R>) -> Self {
        let motif = combination.tactic.and_then(|it| it.tactic.motif());
        Remark { gain: combination.worth().map(|worth| worth / UNIT), motif, ..self }
    }
}
