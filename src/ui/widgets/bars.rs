//! The top and bottom rows of every screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::text;
use crate::ui::kit::{Binding, Canvas, Clicks, Cut, Ink, Key, Keymap, columns};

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

/// The hints for a screen's keys, then for the `common` ones. Of the screen's, those that do not
/// fit are left to the help, last first. A click on a hint presses its key.
pub(crate) fn hints(canvas: &mut Canvas, row: Rect, own: &Keymap<()>, common: &Keymap<()>) -> Clicks<Key> {
    let hinted = |keys| Keymap::bindings(keys).iter().filter(|it| !it.hint.is_empty()).map(Hint::of);
    let mut shown: Vec<Hint> = hinted(own).chain(hinted(common)).collect();
    let total = |shown: &[Hint], gap| shown.iter().map(|it| it.width + gap).sum::<u16>().saturating_sub(gap);
    let mut row = row.padded(1);
    while total(&shown, 2) > row.width
        && let Some(last) = shown.len().checked_sub(common.bindings().len() + 1)
    {
        shown.remove(last);
    }
    let gap = if total(&shown, 3) <= row.width { 3 } else { 2 };

    let mut clicks = Clicks::none();
    for hint in shown {
        for (span, key) in hint.pieces {
            let place = canvas.line(row, span);
            row.cut_left(place.width);
            if let Some(key) = key {
                clicks.add(place, key);
            }
        }
        row.cut_left(gap);
    }
    clicks
}

struct Hint {
    pieces: Vec<(Span<'static>, Option<Key>)>,
    width: u16,
}

impl Hint {
    fn of(binding: &Binding<()>) -> Self {
        let mut pieces: Vec<_> = binding.label().into_iter().map(|(name, key)| (Ink::Accent.bold(name), key)).collect();
        pieces.push((Ink::Muted.text(format!(" {}", binding.hint)), pieces.last().and_then(|&(_, key)| key)));
        Self { width: columns(pieces.iter().map(|(span, _)| text::width(&span.content)).sum()), pieces }
    }
}
