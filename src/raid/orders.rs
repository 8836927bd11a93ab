//! One agent's orders for one turn.

use super::{CompartmentId, Crew, Robot};

/// Where each of an agent's robots goes. By default all stay at home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orders([Option<CompartmentId>; 8]);

impl Orders {
    /// Where `robot` goes; `None` is home.
    #[inline]
    pub fn target(&self, robot: Robot) -> Option<CompartmentId> {
        self.0[robot as usize]
    }

    /// These orders, with `robot` sent to `target` or called home.
    #[must_use]
    #[inline]
    pub fn with(mut self, robot: Robot, target: Option<CompartmentId>) -> Self {
        self.0[robot as usize] = target;
        self
    }

    #[inline]
    pub(crate) fn with_crew(self, crew: Crew, target: Option<CompartmentId>) -> Self {
        crew.robots().fold(self, |orders, robot| orders.with(robot, target))
    }

    /// The robots that leave home, with their targets.
    #[inline]
    pub fn placements(&self) -> impl Iterator<Item = (Robot, CompartmentId)> + use<> {
        let targets = Robot::ALL.into_iter().zip(self.0);
        targets.filter_map(|(robot, target)| Some((robot, target?)))
    }

    /// The robots that `other` sends somewhere else.
    pub(crate) fn changes_from(self, other: Self) -> impl Iterator<Item = Robot> {
        Crew::of(|robot| self.target(robot) != other.target(robot)).robots()
    }

    /// The robots sent to `target`, or those at home.
    #[inline]
    pub(crate) fn crew(&self, target: Option<CompartmentId>) -> Crew {
        Crew::of(|robot| self.target(robot) == target)
    }
}
