//! `spoils resume`.

use std::path::PathBuf;

use anyhow::{Context, bail};

use crate::language::tr;
use crate::play::Route;
use crate::store::Folders;
use crate::store::library::{self, Unfinished};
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
    pub(super) fn start(self, folders: &Folders) -> anyhow::Result<Route> {
        if let Some(file) = self.file {
            return Ok(Route::play(library::open_named(&file, folders)?));
        }
        let folder = text::path(
            folders
                .saves
                .as_ref()
                .context(tr!("there is no home folder to look for games in; name one with --saves"))?,
        );
        let Unfinished { game, notice } = library::latest_unfinished(folders, &|| true).map_err(anyhow::Error::msg)?;
        match (game, notice) {
            (Some((_, mut opened)), notice) => {
                opened.warnings.extend(notice.map(|notice| {
                    tr!("this may not be your last game. {notice}", notice = notice.trim_end_matches('.'))
                }));
                Ok(Route::play(opened))
            }
            (None, Some(damage)) => {
                bail!(tr!("there is no unfinished game in {folder} that opens. {damage}", folder, damage))
            }
            (None, None) => bail!(tr!("there is no unfinished game in {folder}", folder)),
        }
    }
}
