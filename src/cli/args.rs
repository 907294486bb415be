//! The commands and the options that hold everywhere.
//!
//! Help is not written here: `help.rs` takes it from the language files.

use clap::{Parser, Subcommand};
use damier_app::settings::{Pieces, ThemeName};
use damier_app::text::Lang;

use super::{
    advise, analyse, ask, best, check, diagram, export, games, help, learn, open, people, play,
    puzzles, rulebook, study, values, worksheet,
};

#[derive(Parser)]
#[command(name = "damier", version, args_override_self = true, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true, value_parser = values::lang())]
    #[arg(value_name = Lang::ALL.map(Lang::id).join("|"))]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "NAME", value_parser = values::theme())]
    pub theme: Option<ThemeName>,
    #[arg(long, global = true, value_name = "STYLE", value_parser = values::pieces())]
    pub pieces: Option<Pieces>,
    #[arg(long, global = true)]
    pub plain: bool,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(aliases = values::aliases("chess"))]
    Chess(play::NewGame),
    #[command(aliases = values::aliases("draughts"))]
    Draughts(play::Draughts),
    #[command(mut_arg("fen", |arg| arg.hide(true)), mut_arg("engine", |arg| arg.hide(true)))]
    #[command(mut_arg("fair", |arg| arg.hide(true)))]
    Mini(play::Mini),
    Resume(play::Resume),
    Games(games::Games),
    People(people::People),
    Learn(learn::Learn),
    #[command(alias = "practice")]
    Practise(learn::Practise),
    Puzzles(puzzles::Puzzles),
    Worksheet(worksheet::Worksheet),
    Rules(rulebook::Read),
    Open(open::Open),
    Study(study::Study),
    Moves(ask::Moves),
    Why(ask::Why),
    Check(check::Check),
    Export(export::Selection),
    Diagram(diagram::Diagram),
    Perft(ask::Perft),
    Best(best::Best),
    Advise(advise::Advise),
    #[command(aliases = values::aliases("analyse"))]
    Analyse(analyse::Analyse),
    Uci,
    Hub,
    Completions(help::Completions),
    Man,
    #[command(hide = true)]
    Help,
}
