//! What each agent has brought home, a line for each.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::labels;
use crate::language::tr;
use crate::raid::{Loot, Resource};
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Cut, Ink, columns};

/// In two columns if the rows are too few, and not at all if even that is too many.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, raid: &Raid, hauls: &[Loot]) {
    let rows = usize::from(area.height).clamp(1, hauls.len());
    let count = hauls.len().div_ceil(rows);
    for (seat, haul) in hauls.iter().enumerate().filter(|_| count <= 2) {
        let mut row = area.column_of(seat % count, count).row(columns(seat / count));
        let name = row.cut_left((columns(raid.agents.name_width()) + 4).min(row.width / 4));
        canvas.line(name, labels::short_agent(&raid.agents, seat, name.width.saturating_sub(1)));
        let list = |words: fn(Resource, u32) -> String, gap: &'static str| -> Line {
            let amounts =
                haul.iter().filter(|&(_, units)| units > 0).map(|(it, units)| Ink::Loot(it).text(words(it, units)));
            amounts.flat_map(|amount| [gap.into(), amount]).skip(1).collect()
        };
        let forms = [
            (Resource::amount as fn(_, _) -> _, ", "),
            (Resource::short_amount, ", "),
            (Resource::short_amount, " "),
            (|_, units| units.to_string(), " "),
        ];
        match *haul == Loot::default() {
            true => canvas.line(row, Ink::Muted.text(tr!("nothing"))),
            false => canvas.line(
                row,
                Canvas::fitting(row.width.saturating_sub(1), forms.into_iter().map(|(words, gap)| list(words, gap))),
            ),
        };
    }
}
