//! Proves that the rulebook is complete, and that its diagrams show what they say.

use std::collections::BTreeSet;

use damier_record::with_rules;
use damier_rules::{Claim, Ending, GameKind, Letters, Rules};

use super::Book;
use crate::text::Lang;

/// The ids of every ending and claim of a game.
fn outcomes(game: GameKind) -> Vec<&'static str> {
    let ids = match game {
        GameKind::Chess => {
            "ongoing checkmate stalemate insufficient-material fivefold seventy-five-moves \
             threefold perpetual-check fifty-moves"
        }
        GameKind::Draughts => {
            "ongoing no-pieces blocked threefold twenty-five-moves sixteen-moves five-moves shuffle"
        }
    };
    ids.split(' ').collect()
}

#[test]
fn every_rule_id_has_one_page() {
    for game in GameKind::BOTH {
        let others = match game {
            GameKind::Chess => {
                "pawn knight bishop rook queen king promotion en-passant castling check"
            }
            GameKind::Draughts => "man king crowning",
        };
        let common = "aim setup capturing notation clock agreed-draw resigning";
        let named = others.split(' ').chain(common.split(' '));
        for id in named.chain(game.refusal_ids()).chain(outcomes(game)) {
            assert!(Book::of(game).page(id).is_some(), "{game:?} has no page {id}");
        }
        let pages: Vec<_> = Book::of(game).pages().map(|page| &page.id).collect();
        assert_eq!(pages.iter().collect::<BTreeSet<_>>().len(), pages.len());
    }
}

#[test]
fn every_move_of_every_diagram_is_legal() {
    fn check<R: Rules>() {
        for page in Book::of(R::GAME).pages() {
            let frames = page.replay::<R>().unwrap();
            assert!(!frames.is_empty() && page.steps[0].fen.is_some(), "{}", page.id);
            for frame in frames {
                let moves = frame.game.position().moves();
                let can_move = |at| moves.iter().any(|&mv| R::ends(mv).0 == at);
                assert!(frame.reach.is_none_or(can_move), "{}", page.id);
            }
        }
    }
    GameKind::BOTH.into_iter().for_each(|game| with_rules!(game, R => check::<R>()));
}

#[test]
fn the_page_of_a_refusal_shows_that_very_refusal_and_no_other_page_shows_one() {
    fn check<R: Rules>(letters: Letters) {
        for page in Book::of(R::GAME).pages() {
            let verdicts: BTreeSet<_> = (page.frames::<R>().iter())
                .filter_map(|frame| Some((frame.tried.as_ref()?, frame.game.position())))
                .map(|(tried, position)| tried.refusal(position, letters).map(|it| it.id()))
                .collect();
            let own = R::GAME.refusal_ids().filter(|&id| id == page.id).map(Some).collect();
            assert_eq!(verdicts, own, "{}", page.id);
        }
    }
    for letters in [Letters::English, Letters::French] {
        GameKind::BOTH.into_iter().for_each(|game| with_rules!(game, R => check::<R>(letters)));
    }
}

#[test]
fn the_page_of_an_ending_reaches_it_with_its_last_move_and_no_sooner() {
    fn check<R: Rules>() {
        for id in outcomes(R::GAME) {
            let mut game = Book::of(R::GAME).page(id).unwrap().frames::<R>().pop().unwrap().game;
            let holds = |game: &damier_rules::Game<R>| {
                game.status().id() == id || game.claims().iter().any(|claim| claim.id() == id)
            };
            assert!(holds(&game), "{id}: {:?}", game.status());
            while game.undo().is_some() {
                assert_eq!(game.status().ending(), None, "{id}");
                assert_eq!(holds(&game), id == "ongoing", "{id}");
            }
        }
    }
    GameKind::BOTH.into_iter().for_each(|game| with_rules!(game, R => check::<R>()));
}

#[test]
fn the_captions_that_count_squares_count_them_rightly() {
    fn reach<R: Rules>(id: &str) -> usize {
        let frame = Book::of(R::GAME).page(id).unwrap().frames::<R>().remove(0);
        let moves = frame.game.position().moves();
        moves.iter().filter(|&&mv| Some(R::ends(mv).0) == frame.reach).count()
    }
    assert_eq!(["king", "queen", "pawn"].map(reach::<damier_rules::chess::Position>), [8, 27, 1]);
    let draughts = ["man", "king", "king-capture"].map(reach::<damier_rules::draughts::Position>);
    assert_eq!(draughts, [2, 17, 5]);
}

#[test]
fn every_ending_and_claim_has_a_page_and_a_sentence() {
    let listed = GameKind::BOTH.map(outcomes).concat();
    for (kind, ids) in [("ended", Ending::IDS), ("claim", Claim::IDS)] {
        for &id in ids {
            assert!(listed.contains(&id), "no game has a page {id}");
            // The referee has more to say of a mate than one sentence.
            assert!(id == "checkmate" || Lang::En.has(&format!("{kind}-{id}")), "{id}");
        }
    }
}

#[test]
fn every_refusal_has_its_sentences() {
    for id in GameKind::BOTH.into_iter().flat_map(GameKind::refusal_ids) {
        assert!(
            ["refused", "breaks"].iter().all(|kind| Lang::En.has(&format!("{kind}-{id}"))),
            "{id}"
        );
    }
}
