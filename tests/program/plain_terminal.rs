//! Line mode at a terminal, and games that change front ends.

use rustix::process::Signal;
use serde_json::json;

use crate::home::{Home, PROGRAM, fixture_text};
use crate::session::Session;

const TWO_PEOPLE: &str = "raid --players Ann,Bo --plain";

/// `shell` runs with the program for `$0`.
fn in_a_shell(home: &Home, shell: &str) -> Session {
    Session::spawn(home, ["sh", "-c", shell, PROGRAM])
}

#[track_caller]
fn assert_no_order_is_left(table: &Session) {
    let left = table.left_behind();
    assert!(["R3", "R4", "R5", "GRAF5", "MIC2", "graphene", "anyway"].iter().all(|it| !left.contains(it)), "{left}");
}

#[test]
fn however_a_turn_ends_its_orders_are_gone_and_the_history_is_whole() {
    let endings = [
        ("seal\nyes\n", "Bo to plan"),
        ("away\n", "put away"),
        ("menu\n", "What do you want"),
        ("quit\n", "Saved"),
        ("\x04", "Saved"),
        ("4 R4\x03", "Saved"),
    ];
    for (term, (ending, sign)) in ["xterm", "dumb", "screen"].into_iter().cycle().zip(endings) {
        let home = Home::new();
        let mut table = in_a_shell(&home, &format!("echo earlier work; TERM={term} exec \"$0\" {TWO_PEOPLE}"));
        table.sees("Ann to plan").press("5 R5-A1\n").sees("GRAF5 goes to R5-A1").press("3 R3\n").sees("not a compart");
        table.press("R5-A1\n").sees("R5-A1 has").press("tip\n").sees("(Enter: more)");
        table.press("orders\n").sees("GRAF5 goes").press("\n\n").sees("graphene");
        table.press("settings\n").sees("Which setting?").press("4 R4-A1\nclose\nscores\n").sees("Bo holds nothing");
        table.press(ending).sees(sign);
        assert_no_order_is_left(&table);
        assert!(table.left_behind().starts_with("earlier work\n") && !table.transcript().contains('\x1b'));
    }
}

#[test]
fn a_secret_stays_within_a_narrow_row_and_out_of_a_pipe() {
    let long = "MIC2 and GRAF5 and ".repeat(5) + "MK1 to R5-A1\n";
    for (pipe, columns) in [("", 24), ("| cat", 80)] {
        let home = Home::new();
        let mut table = in_a_shell(&home, &format!("read go; \"$0\" {TWO_PEOPLE} {pipe}"));
        table.resize(24, columns).press("\n").sees("Ann to plan").press(&long).sees("MIC2, GRAF5 and");
        table.press("tip\n\n\n\nseal\n").sees("Ann, seal anyway").press("yes\n").sees("Bo to plan");
        assert_no_order_is_left(&table);
        assert_eq!(home.only_save()["pending"][0]["orders"]["MK1"], "R5-A1");
    }
}

#[test]
fn a_line_can_be_edited_and_never_recalled() {
    let home = Home::new();
    let mut table = Session::start(&home, TWO_PEOPLE);
    table
        .sees("Ann to plan")
        .press("R4-A9\x7f1\x1b[D\x1b[D\x1b[D\x1b[D\x1b[C\x7f5\x1b[H5 ")
        .sees("Ann to plan: 5 R5-A1");
    table.press("\nseal!\n").sees("Bo to plan").press("\x1b[A\x1b[A\x10x").sees("Bo to plan: x");
    assert_no_order_is_left(&table);
    assert_eq!(home.only_save()["pending"][0]["orders"], json!({"GRAF5": "R5-A1"}));
    assert_eq!(table.press("\x15quit\n").ends(), 0);
}

#[test]
fn a_doubled_seal_does_not_seal_for_the_next_person() {
    let home = Home::new();
    let mut table = Session::start(&home, TWO_PEOPLE);
    table.sees("Ann to plan").press("seal!\nseal!\nundo\nseal!\nseats\n").sees("Seat 2 is Bo");
    assert!(table.transcript().contains("That would seal for Bo"));
    assert_eq!(home.only_save()["pending"][1]["sealed"], false);
    table.press("ready\nseal!\n").sees("Anyone to signal");
    table.press("4 R4-A1\n").sees("All orders are sealed").press("3 R3\nseats\n").sees("Bo, played by a person. Its");
    assert_no_order_is_left(&table);
}

#[test]
fn a_half_typed_order_goes_with_its_turn() {
    let home = Home::new();
    let mut table = Session::start(&home, &format!("{TWO_PEOPLE} --clock 1"));
    table.sees("Ann to plan").press("ready\n5 R5-A1").sees("Time is up").sees("Bo to plan");
    assert_no_order_is_left(table.press(" R4-A1").sees("Bo to plan: ******"));
    assert_no_order_is_left(table.press("\nseal!\nseats\n").sees("Seat 2 is Bo"));
    assert_eq!(home.only_save()["pending"][1]["sealed"], false);
    table.press("ready\n").sees("Go ahead");

    let mut table = Session::start(&home, TWO_PEOPLE);
    table.sees("Ann to plan").press("5 R5-A1").sees("R5-A1").signal(Signal::TERM).ends();
    assert_no_order_is_left(&table);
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
    table.press("orders\ntip\nundo\nseal\n4 R4-A1\n3 R3\nR4-A1\nseats\n").sees("Seat 2 is Bo");
    let shown = table.transcript();
    assert!(shown.matches("counts for nobody").count() == 7 && !shown.contains("GRAF5") && !shown.contains("R4"));
    table.press("ready\norders\n").sees("GRAF5 goes to R5-A1").press("seal\n").sees("seconds left. Seal anyway");
}

#[test]
fn hidden_orders_are_never_written() {
    let home = Home::new();
    let mut table = Session::start(&home, TWO_PEOPLE);
    table.sees("Ann to plan").press("hide\n").sees("Typing is hidden");
    table.press("5 R5-A1\n4 R4-C3\n3 R3\nseal\nyes\n").sees("Bo to plan");
    let written = table.transcript();
    assert!(["R3", "R4", "R5", "GRAF5", "MIC2"].iter().all(|secret| !written.contains(secret)), "{written}");
    assert_eq!(home.only_save()["pending"][0]["orders"], json!({"GRAF5": "R5-A1"}));
    table.press("show\n2 R2").sees("Bo to plan: 2 R2");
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
    table.sees("Ann to plan").press("hide\nmenu\n").sees("Typing is shown").sees("What do you want");
    table.press("gibberish").sees("play? gibberish");
}

#[test]
fn a_clock_speaks_up_from_behind_the_settings() {
    let home = Home::new();
    let mut table = Session::start(&home, "raid --players Ann,Bo --clock 11 --plain");
    table.sees("Ann to plan").press("ready\nsettings\n").sees("Which setting?").sees("Ann to plan, 10 seconds left");
}

#[test]
fn one_person_keeps_their_orders_in_sight() {
    let home = Home::new();
    let mut table = Session::start(&home, "raid --players Ann,bot:easy --plain");
    table.sees("Ann to plan").press("5 R5-A1\nseal!\nquit\n").ends();
    assert!(table.left_behind().contains("Ann to plan: 5 R5-A1\nGRAF5 goes to R5-A1."));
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
        .sees("Watson took 3 from the 2nd pile")
        .press("4\r")
        .sees("Sherlock takes the last stone");
    assert_eq!(home.only_save()["moves"].as_array().unwrap().len(), 3);
}
