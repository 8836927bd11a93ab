//! Keeps a table's game on disk while it is played, and says so when that goes wrong.

use std::fmt;
use std::path::PathBuf;

use crate::store::{CopyReason, Fault, Folders, GameFile, Kept, Opened, Recent, Save};
use crate::text;

pub(super) struct Autosave {
    folders: Folders,
    file: GameFile,
    /// What was doubtful about the file when it was opened.
    doubt: Option<String>,
    /// Why the last write failed. The next one that succeeds clears it.
    failure: Option<Fault>,
    /// Why the game goes on in a copy, if it does.
    copied: Option<CopyReason>,
    /// Earlier games at this table that could not be saved as usual.
    troubles: Vec<SaveOutcome>,
}

/// Where a game was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveOutcome {
    Saved {
        path: PathBuf,
        copied: Option<CopyReason>,
    },
    /// It is in the temporary folder.
    Rescued {
        path: PathBuf,
        fault: Fault,
    },
    Lost {
        fault: Fault,
        rescue_fault: Fault,
    },
}

impl SaveOutcome {
    pub(crate) fn is_trouble(&self) -> bool {
        !matches!(self, Self::Saved { .. })
    }
}

impl fmt::Display for SaveOutcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Saved { path, copied } => {
                copied.iter().try_for_each(|&reason| write!(f, "{} ", copy_notice(reason)))?;
                write!(f, "Saved in {}", text::path(path))
            }
            Self::Rescued { path, fault } => {
                write!(f, "The game could not be saved as usual ({fault}). It is in {}", text::path(path))
            }
            Self::Lost { fault, rescue_fault } => {
                write!(f, "The game could not be saved ({fault}), nor put in the temporary folder ({rescue_fault}).")
            }
        }
    }
}

fn copy_notice(reason: CopyReason) -> &'static str {
    match reason {
        CopyReason::ReadOnlyFile => "Its file is read-only, so this game goes on in a copy.",
        CopyReason::ReadOnlyFolder => "Its folder is read-only, so this game goes on in a copy.",
        CopyReason::ChangedElsewhere => "Another copy of spoils moved first, so this game goes on in a copy.",
    }
}

impl Autosave {
    pub(super) fn new(folders: &Folders, opened: Opened) -> Self {
        Self {
            folders: folders.clone(),
            doubt: opened.warning(),
            file: GameFile::new(folders.saves.clone(), opened),
            failure: None,
            copied: None,
            troubles: Vec::new(),
        }
    }

    pub(super) fn keep(&mut self, save: &Save) {
        let outcome = self.file.keep(save);
        self.note(outcome);
    }

    fn note(&mut self, outcome: Result<Kept, Fault>) {
        if let Ok(Kept::InCopy(reason)) = outcome {
            self.copied = Some(reason);
        }
        self.failure = outcome.err();
    }

    /// What the players should know about the file, the most urgent thing only.
    pub(super) fn notice(&self) -> Option<String> {
        let failure = self.failure.as_ref().map(|fault| format!("Not saved: {fault}. Each move tries again."));
        failure
            .or_else(|| self.copied.map(|reason| copy_notice(reason).to_owned()))
            .or_else(|| self.troubles.last().map(SaveOutcome::to_string))
            .or_else(|| self.doubt.clone())
    }

    /// Leaves `last` in its file, and keeps `next` in a new one.
    pub(super) fn start_another(&mut self, last: &Save, next: Save) {
        let troubles = self.finish(last).into_iter().filter(SaveOutcome::is_trouble).collect();
        *self = Self { troubles, ..Self::new(&self.folders, next.into()) };
    }

    /// Keeps the game one last time, in the temporary folder if nowhere else.
    pub(super) fn finish(&mut self, save: &Save) -> Vec<SaveOutcome> {
        let outcome = self.file.keep_and_verify(save);
        self.note(outcome);
        let outcome = match self.failure.take() {
            None => self.file.path().map(|path| {
                if !save.is_over() {
                    Recent::note_unfinished(&self.folders, path);
                }
                SaveOutcome::Saved { path: path.to_owned(), copied: self.copied }
            }),
            Some(fault) => Some(match GameFile::rescue(save) {
                Ok(path) => SaveOutcome::Rescued { path, fault },
                Err(rescue_fault) => SaveOutcome::Lost { fault, rescue_fault },
            }),
        };
        self.troubles.drain(..).chain(outcome).collect()
    }
}
