//! Everything that is kept in files.

mod atomic;
pub(crate) mod boards;
pub(crate) mod contest;
mod error;
mod examples;
mod folders;
pub(crate) mod format;
mod game_file;
pub(crate) mod library;
mod memo;
mod progress;
mod recent;
mod save;
mod settings;
mod text_file;

pub(crate) use error::{Fault, FileError};
pub(crate) use folders::Folders;
pub(crate) use game_file::{GameFile, Kept};
pub(crate) use memo::Memo;
pub(crate) use progress::Progress;
pub(crate) use recent::{Recent, RecentSeat};
pub(crate) use save::{NimSave, Opened, Plan, RaidSave, Save};
pub(crate) use settings::{Settings, Speed, Theme};
