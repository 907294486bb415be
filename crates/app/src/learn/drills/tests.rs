//! Deals drills by the thousand, and holds each against the rules.

use std::collections::{BTreeMap, HashSet};

use damier_engine::Playable;
use damier_record::with_rules;
use damier_rules::{Ending, GameKind, Kind, Letters, Remark, Side, Status, chess, draughts};

use super::{Dealer, Drill, DrillQuestion, Past, Topic};
use crate::control::exercise::{Exercise, Phase};
use crate::learn::rulebook::Book;
use crate::learn::{Challenge, Choice, Escape, Tried};

type Chess = chess::Position;
type Draughts = draughts::Position;

/// Checks so many drills of a topic, and gives the share of each answer, in percent.
fn shares<R: Playable>(topic: Topic, count: usize) -> BTreeMap<String, usize> {
    let (mut dealer, mut answers, mut seen) =
        (Dealer::new(topic, 7), BTreeMap::new(), HashSet::new());
    for _ in 0..count {
        let drill = dealer.deal::<R>();
        let position = drill.task.position();
        assert!(topic == Topic::Squares || drill.task.game.positions()[0] == R::default());
        assert!(Book::of(R::GAME).page(drill.rule).is_some(), "{}", drill.rule);
        assert!(is_solved_by_its_hints(&drill), "{:?} in {position}", drill.question);
        let answer = answer(&drill).unwrap_or_else(|| panic!("{drill:?} in {position}"));
        *answers.entry(answer).or_insert(0) += 1;
        seen.insert(position.key());
    }
    assert!(seen.len() * 100 >= count * 95, "{topic:?} repeats itself: {}", seen.len());
    answers.into_iter().map(|(answer, n)| (answer, (n * 100 + count / 2) / count)).collect()
}

fn is_solved_by_its_hints<R: Playable>(drill: &Drill<R>) -> bool {
    let mut attempt = Exercise::alone(&drill.task);
    while attempt.phase() == Phase::Asking && attempt.feedback().is_none() {
        let answer = attempt.hinted_answer();
        attempt.answer(answer);
    }
    attempt.phase() == Phase::Solved
}

/// The kind of answer that the rules give, if it is the drill's own and the question is a fair one.
fn answer<R: Playable>(drill: &Drill<R>) -> Option<String> {
    let (task, position) = (&drill.task, drill.task.position());
    let moves = position.moves();
    let right = task.right_option().map(|option| &task.options()[option]);
    let holds = |is_valid: bool, answer: &str| is_valid.then(|| answer.to_owned());
    let judged = |tried: &Tried| {
        let id = tried.refusal(position, Letters::French).map(|refusal| refusal.id());
        let expected = id.map_or(Choice::Legal, |id| Choice::Breaks(id.to_owned()));
        holds(right == Some(&expected) && task.options().len() == 4, id.unwrap_or("legal"))
    };
    match drill.question {
        DrillQuestion::IsLegal(ref tried) => judged(tried),
        DrillQuestion::MayCastle { king, to, past } => judged(&Tried::Pointed(vec![king, to]))
            .filter(|id| (id == "castle-right-lost") == (past != Past::Unmoved)),
        DrillQuestion::RightMove => None,
        DrillQuestion::Escape => {
            let way = Escape::of(position, *moves.first()?)?;
            let is_only_way = moves.iter().all(|&mv| Escape::of(position, mv) == Some(way));
            holds(is_only_way, &format!("{way:?}"))
        }
        DrillQuestion::TakeEnPassant => {
            holds(moves.iter().any(|&mv| position.remark(mv) == Some(Remark::EnPassant)), "take")
        }
        DrillQuestion::MateOrStalemate => {
            let status = match (moves.is_empty(), position.check().is_some()) {
                (true, true) => Status::Over(Ending::Checkmate),
                (true, false) => Status::Over(Ending::Stalemate),
                (false, _) => Status::Ongoing,
            };
            holds(right == Some(&Choice::Status(status)), status.id())
        }
        DrillQuestion::MateInOne => {
            let mates = |&mv| position.after(mv).status() == Status::Over(Ending::Checkmate);
            holds(moves.iter().any(mates), position.turn().pick("white", "black"))
        }
        DrillQuestion::LongestCapture => {
            let most = position.taken(*moves.first()?).len();
            holds(most >= 2, if most == 2 { "two" } else { "more" })
        }
        DrillQuestion::Crowned(mv) => {
            let is_king = position.after(mv).piece_at(R::ends(mv).1)?.kind == Kind::FlyingKing;
            let is_man = position.piece_at(R::ends(mv).0)?.kind == Kind::Man;
            let expected = if is_king { Choice::Yes } else { Choice::No };
            holds(is_man && moves[..] == [mv] && right == Some(&expected), &format!("{expected:?}"))
        }
        DrillQuestion::FindSquare(at) => holds(task.challenge == Challenge::Point(at), "find"),
        DrillQuestion::NameSquare(at) => {
            holds(right == Some(&Choice::Square(at)) && task.shown == at.into(), "name")
        }
        DrillQuestion::Reach(from) => {
            let Challenge::Mark { squares, .. } = task.challenge else { return None };
            let is_open = |to| Tried::Pointed(vec![from, to]).refusal(position, Letters::English);
            let is_valid = squares.len() > 1 && squares.iter().all(|to| is_open(to).is_none());
            holds(is_valid, &format!("{:?}", position.piece_at(from)?.kind))
        }
    }
}

fn thousand<R: Playable>(topic: Topic) -> Vec<usize> {
    shares::<R>(topic, 1000).into_values().collect()
}

#[test]
fn a_check_is_left_by_each_of_the_three_ways_alike() {
    assert_eq!(thousand::<Chess>(Topic::Escape), [33, 33, 33]);
}

#[test]
fn castling_is_legal_half_the_time_and_meets_each_bar() {
    assert_eq!(thousand::<Chess>(Topic::Castling), [10, 10, 10, 10, 10, 50]);
}

#[test]
fn en_passant_is_open_too_late_or_to_be_played() {
    assert_eq!(thousand::<Chess>(Topic::EnPassant), [33, 33, 33]);
}

#[test]
fn mate_stalemate_and_neither_come_alike() {
    let shares = thousand::<Chess>(Topic::MateOrStalemate);
    assert!(shares.len() == 3 && shares.iter().all(|share| (33..=34).contains(share)));
}

#[test]
fn either_side_has_mates_in_one() {
    let shares = thousand::<Chess>(Topic::MateInOne);
    assert!(shares.iter().all(|share| (40..=60).contains(share)), "{shares:?}");
}

#[test]
fn the_longest_capture_is_often_of_three_or_more() {
    assert!(shares::<Draughts>(Topic::LongestCapture, 1000)["more"] >= 33);
}

#[test]
fn a_man_is_crowned_half_the_time() {
    assert_eq!(thousand::<Draughts>(Topic::Crowning), [50, 50]);
}

#[test]
fn squares_are_found_and_named() {
    assert_eq!(thousand::<Chess>(Topic::Squares), [50, 50]);
    assert_eq!(thousand::<Draughts>(Topic::Squares), [50, 50]);
}

#[test]
fn every_piece_is_asked_where_it_can_go() {
    assert_eq!(thousand::<Chess>(Topic::Reach(None)), [17; 6]);
    assert_eq!(thousand::<Draughts>(Topic::Reach(None)), [50, 50]);
}

#[test]
fn half_the_moves_to_judge_are_legal_and_the_others_break_every_rule() {
    fn check<R: Playable>() {
        let mut shares = shares::<R>(Topic::Legal(None), 1000);
        assert!(shares.remove("legal").is_some_and(|share| (49..=51).contains(&share)));
        let mut refusals: Vec<_> = R::GAME.refusal_ids().collect();
        refusals.sort_unstable();
        assert_eq!(shares.into_keys().collect::<Vec<_>>(), refusals);
    }
    GameKind::BOTH.into_iter().for_each(|game| with_rules!(game, R => check::<R>()));
}

fn each_refusal<R: Playable>(count: usize) {
    for id in R::GAME.refusal_ids() {
        let shares = shares::<R>(Topic::of_rule(R::GAME, id).unwrap(), count);
        assert_eq!(shares, BTreeMap::from([(id.to_owned(), 50), ("legal".to_owned(), 50)]));
    }
}

#[test]
fn every_refusal_has_a_thousand_drills_of_its_own() {
    GameKind::BOTH.into_iter().for_each(|game| with_rules!(game, R => each_refusal::<R>(1000)));
}

#[test]
fn a_seed_decides_the_drills() {
    let first = |seed| *Dealer::new(Topic::MateInOne, seed).deal::<Chess>().task.position();
    assert_eq!(first(1), first(1));
    assert_ne!(first(1), first(2));
}

#[test]
fn practice_after_a_refusal_asks_for_a_move_among_few_pieces_and_grows_with_success() {
    fn check<R: Playable>(side: Side, seed: u64) {
        for id in R::GAME.refusal_ids() {
            let mut dealer = Dealer::gentle(Topic::of_rule(R::GAME, id).unwrap(), side, seed);
            let sizes = [false, true, true, true, true].map(|is_right| {
                let drill = dealer.deal::<R>();
                let (task, position) = (&drill.task, drill.task.position());
                assert!(task.options().is_empty() && task.bottom() == side, "{id} in {position}");
                assert!(is_solved_by_its_hints(&drill), "{id} in {position}");
                let refused = |&(from, to)| {
                    Tried::Pointed(vec![from, to]).refusal(position, Letters::English)
                };
                let broken: Vec<_> =
                    task.arrows.iter().filter_map(refused).map(|it| it.id()).collect();
                assert!(task.arrows.is_empty() || broken == [id], "{id} in {position}");
                if is_right {
                    dealer.succeed();
                }
                position.pieces().count()
            });
            // Two captures with the same ends need more pieces than that to tell them apart.
            let few = if (R::GAME, id) == (GameKind::Draughts, "ambiguous") { 5 } else { 4 };
            assert!(sizes[0] <= few && sizes[1] <= few && sizes[2] <= 8, "{id}: {sizes:?}");
            assert!(sizes[2..].iter().any(|&size| size > few), "{id}: {sizes:?}");
        }
    }
    for (game, seed) in GameKind::BOTH.into_iter().flat_map(|game| (0..6).map(move |n| (game, n))) {
        let side = if seed % 2 == 0 { Side::White } else { Side::Black };
        with_rules!(game, R => check::<R>(side, seed));
    }
}
