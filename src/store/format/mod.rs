//! The formats of boards, saves and reports, as text in and text out.

mod board;
mod handovers;
mod json;
mod nim;
mod node;
mod players;
mod raid;
pub(crate) mod report;
mod save;
mod series;
mod toml;
mod unknown;
mod warnings;

pub(crate) use board::{board_from_toml, board_to_toml};
pub(crate) use save::{Contents, Heading, Skimmed, save_from_json, save_to_json, skim};

#[cfg(test)]
mod tests;
