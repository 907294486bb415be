//! A page of teaching as the data files write it, and the moves that it plays.

use anyhow::{Result, anyhow};
use damier_rules::{Letters, Rules, Side, Square, Squares};
use serde::Deserialize;

use crate::learn::notation::{position, route, squares};

/// What the board does beside a page of teaching.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonPage {
    /// The start position if there is none. Kings may be missing.
    fen: Option<String>,
    /// The moves that it plays. One side may move several times in a row.
    play: String,
    /// The squares that are marked once they are played.
    shown: String,
    /// The arrows that are drawn then, each as the squares that it goes through: `28-19-10`.
    arrows: String,
    /// Whether the board is seen from Black's side.
    black: bool,
}

/// The moves of a page, and the picture that they end on.
#[derive(Clone, Debug)]
pub struct Demo<R: Rules> {
    /// Each move, with the position that it is played in.
    pub moves: Vec<(R, R::Move)>,
    pub end: R,
    pub shown: Squares,
    pub routes: Vec<Vec<Square>>,
    pub bottom: Side,
}

impl LessonPage {
    pub fn demo<R: Rules>(&self) -> Result<Demo<R>> {
        let (mut end, mut moves) = (position::<R>(self.fen.as_deref())?, Vec::new());
        for text in self.play.split_whitespace() {
            let read = |before: R| Some((before, before.read_move(text, Letters::English).ok()?));
            let (before, mv) = read(end)
                .or_else(|| read(end.pass()?))
                .ok_or_else(|| anyhow!("{text} is not a move in {end}"))?;
            moves.push((before, mv));
            end = before.after(mv);
        }
        let routes = self.arrows.split_whitespace().map(|names| route(R::GAME, names));
        Ok(Demo {
            moves,
            end,
            shown: squares(R::GAME, &self.shown)?,
            routes: routes.collect::<Result<_>>()?,
            bottom: if self.black { Side::Black } else { Side::White },
        })
    }
}

impl<R: Rules> Demo<R> {
    /// The position once so many moves have been `played`.
    pub fn position(&self, played: usize) -> &R {
        self.moves.get(played).map_or(&self.end, |(before, _)| before)
    }
}
