//! Computer agents at the table, tips and the review.

use std::time::Duration;

use insta::assert_snapshot;

use super::driver::{Driver, as_raid, classic, new_raid, saved_raid};
use crate::games::GameKind;
use crate::play::{TaskQueue, Workers};
use crate::raid::{Level, Orders};
use crate::store::{RaidSave, Save};
use crate::ui::kit::Route;

fn against_two(level: Level) -> RaidSave {
    let mut save = new_raid(classic(), &["Ann", "Hal", "Kit"]);
    (1..3).for_each(|seat| save.raid.agents.set_bot(seat, Some(level)));
    save
}

fn first_turn(table: &Driver) -> Vec<Orders> {
    as_raid(table.saves().remove(0)).raid.game.turns()[0].clone()
}

#[test]
fn the_signal_waits_for_computers_that_are_still_thinking() {
    let tasks = TaskQueue::new(|| {});
    let mut table =
        Driver::with_workers(Route::play(Save::Raid(against_two(Level::Easy))), Workers::Queued(tasks.clone()));
    table.press("t").sees("Thinking…").press("Enter").sees("Thinking…").press("Esc");
    table.press("12345678 Enter").wait(9000).sees("The computer is still thinking");
    table.press("Esc").sees("Ann is planning").sees("R1-A1 1").press("Enter");
    tasks.finish_all();
    table.sees("Reveal");
}

#[test]
fn a_lone_person_has_no_curtain_and_no_signal_and_a_held_seal_skips_nothing() {
    let mut table = Driver::raid(against_two(Level::Easy));
    table.sees("Ann is planning").press("12345678").hold("Enter", 500).sees("Reveal");
    table.wait(800).press("Enter").sees("Summary");
}

#[test]
fn a_lone_person_is_told_that_the_clock_ran_out() {
    let mut table = Driver::raid(RaidSave { clock: Some(Duration::from_secs(30)), ..against_two(Level::Easy) });
    table.press("1").wait(30_000).sees("Reveal").sees("Time ran out for Ann");
    table.press("Enter Enter").sees("Turn 2 of 5").lacks("Time ran out");
}

#[test]
fn a_saved_game_with_bots_resumes_as_it_would_have_gone_on() {
    let unbroken = first_turn(Driver::raid(against_two(Level::Normal)).press("12345678 Enter").sees("Reveal"));
    let mut table = Driver::raid(against_two(Level::Normal));
    table.press("12345678");
    assert_eq!(first_turn(table.restart(Route::Menu).press("Enter Enter").sees("Reveal")), unbroken);
}

#[test]
fn a_table_of_bots_plays_itself() {
    let mut table = Driver::new(Route::Menu);
    table.press("Down Up Enter Down*2 Right*2 Down Right Up*3 Enter").sees("Reveal");
    while let Some(next) = table.app.next_tick(table.now) {
        table.now = next;
        table.wait(1000);
    }
    table.sees("Final standings").sees("Easy 2");
}

#[test]
fn set_up_remembers_the_last_table() {
    let mut player = Driver::new(Route::Setup(GameKind::Raid.into()));
    player.press("3 Down*2 Zoe Down Right*4 Down*4 Right").sees("For 3 agents, try balanced").press("Enter");
    assert_snapshot!("setup", player.restart(Route::Setup(GameKind::Raid.into())).screen());
}

#[test]
fn set_up_remembers_the_length_of_the_match() {
    let mut player = Driver::new(Route::Setup(GameKind::Raid.into()));
    player.press("Up Right*2").sees("first to 2 wins").press("Enter");
    let mut player = player.restart(Route::Setup(GameKind::Raid.into()));
    player.sees("first to 2 wins").press("Up Left*2 Enter");
    player.restart(Route::Setup(GameKind::Raid.into())).sees("open-ended");
}

#[test]
fn a_tip_can_be_left_or_taken() {
    let mut table = Driver::raid(against_two(Level::Easy));
    assert_snapshot!("tip", table.press("t").screen());
    assert_eq!(table.press("Esc").saves(), []);
    table.press("t").sees("take it").press("Enter Enter").sees("Reveal");
}

#[test]
fn the_review_is_reached_from_the_standings_and_the_replay() {
    let mut table = Driver::raid(saved_raid("format-1/raid-finished.json"));
    let review = table.press("r").screen();
    assert_eq!(table.press("Esc w r").screen(), review);
    assert_snapshot!("review", review);
}

#[test]
fn a_tip_is_told_at_the_reveal_and_not_before_even_if_it_was_left() {
    let mut table = Driver::raid(new_raid(classic(), &["Ann", "Bo"]));
    table.press("Space t").sees("the reveal will say").lacks("likely").press("Esc 12345678 Enter").lacks("tip");
    let mut table = table.restart(Route::Menu);
    table.press("Enter Space 12345678 Enter").lacks("tip").press("Space").sees("After asking for a tip");
    table.wait(800).press("Enter").sees("Ann asked for a tip this turn.");
}
