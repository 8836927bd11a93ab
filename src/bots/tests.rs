//! What the computer agents promise. How strong they are is for the benchmarks to show.

use std::collections::HashSet;

use proptest::prelude::*;

use super::arena::{self, Entrant};
use super::{chances, chances_among, orders};
use crate::raid::arbitrary::{game, seeded};
use crate::raid::{Board, Compartment, Fate, Game, Level, Loot, Orders, Resource};
use crate::seats::Skill;
use crate::{built_in_board, shuffled_board};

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
    let all_but_graphene = Orders::of("R1-C2 R2-B2 R3-A1 R4-A1 R2-B2 R3-A1 R3-A1 R3-A1");
    game.play(&[all_but_graphene, Orders::default()]).unwrap();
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
fn the_arena_gives_the_same_result_on_any_number_of_threads() {
    let entrants = [Entrant::Agent(Level::Easy), Entrant::Agent(Level::Normal), Entrant::ByRote];
    let run = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| arena::run(|seed| shuffled_board(3, seed).unwrap(), &entrants, 6, 9, || {}).unwrap())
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
        arena::run(|_| built_in_board(board).unwrap(), &[Entrant::Agent(Level::Easy); 6], 12, 1, || {})
            .unwrap()
            .seat_out_early
    };
    assert!(out_early("classic") > 0.5 && out_early("crowd") < 0.15);
}

#[test]
fn the_arena_weighs_the_last_turn() {
    // Two agents who play by rote split each vault, and after the first turn only a second helping of thorium is left.
    let findings = |refills| {
        let compartment = |(resource, stock): (Resource, u32)| Compartment {
            refills,
            ..Compartment::new(format!("R{}-A1", resource.vault()).parse().unwrap(), stock)
        };
        let compartments = Loot::new([12, 8, 4, 4, 8]).iter().map(compartment).collect::<Vec<_>>();
        let board = Board::new("two", 2, Loot::new([1, 2, 1, 1, 2]), compartments).unwrap();
        let findings = arena::run(|_| board.clone(), &[Entrant::ByRote; 2], 2, 1, || {}).unwrap();
        (findings.last_turn_idle, findings.last_turn_haul)
    };
    assert_eq!(findings(false), (1.0, Some(4.0 / 24.0)));
    assert_eq!(findings(true), (0.0, Some(1.0)));
}

#[test]
fn a_level_has_an_edge_while_there_is_something_to_play_for() {
    let game = Game::new(shuffled_board(4, 1).unwrap(), 4).unwrap();
    let [easy, person, normal, hard] =
        chances_among(&game, &[Some(Level::Easy), None, Some(Level::Normal), Some(Level::Hard)])[..]
    else {
        panic!("four seats have four chances")
    };
    assert!(easy < person && person == normal && hard > 0.6);
    assert_eq!(chances(&game), [0.25; 4]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn chances_add_up_and_agree_with_what_is_still_possible(game in game()) {
        let (chances, outlooks) = (chances(&game), game.outlooks());
        prop_assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{chances:?}");
        let winners = outlooks.iter().filter(|it| it.fate == Fate::HasWon).count();
        for (&chance, outlook) in chances.iter().zip(&outlooks) {
            prop_assert!(chances.iter().zip(&outlooks).all(|(&its, other)| other.sets < outlook.most_sets || its >= chance));
            match outlook.fate {
                Fate::CannotWin => prop_assert_eq!(chance, 0.0),
                Fate::HasWon => prop_assert_eq!(chance, 1.0 / winners as f64),
                Fate::Open | Fate::CannotScore => prop_assert!(chance > 0.0),
            }
        }
    }

    #[test]
    fn chances_do_not_depend_on_the_order_of_the_seats(game in game()) {
        let mut mirrored = Game::new(game.board().clone(), game.seats()).unwrap();
        for turn in game.turns() {
            mirrored.play(&turn.iter().rev().copied().collect::<Vec<_>>()).unwrap();
        }
        for (chance, mirrored) in chances(&game).into_iter().zip(chances(&mirrored).into_iter().rev()) {
            prop_assert!((chance - mirrored).abs() < 1e-3, "{chance} and {mirrored}");
        }
    }
}

#[test]
fn chances_see_past_the_scoreboard() {
    // The first seat has the only set, and the second has most of the thorium.
    let mut game = classic(2);
    let one_of_each = Orders::of("R1-A1 R2-B2 R3-A1 R4-A1 R5-A1 R3-A1 R3-A1 R3-A1");
    let thorium = Orders::of("R1-C3 R1-B1 R1-B2 R1-C2 R1-C2 R1-C3 R1-C3 R1-C3");
    game.play(&[one_of_each, thorium]).unwrap();
    let outlooks = game.outlooks();
    assert!(outlooks[0].sets > outlooks[1].sets);
    assert!(chances(&game)[1] > 0.7, "{:?}", chances(&game));
}
