//! The division as the rules page words it, with no thought for speed, and the proof that the
//! fast one equals it.

use proptest::prelude::*;

use super::arbitrary::{game, seeded};
use super::{Compartment, Division, Loot, Robot, Sides};

/// What each side takes of `stock`, in seat order.
fn divide(compartment: &Compartment, mut stock: u32, sides: &[Vec<Robot>]) -> Vec<u32> {
    let strength = |seat: usize| sides[seat].iter().map(|robot| robot.strength()).sum::<u32>();
    let cargo_robots = |seat: usize| sides[seat].iter().filter(|robot| robot.is_cargo()).count() as u32;
    let capacity = |seat: usize| sides[seat].iter().map(|robot| robot.capacity(compartment.id.resource())).sum();

    let mut taken = vec![0; sides.len()];
    let all_strength: u32 = (0..sides.len()).map(strength).sum();
    if all_strength < compartment.guards {
        return taken;
    }
    for tier_strength in (0..=all_strength).rev() {
        let tier: Vec<usize> =
            (0..sides.len()).filter(|&seat| cargo_robots(seat) > 0 && strength(seat) == tier_strength).collect();
        let robots_in_tier: u32 = tier.iter().map(|&seat| cargo_robots(seat)).sum();
        for &seat in &tier {
            let offer = if tier.len() == 1 { stock } else { stock / robots_in_tier * cargo_robots(seat) };
            taken[seat] = offer.min(capacity(seat));
        }
        stock -= tier.iter().map(|&seat| taken[seat]).sum::<u32>();
    }
    taken
}

/// Any robots at all, so that six sides meet and tie far more often than in a game.
fn sides() -> impl Strategy<Value = [Vec<Robot>; 6]> {
    prop::array::uniform6(prop::sample::subsequence(Robot::ALL.to_vec(), 0..=8))
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn the_fast_division_equals_the_obvious_one(
        sides in sides(),
        vault in 1..=5,
        stock in prop_oneof![0..12_u32, 0..300_u32, 0..=9999_u32],
        guards in prop_oneof![Just(0), 0..=18_u32],
    ) {
        let compartment = Compartment { guards, ..Compartment::new(format!("R{vault}-A1").parse()?, stock) };
        let crews: Sides = sides.clone().map(FromIterator::from_iter);
        let (fast, obvious) = (Division::record(compartment, stock, crews), divide(&compartment, stock, &sides));
        prop_assert_eq!(fast.left, stock - obvious.iter().sum::<u32>());
        prop_assert_eq!((0..6).map(|seat| fast.taken_by(seat)).collect::<Vec<_>>(), obvious);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn whole_turns_bring_what_the_obvious_division_gives(game in game()) {
        for (turn, orders) in game.turns().iter().enumerate() {
            let mut hauls = vec![Loot::default(); game.seats()];
            for compartment in game.board().compartments() {
                let id = compartment.id;
                let side = |orders: &super::Orders| Robot::ALL.into_iter().filter(|&robot| orders.target(robot) == Some(id)).collect();
                let taken = divide(compartment, game.state_after(turn).stock(id), &orders.iter().map(side).collect::<Vec<_>>());
                for (haul, units) in hauls.iter_mut().zip(taken) {
                    haul[id.resource()] += units;
                }
            }
            prop_assert_eq!(game.hauls(turn), hauls);
        }
    }
}
