//! What a turn takes out of a vault, in several samples side by side.

use crate::raid::{Compartment, Crew, MAX_SEATS, Resource, Robot};

/// How many samples are worked on at once.
pub(super) const LANES: usize = 16;

/// What each seat takes of one resource, and then how far each of its [`remains`] falls.
pub(super) type Takings<const N: usize = LANES> = [[i16; N]; MAX_SEATS + 3];

/// The rows of a [`Takings`] after the seats'.
pub(super) const UNITS: usize = MAX_SEATS;
pub(super) const GUARDED: usize = MAX_SEATS + 1;
pub(super) const HANDY: usize = MAX_SEATS + 2;

/// Three measures of `stock` in `compartment` that add up over a vault: the units, the units times
/// their guards, and the units that one robot could lift.
#[inline]
pub(super) fn remains(compartment: &Compartment, stock: u32) -> [u32; 3] {
    [stock, stock * compartment.guards, stock.min(best_load(compartment.id.resource()))]
}

/// What the robot that is made for `resource` can carry of it.
#[inline]
pub(super) fn best_load(resource: Resource) -> u32 {
    Robot::ALL[resource as usize].capacity(resource)
}

/// Whether the agents can be expected to get past a compartment's guards.
#[inline]
pub(super) fn is_within_reach(compartment: &Compartment, seats: usize) -> bool {
    compartment.guards <= Crew::FULL_STRENGTH + 2 * (seats as u32 - 1)
}
