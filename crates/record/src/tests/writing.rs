//! What is written is standard, and reads back as itself.

use damier_rules::{Game, HouseRules, Letters, Rules, Side, chess, draughts};
use fastrand::Rng;

use super::{only, read};
use crate::tags::plain_comment;
use crate::tree::{Glyph, NodeId, Tree};
use crate::{AnyRecord, Outcome, Record};

#[test]
fn a_game_is_written_with_the_seven_tags_and_its_start() {
    let house = HouseRules { shuffle_draw: true };
    let mut game = Game::<draughts::Position>::new("B:WK46:B5".parse().unwrap(), house);
    for text in ["5-10", "46x5"] {
        game.play_text(text, Letters::English).unwrap();
    }
    let mut record = commented(&game, |ply| format!("[%clk 0:04:5{ply}]"));
    record.tags.set("White", "Ada");
    record.outcome = Outcome::Win(Side::White);
    let text = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Ada"]
[Black "?"]
[Result "2-0"]
[GameType "20"]
[SetUp "1"]
[FEN "B:WK46:B5"]
[HouseRules "shuffle-draw"]

1... 5-10 {[%clk 0:04:50]} 2. 46x5 {[%clk 0:04:51]} 2-0
"#;
    assert_eq!(record.to_string(), text);
    let AnyRecord::Draughts(again) = only(text) else { panic!("not draughts") };
    assert_eq!(again.game(), game);
}

#[test]
fn no_name_or_comment_can_break_out() {
    let mut game = Game::<chess::Position>::default();
    game.play_text("e4", Letters::English).unwrap();
    let mut record = commented(&game, |_| "} 1-0\n\n[Event \"x\"] \x1b[2J {".into());
    record.tags.set("White", "A\"]\n[Black \"B\\");
    record.tags.set("Odd name\"", "\x1b[31m");
    let text = record.to_string();
    assert!(text.contains(r#"[White "A\"] [Black \"B\\"]"#), "{text}");
    assert!(
        text.ends_with("[Odd_name_ \"[31m\"]\n\n1. e4 {) 1-0\n\n [Event \"x\"] [2J (} *\n"),
        "{text}"
    );
}

#[test]
fn a_long_comment_is_cut_where_no_line_gets_a_meaning() {
    let text = only(format!("e4 {{{}}}", "[%clk 0:01:02] 100 % sure ".repeat(40))).to_string();
    for line in text.split_once("\n\n").unwrap().1.lines() {
        assert!(line.len() < 80 && !line.starts_with(['%', '[', '0']), "{line}");
    }
}

#[test]
fn paragraphs_hidden_lines_and_repeated_tags_are_kept() {
    let file = "%one\n[Annotator \"A\"]\n[Annotator \"B\"]\n[Date \"1\"]\n[Date \"2\"]\n\n\
        1. e4 {Aim: the\ncentre.\n \n\nHomework.}\n% two\ne5 *";
    let text = only(file).to_string();
    for part in [
        "%one\n% two\n[Event",
        "[Date \"1\"]\n[Date \"2\"]\n",
        "[Annotator \"A\"]\n[Annotator \"B\"]\n",
        "1. e4 {Aim: the centre.\n\nHomework.} 1... e5 *",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert_eq!(only(&text).to_string(), text);
}

fn some_text(rng: &mut Rng) -> String {
    let pieces =
        ["a", "é", " ", "\n", "\"", "\\", "{", "}", "[", "]", "(", ";", "%", " 1-0 ", "高", "\x1b"];
    (0..rng.usize(..60)).filter_map(|_| rng.choice(pieces)).collect()
}

fn some_comments(rng: &mut Rng) -> Vec<String> {
    let count = rng.usize(..10).saturating_sub(7);
    (0..count).map(|_| plain_comment(&some_text(rng))).filter(|text| !text.is_empty()).collect()
}

/// Grows the main line, or a variation on the move `replaced`.
pub(super) fn grow<R: Rules>(
    rng: &mut Rng,
    tree: &mut Tree<R>,
    mut replaced: Option<NodeId>,
    depth: usize,
) {
    let mut last = replaced.and_then(|id| tree.parent(id)).unwrap_or(NodeId::ROOT);
    for _ in 0..rng.usize(1..[150, 6, 3, 2][depth]) {
        let position = *tree.position(last);
        let Some(&mv) = rng.choice(&position.moves()[..]) else { break };
        let passes = depth > 0 && rng.u8(..8) == 0 && position.pass().is_some();
        let mv = (!passes).then_some(mv);
        if let Some(sibling) = replaced.take() {
            last = tree.add_instead(sibling, mv);
            tree.notes_mut(last).before = some_comments(rng);
            tree.notes_mut(last).after = some_comments(rng);
        } else {
            last = tree.add(last, mv);
        }
        let glyphs = (0..rng.usize(..10).saturating_sub(7)).map(|_| Glyph(rng.u32(..256)));
        tree.notes_mut(last).glyphs = glyphs.collect();
        tree.notes_mut(last).comments = some_comments(rng);
        while depth < 3 && rng.u8(..8) == 0 {
            grow(rng, tree, Some(last), depth + 1);
        }
    }
}

#[test]
fn variations_keep_their_nesting_and_their_like() {
    let text = "1. e4 (1. d4 ({Or} 1. c4 (1. f4)) {too} 1... d5) (1. e4 c5) 1... e5 *";
    assert_eq!(super::moves(text), text);
}

fn writing_then_reading_changes_nothing<R: Rules>(any: fn(Record<R>) -> AnyRecord) {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let opening = (0..rng.usize(..3) * 15).fold(R::default(), |position, _| {
            rng.choice(&position.moves()[..]).map_or(position, |&mv| position.after(mv))
        });
        let start: R = opening.to_string().parse().unwrap();
        let outcomes = [Outcome::Unknown, Outcome::Draw, Outcome::Win(Side::Black)];
        let (mut tree, outcome) = (Tree::new(start), rng.choice(outcomes).unwrap());
        tree.notes_mut(NodeId::ROOT).comments = some_comments(rng);
        grow(rng, &mut tree, None, 0);
        // A game that cannot go on is given its result when it is read.
        let is_over = tree.position(tree.end()).moves().is_empty();
        let outcome = if is_over { Outcome::Draw } else { outcome };
        let mut record = Record { tags: Default::default(), tree, outcome };
        for name in ["White", "Annotator"] {
            record.tags.set(name, &some_text(rng));
        }

        let text = record.to_string();
        let again = only(&text);
        assert_eq!(again.to_string(), text, "seed {seed}");
        for (name, value) in record.tags.iter() {
            assert_eq!(again.tags().get(name), Some(value), "seed {seed}");
        }
        let expected = Ok(any(Record { tags: again.tags().clone(), ..record }));
        assert_eq!(read(text.repeat(2)), [expected.clone(), expected], "seed {seed}");
    }
}

#[test]
fn writing_then_reading_changes_nothing_in_chess() {
    writing_then_reading_changes_nothing(AnyRecord::Chess);
}

#[test]
fn writing_then_reading_changes_nothing_in_draughts() {
    writing_then_reading_changes_nothing(AnyRecord::Draughts);
}

/// The record of `game`, with a comment on each ply.
fn commented<R: damier_rules::Rules>(game: &Game<R>, comment: fn(usize) -> String) -> Record<R> {
    let mut tree = crate::tree::Tree::from(game);
    for (ply, id) in tree.path(tree.end()).into_iter().enumerate() {
        tree.notes_mut(id).comments.push(comment(ply));
    }
    Record::from_tree(tree, game.house())
}
