//! `completions` and `man`: both are generated from the command line's own description.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use clap_complete::Shell;

use super::{Session, help};

#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

pub fn completions(session: &Session, args: &Completions) -> Result<()> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut help::command(session.lang), "damier", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page for the whole program, with a section for each command.
pub fn man(session: &Session) -> Result<()> {
    let mut command = help::command(session.lang);
    let out = &mut io::stdout().lock();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    command.build();
    for subcommand in command.get_subcommands() {
        let own = subcommand.clone().mut_args(|arg| {
            let is_shared = arg.is_global_set() || arg.get_id() == "help";
            arg.hide(is_shared)
        });
        let (page, mut section) = (clap_mangen::Man::new(own), Vec::new());
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;
        writeln!(out, ".SH \"DAMIER {}\"", subcommand.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&section).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    Ok(page.render_extra_section(out)?)
}
