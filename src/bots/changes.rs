//! Random changes to orders, of the kinds that often help.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::search::{pick, stocked};
use crate::chance::Chance;
use crate::raid::{CompartmentId, Crew, Game, Orders, Robot};

pub(super) struct Changes {
    stocked: Vec<CompartmentId>,
}

impl Changes {
    pub(super) fn new(game: &Game) -> Self {
        Self { stocked: stocked(game) }
    }

    /// `orders` with one change, which may be borrowed from any of `models`.
    pub(super) fn any(&self, orders: Orders, models: &[Orders], chance: &mut Chance) -> Orders {
        let (cargo, combat) = (Robot::ALL[chance.random_range(0..5)], Robot::ALL[chance.random_range(5..8)]);
        let anywhere = self.stocked.choose(chance).copied();
        let swapped = |one, other| orders.with(one, orders.target(other)).with(other, orders.target(one));
        let some = |mask: u8| Crew::of(|robot| mask >> robot as u8 & 1 == 1);
        let some_combat = |mask: u8| some(mask & 0b1110_0000);
        match chance.random_range(0..16) {
            0..2 => orders.with(cargo, anywhere),
            2 => orders.with(cargo, self.in_vault(cargo as usize, chance)),
            3 => orders.with(cargo, orders.target(Robot::ALL[chance.random_range(0..8)])),
            4..6 => orders.with(combat, orders.target(cargo)),
            6 => orders.with(combat, anywhere),
            7 => swapped(cargo, Robot::ALL[chance.random_range(0..5)]),
            8 => swapped(combat, Robot::ALL[chance.random_range(5..8)]),
            9 => orders.with_crew(some_combat(chance.random()), orders.target(cargo)),
            10 => orders.with_crew(some_combat(chance.random()).with(cargo), self.in_vault(cargo as usize, chance)),
            11 => orders.with_crew(some(chance.random::<u8>() | chance.random::<u8>()).with(cargo), anywhere),
            12 => {
                let here = orders.target(cargo);
                orders.with_crew(orders.crew(here), here.and_then(|id| self.in_vault(id.resource() as usize, chance)))
            }
            _ => {
                let model = pick(models, chance);
                orders.with_crew(model.crew(model.target(cargo)), model.target(cargo))
            }
        }
    }

    fn in_vault(&self, resource: usize, chance: &mut Chance) -> Option<CompartmentId> {
        let mut vaults = self.stocked.chunk_by(|a, b| a.resource() == b.resource());
        vaults.find(|it| it[0].resource() as usize == resource).unwrap_or(&self.stocked).choose(chance).copied()
    }
}
