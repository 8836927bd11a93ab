//! What the saves of both games share: the format number and the name of the game.

use serde::Serialize;

use super::json::{self, Json};
use super::nim::{self, NimFields};
use super::node::{Field, Node, Read};
use super::raid::{self, RaidFields};
use crate::store::{Fault, Save};

const FORMAT: u64 = 1;

/// Doubts about a save that do not keep it from opening.
#[derive(Default)]
pub(super) struct Warnings(Vec<String>);

impl Warnings {
    pub(super) fn add(&mut self, warning: String) {
        self.0.push(warning);
    }

    /// Reads a field that a game can do without. Damage to it costs only the field.
    pub(super) fn extra<'a, T>(&mut self, field: Field<Json<'a>>, read: impl FnOnce(Json<'a>) -> Read<T>) -> Option<T> {
        field.optional(read).unwrap_or_else(|fault| {
            self.add(format!("{fault}; that field is ignored"));
            None
        })
    }
}

/// The save in `document`, and any warnings about it.
pub(crate) fn save_from_json(document: &str) -> Result<(Save, Vec<String>), Fault> {
    let root = Json::parse(document)?;
    let [format, game] = root.fields(["format", "game"])?;
    match format.required(Json::number)? {
        FORMAT => {}
        0 => return Err(format.fault("there is no format 0")),
        newer => return Err(format.fault(format!("this save was made by a newer version of spoils: it has format {newer}, and this version reads format {FORMAT}"))),
    }
    let mut warnings = Warnings::default();
    let save = match game.required(Json::string)?.to_lowercase().as_str() {
        "raid" => Save::Raid(raid::read(root, &mut warnings)?),
        "nim" => Save::Nim(nim::read(root, &mut warnings)?),
        _ => return Err(game.node()?.mismatch("the game \"raid\" or \"nim\"")),
    };
    Ok((save, warnings.0))
}

pub(crate) fn save_to_json(save: &Save) -> Result<String, serde_json::Error> {
    #[derive(Serialize)]
    struct Envelope<T> {
        format: u64,
        game: &'static str,
        #[serde(flatten)]
        fields: T,
    }
    let (format, game) = (FORMAT, save.game_key());
    match save {
        Save::Nim(save) => json::document(&Envelope { format, game, fields: NimFields::of(save) }),
        Save::Raid(save) => json::document(&Envelope { format, game, fields: RaidFields::of(save) }),
    }
}
