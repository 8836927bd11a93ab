//! Each agent's sets after every turn, as groups of columns.

use ratatui::layout::Rect;
use ratatui::widgets::{Bar, BarChart};

use super::labels::mark;
use crate::language::tr;
use crate::raid::Game;
use crate::ui::kit::{Canvas, Cut, Ink, columns, width};

const WIDEST_COLUMN: u16 = 5;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, game: &Game) {
    let (seats, played) = (columns(game.seats()), game.turns().len());
    let sets = |turn: usize, seat: usize| game.board().sets(game.state_after(turn).holdings()[seat]);
    let most = game.standings().iter().map(|it| it.sets).max().unwrap_or(0).max(1);

    // A long game shows every second turn, or third, and always the last.
    let narrowest = width(most) + 1;
    let groups = usize::from(area.width / (seats * narrowest + 1)).max(1);
    let mut turns: Vec<usize> = (1..=played).rev().step_by(played.div_ceil(groups).max(1)).collect();
    turns.reverse();

    let captions = area.cut_bottom(1);
    for (index, &turn) in turns.iter().enumerate() {
        let group = area.column_of(index, turns.len());
        let pitch = ((area.width / columns(turns.len())).saturating_sub(1) / seats).min(WIDEST_COLUMN);
        let gap = u16::from(pitch > 2);
        let values: Vec<u32> = (0..game.seats()).map(|seat| sets(turn, seat)).collect();
        draw_group(canvas, group.middle(pitch * seats, group.height), &values, most, pitch - gap, gap);
        canvas.centred(captions.column_of(index, turns.len()), Ink::Muted.text(tr!("turn {turn}", turn)));
    }
}

fn draw_group(canvas: &mut Canvas, area: Rect, values: &[u32], most: u32, bar_width: u16, gap: u16) {
    let bar = |(seat, &value): (usize, &u32)| {
        Bar::with_label(Ink::Seat(seat).text(mark(seat)), value.into()).text_value("").style(Ink::Seat(seat).style())
    };
    let bars: Vec<Bar> = values.iter().enumerate().map(bar).collect();
    let mut below_numbers = area;
    below_numbers.cut_top(1);
    canvas.widget(below_numbers, BarChart::vertical(bars).max(most.into()).bar_width(bar_width).bar_gap(gap));

    // The chart's own numbers would stand inside the bars, and leave out a 0.
    let tallest = below_numbers.height.saturating_sub(1);
    for (seat, &value) in values.iter().enumerate() {
        let rows = (value * 8 * u32::from(tallest) / most).div_ceil(8) as u16;
        let place =
            Rect { x: area.x + columns(seat) * (bar_width + gap), width: bar_width, ..area.row(tallest - rows) };
        canvas.centred(place, if value == 0 { Ink::Muted.text(0) } else { Ink::Seat(seat).bold(value) });
    }
}
