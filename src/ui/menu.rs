//! The first screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::kit::{
    Action, Canvas, Context, Cut, Effect, Ink, Key, Keymap, NimPreset, RaidPreset, Route, Rulebook, Screen, Task,
    columns,
};
use super::library::describe;
use super::widgets::{art, list};
use crate::raid::{Resource, Robot};
use crate::store::{Folders, Opened, Recent, library};
use crate::{chance, text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Continue,
    Raid,
    Tutorial,
    Nim,
    Practice,
    Library,
    Rules,
    Settings,
    Quit,
}

const ENTRIES: [(Entry, &str, &str); 9] = [
    (Entry::Continue, "Continue", ""),
    (Entry::Raid, "Vault Raid", "Secret orders, shared loot. Two to six agents."),
    (Entry::Tutorial, "Guided raid", "Learn Vault Raid by playing, in three minutes."),
    (Entry::Nim, "Return of the Nim", "Take the last stone from a perfect opponent."),
    (Entry::Practice, "Nim practice", "Nine short lessons, and you will beat it."),
    (Entry::Library, "Saved games", "Watch any game again, or play on from it."),
    (Entry::Rules, "Rules", "How both games are played."),
    (Entry::Settings, "Settings", "Colours, characters, mouse and motion."),
    (Entry::Quit, "Quit", ""),
];

type Unfinished = Option<(library::Entry, Opened)>;

/// The search for a game to continue.
enum Search {
    Due,
    Running(Task<Unfinished>),
    Done(Box<Unfinished>),
}

pub(super) struct Menu {
    folders: Folders,
    search: Search,
    is_newcomer: bool,
    /// `None` is the first entry, whichever that turns out to be.
    cursor: Option<Entry>,
}

impl Menu {
    pub(super) fn new(folders: Folders) -> Self {
        Self { folders, search: Search::Due, is_newcomer: false, cursor: None }
    }

    fn unfinished(&self) -> Option<&(library::Entry, Opened)> {
        if let Search::Done(found) = &self.search { found.as_ref().as_ref() } else { None }
    }

    fn entries(&self) -> &'static [(Entry, &'static str, &'static str)] {
        &ENTRIES[usize::from(self.unfinished().is_none())..]
    }

    fn index(&self) -> usize {
        self.entries().iter().position(|&(entry, ..)| Some(entry) == self.cursor).unwrap_or(0)
    }

    fn choose(&self, entry: Entry) -> Option<Effect> {
        Some(Effect::Open(match entry {
            // It is read anew, since another copy of the program may have moved in it.
            Entry::Continue => self.unfinished()?.0.open().map_or(Route::Library, Route::play),
            Entry::Raid => Route::RaidSetup(RaidPreset::default()),
            Entry::Tutorial => Route::Tutorial,
            Entry::Settings => Route::Settings,
            Entry::Nim => Route::NimSetup(NimPreset::default()),
            Entry::Practice => Route::Practice { seed: chance::fresh_seed() },
            Entry::Library => Route::Library,
            Entry::Rules => Route::Rules(Rulebook::Raid),
            Entry::Quit => return Some(Effect::Close),
        }))
    }
}

impl Screen for Menu {
    fn keys(&self, _now: Duration) -> Keymap {
        Keymap::new("Menu", Rulebook::Raid)
            .up_down("choose", "Choose an entry")
            .enter("open", "Open the chosen entry")
            .alias(Key::Char(' '), Action::Confirm)
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let (entry, ..) = self.entries()[list::turned(self.index(), self.entries().len(), action)];
        self.cursor = Some(entry);
        if matches!(action, Action::Confirm | Action::Pick(_)) {
            cx.effects.extend(self.choose(entry));
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) {
        let scale = if area.width >= 136 && area.height >= 40 { 2 } else { 1 };
        let (art_rows, entry_rows) = (7 * scale + 4, columns(ENTRIES.len()) * scale);
        let mut page = area.middle(area.width, art_rows + entry_rows + scale - 1);
        draw_title(canvas, page.cut_top(art_rows), scale);
        page.cut_top(scale - 1);

        let mut rows = page.middle(74, page.height);
        for (index, &(entry, name, about)) in self.entries().iter().enumerate() {
            let (mut row, is_chosen) = (rows.cut_top(scale), index == self.index());
            let about = match self.unfinished().map(|(_, opened)| describe(&opened.save)) {
                Some((game, players, progress)) if entry == Entry::Continue => {
                    format!("{game}, {progress}: {players}")
                }
                _ => about.to_owned(),
            };
            canvas.clickable(row, Action::Pick(index));
            list::pointer(canvas, &mut row, is_chosen);
            let label = format!(" {name:<18} ");
            canvas.line(row.cut_left(22), if is_chosen { Ink::Accent.chip(label) } else { Ink::Plain.bold(label) });
            if entry == Entry::Tutorial && self.is_newcomer && self.unfinished().is_none() {
                canvas.line(row, Ink::Good.bold("New here? Start with this. It takes three minutes."));
                continue;
            }
            canvas.line(
                row,
                if is_chosen { Ink::Plain } else { Ink::Muted }.text(text::shortened(&about, row.width.into())),
            );
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Search::Due = self.search {
            self.is_newcomer = Recent::load(&self.folders).value.is_newcomer();
            let folders = self.folders.clone();
            let search = move || library::game_to_continue(&folders);
            // A large folder must not hold up the first frame.
            self.search = if library::is_small(&self.folders) {
                Search::Done(search().into())
            } else {
                Search::Running(cx.workers.start(search))
            };
        }
        if let Search::Running(task) = &self.search
            && let Some(found) = task.take()
        {
            self.search = Search::Done(found.into());
        }
    }

    fn refresh(&mut self) {
        self.search = Search::Due;
    }
}

fn draw_title(canvas: &mut Canvas, mut area: Rect, scale: u16) {
    let inks = Resource::ALL.map(Ink::Loot);
    let inks = [inks[0], inks[1], Ink::Accent, inks[2], inks[3], inks[4]];
    let letters: Vec<_> =
        inks.into_iter().enumerate().map(|(index, ink)| (art::TITLE.sprite(index).scaled(scale.into()), ink)).collect();
    art::draw_row(canvas, area.cut_top(4 * scale), 2 * scale, &letters);
    canvas.centred(area.cut_top(3).row(1), Ink::Muted.text("spoils: a board-game table for the terminal"));
    let robots = Robot::ALL
        .map(|robot| (art::LARGE_ROBOTS.sprite(robot as usize).scaled(scale.into()), Ink::Seat(robot as usize)));
    art::draw_row(canvas, area.cut_top(3 * scale), scale * 2 - 1, &robots);
}
