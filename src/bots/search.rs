//! Finds good orders by changing a few robots at a time.

use rand::seq::{IndexedRandom, SliceRandom};

use super::forecast::Forecast;
use crate::chance::Chance;
use crate::raid::{CompartmentId, Crew, Game, Orders, Robot};

const MOST_SWEEPS: usize = 6;
/// Smaller gains than this are rounding.
pub(super) const LEAST_GAIN: f32 = 1e-6;

/// The compartments that have anything in them.
pub(super) fn stocked(game: &Game) -> Vec<CompartmentId> {
    let ids = game.board().compartments().iter().map(|compartment| compartment.id);
    ids.filter(|&id| game.state().stock(id) > 0).collect()
}

/// Every robot to some stocked compartment.
pub(super) fn scatter(game: &Game, chance: &mut Chance) -> Orders {
    let targets = stocked(game);
    Robot::ALL.into_iter().fold(Orders::default(), |orders, robot| orders.with(robot, targets.choose(chance).copied()))
}

/// Any of `options`.
pub(super) fn pick(options: &[Orders], chance: &mut Chance) -> Orders {
    options.choose(chance).copied().unwrap_or_default()
}

/// The best orders so far, and their value.
struct Climb<'a, 'b> {
    forecast: &'a mut Forecast<'b>,
    orders: Orders,
    value: f32,
}

/// Improves `start` until no small change helps, and returns the orders with their value.
pub(super) fn improve(forecast: &mut Forecast, start: Orders, chance: &mut Chance) -> (Orders, f32) {
    let mut targets = stocked(forecast.game());
    let mut climb = Climb { value: forecast.value(start), orders: start, forecast };
    for _ in 0..MOST_SWEEPS {
        let before = climb.value;
        let mut robots = Robot::ALL;
        robots.shuffle(chance);
        targets.shuffle(chance);
        for robot in robots {
            climb.try_moving(Crew::default().with(robot), &targets);
        }
        // Strength counts only in whole steps and only beside cargo, so robots also move in company.
        if climb.value == before {
            for robot in robots {
                climb.try_with_company(robot, &targets);
            }
        }
        if climb.value == before {
            break;
        }
    }
    (climb.orders, climb.value)
}

impl Climb<'_, '_> {
    fn consider(&mut self, orders: Orders) {
        if orders != self.orders {
            let value = self.forecast.value(orders);
            if value > self.value + LEAST_GAIN {
                (self.orders, self.value) = (orders, value);
            }
        }
    }

    fn try_moving(&mut self, crew: Crew, targets: &[CompartmentId]) {
        for &target in targets {
            self.consider(self.orders.with_crew(crew, Some(target)));
        }
    }

    fn try_with_company(&mut self, robot: Robot, targets: &[CompartmentId]) {
        for other in Robot::ALL.into_iter().filter(|&other| other > robot) {
            self.consider(self.orders.with(robot, self.orders.target(other)).with(other, self.orders.target(robot)));
        }
        if !robot.is_cargo() {
            return;
        }
        let side = self.orders.crew(self.orders.target(robot));
        if side.len() > 1 && side.first() == Some(robot) {
            self.try_moving(side, targets);
        }
        // A robot is worth escorting where it stands, and in the vault that it is made for.
        let places: Vec<_> = targets
            .iter()
            .copied()
            .filter(|&id| id.resource() as usize == robot as usize || Some(id) == self.orders.target(robot))
            .collect();
        for escort in Crew::ESCORTS {
            self.try_moving(escort.with(robot), &places);
        }
    }
}
