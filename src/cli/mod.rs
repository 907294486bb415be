//! The command line: its arguments, and the commands that print and leave.

mod advise;
mod analyse;
mod args;
mod ask;
mod best;
mod check;
mod diagram;
mod export;
mod games;
mod help;
mod hub;
mod input;
mod json;
mod learn;
mod open;
mod people;
mod play;
mod puzzles;
mod rulebook;
mod serve;
mod session;
mod study;
mod uci;
mod usage;
mod values;
mod worksheet;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use args::{Arguments, Command};
use damier_app::flow::Route;
use damier_app::text::{self, Lang, say};
use damier_record::with_rules;
use damier_rules::{HouseRules, Rules, Side, Squares, chess, draughts};
use session::Session;

use crate::charset::Prose;
use crate::view::{Marks, Scene, ascii_diagram, padded, width};

/// Runs the program. A command's error is a sentence that is ready to show.
pub fn run() -> ExitCode {
    let arguments = match help::parse() {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let session = Session::new(&arguments);
    let result = dispatch(&session, arguments);
    session.close();
    damier_engine::end_engines();
    result.unwrap_or_else(|error| {
        let sentence = match error.downcast_ref::<io::Error>() {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Some(error) => text::system::cause(session.lang, error),
            None => error.to_string(),
        };
        warn(&sentence);
        ExitCode::FAILURE
    })
}

fn dispatch(session: &Session, arguments: Arguments) -> Result<ExitCode> {
    let Some(command) = arguments.command else {
        if session.is_piped() && !arguments.plain {
            help::print(session)?;
        } else {
            session.open(Route::Home)?;
        }
        return Ok(ExitCode::SUCCESS);
    };
    match command {
        Command::Chess(args) => {
            play::new_game::<chess::Position>(session, &args, HouseRules::default())?
        }
        Command::Draughts(args) => {
            play::new_game::<draughts::Position>(session, &args.game, args.house())?
        }
        Command::Mini(args) => play::mini(session, &args)?,
        Command::Resume(args) => play::resume(session, &args)?,
        Command::Study(args) => with_rules!(args.game(), R => study::run::<R>(session, &args))?,
        Command::People(args) => return people::run(session, &args),
        Command::Games(args) => games::run(session, &args)?,
        Command::Completions(args) => help::completions(session, &args)?,
        Command::Help => help::print(session)?,
        Command::Man => help::man(session)?,
        Command::Learn(args) => learn::run(session, &args)?,
        Command::Practise(args) => learn::practise(session, &args)?,
        Command::Puzzles(args) => return puzzles::run(session, &args),
        Command::Worksheet(args) => {
            return with_rules!(args.game, R => worksheet::run::<R>(session, &args));
        }
        Command::Rules(args) => rulebook::read(session, &args)?,
        Command::Moves(args) => with_rules!(args.game, R => ask::moves::<R>(session, &args))?,
        Command::Why(args) => with_rules!(args.game, R => ask::why::<R>(session, &args))?,
        Command::Analyse(args) => return analyse::run(session, &args),
        Command::Check(args) => return check::run(session, &args),
        Command::Open(args) => return open::run(session, &args),
        Command::Export(args) => return export::run(session, &args),
        Command::Perft(args) => with_rules!(args.game, R => ask::perft::<R>(session, &args))?,
        Command::Diagram(args) => with_rules!(args.game, R => diagram::run::<R>(session, &args))?,
        Command::Advise(args) => with_rules!(args.game, R => advise::run::<R>(session, &args))?,
        Command::Best(args) => with_rules!(args.game, R => best::run::<R>(session, &args))?,
        Command::Uci => serve::run::<_, uci::Uci>()?,
        Command::Hub => serve::run::<_, hub::Hub>()?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes a sentence to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn warn(sentence: &str) {
    let _ = writeln!(Prose::new(io::stderr()), "damier: {sentence}");
}

/// Prints rows of cells in columns.
fn print_table(rows: &[Vec<String>]) -> io::Result<()> {
    let widest =
        |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or_default();
    let widths: Vec<u16> = (0..rows[0].len()).map(widest).collect();
    let mut out = BufWriter::new(Prose::new(io::stdout().lock()));
    for row in rows {
        let cells = row.iter().zip(&widths).map(|(cell, &room)| padded(cell, room) + "  ");
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    out.flush()
}

/// The position of `--fen`, or the start.
fn position<R: Rules>(lang: Lang, fen: Option<&str>) -> Result<R> {
    let Some(fen) = fen else { return Ok(R::default()) };
    let (position, doubt) = damier_record::read_position(fen).map_err(|why| {
        anyhow!(say!(lang, "setup-refused", cause = text::setup::unplayable(lang, &why)))
    })?;
    doubt.inspect(|doubt| warn(&text::record::doubt(lang, doubt)));
    Ok(position)
}

/// A position in letters, with the `marked` squares in brackets.
fn diagram<R: Rules>(lang: Lang, position: &R, marked: Squares) -> String {
    let scene = Scene { marks: Marks { fault: marked, ..Marks::default() }, ..Scene::of(position) };
    ascii_diagram(&scene, Side::White, lang.letters()).trim_end().to_owned()
}
