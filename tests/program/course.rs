//! `spoils practice` and `spoils study` in line mode.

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
        let habit = "skip\nskip\n".to_owned() + &"won\n1 2\n2 2\n3 2\n8 2\n".repeat(60);
        let said = play(&home, &format!("practice {lesson} --seed {lesson}"), &habit);
        assert!(said.contains("and comes back") && !said.contains("are passed"), "lesson {lesson}");
    }
}

#[test]
fn a_lesson_that_does_not_exist_is_bad_input() {
    assert!(Home::new().run("practice 12 --plain").refusal().contains("choose 1 to 11"));
    assert!(Home::new().run("practice").refusal().contains("terminal"));
}

#[test]
fn the_reasons_are_told_for_the_ear() {
    let lines = "coach; 1 1; all 2; 2 3; 3 6; practice 6; all 1; all 6; all 4; all 1; all 2; practice 8; remind; \
        practice 9; remind; 1; 2; 4; 3; tip; skip; remind; practice 10";
    assert_snapshot!(dialogue_at(&Home::new(), "practice 4 --seed 1", lines));
}

#[test]
fn a_replay_is_questioned_for_the_ear() {
    let home = Home::new();
    let lines = "study; 1 2; 2 3; 3 4; replay; study; why; why all 1; 3 3; 1 1; back; return; next; close; close";
    let game = dialogue_at(&home, "nim 2 3 4 --vs human", lines);
    assert_eq!(home.only_save()["moves"].as_array().unwrap().len(), 3);
    assert_snapshot!(game + "\n\n" + &dialogue_at(&home, "study 15 6 9", "why; back; all 2; study 1 1 2 misere; play"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_pipe_keeps_the_earlier_releases_course_whoever_else_learns() {
    let home = Home::new();
    home.write(".local/share/spoils/progress.toml", crate::home::fixture_text("format-1/progress.toml"));
    let passed = |arguments: &str, lines: &str| play(&home, arguments, lines).matches("Passed.").count();
    assert_eq!([passed("practice --as Bo", "menu\npractice\n"), passed("practice", "")], [0, 9]);

    play(&home, "practice", "name Ann\n");
    assert_eq!([passed("practice", ""), passed("practice --as ann", "")], [9, 9]);
    let record = home.run("record --json").json();
    let people =
        record["people"].as_array().unwrap().iter().map(|it| format!("{} {}", it["name"], it["lessons_passed"]));
    assert_eq!(people.collect::<Vec<_>>(), [r#""Ann" 9"#, r#""Bo" 0"#]);
}

#[test]
fn a_game_and_its_blunders_belong_to_whoever_played_it() {
    let home = Home::new();
    assert!(play(&home, "nim 1 1 3 --as Bo --seed 1", "3 3\nundo\n1 1\n2 1\n3 1\n").contains("You are Bo."));
    let has_puzzles = |arguments| play(&home, arguments, "").contains("Waiting from earlier visits");
    assert_eq!(["practice --as bo", "practice --as Ann", "practice"].map(has_puzzles), [true, false, false]);
    assert_eq!(home.run("record --json").json()["people"][0]["nim_games"], 1);
    assert!(home.run("nim --as abcdefghijklmnopq").refusal().starts_with("--as: the name"));
}

#[test]
fn solve_says_why_taking_from_every_pile_is_no_way_out() {
    assert!(Home::new().run("solve 15 6 9").text().contains("Taking from every pile is no way out: "));
}

#[test]
fn the_learner_who_was_chosen_last_is_the_one_who_plays() {
    let said = play(
        &Home::new(),
        "practice --as Anm",
        "name Ann\nmenu\npractice\nwho\nas Bo\nnim\nreturn\nperfect\nyes\ndeal\n",
    );
    assert!(said.matches("Anm").count() == 1 && said.contains("You are Bo."), "{said}");
}

#[test]
fn the_exam_cannot_be_studied_from_within() {
    assert!(!play(&Home::new(), "practice exam", "study 3 5 7\nstudy\n").contains("study board"));
}
