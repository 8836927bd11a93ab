//! A table in a home folder of its own.

use tempfile::TempDir;

use super::raid::Medium;
use super::{SavedGame, Table, Workers};
use crate::store::{Folders, Opened, Save, library};

pub(super) struct Home(TempDir);

impl Home {
    pub(super) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(super) fn open(&self, game: impl Into<SavedGame>, workers: &Workers) -> Table {
        Table::open(game.into(), &Folders::under(self.0.path()), workers, Medium::Screens)
    }

    /// The files in the saves folder.
    pub(super) fn files(&self) -> Vec<Opened> {
        let entries = library::files(&Folders::under(self.0.path())).unwrap();
        entries.iter().map(|entry| entry.open().unwrap()).collect()
    }

    /// The one unfinished game, if there is any.
    pub(super) fn unfinished(&self) -> Option<Opened> {
        let mut unfinished: Vec<Opened> = self.files().into_iter().filter(|file| !file.save.is_over()).collect();
        assert!(unfinished.len() <= 1);
        unfinished.pop()
    }

    pub(super) fn holds(&self, is_wanted: impl Fn(&Save) -> bool) -> bool {
        self.files().iter().any(|file| is_wanted(&file.save))
    }
}
