//! What came to a compartment in past turns.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::board::{Detail, Sides};
use crate::language::tr;
use crate::raid::CompartmentId;
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Cut, Ink, columns};

/// The rivals of `seat` at `id`, the latest turn first, as far back as `width` allows.
pub(super) fn line(raid: &Raid, seat: usize, id: CompartmentId, width: u16) -> Line<'static> {
    let history: Vec<_> = raid.game.history(id).collect();
    let rivals = |detail, (turn, division): &(usize, Option<_>)| {
        let sides = division.as_ref().map(|division| Sides { division, agents: &raid.agents, is_paid: false });
        let labels = sides.into_iter().flat_map(|it| it.plain_labels(detail)).filter(|&(rival, _)| rival != seat);
        let mut spans: Vec<_> = labels.map(|(rival, words)| Ink::Seat(rival).text(format!(" {words}"))).collect();
        spans.extend(spans.is_empty().then(|| Ink::Muted.text(format!(" {}", tr!("none")))));
        let turn = turn + 1;
        let lead = if detail < Detail::Packed { tr!("turn {turn}", turn) } else { tr!("T{turn}", turn) };
        [Ink::Muted.text(format!("  {lead}:"))].into_iter().chain(spans)
    };
    let form = |(detail, turns): (Detail, usize)| -> Line {
        let more = (turns < history.len()).then(|| Ink::Muted.text(" …"));
        let told = history[..turns].iter().flat_map(|it| rivals(detail, it));
        [Ink::Muted.text(tr!("Rivals here"))].into_iter().chain(told).chain(more).collect()
    };
    let whole = [Detail::Named, Detail::Worded].map(|detail| (detail, history.len()));
    let shortened = (1..=history.len()).rev().map(|turns| (Detail::Packed, turns));
    Canvas::fitting(width, whole.into_iter().chain(shortened).map(form))
}

/// Everyone at `id` and what they got, the latest turn first.
pub(super) fn draw_panel(canvas: &mut Canvas, frame: Rect, raid: &Raid, id: CompartmentId) {
    let mut area = canvas.panel(frame, &tr!("Past turns at {id}", id));
    for (turn, division) in raid.game.history(id) {
        let sides = division.as_ref().map(|division| Sides { division, agents: &raid.agents, is_paid: false });
        let labels = sides.map(|it| it.labels(Detail::Named)).unwrap_or_default();
        // The last row is kept to say that there is more.
        if columns(labels.len().max(1)) + u16::from(turn > 0) > area.height {
            canvas.line(area, Ink::Muted.text(tr!("… v shows every turn")));
            return;
        }
        let mut rows = area.cut_top(columns(labels.len().max(1)));
        canvas.line(rows.cut_left(8), Ink::Plain.bold(tr!("Turn {turn}", turn = turn + 1)));
        let Some(division) = &division else {
            canvas.line(rows, Ink::Muted.text(tr!("nobody came")));
            continue;
        };
        for (seat, words) in labels {
            let mut row = rows.cut_top(1);
            canvas.right(row.cut_right(4), Ink::Plain.bold(format!("+{}", division.taken_by(seat))));
            canvas.line(row, Ink::Seat(seat).text(words));
        }
    }
}
