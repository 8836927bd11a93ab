//! `spoils resume`.

use std::path::PathBuf;

use anyhow::{Context, bail};

use super::phones::Phones;
use crate::language::tr;
use crate::play::raid::phones::Guests;
use crate::play::{Played, Route, SavedGame};
use crate::store::Folders;
use crate::store::library::{self, Unfinished};
use crate::text;

/// Go on with a saved game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils resume
  spoils resume --phones
  spoils resume game.json")]
pub(super) struct Args {
    /// A saved game [default: the latest unfinished one]
    file: Option<PathBuf>,

    #[command(flatten)]
    phones: Phones,
}

impl Args {
    pub(super) fn start(self, folders: &Folders) -> anyhow::Result<Route> {
        let (listen, game) = (self.phones.listen()?, self.game(folders)?);
        if listen.is_some() && !matches!(game.played(), Played::Raid(_)) {
            bail!(tr!("that game is Nim, and phones are for Vault Raid"));
        }
        Ok(Route::play_or_gather(game, listen, Guests::Returning))
    }

    fn game(&self, folders: &Folders) -> anyhow::Result<SavedGame> {
        if let Some(file) = &self.file {
            return Ok(library::open_named(file, folders)?.into());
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
                Ok(opened.into())
            }
            (None, Some(damage)) => {
                bail!(tr!("there is no unfinished game in {folder} that opens. {damage}", folder, damage))
            }
            (None, None) => bail!(tr!("there is no unfinished game in {folder}", folder)),
        }
    }
}
