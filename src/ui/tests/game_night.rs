//! A game that is decided early, a match, and the record.

use insta::assert_snapshot;

use super::driver::{Driver, LARGE, as_raid, new_raid, saved_raid, small_board};
use crate::seats::Series;
use crate::store::RaidSave;
use crate::ui::kit::Route;

/// Four sets on a small board, if nobody else comes.
const FULL_HAUL: &str = "Space 1678 Tab 2 Tab 3 Tab 4 Tab 5 Enter";
const STAY_HOME: &str = "Space Enter Right Enter";
const TO_THE_NEXT: &str = "Space Enter Enter";

fn first_to(wins: u32) -> Driver {
    let series = Series { id: Some(7), first_to: Some(wins), ..Series::default() };
    Driver::raid(RaidSave { series, ..new_raid(small_board(8, 1), &["Ann", "Bo"]) })
}

fn play<'a>(table: &'a mut Driver, seats: [&str; 2]) -> &'a mut Driver {
    table.wait(1000).press(seats[0]).press(seats[1]).press(TO_THE_NEXT)
}

#[test]
fn a_decided_game_says_so_and_can_be_played_out_at_once() {
    let mut table = Driver::raid(new_raid(small_board(4, 5), &["Ann", "Bo"]));
    play(&mut table, [FULL_HAUL, STAY_HOME]).sees("Ann has won: nobody else can reach 4 sets");
    assert_snapshot!("offer", table.rests_on("► Finish now").screen());
    table.press("Esc Space").sees("R2-A1 holds").lacks("needed").press("Enter Space");
    table.sees("Bo cannot win, nor score again: no thorium is left").sees("no thorium is left").lacks("needed");
    table.press("Esc f Enter").sees("Ann wins with 4 sets!");
    assert!(table.saves()[0].is_over());
}

#[test]
fn playing_on_is_proposed_while_a_place_can_change() {
    let mut table = Driver::raid(new_raid(small_board(7, 5), &["Ann", "Bo"]));
    play(&mut table, [FULL_HAUL, STAY_HOME]).sees("Play on for the other places").rests_on("► Play on");
}

#[test]
fn a_seat_that_cannot_score_passes_with_one_key_and_no_other_seat_can() {
    let mut table = Driver::raid(new_raid(small_board(4, 5), &["Ann", "Bo", "Cy"]));
    table.lacks("pass").press("x").sees("Ann is next").press(FULL_HAUL).press(STAY_HOME).press(STAY_HOME);
    table.press(TO_THE_NEXT).press("Esc").sees("Ann cannot score again, and may pass with x");
    table.hold("x", 300).sees("Bo is next").wait(800).press("x").sees("Cy is next").press("Space").sees("Enter pass");
    table.press("2").sees("Enter seal").press("u Enter").sees("All orders are sealed");
}

#[test]
fn a_game_ends_with_moments_that_a_key_plays() {
    let mut table = Driver::raid(saved_raid("format-1/raid-finished.json"));
    table.sees("2  Closest fight: Cy beat Bo by strength 4 to 3 for 6 chemicals.").press("2");
    table.sees("Turn 1 of 5").sees("Fight for 9 chemicals").wait(20_000).sees("Final standings");
    table.click("Closest fight").sees("Fight for 9 chemicals").press("Esc").sees("Final standings");
    table.press("w End 2").sees("Replay").sees("Fight for 9 chemicals");
    table
        .press("End")
        .wait(500)
        .click("Closest fight")
        .sees("Fight for 9 chemicals")
        .click("d details")
        .sees("At most");
}

#[test]
fn the_page_of_a_match_has_its_champion_date_tally_and_every_game() {
    let mut table = first_to(2);
    play(&mut table, [FULL_HAUL, STAY_HOME]).press("Space");
    play(&mut table, [STAY_HOME, FULL_HAUL]).press("Space");
    play(&mut table, [FULL_HAUL, STAY_HOME]).lacks("100%").press("x");
    let page = super::review::pages(&table).remove(0);
    let year = format!(" · {}-", jiff::ZonedDateTime::now().date().year());
    let games = ["Game 1, on small. Ann wins", "Game 2, on small. Bo wins", "Game 3, on small. Ann wins"];
    for expected in ["<h1>Ann is the champion, with 2 wins!</h1>", &year, "<b>1 win</b>"].into_iter().chain(games) {
        assert!(page.contains(expected), "{expected} is not in {page}");
    }
    assert_eq!((page.matches("<h2>Turn 1").count(), page.matches("id=\"turn1\"").count()), (3, 1));
}

#[test]
fn the_champion_is_alone_in_front_with_enough_wins() {
    let mut table = first_to(2);
    play(&mut table, [FULL_HAUL, STAY_HOME]).sees("Game 1, first to 2").press("Space").sees("Wins: Ann 1, Bo 0");
    play(&mut table, [STAY_HOME, FULL_HAUL]).press("Space");
    play(&mut table, [FULL_HAUL, FULL_HAUL]).sees("until someone is alone in front").press("Space");
    assert_snapshot!("champion", play(&mut table, [STAY_HOME, FULL_HAUL]).screen());
    assert!(table.saves().into_iter().all(|save| as_raid(save).series.id == Some(7)));
    table.press("Space").sees("Game 1, first to 2.").lacks("Wins:");
}

#[test]
fn a_match_survives_quitting_at_the_standings_and_before_the_next_move() {
    let mut table = first_to(2);
    play(&mut table, [FULL_HAUL, STAY_HOME]);
    let mut table = table.restart(Route::Menu);
    table.rests_on("►  Continue").press("Enter").sees("Game 1, first to 2").press("Space");
    let mut table = table.restart(Route::Menu);
    table.press("Enter").sees("Game 2, first to 2. Wins: Ann 1, Bo 0");
    play(&mut table, [FULL_HAUL, STAY_HOME]).sees("Ann is the champion");
    table.press("Esc").lacks("Continue");
}

#[test]
fn between_games_the_seats_and_the_board_can_change_and_the_wins_follow_the_names() {
    let mut table = first_to(3);
    play(&mut table, [FULL_HAUL, STAY_HOME]).press("s Enter Enter Anna Enter Esc");
    table.press("t").sees("Game 2, first to 3").press("Esc").sees("Final standings");
    table.press("t 3 Down*2 Cy Down*2 Anna Down*2 Right*2 Enter").sees("· shuffled").sees("Wins: Anna 1, Cy 0, Bo 0");
    table.press("Esc").rests_on("►  Continue");
}

#[test]
fn a_seat_claims_the_wins_of_an_earlier_name() {
    let mut table = first_to(3);
    play(&mut table, [FULL_HAUL, STAY_HOME]).press("t Down*2 Anna Enter*9");
    table.sees("Wins: Ann 1, Anna 0").press("s Enter Up").sees("This is Ann, who played earlier");
    table.press("Enter").sees("Those games now count for Anna").press("Esc").sees("Wins: Anna 1, Bo 0");
}

#[test]
fn the_record_gives_no_win_for_a_computers_work_or_a_game_taken_over() {
    let mut table = first_to(5);
    play(&mut table, [FULL_HAUL, STAY_HOME]).press("Space");
    play(&mut table, [FULL_HAUL, FULL_HAUL]).press("Space");
    table.press("s Down Enter Down Enter Esc").press(STAY_HOME).press(TO_THE_NEXT).sees("Bo (bot) wins");
    table.press("w t Down Left*2 Enter");
    play(&mut table, [FULL_HAUL, STAY_HOME]).sees("Ann wins");
    let mut reader = table.restart(Route::Record);
    assert_snapshot!("record", reader.screen());
    assert_snapshot!("record_large", reader.press("Down").resize(LARGE).screen());
}

#[test]
fn after_esc_from_any_game_the_cursor_is_on_continue() {
    for keys in [
        "Enter Enter Space 1 Esc Esc",
        "Down*2 Enter Enter Enter 1 Enter Esc",
        "Down*5 Enter Down c Space 1 Esc Esc Esc",
    ] {
        Driver::new(Route::Menu).press(keys).rests_on("►  Continue");
    }
}
