use std::collections::HashSet;

use damier_engine::Stop;
use damier_engine::advice::Effort;
use damier_record::{AnyRecord, Reader};
use damier_rules::{Game, GameKind, HouseRules, Letters, Rules, Side, chess, draughts};
use jiff::ToSpan;
use jiff::civil::Date;

use super::*;
use crate::store::events::{Answer, AnswerOutcome, Deed};

const DAY: Date = Date::constant(2026, 3, 1);

fn puzzle<R: Playable>(fen: &str, moves: &str) -> Puzzle<R> {
    let mut game = Game::<R>::new(fen.parse().unwrap(), HouseRules::default());
    let play = |text| game.play_text(text, Letters::English).unwrap();
    let solution = moves.split(' ').map(play).collect();
    Puzzle::graded("test".into(), fen.parse().unwrap(), solution)
}

fn replay_the_stock<R: Playable>(least: usize, motifs: usize) {
    let all: Vec<Puzzle<R>> = stock(R::GAME).map(|it| it.unpack().unwrap()).collect();
    for (puzzle, packed) in all.iter().zip(stock(R::GAME)) {
        let (before, last) = puzzle.last_move.unwrap();
        let mut game = Game::new(before, HouseRules::default());
        for &mv in [last].iter().chain(&puzzle.solution) {
            assert!(game.status().ending().is_none(), "{puzzle:?}");
            game.play(mv).unwrap();
        }
        assert_ne!(
            game.position().turn(),
            puzzle.start.turn(),
            "the solver moves last: {puzzle:?}"
        );
        let saves = puzzle.is_first_step() && puzzle.rating < 700;
        assert!(saves || puzzle.aim() != Aim::BestMove, "something is won: {puzzle:?}");
        assert_eq!(packed.is_for_beginners(), puzzle.is_for_beginners());
        let graded = Puzzle::graded(String::new(), puzzle.start, puzzle.solution.clone());
        let stale = "the pack must be graded again: see docs/maintaining/puzzles.md";
        assert_eq!((&graded.motifs, graded.rating), (&puzzle.motifs, puzzle.rating), "{stale}");
        assert_eq!(
            (&graded.solution, Topics::needed_by(puzzle)),
            (&puzzle.solution, packed.needs),
            "{stale}"
        );
    }
    let count = |holds: &dyn Fn(&Puzzle<R>) -> bool| all.iter().filter(|it| holds(it)).count();
    assert!(all.len() >= least, "{}", all.len());
    assert_eq!(all.iter().map(|it| it.start.key()).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(all.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), all.len());
    assert!(count(&Puzzle::is_for_beginners) * 3 >= all.len());
    assert!((count(&|it| it.start.turn() == Side::White) * 100 / all.len()).abs_diff(50) <= 5);
    assert!(count(&|it| it.moves() == 1 && it.rating < 700) >= 600);
    let is_common = |motif: &&Motif| count(&|it| it.motifs.contains(motif)) >= 100;
    assert!(Motif::of(R::GAME).iter().filter(is_common).count() >= motifs);
}

#[test]
fn every_shipped_chess_puzzle_replays() {
    replay_the_stock::<chess::Position>(5000, 10);
}

#[test]
fn every_shipped_draughts_puzzle_replays() {
    replay_the_stock::<draughts::Position>(3000, 6);
}

#[test]
fn no_pattern_crowds_its_neighbours() {
    for game in GameKind::BOTH {
        assert!(stock(game).is_sorted_by_key(|it| it.rating));
        let patterns: Vec<Motif> = stock(game).map(|it| it.pattern().unwrap()).collect();
        assert!(patterns.windows(3).all(|it| it[0] != it[1] || it[1] != it[2]));
        for hundred in patterns.windows(100) {
            let share = |pattern| hundred.iter().filter(|&&it| it == pattern).count();
            assert!(share(hundred[0]) <= 25, "{hundred:?}");
        }
    }
}

#[test]
fn a_puzzle_needs_the_pieces_that_act_and_the_rules_that_come_into_it() {
    fn needs<R: Playable>(fen: &str, moves: &str) -> String {
        let needs = Topics::needed_by(&puzzle::<R>(fen, moves));
        needs.iter(R::GAME).map(Topic::id).collect::<Vec<_>>().join(" ")
    }
    assert_eq!(needs::<chess::Position>("7k/8/8/3n4/8/8/8/K2R4 w", "Rxd5"), "rook");
    assert_eq!(
        needs::<chess::Position>("7k/8/6K1/8/8/8/8/R7 w", "Ra8#"),
        "rook out-of-check mate-in-1"
    );
    assert_eq!(needs::<draughts::Position>("W:W32:B1,28", "32x23"), "capture");
    assert_eq!(needs::<draughts::Position>("W:W32:BK1,28", "32x23"), "king-capture capture");
    assert_eq!(needs::<draughts::Position>("W:W23:B1,28", "23x32"), "capture backward-capture");
}

#[test]
fn a_pack_keeps_its_bytes_and_its_ids() {
    let before: chess::Position = "4k3/3p4/8/4P3/8/8/8/4K2R b K - 0 1".parse().unwrap();
    let last = before.read_move("d5", Letters::English).unwrap();
    let mut puzzle = puzzle(&before.after(last).to_string(), "exd6 Kd7 O-O");
    puzzle.last_move = Some((before, last));
    let bytes = pack::packed(&puzzle).unwrap();
    let read: Puzzle<chess::Position> =
        pack::entries(GameKind::Chess, &bytes).next().unwrap().unpack().unwrap();
    assert_eq!(Puzzle { id: "test".into(), ..read }, puzzle);
    assert_eq!(short_id(b"damier"), "h3qcmts", "learners' answers name puzzles by these");
    assert_eq!(pack::entries(GameKind::Chess, &bytes[..bytes.len() - 1]).count(), 0);
}

fn answer(id: &str, rating: Rating, outcome: AnswerOutcome) -> Deed {
    Deed::Answer(Answer {
        id: id.into(),
        rating: Some(rating),
        motifs: vec!["fork".into()],
        outcome,
        shows: None,
    })
}

#[test]
fn answers_that_name_no_needs_keep_their_rating_and_show_the_rules() {
    let mut history = History::new(GameKind::Chess);
    history.add(DAY, &answer("a", 610, AnswerOutcome::Solved));
    assert_eq!((history.rating(), history.solved()), (865, 1));
    assert!(history.shown.has(Kind::Knight) && history.shown.has(Motif::Fork));
    assert!(!history.shown.has(Motif::Pin) && history.comfortable() > 600);
}

#[test]
fn a_missed_puzzle_is_due_from_the_next_day_until_it_is_solved() {
    let (mut history, tomorrow) = (History::new(GameKind::Chess), DAY + 1.day());
    history.add(DAY, &answer("a", 800, AnswerOutcome::Missed));
    let rating = history.rating();
    assert!(rating == 770 && !history.is_due("a", DAY) && history.is_due("a", tomorrow));
    history.add(tomorrow, &answer("a", 800, AnswerOutcome::Solved));
    assert!(!history.is_due("a", tomorrow + 1.day()));
    assert_eq!(
        (history.rating(), history.tally(Motif::Fork).tried),
        (rating, 1),
        "only a first try counts"
    );
}

#[test]
fn a_weak_motif_is_outgrown() {
    let mut history = History::new(GameKind::Chess);
    for turn in 0..60 {
        let outcome = if turn < 40 { AnswerOutcome::Missed } else { AnswerOutcome::Solved };
        assert_eq!(history.tally(Motif::Fork).is_weak(), (3..=52).contains(&turn), "{turn}");
        history.add(DAY, &answer(&turn.to_string(), 800, outcome));
    }
    assert!(history.tally(Motif::Fork).is_strong());
}

#[test]
fn the_puzzle_of_the_day_does_not_repeat_within_a_year() {
    for game in GameKind::BOTH {
        let ids: HashSet<_> =
            DAY.series(1.day()).take(365).map(|day| daily(game, day).unwrap().id()).collect();
        assert_eq!(ids.len(), 365);
    }
}

fn imported(text: &str) -> Result<Puzzle<chess::Position>, NoPuzzle> {
    match Reader::new(text.as_bytes()).next_raw().unwrap().record_with_solution().unwrap() {
        (AnyRecord::Chess(record), lead) => from_record(&record, lead, 7),
        (AnyRecord::Draughts(_), _) => panic!("{text} is chess"),
    }
}

fn moves(puzzle: &Puzzle<chess::Position>) -> String {
    puzzle.steps().map(|(position, mv)| position.write_exact(mv)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pawn_becomes_a_queen_unless_less_is_better() {
    let solution = |fen, line| moves(&puzzle(fen, line));
    let fork = "4k1r1/8/5P2/6N1/4P2p/8/7P/4K3 w";
    assert_eq!(solution(fork, "f7+ Kf8 fxg8=B"), "f7+ Kf8 fxg8=Q+");
    assert_eq!(solution(fork, "f7+ Kf8 fxg8=R+ Kxg8 e5"), "f7+ Kf8 fxg8=Q+ Kxg8 e5");
    assert_eq!(solution("8/k1P5/2K5/8/8/8/8/8 w", "c8=R"), "c8=R", "a queen is stalemate");
}

#[test]
fn each_kind_of_file_gives_its_puzzle() {
    let row = "ab1,6k1/p4ppp/8/8/8/8/8/R3K3 b - - 0 1,a7a6 a1d1 a6a5 d1d8,1234,80,90,10,mateIn2 short,url,";
    let puzzle = imported(row).unwrap();
    assert_eq!((&*puzzle.id, puzzle.rating, &*moves(&puzzle)), ("ab1", 1234, "Rd1 a5 Rd8#"));
    assert_eq!((puzzle.motifs, puzzle.last_move.is_some()), (vec![Motif::MateIn2], true));

    let fen = "6k1/5ppp/8/8/8/8/8/RR2K3 w - -";
    let puzzle =
        imported(&format!("[FEN \"{fen} 0 1\"]\n\n{{Look!}} 1. Ra8# {{The back rank.}} *"))
            .unwrap();
    assert_eq!(
        (&*puzzle.id, &*puzzle.remarks.question, &*puzzle.remarks.comment),
        ("7", "Look!", "The back rank.")
    );
    assert_eq!(puzzle.motifs, [Motif::MateIn1, Motif::BackRankMate]);

    let puzzle = imported(&format!("{fen} bm Rb8# Ra8#; id \"one\";")).unwrap();
    assert_eq!((&*puzzle.id, &*moves(&puzzle), puzzle.variations(0).len()), ("one", "Rb8#", 1));
    assert_eq!(moves(&imported("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1").unwrap()), "Ra8#");
    assert_eq!(moves(&imported("1. f3 e5 2. g4 Qh4# 0-1").unwrap()), "Qh4#");
    assert_eq!(imported("1. e4 e5 *"), Err(NoPuzzle::WholeGame));
    assert_eq!(imported("6k1/6p1/8/8/8/8/6P1/6K1 w - - 0 1"), Err(NoPuzzle::NoSolution));
}

/// What is said of `mv`, played after so many `plies` of the solution.
fn verdict<R: Playable>(puzzle: &Puzzle<R>, plies: usize, mv: &str) -> Judgement<R> {
    let (position, _) = puzzle.steps().nth(plies).unwrap();
    let (game, mv) =
        (Game::new(position, HouseRules::default()), position.read_move(mv, Letters::English));
    judge(
        &game,
        (puzzle.aim(), &puzzle.solution[plies..]),
        (mv.unwrap(), None),
        Effort::QUICK,
        &Stop::default(),
    )
}

#[test]
fn a_last_move_may_have_equals_and_a_bad_move_is_refuted() {
    let fork =
        puzzle::<chess::Position>("r3k3/5pp1/8/3N4/8/6P1/5PBP/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8");
    assert_eq!(verdict(&fork, 2, "Bxa8"), Judgement::AlsoGood, "it gives the knight back");
    let two = puzzle::<chess::Position>("4k3/7p/8/3q4/2P1P3/8/7P/4K3 w - - 0 1", "exd5");
    assert_eq!(verdict(&two, 0, "cxd5"), Judgement::Equal);
    assert!(matches!(verdict(&two, 0, "h3"), Judgement::Wrong(it) if !it.moves().is_empty()));

    let mate = puzzle::<chess::Position>("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf8#");
    assert!(matches!(verdict(&mate, 0, "Qf7"), Judgement::Wrong(Refutation::Ends(_))));
    assert!(matches!(verdict(&mate, 0, "Qf2"), Judgement::Wrong(Refutation::Parried(_))));

    let shot = puzzle::<draughts::Position>("W:W28,33,39,40:B1,7,13,17,19", "28-23 19x28 33x2");
    assert!(matches!(verdict(&shot, 0, "40-35"), Judgement::Wrong(_)));
}

/// Shipped puzzles, written out with no mark and no result in the four ways that teachers cut a
/// line: with or without the mistake before it, and with or without the last reply.
fn find_the_solver<R: Playable>(step: usize) {
    let (mut tried, mut wrong) = (0, Vec::new());
    for puzzle in stock(R::GAME)
        .filter(|it| !it.is_first_step())
        .step_by(step)
        .map(|it| it.unpack::<R>().unwrap())
    {
        let (before, last) = puzzle.last_move.unwrap();
        let whole = puzzle.solution.len();
        for (has_mistake, plies) in
            [(false, whole), (true, whole), (false, whole - 1), (true, whole - 1)]
        {
            let mut tree =
                damier_record::tree::Tree::new(if has_mistake { before } else { puzzle.start });
            let mistake = has_mistake.then_some(&last);
            for &mv in mistake.into_iter().chain(&puzzle.solution[..plies]) {
                tree.play(mv).unwrap();
            }
            let record = damier_record::Record::from_tree(tree, HouseRules::default());
            if plies > 0 {
                tried += 1;
                if from_record(&record, None, 1).unwrap().start.turn() != puzzle.start.turn() {
                    wrong.push(record.to_string());
                }
            }
        }
    }
    assert!(tried > 50 && wrong.is_empty(), "{} of {tried}: {}", wrong.len(), wrong.concat());
}

#[test]
fn the_solver_is_the_side_that_stands_to_win() {
    find_the_solver::<chess::Position>(191);
    find_the_solver::<draughts::Position>(101);
}

#[test]
fn a_rating_is_read_as_a_spreadsheet_shows_it() {
    let rows = [
        "1,760",
        "\"1,760\"",
        "1 760",
        "1\u{202F}760",
        "1.760",
        "1'760",
        "1759.6",
        "1.76E+03",
        "\"1.760,00\"",
    ];
    for rating in rows {
        let row = format!("FEN,Rating,Moves\n6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1,{rating},Ra8#");
        let puzzle = imported(&row).unwrap();
        assert_eq!((puzzle.rating, &*moves(&puzzle)), (1760, "Ra8#"), "{rating}");
    }
}

#[test]
fn a_cell_between_quotes_may_have_several_lines() {
    let row = "\"Look\nwell\",6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1,\"1.\nRb8#\"\n";
    let table = format!("Question,FEN,Solution\n{row}{row}");
    let puzzle = imported(&table).unwrap();
    assert_eq!((&*puzzle.remarks.question, &*moves(&puzzle)), ("Look well", "Rb8#"));
    assert_eq!(Reader::new(table.as_bytes()).count(), 2);
}
