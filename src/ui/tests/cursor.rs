//! The terminal's cursor rests on the current choice, which is what a screen reader follows.

use super::driver::{Driver, LARGE, SMALL, saved};
use super::nim::table;
use crate::ui::kit::Route;

#[test]
fn through_a_raid() {
    for size in [SMALL, LARGE] {
        let mut player = Driver::new(Route::Menu);
        player.resize(size).rests_on("►  Vault Raid").press("Down").rests_on("►  Guided raid");
        player.press("Up Enter").rests_on("► Start the raid").press("Up").rests_on("open-ended");
        player.press("Up*2 Right*3 Down*3 Enter").sees("duel").rests_on("Space  lift the curtain");
        player.press("Space Tab").rests_on("►A1").sees("R2-A1 holds").press("2 Enter").rests_on("► Keep planning");
        player.press("Right").rests_on("► Seal anyway").press("Enter Space 12345678 Enter").rests_on("Space  give");
        player.press("Space Enter Right*2").rests_on("►A1").sees("R2-A1 had").press("?").rests_on("Enter");
    }
}

#[test]
fn on_the_other_screens() {
    table(&[3, 4, 5], None).press("Down Left").rests_on("Take 2 from the 2nd pile");
    Driver::new(Route::Library).press("Down").rests_on("► example    Raid The rulebook's sample");
    Driver::new(Route::Settings).press("Down*3").rests_on("on");
    Driver::new(super::practice::practice()).press("Down").rests_on("►  2 Twins cancel");
    Driver::new(Route::play(saved("format-1/raid-finished.json")))
        .rests_on("Space  play again")
        .press("r Down")
        .rests_on("► ◆ Bo");
    Driver::new(Route::replay(saved("cases/nim-game.json"))).press("t Down").rests_on("perfect bot");
}
