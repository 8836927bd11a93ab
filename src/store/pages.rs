//! The files of pages to share.

use std::path::PathBuf;

use super::game_file::stem;
use super::{Fault, Folders, atomic};
use crate::games::GameKind;
use crate::language::tr;
use crate::text;

/// Writes `html` to a new file that is named after `game`, and says where, or why not.
pub(crate) fn write(html: &str, game: GameKind, folders: &Folders) -> Result<PathBuf, String> {
    let folder = folders.pages().ok_or(tr!("The page could not be written: there is no home folder."))?;
    atomic::create(&folder, &format!("spoils-{}", stem(game)), "html", html).map_err(|error| {
        tr!("The page could not be written to {path}: {fault}.", path = text::path(&folder), fault = Fault::from(error))
    })
}
