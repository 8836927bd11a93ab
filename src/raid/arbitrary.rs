//! Random boards and games for property tests.

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngAlgorithm, RngSeed};

use super::{Board, Compartment, CompartmentId, Game, Loot, Orders, Robot};

/// The same `cases` cases in every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    // The default generator is a cipher, which is slow in a build for tests.
    ProptestConfig {
        cases,
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn vault(number: usize, most_cells: usize) -> impl Strategy<Value = Vec<Compartment>> {
    let stock = prop_oneof![4 => 0..12_u32, 4 => 0..120_u32, 1 => 0..=9999_u32];
    let guards = prop_oneof![4 => Just(0), 2 => 1..7_u32, 1 => 0..=18_u32];
    let contents = vec((stock, guards, prop::bool::weighted(0.2)), 9);
    (btree_set(0..9_u8, 1..=most_cells), contents).prop_map(move |(cells, contents)| {
        let compartment = |(cell, (stock, guards, refills))| {
            let id = format!("R{number}-{}{}", char::from(b'A' + cell % 3), cell / 3 + 1);
            Compartment { id: id.parse().unwrap(), stock, guards, refills }
        };
        cells.into_iter().zip(contents).map(compartment).collect()
    })
}

/// Small boards, where robots meet often, as well as large ones.
pub(crate) fn board() -> impl Strategy<Value = Board> {
    let vaults = prop_oneof![Just(1), Just(3), Just(9)].prop_flat_map(|cells| [1, 2, 3, 4, 5].map(|n| vault(n, cells)));
    (1..=6_usize, prop::array::uniform5(1..5_u32), vaults)
        .prop_map(|(turns, recipe, vaults)| Board::new("random", turns, Loot::new(recipe), vaults.concat()).unwrap())
}

/// Orders for any board: each robot's choice among its compartments.
pub(crate) fn targets() -> impl Strategy<Value = [Option<Index>; 8]> {
    prop::array::uniform8(prop::option::weighted(0.9, any::<Index>()))
}

pub(crate) fn orders_to(board: &Board, targets: &[Option<Index>; 8]) -> Orders {
    Orders::in_robot_order(targets.iter().map(|target| target.map(|index| index.get(board.compartments()).id)))
}

/// A game at any stage, from not begun to over.
pub(crate) fn game() -> impl Strategy<Value = Game> {
    (board(), 2..=6_usize, vec(vec(targets(), 6), 0..=6)).prop_map(|(board, seats, turns)| {
        let mut game = Game::new(board.clone(), seats).unwrap();
        for turn in turns.iter().take(board.turns()) {
            game.play(&turn[..seats].iter().map(|it| orders_to(&board, it)).collect::<Vec<_>>()).unwrap();
        }
        game
    })
}

impl Orders {
    /// From each robot's compartment in turn, with `-` for home.
    pub(crate) fn of(ids: &str) -> Self {
        Self::in_robot_order(ids.split(' ').map(|id| id.parse().ok()))
    }

    fn in_robot_order(targets: impl Iterator<Item = Option<CompartmentId>>) -> Self {
        Robot::ALL.into_iter().zip(targets).fold(Self::default(), |orders, (robot, target)| orders.with(robot, target))
    }
}
