//! `puzzles`: solving them, or listing them.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use damier_app::control::puzzles::Plan;
use damier_app::control::puzzles::file::{self, Flaw};
use damier_app::flow::Route;
use damier_app::learn::puzzles::{Puzzle, Rating, stock};
use damier_app::text::{Lang, clean, puzzles, record, say, system};
use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_record::{RawGame, Reader, with_rules};
use damier_rules::GameKind;
use fastrand::Rng;
use serde::Serialize;

use super::input::{Format, Input};
use super::open::{first_game, game_file};
use super::{Session, people, values, warn};

/// Which puzzles are wanted.
#[derive(Args)]
pub struct Source {
    #[arg(long, value_name = "ID")]
    motif: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "file")]
    from: Option<usize>,
    #[command(flatten)]
    format: Format,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Args)]
pub struct Puzzles {
    #[arg(value_parser = values::game())]
    game: Option<GameKind>,
    #[command(flatten)]
    source: Source,
    #[arg(long, group = "mode")]
    list: bool,
    #[arg(long, requires = "list")]
    json: bool,
    #[arg(long, group = "mode", conflicts_with_all = CHOSEN)]
    daily: bool,
    #[arg(long, group = "mode", conflicts_with_all = CHOSEN)]
    timed: bool,
    #[arg(long, value_name = "NAME", group = "mode", conflicts_with_all = CHOSEN)]
    duel: Option<String>,
    #[arg(long, group = "mode", conflicts_with_all = CHOSEN)]
    mistakes: bool,
    #[arg(long, group = "mode", conflicts_with_all = CHOSEN)]
    progress: bool,
    #[arg(long, value_name = "NAME")]
    learner: Option<String>,
}

/// The options that choose puzzles, which some modes do for themselves.
const CHOSEN: [&str; 2] = ["motif", "file"];

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    fen: String,
    moves: Vec<String>,
    rating: Rating,
    motifs: Vec<&'static str>,
}

pub fn run(session: &Session, args: &Puzzles) -> Result<ExitCode> {
    if args.list {
        return list(session.lang, args);
    }
    let (lang, source) = (session.lang, &args.source);
    let file = source.file.as_deref().map(|path| game_file(lang, path, source.format.into()));
    let file = file.transpose()?;
    let first = file.as_ref().map(|file| first_game(lang, file)).transpose()?;
    let game = args.game.or(first).unwrap_or_else(|| source.likely_game());
    let (motif, services) = (source.motif(lang, &[game])?, session.services());
    let admit = |name: &str| people::meant(session, name).map(|name| services.admit(&name).id);
    match args.learner.as_deref() {
        // Solving may bring in someone new. A report is only on someone who is known.
        Some(name) if args.progress => services.people.set_current(people::known(session, name)?),
        Some(name) => services.welcome(admit(name)?),
        None => {}
    }
    let learner = || services.people.current();
    let plan = match (file, &args.duel) {
        (Some(file), _) => Plan::File(file, motif, source.from.unwrap_or(1)),
        (_, Some(rival)) => {
            let rival = admit(rival)?;
            ensure!(rival != learner(), say!(lang, "puzzle-same-rival"));
            Plan::Duel(rival)
        }
        _ if args.daily => Plan::Daily,
        _ if args.timed => Plan::Run,
        _ if args.mistakes => Plan::Mistakes,
        _ => Plan::Level(motif),
    };
    let route = match plan {
        _ if args.progress => Route::Progress(args.game, learner()),
        Plan::Level(None) if args.game.is_none() && !session.is_piped() => Route::Puzzles(None),
        plan => Route::PuzzleRound(game, plan, source.rng()),
    };
    session.open_with(route, services, Vec::new())?;
    Ok(ExitCode::SUCCESS)
}

fn list(lang: Lang, args: &Puzzles) -> Result<ExitCode> {
    let games = args.game.map_or(GameKind::BOTH.into(), |game| vec![game]);
    let (motif, mut out) = (args.source.motif(lang, &games)?, BufWriter::new(io::stdout().lock()));
    let Some(path) = &args.source.file else {
        for game in games {
            for packed in stock(game).filter(|it| motif.is_none_or(|motif| it.has(motif))) {
                with_rules!(game, R => packed.unpack::<R>().map(|it| print(lang, &mut out, &it, args.json)))
                    .transpose()?;
            }
        }
        out.flush()?;
        return Ok(ExitCode::SUCCESS);
    };
    let mut count = 0;
    let status = args.source.each_game(lang, path, |raw| {
        let game = args.game.unwrap_or(raw.kind());
        let printed = with_rules!(game, R => {
            file::puzzle::<R>(raw, motif)?.map(|puzzle| print(lang, &mut out, &puzzle, args.json))
        });
        count += usize::from(printed.is_some());
        Ok(match printed {
            Some(Err(error)) => ControlFlow::Break(Err(error)),
            _ => ControlFlow::Continue(()),
        })
    })?;
    out.flush()?;
    ensure!(count > 0, say!(lang, "puzzle-none-in-file", file = system::path(path)));
    Ok(status)
}

fn print<R: Playable>(
    lang: Lang,
    out: &mut impl Write,
    puzzle: &Puzzle<R>,
    json: bool,
) -> io::Result<()> {
    let (id, rating, fen) = (&clean(&puzzle.id), puzzle.rating, puzzle.start.to_string());
    let motifs: Vec<_> = puzzle.motifs.iter().map(|motif| motif.id()).collect();
    if json {
        let moves = puzzle.steps().map(|(position, mv)| position.write_exact(mv)).collect();
        return super::json::print(out, &Row { id, fen, moves, rating, motifs });
    }
    writeln!(
        out,
        "{id}\t{rating}\t{}\t{fen}\t{}",
        motifs.join(","),
        puzzles::solution(lang, puzzle)
    )
}

impl Source {
    pub fn rng(&self) -> Rng {
        self.seed.map_or_else(Rng::new, Rng::with_seed)
    }

    /// The motif that is asked for, which one of `games` must have.
    pub fn motif(&self, lang: Lang, games: &[GameKind]) -> Result<Option<Motif>> {
        let known = || games.iter().flat_map(|&game| Motif::of(game)).copied();
        let find = |id: &String| {
            known().find(|motif| motif.id() == id).ok_or_else(|| {
                let ids = known().map(Motif::id).collect::<Vec<_>>().join(", ");
                anyhow!(say!(lang, "puzzle-no-motif", id = clean(id), ids = ids))
            })
        };
        self.motif.as_ref().map(find).transpose()
    }

    /// The first game that has the motif.
    fn likely_game(&self) -> GameKind {
        let is_asked = |motif: &Motif| Some(motif.id()) == self.motif.as_deref();
        let has_it = |&game: &GameKind| Motif::of(game).iter().any(is_asked);
        GameKind::BOTH.into_iter().find(has_it).unwrap_or(GameKind::Chess)
    }

    /// Gives each game of a file to `take`, until that breaks off. Each flaw is told, and fails the
    /// command once it has done all that it can.
    pub fn each_game(
        &self,
        lang: Lang,
        path: &Path,
        mut take: impl FnMut(&RawGame) -> Result<ControlFlow<io::Result<()>>, Flaw>,
    ) -> Result<ExitCode> {
        let input = Input::open(path, true);
        let input = input.map_err(|error| anyhow!(system::unreadable(lang, path, &error)))?;
        let (progress, mut status) = (input.progress(), ExitCode::SUCCESS);
        let mut reader = Reader::seeking(input, self.format.into());
        while let Some(raw) = reader.next_raw() {
            if let Some(fault) = raw.file_fault() {
                return Err(anyhow!(record::fault(lang, path, &fault)));
            }
            match (raw.number() >= self.from.unwrap_or(1)).then(|| take(raw)) {
                Some(Ok(ControlFlow::Break(result))) => return Ok(result.map(|()| status)?),
                Some(Err(flaw)) => {
                    progress.suspend(|| warn(&puzzles::flaw(lang, path, &flaw)));
                    status = ExitCode::FAILURE;
                }
                Some(Ok(ControlFlow::Continue(()))) | None => {}
            }
        }
        Ok(status)
    }
}
