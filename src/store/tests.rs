//! What each release stored opens whole, for ever. The files are frozen, and never written anew.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::format::{Heading, save_to_json};
use super::*;
use crate::language::Language;
use crate::nim::course::{Lesson, Question};
use crate::nim::{Help, Rules};
use crate::raid::{Compartment, Level, Loot, Orders, Robot};
use crate::seats::{Handover, Note, Series};

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn open(name: &str) -> Save {
    let opened = Opened::read(&frozen(name)).unwrap();
    assert_eq!(opened.warnings, [""; 0]);
    opened.save
}

fn raid(name: &str) -> RaidSave {
    let Save::Raid(save) = open(name) else { panic!("not a raid") };
    save
}

fn nim(name: &str) -> NimSave {
    let Save::Nim(save) = open(name) else { panic!("not a game of Nim") };
    save
}

fn order(robot: Robot, target: &str) -> Orders {
    Orders::default().with(robot, target.parse().ok())
}

#[test]
fn the_first_releases_games_open_whole() {
    let save = raid("format-1/raid-pending.json");
    assert_eq!((save.seed, save.clock), (Some(7), Some(Duration::from_secs(60))));
    assert_eq!(save.raid.agents.names(0..3), "Ann, Вася and Hard 1");
    assert_eq!(save.raid.agents[2].bot, Some(Level::Hard));
    assert_eq!(save.raid.game.state().holdings()[0], Loot::new([4, 24, 0, 0, 0]));
    assert!(save.plans[0].sealed);
    let (orders, spent) = (order(Robot::Mic2, "R2-A2"), Duration::from_millis(12_500));
    assert_eq!(save.plans[1], Plan { orders, sealed: false, reopened: false, spent, ..Plan::default() });

    let save = nim("format-1/nim-unfinished.json");
    assert_eq!((save.seed, save.duel.game.position().piles()), (Some(3), &[999_999_999_999_999_998, 1, 7][..]));
}

#[test]
fn the_second_releases_games_open_whole() {
    let save = raid("format-2/raid-finished.json");
    assert_eq!((save.seed, save.raid.game.leaders()), (Some(u64::MAX), vec![2]));

    let save = raid("format-2/raid-match-pending.json");
    let [anm, ann, easy] = ["Anm", "Ann", "Easy 1"].map(|name| name.parse().unwrap());
    let (wins, corrections) = (vec![(easy, 1)], vec![(anm, ann)]);
    assert_eq!(
        save.series,
        Series { id: Some(16_789_211_128_787), played: 1, first_to: Some(3), wins, corrections, ..Series::default() }
    );
    assert_eq!(save.raid.handovers.0, [Handover { turn: 1, seat: 2, was: Some(Level::Easy) }]);
    let (orders, spent) = (order(Robot::Graf5, "R5-A1"), Duration::from_millis(9));
    assert_eq!(save.plans[0], Plan { orders, sealed: true, reopened: true, spent, ..Plan::default() });

    let save = nim("format-2/nim-helped.json");
    assert_eq!(save.help, Some([Help { tips: 1, coach: false, undos: 1 }, Help::default()]));
    let save = nim("format-2/ordinary-unfinished.json");
    assert_eq!((save.duel.game.position().rules(), save.is_help_off), (Rules::Ordinary, true));
}

#[test]
fn the_games_of_version_0_2_open_whole() {
    let save = raid("version-0.2/raid-shuffled.json");
    assert_eq!((save.deal, save.clock), (Some(48_819_451_344_415), Some(Duration::from_secs(120))));
    assert!(save.raid.notes.has(0, 0, Note::Tip) && save.plans[0].had_a_tip);
    assert_eq!(save.raid.game.state().holdings()[0], Loot::new([9, 0, 0, 6, 26]));
    let game = nim("version-0.2/nim-lesson.json").duel.game;
    assert_eq!((game.position_after(0).piles(), game.winner()), (&[0, 5, 11][..], Some(0)));

    for name in ["raid-shuffled", "nim-lesson"] {
        let Opened { save, origin, .. } = Opened::read(&frozen(&format!("version-0.2/{name}.json"))).unwrap();
        let heading = Heading { identity: Some(origin.identity), title: origin.title };
        assert_eq!(save_to_json(&save, &heading).unwrap(), origin.text.replace('\r', ""));
    }
}

#[test]
fn a_game_is_written_back_the_same_but_for_its_format() {
    for name in ["raid-finished", "raid-match-pending", "nim-helped", "ordinary-unfinished"] {
        let name = format!("format-2/{name}.json");
        let current = std::fs::read_to_string(frozen(&name)).unwrap().replace("\"format\": 1", "\"format\": 2");
        assert_eq!(save_to_json(&open(&name), &Heading::default()).unwrap(), current.replace('\r', ""));
    }
}

#[test]
fn boards_open_whole() {
    let expected = [
        ("format-1", "balanced", [1, 5, 1, 1, 4], [547, 17, 1]),
        ("format-2", "crowd", [1, 5, 1, 1, 4], [672, 20, 5]),
        ("version-0.2", "Fort", [1, 3, 1, 1, 3], [259, 34, 5]),
    ];
    for (release, name, recipe, totals) in expected {
        let board = boards::find(&frozen(release).join("board.toml"), 0, &Folders::default()).unwrap().for_seats(2);
        assert_eq!((board.name(), board.turns(), board.recipe()), (name, 5, Loot::new(recipe)));
        let total = |part: fn(&Compartment) -> u32| board.compartments().iter().map(part).sum::<u32>();
        assert_eq!([total(|it| it.stock), total(|it| it.guards), total(|it| it.refills.into())], totals);
    }
}

#[test]
fn settings_open_whole() {
    let settings = |release| Settings::load(&Folders::under(&frozen(release))).value;
    let first = Settings {
        bell: true,
        language: None,
        theme: Theme::Light,
        ascii: Some(false),
        mouse: false,
        speed: "0.5".parse().unwrap(),
        reduced_motion: true,
    };
    assert_eq!(settings("format-1"), first);
    let (language, speed) = (Some(Language::Russian), "2".parse().unwrap());
    assert_eq!(settings("format-2"), Settings { language, theme: Theme::Dark, ascii: Some(true), speed, ..first });
    assert_eq!(settings("version-0.2"), Settings { bell: false, ..Settings::default() });
}

#[test]
fn practice_opens_whole() {
    let progress = |release| Learner::first(&Folders::under(&frozen(release))).progress;
    let passed = |progress| toml::Table::try_from(progress).unwrap()["passed"].as_array().unwrap().len();
    let (first, second) = (progress("format-1"), progress("format-2"));
    assert_eq!((passed(&first), first.best_streak), (9, 14));
    assert_eq!((passed(&second), second.best_streak, second.puzzles().len()), (2, 4, 3));
    let oldest = second.puzzles().next().unwrap();
    assert_eq!((oldest.question, oldest.position.piles()), (Question::WonOrLost, &[8, 2, 10][..]));
}

#[test]
fn a_class_opens_whole() {
    let learners = Learner::all(&Folders::under(&frozen("version-0.2")));
    let [ann, vasya] = &learners[..] else { panic!("not two learners") };
    assert_eq!([&ann.name, &vasya.name], [&"Ann".parse().ok(), &"Вася".parse().ok()]);
    assert_eq!([&ann.damage, &vasya.damage], [&None, &None]);
    let exam = ann.progress.exam_game().unwrap();
    assert_eq!((exam.game.position().piles(), exam.learner_starts), (&[13, 8][..], Some(true)));
    assert_eq!((ann.progress.exams_failed, ann.progress.puzzles().len()), (1, 1));
    assert_eq!((vasya.progress.attainment().lessons, vasya.progress.standing("pairs").0), (vec![Lesson::Mirror], 1));
}

#[test]
fn the_last_table_opens_whole() {
    let recent = |release| Recent::load(&Folders::under(&frozen(release))).value;
    let (first, second) = (recent("format-1"), recent("format-2"));
    assert_eq!([first.picked_board().unwrap(), second.picked_board().unwrap()], ["balanced", "classic"]);
    let hard = |name: &str| RecentSeat { name: name.into(), bot: Some("hard".into()) };
    assert_eq!([&first.seats[1], &second.seats[2]], [&hard(""), &hard("Easy 1")]);
    let third = recent("version-0.2");
    assert_eq!((third.first_to, third.picked_board(), third.seats.len()), (Some(2), None, 3));
}
