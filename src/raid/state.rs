//! The table between two turns, and how a turn changes it.

use super::division::{Sides, Step, divide};
use super::{Board, CompartmentId, Loot, MAX_SEATS, Orders, Robot};

/// The stocks and holdings between two turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    stocks: [u16; CompartmentId::COUNT],
    holdings: [Loot; MAX_SEATS],
    seats: usize,
}

impl State {
    pub(super) fn start(board: &Board, seats: usize) -> Self {
        let mut stocks = [0; CompartmentId::COUNT];
        for compartment in board.compartments() {
            stocks[compartment.id.index()] = compartment.stock as u16;
        }
        Self { stocks, holdings: Default::default(), seats }
    }

    /// The units in a compartment; 0 if the board does not have it.
    #[inline]
    pub fn stock(&self, id: CompartmentId) -> u32 {
        self.stocks[id.index()].into()
    }

    /// What each agent holds, in seat order.
    pub fn holdings(&self) -> &[Loot] {
        &self.holdings[..self.seats]
    }

    /// The state after one more turn on `board`, with the orders in seat order. It allocates
    /// nothing, which makes it the way to try out orders. Unlike [`Game::play`](super::Game::play) it
    /// checks nothing: a robot sent off the board stays at home, and so does a seat without orders.
    #[must_use]
    pub fn after(&self, board: &Board, orders: &[Orders]) -> Self {
        let (sides, mut next) = (sides_by_compartment(&orders[..orders.len().min(self.seats)]), self.clone());
        for compartment in board.compartments() {
            let (id, resource) = (compartment.id, compartment.id.resource());
            let left = divide(compartment, self.stock(id), &sides[id.index()], |step| {
                if let Step::Took(take) = step {
                    next.holdings[take.seat][resource] += take.taken;
                }
            });
            if !compartment.refills {
                next.stocks[id.index()] = left as u16;
            }
        }
        next
    }
}

/// The sides that `orders` put in each compartment, by the index of its id.
#[inline]
pub(crate) fn sides_by_compartment(orders: &[Orders]) -> [Sides; CompartmentId::COUNT] {
    let mut sides = [Sides::default(); CompartmentId::COUNT];
    for (seat, orders) in orders.iter().take(MAX_SEATS).enumerate() {
        for robot in Robot::ALL {
            if let Some(id) = orders.target(robot) {
                let side = &mut sides[id.index()][seat];
                *side = side.with(robot);
            }
        }
    }
    sides
}
