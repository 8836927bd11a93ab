//! `spoils boards`.

use std::path::PathBuf;

use super::output;
use crate::language::tr;
use crate::narrate::count;
use crate::raid::Board;
use crate::store::{Folders, boards, format};
use crate::text::padded;

/// List the built-in boards and your own, or check one board and print it as TOML
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils boards
  spoils boards classic > my-board.toml
  spoils boards my-board.toml")]
pub(super) struct Args {
    /// A built-in board, one from your boards folder, or a TOML file
    #[arg(value_name = "NAME|FILE")]
    board: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self, folders: &Folders) -> anyhow::Result<()> {
        if let Some(name) = self.board {
            return output::print(&format::board_to_toml(&boards::find(&name, folders)?)?);
        }
        let mut rows: Vec<String> = boards::built_in().map(|board| row(board.name(), &board)).collect();
        for own in boards::own(folders) {
            match own.board {
                Ok(board) => rows.push(row(&own.name, &board)),
                Err(error) => output::remark(tr!("skipped: {error}", error)),
            }
        }
        output::print_lines(rows)
    }
}

fn row(name: &str, board: &Board) -> String {
    let compartments = tr!("{n} compartment" | "{n} compartments" % board.compartments().len());
    let turns = count::turns(board.turns());
    format!("{} {compartments}, {turns}\n{:9} {}", padded(name, 9), "", board.shown_description())
}
