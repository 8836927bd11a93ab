//! What sets one shuffled board apart from the next.

use rand::RngExt;

use crate::chance::Chance;
use crate::raid::Resource;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Twist {
    /// Most of its vault is in one compartment, whose guards take two agents.
    Hoard(Resource),
    /// Many small compartments.
    Scattered,
    /// It is enough for fewer sets than any other resource.
    Scarce(Resource),
    /// Every store has guards.
    Fortress,
    /// A set takes so much of it that its robot lifts fewer sets than any other.
    Dear(Resource),
    /// Two compartments in each vault.
    Heaped,
    Unguarded,
}

impl Twist {
    /// The kinds go round with the seed, so that a match meets them all before any comes back.
    pub(super) fn of(seed: u64, chance: &mut Chance) -> Self {
        let kinds = Self::kinds(Resource::ALL[chance.random_range(0..Resource::ALL.len())]);
        kinds[(seed % kinds.len() as u64) as usize]
    }

    /// Every twist, some more than once.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Resource::ALL.into_iter().flat_map(Self::kinds)
    }

    fn kinds(it: Resource) -> [Self; 7] {
        // A seat that falls behind in thorium or chemicals cannot lift enough to catch up.
        let quick = match it {
            Resource::Thorium | Resource::Microchips => Resource::Microchips,
            Resource::Helium => it,
            Resource::Chemicals | Resource::Graphene => Resource::Graphene,
        };
        [
            Self::Hoard(it),
            Self::Scattered,
            Self::Scarce(quick),
            Self::Fortress,
            Self::Dear(quick),
            Self::Heaped,
            Self::Unguarded,
        ]
    }
}
