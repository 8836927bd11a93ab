//! The file that a game in progress is kept in.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::opened::{MAX_SAVE_BYTES, Origin};
use super::{Fault, Opened, Save, atomic, format, text_file};

/// Keeps one game on disk, and never overwrites what it did not write or open.
pub(crate) struct GameFile {
    folder: Option<PathBuf>,
    origin: Option<Origin>,
    /// Whether the file was made for this game, so that taking back every move removes it.
    is_new: bool,
    /// The game as it was opened or last written.
    kept: Save,
    has_written: bool,
}

/// Where a game went.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Kept {
    InPlace,
    /// Its file could not be used, and it goes on in a copy.
    InCopy(CopyReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CopyReason {
    ReadOnlyFile,
    ReadOnlyFolder,
    /// Another running copy of the program has written to the file.
    ChangedElsewhere,
}

impl GameFile {
    /// `folder` is where a new file or a copy goes.
    pub(crate) fn new(folder: Option<PathBuf>, opened: Opened) -> Self {
        Self { folder, is_new: opened.origin.is_none(), origin: opened.origin, kept: opened.save, has_written: false }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.origin.as_ref().map(|origin| origin.path.as_path())
    }

    /// Makes sure that `save` is on disk. After a failure the old file is still whole.
    pub(crate) fn keep(&mut self, save: &Save) -> Result<Kept, Fault> {
        if *save == self.kept { Ok(Kept::InPlace) } else { self.write(save) }
    }

    /// As `keep`, but it also checks that what was written earlier is still there, since the
    /// file may have been deleted, or its moves taken back by another copy of the program.
    pub(crate) fn keep_and_verify(&mut self, save: &Save) -> Result<Kept, Fault> {
        let is_gone = |path| Opened::read(path).map_or(true, |opened| !opened.save.continues(save));
        if self.has_written && self.path().is_some_and(is_gone) { self.write(save) } else { self.keep(save) }
    }

    fn write(&mut self, save: &Save) -> Result<Kept, Fault> {
        let _lock = self.path().and_then(lock_folder_of);
        let copy_reason = self.origin.as_ref().and_then(copy_reason);
        let mut outcome = Kept::InPlace;
        if self.is_new && save.is_blank() {
            if let (Some(path), None) = (self.path(), copy_reason) {
                remove(path)?;
            }
            self.origin = None;
        } else {
            let text = serialise(save)?;
            let path = match (self.path(), copy_reason) {
                (Some(path), None) => match atomic::replace(path, &text) {
                    Ok(()) => path.to_owned(),
                    Err(error)
                        if matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) =>
                    {
                        outcome = Kept::InCopy(CopyReason::ReadOnlyFolder);
                        self.create(save, &text)?
                    }
                    Err(error) => return Err(error.into()),
                },
                _ => {
                    outcome = copy_reason.map_or(Kept::InPlace, Kept::InCopy);
                    self.create(save, &text)?
                }
            };
            self.origin = Some(Origin { path, text });
        }
        (self.kept, self.has_written) = (save.clone(), true);
        Ok(outcome)
    }

    fn create(&self, save: &Save, text: &str) -> Result<PathBuf, Fault> {
        let folder = self.folder.as_ref().ok_or_else(|| Fault::new("there is no home folder"))?;
        Ok(atomic::create(folder, &stem(save), text)?)
    }

    /// Writes a game that could not be kept to the temporary folder.
    pub(crate) fn rescue(save: &Save) -> Result<PathBuf, Fault> {
        Ok(atomic::create(&std::env::temp_dir(), &format!("spoils-{}", stem(save)), &serialise(save)?)?)
    }
}

fn serialise(save: &Save) -> Result<String, Fault> {
    match format::save_to_json(save).map_err(Fault::new)? {
        text if text.len() as u64 > MAX_SAVE_BYTES => Err(Fault::new("the game has outgrown the size limit of a save")),
        text => Ok(text),
    }
}

fn remove(path: &Path) -> Result<(), Fault> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

/// A name from the game and the time. Nothing that a player typed goes into it.
fn stem(save: &Save) -> String {
    format!("{}-{}", save.kind().key(), jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M"))
}

/// Why the file must not be written over, if it must not.
fn copy_reason(origin: &Origin) -> Option<CopyReason> {
    let metadata = fs::metadata(&origin.path).ok()?;
    if metadata.permissions().readonly() {
        return Some(CopyReason::ReadOnlyFile);
    }
    let is_unchanged = text_file::read(&origin.path, MAX_SAVE_BYTES).is_ok_and(|text| text == origin.text);
    (!is_unchanged).then_some(CopyReason::ChangedElsewhere)
}

/// Keeps other copies of the program out between the check of a file and its replacement.
/// The wait is bounded, because the holder may have been suspended.
fn lock_folder_of(path: &Path) -> Option<File> {
    let folder = File::open(fs::canonicalize(path).ok()?.parent()?).ok()?;
    for _ in 0..400 {
        match folder.try_lock() {
            Ok(()) => return Some(folder),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}
