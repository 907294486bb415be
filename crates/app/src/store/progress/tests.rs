//! Progress survives restarts, a second instance and a file that cannot be read.

use std::fs;
use std::sync::Arc;

use damier_rules::GameKind::{Chess, Draughts};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::{Event, Progress};
use crate::store::background::settle;
use crate::store::write::lock_for_writing;
use crate::store::{FileFault, MOST_LEARNERS};

const SAMPLE: &str = include_str!("../../../../../tests/fixtures/progress-v1.toml");
const DAY: Date = date(2026, 3, 1);

/// As the next run of the program finds it.
fn open(home: &TempDir) -> Progress {
    settle();
    Progress::open(home.path().join("progress.toml"))
}

fn holding(text: &str) -> (TempDir, Progress) {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("progress.toml"), text).unwrap();
    let progress = open(&home);
    assert!(progress.fault().is_none(), "{:?}", progress.fault());
    (home, progress)
}

fn written(progress: &Progress) -> String {
    settle();
    fs::read_to_string(progress.path()).unwrap()
}

fn values(text: &str) -> serde_json::Value {
    toml_edit::de::from_str(text).unwrap()
}

fn solved(task: &str, stars: u8) -> Event {
    Event::Solved { game: Chess, lesson: "rook".into(), task: task.into(), stars }
}

fn refused() -> Event {
    Event::Refused { game: Draughts, rule: "must-capture".into(), today: DAY }
}

fn drilled(right: bool, today: Date) -> Event {
    Event::Drilled { game: Draughts, rule: "must-capture".into(), right, today }
}

#[test]
fn the_first_format_is_written_and_read_back() {
    let home = TempDir::new().unwrap();
    let mut progress = open(&home);
    for event in [solved("up", 3), solved("up", 1), solved("across", 2)] {
        progress.record("Ada", event);
    }
    progress.record("Zoé", Event::Arrived);
    for event in [refused(), refused(), drilled(true, DAY)] {
        progress.record("ZOÉ ", event);
    }
    assert_eq!(values(&written(&progress)), values(SAMPLE));
    for (name, game) in [("Ada", Chess), ("Zoé", Draughts)] {
        assert_eq!(
            open(&home).contents().record(name, game),
            progress.contents().record(name, game)
        );
    }
}

#[test]
fn two_instances_keep_each_others_stars() {
    let home = TempDir::new().unwrap();
    let (mut first, mut second) = (open(&home), open(&home));
    first.record("Ada", solved("up", 3));
    second.record("Ada", solved("across", 2));
    let progress = open(&home);
    let record = progress.contents().record("Ada", Chess);
    assert_eq!((record.stars("rook", "up"), record.stars("rook", "across")), (3, 2));
}

#[test]
fn a_damaged_or_newer_file_is_left_alone_until_it_is_out_of_the_way() {
    let cases = [
        (SAMPLE.replace("up = 3", "up = ").into_bytes(), Some(9)),
        (SAMPLE.replace("streak", "strike").into_bytes(), Some(15)),
        (b"version = 1\n\xff".to_vec(), Some(2)),
        (b"version = 2\nmedals = 4".to_vec(), None),
    ];
    for (bytes, damaged_line) in cases {
        let home = TempDir::new().unwrap();
        fs::write(open(&home).path(), &bytes).unwrap();
        let mut progress = open(&home);
        progress.record("Ada", solved("up", 2));
        settle();
        match Progress::close(progress.path()).as_deref() {
            Some(FileFault::Damaged { line }) => assert_eq!(Some(*line), damaged_line),
            Some(FileFault::Newer) => assert_eq!(damaged_line, None),
            other => panic!("{other:?}"),
        }
        assert_eq!(fs::read(progress.path()).unwrap(), bytes);

        fs::remove_file(progress.path()).unwrap();
        progress.record("Ada", Event::Arrived);
        assert_eq!(open(&home).contents().record("Ada", Chess).stars("rook", "up"), 2);
        assert!(open(&home).fault().is_none());
    }
}

#[test]
fn a_weak_rule_comes_back_at_growing_intervals_until_it_is_mastered() {
    let home = TempDir::new().unwrap();
    let mut progress = open(&home);
    progress.record("", refused());
    let mut practised = Vec::new();
    for day in 0..100 {
        let today = DAY + day.days();
        if progress.contents().record("", Draughts).due(today) == ["must-capture"] {
            practised.push(day);
            progress.record("", drilled(true, today));
            progress.record("", drilled(true, today));
        }
    }
    assert_eq!(practised, [0, 1, 4, 11, 25, 55]);
    progress.record("", drilled(false, DAY));
    assert_eq!(progress.contents().record("", Draughts).due(DAY), ["must-capture"]);
    settle();
}

#[test]
fn giving_a_name_keeps_the_stars_earned_without_one() {
    let home = TempDir::new().unwrap();
    let mut progress = open(&home);
    progress.record("", solved("up", 3));
    settle();
    progress.record("", Event::Named("A \"d\".a]".into()));
    let progress = open(&home);
    let learners = progress.contents();
    assert_eq!(learners.names().collect::<Vec<_>>(), [learners.last()]);
    assert_eq!(learners.record("A \"d\".a]", Chess).stars("rook", "up"), 3);
}

#[test]
fn recording_waits_for_no_disk_and_the_next_screen_sees_what_is_not_written_yet() {
    let (home, mut progress) = holding(SAMPLE);
    let elsewhere = lock_for_writing(progress.path()).unwrap();
    progress.record("Zoé", refused());
    let next = Progress::open(progress.path().into());
    let refusals =
        |of: &Progress| of.contents().record("Zoé", Draughts).rules["must-capture"].refusals;
    assert_eq!(refusals(&next), 3);
    assert_eq!(fs::read_to_string(progress.path()).unwrap(), SAMPLE);
    drop((elsewhere, progress));
    assert_eq!(refusals(&open(&home)), 3);
}

#[test]
fn comments_stay_where_they_were_and_a_bare_date_is_read() {
    let text = "# Class 3\nversion = 1\nlast = 'Ada' # shy\n\n# Ada\n[learners.Ada.chess.stars.rook]\n\
        # hard\nup = 1 # again\n\n# Bob\n[learners.Bob.draughts.rules.must-capture]\nrefusals = 1\n\
        right = 0\nwrong = 0\nstreak = 5\n# soon\ndue = 2026-03-01 # Sunday\n# end";
    let (_home, mut progress) = holding(text);
    assert_eq!(progress.contents().record("Bob", Draughts).due(DAY), ["must-capture"]);
    progress.record("Ada", solved("up", 3));
    let lesson = "\n[learners.Ada.chess]\nlesson = \"rook\"\n";
    assert_eq!(written(&progress).replace(lesson, ""), text.replace("up = 1", "up = 3"));

    progress.record("Bob", drilled(true, DAY));
    progress.record("Ada", Event::Named("Eve".into()));
    progress.record("Kim", Event::Arrived);
    let after = written(&progress);
    assert!(!after.contains("due") && !after.contains("learners.Ada"), "{after}");
    for comment in text.lines().filter_map(|line| Some(&line[line.find('#')?..])) {
        assert!(after.contains(comment), "{comment} in\n{after}");
    }
    let progress = Progress::open(progress.path().into());
    assert_eq!(progress.contents().names().collect::<Vec<_>>(), ["Bob", "Eve", "Kim"]);
}

#[test]
fn every_layout_that_toml_allows_is_read_and_changed() {
    let layouts = [
        "learners = { Ada = { chess = { stars = { rook = { up = 2 } } } } }",
        "learners.Ada.chess.stars.rook.up = 2\n[learners.Bob]",
        "[learners]\nAda.chess.stars.rook = { up = 2 }\r\n",
        "[learners.Ada.draughts]\n[learners.Bob]\n[learners.'Ada'.chess.stars.rook]\nup = 2",
        "[learners.Bob]\n [ learners . Ada . chess . stars . rook ]\nup = 2",
    ];
    for layout in layouts {
        let (home, mut progress) = holding(&format!("\u{feff}version = 1\n{layout}"));
        progress.record("Ada", solved("across", 1));
        progress.record("Kim", solved("up", 3));
        assert!(values(&written(&progress)).is_object());
        let progress = open(&home);
        let stars = |name, task| progress.contents().record(name, Chess).stars("rook", task);
        assert_eq!([stars("Ada", "up"), stars("Ada", "across"), stars("Kim", "up")], [2, 1, 3]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_not_there_yet_is_followed() {
    let home = TempDir::new().unwrap();
    std::os::unix::fs::symlink("shared/ours.toml", home.path().join("progress.toml")).unwrap();
    let mut progress = open(&home);
    progress.record("Ada", solved("up", 2));
    assert!(written(&progress).contains("up = 2"));
    assert!(progress.path().is_symlink() && home.path().join("shared/ours.toml").is_file());
}

#[test]
fn a_file_past_the_limit_keeps_its_learners_and_takes_no_more() {
    let tables = (0..=MOST_LEARNERS).map(|number| format!("[learners.n{number}.chess]\n"));
    let (_home, mut progress) = holding(&format!("version = 1\n{}", String::from_iter(tables)));
    progress.record("Kim", solved("across", 1));
    assert!(matches!(progress.fault().map(Arc::as_ref), Some(FileFault::Full)));
    progress.record("n7", solved("up", 2));
    let text = written(&progress);
    assert!(text.contains("[learners.n7.chess.stars.rook]") && !text.contains("Kim"));
    assert_eq!(text.matches(".chess]").count(), MOST_LEARNERS + 1);
}
