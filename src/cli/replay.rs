//! `spoils replay`.

use std::path::{Path, PathBuf};

use super::output;
use crate::narrate::{nim, raid_account};
use crate::store::format::report;
use crate::store::{Opened, Save};
use crate::ui::Route;
use crate::{ascii, text};

/// Watch a saved game, or print it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils replay game.json
  spoils replay game.json --text | less
  spoils replay game.json --json")]
pub(super) struct Args {
    /// A saved game
    file: PathBuf,

    /// Print an account to read
    #[arg(long, conflicts_with = "json")]
    text: bool,

    /// Print a report for scripts
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn prints(&self) -> bool {
        self.text || self.json
    }

    pub(super) fn route(self) -> anyhow::Result<Route> {
        Ok(Route::Replay(Opened::read(&self.file)?.into()))
    }

    pub(super) fn run(self, is_ascii: bool) -> anyhow::Result<()> {
        let spelt = |line: String| if is_ascii { ascii::text(&line) } else { line };
        match (open(&self.file)?, self.json) {
            (Save::Raid(save), true) => output::print(&report::raid(&save.raid)?),
            (Save::Raid(save), false) => output::print_lines(raid_account::account(&save.raid).into_iter().map(spelt)),
            (Save::Nim(save), true) => output::print(&report::nim(&save.duel)?),
            (Save::Nim(save), false) => output::print_lines(nim::account(&save.duel).map(spelt)),
        }
    }
}

/// Reads a save for a command that prints, with any warnings on standard error.
pub(super) fn open(file: &Path) -> anyhow::Result<Save> {
    let opened = Opened::read(file)?;
    for warning in &opened.warnings {
        output::remark(format_args!("warning: {}: {warning}", text::path(file)));
    }
    Ok(opened.save)
}
