//! Imports run only downward, as `docs/architecture.md` lists the modules, and no two files import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::imports::{self, Import, Route};

const LAYERS: [&[&str]; 16] = [
    &["cli", "translation_tests"],
    &["ui", "plain"],
    &["pad"],
    &["play"],
    &["tty"],
    &["process"],
    &["store"],
    &["page"],
    &["narrate"],
    &["analysis"],
    &["bots"],
    &["seats"],
    &["games", "text", "ascii", "spelling"],
    &["language"],
    &["raid", "nim"],
    &["chance", "unprintable"],
];

/// What holds the orders of an unfinished turn, or reads them from a file.
const SECRETS: [&str; 8] = ["Opened", "matches", "Save", "RaidSave", "Plan", "GameFile", "library", "format"];

/// What each file imports, by the route to its module.
struct Source(BTreeMap<Route, Vec<Import>>);

impl Source {
    /// `files` are names under `src`, each with its code.
    fn new(files: &[(impl AsRef<Path>, impl AsRef<str>)]) -> Self {
        let files = files.iter().map(|(name, code)| {
            let parts = name.as_ref().with_extension("");
            let parts = parts.iter().map(|part| part.display().to_string());
            let module: Route = parts.filter(|part| part != "mod" && part != "lib").collect();
            let imports = imports::in_code(code.as_ref().parse().unwrap(), &module);
            (module, imports)
        });
        Self(files.collect())
    }

    /// The file that defines what `route` leads to, whichever modules hand it on.
    fn home<'a>(&'a self, route: &'a [String]) -> &'a [String] {
        let length = (0..=route.len()).rfind(|&length| self.0.contains_key(&route[..length])).unwrap();
        let (file, name) = (&route[..length], route.get(length));
        let origin = self.0[file].iter().find(|it| it.is_handed_on && it.route.last() == name);
        origin.filter(|it| it.route != route).map_or(file, |it| self.home(&it.route))
    }

    /// The other files that `file` depends on, its tests aside.
    fn needs(&self, file: &[String]) -> BTreeSet<&[String]> {
        let used = self.0[file].iter().filter(|import| !import.is_handed_on && !import.is_in_tests);
        used.map(|import| self.home(&import.route)).filter(|&home| home != file).collect()
    }

    /// The top-level module that `import` reaches. Tests may use what the library offers, as any program may.
    fn top<'a>(&'a self, import: &'a Import) -> Option<&'a String> {
        let route = if import.is_in_tests { &import.route } else { self.home(&import.route) };
        route.first().filter(|_| self.0.contains_key(&route[..1]))
    }

    fn faults(&self) -> BTreeSet<String> {
        let mut faults = BTreeSet::new();
        for (file, imports) in &self.0 {
            let Some(module) = file.first().filter(|&module| module != "main") else { continue };
            let name = file.join("/");
            for target in imports.iter().filter_map(|it| self.top(it)).filter(|it| !may_import(module, it)) {
                faults.insert(format!("{name} imports {target}"));
            }
            let mut named = imports.iter().flat_map(|import| &import.route);
            if module != "ui" && module != "tty" && named.any(|it| it == "ratatui" || it == "crossterm") {
                faults.insert(format!("{name} knows the terminal"));
            }
            let is_a_test = file.iter().any(|part| part == "tests");
            if LAYERS[1..=2].concat().contains(&&**module)
                && !is_a_test
                && imports.iter().any(|it| reaches_a_secret(&it.route))
            {
                faults.insert(format!("{name} can name another seat's orders"));
            }
            for other in self.needs(file).into_iter().filter(|&other| other > file) {
                if self.needs(other).contains(&file[..]) {
                    faults.insert(format!("{name} and {} import each other", other.join("/")));
                }
            }
        }
        faults
    }
}

/// The store as a whole, by its name or by a glob, holds them too.
fn reaches_a_secret(route: &[String]) -> bool {
    let [top, inside @ ..] = route else { return false };
    top == "store" && (inside.is_empty() || inside.iter().any(|name| SECRETS.contains(&&**name)))
}

fn may_import(module: &str, target: &str) -> bool {
    let depth = |module| LAYERS.iter().position(|layer| layer.contains(&module)).expect("a module needs a layer");
    let are_helpers = depth(module) == depth("text") && depth(target) == depth("text");
    module == target || depth(target) > depth(module) || are_helpers
}

fn files_under(source: &Path, name: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(source.join(name)) {
        Ok(entries) => entries.flat_map(|entry| files_under(source, &name.join(entry.unwrap().file_name()))).collect(),
        Err(_) if name.extension().is_some_and(|it| it == "rs") => {
            vec![(name.to_owned(), fs::read_to_string(source.join(name)).unwrap())]
        }
        Err(_) => Vec::new(),
    }
}

#[test]
fn imports_run_only_downward() {
    let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Path::new(""));
    let faults = Source::new(&files).faults();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_kind_of_fault_is_found() {
    let faults = |code: &str| {
        let files = [
            ("lib.rs", "pub use cli::run;"),
            ("cli.rs", ""),
            ("chance.rs", ""),
            ("nim/mod.rs", "pub(crate) use rules::Rules; pub use game::Game; fn deal() { game::start() }"),
            ("nim/rules.rs", "use super::Game;"),
            ("nim/game.rs", code),
        ];
        Vec::from_iter(Source::new(&files).faults()).join("\n")
    };
    let sound = [
        "use crate::chance::{self, Chance}; // not crate::cli",
        "pub(in crate::nim) fn start() {}",
        "mod tests { use super::super::Rules; use crate::run; }",
    ];
    let upward = [
        "use crate::{chance::{a, b}, cli::{c, d}};",
        "use super::super::cli;",
        "use self::super::{super::cli::*};",
        "use crate::run;",
        "fn f() { crate::cli::run::<u8>() }",
        "macro_rules! m { () => { $crate::cli::run() } }",
        "mod tests { use super::super::super::cli; }",
    ];
    let cases: [(&[&str], &str); 5] = [
        (&sound, ""),
        (&upward, "nim/game imports cli"),
        (&["use ratatui::{layout::Rect};", "fn f() { crossterm::execute!() }"], "nim/game knows the terminal"),
        (&["use super::Rules;", "use crate::nim::rules::*;"], "nim/game and nim/rules import each other"),
        (&["use super::deal;"], "nim and nim/game import each other"),
    ];
    for (codes, fault) in cases {
        codes.iter().for_each(|code| assert_eq!(faults(code), fault, "{code}"));
    }
    for code in ["use crate::store::{Folders, Opened};", "use crate::{store};", "use crate::store::*;"] {
        let front_end = Source::new(&[("lib.rs", ""), ("store.rs", ""), ("plain.rs", code)]);
        assert_eq!(Vec::from_iter(front_end.faults()), ["plain can name another seat's orders"], "{code}");
    }
}
