//! A combination in words: its tactic, and what it wins.

use damier_engine::Playable;
use damier_engine::advice::{Combination, FoundTactic, MaterialGain, Placed, Prize, Tactic};
use damier_rules::{GameKind, Kind};

use crate::learn::puzzles::steps;
use crate::text::{Lang, names, say, sentences};

#[derive(Clone, Copy)]
pub enum Tense {
    Does,
    /// For a threat.
    Would,
}

/// "It is a fork: … White wins a rook." The combination starts in `position`.
pub fn told<R: Playable>(
    lang: Lang,
    position: &R,
    combination: &Combination<R>,
    tense: Tense,
) -> String {
    let named = combination.tactic.and_then(|FoundTactic { ply, tactic: it }| {
        let tactic = tactic(lang, R::GAME, it)?;
        Some(match ply {
            0 => say!(lang, "tactic-now", tactic = tactic),
            _ => say!(lang, "tactic-later", tactic = tactic),
        })
    });
    let named = named.or_else(|| aim(lang, position, combination));
    sentences([named, Some(prize(lang, position, combination, tense))])
}

/// The piece that a line goes on to take, if its first move takes nothing and the piece is there already.
fn aim<R: Playable>(lang: Lang, position: &R, combination: &Combination<R>) -> Option<String> {
    combination.worth().filter(|_| position.gain(combination.first()) == 0)?;
    let own = steps(position, &combination.line).step_by(2);
    let (before, mv) = own.max_by_key(|(before, mv)| before.gain(*mv))?;
    let taken = before.taken(mv);
    let at = taken.iter().next().filter(|_| taken.len() == 1)?;
    (position.piece_at(at) == before.piece_at(at))
        .then(|| say!(lang, "tactic-aim", piece = names::piece_on(lang, position, at)))
}

/// What the side to move in `position` wins.
pub fn prize<R: Playable>(
    lang: Lang,
    position: &R,
    combination: &Combination<R>,
    tense: Tense,
) -> String {
    let (side, game) = (names::side_id(position.turn()), R::GAME.id());
    let tense = match tense {
        Tense::Does => "does",
        Tense::Would => "would",
    };
    match &combination.prize {
        Prize::Game { moves } => {
            say!(lang, "prize-game", side = side, tense = tense, game = game, moves = *moves)
        }
        Prize::Material(it) if combination.takes_back => {
            say!(lang, "prize-back", side = side, gain = gain(lang, it))
        }
        Prize::Material(it) => {
            say!(lang, "prize-material", side = side, tense = tense, gain = gain(lang, it))
        }
    }
}

/// That there is something to win, with no word of how.
pub fn missed<R: Playable>(lang: Lang, combination: &Combination<R>) -> String {
    match &combination.prize {
        Prize::Game { moves } => {
            say!(lang, "warn-misses-game", game = R::GAME.id(), moves = *moves)
        }
        Prize::Material(it) if combination.takes_back => {
            say!(lang, "warn-misses-back", gain = gain(lang, it))
        }
        Prize::Material(it) => say!(lang, "warn-misses", gain = gain(lang, it)),
    }
}

/// "a rook and 2 pawns for a knight".
fn gain(lang: Lang, MaterialGain { takes, gives, promotions }: &MaterialGain) -> String {
    let new = |&kind: &Kind| {
        say!(lang, "prize-new", piece = names::kind(lang, kind), gender = names::gender(lang, kind))
    };
    let takes = names::all_of(lang, counted(lang, takes).chain(promotions.iter().map(new)));
    if gives.is_empty() {
        return takes;
    }
    say!(lang, "prize-for", takes = takes, gives = names::all_of(lang, counted(lang, gives)))
}

fn counted(lang: Lang, kinds: &[Kind]) -> impl Iterator<Item = String> {
    kinds.chunk_by(PartialEq::eq).map(move |alike| match *alike {
        [kind] => names::a(lang, kind),
        _ => {
            let (piece, kind) = (names::kind(lang, alike[0]), names::kind_id(alike[0]));
            say!(lang, "prize-several", count = alike.len(), piece = piece, kind = kind)
        }
    })
}

/// "a fork: the knight attacks the king and the rook at once". A plain mate has no sentence here,
/// since [`prize`] announces it.
pub fn tactic(lang: Lang, game: GameKind, tactic: Tactic) -> Option<String> {
    let the = |piece: Placed| names::the(lang, piece.kind);
    let on = |Placed { kind, at }| names::placed(lang, game, kind, at);
    Some(match tactic {
        Tactic::Mate { .. } => return None,
        Tactic::BackRankMate => say!(lang, "tactic-back-rank-mate"),
        Tactic::SmotheredMate => say!(lang, "tactic-smothered-mate"),
        Tactic::HangingPiece { piece } => say!(lang, "tactic-hanging-piece", piece = the(piece)),
        Tactic::Fork { by, targets: both @ [first, second] } => {
            let targets = if first.kind == second.kind {
                let (piece, kind) = (names::kind(lang, first.kind), names::kind_id(first.kind));
                say!(lang, "tactic-pair", piece = piece, kind = kind)
            } else {
                names::all_of(lang, both.map(the))
            };
            say!(lang, "tactic-fork", game = game.id(), by = the(by), targets = targets)
        }
        Tactic::Pin { pinned, behind } => {
            say!(lang, "tactic-pin", pinned = on(pinned), behind = the(behind))
        }
        Tactic::Skewer { front, behind } => {
            say!(lang, "tactic-skewer", front = the(front), behind = the(behind))
        }
        Tactic::DiscoveredAttack { by, target } => {
            say!(lang, "tactic-discovered-attack", by = the(by), target = the(target))
        }
        Tactic::DoubleCheck => say!(lang, "tactic-double-check"),
        Tactic::TrappedPiece { piece } => say!(lang, "tactic-trapped-piece", piece = on(piece)),
        Tactic::CapturingDefender { defender, defended } => {
            say!(
                lang,
                "tactic-capturing-defender",
                defender = the(defender),
                defended = the(defended)
            )
        }
        Tactic::Deflection { defender, from } => {
            say!(
                lang,
                "tactic-deflection",
                defender = the(defender),
                square = game.square_name(from)
            )
        }
        Tactic::Attraction { piece, to } => {
            say!(lang, "tactic-attraction", piece = the(piece), square = game.square_name(to))
        }
        Tactic::Sacrifice { piece } => say!(lang, "tactic-sacrifice", piece = the(piece)),
        Tactic::Promotion => say!(lang, "tactic-promotion"),
        Tactic::Shot { gives, takes } if takes <= gives => {
            say!(lang, "tactic-shot-at-king", gives = gives)
        }
        Tactic::Shot { gives, takes } => say!(lang, "tactic-shot", gives = gives, takes = takes),
        Tactic::KingShot { gives, takes } => {
            say!(lang, "tactic-king-shot", gives = gives, takes = takes)
        }
        Tactic::BigCapture { takes } => say!(lang, "tactic-big-capture", takes = takes),
        Tactic::BackwardCapture => say!(lang, "tactic-backward-capture"),
        Tactic::MajorityRule => say!(lang, "tactic-majority-rule"),
        Tactic::FreeMove => say!(lang, "tactic-free-move"),
        Tactic::Breakthrough { man } => {
            say!(lang, "tactic-breakthrough", square = game.square_name(man.at))
        }
        Tactic::TrappedKing => say!(lang, "tactic-trapped-king"),
        Tactic::Blockade => say!(lang, "tactic-blockade"),
    })
}
