//! Keeps a game on disk while it is played, and says so when that goes wrong.

use crate::store::{CopyReason, Fault, Folders, GameFile, Kept, Opened, Recent, Save};
use crate::text;

pub(super) struct Autosave {
    folders: Folders,
    file: GameFile,
    /// Why the last write failed. The next one that succeeds clears it.
    failure: Option<(Fault, String)>,
    /// That the game goes on in a copy.
    moved: Option<String>,
}

/// What to tell the player on leaving a game.
pub(super) enum Parting {
    Saved(String),
    /// It is in the temporary folder.
    Rescued(String),
    Lost(String),
}

/// What to print once the terminal has been given back.
#[derive(Default)]
pub(super) struct Farewell {
    pub(super) lines: Vec<String>,
    /// Why a game could be written nowhere.
    pub(super) loss: Option<String>,
}

impl Farewell {
    pub(super) fn add(&mut self, parting: Option<Parting>) {
        match parting {
            Some(Parting::Saved(line) | Parting::Rescued(line)) => self.lines.push(line),
            Some(Parting::Lost(reason)) => self.loss = Some(reason),
            None => {}
        }
    }
}

impl Autosave {
    pub(super) fn new(folders: &Folders, opened: Opened) -> Self {
        Self {
            folders: folders.clone(),
            file: GameFile::new(folders.saves.clone(), opened),
            failure: None,
            moved: None,
        }
    }

    pub(super) fn keep(&mut self, save: &Save) {
        let outcome = self.file.keep(save);
        self.note(outcome);
    }

    fn note(&mut self, outcome: Result<Kept, Fault>) {
        self.failure = None;
        match outcome {
            Ok(Kept::InPlace) => {}
            Ok(Kept::InCopy(reason)) => {
                self.moved = Some(
                    match reason {
                        CopyReason::ReadOnlyFile => "Its file is read-only, so this game goes on in a copy.",
                        CopyReason::ReadOnlyFolder => "Its folder is read-only, so this game goes on in a copy.",
                        CopyReason::ChangedElsewhere => {
                            "Another copy of spoils moved first, so this game goes on in a copy."
                        }
                    }
                    .to_owned(),
                )
            }
            Err(fault) => {
                let warning = format!("Not saved: {fault}. Each move tries again.");
                self.failure = Some((fault, warning));
            }
        }
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.failure.as_ref().map(|(_, warning)| warning).or(self.moved.as_ref()).map(String::as_str)
    }

    /// Keeps the game one last time, in the temporary folder if nowhere else.
    pub(super) fn finish(mut self, save: &Save) -> Option<Parting> {
        let outcome = self.file.keep_and_verify(save);
        self.note(outcome);
        let Some((fault, _)) = self.failure else {
            if !save.is_over() {
                Recent::note_unfinished(&self.folders, self.file.path()?);
            }
            let moved = self.moved.map(|notice| notice + " ").unwrap_or_default();
            return Some(Parting::Saved(format!("{moved}Saved in {}", text::path(self.file.path()?))));
        };
        Some(match GameFile::rescue(save) {
            Ok(path) => Parting::Rescued(format!(
                "The game could not be saved as usual ({fault}). It is in {}",
                text::path(&path)
            )),
            Err(second) => Parting::Lost(format!(
                "the game could not be saved ({fault}), nor put in the temporary folder ({second})"
            )),
        })
    }
}
