//! The list of saved games. A file is read only once its row is in sight, or a filter needs it.

mod row;
mod view;

use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::layout::Rect;

use super::kit::{Canvas, Clicks, Context, Edit, Effect, Key, Keymap, Route, Screen, ScreenId, Step, share_help};
use super::widgets::dialog::{Question, Reply};
use super::widgets::field::Field;
use super::widgets::list;
use crate::language::tr;
use crate::play::SavedGame;
use crate::play::library::{self, Row};
use crate::store::{Fault, Folders, LONGEST_TITLE, deleted};

/// How many files a filter reads between two frames.
const BATCH: usize = 100;
const LONGEST_FILTER: usize = 60;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Choose(Step),
    Watch,
    PlayOn,
    StartFilter,
    EditFilter(Edit),
    Browse,
    DropFilter,
    StartTitle,
    EditTitle(Edit),
    KeepTitle,
    Share,
    ShowPath,
    AskToDelete,
    ReplyToDelete(Reply),
    UndoDelete,
    Leave,
}

pub(super) struct Library {
    folders: Folders,
    rows: Vec<Row>,
    /// The rows that pass the filter.
    listed: Vec<usize>,
    cursor: usize,
    /// The file that the cursor goes to, as soon as it has passed the filter.
    wanted: Option<PathBuf>,
    /// The game under the cursor.
    chosen: Option<(Row, Result<SavedGame, Fault>)>,
    filter: Field,
    mode: Mode,
    /// Whether a deleted game can be brought back.
    has_deleted: bool,
    /// What could not be read, deleted or brought back.
    failure: Option<String>,
}

enum Mode {
    Browsing,
    Filtering,
    Titling(Field),
    Deleting(Question),
}

impl Library {
    pub(super) fn new(folders: Folders) -> Self {
        let mut library = Self {
            folders,
            rows: Vec::new(),
            listed: Vec::new(),
            cursor: 0,
            wanted: None,
            chosen: None,
            filter: Field::default(),
            mode: Mode::Browsing,
            has_deleted: false,
            failure: None,
        };
        library.refresh();
        library
    }

    /// Lists the games anew, with the cursor on `wanted`.
    fn list_games(&mut self, wanted: Option<PathBuf>) {
        (self.rows, self.failure) = library::rows(&self.folders);
        (self.has_deleted, self.chosen) = (deleted::latest(&self.folders).is_some(), None);
        self.wanted = wanted;
        self.apply_filter();
    }

    fn words(&self) -> Vec<String> {
        library::search_words(self.filter.text())
    }

    fn apply_filter(&mut self) {
        let words = self.words();
        self.listed =
            (0..self.rows.len()).filter(|&index| words.is_empty() || self.rows[index].matches(&words)).collect();
        let place =
            self.wanted.as_deref().and_then(|it| self.listed.iter().position(|&row| self.rows[row].path() == Some(it)));
        self.cursor = place.unwrap_or(self.cursor).min(self.listed.len().saturating_sub(1));
    }

    fn is_searching(&self) -> bool {
        !self.words().is_empty() && self.rows.iter().any(|row| row.summary().is_none())
    }

    fn row(&self) -> Option<&Row> {
        self.listed.get(self.cursor).map(|&index| &self.rows[index])
    }

    fn path(&self) -> Option<&Path> {
        self.row()?.path()
    }

    /// Does something to the chosen game's file.
    fn change_file(&mut self, change: impl FnOnce(&Row) -> Result<(), String>) {
        let failure = self.row().and_then(|row| change(row).err());
        self.refresh();
        self.failure = failure;
    }

    fn opened(&self) -> Option<&SavedGame> {
        self.chosen.as_ref()?.1.as_ref().ok()
    }

    fn open(&mut self, route: fn(SavedGame) -> Route, cx: &mut Context) {
        if let Some((row, game)) = &mut self.chosen {
            *game = row.open();
            cx.effects.extend(game.clone().map(|game| Effect::Open(route(game))));
        }
    }
}

impl Screen for Library {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        match &self.mode {
            Mode::Titling(_) => Keymap::new(ScreenId::Title)
                .enter(Action::KeepTitle, tr!("keep"), tr!("Keep the title; an empty one takes it away"))
                .escape(Action::Browse, tr!("back"), tr!("Leave the title as it was"))
                .typing_a_line(Action::EditTitle),
            Mode::Deleting(question) => question.keys(ScreenId::Delete).map(Action::ReplyToDelete),
            Mode::Filtering => Keymap::new(ScreenId::Filter)
                .enter(Action::Browse, tr!("done"), tr!("Keep the filter"))
                .escape(Action::DropFilter, tr!("clear"), tr!("Drop the filter"))
                .up_down(Action::Choose, tr!("choose"), tr!("Choose a game"))
                .typing_a_line(Action::EditFilter),
            Mode::Browsing => Keymap::new(ScreenId::Library)
                .up_down(Action::Choose, "", tr!("Choose a game"))
                .when(self.opened().is_some(), |keys| {
                    keys.enter(Action::Watch, tr!("watch"), tr!("Watch the replay")).or(Key::Char('w'))
                })
                .when(self.opened().is_some_and(SavedGame::can_go_on), |keys| {
                    keys.letter('c', Action::PlayOn, tr!("continue"), tr!("Play on; an example goes on in a copy"))
                        .or(Key::Char(' '))
                })
                .letter('/', Action::StartFilter, tr!("filter"), tr!("Show only the games that match some words"))
                .when(self.has_deleted, |keys| {
                    keys.letter(
                        'u',
                        Action::UndoDelete,
                        tr!("undelete"),
                        tr!("Bring back the game that was deleted last"),
                    )
                })
                .when(self.path().is_some(), |keys| {
                    keys.letter('d', Action::AskToDelete, tr!("delete"), tr!("Delete the game, after a question"))
                        .or(Key::Delete)
                })
                .when(self.opened().is_some(), |keys| keys.letter('x', Action::Share, tr!("share"), share_help()))
                .when(self.opened().is_some() && self.path().is_some(), |keys| {
                    keys.letter('t', Action::StartTitle, tr!("title"), tr!("Give the game a title"))
                })
                .when(self.path().is_some(), |keys| {
                    keys.letter('f', Action::ShowPath, "", tr!("See where its file is"))
                })
                .paging(Action::Choose)
                .escape(
                    if self.filter.text().is_empty() { Action::Leave } else { Action::DropFilter },
                    tr!("back"),
                    tr!("Drop the filter, or go back to the menu"),
                ),
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        self.wanted = None;
        match action {
            Action::Choose(step) => self.cursor = step.along(self.cursor, self.listed.len()),
            Action::Watch => self.open(Route::Replay, cx),
            Action::PlayOn => self.open(Route::play, cx),
            Action::StartFilter => self.mode = Mode::Filtering,
            Action::EditFilter(edit) => {
                if self.filter.edit(edit, |filter| filter.chars().count() <= LONGEST_FILTER) {
                    self.cursor = 0;
                }
            }
            Action::DropFilter => (self.filter, self.mode) = (Field::default(), Mode::Browsing),
            Action::StartTitle => {
                self.mode = Mode::Titling(Field::new(self.opened().and_then(SavedGame::title).unwrap_or_default()))
            }
            Action::EditTitle(edit) => {
                if let Mode::Titling(title) = &mut self.mode {
                    title.edit(edit, |title| title.chars().count() <= LONGEST_TITLE);
                }
            }
            Action::KeepTitle => {
                if let Mode::Titling(title) = std::mem::replace(&mut self.mode, Mode::Browsing) {
                    self.change_file(|row| row.set_title(title.text()));
                }
            }
            Action::Share => cx.effects.extend(self.opened().cloned().map(Effect::Share)),
            Action::ShowPath => cx.effects.extend(self.path().map(|path| Effect::ShowPath(path.to_owned()))),
            Action::AskToDelete => self.mode = Mode::Deleting(Question::default()),
            Action::ReplyToDelete(Reply::Consider(agrees)) => self.mode = Mode::Deleting(Question { agrees }),
            Action::ReplyToDelete(Reply::Answer(true)) => {
                self.mode = Mode::Browsing;
                self.change_file(Row::delete);
            }
            Action::UndoDelete => match library::undelete(&self.folders) {
                Ok(restored) => self.list_games(Some(restored)),
                Err(failure) => self.failure = Some(failure),
            },
            Action::Browse | Action::ReplyToDelete(Reply::Answer(false) | Reply::Cancel) => self.mode = Mode::Browsing,
            Action::Leave => cx.ask(Effect::Close),
        }
        self.apply_filter();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) -> Clicks<Action> {
        self.draw_all(canvas, area)
    }

    fn notice(&self) -> Option<String> {
        self.failure.clone()
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.is_searching() {
            self.rows.iter_mut().filter(|row| row.summary().is_none()).take(BATCH).for_each(|row| _ = row.read());
            self.apply_filter();
        }
        for place in list::window(self.cursor, self.listed.len(), cx.area.height) {
            self.rows[self.listed[place]].read();
        }
        if !self.row().zip(self.chosen.as_ref()).is_some_and(|(row, (chosen, _))| row.is(chosen)) {
            self.chosen = self.row().map(|row| (row.clone(), row.open()));
        }
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.is_searching().then_some(now)
    }

    fn refresh(&mut self) {
        // A game that has been played on moves to the top, and the cursor goes with it.
        let played = self.chosen.take().and_then(|(row, _)| Some(row.path()?.to_owned()));
        self.list_games(played);
    }
}
