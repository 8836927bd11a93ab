//! Nothing that one seat did can be learnt from what the next one sees or does.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use ratatui::buffer::Buffer;

use super::driver::{Driver, LARGE, SMALL, saved_raid};
use crate::raid::arbitrary::seeded;
use crate::store::RaidSave;
use crate::tty::Input;
use crate::ui::kit::{Key, ScreenId};

/// Turn 2 with a clock, with the first curtain up.
fn planning() -> Driver {
    let clock = Some(Duration::from_secs(60));
    let mut table = Driver::raid(RaidSave { clock, seed: Some(1), ..saved_raid("cases/sample-turn.json") });
    table.press("Space");
    table
}

/// Every key that the planning screen answers to. They come from its key table, so none can be forgotten.
fn planning_keys() -> Vec<Key> {
    let table = planning();
    let keys = table.app.keys(table.now).unwrap();
    let named = [Key::Enter, Key::Esc, Key::Tab, Key::BackTab, Key::Backspace, Key::Delete, Key::Home, Key::End];
    let arrows = [Key::Left, Key::Right, Key::Up, Key::Down, Key::PageUp, Key::PageDown];
    let all = (' '..='~').filter(|c| !c.is_uppercase()).map(Key::Char).chain(named).chain(arrows);
    all.filter(|&key| keys.action(key).is_some()).chain([Key::Char('?')]).collect()
}

/// Closes whatever a key has opened.
fn back_to_planning(table: &mut Driver) {
    loop {
        let screen = table.app.keys(table.now).unwrap().screen;
        if screen == ScreenId::Planning {
            return;
        }
        table.press(if screen == ScreenId::Curtain { "Space" } else { "Esc" });
    }
}

/// The first agent presses `keys`, taking any tip, and then seals or runs out of time.
fn what_the_next_seat_sees(keys: &[Key], runs_out: bool) -> Vec<Buffer> {
    let mut table = planning();
    for &key in keys {
        back_to_planning(&mut table);
        table.input(Input::Key(key)).press(if key == Key::Char('t') { "Enter" } else { "" });
    }
    if runs_out {
        // Whatever the last key opened is still open.
        table.press(if keys.last() == Some(&Key::Esc) { "Space" } else { "" }).wait(60_000);
    } else {
        back_to_planning(&mut table);
        table.wait(1234).press("Enter Right Enter");
    }
    table.sees("Dima is next");

    let mut frames = vec![table.frame(), table.press("?").frame(), table.press("Esc v").frame()];
    // Undo comes first, when all that it could bring back is the last seat's.
    for key in [Key::Char('u')].into_iter().chain(planning_keys()) {
        back_to_planning(&mut table);
        frames.push(table.input(Input::Key(key)).frame());
        frames.push(table.resize(LARGE).wait(100).frame());
        table.resize(SMALL);
    }
    frames
}

#[test]
fn the_next_seat_sees_the_same_whatever_the_last_one_did() {
    // That a clock has run out is public.
    let (keys, untouched) = (planning_keys(), [false, true].map(|runs_out| what_the_next_seat_sees(&[], runs_out)));
    assert!([Key::Char('t'), Key::Char('r'), Key::Tab].iter().all(|key| keys.contains(key)));
    proptest!(seeded(24), |(choices in prop::collection::vec(any::<Index>(), 0..40), runs_out: bool)| {
        let mut pressed: Vec<Key> = choices.iter().map(|choice| *choice.get(&keys)).collect();
        // Enter would end the turn early.
        pressed.retain(|&key| key != Key::Enter);
        prop_assert!(what_the_next_seat_sees(&pressed, runs_out) == untouched[usize::from(runs_out)]);
    });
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
