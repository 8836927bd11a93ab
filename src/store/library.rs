//! Finding a saved game: in the list, by its name, or as the one to continue.

use std::collections::HashMap;
use std::path::Path;

pub(crate) use super::entry::Entry;
use super::examples::is_example;
use super::matches::Match;
use super::shelf::{Card, Shelf};
use super::{Fault, FileError, Folders, Opened, rescue};
use crate::language::{or_in_english, tr};
use crate::spelling::folded;
use crate::text;

const MOST_NAMED: usize = 3;

/// The files in the saves folder, the last played first; or a sentence that says why they cannot be listed.
pub(crate) fn files(folders: &Folders) -> Result<Vec<Entry>, String> {
    Ok(Shelf::read(folders, &|| true)?.files().map(Card::entry).collect())
}

/// The game that `name` stands for: a path, or else a file's name, a title, or who played a game that has none.
pub(crate) fn open_named(name: &Path, folders: &Folders) -> Result<Opened, FileError> {
    if name.symlink_metadata().is_ok() {
        return Opened::read(name);
    }
    let entries: Vec<Entry> = files(folders).unwrap_or_default().into_iter().chain(Entry::examples()).collect();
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
    let is_titled = |entry: &Entry| !entry.is_spare() && entry.title().is_some_and(|title| folded(&title) == wanted);
    let is_played_by = |entry: &Entry| {
        !entry.is_spare() && entry.open().is_ok_and(|it| it.title().is_none() && folded(&it.save.who_plays()) == wanted)
    };
    let tests: [&dyn Fn(&Entry) -> bool; 4] = [&is_called, &is_nearly_called, &is_titled, &is_played_by];
    tests.into_iter().map(|test| entries.iter().filter(|it| test(it)).collect::<Vec<_>>()).find(|it| !it.is_empty())
}

/// As `open_named`, for playing on: a file that a rescued game has outdated is first brought up to date.
pub(crate) fn open_to_play(name: &Path, folders: &Folders) -> Result<Opened, FileError> {
    let opened = open_named(name, folders)?;
    if folders.saves.as_deref().is_none_or(|saves| rescue::waiting(saves).is_empty()) {
        return Ok(opened);
    }
    let shelf = Shelf::read(folders, &|| true).unwrap_or_default();
    let latest = shelf.games().find(|card| card.id() == opened.origin.identity.id);
    Ok(latest.and_then(|card| card.open().ok()).unwrap_or(opened))
}

/// Whether `game` is unfinished in its file, and finished in another.
pub(crate) fn has_ended_elsewhere(game: &Opened, folders: &Folders) -> bool {
    if game.save.is_over() || game.origin.text.is_empty() || is_example(&game.origin.text) {
        return false;
    }
    let shelf = Shelf::read(folders, &|| true).unwrap_or_default();
    let standing = shelf.games().find(|card| card.id() == game.origin.identity.id);
    standing.is_some_and(|card| card.open().is_ok_and(|opened| opened.save.is_over()))
}

/// What a search for the game to continue has found.
pub(crate) struct Unfinished {
    pub(crate) game: Option<(Entry, Opened)>,
    /// That a newer file, which may have been the game, cannot be read.
    pub(crate) notice: Option<String>,
}

/// The game that was played last among those that are unfinished, or that end a match which is.
/// It fails with a sentence if the folder cannot be listed.
pub(crate) fn latest_unfinished(folders: &Folders, is_wanted: &dyn Fn() -> bool) -> Result<Unfinished, String> {
    let (shelf, mut notice) = (Shelf::read(folders, is_wanted)?, None);
    let mut last_games = HashMap::new();
    for series in shelf.games().filter_map(|card| card.series) {
        last_games.entry(series.id).and_modify(|last| *last = series.game.max(*last)).or_insert(series.game);
    }
    for (place, card) in shelf.games().enumerate().take_while(|_| is_wanted()) {
        // A match without a goal is over once anything else is played.
        let series = card.series.filter(|it| it.first_to.is_some() || place == 0 && it.game > 1);
        let open_match = series.filter(|it| last_games.get(&it.id) == Some(&it.game));
        if card.is_surely_over && open_match.is_none() {
            continue;
        }
        match card.open() {
            Ok(opened) => {
                let goes_on = || open_match.is_some_and(|it| !Match::on(&shelf, Some(it.id)).is_decided());
                if opened.save.can_go_on() && (!opened.save.is_between_games() || goes_on()) {
                    return Ok(Unfinished { game: Some((card.entry(), opened)), notice });
                }
            }
            Err(fault) => _ = notice.get_or_insert_with(|| card.entry().complaint(&fault)),
        }
    }
    Ok(Unfinished { game: None, notice })
}
