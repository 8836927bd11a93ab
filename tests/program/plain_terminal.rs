//! Line mode at a terminal, and games that change front ends.

use rustix::process::Signal;
use serde_json::json;

use crate::home::{Home, PROGRAM, fixture_text};
use crate::session::Session;

const TWO_PEOPLE: &str = "raid --players Ann,Bo --plain";

fn on_dumb_terminal(home: &Home) -> Session {
    Session::spawn(home, ["env", "TERM=dumb", PROGRAM].into_iter().chain(TWO_PEOPLE.split(' ')))
}

#[test]
fn however_a_turn_ends_its_orders_are_erased() {
    for (ending, sign) in
        [("seal!\n", "Bo to plan"), ("away\n", "put away"), ("quit\n", "Saved"), ("\x04", "Saved"), ("\x03", "Saved")]
    {
        let home = Home::new();
        let mut table = Session::start(&home, TWO_PEOPLE);
        table
            .sees("Ann to plan")
            .press("5 R5-A1\n")
            .sees("GRAF5 goes to R5-A1")
            .press("orders\n")
            .sees("With no rivals");
        let left = table.press(ending).sees(sign).not_erased();
        assert!(!left.contains("R5") && !left.contains("graphene"), "{left}");
    }
}

#[test]
fn a_half_typed_order_goes_with_its_turn() {
    let home = Home::new();
    let mut table = Session::start(&home, &format!("{TWO_PEOPLE} --clock 1"));
    table.sees("Ann to plan").press("ready\n5 R5-A1").sees("Time is up").sees("Bo to plan");
    assert!(!table.press("\nseal!\n").sees("counts for nobody").not_erased().contains("R5"));
    assert_eq!(home.only_save()["pending"][1]["sealed"], false);
    table.press("ready\n").sees("Go ahead");

    let mut table = Session::start(&home, TWO_PEOPLE);
    table.sees("Ann to plan").press("5 R5-A1").sees("R5-A1").signal(Signal::TERM).ends();
    assert!(!table.not_erased().contains("R5"));
}

#[test]
fn only_ready_shows_the_next_draft_after_a_clock_has_run_out() {
    let home = Home::new();
    home.run_with_input(&format!("{TWO_PEOPLE} --clock 600"), "seal!\n5 R5-A1\nreopen Ann\n").text();
    let mut save = home.only_save();
    save["pending"][0]["spent_ms"] = json!(599_000);
    home.write(&home.saves()[0], save.to_string());

    let mut table = Session::start(&home, "resume --plain");
    table.sees("Ann to plan").press("ready\nsettings\n").sees("Time is up").sees("Type ready to begin");
    table.press("orders\ntip\nundo\nseal\nseats\n").sees("Seat 2 is Bo");
    let shown = table.not_erased();
    assert!(shown.matches("counts for nobody").count() == 4 && !shown.contains("GRAF5"), "{shown}");
    table.press("4 R4-A1\n3 R3\nboard\n").sees("Graphene:");
    assert!(!table.not_erased().contains("4 R4-A1") && !table.not_erased().contains("3 R3"));
    table.press("ready\norders\n").sees("GRAF5 goes to R5-A1").press("seal\n").sees("seconds left. Seal anyway");
}

#[test]
fn a_replay_steps_at_a_terminal_and_is_printed_whole_into_a_pipe() {
    let home = Home::new();
    home.write("g.json", fixture_text("cases/nim-game.json"));
    Session::start(&home, "replay g.json --plain").sees("at the start").press("next\n").sees("after move 1 of 6");
    assert_eq!(home.run("replay g.json --plain").text(), home.run("replay g.json --text").text());

    home.write("g.json", fixture_text("format-1/raid-finished.json"));
    let [heard, read] = ["--plain", "--text"].map(|flag| home.run(&format!("replay g.json {flag}")).text());
    let (rules, sentences): (Vec<_>, Vec<_>) = read.lines().partition(|line| line.starts_with("=="));
    assert!(!rules.is_empty() && heard.lines().eq(sentences), "{heard}");
}

#[test]
fn typing_is_shown_again_once_the_raid_is_left() {
    let home = Home::new();
    let mut table = Session::start(&home, TWO_PEOPLE);
    table
        .sees("Ann to plan")
        .press(
            "hide
menu
",
        )
        .sees("Typing is shown")
        .sees("What do you want");
    table.press("gibberish").sees("play? gibberish");
}

#[test]
fn a_clock_speaks_up_from_behind_the_settings() {
    let home = Home::new();
    let mut table = Session::start(&home, "raid --players Ann,Bo --clock 11 --plain");
    table
        .sees("Ann to plan")
        .press(
            "ready
settings
",
        )
        .sees("Which setting?")
        .sees("Ann to plan, 10 seconds left");
}

#[test]
fn an_order_that_comes_after_the_last_seal_is_erased() {
    let home = Home::new();
    let mut table = Session::start(&home, TWO_PEOPLE);
    table.sees("Ann to plan").press("seal!\n").sees("Bo to plan").press("seal!\n").sees("Anyone to signal");
    table.press("2 R2-A1\n").sees("All orders are sealed");
    assert!(!table.not_erased().contains("R2-A1"), "{}", table.not_erased());
}

#[test]
fn one_person_keeps_their_scrollback() {
    let home = Home::new();
    let mut table = Session::start(&home, "raid --players Ann,bot:easy --plain");
    table.sees("Ann to plan").press("5 R5-A1\nseal!\nquit\n").ends();
    assert!(table.not_erased().contains("Vault Raid on classic"));
}

#[test]
fn a_terminal_that_cannot_erase_is_offered_silence() {
    let home = Home::new();
    let mut table = on_dumb_terminal(&home);
    table.sees("Hide what is typed").press("yes\n").sees("Typing is hidden");
    table
        .press("5 R5-A1\n4 R4-C3\n3 R3\nR5-A1\nno\norders\nno\ntip\nno\nseal\nyes\n")
        .sees("Bo to plan")
        .press("quit\n")
        .ends();
    let shown = table.not_erased();
    assert!(["\x1b", "R3", "R4", "R5", "GRAF5", "MIC2"].iter().all(|secret| !shown.contains(secret)), "{shown}");
    assert_eq!(home.only_save()["pending"][0]["orders"], json!({"GRAF5": "R5-A1"}));

    on_dumb_terminal(&home)
        .sees("Hide what is typed")
        .press("5 R5-A1\nseal!\n")
        .sees("Bo to plan. Hide what is typed")
        .press("no\n")
        .sees("Orders will stay");

    home.write("over.json", fixture_text("format-1/raid-finished.json"));
    let mut table = Session::spawn(&home, ["env", "TERM=dumb", PROGRAM, "resume", "over.json", "--plain"]);
    table.sees("Game over").press("rematch\n").sees("Hide what is typed");
}

#[test]
fn a_raid_goes_on_in_the_other_front_end() {
    let home = Home::new();
    home.run_with_input(TWO_PEOPLE, "1 6 R1-C2\nseal!\n2 R2-A1\n").text();
    let mut table = Session::start(&home, "resume");
    table.sees("Bo is next").press(" \t").sees("lift 24 of").press("5").sees("lift 30 of").press("q").ends();
    let said = home.run_with_input("resume --plain", "orders\nseal!\nsignal\n").text();
    assert!(
        said.contains("MIC2 and GRAF5 go to R2-A1.") && said.contains("Ann takes 4 thorium.\nBo takes 30 microchips.")
    );
    assert_eq!(home.saves().len(), 1);
}

#[test]
fn a_game_of_nim_goes_on_in_the_other_front_end() {
    let home = Home::new();
    Session::start(&home, "nim 2 3 4 --vs human").sees("to move").press("2\rq").ends();
    home.run_with_input("resume --plain", "2 3\n").text();
    Session::start(&home, "resume")
        .sees("Watson took 3 from pile 2")
        .press("4\r")
        .sees("Sherlock takes the last stone");
    assert_eq!(home.only_save()["moves"].as_array().unwrap().len(), 3);
}
