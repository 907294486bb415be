//! The named openings, known by their positions and so in any order of moves.

use std::collections::{BTreeSet, HashMap};
use std::sync::{LazyLock, OnceLock};

use damier_record::tree::{NodeId, Tree};
use damier_rules::{GameKind, Letters, Rules, Square, chess, draughts};

/// No named position lies further into a game.
const LONGEST: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Opening {
    pub id: &'static str,
}

/// A line of the list. It has no opening if it only ends the name before it.
struct Line {
    opening: Option<Opening>,
    moves: Vec<(Square, Square)>,
}

impl Opening {
    /// Those of both games, sorted.
    pub fn all() -> &'static [Opening] {
        static ALL: LazyLock<Vec<Opening>> = LazyLock::new(|| {
            let lines = listed::<chess::Position>().chain(listed::<draughts::Position>());
            let ids = lines.filter_map(|line| Some(line.split_once(": ")?.0));
            let ids: BTreeSet<_> = ids.filter(|&id| id != "-").collect();
            ids.into_iter().map(|id| Opening { id }).collect()
        });
        &ALL
    }

    /// The last named position on the way to a node.
    pub fn at<R: Rules>(tree: &Tree<R>, id: NodeId) -> Option<Opening> {
        let early: Vec<_> = tree.behind(id).filter(|&id| tree.plies(id) <= LONGEST).collect();
        let line = early.iter().find_map(|&id| lines::<R>().get(&tree.position(id).key()))?;
        let played = early.iter().rev().filter_map(|&id| tree.mv(id)).map(R::ends);
        // One move is little to go on: a game that has made all the moves of another opening, with
        // hardly any between, has probably become that one.
        let has_drifted = line.moves.len() == 1 && {
            let played: Vec<_> = played.collect();
            lines::<R>()
                .values()
                .any(|other| other.opening != line.opening && other.is_within(&played))
        };
        line.opening.filter(|_| !has_drifted)
    }
}

impl Line {
    /// Whether it is more than a move each, and all played by one move later than it could be.
    fn is_within(&self, played: &[(Square, Square)]) -> bool {
        let soon = &played[..played.len().min(self.moves.len() + 2)];
        self.moves.len() > 2 && self.moves.iter().all(|mv| soon.contains(mv))
    }
}

/// The lines of the list, by the key of the position that each reaches.
fn lines<R: Rules>() -> &'static HashMap<u64, Line> {
    static BY_KEY: [OnceLock<HashMap<u64, Line>>; 2] = [OnceLock::new(), OnceLock::new()];
    BY_KEY[R::GAME as usize].get_or_init(|| listed::<R>().filter_map(read::<R>).collect())
}

fn listed<R: Rules>() -> impl Iterator<Item = &'static str> {
    let list = match R::GAME {
        GameKind::Chess => include_str!("chess.txt"),
        GameKind::Draughts => include_str!("draughts.txt"),
    };
    list.lines().filter(|line| !line.starts_with('#'))
}

/// A line and the key of its position, unless a move is wrong.
fn read<R: Rules>(text: &'static str) -> Option<(u64, Line)> {
    let (id, words) = text.split_once(": ")?;
    let (mut position, mut moves) = (R::default(), Vec::new());
    for word in words.split(' ') {
        let mv = position.read_move(word, Letters::English).ok()?;
        moves.push(R::ends(mv));
        position = position.after(mv);
    }
    Some((position.key(), Line { opening: (id != "-").then_some(Opening { id }), moves }))
}

#[cfg(test)]
mod tests {
    use damier_rules::Game;

    use super::*;
    use crate::text::{Lang, names};

    fn each_is_reached_and_named<R: Rules>() {
        assert_eq!(listed::<R>().find(|text| read::<R>(text).is_none()), None);
        assert_eq!(lines::<R>().len(), listed::<R>().count());
        for opening in lines::<R>().values().filter_map(|line| line.opening) {
            for lang in Lang::ALL {
                assert!(!names::opening(lang, opening).starts_with("opening-"), "{opening:?}");
            }
        }
    }

    #[test]
    fn every_opening_has_a_position_of_its_own_and_a_name_in_both_languages() {
        each_is_reached_and_named::<chess::Position>();
        each_is_reached_and_named::<draughts::Position>();
    }

    fn named<R: Rules>(moves: &str) -> Option<&'static str> {
        let mut game = Game::<R>::default();
        for text in moves.split_whitespace() {
            game.play_text(text, Letters::English).unwrap();
        }
        let tree = Tree::from(&game);
        Opening::at(&tree, tree.end()).map(|opening| opening.id)
    }

    #[test]
    fn the_order_of_moves_does_not_count_and_the_name_outlasts_the_position() {
        let chess = named::<chess::Position>;
        assert_eq!(chess("c4 e6 Nc3 Nf6 d4 Bb4 h3 h6"), Some("nimzo-indian"));
        assert_eq!(chess("Nf3 Nc6 e4 e5 Bb5"), Some("ruy-lopez"));
        assert_eq!(chess("Nf3 d5 d4 Nf6 c4 c6"), Some("slav"));
        assert_eq!([chess(""), chess("Nf3 Na6")], [None, None]);
        let chefneux = "32-28 18-23 33-29 23x32 37x28 12-18";
        assert_eq!(named::<draughts::Position>(chefneux), Some("chefneux"));
    }

    #[test]
    fn a_game_that_turns_into_another_opening_does_not_keep_its_first_name() {
        let cases = [
            ("Nf3 Nf6 c4 g6 Nc3 Bg7 e4 O-O d4 d6 Be2", Some("kings-indian")),
            ("d4 e6 e4 d5", Some("french")),
            ("e4 d5 Nc3 c6", Some("caro-kann")),
            ("e4 e5 Bc4 Nf6 Nf3", Some("petrov")),
            ("Nf3 d5 d4", Some("closed-game")),
            ("e4 e6 Nf3 c5", Some("sicilian")),
            // Its position is in no line, but it has all the moves of a Dutch Defence.
            ("Nf3 f5 c4 h6 d4", None),
            ("b3 e5 Bb2 Nc6 e3", Some("larsen")),
            ("e4 Na6 d4", None),
        ];
        for (moves, name) in cases {
            assert_eq!(named::<chess::Position>(moves), name, "{moves}");
        }
    }
}
