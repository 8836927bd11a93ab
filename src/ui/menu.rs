//! The first screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::kit::{
    Action, Canvas, Context, Cut, Effect, Ink, Key, Keymap, NimPreset, RaidPreset, Route, Rulebook,
    Screen, columns,
};
use super::widgets::{art, list};
use crate::chance;
use crate::raid::{Resource, Robot};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Raid,
    Nim,
    Practice,
    Rules,
    Quit,
}

impl Entry {
    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Raid => ("Vault Raid", "Secret orders, shared loot. Two to six agents."),
            Self::Nim => ("Return of the Nim", "Take the last stone from a perfect opponent."),
            Self::Practice => ("Nim practice", "Nine short lessons, and you will beat it."),
            Self::Rules => ("Rules", "How the games are played."),
            Self::Quit => ("Quit", ""),
        }
    }
}

const ENTRIES: [Entry; 5] = [Entry::Raid, Entry::Nim, Entry::Practice, Entry::Rules, Entry::Quit];

#[derive(Default)]
pub(super) struct Menu {
    cursor: usize,
}

impl Screen for Menu {
    fn keys(&self, _now: Duration) -> Keymap {
        Keymap::new("Menu", Rulebook::Both)
            .up_down("choose", "Choose an entry")
            .enter("open", "Open the chosen entry")
            .alias(Key::Char(' '), Action::Confirm)
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        self.cursor = list::turned(self.cursor, ENTRIES.len(), action);
        if matches!(action, Action::Confirm | Action::Pick(_)) {
            cx.ask(match ENTRIES[self.cursor] {
                Entry::Raid => Effect::Open(Route::RaidSetup(RaidPreset::default())),
                Entry::Nim => Effect::Open(Route::NimSetup(NimPreset::default())),
                Entry::Practice => Effect::Open(Route::Practice { seed: chance::fresh_seed() }),
                Entry::Rules => Effect::Open(Route::Rules(Rulebook::Both)),
                Entry::Quit => Effect::Close,
            });
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) {
        let is_large = area.width >= 120 && area.height >= 40;
        let scale = 1 + u16::from(is_large);
        let (art_rows, entry_rows) =
            (4 * scale + 3 + 3 * scale + 1, columns(ENTRIES.len()) * scale);
        let mut page = area.middle(area.width, art_rows + entry_rows + scale - 1);
        draw_title(canvas, page.cut_top(art_rows), scale);
        page.cut_top(scale - 1);

        let mut rows = page.middle(72, page.height);
        for (index, entry) in ENTRIES.into_iter().enumerate() {
            let (mut row, is_chosen) = (rows.cut_top(scale), index == self.cursor);
            let (name, about) = entry.wording();
            canvas.clickable(row, Action::Pick(index));
            list::pointer(canvas, &mut row, is_chosen);
            let label = format!(" {name:<18} ");
            canvas.line(
                row.cut_left(22),
                if is_chosen { Ink::Accent.chip(label) } else { Ink::Plain.bold(label) },
            );
            canvas.line(row, if is_chosen { Ink::Plain } else { Ink::Muted }.text(about));
        }
    }
}

fn draw_title(canvas: &mut Canvas, mut area: Rect, scale: u16) {
    let inks = Resource::ALL.map(Ink::Loot);
    let inks = [inks[0], inks[1], Ink::Accent, inks[2], inks[3], inks[4]];
    let letters: Vec<_> = inks
        .into_iter()
        .enumerate()
        .map(|(index, ink)| (art::TITLE.sprite(index).scaled(scale.into()), ink))
        .collect();
    art::parade(canvas, area.cut_top(4 * scale), 2 * scale, &letters);
    canvas.centred(area.cut_top(3).row(1), Ink::Muted.text("A board-game table for the terminal"));
    let robots = Robot::ALL.map(|robot| {
        (art::LARGE_ROBOTS.sprite(robot as usize).scaled(scale.into()), Ink::Seat(robot as usize))
    });
    art::parade(canvas, area.cut_top(3 * scale), 1, &robots);
}
