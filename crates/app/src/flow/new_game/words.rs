//! The rows of the new-game form and their values, in words.

use damier_engine::{Level, Playable};

use super::{Item, NewGameForm, Value};
use crate::table::Odds;
use crate::text::{self, Lang, Msg, clean, msg, names, say};

impl<R: Playable> NewGameForm<R> {
    pub fn title(&self, lang: Lang) -> String {
        say!(lang, "new-title", game = names::game(lang, R::GAME))
    }

    pub fn label(&self, item: Item, lang: Lang) -> String {
        match item {
            Item::Name(seat) => say!(lang, "new-player", number = seat + 1),
            _ => say!(lang, item.words().0),
        }
    }

    /// The sentence about a row. A rating would mean nothing to those who play the first few levels.
    pub fn about(&self, item: Item, lang: Lang) -> String {
        match self.value(item) {
            Some(Value::Opponent(None) | Value::Engine) => {
                text::sentences([item.words().1, msg!("new-levels")].map(|id| Some(say!(lang, id))))
            }
            Some(Value::Opponent(Some(level))) => {
                // Those of draughts have been measured only against each other.
                let rated = (level.get() > 3 && !Self::IS_DRAUGHTS).then(|| {
                    let rating = R::rating(level).to_string();
                    if level <= Level::LAST_HUMAN {
                        say!(lang, "engine-rating-people", rating = rating)
                    } else {
                        say!(lang, "engine-rating", rating = rating)
                    }
                });
                let advice = if self.first.even_level(R::GAME) == Some(level) {
                    say!(lang, "new-even-level")
                } else {
                    say!(lang, "new-levels")
                };
                text::sentences([rated, Some(advice)])
            }
            Some(Value::Fair) => {
                let names = self.names.each_ref().map(|name| clean(name));
                let now = self.fair_odds.filter(|&odds| odds != Odds::EVEN);
                let now = now.map(|odds| text::odds::given(lang, R::GAME, odds, &names) + ".");
                text::sentences([now, Some(say!(lang, "odds-fair-about"))])
            }
            _ => say!(lang, item.words().1),
        }
    }

    /// Whether the value is a level that the first player has beaten.
    pub fn is_beaten(&self, value: Value) -> bool {
        matches!(value, Value::Opponent(Some(level)) if self.first.of(R::GAME).has_beaten(level))
    }

    /// A value in words. Each name in it goes through `fit`, which may shorten it.
    pub fn words(&self, value: Value, lang: Lang, fit: impl Fn(&str) -> String) -> String {
        let player = |seat: usize| match self.names[seat].as_str() {
            _ if seat == 1 && self.level.is_some() => say!(lang, "new-the-computer"),
            "" => self.label(Item::Name(seat), lang),
            name => fit(name),
        };
        match value {
            Value::Opponent(None) => say!(lang, "new-a-person"),
            Value::Opponent(Some(level)) => say!(lang, "ladder-rung", level = level.get()),
            Value::Engine => {
                let name = fit(&clean(self.engine.as_deref().unwrap_or_default()));
                say!(lang, "engine-opponent", name = name)
            }
            Value::White(seat) => seat.map_or_else(|| say!(lang, "new-lots"), player),
            Value::Odds(Odds::EVEN) => say!(lang, "new-no-handicap"),
            Value::Odds(odds) => {
                let (player, odds) = (
                    player(usize::from(odds < Odds::EVEN)),
                    text::odds::short(lang, R::GAME, odds),
                );
                say!(lang, "odds-given", player = player, odds = odds)
            }
            Value::Fair => say!(lang, "odds-fair"),
            Value::Clock(None) => say!(lang, "new-no-clock"),
            Value::SecondClock(None) => say!(lang, "new-same-time"),
            Value::Clock(Some(clock)) | Value::SecondClock(Some(clock)) => {
                text::table::time_control(lang, clock)
            }
            Value::Coach([false, false]) => say!(lang, "new-nobody"),
            Value::Coach([true, true]) => say!(lang, "new-both"),
            Value::Coach([_, second]) => player(second.into()),
            Value::TouchMove(is_on) | Value::Strict(is_on) | Value::Shuffle(is_on) => {
                say!(lang, if is_on { msg!("switch-on") } else { msg!("switch-off") })
            }
        }
    }
}

impl Item {
    /// Its label, and the sentence about it.
    fn words(self) -> (Msg, Msg) {
        match self {
            Item::Start => (msg!("new-start"), msg!("new-start-about")),
            Item::Opponent => (msg!("new-opponent"), msg!("new-opponent-about")),
            Item::Name(_) => (msg!("new-player"), msg!("new-name-about")),
            Item::White => (msg!("new-white"), msg!("new-white-about")),
            Item::Odds => (msg!("new-handicap"), msg!("new-handicap-about")),
            Item::Clock => (msg!("new-clock"), msg!("new-clock-about")),
            Item::SecondClock => (msg!("new-odds"), msg!("new-odds-about")),
            Item::Coach => (msg!("new-coach"), msg!("new-coach-about")),
            Item::SmallGames => (msg!("new-small-games"), msg!("new-small-games-about")),
            Item::Ladder => (msg!("new-ladder"), msg!("new-ladder-about")),
            Item::More => (msg!("new-more"), msg!("new-more-about")),
            Item::TouchMove => (msg!("new-touch-move"), msg!("new-touch-move-about")),
            Item::Strict => (msg!("new-strict"), msg!("new-strict-about")),
            Item::Shuffle => (msg!("new-shuffle"), msg!("new-shuffle-about")),
            Item::Position => (msg!("new-position"), msg!("new-position-about")),
        }
    }
}
