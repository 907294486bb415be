//! Reads a page's diagram, and plays it step by step under the real rules.

use anyhow::{Context, Result};
use damier_rules::{Game, HouseRules, Letters, Rules, Square, Squares};
use serde::Deserialize;

use super::RulePage;
use crate::learn::Tried;
use crate::learn::notation::{arrows, play, position, square, squares};

/// One step of a diagram, as the data files write it. The fields apply in this order.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WrittenStep {
    /// A new position, or `start`. Without one, the step goes on from the last. Kings are optional.
    pub fen: Option<String>,
    /// Moves to play.
    play: String,
    /// A legal move to show without playing it.
    plan: Option<String>,
    /// The piece whose moves are shown.
    reach: Option<String>,
    /// A piece that is touched before `point`.
    touch: Option<String>,
    /// The squares of a move that the referee refuses.
    point: Option<String>,
    /// The text of a move that the referee refuses.
    #[serde(rename = "type")]
    typed: Option<String>,
    /// Squares to look at.
    mark: String,
    /// Arrows, each written `from-to`.
    arrows: String,
}

/// What one step of a diagram shows.
#[derive(Clone, Debug)]
pub struct DiagramStep<R: Rules> {
    /// The moves so far, up to the position on show.
    pub game: Game<R>,
    /// How many of them this step played.
    played: usize,
    /// A move that is about to be played.
    pub plan: Option<R::Move>,
    /// The piece whose moves are shown.
    pub reach: Option<Square>,
    /// A move that the referee refuses.
    pub tried: Option<Tried>,
    pub marked: Squares,
    pub arrows: Vec<(Square, Square)>,
}

impl<R: Rules> DiagramStep<R> {
    /// The moves that this step played, each with the position that it was played in.
    pub fn moves(&self) -> impl Iterator<Item = (&R, R::Move)> {
        let moves = self.game.positions().iter().zip(self.game.moves().iter().copied());
        moves.skip(self.game.moves().len() - self.played)
    }
}

impl RulePage {
    /// The frames of the diagram. `R` is the game of the page's book.
    pub fn frames<R: Rules>(&self) -> Vec<DiagramStep<R>> {
        self.replay().expect("a test replays every diagram")
    }

    pub(super) fn replay<R: Rules>(&self) -> Result<Vec<DiagramStep<R>>> {
        let house = HouseRules { shuffle_draw: self.shuffle_draw };
        let mut game = Game::new(R::default(), house);
        let steps = self.steps.iter().zip(1..);
        let frames = steps.map(|(step, number)| {
            frame(&mut game, step).with_context(|| format!("{}, step {number}", self.id))
        });
        frames.collect()
    }
}

fn frame<R: Rules>(game: &mut Game<R>, step: &WrittenStep) -> Result<DiagramStep<R>> {
    if let Some(fen) = &step.fen {
        *game =
            Game::new(position(Some(fen.as_str()).filter(|&fen| fen != "start"))?, game.house());
    }
    let played = play(game, &step.play)?.len();
    let read = |text| game.position().read_move(text, Letters::English);
    Ok(DiagramStep {
        game: game.clone(),
        played,
        plan: step.plan.as_deref().map(read).transpose()?,
        reach: step.reach.as_deref().map(|name| square(R::GAME, name)).transpose()?,
        tried: tried::<R>(step)?,
        marked: squares(R::GAME, &step.mark)?,
        arrows: arrows(R::GAME, &step.arrows)?,
    })
}

fn tried<R: Rules>(step: &WrittenStep) -> Result<Option<Tried>> {
    let Some(names) = &step.point else { return Ok(step.typed.clone().map(Tried::Typed)) };
    let route = squares(R::GAME, names)?;
    Ok(Some(match &step.touch {
        Some(name) => Tried::Touched { piece: square(R::GAME, name)?, route },
        None => Tried::Pointed(route),
    }))
}
