//! The note in a window that is too small for the screens. The game goes on behind it.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::kit::{Canvas, Cut, Ink, columns, wrap};
use crate::text;

pub(super) const MIN_SIZE: Size = Size::new(80, 24);

pub(super) fn is_large_enough(size: Size) -> bool {
    size.width >= MIN_SIZE.width && size.height >= MIN_SIZE.height
}

/// A running `clock` comes first, since the smallest window shows only that much.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, clock: Option<(&str, Duration)>) {
    let needs =
        format!("spoils needs {}×{}; this window is {}×{}.", MIN_SIZE.width, MIN_SIZE.height, area.width, area.height);
    let mut sentences = vec![Ink::Accent.bold("More room, please"), Ink::Plain.text(needs)];
    match clock {
        Some((name, left)) => {
            sentences.insert(0, Ink::Bad.bold(format!("{} left on the clock of {name}", text::clock_face(left))))
        }
        None => sentences.push(Ink::Muted.text("Nothing is lost.")),
    }
    let lines: Vec<Line> = sentences.into_iter().flat_map(|it| wrap(Line::from(it).centered(), area.width)).collect();
    canvas.lines(&mut area.middle(area.width, columns(lines.len())), lines);
}
