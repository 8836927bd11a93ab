//! The top and bottom rows of every screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::text;
use crate::ui::kit::{Binding, Canvas, Cut, Ink, Keymap, columns};

/// Cuts the top row off `area` and draws the header in it. The subject gives way to the rest.
pub(crate) fn header<'a>(
    canvas: &mut Canvas,
    area: &mut Rect,
    title: &str,
    subject: &str,
    middle: impl Into<Line<'a>>,
    status: impl Into<Line<'a>>,
) {
    let (row, middle) = (area.cut_top(1).padded(1), middle.into());
    let mut free = row;
    free.cut_left(canvas.line(row, Ink::Accent.bold(title)).width);
    free.cut_right(canvas.right(row, status).width + 2);

    let width = Canvas::width_of(&middle);
    let centre = row.middle(width, 1);
    let after_subject = free.x + if subject.is_empty() { 0 } else { columns(text::width(subject).min(16)) + 5 };
    let centre = Rect { x: centre.x.max(after_subject), ..centre }.clamp(free);
    canvas.line(centre, middle);
    let room = usize::from(centre.x - free.x).saturating_sub(5);
    let room = if width == 0 { usize::from(free.width).saturating_sub(3) } else { room };
    if room >= 4 && !subject.is_empty() {
        canvas.line(free, Ink::Muted.text(format!(" · {}", text::shortened(subject, room))));
    }
}

/// The hints for `keys`. Those that do not fit are left to the help, last first.
pub(crate) fn hints(canvas: &mut Canvas, row: Rect, keys: &Keymap) {
    let width = |binding: &Binding| {
        let label: usize = binding.label().iter().map(|(piece, _)| text::width(piece)).sum();
        label + 1 + text::width(binding.hint)
    };
    let total =
        |shown: &[&Binding], gap: usize| shown.iter().map(|it| width(it) + gap).sum::<usize>().saturating_sub(gap);
    let mut row = row.padded(1);
    let room = usize::from(row.width);
    let mut shown: Vec<&Binding> = keys.bindings().iter().filter(|it| !it.hint.is_empty()).collect();
    while total(&shown, 2) > room
        && let Some(last) = shown.iter().rposition(|it| !it.is_common())
    {
        shown.remove(last);
    }
    let gap = if total(&shown, 3) <= room { 3 } else { 2 };

    for binding in shown {
        let label = binding.label();
        let whole = label.last().and_then(|&(_, action)| action);
        let pieces = label.into_iter().map(|(piece, action)| (Ink::Accent.bold(piece), action));
        for (span, action) in pieces.chain([(Ink::Muted.text(format!(" {}", binding.hint)), whole)]) {
            let place = canvas.line(row, span);
            row.cut_left(place.width);
            if let Some(action) = action {
                canvas.clickable(place, action);
            }
        }
        row.cut_left(gap);
    }
}
