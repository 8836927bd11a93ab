//! A save that has been read and checked, and where it came from.

use std::path::{Path, PathBuf};

use super::examples::is_example;
use super::format::{self, Contents, Heading};
use super::identity::{Identity, id_from};
use super::text_file::{self, MIB};
use super::{Fault, FileError, Save, older};
use crate::language::{tr, translated};
use crate::text;

pub(super) const MAX_SAVE_BYTES: u64 = 16 * MIB;
/// In characters.
pub(crate) const LONGEST_TITLE: usize = 60;

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub(crate) save: Save,
    pub(crate) warnings: Vec<String>,
    pub(super) origin: Origin,
}

/// The text that this program last saw a game in. It is empty for a new game.
#[derive(Clone, Debug, Default)]
pub(super) struct Origin {
    /// The file to play on in. There is none if playing on must make a copy.
    pub(super) path: Option<PathBuf>,
    pub(super) text: String,
    /// Whether it may hold fields that this version does not know.
    pub(super) may_have_own_fields: bool,
    pub(super) identity: Identity,
    /// As it was typed. It is not safe to print.
    pub(super) title: Option<String>,
}

impl Origin {
    /// The text that takes this one's place, with its unknown fields.
    pub(super) fn next_text(&mut self, save: &Save, identity: Identity) -> Result<String, Fault> {
        let bare = format::save_to_json(save, &Heading { identity: Some(identity), title: self.title.clone() })?;
        let text = if self.may_have_own_fields { format::with_own_fields(&self.text, &bare)? } else { bare.clone() };
        if text.len() as u64 > MAX_SAVE_BYTES {
            return Err(Fault::new(tr!("the game has outgrown the size limit of a save")));
        }
        // Where there were none, later moves are spared the search.
        self.may_have_own_fields = text != bare;
        Ok(text)
    }
}

impl Opened {
    pub(crate) fn read(path: &Path) -> Result<Self, FileError> {
        text_file::read(path, MAX_SAVE_BYTES)
            .and_then(|text| Self::parse(text, Some(path)))
            .map_err(|fault| fault.in_file(path))
    }

    /// Safe to print, and of bounded length.
    pub(crate) fn title(&self) -> Option<String> {
        let title = self.origin.title.as_deref().map(str::trim).filter(|title| text::width(title) > 0)?;
        Some(text::excerpt(translated(Some("example"), title), LONGEST_TITLE))
    }

    pub(crate) fn titled(mut self, title: String) -> Self {
        self.origin.title = Some(title);
        self
    }

    /// When it was last played in.
    pub(crate) fn played(&self) -> Option<jiff::Timestamp> {
        self.origin.identity.played
    }

    /// A game that has no file, and is the same game whenever it has the same `id`.
    pub(crate) fn unkept(save: Save, id: u64) -> Self {
        let mut opened = Self::from(save);
        opened.origin.identity.id = id;
        opened
    }

    /// The game that is played after this one. The next of a match is one game, wherever it was begun.
    pub(crate) fn followed_by(&self, next: Save) -> Self {
        match self.id_of_sequel() {
            Some(id) if next.as_raid().is_some_and(|save| save.series.played > 0) => Self::unkept(next, id),
            _ => next.into(),
        }
    }

    /// That of the next game of a finished raid's match. Other winners lead to another game.
    pub(super) fn id_of_sequel(&self) -> Option<u64> {
        let game = self.save.as_raid().map(|save| &save.raid.game).filter(|game| game.is_over())?;
        let winners = game.leaders().into_iter().map(|seat| seat as u8);
        Some(id_from(&self.origin.identity.id.to_le_bytes().into_iter().chain(winners).collect::<Vec<_>>()))
    }

    /// The first of its warnings, as a sentence.
    pub(crate) fn warning(&self) -> Option<String> {
        self.warnings.first().map(|warning| tr!("Warning: {warning}.", warning))
    }

    pub(super) fn parse(text: String, path: Option<&Path>) -> Result<Self, Fault> {
        let Contents { save, mut warnings, note, heading: Heading { identity, title } } =
            format::save_from_json(&text)?;
        let identity = identity.unwrap_or_else(|| older::identity(&text, &format::outline(&text), path));
        // Writing over a doubtful file would destroy the evidence.
        let path = path.filter(|path| warnings.is_empty() && path.is_file() && !is_example(&text)).map(Path::to_owned);
        warnings.extend(note);
        Ok(Self { save, warnings, origin: Origin { path, text, may_have_own_fields: true, identity, title } })
    }
}

/// A game that has no file yet.
impl From<Save> for Opened {
    fn from(save: Save) -> Self {
        Self { save, warnings: Vec::new(), origin: Origin::default() }
    }
}
