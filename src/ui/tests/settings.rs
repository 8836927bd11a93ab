//! The settings.

use std::fs;

use super::driver::{Driver, saved};
use crate::store::Theme;
use crate::ui::kit::Route;

#[test]
fn changes_hold_at_once_and_are_remembered() {
    let mut player = Driver::new(Route::Settings);
    insta::assert_snapshot!("screen", player.press("Down Left Down*3 Right").screen());
    assert_eq!(player.app.settings.theme, Theme::Mono);
    player.restart(Route::replay(saved("cases/nim-game.json"))).sees(" 2× ");
}

#[test]
fn a_damaged_entry_gives_a_warning_and_its_default() {
    let player = Driver::new(Route::Menu);
    fs::write(player.path("settings.toml"), "theme = \"dark\"\nspeed = 3").unwrap();
    let mut player = player.restart(Route::Menu);
    player.sees("left out: line 2: the speed").press("Down").lacks("left out");
    assert_eq!(player.app.settings.theme, Theme::Dark);
}

#[test]
fn reduced_motion_wakes_once_a_step() {
    let mut player = Driver::new(Route::Settings);
    player.press("Up*2 Enter");
    let mut viewer = player.restart(Route::replay(saved("cases/nim-game.json")));
    let mut ticks = 0;
    while let Some(next) = viewer.app.next_tick(viewer.now) {
        (viewer.now, ticks) = (next, ticks + 1);
    }
    assert_eq!(ticks, 7);
    viewer.sees("wins!");
}

#[test]
fn a_screen_at_rest_never_asks_to_be_woken() {
    let routes = [Route::Menu, Route::Library, Route::Settings, Route::GuidedRaid, super::practice::practice()];
    let games = ["cases/sample-turn.json", "format-1/nim-unfinished.json"].map(|name| Route::play(saved(name)));
    for route in routes.into_iter().chain(games) {
        let mut player = Driver::new(route);
        assert_eq!(player.wait(1).app.next_tick(Default::default()), None);
    }
}

#[test]
fn a_setting_that_another_copy_has_changed_is_kept() {
    let mut player = Driver::new(Route::Settings);
    fs::write(player.path("settings.toml"), "mouse = false").unwrap();
    let kept = fs::read_to_string(player.press("Down Right").path("settings.toml")).unwrap();
    assert!(kept.contains("mouse = false") && kept.contains("theme = \"dark\""), "{kept}");
}
