//! Writes that a kill or a power cut cannot leave half done.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::language::tr;

const TEMPORARY_PREFIX: &str = ".spoils-";
const TEMPORARY_SUFFIX: &str = ".unfinished-write";

/// Who may read a new file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Readers {
    Owner,
    /// Whoever the user's umask lets in.
    AsUsual,
}

/// Whether `name` is that of a temporary file of this module's.
pub(super) fn is_temporary(name: &str) -> bool {
    name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
}

/// Puts `text` in place of the file at `path`, or creates it. Only a folder that cannot be written
/// gives `PermissionDenied`.
pub(super) fn replace(path: &Path, text: &str, readers: Readers) -> io::Result<()> {
    // A link stays a link: its target is what gets replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let temporary = temporary(folder, text, readers)?;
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
    let mut temporary = temporary(folder, text, Readers::Owner)?;
    let (mut path, mut number) = (folder.join(format!("{stem}.{extension}")), 1);
    while let Err(refusal) = temporary.persist_noclobber(&path) {
        temporary = refusal.file;
        // That takes a rename that does not replace, or a hard link, and some file systems have neither.
        if refusal.error.kind() != io::ErrorKind::AlreadyExists && reserve(&path)? {
            rename_patiently(temporary, &path).inspect_err(|_| _ = fs::remove_file(&path))?;
            break;
        }
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    sync_folder(folder);
    Ok(path)
}

/// Puts an empty file at `path`, and says whether that was free.
fn reserve(path: &Path) -> io::Result<bool> {
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        outcome => outcome.map(|_| true),
    }
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "there a file takes after its folder"))]
fn temporary(folder: &Path, text: &str, readers: Readers) -> io::Result<NamedTempFile> {
    create_folder(folder)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    if readers == Readers::AsUsual {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let mut temporary = builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX).tempfile_in(folder)?;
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

/// Keeps other copies of the program out between the reading of a file in `folder` and its replacement.
/// The wait is bounded, because the holder may have been suspended.
pub(super) fn lock(folder: &Path) -> Option<File> {
    // Windows cannot lock a folder, so there one file in the user's temporary folder stands for all.
    let lock = match cfg!(windows) {
        true => File::options().create(true).append(true).read(true).open(std::env::temp_dir().join("spoils.lock")),
        false => File::open(folder),
    };
    let lock = lock.ok()?;
    for _ in 0..1000 {
        match lock.try_lock() {
            Ok(()) => return Some(lock),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}

/// The same, for the folder that `file` really lies in.
pub(super) fn lock_around(file: &Path) -> Option<File> {
    lock(fs::canonicalize(file).ok()?.parent()?)
}
