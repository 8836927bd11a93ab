//! `spoils practice` in line mode.

use insta::assert_snapshot;

use crate::home::Home;
use crate::plain::{dialogue_at, play};

#[test]
fn the_course_is_told_for_the_ear() {
    let home = Home::new();
    let mending = "maybe; won; 1 1; tip; tip; tip; remind; lessons; 3; 5; 16 8 4 2 1; lessons; puzzles; 8; 1 2; 0 0; 2 2; 1 2; tip";
    let first = dialogue_at(&home, "practice 5 --seed 1", mending);
    assert_snapshot!(first + "\n\n" + &dialogue_at(&home, "practice puzzles --seed 1", "lessons; exam; tip; yes"));
}

#[test]
fn the_old_blind_habit_passes_nothing() {
    let home = Home::new();
    for lesson in 1..=11 {
        let said = play(&home, &format!("practice {lesson} --seed {lesson}"), &"won\n1 2\n2 2\n3 2\n8 2\n".repeat(60));
        assert!(said.contains("and comes back") != (lesson == 8) && !said.contains("are passed"), "lesson {lesson}");
    }
}

#[test]
fn a_lesson_that_does_not_exist_is_bad_input() {
    assert!(Home::new().run("practice 12 --plain").refusal().contains("choose 1 to 11"));
    assert!(Home::new().run("practice").refusal().contains("terminal"));
}
