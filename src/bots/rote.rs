//! An agent that does not think. A board on which it does well asks nothing of its players.

use crate::raid::{Game, Orders, Resource, Robot};

/// Robot N goes to the fullest compartment of vault N. The combat robots have no vault, and stay at home.
pub(super) fn orders(game: &Game) -> Orders {
    let placements = Robot::ALL.into_iter().zip(Resource::ALL.map(|resource| game.fullest(resource)));
    placements.fold(Orders::default(), |orders, (robot, id)| orders.with(robot, id))
}
