//! Each agent's sets after every turn, as groups of columns.

use ratatui::layout::Rect;

use super::labels::mark;
use crate::raid::Game;
use crate::ui::kit::{Canvas, Cut, Ink, columns, width};

const WIDEST_COLUMN: u16 = 5;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, game: &Game) {
    let (seats, played) = (columns(game.seats()), game.turns().len());
    let sets = |turn: usize, seat: usize| game.board().sets(game.state_after(turn).holdings()[seat]);
    let most = game.standings().iter().map(|it| it.sets).max().unwrap_or(0).max(1);

    // A long game shows every second turn, or third, and always the last.
    let narrowest = width(most).max(2);
    let groups = usize::from(area.width / (seats * narrowest + 2)).max(1);
    let mut turns: Vec<usize> = (1..=played).rev().step_by(played.div_ceil(groups).max(1)).collect();
    turns.reverse();

    let captions = area.cut_bottom(1);
    for (index, &turn) in turns.iter().enumerate() {
        let group = area.column_of(index, turns.len());
        let pitch = (group.width.saturating_sub(2) / seats).min(WIDEST_COLUMN);
        let mut group = group.middle(pitch * seats, group.height);
        canvas.centred(captions.column_of(index, turns.len()), Ink::Muted.text(format!("turn {turn}")));
        for seat in 0..game.seats() {
            let mut column = group.cut_left(pitch);
            column.cut_right(u16::from(pitch > narrowest));
            canvas.centred(column.cut_bottom(1), Ink::Seat(seat).text(mark(seat)));
            draw_column(canvas, column, sets(turn, seat), most, Ink::Seat(seat));
        }
    }
}

fn draw_column(canvas: &mut Canvas, mut area: Rect, value: u32, most: u32, ink: Ink) {
    let eighths = (value * 8 * u32::from(area.height.saturating_sub(1))).div_ceil(most) as u16;
    canvas.fill(area.cut_bottom(eighths / 8), "█", ink);
    if let Some(partial) = usize::from(eighths % 8).checked_sub(1) {
        canvas.fill(area.cut_bottom(1), ["▁", "▂", "▃", "▄", "▅", "▆", "▇"][partial], ink);
    }
    canvas.centred(area.cut_bottom(1), if value == 0 { Ink::Muted.text(0) } else { ink.bold(value) });
}
