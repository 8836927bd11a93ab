//! The games in the saves folder, and the examples. Listing them reads none of them.

use std::cmp::Reverse;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::atomic::is_temporary;
use super::examples::{EXAMPLES, Example};
use super::{Fault, Folders, Opened, Recent};

/// The menu looks for an unfinished game among this many of the newest.
const MENU_READS: usize = 100;
/// A temporary file this old was left by a kill.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    File { path: PathBuf, modified: SystemTime },
    Example(&'static Example),
}

impl Entry {
    pub(crate) fn open(&self) -> Result<Opened, Fault> {
        match self {
            // Reading a pipe would never end.
            Self::File { path, .. } if path.exists() && !path.is_file() => Err(Fault::new("this is not a file")),
            Self::File { path, .. } => Opened::read(path).map_err(|error| error.fault),
            Self::Example(example) => Opened::parse(example.text),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File { path, .. } => Some(path),
            Self::Example(_) => None,
        }
    }

    pub(crate) fn delete(&self) -> Result<(), Fault> {
        Ok(self.path().map_or(Ok(()), fs::remove_file)?)
    }

    fn open_unfinished(&self) -> Option<(Self, Opened)> {
        Some((self.clone(), self.open().ok().filter(|opened| !opened.save.is_over())?))
    }
}

/// The saved games, newest first, and then the examples.
pub(crate) fn entries(folders: &Folders) -> Vec<Entry> {
    files(folders).chain(EXAMPLES.iter().map(Entry::Example)).collect()
}

fn directory(folders: &Folders) -> impl Iterator<Item = DirEntry> + use<> {
    folders.saves.as_ref().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten()
}

fn files(folders: &Folders) -> impl Iterator<Item = Entry> + use<> {
    let mut files = Vec::new();
    for entry in directory(folders) {
        let modified = entry.metadata().and_then(|it| it.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
            files.push((Reverse(modified), path));
        } else if is_abandoned(&entry, modified) {
            let _ = fs::remove_file(path);
        }
    }
    files.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| b.1.as_os_str().cmp(a.1.as_os_str())));
    files.into_iter().map(|(Reverse(modified), path)| Entry::File { path, modified })
}

fn is_abandoned(entry: &DirEntry, modified: SystemTime) -> bool {
    is_temporary(&entry.file_name().to_string_lossy()) && modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
}

/// The unfinished game that was played last.
pub(crate) fn latest_unfinished(folders: &Folders) -> Option<Opened> {
    files(folders).find_map(|entry| entry.open_unfinished()).map(|(_, opened)| opened)
}

/// The game for the menu to offer: the latest unfinished one among the newest, or else the
/// one that was last left unfinished, however many have come since.
pub(crate) fn game_to_continue(folders: &Folders) -> Option<(Entry, Opened)> {
    let mut files = files(folders);
    files.by_ref().take(MENU_READS).find_map(|entry| entry.open_unfinished()).or_else(|| {
        let mut older = files.peekable();
        older.peek()?;
        let name = Recent::load(folders).value.unfinished?;
        older
            .find(|entry| entry.path().and_then(Path::file_name).is_some_and(|it| it == name.as_str()))?
            .open_unfinished()
    })
}

/// Whether there are so few games that looking through them takes no noticeable time.
pub(crate) fn is_small(folders: &Folders) -> bool {
    directory(folders).nth(32).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_its_own_stale_temporary_files_are_swept_away() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        fs::create_dir(home.path().join("saves")).unwrap();
        let files =
            [".spoils-a1b2c3.unfinished-write", ".spoils-notes.txt"].map(|name| home.path().join("saves").join(name));
        for path in &files {
            fs::File::create(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }
        assert_eq!(entries(&folders).len(), EXAMPLES.len());
        assert_eq!(files.map(|path| path.exists()), [false, true]);
    }

    #[test]
    fn every_example_opens_without_a_warning() {
        for entry in entries(&Folders::default()) {
            assert_eq!(entry.open().unwrap().warnings, [""; 0], "{entry:?}");
        }
    }
}
