//! Ceilings in the report, the record, boards of one's own, and a match in line mode.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::home::{Home, fixture_text};
use crate::plain::{dialogue_at, play};

pub(crate) const FULL_HAUL: &str = "1 678 r1a1; 2 r2a1; 3 r3a1; 4 r4a1; 5 r5a1; seal";

/// A board of two turns whose thorium one agent can take at once.
pub(crate) fn with_a_small_board(guards: u32) -> Home {
    let compartment = |vault| {
        let (stock, guards) = if vault == 1 { (4, guards) } else { (99, 0) };
        format!("[[compartments]]\nid = \"R{vault}-A1\"\nstock = {stock}\nguards = {guards}\n")
    };
    let home = Home::new();
    home.write("small.toml", format!("name = \"small\"\nturns = 2\n{}", (1..=5).map(compartment).collect::<String>()));
    home
}

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

#[test]
fn the_report_gives_each_ceiling_and_whether_the_game_is_decided() {
    let home = Home::new();
    let report = home.write("g.json", fixture_text("cases/sample-turn.json")).run("replay g.json --json").json();
    assert_eq!((column(&report["standings"], "most_sets"), &report["decided"]), (json!([9, 13, 9, 9]), &json!(false)));

    let home = with_a_small_board(0);
    play(&home, "raid --players Ann,Bo --board small.toml", &format!("{FULL_HAUL}; seal!; signal").replace("; ", "\n"));
    let report = home.run(&format!("replay {} --json", home.saves()[0])).json();
    assert_eq!(column(&report["standings"], "most_sets"), json!([4, 0]));
    assert_eq!((&report["decided"], &report["finished"]), (&json!(true), &json!(false)));
}

#[test]
fn a_whole_match_is_played_in_line_mode() {
    let home = with_a_small_board(0);
    let first = format!(
        "finish; {FULL_HAUL}; rename anm to Ann Lee; reopen ann lee; seal; reopen Bo; computer 3 easy; seats; seal!; signal; scores; 1 r1a1; seal; no; finish"
    );
    let first = dialogue_at(&home, "raid --players Anm,Bo,Cy --board small.toml --first-to 2 --seed 1", &first);
    let second =
        format!("change; Bo, Ann Lee; same; no; 2; seal!; {FULL_HAUL}; signal; computer Ann Lee; finish; record");
    assert_snapshot!(first + "\n\n" + &dialogue_at(&home, "resume", &second));
    assert!(home.run_with_input("resume --plain", "").refusal().starts_with("there is no unfinished game"));
}

#[test]
fn a_board_that_allows_no_set_gets_a_warning() {
    let home = with_a_small_board(14);
    assert!(
        play(&home, "raid --players Ann,Bo --board small.toml", "").contains("With 2 agents nobody can complete a set")
    );
    assert!(!play(&home, "raid --players Ann,Bo,Cy --board small.toml", "").contains("nobody can"));
    let asked = play(&home, "raid", "Ann, Bo\nsmall.toml\n");
    assert!(asked.contains("Name it again to play on it anyway") && !asked.contains("Turn 1"));
}

#[test]
fn the_record_counts_finished_games_and_names_a_damaged_file() {
    let home = Home::new();
    assert_eq!(home.run("record --json").json(), json!({"people": []}));
    for name in ["raid-finished", "raid-pending", "nim-unfinished"] {
        home.write(&format!("saves/{name}.json"), fixture_text(&format!("format-1/{name}.json")));
    }
    let raid = fixture_text("format-1/raid-finished.json");
    let handed_over = |turn| {
        raid.replacen('{', &format!(r#"{{"handovers": [{{"turn": {turn}, "seat": 1, "was": "person"}}, {{"turn": 5, "seat": 1, "was": "hard"}}],"#), 1)
    };
    home.write("saves/helped.json", handed_over(2))
        .write("saves/taken.json", raid.replacen('{', r#"{"taken_over": true,"#, 1))
        .write("saves/nim.json", fixture_text("cases/nim-game.json"))
        .write("saves/torn.json", &raid[..200]);

    let outcome = home.run("record --json");
    assert!(outcome.status == 0 && outcome.errors.contains("torn.json") && outcome.errors.lines().count() == 1);
    let people = &serde_json::from_str::<Value>(&outcome.out).unwrap()["people"];
    assert_eq!(
        people[0],
        json!({"name": "Ann", "raids": 2, "raid_wins": 1, "raid_wins_helped": 0, "matches_won": 0, "nim_games": 0, "nim_wins": 0, "nim_wins_helped": 0,
            "lessons_passed": 0, "lessons": [], "exam_passed": false})
    );
    assert_snapshot!(home.run("record").out);
}

#[cfg(target_os = "linux")]
#[test]
fn a_board_in_the_boards_folder_is_known_by_its_name() {
    let home = Home::new();
    let board = home.run("boards duel").text().replace("\"duel\"", "\"ours\"");
    home.write(".local/share/spoils/boards/Friday.toml", &board);
    assert!(home.run("boards").text().contains("Friday    13 compartments"));
    assert_eq!(home.run("boards friday").text(), board);
    assert!(home.run("boards ../boards/Friday").refusal().contains("crowd or Friday"));
}

/// Two games of a match, both won by the first seat, whose name is corrected in the second.
fn after_two_games(flags: &str) -> Home {
    let (home, game) = (with_a_small_board(0), format!("{FULL_HAUL}; seal!; signal; finish"));
    let lines = format!("{game}; rematch; rename Anm to Ann; {game}").replace("; ", "\n");
    play(&home, &format!("raid --players Anm,Bo --board small.toml {flags}"), &lines);
    home
}

fn save_of_game(home: &Home, number: u32) -> (String, Value) {
    let read = |name: String| {
        (name.clone(), serde_json::from_slice::<Value>(&std::fs::read(home.path(&name)).unwrap()).unwrap())
    };
    home.saves().into_iter().map(read).find(|(_, save)| save["match"]["game"] == number).unwrap()
}

#[test]
fn a_corrected_name_is_one_person_and_no_game_counts_twice() {
    let home = after_two_games("--first-to 2");
    let (name, mut save) = save_of_game(&home, 2);
    save["seed"] = json!("damaged");
    home.write(&name, save.to_string());
    for lines in ["", "", "rename Bo to Bob"] {
        play(&home, &format!("resume {name}"), lines);
    }
    home.write(&name, save.to_string());
    let people = &home.run("record --json").json()["people"];
    assert_eq!([column(people, "name"), column(people, "raids")], [json!(["Ann", "Bob"]), json!([2, 2])]);
}

#[test]
fn only_the_last_game_of_an_open_match_is_resumed() {
    let home = after_two_games("--first-to 2");
    play(&home, &format!("resume {}", save_of_game(&home, 1).0), "rename Bo to Bob");
    assert!(home.run_with_input("resume --plain", "").refusal().starts_with("there is no unfinished game"));

    let home = after_two_games("--first-to 3 --seed 7");
    play(
        &home,
        "raid --players Anm,Bo --board small.toml --first-to 1 --seed 7",
        &format!("{FULL_HAUL}; seal!; signal; finish").replace("; ", "\n"),
    );
    assert!(play(&home, "resume", "").contains("Game 2, first to 3"));

    let home = after_two_games("");
    assert!(play(&home, "resume", "rematch").contains("Game 3. Wins: Ann 2"));
    play(&home, "nim 1 1 --vs human", "all 1");
    assert!(home.run_with_input("resume --plain", "").refusal().starts_with("there is no unfinished game"));
}

#[test]
fn a_clock_is_typed_in_seconds_or_minutes_and_no_word_is_dropped() {
    for (typed, seconds) in
        [("90", 90), ("45 seconds", 45), ("2 Minutes", 120), ("2 минуты", 120), ("1 000\n2 hours\n7", 7)]
    {
        let home = Home::new();
        play(&home, "", &format!("raid\nAnn,Bo\nclassic\n{typed}\nno\n1 r1a1"));
        assert_eq!(home.only_save()["clock"], seconds, "{typed}");
    }
}
