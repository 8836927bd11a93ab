//! Everything that is kept in files.

mod atomic;
pub(crate) mod boards;
pub(crate) mod contest;
pub(crate) mod deleted;
mod entry;
mod error;
mod examples;
mod folders;
pub(crate) mod format;
mod game_file;
mod identity;
mod learner;
pub(crate) mod library;
pub(crate) mod matches;
mod older;
mod opened;
pub(crate) mod pages;
pub(crate) mod people;
mod place;
mod progress;
mod recent;
mod rescue;
mod save;
mod settings;
mod shelf;
pub(crate) mod text_file;
mod toml_file;
mod user;

pub(crate) use error::{Fault, FileError};
pub(crate) use folders::Folders;
pub(crate) use game_file::{CopyReason, GameFile, Kept};
pub(crate) use learner::Learner;
pub(crate) use opened::{LONGEST_TITLE, Opened};
pub(crate) use progress::Progress;
pub(crate) use recent::{Recent, RecentSeat};
pub(crate) use rescue::rescue;
pub(crate) use save::{NimSave, Plan, RaidSave, Save};
pub(crate) use settings::{Settings, Speed, Theme};
pub(crate) use toml_file::TomlFile;

#[cfg(test)]
mod tests;
