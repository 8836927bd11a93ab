//! The board `shuffled`: a new one for every seed, made for the number of agents.
//!
//! Every vault has *springs*, which refill, and *stores*, which do not. The springs keep each seat in the game
//! to the last turn, and the stores make one turn unlike the next. Amounts are reckoned in sets.

mod floor;
mod twist;

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::iter::zip;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

pub(crate) use self::twist::Twist;
use super::{Board, Compartment, CompartmentId, Crew, Loot, Resource};
use crate::chance::{self, Chance};

pub(crate) const NAME: &str = "shuffled";

const TURNS: usize = 5;
/// What a set takes of a dear resource.
const DEAR: Loot = Loot::new([2, 7, 2, 2, 9]);

/// The sets that a vault's springs give in a turn, and that its stores hold: for each seat, and for the table.
const FLOW_PER_SEAT: f64 = 1.85;
const FLOW: f64 = 1.9;
const STORE_PER_SEAT: f64 = 4.3;
const STORE: f64 = 6.0;

/// Thorium and chemicals are slow to lift, so whoever falls behind in them is soon out. Their vaults hold more.
const ALLOWANCE: [f64; 5] = [1.08, 1.0, 1.0, 1.12, 1.0];
/// Without guards the stores are gone sooner.
const OPEN_FLOW: f64 = 1.2;
/// How the vaults differ in wealth.
const POOREST: f64 = 0.85;
const RICHEST: f64 = 1.2;
const SCARCITY: f64 = 0.7;
/// A hoard beside the other stores of its vault.
const HOARD: f64 = 1.8;

/// How often a vault's largest store has guards, and how many. One agent can pass them.
const GUARDED: f64 = 0.75;
const GUARDS: [u32; 5] = [2, 3, 3, 4, 5];

/// The board for so many `seats`, with the sentence that `describe` makes of its twist.
pub(crate) fn deal(seats: usize, seed: u64, describe: impl FnOnce(Twist) -> String) -> Board {
    // No agent's decision has this number. It leaves out the seats, so a board keeps its character as people join.
    let mut chance = chance::for_decision(seed, u64::MAX);
    let (twist, places) = (Twist::of(seed, &mut chance), floor::places(&mut chance));
    let mut dealer = Dealer { seats: seats as f64, twist, recipe: recipe(seats, twist, &mut chance), chance };
    let vaults = zip(Resource::ALL, places).flat_map(|(resource, places)| dealer.vault(resource, places));
    let compartments = vaults.collect();
    Board::unchecked(NAME, describe(twist), TURNS, dealer.recipe, compartments)
}

/// A larger recipe keeps the scores closer: fewer seats are out early, and more wins are shared. A full table needs that.
fn recipe(seats: usize, twist: Twist, chance: &mut Chance) -> Loot {
    let least = if seats < 5 { 3 } else { 4 };
    let mut recipe = Loot::new([1, least, 1, 1, least.max(chance.random_range(3..=4))]);
    if let Twist::Dear(resource) = twist {
        recipe[resource] = DEAR[resource];
    }
    recipe
}

struct Dealer {
    seats: f64,
    twist: Twist,
    recipe: Loot,
    chance: Chance,
}

impl Dealer {
    fn vault(&mut self, resource: Resource, mut places: Vec<CompartmentId>) -> Vec<Compartment> {
        places.truncate(self.size(resource));
        places.shuffle(&mut self.chance);
        let (springs, stores) = places.split_at(if places.len() < 5 { 1 } else { 2 });
        let flow = (FLOW_PER_SEAT * self.seats + FLOW) * if self.twist == Twist::Unguarded { OPEN_FLOW } else { 1.0 };
        let units = self.units_for_a_set(resource);
        let springs = self.fill(springs, units * flow);
        let mut stores = self.fill(stores, units * (STORE_PER_SEAT * self.seats + STORE));
        self.guard(resource, &mut stores);
        springs.into_iter().map(|it| Compartment { refills: true, ..it }).chain(stores).collect()
    }

    /// The compartments of a vault, if the floor has room for them.
    fn size(&mut self, resource: Resource) -> usize {
        match self.twist {
            Twist::Scattered => 6,
            Twist::Heaped => 2,
            Twist::Hoard(it) if it == resource => 3,
            Twist::Hoard(_) | Twist::Scarce(_) | Twist::Dear(_) | Twist::Fortress | Twist::Unguarded => {
                self.chance.random_range(2..=4)
            }
        }
    }

    /// The units that this vault has for each set of an average one.
    fn units_for_a_set(&mut self, resource: Resource) -> f64 {
        let wealth =
            if self.twist == Twist::Scarce(resource) { SCARCITY } else { self.chance.random_range(POOREST..RICHEST) };
        f64::from(self.recipe[resource]) * ALLOWANCE[resource as usize] * wealth
    }

    /// Spreads so many `units` unevenly over `places`. The fullest comes first.
    fn fill(&mut self, places: &[CompartmentId], units: f64) -> Vec<Compartment> {
        let parts: Vec<f64> = places.iter().map(|_| self.chance.random_range(1.0..2.0)).collect();
        let whole: f64 = parts.iter().sum();
        let compartment = |(&id, part): (_, f64)| Compartment::new(id, (units * part / whole).round().max(1.0) as u32);
        let mut compartments: Vec<_> = zip(places, parts).map(compartment).collect();
        compartments.sort_by_key(|it| Reverse(it.stock));
        compartments
    }

    fn guard(&mut self, resource: Resource, stores: &mut [Compartment]) {
        let guarded = match self.twist {
            Twist::Fortress => stores.len(),
            Twist::Unguarded => 0,
            Twist::Hoard(_) | Twist::Scarce(_) | Twist::Dear(_) | Twist::Scattered | Twist::Heaped => {
                self.chance.random_bool(GUARDED).into()
            }
        };
        for store in &mut stores[..guarded] {
            store.guards = GUARDS.choose(&mut self.chance).copied().unwrap_or_default();
        }
        if self.twist == Twist::Hoard(resource) {
            let all: u32 = stores.iter().map(|it| it.stock).sum();
            stores[0].stock = (f64::from(all) * HOARD) as u32;
            stores[0].guards = Crew::FULL_STRENGTH + self.chance.random_range(1..=2);
        }
    }
}
