//! The games in the saves folder, and the examples. Listing them reads none of them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::atomic::is_temporary;
use super::examples::{EXAMPLES, Example};
use super::format::Skimmed;
use super::opened::{MAX_SAVE_BYTES, fingerprint};
use super::{Fault, FileError, Folders, Opened, Recent, Save, format, text_file};
use crate::language::{or_in_english, tr, translated};
use crate::seats::{Series, look};
use crate::text;

/// Some file systems round a date up by this much.
const DATE_ROUNDING: Duration = Duration::from_secs(2);
/// A temporary file this old was left by a kill.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    File { path: PathBuf, modified: SystemTime },
    Example(&'static Example),
}

impl Entry {
    pub(crate) fn open(&self) -> Result<Opened, Fault> {
        let mut opened = Opened::parse(self.text()?, self.path())?;
        if let Self::Example(example) = self {
            opened.origin.heading.title = Some(example.title.to_owned());
        }
        Ok(opened)
    }

    /// Few games have one, so only those are played through to read it.
    fn title(&self) -> Option<String> {
        let text = self.text().ok().filter(|text| text.to_ascii_lowercase().contains("\"title\""))?;
        Opened::parse(text, None).ok()?.title()
    }

    /// The file's name, or the example's title.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File { path, .. } => text::escaped(&path.file_name().unwrap_or_default().to_string_lossy()),
            Self::Example(example) => translated(Some("example"), example.title).to_owned(),
        }
    }

    /// That it cannot be opened, as a sentence.
    pub(super) fn complaint(&self, fault: &Fault) -> String {
        tr!("{name} cannot be opened: {fault}.", name = self.name(), fault)
    }

    pub(super) fn skim(&self) -> Option<Skimmed> {
        Some(format::skim(&self.text().ok()?))
    }

    fn text(&self) -> Result<String, Fault> {
        match self {
            // Reading a pipe would never end.
            Self::File { path, .. } if path.metadata().is_ok_and(|it| !it.is_file()) => {
                Err(Fault::new(tr!("this is not a file")))
            }
            Self::File { path, .. } => text_file::read(path, MAX_SAVE_BYTES),
            Self::Example(example) => Ok(example.text.to_owned()),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File { path, .. } => Some(path),
            Self::Example(_) => None,
        }
    }
}

pub(crate) fn examples() -> impl Iterator<Item = Entry> {
    EXAMPLES.iter().map(Entry::Example)
}

/// The saved games, the last played first; or a sentence that says why they cannot be listed.
pub(crate) fn files(folders: &Folders) -> Result<Vec<Entry>, String> {
    let Some(folder) = &folders.saves else { return Ok(Vec::new()) };
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing.map_err(|error| {
            tr!(
                "The saved games in {path} cannot be read: {fault}.",
                path = text::path(folder),
                fault = Fault::from(error)
            )
        })?,
    };
    let (now, last_played, mut files) = (SystemTime::now(), Recent::load(folders).value.unfinished, Vec::new());
    for entry in listing.flatten() {
        // A link is as new as what it leads to.
        let metadata =
            entry.metadata().and_then(|it| if it.is_symlink() { fs::metadata(entry.path()) } else { Ok(it) });
        let modified = metadata.and_then(|it| it.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if !name.starts_with('.') && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
            // A date in the future says nothing of when a game was played.
            let is_misdated = modified > now + DATE_ROUNDING && last_played.as_ref() != Some(&name);
            files.push(((is_misdated, Reverse(modified), Reverse(name)), Entry::File { path, modified }));
        } else if is_temporary(&name) && now.duration_since(modified).is_ok_and(|age| age > ABANDONED_AFTER) {
            let _ = fs::remove_file(path);
        }
    }
    files.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    Ok(files.into_iter().map(|(_, entry)| entry).collect())
}

/// The game that `name` stands for: a path, or else a file's name, a title, or who played a game that has none.
pub(crate) fn open_named(name: &Path, folders: &Folders) -> Result<Opened, FileError> {
    if name.symlink_metadata().is_ok() {
        return Opened::read(name);
    }
    let entries: Vec<Entry> = files(folders).unwrap_or_default().into_iter().chain(examples()).collect();
    // The English name of an example, or of who played, is good in every language.
    let found = or_in_english(|| called(name, &entries));
    match found.as_deref() {
        None => Opened::read(name),
        Some([entry]) => entry.open().map_err(|fault| fault.in_file(entry.path().unwrap_or(name))),
        Some(several) => {
            let names = text::choices(several.iter().take(MOST_NAMED).map(|entry| entry.name()));
            Err(Fault::new(tr!(
                "{games} games are called that; name a file, such as {names}",
                games = several.len(),
                names
            ))
            .in_file(name))
        }
    }
}

/// The entries that pass the strictest test that any does.
fn called<'a>(name: &Path, entries: &'a [Entry]) -> Option<Vec<&'a Entry>> {
    let wanted = folded(&name.to_string_lossy());
    let is_called = |entry: &Entry| entry.path().and_then(Path::file_name) == Some(name.as_os_str());
    let is_nearly_called =
        |entry: &Entry| folded(&entry.name()).trim_end_matches(".json") == wanted.trim_end_matches(".json");
    let is_titled = |entry: &Entry| entry.title().is_some_and(|title| folded(&title) == wanted);
    let is_played_by =
        |entry: &Entry| entry.open().is_ok_and(|it| it.title().is_none() && folded(&it.save.who_plays()) == wanted);
    let tests: [&dyn Fn(&Entry) -> bool; 4] = [&is_called, &is_nearly_called, &is_titled, &is_played_by];
    tests.into_iter().map(|test| entries.iter().filter(|it| test(it)).collect::<Vec<_>>()).find(|it| !it.is_empty())
}

fn folded(name: &str) -> String {
    look(name).to_lowercase()
}

/// What a search for the game to continue has found.
pub(crate) struct Unfinished {
    pub(crate) game: Option<(Entry, Opened)>,
    /// That the folder, or a newer file which may have been the game, cannot be read.
    pub(crate) notice: Option<String>,
}

/// The game that was played last among those that are unfinished, or whose match is, unless it went on in a copy.
/// `goes_on` is told how many files have been looked at, and may end the search.
pub(crate) fn latest_unfinished(folders: &Folders, mut goes_on: impl FnMut(usize) -> bool) -> Unfinished {
    let (files, mut notice) = files(folders).map_or_else(|problem| (Vec::new(), Some(problem)), |files| (files, None));
    let (mut copied, mut seen_matches) = (HashSet::new(), HashSet::new());
    for (count, entry) in files.iter().enumerate() {
        if !goes_on(count) {
            break;
        }
        let opened = entry.text().and_then(|text| {
            let Skimmed { is_surely_over, copy_of, series } = format::skim(&text);
            copied.extend(copy_of);
            // A match without a goal is over once anything else is played.
            let series = series.filter(|it| it.first_to.is_some() || count == 0 && it.game > 1);
            let may_lead_on = series.is_some_and(|it| seen_matches.insert(it.id));
            if is_surely_over && !may_lead_on || !copied.is_empty() && copied.contains(&fingerprint(&text)) {
                return Ok(None);
            }
            let opened = Opened::parse(text, entry.path())?;
            let is_wanted = match &opened.save {
                Save::Raid(save) if opened.save.is_over() => {
                    may_lead_on && opened.save.can_go_on() && !has_later_game(&files, &save.series)
                }
                save if save.is_unplayed() && save.has_a_tally() => may_lead_on,
                save => !save.is_over(),
            };
            Ok(is_wanted.then_some(opened))
        });
        match opened {
            Ok(Some(opened)) => return Unfinished { game: Some((entry.clone(), opened)), notice },
            Ok(None) => {}
            Err(fault) => _ = notice.get_or_insert_with(|| entry.complaint(&fault)),
        }
    }
    Unfinished { game: None, notice }
}

/// A file is also written when a name is corrected in it, so the newest need not be a match's last game.
fn has_later_game(files: &[Entry], series: &Series) -> bool {
    let mut others = files.iter().filter_map(|entry| entry.skim()?.series);
    others.any(|other| Some(other.id) == series.id && other.game > series.played.saturating_add(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_files_are_no_games_and_only_its_own_are_swept_away() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        fs::create_dir(home.path().join("saves")).unwrap();
        let files = [".spoils-a1b2c3.unfinished-write", "._game.json"].map(|name| home.path().join("saves").join(name));
        for path in &files {
            fs::File::create(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }
        assert_eq!(super::files(&folders).unwrap(), []);
        assert_eq!(files.map(|path| path.exists()), [false, true]);
    }

    #[test]
    fn every_example_opens_without_a_warning() {
        for entry in examples() {
            assert_eq!(entry.open().unwrap().warnings, [""; 0], "{entry:?}");
        }
    }
}
