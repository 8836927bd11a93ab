//! A game of either kind that is being played.

use super::autosave::Autosave;
use super::nim;
use super::raid::{self, Curtains, Medium};
use super::saved::SavedGame;
use super::task::Workers;
use crate::language::tr;
use crate::store::{Folders, Save, matches};

pub(crate) enum Table {
    Raid(Box<Curtains>),
    Nim(Box<nim::Table>),
}

impl Table {
    pub(crate) fn open(SavedGame(opened): SavedGame, folders: &Folders, workers: &Workers, medium: Medium) -> Self {
        // There is nothing more to play in an earlier game of a match.
        let sequel = matches::sequel(&opened, folders);
        let remark = sequel.is_some().then(|| tr!("That match has gone on since. This is its last game.").to_owned());
        let opened = sequel.unwrap_or(*opened);
        let (save, mut autosave) = (opened.save.clone(), Autosave::new(folders, workers, opened));
        autosave.remark(remark);
        match save {
            Save::Raid(save) => {
                let table = raid::Table::new(save, Some(autosave), folders, workers);
                Self::Raid(Curtains::new(table, medium).into())
            }
            Save::Nim(save) => Self::Nim(nim::Table::open(save, autosave).into()),
        }
    }
}
