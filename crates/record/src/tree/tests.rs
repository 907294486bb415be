//! Playing, reordering and deleting moves, and changing their notes.

use damier_rules::chess::Position;
use damier_rules::{HouseRules, Letters, Refusal, Rules};

use super::{Glyph, NodeId, Notes, Tree, Visit};

/// Plays a line from the start, and gives its last node.
fn play(tree: &mut Tree<Position>, line: &str) -> NodeId {
    tree.go_to(NodeId::ROOT);
    for text in line.split(' ') {
        match tree.position(tree.cursor()).read_move(text, Letters::English) {
            Ok(mv) => _ = tree.play(mv).unwrap(),
            Err(_) => tree.cursor = tree.find_or_add(tree.cursor, None),
        }
    }
    tree.cursor()
}

fn of(lines: &[&str]) -> Tree<Position> {
    let mut tree = Tree::default();
    for line in lines {
        play(&mut tree, line);
    }
    tree
}

fn text(tree: &Tree<Position>) -> String {
    let word = |visit| match visit {
        Visit::Open(_) => "(".into(),
        Visit::Move(id) => tree.write_move(id, Letters::English),
        Visit::Close(_) => ")".into(),
    };
    tree.visits().map(word).collect::<Vec<_>>().join(" ").replace("( ", "(").replace(" )", ")")
}

#[test]
fn a_move_is_followed_if_it_is_there_and_is_otherwise_a_variation() {
    let mut tree = of(&["e4 e5 Nf3", "e4 c5 Nf3", "e4 c5 c3", "d4", "e4 e5 Nf3 Nc6"]);
    assert_eq!(text(&tree), "e4 (d4) e5 (c5 Nf3 (c3)) Nf3 Nc6");
    let e4 = tree.mv(tree.path(tree.cursor())[0]).unwrap();
    assert_eq!(tree.play(e4), Err(Refusal::Unreadable));
}

#[test]
fn promoting_goes_up_one_level_and_a_main_line_all_the_way() {
    let mut tree = of(&["e4 e5 Nf3", "e4 e6", "e4 c5 Nf3", "e4 c5 c3 d5"]);
    let (d5, mut main) = (tree.cursor(), tree.clone());
    tree.promote(d5);
    assert_eq!(text(&tree), "e4 e5 (e6) (c5 c3 (Nf3) d5) Nf3");
    main.make_main_line(d5);
    assert_eq!(text(&main), "e4 c5 (e5 Nf3) (e6) c3 (Nf3) d5");
    assert_eq!(main.end(), d5);
}

#[test]
fn deleting_moves_the_cursor_out_and_keeps_other_ids_and_comments() {
    let mut tree = of(&["e4 e5 Nf3"]);
    let c5 = play(&mut tree, "e4 c5");
    tree.notes_mut(c5).before.push("Or".into());
    let knight = play(&mut tree, "e4 e5 Nf3");
    tree.delete(tree.parent(knight).unwrap());
    tree.go_to(knight);
    assert_eq!((text(&tree), tree.next(tree.cursor())), ("e4 c5".into(), Some(c5)));
    assert_eq!(tree.notes(tree.cursor()).comments, ["Or"]);
    assert_ne!(play(&mut tree, "e4 e5 Nf3"), knight);
}

#[test]
fn equality_is_of_content() {
    let (mut tree, mut other) = (of(&["e4 e5", "d4"]), of(&["d4", "e4 e5"]));
    assert_ne!(tree, other);
    other.make_main_line(other.cursor());
    other.notes_mut(NodeId::ROOT).comments.clear();
    assert_eq!(tree, other);
    tree.notes_mut(tree.cursor()).glyphs.push(Glyph(902));
    assert_ne!(tree, other);
}

#[test]
fn a_game_starts_after_the_last_null_move() {
    let tree = of(&["e4 -- d4 -- Nf3 e6"]);
    let game = tree.game(tree.end(), HouseRules::default());
    assert_eq!((game.moves().len(), game.position()), (2, tree.position(tree.end())));
    assert_eq!(tree.ply(tree.end()).to_string(), "3...");
}

#[test]
fn no_depth_overflows_the_stack() {
    let mut tree = Tree::<Position>::default();
    let mut last = NodeId::ROOT;
    for _ in 0..20_000 {
        tree.add(last, None);
        last = tree.add(last, None);
    }
    assert!(tree.clone() == tree);
    tree.make_main_line(last);
    assert_eq!((tree.end(), tree.moves().count()), (last, 40_000));
}

#[test]
fn a_variation_past_the_end_repeats_the_last_move_once() {
    let line = of(&["e4 e5 Nf3"]);
    let moves: Vec<_> = line.main_line().filter_map(|id| line.mv(id)).collect();
    let mut tree = of(&["e4 e5"]);
    let added = tree.add_variation(NodeId::ROOT, moves.clone());
    assert_eq!(tree.add_variation(NodeId::ROOT, moves), added);
    assert_eq!(text(&tree), "e4 e5 (e5 Nf3)");
}

#[test]
fn an_id_is_not_given_again_after_going_back() {
    let mut tree = of(&["e4"]);
    let (earlier, e5) = (tree.clone(), play(&mut tree, "e4 e5"));
    tree.apply(tree.patch_to(earlier));
    assert_ne!(play(&mut tree, "e4 c5"), e5);
    assert!(!tree.contains(e5));
}

#[test]
fn prose_and_commands_are_changed_apart() {
    let comments = vec!["[%eval 0.2] Good [%cal Ge2e4] move".into(), "[% é".into()];
    let mut notes = Notes { comments, before: vec!["Or".into()], ..Notes::default() };
    notes.set_value("cal", "Rd2d4");
    assert_eq!(notes.prose(), "Or\nGood move\n[% é");
    notes.set_prose("Fine");
    assert_eq!(notes.all_comments().collect::<Vec<_>>(), ["[%eval 0.2] [%cal Rd2d4]", "Fine"]);
    assert_eq!(notes.values("eval").collect::<Vec<_>>(), ["0.2"]);
}

#[test]
fn a_patch_holds_only_what_an_edit_has_changed() {
    let mut tree = of(&["e4 e5 Nf3 Nc6 Bb5", "d4"]);
    let (first, end) = (tree.clone(), tree.end());
    tree.notes_mut(end).comments.push("Spanish".into());
    let (second, back) = (tree.clone(), tree.patch_to(first.clone()));
    assert_eq!(back.0.iter().map(|&(id, _)| id).collect::<Vec<_>>(), [end]);
    let forth = tree.apply(back);
    assert_eq!(tree, first);
    tree.apply(forth);
    assert_eq!(tree, second);
}
