//! Draws by offer and by claim.

use std::time::Instant;

use damier_engine::Playable;
use damier_rules::Side;

use super::{Effect, GameControl, Notice};
use crate::table::{DrawOption, Verdict};

impl<R: Playable> GameControl<R> {
    /// An offer to a person stands until they answer or move. The computer answers by itself.
    pub(super) fn offer_draw(&mut self, offerer: Side) {
        if self.table.setup.computer.is_some() {
            return self.ask_computer_for_draw(!offerer);
        }
        self.table.offer_draw(offerer);
        self.changed(Effect::Changed);
    }

    pub(super) fn answer_offer(&mut self, agrees: bool, now: Instant) {
        match self.table.state().offer {
            None => self.notice(Notice::NoOffer),
            Some(_) if agrees => self.decide(Verdict::Agreed, now),
            Some(_) => {
                self.table.decline_draw();
                self.changed(Effect::OfferDeclined);
            }
        }
    }

    pub(super) fn claim(&mut self, with: Option<R::Move>, now: Instant) {
        let is_persons_turn = self.table.computer_to_move().is_none();
        let with =
            with.filter(|_| is_persons_turn).and_then(|mv| Some((mv, self.table.claim_with(mv)?)));
        match (with, self.table.draw_option()) {
            (Some((mv, claim)), _) => {
                self.play(mv, now);
                self.decide(Verdict::Claimed(claim), now);
            }
            (None, Some(DrawOption::Claim(claim))) => self.decide(Verdict::Claimed(claim), now),
            _ if !is_persons_turn || self.table.claiming_moves().is_empty() => {
                self.notice(Notice::NoClaim)
            }
            _ => {
                self.will_claim = true;
                self.notice(Notice::ClaimNeedsMove);
            }
        }
    }
}
