//! Writes that a kill or a power cut cannot leave half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const TEMPORARY_PREFIX: &str = ".spoils-";
const TEMPORARY_SUFFIX: &str = ".unfinished-write";

/// Whether `name` is that of a temporary file of this module's.
pub(super) fn is_temporary(name: &str) -> bool {
    name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
}

/// Puts `text` in place of the file at `path`, or creates it.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link: its target is what gets replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let temporary = temporary(folder, text)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to carry over.
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    temporary.persist(&path)?;
    sync_folder(folder);
    Ok(())
}

/// Writes `text` to `STEM.json`, or to the first of `STEM-2.json`, ... that is free.
pub(super) fn create(folder: &Path, stem: &str, text: &str) -> io::Result<PathBuf> {
    let mut temporary = temporary(folder, text)?;
    let mut path = folder.join(format!("{stem}.json"));
    let mut number = 1;
    while let Err(refusal) = temporary.persist_noclobber(&path) {
        if refusal.error.kind() != io::ErrorKind::AlreadyExists {
            return Err(refusal.error);
        }
        temporary = refusal.file;
        number += 1;
        path = folder.join(format!("{stem}-{number}.json"));
    }
    sync_folder(folder);
    Ok(path)
}

fn temporary(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut temporary =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX).tempfile_in(folder)?;
    temporary.as_file_mut().write_all(text.as_bytes())?;
    temporary.as_file().sync_all()?;
    Ok(temporary)
}

/// Makes the rename itself durable, on the systems that can.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
