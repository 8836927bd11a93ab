//! `spoils replay --json` and `--text`.

use std::fs;

use serde_json::Value;

use crate::home::{Home, fixture, fixture_text};

#[test]
fn every_case_gives_its_report() {
    let names = fs::read_dir(fixture("cases")).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let cases: Vec<String> = names.filter_map(|name| Some(name.strip_suffix(".report.json")?.to_owned())).collect();
    assert_eq!(cases.len(), 6);
    for case in cases {
        let expected: Value = serde_json::from_str(&fixture_text(&format!("cases/{case}.report.json"))).unwrap();
        let home = Home::new();
        home.write("game.json", fixture_text(&format!("cases/{case}.json")));
        assert_eq!(home.run("replay game.json --json").report(), expected, "{case}");
    }
}

#[test]
fn accounts_tell_the_game() {
    for case in ["sample-turn", "corners", "tie-and-surplus", "nim-game"] {
        let home = Home::new();
        home.write("game.json", fixture_text(&format!("cases/{case}.json")));
        insta::assert_snapshot!(case, home.run("replay game.json --text").text());
    }
}
