//! Nothing that someone did is lost or counted twice: by a migration, a kill, a second window, or
//! any series of renames, merges, exports and imports.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use damier_engine::Level;
use damier_rules::GameKind::{Chess, Draughts};
use fastrand::Rng;
use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::learn::course::Course;
use crate::store::background::settle;
use crate::store::events::{Answer, AnswerOutcome, Deed, Played, Rival};
use crate::store::parcel::Refused;

const DAY: Date = date(2026, 3, 1);
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

/// A window on `folder`, as the next run of the program opens it.
fn window(folder: &TempDir) -> People {
    settle();
    People::at(&Home::at(folder.path()))
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    from.read_dir().unwrap().flatten().for_each(|it| copy(&it.path(), &to.join(it.file_name())));
}

/// The folder that the second release left, after a family's first days.
fn released() -> TempDir {
    let folder = TempDir::new().unwrap();
    copy(&Path::new(FIXTURES).join("family"), folder.path());
    folder
}

fn holding(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, fixture) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        copy(&Path::new(FIXTURES).join(fixture), &folder.path().join(name));
    }
    folder
}

fn named(people: &People, name: &str) -> Arc<Card> {
    people.roster().named(name).unwrap_or_else(|| panic!("no {name}")).clone()
}

/// All that is known of everyone, less the ids that chance has given them.
fn everyone(people: &People) -> Vec<(String, Option<Date>, [GameCard; 2])> {
    let cards = people.roster().cards.into_iter().chain([people.card(PersonId::GUEST)]);
    let games =
        |card: &Card| card.games.clone().map(|it| GameCard { rivals: <_>::default(), ..it });
    cards.map(|card| (card.name.clone(), card.last_day, games(&card))).collect()
}

fn answer(people: &People, id: PersonId, puzzle: usize) {
    let (rating, outcome) = (Some(800), AnswerOutcome::Solved);
    let answer =
        Answer { id: puzzle.to_string(), rating, motifs: Vec::new(), outcome, shows: None };
    people.add(id, Event::Chess(Deed::Answer(answer)), Some(DAY));
}

fn carry(from: &People, id: PersonId, to: &People, folder: &TempDir) -> Arrival {
    let file = folder.path().join("carried");
    fs::write(&file, from.export(id).unwrap()).unwrap();
    to.import(&file).unwrap()
}

#[test]
fn the_first_formats_are_taken_in_whole() {
    let folder = holding(&[
        ("progress.toml", "progress-v1.toml"),
        ("players.toml", "players-1.toml"),
        ("games/a.pgn", "saves/format-1.pgn"),
    ]);
    let people = window(&folder);
    let (ada, zoe) = (named(&people, "ada"), named(&people, "ZOE\u{301}"));
    assert_eq!((people.current(), ada.stars(Chess)), (zoe.id, 3));
    assert_eq!(ada.of(Chess).progress.stars("rook", "across"), 2, "a task of an earlier course");
    assert_eq!(ada.of(Chess).progress.lesson.as_deref(), Some("rook"));
    let (own, rule) = (zoe.of(Draughts), zoe.of(Draughts).progress.rules["must-capture"]);
    assert_eq!((rule.refusals, rule.right, rule.streak, rule.due), (2, 1, 1, DAY.tomorrow().ok()));
    assert_eq!((own.beaten(), own.played_after.as_deref()), (Level::new(1), Some("capture")));
    let (game, habits) = zoe.habits().unwrap();
    assert_eq!((game, habits.white, habits.coach, habits.level), (Draughts, false, true, Some(2)));
    assert!(named(&people, "Papa").habits().is_some_and(|(_, it)| it.white && it.level.is_none()));

    let folder = holding(&[("progress.toml", "progress-v1-whole-course.toml")]);
    let text = fs::read_to_string(folder.path().join("progress.toml")).unwrap();
    let stars = text.lines().filter_map(|line| line.split_once(" = ")?.1.parse::<u32>().ok());
    let people = window(&folder);
    let card = people.card(people.current());
    assert_eq!(
        card.stars(Chess) + card.stars(Draughts),
        stars.sum::<u32>() - 1,
        "less the version"
    );
}

#[test]
fn a_familys_folder_is_taken_in_whole_and_left_as_it_is() {
    let folder = released();
    let people = window(&folder);
    let names: Vec<_> = people.roster().cards.iter().map(|card| card.name.clone()).collect();
    assert_eq!(names, ["Papa", "Zoé"], "however her name was typed");
    let (papa, zoe) = (named(&people, "Papa"), named(&people, "Zoé"));
    assert_eq!((zoe.of(Chess).answers, zoe.of(Draughts).answers, zoe.stars(Chess)), (3, 1, 3));
    assert_eq!(
        [papa.of(Chess).finished, zoe.of(Chess).finished, zoe.of(Draughts).finished],
        [2, 2, 1]
    );
    assert!(papa.of(Chess).rating > zoe.of(Chess).rating && zoe.of(Chess).awaits_review);
    assert_eq!(people.last_pair(&zoe).unwrap().score(), PairScore { wins: [0, 2], draws: 0 });
    assert!(people.take_fault().is_none());
    for name in ["progress.toml", "players.toml", "puzzles.jsonl"] {
        let read = |folder: &Path| fs::read(folder.join(name)).unwrap();
        assert_eq!(read(folder.path()), read(&Path::new(FIXTURES).join("family")));
    }
    people.remove(papa.id).unwrap();
    assert!(window(&folder).roster().named("Papa").is_none(), "it is done once");
}

#[test]
fn a_migration_that_is_killed_or_run_twice_at_once_gives_the_same() {
    let whole = everyone(&window(&released()));
    // A kill leaves some of the logs, each of them whole, and no marker.
    for kept in 0..=2 {
        let folder = released();
        let home = Home::at(folder.path());
        let ids: Vec<_> = window(&folder).roster().cards.iter().map(|card| card.id).collect();
        settle();
        ids[kept..].iter().for_each(|&id| Log::of(&home, id).delete().unwrap());
        fs::remove_file(home.people().join("migrated")).unwrap();
        assert_eq!(everyone(&window(&folder)), whole, "{kept}");
    }
    let folder = released();
    std::thread::scope(|scope| {
        for people in [window(&folder), window(&folder)] {
            let whole = &whole;
            scope.spawn(move || assert_eq!(&everyone(&people), whole));
        }
    });
}

#[test]
fn a_damaged_or_newer_file_holds_up_no_other_and_is_taken_in_once_it_is_mended() {
    let whole = everyone(&window(&released()));
    for (from, to, line) in [("up = 3", "up = ", Some(10)), ("version = 1", "version = 2", None)] {
        let folder = released();
        let path = folder.path().join("progress.toml");
        let sound = fs::read_to_string(&path).unwrap();
        fs::write(&path, sound.replace(from, to)).unwrap();
        let people = window(&folder);
        let zoe = named(&people, "Zoé");
        assert_eq!((zoe.stars(Chess), zoe.of(Chess).answers), (0, 3));
        match &*people.take_fault().unwrap().1 {
            FileFault::Damaged { line: found } => assert_eq!(Some(*found), line),
            other => assert!(line.is_none() && matches!(other, FileFault::Newer)),
        }
        people.rename(zoe.id, "Zozo").unwrap();
        fs::write(&path, sound).unwrap();
        let mended = everyone(&window(&folder));
        assert_eq!((mended.len(), &mended[1].2[0].progress), (3, &whole[1].2[0].progress));
    }
}

#[test]
fn two_windows_lose_nothing_of_each_other_whatever_either_does() {
    let folder = TempDir::new().unwrap();
    let (first, second) = (window(&folder), window(&folder));
    // Neither name is on the disk when the other is given.
    let held = log::lock(first.home()).unwrap();
    let [one, other] = [first.admit("Zoé", DAY), second.admit("zoe\u{301}", DAY)];
    answer(&first, one, 1);
    answer(&second, other, 2);
    drop(held);
    assert_eq!(everyone(&window(&folder)).len(), 2);
    answer(&first, one, 3);
    answer(&second, other, 4);
    let (max, zoe) = (second.admit("Max", DAY), named(&window(&folder), "Zoé").id);
    second.merge(zoe, max).unwrap();
    answer(&first, one, 5);
    assert_eq!(named(&window(&folder), "Max").of(Chess).answers, 5);
    second.remove(max).unwrap();
    answer(&first, one, 6);
    assert!(window(&folder).roster().cards.is_empty());
}

#[test]
fn a_merge_that_is_killed_half_way_is_finished() {
    let folder = TempDir::new().unwrap();
    let people = window(&folder);
    let [from, into] = ["Zoe", "Zoé"].map(|name| people.admit(name, DAY));
    answer(&people, from, 1);
    answer(&people, into, 2);
    settle();
    let (log, text) = (people.log(from), people.log(from).text().unwrap());
    people.merge(from, into).unwrap();
    fs::write(log.path, text).unwrap();
    let people = window(&folder);
    assert_eq!((everyone(&people).len(), named(&people, "Zoé").of(Chess).answers), (2, 2));
}

#[test]
fn what_could_not_be_written_is_told_once_and_goes_with_the_next_entry() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("people"), "").unwrap();
    let people = window(&folder);
    let id = people.admit("Ada", DAY);
    answer(&people, id, 1);
    assert!(people.close().is_some() && people.take_fault().is_some());
    answer(&people, id, 2);
    assert!(people.close().is_some() && people.take_fault().is_none());
    fs::remove_file(folder.path().join("people")).unwrap();
    answer(&people, id, 3);
    assert!(people.close().is_none());
    assert_eq!(named(&window(&folder), "Ada").of(Chess).answers, 3);
}

#[test]
fn a_card_is_read_without_its_log_until_the_log_changes() {
    let folder = TempDir::new().unwrap();
    let people = window(&folder);
    let id = people.admit("Ada", DAY);
    answer(&people, id, 1);
    let next = window(&folder);
    assert_eq!(next.card(id), people.card(id));
    assert!(next.state().known[&id].record.is_none());
    let text = people.log(id).text().unwrap();
    fs::write(people.log(id).path, text.lines().next().unwrap()).unwrap();
    assert_eq!(named(&next, "Ada").of(Chess).answers, 0);
}

#[test]
fn a_damaged_or_newer_import_changes_nothing() {
    let (here, sample) = (TempDir::new().unwrap(), Path::new(FIXTURES).join("person-1.damier"));
    let (people, text, file) =
        (window(&here), fs::read_to_string(sample).unwrap(), here.path().join("a"));
    let import = |bytes: &[u8]| fs::write(&file, bytes).map(|()| people.import(&file)).unwrap();
    let refusal = |text: &str| match import(text.as_bytes()) {
        Err(Unmoved::Refused(_, why)) => why,
        other => panic!("{other:?}"),
    };
    for cut in (30..text.len() - 1).step_by(7).filter(|&cut| text.is_char_boundary(cut)) {
        assert!(matches!(refusal(&text[..cut]), Refused::Damaged), "{cut}");
    }
    assert!(matches!(refusal(&text.replacen("Zoé", "Zoa", 1)), Refused::Damaged));
    assert!(matches!(refusal(&text.replace("\"version\":1", "\"version\":2")), Refused::Newer));
    assert!(matches!(refusal("1. e4 e5"), Refused::NotAPerson));
    assert!(!people.home().people().exists());

    let utf16 = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    assert!(
        import(&Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes))).unwrap().is_new
    );
    assert_eq!(import(text.as_bytes()).unwrap().entries, 0);
    let zoe = named(&people, "Zoé");
    assert_eq!((zoe.stars(Chess), zoe.of(Chess).answers, zoe.of(Chess).finished), (3, 3, 2));
}

#[test]
fn a_rename_elsewhere_does_not_make_someone_their_namesake_here() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let [here, there] = folders.each_ref().map(window);
    let [sam, _] = ["Sam", "Max"].map(|name| here.admit(name, DAY));
    carry(&here, sam, &there, &folders[0]);
    there.rename(sam, "Max").unwrap();
    assert_eq!(carry(&there, sam, &here, &folders[0]).id, sam);
    assert_eq!((named(&here, "Sam").id, here.roster().cards.len()), (sam, 2));
}

#[test]
fn no_series_of_renames_merges_exports_and_imports_loses_an_event_or_counts_one_twice() {
    const NAMES: [&str; 6] = ["Zoé", "zoe\u{301}", "Zoe", "Max", "Léa", "Sam"];
    for seed in 0..20 {
        let (mut rng, folders) = (Rng::with_seed(seed), [(); 2].map(|()| TempDir::new().unwrap()));
        // The puzzles that each computer must know of.
        let (mut laptops, mut expected) =
            (folders.each_ref().map(window), [(); 2].map(|()| BTreeSet::new()));
        let known = |people: &People, id| {
            let history = people.record(id).puzzles(Chess).clone();
            let met = BTreeSet::from_iter((0..50).filter(|it| history.has_met(&it.to_string())));
            assert_eq!(met.len(), people.card(id).of(Chess).answers, "seed {seed}");
            met
        };
        for step in 0..50 {
            let (at, name) = (rng.usize(..2), NAMES[rng.usize(..NAMES.len())]);
            let (people, cards) = (&laptops[at], laptops[at].roster().cards);
            match (rng.u8(..8), [(); 2].map(|()| rng.choice(&cards).map(|card| card.id))) {
                (0, [Some(id), _]) => drop(people.rename(id, name)),
                (1, [Some(from), Some(into)]) => drop(people.merge(from, into)),
                (2 | 3, [Some(id), _]) => {
                    let (other, carried) = (&laptops[1 - at], known(people, id));
                    let arrived = carry(people, id, other, &folders[0]).id;
                    assert!(known(other, arrived).is_superset(&carried), "seed {seed}");
                    assert_eq!(carry(people, id, other, &folders[0]).entries, 0, "seed {seed}");
                    expected[1 - at].extend(carried);
                }
                (4, _) => laptops[at] = window(&folders[at]),
                _ => {
                    answer(people, people.admit(name, DAY), step);
                    expected[at].insert(step);
                }
            }
            for (people, expected) in laptops.iter().zip(&expected) {
                let cards = people.roster().cards;
                let mut all: Vec<_> =
                    cards.iter().flat_map(|card| known(people, card.id)).collect();
                all.sort();
                assert!(all.iter().eq(expected), "seed {seed}, step {step}: {all:?}, {expected:?}");
            }
        }
    }
}

#[test]
fn a_close_name_is_doubted_and_typing_narrows_accents_aside() {
    let folder = TempDir::new().unwrap();
    let people = window(&folder);
    ["Zoé", "Chloé", "Benjamin", "Léa"].iter().for_each(|name| _ = people.admit(name, DAY));
    let roster = people.roster();
    let names = |cards: Vec<&Arc<Card>>| Vec::from_iter(cards.iter().map(|it| &*it.name)).join(" ");
    let close = ["Zoe", "Zeo", "ben", "Benjamine", "Chleo", "ZOÉ", "Max", "Al"];
    let close = close.map(|typed| names(roster.close_to(typed)));
    assert_eq!(close, ["Zoé", "Zoé", "Benjamin", "Benjamin", "Chloé", "", "", ""]);
    assert_eq!(["OE", "l"].map(|typed| names(roster.matching(typed))), ["Chloé Zoé", "Léa Chloé"]);
}

#[test]
fn a_rating_follows_results_allows_for_odds_and_help_and_counts_a_game_once() {
    let rating = |games: &[Played]| {
        let folder = TempDir::new().unwrap();
        let people = window(&folder);
        let add = |it: &Played| {
            people.add(PersonId::GUEST, Event::Chess(Deed::Played(it.clone().into())), None)
        };
        games.iter().for_each(add);
        let card = people.card(PersonId::GUEST);
        assert_eq!(window(&folder).record(PersonId::GUEST).card(), *card);
        (card.of(Chess).rating, card.of(Chess).finished)
    };
    let loss = Played { against: Rival::Level(2), moves: "e4 e5".into(), ..Played::default() };
    let win = Played { points: 2, sequel: 1, ..loss.clone() };
    let of = |game: Played| rating(&[game]).0;
    let helped = of(Played { help: [3, 0], ..win.clone() });
    assert!(of(loss.clone()) < Some(600) && Some(600) < helped && helped < of(win.clone()));
    let no_queen = Some("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1".to_owned());
    let [received, given] =
        [true, false].map(|white| of(Played { white, start: no_queen.clone(), ..win.clone() }));
    assert!(Some(600) < received && received < of(win.clone()) && of(win.clone()) < given);
    // A game counts for what its level was rated when it was played.
    let rated = |rating| of(Played { level_rating: Some(rating), ..win.clone() });
    assert!(rated(700) == of(win.clone()) && rated(700) < rated(900));
    assert_eq!(of(Played { unrated: true, ..win.clone() }), None);
    assert_eq!(rating(&[loss.clone(), win.clone(), win.clone()]), (of(win.clone()), 1));
    assert_eq!(rating(&[Played { strict: true, ..loss.clone() }, win]), (of(loss), 1));
}

#[test]
fn continuing_goes_on_from_the_last_lesson_and_then_fills_the_gaps() {
    let lessons = &Course::of(Draughts).lessons;
    let next = |solved: &mut dyn Iterator<Item = usize>| {
        let mut card = Card::default();
        for lesson in solved.map(|index| &lessons[index]) {
            let progress = &mut card.games[Draughts as usize].progress;
            lesson.tasks.iter().for_each(|task| progress.solve(&lesson.id, &task.id, 1));
        }
        card.next_lesson(Draughts, None)
    };
    assert_eq!([next(&mut (0..0)), next(&mut (2..3))], [Some(0), Some(3)]);
    assert_eq!(next(&mut (0..lessons.len()).filter(|&index| index != 2)), Some(2));
    assert_eq!(next(&mut (0..lessons.len())), None);
}
