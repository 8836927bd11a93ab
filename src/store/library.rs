//! Finding a saved game: in the list, by its name, or as the one to continue.

use std::collections::HashMap;
use std::path::Path;

pub(crate) use super::entry::Entry;
use super::examples::is_example;
use super::matches::Match;
use super::shelf::{Card, Shelf};
use super::{Fault, FileError, Folders, Opened};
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

/// The file that stands for an unfinished `game`, if it has ended there or has gone on from where `game` is.
pub(crate) fn further_on(game: &Opened, folders: &Folders) -> Option<Opened> {
    if game.save.is_over() || game.origin.text.is_empty() || is_example(&game.origin.text) {
        return None;
    }
    let shelf = Shelf::read(folders, &|| true).ok()?;
    let standing = shelf.games().find(|card| card.id() == game.origin.identity.id)?.open().ok()?;
    // A rescued game has just been brought home, and is no longer where it was read.
    let has_moved = game.origin.path.as_ref().is_some_and(|path| !path.exists());
    let has_gone_on = standing.save.continues(&game.save) && (has_moved || !standing.save.is_same_play(&game.save));
    (standing.save.is_over() || has_gone_on).then_some(standing)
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
