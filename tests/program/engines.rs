//! Damier as an engine for other programs, and other programs as its opponent.

use std::io::{BufRead, BufReader, Write};

use crate::support::Home;

const DAMIER: &str = env!("CARGO_BIN_EXE_damier");
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

fn talk(protocol: &str, commands: &str) -> String {
    Home::new().run(&[protocol], commands).succeeded()
}

#[test]
fn uci_greets_searches_and_names_a_mate() {
    let said =
        talk("uci", &format!("uci\nisready\nposition fen {BACK_RANK}\ngo wtime 9000 btime 1\n"));
    assert!(said.starts_with("id name Damier") && said.contains("uciok\nreadyok\n"), "{said}");
    assert!(said.contains("score mate 1 ") && said.ends_with("bestmove a1a8\n"), "{said}");
    let said = talk("uci", &format!("position fen {BACK_RANK} moves a1a8\ngo depth 1\n"));
    assert_eq!(said, "info depth 0 score mate 0\nbestmove (none)\n");
}

#[test]
fn uci_gives_several_lines_among_the_moves_that_it_is_given() {
    let said = talk("uci", "setoption name MultiPV value 5\ngo depth 1 searchmoves h2h3 a2a3\n");
    assert!(said.contains("multipv 2 ") && !said.contains("multipv 3 "), "{said}");
    assert!(said.contains("pv h2h3") && said.contains("pv a2a3"), "{said}");
}

#[test]
fn a_bad_command_is_named_and_no_move_is_made_up() {
    let said = talk("uci", "\u{1b}[2J\nposition startpos moves e2e5\ngo movetime -5\nisready\n");
    let expected = "info string unknown command ?[2J\ninfo string illegal move e2e5\n";
    assert_eq!(said, format!("{expected}bestmove (none)\nreadyok\n"));
    let said = talk("hub", "pos pos=Wé\nlevel move-time=-1\ngo think\nping\n");
    assert_eq!(said, "error message=\"bad position\"\ndone\npong\n");
}

#[test]
fn hub_greets_and_answers_with_the_pieces_taken() {
    let said = talk("hub", "hub\ninit\npos moves=\"32-28 19-23\"\nlevel time=60 inc=1\ngo think\n");
    assert!(said.contains("wait\nready\n") && said.contains("done move=28x19x23"), "{said}");
}

#[test]
fn a_search_without_end_gives_one_move_when_it_is_told_to() {
    let cases = [
        ("uci", "go infinite", "stop", "bestmove "),
        ("uci", "go ponder nodes 50", "ponderhit", "bestmove "),
        ("hub", "level infinite\ngo analyze", "stop", "done move="),
        ("hub", "level depth=1\ngo ponder", "ponder-hit", "done move="),
    ];
    for (protocol, go, end, verdict) in cases {
        let home = Home::new();
        let mut child = home.command(&[protocol]).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        writeln!(input, "{go}").unwrap();
        assert!(lines.next().unwrap().starts_with("info"));
        writeln!(input, "{end}").unwrap();
        assert!(lines.any(|line| line.starts_with(verdict)), "{go}");
        writeln!(input, "quit").unwrap();
        assert_eq!((lines.count(), child.wait().unwrap().success()), (0, true), "{go}");
    }
}

#[test]
fn no_command_during_a_search_keeps_the_next_from_being_heard() {
    let cases = [
        ("uci", "go depth 99\nucinewgame\nisready", "readyok", 1),
        ("uci", "go depth 99\ngo depth 99\ngo infinite\nisready", "readyok", 3),
        (
            "uci",
            "setoption name Level value 7\ngo movetime 9999999\ngo depth 99\nisready",
            "readyok",
            2,
        ),
        ("hub", "level depth=99\ngo think\nnew-game\ngo think\nping", "pong", 2),
    ];
    for (protocol, commands, answer, searches) in cases {
        for end in ["stop\nquit", "quit"] {
            let said = talk(protocol, &format!("{commands}\n{end}\n"));
            let is_move =
                |line: &&str| line.starts_with("bestmove") || line.starts_with("done move=");
            assert_eq!(said.lines().filter(is_move).count(), searches, "{said}");
            assert!(said.contains(answer) && !said.contains("(none)"), "{said}");
        }
    }
}

#[test]
fn searches_that_are_asked_for_together_are_each_seen_through() {
    let said = talk("uci", "go depth 5\nucinewgame\nposition startpos moves e2e4\ngo depth 6\n");
    let searches: Vec<_> = said.split("bestmove").collect();
    assert!(searches[0].contains("depth 5 ") && searches[1].contains("depth 6 "), "{said}");
}

#[test]
fn hub_levels_add_up_until_the_next_position() {
    let depth = |commands: &str| {
        let said = talk("hub", &format!("{commands}\ngo think\n"));
        let last = said.lines().rfind(|line| line.starts_with("info")).unwrap();
        last.split(' ').nth(1).unwrap().to_owned()
    };
    assert_eq!(depth("pos\nlevel depth=2\nlevel move-time=20"), "depth=2");
    assert_eq!(depth("pos\nlevel nodes=1\npos\nlevel depth=5"), "depth=5");
    assert_eq!(depth("level depth=3\npos"), "depth=3");
}

#[test]
fn the_best_line_is_the_same_from_damier_and_from_damier_as_an_outside_engine() {
    for engine in [&[][..], &["--engine", DAMIER]] {
        let args = [&["best", "chess", "--fen", BACK_RANK, "--json", "--time", "20000"], engine];
        let said = Home::new().run(&args.concat(), "").succeeded();
        assert_eq!(said, "{\"move\":\"Ra8#\",\"score\":29999,\"depth\":4,\"line\":[\"Ra8#\"]}\n");
    }
}

/// Games against shell scripts.
#[cfg(unix)]
mod opponents {
    use std::fs::File;
    use std::process::Command;
    use std::time::Instant;

    use super::*;
    use crate::support::ENTER;

    /// The command of an engine that notes that it has run, and runs `on_go` to search.
    fn mock(home: &Home, on_go: &str) -> String {
        let script = format!(
            r#": > "$0.ran"; while read -r line; do case $line in
                uci) echo uciok;;  isready) echo readyok;;  hub) echo wait;;  init) echo ready;;
                go*) {on_go};;
            esac; done"#
        );
        format!("/bin/sh {}", home.write("mock", script).display())
    }

    #[test]
    fn an_engine_plays_either_game_under_its_own_name() {
        let home = Home::new();
        let engine = mock(&home, "echo bestmove h2h4; echo done move=35-30");
        for (game, fen) in [("chess", "/7P/8/PPPPPPP1/"), ("draughts", "B:W30,")] {
            let said =
                home.run(&[game, "--engine", &engine, "--side", "black"], "fen\n").succeeded();
            assert!(said.contains(fen), "{said}");
        }
        assert!(home.saves().iter().all(|save| save.contains("[White \"sh\"]")));
    }

    #[test]
    fn a_missing_engine_is_named_before_any_game_begins() {
        let refused = Home::new().run(&["chess", "--engine", "/no/such/engine"], "e4\n");
        assert_eq!((refused.status, refused.stdout.as_str()), (1, ""));
        assert!(refused.stderr.contains("/no/such/engine cannot be started"), "{}", refused.stderr);
    }

    #[test]
    fn a_game_outlives_an_engine_that_dies_or_cheats() {
        for (on_go, told) in [("exit", "has stopped"), ("printf 'bestmove e7e1\\033\\n'", "e7e1?")]
        {
            let home = Home::new();
            let said = home.run(&["chess", "--engine", &mock(&home, on_go)], "e4\ne5\nfen\n");
            let said = said.succeeded();
            assert!(said.contains(told) && said.contains("RNBQKBNR b KQkq - 0 1"), "{said}");
            assert!(home.saves()[0].contains("1. e4"));
        }
    }

    #[test]
    fn a_hung_engine_behind_a_script_ends_with_damier_however_that_ends() {
        let game = ["chess", "--side", "black", "--plain"];
        for (args, signal) in [(&game[..], "TERM"), (&["best", "chess"], "INT"), (&game, "KILL")] {
            let home = Home::new().env("PATH", "/usr/bin:/bin");
            let pipe = home.path().join("mock.pipe");
            assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
            let engine = mock(&home, r#"sleep 60 > "$0.pipe""#);
            let mut damier =
                home.command(&[args, &["--engine", &engine]].concat()).spawn().unwrap();
            // The pipe opens when the engine hangs, and closes when it ends.
            let (mut pipe, start) = (File::open(pipe).unwrap(), Instant::now());
            let kill = format!("kill -{signal} {}", damier.id());
            Command::new("sh").args(["-c", &kill]).status().unwrap();
            std::io::copy(&mut pipe, &mut std::io::sink()).unwrap();
            assert!(start.elapsed().as_secs() < 30, "{signal}");
            damier.wait().unwrap();
        }
    }

    #[test]
    fn damier_plays_on_for_an_engine_that_has_failed() {
        let home = Home::new();
        let mut terminal = home.start(&["chess", "--engine", &mock(&home, "exit")]);
        terminal.play("e4").wait_for("has stopped").click_text("Let Damier play");
        terminal.wait_for("White to move").quit();
    }

    #[test]
    fn only_the_user_names_the_program_of_a_saved_game() {
        let home = Home::new();
        let engine = mock(&home, "echo bestmove e7e5");
        home.run(&["chess", "--engine", &engine], "e4\n").succeeded();
        let save = home.saves()[0].replace("\"sh\"", &format!("\"{engine}\""));
        let (save, ran) = (home.write("edited.pgn", save), home.path().join("mock.ran"));
        std::fs::remove_file(&ran).unwrap();

        let said = home.run(&["resume", save.to_str().unwrap()], "Nf3\n").succeeded();
        assert!(said.contains("--engine") && !ran.exists(), "{said}");
        home.run(&["resume", save.to_str().unwrap(), "--engine", &engine], "").succeeded();
        assert!(ran.exists());
    }

    #[test]
    fn an_opened_file_is_analysed_by_the_users_engine_and_never_by_its_own() {
        let home = Home::new();
        let engine = mock(&home, "exit");
        let tags = format!("[White \"{engine}\"]\n[ComputerEngine \"{engine}\"]");
        home.write("a.pgn", format!("{tags}\n\n1. e4 *"));
        home.start(&["open", "a.pgn"]).send("i").wait_for("Evaluation · depth").quit();
        assert!(!home.path().join("mock.ran").exists());
        let own = format!("{} uci", crate::support::PROGRAM);
        home.start(&["open", "a.pgn", "--engine", &own])
            .send("i")
            .wait_for("damier · depth")
            .quit();
    }

    #[test]
    fn the_engine_of_the_settings_is_offered_as_an_opponent() {
        let home = Home::new();
        let engine = mock(&home, "echo bestmove h7h5");
        home.write("config.toml", format!("[engines]\nchess = \"{engine}\"\n"));
        let mut terminal = home.start(&[]);
        terminal.wait_for("› Chess").send(ENTER).wait_for("A second player").send("\x1b[B\x1b[D");
        terminal.wait_for("The engine sh").click_text("Start the game").wait_for("White to move");
        terminal.play("e4").wait_for("h5").quit();
    }
}
