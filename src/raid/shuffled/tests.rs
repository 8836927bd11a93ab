//! What every shuffled board promises. How its games go is for the arena to show.

use std::collections::HashSet;

use super::{Twist, deal};
use crate::raid::{Board, Compartment, Crew, Game, MAX_SEATS, MIN_SEATS, Resource, Robot};

/// Some hundreds of boards for each number of seats.
fn dealt() -> impl Iterator<Item = (usize, Board, Twist)> {
    let deal = |seats, seed| {
        let mut twist = Twist::Unguarded;
        let board = deal(seats, seed, |it| {
            twist = it;
            String::new()
        });
        (seats, board, twist)
    };
    (MIN_SEATS..=MAX_SEATS).flat_map(move |seats| (0..700).chain([u64::MAX]).map(move |seed| deal(seats, seed)))
}

#[test]
fn every_board_is_within_the_rules_and_has_a_spring_of_some_sets_in_each_vault() {
    for (_, board, _) in dealt() {
        assert_eq!(board.named(super::NAME).as_ref(), Ok(&board));
        for resource in Resource::ALL {
            let flow: u32 = board.vault(resource).filter(|it| it.refills && it.guards == 0).map(|it| it.stock).sum();
            assert!(board.worth(resource, flow) >= 3, "{board:?}");
        }
    }
}

#[test]
fn a_seed_repeats_its_board_and_the_next_one_asks_something_else() {
    let boards: Vec<_> = dealt().collect();
    assert_eq!(boards, dealt().collect::<Vec<_>>());
    assert_eq!(boards.iter().map(|it| format!("{:?}", it.1)).collect::<HashSet<_>>().len(), boards.len());
    assert!(boards[..700].windows(2).all(|pair| pair[0].2 != pair[1].2));
    assert!(Twist::all().all(|twist| boards.iter().any(|it| it.2 == twist)));
}

#[test]
fn each_twist_is_true_of_its_board() {
    for (seats, board, twist) in dealt() {
        let (all, game) = (board.compartments(), Game::new(board.clone(), seats).unwrap());
        let others = |own| Resource::ALL.into_iter().filter(move |&it| it != own);
        let in_sets = |units: u32, resource| f64::from(units) / f64::from(board.recipe()[resource]);
        let takes_two = |it: &&Compartment| it.guards > Crew::FULL_STRENGTH;
        let is_true = match twist {
            Twist::Hoard(resource) => board.vault(resource).find(takes_two).is_some_and(|hoard| {
                let is_smaller = |it: &Compartment| it == hoard || it.stock < hoard.stock;
                hoard.guards <= 2 * Crew::FULL_STRENGTH && board.vault(resource).all(is_smaller)
            }),
            Twist::Scarce(resource) => {
                let sets = |it| in_sets(game.supply_in(game.state(), 0, it), it);
                others(resource).all(|other| sets(resource) < sets(other))
            }
            Twist::Dear(resource) => {
                let load = |it: Resource| in_sets(Robot::ALL[it as usize].capacity(it), it);
                others(resource).all(|other| load(resource) < load(other))
            }
            Twist::Scattered => {
                let is_small = |it: &&Compartment| in_sets(it.stock, it.id.resource()) <= 2.0 * seats as f64 + 2.0;
                all.len() >= 18 && 2 * all.iter().filter(is_small).count() > all.len()
            }
            Twist::Heaped => Resource::ALL.iter().all(|&it| board.vault(it).count() == 2),
            Twist::Fortress => all.iter().all(|it| it.refills || it.guards > 0),
            Twist::Unguarded => all.iter().all(|it| it.guards == 0),
        };
        assert!(is_true, "{twist:?}: {board:?}");
        assert_eq!(all.iter().filter(takes_two).count(), usize::from(matches!(twist, Twist::Hoard(_))));
    }
}
