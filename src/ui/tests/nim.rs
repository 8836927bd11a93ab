//! Playing Nim.

use insta::assert_snapshot;

use super::driver::{Driver, LARGE, saved};
use crate::nim::{Duel, Game, Level, MAX_STONES, Position};
use crate::play::{self, Preset};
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
    assert_snapshot!("columns", three.press("c Down Right t t").screen());
    assert_snapshot!("columns_large", three.resize(LARGE).screen());
    assert_snapshot!("queen", table(&[7, 12], None).press("c Up Right").screen());
    assert_snapshot!("vast_pair", table(&[MAX_STONES, MAX_STONES / 2], None).press("c ttt").screen());
    let many: Vec<u64> = (1..=29).map(|index| MAX_STONES / index).collect();
    assert_snapshot!("many_piles", table(&many, None).press("Up*3 123456789012").screen());
    assert_snapshot!("review", Driver::new(Route::play(saved("cases/nim-game.json"))).screen());
}

#[test]
fn the_computers_move_is_marked_before_it_leaves() {
    let mut table = table(&[1, 2, 4], Some(Level::Perfect));
    table.press("Down Enter").wait(450).sees("Watson takes 4 from pile 3.").sees("╭─").lacks("2. Watson");
    assert_eq!(game_on_disk(&table).moves().len(), 2);
    table.wait(1450).sees("Watson took 4 from pile 3.").sees("gone, since a pile is empty");
    assert_eq!(table.app.next_tick(table.now), None);
}

#[test]
fn an_illegal_amount_gets_a_reason() {
    let mut table = table(&[5, 2, 4], None);
    table.press("Up 3 Enter").sees("Take 3 from every pile? Pile 2 has only 2 stones.");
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
    table.press("Up End Enter").wait(450).sees("wins!").press("u").sees("Sherlock to move");
    assert_eq!(game_on_disk(&table).winner(), Some(0));
}

#[test]
fn trying_again_starts_before_the_first_blunder() {
    let mut table = Driver::new(Route::play(saved("cases/nim-game.json")));
    table.press("b").sees("Your move").sees("2. Watson").lacks("3. Sherlock");
    table.press("t").sees("This position is won");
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
    player.press("Up 1 Space 1 Space 1 Space 1 Enter").sees("must be a prime").sees("Set-up");
    player.press("Space 0 Enter").sees("Pile 5 is empty");
    player.press("Backspace 7 Enter").sees("Your move");
}
