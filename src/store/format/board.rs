//! A board, which has the same shape in its own file and inside a save.

use serde::{Deserialize, Deserializer, Serialize};
use serde_ignored::Path;

use super::any_case::keys_in_any_case;
use super::json;
use super::parts::{List, each};
use crate::language::tr;
use crate::raid::{Board, BoardError, Compartment, Loot, Resource};
use crate::store::error::Fault;
use crate::store::place::Step;
use crate::text;

const DEFAULT_TURNS: usize = 5;
const MOST_KEYS_NAMED: usize = 5;

#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct StoredBoard {
    fields: BoardFields,
    /// The first few different keys that no field has, each with the place of its table.
    #[serde(skip)]
    unknown: Vec<(String, Vec<Step>)>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
struct BoardFields {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    turns: Option<usize>,
    set: Option<LootFields>,
    compartments: List<CompartmentFields>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
struct CompartmentFields {
    id: String,
    stock: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    guards: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refills: Option<bool>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct LootFields {
    thorium: Option<u32>,
    microchips: Option<u32>,
    helium: Option<u32>,
    chemicals: Option<u32>,
    graphene: Option<u32>,
}

keys_in_any_case!(BoardFields, CompartmentFields, LootFields);

impl LootFields {
    pub(super) fn of(loot: Loot) -> Self {
        let [thorium, microchips, helium, chemicals, graphene] = Resource::ALL.map(|resource| Some(loot[resource]));
        Self { thorium, microchips, helium, chemicals, graphene }
    }

    pub(super) fn read(self, default: u32) -> Loot {
        let amounts = [self.thorium, self.microchips, self.helium, self.chemicals, self.graphene];
        Loot::new(amounts.map(|amount| amount.unwrap_or(default)))
    }
}

impl StoredBoard {
    pub(super) fn of(board: &Board) -> Self {
        let compartment = |it: &Compartment| CompartmentFields {
            id: it.id.key(),
            stock: it.stock,
            guards: (it.guards > 0).then_some(it.guards),
            refills: it.refills.then_some(true),
        };
        let fields = BoardFields {
            name: board.name().into(),
            description: (!board.description().is_empty()).then(|| board.description().into()),
            turns: Some(board.turns()),
            set: Some(LootFields::of(board.recipe())),
            compartments: board.compartments().iter().map(compartment).collect(),
        };
        Self { fields, unknown: Vec::new() }
    }

    pub(super) fn read(&self) -> Result<Board, Fault> {
        let BoardFields { name, description, turns, set, compartments } = &self.fields;
        let compartments = each(&compartments.0, |it| {
            let id = it.id.parse().map_err(|error| Fault::at("id", error))?;
            Ok(Compartment {
                id,
                stock: it.stock,
                guards: it.guards.unwrap_or(0),
                refills: it.refills.unwrap_or(false),
            })
        });
        let compartments = compartments.map_err(|fault| fault.within("compartments"))?;
        Board::new(name, turns.unwrap_or(DEFAULT_TURNS), set.unwrap_or_default().read(1), compartments.clone())
            .and_then(|board| board.described(description.as_deref().unwrap_or_default()))
            .map_err(|error| placed(error, &compartments))
    }

    /// In a board's own file, a misspelt `guards` must not open a vault.
    pub(super) fn refuse_unknown_keys(&self) -> Result<(), Fault> {
        let Some((key, table)) = self.unknown.first() else { return Ok(()) };
        let known = match table.last() {
            None => text::choices(["name", "description", "turns", "set", "compartments"]),
            Some(Step::Key(_)) => text::choices(Resource::ALL.map(Resource::key)),
            Some(Step::Item(_)) => text::choices(["id", "stock", "guards", "refills"]),
        };
        let cause = tr!("unknown key {key}; expected {known}", key = text::quoted(key), known);
        Err(Fault::at(key.as_str(), cause).within_all(table))
    }

    /// In a save they may be a person's own fields, but are probably slips that change the game.
    pub(super) fn note_on_unknown_keys(&self, save: &str) -> Option<String> {
        let (first, table) = self.unknown.first()?;
        let named = text::listed(self.unknown.iter().map(|(key, _)| text::quoted(key)));
        let count = self.unknown.len();
        let cause =
            tr!("the unknown key {named} has no effect" | "the unknown keys {named} have no effect" % count, named);
        let place = [&["board".into()], &table[..], &[first.as_str().into()]].concat();
        Some(Fault::at("board", cause).on_line(json::line_of(save, &place)).to_string())
    }
}

impl<'de> Deserialize<'de> for StoredBoard {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let mut unknown: Vec<(String, _)> = Vec::new();
        let fields = serde_ignored::deserialize(parser, |path| {
            if let Path::Map { parent, key } = path
                && unknown.len() < MOST_KEYS_NAMED
                && unknown.iter().all(|(seen, _)| *seen != key)
            {
                unknown.push((key, steps(parent)));
            }
        })?;
        Ok(Self { fields, unknown })
    }
}

fn steps(path: &Path) -> Vec<Step> {
    match path {
        Path::Root => Vec::new(),
        Path::Seq { parent, index } => [steps(parent), vec![Step::Item(*index)]].concat(),
        Path::Map { parent, key } => [steps(parent), vec![Step::Key(key.clone())]].concat(),
        Path::Some { parent } | Path::NewtypeStruct { parent } | Path::NewtypeVariant { parent } => steps(parent),
    }
}

/// `error`, at the value that caused it. `compartments` are in the order of the file.
fn placed(error: BoardError, compartments: &[Compartment]) -> Fault {
    let in_compartment = |key: &str, is_culprit: &dyn Fn(&Compartment) -> bool| {
        let index = compartments.iter().rposition(is_culprit).unwrap_or_default();
        Fault::at(key, &error).within(index).within("compartments")
    };
    match error {
        BoardError::Name => Fault::at("name", error),
        BoardError::Description => Fault::at("description", error),
        BoardError::Turns(_) => Fault::at("turns", error),
        BoardError::Recipe(resource, _) => Fault::at(resource.key(), error).within("set"),
        BoardError::Stock(id, stock) => in_compartment("stock", &|it| (it.id, it.stock) == (id, stock)),
        BoardError::Guards(id, guards) => in_compartment("guards", &|it| (it.id, it.guards) == (id, guards)),
        BoardError::Repeated(id) => in_compartment("id", &|it| it.id == id),
        BoardError::EmptyVault(_) => Fault::at("compartments", error),
    }
}
