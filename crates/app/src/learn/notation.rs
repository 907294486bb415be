//! Reads positions, moves and squares as the data of the course and of the rulebook write them: in
//! English notation, with spaces between the items of a list.

use anyhow::{Context, Result};
use damier_rules::{Game, GameKind, Letters, Rules, Square};

/// The start position if there is no `fen`. Kings may be missing.
pub fn position<R: Rules>(fen: Option<&str>) -> Result<R> {
    Ok(fen.map_or(Ok(R::default()), R::diagram)?)
}

pub fn play<R: Rules>(game: &mut Game<R>, moves: &str) -> Result<Vec<R::Move>> {
    let play = |text: &str| game.play_text(text, Letters::English).with_context(|| text.to_owned());
    moves.split_whitespace().map(play).collect()
}

/// A light square of the draughts board goes by its chess name.
pub fn square(game: GameKind, name: &str) -> Result<Square> {
    game.square(name).or(GameKind::Chess.square(name)).with_context(|| format!("no square {name}"))
}

pub fn squares<C: FromIterator<Square>>(game: GameKind, names: &str) -> Result<C> {
    names.split_whitespace().map(|name| square(game, name)).collect()
}

/// The squares of `28-19-10`.
pub fn route(game: GameKind, names: &str) -> Result<Vec<Square>> {
    names.split('-').map(|name| square(game, name)).collect()
}

/// An arrow for each leg of each route.
pub fn arrows(game: GameKind, routes: &str) -> Result<Vec<(Square, Square)>> {
    let mut arrows = Vec::new();
    for names in routes.split_whitespace() {
        arrows.extend(route(game, names)?.windows(2).map(|leg| (leg[0], leg[1])));
    }
    Ok(arrows)
}
