//! A board-game table for the terminal.
//!
//! As a library it offers the rules of its games, which know no terminal, file or clock:
//!
//! - [`raid`]: Vault Raid, in which agents secretly send robots to vaults and divide the loot.

mod cli;
mod narrate;
mod player;
pub mod raid;
mod store;
mod text;
mod ui;

pub use cli::run;
pub use store::boards::built_in_board;
