//! The chances of winning, the review, and pages to share.

use std::fs;

use insta::assert_snapshot;
use ratatui::layout::Size;

use super::driver::{Driver, LARGE, LONG_NAMES, as_raid, classic, new_raid, saved, saved_raid};
use super::library::put_in_saves;
use crate::analysis::review::verdicts;
use crate::analysis::winning_chances::WinningChances;
use crate::bots;
use crate::raid::Level;
use crate::ui::kit::Route;

const RAID: &str = "format-1/raid-finished.json";

pub(super) fn pages(player: &Driver) -> Vec<String> {
    let files = fs::read_dir(player.path("pages")).into_iter().flatten();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn one_key_goes_to_the_swing_from_the_standings_the_replay_and_the_review() {
    let turn = WinningChances::of_raid(&saved_raid(RAID).raid).greatest_swing().unwrap().turn + 1;
    for keys in ["g", "w g", "r g"] {
        let mut table = Driver::raid(saved_raid(RAID));
        table.sees(&format!("Turn {turn} swung most")).press(keys).sees(&format!("Turn {turn} of 5")).sees("Replay");
    }
    Driver::new(Route::replay(saved("cases/nim-game.json"))).press("Space g").sees("move 3 of 6");
}

#[test]
fn a_replay_shows_the_chances_on_request_and_ends_with_what_to_do_next() {
    let mut viewer = Driver::new(Route::replay(saved(RAID)));
    assert_snapshot!("chances", viewer.press("Space Down").lacks("Chance of winning").press("c").screen());
    viewer.press("c").lacks("Chance of winning").press("End").sees("r review").sees("x share");
}

#[test]
fn the_review_shows_a_turn_as_it_was_and_as_it_might_have_gone() {
    let game = saved_raid(RAID).raid.game;
    let lesson = verdicts(&saved_raid(RAID).raid, &|| true)[1].lesson.unwrap();
    let (turn, sets) = (lesson.turn + 1, game.with_change(lesson.turn, 1, lesson.better).standings()[1].sets);
    let mut table = Driver::raid(saved_raid(RAID));
    assert_snapshot!("board", table.press("r Down b").screen());
    table.resize(LARGE).press("w").sees(&format!("Turn {turn} of 5")).press("End").sees("Ann wins with 5 sets");
    table.press("Esc m").sees("What if").sees(&format!("Turn {turn} of 5"));
    table.press("End").sees(&format!("Bo wins with {sets} sets"));
    assert_eq!(table.saves(), []);
}

#[test]
fn playing_on_from_the_review_starts_with_the_better_orders() {
    let game = saved_raid(RAID).raid.game;
    let lesson = verdicts(&saved_raid(RAID).raid, &|| true)[0].lesson.unwrap();
    let mut table = Driver::raid(saved_raid(RAID));
    table.press("r p Enter Space").sees("Ann is planning").press("Enter");
    let save = as_raid(table.restart(Route::Menu).saves().remove(0));
    assert_eq!((save.raid.game, save.plans[0].orders), (game.rewound(lesson.turn), lesson.better));
    assert!(save.is_taken_over);
}

#[test]
fn one_key_writes_a_page_and_says_where() {
    let starts =
        [RAID, "cases/nim-game.json"].into_iter().flat_map(|it| [Route::play(saved(it)), Route::replay(saved(it))]);
    for start in starts.chain([Route::Library]) {
        let mut player = Driver::new(start);
        player.press("x").sees("A page to share").sees("pages").press("Enter").lacks("A page to share");
        assert!(matches!(&pages(&player)[..], [page] if page.contains("Who was winning")));
    }
}

#[test]
fn the_help_opens_over_a_box_and_leads_on_to_the_rules() {
    let mut player = Driver::new(Route::Library);
    player.press("x ?").sees("Keys · File").sees("? rules").lacks("? help").lacks("Enter rules");
    player.press("?").sees("Rules, 1 of 2").press("?").sees("A page to share").lacks("Keys ·");
}

#[test]
fn the_reviews_chart_has_every_turn() {
    for seats in [2, 6] {
        let mut raid = new_raid(classic(), &LONG_NAMES[..seats]).raid;
        let orders =
            |game: &_| (0..seats).map(|seat| bots::orders(game, seat, Level::Easy, 1)).collect::<Option<Vec<_>>>();
        while let Some(orders) = orders(&raid.game) {
            raid.game.play(&orders).unwrap();
        }
        let mut review = Driver::new(Route::RaidReview(
            crate::store::Save::Raid(crate::store::RaidSave::new(raid, None, None)).into(),
        ));
        for size in [Size::new(120, 35), Size::new(200, 55)] {
            let screen = review.resize(size).screen();
            let has_row = |turn| [' ', '►'].iter().any(|pointer| screen.contains(&format!("│ {pointer}turn {turn} ")));
            assert!((1..=5).all(has_row), "{screen}");
        }
    }
}

#[test]
fn a_page_that_cannot_be_written_says_why() {
    let mut player = Driver::new(Route::Library);
    fs::write(player.path("pages"), "").unwrap();
    player.press("x").sees("The page could not be written");
}

#[test]
fn a_title_is_shown_searched_and_kept_when_the_game_goes_on() {
    let player = Driver::new(Route::Menu);
    put_in_saves(&player, "a.json", "format-1/nim-unfinished.json", 0);
    let mut player = player.restart(Route::Library);
    player.press("t Revenge Enter f").sees("a.json").sees("The game's file").press("Enter c 1 Enter");
    let mut player = player.restart(Route::Library);
    player.press("/reVENge").sees("1 of 8").press("Enter x Enter");
    assert!(pages(&player)[0].contains("<h1>Revenge</h1>"));
    player.press("Esc t Backspace*7 Enter").lacks("Revenge");
}

#[test]
fn a_game_has_one_page_wherever_it_is_shared_from() {
    let player = Driver::new(Route::Menu);
    put_in_saves(&player, "a.json", RAID, 0);
    let mut player = player.restart(Route::Library);
    player.press("t Friday Enter Enter x Enter r w x Enter");
    assert!(matches!(&pages(&player)[..], [page] if page.contains("Friday")));

    let mut table = Driver::raid(saved_raid(RAID));
    assert_eq!(pages(table.press("x Enter w x Enter Esc r w x").sees("A page to share")).len(), 1);
}

#[test]
fn escape_closes_what_is_in_front_before_it_leaves() {
    let mut viewer = Driver::new(Route::replay(saved(RAID)));
    viewer.press("Space Down c").sees("Chance of winning").press("Esc").lacks("Chance of winning").sees("Replay");
    viewer
        .press("r Down b")
        .lacks("Chance of winning")
        .press("Esc")
        .sees("What there is to learn")
        .sees("Chance of winning");
    viewer.press("Esc").sees("Replay");
}
