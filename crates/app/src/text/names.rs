//! The names of games, sides, pieces and squares, and lists of them.

use damier_engine::Level;
use damier_rules::{GameKind, Kind, Piece, Rules, Side, Square, Squares};

use super::{Lang, Msg, look_up, msg, say};
use crate::learn::openings::Opening;

/// The word by which the language files select a kind of piece.
pub fn kind_id(kind: Kind) -> &'static str {
    match kind {
        Kind::Pawn => "pawn",
        Kind::Knight => "knight",
        Kind::Bishop => "bishop",
        Kind::Rook => "rook",
        Kind::Queen => "queen",
        Kind::King => "king",
        Kind::Man => "man",
        Kind::FlyingKing => "flying-king",
    }
}

/// The word by which the language files select a side.
pub fn side_id(side: Side) -> &'static str {
    side.pick("white", "black")
}

/// "Chess".
pub fn game(lang: Lang, game: GameKind) -> String {
    say!(lang, "game-name", game = game.id())
}

/// "White", « Blancs »: a label, with no article.
pub fn side(lang: Lang, side: Side) -> String {
    say!(lang, "side-name", side = side_id(side))
}

/// "knight".
pub fn kind(lang: Lang, kind: Kind) -> String {
    say!(lang, "piece-name", kind = kind_id(kind))
}

/// `m` or `f`, for the words that agree with a piece.
pub fn gender(lang: Lang, kind: Kind) -> String {
    say!(lang, "piece-gender", kind = kind_id(kind))
}

/// "white knight".
pub fn piece(lang: Lang, piece: Piece) -> String {
    let (name, gender) = (kind(lang, piece.kind), gender(lang, piece.kind));
    say!(lang, "piece-coloured", piece = name, gender = gender, side = side_id(piece.side))
}

/// "the knight".
pub fn the(lang: Lang, piece: Kind) -> String {
    say!(lang, "piece-the", piece = kind(lang, piece), gender = gender(lang, piece))
}

/// "a knight".
pub fn a(lang: Lang, piece: Kind) -> String {
    say!(lang, "piece-a", piece = kind(lang, piece), gender = gender(lang, piece))
}

/// "the knight on c6".
pub fn placed(lang: Lang, game: GameKind, piece: Kind, at: Square) -> String {
    say!(lang, "piece-on", piece = the(lang, piece), square = game.square_name(at))
}

/// The same for what stands in a position, or the square alone if it is empty.
pub fn piece_on<R: Rules>(lang: Lang, position: &R, at: Square) -> String {
    match position.piece_at(at) {
        Some(piece) => placed(lang, R::GAME, piece.kind, at),
        None => R::GAME.square_name(at),
    }
}

/// The gender of the piece on a square.
pub fn gender_on<R: Rules>(lang: Lang, position: &R, at: Square) -> String {
    gender(lang, position.piece_at(at).map_or(Kind::Pawn, |piece| piece.kind))
}

/// "the rook on e8 and the bishop on b5".
pub fn pieces_on<R: Rules>(lang: Lang, position: &R, set: Squares) -> String {
    all_of(lang, in_order(R::GAME, set).into_iter().map(|at| piece_on(lang, position, at)))
}

/// The squares in the order of their names: by file in chess, by number in draughts.
pub fn in_order(game: GameKind, set: Squares) -> Vec<Square> {
    let mut squares: Vec<Square> = set.iter().collect();
    squares.sort_by_key(|at| match game {
        GameKind::Chess => (at.file(), at.rank()),
        GameKind::Draughts => (game.size() - at.rank(), at.file()),
    });
    squares
}

/// The names of the squares, in order.
pub fn squares(game: GameKind, set: Squares) -> Vec<String> {
    in_order(game, set).into_iter().map(|at| game.square_name(at)).collect()
}

/// A capture with every landing: "28x19x10".
pub fn route(game: GameKind, squares: &[Square]) -> String {
    squares.iter().map(|&at| game.square_name(at)).collect::<Vec<_>>().join("x")
}

/// "a, b and c".
pub fn all_of(lang: Lang, items: impl IntoIterator<Item = String>) -> String {
    list(lang, msg!("list-and"), items.into_iter().collect())
}

/// "a, b or c".
pub fn one_of(lang: Lang, items: impl IntoIterator<Item = String>) -> String {
    list(lang, msg!("list-or"), items.into_iter().collect())
}

fn list(lang: Lang, id: Msg, mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { say!(lang, id, first = items.join(", "), last = last) }
}

pub fn opening(lang: Lang, opening: Opening) -> String {
    look_up!(lang, format!("opening-{}", opening.id))
}

/// "Pip the chick".
pub fn character(lang: Lang, level: Level) -> String {
    say!(lang, "character", level = level.get())
}
