//! `spoils boards`.

use std::path::PathBuf;

use super::output;
use crate::store::{boards, format};
use crate::text::counted;

/// List the built-in boards, or check one board and print it as TOML
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils boards
  spoils boards classic > my-board.toml
  spoils boards my-board.toml")]
pub(super) struct Args {
    /// A built-in board, or a TOML file
    #[arg(value_name = "NAME|FILE")]
    board: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        if let Some(name) = self.board {
            return output::print(&format::board_to_toml(&boards::find(&name)?)?);
        }
        let rows = boards::built_in().map(|board| {
            let size = format!(
                "{}, {}",
                counted(board.compartments().len(), "compartment", "compartments"),
                counted(board.turns(), "turn", "turns")
            );
            format!("{:<9} {size}\n{:<9} {}", board.name(), "", board.description())
        });
        output::print_lines(rows)
    }
}
