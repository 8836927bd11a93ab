//! The list of saved games. A file is read only once its row is in sight, or a filter needs it.

mod row;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use self::row::Row;
pub(super) use self::row::describe;
use super::kit::{Action, Canvas, Context, Cut, Effect, Ink, Key, Keymap, Route, Rulebook, Screen, is_roomy};
use super::widgets::dialog::Question;
use super::widgets::field::Field;
use super::widgets::{bars, list};
use super::{nim, raid};
use crate::store::library::{self, Entry};
use crate::store::{Fault, Folders, Opened, Save};
use crate::text::{self, counted};

/// How many files a filter reads between two frames.
const BATCH: usize = 100;

pub(super) struct Library {
    folders: Folders,
    rows: Vec<Row>,
    /// The rows that pass the filter.
    listed: Vec<usize>,
    cursor: usize,
    /// The game under the cursor.
    chosen: Option<(Entry, Result<Opened, Fault>)>,
    filter: Field,
    mode: Mode,
}

enum Mode {
    Browsing,
    Filtering,
    Deleting(Question),
}

impl Library {
    pub(super) fn new(folders: Folders) -> Self {
        let mut library = Self {
            folders,
            rows: Vec::new(),
            listed: Vec::new(),
            cursor: 0,
            chosen: None,
            filter: Field::default(),
            mode: Mode::Browsing,
        };
        library.refresh();
        library
    }

    fn words(&self) -> Vec<String> {
        self.filter.text().split_whitespace().map(str::to_lowercase).collect()
    }

    fn apply_filter(&mut self) {
        let words = self.words();
        self.listed =
            (0..self.rows.len()).filter(|&index| words.is_empty() || self.rows[index].matches(&words)).collect();
        self.cursor = self.cursor.min(self.listed.len().saturating_sub(1));
    }

    fn is_searching(&self) -> bool {
        !self.words().is_empty() && !self.rows.iter().all(Row::is_read)
    }

    fn row(&self) -> Option<&Row> {
        self.listed.get(self.cursor).map(|&index| &self.rows[index])
    }

    fn opened(&self) -> Option<&Opened> {
        self.chosen.as_ref()?.1.as_ref().ok()
    }

    /// Reads the game anew, since another copy of the program may have moved in it.
    fn open(&mut self, route: fn(Box<Opened>) -> Route, cx: &mut Context) {
        if let Some((entry, opened)) = &mut self.chosen {
            *opened = entry.open();
            cx.effects.extend(opened.clone().map(|opened| Effect::Open(route(Box::new(opened)))));
        }
    }

    fn delete(&mut self, cx: &mut Context) {
        let failure = self.row().and_then(|row| row.entry.delete().err());
        cx.ask(Effect::Notice(failure.map(|fault| format!("The game could not be deleted: {fault}."))));
        self.refresh();
    }

    fn draw_list(&self, canvas: &mut Canvas, frame: Rect) {
        let mut area = canvas.panel(frame, "Newest first");
        let is_filtering = matches!(self.mode, Mode::Filtering);
        if is_filtering || !self.filter.text().is_empty() {
            let mut line = Line::from(Ink::Accent.bold("/"));
            line.extend(self.filter.line(40, "a name, a date, raid, nim, unfinished", Ink::Plain, is_filtering));
            canvas.title(frame, line.right_aligned());
        }
        if self.listed.is_empty() {
            canvas.centred(
                area.middle(area.width, 1),
                Ink::Muted.text(if self.is_searching() { "Searching…" } else { "No game matches." }),
            );
        }
        let shown = list::window(self.cursor, self.listed.len(), area.height);
        list::scrollbar(canvas, frame, &shown, self.listed.len());
        for place in shown {
            let row = area.cut_top(1);
            canvas.clickable(row, Action::Pick(place));
            self.rows[self.listed[place]].draw(canvas, row, place == self.cursor);
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, mut area: Rect) {
        let (Some(row), Some((_, opened))) = (self.row(), &self.chosen) else { return };
        let heading = area.cut_top(1);
        canvas.fill(heading, "─", Ink::Faint);
        canvas.title(heading, Ink::Accent.bold(row.name()));
        if let Some(warning) = self.opened().and_then(|opened| opened.warnings.first()) {
            canvas.line(
                area.cut_top(1).padded(1),
                Ink::Bad.text(text::shortened(&format!("Warning: {warning}"), usize::from(area.width) - 2)),
            );
        }
        match opened.as_ref().map(|opened| &opened.save) {
            Ok(Save::Raid(save)) => raid::preview(canvas, area, &save.raid),
            Ok(Save::Nim(save)) => nim::preview(canvas, area, &save.duel),
            Err(fault) => {
                let mut area = area.padded(1);
                canvas.paragraph(&mut area, "This file cannot be opened, and has been left as it is.");
                canvas.paragraph(&mut area, Ink::Bad.text(text::capitalised(&fault.to_string())));
            }
        }
    }
}

impl Screen for Library {
    fn keys(&self, _now: Duration) -> Keymap {
        let keys = |title| Keymap::new(title, Rulebook::Raid);
        match self.mode {
            Mode::Deleting(_) => Question::keys(keys("Delete")),
            Mode::Filtering => keys("Filter")
                .enter("done", "Keep the filter")
                .escape("clear", "Drop the filter")
                .up_down("choose", "Choose a game")
                .typing(),
            Mode::Browsing => keys("Saved games")
                .up_down("", "Choose a game")
                .when(self.opened().is_some(), |keys| {
                    keys.enter("watch", "Watch the replay").alias(Key::Char('w'), Action::Confirm)
                })
                .when(self.opened().is_some_and(|opened| !opened.save.is_over()), |keys| {
                    keys.letter('c', Action::Proceed, "continue", "Play on; an example goes on in a copy")
                        .alias(Key::Char(' '), Action::Proceed)
                })
                .letter('/', Action::Filter, "filter", "Show only the games that match some words")
                .when(self.row().is_some_and(|row| row.entry.path().is_some()), |keys| {
                    keys.letter('d', Action::Delete, "delete", "Delete the game, after a question")
                        .alias(Key::Delete, Action::Delete)
                })
                .paging()
                .escape("back", "Drop the filter, or go back to the menu"),
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match (&mut self.mode, action) {
            (Mode::Deleting(question), _) => {
                let Some(agrees) = question.update(action) else { return };
                self.mode = Mode::Browsing;
                if agrees {
                    self.delete(cx);
                }
            }
            (Mode::Filtering, Action::Edit(edit)) => {
                self.filter.edit(edit, 60);
                self.cursor = 0;
            }
            (Mode::Filtering, Action::Confirm) => self.mode = Mode::Browsing,
            (Mode::Browsing, Action::Back) if self.filter.text().is_empty() => cx.ask(Effect::Close),
            (_, Action::Back) => (self.filter, self.mode) = (Field::default(), Mode::Browsing),
            (_, Action::Filter) => self.mode = Mode::Filtering,
            (_, Action::Delete) => self.mode = Mode::Deleting(Question::default()),
            (_, Action::Proceed) => self.open(Route::Play, cx),
            _ if action == Action::Confirm || action == Action::Pick(self.cursor) => self.open(Route::Replay, cx),
            _ => self.cursor = list::moved(self.cursor, self.listed.len(), action),
        }
        self.apply_filter();
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) {
        let count = match self.listed.len() {
            _ if self.is_searching() => "Searching…".to_owned(),
            listed if listed < self.rows.len() => {
                format!("{listed} of {}", counted(self.rows.len(), "game"))
            }
            all => counted(all, "game"),
        };
        bars::header(canvas, &mut area, "SAVED GAMES", "", "", count);
        let mut preview = area;
        let list = if is_roomy(area) && area.width >= 156 {
            preview.cut_left(area.width - 80)
        } else {
            preview.cut_top(area.height / 2)
        };
        self.draw_list(canvas, list);
        self.draw_preview(canvas, preview);
        if let (Mode::Deleting(question), Some(row)) = (&self.mode, self.row()) {
            question.draw(
                canvas,
                area,
                "Delete this game?",
                &[format!("{} will be gone for good.", row.name())],
                ["Keep it", "Delete it"],
            );
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.is_searching() {
            self.rows.iter_mut().filter(|row| !row.is_read()).take(BATCH).for_each(Row::read);
            self.apply_filter();
        }
        for place in list::window(self.cursor, self.listed.len(), cx.area.height) {
            self.rows[self.listed[place]].read();
        }
        let entry = self.row().map(|row| &row.entry);
        if entry != self.chosen.as_ref().map(|(entry, _)| entry) {
            self.chosen = entry.map(|entry| (entry.clone(), entry.open()));
        }
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.is_searching().then_some(now)
    }

    fn refresh(&mut self) {
        self.rows = library::entries(&self.folders).into_iter().map(Row::new).collect();
        // A game that has been played on moves to the top, and the cursor goes with it.
        let played = self.chosen.take().and_then(|(entry, _)| Some(entry.path()?.to_owned()));
        let place = self.rows.iter().position(|row| played.is_some() && row.entry.path() == played.as_deref());
        self.cursor = place.filter(|_| self.words().is_empty()).unwrap_or(self.cursor);
        self.apply_filter();
    }
}
