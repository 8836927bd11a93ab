//! `spoils solve` and `spoils judge`.

use serde_json::json;

use crate::home::Home;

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
    ];
    insta::assert_snapshot!(commands.map(|command| Home::new().run(command).refusal()).join("\n"));
}

#[test]
fn judge_reads_the_sample_however_it_is_written() {
    let marked = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n\r\n").replace(' ', "\t"));
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = SAMPLE.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for input in [SAMPLE.trim().as_bytes().to_vec(), marked.into_bytes(), little_endian, big_endian] {
        assert_eq!(Home::new().run_with_input("judge", input).text(), "Sherlock\nWatson\n");
    }
    assert_eq!(Home::new().write("games.txt", SAMPLE).run("judge games.txt").text(), "Sherlock\nWatson\n");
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
