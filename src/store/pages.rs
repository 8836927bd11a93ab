//! A game as a page to send to a friend.

use std::path::PathBuf;

use super::game_file::stem;
use super::{Fault, Folders, Opened, Save, atomic};
use crate::language::tr;
use crate::{page, text};

/// The page is given signalled turns alone, so nothing pending can be in it.
pub(crate) fn html(game: &Opened) -> String {
    match &game.save {
        Save::Raid(save) => page::raid(&save.raid, game.title()),
        Save::Nim(save) => page::nim(&save.duel, save.help, game.title()),
    }
}

/// Writes the page to a new file, and says where, or why not.
pub(crate) fn write(game: &Opened, folders: &Folders) -> Result<PathBuf, String> {
    let folder = folders.pages().ok_or(tr!("The page could not be written: there is no home folder."))?;
    atomic::create(&folder, &format!("spoils-{}", stem(&game.save)), "html", &html(game)).map_err(|error| {
        tr!("The page could not be written to {path}: {fault}.", path = text::path(&folder), fault = Fault::from(error))
    })
}
