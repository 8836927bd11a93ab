//! What the saves of both games share: the format number and the name of the game.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::json::{self, Json, UnknownFields};
use super::nim::{self, NimFields};
use super::node::Node;
use super::raid::{self, RaidFields};
use super::unknown;
use super::warnings::Warnings;
use crate::games::GameKind;
use crate::language::tr;
use crate::store::error::Fault;
use crate::store::save::Save;
use crate::text;

const FIRST_FORMAT: u64 = 1;
const LATEST_FORMAT: u64 = nim::FORMAT_WITH_RULES;

/// What belongs to a game's file, and so not to a rematch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Heading {
    /// As it was typed. It is not safe to print.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<String>,
    /// The fingerprint of the file that this game went on from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) copy_of: Option<String>,
}

/// What the text of a save holds.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Contents {
    pub(crate) save: Save,
    /// What is damaged or does not add up.
    pub(crate) warnings: Vec<String>,
    /// What looks like a slip, in a file that is whole.
    pub(crate) note: Option<String>,
    pub(crate) heading: Heading,
    /// Where the values of unknown keys start, in order.
    pub(crate) unknown: Vec<usize>,
}

pub(crate) fn save_from_json(document: &str) -> Result<Contents, Fault> {
    let unknown = UnknownFields::default();
    let root = Json::parse(document, &unknown)?;
    let [format, game, copy_of, title] = root.fields(["format", "game", "copy_of", "title"])?;
    let heading =
        Heading { title: title.value.and_then(Json::as_string), copy_of: copy_of.value.and_then(Json::as_string) };
    // A title that is no text is someone else's field, and is kept as such.
    let shared = [format.value, game.value, copy_of.value, title.value.filter(|_| heading.title.is_some())];
    // The game's own reader has yet to say which of the other keys it knows.
    unknown.take();
    let format = match format.required(Json::number)? {
        known @ FIRST_FORMAT..=LATEST_FORMAT => known,
        0 => return Err(format.fault(tr!("there is no format 0"))),
        newer => return Err(format.fault(tr!("this save was made by a newer version of spoils: it has format {newer}, and this version reads up to format {most}", newer, most = LATEST_FORMAT))),
    };
    let mut warnings = Warnings::default();
    let save = match GameKind::with_key(&game.required(Json::string)?) {
        Some(GameKind::Raid) => Save::Raid(raid::read(root, &mut warnings)?),
        Some(GameKind::Nim) => Save::Nim(nim::read(root, format, &mut warnings)?),
        None => {
            let known = text::choices(GameKind::ALL.iter().map(|game| text::quoted(game.key())));
            return Err(game.node()?.mismatch(&tr!("the game {known}", known)));
        }
    };
    let mut unknown = unknown.take();
    unknown.retain(|&start| !shared.iter().flatten().any(|value| value.span().start == start));
    unknown.sort_unstable();
    let board = if unknown.is_empty() { None } else { root.fields(["board"])?[0].value };
    let note = board
        .filter(|_| save.kind() == GameKind::Raid)
        .and_then(|board| unknown::note_on_board(document, board, &unknown));
    Ok(Contents { save, warnings: warnings.0, note, heading, unknown })
}

/// `earlier` is the game's last text, if that has unknown fields to keep.
pub(crate) fn save_to_json(save: &Save, heading: &Heading, earlier: Option<&str>) -> Result<String, Fault> {
    #[derive(Serialize)]
    struct Envelope<'a, T> {
        format: u64,
        game: &'static str,
        #[serde(flatten)]
        heading: &'a Heading,
        #[serde(flatten)]
        fields: T,
    }
    // A save is written in the lowest format that holds its game.
    let (format, game) = (FIRST_FORMAT, save.kind().key());
    let text = match save {
        Save::Nim(save) => {
            let fields = NimFields::of(save);
            json::document(&Envelope {
                format: fields.rules.map_or(format, |_| nim::FORMAT_WITH_RULES),
                game,
                heading,
                fields,
            })
        }
        Save::Raid(save) => json::document(&Envelope { format, game, heading, fields: RaidFields::of(save) }),
    };
    let text = text.map_err(Fault::new)?;
    match earlier {
        Some(earlier) => unknown::carried_over(earlier, &save_from_json(earlier)?.unknown, &text),
        None => Ok(text),
    }
}

/// What one quick pass over a save tells, without playing it.
#[derive(Default)]
pub(crate) struct Skimmed {
    /// False also where only playing the game can tell.
    pub(crate) is_surely_over: bool,
    pub(crate) copy_of: Option<String>,
    pub(crate) series: Option<SkimmedSeries>,
}

#[derive(Deserialize)]
pub(crate) struct SkimmedSeries {
    pub(crate) id: u64,
    pub(crate) game: u32,
    #[serde(default)]
    pub(crate) corrections: Vec<IgnoredAny>,
    pub(crate) first_to: Option<u32>,
}

pub(crate) fn skim(document: &str) -> Skimmed {
    #[derive(Deserialize)]
    struct Outline {
        board: Option<Length>,
        #[serde(default)]
        turns: Vec<IgnoredAny>,
        copy_of: Option<String>,
        r#match: Option<SkimmedSeries>,
    }
    #[derive(Deserialize)]
    struct Length {
        turns: Option<usize>,
    }
    serde_json::from_str(document).map_or(Skimmed::default(), |Outline { board, turns, copy_of, r#match }| Skimmed {
        series: r#match,
        is_surely_over: board.and_then(|board| board.turns) == Some(turns.len()),
        copy_of,
    })
}
