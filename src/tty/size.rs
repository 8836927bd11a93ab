//! The terminal's size.

use ratatui::layout::Size;

use crate::language::locale::variable;

/// Frames are cut to this, whatever a terminal claims.
const MAX_SIZE: Size = Size::new(1000, 400);
const USUAL_SIZE: Size = Size::new(80, 24);

/// A serial line has no size of its own, and reports 0×0.
pub(crate) fn size() -> Size {
    let (width, height) = crossterm::terminal::size().unwrap_or_default();
    let length = |reported: u16, name, usual| {
        [reported, variable(name).parse().unwrap_or(0)].into_iter().find(|&it| it > 0).unwrap_or(usual)
    };
    Size::new(
        length(width, "COLUMNS", USUAL_SIZE.width).min(MAX_SIZE.width),
        length(height, "LINES", USUAL_SIZE.height).min(MAX_SIZE.height),
    )
}
