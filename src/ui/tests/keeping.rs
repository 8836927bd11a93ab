//! What is called saved is on disk, Continue is the right game, and neither holds up a frame.

use std::fs;

use super::driver::{Driver, as_raid, classic, fixture, new_raid};
use super::library::put_in_saves;
use super::nim::table;
use crate::play::{TaskQueue, Workers};
use crate::store::{Opened, Save};
use crate::ui::kit::Route;

const FAR_FUTURE: u64 = 36_500;

#[test]
fn a_draft_is_written_behind_its_frame_and_a_seal_before() {
    let tasks = TaskQueue::new(|| {});
    let mut table = Driver::with_workers(
        Route::play(Save::Raid(new_raid(classic(), &["Ann", "Bo"]))),
        Workers::Queued(tasks.clone()),
    );
    let placed = |table: &Driver, seat: usize| as_raid(table.saves().remove(0)).plans[seat].orders.placements().count();
    assert_eq!(table.press("Space 12").sees("You can lift").saves(), []);
    tasks.finish_all();
    assert_eq!(placed(&table, 0), 2);

    assert_eq!(placed(table.press("345678 Enter"), 0), 8);
    tasks.finish_all();
    assert!(as_raid(table.saves().remove(0)).plans[0].sealed, "an older draft has followed the seal");
    assert_eq!(placed(table.press("Space 1 q"), 1), 1);
}

#[test]
fn the_menu_does_not_wait_for_a_save_and_its_rows_stay_put() {
    let tasks = TaskQueue::new(|| {});
    let mut player = Driver::with_workers(Route::Menu, Workers::Queued(tasks.clone()));
    put_in_saves(&player, "game.json", "format-1/nim-unfinished.json", 0);
    let row_of_rules = |player: &mut Driver| player.screen().lines().position(|line| line.contains("Rules")).unwrap();
    let before = row_of_rules(player.lacks("Continue"));
    tasks.finish_all();
    assert_eq!(row_of_rules(player.rests_on("►  Continue")), before);
}

#[test]
fn leaving_a_game_that_is_not_saved_asks_first() {
    let mut nim = table(&[5, 6, 7], None);
    fs::write(nim.path("saves"), "in the way").unwrap();
    nim.press("Enter Esc").sees("Leave without saving?").press("Enter").lacks("Leave without").sees("Not saved");
    fs::remove_file(nim.path("saves")).unwrap();
    nim.press("Esc").sees("Nim, after 1 move");
}

#[test]
fn a_file_that_is_deleted_from_outside_is_written_again() {
    let mut nim = table(&[5, 6, 7], None);
    let saved = nim.press("Enter").saves();
    let mut player = nim.restart(Route::Menu);
    fs::remove_dir_all(player.press("Enter").sees("to move").path("saves")).unwrap();
    assert_eq!(player.press("q").saves(), saved);
}

#[test]
fn a_field_that_is_added_during_play_survives() {
    let mut nim = table(&[5, 6, 7], None);
    let file = fs::read_dir(nim.press("Enter").path("saves")).unwrap().next().unwrap().unwrap().path();
    fs::write(&file, fs::read_to_string(&file).unwrap().replacen('{', "{\"note\": 7,", 1)).unwrap();
    assert_eq!(nim.press("1 Enter").saves().len(), 1);
    assert!(fs::read_to_string(file).unwrap().contains("\"note\": 7"));
}

#[test]
fn a_second_copy_that_only_looks_leaves_no_fork() {
    for looker_quits_first in [true, false] {
        let shelf = Driver::new(Route::Menu);
        put_in_saves(&shelf, "game.json", "format-1/raid-pending.json", 0);
        let [mut player, mut looker] =
            [(); 2].map(|()| Driver::new(Route::play(Opened::read(&shelf.path("saves/game.json")).unwrap())));
        looker.press("Space").wait(3000).press(if looker_quits_first { "q" } else { "" });
        player.press("Space 1345678 Enter").sees("All orders are sealed").lacks("copy").press("q");
        looker.press("q");
        assert!(player.saves().is_empty() && looker.saves().is_empty(), "a copy was made");
        assert!(as_raid(shelf.saves().remove(0)).plans[1].sealed);
    }
}

#[test]
fn a_save_dated_in_the_future_is_not_the_one_played_last() {
    let player = Driver::new(Route::Menu);
    put_in_saves(&player, "tomorrow.json", "format-1/raid-pending.json", FAR_FUTURE);
    let mut player = player.restart(Route::Menu);
    put_in_saves(player.sees("Raid, turn 2"), "today.json", "format-1/nim-unfinished.json", 0);
    player.restart(Route::Menu).sees("Nim, after");
}

#[test]
fn a_game_that_went_on_in_a_copy_is_not_offered_again() {
    let mut nim = table(&[1, 1, 1], None);
    let original = fs::read_dir(nim.press("Enter").path("saves")).unwrap().next().unwrap().unwrap().path();
    let mut permissions = fs::metadata(&original).unwrap().permissions();
    permissions.set_readonly(true);
    let mut player = nim.restart(Route::Menu);
    fs::set_permissions(&original, permissions).unwrap();
    player.press("Enter 1 Enter 1 Enter").wait(500).sees("wins!").press("Esc").lacks("Continue");
    assert_eq!(player.saves().len(), 2);
}

#[test]
fn a_folder_that_cannot_be_read_is_named_as_the_cause() {
    let player = Driver::new(Route::Menu);
    fs::write(player.path("saves"), "in the way").unwrap();
    let mut player = player.restart(Route::Menu);
    player.sees("The saved games in");
    player.restart(Route::Library).sees("The saved games in");
}

#[test]
fn a_misspelt_key_in_a_board_gets_a_note_and_survives() {
    let player = Driver::new(Route::Menu);
    put_in_saves(&player, "game.json", "format-1/raid-pending.json", 0);
    let misspelt = fs::read_to_string(fixture("format-1/raid-pending.json")).unwrap().replace("guards", "gaurds");
    fs::write(player.path("saves/game.json"), misspelt).unwrap();
    let mut player = player.restart(Route::Menu);
    player
        .press("Enter")
        .sees("the unknown key \"gaurds\" has no effect")
        .press("Space 1345678 Enter Space")
        .sees("Reveal");
    assert_eq!(as_raid(player.saves().remove(0)).raid.game.turns().len(), 2);
    assert!(
        player.saves().len() == 1
            && fs::read_to_string(player.path("saves/game.json")).unwrap().contains("\"gaurds\": 5")
    );
}
