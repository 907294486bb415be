use damier_engine::advice::{Effort, Review};
use damier_record::tree::{Glyph, Motion};
use damier_record::{AnyRecord, Cause, Limit, Outcome};
use damier_rules::{Letters, Rules, Side, chess, draughts};
use fastrand::Rng;
use tempfile::TempDir;

use super::*;
use crate::store::{Home, games};

fn chess(text: &str) -> Record<chess::Position> {
    match Reader::new(text.as_bytes()).next() {
        Some(Ok(AnyRecord::Chess(record))) => record,
        other => panic!("{other:?}"),
    }
}

fn study<R: Playable>(record: Record<R>) -> (StudyControl<R>, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let services =
        Services { effort: Effort::QUICK, ..Services::new(&Home::at(folder.path()), || {}) };
    (StudyControl::new(record, None, &services), folder)
}

impl<R: Playable> StudyControl<R> {
    fn play(&mut self, text: &str) -> Vec<Effect> {
        let mv = self.position().read_move(text, Letters::English).unwrap();
        self.act(Intent::Edit(Edit::Move(mv)))
    }

    fn moves(&self) -> String {
        self.record.move_text(Letters::English).to_string().trim().to_owned()
    }

    fn saved(&self) -> Vec<AnyRecord> {
        self.services.savers.flush();
        let files = games::list(&self.services.home).unwrap();
        files.iter().map(|path| games::read(path).unwrap().record).collect()
    }
}

fn some_intent<R: Playable>(rng: &mut Rng, study: &StudyControl<R>) -> Intent<R::Move> {
    let pieces = [
        "a", "é", " ", "\n", "\"", "{", "}", "[%", "]", "[%cal ", ",", "(", ";", "%", " 1-0 ",
        "\x1b",
    ];
    let text: String = (0..rng.usize(..30)).filter_map(|_| rng.choice(pieces)).collect();
    let squares: Vec<_> = R::GAME.squares().iter().take(4).collect();
    let nodes: Vec<_> = study.tree().moves().chain([NodeId::ROOT]).collect();
    let mv = rng.choice(study.position().moves().iter().take(3).copied().collect::<Vec<_>>());
    Intent::Edit(match (rng.u8(..27), mv) {
        (..8, Some(mv)) => Edit::Move(mv),
        (..12, _) => return Intent::Go(Motion::To(rng.choice(nodes).unwrap())),
        (12, _) => return Intent::Undo,
        (13, _) => return Intent::Redo,
        (14, _) => Edit::Promote,
        (15, _) => Edit::MakeMainLine,
        (16, _) => Edit::Delete,
        (17 | 18, _) => Edit::Comment(text),
        (19, _) => Edit::Judge(rng.choice(Glyph::OF_A_MOVE).filter(|_| rng.bool())),
        (20, _) => Edit::Draw(*rng.choice(&squares).unwrap(), *rng.choice(&squares).unwrap()),
        (21, _) => Edit::ClearDrawings,
        (22, _) => {
            Edit::Tag { name: rng.choice(["White", "Note", "fen"]).unwrap().into(), value: text }
        }
        (24, _) => return Intent::Abandon(Edit::Comment(text)),
        (25 | 26, _) if study.cursor() != NodeId::ROOT => {
            let before = study.tree().position(study.tree().parent(study.cursor()).unwrap());
            Edit::Replace(study.cursor(), *rng.choice(before.moves().iter()).unwrap())
        }
        _ => Edit::Result(
            rng.choice([Outcome::Unknown, Outcome::Draw, Outcome::Win(Side::Black)]).unwrap(),
        ),
    })
}

fn edits_are_read_back_and_undone<R: Playable>(text: &str, of: fn(AnyRecord) -> Option<Record<R>>) {
    let first = of(Reader::new(text.as_bytes()).next().unwrap().unwrap()).unwrap();
    for seed in 0..6 {
        let (rng, (mut study, _folder)) = (&mut Rng::with_seed(seed), study(first.clone()));
        for _ in 0..80 {
            let effects = study.act(some_intent(rng, &study));
            assert!(
                !effects.iter().any(|effect| matches!(effect, Effect::Refused(_))),
                "seed {seed}"
            );
            let text = study.record.to_string();
            let again = of(Reader::new(text.as_bytes()).next().unwrap().unwrap()).unwrap();
            assert!(again.tree == study.record.tree, "seed {seed}: {text}\n{again}");
            assert_eq!(again.to_string(), text, "seed {seed}");
        }
        study.act(Intent::SaveCopy);
        let [saved] = study.saved().try_into().unwrap();
        assert!(of(saved).unwrap().tree == study.record.tree, "seed {seed}");
        while study.can_undo() {
            study.act(Intent::Undo);
        }
        assert!(study.record == first, "seed {seed}");
    }
}

#[test]
fn any_series_of_edits_is_read_back_as_the_same_tree_and_can_be_undone() {
    edits_are_read_back_and_undone(
        "{A} 1. e4 $14 ({B} 1. d4 (1. c4 --) {C} d5) {D} e5 {[%clk 0:01:00] E} *",
        |any| if let AnyRecord::Chess(record) = any { Some(record) } else { None },
    );
    edits_are_read_back_and_undone::<draughts::Position>(
        "1. 32-28 ({B} 1. 31-27 17-21) {D} 19-23 2-0",
        |any| if let AnyRecord::Draughts(record) = any { Some(record) } else { None },
    );
}

#[test]
fn looking_saves_nothing_and_a_copy_is_no_game_in_play() {
    let (mut study, _folder) =
        study(chess(include_str!("../../../../../tests/fixtures/saves/format-1.pgn")));
    let first = study.tree().write_move(study.tree().main_line().next().unwrap(), Letters::English);
    study.play(&first);
    study.act(Intent::Edit(Edit::Comment(String::new())));
    assert_eq!((study.saved().len(), study.tree().plies(study.cursor())), (0, 1));
    study.play("h6");
    assert_eq!(study.saved().len(), 1);
    let heading = games::Heading::read(&games::list(&study.services.home).unwrap()[0]).unwrap();
    assert!(heading.is_study && !study.record.to_string().contains("DamierFormat"));
}

#[test]
fn a_move_after_the_end_of_a_finished_game_is_a_variation() {
    let (mut study, _folder) = study(chess("1. e4 e5 1-0"));
    study.act(Intent::Go(Motion::END));
    study.play("Nf3");
    assert_eq!(study.moves(), "1. e4 e5 (1... e5 2. Nf3) 1-0");
}

#[test]
fn an_edit_that_could_not_be_read_again_is_refused() {
    let (mut study, _folder) = study(chess("1. e4 *"));
    let effects = study.act(Intent::Edit(Edit::Comment("a".repeat(Limit::Comment.most() + 1))));
    assert!(matches!(effects[..], [Effect::Refused(Cause::Over(Limit::Comment))]));
    assert_eq!((study.moves().as_str(), study.can_undo()), ("1. e4 *", false));
}

#[test]
fn the_evaluation_gives_three_lines_and_stops_when_out_of_view() {
    let (mut study, _folder) = study(chess("1. f3 e5 2. g4 *"));
    study.act(Intent::Go(Motion::END));
    study.act(Intent::Show(Some(Aid::Evaluation)));
    while study.evaluation().is_none_or(|found| found.depth < 2) {
        std::thread::sleep(std::time::Duration::from_millis(1));
        study.poll();
    }
    let lines = &study.evaluation().unwrap().lines;
    assert_eq!((lines.len(), study.position().write_exact(lines[0].first).as_str()), (3, "Qh4#"));
    study.act(Intent::Go(Motion::START));
    study.set_in_view(false);
    study.services.jobs.wait();
    study.poll();
    assert!(study.evaluation().is_none() && !study.services.jobs.wait());
}

#[test]
fn the_look_back_keeps_the_notes_and_ends_when_the_main_line_changes() {
    let (mut study, _folder) = study(chess("1. e4 {Mine} e5 (1... c5) 2. Nf3 Qh4 *"));
    study.act(Intent::Show(Some(Aid::LookBack)));
    study.services.jobs.wait();
    study.poll();
    study.act(Intent::Step(FindingStep::Onward));
    assert_eq!(study.tree().write_move(study.cursor(), Letters::English), "Nxh4");
    assert!(study.moves().starts_with("1. e4 {Mine} 1... e5 (1... c5) 2. Nf3 Qh4 (2..."));
    assert!(study.saved().is_empty());
    study.act(Intent::Edit(Edit::MakeMainLine));
    assert_eq!(study.aid(), None);
}

#[test]
fn a_finding_that_a_deeper_look_withdraws_gives_way_to_the_next() {
    let (mut study, _folder) = study(chess("e4 e5 Nf3 Qh4 Nc3"));
    study.act(Intent::Show(Some(Aid::LookBack)));
    study.services.jobs.wait();
    study.poll();
    let (look_back, tree) = (study.look_back.as_mut().unwrap(), &mut study.record.tree);
    let mut deeper = look_back.review().unwrap().clone();
    assert_eq!(look_back.ply(tree), 3);
    (deeper.assessments[3].finding, deeper.turning_point) = (None, None);

    let shown = tree.cursor();
    tree.go_to(look_back.nodes()[1]);
    look_back.take_up(deeper.clone(), tree, true);
    assert_eq!(look_back.ply(tree), 1, "a reader who has moved is left alone");
    tree.go_to(shown);
    look_back.take_up(deeper, tree, true);
    assert_eq!((look_back.ply(tree), look_back.stage(tree)), (4, Some(Stage::Played)));
}

#[test]
fn a_recorded_evaluation_is_whites() {
    let record = chess("e4 {[%eval -0.32,18]} e5 {[%eval #-3]} d4 {[%eval nan]} d5 {[%eval 1e9]}");
    let scores = record.tree.main_line().map(|id| Some(recorded_standing(&record.tree, id)?.score));
    assert_eq!(scores.collect::<Vec<_>>(), [Some(-32), Some(-29_995), None, Some(28_999)]);
}

#[test]
fn a_strict_game_is_analysed_only_once_it_is_over() {
    for (result, aid) in [("*", None), ("1-0", Some(Aid::Evaluation))] {
        let (mut study, _folder) = study(chess(&format!(
            "[DamierFormat \"1\"] [PlyCount \"1\"] [Strict \"on\"] e4 {result}"
        )));
        study.act(Intent::Show(Some(Aid::Evaluation)));
        assert_eq!(study.aid(), aid);
    }
}

#[test]
fn a_mate_brings_its_result_and_takes_it_away_again() {
    let (mut study, _folder) = study(chess("1. f3 e5 2. g4 *"));
    study.act(Intent::Go(Motion::END));
    study.play("Qh4");
    assert_eq!(study.moves(), "1. f3 e5 2. g4 Qh4# 0-1");
    study.act(Intent::Edit(Edit::Delete));
    assert_eq!(study.moves(), "1. f3 e5 2. g4 *");
}

/// A study of a game as far as it can be played.
fn with_slip(text: &str) -> (StudyControl<chess::Position>, TempDir) {
    let reading = Reader::new(text.as_bytes()).next_raw().unwrap().read().unwrap();
    assert!(reading.fault.is_some());
    study(reading.record.of_type().unwrap())
}

impl<R: Playable> StudyControl<R> {
    fn go(&mut self, motion: Motion) -> &mut Self {
        self.act(Intent::Go(motion));
        self
    }

    fn replace(&mut self, text: &str) {
        let before = self.tree().position(self.tree().parent(self.cursor()).unwrap());
        let mv = before.read_move(text, Letters::English).unwrap();
        self.act(Intent::Edit(Edit::Replace(self.cursor(), mv)));
    }

    #[track_caller]
    fn assert_moves(&self, moves: &str) {
        assert_eq!(self.moves().replace('\n', " "), moves);
    }
}

#[test]
fn what_follows_a_slip_outlives_a_save_and_is_played_once_the_slips_are_mended() {
    let (mut first, _folder) =
        with_slip("1. e4 e5 2. Nf4 $1 {A} ({B} 2. d4 exd4) {C} Nc6 3. Bb6 a6 {[%clk 0:01:00]} 1-0");
    first.go(Motion::END).act(Intent::Edit(Edit::Comment("Mine".into())));
    let [saved] = first.saved().try_into().unwrap();
    let (mut study, _folder) = study::<chess::Position>(saved.of_type().unwrap());
    study.go(Motion::END).play("Nf3");
    study.go(Motion::END);
    assert_eq!(study.tree().slip(study.cursor()).unwrap(), "Bb6");
    study.play("Bb5");
    study.assert_moves(
        "1. e4 e5 {Mine} 2. Nf3 $1 {A} ({B} 2. d4 exd4) {C} 2... Nc6 3. Bb5 a6 {[%clk 0:01:00]} 1-0",
    );
}

#[test]
fn a_slip_is_mended_where_it_was_made_and_in_a_variation() {
    let (mut study, _folder) = with_slip("1. d4 e5 2. Nf3 Nc6 3. Bb5 a6 *");
    study.go(Motion::Numbered(1)).replace("e4");
    study.assert_moves("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *");

    let (mut study, _folder) = with_slip("1. e4 e5 (1... c5 2. Nf4 d6) {A} 2. Nf3 Nc6 0-1");
    study.go(Motion::NextVariation).play("Nf3");
    study.go(Motion::START).go(Motion::END).play("Nf3");
    study.assert_moves("1. e4 e5 {A} (1... c5 2. Nf3 d6) 2. Nf3 Nc6 0-1");
}

#[test]
fn a_replaced_move_loses_nothing_of_what_is_no_longer_legal() {
    let moves = "1. e4 e5 2. Nf3 (2. Bc4 {A} 2... Nf6) 2... Nc6 3. Bb5 {B} 3... a6 *";
    let (mut study, _folder) = study(chess(moves));
    study.go(Motion::Numbered(1)).replace("d4");
    study.assert_moves(
        "1. d4 e5 2. Nf3 {(Bc4 A Nf6)} 2... Nc6 {[%unplayed Bb5]} {B} {[%unplayed a6]} *",
    );
    study.act(Intent::Undo);
    study.assert_moves(moves);
}

#[test]
fn a_comment_stays_with_the_move_that_it_speaks_of() {
    let record = chess("1. e4 (1. d4 (1. c4) {Or so.} d5) {Best.} e5 2. Nf3 ({Bolder is} 2. f4) *");
    let (mut study, _folder) = study(record);
    let prose = |id| study.tree().said_of(id).prose();
    let said: Vec<_> = study.tree().moves().map(prose).collect();
    assert_eq!(said, ["Best.", "Or so.", "", "", "", "", "Bolder is"]);
    study.go(Motion::NextVariation).act(Intent::Edit(Edit::Delete));
    study.go(Motion::Numbered(2)).go(Motion::NextVariation).act(Intent::Edit(Edit::Promote));
    study.assert_moves("1. e4 {Best.} (1. c4) 1... e5 {Bolder is} 2. f4 (2. Nf3) *");
}

#[test]
fn a_look_back_that_is_left_early_keeps_the_mistakes_that_it_has_listed() {
    let (mut study, _folder) = study(chess("e4 e5 Nf3 Qh4 Nc3"));
    study.was_played = true;
    study.act(Intent::Show(Some(Aid::LookBack)));
    study.services.jobs.wait();
    let (look_back, tree) = (study.look_back.as_mut().unwrap(), &mut study.record.tree);
    look_back.poll(tree, true).unwrap();
    let first = Review { is_final: false, ..look_back.review().unwrap().clone() };
    look_back.take_up(first, tree, true);
    let learner = study.services.learner();
    drop(study);
    let history = learner.history(damier_rules::GameKind::Chess);
    assert!(history.open_mistakes(learner.today()).any(|mistake| mistake.played == "Qh4"));
}
