//! `spoils resume`.

use std::path::PathBuf;

use anyhow::Context;

use crate::play::Start;
use crate::store::{Folders, Opened, library};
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

impl Args {
    pub(super) fn start(self, folders: &Folders) -> anyhow::Result<Start> {
        let opened = match self.file {
            Some(file) => Opened::read(&file)?,
            None => library::latest_unfinished(folders).with_context(|| match &folders.saves {
                Some(folder) => format!("there is no unfinished game in {}", text::path(folder)),
                None => "there is no home folder to look for games in; name one with --saves".to_owned(),
            })?,
        };
        Ok(Start::play(opened))
    }
}
