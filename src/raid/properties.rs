//! What holds in every game, on every board.

use proptest::prelude::*;

use super::arbitrary::{game, seeded};
use super::*;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn units_are_conserved(game in game()) {
        for turn in 0..game.turns().len() {
            let (before, after) = (game.state_after(turn), game.state_after(turn + 1));
            let divisions = game.divisions(turn);
            for compartment in game.board().compartments() {
                let id = compartment.id;
                let division = divisions.iter().find(|it| it.id() == id);
                let taken: u32 = (0..game.seats()).filter_map(|seat| Some(division?.taken_by(seat))).sum();
                let left = division.map_or(before.stock(id), |it| it.left);
                prop_assert_eq!(taken + left, before.stock(id));
                prop_assert_eq!(after.stock(id), if compartment.refills { compartment.stock } else { left });
            }
        }
    }

    #[test]
    fn nobody_exceeds_capacity(game in game()) {
        for (turn, orders) in game.turns().iter().enumerate() {
            for division in game.divisions(turn) {
                for (seat, orders) in orders.iter().enumerate() {
                    let here = orders.placements().filter(|&(_, id)| id == division.id());
                    let capacity: u32 = here.map(|(robot, id)| robot.capacity(id.resource())).sum();
                    prop_assert!(division.taken_by(seat) <= capacity);
                }
            }
        }
    }

    #[test]
    fn seat_order_changes_nothing(game in game(), order in Just([0, 1, 2, 3, 4, 5]).prop_shuffle()) {
        let order: Vec<usize> = order.into_iter().filter(|&seat| seat < game.seats()).collect();
        let mut shuffled = Game::new(game.board().clone(), game.seats()).unwrap();
        for turn in game.turns() {
            shuffled.play(&order.iter().map(|&seat| turn[seat]).collect::<Vec<_>>()).unwrap();
        }
        for (new, &old) in order.iter().enumerate() {
            prop_assert_eq!(shuffled.state().holdings()[new], game.state().holdings()[old]);
            prop_assert_eq!(shuffled.standings()[new], game.standings()[old]);
        }
    }

    #[test]
    fn the_steps_add_up_to_the_hauls(game in game()) {
        for turn in 0..game.turns().len() {
            let mut hauls = vec![Loot::default(); game.seats()];
            for division in game.divisions(turn) {
                let mut stock = division.stock;
                for tier in &division.tiers {
                    prop_assert_eq!(tier.stock, stock);
                    for take in &tier.takes {
                        hauls[take.seat][division.resource()] += take.taken;
                        stock -= take.taken;
                    }
                    prop_assert_eq!(tier.passed_down(), stock);
                }
                prop_assert!(division.tiers.is_sorted_by(|a, b| a.strength > b.strength));
            }
            prop_assert_eq!(hauls, game.hauls(turn));
        }
    }

    #[test]
    fn every_empty_handed_visitor_has_a_true_reason(game in game()) {
        for division in (0..game.turns().len()).flat_map(|turn| game.divisions(turn)) {
            for (seat, crew) in division.visitors() {
                let stronger = division.visitors().filter(|(_, other)| other.strength() > crew.strength());
                let taken_above: u32 = stronger.map(|(other, _)| division.taken_by(other)).sum();
                let is_true = match division.setback(seat) {
                    None => division.taken_by(seat) > 0,
                    Some(Setback::NoCargo) => crew.robots().all(|robot| !robot.is_cargo()),
                    Some(Setback::GuardsHeld) => division.strength < division.compartment.guards,
                    Some(Setback::Empty) => division.stock == 0,
                    Some(Setback::NothingLeft) => taken_above == division.stock,
                    Some(Setback::ShareOfZero { stock, carriers }) => stock < carriers && stock + taken_above == division.stock,
                };
                prop_assert!(is_true);
            }
        }
    }
}
