//! The study board.

use insta::assert_snapshot;

use super::driver::{Driver, LARGE, saved};
use crate::nim::{Position, Source};
use crate::play::nim::Study;
use crate::ui::kit::Route;

pub(super) fn board(piles: &[u64]) -> Driver {
    Driver::new(Route::study(Study::of_position(Position::new(piles).unwrap()).unwrap()))
}

#[test]
fn a_replay_is_questioned_without_a_trace() {
    let mut student = Driver::new(Route::replay(saved("cases/nim-game.json")));
    student.press("Down").wait(600).press("a").sees("The game").lacks("Tried");
    assert_snapshot!("replay", student.press("Up Enter").screen());
    assert_snapshot!("replay_large", student.press("c").resize(LARGE).screen());
    student.press("g").lacks("Tried").press("Space*9").sees("The end").press("Esc").sees("Replay · move 2");
    assert_eq!(student.saves(), []);
}

#[test]
fn a_typed_position_can_be_played_on_from_although_a_pile_is_empty() {
    let mut student = Driver::new(Route::Study(None));
    student.press("1 Space 2 Space 3 Space 4 Enter").sees("prime number").press("Backspace*7 4 Space 7 Space 0 Enter");
    assert_snapshot!("typed", student.press("Tab").screen());
    student.press("p").sees("Your move").press("Down 3 Enter Esc").sees("Sherlock to move: won");
    student.restart(Route::Library).sees("after 2 moves");
}

#[test]
fn every_stone_has_the_verdict_of_its_move() {
    for piles in [&[2, 3, 4][..], &[15, 6, 9], &[7, 9], &[5, 7, 8, 3, 3]] {
        let (position, screen) = (Position::new(piles).unwrap(), board(piles).screen());
        let lanes = screen.lines().filter_map(|row| row.strip_prefix('│')?.split("││").next());
        let signs = lanes.map(|lane| lane.matches(['✓', '✗']).collect::<String>()).filter(|signs| !signs.is_empty());
        let verdicts = |source: Source| {
            let wins = |take| position.winning_moves().iter().any(|it| (it.source, it.take) == (source, take));
            (1..=position.most(source)).rev().map(|take| if wins(take) { '✓' } else { '✗' }).collect::<String>()
        };
        assert_eq!(
            signs.collect::<String>(),
            position.sources().into_iter().map(verdicts).collect::<String>(),
            "{screen}"
        );
    }
}

#[test]
fn a_winning_move_is_found_among_more_stones_than_can_be_drawn() {
    board(&[165_580_140, 300_000_000]).sees("■✓").press("Tab").sees("It leaves the Wythoff pair");
}
