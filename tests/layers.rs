//! Imports run down the layers and never up, and no screen imports another.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. The modules of one row import nothing of each other.
const LAYERS: &[&str] = &[
    "cli",
    "tui plain",
    "view",
    "text",
    "control",
    "learn",
    "store",
    "computer",
    "table record",
    "tree",
    "play_time signals voice locale by_game",
    "sort threads",
];

/// The same inside `tui`.
const TUI_LAYERS: &[&str] = &[
    "screens",
    "widgets",
    "shell",
    "route",
    "board preferences",
    "graphics",
    "theme keymap",
    "event",
];

/// The program's source files. Tests may import what they like.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_test =
        |path: &PathBuf| path.file_stem().is_some_and(|name| name == "tests" || name == "testing");
    let within = |path: PathBuf| if path.is_dir() { sources(&path) } else { vec![path] };
    let files = paths.filter(|path| !is_test(path)).flat_map(within);
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// Every path from the crate's root that the code of `module` names with `crate::` or `super::`.
fn imports(module: &[&str], source: &str) -> Vec<Vec<String>> {
    let code = source.split("mod tests {").next().unwrap();
    let code: String =
        code.lines().map(|line| line.split("//").next().unwrap().to_owned() + " ").collect();
    let mut found = Vec::new();
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if !code[..at].ends_with("::") {
            walk(module.iter().map(|&name| name.into()).collect(), &mut &code[at..], &mut found);
        }
    }
    found
}

/// Reads one path or group of paths from the start of `text`.
fn walk(mut path: Vec<String>, text: &mut &str, found: &mut Vec<Vec<String>>) {
    *text = text.trim_start();
    if let Some(group) = text.strip_prefix('{') {
        *text = group;
        loop {
            walk(path.clone(), text, found);
            let end = text.find([',', '}']).unwrap();
            let is_last = text[end..].starts_with('}');
            *text = &text[end + 1..];
            if is_last {
                return;
            }
        }
    }
    let (name, rest) =
        text.split_at(text.find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap());
    match name {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        _ => path.push(name.into()),
    }
    *text = rest.strip_prefix("::").unwrap_or(rest);
    if rest.starts_with("::") { walk(path, text, found) } else { found.push(path) }
}

fn is_allowed(from: &[&str], to: &[&str]) -> bool {
    let is_down = |layers: &[&str], from: &str, to: &str| {
        let depth = |name: &str| layers.iter().position(|row| row.split(' ').any(|it| it == name));
        depth(from).zip(depth(to)).is_some_and(|(from, to)| from < to)
    };
    let is_module = |name: &str| name.starts_with(char::is_lowercase);
    match (from, to) {
        (["tui", "screens", from, ..], ["tui", "screens", to, ..]) => from == to,
        (["tui", from, ..], ["tui", to, ..]) if from != to && is_module(to) => {
            is_down(TUI_LAYERS, from, to)
        }
        ([from, ..], [to, ..]) => from == to || is_down(LAYERS, from, to),
        _ => true,
    }
}

#[test]
fn imports_go_one_way() {
    let roots = ["src", "core/src"].map(|root| Path::new(env!("CARGO_MANIFEST_DIR")).join(root));
    // A package holds its own crate alone.
    let roots = roots.iter().filter(|root| root.exists());
    let mut faults = Vec::new();
    for (root, file) in roots.flat_map(|root| sources(root).into_iter().map(move |it| (root, it))) {
        let name = file.strip_prefix(root).unwrap().with_extension("");
        let module = name.iter().map(|part| part.to_str().unwrap());
        let module: Vec<_> = module.filter(|part| !["mod", "lib", "main"].contains(part)).collect();
        for import in imports(&module, &fs::read_to_string(&file).unwrap()) {
            if !is_allowed(&module, &import.iter().map(String::as_str).collect::<Vec<_>>()) {
                faults.push(format!("{} imports {}", module.join("::"), import.join("::")));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_import_that_goes_up_or_sideways_is_seen() {
    let refused = |module: &[&str], source| {
        let is_refused = |path: &Vec<String>| {
            !is_allowed(module, &path.iter().map(String::as_str).collect::<Vec<_>>())
        };
        imports(module, source).iter().any(is_refused)
    };
    assert!(refused(&["plain"], "use crate::{text::say, tui::{Route, run}};"));
    assert!(refused(&["table", "setup"], "fn f() { crate::computer::hint(); }"));
    assert!(refused(&["tui", "screens", "menu"], "use super::{games::Games};"));
    assert!(refused(&["tui", "shell", "app"], "use super::super::screens::open;"));
    assert!(!refused(
        &["tui", "screens", "play", "panel"],
        "use super::Play; use crate::tui::shell::Go;"
    ));
}
