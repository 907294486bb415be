//! What there is to practise.

use damier_rules::{GameKind, Kind, Rules};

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

    /// Every drill that is about one page of the rulebook.
    pub fn all<R: Rules>() -> Vec<Topic> {
        let pieces = R::GAME.kinds().iter().map(|&kind| Topic::Reach(Some(kind)));
        let refusals = Recipe::<R>::all().into_iter().map(|recipe| Topic::Legal(Some(recipe.rule)));
        let all = Topic::menu(R::GAME).into_iter().chain(pieces).chain(refusals);
        all.filter(|topic| topic.rule().is_some()).collect()
    }

    /// The drill for a page of the rulebook, if it has one.
    pub fn of_rule<R: Rules>(id: &str) -> Option<Topic> {
        Topic::all::<R>().into_iter().find(|topic| topic.rule() == Some(id))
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
