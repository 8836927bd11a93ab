//! What the computer agents promise. How strong they are is for the benchmarks to show.

use std::collections::HashSet;

use proptest::prelude::*;

use super::hindsight::regret;
use super::{arena, orders};
use crate::built_in_board;
use crate::player::Skill;
use crate::raid::arbitrary::{game, seeded};
use crate::raid::{Board, Compartment, Game, Level, Loot, Orders, Resource, Robot};

fn classic(seats: usize) -> Game {
    Game::new(built_in_board("classic").unwrap(), seats).unwrap()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn orders_are_legal_and_a_seed_repeats_them(game in game(), seed: u64) {
        for &level in Level::ALL {
            let given = orders(&game, 1, level, seed);
            prop_assert_eq!(given.is_none(), game.is_over());
            prop_assert_eq!(game.check_orders(&given.unwrap_or_default()), Ok(()));
            prop_assert_eq!(orders(&game, 1, level, seed), given);
        }
    }

    #[test]
    fn hindsight_tells_the_truth(game in game()) {
        let Some(regret) = regret(&game, 0, &|| true) else { return Ok(()) };
        prop_assert!((1..=2).contains(&regret.better.changes_from(game.turns()[regret.turn][0]).count()));
        let mut other = game.rewound(0);
        for (turn, mut orders) in game.turns().iter().cloned().enumerate() {
            if turn == regret.turn {
                orders[0] = regret.better;
            }
            other.play(&orders).unwrap();
        }
        prop_assert_eq!((other.standings()[0], other.hauls(regret.turn)[0]), (regret.standing, regret.haul));
        prop_assert!(regret.standing.sets >= game.standings()[0].sets);
    }
}

#[test]
fn on_an_empty_board_everyone_stays_home() {
    let empty = Resource::ALL.map(|it| Compartment::new(format!("R{}-A1", it.vault()).parse().unwrap(), 0));
    let game = Game::new(Board::new("empty", 3, Loot::new([1; 5]), empty.to_vec()).unwrap(), 6).unwrap();
    for &level in Level::ALL {
        assert_eq!(orders(&game, 5, level, 1), Some(Orders::default()));
    }
}

#[test]
fn the_beginner_goes_for_what_it_lacks() {
    let mut game = classic(2);
    let all_but_graphene = ["R1-C2", "R2-B2", "R3-A1", "R4-A1", "R2-B2", "R3-A1", "R3-A1", "R3-A1"];
    let first = Robot::ALL
        .into_iter()
        .zip(all_but_graphene)
        .fold(Orders::default(), |orders, (robot, id)| orders.with(robot, id.parse().ok()));
    game.play(&[first, Orders::default()]).unwrap();
    for seed in 0..10 {
        let next = game.state().after(game.board(), &[orders(&game, 0, Level::Easy, seed).unwrap()]);
        assert!(game.board().sets(next.holdings()[0]) >= 7, "{next:?}");
    }
}

#[test]
fn hard_does_not_open_the_same_way_twice() {
    let thorium =
        |orders: Orders| orders.placements().filter(|(_, id)| id.resource() == Resource::Thorium).collect::<Vec<_>>();
    let openings: HashSet<_> =
        (0..8).filter_map(|seed| orders(&classic(4), 0, Level::Hard, seed)).map(thorium).collect();
    assert!(openings.len() >= 4, "{openings:?}");
}

#[test]
fn hindsight_finds_the_escort_that_was_missing() {
    let mut game = classic(2);
    let ids = ["R1-C2", "R2-B2", "R3-A1", "R4-A1", "R5-A1", "R2-B2", "R2-B2", "R2-B2"];
    let unescorted = Robot::ALL
        .into_iter()
        .zip(ids)
        .fold(Orders::default(), |orders, (robot, id)| orders.with(robot, id.parse().ok()));
    game.play(&[unescorted, Orders::default()]).unwrap();
    let regret = regret(&game, 0, &|| true).unwrap();
    assert_eq!(regret.better, unescorted.with(Robot::St2, "R3-A1".parse().ok()).with(Robot::Kd3, "R3-A1".parse().ok()));
    assert_eq!(regret.standing.sets, 4);
}

#[test]
fn the_arena_gives_the_same_result_on_any_number_of_threads() {
    let board = built_in_board("duel").unwrap();
    let run = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| arena::run(&board, &[Level::Easy, Level::Normal, Level::Easy], 6, 9, || {}).unwrap())
    };
    let findings = run(1);
    assert_eq!(findings, run(3));
    assert!((findings.entrants.iter().map(|it| it.win_share).sum::<f64>() - 1.0).abs() < 1e-9);
    assert!((findings.vaults.iter().map(|it| it.limiting).sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(findings.entrants[1].win_share > 0.5);
}

#[test]
fn the_arena_counts_the_games_in_which_a_seat_is_out_early() {
    let out_early = |board| {
        arena::run(&crate::built_in_board(board).unwrap(), &[Level::Easy; 6], 12, 1, || {}).unwrap().seat_out_early
    };
    assert!(out_early("classic") > 0.5 && out_early("crowd") < 0.15);
}
