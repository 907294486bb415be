//! The rows of the form: what each shows, and the values that it turns through.

use damier_app::table::{Odds, TimeControl};
use damier_app::text::{self, Lang, Msg, clean, msg, names, say};
use damier_engine::{Level, Playable};
use damier_rules::Game;

use super::NewGame;
use crate::tui::widgets::{Row, turned};
use crate::view::shorten;

const LONGEST_NAME: u16 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Start,
    Opponent,
    /// The first player's name, or the second's.
    Name(usize),
    White,
    Clock,
    Odds,
    Strict,
    Coach,
    TouchMove,
    Shuffle,
    Handicap,
    SmallGames,
    /// Brings out the options of a club, in its own place.
    More,
    Position,
}

impl<R: Playable> NewGame<R> {
    /// The rough rating of the level that is chosen. It would mean nothing to those who play the first few.
    pub(super) fn rating(&self) -> Option<u16> {
        let level = self.level.filter(|level| level.get() > 3 && self.chosen_engine().is_none())?;
        Some(R::RATINGS?[usize::from(level.get() - 1)])
    }

    fn player(&self, lang: Lang, seat: usize) -> String {
        match self.names[seat].as_str() {
            _ if seat == 1 && self.level.is_some() => say!(lang, "new-the-computer"),
            "" => say!(lang, "new-player", number = seat + 1),
            name => shorten(name, LONGEST_NAME),
        }
    }

    fn handicap_text(&self, lang: Lang) -> String {
        let Some((seat, Odds { kind, count })) = self.handicap else {
            return say!(lang, "new-no-handicap");
        };
        let player = shorten(&self.player(lang, seat), LONGEST_NAME / 2 + 2);
        say!(
            lang,
            "new-handicap-given",
            player = player,
            kind = names::kind_id(kind),
            count = count
        )
    }

    pub(super) fn rows(&self, lang: Lang) -> Vec<Row<Item>> {
        let choice = |item: Item, value| Row::Choice(item, say!(lang, item.words().0), value);
        let switch = |item, is_on| {
            choice(item, say!(lang, if is_on { msg!("switch-on") } else { msg!("switch-off") }))
        };
        let name = |seat: usize| {
            let label = say!(lang, "new-player", number = seat + 1);
            Row::Text(Item::Name(seat), label, self.names[seat].clone(), say!(lang, "new-no-name"))
        };
        let time = |control: Option<TimeControl>, none: Msg| match control {
            Some(control) => text::table::time_control(lang, control),
            None => say!(lang, none),
        };
        let opponent = match (self.chosen_engine(), self.level) {
            (Some(name), _) => {
                say!(lang, "engine-opponent", name = shorten(&clean(name), LONGEST_NAME))
            }
            (None, Some(level)) => {
                say!(lang, "ladder-rung", level = level.get())
                    + if self.beaten >= Some(level) { " ✓" } else { "" }
            }
            (None, None) => say!(lang, "new-a-person"),
        };
        let coached = match self.coach.map(|is_on| is_on && !self.strict) {
            [false, false] => say!(lang, "new-nobody"),
            [true, true] => say!(lang, "new-both"),
            [_, second] => self.player(lang, second.into()),
        };
        let is_from_start = self.start == Game::default();
        let rows = [
            Some(Row::Button(Item::Start, say!(lang, "new-start"))),
            Some(choice(Item::Opponent, opponent)),
            Some(name(0)),
            self.level.is_none().then(|| name(1)),
            Some(choice(
                Item::White,
                self.white.map_or_else(|| say!(lang, "new-lots"), |seat| self.player(lang, seat)),
            )),
            is_from_start.then(|| choice(Item::Handicap, self.handicap_text(lang))),
            Some(choice(Item::Clock, time(self.clock, msg!("new-no-clock")))),
            self.clock.map(|_| choice(Item::Odds, time(self.odds, msg!("new-same-time")))),
            Some(choice(Item::Coach, coached)),
            is_from_start.then(|| Row::Button(Item::SmallGames, say!(lang, "new-small-games"))),
            (!self.shows_all).then(|| Row::Button(Item::More, say!(lang, "new-more"))),
        ];
        let more = [
            Some(switch(Item::TouchMove, self.touch_move)),
            Some(switch(Item::Strict, self.strict)),
            Self::IS_DRAUGHTS.then(|| switch(Item::Shuffle, self.house.shuffle_draw)),
            Some(Row::Button(Item::Position, say!(lang, "new-position"))),
        ];
        rows.into_iter().chain(more.into_iter().filter(|_| self.shows_all)).flatten().collect()
    }

    pub(super) fn turn(&mut self, item: Item, step: isize) {
        fn or_none<T: Copy>(values: &[T]) -> Vec<Option<T>> {
            [None].into_iter().chain(values.iter().copied().map(Some)).collect()
        }
        let presets: Vec<_> = TimeControl::presets().collect();
        match item {
            Item::Opponent => {
                let levels = or_none(&Level::ALL).into_iter().map(|level| (level, false));
                let engine = self.engine.as_ref().map(|_| (Some(Level::MAX), true));
                let (all, now) =
                    (levels.chain(engine), (self.level, self.chosen_engine().is_some()));
                let (level, is_engine) = turned(&all.collect::<Vec<_>>(), &now, step);
                self.level = level;
                self.engine = self.engine.take().map(|(name, _)| (name, is_engine));
                self.coach[1] &= self.level.is_none();
            }
            Item::White => self.white = turned(&or_none(&[0, 1]), &self.white, step),
            Item::Clock => self.clock = turned(&or_none(&presets), &self.clock, step),
            Item::Odds => self.odds = turned(&or_none(&presets), &self.odds, step),
            Item::Coach => {
                self.strict = false;
                let all = [[false, false], [true, false], [false, true], [true, true]];
                self.coach =
                    turned(&all[..if self.level.is_some() { 2 } else { 4 }], &self.coach, step);
            }
            Item::Handicap => {
                let given = [1, 0].map(|seat| Odds::all(R::GAME).map(|odds| (seat, odds))).concat();
                self.handicap = turned(&or_none(&given), &self.handicap, step);
            }
            Item::Strict => self.strict ^= true,
            Item::TouchMove => self.touch_move ^= true,
            Item::Shuffle => self.house.shuffle_draw ^= true,
            Item::Start | Item::Name(_) | Item::SmallGames | Item::More | Item::Position => {}
        }
    }
}

impl Item {
    /// Its label, and the sentence about it.
    pub(super) fn words(self) -> (Msg, Msg) {
        match self {
            Item::Start => (msg!("new-start"), msg!("new-start-about")),
            Item::Opponent => (msg!("new-opponent"), msg!("new-opponent-about")),
            Item::Name(_) => (msg!("new-player"), msg!("new-name-about")),
            Item::White => (msg!("new-white"), msg!("new-white-about")),
            Item::Clock => (msg!("new-clock"), msg!("new-clock-about")),
            Item::Odds => (msg!("new-odds"), msg!("new-odds-about")),
            Item::Strict => (msg!("new-strict"), msg!("new-strict-about")),
            Item::Coach => (msg!("new-coach"), msg!("new-coach-about")),
            Item::TouchMove => (msg!("new-touch-move"), msg!("new-touch-move-about")),
            Item::Shuffle => (msg!("new-shuffle"), msg!("new-shuffle-about")),
            Item::Handicap => (msg!("new-handicap"), msg!("new-handicap-about")),
            Item::SmallGames => (msg!("new-small-games"), msg!("new-small-games-about")),
            Item::More => (msg!("new-more"), msg!("new-more-about")),
            Item::Position => (msg!("new-position"), msg!("new-position-about")),
        }
    }
}
