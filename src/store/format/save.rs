//! What the saves of both games share: the format number and the name of the game.

use serde::{Deserialize, Serialize};

use super::any_case::keys_in_any_case;
use super::faults::mismatch;
use super::identity::IdentityFields;
use super::json;
use super::nim::NimFields;
use super::parts::Inline;
use super::raid::RaidFields;
use super::warnings::{Lenient, Warnings};
use crate::games::GameKind;
use crate::language::tr;
use crate::nim::Rules;
use crate::store::error::Fault;
use crate::store::identity::Identity;
use crate::store::save::Save;
use crate::text;

const CURRENT_FORMAT: u64 = 2;

/// What belongs to a game's file, and so not to a rematch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heading {
    pub(crate) identity: Option<Identity>,
    /// As it was typed. It is not safe to print.
    pub(crate) title: Option<String>,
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
}

pub(crate) fn save_from_json(document: &str) -> Result<Contents, Fault> {
    json::check(document)?;
    let with_line = |fault| json::with_line(document, fault);
    let mut warnings = Warnings { document, sentences: Vec::new() };
    let mut stored = SaveFields::parse(document).map_err(with_line)?;
    stored.bring_up_to_date(&mut warnings);
    let (save, note) = match &stored.fields {
        GameFields::Raid(raid) => (raid.read(&mut warnings).map(Save::Raid), raid.board.note_on_unknown_keys(document)),
        GameFields::Nim(nim) => (nim.read(&mut warnings).map(Save::Nim), None),
    };
    let identity = warnings.optional("identity", &stored.identity, |identity| identity.read());
    let heading = Heading { identity, title: stored.title };
    Ok(Contents { save: save.map_err(with_line)?, warnings: warnings.sentences, note, heading })
}

pub(crate) fn save_to_json(save: &Save, heading: &Heading) -> Result<String, Fault> {
    let fields = match save {
        Save::Raid(save) => GameFields::Raid(Box::new(RaidFields::of(save))),
        Save::Nim(save) => GameFields::Nim(Box::new(NimFields::of(save))),
    };
    let identity = heading.identity.map(|identity| Lenient::of(Inline(IdentityFields::of(identity))));
    let stored =
        SaveFields { format: CURRENT_FORMAT, game: save.kind().key(), identity, title: heading.title.clone(), fields };
    json::document(&stored).map_err(Fault::new)
}

#[derive(Serialize)]
pub(super) struct SaveFields {
    format: u64,
    game: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    identity: Option<Lenient<Inline<IdentityFields>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(flatten)]
    fields: GameFields,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GameFields {
    Raid(Box<RaidFields>),
    Nim(Box<NimFields>),
}

/// What is read first, since it says how to read the rest.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
struct Envelope {
    format: u64,
    game: Lenient<String>,
    title: Option<Lenient<String>>,
    identity: Option<Lenient<Inline<IdentityFields>>>,
}

keys_in_any_case!(Envelope);

impl SaveFields {
    pub(super) fn parse(document: &str) -> Result<Self, Fault> {
        let Envelope { format, game, title, identity } = json::parse(document)?;
        check_format(format).map_err(|fault| fault.within("format"))?;
        let game = game.0.and_then(|key| read_game(&key)).map_err(|fault| fault.within("game"))?;
        let fields = match game {
            GameKind::Raid => GameFields::Raid(json::parse(document)?),
            GameKind::Nim => GameFields::Nim(json::parse(document)?),
        };
        // A title that is no text is someone else's field, and is kept as such.
        Ok(Self { format, game: game.key(), identity, title: title.and_then(|it| it.0.ok()), fields })
    }

    /// The one step that depends on the format's number.
    fn bring_up_to_date(&mut self, warnings: &mut Warnings) {
        // Format 1 was played by the default rules, whatever else the file says.
        if let (1, GameFields::Nim(nim)) = (self.format, &mut self.fields) {
            warnings.optional("rules", &nim.rules.take(), |name| match Rules::with_key(name) {
                Some(rules) if rules == Rules::default() => Ok(()),
                _ => Err(Fault::new(tr!("other rules need \"format\": 2"))),
            });
        }
        self.format = CURRENT_FORMAT;
    }
}

fn check_format(format: u64) -> Result<(), Fault> {
    match format {
        0 => Err(Fault::new(tr!("there is no format 0"))),
        1..=CURRENT_FORMAT => Ok(()),
        newer => Err(Fault::new(tr!(
            "this save was made by a newer version of spoils: it has format {newer}, and this version reads up to format {most}",
            newer,
            most = CURRENT_FORMAT
        ))),
    }
}

fn read_game(key: &str) -> Result<GameKind, Fault> {
    GameKind::with_key(key).ok_or_else(|| {
        let known = text::choices(GameKind::ALL.iter().map(|game| text::quoted(game.key())));
        mismatch(tr!("the game {known}", known), text::quoted(key))
    })
}
