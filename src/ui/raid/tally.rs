//! A match's wins so far.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::language::tr;
use crate::narrate::table::stage;
use crate::seats::{Raid, Series};
use crate::ui::kit::{Canvas, Cut, Ink, columns};
use crate::ui::widgets::art::{self, CUP};
use crate::ui::widgets::lettering::Lettering;

/// More wins than this are a number alone.
const MOST_PIPS: u32 = 7;

pub(super) fn draw(canvas: &mut Canvas, frame: Rect, series: &Series, raid: &Raid) {
    let (tally, mut area) = (series.tally(raid), canvas.panel(frame, &stage(series)));
    let hidden = tally.len().saturating_sub(area.height.into());
    if hidden > 0 {
        canvas.title({ frame }.cut_bottom(1), Ink::Muted.text(tr!("and {hidden} more", hidden)));
    }
    let cup = CUP.sprite(0);
    if series.champion(raid).is_some() && area.height >= cup.size().height && area.width >= 4 * cup.size().width {
        art::draw_row(canvas, area.cut_right(area.width / 3), 0, &[(cup, Ink::Accent)]);
    }
    let names: Vec<String> = tally.iter().map(ToString::to_string).collect();
    let room = Size::new(area.width / 2, (area.height / columns(tally.len())).min(Lettering::Large.height()));
    let lettering = Lettering::largest(canvas, room, &names);
    let name_width = names.iter().map(|name| lettering.width(name)).max().unwrap_or(0);
    // A place for each win that is needed, or has been had.
    let pips = tally.first().map_or(0, |score| score.wins).max(series.first_to.unwrap_or(0));
    let pips = if pips <= MOST_PIPS { pips } else { 0 };
    let (wins_width, height) = (lettering.width(" 00"), lettering.height());
    area = area.middle(name_width + wins_width + 1 + 2 * pips as u16, height * columns(tally.len()));
    for (score, name) in tally.iter().zip(names) {
        let (mut row, ink) = (area.cut_top(height), score.seat.map_or(Ink::Muted, Ink::Seat));
        lettering.draw(canvas, row.cut_left(name_width), ink.bold(name));
        lettering.draw(canvas, row.cut_left(wins_width), Line::from(Ink::Plain.bold(score.wins)).right_aligned());
        let to_come = Ink::Faint.text(if series.first_to.is_some() { " ·" } else { "" });
        let pip = |win| if win < score.wins { ink.bold(" ✦") } else { to_come.clone() };
        Lettering::Plain.draw(canvas, row, (0..pips).map(pip).collect::<Line>());
    }
}
