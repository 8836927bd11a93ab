//! The mouse, and pasted text.

use super::driver::{Driver, classic, new_raid, saved};
use super::nim::table;
use crate::tty::Input;
use crate::ui::kit::{Key, Route};

#[test]
fn a_raid_can_be_played_by_mouse_alone() {
    let mut player = Driver::new(Route::Menu);
    player.click("Vault Raid").click("shuffled").click("shuffled").click("Start the raid").click("lift the curtain");
    player.click("MIC2").sees("where?").click("B1 45").sees("You can lift 24 of 45");
    player.click("undo").sees("R2-B1 holds").click("seal").click("Seal anyway").sees("Blue is next");
    player.wait(500).click("lift the curtain").click("seal").click("Seal anyway");
    player.wait(500).click("give the signal").click("skip to summary").sees("Every robot stayed at home");
}

#[test]
fn a_double_click_cannot_lift_the_next_curtain() {
    let mut seals = 0;
    for click in (40..70).flat_map(|x| (11..17).map(move |y| Input::Click((x, y).into()))) {
        let mut table = Driver::raid(new_raid(classic(), &["Ann", "Bo"]));
        if table.press("Space Enter").input(click.clone()).screen().contains("Bo is next") {
            table.wait(150).input(click).sees("Bo is next");
            seals += 1;
        }
    }
    assert!(seals > 0);
}

#[test]
fn a_click_on_a_stone_takes_down_to_it() {
    table(&[3, 20, 15], None).click("● ● ●").wait(1000).sees("took 3 from the 3rd pile");
}

#[test]
fn the_timeline_seeks_and_the_wheel_scrolls() {
    let mut viewer = Driver::new(Route::replay(saved("cases/nim-game.json")));
    viewer.press("Space").click("✗─").sees("move 3 of 6").input(Input::Wheel(Key::Down)).sees("move 4 of 6");
}

#[test]
fn pasted_text_never_acts_as_keys() {
    let paste = || Input::Paste("q 1\r\u{1b}[2J".to_owned());
    Driver::raid(new_raid(classic(), &["Ann", "Bo"])).input(paste()).sees("Ann is next");
    Driver::new(Route::Menu).press("Enter Down*2").input(paste()).sees("q 1 [2J").sees("Set-up");
}
