//! What is said of the small games.

use damier_engine::{SmallGame, SmallGoal};
use damier_record::with_rules;
use damier_rules::{GameKind, Piece, Rules, Side};

use super::names::{self, side_id};
use super::{Lang, look_up, say};

fn key(small: &SmallGame) -> String {
    format!("small-{}-{}", small.game.id(), small.id)
}

pub fn title(lang: Lang, small: &SmallGame) -> String {
    look_up!(lang, key(small))
}

/// The title of a small game, or else "Chess".
pub fn title_or_game(lang: Lang, game: GameKind, small: Option<&SmallGame>) -> String {
    small.map_or_else(|| names::game(lang, game), |small| title(lang, small))
}

/// How it is won, in a line.
pub fn goal(lang: Lang, small: &SmallGame) -> String {
    look_up!(lang, key(small) + "-goal")
}

/// How `winner` has reached the goal, leaving the other side with `left` pieces.
pub fn reached(lang: Lang, small: &SmallGame, winner: Side, left: usize) -> String {
    let (side, game) = (side_id(winner), small.game.id());
    match small.goals[winner as usize] {
        _ if left == 0 => say!(lang, "small-took-all", side = side),
        SmallGoal::Promote => say!(lang, "small-promoted", side = side, game = game),
        SmallGoal::DownTo(most) => {
            let theirs = |piece: &Piece| piece.side != winner;
            let at_start = with_rules!(small.game, R => {
                small.start::<R>().pieces().map(|(_, piece)| piece).filter(theirs).count()
            });
            say!(lang, "small-took-enough", side = side, game = game, count = at_start - most)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_names_the_goal_that_was_reached() {
        let said = |game, id| reached(Lang::Fr, SmallGame::find(game, id).unwrap(), Side::White, 2);
        assert_eq!(
            said(GameKind::Draughts, "first-capture"),
            "Les Blancs ont fait la première prise."
        );
        assert!(said(GameKind::Draughts, "five-against-five").contains("ont pris 3 pions"));
        assert!(said(GameKind::Chess, "take-five").contains("ont pris 5 pièces"));
    }

    #[test]
    fn every_small_game_has_a_short_title_and_goal() {
        for (lang, game) in
            Lang::ALL.into_iter().flat_map(|lang| GameKind::BOTH.map(|game| (lang, game)))
        {
            for small in SmallGame::all(game) {
                assert!(title(lang, small).chars().count() <= 25, "{}", small.id);
                assert!(goal(lang, small).chars().count() <= 110, "{}", small.id);
            }
        }
    }
}
