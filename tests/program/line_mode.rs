//! Line mode, as a player with a screen reader or a script uses it.

use std::io::{BufRead, BufReader, Write};

use crate::support::Home;

#[track_caller]
pub fn assert_says(args: &[&str], input: &str, sentences: &[&str]) {
    let output = Home::new().run(args, input).succeeded();
    assert!(!output.contains('\x1b'), "{output}");
    let mut rest = output.as_str();
    for sentence in sentences {
        rest =
            rest.split_once(sentence).unwrap_or_else(|| panic!("no {sentence:?} in\n{output}")).1;
    }
}

#[test]
fn a_game_is_told_in_sentences_to_its_end() {
    assert_says(
        &["chess"],
        "f3\r\ne5\r\n\r\nKe3\r\ng4\r\nQh4\r\na3\r\n",
        &[
            "White's pawn goes from f2 to f3.\nBlack's pawn goes from e7 to e5.",
            "A king moves one square at a time.",
            "Checkmate by the queen on h4.",
            "Black wins",
            "The game is over",
        ],
    );
}

#[test]
fn the_board_is_read_by_side_by_rank_and_by_square() {
    assert_says(
        &["chess", "--fen", "4k3/8/8/8/8/8/8/R3K2R w"],
        "board white\nrank 8\nwhat is on a1?\ne4?\nmoves e8\nfen\n",
        &[
            "White: king on e1; rooks on a1 and h1.",
            "Rank 8: black king on e8.",
            "White rook on a1.",
            "There is no piece on e4.",
            "There is no legal move from there.",
            "\n4k3/8/8/8/8/8/8/R3K2R w - - 0 1\n",
        ],
    );
}

#[test]
fn french_has_its_own_commands_and_letters() {
    assert_says(
        &["dames", "--lang", "fr", "--fen", "W:W28,K46:B23,5"],
        "plateau blancs\nQu'y a-t-il en 23 ?\n28-22\n28x19\nannuler\nabandonner\nquitter\nfen\n",
        &[
            "Blancs : dame en 46 ; pion en 28.",
            "Pion noir en 23.",
            "La prise est obligatoire",
            "C'est annulé.",
            "Les Noirs gagnent",
        ],
    );
}

#[test]
fn draws_are_offered_declined_accepted_and_claimed() {
    assert_says(
        &["draughts"],
        "accept\ndraw\n32-28\ndecline\ndraw\naccept\n",
        &[
            "No draw has been offered.",
            "White offers a draw.",
            "declined",
            "Black offers a draw.",
            "agreed",
            "Draw.",
        ],
    );
    let input = format!("claim\n{}claim\n", "Nf3\nNf6\nNg1\nNg8\n".repeat(2));
    assert_says(&["chess"], &input, &["nothing to claim", "Type claim.", "A draw was claimed."]);
}

#[test]
fn touch_move_holds_and_undo_needs_consent() {
    assert_says(
        &["chess", "--touch-move"],
        "adjust\ntouch e2\ntouch g1\ne4\nNf3\nundo\naccept\n",
        &[
            "I adjust",
            "you touched the knight on g1",
            "from g1 to f3",
            "Black must agree",
            "Taken back.",
        ],
    );
}

#[test]
fn the_same_seed_gives_the_same_game_against_the_computer() {
    let play = || {
        Home::new()
            .run(&["chess", "--computer", "3", "--seed", "9"], "a3\nh3\nRa2\nhistory\n")
            .succeeded()
    };
    assert!(play().contains("Move 3. White: rook to a2. "));
    assert_eq!(play(), play());
}

#[test]
fn a_flag_falls_while_nobody_types() {
    let home = Home::new();
    let mut child = home.command(&["chess", "--clock", "0.02"]).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "e4").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Black ran out of time."));
    child.wait().unwrap();
}

#[test]
fn a_command_with_stray_words_is_not_obeyed() {
    let output = Home::new().run(&["chess"], "resign?\nresign no\nrank 11\nmoves z9\n").succeeded();
    assert_eq!(output.matches("Type help for the commands.").count(), 4, "{output}");
}

#[test]
fn noise_is_answered_and_changes_nothing() {
    let noise = [b"\xff\xfe\x00\x1b[2J\n".as_slice(), &[b'e'; 100_000], b"\nfen"].concat();
    let output = Home::new().run(&["draughts"], noise).succeeded();
    assert_eq!(output.matches("That is not a move.").count(), 2, "{output}");
    assert!(output.lines().last().unwrap().starts_with("W:W31,32") && !output.contains('\x1b'));
}

#[test]
fn a_draw_is_claimed_with_a_move() {
    let before = "Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\n";
    assert_says(&["chess"], &format!("{before}claim Ng8\n"), &["A draw was claimed."]);
    assert_says(
        &["chess"],
        &format!("{before}claim\nNg8\n"),
        &["about: knight to g8.", "A draw was claimed."],
    );
}

#[test]
fn the_referee_rules_on_stuck_pieces_touched_enemies_and_hopeless_sides() {
    assert_says(
        &["draughts"],
        "touch 46\n",
        &["The man on 46 cannot move: the man on 41 is in the way."],
    );
    assert_says(
        &["chess", "--touch-move"],
        "e4\nd5\ntouch d5\ne5\nmoves\n",
        &["must take it", "must take it", "One legal move: pawn takes pawn on d5."],
    );
    assert_says(
        &["chess", "--fen", "7k/8/8/8/8/8/8/KQ6 w"],
        "resign\n",
        &["could never have given mate", "Draw."],
    );
}

#[test]
fn a_refusal_is_counted_and_leads_to_its_drill_and_to_the_weak_rules() {
    let home = Home::new();
    let input = format!("Bc4\npractise\n{}e4\n", "skip\n".repeat(4));
    let game = home.run(&["chess"], input).succeeded();
    for sentence in
        ["type practise", "No jumping", "Question 4 of 4", "Back to the game.", "from e2 to e4"]
    {
        assert!(game.contains(sentence), "no {sentence:?} in\n{game}");
    }
    assert_eq!(home.logs().concat().matches(r#""refused":{"rule":"path-blocked"}"#).count(), 1);
    let weak = home.run(&["practise", "chess"], "").succeeded();
    assert!(weak.contains("Question 1 of 4") && !weak.contains("No weak rules"), "{weak}");
    assert_eq!(home.run(&["practise", "chess", "nonsense"], "").status, 1);
}

#[test]
fn a_strict_match_is_played_looked_through_and_scored() {
    assert_says(
        &["chess", "--strict", "--white", "Ada", "--black", "Bob", "--clock", "3/90+30,30+30"],
        "e4\nf5\nhint\nundo\nrematch\nprevious\nfen\nnext\nplay\nQh5\nplay\nhistory\nresign\nrematch\n",
        &[
            "This is a strict game",
            "Black gets more time after 3 more moves.",
            "This is a strict game",
            "This is a strict game",
            "not over yet",
            "after move 1: pawn to e4. Nothing is undone.\nrnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b",
            "more than one legal move",
            "only one legal move",
            "Move 2. White: queen to h5. Black: pawn to g6.\nOpening: Duras Gambit.",
            "The match: Bob 1, Ada 0.",
        ],
    );
}

#[test]
fn the_menu_leads_to_a_game_and_back_to_continue_it() {
    assert_says(
        &["--plain"],
        "chess\nopponent\npip\nstart\ncoach\ne4\nlast\nwhere are the white knights?\nback\n1\nquit\nfen\n",
        &[
            "1. Where do I start?\n2. Chess\n3. Draughts",
            "2. Opponent: A second player",
            "2. Pip the chick",
            "White: the coach is on.",
            "from e2 to e4",
            "White: knights on b1 and g1.",
            "1. Continue: Chess, move 2",
            "White to move.",
        ],
    );
    assert!(Home::new().run(&[], "").succeeded().contains("Usage:"));
}

#[test]
fn every_prompt_has_help_and_a_way_back_and_draws_nothing() {
    let games = ["", "2", "2 2", "2 3", "2 7 2 1", "2 10 12", "3 1", "3 9 1", "7"];
    let learning = ["4", "4 1", "4 2", "4 3", "4 3 2", "4 4 9", "4 5", "4 5 1", "4 6 2"];
    let more = ["5", "5 1", "5 4", "5 6", "6", "6 2"];
    let ways = games.into_iter().chain(learning).chain(more);
    for (way, lang) in ways.zip(["en", "fr"].into_iter().cycle()) {
        let input = format!("{}\n?\nhelp\naide\nmenu\nquit\n?\n", way.replace(' ', "\n"));
        let said = Home::new().run(&["--plain", "--lang", lang], input).succeeded();
        let count = |texts: [&str; 2]| texts.map(|text| said.matches(text).count()).iter().sum();
        let helps: usize = count(["quit: leave Damier.", "quitter : quitter Damier."]);
        assert_eq!((helps, count(["Damier, main", "Damier, menu"])), (3, 2), "{way}:\n{said}");
        assert!(!said.contains("  ") && !said.contains(['·', '│', '[']), "{way}:\n{said}");
    }
}

#[test]
fn a_lesson_tells_its_boards_in_words_and_leads_on() {
    assert_says(
        &["learn", "chess", "castling"],
        &format!("where rooks\nresign\n{}1\n", "skip\n".repeat(5)),
        &[
            "king on e1; rooks on a1 and h1",
            "Task 1",
            "White: rook on h1.",
            "does nothing here",
            "What next?",
            "Task 1",
        ],
    );
}

#[test]
fn the_form_takes_names_a_clock_and_a_position() {
    assert_says(
        &["--plain"],
        "chess\nplayer 1\nAda\nclock\n2\nmore\nposition\n8/8 w\n7k/8/8/8/8/8/8/R3K3 w\nfen\nmenu\n",
        &["Player 1: Ada", "cannot be played", "\n7k/8/8/8/8/8/8/R3K3 w - - 0 1\n", "Hello, Ada!"],
    );
}

#[test]
fn a_win_leads_to_the_next_opponent() {
    assert_says(
        &["chess", "--computer", "1", "--fen", "7k/8/6K1/8/8/8/8/R7 w"],
        "next opponent\nRa8\nnext opponent\n",
        &["does nothing here", "Type next opponent to play level 2.", "Black: Nib the mouse"],
    );
}

#[test]
fn a_finished_game_is_looked_back_at() {
    assert_says(
        &["chess"],
        "f3\ne5\nreview\ng4\nQh4\nlook back\n",
        &[
            "not over yet",
            "Type review",
            "The game turned at move 2: pawn to g4.",
            "at move 2. White's pawn goes from g2 to g4.",
            "Better was",
        ],
    );
}

#[test]
fn a_game_of_a_file_is_found_gone_through_and_annotated_in_a_copy() {
    let home = Home::new();
    let game = |n| format!("[White \"Player {n}\"]\n\n1. d4 *\n\n");
    let text = (1..=11).map(game).collect::<String>()
        + "[White \"Zoé\"]\n\n1. f3 $2 {Weak.} e5 (1... d5) 2. g4 *\n";
    let file = home.write("club.pgn", &text);
    let input = "saved\nfile\nnone.pgn\nclub.pgn\nzoé\nnext\nnext\nvariation\nout\n2.\nevaluate\n\
                 previous\ne4\ncomment Safer?\nback\n";
    let said = home.run(&["--plain"], input).succeeded();
    for sentence in [
        "In this folder: club.pgn.",
        "There is no file ",
        "none.pgn.\nType the name",
        "10. Player 10\n2 more",
        "Mistake.\nWeak.",
        "Also given here: pawn to d5.",
        "Variation, move 1. Black's pawn goes from d7 to d5",
        "Black has a sure win.\nBest line: queen to h4.",
        "12 games\nType a number or a name, or again",
    ] {
        assert!(said.contains(sentence), "no {sentence:?} in\n{said}");
    }
    assert!(home.saves()[0].contains("2. g4 (2. e4 {Safer?})"), "{:?}", home.saves());
    assert_eq!(std::fs::read_to_string(file).unwrap(), text);
}

#[test]
fn an_edited_save_is_not_continued_once_its_copy_is_finished() {
    let home = Home::new();
    let save = include_str!("../fixtures/saves/format-1.pgn").replace("c5", "c5 {the Sicilian}");
    home.write("games/a.pgn", save);
    assert!(home.run(&["resume"], "resign\n").succeeded().contains("Black wins"));
    assert_eq!((home.saves().len(), home.run(&["resume"], "").status), (2, 1));
}

#[test]
fn the_legal_moves_do_not_give_a_puzzle_away() {
    let home = Home::new();
    home.write("a.pgn", "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Ra8# *");
    let said = home.run(&["puzzles", "--file", "a.pgn"], "moves a1\n").succeeded();
    assert!(said.contains("rook to a7; rook to a8; rook to b1"), "{said}");
}
