//! A board: its compartments, its length in turns and its recipe for a set.

use super::{Compartment, CompartmentId, Loot, Resource};
use crate::unprintable::is_control;

pub(crate) const MAX_TURNS: usize = 20;
pub(crate) const MAX_STOCK: u32 = 9999;
pub(crate) const MAX_GUARDS: u32 = 18;
pub(crate) const MAX_RECIPE: u32 = 999;

/// A board within the limits of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    name: String,
    description: String,
    turns: usize,
    recipe: Loot,
    compartments: Vec<Compartment>,
}

/// Why a board cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The name is empty or holds a control character.
    Name,
    /// The description holds a control character other than white space.
    Description,
    /// The number of turns is out of range.
    Turns(usize),
    /// The recipe asks for none of a resource, or for too much.
    Recipe(Resource, u32),
    /// A compartment holds too much.
    Stock(CompartmentId, u32),
    /// A compartment has too many guards.
    Guards(CompartmentId, u32),
    /// Two compartments have the same id.
    Repeated(CompartmentId),
    /// A vault has no compartment.
    EmptyVault(Resource),
}

impl Board {
    /// Checks a board. `recipe` is what one complete set takes.
    ///
    /// # Errors
    /// If anything is outside the limits: 1 to 20 turns, a recipe of 1 to 999, stocks up
    /// to 9999, guards up to 18, and at least one compartment in every vault.
    pub fn new(name: &str, turns: usize, recipe: Loot, compartments: Vec<Compartment>) -> Result<Self, BoardError> {
        if name.trim().is_empty() || name.contains(is_control) {
            return Err(BoardError::Name);
        }
        if !(1..=MAX_TURNS).contains(&turns) {
            return Err(BoardError::Turns(turns));
        }
        if let Some((resource, amount)) = recipe.iter().find(|(_, amount)| !(1..=MAX_RECIPE).contains(amount)) {
            return Err(BoardError::Recipe(resource, amount));
        }
        check_compartments(&compartments)?;
        Ok(Self::unchecked(name, String::new(), turns, recipe, compartments))
    }

    /// For a board that is within the limits by the way it was made.
    pub(super) fn unchecked(
        name: &str,
        description: String,
        turns: usize,
        recipe: Loot,
        mut compartments: Vec<Compartment>,
    ) -> Self {
        compartments.sort_by_key(|compartment| compartment.id);
        Self { name: name.to_owned(), description, turns, recipe, compartments }
    }

    /// The same board under another name.
    pub(crate) fn named(&self, name: &str) -> Result<Self, BoardError> {
        Self::new(name, self.turns, self.recipe, self.compartments.clone())?.described(&self.description)
    }

    /// Adds a description, which is kept as one paragraph.
    pub(crate) fn described(self, description: &str) -> Result<Self, BoardError> {
        let description = description.split_whitespace().collect::<Vec<_>>().join(" ");
        if description.contains(is_control) {
            return Err(BoardError::Description);
        }
        Ok(Self { description, ..self })
    }

    /// The board's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn description(&self) -> &str {
        &self.description
    }

    /// The length of a game.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// What one complete set takes.
    pub fn recipe(&self) -> Loot {
        self.recipe
    }

    /// The compartments, in the order of their ids.
    pub fn compartments(&self) -> &[Compartment] {
        &self.compartments
    }

    /// The compartment with this id, if the board has it.
    pub fn compartment(&self, id: CompartmentId) -> Option<&Compartment> {
        self.compartments.iter().find(|compartment| compartment.id == id)
    }

    /// The compartments that hold `resource`.
    pub(crate) fn vault(&self, resource: Resource) -> impl Iterator<Item = &Compartment> + Clone {
        self.compartments.iter().filter(move |it| it.id.resource() == resource)
    }

    /// The complete sets in `held`.
    pub fn sets(&self, held: Loot) -> u32 {
        held.iter().map(|(resource, units)| self.worth(resource, units)).min().unwrap_or(0)
    }

    /// The sets that `units` of `resource` are enough for.
    pub(crate) fn worth(&self, resource: Resource, units: u32) -> u32 {
        units / self.recipe[resource]
    }

    /// The resources that keep `held` from one more set, and how much of each is missing.
    pub(crate) fn shortfall(&self, held: Loot) -> Vec<(Resource, u32)> {
        let next = self.sets(held) + 1;
        let missing = |(resource, amount)| (resource, (next * self.recipe[resource]).saturating_sub(amount));
        held.iter().map(missing).filter(|&(_, amount)| amount > 0).collect()
    }
}

fn check_compartments(compartments: &[Compartment]) -> Result<(), BoardError> {
    for (index, &Compartment { id, stock, guards, .. }) in compartments.iter().enumerate() {
        if stock > MAX_STOCK {
            return Err(BoardError::Stock(id, stock));
        }
        if guards > MAX_GUARDS {
            return Err(BoardError::Guards(id, guards));
        }
        if compartments[..index].iter().any(|other| other.id == id) {
            return Err(BoardError::Repeated(id));
        }
    }
    let is_missing = |&resource: &Resource| compartments.iter().all(|it| it.id.resource() != resource);
    match Resource::ALL.into_iter().find(is_missing) {
        Some(resource) => Err(BoardError::EmptyVault(resource)),
        None => Ok(()),
    }
}
