//! The five resources, and amounts of them.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::language::tr;
use crate::text;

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

    /// The name for a narrow column.
    pub(crate) fn short_name(self) -> &'static str {
        match self {
            Self::Thorium => tr!("Th"),
            Self::Microchips => tr!("chips"),
            Self::Helium => tr!("He"),
            Self::Chemicals => tr!("chem"),
            Self::Graphene => tr!("Gr"),
        }
    }

    /// "4 thorium", "1 microchip".
    pub(crate) fn amount(self, units: u32) -> String {
        match self {
            Self::Thorium => tr!("{n} thorium" | "{n} thorium" % units),
            Self::Microchips => tr!("{n} microchip" | "{n} microchips" % units),
            Self::Helium => tr!("{n} helium-3" | "{n} helium-3" % units),
            Self::Chemicals => tr!("{n} chemical" | "{n} chemicals" % units),
            Self::Graphene => tr!("{n} graphene" | "{n} graphene" % units),
        }
    }

    /// "4 Th".
    pub(crate) fn short_amount(self, units: u32) -> String {
        format!("{units} {}", self.short_name())
    }

    /// "Helium-3".
    pub(crate) fn title(self) -> String {
        text::capitalised(&self.to_string())
    }

    /// "R3 Helium-3".
    pub(crate) fn vault_title(self) -> String {
        format!("R{} {}", self.vault(), self.title())
    }

    /// The number of its vault, from 1.
    pub(crate) fn vault(self) -> usize {
        self as usize + 1
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Thorium => tr!("thorium"),
            Self::Microchips => tr!("microchips"),
            Self::Helium => tr!("helium-3"),
            Self::Chemicals => tr!("chemicals"),
            Self::Graphene => tr!("graphene"),
        })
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
