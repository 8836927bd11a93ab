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

/// Units in slots, filled in reading order.
#[derive(Clone, Copy)]
pub(crate) struct Heap {
    pub(crate) units: u32,
    pub(crate) slots: u32,
    /// The slots of the largest heap that this one is compared with. If those do not
    /// fit, each block stands for several units.
    pub(crate) largest: u32,
    pub(crate) ink: Ink,
}

impl Heap {
    /// The rows that the heap fills when `width` is its only limit.
    pub(crate) fn rows(self, width: u16) -> u16 {
        self.largest.div_ceil(u32::from(width.div_ceil(2)).max(1)).clamp(1, u16::MAX.into()) as u16
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, area: Rect) {
        let largest = self.largest.max(self.slots).max(1);
        let spaced_room = u32::from(area.width.div_ceil(2)) * u32::from(area.height);
        let pitch = if area.height > 1 || largest <= spaced_room { 2 } else { 1 };
        let per_row = u32::from(area.width.div_ceil(pitch));
        let room = (per_row * u32::from(area.height)).min(largest);
        let blocks = |units: u32| (units * room).div_ceil(largest);
        for slot in 0..blocks(self.slots) {
            let (symbol, ink) = if slot < blocks(self.units) { ("■", self.ink) } else { ("·", Ink::Faint) };
            canvas.glyph(area.x + (slot % per_row) as u16 * pitch, area.y + (slot / per_row) as u16, symbol, ink);
        }
    }
}
