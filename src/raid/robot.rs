//! The eight robots, and groups of them.

use std::fmt;
use std::str::FromStr;

use super::Resource;

/// One of the eight robots that every agent owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Robot {
    /// Cargo, best with thorium.
    Thor1,
    /// Cargo, best with microchips.
    Mic2,
    /// Cargo, best with helium-3.
    Hex3,
    /// Cargo, best with chemicals.
    Chem4,
    /// Cargo, best with graphene.
    Graf5,
    /// Combat, strength 1.
    Mk1,
    /// Combat, strength 2.
    St2,
    /// Combat, strength 3.
    Kd3,
}

const NAMES: [&str; 8] = ["THOR1", "MIC2", "HEX3", "CHEM4", "GRAF5", "MK1", "ST2", "KD3"];
const STRENGTHS: [u8; 8] = [0, 0, 0, 0, 0, 1, 2, 3];

/// A row for each resource, a column for each robot.
const CAPACITIES: [[u8; 8]; 5] = [
    [4, 3, 2, 1, 1, 0, 0, 0],
    [6, 24, 12, 6, 6, 0, 0, 0],
    [3, 4, 7, 3, 3, 0, 0, 0],
    [1, 1, 1, 6, 2, 0, 0, 0],
    [2, 2, 4, 8, 32, 0, 0, 0],
];

impl Robot {
    /// Every robot, in the order of their keys.
    pub const ALL: [Self; 8] =
        [Self::Thor1, Self::Mic2, Self::Hex3, Self::Chem4, Self::Graf5, Self::Mk1, Self::St2, Self::Kd3];

    /// How much of `resource` it can carry; 0 for a combat robot.
    #[inline]
    pub fn capacity(self, resource: Resource) -> u32 {
        CAPACITIES[resource as usize][self as usize].into()
    }

    /// What it adds to its side's strength; 0 for a cargo robot.
    pub fn strength(self) -> u32 {
        STRENGTHS[self as usize].into()
    }

    /// Its name in files and reports.
    pub(crate) fn key(self) -> &'static str {
        NAMES[self as usize]
    }

    pub(crate) fn is_cargo(self) -> bool {
        self.strength() == 0
    }

    /// The digit that stands for it on the keyboard and on its token.
    pub(crate) fn digit(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn with_digit(digit: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|robot| robot.digit() == digit)
    }
}

impl fmt::Display for Robot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.key())
    }
}

/// Text that names no robot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownRobot(pub(crate) String);

impl FromStr for Robot {
    type Err = UnknownRobot;

    fn from_str(name: &str) -> Result<Self, UnknownRobot> {
        let found = NAMES.iter().position(|it| it.eq_ignore_ascii_case(name.trim()));
        found.map(|index| Self::ALL[index]).ok_or_else(|| UnknownRobot(name.to_owned()))
    }
}

/// Some of one agent's robots, a bit for each. In a compartment they make a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Crew(u8);

/// The sum of `values` for every possible crew, so that a side's totals cost one look-up.
const fn totals(values: [u8; 8]) -> [u8; 256] {
    let mut totals = [0; 256];
    let mut crew: usize = 1;
    while crew < totals.len() {
        totals[crew] = totals[crew & (crew - 1)] + values[crew.trailing_zeros() as usize];
        crew += 1;
    }
    totals
}

static CREW_STRENGTHS: [u8; 256] = totals(STRENGTHS);
static CREW_CARRIERS: [u8; 256] = totals([1, 1, 1, 1, 1, 0, 0, 0]);
static CREW_CAPACITIES: [[u8; 256]; 5] =
    [totals(CAPACITIES[0]), totals(CAPACITIES[1]), totals(CAPACITIES[2]), totals(CAPACITIES[3]), totals(CAPACITIES[4])];

impl Crew {
    /// How many different crews there are.
    pub(crate) const COUNT: usize = 256;

    pub(crate) const ALL: Self = Self(u8::MAX);

    /// The escorts worth trying beside a cargo robot, of strength 3, 3, 5 and 6.
    pub(crate) const ESCORTS: [Self; 4] = [Self(0b1000_0000), Self(0b0110_0000), Self(0b1100_0000), Self(0b1110_0000)];

    /// The strength of all three combat robots.
    pub(crate) const FULL_STRENGTH: u32 = Self::ALL.strength();

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The robots for which `is_member` holds.
    #[inline]
    pub(crate) fn of(is_member: impl Fn(Robot) -> bool) -> Self {
        Self(Robot::ALL.iter().fold(0, |crew, &robot| crew | u8::from(is_member(robot)) << robot as u8))
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Robot> {
        Robot::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    #[inline]
    pub(crate) fn with(self, robot: Robot) -> Self {
        Self(self.0 | 1 << robot as u8)
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn robots(self) -> impl Iterator<Item = Robot> {
        Robot::ALL.into_iter().filter(move |&robot| self.with(robot) == self)
    }

    #[inline]
    pub(crate) const fn strength(self) -> u32 {
        CREW_STRENGTHS[self.index()] as u32
    }

    /// The number of cargo robots.
    #[inline]
    pub(crate) const fn carriers(self) -> u32 {
        CREW_CARRIERS[self.index()] as u32
    }

    #[inline]
    pub(crate) fn capacity(self, resource: Resource) -> u32 {
        CREW_CAPACITIES[resource as usize][self.index()].into()
    }
}

impl FromIterator<Robot> for Crew {
    fn from_iter<I: IntoIterator<Item = Robot>>(robots: I) -> Self {
        robots.into_iter().fold(Self::default(), Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capacities_are_those_of_the_rules() {
        let row = |robot: Robot| Resource::ALL.map(|resource| robot.capacity(resource));
        assert_eq!(row(Robot::Thor1), [4, 6, 3, 1, 2]);
        assert_eq!(row(Robot::Mic2), [3, 24, 4, 1, 2]);
        assert_eq!(row(Robot::Hex3), [2, 12, 7, 1, 4]);
        assert_eq!(row(Robot::Chem4), [1, 6, 3, 6, 8]);
        assert_eq!(row(Robot::Graf5), [1, 6, 3, 2, 32]);
        assert_eq!(row(Robot::Kd3), [0; 5]);
    }

    #[test]
    fn a_crew_adds_up_its_robots() {
        let crew = Crew::from_iter([Robot::Thor1, Robot::Mic2, Robot::Mk1, Robot::Kd3]);
        assert_eq!((crew.strength(), crew.carriers()), (4, 2));
        assert_eq!(crew.capacity(Resource::Microchips), 30);
    }
}
