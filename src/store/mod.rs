//! Everything that is kept in files.

mod atomic;
pub(crate) mod boards;
mod error;
mod folders;
pub(crate) mod format;
mod game_file;
mod save;
mod text_file;

pub(crate) use error::{Fault, FileError};
pub(crate) use folders::Folders;
pub(crate) use game_file::{GameFile, Kept};
pub(crate) use save::{Opened, Plan, RaidSave, Save};
