//! A game in progress. Undo and consent, the coach, hints, draws, saving and the counting of
//! refusals are all decided here.

mod draws;
mod ending;
mod messages;
mod players;
mod saving;
#[cfg(test)]
mod tests;
mod thinking;

use std::time::{Duration, Instant};

use damier_engine::advice::{Hint, Warning};
use damier_engine::{EngineFault, Playable};
use damier_record::tree::NodeId;
use damier_rules::{Refusal, Side, Square};
use ending::Ending;
pub use ending::Moment;
pub use messages::{Effect, Intent, Notice};
use saving::Keeper;
use thinking::Thinking;

use super::Services;
use crate::store::games::Slot;
use crate::table::{Odds, Stuck, Table, Verdict};

/// Dropping it stops its searches and saves the game for the last time.
pub struct GameControl<R: Playable> {
    table: Table<R>,
    services: Services,
    keeper: Keeper,
    thinking: Thinking<R>,
    question: Option<Question<R>>,
    /// The hint for this turn, and whether its move has been shown or only its piece.
    hint: Option<(Hint<R>, bool)>,
    /// Whether the player has said that the next move comes with a claim.
    will_claim: bool,
    /// Whether the clocks were running, and only wait for the coach or for an answer.
    holds_clocks: bool,
    /// The earlier position that is being looked at.
    looking: Option<NodeId>,
    /// Whether the names at the table have been looked up.
    are_seated: bool,
    ending: Option<Ending<R>>,
    next_odds: Option<Odds>,
    effects: Vec<Effect<R>>,
}

/// What waits for an [`Intent::Answer`], with the clocks stopped. Any other intent drops it.
#[derive(Clone, Debug)]
pub enum Question<R: Playable> {
    /// The coach has a doubt about this move. Playing it again is a yes too.
    Doubt(R::Move, Warning<R>),
    /// This side must agree to an undo.
    Undo(Side),
    /// Whether both players agree to swap sides.
    Swap,
    /// Whether Damier plays on for an outside engine that has failed so, or that nobody has named.
    TakeOver(Option<EngineFault>),
}

impl<R: Playable> GameControl<R> {
    /// The computer's moves come no sooner than `courtesy` after its turn begins.
    pub fn new(mut table: Table<R>, slot: Slot, services: &Services, courtesy: Duration) -> Self {
        let engine = table.setup.engine.as_ref().and(services.settings.engines.get(R::GAME));
        if let Some(program) = engine {
            table.setup.engine = Some(program.name());
        }
        if table.tree().end() != NodeId::ROOT {
            services.people.relabel(&mut table.setup);
        }
        GameControl {
            keeper: Keeper::new(services.savers.start(slot), &table),
            thinking: Thinking::new(&table.setup, engine, courtesy),
            services: services.clone(),
            table,
            question: None,
            hint: None,
            will_claim: false,
            holds_clocks: false,
            looking: None,
            are_seated: false,
            ending: None,
            next_odds: None,
            effects: Vec::new(),
        }
    }

    pub fn table(&self) -> &Table<R> {
        &self.table
    }

    pub fn is_looking(&self) -> bool {
        self.looking.is_some()
    }

    /// The node whose position is on show.
    pub fn shown(&self) -> NodeId {
        self.looking.unwrap_or(self.table.tree().cursor())
    }

    pub fn question(&self) -> Option<&Question<R>> {
        self.question.as_ref()
    }

    /// The hint that has been given, and whether its move is to be shown or only its piece.
    pub fn hint(&self) -> Option<(&Hint<R>, bool)> {
        self.hint.as_ref().map(|(hint, shows_move)| (hint, *shows_move))
    }

    pub fn act(&mut self, intent: Intent<R::Move>, now: Instant) -> Vec<Effect<R>> {
        self.watch_clock(now);
        self.release_clocks(now);
        self.obey(intent, now);
        self.poll(now)
    }

    /// Takes up what time and the jobs have brought. Call it at the start, whenever the services
    /// wake the front end, and at [`wake_at`](Self::wake_at).
    pub fn poll(&mut self, now: Instant) -> Vec<Effect<R>> {
        self.watch_clock(now);
        self.think(now);
        self.take_review();
        if self.question.is_some() || self.is_deciding() {
            self.holds_clocks |= self.table.is_running();
            self.table.pause(now);
        } else {
            self.release_clocks(now);
        }
        std::mem::take(&mut self.effects)
    }

    /// Whether the clocks stand still until a player starts them again.
    pub fn is_paused(&self) -> bool {
        self.table.is_paused() && !self.holds_clocks
    }

    fn release_clocks(&mut self, now: Instant) {
        if std::mem::take(&mut self.holds_clocks) {
            self.table.resume(now);
        }
    }

    /// Stops the clocks while the players look elsewhere, and says whether they were running.
    pub fn stop_clocks(&mut self, now: Instant) -> bool {
        let were_running = self.table.is_running();
        if were_running {
            self.table.pause(now);
            self.save();
        }
        were_running
    }

    pub fn start_clocks(&mut self, now: Instant) {
        self.table.resume(now);
    }

    fn obey(&mut self, intent: Intent<R::Move>, now: Instant) {
        let is_over = self.table.verdict().is_some();
        self.looking = None;
        let next_moment = self.leave_moment();
        match (intent, self.question.take()) {
            (Intent::Look(plies), _) => self.look(plies),
            (Intent::Undo | Intent::Hint | Intent::ToggleCoach(_), _) if self.table.is_strict() => {
                self.notice(Notice::Strict);
            }
            (Intent::Answer(true), Some(Question::Doubt(mv, _))) => self.play_anyway(mv, now),
            (Intent::Move(mv), Some(Question::Doubt(doubted, _))) if mv == doubted => {
                self.play_anyway(mv, now)
            }
            (Intent::Answer(false), Some(Question::Doubt(..))) => {}
            (Intent::Answer(true), Some(Question::Undo(_))) => self.undo(now),
            (Intent::Answer(false), Some(Question::Undo(_))) => self.notice(Notice::MoveStands),
            (Intent::Answer(true), Some(Question::TakeOver(_))) => self.take_over(now),
            (Intent::Answer(false), Some(Question::TakeOver(_))) => {
                self.notice(Notice::EngineWaits)
            }
            (Intent::Answer(true), Some(Question::Swap)) => self.swap(now),
            (Intent::Answer(false), Some(Question::Swap)) => self.notice(Notice::SidesKept),
            (Intent::Swap, _) if self.table.can_swap() => {
                self.question = Some(Question::Swap);
                self.effects.push(Effect::Asked);
            }
            (Intent::Swap, _) => self.notice(Notice::NoSwap),
            (Intent::NextMoment, _) => self.show_moment(next_moment),
            (Intent::Undo, _) => self.ask_undo(now),
            (Intent::Redo, _) => self.redo(now),
            _ if is_over => self.effects.push(Effect::Refused(Refusal::GameOver)),
            // Nobody moves for an engine that has failed: it is asked again.
            (Intent::Move(_) | Intent::OnlyMove | Intent::Refused(_) | Intent::Touch(_), _)
                if self.thinking.has_failed() =>
            {
                self.thinking.stop()
            }
            (Intent::Move(mv), _) => self.try_move(mv, now),
            (Intent::OnlyMove, _) => match self.table.only_move() {
                Some(mv) => self.play(mv, now),
                None => self.notice(Notice::SeveralMoves),
            },
            (Intent::Refused(refusal), _) => self.refuse(refusal),
            (Intent::Touch(square), _) => self.touch(square, now),
            (Intent::Adjust, _) => {
                self.table.adjust();
                self.notice(Notice::Adjusting);
            }
            (Intent::Hint, _) => self.ask_hint(),
            (Intent::Pause, _) => self.toggle_clocks(now),
            (Intent::Answer(agrees), None) => self.answer_offer(agrees, now),
            (Intent::OfferDraw(side), _) => self.offer_draw(side),
            (Intent::Claim(mv), _) => self.claim(mv, now),
            (Intent::Resign(side), _) => self.decide(self.table.resignation(side), now),
            (Intent::ToggleCoach(side), _) => {
                self.table.setup.coach[side as usize] ^= true;
                self.thinking.forget_threats();
                self.save();
            }
        }
    }

    fn look(&mut self, plies: usize) {
        let tree = self.table.tree();
        self.looking = tree.behind(tree.cursor()).skip(1).find(|&id| tree.plies(id) == plies);
        self.effects.push(Effect::Looked);
    }

    fn notice(&mut self, notice: Notice) {
        self.effects.push(Effect::Notice(notice));
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.note_refusal(&refusal);
        self.effects.push(Effect::Refused(refusal));
    }

    /// Follows a change of the position or of the result.
    fn changed(&mut self, effect: Effect<R>) {
        (self.question, self.hint, self.looking, self.will_claim) = (None, None, None, false);
        self.thinking.stop();
        self.seat_players();
        self.save();
        self.remember();
        self.look_back();
        self.effects.push(effect);
    }

    fn touch(&mut self, square: Square, now: Instant) {
        self.table.resume(now);
        let before = self.table.state().touched;
        if let Err(refusal) = self.table.touch(square) {
            return self.refuse(refusal);
        }
        let touched = self.table.state().touched;
        if touched != before {
            self.hint.take_if(|(hint, _)| self.table.check_move(hint.mv).is_err());
            self.save();
        }
        self.effects.push(match Stuck::of(self.table.position(), square) {
            _ if touched.enemy == Some(square) => Effect::MustTake(square),
            Some(why) => Effect::Stuck(square, why),
            None => Effect::Picked(square),
        });
    }

    /// Plays a move that a person has entered, unless touch-move bars it or the coach has doubts.
    fn try_move(&mut self, mv: R::Move, now: Instant) {
        match self.table.check_move(mv) {
            Err(refusal) => self.refuse(refusal),
            Ok(()) if self.will_claim && self.table.claim_with(mv).is_some() => {
                self.claim(Some(mv), now)
            }
            Ok(()) if self.table.setup.is_coached(self.table.turn()) => self.ask_coach(mv),
            Ok(()) => self.play(mv, now),
        }
    }

    /// A warning that is not heeded has been no help.
    fn play_anyway(&mut self, mv: R::Move, now: Instant) {
        let help = self.table.speakers_help();
        help.warnings = help.warnings.saturating_sub(1);
        self.play(mv, now);
    }

    fn play(&mut self, mv: R::Move, now: Instant) {
        let (before, by_computer) =
            (*self.table.position(), self.table.computer_to_move().is_some());
        let takes_back = self.table.can_redo();
        // The computer's move leaves a paused clock as it is.
        let stays_paused = by_computer && self.table.is_paused();
        if let Err(refusal) = self.table.play(mv, now) {
            return self.refuse(refusal);
        }
        if stays_paused {
            self.table.pause(now);
        }
        if takes_back && self.table.shed_takebacks() {
            self.keeper.begin_sequel();
        }
        self.changed(Effect::Played { before, mv, by_computer });
    }

    fn ask_undo(&mut self, now: Instant) {
        match self.table.undo_needs() {
            _ if !self.table.can_undo() => self.notice(Notice::NothingToUndo),
            Some(side) => {
                self.question = Some(Question::Undo(side));
                self.effects.push(Effect::Asked);
            }
            None => self.undo(now),
        }
    }

    fn undo(&mut self, now: Instant) {
        let takes_back_move = !self.table.verdict().is_some_and(Verdict::is_decision);
        self.table.undo(now);
        // A strict game has had its result, and what follows is a game for fun.
        self.table.setup.strict = false;
        let help = self.table.speakers_help();
        help.undos = help.undos.saturating_add(takes_back_move.into());
        self.changed(Effect::Undone);
    }

    fn redo(&mut self, now: Instant) {
        if !self.table.can_redo() {
            return self.notice(Notice::NothingToRedo);
        }
        let side = self.table.speaker();
        if let Err(refusal) = self.table.redo(now) {
            return self.refuse(refusal);
        }
        let help = &mut self.table.help[side as usize];
        help.undos = help.undos.saturating_sub(1);
        self.changed(Effect::Redone);
    }

    /// The clocks wait for the next move, while the players change places.
    fn swap(&mut self, now: Instant) {
        self.table.swap_sides(now);
        self.changed(Effect::Swapped);
    }

    fn decide(&mut self, verdict: Verdict, now: Instant) {
        self.table.decide(verdict, now);
        self.changed(Effect::Changed);
    }

    fn toggle_clocks(&mut self, now: Instant) {
        if self.table.clocks().is_none() {
            return self.notice(Notice::NoClock);
        }
        if !self.stop_clocks(now) {
            self.table.resume(now);
        }
        self.effects.push(Effect::Paused);
    }

    fn watch_clock(&mut self, now: Instant) {
        if self.table.check_flag(now) {
            self.changed(Effect::Changed);
        }
        if self.table.warns_of_low_time(now) {
            self.effects.push(Effect::LowTime(self.table.turn()));
        }
    }
}
