//! What the computer says to help: hints, and the coach's warnings.

use damier_rules::Rules;

use super::{Lang, names, say};
use crate::computer::coach::Warning;
use crate::computer::{Hint, Playable, Reason};

/// The first step of a hint: which piece to look at.
pub fn hint_piece<R: Playable>(lang: Lang, position: &R, hint: &Hint<R>) -> String {
    say!(lang, "advice-piece", piece = names::piece_on(lang, position, R::ends(hint.mv).0))
}

/// The second step of a hint: the move, and its reason if it has one.
pub fn hint_move<R: Playable>(lang: Lang, position: &R, hint: &Hint<R>) -> String {
    let advice = say!(lang, "advice-move", mv = position.write_move(hint.mv, lang.letters()));
    match hint.reason {
        Some(why) => format!("{advice} {}", reason(lang, position, why)),
        None => advice,
    }
}

/// Why a move in `position` is good, as a sentence about the move.
pub fn reason<R: Rules>(lang: Lang, position: &R, reason: Reason) -> String {
    let game = R::GAME.id();
    let piece = |at| names::piece_on(lang, position, at);
    match reason {
        Reason::Wins { moves: 1 } => say!(lang, "advice-wins-now", game = game),
        Reason::Wins { moves } => say!(lang, "advice-wins", game = game, moves = moves),
        Reason::OnlyMove => say!(lang, "advice-only-move"),
        Reason::Draws => say!(lang, "advice-draws"),
        Reason::Combination { takes, gives } => {
            say!(lang, "advice-combination", takes = takes, gives = gives)
        }
        Reason::WinsPiece { at } => say!(lang, "advice-wins-piece", piece = piece(at)),
        Reason::Forks { targets: [a, b] } if a == b => {
            say!(lang, "advice-forks-pair", piece = names::kind(lang, a))
        }
        Reason::Forks { targets } => {
            let targets = names::all_of(lang, targets.map(|kind| names::the(lang, kind)));
            say!(lang, "advice-forks", targets = targets)
        }
        Reason::Promotes { kind } => {
            say!(lang, "advice-promotes", game = game, piece = names::a(lang, kind))
        }
        Reason::WinsMaterial => say!(lang, "advice-wins-material"),
        Reason::StopsWin => say!(lang, "advice-stops-win", game = game),
        Reason::Saves { at } => say!(lang, "advice-saves", piece = piece(at)),
        Reason::LeavesCheck => say!(lang, "advice-leaves-check"),
        Reason::Castles => say!(lang, "advice-castles"),
    }
}

/// What is wrong with playing `mv` in `position`. The "are you sure?" is the caller's.
pub fn warning<R: Playable>(lang: Lang, position: &R, mv: R::Move, warning: &Warning<R>) -> String {
    let next = position.after(mv);
    let played = position.write_move(mv, lang.letters());
    let written = |reply| next.write_move(reply, lang.letters());
    match *warning {
        Warning::AllowsWin { reply } => {
            say!(lang, "warn-allows-win", game = R::GAME.id(), mv = played, reply = written(reply))
        }
        Warning::Stalemates => say!(lang, "warn-stalemates", mv = played),
        Warning::Hangs { at, reply } => {
            let taker = names::piece_on(lang, &next, R::ends(reply).0);
            let piece = names::piece_on(lang, &next, at);
            say!(lang, "warn-hangs", mv = played, taker = taker, piece = piece)
        }
        Warning::GivesAway { gives, takes, reply } => {
            let reply = written(reply);
            say!(lang, "warn-gives-away", mv = played, reply = reply, gives = gives, takes = takes)
        }
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::{Game, Kind, Letters, chess};

    use super::*;
    use crate::computer::coach;

    #[test]
    fn every_reason_is_a_sentence_in_both_languages() {
        let position = chess::Position::default();
        let at = chess::Position::GAME.square("d1").unwrap();
        let reasons = [
            Reason::Wins { moves: 1 },
            Reason::Wins { moves: 3 },
            Reason::OnlyMove,
            Reason::Draws,
            Reason::Combination { takes: 3, gives: 1 },
            Reason::WinsPiece { at },
            Reason::Forks { targets: [Kind::King, Kind::Rook] },
            Reason::Forks { targets: [Kind::Rook; 2] },
            Reason::Promotes { kind: Kind::Queen },
            Reason::WinsMaterial,
            Reason::StopsWin,
            Reason::Saves { at },
            Reason::LeavesCheck,
            Reason::Castles,
        ];
        for (lang, why) in Lang::ALL.into_iter().flat_map(|lang| reasons.map(|why| (lang, why))) {
            let sentence = reason(lang, &position, why);
            assert!(sentence.ends_with(['.', '!']) && !sentence.contains('{'), "{sentence}");
        }
    }

    #[test]
    fn a_warning_names_the_pieces_where_they_will_stand() {
        let mut game = Game::<chess::Position>::default();
        for text in ["e4", "e5", "Nf3"] {
            game.play_text(text, Letters::English).unwrap();
        }
        let mv = game.position().read_move("Qh4", Letters::English).unwrap();
        assert_eq!(
            warning(Lang::Fr, game.position(), mv, &coach::warning(&game, mv).unwrap()),
            "Après Dh4, le cavalier en f3 peut prendre la dame en h4."
        );
    }
}
