//! The ways to do a game's puzzles.

use std::sync::Arc;

use damier_engine::advice::Motif;
use damier_rules::GameKind;
use fastrand::Rng;

use super::who::{self, Who};
use super::{Action, Menu, Route, other_game};
use crate::control::puzzles::Plan;
use crate::control::{Learner, Services};
use crate::learn::course::Course;
use crate::learn::puzzles::pack::Packed;
use crate::learn::puzzles::{History, daily, stock};
use crate::text::{Lang, msg, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Level,
    Daily,
    Motifs,
    Run,
    Duel,
    Mistakes,
    Progress,
    Learner,
}

pub struct PuzzleMenu {
    game: GameKind,
    learner: Learner,
    pub history: Arc<History>,
    pub daily: Option<Packed<'static>>,
    /// How many of the learner's own mistakes wait to be solved.
    pub mistakes: usize,
    rows: Vec<Row>,
}

impl PuzzleMenu {
    pub fn is_daily_solved(&self) -> bool {
        self.daily.is_some_and(|daily| self.history.has_solved(&daily.id()))
    }
}

impl Menu for PuzzleMenu {
    type Row = Row;

    fn open(game: Option<GameKind>, services: &Services) -> PuzzleMenu {
        let (learner, today) = (services.learner(), (services.today)());
        let game = game.unwrap_or_else(|| {
            let card = learner.card();
            let waits = |&game: &_| card.of(game).mistakes_from.is_some_and(|day| day <= today);
            [card.game(), other_game(card.game())].into_iter().find(waits).unwrap_or(card.game())
        });
        let history = learner.history(game);
        let mistakes = history.open_mistakes(today).count();
        let mut rows = vec![Row::Level, Row::Daily, Row::Motifs, Row::Run, Row::Duel];
        rows.extend((mistakes > 0).then_some(Row::Mistakes));
        rows.extend(learner.card().is_begun().then_some(Row::Progress));
        rows.extend(who::is_anyone_named(services).then_some(Row::Learner));
        PuzzleMenu { game, learner, history, daily: daily(game, today), mistakes, rows }
    }

    fn game(&self) -> GameKind {
        self.game
    }

    fn title(&self, lang: Lang) -> String {
        say!(lang, "puzzles-title")
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn label(&self, row: Row, lang: Lang) -> String {
        let id = match row {
            Row::Level => msg!("puzzle-level"),
            Row::Daily => msg!("puzzle-daily"),
            Row::Motifs => msg!("puzzle-motifs"),
            Row::Run => msg!("puzzle-run"),
            Row::Duel => msg!("puzzle-duel"),
            Row::Mistakes => msg!("puzzle-mistakes"),
            Row::Progress => msg!("progress-mine"),
            Row::Learner => return who::learner_row(&self.learner, lang),
        };
        say!(lang, id)
    }

    fn about(&self, row: Row, lang: Lang) -> Option<String> {
        Some(match row {
            Row::Level => say!(lang, "puzzle-level-about"),
            Row::Daily => say!(lang, "puzzle-daily-about"),
            Row::Motifs => say!(lang, "puzzle-motifs-about"),
            Row::Run => say!(lang, "puzzle-run-about"),
            Row::Duel => say!(lang, "puzzle-duel-about"),
            Row::Mistakes => say!(lang, "puzzle-mistakes-about", count = self.mistakes),
            Row::Progress => say!(lang, "progress-about"),
            Row::Learner => say!(lang, "puzzle-learner-about"),
        })
    }

    fn choose(&self, row: Row, rng: &mut Rng) -> Option<Action> {
        let mut round = |plan| Route::PuzzleRound(self.game, plan, rng.fork()).into();
        Some(match row {
            Row::Level => round(Plan::Level(None)),
            Row::Daily => round(Plan::Daily),
            Row::Run => round(Plan::Run),
            Row::Mistakes => round(Plan::Mistakes),
            Row::Motifs => Route::Motifs(self.game).into(),
            Row::Progress => Route::Progress(Some(self.game), self.learner.id).into(),
            Row::Duel => Action::Ask(Who::Rival(self.game)),
            Row::Learner => Action::Ask(Who::Learner),
        })
    }
}

/// The motifs that a game has puzzles for, each with its easiest.
pub fn motifs(game: GameKind) -> impl Iterator<Item = (Motif, Packed<'static>)> {
    Motif::of(game).iter().filter_map(move |&motif| {
        let with_it = stock(game).filter(|puzzle| puzzle.has(motif));
        Some((motif, with_it.min_by_key(|puzzle| !puzzle.is_for_beginners())?))
    })
}

/// Puzzles of one motif or of any, at the learner's level.
pub fn round_on(game: GameKind, motif: Option<Motif>, rng: &mut Rng) -> Route {
    Route::PuzzleRound(game, Plan::Level(motif), rng.fork())
}

/// The lesson that teaches a motif.
pub fn lesson_on(game: GameKind, motif: Motif) -> Option<Route> {
    Some(Route::Lesson(game, Course::of(game).find(motif.id())?))
}
