//! What was played last.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Folders, TomlFile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Recent {
    /// The file name of the game that was last left unfinished.
    pub(super) unfinished: Option<String>,
    /// The name of the last raid's board, if the host picked it.
    pub(crate) board: Option<String>,
    /// The last raid's seats, as the set-up had them.
    pub(crate) seats: Vec<RecentSeat>,
    /// Whether the guided raid has been played to its end.
    guided: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RecentSeat {
    /// Empty for the default name.
    pub(crate) name: String,
    pub(crate) bot: Option<String>,
}

impl Recent {
    pub(crate) fn load(folders: &Folders) -> TomlFile<Self> {
        TomlFile::load(folders.data.as_ref().map(|folder| folder.join("recent.toml")))
    }

    /// This is only a convenience, so a failure to write it is not worth a warning.
    fn update(folders: &Folders, change: impl FnOnce(&mut Self)) {
        let mut file = Self::load(folders);
        let before = file.value.clone();
        change(&mut file.value);
        if file.value != before {
            let _ = file.store();
        }
    }

    pub(crate) fn is_newcomer(&self) -> bool {
        !self.guided && self.seats.is_empty()
    }

    pub(crate) fn note_tutorial(folders: &Folders) {
        Self::update(folders, |recent| recent.guided = true);
    }

    pub(crate) fn note_table(folders: &Folders, board: Option<String>, seats: Vec<RecentSeat>) {
        Self::update(folders, |recent| (recent.board, recent.seats) = (board, seats));
    }

    pub(crate) fn note_unfinished(folders: &Folders, file: &Path) {
        Self::update(folders, |recent| {
            recent.unfinished = file.file_name().map(|name| name.to_string_lossy().into_owned())
        });
    }
}
