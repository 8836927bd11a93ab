//! The saved games as a list to search, title and delete from. A game is played through only when its row is needed.

use std::path::{Path, PathBuf};

use jiff::ZonedDateTime;
use jiff::tz::TimeZone;

use super::SavedGame;
use super::describe::{Description, describe};
use crate::language::tr;
use crate::store::library::{self, Entry};
use crate::store::{Fault, Folders, GameFile, Opened, deleted};
use crate::{spelling, text};

#[derive(Clone)]
pub(crate) struct Row {
    entry: Entry,
    /// `None` until the file has been read.
    summary: Option<Summary>,
}

/// It comes from signalled turns and made moves alone.
#[derive(Clone)]
pub(crate) struct Summary {
    pub(crate) date: String,
    /// Its title, or else who played.
    pub(crate) name: String,
    pub(crate) about: Description,
    pub(crate) status: Status,
    /// All else that a search can match, as `spelling::searchable` has it.
    searchable: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Finished,
    Unfinished,
    Damaged,
}

/// The games in the saves folder, the last played first, and then the examples; and why the folder cannot be listed.
pub(crate) fn rows(folders: &Folders) -> (Vec<Row>, Option<String>) {
    let (files, failure) = library::files(folders).map_or_else(|why| (Vec::new(), Some(why)), |files| (files, None));
    (files.into_iter().chain(Entry::examples()).map(Row::new).collect(), failure)
}

/// What a search is for.
pub(crate) fn search_words(text: &str) -> Vec<String> {
    spelling::searchable(text).split_whitespace().map(String::from).collect()
}

/// Brings back the game that was deleted last, and says where it is now.
pub(crate) fn undelete(folders: &Folders) -> Result<PathBuf, String> {
    let game = deleted::latest(folders).ok_or(tr!("No deleted game is waiting."))?;
    deleted::restore(&game).map_err(|fault| tr!("The game could not be brought back: {fault}.", fault))
}

impl Row {
    pub(super) fn new(entry: Entry) -> Self {
        Self { entry, summary: None }
    }

    /// The file's name, or the example's title.
    pub(crate) fn name(&self) -> String {
        self.entry.name()
    }

    /// An example has none.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.entry.path()
    }

    /// Whether the two are one file, as it was at one time.
    pub(crate) fn is(&self, other: &Self) -> bool {
        self.entry == other.entry
    }

    /// Reads the game anew, since another copy of the program may have moved in it.
    pub(crate) fn open(&self) -> Result<SavedGame, Fault> {
        self.entry.open().map(SavedGame::from)
    }

    pub(crate) fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    pub(crate) fn read(&mut self) -> &Summary {
        self.summary.get_or_insert_with(|| Summary::of(&self.entry))
    }

    /// Whether the row has been read, and has every one of `words`.
    pub(crate) fn matches(&self, words: &[String]) -> bool {
        self.summary().is_some_and(|summary| words.iter().all(|word| summary.has(word)))
    }

    /// An empty title takes it away.
    pub(crate) fn set_title(&self, title: &str) -> Result<(), String> {
        GameFile::set_title(self.own_file()?, title)
            .map_err(|fault| tr!("The game could not be given a title: {fault}.", fault))
    }

    pub(crate) fn delete(&self) -> Result<(), String> {
        deleted::delete(self.own_file()?).map_err(|fault| tr!("The game could not be deleted: {fault}.", fault))
    }

    /// Its path, or a sentence that says why it has none.
    pub(crate) fn own_file(&self) -> Result<&Path, &'static str> {
        self.path().ok_or(tr!("That is an example, which is built in and has no file."))
    }
}

impl Summary {
    fn of(entry: &Entry) -> Self {
        let date = match *entry {
            Entry::File { played, .. } => played.map_or(String::new(), |it| {
                ZonedDateTime::new(it, TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
            }),
            Entry::Example(_) => tr!("example").to_owned(),
        };
        let opened = entry.open();
        let (mut about, status) = match &opened {
            Ok(Opened { save, .. }) => {
                (describe(save), if save.is_over() { Status::Finished } else { Status::Unfinished })
            }
            Err(fault) => {
                let progress = tr!("damaged: {fault}", fault);
                (Description { game: "?", players: entry.name(), progress, ..Default::default() }, Status::Damaged)
            }
        };
        if entry.is_spare() {
            about.progress = tr!("spare copy, {progress}", progress = about.progress);
        }
        about.board = text::excerpt(&about.board, 40);
        let name = opened.ok().and_then(|opened| opened.title()).unwrap_or_else(|| about.players.clone());
        let Description { game, players, progress, board, variant, .. } = &about;
        let searchable =
            spelling::searchable(&[&date, *game, &name, players, progress, board, variant, &entry.name()].join(" "));
        Self { date, name, about, status, searchable }
    }

    /// The status must be matched from its start, or "finished" would find the unfinished too.
    fn has(&self, word: &str) -> bool {
        let status = match self.status {
            Status::Finished => tr!("finished"),
            Status::Unfinished => tr!("unfinished"),
            Status::Damaged => "",
        };
        self.searchable.contains(word) || spelling::searchable(status).starts_with(word)
    }
}
