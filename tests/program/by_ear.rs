//! Line mode for someone who only hears it: moves in words, the board in words, and nothing that a
//! voice cannot say.

use damier_app::learn::course::Course;
use damier_app::learn::drills::Topic;
use damier_app::learn::rulebook::Book;
use damier_app::text::{Lang, voice};
use damier_rules::GameKind;

use crate::line_mode::assert_says;
use crate::support::Home;

/// The lessons and the pages of the rulebook that show how moves, or clocks, are written.
const ON_NOTATION: [&str; 8] = [
    "board",
    "notation",
    "club",
    "unreadable",
    "ambiguous",
    "promotion-needed",
    "castling",
    "clock",
];

/// Fails on notation, and on what espeak-ng drops or misreads: signs, a dash or a colon between
/// numbers, and in English the file `a` taken for the article.
#[track_caller]
fn assert_speakable(lang: Lang, said: &str) {
    for line in said.lines() {
        assert_eq!(voice::in_words(lang, line), line);
        let is_spoken = |sign: char| sign.is_alphanumeric() || " .,;:!?'-()“”«»…".contains(sign);
        let is_sum = |it: &[u8]| {
            b"-:".contains(&it[1]) && it[2].is_ascii_digit() && !it[0].is_ascii_alphabetic()
        };
        let rest = line.replace("(+", "(");
        assert!(rest.chars().all(is_spoken) && !rest.as_bytes().windows(3).any(is_sum), "{line}");
        assert!(!["file a ", "files a ", "from a to"].iter().any(|it| line.contains(it)), "{line}");
    }
}

fn each_game_and_language(check: impl Fn(GameKind, Lang, &dyn Fn(&[&str], &str) -> String)) {
    for (game, lang) in GameKind::BOTH.into_iter().flat_map(|it| Lang::ALL.map(|lang| (it, lang))) {
        let home = Home::new();
        let run = |args: &[&str], input: &str| {
            home.run(&[args, &["--plain", "--lang", lang.id()]].concat(), input).succeeded()
        };
        check(game, lang, &run);
    }
}

#[test]
fn every_lesson_is_speakable_with_its_hints() {
    each_game_and_language(|game, lang, run| {
        let is_plain = |id: &str| id == "castling" || !ON_NOTATION.contains(&id);
        for lesson in Course::of(game).lessons.iter().filter(|it| is_plain(&it.id)) {
            let input = "hint\nhint\nhint\nmoves\nskip\n".repeat(lesson.tasks.len());
            let said = run(&["learn", game.id(), &lesson.id], &input);
            assert!(said.lines().count() > 5 * lesson.tasks.len(), "{said}");
            assert_speakable(lang, &said);
        }
    });
}

#[test]
fn every_rule_and_drill_is_speakable() {
    each_game_and_language(|game, lang, run| {
        let pages = Book::of(game).pages().enumerate();
        let pages: Vec<_> =
            pages.filter(|(_, it)| !ON_NOTATION.contains(&it.id.as_str())).collect();
        let numbers: String = pages.iter().map(|(index, _)| format!("{}\n", index + 1)).collect();
        let turn = if game == GameKind::Chess { "" } else { "2\n" };
        let said = run(&[], &format!("4\n{turn}6\n{numbers}"));
        assert!(said.lines().count() > 5 * pages.len(), "{said}");
        assert_speakable(lang, &said);
        for (_, page) in pages.iter().filter(|(_, it)| Topic::of_rule(game, &it.id).is_some()) {
            let input = "b\nc\nhint\nhint\nhint\nskip\n".repeat(2);
            assert_speakable(lang, &run(&["practise", game.id(), &page.id], &input));
        }
    });
}

#[test]
fn puzzles_games_and_studies_are_speakable() {
    each_game_and_language(|game, lang, run| {
        let input = "help\nmoves\nhint\nhint\nhint\nsolution\n".repeat(6);
        assert_speakable(lang, &run(&["puzzles", game.id(), "--seed", "1"], &input));
        assert_speakable(lang, &run(&["puzzles", game.id(), "--timed"], "clock\n"));
        let moves = match game {
            GameKind::Chess => "e4 e5 Nc3 Nc6 Ne2 Nge2 Qh4 g3 Qxe4 Nxe4 O-O",
            GameKind::Draughts => "32-28 18-23 37-32 23-29 31-27 34x23 17-22 28x17 19x26",
        };
        let input = moves.replace(' ', "\n")
            + "\nwhat\nhelp\nmoves\nhint\nhint\nhistory\nlast\nprevious\nend\nclock\ntaken\ndraw\naccept\n\
               moments\nreview\nfinding 1\nboard\nrematch\n";
        let said = run(&[game.id(), "--clock", "90+30"], &input);
        assert!(said.contains(if lang == Lang::En { "Finding 1" } else { "Remarque 1" }), "{said}");
        assert_speakable(lang, &said);
        let input =
            moves.replace(' ', "\n") + "\nhelp\nevaluate\nreview\nfinding 1\nnext\nvariation\n";
        assert_speakable(lang, &run(&["study", game.id()], &input));
    });
}

#[test]
fn a_game_is_played_in_words_and_nothing_is_said_on_every_turn() {
    let input = "pawn e4\ne7 to e5\nKnight to F3\ncavalier c6\nbishop b5\npion a6\nbishop takes knight\n\
                 pawn takes bishop\nd pawn takes c6\ncastle\n";
    let said = Home::new().run(&["chess", "--white", "Ada"], input).succeeded();
    assert!(
        said.contains("pawn from b7 takes bishop on c6 or pawn from d7 takes bishop on c6?"),
        "{said}"
    );
    assert!(
        said.contains("Black's pawn on d7 takes the bishop on c6.\nWhite castles kingside."),
        "{said}"
    );
    assert_eq!(said.matches(" to move").count(), 1, "{said}");
    assert_says(
        &["dames", "--lang", "fr", "--fen", "W:W48:B1,43,33,22,12"],
        "48 prend 43\n",
        &["Le pion blanc en 48 prend 4 pièces : 43, puis 33, puis 22, puis 12, et arrive en 8."],
    );
}

#[test]
fn advice_and_clocks_are_not_repeated_on_every_turn() {
    let input = "hint\n48 takes 43\n1 to 7\nhint\n39 to 34\n";
    let args = ["draughts", "--fen", "W:W48:B1,43", "--clock", "5"];
    let said = Home::new().run(&args, input).succeeded();
    for once in ["Clocks: White 5 minutes,", "Clocks", "Type play", "Type hint again", " to move"] {
        assert_eq!(said.matches(once).count(), 1, "{once}: {said}");
    }
}

#[test]
fn lessons_puzzles_and_studies_take_moves_in_words() {
    assert_says(
        &["learn", "chess", "castling"],
        "petit roque\n",
        &["White castles kingside.", "Perfect!"],
    );
    assert_says(&["learn", "chess", "fork"], "knight c7\n", &["to c7. Check!\nBlack's king goes"]);
    assert_says(&["study", "draughts"], "32 to 28\n", &["Move 1. White's man goes from 32 to 28."]);
    let home = Home::new();
    home.write("a.pgn", "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Ra8# *");
    assert!(home.run(&["puzzles", "--file", "a.pgn"], "rook a8\n").succeeded().contains("Solved!"));
}

#[test]
fn the_chessboard_is_asked_about_by_file_diagonal_and_square() {
    assert_says(
        &["chess", "--fen", "4k3/8/2n5/4p3/3P4/5N2/8/B3K3 w"],
        "file e\nthe a-file\ndiagonal d4\ndiagonal a1 b3\nneighbours a1\nwhat colour is e4?\n\
         what attacks e5\nwhat defends e5\nwho protects e1\nattackers d8\n",
        &[
            "File e: white king on e1, black pawn on e5, black king on e8.",
            "File a: white bishop on a1.",
            "up and right is a1, b2, c3, d4, e5, f6, g7 and h8. On it: white bishop on a1, white pawn on d4, black",
            "up and left is g1, f2, e3, d4, c5, b6 and a7.",
            "a1 and b3 are not on the same diagonal.",
            "Up: a2, empty. Up and right: b2, empty. Right: b1, empty.\n",
            "e4 is a light square. It is on the fifth file from the left, and the fourth rank.",
            "The pawn on e5 is attacked by the pawn on d4 and the knight on f3.",
            "The pawn on e5 is defended by the knight on c6.",
            "The king on e1 is defended by the knight on f3.",
            "White does not attack d8. Black attacks d8 with the knight on c6 and the king on e8.",
        ],
    );
}

#[test]
fn the_draughts_board_is_asked_about_in_french() {
    assert_says(
        &["dames", "--lang", "fr", "--fen", "W:W28,33,37,38,45:B19,23,24"],
        "colonne 1\nrangée 5\ndiagonale 46\nvoisines 28\ncouleur 28\nqui attaque 28\nqui défend 28\n\
         qui defend 45\nqui attaque 29\n",
        &[
            "Colonne 1, cases 46, 36, 26, 16 et 6 : rien.",
            "Rangée 5, cases 26 à 30 : pion blanc en 28.",
            "passe par 46, 41, 37, 32, 28, 23, 19, 14, 10 et 5.",
            "Vers le haut à droite : 23, pion noir. Vers le bas à droite : 33, pion blanc.",
            "la troisième en partant de la gauche, dans la sixième rangée en partant du haut.",
            "Le pion en 23 attaque le pion en 28.",
            "s'appuie sur le pion en 33",
            "est sur le bord",
            "Les Blancs n'attaquent pas la case 29.",
        ],
    );
    assert_says(
        &["draughts", "--fen", "B:W28,37,38,41,43:B23"],
        "what defends 28\n",
        &["If it is taken, the man on 37 and the man on 38 can take back."],
    );
}

#[test]
fn a_run_of_men_is_told_by_its_ends() {
    assert_says(&["draughts"], "32 to 28\nwhite\n", &["White: men on 28, 31 and 33 to 50."]);
}

#[test]
fn a_move_to_a_light_square_does_not_say_what_is_wrong_with_it() {
    let said =
        Home::new().run(&["practise", "draughts", "light-square"], "skip\n".repeat(9)).succeeded();
    assert!(said.contains(" to the spot ") && !said.contains(" to a light square"), "{said}");
}

#[test]
fn the_course_starts_with_the_board_and_goes_on_from_its_first_lesson() {
    let home = Home::new();
    let answers = "a1\nd4\nd5\ng3\nc1 c2 c3 c4 c5 c6 c7 c8\nf6\nb7\n";
    let said = home.run(&["--plain"], format!("1\n1\n{answers}1\n")).succeeded();
    let mut rest = said.as_str();
    for sentence in [
        "A line of squares going up is a file.",
        "a1 is dark",
        "No: d4 is on the fourth file from the left, and the fourth rank.",
        "17 stars out of 18.",
        "1. Lesson: The rook",
        "White's rook goes from d4 to d8.",
        "From the rook on d2, the star is five squares up.",
    ] {
        rest = rest.split_once(sentence).unwrap_or_else(|| panic!("no {sentence:?} in\n{said}")).1;
    }
    home.start(&[]).wait_for("Lesson: The rook").quit();
    assert_says(
        &["--plain"],
        "learn\ndraughts\n1\n",
        &["Draughts. Learn", "7. The numbered squares\n8. The step", "numbered as you read a book"],
    );
}

#[test]
fn the_look_back_goes_to_a_finding_and_tries_again_from_there() {
    assert_says(
        &["chess"],
        "f3\ne5\ng4\nQh4\ntry again\nreview\nfinding 9\nfinding 1\nfen\ntry again\ntwo players\ne4\nhistory\n",
        &[
            "The game is over here.",
            "Finding 1, at move",
            "Type finding and a number",
            "The findings go from 1 to",
            "as it stood before that move",
            "With whom?",
            "goes from e",
        ],
    );
    let home = Home::new();
    home.write("a.pgn", "1. e4 e5 2. Nf3 Qh4 3. Nxh4 *");
    let input =
        "saved\nfile\na.pgn\nfinding\nfinding\nfen\ntry again\nlevel 1\nknight c6\nback\nnext\n";
    let said = home.run(&["--plain"], input).succeeded();
    for sentence in [
        "Finding 2, at move 2. Black's queen goes from d8 to h4.",
        "/5N2/PPPP1PPP/RNBQKB1R b",
        "White: Pip the chick.",
        "Black's knight goes from b8 to c6.",
        "Move 2. Black's queen goes from d8 to h4.",
    ] {
        assert!(said.contains(sentence), "no {sentence:?} in\n{said}");
    }
}
