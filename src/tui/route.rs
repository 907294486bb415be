//! The places that a screen can lead to. A screen answers with one of these, and so imports no other.

use std::path::PathBuf;

use damier_app::control::Learner;
use damier_app::learn::drills::Plan;
use damier_app::learn::rulebook::RulePage;
use damier_app::store::games::Opened;
use damier_app::store::games::studies::Source;
use damier_app::table::AnyTable;
use damier_engine::Level;
use damier_record::{AnyRecord, GameFile, Reading};
use damier_rules::{GameKind, Side};

/// A screen, with what it is to show. A learner who is left out is whoever was learning last.
#[derive(Default)]
pub enum Route {
    #[default]
    Menu,
    /// The form for a new game from the usual start.
    NewGame(GameKind),
    /// The form for a game that goes on from these moves, between these players.
    PlayOn(AnyTable),
    /// A game that has no file yet, and what the referee opens with.
    Play(AnyTable, Option<String>),
    /// The choice of a small game, for these players or for the first against a level.
    SmallGames(GameKind, [String; 2], Option<Level>),
    /// The saved game in this file.
    Resume(PathBuf),
    /// A saved game that has been read already.
    Opened(Opened),
    LookBack(AnyTable),
    SavedGames,
    /// The choice of a file to open.
    Browser,
    /// The study board on one recorded game, and where that was read from.
    Study(AnyRecord, Option<Source>),
    /// The list of a file's games, and a game to open over it.
    GameList(GameFile, Option<Reading>),
    /// The game of a file that has no other, under what had to be guessed to read it.
    OnlyGame(GameFile, Reading),
    /// Pasted games or a pasted position.
    Pasted(String),
    Course(Option<GameKind>, Option<Learner>),
    /// Leaving the lesson goes back, or with `to_map`, to the map of the course.
    Lesson {
        game: GameKind,
        index: usize,
        learner: Option<Learner>,
        to_map: bool,
    },
    Drills(Option<(GameKind, Learner)>),
    DrillRound(GameKind, Plan, Learner),
    Puzzles(Option<(GameKind, Learner)>),
    Motifs(GameKind, Learner),
    PuzzleProgress(GameKind, Learner),
    /// Puzzles on the board. Leaving goes back, or with `to_menu`, to the menu of puzzles.
    PuzzleRound {
        game: GameKind,
        plan: damier_app::control::puzzles::Plan,
        learner: Learner,
        rng: fastrand::Rng,
        to_menu: bool,
    },
    /// The rulebook, open at a page or else at its contents.
    Rulebook(GameKind, Option<&'static RulePage>),
    /// One page by itself. For a learner, it leads on to a short drill for their side.
    Rule(GameKind, &'static RulePage, Option<(Learner, Side)>),
    Settings(GameKind),
    Help(GameKind),
    /// A page to scroll through.
    Text {
        title: String,
        text: String,
    },
    /// The same for the help of a screen, which the help key closes again.
    Keys {
        title: String,
        text: String,
    },
}

impl Route {
    /// The way to a file's `only` game, or else to its list, with `first` opened over it.
    pub fn of_file(file: GameFile, only: Option<Reading>, first: Option<Reading>) -> Route {
        match only {
            Some(only) => Route::OnlyGame(file, only),
            None => Route::GameList(file, first),
        }
    }
}
