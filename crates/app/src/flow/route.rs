//! The places of the program. Each front end has an arm for every one.

use std::path::PathBuf;

use damier_engine::Level;
use damier_record::{AnyRecord, GameFile, Reading};
use damier_rules::{GameKind, Side};
use fastrand::Rng;

use crate::control::{Learner, puzzles};
use crate::learn::drills;
use crate::learn::placement::Experience;
use crate::learn::rulebook::RulePage;
use crate::store::games::Opened;
use crate::store::games::studies::Source;
use crate::table::{AnyTable, PersonId};

/// A place, with what it is to show. Where it names no learner, it is for the one at the keyboard.
#[derive(Default)]
pub enum Route {
    #[default]
    Home,
    /// The form for a new game from the usual start.
    NewGame(GameKind),
    /// The form for a game that goes on from these moves, between these players.
    PlayOn(AnyTable),
    /// A game that has no file yet, and what the referee opens with.
    Play(AnyTable, Option<String>),
    /// The choice of a small game, for these players or for the first against a level.
    SmallGames(GameKind, [String; 2], Option<Level>),
    /// The characters, and which of them the learner has beaten.
    Ladder(GameKind),
    /// The saved game in this file.
    Resume(PathBuf),
    /// A saved game that has been read already.
    Opened(Opened),
    LookBack(AnyTable),
    SavedGames,
    /// The saved games that a search for these words finds.
    FoundGames(String),
    /// The choice of a file to open.
    Browser,
    /// The study board on one recorded game, and where that was read from.
    Study(AnyRecord, Option<Source>),
    /// The list of a file's games, and a game to open over it.
    GameList(GameFile, Option<Reading>),
    /// A place that opens with a warning, such as the fault of a game that was read.
    Warned(String, Box<Route>),
    People,
    /// The page of two people who play each other.
    Pair(GameKind, [PersonId; 2]),
    /// With no game, the one that the person was last busy with.
    Progress(Option<GameKind>, PersonId),
    /// The question of what a newcomer knows.
    Newcomer,
    Placing(GameKind, Experience),
    Course(Option<GameKind>),
    /// The lesson at this index of the course.
    Lesson(GameKind, usize),
    Drills(Option<GameKind>),
    DrillRound(GameKind, drills::Plan, Learner),
    Puzzles(Option<GameKind>),
    Motifs(GameKind),
    PuzzleRound(GameKind, puzzles::Plan, Rng),
    /// The rulebook, open at a page or else at its contents.
    Rulebook(GameKind, Option<&'static RulePage>),
    /// One page by itself. For a learner, it leads on to a short drill for their side.
    Rule(GameKind, &'static RulePage, Option<(Learner, Side)>),
}

impl Route {
    /// Where going back leads, when the program has been started here.
    pub fn parent(&self) -> Route {
        match *self {
            Route::Lesson(game, _) => Route::Course(Some(game)),
            Route::PuzzleRound(game, ..) => Route::Puzzles(Some(game)),
            _ => Route::Home,
        }
    }
}
