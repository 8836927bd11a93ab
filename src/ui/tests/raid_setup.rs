//! The board that set-up proposes, the host's own boards, and the people it knows.

use std::fs;

use insta::assert_snapshot;

use super::driver::{Driver, as_raid, classic, new_raid};
use crate::games::GameKind;
use crate::play::{Preset, raid};
use crate::shuffled_board;
use crate::store::format::board_to_toml;
use crate::ui::kit::Route;

fn setup() -> Route {
    Route::Setup(GameKind::Raid.into())
}

fn seeded_setup(seed: u64) -> Route {
    Route::Setup(Preset::Raid(raid::Preset { seed: Some(seed), ..Default::default() }.into()))
}

#[test]
fn a_shuffled_board_is_proposed_until_another_is_picked() {
    let mut host = Driver::new(seeded_setup(0));
    assert_snapshot!("six", host.press("6").sees("Board    shuffled").sees("A hoard of").screen());
    Driver::new(seeded_setup(0)).click("another").sees("scattered");
    host.press("Space").sees("scattered").press("3 Enter Space 1");
    assert_eq!(as_raid(host.saves().remove(0)).raid.game.board(), &shuffled_board(3, 1).unwrap());

    let mut host = host.restart(setup());
    host.sees("Board    shuffled").press("Up*3 Right").sees("◄ classic ►").lacks("another").press("Enter");
    host.restart(setup()).press("5").sees("Board    classic");
}

#[test]
fn the_set_up_says_all_of_each_twist_at_a_full_table() {
    for seed in 0..7 {
        let mut host = Driver::new(seeded_setup(seed));
        host.press("6").sees("A set is").lacks("…");
    }
}

#[test]
fn a_shuffled_board_can_be_kept_under_a_name_and_is_then_played_as_it_is() {
    let mut host = Driver::new(seeded_setup(3));
    host.press("b Enter").sees("Give it a name").press("../x Enter").sees("Give it a name");
    host.press("Backspace*4 Classic Enter").sees("already a board called Classic");
    host.press("Backspace*7 Fort Enter").sees("It is kept").press("Enter b").sees("Choose Fort").wait(1000);
    host.press("Enter Up*3 Left Left").sees("◄ Fort ►");
    host.sees("Every compartment").press("4 Enter Space 1");
    let save = as_raid(host.saves().remove(0));
    assert_eq!((save.raid.game.board(), save.deal), (&shuffled_board(2, 3).unwrap().named("Fort").unwrap(), None));
}

#[test]
fn tips_can_be_switched_off() {
    let mut host = Driver::new(setup());
    host.press("Up*4 Right").sees("◄ off ►").press("Enter Space").lacks("t tip").press("t").lacks("Thinking");
    host.lacks("take it").press("1");
    assert!(as_raid(host.saves().remove(0)).is_help_off);
}

#[test]
fn the_hosts_own_boards_are_in_the_picker_which_says_how_to_make_one() {
    let mut host = Driver::new(setup());
    host.press("Up*3 Left").sees("spoils boards balanced >").press("Enter").sees("Set-up");
    let board = board_to_toml(&classic()).unwrap();
    fs::write(host.path("boards/fortress.toml"), board.replace("guards = 5", "guards = 14")).unwrap();
    fs::write(host.path("boards/slip.TOML"), board.replace("guards", "gaurds")).unwrap();

    host.press("Left").sees("◄ slip ►").sees("gaurds").press("Enter").sees("Set-up");
    assert_snapshot!("hopeless", host.press("Left").screen());
    host.press("3").lacks("nobody can").press("2 Enter").sees("With 2 agents nobody can complete a set");
}

#[test]
fn people_who_have_played_are_offered_by_name() {
    let mut raid = new_raid(classic(), &["Annika", "Borislav", "Cy"]);
    raid.raid.agents.rename(2, crate::seats::Name::built_in("Green")).unwrap();
    let mut table = Driver::raid(raid);
    table.press("Space 1");
    let mut host = table.restart(setup());
    host.press("Down*2").sees("Played here before").sees("Annika  Borislav").lacks("Green");
    host.press("b").sees("orislav").press("Tab Down").lacks("Annika  Borislav").click("Annika");
    host.press("Enter Enter").sees("Pass the keyboard to ● Borislav").sees("◆ Annika");
}

#[test]
fn the_first_releases_last_board_is_kept_unless_it_was_only_the_default() {
    for (last, proposed) in [("classic", "shuffled"), ("balanced", "balanced")] {
        let host = Driver::new(setup());
        fs::write(host.path("recent.toml"), format!("board = \"{last}\"")).unwrap();
        host.restart(setup()).press("6").sees(&format!("Board    {proposed}"));
    }
}
