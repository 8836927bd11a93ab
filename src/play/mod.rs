//! All that the front ends share: games being played, their set-ups, the menu, the saved games and the settings.
//!
//! A front end sends a table commands, each with the time, and gets events back. It draws or
//! says the table's view, and lets time pass when the table's deadline comes. Nothing here
//! knows a key, a screen or an animation, and no clock is read.

#![warn(clippy::wildcard_enum_match_arm)]

mod autosave;
pub(crate) mod course;
mod describe;
pub(crate) mod library;
pub(crate) mod menu;
pub(crate) mod nim;
mod outcome;
pub(crate) mod raid;
mod route;
mod saved;
pub(crate) mod settings;
mod table;
pub(crate) mod take_over;
mod task;
#[cfg(test)]
mod testing;

pub(crate) use describe::Description;
pub(crate) use outcome::{Ending, SaveOutcome};
pub(crate) use route::{Preset, Route};
pub(crate) use saved::{Played, SavedGame};
pub(crate) use table::Table;
pub(crate) use task::{Task, TaskQueue, Workers};
