//! Whatever the players, other programs and the disk do, no move and no word is lost.

use std::collections::BTreeSet;
use std::fs;

use damier_record::tree::Tree;
use damier_record::{Reader, with_game};
use damier_rules::{Game, HouseRules, Letters, Rules, chess, draughts};
use fastrand::Rng;

use super::*;
use crate::people::PairScore;
use crate::store::Home;
use crate::store::games::{self};
use crate::table::Setup;

struct Desk {
    services: Services,
    _folder: tempfile::TempDir,
}

impl Desk {
    fn new() -> Desk {
        let folder = tempfile::tempdir().unwrap();
        Desk { services: Services::new(&Home::at(folder.path()), || {}), _folder: folder }
    }

    fn start<R: Playable>(&self, table: Table<R>, slot: Slot) -> GameControl<R> {
        GameControl::new(table, slot, &self.services, Duration::ZERO)
    }

    fn chess(&self) -> GameControl<chess::Position> {
        let setup = Setup { names: ["Ada".into(), "Bob".into()], ..Setup::default() };
        self.start(Table::new(Game::default(), setup), Slot::default())
    }

    fn files(&self) -> Vec<std::path::PathBuf> {
        self.services.savers.flush();
        let mut files = games::list(&self.services.home).unwrap_or_default();
        files.sort();
        files
    }

    fn texts(&self) -> Vec<String> {
        self.files().iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }

    fn score(&self) -> PairScore {
        let ids = ["Ada", "Bob"].map(|name| self.services.admit(name).id);
        self.services.people.pair(damier_rules::GameKind::Chess, ids).unwrap().score()
    }
}

/// Plays moves, and `u` for an undo.
fn enter<R: Playable>(game: &mut GameControl<R>, words: &str) {
    for word in words.split(' ') {
        let mv = game.table().position().read_move(word, Letters::English);
        game.act(
            if word == "u" { Intent::Undo } else { Intent::Move(mv.unwrap()) },
            Instant::now(),
        );
    }
}

#[test]
fn looking_back_through_a_finished_game_changes_nothing() {
    let desk = Desk::new();
    let mut game = desk.chess();
    enter(&mut game, "f3 e5 g4 Qh4");
    let finished = desk.texts();
    enter(&mut game, "u u u u f3");
    drop(game);
    assert_eq!(desk.texts(), finished);
}

#[test]
fn a_mate_that_is_taken_back_and_played_on_stays_and_counts_once() {
    let desk = Desk::new();
    let mut game = desk.chess();
    enter(&mut game, "f3 e5 g4 Qh4");
    let mate = desk.texts().remove(0);
    enter(&mut game, "u u e4");
    assert_eq!(desk.score(), PairScore { wins: [0, 1], draws: 0 });
    game.act(Intent::Resign(Side::Black), Instant::now());
    assert_eq!(desk.score(), PairScore { wins: [1, 0], draws: 0 });
    assert!(desk.texts().len() == 2 && desk.texts().contains(&mate));
}

#[test]
fn a_resignation_that_is_taken_back_can_be_resumed() {
    let desk = Desk::new();
    let mut game = desk.chess();
    enter(&mut game, "e4");
    game.act(Intent::Resign(Side::Black), Instant::now());
    enter(&mut game, "u");
    drop(game);
    assert_eq!(desk.texts().iter().filter(|text| text.ends_with("1. e4 *\n")).count(), 1);
}

#[test]
fn takebacks_inside_takebacks_never_outgrow_a_file() {
    let desk = Desk::new();
    let mut rng = Rng::with_seed(2);
    let mut table = Table::<chess::Position>::new(Game::default(), Setup::default());
    while table.game().moves().len() < 220 {
        let mv = *rng.choice(table.position().moves().iter()).unwrap();
        table.play(mv, Instant::now()).unwrap();
        table.verdict().inspect(|_| table.undo(Instant::now()));
    }
    let mut game = desk.start(table, Slot::default());
    while !game.table().game().moves().is_empty() {
        enter(&mut game, "u");
        let mv = *rng.choice(game.table().position().moves().iter()).unwrap();
        game.act(Intent::Move(mv), Instant::now());
        enter(&mut game, "u");
    }
    assert!(desk.files().len() > 1 && desk.files().iter().all(|path| games::read(path).is_ok()));
}

fn line<R: Rules>(tree: &Tree<R>, id: NodeId) -> String {
    tree.path(id).into_iter().map(|id| format!("{:?}", tree.mv(id))).collect()
}

/// What some records hold: the moves that lead to each node, each result, and each note.
fn contents(texts: &[String]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for text in texts {
        found.extend(
            text.split(['{', '}', '\n']).filter(|part| part.contains("note")).map(String::from),
        );
        with_game!(Reader::new(text.as_bytes()).next().unwrap().unwrap(), record => {
            let (tree, score) = (&record.tree, record.score());
            found.extend(tree.moves().map(|id| line(tree, id)));
            found.extend((score != "*").then(|| line(tree, tree.end()) + score));
        });
        // When every move has been taken back, only Damier reads them as moves.
        if text.contains("[TakenBack ") {
            let file = tempfile::Builder::new().suffix(".pgn").tempfile().unwrap();
            fs::write(&file, text).unwrap();
            with_game!(games::read(file.path()).unwrap().table, table => {
                found.extend(table.tree().moves().map(|id| line(table.tree(), id)));
            });
        }
    }
    found
}

/// Random play, with `resumed` to take the table of this game from a save.
fn nothing_is_lost<R: Playable>(
    fen: &str,
    seed: u64,
    resumed: fn(games::Opened) -> Option<(Table<R>, Slot)>,
) {
    let (desk, mut rng, now) = (Desk::new(), Rng::with_seed(seed), Instant::now());
    let (home, start) =
        (&desk.services.home, Game::new(fen.parse::<R>().unwrap(), HouseRules::default()));
    let (folder, hidden) = (home.games(), home.games().with_extension("away"));
    fs::create_dir_all(&folder).unwrap();
    let mut game = desk.start(Table::new(start, Setup::default()), Slot::default());
    // Everything that has been on the disk, and every line that has been on the board.
    let (mut stored, mut played) = (BTreeSet::new(), BTreeSet::new());
    for step in 0..70 {
        let is_broken = hidden.exists();
        match rng.u8(..24) {
            0..11 => {
                let moves = game.table().position().moves();
                rng.choice(moves.iter()).map(|&mv| game.act(Intent::Move(mv), now));
            }
            11..15 => (0..rng.u8(1..5)).for_each(|_| _ = game.act(Intent::Undo, now)),
            15 | 16 => _ = game.act(Intent::Redo, now),
            17 => _ = game.act(Intent::Resign(game.table().turn()), now),
            18 => game = desk.start(game.table().rematch(0), Slot::default()),
            19 => {
                game = desk.start(game.table().rematch(0), Slot::default());
                if let Some(path) = rng.choice(desk.files()) {
                    let (table, slot) = resumed(games::open(home, &path).unwrap()).unwrap();
                    game = desk.start(table, slot);
                }
            }
            20 | 21 => {
                if let Some(path) = rng.choice(desk.files()) {
                    let text = fs::read_to_string(&path).unwrap();
                    let edits = [
                        format!("; note {step}\n{text}"),
                        format!("{text}\nA note, number {step}\n"),
                        text.replacen("\n1. ", &format!("\n{{note {step}}} 1. "), 1),
                    ];
                    fs::write(&path, rng.choice(edits).unwrap()).unwrap();
                }
            }
            // A file in the place of the folder makes every write fail.
            _ if is_broken => {
                fs::remove_file(&folder).and_then(|()| fs::rename(&hidden, &folder)).unwrap()
            }
            _ => fs::rename(&folder, &hidden).and_then(|()| fs::write(&folder, "")).unwrap(),
        }
        let moves = game.table().game().moves().iter();
        played.insert(moves.map(|&mv| format!("{:?}", Some(mv))).collect::<String>());
        let on_disk = contents(&desk.texts());
        if !hidden.exists() {
            assert!(
                stored.is_subset(&on_disk),
                "seed {seed}, step {step}: {:?}",
                stored.difference(&on_disk)
            );
            stored = on_disk;
        }
    }
    drop(game);
    let unsaved = desk.services.savers.finish().into_iter().map(|unsaved| unsaved.text);
    let mut kept = contents(&[desk.texts(), unsaved.collect()].concat());
    kept.extend(stored.into_iter().chain([String::new()]));
    assert!(played.is_subset(&kept), "seed {seed}: {:?}", played.difference(&kept));
}

#[test]
fn no_move_and_no_word_is_lost_to_undo_edits_or_a_refusing_disk() {
    use damier_record::ByGame::{Chess, Draughts};
    for seed in 0..8 {
        nothing_is_lost::<chess::Position>("7k/8/5K2/8/8/8/8/5RR1 w", seed, |opened| {
            if let Chess(table) = opened.table { Some((table, opened.slot)) } else { None }
        });
        nothing_is_lost::<draughts::Position>("W:W32,33,34:B18,19", seed, |opened| {
            if let Draughts(table) = opened.table { Some((table, opened.slot)) } else { None }
        });
    }
}

#[test]
fn a_strict_game_gives_no_help_until_it_is_over_and_its_result_stands() {
    let desk = Desk::new();
    let setup = Setup {
        names: ["Ada".into(), "Bob".into()],
        coach: [true; 2],
        strict: true,
        ..Setup::default()
    };
    let mut game =
        desk.start::<chess::Position>(Table::new(Game::default(), setup), Slot::default());
    enter(&mut game, "f3 e5 g4");
    for intent in [Intent::Undo, Intent::Hint, Intent::ToggleCoach(Side::Black)] {
        assert!(matches!(game.act(intent, Instant::now())[..], [Effect::Notice(Notice::Strict)]));
    }
    enter(&mut game, "Qh4 u");
    game.table.setup.coach = [false; 2];
    enter(&mut game, "a6");
    game.act(Intent::Resign(Side::Black), Instant::now());
    let texts = desk.texts();
    let strict: Vec<_> = texts.iter().filter(|text| text.contains("[Strict \"on\"]")).collect();
    assert!(texts.len() == 2 && strict.len() == 1 && strict[0].contains("Qh4#"), "{texts:?}");
    assert_eq!(desk.score(), PairScore { wins: [0, 1], draws: 0 });
}

#[test]
fn hints_and_undos_are_counted_for_their_player_and_saved() {
    let (desk, now) = (Desk::new(), Instant::now());
    let mut game = desk.chess();
    enter(&mut game, "e4 e5 u c5 u e6 d4 u");
    game.act(Intent::Redo, now);
    for _ in 0..2 {
        game.act(Intent::Hint, now);
        desk.services.jobs.wait();
        game.poll(now);
    }
    let help = with_game!(games::read(&desk.files()[0]).unwrap().table, table => table.help);
    assert_eq!(help.map(|help| (help.hints, help.undos)), [(0, 0), (1, 2)]);
}
