//! Outside engines, played by shell scripts that behave well or badly.

use std::io::ErrorKind;
use std::time::Duration;

use damier_rules::{Game, Rules, Side};
use tempfile::TempDir;

use crate::outside::Timeouts;
use crate::score::WIN;
use crate::testing::{Chess, Draughts, game, read, written};
use crate::{
    Analyst, EngineFault, Limits, Outside, Pace, Playable, Player, Program, Stop, TimeLeft,
};

/// An engine of either protocol, which notes what it hears and runs `on_go` to search.
struct Mock {
    folder: TempDir,
    engine: Outside,
}

impl Mock {
    fn new(on_go: &str) -> Mock {
        Mock::of_script(&format!(
            r#"while read -r line; do echo "$line" >> "$0.heard"; case $line in
                uci) echo 'option name MultiPV type spin'
                     echo 'option name OwnBook type check default true'; echo uciok;;
                isready) echo readyok;;  hub) echo wait;;  init) echo ready;;
                pos*) position=$line;;
                go*) {on_go};;
            esac; done"#
        ))
    }

    fn of_script(script: &str) -> Mock {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("engine");
        std::fs::write(&path, script).unwrap();
        let program =
            Program { path: "/bin/sh".into(), arguments: vec![path.display().to_string()] };
        Mock { folder, engine: Outside::new(program) }
    }

    fn choose<R: Playable>(&mut self, game: &Game<R>, pace: Pace) -> Result<String, EngineFault> {
        let mv = self.engine.choose(game, pace, &Stop::default())?;
        Ok(written(game.position(), mv.unwrap()))
    }

    fn opens(&mut self) -> Result<String, EngineFault> {
        self.choose(&Game::<Chess>::default(), Pace::MoveTime(Duration::ZERO))
    }

    fn heard(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("engine.heard")).unwrap()
    }
}

#[test]
fn an_engine_is_told_the_whole_game_and_the_clocks() {
    let [left, increment] = [[60, 50], [2, 1]].map(|pair| pair.map(Duration::from_secs));
    let pace = Pace::Clocks(TimeLeft { left, increment, moves_to_go: None });
    let mut uci = Mock::new("printf '\\377\\n'; echo bestmove e8g8 ponder e1g1");
    let chess = game::<Chess>("", "e4 e5 Nf3 Nf6 Bc4 Bc5 d3");
    assert_eq!(uci.choose(&chess, pace).unwrap(), "O-O");
    let told = "position startpos moves e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 d2d3\n\
                go wtime 60000 btime 50000 winc 2000 binc 1000\n";
    assert!(uci.heard().ends_with(told), "{}", uci.heard());

    let mut hub = Mock::new("echo done move=14x23x19");
    assert_eq!(hub.choose(&game::<Draughts>("", "32-28 19-23 28x19"), pace).unwrap(), "14x23");
    let told = "moves=\"32-28 19-23 28x19x23\"\nlevel time=49.000 inc=1.000\ngo think\n";
    assert!(hub.heard().ends_with(told), "{}", hub.heard());
}

#[test]
fn each_way_of_failing_has_its_fault() {
    assert_eq!(Mock::new("exit").opens(), Err(EngineFault::Exited));
    assert_eq!(
        Mock::new("echo bestmove e2e5").opens(),
        Err(EngineFault::IllegalMove("e2e5".into()))
    );
    assert_eq!(Mock::new("echo bestmove").opens(), Err(EngineFault::IllegalMove(String::new())));
    assert_eq!(Mock::of_script("echo usage").opens(), Err(EngineFault::Protocol));
    let mut missing = Outside::new(Program::from("/no/such/engine"));
    let answer = missing.choose(&Game::<Chess>::default(), Pace::Untimed, &Stop::default());
    assert_eq!(answer, Err(EngineFault::Launch("/no/such/engine".into(), ErrorKind::NotFound)));
}

#[test]
fn an_engine_that_hangs_or_babbles_is_given_up() {
    let moment = Duration::from_millis(50);
    let opens = |mock: Mock, greeting| {
        let engine =
            mock.engine.with_timeouts(Timeouts { greeting, loading: greeting, grace: moment });
        Mock { engine, ..mock }.opens()
    };
    assert_eq!(opens(Mock::new(":"), Duration::MAX), Err(EngineFault::Timeout));
    assert_eq!(opens(Mock::new("exec yes info"), Duration::MAX), Err(EngineFault::Timeout));
    assert_eq!(opens(Mock::of_script("exec sleep 60"), moment), Err(EngineFault::Timeout));
}

#[test]
fn an_engine_has_longer_to_load_than_to_greet_but_not_for_ever() {
    let opens = |loading| {
        let mock = Mock::of_script(
            "read -r _; echo uciok; sleep 1.2; echo readyok
             while read -r line; do case $line in go*) echo bestmove a2a3;; esac; done",
        );
        let (greeting, grace) = (Duration::from_secs(1), Duration::from_secs(3));
        let engine = mock.engine.with_timeouts(Timeouts { greeting, loading, grace });
        Mock { engine, ..mock }.opens()
    };
    assert_eq!(
        [Duration::MAX, Duration::ZERO].map(opens),
        [Ok("a3".into()), Err(EngineFault::Timeout)]
    );
}

#[test]
fn an_engine_that_knows_no_limit_of_nodes_is_given_a_time_and_stopped_at_the_count() {
    // With no time it answers at once, as Ethereal does. With one, it waits to be stopped.
    let mut mock = Mock::new(
        "case $line in
             *movetime*) echo info depth 9 score cp 20 nodes 2000000000 pv e2e4; read -r _;;
             *) echo info depth 1 score cp -99 nodes 5 pv e2e4;;
         esac; echo bestmove e2e4",
    );
    let limits = Limits::nodes(1_000_000_000);
    let found = mock.engine.analyse(&Game::<Chess>::default(), &limits, &Stop::default());
    assert_eq!(found.unwrap().depth, 9);
}

#[test]
fn an_engine_plays_from_its_book_and_never_analyses_from_it() {
    let (mut hub, stop) = (Mock::new("echo done move=32-28"), Stop::default());
    hub.engine.analyse(&Game::<Draughts>::default(), &Limits::time(Duration::ZERO), &stop).unwrap();
    assert!(hub.heard().ends_with("go analyze\n"), "{}", hub.heard());

    let mut uci = Mock::new("echo bestmove e2e4");
    uci.engine.analyse(&Game::<Chess>::default(), &Limits::nodes(1), &stop).unwrap();
    uci.opens().unwrap();
    let heard = uci.heard();
    let told: Vec<_> = heard.lines().filter_map(|line| line.split_once("OwnBook value ")).collect();
    assert_eq!(told.iter().map(|told| told.1).collect::<Vec<_>>(), ["false", "true"]);
}

#[test]
fn a_hub_engine_gives_several_lines_long_before_its_time_is_up() {
    let mut mock = Mock::new("echo info depth=4 score=0 pv=19-23; echo done move=19-23");
    let (limits, stop) = (Limits::time(Duration::from_secs(60)).with_lines(3), Stop::default());
    let found =
        mock.engine.deepen(&Game::<Draughts>::default(), &limits, &stop, &mut |_| stop.raise());
    assert_eq!(found.unwrap().lines.len(), 3);
    let heard = mock.heard();
    let times = heard.lines().filter_map(|line| line.strip_prefix("level move-time="));
    assert!(times.map(|time| time.parse::<f64>().unwrap()).sum::<f64>() < 0.25, "{heard}");
}

#[test]
fn an_engine_is_started_again_after_a_fault() {
    let mut mock = Mock::new(r#"[ -e "$0.died" ] || { : > "$0.died"; exit; }; echo bestmove e2e4"#);
    assert_eq!([mock.opens(), mock.opens()], [Err(EngineFault::Exited), Ok("e4".into())]);
}

#[test]
fn a_stop_ends_the_wait_for_an_engine_that_ignores_it() {
    let (mut mock, stop) = (Mock::new("echo info depth 7 score cp 9 pv d2d4"), Stop::default());
    let game = Game::<Chess>::default();
    let found = mock.engine.deepen(&game, &Limits::until_stopped(), &stop, &mut |_| stop.raise());
    assert_eq!(found.unwrap().depth, 7);
}

#[test]
fn several_lines_are_read_as_far_as_they_are_legal() {
    let mut mock = Mock::new(
        "echo info depth 3 multipv 1 score mate 2 nodes 50 pv e2e4 e7e5 e4e5;
         echo info depth 3 multipv 2 score cp -7 nodes 50 pv d2d4;
         echo info depth 4 multipv 1 score cp 1 lowerbound pv a2a3; echo bestmove e2e4",
    );
    let limits = Limits::nodes(50).with_lines(2);
    let found = mock.engine.analyse(&Game::<Chess>::default(), &limits, &Stop::default()).unwrap();
    let lines: Vec<_> = found.lines.iter().map(|line| (line.score, line.rest.len())).collect();
    assert_eq!((found.depth, lines), (3, vec![(WIN - 3, 1), (-7, 0)]));
    assert!(mock.heard().contains("setoption name MultiPV value 2"));
}

#[test]
fn a_hub_engine_is_asked_about_chosen_moves_one_by_one() {
    let mut mock = Mock::new(
        "case $position in *32-28*) score=-0.25;; *) score=0.50;; esac;
         echo info depth=4 score=$score pv=19-23; echo done move=19-23",
    );
    let (game, start) = (Game::<Draughts>::default(), Draughts::default());
    let moves = ["35-30", "32-28"].map(|text| read(&start, text));
    let limits = Limits::nodes(100).among(moves).with_lines(2);
    let found = mock.engine.analyse(&game, &limits, &Stop::default()).unwrap();
    let lines = found.lines.iter().map(|line| (start.write_exact(line.first), line.score));
    assert_eq!(lines.collect::<Vec<_>>(), [("32-28".into(), 25), ("35-30".into(), -50)]);
}

#[test]
fn an_engines_own_score_answers_the_offer_of_a_draw() {
    let mut mock = Mock::new("echo info score cp 300 pv e2e4; echo bestmove e2e4");
    let game = Game::<Chess>::default();
    let answers = Side::BOTH.map(|side| mock.engine.accepts_draw(&game, side, &Stop::default()));
    assert_eq!(answers, [Ok(false), Ok(true)]);
}

#[test]
fn a_path_may_hold_spaces_and_be_followed_by_arguments() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my engine");
    std::fs::write(&path, "").unwrap();
    let program = Program::from(format!("{} hub; rm", path.display()).as_str());
    assert_eq!(program, Program { path, arguments: vec!["hub;".into(), "rm".into()] });
    assert_eq!(Program::from(" dame  hub ").name(), "dame");
}
