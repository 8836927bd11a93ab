//! The note in a window that is too small for the screens. The game goes on behind it.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::kit::{Canvas, Cut, Ink, columns, wrap};
use crate::language::tr;
use crate::text;

pub(super) const MIN_SIZE: Size = Size::new(80, 24);

pub(super) fn is_large_enough(size: Size) -> bool {
    size.width >= MIN_SIZE.width && size.height >= MIN_SIZE.height
}

/// A running `clock` comes first, since the smallest window shows only that much.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, clock: Option<(&str, Duration)>) {
    let spelt = |size: Size| format!("{}×{}", size.width, size.height);
    let needs =
        tr!("spoils needs {least}; this window is {size}.", least = spelt(MIN_SIZE), size = spelt(area.as_size()));
    let mut sentences = vec![Ink::Accent.bold(tr!("More room, please")), Ink::Plain.text(needs)];
    match clock {
        Some((name, left)) => sentences
            .insert(0, Ink::Bad.bold(tr!("{time} left on the clock of {name}", time = text::clock_face(left), name))),
        None => sentences.push(Ink::Muted.text(tr!("Nothing is lost."))),
    }
    let lines: Vec<Line> = sentences.into_iter().flat_map(|it| wrap(Line::from(it).centered(), area.width)).collect();
    canvas.lines(&mut area.middle(area.width, columns(lines.len())), lines);
}
