//! The file that a game in progress is kept in.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::atomic::Readers;
use super::examples::is_example;
use super::format::Heading;
use super::identity::Identity;
use super::opened::{MAX_SAVE_BYTES, Origin};
use super::{Fault, Opened, Plan, RaidSave, Save, atomic, format, rescue, text_file};
use crate::language::tr;

/// Keeps one game on disk, and never overwrites what it did not write or open.
pub(crate) struct GameFile {
    folder: Option<PathBuf>,
    origin: Origin,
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
    pub(crate) fn new(folder: Option<PathBuf>, Opened { save, mut origin, .. }: Opened) -> Self {
        // An example is a start for any number of games.
        if is_example(&origin.text) {
            origin.identity = Identity::default();
        }
        // The temporary folder is no place to play on in.
        origin.path.take_if(|path| rescue::is_rescued(path));
        Self { folder, is_new: origin.path.is_none(), origin, kept: save, has_written: false }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.origin.path.as_deref()
    }

    /// Makes sure that `save` is on disk. After a failure the old file is still whole.
    pub(crate) fn keep(&mut self, save: &Save) -> Result<Kept, Fault> {
        // A match must not be lost between two games.
        if self.origin.text.is_empty() && save.has_a_tally() {
            return self.write(save, None);
        }
        if *save == self.kept {
            return Ok(Kept::InPlace);
        }
        let _lock = self.path().and_then(atomic::lock_around);
        let reason = self.copy_reason();
        // A clock that has run a little is not worth a second file.
        if (reason.is_some() || self.path().is_none()) && save.is_same_play(&self.kept) {
            return Ok(Kept::InPlace);
        }
        self.write(save, reason)
    }

    /// As `keep`, but it also checks that the game is still there, since the file may have been
    /// deleted, or the moves made here taken back by another copy of the program.
    pub(crate) fn keep_and_verify(&mut self, save: &Save) -> Result<Kept, Fault> {
        let kept = self.keep(save)?;
        // Nim moves that were only looked at here may rightly be taken back elsewhere. No turn of a raid can be.
        let must_stay = self.has_written || save.as_raid().is_some();
        let is_gone = |path| Opened::read(path).map_or(true, |opened| must_stay && !opened.save.continues(save));
        if !self.path().is_some_and(is_gone) {
            return Ok(kept);
        }
        let _lock = self.path().and_then(atomic::lock_around);
        let reason = self.copy_reason();
        self.write(save, reason)
    }

    /// Why the file must not be written over, if it must not. A change that leaves the play as it
    /// was is no reason, and is taken over.
    fn copy_reason(&mut self) -> Option<CopyReason> {
        let path = self.path()?;
        if fs::metadata(path).ok()?.permissions().readonly() {
            return Some(CopyReason::ReadOnlyFile);
        }
        let changed = match text_file::read(path, MAX_SAVE_BYTES) {
            Ok(text) if text == self.origin.text => return None,
            // Windows lets a program keep others from even reading a file, which the write will report.
            Err(_) if cfg!(windows) && File::open(path).is_err() => return None,
            read => read.and_then(|text| Opened::parse(text, Some(path))),
        };
        match changed {
            Ok(opened) if opened.origin.path.is_some() && opened.save.is_same_play(&self.kept) => {
                self.origin = opened.origin;
                None
            }
            _ => Some(CopyReason::ChangedElsewhere),
        }
    }

    fn write(&mut self, save: &Save, mut reason: Option<CopyReason>) -> Result<Kept, Fault> {
        let (own_file, identity) = (self.origin.path.clone().filter(|_| reason.is_none()), self.next_identity(save));
        if self.is_new && save.is_blank() {
            own_file.as_deref().map_or(Ok(()), remove)?;
            (self.origin, reason) = (Origin::default(), None);
        } else {
            let text = self.origin.next_text(save, identity)?;
            match own_file.map(|path| atomic::replace(&path, &text, Readers::Owner)) {
                None => self.origin.path = Some(self.create(save, &text)?),
                Some(Err(error))
                    if matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) =>
                {
                    return self.write(save, Some(CopyReason::ReadOnlyFolder));
                }
                Some(outcome) => outcome?,
            }
            self.origin.text = text;
        }
        (self.origin.identity, self.kept, self.has_written) = (identity, save.clone(), true);
        Ok(reason.map_or(Kept::InPlace, Kept::InCopy))
    }

    fn next_identity(&self, save: &Save) -> Identity {
        self.origin.identity.next(!save.has_the_moves_of(&self.kept))
    }

    fn create(&self, save: &Save, text: &str) -> Result<PathBuf, Fault> {
        let folder = self.folder.as_ref().ok_or_else(|| Fault::new(tr!("there is no home folder")))?;
        Ok(atomic::create(folder, &save.stem(), "json", text)?)
    }

    /// Gives the game at `path` a title, or with an empty one takes it away.
    pub(crate) fn set_title(path: &Path, title: &str) -> Result<(), Fault> {
        let _lock = atomic::lock_around(path);
        let (metadata, opened) = (fs::metadata(path)?, Opened::read(path).map_err(|error| error.fault)?);
        match opened.origin.path {
            _ if metadata.permissions().readonly() => return Err(Fault::new(tr!("its file is read-only"))),
            None => return Err(Fault::new(tr!("its file is an example or has a warning, and is left as it is"))),
            Some(_) => {}
        }
        let Opened { save, mut origin, .. } = opened;
        origin.title = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
        Ok(atomic::replace(path, &origin.next_text(&save, origin.identity.next(false))?, Readers::Owner)?)
    }

    /// `save` as the next state of this game, apart from its file.
    pub(crate) fn holding(&self, save: Save) -> Opened {
        let origin = Origin { path: None, identity: self.next_identity(&save), ..self.origin.clone() };
        Opened { origin, ..save.into() }
    }

    /// A game on one line, for a person to copy when it can be written nowhere. It holds no pending orders.
    pub(crate) fn as_a_line(Opened { save, origin, .. }: &Opened) -> Option<String> {
        const LONGEST: usize = 64 << 10;
        let public = match save {
            Save::Raid(save) => Save::Raid(RaidSave { plans: vec![Plan::default(); save.plans.len()], ..save.clone() }),
            Save::Nim(_) => save.clone(),
        };
        let heading = Heading { identity: Some(origin.identity), title: origin.title.clone() };
        let line: String = format::save_to_json(&public, &heading).ok()?.lines().map(str::trim_start).collect();
        (line.len() <= LONGEST && !public.is_blank()).then_some(line)
    }
}

fn remove(path: &Path) -> Result<(), Fault> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}
