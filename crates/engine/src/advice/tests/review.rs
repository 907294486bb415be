//! The look back finds the moves that decided a game.

use damier_rules::{Game, Rules, Side};

use crate::advice::{Cost, Effort, Prize, Review, Severity, hint, look_back, review};
use crate::testing::{Chess, Draughts, game, written};
use crate::{Engine, Playable, Stop};

fn reviewed<R: Playable>(game: &Game<R>, loser: Option<Side>) -> Review<R> {
    review(game, loser, &mut Engine::default(), Effort::QUICK, &Stop::default()).unwrap().unwrap()
}

#[test]
fn the_move_that_allows_mate_is_the_turning_point_and_the_mate_is_praised_first() {
    let game = game::<Chess>("", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    let review = reviewed(&game, None);
    let mistake = review.assessments[5].mistake().unwrap();
    assert!(
        matches!(&mistake.cost, Cost::Allows(combination) if combination.prize == Prize::Game { moves: 1 })
    );
    assert_eq!(
        (mistake.severity, mistake.punishment()),
        (Some(Severity::Blunder), &game.moves()[6..])
    );
    assert_eq!((review.loser, review.turning_point), (Some(Side::Black), Some(5)));
    assert_eq!(review.highlights(&Side::BOTH), [6, 5]);
    assert!((0.4..0.6).contains(&review.standings[0].chance));
    assert_eq!(review.standings[7].chance, 1.0);
    assert!(!review.is_well_played(Side::Black));
}

#[test]
fn a_hung_queen_and_the_failure_to_take_it_are_both_blunders() {
    let game = game::<Chess>("", "e4 e5 Nf3 Qh4 Nc3");
    let review = reviewed(&game, None);
    let [hung, missed] = [3, 4].map(|ply| review.assessments[ply].mistake().unwrap());
    assert_eq!(written(&game.positions()[4], hung.punishment()[0]), "Nxh4");
    assert_eq!(missed.cost, Cost::Misses);
    assert_eq!(written(&game.positions()[4], missed.better.mv), "Nxh4");
}

#[test]
fn a_stalemate_throws_the_win_away() {
    let review = reviewed(&game::<Chess>("7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "Qg6"), None);
    assert_eq!(review.assessments[0].mistake().unwrap().cost, Cost::Draws);
}

#[test]
fn a_draughts_shot_is_shown_to_its_last_capture() {
    let game = game::<Draughts>("", "32-28 18-23 37-32");
    let review = reviewed(&game, None);
    let punishment = review.assessments[2].mistake().unwrap().punishment();
    let end = punishment.iter().fold(*game.position(), |now, &mv| now.after(mv));
    assert_eq!(written(game.position(), punishment[0]), "23-29");
    assert!(!end.is_forced() && end.pieces().count() <= 35, "{end}");
}

#[test]
fn each_review_is_reported_until_the_last_or_a_stop() {
    let game = game::<Chess>("", "e4 e5");
    let reported = |stops: bool| {
        let (mut finals, stop) = (Vec::new(), Stop::default());
        let report = |review: Review<Chess>| {
            finals.push(review.is_final);
            if stops {
                stop.raise();
            }
        };
        look_back(&game, None, &mut Engine::default(), Effort::QUICK, &stop, report).unwrap();
        finals
    };
    assert_eq!(reported(false), [false, false, true]);
    assert_eq!(reported(true), [false]);
}

#[test]
fn a_game_with_no_move_has_no_finding_and_earns_no_praise() {
    let review = reviewed(&Game::<Draughts>::default(), Some(Side::Black));
    assert_eq!((review.highlights(&Side::BOTH), review.turning_point), (vec![], None));
    assert!(!review.is_well_played(Side::White));
}

fn shipped<R: Playable>(game: &Game<R>, loser: Side) -> Review<R> {
    let (engine, stop) = (&mut Engine::default(), &Stop::default());
    review(game, Some(loser), engine, Effort::default(), stop).unwrap().unwrap()
}

#[test]
fn a_draughts_ending_that_is_lost_to_a_late_shot_has_its_turning_point() {
    let moves = "14-10 42-47 24-19 17-21 10-4 21-26 19-13 26x37 36-31 37x26 46-41 47x9 4x1";
    let review =
        shipped(&game::<Draughts>("W:W14,24,31,36,46:B11,12,16,17,42", moves), Side::Black);
    let turning_point = review.turning_point.unwrap();
    assert!(review.assessments[turning_point].severity() >= Some(Severity::Mistake));
    assert!(review.standings[turning_point + 1].is_in_trouble(Side::Black));
    assert!(!review.is_well_played(Side::Black));
}

#[test]
fn a_man_given_away_on_a_full_board_is_a_mistake_though_the_score_hardly_falls() {
    let review = reviewed(&game::<Draughts>("", "35-30 20-25 30-24"), None);
    assert_eq!(review.assessments[2].severity(), Some(Severity::Mistake));
}

#[test]
fn a_sound_sacrifice_is_scored_by_what_the_game_went_on_to_show() {
    let fen = "r2qr1k1/4b2p/p3PppB/2np4/bp3Q1N/3B4/1P3PP1/3RR1K1 w - - 0 24";
    let review = shipped(&game::<Chess>(fen, "Nxg6 Nxe6 Rxe6 Bd6 Qg4"), Side::Black);
    assert_eq!(review.assessments[0].severity(), None);
    assert!(review.standings[1].is_in_trouble(Side::Black), "{:?}", review.standings);
}

#[test]
fn a_move_that_allows_mate_is_said_to_allow_mate_though_it_gives_a_piece_too() {
    let game = game::<Chess>("3r2k1/5ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1", "Rc8");
    let review = reviewed(&game, None);
    let cost = &review.assessments[0].mistake().unwrap().cost;
    assert!(
        matches!(cost, Cost::Allows(combination) if combination.prize == Prize::Game { moves: 1 })
    );
}

#[test]
fn a_game_that_was_lost_from_its_start_blames_no_move_that_was_the_only_one() {
    let review = reviewed(&game::<Chess>("7k/8/6K1/8/8/8/8/R7 b - - 0 1", "Kg8 Ra8#"), None);
    assert_eq!((review.loser, review.turning_point), (Some(Side::Black), None));
}

#[test]
fn a_missed_piece_is_listed_though_the_player_is_far_ahead() {
    let game = game::<Chess>("6k1/pp3pp1/7p/7n/8/8/PPP2PPP/R2Q1RK1 w - - 0 1", "a3");
    let review = reviewed(&game, None);
    assert_eq!(review.assessments[0].mistake().unwrap().cost, Cost::Misses);
    assert_eq!(review.highlights(&[Side::White]), [0]);
}

#[test]
fn nothing_is_blamed_in_a_game_that_was_lost_already() {
    let game = game::<Chess>("7k/8/8/8/8/8/R7/1R4K1 b - - 0 1", "Kg8 Ra7 Kh8 Rb8#");
    let review = reviewed(&game, Some(Side::Black));
    assert_eq!(review.turning_point, None);
    assert!(review.assessments.iter().all(|it| it.mistake().is_none()));
}

#[test]
fn a_third_repetition_and_the_fifty_moves_are_draws() {
    let checks = "Qd8+ Kh7 Qd3+ Kg8 Qd8+ Kh7 Qd3+ Kg8 Qd8+";
    let review = reviewed(&game::<Chess>("6k1/5pp1/7p/8/8/8/5PPP/3Q2K1 w - - 0 1", checks), None);
    assert_eq!(review.standings[9].score, 0);
    assert_eq!(review.assessments[8].mistake().unwrap().cost, Cost::AllowsClaim);

    let fifty = game::<Chess>("8/8/8/3k4/8/8/R7/3K4 w - - 96 80", "Ra4 Kc5 Kd2 Kd5");
    assert!(reviewed(&fifty, None).assessments.iter().all(|it| it.mistake().is_none()));
}

#[test]
fn a_game_of_hinted_moves_is_blamed_for_nothing_even_by_a_deeper_look() {
    fn blamed<R: Playable>() -> usize {
        let (effort, stop) = (Effort { analysis: 1, ..Effort::QUICK }, Stop::default());
        let mut game = game::<R>("", "");
        while game.moves().len() < 40
            && let Some(hint) = hint(&game, effort, &stop)
            && game.play(hint.mv).is_ok()
        {}
        let review = review(&game, None, &mut Engine::default(), effort, &stop).unwrap().unwrap();
        assert!(review.assessments.iter().any(|it| it.margin < -0.06), "such hints are often poor");
        review.assessments.iter().filter(|it| it.severity().is_some()).count()
    }
    assert_eq!([blamed::<Chess>(), blamed::<Draughts>()], [0, 0]);
}

#[test]
fn the_better_move_is_the_hints_where_many_are_as_good() {
    for moves in ["e4 e5 Ba6", "d4 d5 Bh6", "e4 e5 Nf3 Qg5"] {
        let mut game = game::<Chess>("", moves);
        let review = reviewed(&game, None);
        let better = review.assessments.last().unwrap().mistake().unwrap().better.mv;
        game.undo();
        let hint = crate::advice::hint(&game, Effort::QUICK, &Stop::default()).unwrap();
        assert_eq!(better, hint.mv, "{moves}");
    }
}
