//! The screens in Russian from their start. That each frame fits in Russian is checked by every other test too.

use ratatui::layout::Size;

use super::driver::{Driver, LARGE, SMALL};
use crate::games::GameKind;
use crate::language::Language;
use crate::nim::course::Lesson;
use crate::play::course::{Entrance, Unit};
use crate::play::{self, Preset, Workers};
use crate::store::{Folders, Save, Settings, library};
use crate::ui::app::App;
use crate::ui::kit::Route;

/// Keys, the program's name, and parts of the names of files.
const LATIN_WORDS: &str = "Enter Esc Tab Shift Ctrl Backspace Del Home End PgUp PgDn spoils English json raid nim";
/// The people in the rulebook's examples. A box may cover the end of a name.
const NAMES: [&str; 4] = ["Vasya", "Dima", "Petya", "Vanya"];

fn in_russian(start: impl FnOnce() -> Route) -> Driver {
    Language::Russian.make_current();
    Driver::new(start())
}

fn example(index: usize) -> Save {
    library::Entry::examples().nth(index).unwrap().open().unwrap().save
}

/// Presses each of `keys`, and finds no English on the screen or in its help.
#[track_caller]
fn tour(player: &mut Driver, keys: &str) {
    for key in keys.split_whitespace() {
        for screen in [player.press(key).wait(800).screen(), player.press("?").screen()] {
            let is_english = |word: &&str| word.len() > 1 && word.contains(|c: char| c.is_ascii_lowercase());
            let is_a_name = |word: &str| {
                NAMES.iter().any(|name| name.starts_with(word) && screen.contains(&format!("{word}│")) || *name == word)
            };
            let mut words = screen.split(|c: char| !c.is_ascii_alphabetic()).filter(is_english);
            let stray = words.find(|&word| !LATIN_WORDS.split(' ').any(|allowed| allowed == word) && !is_a_name(word));
            assert_eq!(stray, None, "after {key} on\n{screen}");
        }
        player.press("Esc");
    }
}

#[test]
fn no_screen_has_english_on_it() {
    let nim = || Route::Setup(Preset::Nim(play::nim::Preset { seed: Some(1), ..Default::default() }));
    let turn = "Space c Esc t Esc 1 8 Enter Right Enter s Enter Esc Esc Space t Enter Enter Space Right*3 Enter Enter";
    for size in [SMALL, Size::new(120, 35), LARGE] {
        let start = |route: &dyn Fn() -> Route, keys: &str| tour(in_russian(route).resize(size), keys);
        start(&|| Route::Menu, "Down Down*4 Enter Down Down Down Down Down Down Esc Down Enter Esc Down*2 Enter Down");
        start(&|| Route::Setup(GameKind::Raid.into()), &format!("6 2 Up Right Up*2 Right Left Enter {turn} Space v"));
        start(&|| Route::GuidedRaid, "1 8 Tab*3 4 Enter Space Right*4 Enter Enter");
        start(&|| Route::replay(example(0)), "Right*9 Down c c t Esc End r Down b m");
        start(&|| Route::replay(example(6)), "Right c g End Home a Tab Enter Enter c g n Esc");
        start(&|| Route::Study(None), "Enter Tab Enter c");
        start(&|| Route::Practice(Entrance::default()), "r Esc n");
        start(&nim, "Up Down Enter c t t t Enter Down Enter u");
        for unit in Unit::all() {
            start(
                &|| Route::Practice(Entrance { unit: Some(unit), seed: Some(1), learner: None }),
                "Enter Left Enter t s s Enter Enter t t Right Enter",
            );
        }
    }
}

#[test]
fn a_fight_and_a_lesson() {
    insta::assert_snapshot!("fight", in_russian(|| Route::replay(example(2))).press("Right*3").screen());
    let lesson = Entrance { unit: Some(Unit::Lesson(Lesson::Partners)), seed: Some(1), learner: None };
    insta::assert_snapshot!("lesson", in_russian(|| Route::Practice(lesson)).press("Enter Enter Enter").screen());
}

#[test]
fn the_setting_holds_at_once_and_is_remembered() {
    let mut player = Driver::new(Route::Settings);
    player.press("Right").sees("◄ Русский ►").press("Esc").sees("Налёт на хранилища");
    Language::English.make_current();
    player.restart(Route::Settings).sees("НАСТРОЙКИ").press("Down*2 Right").sees("SETTINGS").sees("Русский");
}

#[test]
fn a_chosen_language_needs_no_locale_and_gives_way_only_to_chosen_ascii() {
    for (ascii, expected) in [(None, Language::Russian), (Some(true), Language::English)] {
        let mut settings = Settings::load(&Folders::default());
        (settings.value.language, settings.value.ascii) = (Some(Language::Russian), ascii);
        App::new(Route::Menu, Folders::default(), settings, false, Workers::Inline);
        assert_eq!(Language::current(), expected);
    }
}

#[test]
fn a_task_speaks_the_language_of_whoever_started_it() {
    let tasks = play::TaskQueue::new(|| {});
    let task = Language::Russian.during(|| Workers::Queued(tasks.clone()).start(|_| Language::current()));
    tasks.finish_all();
    assert_eq!(task.take(), Some(Language::Russian));
}

#[test]
fn a_default_name_and_an_example_are_saved_in_english() {
    let mut player = in_russian(|| Route::play(library::Entry::examples().nth(2).unwrap().open().unwrap()));
    player.press("s Enter Enter").sees("Красный: новое имя").press("Enter Esc Space 1");
    let saved = std::fs::read_dir(player.path("saves")).unwrap().next().unwrap().unwrap().path();
    let text = std::fs::read_to_string(saved).unwrap();
    assert!(text.is_ascii() && text.contains("A tie, and what passes down"), "{text}");
}
