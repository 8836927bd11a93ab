//! Opening a game of either kind.

use super::autosave::Autosave;
use super::task::Workers;
use super::{nim, raid};
use crate::store::{Folders, Opened, Save};

pub(crate) enum Table {
    Raid(Box<raid::Table>),
    Nim(Box<nim::Table>),
}

impl Table {
    pub(crate) fn open(opened: Opened, folders: &Folders, workers: &Workers) -> Self {
        let (save, autosave) = (opened.save.clone(), Autosave::new(folders, workers, opened));
        match save {
            Save::Raid(save) => Self::Raid(raid::Table::open(save, autosave, workers.clone()).into()),
            Save::Nim(save) => Self::Nim(nim::Table::open(save, autosave).into()),
        }
    }
}
