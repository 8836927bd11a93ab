//! `spoils resume`.

use std::path::PathBuf;

use anyhow::{Context, bail};

use super::output;
use crate::play::Start;
use crate::store::library::{self, Unfinished};
use crate::store::{Folders, Opened};
use crate::text;

/// Go on with a saved game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils resume
  spoils resume game.json")]
pub(super) struct Args {
    /// A saved game [default: the latest unfinished one]
    file: Option<PathBuf>,
}

/// A search that gets this far takes long enough to be worth a word.
const LONG_SEARCH: usize = 2000;

impl Args {
    pub(super) fn start(self, folders: &Folders) -> anyhow::Result<Start> {
        if let Some(file) = self.file {
            return Ok(Start::play(Opened::read(&file)?));
        }
        let folder = text::path(
            folders.saves.as_ref().context("there is no home folder to look for games in; name one with --saves")?,
        );
        let report = |files_read| {
            if files_read == LONG_SEARCH {
                output::remark(format_args!("looking through older games in {folder}"));
            }
            true
        };
        match library::latest_unfinished(folders, report).context("cannot read the saved games")? {
            Unfinished::Found(_, opened) => Ok(Start::Play(opened)),
            Unfinished::None(None) => bail!("there is no unfinished game in {folder}"),
            Unfinished::None(Some(damage)) => {
                bail!("there is no unfinished game in {folder} that can be opened: {damage}")
            }
        }
    }
}
