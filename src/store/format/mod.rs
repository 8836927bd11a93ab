//! The formats of boards, saves and reports, as text in and text out.
//!
//! Each part of a file is one `…Fields` struct, which serde both reads and writes. Its `of` makes
//! it from the game, and its `read` checks it against the rules.

mod any_case;
mod board;
pub(super) mod course;
mod entries;
mod faults;
mod handovers;
mod identity;
mod json;
mod nim;
mod outline;
mod own_fields;
mod parts;
mod players;
mod raid;
mod raw;
pub(crate) mod report;
mod save;
mod series;
mod toml;
mod warnings;

pub(super) use entries::entries_from_toml;
pub(super) use faults::mismatch;
pub(super) use outline::{Outline, outline};
pub(crate) use own_fields::with_own_fields;
pub(crate) use save::{Contents, Heading, save_from_json, save_to_json};
pub(super) use series::OutlinedSeries;
pub(crate) use toml::{board_from_toml, board_to_toml};

#[cfg(test)]
mod tests;
