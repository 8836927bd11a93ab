//! The table between two turns, and how a turn changes it.

use super::division::{Sides, Step, divide};
use super::{Board, CompartmentId, Loot, MAX_SEATS, Orders};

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
    pub fn stock(&self, id: CompartmentId) -> u32 {
        self.stocks[id.index()].into()
    }

    /// What each agent holds, in seat order.
    pub fn holdings(&self) -> &[Loot] {
        &self.holdings[..self.seats]
    }

    /// Plays one turn, with the orders in seat order.
    pub(crate) fn advance(&mut self, board: &Board, orders: &[Orders]) {
        let sides = muster(orders);
        for compartment in board.compartments() {
            let id = compartment.id;
            let left = divide(compartment, self.stock(id), &sides[id.index()], |step| {
                if let Step::Took(take) = step {
                    self.holdings[take.seat][id.resource()] += take.taken;
                }
            });
            if !compartment.refills {
                self.stocks[id.index()] = left as u16;
            }
        }
    }
}

/// The sides that `orders` put in each compartment, by the index of its id.
pub(crate) fn muster(orders: &[Orders]) -> [Sides; CompartmentId::COUNT] {
    let mut sides = [Sides::default(); CompartmentId::COUNT];
    for (seat, orders) in orders.iter().enumerate() {
        for (robot, id) in orders.placements() {
            let side = &mut sides[id.index()][seat];
            *side = side.with(robot);
        }
    }
    sides
}
