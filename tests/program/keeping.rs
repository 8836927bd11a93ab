//! No game is lost: not to a kill, a failed write or a second copy of the program.

use std::fs;
use std::os::unix::fs::MetadataExt;

use serde_json::json;

use crate::home::{Home, PROGRAM, fixture_text};
use crate::session::Session;

fn piles(home: &Home, save: &str) -> serde_json::Value {
    home.run(&format!("replay {save} --json")).json()["piles"].clone()
}

#[test]
fn a_raid_survives_a_kill_at_every_stage() {
    let home = Home::new();
    Session::start(&home, "raid --players Ann,Bo").sees("Ann is next").press(" 12345678\r").sees("Bo is next").kill();
    let mut table = Session::start(&home, "resume");
    table.sees("Bo is next").press(" \t2").sees("lift 24 of");
    home.wait_for_draft(1);
    table.kill();
    Session::start(&home, "")
        .sees("Continue")
        .press("\r")
        .sees("Bo is next")
        .press(" \t")
        .sees("lift 24 of")
        .press("1345678\r")
        .sees("All orders are sealed")
        .kill();
    Session::start(&home, "resume").sees("All orders are sealed").press(" ").sees("Reveal").kill();
    Session::start(&home, "resume").sees("Turn 2 of 5").sees("Ann is next").press("v").sees("Summary").kill();

    assert_eq!(home.saves().len(), 1);
    let report = home.run(&format!("replay {} --json", home.saves()[0])).json();
    assert_eq!(report["standings"][1]["resources"]["microchips"], 54);
}

#[test]
fn a_kill_in_a_flurry_of_moves_leaves_a_whole_file() {
    for moves in 1..=6 {
        let home = Home::new();
        let mut table = Session::start(&home, "nim 900 900 900 --vs human");
        table.sees("to move").press(&"1\r".repeat(moves)).sees(&format!("{moves}. ")).press(&"1\r".repeat(200)).kill();
        let save = home.saves().into_iter().find(|name| name.ends_with(".json")).unwrap();
        assert!(piles(&home, &save)[0].as_u64().unwrap() <= 900 - moves as u64);
    }
}

#[test]
fn a_failed_write_is_warned_of_and_tried_again() {
    let home = Home::new();
    home.write("saves", "in the way");
    let mut table = Session::start(&home, "nim 5 6 7 --vs human");
    table.sees("to move").press("\r").sees("Not saved: a file stands where a folder should be");
    fs::remove_file(home.path("saves")).unwrap();
    table.press("1\r").sees("2. Watson");
    assert!(!table.screen().contains("Not saved"));
    assert_eq!(piles(&home, &home.saves()[0]), json!([3, 6, 7]));
}

#[test]
fn a_game_that_cannot_be_saved_goes_to_the_temporary_folder() {
    let home = Home::new();
    home.write("saves", "in the way");
    let mut table = Session::start(&home, "nim 5 6 7 --vs human");
    assert_eq!(table.sees("to move").press("2\r").sees("Not saved").press("q").ends(), 0);
    let farewell = table.screen();
    assert_eq!(piles(&home, farewell.split("It is in ").nth(1).unwrap()), json!([3, 6, 7]));
}

#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let (home, save) = (Home::new(), fixture_text("format-1/nim-unfinished.json"));
    home.write("saves/game.json", &save);
    let mut table = Session::spawn(&home, ["sh", "-c", "ulimit -f 0; exec \"$0\" resume", PROGRAM]);
    table.sees("Your move").press("\r").sees("Not saved").press("q").sees("could not be saved");
    assert_eq!(table.ends(), 1);
    assert_eq!(home.saves(), ["saves/game.json"]);
    assert_eq!(fs::read_to_string(home.path("saves/game.json")).unwrap(), save);
}

#[test]
fn the_later_of_two_copies_goes_on_in_a_copy() {
    let home = Home::new();
    Session::start(&home, "nim 5 6 7 --vs human").sees("to move").press("\rq").ends();
    let [mut first, mut second] = [(); 2].map(|()| Session::start(&home, "resume"));
    second.sees("Watson to move");
    first.sees("Watson to move").press("2\r").sees("2. Watson");
    second.press("3\r").sees("The game's file was changed from elsewhere, so this game goes on in a copy");
    let mut games: Vec<String> = home.saves().iter().map(|save| piles(&home, save).to_string()).collect();
    games.sort();
    assert_eq!(games, ["[1,6,7]", "[2,6,7]"]);
}

#[test]
fn a_file_that_is_deleted_during_play_is_written_again() {
    let home = Home::new();
    let mut table = Session::start(&home, "nim 5 6 7 --vs human");
    table.sees("to move").press("\r").sees("1. Sherlock");
    fs::remove_file(home.path(&home.saves()[0])).unwrap();
    table.press("q").ends();
    assert_eq!(piles(&home, &home.saves()[0]), json!([4, 6, 7]));
}

#[test]
fn a_raid_that_a_stale_copy_replaces_while_it_is_open_is_kept_on_leaving() {
    let home = Home::new();
    home.run_with_input("raid --players Ann,Bo --plain", "seal!\n");
    let file = home.saves().remove(0);
    let stale = fs::read(home.path(&file)).unwrap();
    home.run_with_input("resume --plain", "seal!\nsignal\n");
    let mut table = Session::start(&home, "resume");
    table.sees("Ann is next");
    home.write(&file, stale);
    table.press("\x03").ends();
    let said = home.run_with_input("resume --plain", "").text();
    assert!(said.contains("Turn 2 of"), "{said}");
}

#[test]
fn a_new_game_never_overwrites_another() {
    let home = Home::new();
    for _ in 0..3 {
        Session::start(&home, "nim 5 6 7 --vs human").sees("to move").press("\rq").ends();
    }
    assert_eq!(home.saves().len(), 3);
}

#[test]
fn there_may_be_nothing_to_resume() {
    let home = Home::new();
    home.write("saves/over.json", fixture_text("cases/nim-game.json")).write("saves/bad.json", "{");
    assert!(home.run("resume").refusal().starts_with("there is no unfinished game in"));
    assert!(home.run("resume").refusal().contains("bad.json cannot be opened: line 1"));
    home.write("saves/old.json", fixture_text("format-1/nim-unfinished.json"));
    fs::File::open(home.path("saves/old.json")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(home.run("resume --plain").text().contains("this may not be your last game. bad.json cannot be opened"));

    let refusal = Home::new().write("saves", "in the way").run("resume").refusal();
    assert!(refusal.starts_with("The saved games in") && refusal.ends_with("a file stands where a folder should be."));
}

#[test]
fn a_game_that_can_be_written_nowhere_is_left_only_on_purpose() {
    let home = Home::new();
    let mut table = Session::spawn(&home, ["sh", "-c", "ulimit -f 0; exec \"$0\" nim 5 6 7", PROGRAM]);
    table.sees("Your move").press("\r").sees("Not saved").press("\x1b").sees("Leave without saving?");
    assert_eq!(table.press("l\r").sees("Vault Raid").sees("nor put in the").press("q").ends(), 1);
    let printed = table.transcript().lines().find(|line| line.starts_with('{')).unwrap().to_owned();
    assert_eq!(
        home.write("copied.json", printed).run("replay copied.json --json").json()["verdicts"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn new_folders_are_private_and_follow_the_data_variable() {
    let home = Home::new();
    let script = "echo 1 1 | env -i XDG_DATA_HOME=\"$HOME/data\" \"$0\" nim 5 6 7 --plain";
    let mut game = Session::spawn(&home, ["sh", "-c", script, PROGRAM]);
    game.sees("Saved in").ends();
    if cfg!(target_os = "linux") {
        let modes = ["data", "data/spoils", "data/spoils/saves"]
            .map(|name| fs::metadata(home.path(name)).unwrap().mode() & 0o777);
        assert_eq!(modes, [0o700; 3]);
    }
}

#[test]
fn a_persons_own_fields_survive_playing_on() {
    let home = Home::new();
    let own = "\"note\": {\"tickets\": 123456789012345678901234567890}";
    let save = fixture_text("format-2/nim-helped.json").replace("\"seed\"", &format!("{own}, \"seed\""));
    home.write("saves/game.json", save.replace("\"take\":2", "\"take\":2, \"why\":\"a hunch\""));
    home.run_with_input("resume --plain", "2 1\n2 1\n").text();
    let save = home.only_save();
    assert!(save["moves"].as_array().unwrap().len() > 3);
    assert_eq!((&save["format"], &save["moves"][0]["why"]), (&json!(2), &json!("a hunch")));
    assert!(fs::read_to_string(home.path("saves/game.json")).unwrap().contains(own));
}
