//! A game as a page to send to a friend.

use std::path::PathBuf;

use crate::page;
use crate::store::{Folders, Opened, Save, pages};

/// The page is given signalled turns alone, so nothing pending can be in it.
pub(crate) fn html(game: &Opened) -> String {
    match &game.save {
        Save::Raid(save) => page::raid(&save.raid, game.title()),
        Save::Nim(save) => page::nim(&save.duel, save.help, game.title()),
    }
}

/// Writes the page to a new file, and says where, or why not.
pub(crate) fn write(game: &Opened, folders: &Folders) -> Result<PathBuf, String> {
    pages::write(&html(game), game.save.kind(), folders)
}
