//! What there is to practise.

use damier_record::with_rules;
use damier_rules::{GameKind, Kind, Side};

use super::recipe::Recipe;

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
