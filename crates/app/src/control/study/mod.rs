//! A study in progress: a record that is looked through, edited and analysed. Every edit can be
//! undone, and saves a copy among the saved games.

mod edit;
mod evaluation;
mod history;
mod look_back;
mod messages;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use damier_engine::{Analysis, Level, Playable, SmallGame};
use damier_record::tree::{NodeId, Tree};
use damier_record::{Cause, Limit, Outcome, Reader, Record};
use damier_rules::Game;
pub use edit::{Edit, is_editable, is_tag_name};
use evaluation::Evaluation;
pub use evaluation::recorded_standing;
use fastrand::Rng;
use history::UndoHistory;
pub use look_back::{FindingStep, LookBack, Stage};
pub use messages::{Aid, Effect, Intent};

use super::{Job, Services, reviewer};
use crate::store::Access;
use crate::store::games::{Saver, extension, studies};
use crate::store::original::{Origin, Unwritten};
use crate::table::{Opponent, Setup, Table, Verdict};
use crate::text::{Lang, review};

pub struct StudyControl<R: Playable> {
    record: Record<R>,
    /// The players and options of the game, as far as they are known.
    setup: Setup,
    /// Whether the game was played in Damier.
    was_played: bool,
    hinted: Vec<usize>,
    history: UndoHistory<R>,
    services: Services,
    saver: Saver,
    /// Who may read a copy of the study.
    access: Access,
    export: Option<Job<io::Result<PathBuf>>>,
    /// Whether the copy among the saved games holds all that is in the record.
    is_saved: bool,
    original: Option<Original<R>>,
    aid: Option<Aid>,
    is_strict_and_unfinished: bool,
    is_in_view: bool,
    evaluation: Evaluation<R>,
    look_back: Option<LookBack<R>>,
    effects: Vec<Effect>,
}

/// The file that was opened.
struct Original<R: Playable> {
    source: Origin,
    /// The game as the file holds it.
    record: Record<R>,
    writing: Option<Job<Result<Record<R>, Unwritten>>>,
}

impl<R: Playable> StudyControl<R> {
    pub fn new(record: Record<R>, source: Option<studies::Source>, services: &Services) -> Self {
        let studies::OpenedStudy {
            record,
            setup,
            was_played,
            hinted,
            slot,
            access,
            is_saved,
            source,
        } = studies::open(&services.home, record, source);
        StudyControl {
            original: source.map(|source| Original {
                source,
                record: record.clone(),
                writing: None,
            }),
            is_strict_and_unfinished: setup.strict && record.outcome == Outcome::Unknown,
            record,
            setup,
            was_played,
            hinted,
            history: UndoHistory::default(),
            services: services.clone(),
            saver: services.savers.start(slot),
            access,
            export: None,
            is_saved,
            aid: None,
            is_in_view: true,
            evaluation: Evaluation::new(services.analyst(), services.effort.evaluation),
            look_back: None,
            effects: Vec::new(),
        }
    }

    pub fn record(&self) -> &Record<R> {
        &self.record
    }

    pub fn tree(&self) -> &Tree<R> {
        &self.record.tree
    }

    pub fn cursor(&self) -> NodeId {
        self.tree().cursor()
    }

    pub fn position(&self) -> &R {
        self.tree().position(self.cursor())
    }

    /// Whether the cursor is at the end of the main line.
    pub fn is_at_result(&self) -> bool {
        self.tree().end() == self.cursor()
    }

    /// The moves that lead to the cursor.
    pub fn game(&self) -> Game<R> {
        self.tree().game(self.cursor(), self.record.house())
    }

    /// How the rules, or the goal of a small game, have ended the game at the cursor.
    pub fn verdict(&self) -> Option<Verdict> {
        let small = self.record.tags.known(damier_record::SMALL_GAME);
        Verdict::by_rules(&self.game(), small.and_then(|id| SmallGame::find(R::GAME, id)))
    }

    /// The players as the tags name them now, with no clock.
    pub fn players(&self) -> Setup {
        let name = |tag| self.record.tags.known(tag).unwrap_or_default().to_owned();
        let mut names = ["White", "Black"].map(name);
        if let Some(computer) = &self.setup.computer {
            names[computer.side as usize].clear();
        }
        Setup {
            names,
            people: [None; 2],
            is_fair: false,
            time: None,
            strict: false,
            earlier_games: None,
            ..self.setup.clone()
        }
    }

    pub fn has_moves(&self) -> bool {
        self.tree().main_line().next().is_some()
    }

    pub fn is_over_at_cursor(&self) -> bool {
        self.game().status().ending().is_some()
    }

    /// A new game with no clock, from before the move that the look back shows, or else from the
    /// cursor. With a `level`, the computer takes the side that is not to move.
    pub fn second_try(&self, level: Option<Level>, rng: &mut Rng) -> Table<R> {
        let (game, players) = (self.game_to_try_again(), self.players());
        let side = !game.position().turn();
        let partner = level.map(|level| Opponent { side, level, seed: rng.u64(..) });
        Table::new(game, Setup { computer: partner.or(players.computer), ..players })
    }

    pub fn can_try_again(&self) -> bool {
        self.game_to_try_again().status().ending().is_none()
    }

    fn game_to_try_again(&self) -> Game<R> {
        let before = self.look_back().map(|it| it.nodes()[it.ply(self.tree())]);
        self.tree().game(before.unwrap_or(self.cursor()), self.record.house())
    }

    pub fn aid(&self) -> Option<Aid> {
        self.aid
    }

    /// What the live evaluation has found of the position at the cursor.
    pub fn evaluation(&self) -> Option<&Analysis<R>> {
        self.evaluation.latest()
    }

    /// The look back, while it is the aid.
    pub fn look_back(&self) -> Option<&LookBack<R>> {
        self.look_back.as_ref().filter(|_| self.aid == Some(Aid::LookBack))
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved && self.failure().is_none()
    }

    /// Writes a new file in the folder that the program was started in. A poll tells the result.
    pub fn export(&mut self, name: &str, bytes: impl FnOnce() -> Vec<u8> + Send + 'static) {
        let (file, access) = (self.services.folder.join(name), self.access);
        let save = move |_: &_| access.create_numbered(&file, &bytes()[..]);
        self.export = Some(self.services.jobs.start(save));
    }

    /// The opened file, if the study can be written to it and differs from it.
    pub fn unwritten_file(&self) -> Option<&Path> {
        let original = self.original.as_ref().filter(|original| original.record != self.record)?;
        Some(&original.source.path)
    }

    /// Why the last save failed, if it did.
    pub fn failure(&self) -> Option<Arc<io::Error>> {
        self.saver.failure()
    }

    /// Waits, briefly, until every edit is on the disk.
    pub fn catch_up(&self) {
        self.saver.catch_up(0);
    }

    /// An evaluation that nobody sees is stopped.
    pub fn set_in_view(&mut self, is_in_view: bool) {
        self.is_in_view = is_in_view;
        self.aim_evaluation();
    }

    pub fn act(&mut self, intent: Intent<R::Move>) -> Vec<Effect> {
        let from = self.cursor();
        match intent {
            Intent::Go(motion) => _ = self.record.tree.go(motion),
            Intent::Edit(edit) => {
                // An edit is shown in the list of moves, which the look back hides.
                self.aid.take_if(|aid| *aid == Aid::LookBack);
                if self.edit(&edit) {
                    self.save();
                }
            }
            Intent::Abandon(edit) => {
                if self.edit(&edit) {
                    self.history.revert(&mut self.record);
                    self.effects.push(Effect::Abandoned);
                }
            }
            Intent::Undo => match self.history.undo(&mut self.record) {
                true => self.save(),
                false => self.effects.push(Effect::NothingToUndo),
            },
            Intent::Redo => match self.history.redo(&mut self.record) {
                true => self.save(),
                false => self.effects.push(Effect::NothingToRedo),
            },
            Intent::Show(aid) => self.show(aid),
            Intent::Step(step) => {
                if let Some(look_back) = &mut self.look_back {
                    look_back.step(step, &mut self.record.tree);
                }
            }
            Intent::SaveCopy => self.save(),
            Intent::Export => {
                let (name, text) =
                    (format!("damier-study.{}", extension(R::GAME)), self.record.to_string());
                self.export(&name, || text.into_bytes());
            }
            Intent::WriteBack => self.write_back(),
        }
        self.follow(from);
        self.poll()
    }

    /// Takes what the jobs have brought. Call it whenever the services wake the front end.
    pub fn poll(&mut self) -> Vec<Effect> {
        let from = self.cursor();
        if let Err(fault) = self.evaluation.poll() {
            self.aid = None;
            self.effects.push(Effect::Failed(fault));
        }
        let may_move = self.aid == Some(Aid::LookBack);
        match self.look_back.as_mut().map(|it| it.poll(&mut self.record.tree, may_move)) {
            Some(Ok(true)) => {
                self.keep_mistakes();
                self.effects.push(Effect::Reviewed);
            }
            Some(Err(fault)) => {
                self.end_look_back();
                self.effects.push(Effect::Failed(fault));
            }
            Some(Ok(false)) | None => {}
        }
        if let Some(original) = &mut self.original
            && let Some(result) = original.writing.as_ref().and_then(Job::take)
        {
            original.writing = None;
            let file = original.source.path.clone();
            self.effects.push(match result {
                Ok(written) => {
                    original.record = written;
                    Effect::Written(file)
                }
                Err(why) => {
                    self.saver.catch_up(0);
                    Effect::Unwritten { file, why, is_copy_saved: self.saver.is_up_to_date() }
                }
            });
        }
        if let Some(copy) = self.export.as_ref().and_then(Job::take) {
            self.effects.push(Effect::Exported { folder: self.services.folder.clone(), copy });
        }
        self.follow(from);
        std::mem::take(&mut self.effects)
    }

    /// A learner's mistakes become their puzzles. In a game from elsewhere, only a name that is a
    /// learner's counts.
    fn keep_mistakes(&self) -> Option<()> {
        let (look_back, roster) = (self.look_back.as_ref()?, self.services.people.roster());
        let (mut players, review) = (self.players(), look_back.review()?);
        if self.was_played {
            players.people = self.setup.people;
            roster.relabel(&mut players);
        }
        for &side in look_back.sides() {
            let person = match players.name(side) {
                Some(name) => roster.named(name).map(|card| self.services.person(card.id)),
                None => self.was_played.then(|| self.services.learner()),
            };
            if let Some(learner) = person.filter(|_| !self.setup.has_swapped) {
                reviewer::keep_mistakes(&learner, side, look_back.game(), review);
            }
        }
        Some(())
    }

    /// A look back that is cut short still turns the mistakes that it has listed into puzzles.
    fn end_look_back(&mut self) {
        if self.look_back.as_ref().and_then(LookBack::review).is_some_and(|it| !it.is_final) {
            self.keep_mistakes();
        }
        self.look_back = None;
    }

    /// Writes the look back's findings into the tree. That can be undone, and is saved only with an
    /// edit or when asked.
    pub fn annotate(&mut self, lang: Lang) {
        let Some((game, review)) =
            self.look_back.as_ref().and_then(|it| Some((it.game(), it.review()?)))
        else {
            return;
        };
        let mut record = self.record.clone();
        review::annotate(lang, &mut record.tree, game, review);
        self.is_saved &= !self.adopt(record);
    }

    /// Says whether the record has changed.
    fn edit(&mut self, edit: &Edit<R::Move>) -> bool {
        if matches!(edit, Edit::Tag { value, .. } if value.len() > Limit::TagValue.most()) {
            self.effects.push(Effect::Refused(Cause::Over(Limit::TagValue)));
            return false;
        }
        let mut record = self.record.clone();
        edit.apply(&mut record);
        self.adopt(record)
    }

    /// Takes a changed record, unless it could not be read again, and says whether it was new.
    fn adopt(&mut self, record: Record<R>) -> bool {
        if record == self.record {
            self.record.tree.go_to(record.tree.cursor());
            return false;
        }
        let text = record.to_string();
        if let Some(Err(fault)) = Reader::new(text.as_bytes()).next_raw().map(|raw| raw.summary()) {
            self.effects.push(Effect::Refused(*fault.cause));
            return false;
        }
        let old = std::mem::replace(&mut self.record, record);
        self.history.push(old, &self.record);
        true
    }

    fn save(&mut self) {
        self.saver.save(studies::SavedStudy(self.record.clone()));
        self.is_saved = true;
    }

    /// The copy is saved first, so that nothing is lost if the file must be left alone.
    fn write_back(&mut self) {
        self.save();
        let Some(original) = self.original.as_mut().filter(|it| it.writing.is_none()) else {
            return;
        };
        let (source, old, new) =
            (original.source.clone(), original.record.clone(), self.record.clone());
        let write = move |_: &_| source.replace(&old, &new).map(|()| new);
        original.writing = Some(self.services.jobs.start(write));
    }

    fn show(&mut self, aid: Option<Aid>) {
        if aid.is_some() && self.record.tags.known(damier_record::SMALL_GAME).is_some() {
            return self.effects.push(Effect::SmallGame);
        }
        if aid.is_some() && self.is_strict_and_unfinished {
            return self.effects.push(Effect::Strict);
        }
        self.aid = aid;
        if aid == Some(Aid::LookBack) && self.look_back.is_none() {
            self.look_back = Some(LookBack::start(
                &self.record,
                &self.setup,
                self.hinted.clone(),
                &self.services,
            ));
        }
    }

    /// Brings the aids up to date with the tree and its cursor, which was at `from`.
    fn follow(&mut self, from: NodeId) {
        if self.cursor() != from {
            self.effects.push(Effect::Moved { from });
        }
        if self.look_back.as_mut().is_some_and(|look_back| !look_back.follow(&self.record.tree)) {
            self.end_look_back();
        }
        self.aid.take_if(|aid| *aid == Aid::LookBack && self.look_back.is_none());
        self.aim_evaluation();
    }

    fn aim_evaluation(&mut self) {
        if self.is_in_view && self.aid == Some(Aid::Evaluation) {
            self.evaluation.aim(&self.record, &self.services.jobs);
        } else {
            self.evaluation.stop();
        }
    }
}

impl<R: Playable> Drop for StudyControl<R> {
    fn drop(&mut self) {
        self.end_look_back();
    }
}
