//! What is said of a game at the table: players, clocks, offers and the result.

use std::time::Duration;

use damier_engine::Playable;
use damier_engine::score::UNIT;
use damier_record::tree::NodeId;
use damier_rules::{Ending, GameKind, Kind, Refusal, Rules, Side, Status};

use super::names::{self, side_id};
use super::{Lang, clean, moves, msg, reading, referee, say, small_games};
use crate::control::game::Notice;
use crate::learn::openings::Opening;
use crate::table::{Bonus, DrawOption, HelpCount, Period, Setup, Table, TimeControl, Verdict};

/// The person's name or the computer's, if the player has one.
pub fn name(lang: Lang, setup: &Setup, side: Side) -> Option<String> {
    if let Some(engine) = setup.engine.as_deref().filter(|_| setup.is_computer(side)) {
        return Some(clean(engine));
    }
    match setup.computer.filter(|computer| computer.side == side) {
        Some(computer) => Some(names::character(lang, computer.level)),
        None => setup.name(side).map(clean),
    }
}

/// The player's name, or else "White" or "Black".
pub fn player(lang: Lang, setup: &Setup, side: Side) -> String {
    name(lang, setup, side).unwrap_or_else(|| names::side(lang, side))
}

/// "Ada – Black".
pub fn players(lang: Lang, setup: &Setup) -> String {
    Side::BOTH.map(|side| player(lang, setup, side)).join(" – ")
}

/// "White to move", "Checkmate: Black wins", "Draw", with the side that it is about.
pub fn status<R: Rules>(lang: Lang, table: &Table<R>) -> (String, Option<Side>) {
    let Some(verdict) = table.verdict() else {
        let id = if table.position().status() == Status::Check {
            msg!("status-check")
        } else {
            msg!("status-to-move")
        };
        return (say!(lang, id, side = side_id(table.turn())), Some(table.turn()));
    };
    let id = match (verdict, verdict.winner()) {
        (Verdict::Rules(Ending::Checkmate, _), _) => msg!("status-checkmate"),
        (Verdict::Rules(Ending::Stalemate, _), _) => msg!("status-stalemate"),
        _ => return (result(lang, verdict), verdict.winner()),
    };
    (say!(lang, id, side = side_id(verdict.winner().unwrap_or(table.turn()))), verdict.winner())
}

/// "Black wins", or "Draw".
pub fn result(lang: Lang, verdict: Verdict) -> String {
    match verdict.winner() {
        Some(side) => say!(lang, "status-wins", side = side_id(side)),
        None => say!(lang, "status-draw"),
    }
}

/// Why the game has ended.
pub fn reason<R: Rules>(lang: Lang, table: &Table<R>, verdict: Verdict) -> String {
    let (position, small) = (table.position(), table.setup.small);
    match verdict {
        Verdict::Goal(side) => {
            let left = position.pieces().filter(|(_, piece)| piece.side != side).count();
            small.map(|small| small_games::reached(lang, small, side, left)).unwrap_or_default()
        }
        Verdict::Rules(Ending::Stalemate, _) if small.is_some() => say!(lang, "small-no-move"),
        Verdict::Rules(ending, _) => referee::ending(lang, position, ending),
        Verdict::Claimed(claim) => say!(lang, "verdict-claimed", why = referee::claim(lang, claim)),
        Verdict::Agreed => say!(lang, "verdict-agreed"),
        Verdict::Resigned(side) => say!(lang, "verdict-resigned", side = side_id(side)),
        Verdict::ResignedDraw(side) => say!(lang, "verdict-resigned-draw", side = side_id(side)),
        Verdict::Flag(side) => say!(lang, "verdict-flag", side = side_id(side)),
        Verdict::FlagDraw(side) => say!(lang, "verdict-flag-draw", side = side_id(side)),
    }
}

/// The praise for a person who has won.
pub fn cheer<R: Rules>(lang: Lang, table: &Table<R>) -> Option<String> {
    let setup = &table.setup;
    let winner = table.verdict()?.winner().filter(|&side| !setup.is_computer(side))?;
    let cheer = match setup.name(winner) {
        Some(name) => say!(lang, "win-cheer-named", name = clean(name)),
        None => say!(lang, "win-cheer"),
    };
    Some(match setup.character() {
        Some(computer) => {
            format!("{cheer} {}", say!(lang, "win-beat", level = computer.level.get()))
        }
        None => cheer,
    })
}

/// The draw that can be claimed, or the offer that stands.
pub fn draw_option<R: Rules>(lang: Lang, table: &Table<R>) -> Option<String> {
    match table.draw_option()? {
        DrawOption::Claim(claim) => {
            Some(say!(lang, "draw-claimable", why = referee::claim(lang, claim)))
        }
        DrawOption::Accept(side) => Some(say!(lang, "draw-offered", side = side_id(side))),
        DrawOption::Offer => None,
    }
}

/// That a capture is compulsory, if one is.
pub fn must_capture<R: Rules>(lang: Lang, position: &R) -> Option<String> {
    (!position.obliged().is_empty())
        .then(|| say!(lang, "play-must-capture", side = side_id(position.turn())))
}

pub fn notice<R: Rules>(lang: Lang, table: &Table<R>, notice: &Notice) -> String {
    match notice {
        Notice::NothingToUndo => say!(lang, "table-nothing-to-undo"),
        Notice::NothingToRedo => say!(lang, "table-nothing-to-redo"),
        Notice::MoveStands => say!(lang, "plain-move-stands"),
        Notice::Strict => say!(lang, "table-strict"),
        Notice::SeveralMoves => say!(lang, "table-several-moves"),
        Notice::NoSwap => say!(lang, "swap-barred"),
        Notice::SidesKept => say!(lang, "swap-kept"),
        Notice::NoClock => say!(lang, "table-no-clock"),
        Notice::NoOffer => say!(lang, "plain-no-offer"),
        Notice::NoClaim => say!(lang, "plain-no-claim", game = R::GAME.id()),
        Notice::ClaimNeedsMove => {
            let told = |mv| moves::told(lang, table.position(), mv);
            let moves = names::one_of(lang, table.claiming_moves().into_iter().map(told));
            say!(lang, "plain-claim-needs-move", moves = moves)
        }
        Notice::ComputerPlaysOn => say!(lang, "draw-computer-declines"),
        Notice::EngineWaits => say!(lang, "engine-waits"),
        Notice::Adjusting => adjusting(lang, table),
    }
}

/// The answer to "I adjust".
fn adjusting<R: Rules>(lang: Lang, table: &Table<R>) -> String {
    match table.state().touched.first() {
        Some(at) => format!(
            "{} {}",
            say!(lang, "table-too-late"),
            referee::refusal(lang, table.position(), &Refusal::TouchMove(at))
        ),
        None if table.setup.touch_move => say!(lang, "table-adjusting"),
        None => say!(lang, "table-no-touch-move"),
    }
}

/// Who has which side, now that they have been swapped.
pub fn swapped(lang: Lang, setup: &Setup) -> String {
    match Side::BOTH.map(|side| name(lang, setup, side)) {
        [Some(white), Some(black)] => say!(lang, "swap-done", white = white, black = black),
        _ => say!(lang, "swap-done-unnamed"),
    }
}

/// Who has won the drawing of lots. Players with no name are told apart by where they sit.
pub fn lots(lang: Lang, setup: &Setup, were_swapped: bool) -> String {
    match Side::BOTH.into_iter().find_map(|side| Some((side, name(lang, setup, side)?))) {
        Some(_) if setup.computer.is_some() => {
            let side = if setup.is_computer(Side::White) { Side::Black } else { Side::White };
            say!(lang, "lots-you", side = side_id(side))
        }
        Some((side, name)) => say!(lang, "lots-named", name = name, side = side_id(side)),
        None => say!(lang, "lots-unnamed", seat = if were_swapped { "right" } else { "left" }),
    }
}

/// A control in words. Periods are too long for that, and are spelled as they are typed.
pub fn time_control(lang: Lang, control: TimeControl) -> String {
    let (Period { moves, time, bonus }, _) = control.period_after(0);
    let id = match (moves, bonus) {
        (Some(_), _) => return control.to_string(),
        (None, Bonus::Delay(_)) => msg!("time-delay"),
        (None, Bonus::Increment(_)) => msg!("new-time"),
    };
    say!(lang, id, minutes = time.as_secs() / 60, seconds = bonus.time().as_secs())
}

/// How near the player to move is to more time, once that is near.
pub fn next_period<R: Rules>(lang: Lang, table: &Table<R>) -> Option<String> {
    const NEAR: usize = 5;
    let moves = table.clocks()?.period(table.turn()).1.filter(|&moves| moves <= NEAR)?;
    Some(say!(lang, "table-next-period", side = side_id(table.turn()), moves = moves))
}

/// A player's whole points in the match, and whether they have a half more. In draughts a win is two.
fn whole_points<R: Rules>(table: &Table<R>, side: Side) -> Option<(u32, bool)> {
    let halves = u32::from(table.match_score()?[side as usize]);
    Some(match R::GAME {
        GameKind::Chess => (halves / 2, halves % 2 == 1),
        GameKind::Draughts => (halves, false),
    })
}

/// A player's points in the match: `1½`.
pub fn points<R: Rules>(table: &Table<R>, side: Side) -> Option<String> {
    Some(match whole_points(table, side)? {
        (whole, false) => whole.to_string(),
        (0, true) => "½".into(),
        (whole, true) => format!("{whole}½"),
    })
}

/// "The match: Ada 1 and a half, Bob half a point."
pub fn match_score<R: Rules>(lang: Lang, table: &Table<R>) -> Option<String> {
    let [white, black] = Side::BOTH.map(|side| {
        let (whole, half) = whole_points(table, side)?;
        let points = say!(lang, "table-match-points", whole = whole, half = u8::from(half));
        Some(format!("{} {points}", player(lang, &table.setup, side)))
    });
    Some(say!(lang, "table-match", white = white?, black = black?))
}

/// "White: 2 hints, 1 undo.", for each player who has had any.
pub fn help<R: Rules>(lang: Lang, table: &Table<R>) -> Option<String> {
    let helped =
        Side::BOTH.into_iter().zip(table.help).filter(|(_, help)| help.hints > 0 || help.undos > 0);
    let line = |(side, HelpCount { hints, undos, .. })| {
        say!(lang, "table-help", side = names::side(lang, side), hints = hints, undos = undos)
    };
    Some(helped.map(line).collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
}

/// The name of the opening that the game has come through, up to a node.
pub fn opening<R: Rules>(lang: Lang, table: &Table<R>, id: NodeId) -> Option<String> {
    Opening::at(table.tree(), id).map(|opening| names::opening(lang, opening))
}

/// The name without its variation, for a beginner or unless the whole of it `fits`.
pub fn opening_line<R: Rules>(
    lang: Lang,
    table: &Table<R>,
    id: NodeId,
    fits: impl Fn(&str) -> bool,
) -> Option<String> {
    let name = opening(lang, table, id)?;
    if fits(&name) && !has_beginner(&table.setup) {
        return Some(name);
    }
    name.split([':', ',']).next().map(|family| family.trim_end().to_owned())
}

/// "Opening: Sicilian Defence.", to be said unasked once both sides have moved. There is none with
/// a beginner at the table.
pub fn opening_news<R: Rules>(lang: Lang, table: &Table<R>, id: NodeId) -> Option<String> {
    let is_wanted = table.tree().plies(id) > 1 && !has_beginner(&table.setup);
    let name = opening(lang, table, id).filter(|_| is_wanted)?;
    Some(say!(lang, "plain-opening", name = name))
}

/// Whether a player has the coach, or plays one of the first levels or a small game.
fn has_beginner(setup: &Setup) -> bool {
    const LAST_GENTLE_LEVEL: u8 = 3;
    let built_in = setup.computer.filter(|_| setup.engine.is_none());
    setup.small.is_some()
        || built_in.is_some_and(|computer| computer.level.get() <= LAST_GENTLE_LEVEL)
        || Side::BOTH.into_iter().any(|side| setup.is_coached(side))
}

/// "+3 points", for the side that has more on the board.
pub fn lead<R: Playable>(lang: Lang, position: &R, side: Side) -> Option<String> {
    points_ahead(position, side).map(|points| say!(lang, "table-lead", points = points))
}

fn points_ahead<R: Playable>(position: &R, side: Side) -> Option<usize> {
    let lead = if position.turn() == side { position.material() } else { -position.material() };
    usize::try_from(lead / UNIT).ok().filter(|&points| points > 0)
}

/// What each side has taken, and then who leads.
pub fn taken<R: Playable>(lang: Lang, table: &Table<R>) -> Vec<String> {
    let group = |same: &[Kind]| match same.len() {
        1 => names::a(lang, same[0]),
        count => format!("{count} {}", reading::pieces(lang, same[0], count)),
    };
    let taken = Side::BOTH.map(|side| match table.taken_by(side) {
        kinds if kinds.is_empty() => say!(lang, "table-taken-nothing", side = side_id(side)),
        kinds => {
            let pieces = names::all_of(lang, kinds.chunk_by(Kind::eq).map(group));
            say!(lang, "table-taken", side = side_id(side), pieces = pieces)
        }
    });
    let lead = Side::BOTH.into_iter().find_map(|side| {
        let points = points_ahead(table.position(), side)?;
        Some(say!(lang, "table-leads", side = side_id(side), points = points))
    });
    taken.into_iter().chain([lead.unwrap_or_else(|| say!(lang, "table-level"))]).collect()
}

/// Which earlier position is on show.
pub fn looking<R: Rules>(lang: Lang, table: &Table<R>, id: NodeId) -> String {
    match table.tree().last_move(id) {
        Some((before, mv)) => {
            let mv = moves::told(lang, before, mv);
            say!(lang, "table-looking", number = before.move_number(), mv = mv)
        }
        None => say!(lang, "table-looking-start"),
    }
}

/// A clock's face: `1:20:00`, `4:51`, and tenths under ten seconds.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds {
        ..10 => format!("0:{seconds:02}.{}", time.subsec_millis() / 100),
        10..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// How long until the face of a running clock that shows `time` changes.
pub fn until_clock_changes(time: Duration) -> Duration {
    let unit = if time.as_secs() < 10 { 100 } else { 1000 };
    Duration::from_millis(u64::from(time.subsec_millis()) % unit + 1)
}
