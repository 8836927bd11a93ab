//! A board-game table for the terminal.
//!
//! As a library it offers the rules of its games, which know no terminal, file or clock:
//!
//! - [`raid`]: Vault Raid, in which agents secretly send robots to vaults and divide the loot.
//! - [`nim`]: Return of the Nim, which is Nim with a move that takes from every pile.
//! - [`bots`]: computer agents for Vault Raid.

mod analysis;
mod ascii;
pub mod bots;
mod chance;
mod cli;
mod games;
mod language;
mod narrate;
pub mod nim;
mod pad;
mod page;
mod plain;
mod play;
mod process;
pub mod raid;
mod seats;
mod spelling;
mod store;
mod text;
#[cfg(test)]
mod translation_tests;
mod tty;
mod ui;
mod unprintable;

pub use cli::run;
pub use store::boards::{built_in_board, shuffled_board};
