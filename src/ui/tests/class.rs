//! Several learners at one computer.

use std::fs;

use insta::assert_snapshot;

use super::driver::{Driver, fixture};
use super::practice::{answer, practice};
use crate::games::GameKind;
use crate::language::Language;
use crate::ui::kit::Route;

/// An unnamed learner from the first release, and Ann, who has a point in lesson 1.
pub(super) fn class(start: Route) -> Driver {
    // The answer is read off an English screen.
    let language = Language::current();
    Language::English.make_current();
    let teacher = Driver::new(Route::Menu);
    fs::copy(fixture("format-1/progress.toml"), teacher.path("progress.toml")).unwrap();
    let mut ann = teacher.restart(practice());
    answer(ann.sees("9 of 11 lessons").press("n Ann Enter").sees("Lessons: Ann").press("Enter Enter"), true);
    language.make_current();
    ann.restart(start)
}

#[test]
fn the_course_asks_who_is_practising_once_there_are_two() {
    let mut pupil = class(practice());
    assert_snapshot!("who", pupil.screen());
    pupil.press("an").sees("► an ").press("Down Enter").sees("Lessons: Ann").sees("1 of 7 points").wait(1000);
    pupil.press("n Enter").sees("9 of 11 lessons").press("Esc Down*3 Enter").sees("Who is practising?");
    pupil.press("Esc").sees("Nim practice");
}

#[test]
fn the_unnamed_learner_can_be_given_a_name_and_is_then_a_lone_learner_again() {
    let mut pupil = class(practice());
    pupil.press("Enter").wait(1000).press("r ann Enter").sees("has a course already").wait(1000);
    pupil.press("Enter").sees("Lessons: ann").sees("9 of 11 lessons");
    let mut pupil = pupil.restart(practice());
    pupil.lacks("Who is practising?").sees("9 of 11 lessons");
    pupil.restart(Route::Setup(GameKind::Nim.into())).sees("Name      ann");
}

#[test]
fn the_record_shows_who_has_passed_what() {
    let mut teacher = class(Route::Record);
    assert_snapshot!("record", teacher.screen());
    fs::create_dir(teacher.path("saves")).unwrap();
    fs::copy(fixture("format-2/raid-finished.json"), teacher.path("saves/raid.json")).unwrap();
    teacher.restart(Route::Record).sees("Finished games").press("Right").sees("Who has passed what");
}
