//! The files of pages to share.

use std::fs;
use std::path::PathBuf;

use super::atomic::{self, Readers};
use super::{Fault, Folders, Opened};
use crate::language::tr;
use crate::text;

/// Writes `html` as the page of `game`, in place of any earlier one, and says where, or why not.
pub(crate) fn write(html: &str, game: &Opened, folders: &Folders) -> Result<PathBuf, String> {
    let folder = folders.pages().ok_or(tr!("The page could not be written: there is no home folder."))?;
    let start = format!("spoils-{}-", game.save.kind().key());
    let end = format!("-{:08x}.html", game.origin.identity.id as u32);
    let names =
        fs::read_dir(&folder).into_iter().flatten().flatten().filter_map(|it| it.file_name().into_string().ok());
    let earlier = names.filter(|name| name.starts_with(&start) && name.ends_with(&end)).min();
    let path = folder.join(earlier.unwrap_or_else(|| format!("{start}{}{end}", jiff::ZonedDateTime::now().date())));
    match atomic::replace(&path, html, Readers::AsUsual) {
        Ok(()) => Ok(path),
        Err(error) => {
            let (path, fault) = (text::path(&folder), Fault::from(error));
            Err(tr!("The page could not be written to {path}: {fault}.", path, fault))
        }
    }
}
