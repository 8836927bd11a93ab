//! What the saves of both games share: the format number and the name of the game.

use serde::Serialize;

use super::json::{self, Json};
use super::nim::{self, NimFields};
use super::node::Node;
use super::raid::{self, RaidFields};
use super::warnings::Warnings;
use crate::games::GameKind;
use crate::store::error::Fault;
use crate::store::save::Save;
use crate::text;

const FORMAT: u64 = 1;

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
    let save = match GameKind::with_key(&game.required(Json::string)?) {
        Some(GameKind::Raid) => Save::Raid(raid::read(root, &mut warnings)?),
        Some(GameKind::Nim) => Save::Nim(nim::read(root, &mut warnings)?),
        None => {
            let known = text::choices(GameKind::ALL.iter().map(|game| text::quoted(game.key())));
            return Err(game.node()?.mismatch(&format!("the game {known}")));
        }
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
    let (format, game) = (FORMAT, save.kind().key());
    match save {
        Save::Nim(save) => json::document(&Envelope { format, game, fields: NimFields::of(save) }),
        Save::Raid(save) => json::document(&Envelope { format, game, fields: RaidFields::of(save) }),
    }
}
