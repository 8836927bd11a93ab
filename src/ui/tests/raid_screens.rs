//! Snapshots of the raid's screens.

use insta::assert_snapshot;
use ratatui::layout::Size;

use super::driver::{Driver, LARGE, LONG_NAMES, SMALL, classic, largest_board, new_raid, saved_raid, small_board};
use crate::store::library::Entry;
use crate::store::{Plan, RaidSave};
use crate::ui::kit::Route;

/// A case among the fixtures, with its last turn sealed and waiting for the signal.
fn at_the_signal(case: &str) -> Driver {
    let raid = saved_raid(&format!("cases/{case}.json")).raid;
    let last = raid.game.turns().len() - 1;
    let plans = raid.game.turns()[last].iter().map(|&orders| Plan { orders, sealed: true, ..Plan::default() });
    Driver::raid(RaidSave { plans: plans.collect(), ..RaidSave::new(raid.rewound(last), None, None) })
}

#[test]
fn menu_to_planning() {
    let mut player = Driver::new(Route::Menu);
    assert_snapshot!("menu", player.screen());
    assert_snapshot!("setup", player.press("Enter Up*3 Right").screen());
    assert_snapshot!("curtain", player.press("Enter").screen());
    player.press("Space Right*2 16 Tab 2 Tab 38").wait(500);
    assert_snapshot!("planning", player.screen());
    assert_snapshot!("capacities", player.press("c").screen());
    assert_snapshot!("robots_at_home", player.press("c Enter").screen());
    assert_snapshot!("help", player.press("Esc ?").screen());
    assert_snapshot!("rules", player.press("Enter Space").screen());
    assert_snapshot!("planning_large", player.press("Esc Esc").resize(LARGE).screen());
}

#[test]
fn six_long_names_fit() {
    let mut player = Driver::raid(new_raid(classic(), &LONG_NAMES));
    assert_snapshot!("six_planning", player.press("Space Tab 12345678").wait(500).screen());
    player.press("Enter");
    for escorts in ["678", "78", "8", "8", "6"] {
        player.press(&format!("Space Tab 12345{escorts} Enter"));
        if escorts.len() < 3 {
            player.press("Right Enter");
        }
    }
    assert_snapshot!("six_reveal", player.press("Space Right").screen());
    assert_snapshot!("six_division", player.press("Right*5").screen());
    assert_snapshot!("six_summary", player.press("Enter").screen());
}

#[test]
fn the_largest_board_is_paged() {
    let mut player = Driver::raid(new_raid(largest_board(), &LONG_NAMES));
    assert_snapshot!("largest_board", player.press("Space Right*4 Down 158").wait(500).screen());
}

#[test]
fn a_tie_plays_out() {
    let mut player = at_the_signal("tie-and-surplus");
    assert_snapshot!("signal", player.screen());
    assert_snapshot!("tie_shipping", player.press("Space Right*2 Space").wait(600).screen());
    assert_snapshot!("tie_done", player.press("Right*4").screen());
    assert_snapshot!("tie_done_large", player.resize(LARGE).screen());
}

#[test]
fn the_sample_turn_is_revealed_and_summed_up() {
    let mut player = at_the_signal("sample-turn");
    assert_snapshot!("reveal", player.press("Space Right").screen());
    assert_snapshot!("reveal_large", player.resize(LARGE).screen());
    assert_snapshot!("together", player.resize(SMALL).press("Right").screen());
    assert_snapshot!("summary", player.press("Enter").screen());
    assert_snapshot!("summary_large", player.resize(LARGE).screen());
}

#[test]
fn a_compartment_keeps_its_place_from_the_curtain_to_the_summary() {
    for size in [SMALL, Size::new(120, 35), Size::new(200, 55)] {
        let mut table = Driver::raid(new_raid(crate::built_in_board("balanced").unwrap(), &["Ann", "Bo", "Cy", "Dee"]));
        let places = |table: &mut Driver| ["guards 4", "guards 5", "refills"].map(|words| table.place_of(words));
        let at_the_curtain = places(table.resize(size));
        for keys in [
            "Space 12345678",
            "Enter Space 12345678 Enter Space Right 12345678 Enter",
            "Space 12345678 Enter",
            "Space Right",
            "Right",
            "Enter",
        ] {
            assert_eq!(places(table.press(keys)), at_the_curtain, "after {keys} at {size}");
        }
        table.sees("Summary");
    }
}

#[test]
fn robots_arrive_by_name_and_a_new_set_is_cheered_as_the_rows_change_places() {
    let mut table = Driver::raid(new_raid(small_board(8, 2), &["Ann", "Bo"]));
    table.press("Space 2 Enter Right Enter Space 1678 Tab 2 Tab 3 Tab 4 Tab 5 Enter Space").sees("Reveal").wait(400);
    assert_eq!(table.sees("Here come the robots of").screen().matches("Bo").count(), 1);
    let screen = table.wait(600).screen();
    assert_eq!(screen.matches("Bo").count(), 1 + 5, "{screen}");
    let is_ahead = |table: &mut Driver| table.place_of("◆ Bo").y < table.place_of("● Ann").y;
    assert!(!is_ahead(table.wait(1920).sees("4 new sets!").sees("+32")));
    assert!(is_ahead(table.wait(500)));
    table.wait(1000).sees("Summary").sees("4  +4").lacks("new sets");
}

#[test]
fn no_name_flies_over_the_caption() {
    let mut table = at_the_signal("sample-turn");
    table.press("Space");
    for _ in 0..50 {
        table.wait(20).sees("The signal! Here come the robots of");
    }
}

#[test]
fn guards_that_held_say_so_on_the_board_once_the_turn_is_over() {
    let mut table = Driver::raid(new_raid(classic(), &["Ann", "Bo"]));
    let send_hex3_alone = "Space Tab Tab 3 Enter Right Enter";
    table.resize(Size::new(120, 35)).press(send_hex3_alone).press(send_hex3_alone);
    table.press("Space Right").sees("Reveal").lacks("guards held");
    table.press("Enter").sees("Summary").sees("┗ guards held");
}

#[test]
fn the_bar_that_is_marked_is_the_shortest_in_its_row() {
    let mut viewer = Driver::new(Route::replay(Entry::examples().next().unwrap().open().unwrap().save));
    let mut marked = 0;
    for _ in 0..6 {
        for row in viewer.screen().lines().filter(|row| row.contains('◄')) {
            let lengths = |is_marked| {
                let bars = row.split(' ').filter(move |it| it.starts_with(['■', '◄']) && it.contains('◄') == is_marked);
                bars.map(|it| it.matches('■').count())
            };
            assert!(lengths(true).max() < lengths(false).min(), "{row}");
            marked += 1;
        }
        viewer.press("Down");
    }
    assert!(marked >= 16);
}

#[test]
fn a_large_window_has_large_stocks_names_and_hauls() {
    let mut player = at_the_signal("sample-turn");
    assert_snapshot!("reveal_huge", player.resize(Size::new(200, 55)).press("Space Right").screen());
}

#[test]
fn the_game_ends() {
    let mut player = Driver::raid(saved_raid("format-1/raid-finished.json"));
    assert_snapshot!("standings", player.screen());
}
