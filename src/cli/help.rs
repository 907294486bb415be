//! Parses the arguments, and describes them in the user's language: help, completions and the man
//! page.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Arg, ArgAction, Args, Command, CommandFactory, Parser};
use clap_complete::Shell;
use damier_app::settings::{Settings, ThemeName};
use damier_app::store::Home;
use damier_app::text::{Lang, look_up, msg, names, say};

use super::args::Arguments;
use super::{Session, usage};
use crate::charset::Prose;

/// The arguments, or else the status to leave with once help or a usage error is printed. The help
/// is only looked up when it is needed, which keeps it out of the time to the first frame.
pub fn parse() -> Result<Arguments, ExitCode> {
    const WRONG_USAGE: u8 = 2;
    // Windows shells do not expand `*.pdn`, so `wild` does it there.
    Arguments::try_parse_from(wild::args_os()).map_err(|bare| {
        let lang = asked_language();
        let error = brief(lang).try_get_matches_from(wild::args_os()).err().unwrap_or(bare);
        if error.use_stderr() {
            super::warn(&usage::explain(lang, &error));
            return ExitCode::from(WRONG_USAGE);
        }
        // A closed pipe is not an error.
        let mut out = Prose::new(io::stdout());
        let _ = if out.is_utf8() { error.print() } else { write!(out, "{}", error.render()) };
        ExitCode::SUCCESS
    })
}

/// The language of `--lang` among arguments that clap has not accepted, or else of the settings.
fn asked_language() -> Lang {
    let words: Vec<String> =
        std::env::args_os().map(|word| word.to_string_lossy().into()).collect();
    let words: Vec<&str> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let asked = words.windows(2).rev().find(|pair| pair[0] == "--lang");
    let asked = asked.and_then(|pair| Lang::from_id(pair[1]));
    asked.unwrap_or_else(|| Settings::load(&Home::locate()).0.lang())
}

/// The commands that are for programs. The first page of help only names them.
const FOR_PROGRAMS: [&str; 11] = [
    "moves",
    "check",
    "export",
    "diagram",
    "perft",
    "best",
    "advise",
    "uci",
    "hub",
    "completions",
    "man",
];

/// The command line as `--help` shows it.
fn brief(lang: Lang) -> Command {
    let others = say!(lang, "help-for-programs", commands = FOR_PROGRAMS.join(", "));
    let is_for_programs = |it: &Command| FOR_PROGRAMS.contains(&it.get_name());
    command(lang)
        .mut_subcommands(|it| if is_for_programs(&it) { it.hide(true) } else { it })
        .after_help(format!("{others}\n\n{}", say!(lang, "help-damier-examples")))
}

pub fn print(session: &Session) -> io::Result<()> {
    write!(Prose::new(io::stdout()), "{}", brief(session.lang).render_help())
}

/// The whole command line, with its help.
fn command(lang: Lang) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Arguments::command().disable_version_flag(true).arg(version);
    describe(lang, "", command).after_help(say!(lang, "help-damier-examples"))
}

/// The help of a command within another is under both their names.
fn describe(lang: Lang, parent: &str, command: Command) -> Command {
    let within = format!("{parent}-{}", command.get_name());
    let name =
        if ["", "damier"].contains(&parent) { command.get_name().to_owned() } else { within };
    let style = *command.get_styles().get_usage();
    let usage = say!(lang, "help-heading-usage");
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    command
        .about(look_up!(lang, format!("help-{name}")))
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(say!(lang, "help-heading-commands"))
        .disable_help_flag(true)
        .arg(help)
        .mut_args(|arg| describe_argument(lang, &name, arg))
        .mut_subcommands(|subcommand| describe(lang, &name, subcommand))
}

fn describe_argument(lang: Lang, command: &str, arg: Arg) -> Arg {
    let name = arg.get_id().as_str().replace('_', "-");
    let own = format!("help-{command}-{name}");
    let id = if lang.has(&own) { own } else { format!("help-any-{name}") };
    let heading = match (arg.is_positional(), arg.is_global_set()) {
        (true, _) => msg!("help-heading-arguments"),
        (_, true) => msg!("help-heading-everywhere"),
        _ => msg!("help-heading-options"),
    };
    let takes_value = arg.get_action().takes_values();
    let themes = ThemeName::ALL.map(ThemeName::id).join(", ");
    let languages = names::one_of(lang, Lang::ALL.map(|lang| lang.id().to_owned()));
    arg.help(look_up!(lang, id, themes = themes, languages = languages))
        .long_help(None)
        .help_heading(say!(lang, heading))
        .hide_possible_values(takes_value)
}

#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

pub fn completions(session: &Session, args: &Completions) -> anyhow::Result<()> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command(session.lang), "damier", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// The commands within `command`, and those within them.
fn within(command: &Command) -> impl Iterator<Item = &Command> {
    command.get_subcommands().flat_map(|it| std::iter::once(it).chain(it.get_subcommands()))
}

/// One page for the whole program, with a section for each command.
pub fn man(session: &Session) -> anyhow::Result<()> {
    let mut command = command(session.lang);
    let out = &mut io::stdout().lock();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    command.build();
    for subcommand in within(&command).filter(|it| !it.is_hide_set()) {
        let own = subcommand.clone().mut_args(|arg| {
            let is_shared = arg.is_global_set() || arg.get_id() == "help";
            arg.hide(is_shared)
        });
        let (page, mut section) = (clap_mangen::Man::new(own), Vec::new());
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;
        let name = subcommand.get_bin_name().unwrap_or_default();
        writeln!(out, ".SH \"{}\"", name.to_uppercase())?;
        for line in String::from_utf8_lossy(&section).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    Ok(page.render_extra_section(out)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help_in_every_language() {
        for lang in Lang::ALL {
            let command = command(lang);
            let all = std::iter::once(&command).chain(within(&command));
            for arg in all.flat_map(Command::get_arguments) {
                assert!(!arg.get_help().unwrap().to_string().starts_with("help-"), "{arg}");
            }
            command.debug_assert();
        }
    }
}
