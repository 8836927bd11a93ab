//! The Nim practice, worked through by a pupil who reads the piles off the screen.

use std::fs;

use insta::assert_snapshot;

use super::driver::Driver;
use crate::narrate::lessons;
use crate::nim::Position;
use crate::nim::exercise::Lesson;
use crate::ui::kit::Route;
use crate::ui::widgets::markdown;

fn practice() -> Route {
    Route::Practice { seed: 1 }
}

fn piles_on(screen: &str) -> Position {
    let piles = screen.lines().filter_map(|line| {
        let mut words = line.split(['│', '►', ' ']).filter(|word| !word.is_empty());
        words.next()?.strip_suffix(':')?.parse::<u8>().ok()?;
        words.next()
    });
    Position::parse(piles).unwrap()
}

fn answer(pupil: &mut Driver, rightly: bool) -> &mut Driver {
    let screen = pupil.screen();
    let position = piles_on(&screen);
    if screen.contains("won or lost?") {
        return pupil.press(if position.mover_wins() == rightly { "Left Enter" } else { "Right Enter" });
    }
    let play = *position.winning_moves().last().unwrap();
    let steps = position.sources().iter().position(|&source| source == play.source).unwrap();
    pupil.press(&format!("Down*{steps} {} Enter", play.take - u64::from(!rightly)))
}

#[test]
fn every_lesson_can_be_passed_and_is_remembered() {
    let mut pupil = Driver::new(practice());
    for lesson in Lesson::ALL {
        let text = lessons::text(lesson);
        let last_words = markdown::render(text.idea, 45).pop().unwrap().to_string();
        pupil.sees(&last_words).press("Enter").sees("An example").press("Enter");
        for _ in 0..6 {
            answer(pupil.sees(&markdown::render(text.reminder, 32).pop().unwrap().to_string()), true)
                .sees("Right")
                .press("Enter");
        }
    }
    pupil.sees("9 of 9 lessons passed").press("Enter");
    for _ in 0..3 {
        answer(&mut pupil, true).press("Enter");
    }
    pupil.restart(practice()).sees("9 of 9 lessons passed").sees("Your best streak: 3");
}

#[test]
fn a_wrong_move_is_refuted() {
    let mut pupil = Driver::new(practice());
    assert_snapshot!("ladder", pupil.screen());
    assert_snapshot!("example", pupil.press("Down*3 Enter").screen());
    assert_snapshot!("won_or_lost", pupil.press("Enter*5").screen());
    answer(&mut pupil, true).press("Enter*5").sees("Find a winning move");
    assert_snapshot!("refutation", answer(&mut pupil, false).screen());
}

#[test]
fn a_slip_ends_the_streak() {
    let mut pupil = Driver::new(practice());
    answer(pupil.press("Up Enter"), true).press("Enter");
    answer(&mut pupil, true).press("Enter");
    answer(&mut pupil, false).sees("The streak ends at 2").press("Enter").sees("Streak 0 · best 2");
}

#[test]
fn damaged_progress_never_blocks_play() {
    let pupil = Driver::new(Route::Menu);
    fs::write(pupil.path("progress.toml"), "passed = 7").unwrap();
    let mut pupil = pupil.restart(practice());
    answer(pupil.sees("could not be read").press("Up Enter"), true).lacks("could not be read");
    assert_eq!(fs::read_to_string(pupil.path("progress.damaged")).unwrap(), "passed = 7");
    pupil.restart(practice()).press("Up").sees("Your best streak: 1");
}
