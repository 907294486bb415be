//! What lets a test of either game read like the rulebook.

use damier_rules::{Entry, Game, GameKind, HouseRules, Letters, Refusal, Rules, Square, Squares};

/// The square named `e4` or `28`.
pub fn at(name: &str) -> Square {
    GameKind::BOTH.iter().find_map(|game| game.square(name)).expect("the name of a square")
}

/// The named squares, in order.
pub fn path(names: &str) -> Vec<Square> {
    names.split_whitespace().map(at).collect()
}

pub fn set(names: &str) -> Squares {
    path(names).into_iter().collect()
}

#[track_caller]
pub fn legal<R: Rules>(position: &R, text: &str) -> R::Move {
    let reading = position.read_move(text, Letters::English);
    reading.unwrap_or_else(|refusal| panic!("{text} in {position}: {refusal:?}"))
}

#[track_caller]
pub fn refusal<R: Rules>(position: &R, text: &str) -> Refusal {
    position.read_move(text, Letters::English).expect_err(text)
}

/// Asserts that `text` is refused for `reason`, which has this rule id and shows these squares.
#[track_caller]
pub fn assert_refused<R: Rules>(
    position: &R,
    text: &str,
    reason: impl Into<Refusal>,
    (id, shown): (&str, &str),
) {
    let refusal = refusal(position, text);
    assert_eq!(refusal, reason.into());
    assert_eq!((refusal.id(), refusal.squares()), (id, set(shown)));
}

/// The move that a text is read as, written out, or else the id of the rule that it breaks.
pub fn reading<R: Rules>(position: &R, text: &str, letters: Letters) -> String {
    let reading = position.read_move(text, letters);
    reading.map_or_else(|refusal| refusal.id().into(), |mv| position.write_move(mv, letters))
}

/// The answer to pointing at the named squares.
pub fn point<R: Rules>(position: &R, names: &str) -> Entry<R::Move> {
    position.enter(&path(names))
}

#[track_caller]
pub fn play<R: Rules>(game: &mut Game<R>, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(legal(game.position(), text)).expect("a move that was just read");
    }
}

#[track_caller]
pub fn game<R: Rules>(start: R, moves: &str) -> Game<R> {
    let mut game = Game::new(start, HouseRules::default());
    play(&mut game, moves);
    game
}

#[track_caller]
pub fn after<R: Rules>(start: R, moves: &str) -> R {
    *game(start, moves).position()
}

/// Where the piece on the named square may go.
pub fn reach<R: Rules>(position: &R, name: &str) -> Squares {
    let moves = position.moves();
    moves
        .iter()
        .map(|&mv| R::ends(mv))
        .filter(|ends| ends.0 == at(name))
        .map(|ends| ends.1)
        .collect()
}

/// Every legal move, written out and sorted.
pub fn moves<R: Rules>(position: &R) -> Vec<String> {
    let write = |&mv| position.write_move(mv, Letters::English);
    let mut moves: Vec<String> = position.moves().iter().map(write).collect();
    moves.sort();
    moves
}
