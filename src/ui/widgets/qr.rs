//! A QR code, black on white whatever the theme.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::pad::Code;
use crate::ui::kit::Canvas;
use crate::ui::kit::palette::{BLACK, WHITE};

pub(crate) struct Picture {
    code: Code,
    /// Whether a module is two cells, and not half of one. ASCII has no other form.
    is_large: bool,
}

impl Picture {
    /// The large form if it fits `room`, or else the small one. ASCII has the large form alone, as wide as `at_most`.
    pub(crate) fn fitting(code: Code, room: Rect, at_most: Rect, is_ascii: bool) -> Option<Self> {
        let fits = |size: Size, area: Rect| size.width <= area.width && size.height <= room.height;
        let (large, small) = (size(&code, true), size(&code, false));
        let is_large = fits(large, if is_ascii { at_most } else { room });
        (is_large || !is_ascii && fits(small, at_most)).then_some(Self { code, is_large })
    }

    pub(crate) fn size(&self) -> Size {
        size(&self.code, self.is_large)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, corner: Position) {
        for Position { x, y } in Rect::from((Position::ORIGIN, self.size())).positions() {
            let symbol = match self.is_large {
                true if self.code.is_dark(x / 2, y) => "█",
                true => " ",
                false => self.code.half_blocks(x, y),
            };
            // Reversed, it is still the right way round on a dark terminal that has no colours. A block has
            // black behind it too, since many fonts leave a gap between rows.
            let paper = if symbol == "█" { BLACK } else { WHITE };
            canvas.put(corner.x + x, corner.y + y, &Span::styled(symbol, Style::new().fg(paper).bg(BLACK).reversed()));
        }
    }
}

fn size(code: &Code, is_large: bool) -> Size {
    if is_large { Size::new(2 * code.side(), code.side()) } else { Size::new(code.side(), code.side().div_ceil(2)) }
}
