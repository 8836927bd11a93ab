//! A board: TOML in its own file, and the same shape in JSON inside a save.

use serde::Serialize;

use super::json::Pairs;
use super::node::{Field, Node, Read};
use crate::language::tr;
use crate::raid::{Board, BoardError, Compartment, CompartmentId, Loot, Resource};
use crate::store::error::Fault;

const DEFAULT_TURNS: usize = 5;

pub(crate) fn board_from_toml(document: &str) -> Result<Board, Fault> {
    super::toml::read(document, |table| read(table))
}

pub(crate) fn board_to_toml(board: &Board) -> Result<String, toml::ser::Error> {
    toml::to_string(&BoardFields::of(board))
}

pub(super) fn read<N: Node>(table: N) -> Read<Board> {
    let [name, description, turns, set, list] =
        table.fields(["name", "description", "turns", "set", "compartments"])?;
    let title = name.required(N::string)?;
    let length = turns.optional(N::number)?.unwrap_or(DEFAULT_TURNS);
    let recipe = set.optional(|set| read_loot(set, 1))?.unwrap_or(Loot::new([1; 5]));
    let about = description.optional(N::string)?.unwrap_or_default();
    let entries = read_compartments(list.node()?)?;
    let compartments = entries.iter().map(|entry| entry.compartment).collect();

    let board = Board::new(&title, length, recipe, compartments).and_then(|board| board.described(&about));
    board.map_err(|error| {
        let with_id = |id| entries.iter().filter(move |entry| entry.compartment.id == id);
        let culprit = match error {
            BoardError::Name => Some(name),
            BoardError::Description => Some(description),
            BoardError::Turns(_) => Some(turns),
            BoardError::Recipe(resource, _) => {
                set.node().and_then(loot_fields).ok().map(|fields| fields[resource as usize])
            }
            BoardError::Stock(id, stock) => with_id(id).find(|it| it.compartment.stock == stock).map(|it| it.stock),
            BoardError::Guards(id, guards) => {
                with_id(id).find(|it| it.compartment.guards == guards).map(|it| it.guards)
            }
            BoardError::Repeated(id) => with_id(id).nth(1).map(|it| it.id),
            BoardError::EmptyVault(_) => None,
        };
        culprit.unwrap_or(list).fault(error)
    })
}

/// A compartment, and where its values stand.
struct Entry<N> {
    compartment: Compartment,
    id: Field<N>,
    stock: Field<N>,
    guards: Field<N>,
}

fn read_compartments<N: Node>(list: N) -> Read<Vec<Entry<N>>> {
    let mut count = 0;
    list.each(tr!("compartment"), |table| {
        // One more than fits is let through, so that the repeated id gets named.
        count += 1;
        if count > CompartmentId::COUNT + 1 {
            return Err(table.fault(tr!("a board has at most {most} compartments", most = CompartmentId::COUNT)));
        }
        let [id, stock, guards, refills] = table.fields(["id", "stock", "guards", "refills"])?;
        let mut compartment = Compartment::new(id.node()?.parsed()?, stock.required(N::number)?);
        compartment.guards = guards.optional(N::number)?.unwrap_or(0);
        compartment.refills = refills.optional(N::flag)?.unwrap_or(false);
        Ok(Entry { compartment, id, stock, guards })
    })
}

fn loot_fields<N: Node>(table: N) -> Read<[Field<N>; 5]> {
    table.fields(Resource::ALL.map(Resource::key))
}

pub(super) fn read_loot<N: Node>(table: N, default: u32) -> Read<Loot> {
    let mut loot = Loot::default();
    for (resource, field) in Resource::ALL.into_iter().zip(loot_fields(table)?) {
        loot[resource] = field.optional(N::number)?.unwrap_or(default);
    }
    Ok(loot)
}

pub(super) fn loot_pairs(loot: Loot) -> Pairs<u32> {
    loot.iter().map(|(resource, amount)| (resource.key(), amount)).collect()
}

#[derive(Serialize)]
pub(super) struct BoardFields<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    description: &'a str,
    turns: usize,
    set: Pairs<u32>,
    compartments: Vec<CompartmentFields>,
}

#[derive(Serialize)]
struct CompartmentFields {
    id: String,
    stock: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    guards: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    refills: bool,
}

impl<'a> BoardFields<'a> {
    pub(super) fn of(board: &'a Board) -> Self {
        let fields = |it: &Compartment| CompartmentFields {
            id: it.id.key(),
            stock: it.stock,
            guards: (it.guards > 0).then_some(it.guards),
            refills: it.refills,
        };
        Self {
            name: board.name(),
            description: board.description(),
            turns: board.turns(),
            set: loot_pairs(board.recipe()),
            compartments: board.compartments().iter().map(fields).collect(),
        }
    }
}
