//! `spoils solve` and `spoils judge`.

use serde_json::json;

use crate::home::{Home, fixture_text};
use crate::plain::play;

const SAMPLE: &str = "2\n3\n2 3 2\n2\n2 1\n";

#[test]
fn solve_lists_every_winning_move() {
    let home = Home::new();
    let moves = json!([{"pile": 3, "take": 3}, {"pile": "all", "take": 1}]);
    assert_eq!(
        home.run("solve 2 3 4 --json").json(),
        json!({"piles": [2, 3, 4], "mover_wins": true, "winning_moves": moves})
    );
    let texts =
        ["2 3 4", "1 2 3", "7 9", "165580140 267914295", "0 0"].map(|piles| home.run(&format!("solve {piles}")).text());
    insta::assert_snapshot!(texts.join("\n"));
}

#[test]
fn illegal_piles_are_bad_input() {
    let commands = [
        "solve 1 1 1 1",
        "solve 1 1 1 1 1 1 1 1 1",
        "solve 5",
        "solve 1 -2",
        "solve 1 two",
        "solve 1 1000000000000000001",
        "nim 3 0 4",
        "nim 1 3 5 7",
        &format!("solve --rules ordinary {}", "1 ".repeat(30)),
    ];
    insta::assert_snapshot!(commands.map(|command| Home::new().run(command).refusal()).join("\n"));
}

#[test]
fn judge_reads_the_sample_however_it_is_written() {
    let marked = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n\r\n").replace(' ', "\t"));
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for input in [SAMPLE.trim().as_bytes().to_vec(), marked.into_bytes(), little_endian, big_endian] {
        assert_eq!(Home::new().run_with_input("judge", input).text(), "Sherlock\nWatson\n");
    }
    assert_eq!(Home::new().write("games.txt", SAMPLE).run("judge games.txt").text(), "Sherlock\nWatson\n");
}

#[test]
fn judge_refuses_utf16_without_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let input: Vec<u8> = SAMPLE.encode_utf16().flat_map(order).collect();
        let refusal = Home::new().run_with_input("judge", input).refusal();
        assert!(refusal.ends_with("nor UTF-16 with a byte-order mark; save it as UTF-8"), "{refusal}");
    }
}

#[test]
fn judge_names_the_line_after_the_answers_so_far() {
    let endings = [
        "4 1 1 1 1",
        "2 1 -1",
        "2 1\n1000000000000000001",
        "2 1 o\u{1b}ne",
        "2 1.5 2",
        "\n\n",
        "3 1 2\n",
        "2 1 2\n\n7",
    ];
    let messages = endings.map(|ending| {
        let outcome = Home::new().run_with_input("judge", format!("2\n2 0 5\n{ending}"));
        assert!(outcome.status == 1 && outcome.out.starts_with("Sherlock\n"), "{outcome:?}");
        outcome.errors
    });
    insta::assert_snapshot!(messages.concat());
}

#[test]
fn judge_counts_lines_across_a_long_input() {
    let outcome = Home::new().run_with_input("judge", format!("50001\n{}x", "3 100 200 172\n".repeat(50_000)));
    assert_eq!(outcome.out, "Watson\n".repeat(50_000));
    assert_eq!(outcome.errors, "spoils: standard input: line 50002, game 50001: \"x\" is not a whole number\n");
}

#[test]
fn solve_knows_the_other_kinds_of_nim() {
    let solve = |arguments: &str| Home::new().run(&format!("solve {arguments} --json")).json();
    assert_eq!(
        solve("1 3 5 7 --rules ordinary"),
        json!({"piles": [1, 3, 5, 7], "mover_wins": false, "winning_moves": []})
    );
    assert_eq!(solve("2 3 4 --rules ORDINARY")["winning_moves"], json!([{"pile": 3, "take": 3}]));
    assert_eq!(solve("1 4 --rules misere")["winning_moves"], json!([{"pile": 2, "take": 4}]));
    assert_eq!(
        [solve("1 --rules misere"), solve("0 --rules misere")].map(|it| it["mover_wins"].clone()),
        [false, true]
    );
    assert_eq!(Home::new().run("solve 1 2 --rules chess").status, 2);
}

#[test]
fn every_game_is_saved_in_format_2_and_names_any_rules_but_the_default() {
    for (rules, saved) in [("return", None), ("ordinary", Some("ordinary")), ("misere", Some("misere"))] {
        let home = Home::new();
        play(&home, &format!("nim 3 4 5 --rules {rules}"), "1 1");
        let save = home.only_save();
        assert_eq!((&save["format"], save["rules"].as_str()), (&json!(2), saved));
    }
}

#[test]
fn the_frozen_files_of_format_2_open_whole() {
    let (home, misere) = (Home::new(), fixture_text("format-2/misere-finished.json"));
    let report = home.write("saves/a.json", &misere).run("replay saves/a.json --json").json();
    assert_eq!(
        (&report["winner"], &report["verdicts"]),
        (&json!("Ann"), &json!(["winning", "lost", "winning", "lost"]))
    );
    assert!(play(&home, "resume saves/a.json", "").contains("Ann won with help: 2 tips and 1 undo."));

    home.write("b.json", fixture_text("format-2/ordinary-unfinished.json"));
    let said = play(&home, "resume b.json", "tip\nall 1\n2 2");
    assert!(
        said.contains("played with help off")
            && said.contains("one pile only")
            && said.contains("The piles are 1, 1, 5 and 5.")
    );

    let refusal = home.write("c.json", misere.replace("misere", "chess")).run("replay c.json --json").refusal();
    assert!(refusal.contains("line 4") && refusal.contains("\"ordinary\""), "{refusal}");
    let as_format_1 = fixture_text("cases/nim-game.json").replacen('{', "{\"rules\": \"misere\",", 1);
    assert!(home.write("d.json", as_format_1).run("replay d.json --json").errors.contains("need \"format\": 2"));
}

#[test]
fn a_grouped_number_is_one_number_and_a_long_one_is_grouped() {
    let home = Home::new();
    let said =
        home.run_with_input("nim --plain --vs human", "100,200,300\n1,500 7000000\n1,500\n2 1,000,000\npiles\n").text();
    assert_eq!(said.matches("not clear where a number ends").count(), 2);
    assert!(said.contains("The piles are 1500 and 6,000,000."), "{said}");
    assert_eq!(home.run("solve 1,500 700 --json").json()["piles"], serde_json::json!([1500, 700]));
    assert!(home.run("solve 12345 12345 --lang ru").text().contains("(12\u{a0}345; 12\u{a0}345)"));
}

#[test]
fn a_game_without_help_cannot_be_studied_while_it_runs() {
    let said = Home::new().run_with_input("nim 13 6 9 --vs human --no-help --plain", "study 13 6 9\n").text();
    assert!(said.contains("when the game is over") && !said.contains("To win"), "{said}");
}
