//! `chess`, `draughts`, `mini` and `resume`: the commands that start a game or go on with one.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use damier_app::flow::Route;
use damier_app::people::names::key;
use damier_app::store::games::{self, Latest};
use damier_app::table::{Odds, Opponent, Setup, Table, TimeControl};
use damier_app::text::{self, clean, saves, say, small_games};
use damier_engine::{Level, Playable, Program, SmallGame};
use damier_record::{with_game, with_rules};
use damier_rules::{Game, GameKind, HouseRules, Side};

use super::{Session, people, position, values, warn};
use crate::charset::Prose;

#[derive(Args)]
pub struct NewGame {
    #[arg(long)]
    fen: Option<String>,
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    #[arg(long, conflicts_with = "side")]
    lots: bool,
    #[arg(long, conflicts_with_all = ["fen", "opponent"])]
    fair: bool,
    #[arg(long)]
    touch_move: bool,
    #[arg(long, conflicts_with = "coach")]
    strict: bool,
    #[arg(long, value_name = "5+3", value_parser = values::time_control)]
    clock: Option<TimeControl>,
    #[arg(long, value_name = "5+3", value_parser = values::time_control, requires = "clock")]
    black_clock: Option<TimeControl>,
    #[arg(long, value_name = "LEVEL", value_parser = values::level(), group = "opponent")]
    computer: Option<Level>,
    #[arg(long, value_name = "PATH", group = "opponent")]
    engine: Option<Program>,
    #[arg(long, value_name = "white|black|random", requires = "opponent")]
    side: Option<Seat>,
    #[arg(long, value_name = "white|black|both")]
    coach: Option<Coached>,
    #[arg(long, value_name = "N", value_parser = values::number::<u64>(0..=u64::MAX))]
    seed: Option<u64>,
}

#[derive(Args)]
pub struct Draughts {
    #[command(flatten)]
    pub game: NewGame,
    #[arg(long)]
    shuffle_draw: bool,
}

#[derive(Args)]
pub struct Resume {
    file: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    engine: Option<Program>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Seat {
    White,
    Black,
    Random,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Coached {
    White,
    Black,
    Both,
}

impl Draughts {
    pub fn house(&self) -> HouseRules {
        HouseRules { shuffle_draw: self.shuffle_draw }
    }
}

impl NewGame {
    /// Who plays, before any lots are drawn.
    fn setup(&self, session: &Session, seed: u64) -> Result<Setup> {
        let meant = |name: &Option<String>| {
            name.as_deref().map(|it| people::meant(session, it)).transpose()
        };
        let given = [meant(&self.white)?, meant(&self.black)?];
        let mut names = [0, 1].map(|seat| {
            given[seat].clone().unwrap_or_else(|| session.settings.names[seat].clone())
        });
        let person = if self.side == Some(Seat::Black) { Side::Black } else { Side::White };
        let level = self.computer.or(self.engine.as_ref().map(|_| Level::MAX));
        if level.is_some() {
            // The one person keeps their name, whichever flag gave it.
            let name = given[person as usize].clone().or(given[!person as usize].clone());
            names = Default::default();
            names[person as usize] = name.unwrap_or_else(|| session.settings.names[0].clone());
        }
        Ok(Setup {
            names,
            touch_move: self.touch_move,
            strict: self.strict,
            is_fair: self.fair,
            time: self.clock.map(|clock| [clock, self.black_clock.unwrap_or(clock)]),
            computer: level.map(|level| Opponent { side: !person, level, seed }),
            engine: self.engine.as_ref().map(Program::name),
            coach: [Coached::White, Coached::Black]
                .map(|side| self.coach.is_some_and(|who| who == side || who == Coached::Both)),
            ..Setup::default()
        })
    }
}

pub fn new_game<R: Playable>(session: &Session, args: &NewGame, house: HouseRules) -> Result<()> {
    let start: R = position(session.lang, args.fen.as_deref())?;
    sit_down(session, args, (start, house), None)
}

fn sit_down<R: Playable>(
    session: &Session,
    args: &NewGame,
    (start, house): (R, HouseRules),
    small: Option<&'static SmallGame>,
) -> Result<()> {
    let session = &session.with_engine::<R>(args.engine.as_ref())?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let mut setup = Setup { small, ..args.setup(session, seed)? };
    let lots = (args.lots || args.side == Some(Seat::Random)).then(|| {
        let swapped = setup.draw_lots(&mut fastrand::Rng::with_seed(seed));
        text::table::lots(session.lang, &setup, swapped)
    });
    let start =
        if args.fair { fair_odds(session, &setup, R::GAME)?.start(Side::White) } else { start };
    let table = Table::new(Game::new(start, house), setup);
    session.open(Route::Play(table.into(), lots))
}

/// The odds that White gives. Two people of whom nothing is known begin even.
fn fair_odds(session: &Session, setup: &Setup, game: GameKind) -> Result<Odds> {
    let (roster, keys) = (session.people.roster(), setup.names.each_ref().map(|name| key(name)));
    ensure!(
        keys[0] != keys[1] && !keys.contains(&String::new()),
        say!(session.lang, "pair-needs-names")
    );
    let [white, black] = keys.map(|name| Some(roster.named(&name)?.id));
    let pair = white.zip(black).and_then(|ids| session.people.pair(game, ids.into()));
    Ok(pair.and_then(|pair| pair.fair_odds()).unwrap_or_default())
}

pub fn resume(session: &Session, args: &Resume) -> Result<()> {
    let (lang, home) = (session.lang, &session.home);
    let (latest, unusable) = match &args.file {
        // A bare name, as `games` prints it, is looked for among the saved games.
        Some(file) => {
            (Some(if file.exists() { file.clone() } else { home.games().join(file) }), Vec::new())
        }
        None => {
            let Latest { game, unusable } = Latest::find(home, |_| true, || true);
            (game.map(|(path, _)| path), unusable)
        }
    };
    let skipped: Vec<String> =
        unusable.iter().map(|(path, why)| saves::unusable(lang, path, why)).collect();
    if latest.is_none() {
        skipped.iter().for_each(|sentence| warn(sentence));
    }
    let path = latest.ok_or_else(|| anyhow!(say!(lang, "save-none-unfinished")))?;
    let mut opened =
        games::open(home, &path).map_err(|why| anyhow!(saves::unusable(lang, &path, &why)))?;
    let engine = args.engine.as_ref();
    let session = &with_game!(&mut opened.table, table => seat_engine(session, table, engine))?;
    session.open_with(Route::Opened(opened), session.services(), skipped)
}

/// Gives the computer's seat, if the game has one, to `engine`.
fn seat_engine<R: Playable>(
    session: &Session,
    table: &mut Table<R>,
    engine: Option<&Program>,
) -> Result<Session> {
    if let Some(program) =
        engine.filter(|_| table.setup.computer.is_some() && table.setup.small.is_none())
    {
        table.setup.engine = Some(program.name());
    }
    session.with_engine::<R>(engine)
}

#[derive(Args)]
pub struct Mini {
    #[arg(value_parser = values::game())]
    game: GameKind,
    #[arg(value_name = "SMALL-GAME", conflicts_with_all = ["list", "fen", "engine", "fair"])]
    id: Option<String>,
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    options: NewGame,
}

pub fn mini(session: &Session, args: &Mini) -> Result<()> {
    let (lang, game) = (session.lang, args.game);
    let Some(id) = &args.id else {
        if !args.list && !session.is_piped() {
            let level = args.options.computer.or(Some(Level::MIN));
            return session.open(Route::SmallGames(
                game,
                args.options.setup(session, 0)?.names,
                level,
            ));
        }
        let mut out = Prose::new(io::stdout().lock());
        for small in SmallGame::all(game) {
            let (title, goal) = (small_games::title(lang, small), small_games::goal(lang, small));
            writeln!(out, "{:18} {title}. {goal}", small.id)?;
        }
        return Ok(());
    };
    let small = SmallGame::find(game, id).ok_or_else(|| {
        let ids: Vec<_> = SmallGame::all(game).map(|small| small.id).collect();
        anyhow!(say!(lang, "small-no-such-game", id = clean(id), ids = ids.join(", ")))
    })?;
    with_rules!(game, R => sit_down::<R>(session, &args.options, (small.start(), HouseRules::default()), Some(small)))
}
