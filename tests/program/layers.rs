//! Imports run only downward, as `docs/architecture.md` lists the modules.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 12] = [
    &["cli", "translation_tests"],
    &["ui", "plain"],
    &["play"],
    &["process"],
    &["store"],
    &["page"],
    &["narrate"],
    &["winning_chances"],
    &["bots", "record"],
    &["raid", "nim"],
    &["games", "player", "chance", "text", "ascii"],
    &["language"],
];

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The top-level modules that `code` names after `crate::`.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).flat_map(|rest| {
        let paths =
            rest.strip_prefix('{').map_or(vec![rest], |group| group.split('}').next().unwrap().split(", ").collect());
        paths.into_iter().map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap())
    })
}

#[test]
fn imports_run_only_downward() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let depth = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    for file in files(&source).into_iter().filter(|file| file.extension().is_some_and(|it| it == "rs")) {
        let module = Path::new(file.strip_prefix(&source).unwrap().iter().next().unwrap())
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap();
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let (code, own) = (fs::read_to_string(&file).unwrap(), depth(module).expect("a module needs a layer"));
        for (import, theirs) in imports(&code).filter_map(|import| Some((import, depth(import)?))) {
            let is_helper = theirs == own && LAYERS[own].contains(&"text");
            assert!(import == module || theirs > own || is_helper, "{} imports {import}", file.display());
        }
        assert!(
            module == "ui" || !["ratatui::", "crossterm::"].iter().any(|it| code.contains(it)),
            "{}",
            file.display()
        );
    }
}
