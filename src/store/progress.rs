//! How far the Nim practice has come.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Folders, TomlFile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The keys of the lessons that have been passed.
    pub(crate) passed: BTreeSet<String>,
    pub(crate) best_streak: u32,
}

impl Progress {
    pub(crate) fn load(folders: &Folders) -> TomlFile<Self> {
        TomlFile::load(folders.data.as_ref().map(|folder| folder.join("progress.toml")))
    }
}
