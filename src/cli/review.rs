//! `spoils review`.

use std::path::PathBuf;

use super::output;
use crate::analysis::review::verdicts;
use crate::analysis::winning_chances::WinningChances;
use crate::narrate::{nim, review};
use crate::store::format::report;
use crate::store::{Folders, Save};

/// Print who was winning a saved game, where it turned, and what each player should have done
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils review game.json
  spoils review 'A close raid of four' --json")]
pub(super) struct Args {
    /// A saved game: a path, or a name or title in the library
    file: PathBuf,

    /// Print a report for scripts
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn run(self, folders: &Folders, is_ascii: bool) -> anyhow::Result<()> {
        match super::replay::open(&self.file, folders)?.save {
            Save::Raid(save) => {
                let raid = &save.raid;
                let (chances, verdicts) = (WinningChances::of_raid(raid), verdicts(raid, &|| true));
                match self.json {
                    true => output::print(&report::raid_review(raid, &chances, &verdicts)?),
                    false => output::print_prose(review::of_raid(raid, &chances, &verdicts), is_ascii),
                }
            }
            Save::Nim(save) if self.json => output::print(&report::nim_review(&save.duel)?),
            Save::Nim(save) => output::print_prose(nim::review::of(&save.duel), is_ascii),
        }
    }
}
