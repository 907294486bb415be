//! A table as a record: the standard tags, `[%clk]` comments, and a few tags of Damier's own.

use std::time::Duration;

use damier_engine::{Level, SmallGame};
use damier_record::tree::{NodeId, Tree};
use damier_record::{Outcome, Record, SMALL_GAME, Tags};
use damier_rules::{Game, GameKind, Rules, Side};

use super::{Unusable, takeback};
use crate::table::{
    Clocks, HelpCount, Opponent, PersonId, Setup, Table, TableState, TimeControl, Touched, Verdict,
};

/// The tag that holds the format's version.
pub(super) const FORMAT: &str = "DamierFormat";
const VERSION: &str = "1";

pub(super) const NAMES: [&str; 2] = ["White", "Black"];
const IDS: [&str; 2] = ["DamierWhite", "DamierBlack"];
const SIDES: [&str; 2] = ["white", "black"];
const CONTROL: &str = "TimeControl";
const CONTROLS: [&str; 2] = ["TimeControlWhite", "TimeControlBlack"];
/// What earlier releases called them.
const OLD_CONTROLS: [&str; 2] = ["WhiteTimeControl", "BlackTimeControl"];
const TIMES_LEFT: [&str; 2] = ["WhiteTimeLeft", "BlackTimeLeft"];
const COACHES: [&str; 2] = ["WhiteCoach", "BlackCoach"];
const HINTS: [&str; 2] = ["WhiteHints", "BlackHints"];
const UNDOS: [&str; 2] = ["WhiteUndos", "BlackUndos"];
const WARNINGS: [&str; 2] = ["WhiteWarnings", "BlackWarnings"];
const UNRATED: &str = "Unrated";
const SWAPPED: &str = "SidesSwapped";
const FAIR: &str = "FairOdds";
/// The plies at which a hint was given, from 0.
const HINTED: &str = "DamierHinted";
pub(super) const STRICT: &str = "Strict";
/// The half points of White and of Black in the games before this one.
const MATCH: &str = "DamierMatch";

/// The tags that are carried from one save to the next as they are.
const KEPT: [&str; 7] = ["Event", "Site", "Date", "Round", "Time", GAME, SEQUEL];
/// What every file of one game has in common, and how often it has gone on in a new one.
pub(super) const GAME: &str = "DamierGame";
pub(super) const SEQUEL: &str = "DamierSequel";
pub(super) const PLIES: &str = "PlyCount";
/// How many plies at the end of the main line have been taken back.
pub(super) const UNDONE: &str = "Undone";
const ENGINE: &str = "ComputerEngine";
const CHECK: &str = "DamierCheck";

/// Refuses a format that this version does not know. A record from elsewhere names none.
pub(super) fn check_version(tags: &Tags) -> Result<(), Unusable> {
    match tags.get(FORMAT) {
        None | Some(VERSION) => Ok(()),
        Some(other) if other.parse::<u32>().is_ok_and(|version| version > 1) => {
            Err(Unusable::Newer(other.into()))
        }
        Some(_) => Err(Unusable::Tag(FORMAT)),
    }
}

/// Whether a file holds exactly what Damier wrote, so that replacing it loses nothing. `record` and
/// `table` are what was read from its `bytes`.
pub(super) fn is_untouched<R: Rules>(bytes: &[u8], record: &Record<R>, table: &Table<R>) -> bool {
    let Ok(text) = str::from_utf8(bytes) else { return false };
    if let Some(check) = record.tags.get(CHECK) {
        return checksum(&text.replacen(&check_tag(check), "", 1)) == check;
    }
    // The first release wrote no checksum, and neither a variation nor a note.
    let tree = table.tree();
    let signs = |text: &str| text.split_whitespace().collect::<String>();
    let is_bare = |id| tree.notes(id).is_empty() && !tree.opens_variation(id);
    let mut modern = record.clone();
    modernise(&mut modern);
    // Renaming a tag moves it, so lines are compared in sorted order.
    let lines = |record: Record<R>| {
        let mut lines: Vec<_> = record.to_string().lines().map(String::from).collect();
        lines.sort();
        lines
    };
    is_bare(NodeId::ROOT)
        && tree.moves().all(is_bare)
        && signs(text) == signs(&record.to_string())
        && lines(modern) == lines(to_record(table, &record.tags))
}

/// Rewrites the tags and undone moves of an earlier release's save in today's form, which other
/// programs read correctly, and says whether it has changed. Any other record stays as it is.
pub fn modernise<R: Rules>(record: &mut Record<R>) -> bool {
    if record.tags.get(FORMAT) != Some(VERSION) {
        return false;
    }
    let mut is_respelled = false;
    for (old, name) in OLD_CONTROLS.into_iter().zip(CONTROLS).chain([(CONTROL, CONTROL)]) {
        let Some(value) = record.tags.get(old) else { continue };
        let tag = TimeControl::from_tag(value).map_or(value.into(), TimeControl::tag);
        is_respelled |= old != name || tag != value;
        record.tags.retain(|other| other != old || old == name);
        record.tags.set(name, &tag);
    }
    let has_changed = takeback::set_aside(record) || is_respelled;
    if has_changed {
        record.tags.retain(|name| name != CHECK);
    }
    has_changed
}

/// Drops the tags of a save that mean nothing to a reader. `table` is what they describe, if they
/// make sense. A tag of the user's stays, even under a name that a save could have used.
pub(super) fn drop_own_tags<R: Rules>(tags: &mut Tags, table: Option<&Table<R>>) {
    let bookkeeping = [FORMAT, GAME, SEQUEL, CHECK, MATCH, HINTED, UNDONE, takeback::TAKEN_BACK];
    let mut own =
        [&bookkeeping[..], &IDS, &TIMES_LEFT, &["TouchMove", "Touched", "TouchedEnemy"]].concat();
    own.extend(["ComputerSide", "ComputerLevel", "ComputerSeed", ENGINE, "DrawOffer"]);
    own.extend(
        COACHES.into_iter().chain([UNRATED, FAIR]).filter(|name| tags.get(name) == Some("on")),
    );
    let ending = table.and_then(Table::verdict).map(Verdict::id);
    own.extend((tags.get("Ending") == ending).then_some("Ending"));
    tags.retain(|name| !own.contains(&name));
}

/// FNV-1a, to detect edits. Every release must compute the same value.
fn checksum(text: &str) -> String {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, mix))
}

fn check_tag(value: &str) -> String {
    format!("[{CHECK} \"{value}\"]\n")
}

/// The text of a table's save. `earlier` are the tags of the one that it replaces.
pub fn write<R: Rules>(table: &Table<R>, earlier: &Tags) -> String {
    let mut text = to_record(table, earlier).to_string();
    let end_of_tags = text.find("\n\n").map_or(0, |at| at + 1);
    text.insert_str(end_of_tags, &check_tag(&checksum(&text)));
    text
}

pub(super) fn to_record<R: Rules>(table: &Table<R>, earlier: &Tags) -> Record<R> {
    let mut record = with_undone(table, earlier);
    takeback::set_aside(&mut record);
    record
}

/// A table as a record whose main line goes on through the undone moves.
pub(super) fn with_undone<R: Rules>(table: &Table<R>, earlier: &Tags) -> Record<R> {
    let (setup, state, clocks) = (&table.setup, table.state(), table.clocks());
    let mut record = Record::from_tree(table.tree().clone(), table.game().house());
    let plies = table.tree().main_line().count();
    for (ply, id) in table.tree().main_line().enumerate() {
        if let Some(time) = clocks.and_then(|clocks| clocks.after_move(ply)) {
            record.tree.notes_mut(id).comments.insert(0, format!("[%clk {}]", write_time(time)));
        }
    }
    record.outcome = state
        .verdict
        .map_or(Outcome::Unknown, |verdict| verdict.winner().map_or(Outcome::Draw, Outcome::Win));

    let mut set =
        |name: &str, value: Option<String>| value.map(|value| record.tags.set(name, &value));
    let switch = |is_on: bool| is_on.then(|| "on".to_owned());
    for name in KEPT {
        set(name, earlier.get(name).map(String::from));
    }
    set(FORMAT, Some(VERSION.into()));
    set(PLIES, Some(plies.to_string()));
    let undone = plies - table.game().moves().len();
    set(UNDONE, (undone > 0).then(|| undone.to_string()));
    let shared = setup.time.filter(|[white, black]| white == black);
    set(CONTROL, setup.time.map(|_| shared.map_or("?".into(), |[both, _]| both.tag())));
    for (n, side) in Side::BOTH.into_iter().enumerate() {
        let computer = setup.computer.filter(|computer| computer.side == side);
        let name = computer.map(|computer| {
            setup.engine.clone().unwrap_or_else(|| format!("Damier level {}", computer.level))
        });
        set(NAMES[n], Some(name.unwrap_or_else(|| setup.name(side).unwrap_or("?").into())));
        set(IDS[n], setup.people[n].map(String::from));
        set(CONTROLS[n], setup.time.filter(|_| shared.is_none()).map(|controls| controls[n].tag()));
        set(TIMES_LEFT[n], clocks.map(|clocks| write_time(clocks.noted(side))));
        set(COACHES[n], switch(setup.coach[n]));
        let count = |count: u16| (count > 0).then(|| count.to_string());
        set(HINTS[n], count(table.help[n].hints));
        set(UNDOS[n], count(table.help[n].undos));
        set(WARNINGS[n], count(table.help[n].warnings));
    }
    set("ComputerSide", setup.computer.map(|computer| SIDES[computer.side as usize].into()));
    set("ComputerLevel", setup.computer.map(|computer| computer.level.to_string()));
    set(ENGINE, setup.engine.clone());
    set("ComputerSeed", setup.computer.map(|computer| computer.seed.to_string()));
    set(STRICT, switch(setup.strict));
    set(UNRATED, switch(setup.is_unrated));
    set(SWAPPED, switch(setup.has_swapped));
    set(FAIR, switch(setup.is_fair));
    let hinted: Vec<_> = table.hinted.iter().map(usize::to_string).collect();
    set(HINTED, (!hinted.is_empty()).then(|| hinted.join(" ")));
    set(MATCH, setup.earlier_games.map(|[white, black]| format!("{white}:{black}")));
    set(SMALL_GAME, setup.small.map(|small| small.id.into()));
    set("TouchMove", switch(setup.touch_move));
    set("Touched", state.touched.own.map(|at| R::GAME.square_name(at)));
    set("TouchedEnemy", state.touched.enemy.map(|at| R::GAME.square_name(at)));
    set("DrawOffer", state.offer.map(|side| SIDES[side as usize].into()));
    set("Ending", state.verdict.map(|verdict| verdict.id().into()));
    record
}

/// The table that a record saves. Of a record from elsewhere it takes the moves, names and result.
pub(super) fn read<R: Rules>(record: &Record<R>) -> Result<Table<R>, Unusable> {
    check_version(&record.tags)?;
    let record = &mut record.clone();
    if record.tags.get(FORMAT).is_some() {
        // A file that was cut short between two moves is still a readable record.
        if record.tags.get(PLIES) != Some(&record.game().moves().len().to_string()) {
            return Err(Unusable::Tag(PLIES));
        }
        takeback::bring_back(record)?;
    }
    let mut game = record.game();
    let names = NAMES
        .map(|tag| record.tags.get(tag).filter(|&name| name != "?").unwrap_or_default().to_owned());
    let none = Tags::default();
    let tags = if record.tags.get(FORMAT).is_some() { &record.tags } else { &none };

    let mut tree = without_clocks(&record.tree);
    if tree.main_line().count() != game.moves().len() {
        // No game is played through a null move, so it goes on from the last one.
        tree = Tree::from(&game);
    }
    let undone = |text: &str| text.parse().ok().filter(|&plies| plies <= game.moves().len());
    let undone = value(tags, UNDONE, undone)?.unwrap_or(0);
    (0..undone).for_each(|_| _ = game.undo());
    let cursor = tree.behind(tree.end()).nth(undone).unwrap_or(NodeId::ROOT);
    tree.go_to(cursor);
    let switch = |name| Ok(value(tags, name, |text| (text == "on").then_some(()))?.is_some());
    let mut setup = Setup {
        names,
        people: read_people(tags),
        is_unrated: switch(UNRATED)?,
        has_swapped: switch(SWAPPED)?,
        is_fair: switch(FAIR)?,
        touch_move: switch("TouchMove")?,
        small: read_small_game(&record.tags, R::GAME)?,
        time: read_controls(tags)?,
        computer: read_computer(tags)?,
        engine: read_engine(tags),
        coach: [switch(COACHES[0])?, switch(COACHES[1])?],
        strict: switch(STRICT)?,
        earlier_games: value(tags, MATCH, |text| {
            let (white, black) = text.split_once(':')?;
            Some([white.parse().ok()?, black.parse().ok()?])
        })?,
    };
    if let Some(computer) = setup.computer {
        setup.names[computer.side as usize].clear();
    }
    let touched = |tag| value(tags, tag, |name| R::GAME.square(name));
    let touched = Touched { own: touched("Touched")?, enemy: touched("TouchedEnemy")? };
    if touched.first().is_some() && touched.moves(game.position()).is_empty() {
        return Err(Unusable::Tag("Touched"));
    }
    let state = TableState {
        verdict: read_decision(&game, record.outcome, tags.get("Ending")),
        offer: value(tags, "DrawOffer", read_side)?,
        touched,
    };
    let clocks = setup.time.map(|controls| read_clocks(record, controls)).transpose()?;
    let mut table = Table::restore(tree, game.house(), setup, clocks, state);
    let plies = |text: &str| text.split(' ').map(|ply| ply.parse().ok()).collect();
    table.hinted = value(tags, HINTED, plies)?.unwrap_or_default();
    let count = |name| Ok(value(tags, name, |text| text.parse().ok())?.unwrap_or(0));
    for (n, help) in table.help.iter_mut().enumerate() {
        let (hints, undos, warnings) = (count(HINTS[n])?, count(UNDOS[n])?, count(WARNINGS[n])?);
        *help = HelpCount { hints, undos, warnings };
    }
    Ok(table)
}

/// `tree` without the comments that are a clock's time, which the table's own clocks hold.
fn without_clocks<R: Rules>(tree: &Tree<R>) -> Tree<R> {
    let mut bare = tree.clone();
    for id in tree.main_line().filter(|&id| !tree.notes(id).is_empty()) {
        bare.notes_mut(id).comments.retain(|text| clock_of(text).is_none());
    }
    bare
}

/// The value of a tag, if it is there. One that is there must make sense.
fn value<T>(
    tags: &Tags,
    name: &'static str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Unusable> {
    tags.get(name).map(|text| parse(text).ok_or(Unusable::Tag(name))).transpose()
}

pub(super) fn read_small_game(
    tags: &Tags,
    game: GameKind,
) -> Result<Option<&'static SmallGame>, Unusable> {
    value(tags, SMALL_GAME, |id| SmallGame::find(game, id))
}

/// An id that makes no sense leaves the name to go by.
pub(super) fn read_people(tags: &Tags) -> [Option<PersonId>; 2] {
    IDS.map(|name| tags.get(name)?.parse().ok())
}

fn read_side(text: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| SIDES[side as usize] == text)
}

pub(super) fn read_computer(tags: &Tags) -> Result<Option<Opponent>, Unusable> {
    let Some(side) = value(tags, "ComputerSide", read_side)? else { return Ok(None) };
    let level = value(tags, "ComputerLevel", |text| Level::new(text.parse().ok()?))?;
    let seed = value(tags, "ComputerSeed", |text| text.parse().ok())?.unwrap_or_default();
    Ok(Some(Opponent { side, level: level.ok_or(Unusable::Tag("ComputerLevel"))?, seed }))
}

pub(super) fn read_engine(tags: &Tags) -> Option<String> {
    tags.get("ComputerSide").and(tags.get(ENGINE)).map(String::from)
}

/// How the players or the clocks ended the game. An ending by the rules is found again by replay.
fn read_decision<R: Rules>(game: &Game<R>, outcome: Outcome, id: Option<&str>) -> Option<Verdict> {
    let usual = match outcome {
        Outcome::Unknown => return None,
        Outcome::Win(side) => Verdict::Resigned(!side),
        Outcome::Draw => Verdict::Agreed,
    };
    // The result that a save holds stands, whatever the referee would rule today.
    let turn = game.position().turn();
    let hopeless = Side::BOTH
        .into_iter()
        .filter(|_| outcome == Outcome::Draw && id == Some(Verdict::ResignedDraw(turn).id()))
        .find(|&side| Verdict::resignation(game.position(), side).winner().is_none());
    let decisions = [Verdict::Flag(turn), Verdict::FlagDraw(turn)]
        .into_iter()
        .chain(hopeless.map(Verdict::ResignedDraw));
    let mut others = game.claims().into_iter().map(Verdict::Claimed).chain(decisions);
    Some(
        others
            .find(|other| Some(other.id()) == id && other.winner() == usual.winner())
            .unwrap_or(usual),
    )
}

fn read_controls(tags: &Tags) -> Result<Option<[TimeControl; 2]>, Unusable> {
    let control = TimeControl::from_tag;
    let names = if tags.get(CONTROLS[0]).is_some() { CONTROLS } else { OLD_CONTROLS };
    match (value(tags, names[0], control)?, value(tags, names[1], control)?) {
        (Some(white), Some(black)) => Ok(Some([white, black])),
        _ => Ok(value(tags, CONTROL, control)?.map(|both| [both; 2])),
    }
}

fn read_clocks<R: Rules>(
    record: &Record<R>,
    controls: [TimeControl; 2],
) -> Result<Clocks, Unusable> {
    let time = |id| {
        record
            .tree
            .notes(id)
            .comments
            .iter()
            .find_map(|text| clock_of(text[text.find("[%clk")?..].split_inclusive(']').next()?))
    };
    let history: Option<Vec<Duration>> = record.tree.main_line().map(time).collect();
    let left = [
        value(&record.tags, TIMES_LEFT[0], read_time)?,
        value(&record.tags, TIMES_LEFT[1], read_time)?,
    ];
    Ok(Clocks::restore(
        controls,
        record.tree.start().turn(),
        history.ok_or(Unusable::Tag(CONTROL))?,
        left,
    ))
}

/// The time in a comment that is a `[%clk]` and nothing else.
fn clock_of(comment: &str) -> Option<Duration> {
    read_time(comment.strip_prefix("[%clk ")?.strip_suffix(']')?)
}

/// `H:MM:SS`, with tenths if there are any.
fn write_time(time: Duration) -> String {
    let (seconds, tenths) = (time.as_secs(), time.subsec_millis() / 100);
    let tenths = if tenths == 0 { String::new() } else { format!(".{tenths}") };
    format!("{}:{:02}:{:02}{tenths}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn read_time(text: &str) -> Option<Duration> {
    let mut parts = text.splitn(3, ':');
    let mut whole = || parts.next()?.parse::<u32>().ok().map(u64::from);
    let minutes = whole()? * 60 + whole()?;
    let seconds =
        parts.next()?.parse::<f64>().ok().filter(|seconds| (0.0..60.0).contains(seconds))?;
    Some(Duration::from_millis(minutes * 60_000 + (seconds * 1000.0).round() as u64))
}
