//! Held keys, pasted text, other keyboards and small windows.

use std::time::Duration;

use ratatui::layout::Size;

use super::driver::{Driver, as_raid, classic, new_raid, saved_raid};
use super::nim::{game_on_disk, table};
use crate::store::RaidSave;
use crate::ui::kit::Route;

fn two_people() -> Driver {
    Driver::raid(new_raid(classic(), &["Ann", "Bo"]))
}

#[test]
fn a_held_space_stops_at_the_curtain_from_wherever_it_comes() {
    for delay in [0, 250, 660] {
        let mut table = two_people();
        table.press("Space 1 Esc Esc").sees("Continue").hold("Space", delay).sees("Ann is next");
        table.wait(250).press("Space").sees("Ann is planning");
        table.restart(Route::Library).hold("Space", delay).sees("Ann is next");
        Driver::raid(saved_raid("format-1/raid-finished.json")).hold("Space", delay).sees("Ann is next");
    }
}

#[test]
fn a_held_enter_makes_two_moves_at_most() {
    for delay in [0, 250, 660] {
        let mut nim = table(&[13, 6, 9], None);
        let moves = game_on_disk(nim.hold("Enter", delay)).moves().len();
        assert!((1..=2).contains(&moves));
        assert_eq!(game_on_disk(nim.press("Esc").hold("Enter", delay).sees("to move")).moves().len(), moves);
    }
    let mut slow_disk = table(&[13, 6, 9], None);
    for _ in 0..9 {
        slow_disk.press("Enter").wait(830).app.accidents.note_delay(Duration::from_millis(800));
    }
    assert_eq!(game_on_disk(&slow_disk).moves().len(), 2);

    let mut nim = table(&[13, 6, 9], None);
    for _ in 0..5 {
        nim.press("Enter").wait(500);
    }
    assert_eq!(game_on_disk(&nim).moves().len(), 5, "quick presses are not a held key");
}

#[test]
fn text_that_is_pasted_as_keys_does_nothing() {
    for text in ["Hi Jo\rlook\rsee Jo\rlook\r", " 12 look\rlook\r", "Привет\r д\r"] {
        let mut table = two_people();
        table.burst(text).sees("Ann is next").sees("pasted text").wait(20).burst(" \rl\r").sees("Ann is next");
        assert_eq!(table.saves(), []);
        table.wait(100).press("Space").sees("Ann is planning").lacks("pasted text");
    }
    let mut placed = two_people();
    placed.press("Space 12345678");
    for text in ["\rnext line\r", "\rok\r", "\rПривет\r", "\r1 2 many\r", "\rI\r", "\r1e5\r"] {
        placed.wait(100).burst(text).sees("Ann is planning");
    }

    let mut library = placed.restart(Route::Library);
    for text in ["build all\r", "dl\rand more"] {
        assert_eq!(library.wait(100).burst(text).saves().len(), 1);
    }
}

#[test]
fn keys_that_are_typed_ahead_all_work() {
    two_people().burst(" 12345678\r jl1234u\rl\r ").sees("Reveal");
    Driver::new(Route::Menu).burst("\rjjAnne Moore\rBo\r\r").sees("Anne Moore is next");
}

#[test]
fn keys_work_by_their_position() {
    let placed = |table: &mut Driver| as_raid(table.saves().remove(0)).plans[0].orders.placements().count();
    let mut table = two_people();
    assert_eq!(placed(table.press("Space &é\"'(-è_")), 8);
    assert_eq!(placed(table.press("г")), 7);
    table.press("е").sees("take it").press("Esc д").rests_on("►B1");
    assert!(!table.press("й").app.is_running());
}

#[test]
fn a_small_window_shows_the_running_clock() {
    let clock = Some(Duration::from_secs(30));
    let mut table = Driver::raid(RaidSave { clock, ..new_raid(classic(), &["Ann", "Bo"]) });
    table.resize(Size::new(60, 20)).sees("Nothing is lost").press("Space").wait(7000);
    table.sees("0:23 left on the clock of Ann").lacks("Nothing is lost").resize(Size::new(10, 1)).sees("0:23");
}
