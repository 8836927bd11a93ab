//! Line mode through a pipe.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::home::{Home, fixture_text};

/// What is said, up to the name of the file, which has the time in it.
pub(crate) fn play(home: &Home, arguments: &str, lines: &str) -> String {
    let said = home.run_with_input(&format!("{arguments} --plain"), lines).text();
    assert!(!said.contains(|c: char| c.is_control() && c != '\n'));
    said.split("Saved in").next().unwrap().to_owned()
}

/// The conversation as a person would have it, with each line after its prompt.
fn dialogue(arguments: &str, lines: &str) -> String {
    dialogue_at(&Home::new(), arguments, lines)
}

pub(crate) fn dialogue_at(home: &Home, arguments: &str, lines: &str) -> String {
    let mut typed = lines.split("; ");
    let said = play(home, arguments, &lines.replace("; ", "\n"));
    let line = |line: &str| match line.ends_with([':', '?']) {
        true => format!("{line} {}", typed.next().unwrap_or_default()).trim_end().to_owned(),
        // Without a seed, each set-up deals another.
        false if line.starts_with("shuffled is a new board.") => "    shuffled is a new board. [...]".to_owned(),
        false => format!("    {line}"),
    };
    said.lines().map(line).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_raid_is_told_for_the_ear() {
    let first = "board; robots; thor1 mk1 r1-c2; 2 R2-B2; 3 8 R3-A1; 2 home; undo; orders; seal; no; seal; yes";
    let second = "signal; 1 R1-C2; 37 r3a1; away; ready; seal!; undo; signal; scores; story; R1-C2; again; tip; take; seal; help";
    assert_snapshot!(dialogue("raid --players Ann,Bo --seed 1", &format!("{first}; {second}")));
}

#[test]
fn a_game_of_nim_is_told_for_the_ear() {
    let lines = "help; coach; tip; tip; tip; 3 1; undo; all 1; moves; 3 4; piles; 1 1; 3 1; review; retry; piles";
    assert_snapshot!(dialogue("nim 2 3 4 --seed 1", lines));
}

#[test]
fn a_bare_start_asks_what_to_play() {
    let raid =
        dialogue("", "chess; vault raid; Ann; Ann, Bot; back; Ann, bot:easy; nowhere; duel; 0; no; no; seal!; undo");
    assert_snapshot!(raid + "\n\n" + &dialogue("", "nim; return; help; human; yes; 1 1 1 1; 3, 4; all 3; 2 1"));

    let home = Home::new();
    play(&home, "nim 5 6 7 --vs human", "1 2");
    assert!(play(&home, "", "continue").ends_with("Watson to move:\n"));
}

#[test]
fn a_line_that_cannot_be_used_is_answered_and_changes_nothing() {
    let long = "1 ".repeat(2100) + "R1-A1";
    let raid = format!(
        "1; 9 R1-A1; 1 R1-C1; 1 R9-A1; 1 thor9 R1-A1; 1 r1a1, 2 r2a1; R1-A1 1; home; dance; ,; yes; undo; again; take; away; signal; story; rematch; \x1b[2J; {long}"
    );
    let nim =
        "1; 0 1; 4 1; 1 0; 1 6; all 6; 1 -1; 1 x; 1 2 3; 1 99999999999999999999; seal; undo; retry; review; 1 \u{7}";
    let mut said = Vec::new();
    for (arguments, lines) in [("raid --players Ann,Bo --clock 600", raid.as_str()), ("nim 5 6 7", nim)] {
        let home = Home::new();
        play(&home, arguments, &lines.replace("; ", "\n"));
        assert_eq!(home.saves(), [""; 0]);
        said.push(dialogue(arguments, lines).replace(&long, "(4,205 bytes)").replace(['\u{1b}', '\u{7}'], "^"));
    }
    assert_snapshot!(said.join("\n\n"));
}

#[test]
fn the_rulebooks_cases_can_be_typed() {
    for case in ["sample-turn", "corners"] {
        let game: Value = serde_json::from_str(&fixture_text(&format!("cases/{case}.json"))).unwrap();
        let mut lines = String::new();
        for turn in game["turns"].as_array().unwrap() {
            for orders in turn["orders"].as_array().unwrap() {
                lines.extend(
                    orders.as_object().unwrap().iter().map(|(robot, id)| format!("{robot} {}\n", id.as_str().unwrap())),
                );
                lines += "seal!\n";
            }
            lines += "signal\n";
        }
        let names: Vec<&str> =
            game["players"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect();
        let home = Home::new();
        play(&home, &format!("raid --players {}", names.join(",")), &lines);
        let expected: Value = serde_json::from_str(&fixture_text(&format!("cases/{case}.report.json"))).unwrap();
        assert_eq!(home.run(&format!("replay {} --json", home.saves()[0])).report(), expected);
    }
}

#[test]
fn a_script_plays_the_same_however_it_is_saved() {
    let clean = "THOR1 MK1 R1-C2\nseal\nyes\nsignal\nquit\nboard\n";
    let edited = format!("\u{feff}{}", clean.to_uppercase().replace('\n', " \r\n\r\n").replace(' ', "\t "));
    let outcome = |input: Vec<u8>| {
        let home = Home::new();
        let said = home.run_with_input("raid --players Вася,bot:easy --seed 1 --plain", input).text();
        (said.split("Saved in").next().unwrap().to_owned(), home.only_game())
    };
    let expected = outcome(clean.into());
    assert!(
        expected.0.contains("Turn 1 is played")
            && expected.0.contains("Вася takes")
            && !expected.0.contains("Graphene:")
    );
    assert_eq!(outcome(edited.encode_utf16().flat_map(u16::to_le_bytes).collect()), expected);
    assert_eq!(outcome(edited.into()), expected);
}

#[test]
fn a_script_in_any_other_encoding_is_refused_with_the_cause() {
    let unmarked = "1 R1-A1\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for script in [unmarked, b"rename 1 to Zo\xeb\n".to_vec()] {
        let home = Home::new();
        let outcome = home.run_with_input("raid --players Ann,Bo --plain", script);
        assert!(outcome.status == 1 && outcome.errors.contains("neither UTF-8 nor UTF-16 with a byte-order mark"));
        assert_eq!(home.saves(), [""; 0]);
    }
}

#[test]
fn computers_need_no_line() {
    let home = Home::new();
    assert!(play(&home, "raid --players bot:easy,bot:easy", "").contains("Turn 5 is played."));
    let home = Home::new();
    play(&home, "nim 1 2 4 --first computer", "");
    assert_eq!(home.only_save()["moves"], json!([{"pile": 3, "take": 1}]));
}

#[test]
fn a_failed_write_is_said_once() {
    let home = Home::new();
    home.write("saves", "in the way");
    let said = play(&home, "nim 5 6 7 --vs human", "1 1\n1 1\n");
    assert_eq!(said.matches("Not saved: a file stands where a folder should be").count(), 1);
    assert!(said.contains("It is in "));
}
