//! A game with its history: play, undo, redo, repetition and claims.

use crate::{Claim, HouseRules, Letters, Refusal, Rules, Status};

/// The initial capacity, in plies. Most games are shorter, and so need no reallocation.
const USUAL_PLIES: usize = 160;

/// A start position and the moves played from it.
///
/// A game accepts any move that the board allows, even past an automatic draw, because records
/// from elsewhere play on. Stopping at [`Status::Over`] is the caller's part.
///
/// ```
/// use damier_rules::{Claim, Game, Letters, chess};
///
/// let mut game = Game::<chess::Position>::default();
/// for text in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
///     game.play_text(text, Letters::English)?;
/// }
/// assert_eq!(game.claims(), [Claim::Threefold]);
/// game.undo();
/// assert_eq!(game.claims(), []);
/// # Ok::<(), damier_rules::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<R: Rules> {
    /// The start, then the position after each of `moves`.
    positions: Vec<R>,
    /// The moves played, then those that were undone.
    moves: Vec<R::Move>,
    played: usize,
    house: HouseRules,
}

impl<R: Rules> Game<R> {
    /// A game that starts at `start`, exactly as its FEN would set it up.
    pub fn new(start: R, house: HouseRules) -> Self {
        Game::with_capacity(start, house, USUAL_PLIES)
    }

    /// The same, with room for as many `plies` as are expected.
    #[inline]
    pub fn with_capacity(start: R, house: HouseRules, plies: usize) -> Self {
        let mut positions = Vec::with_capacity(plies + 1);
        positions.push(start.as_set_up());
        Game { positions, moves: Vec::with_capacity(plies), played: 0, house }
    }

    /// The house rules that it is played under.
    pub fn house(&self) -> HouseRules {
        self.house
    }

    /// The position on the board.
    pub fn position(&self) -> &R {
        &self.positions[self.played]
    }

    /// The start, then the position after each move played.
    pub fn positions(&self) -> &[R] {
        &self.positions[..=self.played]
    }

    /// The moves played.
    pub fn moves(&self) -> &[R::Move] {
        &self.moves[..self.played]
    }

    /// The moves that were undone, the next to redo first.
    pub fn undone(&self) -> &[R::Move] {
        &self.moves[self.played..]
    }

    /// Plays a move and forgets what was undone. A move that is not legal here is refused as
    /// unreadable.
    pub fn play(&mut self, mv: R::Move) -> Result<(), Refusal> {
        let legal = self.position().moves();
        if !legal.contains(&mv) {
            return Err(if legal.is_empty() { Refusal::GameOver } else { Refusal::Unreadable });
        }
        self.push(mv);
        Ok(())
    }

    /// Reads a move and plays it.
    #[inline(always)]
    pub fn play_text(&mut self, text: &str, letters: Letters) -> Result<R::Move, Refusal> {
        let mv = self.position().read_move(text, letters)?;
        self.push(mv);
        Ok(mv)
    }

    #[inline(always)]
    fn push(&mut self, mv: R::Move) {
        if self.played < self.moves.len() {
            self.moves.truncate(self.played);
            self.positions.truncate(self.played + 1);
        }
        self.moves.push(mv);
        self.positions.push(*self.position());
        self.played += 1;
        self.positions[self.played].advance(mv);
    }

    /// Takes back the last move, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<R::Move> {
        let mv = *self.moves().last()?;
        self.played -= 1;
        Some(mv)
    }

    /// Plays the last undone move again, if there is one, and gives it.
    pub fn redo(&mut self) -> Option<R::Move> {
        let mv = *self.undone().first()?;
        self.played += 1;
        Some(mv)
    }

    /// How the position on the board stands, repetition and house rules included.
    pub fn status(&self) -> Status {
        self.position().judge(self.earlier(), self.moves(), self.house)
    }

    /// The draws that either player may claim. There are none once the game is over.
    pub fn claims(&self) -> Vec<Claim> {
        let mut claims = self.position().claims(self.earlier());
        claims.retain(|_| self.status().ending().is_none());
        claims
    }

    fn earlier(&self) -> &[R] {
        &self.positions[..self.played]
    }
}

impl<R: Rules> Default for Game<R> {
    fn default() -> Self {
        Game::new(R::default(), HouseRules::default())
    }
}
