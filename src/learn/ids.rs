//! The id of every refusal, listed apart from the rulebook and the drills that tests hold to it.

use damier_rules::GameKind;

const BOTH: &str = "game-over unreadable empty-square not-your-piece ambiguous touch-move";
const CHESS: &str = "castle-right-lost castle-blocked castle-in-check castle-through-check \
    castle-into-check own-piece pawn-backward pawn-double-step pawn-blocked en-passant-expired \
    pawn-needs-capture wrong-shape path-blocked king-into-check still-in-check pinned \
    promotion-needed";
const DRAUGHTS: &str = "light-square occupied must-capture-most capture-unfinished jump-twice \
    not-diagonal jump-own-piece jump-two-pieces man-backward man-too-far must-capture";

pub fn refusals(game: GameKind) -> impl Iterator<Item = &'static str> {
    let own = match game {
        GameKind::Chess => CHESS,
        GameKind::Draughts => DRAUGHTS,
    };
    BOTH.split(' ').chain(own.split(' '))
}
