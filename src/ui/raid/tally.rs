//! A match's wins so far.

use ratatui::layout::{Rect, Size};

use super::labels;
use crate::language::tr;
use crate::narrate::table::stage;
use crate::seats::{Raid, Score, Series};
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, columns, width};

/// More wins than this are a number alone.
const MOST_PIPS: u32 = 7;

/// The room that it needs, with its frame.
pub(super) fn size(series: &Series, raid: &Raid) -> Size {
    let tally = series.tally(raid);
    let row = name_width(&tally) + 4 + 2 * pips(series, &tally) as u16;
    Size::new(row.max(width(stage(series)) + 2) + 4, columns(tally.len()) + 2)
}

pub(super) fn draw(canvas: &mut Canvas, frame: Rect, series: &Series, raid: &Raid) {
    let (tally, mut area) = (series.tally(raid), canvas.panel(frame, &stage(series)));
    let hidden = tally.len().saturating_sub(area.height.into());
    if hidden > 0 {
        canvas.title({ frame }.cut_bottom(1), Ink::Muted.text(tr!("and {hidden} more", hidden)));
    }
    for score in &tally {
        let (mut row, ink) = (area.cut_top(1), score.seat.map_or(Ink::Muted, Ink::Seat));
        let name = score
            .seat
            .map_or(ink.text(format!("  {score}")), |seat| ink.bold(format!("{} {score}", labels::mark(seat))));
        canvas.line(row.cut_left(name_width(&tally)), name);
        canvas.right(row.cut_left(3), Ink::Plain.bold(score.wins));
        row.cut_left(1);
        let pip = |win| {
            if win < score.wins {
                ink.bold(" ✦")
            } else {
                Ink::Faint.text(if series.first_to.is_some() { " ·" } else { "" })
            }
        };
        canvas.line(row, (0..pips(series, &tally)).map(pip).collect::<Vec<_>>());
    }
}

fn name_width(tally: &[Score]) -> u16 {
    columns(tally.iter().map(|score| text::width(&score.to_string())).max().unwrap_or(0)) + 2
}

/// A place for each win that is needed, or has been had.
fn pips(series: &Series, tally: &[Score]) -> u32 {
    let most = tally.first().map_or(0, |score| score.wins).max(series.first_to.unwrap_or(0));
    if most <= MOST_PIPS { most } else { 0 }
}
