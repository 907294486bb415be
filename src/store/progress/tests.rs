//! Progress survives restarts, a second instance and a file that cannot be read.

use std::fs;

use damier_rules::GameKind::{Chess, Draughts};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::{Event, Progress, ProgressFault};

const SAMPLE: &str = include_str!("../../../tests/fixtures/progress-v1.toml");
const DAY: Date = date(2026, 3, 1);

fn open(home: &TempDir) -> Progress {
    Progress::open(home.path().join("progress.toml"))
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
    assert_eq!(fs::read_to_string(progress.path()).unwrap(), SAMPLE.replace('\r', ""));
    assert_eq!(open(&home).learners(), progress.learners());
}

#[test]
fn two_instances_keep_each_others_stars() {
    let home = TempDir::new().unwrap();
    let (mut first, mut second) = (open(&home), open(&home));
    first.record("Ada", solved("up", 3));
    second.record("Ada", solved("across", 2));
    let progress = open(&home);
    let record = progress.learners().record("Ada", Chess);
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
        match progress.fault() {
            Some(ProgressFault::Damaged { line }) => assert_eq!(Some(*line), damaged_line),
            Some(ProgressFault::Newer) => assert_eq!(damaged_line, None),
            other => panic!("{other:?}"),
        }
        assert_eq!(fs::read(progress.path()).unwrap(), bytes);

        fs::remove_file(progress.path()).unwrap();
        progress.record("Ada", Event::Arrived);
        assert_eq!(open(&home).learners().record("Ada", Chess).stars("rook", "up"), 2);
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
        if progress.learners().record("", Draughts).due(today) == ["must-capture"] {
            practised.push(day);
            progress.record("", drilled(true, today));
            progress.record("", drilled(true, today));
        }
    }
    assert_eq!(practised, [0, 1, 4, 11, 25, 55]);
    progress.record("", drilled(false, DAY));
    assert_eq!(progress.learners().record("", Draughts).due(DAY), ["must-capture"]);
}

#[test]
fn giving_a_name_keeps_the_stars_earned_without_one() {
    let home = TempDir::new().unwrap();
    let mut progress = open(&home);
    progress.record("", solved("up", 3));
    progress.record("", Event::Named("A \"d\".a]".into()));
    let progress = open(&home);
    let learners = progress.learners();
    assert_eq!(learners.names().collect::<Vec<_>>(), [learners.last()]);
    assert_eq!(learners.record("A \"d\".a]", Chess).stars("rook", "up"), 3);
}
