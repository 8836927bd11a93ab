//! What there is to say when a table closes, or a front end ends.

use std::path::PathBuf;
use std::{fmt, io};

use crate::language::tr;
use crate::store::{CopyReason, Fault};
use crate::text;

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
        /// The save itself, to be printed.
        text: Option<String>,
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
                f.write_str(&tr!("Saved in {path}", path = text::path(path)))
            }
            Self::Rescued { path, fault } => f.write_str(&tr!(
                "The game could not be saved as usual ({fault}), and will come back to the saved games once it can. It is in {path}",
                fault,
                path = text::path(path)
            )),
            Self::Lost { fault, rescue_fault, .. } => f.write_str(&tr!(
                "The game could not be saved ({fault}), nor put in the temporary folder ({rescue_fault}).",
                fault,
                rescue_fault
            )),
        }
    }
}

pub(super) fn copy_notice(reason: CopyReason) -> &'static str {
    match reason {
        CopyReason::ReadOnlyFile => tr!("Its file is read-only, so this game goes on in a copy."),
        CopyReason::ReadOnlyFolder => tr!("Its folder is read-only, so this game goes on in a copy."),
        CopyReason::ChangedElsewhere => {
            tr!("The game's file was changed from elsewhere, so this game goes on in a copy.")
        }
    }
}

/// What there is to report once a front end has ended.
pub(crate) struct Ending {
    /// Where the games were left.
    pub(crate) games: Vec<SaveOutcome>,
    /// Why it ended before the player asked.
    pub(crate) failure: Option<io::Error>,
}
