//! A game at the table: move entry, touch-move, offers and clocks. Nothing here draws or words,
//! and the time is always passed in.

mod clock;
mod draws;
mod hand;
mod odds;
mod rematch;
mod setup;
mod stuck;
mod swap;
mod time_control;
mod touch;
mod typed;
mod undo;
mod verdict;
mod worded;

#[cfg(test)]
mod tests;

use std::time::Instant;

pub use clock::Clocks;
use damier_record::by_game;
use damier_record::tree::Tree;
use damier_rules::{Game, HouseRules, Kind, Refusal, Rules, Side};
pub use draws::DrawOption;
pub use hand::{Hand, Pointed};
pub use odds::Odds;
pub use rematch::HalfPoints;
pub use setup::{Opponent, PersonId, Setup};
pub use stuck::Stuck;
pub use time_control::{Bonus, Period, TimeControl};
pub use touch::Touched;
pub use typed::{as_digits, read_move, read_typed};
pub use undo::HelpCount;
pub use verdict::Verdict;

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
    /// The plies at which a hint has been given.
    pub hinted: Vec<usize>,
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

impl<R: Rules> Table<R> {
    /// A table at the end of `game`. Its clocks stand still until a move is played.
    pub fn new(game: Game<R>, mut setup: Setup) -> Table<R> {
        (setup.is_unrated, setup.has_swapped) = (!game.moves().is_empty(), false);
        let first = game.positions()[0].turn();
        let clocks = setup.time.map(|controls| Clocks::new(controls, first, game.moves().len()));
        Table::restore(Tree::from(&game), game.house(), setup, clocks, TableState::default())
    }

    /// A table at the start of the small game of `setup`, or else at the usual start.
    pub fn at_start(setup: Setup) -> Table<R> {
        let start = setup.small.map_or_else(R::default, |small| small.start());
        Table::new(Game::new(start, HouseRules::default()), setup)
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
            hinted: Vec::new(),
            clocks,
            state: TableState { verdict, touched, ..state },
            is_adjusting: false,
            was_warned: [false; 2],
        }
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

    /// What `side` has taken, the most valuable first.
    pub fn taken_by(&self, side: Side) -> Vec<Kind> {
        let moves = self.game.positions().iter().zip(self.game.moves());
        let mut kinds: Vec<Kind> = (moves.filter(|(before, _)| before.turn() == side))
            .flat_map(|(before, &mv)| before.taken(mv).iter().filter_map(|at| before.piece_at(at)))
            .map(|piece| piece.kind)
            .collect();
        kinds.sort_by(|a, b| b.cmp(a));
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
}
