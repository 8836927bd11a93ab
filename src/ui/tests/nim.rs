//! Playing Nim.

use insta::assert_snapshot;

use ratatui::layout::Size;

use super::driver::{Driver, LARGE, saved};
use crate::nim::{Game, Level, MAX_STONES, Position, Source};
use crate::play::{self, Preset};
use crate::seats::Duel;
use crate::store::{NimSave, Save};
use crate::ui::kit::Route;

pub(super) fn table(piles: &[u64], rival: Option<Level>) -> Driver {
    let duel = Duel::seat(Game::new(Position::new(piles).unwrap()).unwrap(), [(None, None), (None, rival)]).unwrap();
    Driver::new(Route::play(Save::Nim(NimSave::new(duel, Some(1)))))
}

fn set_up(seed: u64) -> Driver {
    Driver::new(Route::Setup(Preset::Nim(play::nim::Preset { seed: Some(seed), ..Default::default() })))
}

pub(super) fn game_on_disk(table: &Driver) -> Game {
    let [Save::Nim(save)] = &table.saves()[..] else { panic!("expected one game of Nim") };
    save.duel.game.clone()
}

#[test]
fn screens() {
    assert_snapshot!("setup", set_up(1).screen());
    assert_snapshot!("who_starts", set_up(1).press("Down*2 Left Up*2 Enter").screen());
    let mut three = table(&[13, 6, 9], Some(Level::Perfect));
    assert_snapshot!("columns", three.press("c Down Left t t").screen());
    assert_snapshot!("columns_large", three.resize(LARGE).screen());
    assert_snapshot!("queen", table(&[7, 12], None).press("c Up Left").screen());
    assert_snapshot!("vast_pair", table(&[MAX_STONES, MAX_STONES / 2], None).press("c ttt").screen());
    let many: Vec<u64> = (1..=29).map(|index| MAX_STONES / index).collect();
    assert_snapshot!("many_piles", table(&many, None).press("Up*3 123456789012").screen());
    assert_snapshot!("review", Driver::new(Route::play(saved("cases/nim-game.json"))).screen());
}

#[test]
fn the_computers_move_is_marked_before_it_leaves() {
    let mut table = table(&[1, 2, 4], Some(Level::Perfect));
    table.press("Down Enter").wait(450).sees("Watson takes 4 from the 3rd pile.").sees("╭─").lacks("2. Watson");
    assert_eq!(game_on_disk(&table).moves().len(), 2);
    table.wait(1450).sees("Watson took 4 from the 3rd pile.").sees("gone, since a pile is empty");
    assert_eq!(table.app.next_tick(table.now), None);
}

#[test]
fn an_illegal_amount_gets_a_reason() {
    let mut table = table(&[5, 2, 4], None);
    table.press("Up 3 Enter").sees("Take 3 from every pile? The 2nd pile has only 2 stones.");
    table.press("0").sees("A move takes at least one stone.");
    assert_eq!(table.saves(), []);
}

#[test]
fn undo_takes_back_the_answer_too_and_has_no_limit() {
    let mut table = table(&[20, 30, 40], Some(Level::Perfect));
    table.press("1 Enter 1 Enter 1 Enter").wait(450).wait(1450);
    assert_eq!(game_on_disk(&table).moves().len(), 6);
    assert_eq!(game_on_disk(table.press("u")).moves().len(), 4);
    assert_eq!(table.press("u u u").saves(), []);
}

#[test]
fn undo_leaves_a_finished_game_as_it_ended() {
    let mut table = table(&[2, 2], None);
    table.press("Up Home Enter").wait(450).sees("wins!").press("u").sees("Sherlock to move");
    assert_eq!(game_on_disk(&table).winner(), Some(0));
}

#[test]
fn trying_again_starts_before_the_first_blunder() {
    let mut table = Driver::new(Route::play(saved("cases/nim-game.json")));
    table.press("b").sees("Your move").sees("2. Watson").lacks("3. Sherlock");
    table.press("t").sees("You can win");
}

#[test]
fn a_deal_is_winnable_whoever_starts() {
    for seed in 0..10 {
        assert!(game_on_disk(set_up(seed).press("Enter 1 Enter")).position_after(0).mover_wins());
        assert!(!game_on_disk(set_up(seed).press("Down*2 Right Enter").wait(1)).position_after(0).mover_wins());
    }
}

#[test]
fn typed_piles_are_checked() {
    let mut player = set_up(1);
    player.press("Up 1 Space 1 Space 1 Space 1 Enter").sees("rules to Ordinary Nim").sees("Set-up");
    player.press("Space 0 Enter").sees("Pile 5 is empty");
    player.press("Backspace 7 Enter").sees("Your move");
}

#[test]
fn the_piles_and_the_coach_grow_with_the_window() {
    let vast = Size::new(200, 55);
    table(&[21, 30], None).resize(vast).sees("██████").press("c").sees("██████").sees("↑ 2nd pile   → 1st pile");
    assert_snapshot!("columns_drawn", table(&[13, 6, 9], None).resize(vast).press("c Down Left").screen());
    assert_snapshot!("scaled_map", table(&[600, 850], None).resize(LARGE).press("c").screen());
}

#[test]
fn a_click_on_the_map_aims_that_move() {
    let mut table = table(&[600, 850], None);
    table.resize(LARGE).press("c");
    let screen = table.screen();
    let (y, line) =
        screen.lines().enumerate().filter(|(_, line)| line.contains('★') && !line.contains(['(', '♛'])).last().unwrap();
    let x = crate::text::width(&line[..line.find('★').unwrap()]);
    table.input(crate::tty::Input::Click((x as u16, y as u16).into())).sees("Take 196 from every pile");
    assert_eq!(table.saves(), []);
}

#[test]
fn with_many_piles_the_coachs_sizes_are_those_of_its_digits() {
    let mut table = table(&[100; 29], None);
    table.press("c 36").sees("after").lacks("now").sees("  64   1  0  0  0  0  0  0");
}

#[test]
fn a_preview_gives_the_stones_that_remain_their_own_parts() {
    let colours = |keys| {
        let frame = table(&[8, 1, 2], None).press(keys).frame();
        let row = frame.content.chunks(80).find(|row| row.iter().any(|cell| cell.symbol() == "8")).unwrap();
        row.iter()
            .filter(|cell| ["●", "█"].contains(&cell.symbol()))
            .map(|cell| cell.fg)
            .collect::<std::collections::HashSet<_>>()
            .len()
    };
    assert_eq!([colours("c 4"), colours("c 1")], [1, 3]);
}

#[test]
fn the_list_of_moves_gives_an_amount_its_room_first() {
    let mut table = table(&[1_234_567_890, 1234], None);
    table.press("1234567890 Enter").wait(450).sees("1st -1,234,567,890");
    table.press("1234 Enter").wait(450).wait(2000).sees("Review").sees("1st -1,234,567,890").sees("2nd -1234");
}

#[test]
fn help_is_noted_and_can_be_switched_off() {
    let mut helped = table(&[2, 2], Some(Level::Perfect));
    helped.press("c c t t t Enter").wait(1000).sees("Sherlock won with help: 3 tips and the coach");
    helped.press("Space Up 2 Enter").wait(1000).sees("Sherlock won unaided");
    helped.restart(Route::Record).sees("Wins at Nim: 1 with help, 1 without");

    let mut two = set_up(1);
    two.press("Down Left Down*3 Right").sees("Help    ◄ off").press("Enter 1 Enter").wait(1000);
    let before = two.lacks("t tip").screen();
    assert_eq!(two.press("t c u").screen(), before);
}

#[test]
fn a_lost_game_leads_to_its_lesson_and_leaves_a_puzzle() {
    let mut table = table(&[2, 2], Some(Level::Perfect));
    table.press("2 Enter").wait(1000).wait(2000).sees("Lesson 7, Just two piles, would have saved it");
    table.press("p").rests_on("►  7 Just two piles").press("Esc Esc").sees("Waiting for you: 1 puzzle");
}

#[test]
fn game_over_offers_a_new_deal_and_the_other_side() {
    let over = || Driver::new(Route::play(saved("cases/nim-game.json")));
    let start = game_on_disk(over().press("Space 1 Enter")).position_after(0);
    let dealt = game_on_disk(over().press("n 1 Enter")).position_after(0);
    assert!(dealt != start && dealt.mover_wins() && dealt.piles().len() == start.piles().len());

    let mut swapped = over();
    swapped.press("s").sees("Watson (perfect) against Sherlock");
    let game = game_on_disk(&swapped);
    assert_eq!((game.position_after(0), game.moves().len()), (start, 1));
}

#[test]
fn the_last_stone_can_lose() {
    let mut player = set_up(1);
    player.press("Up*5 Left").sees("LAST-STONE-LOSES NIM").press("Down*4 1 Space 3 Enter");
    assert_snapshot!("last_stone", player.lacks("every pile").press("c ttt").screen());
    player.press("Enter").wait(1000).wait(2000).sees("Watson takes the last stone, so Sherlock wins!");
    assert_eq!(game_on_disk(&player).moves()[0].source, Source::Pile(1));
}
