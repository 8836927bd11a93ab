//! The part of a list that is in view, and its cursor.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Scrollbar, ScrollbarState, StatefulWidget, Widget};

use crate::games::GameKind;
use crate::ui::kit::width;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step};

/// The items that `rows` rows show. It depends on the cursor alone, so a resize leaves no trace.
pub(crate) fn window(cursor: usize, length: usize, rows: u16) -> Range<usize> {
    let rows = usize::from(rows);
    let start = cursor.saturating_sub(rows / 2).min(length.saturating_sub(rows));
    start..length.min(start + rows)
}

/// Marks on the right border of `panel` which part of a longer list is in view.
pub(crate) fn scrollbar(canvas: &mut Canvas, mut panel: Rect, shown: &Range<usize>, length: usize) -> Clicks<Step> {
    let mut clicks = Clicks::none();
    if shown.len() >= length {
        return clicks;
    }
    let mut track = panel.cut_right(1);
    for (mut corner, arrow, has_more, step) in [
        (track.cut_top(1), "↑", shown.start > 0, Step::PageBack),
        (track.cut_bottom(1), "↓", shown.end < length, Step::PageOn),
    ] {
        if has_more {
            corner.x = corner.x.saturating_sub(1);
            clicks.add(canvas.line(corner, Ink::Accent.bold(arrow)), step);
        }
    }
    let positions = length - shown.len() + 1;
    canvas.widget(
        track,
        Thumb(ScrollbarState::new(positions).position(shown.start).viewport_content_length(shown.len())),
    );
    clicks
}

/// A scroll bar whose track is the border that it lies on.
struct Thumb(ScrollbarState);

impl Widget for Thumb {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        let bare = Scrollbar::default().begin_symbol(None).end_symbol(None).track_symbol(None);
        bare.thumb_symbol("┃").thumb_style(Ink::Accent.style()).render(area, buffer, &mut self.0);
    }
}

/// The two columns before a row that show the cursor.
pub(crate) fn pointer(canvas: &mut Canvas, row: &mut Rect, is_chosen: bool) {
    let place = row.cut_left(2);
    if is_chosen {
        canvas.line(place, Ink::Accent.bold("►"));
        canvas.focus(place);
    }
}

/// The width of a column that names either game.
pub(crate) fn short_title_width() -> u16 {
    GameKind::ALL.iter().map(|game| width(game.about().short_title) + 1).max().unwrap_or(0)
}
