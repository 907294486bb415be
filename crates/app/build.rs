//! Reads the language files, and lists their languages and messages for `text/catalogue.rs`.
//!
//! The build fails on a syntax error, and unless every language has the messages of English, once
//! each and in the same files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// For each key, the index of its file and the variables that it names.
type Messages = BTreeMap<String, (usize, BTreeSet<String>)>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=src/text");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("src/text");
    let files = fluent_files(&root.join("en"))?;
    let mut messages = read(&root.join("en"), &files)?;
    let mut languages = vec!["en".to_owned()];
    for id in names_in(&root)? {
        let folder = root.join(&id);
        if id != "en" && folder.is_dir() && !fluent_files(&folder)?.is_empty() {
            merge(&mut messages, read(&folder, &files)?).with_context(|| format!("in {id}/"))?;
            languages.push(id);
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?).join("catalogue.rs");
    Ok(fs::write(out, catalogue(&root, &languages, &files, &messages))?)
}

fn names_in(folder: &Path) -> Result<BTreeSet<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().display().to_string())).collect()
}

fn fluent_files(folder: &Path) -> Result<Vec<String>> {
    Ok(names_in(folder)?.into_iter().filter(|name| name.ends_with(".ftl")).collect())
}

/// The messages of one language.
fn read(folder: &Path, files: &[String]) -> Result<Messages> {
    let mut messages = Messages::new();
    for (file, name) in files.iter().enumerate() {
        let path = folder.join(name);
        let source = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            anyhow!("{}:{line}: {}", path.display(), errors[0])
        })?;
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let (id, variables) = (message.id.name, message.value.iter().flat_map(in_pattern));
                let twin = messages.insert(id.to_owned(), (file, variables.collect()));
                ensure!(twin.is_none(), "{}: {id} is defined twice", path.display());
            }
        }
    }
    Ok(messages)
}

/// Adds the variables of a translation, which may name more of them: a gender, for instance.
fn merge(messages: &mut Messages, mut translation: Messages) -> Result<()> {
    for (id, (file, variables)) in messages {
        let (its_file, its_variables) =
            translation.remove(id).with_context(|| format!("{id} is missing"))?;
        ensure!(its_file == *file, "{id} is not in the same file as in en/");
        variables.extend(its_variables);
    }
    ensure!(translation.is_empty(), "en/ lacks {:?}", translation.keys());
    Ok(())
}

fn in_pattern(pattern: &Pattern<&str>) -> Vec<String> {
    let variables = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(variables).collect()
}

fn in_expression(expression: &Expression<&str>) -> Vec<String> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            let in_variants = variants.iter().flat_map(|variant| in_pattern(&variant.value));
            in_variants.chain(in_inline(selector)).collect()
        }
    }
}

fn in_inline(inline: &InlineExpression<&str>) -> Vec<String> {
    match inline {
        InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
        InlineExpression::Placeable { expression } => in_expression(expression),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_inline).collect()
        }
        _ => Vec::new(),
    }
}

/// The Rust source that `text/catalogue.rs` includes.
fn catalogue(root: &Path, languages: &[String], files: &[String], messages: &Messages) -> String {
    let (mut all, mut ids, mut sources) = (String::new(), String::new(), String::new());
    for id in languages {
        let variant = format!("Lang::{}{}", id[..1].to_uppercase(), &id[1..]);
        let include = |file| format!("include_str!({:?}),", root.join(id).join(file));
        all += &format!("{variant},");
        ids += &format!("{variant} => {id:?},");
        sources += &format!("{variant} => &[{}],", String::from_iter(files.iter().map(include)));
    }
    let row = |(id, (file, variables)): (&String, &(usize, BTreeSet<String>))| {
        let variables = Vec::from_iter(variables);
        format!("Message {{ id: {id:?}, file: {file}, variables: &{variables:?} }},\n")
    };
    let rows = String::from_iter(messages.iter().map(row));
    let (language_count, file_count) = (languages.len(), files.len());
    format!(
        "const FILES: usize = {file_count};
        static MESSAGES: &[Message] = &[{rows}];
        impl Lang {{
            pub const ALL: [Lang; {language_count}] = [{all}];
            pub fn id(self) -> &'static str {{ match self {{ {ids} }} }}
            fn sources(self) -> &'static [&'static str; FILES] {{ match self {{ {sources} }} }}
        }}"
    )
}
