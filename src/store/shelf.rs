//! The saves folder as games: when each was played, and which file stands for one that is in several.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use rayon::prelude::*;

use super::atomic::is_temporary;
use super::entry::{Entry, read_listed};
use super::format::{self, OutlinedSeries};
use super::identity::Identity;
use super::{Fault, Folders, Opened, older, rescue};
use crate::language::tr;
use crate::text;

/// A temporary file this old was left by a kill.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);
/// So many files are read between two looks at whether they are still wanted. Fewer are not worth a second thread.
const BATCH: usize = 250;

/// Its files, the last played first.
#[derive(Default)]
pub(super) struct Shelf(Vec<Card>);

/// What is known of a file without playing its game.
pub(super) struct Card {
    path: PathBuf,
    /// Its time is `None` if that lies in the future.
    identity: Identity,
    pub(super) series: Option<OutlinedSeries>,
    pub(super) is_surely_over: bool,
    traces: older::Traces,
    /// Whether another file stands for its game.
    is_spare: bool,
}

/// How far a file's game has come, the least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Damaged,
    /// A raid's turns, and the seals since. A Nim move can be taken back, so more of those prove nothing.
    Unfinished(Option<(usize, usize)>),
    Finished,
}

impl Card {
    fn read(path: PathBuf, now: Timestamp) -> Self {
        // Whoever opens the file is told what is wrong with it.
        let text = read_listed(&path).unwrap_or_else(|_| text::path(&path));
        let outline = format::outline(&text);
        let identity = outline.identity.unwrap_or_else(|| older::identity(&text, &outline, Some(&path)));
        let identity = Identity { played: identity.played_by(now), ..identity };
        let traces = older::Traces::of(&text, &outline, &path);
        Self { path, identity, series: outline.series, is_surely_over: outline.is_surely_over, traces, is_spare: false }
    }

    pub(super) fn id(&self) -> u64 {
        self.identity.id
    }

    pub(super) fn entry(&self) -> Entry {
        Entry::File { path: self.path.clone(), played: self.identity.played, is_spare: self.is_spare }
    }

    pub(super) fn open(&self) -> Result<Opened, Fault> {
        self.entry().open()
    }

    /// Of the files of one game, the greatest stands for it. That is the first to be finished, since a game
    /// ends once, or else the furthest on, or else the last played. A time that a save states outranks one that
    /// was guessed for it.
    fn rank(&self) -> impl Ord + use<> {
        let Identity { played, revision, .. } = self.identity;
        let reach = match self.open() {
            Err(_) => Reach::Damaged,
            Ok(opened) if opened.save.is_over() => Reach::Finished,
            Ok(opened) => Reach::Unfinished(
                opened
                    .save
                    .as_raid()
                    .map(|save| (save.raid.game.turns().len(), save.plans.iter().filter(|plan| plan.sealed).count())),
            ),
        };
        let time =
            played.map(|time| if reach == Reach::Finished { -time.as_nanosecond() } else { time.as_nanosecond() });
        // A copy's name has words added to it.
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        (reach, revision > 0, time, revision, Reverse((name.contains(' '), name.len())))
    }
}

impl Shelf {
    /// Reading also tidies: rescued games are brought home, and what a kill has left behind is swept away.
    /// It fails with a sentence if the folder cannot be listed. Once `is_wanted` says no, the rest is left out.
    pub(super) fn read(folders: &Folders, is_wanted: &dyn Fn() -> bool) -> Result<Self, String> {
        let Some(folder) = &folders.saves else { return Ok(Self::default()) };
        let paths = list(folder).map_err(|error| {
            let (path, fault) = (text::path(folder), Fault::from(error));
            tr!("The saved games in {path} cannot be read: {fault}.", path, fault)
        })?;
        let (now, mut cards) = (Timestamp::now(), Vec::new());
        let read = |path: &PathBuf| Card::read(path.clone(), now);
        for batch in paths.chunks(BATCH).take_while(|_| is_wanted()) {
            if batch.len() < BATCH {
                cards.extend(batch.iter().map(read))
            } else {
                cards.par_extend(batch.par_iter().map(read))
            }
        }
        for rescued in rescue::waiting(folder).into_iter().take_while(|_| is_wanted()) {
            let id = Card::read(rescued.clone(), now).identity.id;
            let earlier = cards.iter().filter(|card| card.identity.id == id).map(|card| card.path.as_path());
            let home = rescue::bring_home(&rescued, folder, earlier).unwrap_or(rescued);
            cards.retain(|card| card.path != home);
            cards.push(Card::read(home, now));
        }
        cards.sort_unstable_by(|a, b| (b.identity.played, &b.path).cmp(&(a.identity.played, &a.path)));
        mark_spares(&mut cards);
        Ok(Self(cards))
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &Card> {
        self.0.iter()
    }

    /// Each game once.
    pub(super) fn games(&self) -> impl DoubleEndedIterator<Item = &Card> {
        self.0.iter().filter(|card| !card.is_spare)
    }
}

/// The files that may be games.
fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing?,
    };
    let mut paths = Vec::new();
    for entry in listing.flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if !name.starts_with('.') && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
            paths.push(path);
        } else if is_temporary(&name) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(path);
        }
    }
    Ok(paths)
}

fn mark_spares(cards: &mut [Card]) {
    let spares = older::spares(&cards.iter().map(|card| &card.traces).collect::<Vec<_>>());
    let mut games: HashMap<u64, Vec<&mut Card>> = HashMap::new();
    for (card, is_spare) in cards.iter_mut().zip(spares) {
        card.is_spare = is_spare;
        if !card.is_spare {
            games.entry(card.identity.id).or_default().push(card);
        }
    }
    let sequel = |card: &Card| card.open().ok()?.id_of_sequel();
    let mut astray = Vec::new();
    for files in games.values_mut().filter(|files| files.len() > 1) {
        files.sort_by_cached_key(|card| Reverse(card.rank()));
        let rightful = sequel(files[0]);
        for card in &mut files[1..] {
            card.is_spare = true;
            astray.extend(sequel(card).filter(|&id| Some(id) != rightful));
        }
    }
    // What was played after an ending that does not count, does not count either.
    while let Some(id) = astray.pop() {
        for card in games.remove(&id).unwrap_or_default() {
            card.is_spare = true;
            astray.extend(sequel(card));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn hidden_files_are_no_games_and_only_its_own_are_swept_away() {
        let saves = tempfile::tempdir().unwrap();
        let files = [".spoils-a1b2c3.unfinished-write", "._game.json"].map(|name| saves.path().join(name));
        for path in &files {
            fs::File::create(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }
        assert_eq!(list(saves.path()).unwrap(), [] as [PathBuf; 0]);
        assert_eq!(files.map(|path| path.exists()), [false, true]);
    }
}
