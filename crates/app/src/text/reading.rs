//! The board and the game read aloud, for line mode.

use std::time::{Duration, Instant};

use damier_record::Outcome;
use damier_rules::{Game, Kind, Rules, Side, Square, Squares};

use super::names::{self, kind_id, side_id};
use super::{Lang, capitalised, moves, msg, referee, say, sentences, small_games, table};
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

/// Whose turn it is, or the result, with the player's name.
pub fn status<R: Rules>(lang: Lang, table: &Table<R>) -> String {
    let (status, side) = table::status(lang, table);
    match side.and_then(|side| table::name(lang, &table.setup, side)) {
        Some(name) => format!("{status} ({name})."),
        None => format!("{status}."),
    }
}

/// What the referee has to say of the game as it stands, short of its clocks and its [`status`].
/// The computer needs to be told nothing, so on its turn there is only the check.
pub fn standing<R: Rules>(lang: Lang, table: &Table<R>) -> Vec<String> {
    let position = table.position();
    if let Some(verdict) = table.verdict() {
        let words = [Some(table::reason(lang, table, verdict)), table::cheer(lang, table)];
        return words.into_iter().flatten().collect();
    } else if table.computer_to_move().is_some() {
        let check = position.check().map(|_| say!(lang, "plain-check"));
        return check.into_iter().chain(table::draw_option(lang, table)).collect();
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
        table.is_paused().then(|| say!(lang, "table-paused")),
    ];
    sentences.into_iter().flatten().collect()
}

pub fn clocks<R: Rules>(lang: Lang, table: &Table<R>, now: Instant) -> Option<String> {
    let clocks = table.clocks()?;
    let [white, black] = Side::BOTH.map(|side| time(lang, clocks.left(side, now)));
    Some(say!(lang, "plain-clocks", white = white, black = black))
}

/// "White wins", or "Draw", unless a record has no result.
pub fn outcome(lang: Lang, outcome: Outcome) -> Option<String> {
    match outcome {
        Outcome::Unknown => None,
        Outcome::Win(side) => Some(say!(lang, "status-wins", side = side_id(side))),
        Outcome::Draw => Some(say!(lang, "status-draw")),
    }
}

/// "4 minutes 51 seconds". A voice would take `4:51` for the time of day.
pub fn time(lang: Lang, time: Duration) -> String {
    let all = time.as_secs();
    let parts = [
        (msg!("plain-hours"), all / 3600),
        (msg!("plain-minutes"), all / 60 % 60),
        (msg!("plain-seconds"), all % 60),
    ];
    let told = parts.map(|(id, count)| (count > 0).then(|| say!(lang, id, count = count)));
    if all == 0 { say!(lang, "plain-seconds", count = 0) } else { sentences(told) }
}

/// "knight", or "knights".
pub fn pieces(lang: Lang, kind: Kind, count: usize) -> String {
    say!(lang, "plain-pieces", piece = names::kind(lang, kind), kind = kind_id(kind), count = count)
}

/// The pieces, in as few words as will do.
pub fn position<R: Rules>(lang: Lang, position: &R) -> Vec<String> {
    if position.pieces().eq(R::default().pieces()) {
        return vec![say!(lang, "plain-usual-start")];
    }
    let is_there = |&side: &Side| position.pieces().any(|(_, piece)| piece.side == side);
    Side::BOTH.into_iter().filter(is_there).map(|it| side(lang, position, it, None)).collect()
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
        let list = runs(lang, &names::squares(R::GAME, squares));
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

/// "1 to 17, 19 and 20": the names of squares, with a run of numbers told by its ends.
fn runs(lang: Lang, names: &[String]) -> String {
    let number = |name: &String| name.parse::<u8>().ok();
    let runs = names.chunk_by(|a, b| number(a).is_some_and(|it| Some(it + 1) == number(b)));
    let told = runs.flat_map(|run| match run {
        [first, _, _, .., last] => vec![say!(lang, "plain-run", first = first, last = last)],
        _ => run.to_vec(),
    });
    names::all_of(lang, told)
}

/// "white rook on a1, white king on e1": what stands on some squares, in their order.
pub(super) fn occupants<R: Rules>(
    lang: Lang,
    position: &R,
    squares: impl IntoIterator<Item = Square>,
) -> String {
    let pieces = squares.into_iter().filter_map(|at| {
        let piece = names::piece(lang, position.piece_at(at)?);
        Some(say!(lang, "piece-on", piece = piece, square = R::GAME.square_name(at)))
    });
    or_nothing(lang, pieces.collect(), ", ")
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
    let mut wanted: Vec<_> = wanted.map(|&mv| (*position, mv)).collect();
    let order = names::in_order(R::GAME, R::GAME.squares());
    let place = |at| order.iter().position(|&other| other == at);
    wanted.sort_by_key(|&(_, mv)| <[Square; 2]>::from(R::ends(mv)).map(place));
    say!(lang, "plain-moves", count = wanted.len(), moves = moves::list(lang, wanted.clone()))
}

/// The moves of a game, a line for each move number.
pub fn history<R: Rules>(lang: Lang, game: &Game<R>) -> String {
    let mut sheet = String::new();
    for (before, &mv) in game.positions().iter().zip(game.moves()) {
        if sheet.is_empty() || before.turn() == Side::White {
            sheet +=
                &format!("\n{}", say!(lang, "plain-move-number", number = before.move_number()));
        }
        let told = moves::told(lang, before, mv);
        sheet +=
            &format!(" {}", say!(lang, "plain-side", side = side_id(before.turn()), pieces = told));
    }
    sheet.strip_prefix('\n').map_or_else(|| say!(lang, "plain-no-history"), String::from)
}

fn or_nothing(lang: Lang, items: Vec<String>, joint: &str) -> String {
    if items.is_empty() { say!(lang, "plain-nothing") } else { items.join(joint) }
}
