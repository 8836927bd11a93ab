//! What the planning screen says is true now.

use insta::assert_snapshot;

use super::driver::{Driver, LONG_NAMES, classic, new_raid, saved_raid};

/// Turn 2 of the rulebook's sample, in which R1-C2 has been emptied.
fn second_turn() -> Driver {
    let mut table = Driver::raid(saved_raid("cases/sample-turn.json"));
    table.press("Space");
    table
}

#[test]
fn the_tray_shows_what_can_really_be_taken() {
    let mut table = second_turn();
    table.sees("lifts 1  lifts 1").press("12").sees("R1-A1 1  R1-A1 0  lifts 0").sees("You can lift its 1 thorium");
    table.press("Right*2").sees("R1-C2 is empty").lacks("lifts 1");
}

#[test]
fn the_exact_figures_are_one_key_away_and_have_ceilings_only_while_the_game_goes_on() {
    let mut table = second_turn();
    assert_snapshot!("figures", table.sees("d details").press("1 d").screen());
    table.press("Esc").sees("Vasya is planning").sees("R1-A1 1");
    Driver::raid(saved_raid("format-1/raid-finished.json")).click("d details").sees("A set is").lacks("At most");
}

#[test]
fn a_robot_sent_to_an_empty_compartment_is_asked_about() {
    let mut table = second_turn();
    table.press("a Enter").sees("THOR1 would find R1-C2 empty").rests_on("► Keep planning");
    table.press("Enter r 12345678 Enter").sees("Dima is next");
}

#[test]
fn the_rivals_past_is_shown_and_the_forecasts_take_turns() {
    let mut table = second_turn();
    table
        .press("Tab*2 Down 48")
        .sees("strength here last turn: Dima 5")
        .lacks("Vasya 3")
        .sees("With no rivals: 0 Th, 0 chips, 0 He, 6 chem");
    assert_snapshot!("second_turn", table.wait(500).screen());
    assert!(table.app.next_tick(table.now).is_some());
    table.wait(2500).sees("If rivals repeat: 0 Th, 0 chips, 0 He, 3 chem").wait(3000).sees("With no rivals");
}

#[test]
fn six_agents_in_the_smallest_window_are_told_all_of_it_in_turn() {
    let mut table = Driver::raid(new_raid(classic(), &LONG_NAMES));
    for _ in LONG_NAMES {
        table.press("Space Tab 12345678 Enter");
    }
    table.press("Space Enter Enter Space Tab Left Left 1 Tab");
    let seen: String = (0..3).map(|_| table.wait(3000).screen()).collect();
    for words in ["strength here last turn", "With no rivals", "If rivals repeat"] {
        assert!(seen.contains(words), "{words} is missing from\n{seen}");
    }
}
