//! The board's layout in words: its lines, and a square's place, colour and neighbours. Directions
//! are always those of White, whose side is the bottom.

use damier_rules::{GameKind, Rules, Square};

use super::reading::occupants;
use super::{Lang, capitalised, msg, names, say, sentences};

/// The steps to a square's neighbours, as files and ranks, clockwise from the top.
const AROUND: [(i8, i8); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// The square so many files and ranks away, if a piece can stand there.
pub(super) fn beside(game: GameKind, at: Square, (files, ranks): (i8, i8)) -> Option<Square> {
    let square =
        Square::new(at.file().checked_add_signed(files)?, at.rank().checked_add_signed(ranks)?);
    square.filter(|&at| game.is_playable(at))
}

/// "Rank 1: white rook on a1, white king on e1." In draughts it says which squares those are.
pub fn rank<R: Rules>(lang: Lang, position: &R, rank: u8) -> String {
    let squares: Vec<_> = R::GAME.squares().iter().filter(|at| at.rank() == rank).collect();
    let [first, last] = ends(R::GAME, &squares);
    let (game, pieces) = (R::GAME.id(), occupants(lang, position, squares));
    say!(
        lang,
        "board-rank",
        game = game,
        rank = rank + 1,
        first = first,
        last = last,
        pieces = pieces
    )
}

/// "File e: white king on e1, white pawn on e2." In draughts it says which squares those are.
pub fn file<R: Rules>(lang: Lang, position: &R, file: u8) -> String {
    let squares: Vec<_> = R::GAME.squares().iter().filter(|at| at.file() == file).collect();
    say!(
        lang,
        "board-file",
        game = R::GAME.id(),
        letter = char::from(b'a' + file).to_string(),
        number = file + 1,
        squares = names::all_of(lang, squares.iter().map(|&at| R::GAME.square_name(at))),
        pieces = occupants(lang, position, squares),
    )
}

/// Each diagonal through a square, from the bottom, or only the one that it shares with `other`.
pub fn diagonals<R: Rules>(
    lang: Lang,
    position: &R,
    at: Square,
    other: Option<Square>,
) -> Vec<String> {
    let size = R::GAME.size().cast_signed();
    let lines = [1, -1].into_iter().filter_map(|files| {
        let line: Vec<_> =
            (-size..size).filter_map(|n| beside(R::GAME, at, (n * files, n))).collect();
        let is_wanted = line.len() > 1 && other.is_none_or(|other| line.contains(&other));
        let squares = names::all_of(lang, line.iter().map(|&at| R::GAME.square_name(at)));
        let (way, pieces) = (direction(lang, (files, 1)), occupants(lang, position, line));
        is_wanted
            .then(|| say!(lang, "board-diagonal", way = way, squares = squares, pieces = pieces))
    });
    match (lines.collect::<Vec<_>>(), other) {
        (none, Some(other)) if none.is_empty() => {
            let [first, last] = ends(R::GAME, &[at, other]);
            vec![say!(lang, "board-no-diagonal", first = first, last = last)]
        }
        (lines, _) => lines,
    }
}

/// "Up: e5, empty. Up and right: f5, black pawn.", all round a square.
pub fn neighbours<R: Rules>(lang: Lang, position: &R, at: Square) -> String {
    sentences(AROUND.map(|step| {
        let next = beside(R::GAME, at, step)?;
        let piece = position.piece_at(next).map(|piece| names::piece(lang, piece));
        Some(say!(
            lang,
            "board-neighbour",
            way = capitalised(&direction(lang, step)),
            square = R::GAME.square_name(next),
            piece = piece.unwrap_or_else(|| say!(lang, "board-empty")),
        ))
    }))
}

/// "e4 is a light square.", and where it is.
pub fn colour(lang: Lang, game: GameKind, at: Square) -> String {
    let id = if at.is_dark() { msg!("board-dark") } else { msg!("board-light") };
    say!(lang, id, square = game.square_name(at), place = place(lang, game, at))
}

/// "on the fifth file from the left, and the fourth rank": where a square is, without its name.
pub(super) fn place(lang: Lang, game: GameKind, at: Square) -> String {
    let (across, along) = match game {
        GameKind::Chess => (at.file() + 1, at.rank() + 1),
        GameKind::Draughts => (at.file() / 2 + 1, game.size() - at.rank()),
    };
    let [across, along] =
        [across, along].map(|number| say!(lang, "board-ordinal", number = number));
    say!(lang, "board-place", game = game.id(), across = across, along = along)
}

/// "two squares up and one square right": how to get from one square to another.
pub(super) fn way(lang: Lang, from: Square, to: Square) -> String {
    let files = to.file().cast_signed() - from.file().cast_signed();
    let ranks = to.rank().cast_signed() - from.rank().cast_signed();
    let leg = |step @ (files, ranks): (i8, i8)| {
        let count = files.unsigned_abs().max(ranks.unsigned_abs());
        let id = if files * ranks == 0 { msg!("board-straight") } else { msg!("board-slanting") };
        (count > 0).then(|| say!(lang, id, count = count, way = direction(lang, step)))
    };
    let legs = if files.abs() == ranks.abs() {
        vec![(files, ranks)]
    } else {
        vec![(0, ranks), (files, 0)]
    };
    names::all_of(lang, legs.into_iter().filter_map(leg))
}

/// "up and right".
fn direction(lang: Lang, (files, ranks): (i8, i8)) -> String {
    let along = (ranks != 0).then_some(if ranks > 0 { "up" } else { "down" });
    let across = (files != 0).then_some(if files > 0 { "right" } else { "left" });
    let way = along.into_iter().chain(across).collect::<Vec<_>>().join("-");
    say!(lang, "board-direction", way = way)
}

/// The names of the first and the last of some squares.
fn ends(game: GameKind, squares: &[Square]) -> [String; 2] {
    [squares.first(), squares.last()]
        .map(|at| at.map(|&at| game.square_name(at)).unwrap_or_default())
}
