//! A save that has been read and checked, and where it came from.

use std::path::{Path, PathBuf};

use super::examples::is_example;
use super::text_file::{self, MIB};
use super::{Fault, FileError, Save, format};

pub(super) const MAX_SAVE_BYTES: u64 = 16 * MIB;

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub(crate) save: Save,
    pub(crate) warnings: Vec<String>,
    /// The file to play on in. There is none if playing on must make a copy.
    pub(super) origin: Option<Origin>,
}

/// A file, and the text that this program last saw in it.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub(super) path: PathBuf,
    pub(super) text: String,
}

impl Opened {
    pub(crate) fn read(path: &Path) -> Result<Self, FileError> {
        let read = || {
            let text = text_file::read(path, MAX_SAVE_BYTES)?;
            let opened = Self::parse(&text)?;
            // Writing over a doubtful file would destroy the evidence.
            let is_ours = opened.warnings.is_empty() && path.is_file() && !is_example(&text);
            Ok(Self { origin: is_ours.then(|| Origin { path: path.to_owned(), text }), ..opened })
        };
        read().map_err(|fault: Fault| fault.in_file(path))
    }

    /// The first of its warnings, as a sentence.
    pub(crate) fn warning(&self) -> Option<String> {
        self.warnings.first().map(|warning| format!("Warning: {warning}."))
    }

    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let (save, warnings) = format::save_from_json(text)?;
        Ok(Self { save, warnings, origin: None })
    }
}

/// A game that has no file yet.
impl From<Save> for Opened {
    fn from(save: Save) -> Self {
        Self { save, warnings: Vec::new(), origin: None }
    }
}
