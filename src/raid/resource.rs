//! The five resources, and amounts of them.

use std::ops::{Index, IndexMut};

/// What a vault holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Resource {
    /// In vault R1.
    Thorium,
    /// In vault R2.
    Microchips,
    /// In vault R3.
    Helium,
    /// In vault R4.
    Chemicals,
    /// In vault R5.
    Graphene,
}

impl Resource {
    /// Every resource, in the order of the vaults.
    pub const ALL: [Self; 5] = [Self::Thorium, Self::Microchips, Self::Helium, Self::Chemicals, Self::Graphene];

    /// The name in files and reports.
    pub(crate) fn key(self) -> &'static str {
        ["thorium", "microchips", "helium", "chemicals", "graphene"][self as usize]
    }

    /// The number of its vault, from 1.
    pub(crate) fn vault(self) -> usize {
        self as usize + 1
    }
}

/// An amount of each resource: a haul, an agent's holdings or the recipe of a set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Loot([u32; 5]);

impl Loot {
    /// Amounts in the order of [`Resource::ALL`].
    pub const fn new(amounts: [u32; 5]) -> Self {
        Self(amounts)
    }

    /// What has been gained since holding `earlier`.
    pub(crate) fn since(self, earlier: Self) -> Self {
        Self(Resource::ALL.map(|resource| self[resource].saturating_sub(earlier[resource])))
    }

    /// Each resource with its amount.
    pub fn iter(&self) -> impl Iterator<Item = (Resource, u32)> + use<> {
        Resource::ALL.into_iter().zip(self.0)
    }
}

impl Index<Resource> for Loot {
    type Output = u32;

    #[inline]
    fn index(&self, resource: Resource) -> &u32 {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Loot {
    #[inline]
    fn index_mut(&mut self, resource: Resource) -> &mut u32 {
        &mut self.0[resource as usize]
    }
}
