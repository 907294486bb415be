//! The table's own rules: clocks, offers, touch-move and undo.

use std::time::Duration;

use damier_engine::Level;
use damier_rules::{Ending, GameKind, HouseRules, Letters, Square, chess, draughts};

use super::*;

type Chess = Table<chess::Position>;

fn square(name: &str) -> Square {
    GameKind::Chess.square(name).or(GameKind::Draughts.square(name)).unwrap()
}

fn play<R: Rules>(table: &mut Table<R>, moves: &str, now: Instant) -> Result<(), Refusal> {
    moves
        .split(' ')
        .try_for_each(|text| table.play(table.position().read_move(text, Letters::English)?, now))
}

fn timed(fen: &str, white: &str, black: &str) -> Chess {
    let start = if fen.is_empty() { Default::default() } else { fen.parse().unwrap() };
    let time = Some([white.parse().unwrap(), black.parse().unwrap()]);
    Table::new(Game::new(start, HouseRules::default()), Setup { time, ..Setup::default() })
}

fn seconds(table: &Chess, now: Instant) -> [u64; 2] {
    Side::BOTH.map(|side| table.clocks().unwrap().left(side, now).as_secs())
}

#[test]
fn clocks_start_with_the_first_move_and_each_move_adds_its_own_increment() {
    let (mut table, start) = (timed("", "5+3", "1+0"), Instant::now());
    let at = |seconds| start + Duration::from_secs(seconds);
    play(&mut table, "e4", at(100)).unwrap();
    play(&mut table, "e5", at(110)).unwrap();
    assert_eq!(seconds(&table, at(130)), [283, 50]);

    table.pause(at(130));
    assert!(table.is_paused());
    assert_eq!(seconds(&table, at(900)), [283, 50]);

    table.undo(at(900));
    assert_eq!(seconds(&table, at(950)), [303, 60]);
    table.redo(at(950)).unwrap();
    assert_eq!(seconds(&table, at(950)), [303, 50]);
}

#[test]
fn a_fallen_flag_loses_unless_the_other_side_cannot_mate() {
    let start = Instant::now();
    let verdict = |fen| {
        let mut table = timed(fen, "1+0", "1+0");
        play(&mut table, "Kb1", start).unwrap();
        assert!(!table.check_flag(start + Duration::from_secs(59)));
        assert_eq!(
            play(&mut table, "Kg8", start + Duration::from_secs(60)),
            Err(Refusal::GameOver)
        );
        table.verdict().unwrap()
    };
    assert_eq!(verdict("7k/7p/8/8/8/8/8/K6N w"), Verdict::Flag(Side::Black));
    assert_eq!(verdict("7k/7p/8/8/8/8/8/K7 w"), Verdict::FlagDraw(Side::Black));
}

#[test]
fn a_time_control_is_minutes_and_seconds() {
    let shown = |text: &str| text.parse::<TimeControl>().map(|control| control.to_string());
    assert_eq!(["5+3", "10", "0,5+2"].map(shown).map(Result::unwrap), ["5+3", "10+0", "0.5+2"]);
    for wrong in [
        "",
        "0+3",
        "-5",
        "5+-1",
        "NaN",
        "inf",
        "1e9",
        "5+3+1",
        "5d",
        "5d3+1",
        "0/5",
        "40/90,",
        "40/90,30,5",
        "5+3,2",
        "1/1,1/1,1/1,1/1,1",
    ] {
        assert_eq!(shown(wrong), Err(()), "{wrong}");
    }
}

#[test]
fn an_offer_stands_through_the_offerers_move_and_lapses_on_the_others() {
    let (mut table, now) = (Chess::new(Game::default(), Setup::default()), Instant::now());
    table.offer_draw(Side::White);
    play(&mut table, "e4", now).unwrap();
    assert_eq!(table.draw_option(), Some(DrawOption::Accept(Side::White)));
    play(&mut table, "e5", now).unwrap();
    assert_eq!(table.draw_option(), Some(DrawOption::Offer));
}

#[test]
fn a_touched_piece_must_move_unless_it_cannot_or_is_adjusted() {
    let setup = Setup { touch_move: true, ..Setup::default() };
    let (mut table, now) = (Chess::new(Game::default(), setup), Instant::now());
    table.touch(square("a1")).unwrap();
    table.adjust();
    table.touch(square("d2")).unwrap();
    table.touch(square("g1")).unwrap();

    let bound = Err(Refusal::TouchMove(square("g1")));
    table.adjust();
    assert_eq!(table.touch(square("e2")), bound);
    assert_eq!(play(&mut table, "e4", now), bound);
    assert_eq!(table.allowed_moves().len(), 2);
    play(&mut table, "Nf3 e5", now).unwrap();
    assert_eq!(table.undo_needs(), Some(Side::White));
}

#[test]
fn undo_takes_back_a_resignation_before_any_move() {
    let (mut table, now) = (Chess::new(Game::default(), Setup::default()), Instant::now());
    play(&mut table, "e4", now).unwrap();
    table.decide(Verdict::Resigned(Side::Black), now);
    table.undo(now);
    assert_eq!((table.verdict(), table.game().moves().len()), (None, 1));
}

#[test]
fn undo_against_the_computer_goes_back_to_the_persons_turn() {
    let computer = Some(Opponent { side: Side::White, level: Level::MAX, seed: 0 });
    let (mut table, now) =
        (Chess::new(Game::default(), Setup { computer, ..Setup::default() }), Instant::now());
    play(&mut table, "e4", now).unwrap();
    assert!(!table.can_undo());
    play(&mut table, "e5 Nf3", now).unwrap();
    table.undo(now);
    assert_eq!(table.game().moves().len(), 1);
    table.redo(now).unwrap();
    assert_eq!(table.game().moves().len(), 3);
}

#[test]
fn the_table_stops_at_a_draw_that_the_board_would_play_past() {
    let game = Game::new("W:WK47,45,50:BK4,1,6".parse().unwrap(), HouseRules::default());
    let (mut table, now) =
        (Table::<draughts::Position>::new(game, Setup::default()), Instant::now());
    play(&mut table, "47-42 4-9 42-47 9-4 47-42 4-9 42-47 9-4", now).unwrap();
    assert_eq!(table.verdict(), Some(Verdict::Rules(Ending::Threefold, Side::White)));
    assert_eq!(play(&mut table, "47-42", now), Err(Refusal::GameOver));
}

/// Points at each square in turn, and gives the last answer in words.
fn point<R: Rules>(fen: &str, squares: &str) -> String {
    let (position, mut hand) = (fen.parse::<R>().unwrap(), Hand::default());
    match squares
        .split(' ')
        .map(|name| hand.point(square(name), &position))
        .reduce(|_, last| last)
        .unwrap()
    {
        Pointed::Move(mv) => position.write_exact(mv),
        Pointed::Refused(refusal) => refusal.id().into(),
        Pointed::Picked(at) => format!("picked {}", R::GAME.square_name(at)),
        Pointed::Pending => {
            format!("{} squares, {} choices", hand.squares().len(), hand.choices().len())
        }
    }
}

#[test]
fn the_hand_changes_piece_puts_it_back_and_keeps_it_after_a_refusal() {
    let point = |squares| point::<chess::Position>("4k3/8/8/8/8/8/4P3/RN2K2R w KQ", squares);
    assert_eq!(point("e2 b1"), "picked b1");
    assert_eq!(point("e2 e2"), "0 squares, 0 choices");
    assert_eq!(point("e2 e5 e4"), "e4");
    assert_eq!(point("e2 e5 e2 e4"), "e4");
    assert_eq!(point("e1 h1"), "O-O");
    assert_eq!(point("e1 a1"), "castle-blocked");
}

#[test]
fn the_hand_gets_through_every_trap_of_a_capture() {
    let point = point::<draughts::Position>;
    assert_eq!(point("W:WK25:B20,21,28,31", "25 14"), "2 squares, 0 choices");
    assert_eq!(point("W:W42:B10,27,28,37,38", "42 42"), "42x42x27x28x37x38");
    assert_eq!(point("W:WK12:B17,27,34,42", "12 30"), "1 squares, 2 choices");
    assert_eq!(point("W:W7:B12,22,23,32,33", "7 18 27 38 29 18"), "7x18x12x22x23x32x33");
}

fn from_fen(fen: &str, setup: Setup) -> Chess {
    Table::new(Game::new(fen.parse().unwrap(), HouseRules::default()), setup)
}

#[test]
fn nobody_loses_to_a_side_that_could_never_mate() {
    let position = |fen: &str| fen.parse::<chess::Position>().unwrap();
    let bare = position("7k/8/8/8/8/8/8/KQ6 w");
    assert_eq!(Verdict::resignation(&bare, Side::White), Verdict::ResignedDraw(Side::White));
    assert_eq!(Verdict::resignation(&bare, Side::Black), Verdict::Resigned(Side::Black));
    let must_take = position("7k/6Q1/8/8/8/8/8/K7 b");
    assert_eq!(Verdict::flag(&must_take, Side::Black), Verdict::FlagDraw(Side::Black));
    assert_eq!(Verdict::resignation(&must_take, Side::Black).winner(), None);
    let may_flee = position("7k/6R1/8/8/8/8/8/K5R1 w");
    assert_eq!(Verdict::flag(&may_flee, Side::Black), Verdict::Flag(Side::Black));
    let locked = position("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b");
    assert_eq!(Verdict::flag(&locked, Side::Black), Verdict::FlagDraw(Side::Black));
    assert_eq!(Verdict::resignation(&locked, Side::White), Verdict::ResignedDraw(Side::White));
    let last_man: draughts::Position = "B:W28:B23".parse().unwrap();
    assert_eq!(Verdict::flag(&last_man, Side::Black), Verdict::Flag(Side::Black));
}

#[test]
fn a_touched_enemy_piece_must_be_taken_if_it_can_be() {
    let setup = Setup { touch_move: true, ..Setup::default() };
    let (mut table, now) = (from_fen("4k3/7p/8/3p4/4P3/2N5/8/4K3 w", setup), Instant::now());
    assert_eq!(table.touch(square("h7")), Err(Refusal::NotYourPiece(square("h7"))));
    table.adjust();
    assert_eq!(table.touch(square("d5")), Err(Refusal::NotYourPiece(square("d5"))));
    assert_eq!(table.state().touched, Touched::default());

    table.touch(square("d5")).unwrap();
    let must_take = Err(Refusal::TouchMove(square("d5")));
    assert_eq!(table.touch(square("e1")), must_take);
    assert_eq!(play(&mut table, "e5", now), must_take);
    table.touch(square("c3")).unwrap();
    assert_eq!(play(&mut table, "Nb5", now), must_take);
    assert_eq!(play(&mut table, "exd5", now), Err(Refusal::TouchMove(square("c3"))));
    play(&mut table, "Nxd5", now).unwrap();
}

#[test]
fn a_draw_may_be_claimed_with_the_move_that_brings_it_about() {
    let (mut table, now) = (Chess::new(Game::default(), Setup::default()), Instant::now());
    play(&mut table, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", now).unwrap();
    let [mv] = table.claiming_moves()[..] else { panic!() };
    assert_eq!(
        (table.position().write_exact(mv).as_str(), table.draw_option()),
        ("Ng8", Some(DrawOption::Offer))
    );
    let table = from_fen("4k3/8/8/8/8/8/P7/4K2R w - - 99 80", Setup::default());
    assert_eq!(table.claiming_moves().len(), table.position().moves().len() - 2);
}

#[test]
fn a_piece_with_no_move_has_a_reason() {
    fn why<R: Rules>(fen: &str, at: &str) -> String {
        let position: R = if fen.is_empty() { R::default() } else { fen.parse().unwrap() };
        match Stuck::of(&position, square(at)) {
            Some(Stuck::Barred(refusal)) => refusal.id().into(),
            Some(Stuck::Blocked(by)) => by.iter().map(|at| R::GAME.square_name(at) + " ").collect(),
            None => "free".into(),
        }
    }
    let (chess, draughts) = (why::<chess::Position>, why::<draughts::Position>);
    assert_eq!([chess("", "a1"), chess("", "b1")], ["b1 a2 ", "free"]);
    assert_eq!(chess("4k3/8/8/4p3/4P3/8/8/4K3 w", "e4"), "e5 ");
    assert_eq!(chess("4r1k1/8/8/8/8/8/4N3/4K3 w", "e2"), "pinned");
    assert_eq!(chess("4r1k1/8/8/8/8/8/P7/4K3 w", "a2"), "still-in-check");
    assert_eq!(draughts("", "46"), "41 ");
    assert_eq!(draughts("W:W28,45:B23", "45"), "must-capture");
    assert_eq!(draughts("W:W28,45:B14,23,40", "45"), "must-capture-most");
}

#[test]
fn every_piece_that_cannot_move_in_random_games_has_a_reason() {
    fn check<R: Rules>(rng: &mut fastrand::Rng) {
        let mut position = R::default();
        for _ in 0..120 {
            let moves = position.moves();
            let Some(&mv) = rng.choice(moves.iter()) else { return };
            for (at, _) in position.pieces().filter(|(_, piece)| piece.side == position.turn()) {
                let is_free = moves.iter().any(|&mv| R::ends(mv).0 == at);
                assert_eq!(Stuck::of(&position, at).is_none(), is_free, "{position} {at:?}");
            }
            position = position.after(mv);
        }
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..5 {
        check::<chess::Position>(&mut rng);
        check::<draughts::Position>(&mut rng);
    }
}

#[test]
fn moves_that_are_taken_back_stay_in_the_tree() {
    let (mut table, now) = (timed("", "5+0", "5+0"), Instant::now());
    let written = |table: &Chess| -> Vec<_> {
        table.tree().moves().map(|id| table.tree().write_move(id, Letters::English)).collect()
    };
    play(&mut table, "e4 e5 Nf3", now).unwrap();
    (0..2).for_each(|_| table.undo(now));
    play(&mut table, "c5 d4", now).unwrap();
    assert_eq!(written(&table), ["e4", "c5", "e5", "Nf3", "d4"]);
    table.undo(now);
    table.decide(Verdict::Agreed, now);
    assert_eq!((table.tree().main_line().count(), written(&table).len()), (2, 6));
}

#[test]
fn delays_and_periods_are_typed_in_minutes_and_saved_in_seconds() {
    for (typed, tag) in
        [("5d3", "300+3d"), ("40/90+30,30+30", "40/5400+30:1800+30"), ("40/0.5+0", "40/30+0")]
    {
        let control: TimeControl = typed.parse().unwrap();
        assert_eq!((control.to_string().as_str(), control.tag().as_str()), (typed, tag));
        assert_eq!(TimeControl::from_tag(tag), Some(control));
    }
    assert_eq!(TimeControl::presets().count(), 12);
}

/// The seconds that Black has after each move, if each takes `seconds` with a pause in the middle.
fn blacks_times(control: &str, seconds: u64) -> Vec<u64> {
    let setup = Setup { time: Some([control.parse().unwrap(); 2]), ..Setup::default() };
    let (mut table, mut now) = (Chess::new(Game::default(), setup), Instant::now());
    let turn = |[white, black]: [&str; 2]| {
        play(&mut table, white, now).unwrap();
        now += Duration::from_millis(seconds * 500);
        table.pause(now);
        table.resume(now);
        now += Duration::from_millis(seconds * 500);
        play(&mut table, black, now).unwrap();
        table.clocks().unwrap().left(Side::Black, now).as_secs()
    };
    [["a3", "a6"], ["b3", "b6"], ["c3", "c6"], ["d3", "d6"], ["e3", "e6"]].map(turn).into()
}

#[test]
fn a_delay_is_never_banked_and_a_pause_does_not_renew_it() {
    assert_eq!(blacks_times("1d3", 2), [60; 5]);
    assert_eq!(blacks_times("1d3", 4), [59, 58, 57, 56, 55]);
}

#[test]
fn a_period_brings_its_time_and_its_increment_and_a_last_one_with_moves_repeats() {
    assert_eq!(blacks_times("2/1+1,5+10", 10), [51, 342, 342, 342, 342]);
    assert_eq!(blacks_times("1/1,2/2", 10), [170, 160, 270, 260, 370]);
}
