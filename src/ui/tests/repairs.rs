//! Mending a raid without starting it again.

use std::time::Duration;

use insta::assert_snapshot;

use super::driver::{Driver, as_raid, classic, new_raid};
use crate::raid::{Level, Robot};
use crate::store::RaidSave;

const PLAN: &str = "Space 12345678 Enter";

fn table(clock: Option<u64>) -> Driver {
    Driver::raid(RaidSave { clock: clock.map(Duration::from_secs), ..new_raid(classic(), &["Anm", "Bo", "Cy"]) })
}

#[test]
fn a_seat_is_renamed_from_the_curtain_the_signal_and_the_summary() {
    let mut table = table(None);
    assert_snapshot!("seats", table.press(PLAN).press("s").screen());
    table.press("Enter Enter Bo Enter").sees("Another agent has that name");
    table.press("Backspace*2 Enter").sees("A name cannot be empty");
    table.press("Ann Enter").sees("Seat 1 is now called Ann").press("Esc").sees("Ann has sealed");
    table.press(PLAN).press(PLAN).press("0 Down Enter Enter Bob Enter Esc").sees("All orders are sealed");
    table.press("Space Enter s Up Enter Enter End n Enter Esc").sees("Summary");
    assert_eq!(as_raid(table.saves().remove(0)).raid.agents.names(0..3), "Ann, Bob and Cyn");
}

#[test]
fn reopening_goes_through_the_curtain_is_announced_and_gives_back_no_time() {
    let mut table = table(Some(30));
    table.press("Space 12345678").wait(12_000).press("Enter").press(PLAN).press("s Enter Down");
    assert_snapshot!("repairs", table.screen());
    table
        .press("Enter")
        .sees("Anm is next")
        .lacks("THOR1")
        .sees("Anm reopened their orders")
        .sees("You have 18 seconds");
    table
        .wait(1000)
        .press("Space")
        .sees("0:18")
        .press("Right 1 Enter")
        .sees("Cy is next")
        .sees("Anm reopened their orders");
    table
        .press(PLAN)
        .sees("All orders are sealed")
        .sees("Anm reopened their orders")
        .press("Space Enter Enter")
        .lacks("reopened");
    assert_eq!(as_raid(table.saves().remove(0)).raid.game.turns()[0][0].target(Robot::Thor1), "R1-B1".parse().ok());
}

#[test]
fn orders_that_the_clock_sealed_stand() {
    let mut table = table(Some(30));
    table
        .press("Space")
        .wait(30_000)
        .press("s Enter Down Enter")
        .sees("time has run out")
        .press("Esc Esc")
        .sees("Bo is next");
}

#[test]
fn a_seat_goes_to_the_computer_and_comes_back() {
    let mut table = table(None);
    table.press(PLAN).press("s Enter Down*2 Enter").sees("The normal computer plays for Anm");
    table.press("Down Enter Down*2 Enter Esc").sees("Cy is next").press(PLAN).press("Space Enter");
    let save = as_raid(table.saves().remove(0));
    let [sealed, computers, _] = save.raid.game.turns()[0][..] else { panic!("three agents play") };
    assert_eq!(sealed.crew("R1-A1".parse().ok()).len(), 8);
    assert_eq!(Some(computers), crate::bots::orders(&save.raid.game.rewound(0), 1, Level::Easy, 1));

    table.press("s Down Enter Down Enter").sees("A person plays for Bo").press("Esc Enter");
    table.sees("Bo is next").sees("The computer is playing for Anm");
}

#[test]
fn the_curtains_stay_when_all_but_one_have_left() {
    let mut table = Driver::raid(new_raid(classic(), &["Ann", "Bo"]));
    table.press(PLAN).press("s Down Enter Down Enter Esc").sees("All orders are sealed").sees("playing for Bo");
    table.press("Esc").lacks("THOR1").press("Enter s Enter Down Enter").sees("Ann reopened").lacks("THOR1");
}
