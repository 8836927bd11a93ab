//! The scoreboard's columns. They depend on the window and the names alone, so nothing shifts during a game.

use ratatui::layout::{Rect, Size};

use crate::language::tr;
use crate::raid::Resource;
use crate::seats::Agents;
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, columns};
use crate::ui::widgets::lettering::Lettering;

/// The pointer, a seat's mark and a space.
const LEAD: u16 = 3;
const SHORTEST_BAR: u16 = 8;
const NARROWEST_NEEDS: u16 = 20;
/// The end of the headings' rule names the key for the figures.
const ROOM_FOR_THE_KEY: u16 = 14;
/// A bar that is this wide has its amount before it.
const BAR_WITH_AN_AMOUNT: u16 = 13;

pub(super) struct Columns {
    pub(super) names: Lettering,
    pub(super) numbers: Lettering,
    name: u16,
    needs: u16,
}

/// The cells of one row.
pub(super) struct Cells {
    pub(super) lead: Rect,
    pub(super) name: Rect,
    pub(super) sets: Rect,
    pub(super) new_sets: Rect,
    /// Each resource's amount, which may be empty, and its bar.
    pub(super) resources: [(Rect, Rect); 5],
    pub(super) needs: Rect,
}

impl Columns {
    pub(super) fn new(canvas: &Canvas, agents: &Agents, row: Size) -> Self {
        let shown: Vec<_> = (0..agents.len()).map(|seat| agents.name(seat)).collect();
        let names = Lettering::largest(canvas, Size { width: row.width / 4, ..row }, &shown);
        let numbers = Lettering::largest(canvas, row, &["0"]);
        let mut chosen = Self { names, numbers, name: 0, needs: 0 };
        let room = row.width.saturating_sub(LEAD + chosen.score_width() + 5 * SHORTEST_BAR + NARROWEST_NEEDS);
        chosen.name = (shown.iter().map(|name| names.width(name)).max().unwrap_or(0) + names.height()).min(room);
        let share = if numbers == Lettering::Plain { 4 } else { 3 };
        chosen.needs = (NARROWEST_NEEDS + room - chosen.name).min((row.width / share).max(NARROWEST_NEEDS + 4));
        chosen
    }

    /// The sets, and the new ones among them.
    fn score_width(&self) -> u16 {
        if self.numbers == Lettering::Plain { 8 } else { 22 }
    }

    pub(super) fn cells(&self, mut row: Rect) -> Cells {
        let (lead, name) = (row.cut_left(LEAD), row.cut_left(self.name));
        let mut sets = row.cut_left(self.score_width());
        let (mut new_sets, needs) = (sets.cut_right(sets.width * 11 / 20), row.cut_right(self.needs));
        new_sets.cut_left(1);
        let width = row.width / columns(Resource::ALL.len());
        let resources = Resource::ALL.map(|_| {
            let mut bar = row.cut_left(width);
            (bar.cut_left(if width >= BAR_WITH_AN_AMOUNT { 5 } else { 0 }), bar)
        });
        Cells { lead, name, sets, new_sets, resources, needs }
    }

    /// Each heading brings the space before and after it, to stand out from the rule.
    pub(super) fn draw_headings(&self, canvas: &mut Canvas, row: Rect, needs: [&str; 2]) {
        let cells = self.cells(row);
        canvas.fill(row, "─", Ink::Faint);
        let mut put = |x: u16, words: &str, ink: Ink| canvas.put(x - 1, row.y, &ink.text(format!(" {words} ")));
        put(cells.sets.x, tr!("Sets"), Ink::Muted);
        let has_titles = cells.resources.iter().all(|(amount, _)| amount.width > 0);
        for (resource, (amount, _)) in Resource::ALL.into_iter().zip(cells.resources) {
            let heading = if has_titles { resource.title() } else { text::capitalised(resource.medium_name()) };
            put(amount.x, &heading, Ink::Loot(resource));
        }
        let needs = Canvas::fitting(cells.needs.width.saturating_sub(ROOM_FOR_THE_KEY), needs);
        put(cells.needs.x + 1, &needs.to_string(), Ink::Muted);
    }
}
