//! The first screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::kit::{Canvas, Clicks, Context, Cut, Effect, Ink, Key, Keymap, Screen, ScreenId, Step, columns};
use super::widgets::{art, list};
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::count;
use crate::play::menu::{Entry, Finding};
use crate::play::{Task, Workers};
use crate::raid::{Resource, Robot};
use crate::store::{Folders, Recent};
use crate::text;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Choose(Step),
    OpenChosen,
    Open(Entry),
}

/// A key typed ahead waits this long for the search, so that it means what it will seem to have meant.
const SEARCH_PATIENCE: Duration = Duration::from_millis(25);

/// The search for a game to continue.
enum Search {
    Due,
    /// With the time until which a key waits for it.
    Running(Task<Finding>, Duration),
    Done,
}

pub(super) struct Menu {
    folders: Folders,
    search: Search,
    finding: Finding,
    is_newcomer: bool,
    /// `None` is the first entry, whichever that turns out to be.
    cursor: Option<Entry>,
    /// The cursor is then on Continue, if that turns up, until it is moved.
    is_after_a_game: bool,
}

impl Menu {
    pub(super) fn new(folders: Folders) -> Self {
        Self {
            folders,
            search: Search::Due,
            finding: Finding::default(),
            is_newcomer: false,
            cursor: None,
            is_after_a_game: false,
        }
    }

    /// Only the first key waits.
    fn wait_for_search(&mut self, cx: &Context) {
        let Search::Running(_, until) = &mut self.search else { return };
        let patience = std::mem::take(until).saturating_sub(cx.now);
        if let Workers::Queued(tasks) = &cx.workers {
            tasks.launch();
        }
        self.collect_finding(patience);
    }

    fn collect_finding(&mut self, patience: Duration) {
        if let Search::Running(task, _) = &self.search
            && let Some(finding) = task.take_within(patience)
        {
            (self.finding, self.search) = (finding, Search::Done);
        }
    }

    fn chosen(&self) -> Entry {
        let entries = self.finding.entries();
        let mut wanted = self.is_after_a_game.then_some(Entry::Continue).into_iter().chain(self.cursor);
        wanted.find(|entry| entries.contains(entry)).unwrap_or(entries[0])
    }

    fn open(&self, entry: Entry) -> Effect {
        match entry.route(&self.finding) {
            Some(route) => Effect::Open(route),
            None if entry == Entry::Rules => Effect::ShowRules(GameKind::ALL[0]),
            None => Effect::Close,
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, mut row: Rect, entry: Entry, is_chosen: bool) {
        let (name, about) = entry.words();
        let about = self.finding.unfinished().filter(|_| entry == Entry::Continue).unwrap_or(about);
        list::pointer(canvas, &mut row, is_chosen);
        let label = format!(" {} ", text::padded(name, 18));
        canvas.line(row.cut_left(22), if is_chosen { Ink::Accent.chip(label) } else { Ink::Plain.bold(label) });
        if entry == Entry::Learn(GameKind::Raid) && self.is_newcomer && self.finding.unfinished().is_none() {
            canvas.line(row, Ink::Good.bold(tr!("New here? Start with this. It takes three minutes.")));
        } else if let (Entry::Learn(GameKind::Nim), puzzles @ 1..) = (entry, self.finding.puzzles) {
            canvas.line(row, Ink::Good.bold(tr!("Waiting for you: {puzzles}.", puzzles = count::puzzles(puzzles))));
        } else {
            canvas.line(
                row,
                if is_chosen { Ink::Plain } else { Ink::Muted }.text(text::shortened(about, row.width.into())),
            );
        }
    }
}

impl Screen for Menu {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        Keymap::new(ScreenId::Menu)
            .up_down(Action::Choose, tr!("choose"), tr!("Choose an entry"))
            .enter(Action::OpenChosen, tr!("open"), tr!("Open the chosen entry"))
            .or(Key::Char(' '))
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        self.wait_for_search(cx);
        match action {
            Action::OpenChosen => self.update(Action::Open(self.chosen()), cx),
            Action::Choose(step) => {
                (self.cursor, self.is_after_a_game) = (Some(step.among(&self.finding.entries(), self.chosen())), false)
            }
            Action::Open(entry) => {
                (self.cursor, self.is_after_a_game) = (Some(entry), false);
                cx.ask(self.open(entry));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) -> Clicks<Action> {
        let scale = if area.width >= 136 && area.height >= 40 { 2 } else { 1 };
        let (art_rows, entry_rows) = (7 * scale + 4, columns(Entry::all().len()) * scale);
        let mut page = area.middle(area.width, art_rows + entry_rows + scale - 1);
        draw_title(canvas, page.cut_top(art_rows), scale);
        page.cut_top(scale - 1);

        let (mut rows, chosen, mut clicks) = (page.middle(74, page.height), self.chosen(), Clicks::none());
        // The first row is kept free, so that nothing shifts when a game to continue turns up.
        rows.cut_top(if self.finding.unfinished().is_some() { 0 } else { scale });
        for entry in self.finding.entries() {
            let row = rows.cut_top(scale);
            clicks.add(row, Action::Open(entry));
            self.draw_entry(canvas, row, entry, entry == chosen);
        }
        clicks
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Search::Due = self.search {
            self.is_newcomer = Recent::load(&self.folders).value.is_newcomer();
            let folders = self.folders.clone();
            let search = move |is_wanted: &dyn Fn() -> bool| Finding::search(&folders, is_wanted);
            self.search = Search::Running(cx.workers.start(search), cx.now + SEARCH_PATIENCE);
        }
        self.collect_finding(Duration::ZERO);
    }

    fn pause(&mut self, _now: Duration) {
        if let Search::Running(..) = self.search {
            self.search = Search::Due;
        }
    }

    fn notice(&self) -> Option<String> {
        self.finding.notice.clone()
    }

    fn game_has_opened(&mut self) {
        self.is_after_a_game = true;
    }

    fn refresh(&mut self) {
        self.search = Search::Due;
    }
}

fn draw_title(canvas: &mut Canvas, mut area: Rect, scale: u16) {
    let inks = Resource::ALL.map(Ink::Loot);
    let inks = [inks[0], inks[1], Ink::Accent, inks[2], inks[3], inks[4]];
    let letters: Vec<_> =
        inks.into_iter().enumerate().map(|(index, ink)| (art::TITLE.sprite(index).scaled(scale), ink)).collect();
    art::draw_row(canvas, area.cut_top(4 * scale), 2 * scale, &letters);
    canvas.centred(area.cut_top(3).row(1), Ink::Muted.text(tr!("spoils: a board-game table for the terminal")));
    let robots =
        Robot::ALL.map(|robot| (art::LARGE_ROBOTS.sprite(robot as usize).scaled(scale), Ink::Seat(robot as usize)));
    art::draw_row(canvas, area.cut_top(3 * scale), scale * 2 - 1, &robots);
}
