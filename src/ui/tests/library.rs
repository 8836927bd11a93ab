//! The library of saved games, and the menu's "Continue".

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use insta::assert_snapshot;

use super::driver::{Driver, fixture};
use crate::ui::kit::Route;

/// Puts a fixture into the saves folder, dated `day` days into 2020.
pub(super) fn put_in_saves(player: &Driver, name: &str, source: &str, day: u64) {
    let path = player.path(&format!("saves/{name}"));
    fs::create_dir_all(player.path("saves")).unwrap();
    fs::write(&path, fs::read(fixture(source)).unwrap()).unwrap();
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs((18_262 + day) * 86_400 + 43_200);
    File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

fn library() -> Driver {
    let player = Driver::new(Route::Menu);
    put_in_saves(&player, "a.json", "format-1/raid-pending.json", 3);
    put_in_saves(&player, "b.json", "cases/nim-game.json", 2);
    put_in_saves(&player, "c.json", "boards/largest.toml", 1);
    player.restart(Route::Library)
}

/// The screen without the dates, which depend on the time zone.
fn undated(player: &mut Driver) -> String {
    let blank = |line: &str| {
        line.find("2020-").map_or(line.to_owned(), |at| format!("{}YYYY-MM-DD hh:mm{}", &line[..at], &line[at + 16..]))
    };
    player.screen().lines().map(blank).collect::<Vec<_>>().join("\n")
}

#[test]
fn screens() {
    let mut player = library();
    assert_snapshot!("raid", undated(&mut player));
    assert_snapshot!("nim", undated(player.press("Down")));
    assert_snapshot!("damaged", undated(player.press("Down")));
}

#[test]
fn a_filter_matches_names_in_any_case() {
    let mut player = library();
    player.press("/ВАСЯ").sees("1 of ").sees("turn 2 of 5").press("x").sees("No game matches");
    player.press("Esc /finished").sees("Watson won").lacks("turn 2 of 5");
}

#[test]
fn the_cursor_follows_a_game_that_is_played_on() {
    let player = library();
    put_in_saves(&player, "old.json", "format-1/nim-unfinished.json", 0);
    for name in ["a", "b", "c"] {
        put_in_saves(&player, &format!("{name}.json"), "cases/nim-game.json", 1);
    }
    let mut player = player.restart(Route::Library);
    player.press("Down*3 c Enter Esc").sees("─ old.json ─");
    player.press("/finished Enter Down").sees("─ b.json ─").press("Enter Esc").sees("─ b.json ─");
}

#[test]
fn deleting_asks_first() {
    let mut player = library();
    player.press("d Enter").sees("turn 2 of 5");
    assert!(player.path("saves/a.json").exists());
    player.press("d Right Enter").lacks("Вася");
    assert!(!player.path("saves/a.json").exists() && player.path("saves/c.json").exists());
}

#[test]
fn deleted_games_come_back_last_first_even_after_a_restart() {
    let mut player = library();
    let before = undated(player.lacks("undelete"));
    player.press("d Right Enter d Right Enter").sees("8 games");
    let mut player = player.restart(Route::Library);
    player.press("u").sees("─ b.json ─").lacks("Вася");
    assert_eq!(undated(player.press("u")), before);

    put_in_saves(player.press("d Right Enter"), "a.json", "cases/nim-game.json", 0);
    player.press("u").sees("─ a-2.json ─").sees("Вася");
}

#[test]
fn playing_on_from_an_example_makes_a_copy() {
    let mut player = Driver::new(Route::Library);
    player.press("/sample Enter c").sees("Vasya is next");
    assert_eq!(player.saves(), []);
    assert_eq!(player.press("Space 1").saves().len(), 1);
}

#[test]
fn a_read_only_game_goes_on_in_a_copy() {
    let player = Driver::new(Route::Menu);
    put_in_saves(&player, "kept.json", "format-1/nim-unfinished.json", 0);
    let original = player.path("saves/kept.json");
    let mut permissions = fs::metadata(&original).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&original, permissions).unwrap();

    let mut player = player.restart(Route::Menu);
    player
        .press("Enter")
        .lacks("read-only")
        .press("1 Enter")
        .sees("Its file is read-only, so this game goes on in a copy.");
    assert_eq!(fs::read(original).unwrap(), fs::read(fixture("format-1/nim-unfinished.json")).unwrap());
    let saves = player.wait(450).wait(1450).press("1 Enter").saves();
    assert!(saves.len() == 2 && saves[0] != saves[1]);
}

#[test]
fn continue_comes_first_and_lands_on_the_next_curtain() {
    let mut player = library().restart(Route::Menu);
    player.sees("Continue").sees("Raid, turn 2 of 5").press("Enter").sees("Вася is next").sees("48 seconds");
    Driver::new(Route::Menu).lacks("Continue");
}

#[test]
fn a_game_left_unfinished_is_offered_behind_any_number_of_newer_ones() {
    let mut player = super::nim::table(&[3, 4, 5], None);
    player.press("Enter Esc");
    for number in 0..120 {
        put_in_saves(&player, &format!("{number}.json"), "cases/nim-game.json", 36_500);
    }
    player.restart(Route::Menu).sees("Nim, after 1 move");
}
