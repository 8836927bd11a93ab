//! The board that set-up proposes, the host's own boards, and the people it knows.

use std::fs;

use insta::assert_snapshot;

use super::driver::{Driver, classic, new_raid};
use crate::games::GameKind;
use crate::store::format::board_to_toml;
use crate::ui::kit::Route;

fn setup() -> Route {
    Route::Setup(GameKind::Raid.into())
}

#[test]
fn the_board_follows_the_number_of_agents_until_one_is_picked() {
    let mut host = Driver::new(setup());
    for (count, board) in [("2", "duel"), ("3", "balanced"), ("4", "balanced"), ("5", "crowd"), ("6", "crowd")] {
        host.press(count).sees(&format!("Board    {board}"));
        Driver::new(setup()).press(count).press("Up*3 Right").sees("◄ classic ►");
    }
    assert_snapshot!("six", host.screen());
    host.press("Enter");
    let mut host = host.restart(setup());
    host.press("2").sees("Board    duel").press("Up*3 Right 4").sees("◄ classic ►").press("Enter");
    host.restart(setup()).press("5").sees("Board    classic");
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
    for (last, proposed) in [("classic", "crowd"), ("balanced", "balanced")] {
        let host = Driver::new(setup());
        fs::write(host.path("recent.toml"), format!("board = \"{last}\"")).unwrap();
        host.restart(setup()).press("6").sees(&format!("Board    {proposed}"));
    }
}
