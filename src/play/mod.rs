//! Games being played: whose turn it is, drafts and seals, the clock, the computers and saving.
//!
//! A front end sends a table commands, each with the time, and gets events back. It draws or
//! says the table's view, and lets time pass when the table's deadline comes. Nothing here
//! knows a key, a screen or an animation, and no clock is read.

#![warn(clippy::wildcard_enum_match_arm)]

mod autosave;
pub(crate) mod course;
mod describe;
pub(crate) mod nim;
pub(crate) mod raid;
pub(crate) mod share;
mod start;
mod table;
pub(crate) mod take_over;
mod task;
#[cfg(test)]
mod testing;

pub(crate) use autosave::SaveOutcome;
pub(crate) use describe::{Description, describe};
pub(crate) use start::{Ending, Preset, Start};
pub(crate) use table::Table;
pub(crate) use task::{Task, TaskQueue, Workers};
