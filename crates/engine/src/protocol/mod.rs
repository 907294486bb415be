//! The words of UCI and of the Hub protocol, which Damier both speaks and listens to.

pub mod hub;
pub mod uci;

use damier_rules::{Game, HouseRules, Letters, Rules};

/// The legal move that `text` stands for, in either protocol.
pub fn read_move<R: Rules>(position: &R, text: &str) -> Option<R::Move> {
    position.read_move(text, Letters::English).ok()
}

/// The moves that follow one another from `position`, as far as they are legal.
pub fn read_line<'a, R: Rules>(
    position: &R,
    words: impl IntoIterator<Item = &'a str>,
) -> Vec<R::Move> {
    let next = |position: &mut R, word| {
        let mv = read_move(position, word)?;
        *position = position.after(mv);
        Some(mv)
    };
    words.into_iter().scan(*position, next).collect()
}

/// A game from its start and its moves, or the first word that is no legal move.
pub fn read_game<'a, R: Rules>(
    start: R,
    words: impl IntoIterator<Item = &'a str>,
) -> Result<Game<R>, &'a str> {
    let mut game = Game::new(start, HouseRules::default());
    for word in words {
        game.play_text(word, Letters::English).map_err(|_| word)?;
    }
    Ok(game)
}

/// The moves that follow one another from `position`, each as `write` spells it.
pub fn write_line<R: Rules>(
    position: &R,
    moves: impl IntoIterator<Item = R::Move>,
    write: impl Fn(&R, R::Move) -> String,
) -> Vec<String> {
    let next = |position: &mut R, mv| {
        let word = write(position, mv);
        *position = position.after(mv);
        Some(word)
    };
    moves.into_iter().scan(*position, next).collect()
}

/// A position and the moves played since, enough of them for every rule of repetition.
fn history<R: Rules>(game: &Game<R>, write: impl Fn(&R, R::Move) -> String) -> (R, String) {
    const PLIES: usize = 600;
    let first = game.moves().len().saturating_sub(PLIES);
    let start = game.positions()[first];
    (start, write_line(&start, game.moves()[first..].iter().copied(), write).join(" "))
}
