//! Searching the saved games and a file's games, in a pipe, on the screens and in line mode.

use crate::support::Home;

/// White, Black, the result and the moves.
const GAMES: [[&str; 4]; 4] = [
    ["Zoé", "Ada", "1-0", "1. e4 c5"],
    ["Ada", "Zoé", "1-0", "1. e4 e6"],
    ["Léo", "Zoé", "0-2", "1. 32-28 19-23"],
    ["Ada", "Léo", "*", "1. e4 c5"],
];

fn record([white, black, result, moves]: [&str; 4]) -> String {
    format!("[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"{result}\"]\n\n{moves} {result}\n")
}

/// The games are saved in `a.pgn` to `d.pgn`, and are all in `club.pgn`.
fn home() -> Home {
    let home = Home::new();
    for (name, game) in ('a'..).zip(GAMES) {
        home.write(&format!("games/{name}.pgn"), record(game));
    }
    home.write("club.pgn", GAMES.map(record).join("\n"));
    home
}

#[test]
fn the_table_of_saved_games_is_narrowed_by_its_words() {
    let home = home();
    home.write("games/torn.pgn", "\0\0");
    for (words, wanted) in [
        ("zoe", "abc"),
        ("ZOE won", "ac"),
        ("zoé perd", "b"),
        ("sicilian", "ad"),
        ("--lang fr francaise", "b"),
        ("sicilian unfinished", "d"),
        ("draughts black wins", "c"),
        ("nobody", ""),
    ] {
        let run = home.run(&Vec::from_iter(["games"].into_iter().chain(words.split(' '))), "");
        let found: String =
            ('a'..='d').filter(|it| run.stdout.contains(&format!("{it}.pgn"))).collect();
        assert_eq!((run.status, &*found, &*run.stderr), (0, wanted, ""), "{words}");
    }
    assert!(home.run(&["games", "torn"], "").stderr.contains("torn.pgn"));
}

#[test]
fn the_list_opens_narrowed_and_can_be_widened() {
    let home = home();
    let mut screens = home.start(&["games", "zoe", "won"]);
    screens.wait_for("Saved games: 2").wait_for("Search: zoe won");
    screens.click_text("clear").wait_for("Saved games: 4").quit();

    let mut lines = home.start(&["games", "--plain", "zoe", "won"]);
    lines.wait_for("Saved games: 2").send("show all\n").wait_for("Saved games: 4");
    lines.send("zoe lost\n").wait_for("Ada - Zoé: 1 move. White wins");
}

#[test]
fn a_file_is_searched_by_opening_and_result() {
    let home = home();
    let mut screens = home.start(&["open", "club.pgn", "--lang", "fr"]);
    screens.wait_for("4 parties").send("sicilienne").wait_for("2 parties");
    screens.send(" zoe gagne").wait_for("1 partie ").quit();

    let mut lines = home.start(&["open", "club.pgn", "--plain"]);
    lines.wait_for("4 games").send("french zoe lost\n").send("history\n").wait_for("e6");
}
