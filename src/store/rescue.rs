//! A game that cannot be kept in the saves folder waits in the temporary folder, until it can.

use std::fs;
use std::path::{Path, PathBuf};

use super::atomic::{self, Readers};
use super::identity::hash;
use super::{Fault, Opened};

const PREFIX: &str = "spoils-rescued-";

/// How the files that belong in `saves` begin. One temporary folder serves every saves folder.
fn prefix(saves: &Path) -> String {
    let parts: PathBuf = std::path::absolute(saves).unwrap_or_default().components().collect();
    format!("{PREFIX}{:08x}-", hash(parts.as_os_str().as_encoded_bytes()) >> 32)
}

pub(super) fn is_rescued(path: &Path) -> bool {
    path.starts_with(std::env::temp_dir())
        && path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(PREFIX))
}

/// Writes `game` to the temporary folder.
pub(crate) fn rescue(game: &Opened, saves: Option<&Path>) -> Result<PathBuf, Fault> {
    let text = game.origin.clone().next_text(&game.save, game.origin.identity)?;
    let stem = saves.map_or(PREFIX.to_owned(), prefix) + &game.save.stem();
    Ok(atomic::create(&std::env::temp_dir(), &stem, "json", &text)?)
}

/// The rescued games that belong in `saves`.
pub(super) fn waiting(saves: &Path) -> Vec<PathBuf> {
    let prefix = prefix(saves);
    let entries = fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten();
    let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix));
    named.filter(|entry| entry.metadata().is_ok_and(|it| is_ours(&it))).map(|entry| entry.path()).collect()
}

/// Anyone can put a file in the temporary folder.
fn is_ours(metadata: &fs::Metadata) -> bool {
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(metadata) != rustix::process::geteuid().as_raw() {
        return false;
    }
    metadata.is_file()
}

/// Moves a rescued game into `saves`, and says where. It takes the place of one of the `earlier` files of
/// that game, if it loses nothing that is in there. `None` if it must wait on.
pub(super) fn bring_home<'a>(rescued: &Path, saves: &Path, earlier: impl Iterator<Item = &'a Path>) -> Option<PathBuf> {
    let _lock = atomic::lock(saves);
    let Opened { save, origin, .. } = Opened::read(rescued).ok()?;
    let is_outdated = |old: &Opened| {
        let is_writable = |path: &Path| path.metadata().is_ok_and(|it| !it.permissions().readonly());
        old.origin.path.as_deref().is_some_and(is_writable)
            && old.origin.identity.played <= origin.identity.played
            && save.continues(&old.save)
    };
    let outdated = earlier.filter_map(|path| Opened::read(path).ok()).find(is_outdated).and_then(|old| old.origin.path);
    let home = match outdated {
        Some(path) => atomic::replace(&path, &origin.text, Readers::Owner).map(|()| path),
        None => atomic::create(saves, &save.stem(), "json", &origin.text),
    };
    home.inspect(|_| _ = fs::remove_file(rescued)).ok()
}
