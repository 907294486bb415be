//! The main menu: who is there, what to go on with, and a few choices.

use std::path::PathBuf;

use damier_engine::Stop;
use damier_rules::GameKind;
use fastrand::Rng;

use super::{NextStep, Route, pair};
use crate::control::{Job, Learner, Services};
use crate::people::Pair;
use crate::store::background;
use crate::store::games::{Latest, Likely, Saved, Unusable, set_bookmark};
use crate::text::{Lang, names, saves, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Continue,
    /// The next game of the two who played last.
    Pair,
    NextStep,
    Play(GameKind),
    Learn,
    Puzzles,
    SavedGames,
}

pub struct MainMenu {
    pub learner: Learner,
    pub stars: u32,
    pub step: NextStep,
    pub pair: Option<Pair>,
    /// The game that Continue opens.
    pub unfinished: Option<(PathBuf, Saved)>,
    /// Whether there is such a game, or may turn out to be.
    pub offers_continue: bool,
    /// The latest save that cannot be used.
    unusable: Option<(PathBuf, Unusable)>,
    /// The look through a large folder. Until it ends, the game to continue is only a likely one.
    looking: Option<Job<Latest>>,
    services: Services,
}

impl MainMenu {
    pub fn open(services: &Services) -> MainMenu {
        let (learner, home) = (services.learner(), services.home.clone());
        let card = learner.card();
        services.reviewer.start(&learner, services);
        let mut menu = MainMenu {
            stars: GameKind::BOTH.into_iter().map(|game| card.stars(game)).sum(),
            step: NextStep::of(&learner),
            pair: services.people.last_pair(&card),
            learner,
            unfinished: None,
            offers_continue: false,
            unusable: None,
            looking: None,
            services: services.clone(),
        };
        if Latest::is_quick(&home) {
            menu.take(Latest::find(&home, |players| card.may_continue(players), || true));
            return menu;
        }
        let likely = Latest::likely(&home, card.id);
        menu.offers_continue = !matches!(likely, Likely::NoGame);
        if let Likely::Game(path, saved) = likely {
            menu.unfinished = Some((path, *saved));
        }
        let look = move |stop: &Stop| {
            Latest::find(&home, |players| card.may_continue(players), || !stop.is_raised())
        };
        menu.looking = Some(services.jobs.start(look));
        menu
    }

    fn take(&mut self, Latest { mut game, unusable }: Latest) {
        if let Some((_, saved)) = &mut game {
            self.services.people.relabel(&mut saved.heading.players);
        }
        self.offers_continue = game.is_some();
        (self.unfinished, self.unusable) = (game, unusable.into_iter().next());
    }

    pub fn is_looking(&self) -> bool {
        self.looking.is_some()
    }

    pub fn stop_looking(&mut self) {
        self.looking = None;
    }

    /// Takes the end of the look through the folder, and says whether it has just come.
    pub fn poll(&mut self) -> bool {
        // The look back may have made puzzles of the last game by now.
        self.step = NextStep::of(&self.learner);
        let Some(latest) = self.looking.as_ref().and_then(Job::take) else { return false };
        self.looking = None;
        self.take(latest);
        let (home, id) = (self.services.home.clone(), self.learner.id);
        let game = self.unfinished.as_ref().map(|(path, _)| path.clone());
        background::later(move || set_bookmark(&home, id, game.as_deref()));
        true
    }

    /// Names the latest save, if it cannot be used.
    pub fn warning(&self, lang: Lang) -> Option<String> {
        self.unusable.as_ref().map(|(path, why)| saves::unusable(lang, path, why))
    }

    pub fn rows(&self) -> Vec<Row> {
        let first = self.offers_continue.then_some(Row::Continue);
        let games = GameKind::BOTH.map(Row::Play);
        let rest = [Row::Learn, Row::Puzzles, Row::SavedGames];
        let pair = self.pair.as_ref().map(|_| Row::Pair);
        first.into_iter().chain(pair).chain([Row::NextStep]).chain(games).chain(rest).collect()
    }

    /// The usual choice: Continue, or else a new game.
    pub fn default_row(&self) -> Row {
        if self.offers_continue { Row::Continue } else { Row::Play(GameKind::Chess) }
    }

    pub fn label(&self, row: Row, lang: Lang) -> String {
        match row {
            Row::Continue => say!(lang, "menu-continue"),
            Row::Pair => {
                let score = self.pair.as_ref().map(|it| pair::scoreboard(it, lang, str::to_owned));
                say!(lang, "pair-again", score = score.unwrap_or_default())
            }
            Row::NextStep => self.step.label(lang),
            Row::Play(game) => names::game(lang, game),
            Row::Learn => say!(lang, "menu-learn"),
            Row::Puzzles => say!(lang, "puzzles-title"),
            Row::SavedGames => say!(lang, "menu-games"),
        }
    }

    pub fn about(&self, row: Row, lang: Lang) -> String {
        match (row, &self.unfinished) {
            (Row::Continue, Some((_, saved))) => saves::progress(lang, &saved.heading),
            (Row::Continue, None) => say!(lang, "menu-looking"),
            (Row::Pair, _) => {
                let game = self.pair.as_ref().map_or(GameKind::Chess, |pair| pair.game);
                say!(lang, "pair-about", game = names::game(lang, game))
            }
            (Row::NextStep, _) => self.step.about(lang),
            (Row::Play(_), _) => say!(lang, "menu-play-about"),
            (Row::Learn, _) => say!(lang, "menu-learn-about"),
            (Row::Puzzles, _) => say!(lang, "puzzles-about"),
            (Row::SavedGames, _) => say!(lang, "menu-games-about"),
        }
    }

    /// Continue leads nowhere if there has turned out to be no game.
    pub fn choose(&self, row: Row, lang: Lang, rng: &mut Rng) -> Option<Route> {
        Some(match row {
            Row::Continue => Route::Resume(self.unfinished.as_ref()?.0.clone()),
            Row::Pair => pair::play(self.pair.as_ref()?, &self.services, lang, rng),
            Row::NextStep => self.step.route(&self.services, rng),
            Row::Play(game) => Route::NewGame(game),
            Row::Learn => Route::Course(None),
            Row::Puzzles => Route::Puzzles(None),
            Row::SavedGames => Route::SavedGames,
        })
    }
}
