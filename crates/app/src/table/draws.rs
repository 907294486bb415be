//! Draws that are offered, claimed or drawing near.

use damier_rules::{Claim, Count, Rules, Side};

use super::Table;

/// A count toward a draw is worth telling once this few plies are left.
const COUNT_IN_SIGHT: u16 = 32;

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
    /// How a draw could come about now. None can once the game is over.
    pub fn draw_option(&self) -> Option<DrawOption> {
        // The last claim is the most specific: perpetual check comes after repetition.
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

    /// The count toward a draw, once it is near enough to matter.
    pub fn running_count(&self) -> Option<Count> {
        Some(self.position().count()).filter(|count| count.left() <= COUNT_IN_SIGHT)
    }
}
