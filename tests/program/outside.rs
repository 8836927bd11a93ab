//! What the program takes from the system around it: folders, the locale, the shell, and the browser.

#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::MetadataExt;

use serde_json::{Value, json};

use crate::home::{Home, PROGRAM, fixture_text};
use crate::session::Session;

fn in_a_shell(home: &Home, script: &str) -> Session {
    Session::spawn(home, ["sh", "-c", script, PROGRAM])
}

#[test]
fn a_game_has_one_page_in_the_desktops_downloads_for_all_to_read() {
    let home = Home::new();
    home.write(".config/user-dirs.dirs", "XDG_DOWNLOAD_DIR=\"$HOME/Загрузки\"\n").write("Загрузки/other", "");
    let script = "umask 022; printf '1 1\\nshare\\n' | \"$0\" nim 5 6 7 --plain --vs human
        printf '2 2\\nshare\\n' | \"$0\" resume --plain; printf '1 1\\nshare\\n' | \"$0\" nim 5 6 7 --plain --vs human";
    assert_eq!(in_a_shell(&home, script).ends(), 0);
    let files = fs::read_dir(home.path("Загрузки")).unwrap().map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| !path.ends_with("other"));
    let facts = |path| {
        (fs::read_to_string(&path).unwrap().contains("id=\"move2\""), fs::metadata(path).unwrap().mode() & 0o777)
    };
    let mut facts: Vec<_> = pages.map(facts).collect();
    facts.sort();
    assert_eq!(facts, [(false, 0o644), (true, 0o644)]);
    assert_eq!(fs::metadata(home.path(&home.saves()[0])).unwrap().mode() & 0o777, 0o600);
}

#[test]
fn the_locale_is_read_as_gettext_reads_it() {
    let cases = [
        ("LANGUAGE=be:ru LANG=be_BY.UTF-8", "Налёт на хранилища"),
        ("LANGUAGE=en:ru LANG=ru_RU.UTF-8", "Vault Raid"),
        ("LANGUAGE=ru LC_MESSAGES=C LANG=ru_RU.UTF-8", "Vault Raid"),
        ("LANG=en_IN", "►  Vault Raid"),
    ];
    for (variables, expected) in cases {
        in_a_shell(&Home::new(), &format!("{variables} exec \"$0\"")).sees(expected);
    }
}

#[test]
fn xterm_is_asked_to_tell_alt_from_accents_for_as_long_as_the_screens_last() {
    let home = Home::new();
    let mut menu = Session::start(&home, "");
    menu.sees("Vault Raid").press("q").ends();
    assert!(menu.transcript().split_once("\x1b[?1036s\x1b[?1036h").unwrap().1.contains("\x1b[?1036r"));
}

#[test]
fn fish_is_given_the_boards_and_a_flags_values() {
    let script = Home::new().run("completions fish").text();
    assert!(script.contains("using_subcommand boards\" -F -a \"shuffled classic balanced duel crowd\""));
    assert!(script.contains("or argparse -s (__fish_spoils_global_optspecs) -- $cmd value"));
}

fn page_of(save: &Value) -> String {
    Home::new().write("g.json", save.to_string()).run("replay g.json --html").text()
}

#[test]
fn names_that_run_from_right_to_left_are_isolated_wherever_they_stand() {
    let mut save: Value = serde_json::from_str(&fixture_text("format-1/raid-finished.json")).unwrap();
    (save["players"][0]["name"], save["players"][1]["name"]) = (json!("דנה"), json!("سارة"));
    let page = page_of(&save);
    for name in ["דנה", "سارة"] {
        assert_eq!(page.matches(name).count(), page.matches(&format!("\u{2068}{name}\u{2069}")).count());
    }
    let heading = page.split("<table class=\"chances\">").nth(1).unwrap().split("</tr>").next().unwrap();
    assert!(heading.contains("דנה"));
}

#[test]
fn the_page_of_a_very_long_game_is_small() {
    let moves: Vec<Value> = (0..30_000).map(|index| json!({"pile": index % 3 + 1, "take": 1})).collect();
    let players = json!([{"name": "Ann"}, {"name": "Bo"}]);
    let page = page_of(
        &json!({"format": 2, "game": "nim", "players": players, "piles": [20_000, 20_000, 20_000], "moves": moves}),
    );
    assert!(page.len() < 250_000 && page.split("points=\"").nth(1).unwrap().find('"').unwrap() < 15_000);
}
