//! The Nim course, worked through by a pupil who reads the piles off the screen.

use std::fs;

use insta::assert_snapshot;
use ratatui::layout::Size;

use super::driver::{Driver, LARGE};
use crate::narrate::nim::{lessons, nth};
use crate::nim::course::Lesson;
use crate::nim::{Position, Rules};
use crate::play::course::{Entrance, Unit};
use crate::ui::kit::Route;
use crate::ui::widgets::markdown;

pub(super) fn practice() -> Route {
    Route::Practice(Entrance { unit: None, seed: Some(1), learner: None })
}

fn begin(unit: Unit) -> Driver {
    let mut pupil = Driver::new(Route::Practice(Entrance { unit: Some(unit), seed: Some(1), learner: None }));
    pupil.press("Enter");
    pupil
}

fn piles_on(screen: &str) -> Position {
    let piles = screen.lines().filter_map(|line| {
        let mut words = line.split(['│', '►', ' ']).filter(|word| !word.is_empty());
        let name = words.next()?;
        (0..29).find(|&index| nth(index) == name).filter(|_| line.starts_with('│'))?;
        words.next()
    });
    let rules = match screen {
        _ if screen.contains("LAST-STONE-LOSES") => Rules::Misere,
        _ if screen.contains("into powers of two.") => Rules::Ordinary,
        _ => Rules::Return,
    };
    Position::with_rules(rules, &piles.map(|pile| pile.parse().unwrap()).collect::<Vec<_>>()).unwrap()
}

/// Answers what is asked, or makes a move in a game.
pub(super) fn answer(pupil: &mut Driver, rightly: bool) -> &mut Driver {
    let screen = pupil.wait(1000).screen();
    let position = piles_on(&screen);
    if screen.contains("won or lost for you.") || screen.contains("choose who moves first") {
        return pupil.press(if position.mover_wins() == rightly { "Left Enter" } else { "Right Enter" });
    } else if screen.contains("into powers of two.") {
        let parts = position.largest() ^ u64::from(!rightly);
        let keys: Vec<&str> =
            [16, 8, 4, 2, 1].iter().map(|part| if parts & part == 0 { "Right" } else { "Space Right" }).collect();
        return pupil.press(&keys.join(" ")).press("Enter");
    }
    let play = position.plainest_win().unwrap();
    let one_stone = crate::narrate::nim::taking(crate::nim::Move { take: 1, ..play });
    for _ in position.sources() {
        if pupil.press("Down").screen().contains(&format!("Take {one_stone}")) {
            break;
        }
    }
    pupil.press(&format!("{} Enter", if rightly { play.take } else { play.take % position.most(play.source) + 1 }))
}

fn win_the_game(pupil: &mut Driver) -> &mut Driver {
    for _ in 0..40 {
        if pupil.wait(2000).wait(2000).screen().contains("You win") {
            return pupil;
        }
        answer(pupil, true);
    }
    panic!("the game never ended:\n{}", pupil.screen());
}

/// The keys that finish each step before a lesson's example, and what it has shown.
fn openings(lesson: Lesson) -> &'static [(&'static str, &'static str)] {
    match lesson {
        Lesson::Columns => &[("1 Enter Down 2 Enter Down 3 Enter", "No move can keep them even")],
        Lesson::ManyPiles => &[("1 Enter 4 Enter 6 Enter", "No amount can"), ("1 Enter 2 Enter", "every pile can win")],
        Lesson::TakeFromAll => &[("3 Enter", "Two piles need a rule")],
        Lesson::WythoffPairs => &[(
            "Left*2 Down*2 Enter Right Up*2 Enter Right*2 Up*3 Enter Right Up*2 Enter Right*2 Up*3 Enter Right*2 Up*3 Enter",
            "The map is settled",
        )],
        Lesson::GoldenRatio => &[
            (
                "Enter Right*2 Enter Right Enter Right*2 Enter Right*2 Enter Right Enter Right*2 Enter Right Enter",
                "they line up",
            ),
            ("", "settles at 1.618"),
        ],
        Lesson::Partners => &[("", "your pile.")],
        Lesson::Mirror | Lesson::Twins | Lesson::Powers | Lesson::Mending | Lesson::LastStone => &[],
    }
}

/// At 80×24, where every idea and every reminder must be there to its last line.
#[test]
fn the_whole_course_can_be_passed_and_is_remembered() {
    let mut pupil = Driver::new(practice());
    for &lesson in Lesson::ALL {
        let text = lessons::text(lesson);
        let last_line = |page, width| markdown::render(page, width).pop().unwrap().to_string();
        pupil.sees(&last_line(text.idea, 46)).press("Enter");
        for (keys, finding) in openings(lesson) {
            pupil.press(keys).sees(finding).press("Enter");
        }
        pupil.sees("An example").press("Enter");
        for _ in 0..7 {
            pupil.sees(&last_line(text.reminder, 32)).lacks("…─╯").lacks("… ─╯");
            answer(&mut pupil, true).sees("Right").press("Enter");
        }
        win_the_game(pupil.sees("beat the perfect player")).press("Enter").sees("is passed!").press("Enter");
    }
    pupil.sees("11 of 11 lessons passed").press("Enter");
    for _ in 0..3 {
        win_the_game(answer(&mut pupil, true).lacks("t tip")).press("Enter");
    }
    assert_snapshot!("finish", pupil.screen());
    pupil.wait(1000).press("Enter").sees("Set-up");
    pupil.restart(practice()).sees("11 of 11 lessons passed").sees("Your best streak: 0");
}

#[test]
fn a_miss_shows_its_working_and_waits_on_the_menu() {
    assert_snapshot!("ladder", Driver::new(practice()).screen());
    let mut pupil = begin(Unit::Lesson(Lesson::Mending));
    assert_snapshot!("example", pupil.screen());
    assert_snapshot!("won_or_lost", pupil.press("Enter*5").screen());
    answer(&mut pupil, true).press("Enter*5").sees("Find a move");
    assert_snapshot!("refutation", answer(&mut pupil, false).screen());
    pupil.press("r").sees("Take the difference").press("Esc Esc").sees("Waiting for you: 1 puzzle");

    pupil.press("Down*3 Enter").rests_on("►  ? Your puzzles      (1)").press("Enter");
    answer(&mut pupil, true).sees("solved for good").press("Enter Enter Esc").lacks("Waiting for you");
}

#[test]
fn a_tip_has_three_steps_and_its_answer_does_not_count() {
    let mut pupil = begin(Unit::Lesson(Lesson::GoldenRatio));
    answer(pupil.press("s Enter Enter"), true).press("Enter t").sees("Tip 1 of 3: Gap").sees("× 1.618 =");
    assert_snapshot!("golden_tip", pupil.press("t t").screen());
    pupil.press("Enter").sees("With help it does not count").sees("● ○ ○");
}

#[test]
fn the_map_strikes_out_lines_and_explains_a_wrong_mark() {
    let mut pupil = begin(Unit::Lesson(Lesson::WythoffPairs));
    pupil.press("Enter").sees("which is still open").press("Left*2 Down*2 Enter Right Up Enter").sees("(1, 1) is won");
    assert_snapshot!("map", pupil.press("Up Enter").screen());
    assert_snapshot!("map_large", pupil.resize(LARGE).screen());
}

#[test]
fn a_number_is_split_before_columns_are_used() {
    let mut pupil = begin(Unit::Lesson(Lesson::Powers));
    assert_snapshot!("split", pupil.press("Enter Right Space").screen());
    pupil.press("Enter").sees("Your parts make 8").sees("So 26 = 16+8+2.");
}

#[test]
fn the_streak_has_no_help_and_a_slip_ends_it() {
    let mut pupil = begin(Unit::Streak);
    answer(pupil.lacks("Remember").lacks("coach").lacks("tip"), true).press("Enter");
    answer(&mut pupil, true).press("Enter");
    answer(&mut pupil, false).sees("The streak ends at 2").press("Enter").sees("Streak 0 · best 2");
}

#[test]
fn no_lesson_speaks_of_pairs_before_the_map() {
    for &lesson in Lesson::ALL.iter().take_while(|&&lesson| lesson != Lesson::WythoffPairs) {
        let mut pupil =
            Driver::new(Route::Practice(Entrance { unit: Some(Unit::Lesson(lesson)), seed: Some(1), learner: None }));
        pupil.resize(Size::new(120, 35)).lacks("pair").press("Enter").lacks("pair");
        for (keys, _) in openings(lesson) {
            pupil.press(keys).lacks("pair").press("Enter");
        }
        for rightly in [false, false, true, true] {
            answer(pupil.press("Enter t").lacks("pair").press("t c").lacks("pair"), rightly).lacks("pair");
        }
    }
}

#[test]
fn damaged_progress_never_blocks_play() {
    let pupil = Driver::new(Route::Menu);
    fs::write(pupil.path("progress.toml"), "passed = 7").unwrap();
    let mut pupil = pupil.restart(practice());
    answer(pupil.sees("is left out").press("Up Enter"), true).lacks("is left out");
    assert_eq!(fs::read_to_string(pupil.path("progress.damaged")).unwrap(), "passed = 7");
    pupil.restart(practice()).press("Up").sees("1 in a row so far, and your best is 1");
}

#[test]
fn parts_can_be_typed() {
    let mut pupil = begin(Unit::Lesson(Lesson::Powers));
    pupil.press("Enter 16").sees("= 16\n").press("41").sees("= 16+4+1").press("4").sees("= 16+1");
}

#[test]
fn the_exams_table_keeps_its_rows() {
    begin(Unit::Exam).sees("1→1.62  5→ 8.09  9→14.56").sees("4→6.47  8→12.94 30→48.54");
}

#[test]
fn the_buttons_stand_under_a_headline_of_two_rows() {
    let mut pupil = begin(Unit::Lesson(Lesson::Mending));
    answer(pupil.press("Enter"), false).press("Enter");
    for _ in 0..2 {
        answer(&mut pupil, true).press("Enter");
    }
    let screen = pupil.sees("Once more").screen();
    let words: Vec<&str> = screen.lines().skip_while(|row| !row.contains("Once more")).map(str::trim).collect();
    assert!(words[1].ends_with("you.") && words[2].contains("Won"), "{screen}");
}

#[test]
fn a_trial_says_why_each_move_fails() {
    let mut pupil = begin(Unit::Lesson(Lesson::Columns));
    assert_snapshot!("trial", pupil.press("Down 3 Enter").screen());
    pupil.press("Left").lacks("turn odd").press("s").sees("An example");
    assert_snapshot!("from_all", begin(Unit::Lesson(Lesson::ManyPiles)).press("6 Enter").screen());
}

#[test]
fn the_pairs_are_built_before_the_golden_ratio_is_named() {
    let mut pupil = begin(Unit::Lesson(Lesson::GoldenRatio));
    pupil
        .press("Enter Right Enter")
        .sees("2 is in (1, 2) already")
        .press("Right*2 Enter")
        .sees("below 4 is still unused");
    assert_snapshot!("pairs", pupil.press("Left Enter Right Enter Right*2 Enter").lacks("1.618").screen());
    assert_snapshot!("ratios", pupil.press("s").screen());
    assert_snapshot!("golden_example", pupil.press("Enter").screen());
    assert_snapshot!("products", begin(Unit::Lesson(Lesson::Partners)).screen());
}

#[test]
fn a_part_is_whole_and_labelled_at_every_size() {
    let mut pupil = begin(Unit::Lesson(Lesson::Powers));
    for (width, height) in (80..=200).step_by(8).flat_map(|width| [24, 35, 55].map(|height| (width, height))) {
        let screen = pupil.resize(Size::new(width, height)).screen();
        let brackets = screen.split('└').skip(1).filter_map(|rest| rest.split_once('┘'));
        let sizes: Vec<&str> = brackets.map(|(inside, _)| inside.trim_matches('─')).collect();
        assert!(sizes.starts_with(&["8", "4"]), "{screen}");
    }
}

#[test]
fn a_failed_exam_leads_to_its_replay_and_to_the_lesson_that_it_needed() {
    let mut pupil = begin(Unit::Exam);
    let piles = piles_on(&pupil.screen());
    pupil = pupil.restart(Route::Practice(Entrance { unit: Some(Unit::Exam), ..Entrance::default() }));
    assert_eq!(piles_on(&pupil.sees("Game 1 of 3 is waiting").press("Enter").screen()), piles);

    answer(&mut pupil, false);
    for _ in 0..30 {
        if !pupil.wait(2000).wait(2000).wait(2000).screen().contains("The computer wins") {
            pupil.press("Home Enter");
        }
    }
    pupil.press("w").sees("Replay · move 1").press("Esc Enter").sees("The exam is failed").wait(1000);
    pupil.press("Enter").rests_on("► 10 Finding the partner");
}

#[test]
fn the_pairs_are_not_shown_before_they_have_been_found() {
    begin(Unit::Lesson(Lesson::TakeFromAll)).press("s").sees("An example").sees("Remember").lacks("◆");
}
