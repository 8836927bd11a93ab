//! A beginner: it goes for what it lacks as if it had the vaults to itself.

use rand::seq::IndexedRandom;

use super::forecast::{Forecast, sample};
use super::search::{improve, scatter};
use super::value::{Aim, Valuer};
use crate::chance::Chance;
use crate::raid::{Game, Orders, Robot};

pub(super) fn orders(game: &Game, seat: usize, chance: &mut Chance) -> Orders {
    Beginner::new(game, seat).orders(chance)
}

/// Gives a beginner's orders for one seat, differently each time.
pub(super) struct Beginner<'a>(Forecast<'a>);

impl<'a> Beginner<'a> {
    pub(super) fn new(game: &'a Game, seat: usize) -> Self {
        let valuer = Valuer::new(game, seat, Aim::SetsNow);
        Self(Forecast::new(game, seat, &sample(game, seat, 1, |_| Orders::default()), move |it| valuer.sets(it)))
    }

    pub(super) fn orders(&mut self, chance: &mut Chance) -> Orders {
        let start = scatter(self.0.game(), chance);
        let (mut orders, value) = improve(&mut self.0, start, chance);
        // Combat robots that no guard calls for escort some cargo.
        let loads: Vec<_> = orders.placements().filter(|(robot, _)| robot.is_cargo()).map(|(_, id)| id).collect();
        for robot in Robot::ALL.into_iter().filter(|robot| !robot.is_cargo()) {
            let escorting = orders.with(robot, loads.choose(chance).copied());
            if self.0.value(escorting) >= value {
                orders = escorting;
            }
        }
        orders
    }
}
