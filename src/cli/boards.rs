//! `spoils boards`.

use std::path::PathBuf;

use super::output;
use crate::chance;
use crate::language::tr;
use crate::narrate::count;
use crate::raid::{Board, shuffled};
use crate::store::{Folders, boards, format};
use crate::text::padded;

/// List the built-in boards and your own, or check one board and print it as TOML
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils boards
  spoils boards classic > my-board.toml
  spoils boards shuffled --agents 3 --seed 7
  spoils boards my-board.toml")]
pub(super) struct Args {
    /// A built-in board, one from your boards folder, or a TOML file
    #[arg(value_name = "NAME|FILE")]
    board: Option<PathBuf>,

    /// How many agents a shuffled board is for
    #[arg(long, value_name = "N", default_value_t = 4, requires = "board", value_parser = clap::value_parser!(u8).range(2..=6))]
    agents: u8,

    /// The same seed gives the same shuffled board [default: a new one]
    #[arg(long, value_name = "N", requires = "board")]
    seed: Option<u64>,
}

impl Args {
    pub(super) fn run(self, folders: &Folders) -> anyhow::Result<()> {
        if let Some(name) = self.board {
            let choice = boards::find(&name, self.seed.unwrap_or_else(chance::fresh_seed), folders)?;
            return output::print(&format::board_to_toml(&choice.for_seats(self.agents.into()))?);
        }
        let mut rows: Vec<String> = boards::built_in().map(|board| row(board.name(), &board)).collect();
        let about = tr!("Made for the number of agents, and each asks something else of them.");
        rows.push(entry(shuffled::NAME, tr!("a new board for each game"), about));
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
    entry(name, &format!("{compartments}, {turns}"), &board.shown_description())
}

fn entry(name: &str, facts: &str, description: &str) -> String {
    format!("{} {facts}\n{:9} {description}", padded(name, 9), "")
}
