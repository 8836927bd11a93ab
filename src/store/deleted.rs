//! Deleted games, which wait a month in a hidden folder in case they are wanted back.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Fault, Folders, atomic, rescue};
use crate::language::tr;

pub(crate) const DAYS_KEPT: u64 = 30;
/// Each game has a folder of its own in it, named for the time of its deletion, so it keeps its name and its date.
const FOLDER: &str = ".deleted";

pub(crate) fn delete(file: &Path) -> Result<(), Fault> {
    if rescue::is_rescued(file) {
        return Err(Fault::new(tr!("it is waiting in the temporary folder, from which it could not be brought back")));
    }
    let (saves, name) = file.parent().zip(file.file_name()).ok_or_else(|| Fault::new(tr!("this is not a file")))?;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    for (_, folder) in
        deletions(saves).into_iter().filter(|(time, _)| now.saturating_sub(*time).as_secs() > DAYS_KEPT * 86_400)
    {
        let _ = fs::remove_dir_all(folder);
    }
    let folder = saves.join(FOLDER).join(now.as_micros().to_string());
    atomic::create_folder(&folder)?;
    Ok(fs::rename(file, folder.join(name))?)
}

/// Where the game that was deleted last now lies.
pub(crate) fn latest(folders: &Folders) -> Option<PathBuf> {
    let mut deletions = deletions(folders.saves.as_ref()?);
    deletions.sort();
    deletions.into_iter().rev().find_map(|(_, folder)| Some(fs::read_dir(folder).ok()?.next()?.ok()?.path()))
}

/// Puts a deleted game back, under another name if its own has been taken, and says where.
pub(crate) fn restore(deleted: &Path) -> Result<PathBuf, Fault> {
    let ([_, folder, all_deleted, saves], Some(name)) =
        ([0, 1, 2, 3].map(|up| deleted.ancestors().nth(up).unwrap_or(deleted)), deleted.file_name())
    else {
        return Err(Fault::new(tr!("this is not a file")));
    };
    let stem = deleted.file_stem().unwrap_or(name).to_string_lossy();
    let mut places =
        [saves.join(name)].into_iter().chain((2..u32::MAX).map(|number| saves.join(format!("{stem}-{number}.json"))));
    let place = places.find(|place| place.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(deleted, &place)?;
    let _ = fs::remove_dir(folder).and_then(|()| fs::remove_dir(all_deleted));
    Ok(place)
}

fn deletions(saves: &Path) -> Vec<(Duration, PathBuf)> {
    let entries = fs::read_dir(saves.join(FOLDER)).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| Some((Duration::from_micros(entry.file_name().to_str()?.parse().ok()?), entry.path())))
        .collect()
}
