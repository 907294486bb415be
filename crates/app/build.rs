//! The build script: it lists the language files and their messages, so that `msg!` and `say!` can
//! check a key while the program compiles.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let mut areas = BTreeSet::new();
    let mut messages = BTreeMap::<String, BTreeSet<String>>::new();
    for folder in ["src/text/en", "src/text/fr"] {
        println!("cargo::rerun-if-changed={folder}");
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|ending| ending == "ftl") {
                areas.extend(path.file_stem().map(|name| name.display().to_string()));
                scan(&fs::read_to_string(&path)?, &mut messages);
            }
        }
    }
    let areas: Vec<_> = areas.into_iter().collect();
    let messages: String = (messages.iter())
        .map(|(id, variables)| format!("({id:?}, &{:?}),\n", Vec::from_iter(variables)))
        .collect();
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("areas.rs"), format!("areas!{areas:?};"))?;
    Ok(fs::write(Path::new(&out).join("messages.rs"), format!("&[{messages}]"))?)
}

/// Adds each message of a Fluent file, with the variables that it names.
fn scan(source: &str, messages: &mut BTreeMap<String, BTreeSet<String>>) {
    let mut current = None;
    for line in source.lines() {
        if line.starts_with(|sign: char| sign.is_ascii_alphabetic()) {
            current = Some(name(line));
        } else if line.starts_with(['#', '-']) {
            current = None;
        }
        if let Some(id) = &current {
            messages.entry(id.clone()).or_default().extend(line.split('$').skip(1).map(name));
        }
    }
}

/// The identifier that `text` starts with.
fn name(text: &str) -> String {
    text.chars().take_while(|&sign| sign.is_ascii_alphanumeric() || "-_".contains(sign)).collect()
}
