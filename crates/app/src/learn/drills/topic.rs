//! What there is to practise, and what a learner needs to.

use damier_record::with_rules;
use damier_rules::{GameKind, Kind, Side};
use jiff::civil::Date;

use super::recipe::Recipe;
use crate::store::progress::GameProgress;

/// A kind of drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Get out of check.
    Escape,
    /// May I castle?
    Castling,
    EnPassant,
    MateOrStalemate,
    MateInOne,
    LongestCapture,
    /// Will it be crowned?
    Crowning,
    /// The names or numbers of the squares.
    Squares,
    /// Where can this piece go? It is of this kind, if one is named.
    Reach(Option<Kind>),
    /// Is this legal, and why not? It is about this refusal, if one is named.
    Legal(Option<&'static str>),
}

impl Topic {
    /// The drills that a game's menu offers.
    pub fn menu(game: GameKind) -> Vec<Topic> {
        use Topic::*;
        let own: &[Topic] = match game {
            GameKind::Chess => &[Escape, Castling, EnPassant, MateOrStalemate, MateInOne],
            GameKind::Draughts => &[LongestCapture, Crowning],
        };
        [&[Squares, Reach(None), Legal(None)], own].concat()
    }

    /// The drill for a page of a game's rulebook, if it has one.
    pub fn of_rule(game: GameKind, id: &str) -> Option<Topic> {
        let pieces = game.kinds().iter().map(|&kind| Topic::Reach(Some(kind)));
        let refusal = with_rules!(game, R => Recipe::<R>::of(id).map(|recipe| recipe.rule));
        let mut all = Topic::menu(game).into_iter().chain(pieces).chain([Topic::Legal(refusal)]);
        all.find(|topic| topic.rule() == Some(id))
    }

    /// The page of the rulebook that it is about, unless it ranges over several.
    pub fn rule(self) -> Option<&'static str> {
        Some(match self {
            Topic::Escape => "check",
            Topic::Castling => "castling",
            Topic::EnPassant => "en-passant",
            Topic::MateOrStalemate => "stalemate",
            Topic::MateInOne => "checkmate",
            Topic::LongestCapture => "multiple-capture",
            Topic::Crowning => "crowning",
            Topic::Squares => "notation",
            Topic::Reach(kind) => match kind? {
                Kind::Pawn => "pawn",
                Kind::Knight => "knight",
                Kind::Bishop => "bishop",
                Kind::Rook => "rook",
                Kind::Queen => "queen",
                Kind::Man => "man",
                Kind::King | Kind::FlyingKing => "king",
            },
            Topic::Legal(rule) => rule?,
        })
    }
}

/// What a round asks.
#[derive(Clone)]
pub enum Plan {
    /// A few questions for this side, then back to where the learner came from.
    Short(Topic, Side),
    /// Round after round.
    Endless(Topic),
    /// A few questions on each of the first of these.
    Weak(Vec<Topic>),
}

/// Refusals that come from a stray click or key as often as from not knowing the rule.
const SLIPS: [&str; 5] =
    ["unreadable", "empty-square", "not-your-piece", "light-square", "game-over"];
/// How many of one slip make it a weak rule.
const HABIT: u32 = 3;

/// The drills on a learner's weak rules, and when each is due.
pub struct Weak {
    /// Those that are due, the rule most often broken first.
    pub due: Vec<Topic>,
    /// The others, each with the days until it is due, the soonest first.
    pub later: Vec<(i32, Topic)>,
}

impl Weak {
    /// A round on the rules that are due, or else on those that soon will be.
    pub fn plan(&self) -> Plan {
        let later = self.later.iter().map(|&(_, topic)| topic);
        Plan::Weak(if self.due.is_empty() { later.collect() } else { self.due.clone() })
    }

    pub fn of(record: &GameProgress, game: GameKind, today: Date) -> Weak {
        let topic = |id: &str| {
            let rule = record.rules.get(id)?;
            let is_weak = !SLIPS.contains(&id) || rule.wrong > 0 || rule.refusals >= HABIT;
            Topic::of_rule(game, id).filter(|_| is_weak)
        };
        let waiting = record.rules.iter().filter_map(|(id, rule)| {
            let days = today.until(rule.due.filter(|&due| due > today)?).ok()?.get_days();
            Some((days, topic(id)?))
        });
        let mut later: Vec<_> = waiting.collect();
        later.sort_by_key(|&(days, _)| days);
        Weak { due: record.due(today).into_iter().filter_map(topic).collect(), later }
    }
}
