//! Nothing that one seat did can be learnt from what the next one sees or does.

use std::time::Duration;

use proptest::prelude::*;
use ratatui::buffer::Buffer;

use super::driver::{Driver, LARGE, SMALL, saved_raid};
use crate::raid::arbitrary::seeded;
use crate::store::RaidSave;

/// Every key of the planning screen, and what lies behind them.
const SNOOPING: [&str; 24] = [
    "?", "Esc", "v", "Esc", "Enter", "Space", "u", "u", "c", "Esc", "?", "Esc", "v", "Space", "Enter", "Esc", "a", "u",
    "Right", "1", "Esc", "Space", "Enter", "Esc",
];

/// Turn 2 with a clock. The first agent does `doings`, and then seals or runs out of time.
fn what_the_next_seat_sees(doings: &[&str], runs_out: bool) -> Vec<Buffer> {
    let clock = Some(Duration::from_secs(60));
    let mut table = Driver::raid(RaidSave { clock, ..saved_raid("cases/sample-turn.json") });
    table.press("Space").press(&doings.join(" "));
    if runs_out {
        table.press("?").wait(60_000);
    } else {
        table.wait(1234).press("Enter Right Enter");
    }
    table.sees("Dima is next");

    let mut frames = vec![table.frame()];
    for keys in SNOOPING {
        frames.push(table.press(keys).frame());
        frames.push(table.resize(LARGE).wait(100).frame());
        table.resize(SMALL);
    }
    frames
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_next_seat_sees_the_same_whatever_the_last_one_did(
        doings in prop::collection::vec(prop::sample::select(vec!["1", "2", "3", "4", "5", "6", "7", "8", "Left", "Right", "Down", "Tab", "u", "a", "r", "c c", "v Down v", "12345678"]), 0..25),
        runs_out: bool,
    ) {
        prop_assert!(what_the_next_seat_sees(&doings, runs_out) == what_the_next_seat_sees(&[], false));
    }
}

#[test]
fn a_held_key_neither_exposes_nor_skips_a_turn() {
    let mut table = Driver::raid(saved_raid("cases/sample-turn.json"));
    table.press("Space*20").sees("Vasya is planning");
    table.press("Enter*20").sees("Vasya is planning");
    table.press("12345678 Enter*20").sees("Dima is next");
}

#[test]
fn a_draft_stays_behind_the_curtain() {
    let mut table = Driver::raid(saved_raid("cases/sample-turn.json"));
    let before = table.frame();
    assert_eq!(table.press("Space Tab 28 Esc").frame(), before);
    table.press("Space").sees("R2-A1");
}
