//! `spoils replay`.

use std::path::{Path, PathBuf};

use super::output;
use crate::language::tr;
use crate::narrate::{nim, raid_account};
use crate::play::{Route, SavedGame};
use crate::store::format::report;
use crate::store::{Folders, Opened, Save, library};
use crate::text;

/// Watch a saved game, or print it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils replay game.json
  spoils replay game.json --text | less
  spoils replay game.json --json
  spoils replay game.json --html > game.html")]
pub(super) struct Args {
    /// A saved game: a path, or a name or title in the library
    file: PathBuf,

    /// Print an account to read
    #[arg(long, conflicts_with = "json")]
    text: bool,

    /// Print a report for scripts
    #[arg(long)]
    json: bool,

    /// Print a page to send to a friend
    #[arg(long, conflicts_with_all = ["text", "json"])]
    html: bool,
}

impl Args {
    pub(super) fn prints(&self) -> bool {
        self.text || self.json || self.html
    }

    pub(super) fn route(self, folders: &Folders) -> anyhow::Result<Route> {
        Ok(Route::replay(library::open_named(&self.file, folders)?))
    }

    pub(super) fn run(self, folders: &Folders, is_ascii: bool, is_plain: bool) -> anyhow::Result<()> {
        let game = open(&self.file, folders)?;
        match (&game.save, self.json) {
            _ if self.html => output::print(&SavedGame::from(game).page(folders)),
            (Save::Raid(save), true) => output::print(&report::raid(&save.raid)?),
            (Save::Raid(save), false) => output::print_prose(raid_account::account(&save.raid, is_plain), is_ascii),
            (Save::Nim(save), true) => output::print(&report::nim(&save.duel)?),
            (Save::Nim(save), false) => output::print_prose(nim::account(&save.duel), is_ascii),
        }
    }
}

/// Reads a save for a command that prints, with any warnings on standard error.
pub(super) fn open(file: &Path, folders: &Folders) -> anyhow::Result<Opened> {
    let opened = library::open_named(file, folders)?;
    for warning in &opened.warnings {
        output::remark(tr!("warning: {path}: {warning}", path = text::path(file), warning));
    }
    Ok(opened)
}
