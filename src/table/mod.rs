//! A game at the table: move entry, touch-move, offers and clocks. Nothing here draws or words,
//! and the time is always passed in.

mod clock;
mod hand;
mod level;
mod odds;
mod setup;
mod small_game;
mod stuck;
mod tally;
mod time_control;
mod touch;
mod typed;
mod verdict;

#[cfg(test)]
mod tests;

use std::time::Instant;

use damier_rules::{Claim, Count, Game, HouseRules, Kind, Refusal, Rules, Side};

pub use clock::Clocks;
pub use hand::{Hand, Pointed};
pub use level::Level;
pub use odds::Odds;
pub use setup::{Opponent, Setup};
pub use small_game::{SmallGame, SmallGoal};
pub use stuck::Stuck;
pub use tally::{HalfPoints, HelpCount};
pub use time_control::{Bonus, Period, TimeControl};
pub use touch::Touched;
pub use typed::{as_digits, read_typed};
pub use verdict::Verdict;

use crate::sort;
use crate::tree::{Tree, Visit};

/// A count toward a draw is worth telling once this few plies are left.
const COUNT_IN_SIGHT: u16 = 32;
/// Take-backs inside take-backs are kept to this depth, which is half of what a file may have.
const DEEPEST_TAKEBACK: usize = 100;

#[derive(Clone, Debug)]
pub struct Table<R: Rules> {
    /// Every move that was played. The main line is the game, on which undo and redo move the
    /// cursor. Moves that were taken back for others stay, as variations.
    tree: Tree<R>,
    /// The moves up to the cursor, as the rules judge them.
    game: Game<R>,
    pub setup: Setup,
    /// White's, then Black's.
    pub help: [HelpCount; 2],
    clocks: Option<Clocks>,
    state: TableState,
    is_adjusting: bool,
    /// Who has been told that their time is low.
    was_warned: [bool; 2],
}

by_game! {
    /// A table of either game.
    AnyTable = Table
}

/// What a table holds beyond its moves and clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableState {
    pub verdict: Option<Verdict>,
    /// Who has offered a draw.
    pub offer: Option<Side>,
    pub touched: Touched,
}

/// What comes of a player's wish for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawOption {
    /// It can be claimed.
    Claim(Claim),
    /// This side's offer stands, and can be accepted.
    Accept(Side),
    /// It takes an offer.
    Offer,
}

impl<R: Rules> Table<R> {
    /// A table at the end of `game`. Its clocks stand still until a move is played.
    pub fn new(game: Game<R>, setup: Setup) -> Table<R> {
        let first = game.positions()[0].turn();
        let clocks = setup.time.map(|controls| Clocks::new(controls, first, game.moves().len()));
        Table::restore(Tree::from(&game), game.house(), setup, clocks, TableState::default())
    }

    /// A table as it was saved. The cursor of `tree` is on its main line.
    pub fn restore(
        tree: Tree<R>,
        house: HouseRules,
        setup: Setup,
        mut clocks: Option<Clocks>,
        state: TableState,
    ) -> Table<R> {
        let game = tree.game(tree.cursor(), house);
        clocks.iter_mut().for_each(|clocks| clocks.stand_at(game.moves().len()));
        let verdict = Verdict::by_rules(&game, setup.small).or(state.verdict);
        let is_persons_turn = !setup.is_computer(game.position().turn());
        let touched = if is_persons_turn { state.touched } else { Touched::default() };
        Table {
            tree,
            game,
            setup,
            help: Default::default(),
            clocks,
            state: TableState { verdict, touched, ..state },
            is_adjusting: false,
            was_warned: [false; 2],
        }
    }

    /// The same players from the same start, with colours swapped and the score carried over.
    pub fn rematch(&self, seed: u64) -> Table<R> {
        let setup = Setup { earlier_games: Some(self.score_so_far()), ..self.setup.clone() };
        Table::new(
            Game::new(Odds::handed_over(self.game.positions()[0]), self.game.house()),
            setup.swapped(seed),
        )
    }

    /// The level after the one that a person has just beaten.
    pub fn next_on_ladder(&self) -> Option<Level> {
        let (computer, winner) = (self.setup.computer.as_ref()?, self.verdict()?.winner()?);
        computer.level.next().filter(|_| winner != computer.side && self.setup.engine.is_none())
    }

    /// The same start and the same sides, against another level.
    pub fn against(&self, level: Level, seed: u64) -> Table<R> {
        let computer = self.setup.computer.as_ref().map(|computer| Opponent {
            side: computer.side,
            level,
            seed,
        });
        let setup = Setup { computer, earlier_games: None, ..self.setup.clone() };
        Table::new(Game::new(self.game.positions()[0], self.game.house()), setup)
    }

    pub fn tree(&self) -> &Tree<R> {
        &self.tree
    }

    pub fn game(&self) -> &Game<R> {
        &self.game
    }

    pub fn position(&self) -> &R {
        self.game.position()
    }

    pub fn turn(&self) -> Side {
        self.position().turn()
    }

    pub fn state(&self) -> TableState {
        self.state
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.state.verdict
    }

    pub fn clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref()
    }

    /// The last move, with the position that it was played in.
    pub fn last_move(&self) -> Option<(&R, R::Move)> {
        self.game.positions().iter().zip(self.game.moves().iter().copied()).next_back()
    }

    /// The computer, if the game waits for its move.
    pub fn computer_to_move(&self) -> Option<Opponent> {
        self.setup
            .computer
            .filter(|computer| computer.side == self.turn() && self.verdict().is_none())
    }

    /// The side that a command comes from: the one person, or else the player to move.
    pub fn speaker(&self) -> Side {
        self.setup.computer.map_or(self.turn(), |computer| !computer.side)
    }

    /// The one move that the person whose turn it is can play, if there is no other.
    pub fn only_move(&self) -> Option<R::Move> {
        let [mv] = self.allowed_moves()[..] else { return None };
        (self.verdict().is_none() && self.computer_to_move().is_none()).then_some(mv)
    }

    /// The count toward a draw, once it is near enough to matter.
    pub fn running_count(&self) -> Option<Count> {
        Some(self.position().count()).filter(|count| count.left() <= COUNT_IN_SIGHT)
    }

    /// What `side` has taken, the most valuable first.
    pub fn taken_by(&self, side: Side) -> Vec<Kind> {
        let moves = self.game.positions().iter().zip(self.game.moves());
        let mut kinds: Vec<Kind> = (moves.filter(|(before, _)| before.turn() == side))
            .flat_map(|(before, &mv)| before.taken(mv).iter().filter_map(|at| before.piece_at(at)))
            .map(|piece| piece.kind)
            .collect();
        sort::by(&mut kinds, |a, b| b.cmp(a));
        kinds
    }

    /// Plays a move. Undone moves that it does not repeat become a variation.
    pub fn play(&mut self, mv: R::Move, now: Instant) -> Result<(), Refusal> {
        self.check_flag(now);
        self.check_move(mv)?;
        let mover = self.turn();
        self.game.play(mv)?;
        let node = self.tree.find_or_add(self.tree.cursor(), Some(mv));
        self.tree.make_main_line(node);
        self.tree.go_to(node);
        if let Some(clocks) = &mut self.clocks {
            clocks.press(self.game.moves().len(), now);
            clocks.extend_history(self.tree.plies(self.tree.end()));
        }
        // An offer lapses when the other player moves.
        self.arrive(self.state.offer.filter(|&offerer| offerer == mover));
        self.resume(now);
        Ok(())
    }

    /// Drops the variations if they lie too deep inside one another to be saved, and says so.
    pub fn shed_takebacks(&mut self) -> bool {
        let mut depths = self.tree.visits().scan(0, |depth, visit| {
            match visit {
                Visit::Open(_) => *depth += 1,
                Visit::Close(_) => *depth -= 1,
                Visit::Move(_) => {}
            }
            Some(*depth)
        });
        let is_too_deep = depths.any(|depth| depth > DEEPEST_TAKEBACK);
        drop(depths);
        if is_too_deep {
            self.tree = Tree::from(&self.game);
        }
        is_too_deep
    }

    /// Whether there is a move of a person's, or a decision, to take back.
    pub fn can_undo(&self) -> bool {
        let before = &self.game.positions()[..self.game.moves().len()];
        let is_persons = |position: &R| !self.setup.is_computer(position.turn());
        self.verdict().is_some_and(Verdict::is_decision) || before.iter().take(2).any(is_persons)
    }

    /// The player who must agree to an undo, which under touch-move is not free.
    pub fn undo_needs(&self) -> Option<Side> {
        let winner =
            self.verdict().filter(|verdict| verdict.is_decision()).and_then(Verdict::winner);
        (self.setup.touch_move && self.setup.computer.is_none())
            .then(|| winner.unwrap_or(self.turn()))
    }

    /// Takes back a resignation or the like, or else the last move, with the computer's reply.
    /// The clocks go back to the start of that turn.
    pub fn undo(&mut self, now: Instant) {
        if !self.verdict().is_some_and(Verdict::is_decision) {
            while let Some(before) = self.tree.parent(self.tree.cursor()) {
                self.tree.go_to(before);
                self.game.undo();
                if !self.setup.is_computer(self.turn()) {
                    break;
                }
            }
        }
        self.rewind(now);
    }

    pub fn can_redo(&self) -> bool {
        self.tree.next(self.tree.cursor()).is_some() && self.state.verdict.is_none()
    }

    /// Plays the undone move again, with the computer's reply, unless touch-move bars it.
    pub fn redo(&mut self, now: Instant) -> Result<(), Refusal> {
        while let Some(next) = self.tree.next(self.tree.cursor())
            && let Some(mv) = self.tree.mv(next)
        {
            self.check_move(mv)?;
            self.game.play(mv)?;
            self.tree.go_to(next);
            self.arrive(None);
            if self.computer_to_move().is_none() {
                break;
            }
        }
        self.rewind(now);
        Ok(())
    }

    fn rewind(&mut self, now: Instant) {
        let was_running = self.is_running();
        if let Some(clocks) = &mut self.clocks {
            clocks.rewind(self.game.moves().len());
        }
        self.arrive(None);
        if was_running {
            self.resume(now);
        }
    }

    /// Starts afresh in the position that the game has come to.
    fn arrive(&mut self, offer: Option<Side>) {
        let verdict = Verdict::by_rules(&self.game, self.setup.small);
        self.state = TableState {
            verdict,
            offer: offer.filter(|_| verdict.is_none()),
            touched: Touched::default(),
        };
        self.is_adjusting = false;
    }

    /// How a draw could come about now. None can once the game is over.
    pub fn draw_option(&self) -> Option<DrawOption> {
        // Of several claims the last is the most telling: perpetual check, rather than repetition.
        let claim = self.game.claims().pop().map(DrawOption::Claim);
        let option =
            claim.or(self.state.offer.map(DrawOption::Accept)).unwrap_or(DrawOption::Offer);
        self.verdict().is_none().then_some(option)
    }

    /// The draw that may be claimed by saying that one will play `mv`.
    pub fn claim_with(&self, mv: R::Move) -> Option<Claim> {
        self.check_move(mv).ok()?;
        let mut game = self.game.clone();
        game.play(mv).ok()?;
        game.claims().pop()
    }

    /// Each move with which a draw may be claimed.
    pub fn claiming_moves(&self) -> Vec<R::Move> {
        let mut moves = self.allowed_moves();
        moves.retain(|&mv| self.claim_with(mv).is_some());
        moves
    }

    pub fn offer_draw(&mut self, offerer: Side) {
        self.state.offer = Some(offerer).filter(|_| self.verdict().is_none());
    }

    pub fn decline_draw(&mut self) {
        self.state.offer = None;
    }

    /// Ends the game by the players' decision, unless it has ended already.
    pub fn decide(&mut self, verdict: Verdict, now: Instant) {
        self.pause(now);
        // The record of a finished game ends where the game did, so undone moves become a
        // variation, which opens with the last move again.
        let here = self.tree.cursor();
        if let Some(before) = self.tree.parent(here).filter(|_| self.can_redo()) {
            let last = self.tree.add(before, self.tree.mv(here));
            self.tree.make_main_line(last);
            self.tree.go_to(last);
        }
        self.state =
            TableState { verdict: self.verdict().or(Some(verdict)), ..TableState::default() };
    }

    /// What it means that `side` resigns.
    pub fn resignation(&self, side: Side) -> Verdict {
        self.forfeit(side, Verdict::resignation, Verdict::Resigned)
    }

    /// A small game is not won by mate, so there `side` simply loses.
    fn forfeit(
        &self,
        side: Side,
        rule: fn(&R, Side) -> Verdict,
        loss: fn(Side) -> Verdict,
    ) -> Verdict {
        if self.setup.small.is_some() { loss(side) } else { rule(self.position(), side) }
    }

    /// Ends the game if the player to move has no time left, and says whether it just has.
    pub fn check_flag(&mut self, now: Instant) -> bool {
        let side = self.turn();
        let has_fallen = self.is_running()
            && self.clocks().is_some_and(|clocks| clocks.left(side, now).is_zero());
        if has_fallen {
            self.decide(self.forfeit(side, Verdict::flag, Verdict::Flag), now);
        }
        has_fallen
    }

    pub fn is_running(&self) -> bool {
        self.clocks().is_some_and(Clocks::is_running)
    }

    /// Whether the running clock is near its end. It says so once for each player.
    pub fn warns_of_low_time(&mut self, now: Instant) -> bool {
        let side = self.turn();
        self.clocks().is_some_and(|clocks| clocks.is_running() && clocks.is_low(side, now))
            && !std::mem::replace(&mut self.was_warned[side as usize], true)
    }

    /// Whether there are clocks that stand still in the middle of a game.
    pub fn is_paused(&self) -> bool {
        self.can_run() && !self.is_running()
    }

    /// The clocks run from the first move to the end of the game.
    fn can_run(&self) -> bool {
        self.clocks.is_some() && self.verdict().is_none() && !self.game.moves().is_empty()
    }

    pub fn pause(&mut self, now: Instant) {
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(now);
        }
    }

    pub fn resume(&mut self, now: Instant) {
        let (can_run, side) = (self.can_run(), self.turn());
        if let Some(clocks) = self.clocks.as_mut().filter(|_| can_run) {
            clocks.start(side, now);
        }
    }
}
