//! A suggestion for a person, with the facts behind it.

use super::value::{Aim, Valuer};
use crate::raid::{Game, Level, Orders, Resource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tip {
    pub(crate) orders: Orders,
    /// Of the resources that the orders go for, the one most likely to cap the agent's sets.
    pub(crate) bottleneck: Option<Resource>,
}

/// What the strongest agent would do in `seat`.
pub(crate) fn tip(game: &Game, seat: usize, seed: u64) -> Option<Tip> {
    let orders = super::orders(game, seat, Level::Hard, seed)?;
    let valuer = Valuer::new(game, Aim::SetsAtTheEnd);
    let sought = orders.placements().filter(|(robot, _)| robot.is_cargo()).map(|(_, id)| id.resource());
    let bottleneck = sought.min_by(|&a, &b| valuer.outlook(seat, a).total_cmp(&valuer.outlook(seat, b)));
    Some(Tip { orders, bottleneck })
}
