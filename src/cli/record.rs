//! `spoils record`.

use anyhow::anyhow;

use super::output;
use crate::language::tr;
use crate::narrate;
use crate::store::format::report;
use crate::store::{Folders, people};

/// Print each person's games and wins, and the lessons that they have passed
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils record
  spoils record --json")]
pub(super) struct Args {
    /// Print a report for scripts
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn run(self, folders: &Folders, is_ascii: bool) -> anyhow::Result<()> {
        let (record, complaints) = people::record(folders, &|| true).map_err(|problem| anyhow!(problem))?;
        complaints.iter().for_each(|complaint| output::remark(tr!("skipped: {error}", error = complaint)));
        if self.json {
            return output::print(&report::record(&record)?);
        }
        output::print_prose(narrate::record::account(&record), is_ascii)
    }
}
