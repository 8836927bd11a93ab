//! `spoils resume`.

use std::path::PathBuf;

use anyhow::{Context, bail};

use super::output;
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

/// A search that gets this far takes long enough to be worth a word.
const LONG_SEARCH: usize = 2000;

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
        let report = |files_read| {
            if files_read == LONG_SEARCH {
                output::remark(tr!("looking through older games in {folder}", folder));
            }
            true
        };
        let Unfinished { game, notice } = library::latest_unfinished(folders, report);
        match (game, notice) {
            (Some((_, mut opened)), notice) => {
                opened.warnings.extend(notice.map(|notice| {
                    tr!("this may not be your last game. {notice}", notice = notice.trim_end_matches('.'))
                }));
                Ok(Route::play(opened))
            }
            (None, Some(problem)) if library::files(folders).is_err() => bail!(problem),
            (None, Some(damage)) => {
                bail!(tr!("there is no unfinished game in {folder} that opens. {damage}", folder, damage))
            }
            (None, None) => bail!(tr!("there is no unfinished game in {folder}", folder)),
        }
    }
}
