//! The guided raid, played by a pupil who does only what the guide says.

use insta::assert_snapshot;

use super::driver::Driver;
use crate::ui::kit::Route;

/// Follows the guide up to the next summary.
fn follow_the_guide(pupil: &mut Driver) -> &mut Driver {
    for _ in 0..500 {
        let screen = pupil.wait(200).screen();
        let request = screen.lines().rev().nth(2).unwrap();
        match request.split_whitespace().skip(2).take(2).collect::<Vec<_>>()[..] {
            _ if screen.contains("Summary") => return pupil,
            ["Move", _] if request.contains("B1") && screen.contains("R2-A1 is empty") => pupil.press("Right"),
            ["Move", _] => pupil.press("Tab"),
            ["Press", key] => pupil.press(key),
            _ => pupil.wait(300),
        };
    }
    panic!("the guide never led to a summary:\n{}", pupil.screen());
}

#[test]
fn what_the_guide_says_is_what_happens() {
    let mut pupil = Driver::new(Route::Menu);
    pupil.sees("New here?").press("Down Enter");
    assert_snapshot!("first_task", pupil.screen());
    follow_the_guide(&mut pupil).sees("nothing was left for Moss").sees("Moss gets nothing");
    pupil.press("w Right*5").sees("against guards 5 is too little");
    assert_snapshot!("guards_hold", pupil.screen());
    pupil.press("Enter Enter");
    assert_snapshot!("second_summary", follow_the_guide(&mut pupil).screen());
    follow_the_guide(pupil.press("Enter")).sees("Four complete sets").sees("Moss +0, Pip +0, too few to share");
    pupil.press("Enter").sees("Rookie wins with 4 sets!");
    assert_eq!(pupil.saves(), []);
    pupil.press("Space").sees("Set-up").sees("easy bot").press("Esc").sees("Rookie wins");
    pupil
        .press("Space Enter")
        .sees("Red is planning")
        .lacks("Guide")
        .press("Esc")
        .sees("Saved games")
        .lacks("New here?");
}

#[test]
fn a_stray_robot_must_be_recalled_before_sealing() {
    let mut pupil = Driver::new(Route::GuidedRaid);
    pupil.press("1 8 5 Enter").sees("Press 5 to recall GRAF5").press("5 Enter").sees("Move to R4 Chemicals");
    pupil.press("4").sees("gone to another compartment");
}

#[test]
fn it_can_be_left_at_any_moment() {
    for keys in ["", "18 Tab*3 4 Enter", "18 Tab*3 4 Enter Space", "18 Tab*3 4 Enter Space Enter"] {
        Driver::new(Route::GuidedRaid).press(keys).sees("Guide").press("Esc").sees("New here?");
    }
}

#[test]
fn escape_puts_a_robot_back_and_does_not_end_the_lesson() {
    Driver::new(Route::GuidedRaid).click("MIC2").sees("where?").press("Esc").lacks("where?").sees("MIC2");
}
