//! The replay viewer.

use insta::assert_snapshot;

use super::driver::{Driver, as_raid, saved};
use crate::raid::Level;
use crate::ui::kit::Route;

const RAID: &str = "format-1/raid-finished.json";
const NIM: &str = "cases/nim-game.json";

fn viewer(fixture: &str) -> Driver {
    Driver::new(Route::replay(saved(fixture)))
}

#[test]
fn screens() {
    assert_snapshot!("raid", viewer(RAID).press("Space Down Right*2").screen());
    assert_snapshot!("take_over", viewer(RAID).press("Down*2 t").screen());
    assert_snapshot!("nim", viewer(NIM).press("Space Down*2 c").screen());
}

#[test]
fn seeking_draws_the_same_screen_as_playing_up_to_it() {
    for fixture in [RAID, NIM] {
        let (mut played, mut sought) = (viewer(fixture), viewer(fixture));
        let mut stops = Vec::new();
        // Each stop is reached by playing into its beat and letting a step settle it.
        while played.app.next_tick(played.now).is_some() {
            stops.push(played.wait(90).press("Right").frame());
            if played.screen().contains("Final standings") || played.screen().contains("the end") {
                break;
            }
            played.press("Space");
        }
        assert!(stops.len() > 6);
        sought.press("Space End");
        for stop in stops.iter().rev() {
            assert_eq!(&sought.frame(), stop);
            sought.press("Left");
        }
    }
}

#[test]
fn the_frame_rate_and_the_speed_change_nothing() {
    let (mut smooth, mut fast) = (viewer(RAID), viewer(RAID));
    for _ in 0..1000 {
        smooth.wait(16);
    }
    fast.press("+++").wait(2000).press("---");
    assert_eq!(smooth.frame(), fast.frame());
}

#[test]
fn taking_over_starts_a_new_game_from_here() {
    let mut player = viewer(RAID);
    player.press("Down*2 t").sees("at turn 3").press("Enter").sees("Turn 3 of 5").sees("Ann is next").press("Space 1");
    let expected = as_raid(saved(RAID)).raid.rewound(2);
    assert_eq!(as_raid(player.saves().remove(0)).raid, expected);

    assert!(as_raid(player.saves().remove(0)).is_taken_over);

    let mut player = viewer(RAID);
    player.press("Down*2 t Right*3 Down*2 Right Enter").sees("Bo is planning").press("1");
    let seats: Vec<_> = as_raid(player.saves().remove(0)).raid.agents.iter().map(|agent| agent.bot).collect();
    assert_eq!(seats, [Some(Level::Hard), None, Some(Level::Easy)]);

    viewer(NIM).press("Space Down*2 t Enter").sees("Your move").sees("2. Watson").lacks("3. Sherlock");
}

#[test]
fn a_replay_shows_nothing_that_is_pending() {
    let with_plans = as_raid(saved("format-1/raid-pending.json"));
    let without = crate::store::RaidSave::new(with_plans.raid.clone(), None, None);
    let [mut one, mut other] =
        [with_plans, without].map(|save| Driver::new(Route::replay(crate::store::Save::Raid(save))));
    for keys in ["End", "t Enter", "Space"] {
        assert_eq!(one.press(keys).frame(), other.press(keys).frame());
    }
}
