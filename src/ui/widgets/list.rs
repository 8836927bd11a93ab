//! Cursors in lists, and the part of a list that is in view.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::ui::kit::{Action, Canvas, Cut, Ink, columns};

const PAGE: usize = 10;

/// `cursor` after `action`, in a list of `length` that has two ends.
pub(crate) fn moved(cursor: usize, length: usize, action: Action) -> usize {
    let target = match action {
        Action::Up => cursor.saturating_sub(1),
        Action::Down => cursor + 1,
        Action::PageUp => cursor.saturating_sub(PAGE),
        Action::PageDown => cursor + PAGE,
        Action::First => 0,
        Action::Last => length,
        Action::Pick(index) => index,
        _ => cursor,
    };
    target.min(length.saturating_sub(1))
}

/// `cursor` after a step of `action`, in a ring of `length`.
pub(crate) fn turned(cursor: usize, length: usize, action: Action) -> usize {
    match action {
        Action::Up | Action::Left | Action::Previous => (cursor + length - 1) % length,
        Action::Down | Action::Right | Action::Next => (cursor + 1) % length,
        _ => moved(cursor, length, action),
    }
}

/// The neighbour of `current` among `options`, in the direction of `action`.
pub(crate) fn cycled<T: Copy + PartialEq>(options: &[T], current: T, action: Action) -> T {
    let index = options.iter().position(|&option| option == current).unwrap_or(0);
    options[turned(index, options.len(), action)]
}

/// The items that `rows` rows show. It depends on the cursor alone, so a resize leaves no trace.
pub(crate) fn window(cursor: usize, length: usize, rows: u16) -> Range<usize> {
    let rows = usize::from(rows);
    let start = cursor.saturating_sub(rows / 2).min(length.saturating_sub(rows));
    start..length.min(start + rows)
}

/// Marks on the right border of `panel` which part of a longer list is in view.
pub(crate) fn scrollbar(canvas: &mut Canvas, mut panel: Rect, shown: &Range<usize>, length: usize) {
    if shown.len() >= length {
        return;
    }
    let mut track = panel.cut_right(1);
    let (top, bottom) = (track.cut_top(1), track.cut_bottom(1));
    let rows = usize::from(track.height);
    let thumb = (rows * shown.len() / length).max(1);
    track.cut_top(columns(rows.saturating_sub(thumb) * shown.start / (length - shown.len())));
    canvas.fill(track.cut_top(columns(thumb)), "┃", Ink::Accent);
    for (end, arrow, has_more, action) in
        [(top, "↑", shown.start > 0, Action::PageUp), (bottom, "↓", shown.end < length, Action::PageDown)]
    {
        if has_more {
            let place = canvas.line(Rect { x: end.x.saturating_sub(1), ..end }, Ink::Accent.bold(arrow));
            canvas.clickable(place, action);
        }
    }
}

/// The two columns before a row that show the cursor.
pub(crate) fn pointer(canvas: &mut Canvas, row: &mut Rect, is_chosen: bool) {
    canvas.line(row.cut_left(2), Ink::Accent.bold(if is_chosen { "►" } else { "" }));
}
