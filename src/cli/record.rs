//! `spoils record`.

use anyhow::anyhow;

use super::output;
use crate::store::format::report;
use crate::store::{Folders, people};
use crate::{ascii, narrate};

/// Print each person's games and wins, from the finished games in the saves folder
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
        complaints.iter().for_each(|complaint| output::remark(format_args!("skipped: {complaint}")));
        if self.json {
            return output::print(&report::record(&record)?);
        }
        let spelt = |line: String| if is_ascii { ascii::text(&line) } else { line };
        output::print_lines(narrate::record::account(&record).into_iter().map(spelt))
    }
}
