//! Saves: the format, what is refused, and what is never overwritten.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use damier_engine::{Level, Playable};
use damier_record::{Record, Tags, with_game};
use damier_rules::{Game, HouseRules, Letters, Rules, Side, chess, draughts};

use super::*;
use crate::table::{Opponent, Setup, Table, Verdict};

const CHESS: &str = include_str!("../../../../../tests/fixtures/saves/format-1.pgn");
const DRAUGHTS: &str = include_str!("../../../../../tests/fixtures/saves/format-1.pdn");

struct Disk {
    home: Home,
    _folder: tempfile::TempDir,
}

impl Disk {
    fn new() -> Disk {
        let folder = tempfile::tempdir().unwrap();
        Disk { home: Home::at(folder.path()), _folder: folder }
    }

    fn put(&self, name: &str, text: &str) -> PathBuf {
        fs::create_dir_all(self.home.games()).unwrap();
        fs::write(self.home.games().join(name), text).unwrap();
        self.home.games().join(name)
    }

    /// Opens a chess save, plays a move in it, and closes it.
    fn play_on(&self, path: &Path, text: &str) {
        let Opened { table: AnyTable::Chess(mut table), slot, .. } =
            open(&self.home, path).unwrap()
        else {
            panic!()
        };
        table
            .play(table.position().read_move(text, Letters::English).unwrap(), Instant::now())
            .unwrap();
        let savers = Savers::new(&self.home, || {});
        savers.start(slot).save(table);
        savers.flush();
    }
}

#[test]
fn the_first_format_of_a_chess_save_opens_whole() {
    let disk = Disk::new();
    let AnyTable::Chess(mut table) =
        read(&disk.put("a.pgn", CHESS)).unwrap_or_else(|why| panic!("{why:?}")).table
    else {
        panic!()
    };
    let setup = Setup {
        names: ["Zoé \"Zaza\" O'Neil".into(), String::new()],
        touch_move: true,
        time: Some(["10+5".parse().unwrap(), "3+2".parse().unwrap()]),
        computer: Some(Opponent { side: Side::Black, level: Level::ALL[2], seed: 42 }),
        coach: [true, false],
        ..Setup::default()
    };
    assert_eq!((&table.setup, table.state().touched.own), (&setup, GameKind::Chess.square("f1")));
    assert!(table.is_paused());
    assert_eq!(table.clocks().unwrap().noted(Side::White), Duration::from_millis(571_500));
    table.undo(Instant::now());
    assert_eq!(table.clocks().unwrap().noted(Side::Black), Duration::from_millis(181_500));
}

#[test]
fn the_first_format_of_a_draughts_save_opens_whole() {
    let disk = Disk::new();
    let AnyTable::Draughts(table) = read(&disk.put("a.pdn", DRAUGHTS)).ok().unwrap().table else {
        panic!()
    };
    assert_eq!(table.position().to_string(), "B:WK47,K48:BK9");
    assert_eq!((table.state().offer, table.game().house().shuffle_draw), (Some(Side::White), true));
    assert_eq!(table.running_count().unwrap().left(), 7);
}

fn random_table<R: Playable>(rng: &mut fastrand::Rng) -> Table<R> {
    let control = |rng: &mut fastrand::Rng| {
        let [first, sign] =
            [["", "9/", "20/30,"], ["+", "+", "d"]].map(|all| rng.choice(all).unwrap());
        format!("{first}{}{sign}{}", rng.u8(1..), rng.u8(..)).parse().unwrap()
    };
    let name = |rng: &mut fastrand::Rng| {
        rng.choice(["", "Ada", "a\"]\\", "{é} [x]", "../.."]).unwrap().to_owned()
    };
    let setup = Setup {
        names: [name(rng), name(rng)],
        people: [rng.bool(), rng.bool()]
            .map(|is_known| is_known.then(crate::table::PersonId::random)),
        is_unrated: false,
        has_swapped: false,
        is_fair: rng.bool(),
        touch_move: rng.bool(),
        time: rng
            .bool()
            .then(|| if rng.bool() { [control(rng); 2] } else { [control(rng), control(rng)] }),
        computer: None,
        engine: None,
        coach: [rng.bool(), rng.bool()],
        small: None,
        strict: rng.bool(),
        earlier_games: rng.bool().then(|| [rng.u16(..), rng.u16(..)]),
    };
    let (mut table, mut now) =
        (Table::new(Game::new(R::default(), HouseRules::default()), setup), Instant::now());
    for _ in 0..rng.usize(1..200) {
        let Some(&mv) = rng.choice(table.position().moves().iter()) else { break };
        now += Duration::from_millis(rng.u64(..200) * 100);
        let _over = table.play(mv, now);
        if rng.u8(..12) == 0 {
            (0..rng.u8(1..4)).for_each(|_| table.undo(now));
        }
    }
    match rng.u8(..4) {
        0 => table.decide(Verdict::Resigned(Side::White), now),
        1 => table.decide(Verdict::Agreed, now),
        _ if table.verdict().is_none() => table.offer_draw(Side::Black),
        _ => {}
    }
    table.pause(now);
    table
}

#[test]
fn writing_then_reading_a_table_changes_nothing() {
    fn check<R: Playable>(rng: &mut fastrand::Rng, unwrap: fn(AnyRecord) -> Record<R>) {
        let table = random_table::<R>(rng);
        let text = format::write(&table, &Tags::default());
        let record = unwrap(Reader::new(text.as_bytes()).next().unwrap().unwrap());
        let again = format::read(&record).unwrap();
        let times = |table: &Table<R>| {
            table.clocks().map(|clocks| {
                let plies = 0..table.tree().main_line().count();
                (
                    Side::BOTH.map(|side| clocks.noted(side)),
                    plies.map(|ply| clocks.after_move(ply)).collect::<Vec<_>>(),
                )
            })
        };
        let parts = |table: &Table<R>| {
            (
                table.tree().clone(),
                table.game().moves().to_vec(),
                table.setup.clone(),
                table.state(),
                times(table),
            )
        };
        assert_eq!(parts(&again), parts(&table), "{text}");
        assert!(format::is_untouched(text.as_bytes(), &record, &again), "{text}");
    }
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..60 {
        check::<chess::Position>(&mut rng, |any| {
            if let AnyRecord::Chess(record) = any { record } else { panic!() }
        });
        check::<draughts::Position>(&mut rng, |any| {
            if let AnyRecord::Draughts(record) = any { record } else { panic!() }
        });
    }
}

#[test]
fn a_save_cut_short_anywhere_is_refused_or_whole() {
    let disk = Disk::new();
    let from = CHESS.find("[PlyCount").unwrap();
    for end in (from..CHESS.len()).filter(|&end| CHESS.is_char_boundary(end)) {
        if let Ok(saved) = read(&disk.put("a.pgn", &CHESS[..end])) {
            assert_eq!(
                with_game!(saved.table, table => table.game().moves().len()),
                4,
                "{}",
                &CHESS[..end]
            );
        }
    }
}

#[test]
fn unusable_saves_are_named_and_an_older_one_is_still_found() {
    let disk = Disk::new();
    let good = disk.put("a.pgn", CHESS);
    disk.put("b.pgn", &CHESS.replace("Nf3", "Nf4"));
    disk.put("c.pgn", &CHESS.replace("Format \"1\"", "Format \"2\""));
    let Latest { game: latest, unusable } = Latest::find(&disk.home, |_| true, || true);
    assert_eq!(latest.unwrap().0, good);
    assert!(
        matches!(&unusable[..], [(_, Unusable::Newer(_)), (_, Unusable::Fault(_))]),
        "{unusable:?}"
    );
}

#[test]
fn a_save_is_rewritten_in_place_and_keeps_its_date() {
    let disk = Disk::new();
    let path = disk.put("a.pgn", &CHESS.replace("2026.12.25", "2020.01.02"));
    disk.play_on(&path, "Bb5");
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("Bb5+") && text.contains("2020.01.02"), "{text}");
    assert_eq!(list(&disk.home).unwrap().len(), 1);
}

#[test]
fn a_file_that_holds_more_than_a_save_is_played_on_in_a_copy() {
    let annotated = CHESS.replace("c5", "c5 {the Sicilian}");
    for text in [
        annotated,
        CHESS.replace("[Time ", "[Annotator \"Bob\"]\n[Time "),
        format!("{CHESS}\n{CHESS}"),
        format!("{{a note}}\n{CHESS}"),
        format!("; a note\n{CHESS}"),
        format!("% a note\n{CHESS}"),
        format!("Our first game.\n\n{CHESS}"),
        format!("{CHESS}\nShe nearly won.\n"),
        CHESS.replace("Damier level 3", "Robby"),
    ] {
        let disk = Disk::new();
        let path = disk.put("a.pgn", &text);
        disk.play_on(&path, "Bb5");
        assert_eq!(
            (fs::read_to_string(&path).unwrap(), list(&disk.home).unwrap().len()),
            (text, 2)
        );
    }
}

#[test]
fn a_save_outside_the_folder_is_played_on_in_a_copy() {
    let disk = Disk::new();
    let path = disk.put("../exported.pgn", CHESS);
    disk.play_on(&path, "Bb5");
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), list(&disk.home).unwrap().len()),
        (CHESS, 1)
    );
}

#[test]
fn a_held_game_can_be_neither_overwritten_nor_deleted() {
    let disk = Disk::new();
    let path = disk.put("a.pgn", CHESS);
    let first = open(&disk.home, &path).unwrap();
    assert!(!first.is_busy && open(&disk.home, &path).unwrap().is_busy);
    disk.play_on(&path, "Bb5");
    assert_eq!(delete(&disk.home, &path).unwrap_err().kind(), io::ErrorKind::WouldBlock);
    assert_eq!(fs::read_to_string(&path).unwrap(), CHESS);
    drop(first);
    delete(&disk.home, &path).unwrap();
}

#[test]
fn any_edit_of_a_save_is_noticed_even_one_that_damier_could_have_made() {
    let disk = Disk::new();
    let path = disk.put("a.pgn", CHESS);
    disk.play_on(&path, "Bb5");
    let edited = fs::read_to_string(&path).unwrap().replace("Zaza", "Zouzou");
    disk.play_on(&disk.put("a.pgn", &edited), "Nc6");
    assert_eq!((fs::read_to_string(&path).unwrap(), list(&disk.home).unwrap().len()), (edited, 2));
}

#[test]
fn a_read_only_save_is_played_on_in_a_copy() {
    let disk = Disk::new();
    let path = disk.put("a.pgn", CHESS);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    disk.play_on(&path, "Bb5");
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), list(&disk.home).unwrap().len()),
        (CHESS, 2)
    );
}

#[test]
fn a_save_keeps_the_result_that_it_holds() {
    let disk = Disk::new();
    for (ending, verdict) in
        [("time", Verdict::Flag(Side::Black)), ("resignation", Verdict::Resigned(Side::Black))]
    {
        let tags =
            format!("[DamierFormat \"1\"][PlyCount \"1\"][Ending \"{ending}\"][Result \"1-0\"]");
        let text = format!("{tags}[FEN \"7k/8/6Q1/8/8/8/8/K7 w\"]\n\n1. Qg7+ 1-0\n");
        let saved = read(&disk.put("a.pgn", &text)).ok().unwrap();
        assert_eq!(with_game!(saved.table, table => table.verdict()), Some(verdict));
    }
}

#[test]
fn a_save_with_takebacks_opens_where_it_was_left() {
    let disk = Disk::new();
    let path = disk
        .put("a.pgn", include_str!("../../../../../tests/fixtures/saves/format-1-takebacks.pgn"));
    let Ok(Opened { table: AnyTable::Chess(table), slot, .. }) = open(&disk.home, &path) else {
        panic!()
    };
    assert_eq!(
        (table.game().moves().len(), table.can_redo(), slot.file.is_some()),
        (3, true, true)
    );
    assert_eq!(table.state().touched.enemy, GameKind::Chess.square("e4"));
}

#[test]
fn moves_that_are_all_taken_back_are_no_moves_of_the_file_and_can_be_redone() {
    let setup = Setup { time: Some(["5d3".parse().unwrap(); 2]), ..Setup::default() };
    let (mut table, now) = (Table::<chess::Position>::new(Game::default(), setup), Instant::now());
    for line in ["d4", "f3 e5 g4"] {
        for text in line.split(' ') {
            table.play(table.position().read_move(text, Letters::English).unwrap(), now).unwrap();
        }
        line.split(' ').for_each(|_| table.undo(now));
    }
    let text = format::write(&table, &Tags::default());
    let record: Record<chess::Position> =
        Reader::new(text.as_bytes()).next().unwrap().unwrap().of_type().unwrap();
    assert_eq!((record.tree.moves().count(), record.tags.get("TimeControl")), (0, Some("300+3d")));
    let again = format::read(&record).unwrap();
    assert_eq!((again.tree(), again.game().moves().len()), (table.tree(), 0), "{text}");
    assert_eq!(again.clocks().unwrap().after_move(2), Some(Duration::from_secs(300)));
}

#[test]
fn a_save_with_its_takebacks_as_a_variation_opens_whole_or_is_refused() {
    let (disk, text) =
        (Disk::new(), include_str!("../../../../../tests/fixtures/saves/format-1-aside.pgn"));
    let Ok(Opened { table: AnyTable::Chess(table), slot, .. }) =
        open(&disk.home, &disk.put("a.pgn", text))
    else {
        panic!()
    };
    assert_eq!((table.game().moves().len(), table.tree().main_line().count()), (1, 3));
    assert_eq!(table.setup.time, Some(["5d3".parse().unwrap(), "3+2".parse().unwrap()]));
    assert!(slot.file.is_some());
    let cut = disk.put("b.pgn", &text[..text.find('(').unwrap()]);
    assert_eq!(read(&cut).err(), Some(Unusable::Tag("TakenBack")));
}

#[test]
fn a_save_of_an_earlier_release_is_exported_as_other_programs_read_it() {
    let disk = Disk::new();
    let exported = |text: &str| {
        let copy = export(&disk.put("a.pgn", text), &disk.home.games()).unwrap();
        let tree = |path| with_game!(read(path).ok().unwrap().table, it => format::write(&it, &Tags::default()));
        let original = disk.home.games().join("a.pgn");
        assert_eq!(tree(&copy), tree(&original));
        fs::read_to_string(&copy).unwrap().replace('\n', " ")
    };
    let takebacks = include_str!("../../../../../tests/fixtures/saves/format-1-takebacks.pgn");
    let text = exported(&takebacks.replace("300+3", "300d3"));
    assert!(
        text.contains("[TimeControl \"300+3d\"]") && text.contains("[PlyCount \"3\"]"),
        "{text}"
    );
    assert!(text.ends_with("(2. d3 Nf6 {[%clk 0:05:05.9]}) * "), "{text}");
    assert!(exported(CHESS).contains("[TimeControlWhite \"600+5\"]"));
}
