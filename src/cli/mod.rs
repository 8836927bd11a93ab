//! The command line: arguments in, exit status out.

mod arena;
mod boards;
mod judge;
mod nim;
mod output;
mod raid;
mod replay;
mod resume;
mod solve;
mod suggest;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::store::Folders;
use crate::ui::{self, Route};

/// A board-game table for the terminal: Vault Raid and Return of the Nim.
///
/// Without a command it opens the menu.
#[derive(Parser)]
#[command(name = "spoils", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Keep games in DIR [default: $SPOILS_SAVES, else spoils/saves in your data folder]
    #[arg(long, value_name = "DIR", global = true)]
    saves: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Raid(raid::Args),
    Nim(nim::Args),
    Resume(resume::Args),
    Replay(replay::Args),
    Judge(judge::Args),
    Solve(solve::Args),
    Suggest(suggest::Args),
    Arena(arena::Args),
    Boards(boards::Args),
}

/// Runs the `spoils` program on this process's arguments.
///
/// The status is 0 when done, 1 for bad input or a failed read or write, and 2 for wrong usage.
pub fn run() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => output::conclude(execute(cli)),
        Err(error) => output::usage(&error),
    }
}

fn execute(cli: Cli) -> anyhow::Result<()> {
    let folders = Folders::find(cli.saves);
    let start = match cli.command {
        None => Route::Menu,
        Some(Command::Raid(args)) => args.route()?,
        Some(Command::Nim(args)) => args.route()?,
        Some(Command::Judge(args)) => return args.run(),
        Some(Command::Solve(args)) => return args.run(),
        Some(Command::Resume(args)) => args.route(&folders)?,
        Some(Command::Replay(args)) if args.prints() => return args.run(),
        Some(Command::Replay(args)) => args.route()?,
        Some(Command::Suggest(args)) => return args.run(),
        Some(Command::Arena(args)) => return args.run(),
        Some(Command::Boards(args)) => return args.run(),
    };
    Ok(ui::run(start, folders)?)
}
