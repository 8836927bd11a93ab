//! What the keys of a raid do.

use std::time::Duration;

use ratatui::layout::Size;

use super::driver::{Driver, SMALL, as_raid, classic, new_raid, saved_raid};
use crate::raid::Orders;
use crate::store::RaidSave;
use crate::ui::kit::Route;

fn draft(table: &Driver) -> Orders {
    as_raid(table.saves().remove(0)).plans[0].orders
}

#[test]
fn set_up_takes_names_and_refuses_twins() {
    let mut player = Driver::new(Route::Menu);
    player.press("Enter 3 Down*2 q? Enter q?").sees("Two players are called \"q?\"");
    player.press("Down*5 Enter").sees("Set-up");
    player.press("Up*5 Backspace Down*5 Enter").sees("Pass the keyboard to ● q?").sees("◆ q ").sees("★ Green");
}

#[test]
fn drafts_can_be_undone_recalled_and_repeated() {
    let save = saved_raid("cases/sample-turn.json");
    let last_turn = save.raid.game.turns()[0][0];
    let mut table = Driver::raid(save);
    assert_eq!(draft(table.press("Space a")), last_turn);
    assert_eq!(draft(table.press("r")), Orders::default());
    assert_eq!(draft(table.press("1 1")), Orders::default());
    assert_eq!(draft(table.press("u u u")), last_turn);
}

#[test]
fn the_clock_starts_with_the_curtain_and_seals_the_draft() {
    let clock = Some(Duration::from_secs(30));
    let mut table = Driver::raid(RaidSave { clock, ..new_raid(classic(), &["Ann", "Bo"]) });
    assert_eq!(table.app.next_tick(table.now), None);
    table.wait(99_000).press("Space").sees("0:30").press("1").wait(10_000).sees("0:20");
    assert_eq!(table.app.next_tick(table.now), Some(table.now + Duration::from_secs(1)));
    table.press("Esc").wait(99_000).sees("You have 20 seconds").press("Space");
    table.wait(19_999).sees("0:01").wait(1).sees("Bo is next").sees("Time ran out for Ann");

    let plan = as_raid(table.saves().remove(0)).plans[0];
    assert!(plan.sealed);
    assert_eq!(plan.orders.placements().count(), 1);
}

#[test]
fn the_division_plays_by_itself_and_then_the_screen_rests() {
    let mut table = Driver::raid(new_raid(classic(), &["Ann", "Bo"]));
    table.press("Space 12345678 Enter Space Tab 12345678 Enter Space").sees("Reveal");
    let mut frames = vec![table.frame()];
    while let Some(next) = table.app.next_tick(table.now) {
        table.now = next;
        frames.push(table.frame());
    }
    table.sees("Summary");
    // The reveal, and one beat for both lone hauls.
    assert_eq!(table.now.as_millis() / 100, 40);
    assert!(frames.len() as f32 >= 59.0 * table.now.as_secs_f32(), "{} frames", frames.len());
    // Half of that time is rest for reading, in which only the time bar moves.
    frames.dedup();
    assert!(frames.len() as f32 >= 20.0 * table.now.as_secs_f32(), "{} different frames", frames.len());
}

#[test]
fn the_game_goes_on_in_a_window_that_is_too_small() {
    let mut table = Driver::raid(new_raid(classic(), &["Ann", "Bo"]));
    table.resize(Size::new(79, 24)).sees("More room, please").lacks("Ann");
    table.press("Space").resize(SMALL).sees("Ann is planning");
}

#[test]
fn playing_again_keeps_the_table() {
    let mut table = Driver::raid(saved_raid("format-1/raid-finished.json"));
    table.press("Enter*3").sees("Final standings").press("Space").sees("Turn 1 of 5").sees("Ann is next");
}
