//! A game of either kind that is being played.

use super::autosave::Autosave;
use super::nim;
use super::raid::{self, Curtains, Medium};
use super::saved::SavedGame;
use super::task::Workers;
use crate::store::{Folders, Save};

pub(crate) enum Table {
    Raid(Box<Curtains>),
    Nim(Box<nim::Table>),
}

impl Table {
    pub(crate) fn open(SavedGame(opened): SavedGame, folders: &Folders, workers: &Workers, medium: Medium) -> Self {
        let (save, autosave) = (opened.save.clone(), Autosave::new(folders, workers, *opened));
        match save {
            Save::Raid(save) => {
                let table = raid::Table::new(save, Some(autosave), folders, workers);
                Self::Raid(Curtains::new(table, medium).into())
            }
            Save::Nim(save) => Self::Nim(nim::Table::open(save, autosave).into()),
        }
    }
}
