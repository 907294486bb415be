//! The play screen, driven without a terminal.

use std::time::Duration;

use crossterm::event::Event as Input;
use damier_app::table::{Opponent, Setup};
use damier_app::text::Lang;
use damier_engine::Level;
use damier_rules::{Game, GameKind, HouseRules, Rules, chess, draughts};

use super::digits::Digits;
use super::*;
use crate::tui::shell::testing::Harness;

fn start<R: Playable>(lang: Lang, fen: &str, setup: Setup) -> Harness {
    let position = if fen.is_empty() { R::default() } else { fen.parse().unwrap() };
    let table = Table::new(Game::new(position, HouseRules::default()), setup);
    Harness::new(lang, |cx| Box::new(Play::new(table, Default::default(), cx)))
}

fn chess(setup: Setup) -> Harness {
    start::<chess::Position>(Lang::En, "", setup)
}

fn timed(control: &str) -> Setup {
    Setup { time: Some([control.parse().unwrap(); 2]), ..Setup::default() }
}

impl Harness {
    /// Looks for a clock's `face` in `digits`, row under row.
    #[track_caller]
    fn assert_clock_in(&mut self, digits: Digits, face: &str) -> &mut Self {
        let (text, rows) = (self.text(), digits.rows(face, true));
        let lines: Vec<_> = text.lines().collect();
        let is_face = |lines: &[&str]| {
            lines.iter().zip(&rows).all(|(line, row)| line.contains(row.trim_end()))
        };
        assert!(lines.windows(rows.len()).any(is_face), "no clock at {face} in\n{text}");
        self
    }

    #[track_caller]
    fn assert_clock(&mut self, face: &str) -> &mut Self {
        self.assert_clock_in(Digits::SMALL, face)
    }
}

/// Tries random moves in random games, under everything else that takes room in the panel.
fn no_sentence_is_cut<R: Playable>(lang: Lang) {
    let mut rng = fastrand::Rng::with_seed(7);
    let squares: Vec<String> = R::GAME.squares().iter().map(|at| R::GAME.square_name(at)).collect();
    let names =
        ["Marie-Charlotte de La Tour d'Auvergne".into(), "将棋の王様と女王様と騎士団長".into()];
    let mut screen = start::<R>(lang, "", Setup { names, ..timed("90+30") });
    let mut game = Game::<R>::default();
    while game.status().ending().is_none() && game.moves().len() < 300 {
        let position = *game.position();
        let moves = position.moves();
        let mv = moves[rng.usize(..moves.len())];
        let attempt =
            format!("{}-{}", R::GAME.square_name(R::ends(mv).0), rng.choice(&squares).unwrap());
        if position.read_move(&attempt, lang.letters()).is_err() {
            screen.keys(&format!("{attempt}\n")).assert_whole();
        }
        screen.keys(&format!("{}\n", position.write_move(mv, lang.letters()))).assert_whole();
        game.play(mv).unwrap();
    }
}

#[test]
fn the_referee_is_never_cut_short_in_french() {
    no_sentence_is_cut::<chess::Position>(Lang::Fr);
    no_sentence_is_cut::<draughts::Position>(Lang::Fr);
}

#[test]
fn check_is_announced_with_its_ways_out_and_mate_with_why_each_fails() {
    let mut screen = chess(Setup::default());
    screen.keys("e4\nf5\nQh5\n").assert_shows("Check! Black to move");
    assert!(
        screen.prose().contains("One way out: block with the pawn on g7."),
        "{}",
        screen.text()
    );

    let mut screen =
        start::<chess::Position>(Lang::En, "6rk/6pp/7N/8/8/8/8/K7 w", Setup::default());
    screen.keys("Nf7\n").assert_shows("Checkmate! White wins").assert_whole();
    let why = "The king has no safe square. This check cannot be blocked. No piece can take the attacker.";
    assert!(screen.prose().contains(why), "{}", screen.text());
}

#[test]
fn a_draw_is_offered_answered_and_taken_back() {
    let mut screen = chess(Setup::default());
    screen.keys("e4\n=").click_text("Black offers").click_text("answer the offer");
    screen.click_text("Accept the draw").assert_shows("The players agreed");
    screen.keys("u").assert_shows("Black to move").assert_shows("1. e4");
}

#[test]
fn a_repetition_can_be_claimed() {
    let mut screen = chess(Setup::default());
    screen.keys(&"Nf3\nNf6\nNg1\nNg8\n".repeat(2)).click_text("claim the draw");
    screen.click_text("Claim the draw").assert_shows("A draw was claimed.");
}

#[test]
fn resigning_asks_first_and_a_rematch_swaps_colours() {
    let mut screen = chess(Setup { names: ["Ada".into(), "Bob".into()], ..Setup::default() });
    screen
        .keys("e4\n")
        .key(Key::Esc)
        .click_text("Resign…")
        .key(Key::Enter)
        .assert_shows("Black to move");
    screen
        .key(Key::Esc)
        .click_text("Resign…")
        .click_text("Black resigns")
        .assert_shows("White wins  Ada");
    screen.keys("m").assert_shows("White to move  Bob");
}

#[test]
fn the_key_for_swapping_sides_is_not_typed_as_a_move() {
    let mut screen = chess(Setup { names: ["Ada".into(), "Bob".into()], ..Setup::default() });
    screen.keys("e4\ne5\nw").assert_shows("Keep our sides").key(Key::Down).key(Key::Enter);
    screen.assert_shows("White to move  Bob");
}

#[test]
fn a_window_that_is_two_rows_short_is_told_so_once() {
    const TIP: &str = "2 more rows would give a larger board.";
    let mut screen = start::<draughts::Position>(Lang::En, "", Setup::default());
    assert!(!screen.text().contains("larger board"));
    screen.input(Input::Resize(120, 30)).assert_shows(TIP).key(Key::Up);
    assert!(!screen.text().contains(TIP));
}

#[test]
fn touch_move_binds_the_piece_and_undo_needs_consent() {
    let square = |name| GameKind::Chess.square(name).unwrap();
    let mut screen = chess(Setup { touch_move: true, ..Setup::default() });
    screen.keys("j").click_square(square("d2")).key(Key::Esc);
    screen.click_square(square("g1")).click_square(square("e2"));
    assert!(screen.prose().contains("you touched the knight on g1"), "{}", screen.text());
    screen.keys("Nf3\nu").assert_shows("Black must").key(Key::Enter).assert_shows("Black to move");
    screen.keys("u").click_text("Yes, take it back").assert_shows("White to move");
}

#[test]
fn a_running_draughts_count_is_shown() {
    let mut screen = start::<draughts::Position>(Lang::En, "W:WK47,K48:BK4", Setup::default());
    screen.keys("47-42\n4-9\n");
    assert!(screen.prose().contains("5-move rule: a draw in 4 moves."), "{}", screen.text());
}

#[test]
fn the_clock_warns_waits_in_a_small_window_and_ends_the_game() {
    let mut screen = chess(timed("1+0"));
    screen
        .keys("e4\n")
        .wait(Duration::from_secs(52))
        .assert_clock("0:08")
        .assert_shows("▀.0")
        .assert_shows(" !\n");
    screen.input(Input::Resize(40, 10)).wait(Duration::from_secs(600)).assert_shows("too small");
    screen
        .input(Input::Resize(80, 24))
        .keys("s")
        .wait(Duration::from_secs(600))
        .assert_clock("0:08");
    screen.keys("s").wait(Duration::from_secs(8)).assert_shows("Black ran out of time.");
}

#[test]
fn the_coach_asks_only_the_player_who_has_it() {
    let mut screen = chess(Setup { coach: [false, true], ..Setup::default() });
    screen.keys("e4\ne5\nQh5\nQg5\n").wait_for("Are you sure?").assert_whole();
    screen.click_text("Think again").keys("Nc6\nQxe5\n").wait_for("Check! Black to move");
}

#[test]
fn a_question_spans_a_wide_panel() {
    let mut screen = chess(Setup { coach: [false, true], ..Setup::default() });
    let text = screen
        .input(Input::Resize(160, 50))
        .keys("e4\ne5\nQh5\nQg5\n")
        .wait_for("Are you sure?")
        .text();
    let column = |title| text.lines().find_map(|it| Some(it.split_once(title)?.0.chars().count()));
    assert_eq!(column("Are you sure?"), column("Moves"), "{text}");
}

#[test]
fn the_clock_stands_still_while_a_question_waits() {
    let hour = Duration::from_secs(3600);
    let mut screen = chess(Setup { coach: [false, true], touch_move: true, ..timed("1+0") });
    screen.keys("e4\ne5\nQh5\n").wait_for_jobs().keys("Qg5\n").wait_for_jobs();
    screen.assert_shows("Are you sure?").wait(hour).click_text("Think again");
    screen.assert_shows("Black to move").keys("u").wait(hour).key(Key::Esc);
    screen.wait(Duration::from_secs(20)).assert_clock("0:40");
}

#[test]
fn taking_back_a_fallen_flag_counts_as_no_undo() {
    let mut screen = chess(timed("1+0"));
    screen.keys("f3\n").wait(Duration::from_secs(61)).assert_shows("Black ran out of time.");
    screen.keys("ue5\ng4\nQh4\n").assert_shows("Black wins");
    assert!(!screen.prose().contains("1 undo"), "{}", screen.text());
    screen.keys("uQh4\n");
    assert!(screen.prose().contains("1 undo"), "{}", screen.text());
}

#[test]
fn the_stars_of_a_win_keep_off_the_mate_and_then_go() {
    let position: chess::Position = "7k/8/8/8/8/8/R7/1R4K1 w".parse().unwrap();
    let mut game = Game::new(position, HouseRules::default());
    for mv in ["Rb7", "Kg8", "Ra8"] {
        game.play(game.position().read_move(mv, Default::default()).unwrap()).unwrap();
    }
    let mut screen = chess(Setup::default());
    let cx = screen.cx();
    cx.services.settings.animation = true;
    let play = Play::new(Table::new(game, Setup::default()), Default::default(), cx);
    let mut seen = damier_rules::Squares::NONE;
    while let Some(next) = play.celebration.unwrap().wake_at(cx) {
        seen |= play.marks(cx).sparkles;
        cx.now = next;
    }
    assert!(seen.len() > 20 && seen.iter().all(|at| at.rank() < 6 || at.file() == 0), "{seen:?}");
    assert!(play.marks(cx).sparkles.is_empty());
}

#[test]
fn the_coach_plays_the_punishment_on_the_board_and_leaves_the_game_as_it_was() {
    let beat = Duration::from_millis(1_200);
    let mut screen = chess(Setup { coach: [true, false], ..Setup::default() });
    screen.keys("d4\nNf6\nBg5\nc6\ne3\n").wait_for("Are you sure?").assert_whole();
    assert!(screen.prose().contains("It is a fork"));
    screen.assert_shows("The pawn on e2 goes to e3.");
    screen.wait(beat).assert_shows("The queen on d8 goes to a5 with check.");
    screen.wait(beat).wait(beat).assert_shows("The queen on a5 takes the bishop on g5.");
    screen.click_text("Show me again").assert_shows("The pawn on e2 goes to e3.");
    screen.wait(beat).key(Key::Esc).assert_shows("White to move").keys("Nf3\n").wait_for("3. Nf3");
}

#[test]
fn a_second_look_leaves_the_board_as_it_is_and_names_no_move() {
    let mut screen = chess(Setup { coach: [true, false], ..Setup::default() });
    screen.keys("e4\ne5\nNf3\nQh4\nNc3\n").wait_for("Are you sure?").assert_whole();
    assert!(screen.prose().contains("Take a second look: you can win a queen."));
    let text = screen.wait(Duration::from_secs(5)).text();
    assert!(!text.contains("Show me again") && !text.contains("goes to c3"), "{text}");
    screen.click_text("Think again").keys("Nxh4\n").wait_for("3. Nxh4");
}

#[test]
fn a_threat_is_told_to_the_coached_player_and_fits_in_french() {
    let scholar = "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3";
    let setup = Setup { coach: [false, true], ..Setup::default() };
    let mut screen = start::<chess::Position>(Lang::Fr, scholar, setup);
    screen.keys("Dh5\n").wait_for("Attention").assert_whole();
    assert!(screen.prose().contains("la dame en h5 veut prendre le pion en f7"));
    screen.keys("Cf6\n").wait_for("Revoir la suite").assert_whole();
}

#[test]
fn the_computer_replies_and_undo_takes_both_moves_back() {
    let computer = Some(Opponent { side: Side::Black, level: Level::MIN, seed: 1 });
    let mut screen = chess(Setup { computer, ..Setup::default() });
    screen.keys("e4\n").assert_shows("Black to move").wait_for("White to move");
    assert!(!screen.keys("u").text().contains("1. e4"));
}

#[test]
fn moves_typed_while_the_computer_thinks_wait_their_turn() {
    let computer = Some(Opponent { side: Side::Black, level: Level::MIN, seed: 1 });
    chess(Setup { computer, ..Setup::default() }).keys("a3\nh3\nRa2\n").wait_for("3. Ra2");
}

#[test]
fn the_computers_pieces_cannot_be_touched_and_it_moves_under_the_menu() {
    let computer = Some(Opponent { side: Side::Black, level: Level::MIN, seed: 1 });
    let mut screen = chess(Setup { computer, touch_move: true, ..timed("1+0") });
    screen.keys("e4\n");
    (0..5).for_each(|_| _ = screen.key(Key::Up));
    screen.keys(" ").key(Key::Esc).wait_for("White to move").assert_shows("Back to the game");
}

#[test]
fn a_hint_gives_the_piece_and_then_the_move() {
    let mut screen =
        start::<chess::Position>(Lang::En, "7k/6pp/8/8/8/8/8/K3R3 w", Setup::default());
    screen.keys("i").wait_for("show the move");
    assert!(screen.prose().contains("rook on e1") && !screen.prose().contains("e8"));
    screen.keys("i").assert_shows("Try rook to e8.");
}

#[test]
fn the_board_can_turn_for_each_move() {
    let mut screen = chess(Setup::default());
    screen.cx().services.settings.turn_board = true;
    screen.keys("e4\n").assert_shows("h    g    f").keys("e5\n").assert_shows("a    b    c");
}

#[test]
fn pasted_lines_are_played_up_to_the_first_refusal() {
    let mut screen = chess(Setup::default());
    screen.input(Input::Paste("e4\r\ne5\r\nKe3\r\nNf3\r\n".into()));
    screen.assert_shows("White to move").assert_shows("cannot go");
}

#[test]
fn keys_typed_ahead_keep_their_meaning() {
    let computer = Some(Opponent { side: Side::Black, level: Level::MIN, seed: 1 });
    let mut screen = chess(Setup { computer, ..Setup::default() });
    screen.keys("a3\nh3\nuRa2\n").wait_for("2. Ra2");
    let mut screen = chess(Setup { coach: [true; 2], ..Setup::default() });
    screen.keys("e4\ne5\nuc5\nii").wait_for_jobs().assert_shows("c5");
    assert!(!screen.text().contains("show the move"), "{}", screen.text());
}

#[test]
fn a_piece_that_cannot_move_says_why() {
    let mut screen = chess(Setup::default());
    screen.click_square(GameKind::Chess.square("a1").unwrap()).assert_whole();
    assert!(screen.prose().contains("The rook on a1 cannot move: "), "{}", screen.text());
    let mut screen = start::<draughts::Position>(Lang::Fr, "", Setup::default());
    screen.click_square(GameKind::Draughts.square("46").unwrap()).assert_whole();
    assert!(screen.prose().contains("en 41 lui barre la route"), "{}", screen.text());
}

#[test]
fn a_touched_enemy_piece_must_be_taken() {
    let mut screen = chess(Setup { touch_move: true, ..Setup::default() });
    screen.keys("e4\nd5\n").click_square(GameKind::Chess.square("d5").unwrap()).keys("e5\n");
    assert!(screen.prose().contains("so you must take it"), "{}", screen.text());
    screen.keys("exd5\n").assert_shows("Black to move");
}

#[test]
fn a_draw_is_claimed_with_the_move_that_brings_it_about() {
    let mut screen = chess(Setup::default());
    screen
        .keys("Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\n=")
        .assert_whole()
        .click_text("Play Ng8 and claim");
    screen.assert_shows("A draw was claimed.");
}

#[test]
fn earlier_positions_are_looked_at_while_the_clock_runs() {
    let mut screen = chess(timed("1d3"));
    screen
        .keys("e4\nc5\n")
        .assert_shows("Sicilian Defence")
        .assert_shows("(3)")
        .assert_clock("1:00");
    screen
        .key(Key::PageUp)
        .assert_shows("after move 1: pawn to e4.")
        .wait(Duration::from_secs(13))
        .assert_clock("0:50");
    assert!(screen.key(Key::Left).assert_whole().prose().contains("at the start"));
    screen
        .keys("Nf3\n")
        .assert_shows("Black to move")
        .click_text("c5")
        .assert_shows("back to the game");
    screen.click_square(GameKind::Chess.square("d7").unwrap()).assert_shows("pick up");
}

#[test]
fn the_cursor_starts_on_the_capture_and_one_key_plays_an_only_move() {
    let mut screen = start::<draughts::Position>(Lang::En, "", Setup::default());
    screen
        .keys("31-27\n17-22\n36-31\n22-28\n\n")
        .assert_shows("put it here")
        .assert_shows("white man on 3");
    assert!(!screen.text().contains("only move"));
    let mut screen = start::<draughts::Position>(Lang::En, "", Setup::default());
    screen.keys("32-28\n19-23\n").assert_shows("play the only move");
    screen.key(Key::Tab).assert_shows("28x19").assert_shows("Black to move");
}

#[test]
fn a_rematch_shows_the_score_beside_the_names() {
    let mut screen = chess(Setup { names: ["Ada".into(), "Bob".into()], ..Setup::default() });
    screen
        .keys("f3\ne5\ng4\nQh4\nm")
        .assert_shows("Bob · White · 1\n")
        .assert_shows("Ada · Black · 0\n");
    screen.keys("=").click_text("White offers").keys("=").click_text("Accept");
    screen.assert_shows("Bob · White · 1½").keys("m").assert_shows("Ada · White · ½");
}

#[test]
fn the_position_and_the_moves_played_are_copied_and_shown() {
    let (mut screen, fen) =
        (chess(Setup::default()), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    assert_eq!(screen.keys("e4\ne5\nuz").assert_shows(fen).cx().clipboard.as_deref(), Some(fen));
    let game = screen.keys("Z").assert_shows("1. e4 *").cx().clipboard.take().unwrap();
    assert!(game.ends_with("\n\n1. e4 *\n") && !game.contains("Damier"), "{game}");
}

#[test]
fn the_clocks_grow_with_the_window() {
    let mut screen = chess(timed("15+0"));
    for (columns, rows, digits) in
        [(80, 24, Digits::SMALL), (120, 30, Digits::MEDIUM), (160, 50, Digits::LARGE)]
    {
        screen.input(Input::Resize(columns, rows)).assert_clock_in(digits, "15:00");
    }
    chess(timed("90+30")).assert_clock("1:30").assert_shows("▀:00");
}

#[test]
fn the_places_follow_the_board_and_point_at_the_player_to_move() {
    let mut screen = chess(Setup { names: ["Ada".into(), "Bob".into()], ..Setup::default() });
    let top = |screen: &mut Harness| screen.text().lines().next().unwrap().trim().to_owned();
    assert_eq!(top(screen.assert_shows("▸ Ada · White")), "Bob · Black");
    assert_eq!(top(screen.keys("e4\n")), "▸ Bob · Black");
    assert_eq!(top(screen.keys("v")), "Ada · White");
}

#[test]
fn a_whole_army_taken_is_shown_in_a_window_of_any_size() {
    let raid = "e4 a5 Qh5 b5 Qxb5 Ra6 Qxa5 Rh6 Qxc7 Ra6 Qxb8 Rh6 Qxc8 Ra6 Bxa6 Nf6 Qxd8 Kxd8 \
                Nf3 Nd5 exd5 e6 dxe6 Bb4 exf7 Bxd2 Nbxd2 Re8 fxe8Q Kxe8 Ne5 g6 Nxg6 h6 Nf8 h5 Nxd7 ";
    for setup in [timed("15+0"), Setup::default()] {
        let mut screen = chess(setup);
        screen.keys(&raid.replace(' ', "\n"));
        for (columns, rows) in
            (70..170).step_by(3).flat_map(|x| [22, 24, 30, 42, 50].map(|y| (x, y)))
        {
            let text = screen.input(Input::Resize(columns, rows)).assert_whole().text();
            let has_pawns =
                ["7♟", "×7", &"♟\u{fe0e} ".repeat(4)].iter().any(|it| text.contains(it));
            assert!(text.contains("+27 points") && (has_pawns || rows > 24), "{text}");
        }
    }
}

#[test]
fn a_long_ruling_takes_the_room_of_the_moves_and_then_of_the_large_clocks() {
    let ruling = |lines: usize| {
        let (table, text) =
            (Table::<chess::Position>::at_start(timed("5+0")), "Hear!\n".repeat(lines));
        Harness::new(Lang::En, |cx| {
            Box::new(Play::new(table, Default::default(), cx).announcing(Some(text)))
        })
    };
    ruling(4).assert_whole().assert_shows("Moves").assert_clock("5:00");
    ruling(8).assert_whole().assert_clock("5:00");
    ruling(12).assert_whole().assert_shows("▸ White").assert_shows("5:00");
}

#[test]
fn the_opening_stands_over_the_moves_and_is_read_aloud_to_no_beginner() {
    let against = |level| Setup {
        computer: Some(Opponent { side: Side::Black, level: Level::new(level).unwrap(), seed: 1 }),
        ..Setup::default()
    };
    let coached = Setup { coach: [false, true], ..Setup::default() };
    for (setup, is_told) in
        [(Setup::default(), true), (against(4), true), (against(3), false), (coached, false)]
    {
        let mut game = Game::<chess::Position>::default();
        ["e4", "c5"].into_iter().for_each(|mv| _ = game.play_text(mv, Default::default()).unwrap());
        let table = Table::new(game, setup);
        let mut screen =
            Harness::new(Lang::En, |cx| Box::new(Play::new(table, Default::default(), cx)));
        assert!(screen.prose().starts_with("Sicilian Defence 1. e4 c5"), "{}", screen.text());
        assert_eq!(screen.text().matches("Sicilian").count(), 1);
        assert_eq!(screen.spoken().contains("Sicilian"), is_told);
    }
}

#[test]
fn a_long_name_of_an_opening_loses_its_variation_and_so_does_a_beginners() {
    for (coach, is_whole) in [([false; 2], true), ([true, false], false)] {
        let mut screen =
            start::<draughts::Position>(Lang::Fr, "", Setup { coach, ..Setup::default() });
        screen.keys("32-28\n").wait_for("1. 32-28").keys("19-23\n").assert_shows("Début Raphaël  ");
        let wide = screen.input(Input::Resize(120, 30)).text();
        assert_eq!(wide.contains("variante symétrique"), is_whole, "{wide}");
    }
}

#[test]
fn the_cursor_goes_at_any_click_and_comes_back_with_an_arrow() {
    let mut screen = Harness::at(Lang::En, damier_app::flow::Route::Home);
    screen.click_text("Chess").click_text("Start the game").assert_shows("White to move");
    let by_mouse = screen.text();
    assert!(!by_mouse.contains("pawn on"), "{by_mouse}");
    screen.key(Key::Left).assert_shows("white pawn on d2");
    assert_eq!(screen.click_text("Referee").text(), by_mouse);
}
