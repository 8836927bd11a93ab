//! Saves that are damaged, and saves that only look it.

use crate::home::{Home, Outcome, fixture_text};

fn report(contents: impl AsRef<[u8]>) -> Outcome {
    Home::new().write("g.json", contents).run("replay g.json --json")
}

#[test]
fn a_bad_save_is_refused_with_file_place_and_cause() {
    let (raid, nim) = (fixture_text("cases/corners.json"), fixture_text("cases/nim-game.json"));
    let in_raid = |good: &str, bad: &str| raid.replacen(good, bad, 1);
    let in_nim = |good: &str, bad: &str| nim.replacen(good, bad, 1);
    let files = [
        " \r\n".to_owned(),
        raid[..900].to_owned(),
        "name = \"classic\"".to_owned(),
        "[".repeat(1_000_000),
        in_raid("\"game\"", &format!("\"extra\": {}{}, \"game\"", "[".repeat(1_000_000), "]".repeat(1_000_000))),
        raid.clone() + &" ".repeat(16 << 20),
        "{\"format\": 3, \"game\": {}}".to_owned(),
        in_raid("\"raid\"", "\"chess\""),
        in_raid("\"KD3\"", "\"KD4\\u001b[2J\""),
        in_raid("\"KD3\": \"R3-A1\"", "\"KD3\": \"R3-C3\""),
        in_raid("\"KD3\": \"R3-A1\"", "\"KD3\": 5"),
        in_raid("\"MK1\"", "\"hex3\""),
        in_raid("{}", "{}, {}"),
        in_raid("\"turns\": 5", "\"turns\": 4"),
        in_raid("\"stock\": 62", "\"stock\": 10000"),
        in_raid("\"Blue\"", "\"Bl\\u001bue\""),
        in_raid("\"Blue\"", "\"Red\""),
        in_raid("{ \"name\": \"Blue\" }", "{ \"name\": \"Blue\", \"bot\": \"perfect\" }"),
        in_raid("{ \"name\": \"Blue\" },", &"{\"name\": \"Blue\"},".repeat(100_000)),
        in_nim("\"take\": 2", "\"take\": 3"),
        in_nim("\"pile\": 3", "\"pile\": 0"),
        in_nim(
            "\"moves\": [",
            "\"moves\": [{\"pile\": \"all\", \"take\": 2}, {\"pile\": 2, \"take\": 1}, {\"pile\": 3, \"take\": 2},",
        ),
        in_nim("    2,", "    2, 2,"),
        in_nim("    2,", "    0,"),
        in_raid("\"stock\": 62", "\"stock\": 62,"),
        in_nim("    4\n", "    4,\n"),
        "[]".to_owned(),
        in_nim("\"piles\"", "\"heaps\""),
        in_nim("\"piles\"", "\"moves\": [], \"piles\""),
        in_nim("\"take\": 2", "\"take\": 18446744073709551616"),
        in_raid("{ \"name\": \"Blue\" }", "\"Blue\""),
        in_raid("{}", &["{}"; 1000].join(",")),
    ];
    insta::assert_snapshot!(files.map(|file| report(file).refusal()).join("\n"));
}

#[test]
fn a_save_opens_as_editors_write_it() {
    let clean = fixture_text("cases/sample-turn.json").replace("Vasya", "Вася");
    let edited = format!("\u{feff}{}", clean.replace("THOR1", "thor1").replace("R2-B2", "r2-b2").replace('\n', "\r\n"));
    let with_extras = clean
        .replace("\"Dima\"", "\"Dima\", \"colour\": [\"red\"]")
        .replace("\"game\"", "\"note\": null, \"Seed\": 1, \"SEED\": [], \"Game\": 2, \"game\"");
    let utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = report(&clean).json();
    for file in [edited.into_bytes(), with_extras.into_bytes(), utf16] {
        assert_eq!(report(file).json(), expected);
    }
}

#[test]
fn a_save_in_any_other_encoding_is_refused() {
    let save = fixture_text("cases/nim-game.json");
    let unmarked: Vec<u8> = save.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cause = "this is neither UTF-8 nor UTF-16 with a byte-order mark; save it as UTF-8";
    assert_eq!(report(unmarked).refusal(), format!("g.json: line 1: {cause}"));
    assert_eq!(report(b"{\n\"title\": \"Zo\xeb\"}").refusal(), format!("g.json: line 2: {cause}"));
}

#[test]
fn keys_are_read_in_any_letter_case() {
    let in_capitals = |text: &str, before: &str| {
        let key_in_capitals = |piece: &str| {
            let start = piece.trim_end_matches('"').rfind(['"', '\n']).map_or(0, |quote| quote + 1);
            piece[..start].to_owned() + &piece[start..].to_ascii_uppercase()
        };
        let (keys, last) = text.rsplit_once(before).unwrap();
        keys.split(before).map(key_in_capitals).chain([last.to_owned()]).collect::<Vec<_>>().join(before)
    };
    let home = Home::new();
    for (name, before, command) in [
        ("format-2/raid-finished.json", "\":", "replay --json"),
        ("format-2/nim-helped.json", "\":", "replay --json"),
        ("format-2/board.toml", " = ", "boards"),
    ] {
        let (text, shouted) = (fixture_text(name), in_capitals(&fixture_text(name), before));
        assert!(shouted.contains("NAME"));
        let [clean, read] = [text, shouted].map(|it| home.write("file", it).run(&format!("{command} file")).text());
        assert_eq!(read, clean);
    }
}

#[test]
fn an_unknown_key_in_a_board_gets_a_note_and_changes_nothing() {
    let clean = fixture_text("cases/sample-turn.json");
    let outcome = report(clean.replace("\"stock\": 1 ", "\"stock\": 1, \"colour\": [\"red\"] "));
    assert_eq!((outcome.status, outcome.out), (0, report(clean).text()));
    assert_eq!(outcome.errors, "spoils: warning: g.json: line 9, board: the unknown key \"colour\" has no effect\n");
}

#[test]
fn hauls_that_the_rules_do_not_give_are_warned_of() {
    let save = fixture_text("format-1/raid-pending.json");
    let outcome = report(save.replace("\"thorium\":4", "\"thorium\":3"));
    assert_eq!((outcome.status, outcome.out), (0, report(save).text()));
    assert!(outcome.errors.starts_with("spoils: warning: g.json: turn 1: the rules give other hauls"));
}

#[test]
fn pending_orders_appear_in_no_output() {
    let save = fixture_text("format-1/raid-pending.json");
    let without = save.replace("\"pending\"", "\"ignored\"");
    for command in ["replay g.json --json", "replay g.json --text"] {
        let [with, without] = [&save, &without].map(|file| Home::new().write("g.json", file).run(command).text());
        assert_eq!(with, without);
    }
    let warning = report(save.replace("\"GRAF5\":\"R5-A1\"", "\"GRAF5\":\"R5-C3\"")).errors;
    assert!(warning.contains("unfinished turn cannot be read") && !warning.contains("GRAF5"), "{warning}");
}
