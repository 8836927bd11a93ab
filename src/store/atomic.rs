//! Writes that a kill or a power cut cannot leave half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".spoils-";
const DRAFT_SUFFIX: &str = ".unfinished-write";

/// Whether `name` is that of a temporary file of this module's.
pub(super) fn is_draft(name: &str) -> bool {
    name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX)
}

/// Puts `text` in place of the file at `path`, or creates it.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link: its target is what gets replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let draft = draft(folder, text)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to carry over.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.persist(&path)?;
    sync_folder(folder);
    Ok(())
}

/// Writes `text` to `STEM.json`, or to the first of `STEM-2.json`, ... that is free.
pub(super) fn create(folder: &Path, stem: &str, text: &str) -> io::Result<PathBuf> {
    let mut draft = draft(folder, text)?;
    let mut path = folder.join(format!("{stem}.json"));
    let mut number = 1;
    while let Err(refusal) = draft.persist_noclobber(&path) {
        if refusal.error.kind() != io::ErrorKind::AlreadyExists {
            return Err(refusal.error);
        }
        draft = refusal.file;
        number += 1;
        path = folder.join(format!("{stem}-{number}.json"));
    }
    sync_folder(folder);
    Ok(path)
}

fn draft(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).tempfile_in(folder)?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Makes the rename itself durable, on the systems that can.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
