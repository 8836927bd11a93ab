//! Writes that a kill or a power cut cannot leave half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::language::tr;

const TEMPORARY_PREFIX: &str = ".spoils-";
const TEMPORARY_SUFFIX: &str = ".unfinished-write";

/// Whether `name` is that of a temporary file of this module's.
pub(super) fn is_temporary(name: &str) -> bool {
    name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
}

/// Puts `text` in place of the file at `path`, or creates it. Only a folder that cannot be written
/// gives `PermissionDenied`.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link: its target is what gets replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let temporary = temporary(folder, text)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to carry over.
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    rename_patiently(temporary, &path)?;
    sync_folder(folder);
    Ok(())
}

/// Writes `text` to `STEM.EXTENSION`, or to the first of `STEM-2.EXTENSION`, ... that is free.
pub(super) fn create(folder: &Path, stem: &str, extension: &str, text: &str) -> io::Result<PathBuf> {
    let mut temporary = temporary(folder, text)?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    while let Err(refusal) = temporary.persist_noclobber(&path) {
        if refusal.error.kind() != io::ErrorKind::AlreadyExists {
            return Err(refusal.error);
        }
        temporary = refusal.file;
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    sync_folder(folder);
    Ok(path)
}

fn temporary(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    create_folder(folder)?;
    let mut temporary =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX).tempfile_in(folder)?;
    temporary.as_file_mut().write_all(text.as_bytes())?;
    sync(temporary.as_file())?;
    Ok(temporary)
}

/// Windows refuses to replace a file that another program has open, as a virus scanner does for a moment.
fn rename_patiently(mut temporary: NamedTempFile, path: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_in_use = |error: &io::Error| {
        cfg!(windows)
            && (error.kind() == io::ErrorKind::PermissionDenied || error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for wait in [1, 4, 16, 64, 256] {
        match temporary.persist(path) {
            Err(refusal) if is_in_use(&refusal.error) => temporary = refusal.file,
            outcome => return Ok(outcome.map(drop)?),
        }
        thread::sleep(Duration::from_millis(wait));
    }
    Err(io::Error::other(tr!("another program has the file open")))
}

/// Creates what is missing of `folder`, for its owner's eyes only.
pub(super) fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Some network file systems cannot flush, and that must not cost the save.
fn sync(file: &File) -> io::Result<()> {
    let flushed = file.sync_all();
    // That asks macOS for a full flush, which an SMB share refuses although it takes a plain one.
    #[cfg(target_vendor = "apple")]
    let flushed = flushed.or_else(|_| rustix::fs::fsync(file).map_err(io::Error::from));
    match flushed {
        Err(error) if matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput) => Ok(()),
        outcome => outcome,
    }
}

/// Makes the rename itself durable, on the systems that can.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
