//! The line under a replay: where it is, where its chapters begin, and its marks.

use std::time::Duration;

use ratatui::layout::Rect;

use super::replay::Mark;
use crate::ui::kit::playback::Control;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Playback, width};
use crate::ui::widgets::gauge;

pub(super) fn draw(
    canvas: &mut Canvas,
    mut row: Rect,
    playback: &Playback,
    chapters: &[usize],
    marks: &[Mark],
    legend: &str,
    now: Duration,
) -> Clicks<Control> {
    let status = canvas.line(row.cut_left(13), Ink::Accent.bold(playback.status(now)));
    canvas.focus(status);
    let mut clicks = Clicks::on(status, Control::PlayOrPause);
    if !marks.is_empty() {
        canvas.right(row.cut_right(width(legend) + 2), Ink::Muted.text(legend));
    }
    let last = f64::from(row.width.saturating_sub(1).max(1));
    let column = |share: f64| row.x + (share * last).round() as u16;
    gauge::progress(canvas, row, playback.share(now) as f32, Ink::Accent);
    for cell in row.columns() {
        clicks.add(cell, Control::Seek(playback.beat_at(f64::from(cell.x - row.x) / last)));
    }
    if chapters.len() * 3 <= usize::from(row.width) {
        for (index, &first) in chapters.iter().enumerate() {
            let place = canvas.line(
                Rect { x: column(playback.share_before(first)), ..row }.intersection(row),
                Ink::Muted.text(index + 1),
            );
            clicks.add(place, Control::Seek(first));
        }
    }
    // Of the marks that share a column the first is shown, so a long game costs no more to draw.
    let mut rest = marks;
    while let Some(mark) = rest.first() {
        let place =
            |mark: &Mark| column(playback.share_before(mark.beat).midpoint(playback.share_before(mark.beat + 1)));
        canvas.put(place(mark), row.y, &mark.sign);
        clicks.add(Rect { x: place(mark), width: 1, ..row }, Control::Seek(mark.beat));
        rest = &rest[rest.partition_point(|other| place(other) <= place(mark))..];
    }
    canvas.glyph(column(playback.share(now)), row.y, "█", Ink::Accent);
    clicks
}
