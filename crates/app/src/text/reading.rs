//! The board and the game read aloud, for line mode.

use std::time::Instant;

use damier_record::tree::Ply;
use damier_rules::{Game, Kind, Rules, Side, Square, Squares};

use super::names::{self, kind_id, side_id};
use super::{Lang, capitalised, msg, referee, say, small_games, table};
use crate::table::{DrawOption, Table};

pub fn greeting<R: Rules>(lang: Lang, table: &Table<R>) -> String {
    let players = Side::BOTH.into_iter().filter_map(|side| {
        let name = table::name(lang, &table.setup, side)?;
        Some(say!(lang, "plain-side", side = side_id(side), pieces = name) + " ")
    });
    let goal = table.setup.small.map(|small| small_games::goal(lang, small) + " ");
    let players: String = goal.into_iter().chain(players).collect();
    let game = small_games::title_or_game(lang, R::GAME, table.setup.small);
    say!(lang, "plain-greeting", game = game, players = players)
}

/// All that the referee has to say of the game as it stands, ending with whose turn it is or the result.
pub fn standing<R: Rules>(lang: Lang, table: &Table<R>, now: Instant) -> Vec<String> {
    let position = table.position();
    let (status, side) = table::status(lang, table);
    let status = match side.and_then(|side| table::name(lang, &table.setup, side)) {
        Some(name) => format!("{status} ({name})."),
        None => format!("{status}."),
    };
    if let Some(verdict) = table.verdict() {
        let words =
            [Some(table::reason(lang, table, verdict)), table::cheer(lang, table), Some(status)];
        return words.into_iter().flatten().collect();
    }
    let how = |option| {
        if let DrawOption::Claim(_) = option {
            msg!("plain-how-to-claim")
        } else {
            msg!("plain-how-to-accept")
        }
    };
    let sentences = [
        referee::check(lang, position),
        table::must_capture(lang, position),
        table::draw_option(lang, table)
            .zip(table.draw_option())
            .map(|(news, option)| format!("{news} {}", say!(lang, how(option)))),
        table.running_count().map(|count| referee::count(lang, count)),
        clocks(lang, table, now),
        table.is_paused().then(|| say!(lang, "table-paused")),
        Some(status),
    ];
    sentences.into_iter().flatten().collect()
}

pub fn clocks<R: Rules>(lang: Lang, table: &Table<R>, now: Instant) -> Option<String> {
    let clocks = table.clocks()?;
    let [white, black] = Side::BOTH.map(|side| table::clock(clocks.left(side, now)));
    Some(say!(lang, "plain-clocks", white = white, black = black))
}

/// "knight", or "knights".
pub fn pieces(lang: Lang, kind: Kind, count: usize) -> String {
    say!(lang, "plain-pieces", piece = names::kind(lang, kind), kind = kind_id(kind), count = count)
}

/// "White: king on e1; rooks on a1 and h1.", or `only` the pieces of one kind.
pub fn side<R: Rules>(lang: Lang, position: &R, side: Side, only: Option<Kind>) -> String {
    let kinds = R::GAME.kinds().iter().rev().filter(|&&kind| only.is_none_or(|only| only == kind));
    let groups = kinds.filter_map(|kind| {
        let squares: Squares = position
            .pieces()
            .filter(|&(_, piece)| piece == kind.of(side))
            .map(|(at, _)| at)
            .collect();
        let list = names::all_of(lang, names::squares(R::GAME, squares));
        let pieces = pieces(lang, *kind, squares.len());
        (!squares.is_empty()).then(|| say!(lang, "plain-group", pieces = pieces, squares = list))
    });
    say!(
        lang,
        "plain-side",
        side = side_id(side),
        pieces = or_nothing(lang, groups.collect(), &say!(lang, "ways-joint"))
    )
}

/// "Rank 1: white rook on a1, white king on e1."
pub fn rank<R: Rules>(lang: Lang, position: &R, rank: u8) -> String {
    let pieces = position.pieces().filter(|(at, _)| at.rank() == rank);
    let pieces = pieces.map(|(at, piece)| {
        say!(lang, "piece-on", piece = names::piece(lang, piece), square = R::GAME.square_name(at))
    });
    say!(lang, "plain-rank", rank = rank + 1, pieces = or_nothing(lang, pieces.collect(), ", "))
}

/// What is on a square.
pub fn square<R: Rules>(lang: Lang, position: &R, at: Square) -> String {
    let square = R::GAME.square_name(at);
    match position.piece_at(at) {
        Some(piece) => {
            capitalised(&say!(lang, "piece-on", piece = names::piece(lang, piece), square = square))
                + "."
        }
        None => say!(lang, "refused-empty-square", square = square),
    }
}

/// The `legal` moves, or those of them that start on `from`.
pub fn moves<R: Rules>(
    lang: Lang,
    position: &R,
    legal: &[R::Move],
    from: Option<Square>,
) -> String {
    let wanted = legal.iter().filter(|&&mv| from.is_none_or(|from| R::ends(mv).0 == from));
    let mut moves: Vec<String> =
        wanted.map(|&mv| position.write_move(mv, lang.letters())).collect();
    moves.sort();
    say!(lang, "plain-moves", count = moves.len(), moves = moves.join(", "))
}

/// The score sheet, a line for each move number.
pub fn history<R: Rules>(lang: Lang, game: &Game<R>) -> String {
    let mut sheet = String::new();
    for (before, &mv) in game.positions().iter().zip(game.moves()) {
        if sheet.is_empty() || before.turn() == Side::White {
            sheet += &format!("\n{}", Ply::of(before));
        }
        sheet += &format!(" {}", before.write_move(mv, lang.letters()));
    }
    sheet.strip_prefix('\n').map_or_else(|| say!(lang, "plain-no-history"), String::from)
}

fn or_nothing(lang: Lang, items: Vec<String>, joint: &str) -> String {
    if items.is_empty() { say!(lang, "plain-nothing") } else { items.join(joint) }
}
