//! The form that comes before a game: who plays, who has White, clocks and options.

mod rows;
mod words;

use std::sync::Arc;

use damier_engine::{Level, Playable, SmallGame};
use damier_record::tree::Tree;
use damier_rules::{Game, GameKind, HouseRules, Side};
use fastrand::Rng;
pub use rows::{Item, Value};

use super::Route;
use super::who::{self, Question};
use crate::control::Services;
use crate::people::names::key;
use crate::people::{Card, Pair, Roster};
use crate::table::{Odds, Opponent, PersonId, Setup, Table, TimeControl};
use crate::text::{self, Lang, clean, msg, say};

/// What being a little stronger, and far stronger, is taken to be in rating points.
const GAPS: (i32, i32) = (250, 800);

/// Pairs are the first seat's, then the second's, which is the computer's if it plays.
pub struct NewGameForm<R: Playable> {
    names: [String; 2],
    /// Whether it has been asked whom the name means.
    is_confirmed: [bool; 2],
    roster: Roster,
    /// What is known of the first player.
    first: Arc<Card>,
    level: Option<Level>,
    /// The name of the settings' engine, which comes after the last level.
    engine: Option<String>,
    engine_plays: bool,
    white: Option<usize>,
    odds: Odds,
    wants_fair: bool,
    /// The fair odds of the two who are seated, if they are known.
    fair_odds: Option<Odds>,
    /// Whether the clocks and the odds are those of the seated pair's last game.
    has_terms: bool,
    clock: Option<TimeControl>,
    second_clock: Option<TimeControl>,
    coach: [bool; 2],
    pub shows_all: bool,
    strict: bool,
    touch_move: bool,
    pub house: HouseRules,
    /// The moves that the game goes on from, and the small game that they belong to, if any.
    start: Game<R>,
    small: Option<&'static SmallGame>,
    services: Services,
}

impl<R: Playable> NewGameForm<R> {
    /// Lots for White, and the one house rule, are customs of draughts.
    const IS_DRAUGHTS: bool = matches!(R::GAME, GameKind::Draughts);

    /// The first seat is for whoever is at the keyboard, unless the settings name someone.
    pub fn new(services: &Services) -> Self {
        let (own, [first, second]) = (services.learner().name(), services.settings.names.clone());
        let is_free = first.is_empty() && key(&second) != key(&own);
        let mut form = NewGameForm {
            names: Default::default(),
            is_confirmed: [false; 2],
            roster: services.people.roster(),
            first: Arc::default(),
            level: None,
            engine: services.settings.engines.get(R::GAME).map(|program| program.name()),
            engine_plays: false,
            white: (!Self::IS_DRAUGHTS).then_some(0),
            odds: Odds::EVEN,
            wants_fair: false,
            fair_odds: None,
            has_terms: false,
            clock: None,
            second_clock: None,
            coach: [false; 2],
            shows_all: false,
            strict: false,
            touch_move: false,
            house: HouseRules::default(),
            start: Game::default(),
            small: None,
            services: services.clone(),
        };
        form.seat(0, if is_free { own } else { first });
        form.seat(1, second);
        form
    }

    /// The form as it is once both of `pair` are seated.
    pub fn for_pair(pair: &Pair, services: &Services) -> Self {
        let mut form = NewGameForm::new(services);
        form.seat(0, pair.cards[0].name.clone());
        form.set(Value::Opponent(None));
        form.seat(1, pair.cards[1].name.clone());
        form
    }

    /// The form for a game that goes on from the moves of `table`, between its players.
    pub fn playing_on(table: &Table<R>, services: &Services) -> Self {
        let is_swapped = table.setup.is_computer(Side::White);
        let setup = if is_swapped { table.setup.swapped(0) } else { table.setup.clone() };
        let form = NewGameForm::new(services);
        let is_named = setup.names.iter().any(|name| !name.is_empty());
        NewGameForm {
            start: table.game().clone(),
            small: setup.small,
            shows_all: true,
            engine: form.engine.filter(|_| setup.small.is_none()),
            engine_plays: setup.engine.is_some(),
            house: table.game().house(),
            white: Some(is_swapped.into()),
            level: setup.computer.map(|computer| computer.level),
            names: if is_named { setup.names } else { form.names },
            ..form
        }
    }

    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    /// The people to pick from for a seat: those who are not seated, and unless the seat has a
    /// known name, whose names hold what has been typed there. The other seat's last partner is first.
    pub fn candidates(&self, seat: usize) -> Vec<&Arc<Card>> {
        let typed = &self.names[seat];
        let typed = if self.roster.named(typed).is_some() { "" } else { typed };
        let mut cards = self.roster.matching(typed);
        let last = self
            .roster
            .named(&self.names[1 - seat])
            .and_then(|it| self.services.people.last_pair(it));
        cards.sort_by_key(|card| last.as_ref().is_none_or(|pair| pair.cards[1].id != card.id));
        cards.retain(|card| self.names.iter().all(|name| key(name) != key(&card.name)));
        cards
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// "Zoé?", if the name in a seat is close to a known one and has not been confirmed.
    pub fn doubt(&self, seat: usize, lang: Lang) -> Option<Question<Option<PersonId>>> {
        let is_open = self.items().contains(&Item::Name(seat)) && !self.is_confirmed[seat];
        is_open.then(|| who::doubt(&self.roster, &self.names[seat], lang))?
    }

    /// Seats someone who is known, or else confirms that the name in the seat is a new one.
    pub fn confirm(&mut self, seat: usize, person: Option<PersonId>) {
        if let Some(card) = person.and_then(|id| self.roster.with_id(id)) {
            self.seat(seat, card.name.clone());
        }
        self.is_confirmed[seat] = true;
    }

    /// Seats a player. One who is known gets their coach, and in the first seat their side, and
    /// the most even level if they last played the computer. Two who have played each other get the
    /// terms of their last game.
    pub fn seat(&mut self, seat: usize, name: String) {
        if std::mem::take(&mut self.has_terms) {
            (self.odds, self.wants_fair, self.clock, self.second_clock) = Default::default();
        }
        self.seat_one(seat, name);
        let [first, second] = self.names.each_ref().map(|it| Some(self.roster.named(it)?.id));
        let pair = first.zip(second).and_then(|ids| self.services.people.pair(R::GAME, ids.into()));
        self.fair_odds = pair.as_ref().and_then(Pair::fair_odds);
        if let Some(terms) = pair.as_ref().and_then(Pair::terms).filter(|_| self.level.is_none()) {
            let [own, other] = [0, 1].map(|at| TimeControl::from_tag(&terms.clocks.as_ref()?[at]));
            (self.clock, self.second_clock) = (own, other.filter(|_| other != own));
            self.odds = if terms.fair { Odds::EVEN } else { Odds::new(R::GAME, terms.odds) };
            self.coach = [terms.coach, terms.partner.is_some_and(|(_, is_coached)| is_coached)];
            (self.white, self.wants_fair, self.has_terms) =
                (Some(terms.white.into()), terms.fair, true);
        }
    }

    fn are_two_people(&self) -> bool {
        let [first, second] = self.names.each_ref().map(|name| key(name));
        self.level.is_none() && !first.is_empty() && !second.is_empty() && first != second
    }

    fn is_fair(&self) -> bool {
        self.wants_fair && self.are_two_people()
    }

    /// The one question before a first fair game, if nothing is known of one of the two. Each
    /// answer is for [`guess`](Self::guess).
    pub fn who_is_stronger(&self, lang: Lang) -> Option<Question<Odds>> {
        let mut answers = vec![(Odds::EVEN, say!(lang, "odds-who-neither"))];
        for (name, sign) in self.names.iter().zip([1, -1]) {
            for (id, gap) in [(msg!("odds-who-little"), GAPS.0), (msg!("odds-who-far"), GAPS.1)] {
                answers
                    .push((Odds::for_gap(R::GAME, sign * gap), say!(lang, id, name = clean(name))));
            }
        }
        let (title, text) = (say!(lang, "odds-who"), say!(lang, "odds-who-text"));
        (self.is_fair() && self.fair_odds.is_none()).then_some(Question { title, text, answers })
    }

    pub fn guess(&mut self, odds: Odds) {
        self.fair_odds = Some(odds);
    }

    fn seat_one(&mut self, seat: usize, name: String) {
        let card = self.services.people.card_named(&self.roster, &name);
        (self.names[seat], self.is_confirmed[seat]) = (name, false);
        if seat == 0 {
            self.first = card.clone();
        }
        // Two people who give no names are not to find the computer in the second seat.
        let Some((game, habits)) = card.habits().filter(|_| !card.is_guest()) else { return };
        self.coach[seat] = habits.coach;
        if seat == 0 {
            let last = habits.level.and_then(Level::new);
            let is_same_game = game == R::GAME && card.of(R::GAME).beaten() < last;
            let unrated = |last| if is_same_game { last } else { card.next_level(R::GAME) };
            self.level = last.map(|last| card.even_level(R::GAME).unwrap_or(unrated(last)));
            self.white = self.level.map(|_| usize::from(!habits.white)).or(self.white);
        }
        self.coach[1] &= self.level.is_none();
    }

    fn chosen_engine(&self) -> Option<&str> {
        self.engine.as_deref().filter(|_| self.engine_plays && self.level == Some(Level::MAX))
    }

    pub fn small_games(&self) -> Route {
        Route::SmallGames(R::GAME, self.names.clone(), self.level)
    }

    /// The ladder of the first player.
    pub fn ladder(&self) -> Route {
        self.welcome_first();
        Route::Ladder(R::GAME)
    }

    /// Gives the keyboard to the first player, if they have a name.
    fn welcome_first(&self) {
        if !self.names[0].is_empty() {
            self.services.welcome(self.services.admit(&self.names[0]).id);
        }
    }

    /// The level in the second seat, unless a person or an outside engine is there.
    pub fn character(&self) -> Option<Level> {
        self.level.filter(|_| self.chosen_engine().is_none())
    }

    /// The game that the form describes, or the same from a `position` that has been set up.
    pub fn play(&self, position: Option<R>, lang: Lang, rng: &mut Rng) -> Route {
        let set_up = position.map(|position| Game::new(position, self.house));
        let (start, seed) = (set_up.as_ref().unwrap_or(&self.start), rng.u64(..));
        let mut setup = Setup {
            names: self.names.clone(),
            touch_move: self.touch_move,
            time: self.clock.map(|clock| [clock, self.second_clock.unwrap_or(clock)]),
            computer: self.level.map(|level| Opponent { side: Side::Black, level, seed }),
            engine: self.chosen_engine().map(String::from),
            coach: self.coach.map(|is_on| is_on && !self.strict),
            strict: self.strict,
            small: self.small.filter(|_| *start == self.start),
            ..Setup::default()
        };
        let lots = self.white.is_none().then(|| setup.draw_lots(rng));
        if self.white == Some(1) {
            setup = setup.swapped(seed);
        }
        let white = self.white.unwrap_or(usize::from(lots == Some(true)));
        let side = |seat| if seat == white { Side::White } else { Side::Black };
        let is_at_start = *start == Game::default();
        let odds = if self.is_fair() { self.fair_odds.unwrap_or_default() } else { self.odds };
        let tree = if is_at_start { Tree::new(odds.start(side(0))) } else { Tree::from(start) };
        setup.is_fair = self.is_fair() && is_at_start;
        self.welcome_first();
        let lots = lots.map(|swapped| text::table::lots(lang, &setup, swapped));
        Route::Play(Table::new(tree.game(tree.end(), self.house), setup).into(), lots)
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::chess::Position;

    use super::*;
    use crate::store::Home;
    use crate::store::events::{Deed, Habits, Played, Rival};

    #[test]
    fn whoever_takes_the_level_that_is_offered_wins_about_half_their_games() {
        for strength in [500.0, 1000.0, 1600.0] {
            let folder = tempfile::tempdir().unwrap();
            let services = Services::new(&Home::at(folder.path()), || {});
            let ada = services.admit("Ada");
            services.welcome(ada.id);
            ada.note(GameKind::Chess, Deed::Habits(Habits { level: Some(8), ..Habits::default() }));
            let (mut rng, mut wins) = (Rng::with_seed(1), 0);
            for round in 0..100 {
                let form = NewGameForm::<Position>::new(&services);
                let level = form.character().unwrap();
                let is_called_even =
                    form.about(Item::Opponent, Lang::En).contains("for even games");
                assert_eq!(is_called_even, round > 0);
                let rating = Position::rating(level);
                let won =
                    rng.f32() < 1.0 / (1.0 + 10f32.powf((f32::from(rating) - strength) / 400.0));
                let played = Played {
                    game: round.to_string(),
                    points: 2 * u8::from(won),
                    against: Rival::Level(level.get()),
                    level_rating: Some(rating),
                    moves: "e4 e5".into(),
                    ..Played::default()
                };
                ada.note(GameKind::Chess, Deed::Played(played.into()));
                wins += u32::from(won);
            }
            assert!((38..=62).contains(&wins), "{strength}: {wins}");
        }
    }
}
