//! A pair's next game, and their page.

use damier_record::with_rules;
use fastrand::Rng;

use super::Route;
use super::new_game::NewGameForm;
use crate::control::Services;
use crate::people::{Pair, PairGame};
use crate::table::Odds;
use crate::text::{Lang, clean, names, odds, say};

/// The board, with their clocks, coach and odds, and the colours swapped.
pub fn play(pair: &Pair, services: &Services, lang: Lang, rng: &mut Rng) -> Route {
    with_rules!(pair.game, R => NewGameForm::<R>::for_pair(pair, services).play(None, lang, rng))
}

pub fn page(pair: &Pair) -> Route {
    Route::Pair(pair.game, pair.cards.each_ref().map(|card| card.id))
}

/// "Papa 3 – 2 Zoé". Each name goes through `fit`, which may shorten it.
pub fn scoreboard(pair: &Pair, lang: Lang, fit: impl Fn(&str) -> String) -> String {
    let ([first, second], [a, b]) = (names_of(pair).map(|name| fit(&name)), pair.score().wins);
    say!(lang, "pair-score", first = first, second = second, a = a, b = b)
}

/// "Papa and Zoé".
pub fn title(pair: &Pair, lang: Lang) -> String {
    names::all_of(lang, names_of(pair))
}

fn names_of(pair: &Pair) -> [String; 2] {
    pair.cards.each_ref().map(|card| clean(&card.name))
}

/// Their games at one of the two, and the odds of each.
pub struct PairPage {
    pub pair: Pair,
    pub games: Vec<PairGame>,
    /// The odds that would make their next game even.
    fair: Option<Odds>,
}

impl PairPage {
    pub fn open(pair: Pair) -> PairPage {
        PairPage { games: pair.games(), fair: pair.fair_odds(), pair }
    }

    pub fn title(&self, lang: Lang) -> String {
        format!("{} · {}", title(&self.pair, lang), names::game(lang, self.pair.game))
    }

    /// The number of games, and how to make the next one even.
    pub fn standing(&self, lang: Lang) -> String {
        let (score, names) = (self.pair.score(), names_of(&self.pair));
        let games = score.wins[0] + score.wins[1] + score.draws;
        let count = say!(lang, "pair-games", games = games, draws = score.draws);
        let fair = self.fair.map(|fair| match fair {
            Odds::EVEN => say!(lang, "pair-even"),
            _ => say!(lang, "pair-fair", odds = odds::given(lang, self.pair.game, fair, &names)),
        });
        crate::text::sentences([Some(count), fair])
    }

    /// Whose odds are plotted, and the steps that they gave in each game.
    pub fn curve(&self, lang: Lang) -> (String, Vec<(jiff::civil::Date, u16)>) {
        let total: i32 = self.games.iter().map(|game| i32::from(game.odds.step())).sum();
        let step = |game: &PairGame| if total < 0 { -game.odds } else { game.odds }.step().max(0);
        let name = names_of(&self.pair)[usize::from(total < 0)].clone();
        let curve = self.games.iter().map(|game| (game.day, step(game) as u16));
        (say!(lang, "pair-curve", name = name), curve.collect())
    }

    /// A game's result and its odds.
    pub fn row(&self, game: &PairGame, lang: Lang) -> [String; 2] {
        let names = names_of(&self.pair);
        let result = match game.won {
            Some(won) => say!(lang, "pair-won", name = names[usize::from(!won)].as_str()),
            None => say!(lang, "status-draw"),
        };
        let odds = match game.odds {
            Odds::EVEN => say!(lang, "pair-no-odds"),
            given => odds::given(lang, self.pair.game, given, &names),
        };
        [result, odds]
    }
}
