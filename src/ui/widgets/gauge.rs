//! Amounts as bars and heaps.

use ratatui::layout::Rect;

use crate::ui::kit::{Canvas, Cut, Ink};

/// A thin line, heavy as far as `share`, that moves by half cells.
pub(crate) fn progress(canvas: &mut Canvas, mut area: Rect, share: f32, ink: Ink) {
    let halves = (share.clamp(0.0, 1.0) * f32::from(area.width) * 2.0) as u16;
    canvas.fill(area.cut_left(halves / 2), "━", ink);
    canvas.fill(area.cut_left(halves % 2), "╾", ink);
    canvas.fill(area, "─", Ink::Faint);
}

/// Units in a row of slots. If those do not fit, each block stands for several.
#[derive(Clone, Copy)]
pub(crate) struct Heap {
    pub(crate) units: u32,
    pub(crate) slots: u32,
    pub(crate) ink: Ink,
}

impl Heap {
    pub(crate) fn draw(self, canvas: &mut Canvas, row: Rect) {
        let pitch = if self.slots <= row.width.div_ceil(2).into() { 2 } else { 1 };
        let blocks = self.slots.min(row.width.into());
        let filled = (self.units * blocks).div_ceil(self.slots.max(1));
        for block in 0..blocks {
            let (symbol, ink) = if block < filled { ("■", self.ink) } else { ("·", Ink::Faint) };
            canvas.glyph(row.x + block as u16 * pitch, row.y, symbol, ink);
        }
    }
}
