//! The flow of the course.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::nim::course::{Answer, Question};
use crate::nim::{Move, Position, Source};
use crate::store::library;

const MIRROR: Unit = Unit::Lesson(Lesson::Mirror);

fn open(home: &TempDir) -> Course {
    Course::open(&Folders::under(home.path()), &Entrance { seed: Some(1), ..Entrance::default() })
}

fn visit(home: &TempDir, unit: Unit) -> Course {
    let mut course = open(home);
    course.apply(Command::Begin(unit)).unwrap();
    course
}

fn stage(course: &Course) -> Stage {
    course.session().unwrap().stage().clone()
}

/// What a perfect pupil does next.
fn best(course: &Course) -> Command {
    match stage(course) {
        stage if stage.is_settled() => Command::Next,
        Stage::Map(map, _) => Command::Mark(map.open()[0]),
        Stage::Pairs(pairs, _) => Command::Pair(pairs.smallest_unused()),
        Stage::Trial(trial) => {
            let take = trial.last().filter(|it| it.source == Source::All).map_or(1, |it| it.take + 1);
            Command::Answer(Answer::Move(Move { source: trial.next_source().unwrap(), take }))
        }
        Stage::Question(exercise) => Command::Answer(exercise.solution()),
        Stage::WhoStarts(game) => Command::Start(game.position().mover_wins()),
        Stage::Game(duel) => Command::Answer(Answer::Move(duel.game.position().plainest_win().unwrap())),
        Stage::Figures(_) | Stage::Example(_) | Stage::Feedback { .. } | Stage::End => unreachable!(),
    }
}

fn until(course: &mut Course, is_there: impl Fn(&Stage) -> bool) -> Stage {
    for _ in 0..500 {
        if is_there(&stage(course)) {
            return stage(course);
        }
        course.apply(best(course)).unwrap();
    }
    panic!("it never got there")
}

fn poor_move(position: &Position) -> Command {
    let moves = position
        .sources()
        .into_iter()
        .flat_map(|source| (1..=position.most(source)).map(move |take| Move { source, take }));
    Command::Answer(Answer::Move(moves.min_by_key(|play| position.winning_moves().contains(play)).unwrap()))
}

fn is_a_game(stage: &Stage) -> bool {
    matches!(stage, Stage::Game(_))
}

fn next_move_to_find(course: &mut Course) -> Exercise {
    let Stage::Question(exercise) =
        until(course, |it| matches!(it, Stage::Question(it) if it.question == Question::FindTheMove))
    else {
        unreachable!()
    };
    exercise
}

#[test]
fn a_perfect_pupil_passes_every_lesson_and_the_exam_in_the_suggested_order() {
    let home = TempDir::new().unwrap();
    let (mut course, mut last) = (open(&home), None);
    for unit in Unit::all().into_iter().take(Lesson::ALL.len() + 1) {
        assert_eq!(course.suggestion(last.replace(unit)), unit);
        course.apply(Command::Begin(unit)).unwrap();
        until(&mut course, is_a_game);
        assert!(!course.has_passed(unit));
        until(&mut course, |stage| *stage == Stage::End);
        assert!(open(&home).has_passed(unit));
    }
    assert_eq!(course.suggestion(last), Unit::Streak);
}

#[test]
fn an_answer_or_a_game_with_help_does_not_count() {
    let home = TempDir::new().unwrap();
    let mut course = visit(&home, MIRROR);
    for help in [Command::AskForTip, Command::Coach(true)] {
        next_move_to_find(&mut course);
        let before = course.session().unwrap().score();
        course.apply(help).and_then(|()| course.apply(best(&course))).unwrap();
        assert_eq!(course.session().unwrap().score(), before);
    }
    until(&mut course, is_a_game);
    course.apply(Command::AskForTip).unwrap();
    until(&mut course, Stage::is_settled);
    course.apply(Command::Next).unwrap();
    assert!(is_a_game(&stage(&course)) && !course.has_passed(MIRROR));
    assert!(is_a_game(&stage(&visit(&home, MIRROR))), "the exercises need not be done again");

    for unit in [Unit::Exam, Unit::Streak] {
        assert_eq!(visit(&home, unit).apply(Command::AskForTip), Err(Refusal::NoHelp));
    }
}

#[test]
fn a_miss_waits_until_it_is_solved_unaided_on_a_later_visit() {
    let home = TempDir::new().unwrap();
    let mut course = visit(&home, MIRROR);
    let missed = next_move_to_find(&mut course);
    course.apply(poor_move(&missed.position)).unwrap();
    until(&mut course, is_a_game);
    assert_eq!((course.puzzles(), course.apply(Command::Begin(Unit::Puzzles))), ((0, 1), Err(Refusal::NoPuzzles)));

    let mut course = visit(&home, Unit::Puzzles);
    assert_eq!(stage(&course), Stage::Question(missed));
    course.apply(Command::AskForTip).unwrap();
    until(&mut course, |stage| *stage == Stage::End);
    assert_eq!(course.puzzles(), (0, 1));

    until(&mut visit(&home, Unit::Puzzles), |stage| *stage == Stage::End);
    assert_eq!(open(&home).puzzles(), (0, 0));
}

fn lose_on_the_wrong_side(course: &mut Course) {
    let Stage::WhoStarts(game) = stage(course) else { panic!("the learner chooses who starts") };
    course.apply(Command::Start(!game.position().mover_wins())).unwrap();
    while let (Stage::Game(duel), false) = (stage(course), stage(course).is_settled()) {
        course.apply(poor_move(duel.game.position())).unwrap();
    }
}

#[test]
fn one_lost_game_fails_the_exam_and_the_next_try_starts_afresh() {
    let home = TempDir::new().unwrap();
    let mut course = visit(&home, Unit::Exam);
    let first_deal = stage(&course);
    until(&mut course, Stage::is_settled);
    course.apply(Command::Next).unwrap();
    lose_on_the_wrong_side(&mut course);
    assert!(course.session().unwrap().words().headline.contains("the other side should have started"));
    assert_eq!(course.puzzles(), (0, 1));

    // Leaving before the verdict does not undo it.
    let again = visit(&home, Unit::Exam);
    assert!(again.session().unwrap().score() == Score::GamesWon(0) && stage(&again) != first_deal);
    assert_eq!(again.learner.progress.exams_failed, 1);

    course.apply(Command::Next).unwrap();
    let words = course.session().unwrap().words();
    assert!(
        words.tone == Tone::Wrong
            && words.detail.starts_with("You lost game 2 of 3.")
            && !course.has_passed(Unit::Exam)
    );
}

#[test]
fn leaving_the_exam_keeps_its_game_as_it_stands() {
    let home = TempDir::new().unwrap();
    let mut course = visit(&home, Unit::Exam);
    while stage(&course) != Stage::End {
        if !stage(&course).is_settled() {
            let mut back =
                Course::open(&Folders::under(home.path()), &Entrance { seed: Some(2), ..Entrance::default() });
            back.apply(Command::Begin(Unit::Exam)).unwrap();
            assert_eq!(stage(&back), stage(&course));
        }
        course.apply(best(&course)).unwrap();
    }
    assert!(course.has_passed(Unit::Exam) && open(&home).learner.progress.exam_game().is_none());
}

#[test]
fn a_seed_gives_everyone_the_same_exam_however_they_play() {
    let second_deal = |pick: fn(&[Move]) -> Option<&Move>| {
        let home = TempDir::new().unwrap();
        let mut course = visit(&home, Unit::Exam);
        until(&mut course, is_a_game);
        while let (Stage::Game(duel), false) = (stage(&course), stage(&course).is_settled()) {
            course.apply(Command::Answer(Answer::Move(*pick(&duel.game.position().winning_moves()).unwrap()))).unwrap();
        }
        until(&mut course, |stage| matches!(stage, Stage::WhoStarts(_)))
    };
    assert_eq!(second_deal(<[Move]>::first), second_deal(<[Move]>::last));
}

#[test]
fn a_lessons_game_is_among_the_saved_ones_although_a_pile_starts_empty() {
    let home = TempDir::new().unwrap();
    let mut course = open(&home);
    course.switch_to("Ann".parse().ok().as_ref());
    course.apply(Command::Begin(MIRROR)).unwrap();
    until(&mut course, is_a_game);
    course.apply(Command::AskForTip).unwrap();
    let Stage::Game(duel) = until(&mut course, Stage::is_settled) else { panic!("not a game") };
    assert!(duel.game.position_after(0).piles().contains(&0) && duel.players.name(0) == "Ann");

    let [file] = &library::files(&Folders::under(home.path())).unwrap()[..] else { panic!("expected one file") };
    let opened = file.open().unwrap();
    assert_eq!(opened.title().unwrap(), "Ann: Lesson 1, Equal piles");
    assert!(matches!(opened.save, Save::Nim(save) if save.duel == duel && save.help.unwrap()[0].tips == 1));
}

#[test]
fn an_exam_that_was_left_is_what_comes_next() {
    let home = TempDir::new().unwrap();
    assert_eq!(open(&home).suggestion(None), MIRROR);
    visit(&home, Unit::Exam);
    assert_eq!(open(&home).suggestion(None), Unit::Exam);
}

#[test]
fn no_reminder_gives_away_what_is_being_found() {
    for lesson in [Lesson::WythoffPairs, Lesson::GoldenRatio] {
        let home = TempDir::new().unwrap();
        let reminder = visit(&home, Unit::Lesson(lesson)).session().unwrap().reminder().unwrap();
        let texts = [reminder.rule.unwrap(), Unit::Lesson(lesson).idea()];
        assert!(!reminder.has_times_table && !texts.concat().contains(|c: char| c.is_ascii_digit()), "{texts:?}");
    }
}

#[test]
fn a_seed_gives_the_same_exercises_whatever_is_answered() {
    let exercises = |misses: bool| {
        let home = TempDir::new().unwrap();
        let (mut course, mut seen) = (visit(&home, Unit::Lesson(Lesson::Mending)), Vec::new());
        while seen.len() < 4 {
            let exercise = next_move_to_find(&mut course);
            course.apply(if misses { poor_move(&exercise.position) } else { best(&course) }).unwrap();
            seen.extend((!seen.contains(&exercise)).then_some(exercise));
        }
        seen
    };
    assert_eq!(exercises(false), exercises(true));
}

#[test]
fn an_illegal_move_is_no_miss() {
    let home = TempDir::new().unwrap();
    let mut course = visit(&home, MIRROR);
    let before = Stage::Question(next_move_to_find(&mut course));
    assert!(course.apply(Command::Answer(Answer::Move(Move { source: Source::All, take: 1 }))).is_err());
    assert_eq!((course.apply(Command::Answer(Answer::IsWon(true))), stage(&course)), (Err(Refusal::NotAsked), before));
}

#[test]
fn the_first_releases_progress_is_kept() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("progress.toml"), include_str!("../../../tests/fixtures/format-1/progress.toml"))
        .unwrap();
    let mut course = visit(&home, Unit::Lesson(Lesson::Powers));
    assert_eq!((course.lessons_passed(), course.best_streak()), (9, 14));
    until(&mut course, |stage| *stage == Stage::End);
    let course = open(&home);
    assert_eq!(
        (course.lessons_passed(), course.best_streak(), course.suggestion(None)),
        (10, 14, Unit::Lesson(Lesson::LastStone))
    );
}

#[test]
fn a_puzzle_in_which_the_last_stone_loses_gets_that_lessons_rule() {
    let position = Position::with_rules(crate::nim::Rules::Misere, &[4, 4]).unwrap();
    let all = vec![Exercise { question: Question::WonOrLost, position }];
    let plan = Plan::Puzzles { all, tried: 0, solved: 0 };
    assert!(
        Session::new(plan, None, crate::chance::for_decision(1, 0))
            .reminder()
            .unwrap()
            .rule
            .unwrap()
            .starts_with("The last stone loses")
    );
}

#[test]
fn leaving_keeps_the_points_the_exams_games_and_a_running_streak() {
    let home = TempDir::new().unwrap();
    let score = |course: &Course| course.session().unwrap().score();
    for (unit, reached) in
        [(MIRROR, Score::Points(3)), (Unit::Exam, Score::GamesWon(1)), (Unit::Streak, Score::Streak(2))]
    {
        let mut course = visit(&home, unit);
        while score(&course) != reached {
            course.apply(best(&course)).unwrap();
        }
        assert_eq!(score(&visit(&home, unit)), reached);
    }

    // Leaving undoes no miss either.
    for (unit, after_a_miss) in [(MIRROR, Score::Points(0)), (Unit::Streak, Score::Streak(0))] {
        let mut course = visit(&home, unit);
        let Stage::Question(missed) = stage(&course) else { panic!("it goes on with a question") };
        let miss = match missed.question {
            Question::WonOrLost => Command::Answer(Answer::IsWon(!missed.position.mover_wins())),
            Question::FindTheMove | Question::Split => poor_move(&missed.position),
        };
        course.apply(miss).unwrap();
        let mut course = visit(&home, unit);
        assert_eq!(score(&course), after_a_miss);
        if unit == MIRROR {
            until(&mut course, |stage| *stage == Stage::Question(missed.clone()));
            assert!(course.session().unwrap().words().headline.starts_with("Once more"));
        }
    }

    until(&mut visit(&home, Unit::Exam), |stage| *stage == Stage::End);
    assert_eq!(score(&visit(&home, Unit::Exam)), Score::GamesWon(0));
}
